"""Questions about the game and its rules. Nothing here may depend on the secret."""

from collections.abc import Sequence

from gm.core import commands as shared
from gm.core.commands import Command
from gm.core.events import Event, Playing, Scores, event
from gm.core.game import leaders
from gm.core.options import Answers
from gm.core.question import Choice
from gm.core.roster import without
from gm.games.agent_trouble import commands, events, story
from gm.games.agent_trouble.events import Abstained, Suspected, VoteOpened
from gm.games.agent_trouble.options import OPTIONS
from gm.games.agent_trouble.state import (
    Accusation,
    Guess,
    Lesson,
    Lobby,
    Phase,
    State,
    Suspects,
    Undealt,
    Unveiling,
    Vote,
)

_FOR_SCREENS: list[type[Command]] = [
    *(shared.WhoPlays, commands.WhoDeals, commands.WhoHasAccused, commands.VoteStatus),
    *(shared.Neighbours, shared.Seating, commands.WhoseTurn, commands.NotAsked),
    *(commands.WhyPoints, shared.BriefNewcomer),
    *(commands.AboutRound, commands.Roles, *commands.AboutRule.__subclasses__()),
    *(shared.NoTimeWarnings, shared.TimeWarnings),
]
ON_OFFER = [*map(Choice, _FOR_SCREENS)]


def answer(state: State, said: Command) -> Sequence[Event]:
    match said:
        case commands.AboutRule() | commands.RoundLength():
            dealt = state.deals and not isinstance(state.phase, Undealt)
            spies = state.spy_count if dealt else state.settings.spies_among(len(state.players))
            return explains(said, {"spies": spies, "minutes": state.settings.minutes})
        case commands.AboutRound():
            return story.recalled(state, said.round)
        case commands.Roles(player=player):
            return story.roles(state, said.round, player)
        case commands.WhyPoints(str(player)):
            return story.points_of(state, player)
        case commands.WhyPoints():
            return story.last_points(state)
        case commands.WhichRound() if state.practice:
            return [event("in_practice")]
        case commands.WhichRound():
            before = isinstance(state.phase, Lesson | Lobby)
            return [events.WhichRound("before" if before else "during", state.round, state.rounds)]
        case shared.WhoPlays() if state.waiting:
            return [Playing(state.players), events.ToBeDealt(state.next_deal, state.waiting)]
        case commands.WhoDeals():
            return [events.WhoDeals(state.dealer)]
        case commands.WhoHasAccused(str(player)):
            accused = [whom for accuser, whom in state.accusations if accuser == player]
            return [events.AccusedBy(_how_many(accused), player, accused)]
        case commands.WhoHasAccused():
            spent = [player for player in state.scores if player in state.accusers]
            return [events.WhoHasAccused(_how_many(spent), spent)]
        case commands.WhoIsAccused():
            return _vote(state.phase)[:1]
        case commands.VoteStatus() if isinstance(state.phase, Accusation | Vote | Suspects):
            return _vote(state.phase)
        case commands.VoteStatus():
            return _vote(state.last_vote, over=True)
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


def explains(said: Command, answers: Answers) -> Sequence[Event]:
    value = {one.key: one.value(answers) for one in OPTIONS if one.key in ("spies", "minutes")}
    if isinstance(said, commands.RoundLength):
        return [events.RoundLength(value["minutes"])]
    if not isinstance(said, commands.AboutRule):
        return ()
    topic = said.key.removeprefix("rule_")
    differs = value["spies"] > 1 and topic in ("spies", "vote", "scoring", "time_up")
    return [event("rule", kind=f"{topic}_of_two" if differs else topic)]


def followed(state: State, said: Command, addressed: Sequence[str]) -> Sequence[Event]:
    """The rulebook has players call each other by name, and whoever answers asks next."""
    if not isinstance(said, commands.WhoseTurn | commands.WhoAsked | commands.NotAsked):
        return ()
    if not state.started:
        return [events.Followed("not_begun", state.dealer)]
    dealer = state.clockwise(state.dealer)[0]
    if not (asked := [one for one in addressed if one in state.in_round]):
        return [events.Followed("unknown", dealer)]
    if isinstance(said, commands.WhoseTurn):
        return [events.Followed("turn", asked[-1])]
    if isinstance(said, commands.WhoAsked):
        asker = [dealer, *asked][-2]
        return [events.Followed("asker" if asker != asked[-1] else "no_asker", asked[-1], asker)]
    spared = without(state.in_round, *asked)
    return [events.Followed("not_asked" if spared else "all_asked", spared)]


def _about(state: State, place: str) -> Event:
    if place in state.played:
        return events.AboutLocation("played", place)
    return events.AboutLocation("listed" if place in state.unplayed else "unlisted", place)


def _vote(vote: Phase | None, over: bool = False) -> list[Event]:
    match vote:
        case Accusation(accused):
            return [events.VoteStatus("no_accuser", accused=accused)]
        case Vote(accuser, accused, voters, against):
            groups = {"against": against, "for": vote.in_favour, "to_come": () if over else voters}
            tally = (events.VoteStatus(kind, who) for kind, who in groups.items() if who)
            past = events.VoteStatus("last", [accuser], accused)
            unopposed = [events.VoteStatus("none_against")] if over and not against else []
            return [past if over else VoteOpened(accuser, accused), *unopposed, *tally]
        case Suspects(named) if named:
            votes = (
                Suspected(voter, one) if one else Abstained(voter) for voter, one in named.items()
            )
            return [events.VoteStatus("last_naming" if over else "naming"), *votes]
    return [events.VoteStatus("none")]


def _how_many(things: Sequence[str]) -> events.HowMany:
    return "several" if things[1:] else "one" if things else "none"
