"""What each player may do in each phase. Nothing here may depend on the secret."""

from collections.abc import Sequence

from gm.core.game import YES_OR_NO, Choice
from gm.core.roster import own_changes
from gm.games.agent_trouble.questions import question
from gm.games.agent_trouble.state import (
    Accusation,
    CardRequest,
    Claim,
    Holding,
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
        found += [Choice("add_time", options={"number": _ADDED_MINUTES}), Choice("void")]
    if state.round < state.rounds:
        found.append(Choice("last_round"))
    return [*found, Choice("one_more_round"), Choice("quit")]


def choices(state: State, player: str | None) -> Sequence[Choice]:
    players = state.in_round
    others = [other for other in players if other != player]
    match state.phase:
        case Over():
            return ()
        case Short(waiting):
            return [Choice("quit")] if waiting else YES_OR_NO
        case _ if player and player not in players:
            return ()
        case Talk():
            accuse = Choice("accuse", {"accuser": player} if player else {}, {"accused": others})
            found = [] if player in state.accusers else [accuse]
            return [
                *found,
                Choice("reveal", grave=True),
                Choice("resume" if state.paused else "pause"),
            ]
        case Claim(earlier) if player:
            me = Choice("player", {"player": player}, grave=True)  # a spy cannot go back
            if earlier:
                return [] if player == earlier.claimant else [me]
            return [me, Choice("cancel")]
        case Accusation() | CardRequest() if player:  # the host offers the accused nothing
            return [Choice("player", {"player": player}), Choice("cancel")]
        case Vote(accuser, _, [_, *_]) if player == accuser:
            return [Choice("cancel")]

    asked = question(state)
    assert asked
    if player and asked.who not in (None, player):
        return ()
    passes = {"vote": "abstain", "suspect": "abstain", "true_location": "dont_know"}
    no_answer = [Choice(passes[asked.name])] if asked.name in passes else []
    match asked.expect:
        case "ready":
            return [Choice("done" if isinstance(state.phase, Holding) else "ready")]
        case "player":
            named = others if isinstance(state.phase, Suspects) else players
            return [Choice("player", options={"player": named}), *no_answer]
        case "location":
            return [Choice("location", options={"location": state.unplayed}), *no_answer]
    return [*YES_OR_NO, *no_answer]
