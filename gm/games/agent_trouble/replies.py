"""Questions about the game and its rules. Nothing here may depend on the secret."""

from collections.abc import Sequence

from gm.core import commands as shared
from gm.core.commands import Command
from gm.core.events import Event, Playing, Scores, event
from gm.core.game import leaders
from gm.core.question import Choice
from gm.games.agent_trouble import commands, events, story
from gm.games.agent_trouble.events import Abstained, Suspected, VoteOpened
from gm.games.agent_trouble.state import (
    Accusation,
    Guess,
    Lesson,
    Lobby,
    State,
    Suspects,
    Undealt,
    Unveiling,
    Vote,
)

_FOR_SCREENS: list[type[Command]] = [
    *(shared.WhoPlays, commands.WhoDeals, commands.WhoHasAccused, commands.VoteStatus),
    *(commands.AboutRound, commands.Roles, *commands.AboutRule.__subclasses__()),
]
ON_OFFER = [*map(Choice, _FOR_SCREENS)]


def answer(state: State, said: Command) -> Sequence[Event]:
    match said:
        case commands.AboutRule():
            return [_rule(state, said.key.removeprefix("rule_"))]
        case commands.RoundLength():
            return [events.RoundLength(state.settings.minutes)]
        case commands.AboutRound():
            return story.recalled(state, said.round)
        case commands.Roles(player=player):
            return story.roles(state, said.round, player)
        case commands.WhyPoints(player):
            return story.points_of(state, player)
        case commands.WhichRound() if state.practice:
            return [event("in_practice")]
        case commands.WhichRound():
            before = isinstance(state.phase, Lesson | Lobby)
            return [events.WhichRound("before" if before else "during", state.round, state.rounds)]
        case shared.WhoPlays() if state.waiting:
            return [Playing(state.players), events.ToBeDealt(state.next_deal, state.waiting)]
        case commands.WhoDeals():
            return [events.WhoDeals(state.dealer)]
        case commands.WhoHasAccused():
            spent = [player for player in state.scores if player in state.accusers]
            return [events.WhoHasAccused(_how_many(spent), spent)]
        case commands.WhoIsAccused():
            return _vote(state)[:1]
        case commands.VoteStatus():
            return _vote(state)
        case shared.Scores() if any(state.scores.values()):
            ahead = leaders(state.scores)
            return [Scores(state.standings), events.WhoLeads(_how_many(ahead), ahead)]
        case shared.Scores():
            return [Scores(state.standings)]
        case commands.AboutLocation(place, guessed):
            about = _about(state, place)
            return [event("nearest_location"), about] if guessed else [about]
        case commands.AboutUnknownLocation():
            return [events.AboutLocation("unknown")]
        case shared.WhichOne(choices) if not isinstance(state.phase, Guess | Unveiling):
            return [events.AboutLocation("ambiguous", choices=choices)]
        case commands.PlayedLocations():
            return [events.PlayedLocations(_how_many(state.played), state.played)]
    return ()


def _about(state: State, place: str) -> Event:
    if place in state.played:
        return events.AboutLocation("played", place)
    return events.AboutLocation("listed" if place in state.unplayed else "unlisted", place)


def _rule(state: State, topic: str) -> Event:
    dealt = state.deals and not isinstance(state.phase, Undealt)
    spies = state.spy_count if dealt else state.settings.spies_among(len(state.players))
    differs = spies > 1 and topic in ("spies", "vote", "scoring", "time_up")
    return event("rule", kind=f"{topic}_of_two" if differs else topic)


def _vote(state: State) -> list[Event]:
    match state.phase:
        case Accusation(accused):
            return [events.VoteStatus("no_accuser", accused=accused)]
        case Vote(accuser, accused, voters, against) as vote:
            groups = {"for": state.in_favour(vote), "against": against, "to_come": voters}
            tally = (events.VoteStatus(kind, who) for kind, who in groups.items() if who)
            return [VoteOpened(accuser, accused), *tally]
        case Suspects(named) if named:
            votes = (
                Suspected(voter, one) if one else Abstained(voter) for voter, one in named.items()
            )
            return [events.VoteStatus("naming"), *votes]
    return [events.VoteStatus("none")]


def _how_many(things: Sequence[str]) -> events.HowMany:
    return "several" if things[1:] else "one" if things else "none"
