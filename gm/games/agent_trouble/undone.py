"""What "undo" says that it took back."""

from gm.games.typed import AboutPlayers, Undone


class Joining(Undone, AboutPlayers): ...


class Leaving(Undone, AboutPlayers): ...


class Renaming(Undone):
    player: str


class Seats(Undone): ...


class Waiting(Undone): ...


class Answer(Undone): ...


class Time(Undone):
    minutes: int


class Rounds(Undone):
    rounds: int


class Accusation(Undone):
    accused: str


class Accuser(Undone):
    accuser: str


class Vote(Undone):
    voter: str


class Verdict(Undone): ...


class Withdrawal(Undone): ...


class Claim(Undone): ...


class Guess(Undone): ...


class Name(Undone): ...


class CardRequest(Undone): ...


class Pause(Undone): ...


class Resume(Undone): ...


class Ready(Undone): ...


class Result(Undone): ...


class Score(Undone):
    player: str
    points: int
