"""Where the tests' files are."""

from pathlib import Path

TESTS = Path(__file__).parent.parent
JOURNALS = TESTS / "journals"
