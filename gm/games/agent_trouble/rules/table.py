"""The table changes: players join, leave, take another name or another seat."""

from dataclasses import replace

from gm.core.commands import (
    Command,
    Join,
    Leave,
    LeaveTogether,
    MoveSeat,
    No,
    Rename,
    SwapSeats,
    Yes,
)
from gm.core.deal import Handover
from gm.core.events import about_players, event, refused, undone
from gm.core.question import confirmation
from gm.core.roster import arrivals, departures, without
from gm.core.step import Chance, Refusal, Step, after
from gm.games.agent_trouble.commands import GiveUp, Wait
from gm.games.agent_trouble.rules import rounds, votes
from gm.games.agent_trouble.rules.moves import back_to_talk, go
from gm.games.agent_trouble.settings import BAG, SEATS
from gm.games.agent_trouble.state import (
    Accusation,
    Busy,
    Claim,
    Guess,
    Leaving,
    Lobby,
    Phase,
    Returned,
    Short,
    Starting,
    State,
    Suspects,
    Talk,
    Undealt,
    Vote,
)


def change(state: State, command: Command, chance: Chance) -> Step[State] | None:
    match state.phase, command:
        case phase, Join() | Leave() | LeaveTogether() | Rename() if isinstance(phase, Busy):
            raise Refusal("answer_first")
        case _, Join() as join:
            return _join(state, join, chance)
        case Leaving(leavers, phase), Yes() | No():
            left = _leave(replace(state, phase=phase), leavers, command == Yes(), chance)
            return _cleared_by(left, state, leavers)
        case Returned(), Yes():
            return rounds.void(state, chance)
        case Returned(_, Short()), No():
            raise Refusal("round_cannot_go_on")
        case Returned(_, phase), No():
            return back_to_talk(state) if phase == Talk() else go(state, phase)
        case _, (MoveSeat() | SwapSeats()) as move:
            roster = state.roster.reseated(move)
            return Step(
                replace(state, roster=roster),
                [event("reseated", players=roster.seated)],
                undone("seats"),
            )
        case Short(waiting=False), No() | Wait():
            return Step(replace(state, phase=Short(waiting=True)), undo=undone("waiting"))
        case Short(waiting=False), Yes() | GiveUp():
            return rounds.finish(state)
    return None


def _join(state: State, join: Join, chance: Chance) -> Step[State]:
    roster, names = state.roster.joined(join)
    players = roster.seated
    cards = state.wanted.way == "cards"
    if len(players) > (most := BAG if cards else SEATS[-1]):
        raise Refusal(refused("bag_is_full" if cards else "table_is_full", count=most))
    scores = {one: state.scores.get(one, 0) for one in (*state.scores, *names)}
    state = replace(state, roster=roster, scores=scores)
    seats = [event("reseated", players=players)] if join.after or join.before else []
    now = [*arrivals("now", names, players), *seats]
    undo = about_players("undone", "joining", names)
    if not state.seen:
        step = replace(after(now, deal_afresh(state, chance)), undo=undo)
    elif isinstance(state.phase, Short) and len(players) in SEATS:
        step = after(now, rounds.void(state, chance))
    else:
        step = Step(state, [*arrivals(state.next_deal, names, players), *seats], undo)
    return replace(step, confirm=confirmation(about_players("ask", "joining", names)))


def holds_a_card(state: State, player: str) -> bool:
    """If so, their leaving costs the others: a spy about to lose would void the round."""
    return state.seen and player in state.in_round


def leave(state: State, leavers: tuple[str, ...], chance: Chance) -> Step[State]:
    holders = [one for one in leavers if holds_a_card(state, one)]
    if holders and not state.secret and len(state.players) - len(leavers) in SEATS:
        undo = about_players("undone", "leaving", leavers)
        return go(state, Leaving(leavers, state.phase), undo=undo)
    left = _leave(state, leavers, any(rounds.is_spy(state, one) for one in holders), chance)
    return _cleared_by(left, state, leavers) if holders and state.secret else left


def _cleared_by(left: Step[State], before: State, leavers: tuple[str, ...]) -> Step[State]:
    """The table now knows that they are agents, so "undo" only gives them back their seats."""
    cleared = tuple(one for one in leavers if one in before.in_round)
    back = replace(left.state, roster=before.roster, phase=Returned(cleared, left.state.phase))
    return replace(left, undo_to=back)


def _leave(state: State, leavers: tuple[str, ...], spy: bool, chance: Chance) -> Step[State]:
    seat, players = state.players.index(state.dealer), without(state.players, *leavers)
    dealer = without(state.players[seat:] + state.players[:seat], *leavers)[0]
    in_round = without(state.in_round, *leavers)
    state = replace(state, roster=state.roster.left(leavers), in_round=in_round, dealer=dealer)
    state = replace(state, disputable=None)
    left = departures("spy" if spy else "player", leavers, players)
    undo = about_players("undone", "leaving", leavers)
    if not state.seen:
        return replace(after(left, deal_afresh(state, chance)), undo=undo)
    if spy:
        return after(left, rounds.void(state, chance))
    if len(players) not in SEATS:
        return go(state, Short(), *left, undo=undo)
    if len(state.in_round) < state.spy_count + 2:  # a vote would be the accuser's alone
        return after([*left, event("too_few_cards")], rounds.void(state, chance))
    if isinstance(vote := state.phase, Vote) and {vote.accuser, vote.accused} & set(leavers):
        if vote.accused in leavers:
            state = replace(state, accusers=state.accusers - {vote.accuser})
        left.append(
            event(
                "vote_dropped",
                "spent" if vote.accuser in leavers else "given_back",
                accuser=vote.accuser,
            )
        )
    phase = state.phase
    if isinstance(phase, Suspects):
        stranded = [voter for voter, suspect in phase.named.items() if suspect in leavers]
        left += [event("suspect_left", voter=voter) for voter in without(stranded, *leavers)]
    for player in leavers:
        phase = _phase_without(replace(state, phase=phase), player)
    if isinstance(phase, Talk) and phase != state.phase:
        return replace(back_to_talk(state, *left), undo=undo)
    return go(state, phase, *left, undo=undo)


def deal_afresh(state: State, chance: Chance) -> Step[State]:
    """Nobody has looked at a card, so the round can be dealt to the new table."""
    undealt = isinstance(state.phase, Undealt)
    if state.deals and not undealt:
        step = rounds.deal(state, chance)
        return replace(step, state=replace(step.state, added_minutes=state.added_minutes))
    phase = Short() if len(state.players) not in SEATS else state.phase if undealt else Lobby()
    return Step(replace(state, phase=phase, in_round=state.players))


def _phase_without(state: State, player: str) -> Phase:
    match phase := state.phase:
        case Handover(queue):
            rest = without(queue, player)
            return Handover(rest) if rest else Talk() if state.started else Starting()
        case Accusation(accused) if accused == player:
            return Talk()
        case Vote(accuser, accused):
            if player in (accuser, accused):
                return Talk()
            return votes.struck_out(phase, player)
        case Guess(claimant) if claimant == player:
            return Claim(phase.earlier) if phase.earlier else Talk()
        case Claim(earlier) | Guess(earlier=earlier) if earlier and earlier.claimant == player:
            return Talk()
        case Suspects(named):  # whoever named the leaver is asked again
            return Suspects(dict(vote for vote in named.items() if player not in vote))
    return phase
