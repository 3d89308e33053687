"""Who may say what. It only holds where the sender is known, as a phone's owner is."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

from gm.core.commands import Command, Yes
from gm.core.events import ask, refused
from gm.core.question import Question, confirmation
from gm.core.step import Refusal, Step
from gm.host.play import Play


def check(play: Play, said: Command, question: Question, answers: Collection[str]) -> None:
    """Refuse a move from the player being voted on, and an answer to someone else's question."""
    if not said.by:
        return
    if play.question and play.question.candidate == said.by:
        raise Refusal(refused("accused_has_no_say", player=said.by))
    if question.asker == said.by and isinstance(said, Yes):
        raise Refusal(refused("needs_another", player=said.by))
    if not question.name or not question.who or question.is_open_to(said.by):
        return
    if question != play.question:  # the host's own, which "cancel" and "undo" answer too
        raise Refusal(refused("not_yours", player=question.who))
    offered = {choice.kind.key for choice in play.game.choices(play.state, said.by)}
    if said.key in answers and said.key not in offered:
        raise Refusal(refused("not_yours", player=question.who))


def confirmation_of(play: Play, step: Step[Any], said: Command) -> Question | None:
    """The question that comes before a step, if any does."""
    if not said.by or not step.costly:
        return step.confirm
    if _is_alone(play, said):
        return confirmation(step.costly)
    return replace(confirmation(ask("consent", player=said.by, request=step.costly)), asker=said.by)


def _is_alone(play: Play, said: Command) -> bool:
    """Phones are often locked, so in a game with several rivals theirs being off proves nothing."""
    others = [one for one in play.players if one != said.by]
    return not others or (said.only_phone and (len(others) == 1 or not play.game.title))


def consent_to_undo(play: Play, player: str | None) -> Question | None:
    """The question that comes first, when the step may well be someone else's."""
    if player is None or not (last := play.last_step) or player == last.author:
        return None
    author, step = last.author, last.undone
    asked = (
        ask("undo_step_of", player=player, author=author, step=step)
        if author
        else ask("undo_step", player=player, step=step)
    )
    return replace(confirmation(asked), asker=player)
