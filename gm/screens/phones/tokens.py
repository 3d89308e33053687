"""The code that lets a phone in, and the tokens by which phones hold their seats."""

import hashlib
import secrets
from collections import deque
from collections.abc import Mapping
from typing import Any

from gm.core.roster import Roster

CODE_DIGITS = 6
WINDOW_SECONDS = 60
TRIES_PER_PHONE, TRIES_IN_ALL = 5, 30  # wrong codes in the window


class Tokens:
    """Only a token's digest is kept, so what is saved for `gm resume` opens no seat."""

    def __init__(self, saved: Mapping[str, Any]) -> None:
        """`saved` is what `to_save` gave in the last run."""
        self.code = f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}"
        self._digests: dict[str, str] = {}  # by player, for the whole evening
        self._saved_game = saved.get("game")
        former = saved.get("digests")
        self._former: dict[str, Any] = former if isinstance(former, dict) else {}
        self._wrong: deque[tuple[float, str]] = deque()

    def refusal(self, code: str, address: str, now: float) -> str | None:
        """Why that code is turned away, if it is. Past the limit, even the right one is."""
        while self._wrong and self._wrong[0][0] < now - WINDOW_SECONDS:
            self._wrong.popleft()
        own = sum(other == address for _, other in self._wrong)
        if own >= TRIES_PER_PHONE or len(self._wrong) >= TRIES_IN_ALL:
            return "too_many_tries"
        if secrets.compare_digest(_digest("".join(code.split())), _digest(self.code)):
            return None
        self._wrong.append((now, address))
        return "wrong_code"

    @property
    def holders(self) -> list[str]:
        return list(self._digests)

    def taken(self, player: str) -> bool:
        return player in self._digests

    def give(self, player: str) -> str:
        """A new token for that seat. The one before it is void."""
        token = secrets.token_urlsafe(24)
        self._digests[player] = _digest(token)
        return token

    def free(self, player: str) -> None:
        self._digests.pop(player, None)

    def holder(self, token: str) -> str | None:
        return _owner(token, self._digests)

    def was_saved(self, token: str) -> bool:
        """Whether it held a seat in the last run, in a game that may yet be resumed."""
        return bool(_owner(token, self._former))

    def begin(self, game: str, resumed: bool, roster: Roster) -> None:
        """In a game that is resumed, the seats are taken as they were when it stopped."""
        if resumed:
            saved = self._former if game == self._saved_game else {}
            self._digests = {roster.id_of(name): digest for name, digest in saved.items()}
        self._former = {}

    def to_save(self, game: str, roster: Roster) -> dict[str, Any]:
        """By name, as the journal is."""
        former = self._former if game == self._saved_game else {}
        return {"game": game, "digests": former or roster.named(self._digests.copy())}


def _owner(token: str, digests: Mapping[str, Any]) -> str | None:
    digest = _digest(token)
    return next((player for player, own in digests.items() if own == digest), None)


def _digest(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
