"""The game on the screens. Nothing here may depend on the secret until the table is told it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from gm.core.deal import Handover, Holding
from gm.core.events import Event, event
from gm.core.scene import Card, Mark, Scene, shown
from gm.games.agent_trouble.rules.scoring import Guessed, common_suspect
from gm.games.agent_trouble.state import (
    Accusation,
    Claim,
    Debate,
    Guess,
    Interlude,
    Lesson,
    Lobby,
    Starting,
    State,
    Suspects,
    Talk,
    Unveiling,
    Vote,
)

MOST_PLACES = 72  # any more could not be read from across a room


def scene(state: State, news: Sequence[Event]) -> Scene:
    """`news` is what the last step told the table."""
    number = state.round - isinstance(state.phase, Interlude)
    return replace(
        _just_ended(state, news) or _phase(state, news),
        headline=event("in_practice")
        if state.practice
        else event("headline", round=number, rounds=state.rounds),
        places=[_place(state, place) for place in state.practice or state.in_play],
        figure="spy",
        places_are="location",
        crossable=True,
        alphabetical=True,
        progress=shown(
            "practice" if state.practice else "round", round=number, rounds=state.rounds
        ),
        marks={player: _standing(state, player) for player in state.scores},
        notes=_notes(state),
    )


def _notes(state: State) -> dict[str, Event]:
    wait = shown("wait_for_round" if state.next_deal == "next_round" else "no_round_left")
    votes = {one: shown(f"own_{vote.key}", **vote.slots) for one, vote in state.ballots.items()}
    return dict.fromkeys(state.waiting, wait) | votes


def _phase(state: State, news: Sequence[Event]) -> Scene:
    match state.phase:
        case Lesson(part):
            return Scene(
                title=shown("lesson"),
                details=[event("lesson", part)],
                cast=[*map(Card, state.players)],
            )
        case Lobby():
            return _with_places(state, shown("lobby"))
        case Handover(queue) | Holding(queue):
            cast = [_turn_to_look(player, queue) for player in state.in_round]
            return Scene(title=shown("dealing"), details=_voided(news), cast=cast)
        case Starting():
            return _with_places(state, shown("dealing"), *_voided(news))
        case Talk() if state.paused:
            return _with_places(state, shown("paused"))
        case Talk():
            fresh = any(one.name in ("voted", "voted_together") for one in news)
            title = shown("vote_failed" if fresh else "talk")
            return _with_places(state, title, *_last_vote(state))
        case Accusation(accused):
            cast = [_accused(one) if one == accused else Card(one) for one in state.in_round]
            return Scene(title=shown("accusation", accused=accused), cast=cast)
        case Vote(accuser, accused) as vote:
            title = shown("vote", accuser=accuser, accused=accused)
            return Scene(title=title, cast=_votes(state, vote))
        case Claim():
            return _with_places(state, shown("claim"))
        case Guess(claimant):
            return _with_places(state, shown("guess", player=claimant))
        case Debate():
            return Scene(title=shown("time_up"), cast=[*map(Card, state.in_round)])
        case Suspects() as suspects:
            return Scene(title=shown("suspects"), cast=_votes(state, suspects))
        case Unveiling(ending) if state.last_vote and not isinstance(ending, Guessed):
            return Scene(title=shown("cards_up"), cast=_votes(state, state.last_vote))
        case Unveiling():
            return _with_places(state, shown("cards_up"))
    return Scene(cast=[*map(Card, state.players)])


def _with_places(state: State, title: Event, *details: Event) -> Scene:
    cast = [*map(Card, state.in_round)] if len(state.in_play) > MOST_PLACES else ()
    return Scene(title=title, details=details, cast=cast)


def _last_vote(state: State) -> list[Event]:
    """A vote that failed stays in view until the next one."""
    if not isinstance(vote := state.last_vote, Vote):
        return []
    sides = {"in_favour": vote.in_favour or None, "against": vote.against or None}
    return [shown("last_vote", accuser=vote.accuser, accused=vote.accused, **sides)]


def _place(state: State, place: str) -> Card:
    chosen = isinstance(state.phase, Guess) and state.phase.location == place
    played = [Mark(shown("played"), "faint")] if place in state.played else ()
    return Card(
        event("tile", term=place), played, "active" if chosen else "faint" if played else "plain"
    )


def _voided(news: Sequence[Event]) -> list[Event]:
    return [one for one in news if one.name == "round_voided"]


def _turn_to_look(player: str, queue: Sequence[str]) -> Card:
    if player == queue[0]:
        return Card(player, [Mark(shown("looking"), icon="card")], "active")
    return Card(player, [] if player in queue else [Mark(shown("has_card"), "good", "check")])


def _accused(player: str) -> Card:
    return Card(player, tone="bad", stamp=shown("accused"))


def _votes(state: State, vote: Vote | Suspects) -> list[Card]:
    if isinstance(vote, Vote):
        return [_ballot(player, vote) for player in state.clockwise(vote.accuser)]
    return [_suspicion(state, one, vote) for one in state.clockwise(state.dealer)]


def _ballot(player: str, vote: Vote) -> Card:
    if player == vote.accused:
        return _accused(player)
    if player in vote.voters[:1]:
        return Card(player, [Mark(shown("voting"))], "active")
    if player in vote.voters:
        return Card(player, [Mark(shown("to_vote"), "faint")])
    if player in vote.against:
        return Card(player, [Mark(shown("against"), "bad", "cross")])
    said = shown("accuser" if player == vote.accuser else "agrees")
    return Card(player, [Mark(said, "good", "check")], "good")


def _suspicion(state: State, player: str, suspects: Suspects) -> Card:
    named = suspects.named
    count = list(named.values()).count(player)
    votes = [Mark(shown("named_by", count=count), "bad")] if count else []
    if player in state.yet_to_name(named)[:1]:
        return Card(player, [Mark(shown("naming")), *votes], "active")
    if player not in named:
        return Card(player, votes)
    verdict = not state.yet_to_name(named) and common_suspect(named, state.dissent)
    if player == verdict and not named[player]:  # whom all name is never asked
        return replace(_accused(player), marks=votes)
    said = shown("names", suspect=named[player]) if named[player] else shown("names_nobody")
    return Card(player, [Mark(said, icon="arrow"), *votes])


def _just_ended(state: State, news: Sequence[Event]) -> Scene | None:
    told = {one.name: one.fields for one in news}
    if "practice_ended" in told:
        ended = told["practice_ended"]["result"].fields
        outcome = shown(ended["kind"].removesuffix("_of_two"), **ended["ending"])
        title = shown("practice_result", outcome=outcome)
        return _reveal(title, ended["spies"], ended["location"], dict.fromkeys(state.players, 0))
    if not isinstance(state.phase, Interlude) and "round_ended" not in told:
        return None
    past = state.past[-1]
    title = shown("result", round=past.number, outcome=shown(past.outcome, **vars(past.ending)))
    points = {player: past.points[player] for player in state.players if player in past.points}
    return replace(_reveal(title, past.spies, past.location, points), scores_first=True)


def _reveal(
    title: Event, spies: Sequence[str], location: str | None, points: Mapping[str, int]
) -> Scene:
    def card(player: str) -> Card:
        marks = [Mark(shown("gains", points=points[player]), "good")] if points[player] else []
        return Card(player, marks, "bad", shown("spy")) if player in spies else Card(player, marks)

    who = shown("spies_were" if spies[1:] else "spy_was", spies=spies, location=location)
    return Scene(title=title, details=[who], cast=[*map(card, points)])


def _standing(state: State, player: str) -> list[Mark]:
    if player not in state.players:
        return [Mark(shown("gone"), "faint")]
    if player not in state.in_round:
        return [
            Mark(shown("next_round" if state.next_deal == "next_round" else "watching"), "faint")
        ]
    if player in state.accusers:
        return [Mark(shown("has_accused"), "faint")]
    return [Mark(shown("dealer"), "faint")] if player == state.dealer else []
