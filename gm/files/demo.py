"""The demo's script, and the clips of its synthetic players."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from gm.core.names import fold
from gm.files.folders import SHIPPED
from gm.files.overrides import shipped


def demo_script(lang: str) -> Any:
    return shipped(f"data/demo/{lang}.yaml")


def demo_clip(line: Mapping[str, str], lang: str) -> Path:
    [(player, text)] = line.items()
    return SHIPPED / "data/demo" / lang / f"{fold(player)}-{fold(text)}.opus"
