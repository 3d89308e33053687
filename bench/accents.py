"""How often a short list of places is read right, in the encodings that computers save."""

import contextlib
import io
import random
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import yaml

from gm.errors import UsageError
from gm.files.text import decode

LENGTHS = (3, 4, 5, 6, 8, 10, 15, 20, 30)


def lists(places: list[str], encoding: str) -> Iterator[bytes]:
    """Of each length, five lists with roles and five without. Each has at least one accent."""
    chance = random.Random(0)
    for length in LENGTHS * 5:
        for lines in (places, [place.partition(":")[0] for place in places]):
            text = ""
            while text.isascii():
                text = "\n".join(chance.sample(lines, min(length, len(lines))))
            yield text.encode(encoding, "replace")


def outcome(data: bytes, encoding: str, path: Path) -> str:
    try:
        with contextlib.redirect_stderr(io.StringIO()) as warning:
            if decode(data, path) == data.decode(encoding):
                return "right"
    except UsageError:
        return "refused"
    return "wrong, with a warning" if warning.getvalue() else "wrong, in silence"


def main() -> None:
    languages = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes())
    for language, about in languages.items():
        for encoding in ("utf-8", *about["encodings"]):
            counts = Counter(
                outcome(data, encoding, Path(f"{language}-{encoding}-{number}"))
                for number, data in enumerate(lists(about["places"].splitlines(), encoding))
            )
            print(f"{language:8} {encoding:10}", dict(counts.most_common()))


if __name__ == "__main__":
    main()
