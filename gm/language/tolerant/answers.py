"""Finds the answer to a question among the pieces of an utterance."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from gm.core.game import Intent
from gm.language.corrections import YES_OR_NO
from gm.language.phrasebook import Phrasebook
from gm.language.tolerant.phrasing import Role
from gm.language.tolerant.pieces import BLOCKING, Piece, up_to_reason


def answer_in(pieces: Sequence[Piece], wanted: Collection[str], book: Phrasebook) -> Intent | None:
    dismissed = [value for one in pieces if one.role is Role.DISMISSAL for value in one.values]
    if named := [one for one in pieces if one.is_cue and one.name in wanted and one.values]:
        pieces = [one for one in pieces if not _gives_way(one, named[-1], dismissed)]
    cues = [one for one in pieces if one.is_cue and one.name in wanted]
    if not cues:
        return None
    stated = up_to_reason(pieces, cues[0])
    cue = next((one for one in cues if one in stated and one.role is Role.SAY), cues[0])
    others = [one for one in stated if one not in cues]
    if cue.name == "no" and "yes" not in wanted:  # it calls the question off: a plain no, then
        return None if others or named or cue.end - cue.start > 2 else cue.intent
    if cue.role is not Role.SAY or cue.guessed:
        stands = not others
    else:
        stands = _among(cue, others, book) and not _ordered(cues, others)
    if not stands or not cue.intent:
        return None
    reason = {one.role for one in pieces[len(stated) :]}
    if cue.role is Role.BARE and not cue.values and reason & {Role.NEGATION, Role.DISMISSAL}:
        return None  # "of course he isn't lying"
    rivals = (other.intent for other in cues if _contradicts(other, cue, stated, book))
    if rival := cue.rival or next(rivals, None):
        return Intent("unsure", {"options": (cue.intent, rival)})
    if dismissed and cue.values:
        return replace(cue.intent, corrects=True, instead_of=dismissed[0])
    return cue.intent


def whole_answer(pieces: Sequence[Piece], wanted: Collection[str]) -> Intent | None:
    """A word such as "fine", which is an answer only when nothing else is said."""
    if not any(one.role is Role.ALONE for one in pieces):
        return None
    agree = all(one.is_cue and one.intent == pieces[0].intent for one in pieces)
    calls_off = pieces[0].name == "no" and "yes" not in wanted
    return pieces[0].intent if agree and pieces[0].name in wanted and not calls_off else None


def _gives_way(piece: Piece, name: Piece, dismissed: Sequence[object]) -> bool:
    """Beside a name or a place: "no, Simon", "me, Simon", "not Nicolas, Simon"."""
    short = piece.end - piece.start <= (2 if piece.start < name.start else 1)  # "Simon, no wait"
    if piece.name in ("me", "reveal") or (piece.name in YES_OR_NO and short):
        return True
    return piece.role is Role.DISMISSAL or any(value in dismissed for value in piece.values)


def _among(cue: Piece, others: Sequence[Piece], book: Phrasebook) -> bool:
    """Whether the words around a strong cue let it be the answer."""
    before = [one for one in others if one.start < cue.start]
    after = [one for one in others if one.start > cue.start]
    if (before and after) or any(one.role is Role.VETO for one in others):
        return False
    if before:
        if before[-1].end == cue.start and not cue.opens_clause:  # "he always looks guilty"
            return False
        # A clause of its own is out of the reach of all but the last words before it.
        near = before[-2:] if cue.opens_clause and cue.end > cue.start + 1 else before
        return not any(one.role in BLOCKING or one.name in book.queries for one in near)
    particle = cue.opens_clause and cue.name in YES_OR_NO and cue.end == cue.start + 1
    if after and not particle:  # "he's guilty, you think", "j'approuve pas"
        adjoins = after[0].start == cue.end or after[0].role is Role.NEGATION
        if adjoins and after[0].role in BLOCKING:
            return False
    # "No, void the round" is a no, but a place followed by a command is no answer.
    return cue.name in YES_OR_NO or not any(one.role is Role.EVERYDAY for one in after)


def _ordered(cues: Sequence[Piece], others: Sequence[Piece]) -> bool:
    """Whether someone is being told what to answer: "go ahead, say yes"."""
    ends = {one.end for one in others if one.role is Role.ASIDE}
    return any(cue.start in ends and not cue.values for cue in cues)


def _contradicts(other: Piece, cue: Piece, stated: Sequence[Piece], book: Phrasebook) -> bool:
    """Whether a second cue is a second answer, rather than a name or a word in passing."""
    if other.intent == cue.intent or {other.name, cue.name} in book.synonyms:
        return False
    if other.role is Role.SAY:
        return True
    return other in stated and (cue.role is Role.BARE or other is stated[-1])
