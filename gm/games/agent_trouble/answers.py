"""Questions about the game and its rules. Nothing here may depend on the secret."""

from collections.abc import Sequence

from gm.games import commands as shared
from gm.games.agent_trouble import commands, queries, replies
from gm.games.agent_trouble.events import Abstained, Suspected, VoteOpened
from gm.games.agent_trouble.state import Accusation, Guess, Lobby, State, Suspects, Unveiling, Vote
from gm.games.base import Choice, Event, Intent, leaders
from gm.games.events import Playing, Scores
from gm.games.typed import command

RULE = "rule_"  # an intent that begins so has its answer under `rule` in voices/
_TOPICS = (
    "spy_accuses",
    "accusations",
    "guess",
    "vote",
    "time_up",
    "scoring",
    "roles",
    "asking",
    "spies",
)
_STATE = ("who_plays", "who_deals", "who_has_accused", "vote_status")
ON_OFFER = [Choice(intent) for intent in (*_STATE, *(RULE + topic for topic in _TOPICS))]


def answer(state: State, intent: Intent) -> Sequence[Event]:
    if intent.name.startswith(RULE):
        return [_rule(state, intent.name.removeprefix(RULE))]
    match command(intent, queries, commands, shared):
        case queries.WhichRound():
            before = isinstance(state.phase, Lobby)
            return [replies.WhichRound("before" if before else "during", state.round, state.rounds)]
        case shared.WhoPlays() if state.waiting:
            return [Playing(state.players), replies.ToBeDealt(state.next_deal, state.waiting)]
        case queries.WhoDeals():
            return [replies.WhoDeals(state.dealer)]
        case queries.WhoHasAccused():
            spent = [player for player in state.scores if player in state.accusers]
            return [replies.WhoHasAccused(_how_many(spent), spent)]
        case queries.WhoIsAccused():
            return _vote(state)[:1]
        case queries.VoteStatus():
            return _vote(state)
        case shared.Scores() if any(state.scores.values()):
            ahead = leaders(state.scores)
            return [Scores(state.standings), replies.WhoLeads(_how_many(ahead), ahead)]
        case shared.Scores():
            return [Scores(state.standings)]
        case queries.AboutLocation(place, guessed):
            about = _about(state, place)
            return [replies.NearestLocation(), about] if guessed else [about]
        case queries.AboutUnknownLocation():
            return [replies.AboutLocation("unknown")]
        case commands.WhichLocation(choices) if not isinstance(state.phase, Guess | Unveiling):
            return [replies.AboutLocation("ambiguous", choices=choices)]
        case queries.PlayedLocations():
            return [replies.PlayedLocations(_how_many(state.played), state.played)]
    return ()


def _about(state: State, place: str) -> Event:
    if place in state.played:
        return replies.AboutLocation("played", place)
    return replies.AboutLocation("listed" if place in state.in_play else "unlisted", place)


def _rule(state: State, topic: str) -> Event:
    spies = state.spy_count if state.deals else state.settings.spies_among(len(state.players))
    differs = spies > 1 and topic in ("spies", "vote", "scoring", "time_up")
    return replies.Rule(f"{topic}_of_two" if differs else topic)


def _vote(state: State) -> list[Event]:
    match state.phase:
        case Accusation(accused):
            return [replies.VoteStatus("no_accuser", accused=accused)]
        case Vote(accuser, accused, voters, against):
            agreed = [p for p in state.clockwise(accuser) if p not in (accused, *voters, *against)]
            groups = {"for": agreed, "against": against, "to_come": voters}
            tally = (replies.VoteStatus(kind, who) for kind, who in groups.items() if who)
            return [VoteOpened(accuser, accused), *tally]
        case Suspects(named) if named:
            votes = (
                Suspected(voter, one) if one else Abstained(voter) for voter, one in named.items()
            )
            return [replies.VoteStatus("naming"), *votes]
    return [replies.VoteStatus("none")]


def _how_many(things: Sequence[str]) -> replies.HowMany:
    return "several" if things[1:] else "one" if things else "none"
