"""Who has a say. It only holds where the sender is known, as a phone's owner is."""

from gm.core.events import NotYours
from gm.core.game import Intent, Question, Refusal, confirmation
from gm.host.events import AccusedHasNoSay, UndoStep, UndoStepOf
from gm.host.play import Play
from gm.language.layout import shipped_layout

_ANSWERS = frozenset(shipped_layout()["answers"])


def is_accused(play: Play, player: str | None) -> bool:
    return bool(play.question and play.question.accused == player)


def check(play: Play, intent: Intent, question: Question) -> None:
    """Refuse a move from the accused, and an answer to someone else's question."""
    if not intent.by:
        return
    if is_accused(play, intent.by):
        raise Refusal(AccusedHasNoSay(intent.by))
    if not question.name or not question.who or question.who == intent.by:
        return
    if question != play.question:  # the host's own, which "cancel" and "undo" answer too
        raise Refusal(NotYours(question.who))
    offered = {choice.intent for choice in play.game.choices(play.state, intent.by)}
    if intent.name in _ANSWERS - offered:
        raise Refusal(NotYours(question.who))


def consent_to_undo(play: Play, player: str | None) -> Question | None:
    """The question that comes first, when the step may well be someone else's."""
    if player is None or player == (author := play.last_author):
        return None
    return confirmation(UndoStepOf(player, author) if author else UndoStep(player))
