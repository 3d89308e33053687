"""What each player may do in each phase. Nothing here may depend on the secret."""

from collections.abc import Sequence

from gm.core import commands as shared
from gm.core.deal import Holding
from gm.core.question import YES_OR_NO, Choice
from gm.core.roster import own_changes
from gm.games.agent_trouble import commands
from gm.games.agent_trouble.questions import question
from gm.games.agent_trouble.state import (
    Accusation,
    CardRequest,
    Claim,
    Leaving,
    Lobby,
    Over,
    Short,
    State,
    Suspects,
    Talk,
    Unveiling,
    Vote,
)

_ADDED_MINUTES = (1, 2, 3, 5)


def extras(state: State, player: str | None) -> Sequence[Choice]:
    busy = isinstance(state.phase, Holding | Unveiling | Leaving)
    found = [] if busy else own_changes(state.players, player)
    if player not in state.players:
        return found
    if not isinstance(state.phase, Lobby | Short | Unveiling):
        found += [
            Choice(commands.AddTime, options={"number": _ADDED_MINUTES}),
            Choice(commands.Void),
        ]
    if state.round < state.rounds:
        found.append(Choice(commands.LastRound))
    return [*found, Choice(commands.OneMoreRound), Choice(shared.Quit)]


def choices(state: State, player: str | None) -> Sequence[Choice]:
    players = state.in_round
    others = [other for other in players if other != player]
    match state.phase:
        case Over():
            return ()
        case Short(waiting):
            return [Choice(shared.Quit)] if waiting else YES_OR_NO
        case _ if player and player not in players:
            return ()
        case Talk():
            accuse = Choice(
                commands.Accuse, {"accuser": player} if player else {}, {"accused": others}
            )
            found = [] if player in state.accusers else [accuse]
            return [
                *found,
                Choice(commands.Reveal, grave=True),
                Choice(shared.Resume if state.paused else shared.Pause),
            ]
        case Claim(earlier) if player:
            me = Choice(shared.Player, {"player": player}, grave=True)  # a spy cannot go back
            if earlier:
                return [] if player == earlier.claimant else [me]
            return [me, Choice(shared.Cancel)]
        case Accusation() | CardRequest() if player:  # the host offers the accused nothing
            return [Choice(shared.Player, {"player": player}), Choice(shared.Cancel)]
        case Vote(accuser, _, [_, *_]) if player == accuser:
            return [Choice(shared.Cancel)]

    asked = question(state)
    assert asked
    if player and asked.who not in (None, player):
        return ()
    passes = {
        "vote": commands.Abstain,
        "suspect": commands.Abstain,
        "true_location": commands.DontKnow,
    }
    no_answer = [Choice(passes[asked.name])] if asked.name in passes else []
    match asked.expect:
        case "ready":
            return [Choice(shared.Done if isinstance(state.phase, Holding) else shared.Ready)]
        case "player":
            named = others if isinstance(state.phase, Suspects) else players
            return [Choice(shared.Player, options={"player": named}), *no_answer]
        case "location":
            return [
                Choice(commands.Location, options={"location": state.unplayed}, alphabetical=True),
                *no_answer,
            ]
    return [*YES_OR_NO, *no_answer]
