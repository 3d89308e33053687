"""An accusation, and its vote.

One player is asked at a time, and a bare answer is theirs. But votes may come in any order, and
anyone may say a named player's, or the whole table's.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from gm.core.ballots import (
    Abstain,
    AllAgree,
    NobodyAgrees,
    VotesYes,
    answers_in,
    check_has_voted,
)
from gm.core.commands import Cancel, Command, No, Player, Yes
from gm.core.events import Event, ask, event, refused, undone
from gm.core.question import confirmation
from gm.core.roster import without
from gm.core.step import Chance, Refusal, Step, after
from gm.games.agent_trouble.commands import (
    Accuse,
    ChangeVote,
    DisputeVote,
    RedoVote,
    Reveal,
    ShowOfHands,
)
from gm.games.agent_trouble.rules import rounds
from gm.games.agent_trouble.rules.moves import Result, back_to_talk, go
from gm.games.agent_trouble.rules.scoring import Convicted
from gm.games.agent_trouble.state import Accusation, Debate, Disputable, State, Talk, Vote

WHOSE_NO = event("whose_no")


def accusing(state: State, said: Command, chance: Chance) -> Result:
    match state.phase, said:
        case Talk(), Accuse(accused, str(accuser)):
            check = confirmation(ask("accusation", accuser=accuser, accused=accused), accuser)
            return replace(_open_vote(state, accuser, accused), confirm=check)
        case Talk(), Accuse(accused):
            if state.accusers.issuperset(state.in_round):
                raise Refusal("no_accusation_left")
            return go(state, Accusation(accused), undo=undone("accusation", accused=accused))
        case Accusation(accused), Accuse(same, str(accuser)) if same == accused:
            return accusing(state, Player(accuser), chance)
        case Accusation(), Player(accuser) if accuser in state.accusers:
            return back_to_talk(state, refused("accusation_spent", player=accuser))
        case Accusation(accused), Player(accuser):
            return _open_vote(state, accuser, accused)
        case Accusation(), Cancel() | No():
            return back_to_talk(state, event("cancelled"))
        case (
            Talk() | Accusation() | Debate(),
            RedoVote() | DisputeVote() | ChangeVote() | VotesYes(),
        ):
            return _reopen(state, said)
        case Vote(accuser, accused, []), Yes() | AllAgree(voters=[]):
            return rounds.reveal(state, Convicted(accuser, accused))
        case Vote(voters=[]) as vote, No() | NobodyAgrees() if not said.by:
            return _fail(state, vote, vote, said, [event("no_verdict")], undone("verdict"))
        case Vote(accuser), Cancel():
            withdrawn = back_to_talk(state, event("withdrawn", accuser=accuser))
            check = confirmation(ask("withdraw", accuser=accuser), accuser)
            return replace(withdrawn, undo=undone("withdrawal"), confirm=check)
        case Accusation() | Vote(), Accuse() | Reveal():
            raise Refusal("vote_under_way")
        case Vote() as vote, _:
            return _calling(state, vote, said) or _voting(state, vote, said)
    return None


def struck_out(vote: Vote, *players: str) -> Vote:
    """With nothing from those players, and nothing to come from them."""
    voters, against = without(vote.voters, *players), without(vote.against, *players)
    return Vote(vote.accuser, vote.accused, voters, against, without(vote.cast, *players))


def votes_undone(voters: Sequence[str]) -> Event:
    return undone("votes") if voters[1:] else undone("vote", voter=voters[0])


def _open_vote(state: State, accuser: str, accused: str) -> Step[State]:
    if accuser == accused:
        raise Refusal("self_accused")
    if accuser in state.accusers:
        raise Refusal(refused("accusation_spent", player=accuser))
    voters = without(state.clockwise(accuser)[1:], accused)
    state = replace(state, accusers=state.accusers | {accuser}, disputable=None)
    return go(
        replace(state, accusations=(*state.accusations, (accuser, accused))),
        Vote(accuser, accused, voters, cast=(accuser,)),
        event("vote_opened", accuser=accuser, accused=accused),
        undo=undone("accuser", accuser=accuser),
    )


def _calling(state: State, vote: Vote, said: Command) -> Result:
    """Ways to have votes given again, or all at once."""
    others = without(vote.cast, vote.accuser)
    match said:
        case ShowOfHands() if vote.voters:
            countdown = event("countdown", "accusation", accused=vote.accused)
            return go(state, replace(vote, hands=True), countdown, undo=undone("hands"))
        case Yes() if vote.hands and not said.by:
            return _cast(state, vote, said, dict.fromkeys(vote.voters, said))
        case No() | Abstain() if vote.hands and not said.by:
            in_turn = replace(vote, hands=False)
            return _fail(state, in_turn, in_turn, said, [event("hands_down")], undone("votes"))
        case RedoVote():
            afresh = _asked_again(state, vote, others)
            return go(state, afresh, event("naming_again"), undo=undone("change_of_vote"))
        case DisputeVote(vote.accuser):
            raise Refusal(refused("accuser_agrees", player=vote.accuser))
        case DisputeVote(named):
            voter = named or (others[-1] if others else vote.voters[0])
            check_has_voted(voter, others)
            back = event("vote_taken_back", voter=voter)
            return go(
                state, _asked_again(state, vote, [voter]), back, undo=undone("change_of_vote")
            )
    return None


def _voting(state: State, vote: Vote, said: Command) -> Result:
    given = {one: No() if one in vote.against else Yes() for one in vote.cast}
    answers: Mapping[str, Command] | None
    match said:
        case Yes() | No() | Abstain():
            answers = dict.fromkeys([said.by] if said.by else vote.voters[:1], said)
        case ChangeVote(player):
            check_has_voted(player, given)
            answers = {player: Yes() if player in vote.against else No()}
        case _:
            answers = answers_in(said, vote.voters, given, vote.accused)
    return _cast(state, vote, said, answers) if answers else None


def _cast(state: State, vote: Vote, said: Command, answers: Mapping[str, Command]) -> Step[State]:
    voters = list(answers)
    yes = [voter for voter in voters if answers[voter] == Yes()]
    no = without(voters, *yes)
    if vote.accused in voters:
        raise Refusal(refused("accused_cannot_vote", player=vote.accused))
    rest = struck_out(vote, *voters)
    vote = replace(rest, against=(*rest.against, *no), cast=(*rest.cast, *voters))
    fails = len(vote.against) > state.dissent
    told: list[Event] = []
    if len(yes) == 1 and not fails:
        told.append(event("voted", "yes", voter=yes[0]))
    elif yes and vote.voters:  # with every vote in, the verdict's question says them back
        told.append(event("voted_together", "yes", voters=yes))
    if no[1:]:
        told.append(event("voted_together", "no", voters=no))
    elif no and answers[no[0]] == Abstain():
        told.append(event("voted", "abstains" if fails else "abstains_first", voter=no[0]))
    elif no:
        told.append(event("voted", "no" if fails else "first_no", voter=no[0]))
    if fails:
        return _fail(state, vote, _asked_again(state, vote, no), said, told, votes_undone(voters))
    return go(state, vote, *told, undo=votes_undone(voters))


def _fail(
    state: State, vote: Vote, reopened: Vote, said: Command, told: Sequence[Event], undo: Event
) -> Step[State]:
    """Nobody can tell whose a bare "no!" is, and the accused is the likeliest to shout one."""
    disputable = Disputable(reopened, state.minutes * 60 - said.said_at)
    step = back_to_talk(replace(state, last_vote=vote, disputable=disputable), *told)
    return replace(step, undo=undo, double_check=WHOSE_NO)


def _reopen(state: State, said: RedoVote | DisputeVote | ChangeVote | VotesYes) -> Step[State]:
    """With the earlier votes, and the clock as it stood."""
    if not state.disputable or said.said_at < state.objections_until:
        raise Refusal("vote_stands" if state.last_vote else "no_vote_to_redo")
    vote = state.disputable.vote
    if isinstance(said, DisputeVote | ChangeVote) and said.player in vote.cast[1:]:
        vote = _asked_again(state, vote, [said.player])
    lost = max(0, state.minutes * 60 - said.said_at - state.disputable.elapsed)
    state = replace(state, disputable=None, given_back=state.given_back + lost)
    step = (isinstance(said, VotesYes) and _voting(state, vote, said)) or go(state, vote)
    told = event("vote_reopened", accuser=vote.accuser, accused=vote.accused)
    return replace(after([told], step), undo=undone("reopening"))


def _asked_again(state: State, vote: Vote, players: Sequence[str]) -> Vote:
    due = [one for one in state.clockwise(vote.accuser) if one in (*vote.voters, *players)]
    return replace(struck_out(vote, *players), voters=tuple(due))
