"""Every transition of a round. Changes to the table and the game's length have their own files."""

from dataclasses import replace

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
    Repeat,
    Resume,
    TimeUp,
    Undo,
    WhichOne,
    Yes,
)
from gm.core.deal import Handover, Holding, Passing
from gm.core.events import Event, NotYours, event, undone
from gm.core.question import confirmation
from gm.core.roster import Roster
from gm.core.step import Chance, Refusal, Step
from gm.games.agent_trouble import events
from gm.games.agent_trouble.commands import (
    Abstain,
    Accuse,
    CorrectSpy,
    DontKnow,
    ListLocations,
    Location,
    MyCard,
    Reveal,
    Spies,
)
from gm.games.agent_trouble.rules import adjustments, rounds, table
from gm.games.agent_trouble.rules.moves import Result, back_to_talk, go
from gm.games.agent_trouble.rules.scoring import Convicted, Guessed, TimedOut, common_suspect
from gm.games.agent_trouble.settings import Settings
from gm.games.agent_trouble.state import (
    Accusation,
    CardRequest,
    Claim,
    Debate,
    Guess,
    Lobby,
    Starting,
    State,
    Suspects,
    Talk,
    Unveiling,
    Vote,
)


def start(settings: Settings, chance: Chance) -> Step[State]:
    in_play = [place.id for place in settings.locations]
    if settings.in_play is not None:
        fresh = [place for place in in_play if place not in settings.played]
        drawn = chance.draw("in play", fresh, settings.in_play)
        in_play = [place for place in in_play if place in drawn]
    roster = Roster.of(settings.players)
    players = roster.seated
    state = State(
        settings,
        Lobby(),
        tuple(in_play),
        scores=dict.fromkeys(players, 0),
        dealer=roster.own(settings.first or chance.draw("first dealer", players, 1)[0]),
        roster=roster,
        in_round=players,
        rounds=settings.rounds,
        played=settings.played,
    )
    opening: list[Event] = [events.GameOpened(settings.rounds, players)]
    if settings.vary_spy:
        opening.append(event("spy_varies"))
    if len(in_play) < len(settings.locations):
        opening.append(_locations(state))  # no poster shows this selection
    return Step(state, opening)


def step(state: State, said: Command, chance: Chance) -> Result:
    if isinstance(said, Accuse | Player | CorrectSpy | Reveal | MyCard | Me | Spies):
        named = said.players if isinstance(said, Spies) else vars(said).values()
        for player in (*named, said.by):
            if player and player not in state.in_round:
                raise Refusal(events.RefusalAboutPlayer("not_dealt_in", player))
    if said.by and (result := _signed(state, said, said.by, chance)):
        return result
    return _transition(state, said, chance)


def _signed(state: State, said: Command, by: str, chance: Chance) -> Result:
    """The sender is known, so nobody is asked who it was, and nobody speaks for another."""
    _check_own(state, said, by)
    match state.phase, said:
        case Talk(), Accuse(accused):
            return _accusing(state, Accuse(accused, by), chance)
        case Talk(), Reveal():
            return go(state, Guess(by, certain=True))
        case Talk() | Starting(), MyCard() if asking := _briefing(state, said, chance):
            return _briefing(asking.state, Player(by), chance)
        case Claim(earlier), Me() | Player() | Reveal() if _guessing(state, Player(by), chance):
            return go(state, Guess(by, None, earlier, certain=True))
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
        case Suspects(named), Accuse() | CorrectSpy():
            owner = state.next_to_name(named)
        case Accusation() | Claim() | CardRequest() | Guess(), Player(name) | CorrectSpy(name):
            if name != by:
                raise Refusal("own_name_only")
        case _, Accuse() as accusation:
            owner = accusation.accuser
    if owner and owner != by:
        raise Refusal(NotYours(owner))


def _transition(state: State, said: Command, chance: Chance) -> Result:
    for transitions in (
        *(_briefing, _talking, _accusing, _guessing, _naming, _unveiling),
        *(table.change, adjustments.lengthen, adjustments.correct),
    ):
        if result := transitions(state, said, chance):
            return result
    return None


