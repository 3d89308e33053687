"""What each player may do in each phase. Nothing here may depend on the secret."""

from collections.abc import Sequence

from gm.games.agent_trouble.questions import question
from gm.games.agent_trouble.state import (
    Accusation,
    CardRequest,
    Claim,
    Holding,
    Over,
    State,
    Suspects,
    Talk,
    Vote,
)
from gm.games.base import YES_OR_NO, Choice


def choices(state: State, player: str | None) -> Sequence[Choice]:
    players = state.settings.players
    others = [other for other in players if other != player]
    match state.phase:
        case Over():
            return ()
        case Talk():
            accuse = Choice("accuse", {"accuser": player} if player else {}, {"accused": others})
            found = [] if player in state.accusers else [accuse]
            return [*found, Choice("reveal"), Choice("resume" if state.paused else "pause")]
        case Accusation() | Claim() | CardRequest() if player:
            accused = isinstance(state.phase, Accusation) and state.phase.accused == player
            return [] if accused else [Choice("player", {"player": player}), Choice("cancel")]
        case Vote(accuser, _, [_, *_]) if player == accuser:
            return [Choice("cancel")]

    asked = question(state)
    assert asked
    if player and asked.who not in (None, player):
        return ()
    match asked.expect:
        case "ready":
            return [Choice("done" if isinstance(state.phase, Holding) else "ready")]
        case "player":
            named = others if isinstance(state.phase, Suspects) else players
            return [Choice("player", options={"player": named})]
        case "location":
            return [Choice("location", options={"location": state.unplayed})]
    return YES_OR_NO
