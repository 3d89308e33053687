"""Questions about the game and its rules. Nothing here may depend on the secret."""

from collections.abc import Sequence

from gm.core import commands as shared
from gm.core.commands import Command
from gm.core.events import Event, event
from gm.core.game import leaders
from gm.core.options import Answers
from gm.core.question import Choice
from gm.core.roster import without
from gm.games.agent_trouble import commands, story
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
    *(shared.Neighbours, shared.WhoSitsWhere, commands.WhoseTurn, commands.NotAsked),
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
            return [
                event(
                    "which_round",
                    "before" if before else "during",
                    round=state.round,
                    rounds=state.rounds,
                )
            ]
        case shared.WhoPlays() if state.waiting:
            return [
                event("playing", players=state.players),
                event("to_be_dealt", state.next_deal, players=state.waiting),
            ]
        case commands.WhoDeals():
            return [event("who_deals", dealer=state.dealer)]
        case commands.WhoHasAccused(str(player)):
            accused = [whom for accuser, whom in state.accusations if accuser == player]
            return [event("accused_by", _how_many(accused), accuser=player, accused=accused)]
        case commands.WhoHasAccused():
            spent = [player for player in state.scores if player in state.accusers]
            return [event("who_has_accused", _how_many(spent), players=spent)]
        case commands.WhoIsAccused():
            return _vote(state.phase)[:1]
        case commands.VoteStatus() if isinstance(state.phase, Accusation | Vote | Suspects):
            return _vote(state.phase)
        case commands.VoteStatus():
            return _vote(state.last_vote, over=True)
        case shared.Scores() if any(state.scores.values()):
            ahead = leaders(state.scores)
            return [
                event("scores", scores=state.standings),
                event("who_leads", _how_many(ahead), players=ahead),
            ]
        case shared.Scores():
            return [event("scores", scores=state.standings)]
        case commands.AboutLocation(place, guessed):
            about = _about(state, place)
            return [event("nearest_location"), about] if guessed else [about]
        case commands.AboutUnknownLocation():
            return [event("about_location", "unknown")]
        case shared.WhichOne(choices) if not isinstance(state.phase, Guess | Unveiling):
            return [event("about_location", "ambiguous", choices=choices)]
        case commands.PlayedLocations():
            return [event("played_locations", _how_many(state.played), locations=state.played)]
    return ()


def explains(said: Command, answers: Answers) -> Sequence[Event]:
    value = {one.key: one.value(answers) for one in OPTIONS if one.key in ("spies", "minutes")}
    if isinstance(said, commands.RoundLength):
        return [event("round_length", minutes=value["minutes"])]
    if not isinstance(said, commands.AboutRule):
        return ()
    topic = said.key.removeprefix("rule_")
    differs = value["spies"] > 1 and topic in ("spies", "vote", "scoring", "time_up")
    return [event("rule", f"{topic}_of_two" if differs else topic)]


def followed(state: State, said: Command, addressed: Sequence[str]) -> Sequence[Event]:
    """The rulebook has players call each other by name, and whoever answers asks next."""
    if not isinstance(said, commands.WhoseTurn | commands.WhoAsked | commands.NotAsked):
        return ()
    if not state.started:
        return [event("followed", "not_begun", player=state.dealer)]
    dealer = state.clockwise(state.dealer)[0]
    if not (asked := [one for one in addressed if one in state.in_round]):
        return [event("followed", "unknown", player=dealer)]
    if isinstance(said, commands.WhoseTurn):
        return [event("followed", "turn", player=asked[-1])]
    if isinstance(said, commands.WhoAsked):
        asker = [dealer, *asked][-2]
        return [
            event(
                "followed",
                "asker" if asker != asked[-1] else "no_asker",
                player=asked[-1],
                asker=asker,
            )
        ]
    spared = without(state.in_round, *asked)
    return [event("followed", "not_asked" if spared else "all_asked", player=spared)]


def _about(state: State, place: str) -> Event:
    if place in state.played:
        return event("about_location", "played", location=place)
    return event(
        "about_location", "listed" if place in state.unplayed else "unlisted", location=place
    )


def _vote(vote: Phase | None, over: bool = False) -> list[Event]:
    match vote:
        case Accusation(accused):
            return [event("vote_status", "no_accuser", accused=accused)]
        case Vote(accuser, accused, voters, against):
            groups = {"against": against, "for": vote.in_favour, "to_come": () if over else voters}
            tally = (event("vote_status", kind, players=who) for kind, who in groups.items() if who)
            past = event("vote_status", "last", players=[accuser], accused=accused)
            unopposed = [event("vote_status", "none_against")] if over and not against else []
            return [
                past if over else event("vote_opened", accuser=accuser, accused=accused),
                *unopposed,
                *tally,
            ]
        case Suspects(named) if named:
            votes = (
                event("suspected", voter=voter, suspect=one)
                if one
                else event("abstained", voter=voter)
                for voter, one in named.items()
            )
            return [event("vote_status", "last_naming" if over else "naming"), *votes]
    return [event("vote_status", "none")]


def _how_many(things: Sequence[str]) -> str:
    return "several" if things[1:] else "one" if things else "none"