def _briefing(state: State, said: Command, chance: Chance) -> Result:
    match state.phase, said:
        case Lobby(), Ready() | Done():
            return rounds.deal(state, chance)
        case Handover() | Holding() as passing, _ if passed := _pass_on(state, passing, said):
            return passed
        case Holding(queue), ListLocations():
            return Step(state, [_locations(state, to=queue[0])])
        case _, ListLocations():
            return Step(state, [_locations(state)])
        case Starting(), Ready() | Done() | Resume():
            opening = events.ClockStarted(state.clockwise(state.dealer)[0], round(state.minutes, 2))
            return go(replace(state, started=True, seen=True), Talk(), opening)
        case Talk() | Starting(), MyCard():
            if not state.secret:
                raise Refusal("card_is_physical")
            if state.settings.deal == "phones":
                raise Refusal("card_is_on_phone")
            return go(state, CardRequest(), undo=undone("card_request"))
        case CardRequest(), Player(player):
            return go(state, Handover((player,)), undo=undone("name"))
        case CardRequest() | Handover(), Cancel() if state.started:
            return back_to_talk(state, event("cancelled"))
        case CardRequest(), Cancel():
            return go(state, Starting(), event("cancelled"))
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
    return None


def _accusing(state: State, said: Command, chance: Chance) -> Result:
    match state.phase, said:
        case Talk(), Accuse(accused, str(accuser)):
            check = confirmation(events.AskAccusation(accuser, accused), accuser)
            return replace(_open_vote(state, accuser, accused), confirm=check)
        case Talk(), Accuse(accused):
            if state.accusers.issuperset(state.in_round):
                raise Refusal("no_accusation_left")
            return go(state, Accusation(accused), undo=events.UndoneAccusation(accused))
        case Accusation(accused), Accuse(same, str(accuser)) if same == accused:
            return _accusing(state, Player(accuser), chance)
        case Accusation(), Player(accuser) if accuser in state.accusers:
            return back_to_talk(state, events.RefusalAboutPlayer("accusation_spent", accuser))
        case Accusation(accused), Player(accuser):
            return _open_vote(state, accuser, accused)
        case Accusation(), Cancel() | No():
            return back_to_talk(state, event("cancelled"))
        case Vote(voters=[voter, *_]) as vote, Yes() | No() | Abstain():
            return replace(_cast(state, vote, said), undo=events.UndoneVote(voter))
        case Vote(accuser, accused), Yes():
            return rounds.reveal(state, Convicted(accuser, accused), chance)
        case Vote(), No():
            return replace(back_to_talk(state, event("no_verdict")), undo=undone("verdict"))
        case Vote(accuser), Cancel():
            withdrawn = back_to_talk(state, events.Withdrawn(accuser))
            check = confirmation(events.AskWithdraw(accuser), accuser)
            return replace(withdrawn, undo=undone("withdrawal"), confirm=check)
        case Accusation() | Vote(), Accuse() | Reveal():
            raise Refusal("vote_under_way")
    return None


def _cast(state: State, vote: Vote, said: Command) -> Step[State]:
    voter, following = vote.voters[0], replace(vote, voters=vote.voters[1:])
    if said == Yes():
        return go(state, following, events.Voted("yes", voter))
    if len(vote.against) == state.dissent:
        return back_to_talk(state, events.Voted("no" if said == No() else "abstains", voter))
    noted = events.Voted("first_no" if said == No() else "abstains_first", voter)
    return go(state, replace(following, against=(*vote.against, voter)), noted)


def _guessing(state: State, said: Command, chance: Chance) -> Result:
    match state.phase, said:
        case Talk(), Reveal():
            return go(state, Claim(), undo=undone("claim"))
        case (
            Claim(Guessed(first)) | Guess(earlier=Guessed(first)),
            Player(player) | CorrectSpy(player),
        ) if player == first:
            raise Refusal(events.RefusalAboutPlayer("already_named", player))
        case (Claim(earlier), Player(player)) | (Claim(Guessed() as earlier), CorrectSpy(player)):
            return go(state, Guess(player, None, earlier))
        case Claim(None), Cancel() | No():
            return back_to_talk(state, event("cancelled"))
        case Guess(claimant, certain=True), CorrectSpy() | Player():
            raise Refusal(NotYours(claimant))
        case Guess() as guess, CorrectSpy(player) | Player(player):
            return go(state, replace(guess, claimant=player), undo=undone("name"))
        case Guess() as guess, Location(place):
            if place not in state.in_play:
                raise Refusal("not_on_the_list")
            return go(state, replace(guess, location=place), undo=undone("guess"))
        case Guess(claimant, str(place), None), Yes() if state.spy_count > 1:
            return go(state, Claim(Guessed(claimant, place)))
        case Guess(claimant, str(place), earlier), Yes():
            return rounds.reveal(state, Guessed(claimant, place, earlier), chance)
        case Guess(location=str()) as guess, No() | Cancel():
            return go(state, replace(guess, location=None))
        case Guess(_, None) | Claim(Guessed()), Cancel() | Undo():
            raise Refusal("spy_cannot_go_back")
        case Guess() | Unveiling(), WhichOne(choices):
            return Step(state, [events.WhichLocation(choices)], asks=True)
        case Guess() | Unveiling(spies=[_, *_]), NotListed():
            raise Refusal("not_on_the_list")
        case Claim() | Guess(), Accuse():
            raise Refusal("guess_under_way")
    return None


