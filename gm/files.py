"""Where files live, and how YAML is read."""

from pathlib import Path
from typing import Any

import platformdirs
import yaml

from gm.errors import UsageError

_PACKAGE = Path(__file__).parent
# A wheel carries grammars/, voices/ and data/ inside the package; a checkout, beside it.
SHIPPED = _PACKAGE / "shipped" if (_PACKAGE / "shipped").is_dir() else _PACKAGE.parent

# The base loader types nothing, so that "no" and "1984" stay text.
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def data_folder() -> Path:
    return platformdirs.user_data_path("gm", appauthor=False)


def cache_folder() -> Path:
    return platformdirs.user_cache_path("gm", appauthor=False)


def languages() -> list[str]:
    return sorted(path.name for path in (SHIPPED / "grammars").iterdir() if path.is_dir())


def read_yaml(relative: str) -> Any:
    """One of the project's YAML files, such as "voices/fr/common.yaml"."""
    path = SHIPPED / relative
    try:
        return yaml.load(path.read_bytes(), _LOADER)
    except OSError as error:
        raise UsageError(f"cannot read {path}: {error.strerror}") from error
    except yaml.YAMLError as error:
        raise UsageError(f"{path} is not valid YAML: {' '.join(str(error).split())}") from error
