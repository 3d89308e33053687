"""The project's own files, and the platform's usual folders for the user's."""

from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).parent.parent
# A wheel carries grammars/, voices/ and data/ inside the package; a checkout, beside it.
SHIPPED = _PACKAGE / "shipped" if (_PACKAGE / "shipped").is_dir() else _PACKAGE.parent


def config_folder() -> Path:
    return platformdirs.user_config_path("gm", appauthor=False)


def data_folder() -> Path:
    return platformdirs.user_data_path("gm", appauthor=False)


def cache_folder() -> Path:
    return platformdirs.user_cache_path("gm", appauthor=False)


def languages() -> list[str]:
    return sorted(path.name for path in (SHIPPED / "grammars").iterdir() if path.is_dir())
