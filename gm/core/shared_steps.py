"""The steps that every game has, unless it takes the command itself."""

from dataclasses import replace
from typing import Any

from gm.core.ballots import answers_in
from gm.core.commands import Command, Leave, LeaveTogether, Quit, Rename
from gm.core.events import about_players, ask, undone
from gm.core.game import Game
from gm.core.question import confirmation
from gm.core.step import Chance, Refusal, Step, after


def shared_step(game: Game[Any], state: Any, said: Command, chance: Chance) -> Step[Any] | None:
    roster = game.roster(state)
    match said:
        case _ if not roster.seated:
            return None
        case Quit():
            ended = game.finish(state)
            check = ended.confirm or confirmation(ask("quit"))
            return replace(ended, confirm=check, costly=ask("quit"))
        case Leave() | LeaveTogether():
            if not (leavers := tuple(said.players)) or set(leavers) >= set(roster.seated):
                raise Refusal("last_player")
            left = game.leave(state, leavers, chance)
            check = left.confirm or confirmation(about_players("ask", "leaving", leavers))
            harmless = leavers == (said.by,) and not game.needs(state, leavers[0])
            return replace(left, confirm=check, costly=None if harmless else check.prompt)
        case Rename():
            return roster.renaming(state, said)
    return _one_by_one(game, state, said, chance)


def _one_by_one(game: Game[Any], state: Any, said: Command, chance: Chance) -> Step[Any] | None:
    """The answers of a ballot, as if each voter had given their own, until the question is over."""
    asked = game.question(state)
    if not asked or not asked.who or asked.private:
        return None
    waiting, whole = (asked.who, *asked.others), Step(state)
    answers = answers_in(said, waiting, asked.given, asked.candidate) or {}
    if said.by and answers.keys() - {said.by}:
        raise Refusal("own_name_only")
    for voter, answer in answers.items():
        question = game.question(whole.state)
        if question and question.name == asked.name and question.is_open_to(voter):
            if not (step := game.step(whole.state, replace(answer, by=voter), chance)):
                return None
            whole = after(whole.events, step)
    return None if whole.state is state else replace(whole, undo=whole.undo and undone("votes"))
