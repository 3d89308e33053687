"""Every transition of a round. Changes to the table and the game's length have their own files."""

from dataclasses import replace

from gm.core.ballots import Ballot, SameAs
from gm.core.commands import (
    Cancel,
    Command,
    Done,
    Interrupt,
    Me,
    No,
    NotListed,
    Pause,
    Player,
    Ready,
    Resume,
    TimeUp,
    Undo,
    WhichOne,
    Yes,
)
from gm.core.deal import Delivery
from gm.core.events import Event, ask, event, refused, undone
from gm.core.roster import Roster
from gm.core.step import Chance, Refusal, Step, after, if_agreed
from gm.games.agent_trouble.commands import (
    Accuse,
    ChangeVote,
    CorrectSpy,
    DisputeVote,
    DontKnow,
    FirstDealer,
    LocationAnswer,
    MyCard,
    Reveal,
    Spies,
    SpyAndLocation,
    VoteNow,
)
from gm.games.agent_trouble.rules import (
    adjustments,
    cards,
    rounds,
    suspects,
    table,
    teaching,
    votes,
)
from gm.games.agent_trouble.rules.moves import Result, back_to_talk, go
from gm.games.agent_trouble.rules.scoring import Guessed
from gm.games.agent_trouble.settings import Settings
from gm.games.agent_trouble.state import (
    Accusation,
    CardRequest,
    Claim,
    Debate,
    Guess,
    Interlude,
    Lesson,
    Lobby,
    Over,
    Starting,
    State,
    Suspects,
    Talk,
    Unveiling,
    Vote,
)


def start(settings: Settings, roster: Roster, chance: Chance) -> Step[State]:
    in_play = [place.id for place in settings.locations]
    if settings.in_play is not None:
        fresh = [place for place in in_play if place not in settings.played]
        drawn = chance.draw("in play", fresh, settings.in_play)
        in_play = [place for place in in_play if place in drawn]
    players = roster.seated
    state = State(
        settings,
        Lobby(),
        tuple(in_play),
        scores=dict.fromkeys(players, 0),
        dealer=roster.id_of(settings.first or chance.draw("first dealer", settings.players, 1)[0]),
        roster=roster,
        in_round=players,
        rounds=settings.rounds,
        wanted=Delivery(settings.deal, spoken=settings.spoken_cards),
        delivery=settings.deal,
        played=settings.played,
        learning=settings.explain,
        told=() if settings.explain else settings.told,
    )
    opening: list[Event] = [event("game_opened", rounds=settings.rounds, players=players)]
    if settings.vary_spy:
        opening.append(event("spy_varies"))
    if settings.explain:
        return after(opening, teaching.lesson(state))
    return after(opening, rounds.lobby(state))


def step(state: State, said: Command, chance: Chance) -> Result:
    for player in _acting(said):
        if player and player not in state.in_round:
            raise Refusal(refused("not_dealt_in", player=player))
    signed = _signed(state, said, said.by, chance) if said.by else None
    result = signed or _transition(state, said, chance)
    return teaching.with_tips(result) if result and result.state is not state else result


def _acting(said: Command) -> list[str | None]:
    """The players that a move of the round names, and its sender. They all need a card."""
    moves = Accuse | Player | CorrectSpy | Reveal | MyCard | Me | Spies | SpyAndLocation
    if not isinstance(said, moves | Ballot | SameAs | ChangeVote | DisputeVote):
        return []
    slots = {slot: value for slot, value in said.slots.items() if slot != "location"}
    return [*slots.pop("players", ()), *slots.values(), said.by]


def _signed(state: State, said: Command, by: str, chance: Chance) -> Result:
    """The sender is known, so nobody is asked who it was, and nobody speaks for another."""
    _check_own(state, said, by)
    match state.phase, said:
        case Talk(), Accuse(accused):
            return votes.accusing(state, Accuse(accused, by), chance)
        case Talk(), Reveal(place):
            return _claimed(state, Guess(by, _if_listed(state, place), certain=True))
        case Talk() | Starting(), MyCard() if asking := cards.showing(state, said, chance):
            return cards.showing(asking.state, Player(by), chance)
        case Claim(earlier), Me() | Player() | Reveal() if _guessing(state, Player(by), chance):
            return _claimed(state, Guess(by, None, earlier, certain=True))
        case Accusation() | CardRequest(), Me():
            return _transition(state, Player(by), chance)
    return None