def _naming(state: State, said: Command, chance: Chance) -> Result:
    """After time is up."""
    match state.phase, said:
        case Debate(), Ready() | Done():
            return go(state, Suspects({}), undo=undone("ready"))
        case Debate() | Suspects(), Reveal():
            raise Refusal("too_late_to_guess")
        case Debate(), Accuse():
            raise Refusal("too_late_to_accuse")
        case Suspects(named), _ if voter := state.next_to_name(named):
            return _name_suspect(state, Suspects(named), voter, said)
        case Suspects(named), Yes():
            return rounds.reveal(state, TimedOut(common_suspect(named, state.dissent)), chance)
        case Suspects(), No():
            return go(state, Suspects({}), event("naming_again"), undo=undone("verdict"))
    return None


def _name_suspect(state: State, so_far: Suspects, voter: str, said: Command) -> Result:
    suspect: str | None
    match said:
        case Accuse(accuser=str(accuser)) if accuser != voter:
            return None
        case Player(named) | CorrectSpy(named) | Accuse(named):
            suspect = named
        case Me():
            suspect = voter
        case Abstain() | DontKnow():
            suspect = None
        case _:
            return None
    if suspect == voter:
        raise Refusal("self_named")
    noted = events.Suspected(voter, suspect) if suspect else events.Abstained(voter)
    following = Suspects({**so_far.named, voter: suspect})
    return go(state, following, noted, undo=events.UndoneVote(voter))


def _unveiling(state: State, said: Command, chance: Chance) -> Result:
    if not isinstance(phase := state.phase, Unveiling):
        return None
    ending, spies, known = phase.ending, phase.spies, len(phase.spies) == state.spy_count

    def settled(location: str | None) -> Step[State]:
        # The table knew the secret all along, so a misheard answer can be taken back.
        return replace(rounds.settle(state, ending, spies, location, chance), undo=undone("result"))

    def check(guesses: tuple[str, ...]) -> Step[State]:
        if not guesses:
            return settled(None)
        return go(state, Unveiling(ending, spies, guesses), undo=undone("answer"))

    match said, phase.unchecked:
        case Player(player) | CorrectSpy(player), _ if not known:
            if player in spies:
                raise Refusal(events.RefusalAboutPlayer("already_named", player))
            return go(state, Unveiling(ending, (*spies, player)), undo=undone("name"))
        case Spies(both), _:
            if len(both) != state.spy_count:
                raise Refusal(events.RefusalAboutCount("spy_count", state.spy_count))
            return go(state, Unveiling(ending, tuple(both)), undo=undone("name"))
        case CorrectSpy(player), _:
            return go(state, Unveiling(ending, (player,)), undo=undone("name"))
        case (Location(place), _) | (Yes(), [place, *_]) if known:
            return settled(place)
        case DontKnow(), [] if known:  # all that the score needs is whether a guess was right
            guesses = ending.guesses if isinstance(ending, Guessed) else {}
            return check(tuple(dict.fromkeys(guesses[spy] for spy in spies if spy in guesses)))
        case No(), [_, *rest]:
            return check(tuple(rest))
    return None


def _open_vote(state: State, accuser: str, accused: str) -> Step[State]:
    if accuser == accused:
        raise Refusal("self_accused")
    if accuser in state.accusers:
        raise Refusal(events.RefusalAboutPlayer("accusation_spent", accuser))
    voters = tuple(player for player in state.clockwise(accuser)[1:] if player != accused)
    return go(
        replace(state, accusers=state.accusers | {accuser}),
        Vote(accuser, accused, voters),
        events.VoteOpened(accuser, accused),
        undo=events.UndoneAccuser(accuser),
    )


def _pass_on(state: State, passing: Passing, said: Command) -> Result:
    deal = rounds.cards(state)
    if not (step := deal.step(passing, Repeat() if isinstance(said, MyCard) else said)):
        return None
    if not step.state:
        return back_to_talk(state) if state.started else go(state, Starting())
    shown = list(step.events)
    if shown and deal.delivery == "screen":  # for everyone, so that the spy need not ask
        shown.append(_locations(state, to=passing.queue[0]))
    if step.state is passing:
        return Step(state, shown)
    return go(replace(state, seen=True), step.state, *shown)


def _locations(state: State, to: str | None = None) -> Event:
    return events.Locations(state.unplayed, len(state.unplayed), to=to)
