"""Finds a command, or the actions of a turn, among the pieces of an utterance."""

from collections.abc import Collection, Sequence
from itertools import groupby

from gm.core.game import Intent
from gm.language.phrasebook import Phrasebook
from gm.language.tolerant.phrasing import Role
from gm.language.tolerant.pieces import BLOCKING, Piece, up_to_reason


def whole_command(
    pieces: Sequence[Piece], wanted: Collection[str], book: Phrasebook
) -> Intent | None:
    """With no wake phrase, it must be all that is said, but for a reason after it."""
    commands = [one for one in pieces if one.is_cue and one.name in wanted]
    first = next((one for one in commands if one.role in (Role.SAY, Role.EVERYDAY)), None)
    if not first:
        return None
    if (
        sum(
            one.role is Role.PREAMBLE and one.end == one.start + 1
            for one in pieces[: pieces.index(first)]
        )
        > 1
    ):
        return None  # one stray word is an exclamation, but two are a sentence
    stated = [one for one in up_to_reason(pieces, first) if not _idle(one, first, book)]
    if stated[0].intent != first.intent or any(one not in commands for one in stated):
        return None
    return _together(stated, book)


def command_among(
    pieces: Sequence[Piece], wanted: Collection[str], book: Phrasebook
) -> Intent | None:
    """The clearest command in a sentence that is meant for the game master."""
    cues = [one for one in pieces if one.is_cue and one.role is not Role.BARE]
    commands = [one for one in cues if one.name in wanted and not _hindered(one, pieces, book)]
    if not commands:
        return None
    # The longest phrase, else the last key word: "wait, the scores".
    phrases = [one for one in reversed(commands) if one.role is not Role.HINT]
    best = max(phrases, key=lambda one: one.end - one.start, default=commands[-1])
    if best.name in book.chained and best.role is not Role.HINT:
        return _together([one for one in commands if one.name in book.chained], book)
    return _together([best], book)


def _idle(piece: Piece, command: Piece, book: Phrasebook) -> bool:
    """The "no" before "forget it", and the "not Simon" beside an accusation."""
    if piece.role is Role.DISMISSAL:
        return True
    if piece.role is Role.PREAMBLE:
        return piece.start < command.start and command.name not in book.queries
    return piece.name == "no" and piece.start < command.start


def _hindered(command: Piece, pieces: Sequence[Piece], book: Phrasebook) -> bool:
    before = [one.role for one in pieces if one.start < command.start and one.role is not Role.BARE]
    if command.name in book.queries:
        return before[-1:] == [Role.NEGATION]
    after = (one.role for one in pieces if one.start == command.end)
    if command.role is Role.EVERYDAY and Role.NEGATION in after:  # "Zoé quitte pas la partie"
        return True
    vetoed = any(one.role is Role.VETO for one in up_to_reason(pieces, command))
    return vetoed or any(role in BLOCKING for role in before[-1:])


def _together(cues: Sequence[Piece], book: Phrasebook) -> Intent | None:
    """One command, which may be said twice over, or the actions of a turn in order."""
    steps = [intent for intent, _ in groupby(cue.intent for cue in cues) if intent]
    if doubt := next((cue for cue in cues if cue.rival), None):
        options = (doubt.intent, doubt.rival)
        return Intent("unsure", {"options": options}) if len(steps) == 1 else None
    if len(steps) == 1:
        return steps[0]
    if all(step.name in book.chained for step in steps):
        return Intent("sequence", {"steps": [{"intent": s.name, "slots": s.slots} for s in steps]})
    # "Stop the clock, I accuse Simon": the rest only clears the way.
    weighty = [step for step in steps if step.name not in book.queries]
    return weighty[0] if len(weighty) == 1 else None
