"""Someone takes an agent's pawn, with all that it has on the board, and nothing else of theirs."""

from dataclasses import replace

from gm.core.commands import Rename
from gm.core.events import ask, event, undone
from gm.core.names import same_name
from gm.core.step import Refusal, Step, if_agreed
from gm.games.danger_zone.commands import HandOver
from gm.games.danger_zone.state import Acting, Briefing, Drawing, State


def new_name_or_player(state: State, said: Rename) -> Step[State]:
    """The name of someone who is watching can only mean that they take over."""
    roster = state.roster
    watchers = [name for one, name in roster.names.items() if one not in roster.seated]
    if not isinstance(said, HandOver) and not any(same_name(said.name, one) for one in watchers):
        return roster.renaming(state, said)
    if not isinstance(state.phase, Briefing | Acting | Drawing) or state.pending:
        raise Refusal("not_now")
    roster, newcomer = roster.replaced(said.player, said.name)
    heir = dict(zip(state.agents, roster.seated, strict=True))
    state = replace(
        state,
        roster=roster,
        active=heir[state.active],
        hideouts={heir[agent]: room for agent, room in state.hideouts.items()},
        rooms={heir[agent]: room for agent, room in state.rooms.items()},
        scores={heir[agent]: points for agent, points in state.scores.items()},
        decoding=frozenset(heir[agent] for agent in state.decoding),
        history=(),
        feats=tuple((heir[agent], objective) for agent, objective in state.feats),
    )
    step = Step(
        state,
        [event("handed_over", was=said.player, player=newcomer, players=roster.seated)],
        undone("hand_over"),
    )
    step = if_agreed(ask("hand_over", was=said.player, player=roster.names[newcomer]), step)
    return replace(step, costly=None) if said.by == said.player else step
