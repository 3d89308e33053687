"""When a model is downloaded: at once or, if that has failed before, while the table plays."""

import contextlib
from collections.abc import Iterator
from pathlib import Path

from gm.awake import stay_awake
from gm.child import Child, give_way, serve
from gm.errors import VoiceError
from gm.files import cache_folder
from gm.models import store
from gm.settings import Memory

KOKORO = "kokoro-82m"
CONVERSION_SECONDS = 600

_put_off: list[tuple[str, ...]] = []  # what this run wanted, and did without


def notes() -> Memory:
    """Which downloads failed or were refused, and how each model did when it was tried."""
    return Memory(cache_folder() / "models" / "notes.json")


def fetch(*names: str, wait: bool = True, verify: bool = False) -> list[Path]:
    """The folders of models that go together.

    Unless gm must `wait` for them, those that failed last time are left to `catching_up`.
    """
    missing = [name for name in names if not store.installed(name)]
    if missing and not wait and any(map(notes().recall("failed").get, names)):
        _put_off.append(names)
        raise VoiceError(
            f"{missing[0]} could not be downloaded (gm tries again during play, "
            "and `gm models` at once)"
        )
    try:
        with stay_awake(bool(missing)):
            return [
                store.fetch(name, verify, convert_kokoro if name == KOKORO else None)
                for name in names
            ]
    except VoiceError:
        notes().keep("failed", dict.fromkeys(missing, True))
        raise


@contextlib.contextmanager
def catching_up() -> Iterator[None]:
    """Meanwhile, another process fetches what was put off. The next start uses it."""
    with contextlib.ExitStack() as cleanup:
        if _put_off:
            cleanup.enter_context(Child(__name__)).tell(_put_off)
            _put_off.clear()
        yield


def convert_kokoro(source: Path, target: Path) -> None:
    """In a process of its own, which gives its memory back."""
    with Child("gm.speaking.kokoro_convert") as child:
        child.ask(source, target, seconds=CONVERSION_SECONDS)


def _catch_up(groups: list[tuple[str, ...]]) -> None:
    give_way()
    for names in groups:
        with contextlib.suppress(VoiceError):
            fetch(*names)
    raise SystemExit  # nothing more will be asked, and the table may be short of memory


if __name__ == "__main__":
    serve(_catch_up)
