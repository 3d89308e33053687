"""The file that holds a game: a header, then one JSON record per line (docs/journal.md)."""

import json
import os
import stat
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Self

from gm.errors import GmError, UsageError

FORMAT = "gm-journal"
VERSION = 4  # each game replays the steps of earlier versions as they were meant
MAX_BYTES = 64 * 2**20
MAX_LINES = 250_000  # 200 hours of the clock's checkpoints

Record = dict[str, Any]


class Journal:
    """An open journal, locked against other processes."""

    def __init__(self, path: Path, flags: int) -> None:
        self.path = path
        self._backlog = b""  # what a full disk has not taken yet
        self._size = 0  # of the whole records on disk
        try:
            self._fd = os.open(path, flags | os.O_RDWR | getattr(os, "O_BINARY", 0), 0o600)
        except OSError as error:
            raise UsageError(f"cannot open the journal {path}: {error.strerror}") from error
        try:
            _lock(self._fd)
        except OSError as error:
            self.close()
            raise GmError(f"{path} is open in another gm: stop that one first") from error

    @classmethod
    def create(cls, path: Path, header: Mapping[str, Any]) -> Self:
        journal = cls(path, os.O_CREAT)
        if os.fstat(journal._fd).st_size:
            journal.close()
            raise UsageError(
                f"{path} already exists: carry on with `gm resume {path}`, or name a new file"
            )
        if path.is_file():
            path.chmod(0o600)  # an empty file that was already there may be anyone's to read
        journal.append({"format": FORMAT, "version": VERSION, **header})
        _sync_folder(path.parent)
        return journal

    @classmethod
    def reopen(cls, path: Path) -> tuple[Self, list[Record]]:
        """The journal and its records. The file is not touched until the first append."""
        journal = cls(path, 0)
        try:
            if not stat.S_ISREG(os.fstat(journal._fd).st_mode):  # reading a pipe would never end
                raise UsageError(f"{path} is not a gm journal: name a file")
            with os.fdopen(os.dup(journal._fd), "rb") as file:
                records, journal._size = read_records(file.read(MAX_BYTES + 1), path)
        except BaseException:
            journal.close()
            raise
        return journal, records

    @property
    def saved(self) -> bool:
        """False while the disk refuses records. They are kept, and tried with the next one."""
        return not self._backlog

    def append(self, record: Mapping[str, Any]) -> None:
        self._backlog += json.dumps(record, ensure_ascii=False).encode() + b"\n"
        try:
            if os.fstat(self._fd).st_size > self._size:
                os.ftruncate(self._fd, self._size)  # a torn record
            os.lseek(self._fd, self._size, os.SEEK_SET)
            if os.write(self._fd, self._backlog) < len(self._backlog):
                return
            os.fsync(self._fd)
        except OSError:
            return
        self._size += len(self._backlog)
        self._backlog = b""

    def close(self) -> None:
        os.close(self._fd)


def read_records(data: bytes, path: Path) -> tuple[list[Record], int]:
    """The records, and how many bytes they take. A torn last record is left out."""
    if len(data) > MAX_BYTES:
        raise UsageError(f"{path} is not a gm journal: it is over {MAX_BYTES >> 20} MB")
    if data.count(b"\n") > MAX_LINES:
        raise UsageError(f"{path} is not a gm journal: it has over {MAX_LINES} lines")
    records: list[Record] = []
    size = 0
    *lines, tail = data.split(b"\n")
    while lines and not lines[-1].strip():
        lines.pop()
    for number, line in enumerate(lines, 1):
        # A blank line counts as a checkpoint that says nothing, so that lines keep their numbers.
        record = _json(line) if line.strip() else {"type": "clock"}
        if number == 1:
            _check_header(record, path)
        elif not _is_record(record):
            # A power cut can keep the end of the last record and leave a hole of zeros before it.
            if number == len(lines) and not tail.strip() and b"\0" in line:
                break
            raise damaged(path, number)
        records.append(record)
        size += len(line) + 1
    if not records:
        _check_header(None, path)
    return records, size


def is_torn_at_the_start(path: Path) -> bool:
    """Whether it ends or is garbled within its header, as when a crash came before the game."""
    try:
        with path.open("rb") as file:
            line = file.readline(MAX_BYTES)
    except OSError:
        return False
    return not line.endswith(b"\n") or _json(line) is None


def damaged(path: Path, line: int) -> UsageError:
    cure = "a copy of the lines before that one may still resume"
    if line == 1:
        cure = "undo any change to that line, or start a new game"
    return UsageError(f"{path} is damaged at line {line} and was left as it is: {cure}")


def _json(line: bytes) -> Any:
    try:
        return json.loads(line)
    except (ValueError, RecursionError):
        return None


def _is_record(record: Any) -> bool:
    """Its steps are checked as they are replayed. This is what would only fail later, in play."""
    if not isinstance(record, dict):
        return False
    for reading in (record.get("seconds_left") or 0, record.get("said_at") or 0):
        if not isinstance(reading, int | float) or not 0 <= reading <= 24 * 3600:
            return False
    drawn = record.get("drawn", {})
    return isinstance(drawn, dict) and all(
        isinstance(draw, list) and all(isinstance(one, str) for one in draw)
        for draw in drawn.values()
    )


def _check_header(header: Any, path: Path) -> None:
    if not isinstance(header, dict) or header.get("format") != FORMAT:
        raise UsageError(f"{path} is not a gm journal, or its first line is damaged")
    version = header.get("version")
    if not isinstance(version, int) or version < 1:
        raise damaged(path, 1)
    if version > VERSION:
        raise UsageError(
            f"{path} was written by a newer gm (journal version {version}, "
            f"this one reads up to {VERSION}): upgrade gm to resume it"
        )


if sys.platform == "win32":
    import msvcrt

    def _lock(fd: int) -> None:
        # Windows locks also keep readers out, so take a byte that no journal reaches.
        os.lseek(fd, 2 * MAX_BYTES, os.SEEK_SET)
        msvcrt.locking(fd, msvcrt.LK_NBLCK, 1)
        os.lseek(fd, 0, os.SEEK_SET)

    def _sync_folder(folder: Path) -> None:
        """Windows has no way to sync a folder."""

else:
    import contextlib
    import fcntl

    def _lock(fd: int) -> None:
        fcntl.flock(fd, fcntl.LOCK_EX | fcntl.LOCK_NB)

    def _sync_folder(folder: Path) -> None:
        """Make a new file's name survive a power cut, where the file system allows."""
        with contextlib.suppress(OSError):
            fd = os.open(folder, os.O_RDONLY)
            try:
                os.fsync(fd)
            finally:
                os.close(fd)
