"""Files in the config folder that were meant for gm, but whose names it does not read."""

from collections.abc import Collection, Iterator
from difflib import get_close_matches
from itertools import islice
from pathlib import Path, PurePosixPath

from gm.core.names import fold
from gm.errors import UsageError
from gm.files.folders import config_folder
from gm.files.overrides import overridable, shipped, users_file

_TOPS = ("grammars", "voices", "data")
_SETTINGS = "settings.yaml"
# On macOS and Windows, gm keeps its own files in the same folder.
_OURS = ("journals", "Cache", "memory")
_ASIDE = (".bak", ".old", ".orig", ".swp", ".md", "~")  # backups and notes
_MOST_FILES = 500


def misnamed(lang: str, pack_folders: Collection[str]) -> Iterator[str]:
    """A warning for each such file. An override with an unknown name is an error instead."""
    folder = config_folder()
    known = _known(lang)
    for path in islice(_files(folder, depth=3), _MOST_FILES):
        relative = PurePosixPath(path.relative_to(folder).as_posix())
        right = _meant(relative, known)
        used = users_file(right) if right else None
        if used and used.samefile(path):
            continue
        top, *_ = relative.parts
        is_override = top in _TOPS and relative.suffix in (".yaml", ".yml")
        packs = next((one for one in pack_folders if relative.is_relative_to(one)), None)
        if is_override and not packs and str(relative.with_suffix(".yaml")) not in known:
            choices = right or " or ".join(one for one in known if one.startswith(top))
            raise UsageError(f"{path} overrides nothing: name it {choices}")
        if packs and not right:
            right = f"{packs}/{lang}.yaml"
        if right and right.startswith(tuple(pack_folders)) and not used:
            yield f"{path} is ignored: play it with --pack, or save it as {folder / right}"
        elif right:
            cure = f"gm reads {used} instead" if used else f"name it {folder / right}"
            yield f"{path} is ignored: {cure}"


def _known(lang: str) -> list[str]:
    """The names that gm reads, with those of that language first."""
    found = map(PurePosixPath, overridable())
    ranked = sorted(found, key=lambda path: (lang not in (path.stem, path.parent.name), path))
    return [_SETTINGS, *(path.as_posix() for path in ranked)]


def _files(folder: Path, depth: int) -> Iterator[Path]:
    for path in sorted(folder.glob("[!.#]*")):
        if path.name.partition(".")[0] in _OURS or path.name.endswith(_ASIDE):
            continue
        if path.is_file():
            yield path
        elif depth > 1:
            yield from _files(path, depth - 1)


def _meant(relative: PurePosixPath, known: list[str]) -> str | None:
    """The known name that it is most like, whatever its case, its folder or its suffixes."""
    if (exact := str(relative.with_suffix(".yaml"))) in known:
        return exact
    stem = relative.name.partition(".")[0]
    if fold(stem) in map(fold, shipped("data/file-words.yaml")["settings"]):
        return _SETTINGS
    written = [*map(fold, (*relative.parts[:-1], stem))]
    parts = {name: [*map(fold, name.removesuffix(".yaml").split("/"))] for name in known}
    for name, own in parts.items():  # perhaps a folder or the language was left out
        if set(written) <= set(own):
            return name
    joined = {"/".join(own): name for name, own in parts.items()}
    close = get_close_matches("/".join(written), joined, n=1, cutoff=0.8)
    return joined[close[0]] if close else None
