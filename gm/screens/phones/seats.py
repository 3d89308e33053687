"""Who may join, and which phone holds which seat."""

import secrets
from collections import deque

CODE_DIGITS = 6
WINDOW_SECONDS = 60
TRIES_PER_PHONE, TRIES_IN_ALL = 5, 30  # wrong codes in the window


class Seats:
    def __init__(self) -> None:
        self.code = f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}"
        self._tokens: dict[str, str] = {}  # by player, for the whole evening
        self._wrong: deque[tuple[float, str]] = deque()

    def refusal(self, code: str, address: str, now: float) -> str | None:
        """Why that code is turned away, if it is. Past the limit, even the right one is."""
        while self._wrong and self._wrong[0][0] < now - WINDOW_SECONDS:
            self._wrong.popleft()
        own = sum(other == address for _, other in self._wrong)
        if own >= TRIES_PER_PHONE or len(self._wrong) >= TRIES_IN_ALL:
            return "too_many_tries"
        if _same("".join(code.split()), self.code):
            return None
        self._wrong.append((now, address))
        return "wrong_code"

    @property
    def holders(self) -> list[str]:
        return list(self._tokens)

    def taken(self, player: str) -> bool:
        return player in self._tokens

    def give(self, player: str) -> str:
        """A new token for that seat. The one before it is void."""
        self._tokens[player] = secrets.token_urlsafe(24)
        return self._tokens[player]

    def free(self, player: str) -> None:
        self._tokens.pop(player, None)

    def rename(self, old: str, new: str) -> None:
        if old in self._tokens:
            self._tokens[new] = self._tokens.pop(old)

    def holder(self, token: str) -> str | None:
        return next((player for player, own in self._tokens.items() if _same(token, own)), None)


def _same(given: str, secret: str) -> bool:
    return secrets.compare_digest(given.encode(errors="replace"), secret.encode())
