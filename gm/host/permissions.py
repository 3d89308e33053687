"""Who may say what. It only holds where the sender is known, as a phone's owner is."""

from collections.abc import Collection

from gm.core.commands import Command
from gm.core.events import NotYours
from gm.core.question import Question, confirmation
from gm.core.step import Refusal
from gm.host.events import AccusedHasNoSay, UndoStep, UndoStepOf
from gm.host.play import Play


def check(play: Play, said: Command, question: Question, answers: Collection[str]) -> None:
    """Refuse a move from the accused, and an answer to someone else's question."""
    if not said.by:
        return
    if play.question and play.question.accused == said.by:
        raise Refusal(AccusedHasNoSay(said.by))
    if not question.name or not question.who or question.is_open_to(said.by):
        return
    if question != play.question:  # the host's own, which "cancel" and "undo" answer too
        raise Refusal(NotYours(question.who))
    offered = {choice.kind.key for choice in play.game.choices(play.state, said.by)}
    if said.key in answers and said.key not in offered:
        raise Refusal(NotYours(question.who))


def consent_to_undo(play: Play, player: str | None) -> Question | None:
    """The question that comes first, when the step may well be someone else's."""
    if player is None or player == (author := play.last_author):
        return None
    return confirmation(UndoStepOf(player, author) if author else UndoStep(player))