def _check_own(state: State, said: Command, by: str) -> None:
    """The host checks plain answers. These are the other ways to speak in someone's place."""
    owner: str | None = None
    match state.phase, said:
        case Guess(claimant), CorrectSpy() | Player() | Cancel() | Undo() if by != claimant:
            owner = claimant
        case Vote(accuser), Cancel():
            owner = accuser
        case (_, Ballot() | SameAs(player=str())) | (Suspects(), Accuse(accuser=str())):
            raise Refusal("own_name_only")
        case _, ChangeVote(player) | DisputeVote(player):
            owner = player
        case Accusation() | Claim() | CardRequest() | Guess(), Player(name) | CorrectSpy(name):
            if name != by:
                raise Refusal("own_name_only")
        case _, Accuse() as accusation:
            owner = accusation.accuser
    if owner and owner != by:
        raise Refusal(refused("not_yours", player=owner))


def _transition(state: State, said: Command, chance: Chance) -> Result:
    for transitions in (
        *(teaching.teach, _opening, cards.showing, _talking, votes.accusing, _guessing),
        *(suspects.naming, _unveiling, table.change, adjustments.lengthen, adjustments.correct),
    ):
        if result := transitions(state, said, chance):
            return result
    return None


def _opening(state: State, said: Command, chance: Chance) -> Result:
    match state.phase, said:
        case Lobby() | Interlude(), Ready() | Done():
            used_bag = state.delivery == "cards" and isinstance(state.phase, Interlude)
            return after([event("bag_aside")] if used_bag else [], rounds.deal(state, chance))
        case Lesson() | Lobby() | Starting(), FirstDealer(player) if not state.past:
            told = event("deals_first", "chosen", dealer=player)
            return Step(replace(state, dealer=player), [told], undone("first_dealer"))
        case Starting(), Ready() | Done() | Resume():
            opening = event(
                "clock_started",
                dealer=state.clockwise(state.dealer)[0],
                minutes=round(state.minutes, 2),
            )
            return go(replace(state, started=True, seen=True), Talk(), opening)
    return None


def _talking(state: State, said: Command, chance: Chance) -> Result:
    match state.phase, said:
        case Talk(), Pause() | Interrupt() if not state.paused:
            return Step(replace(state, paused=True), [event("paused")], undone("pause"))
        case Talk(), Pause() | Interrupt():
            return Step(state, [event("paused")])
        case Talk(), Resume() | Ready() if state.paused:
            return Step(replace(state, paused=False), [event("resumed")], undone("resume"))
        case Talk(), Resume():
            raise Refusal("not_paused")
        case _, Pause():
            raise Refusal("clock_is_stopped")
        case Talk(), TimeUp():
            return go(state, Debate(), event("time_up"))
        case Talk(), VoteNow():
            early = go(state, Debate(), event("talk_ended"), undo=undone("vote_now"))
            return if_agreed(ask("vote_now"), early)
    return None


def _guessing(state: State, said: Command, chance: Chance) -> Result:
    match state.phase, said:
        case Talk(), Reveal(place):
            return go(state, Claim(None, _if_listed(state, place)), undo=undone("claim"))
        case (
            Claim(Guessed(first)) | Guess(earlier=Guessed(first)),
            Player(player) | CorrectSpy(player),
        ) if player == first:
            raise Refusal(refused("already_named", player=player))
        case (Claim() as claim, Player(player)) | (Claim(Guessed()) as claim, CorrectSpy(player)):
            return _claimed(state, Guess(player, claim.location, claim.earlier))
        case Claim(earlier), SpyAndLocation(place, str(player)):
            placed = replace(state, phase=Claim(earlier, _if_listed(state, place)))
            return _guessing(placed, Player(player), chance)
        case Claim(None), Cancel() | No():
            return back_to_talk(state, event("cancelled"))
        case Guess(claimant, certain=True), CorrectSpy() | Player():
            raise Refusal(refused("not_yours", player=claimant))
        case Guess() as guess, CorrectSpy(player) | Player(player):
            return go(state, replace(guess, claimant=player), undo=undone("name"))
        case Guess() as guess, LocationAnswer(place):
            if not _if_listed(state, place):
                raise Refusal("not_on_the_list")
            return go(state, replace(guess, location=place), undo=undone("guess"))
        case Guess(claimant, str(place), None), Yes() if state.spy_count > 1:
            return go(state, Claim(Guessed(claimant, place)))
        case Guess(claimant, str(place), earlier), Yes():
            return rounds.reveal(state, Guessed(claimant, place, earlier))
        case Guess(location=str()) as guess, No() | Cancel():
            return go(state, replace(guess, location=None))
        case Guess(_, None) | Claim(Guessed()), Cancel() | Undo():
            raise Refusal("spy_cannot_go_back")
        case Guess() | Unveiling(), WhichOne(choices):
            return Step(state, [event("which_location", choices=choices)], asks=True)
        case Guess() | Unveiling(spies=[_, *_]), NotListed():
            raise Refusal("not_on_the_list")
        case Claim() | Guess(), Accuse():
            raise Refusal("guess_under_way")
    return None


def _claimed(state: State, guess: Guess) -> Step[State]:
    return go(state, guess, event("claimed", player=guess.claimant))


def _if_listed(state: State, place: str | None) -> str | None:
    return place if place in (state.practice or state.in_play) else None


def _unveiling(state: State, said: Command, chance: Chance) -> Result:
    if not isinstance(phase := state.phase, Unveiling):
        return None
    ending, spies, known = phase.ending, phase.spies, len(phase.spies) == state.spy_count

    def settled(location: str | None) -> Step[State]:
        step = rounds.settle(state, ending, spies, location)
        if isinstance(step.state.phase, Over):
            heard = Unveiling(ending, spies, read_back=True, location=location)
            return go(state, heard, undo=undone("answer"))
        # The table knew the secret all along, so a misheard answer can be taken back.
        return replace(step, undo=undone("result"))

    def with_spies(*named: str) -> Step[State]:
        kept = phase.read_back and len(named) == state.spy_count
        told = replace(phase, spies=named) if kept else Unveiling(ending, named)
        return go(state, told, undo=undone("name"))

    def check(guesses: tuple[str, ...]) -> Step[State]:
        if not guesses:
            return settled(None)
        return go(state, Unveiling(ending, spies, guesses), undo=undone("answer"))

    match said, phase.unchecked:
        case Yes(), _ if phase.read_back:
            return rounds.settle(state, ending, spies, phase.location)
        case No(), _ if phase.read_back:
            return go(state, Unveiling(ending, spies), undo=undone("answer"))
        case Player(player) | CorrectSpy(player), _ if not known:
            if player in spies:
                raise Refusal(refused("already_named", player=player))
            return with_spies(*spies, player)
        case SpyAndLocation(place, player, both), _:
            named = _unveiling(state, CorrectSpy(player) if player else Spies(both), chance)
            placed = named and place and _unveiling(named.state, LocationAnswer(place), chance)
            return placed or named
        case Spies(both), _:
            if len(both) != state.spy_count:
                raise Refusal(refused("spy_count", count=state.spy_count))
            return with_spies(*both)
        case CorrectSpy(player), _:
            return with_spies(player)
        case (LocationAnswer(place), _) | (Yes(), [place, *_]) if known:
            return settled(place)
        case DontKnow(), [] if known:  # all that the score needs is whether a guess was right
            guesses = ending.guesses if isinstance(ending, Guessed) else {}
            return check(tuple(dict.fromkeys(guesses[spy] for spy in spies if spy in guesses)))
        case No(), [_, *rest]:
            return check(tuple(rest))
    return None
