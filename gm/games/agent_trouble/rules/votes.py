"""An accusation and its vote, and the naming of suspects once time is up.

One player is asked at a time, and a bare answer is theirs. But votes may come in any order, and
anyone may say a named player's, or the whole table's.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from gm.core.commands import Cancel, Command, Done, Me, No, Player, Ready, Yes
from gm.core.events import Event, event, undone
from gm.core.question import confirmation
from gm.core.roster import without
from gm.core.step import Chance, Refusal, Step
from gm.games.agent_trouble import events
from gm.games.agent_trouble.commands import (
    Abstain,
    Abstains,
    Accuse,
    AllAgree,
    AllName,
    Ballot,
    ChangeVote,
    CorrectSpy,
    DontKnow,
    NobodyAgrees,
    Reveal,
    SameAs,
    VotesFor,
    VotesNo,
    VotesYes,
)
from gm.games.agent_trouble.events import RefusalAboutPlayer, Voted, VotedTogether
from gm.games.agent_trouble.rules import rounds
from gm.games.agent_trouble.rules.moves import Result, back_to_talk, go
from gm.games.agent_trouble.rules.scoring import Convicted, TimedOut, common_suspect
from gm.games.agent_trouble.state import Accusation, Debate, State, Suspects, Talk, Vote


def accusing(state: State, said: Command, chance: Chance) -> Result:
    match state.phase, said:
        case Talk(), Accuse(accused, str(accuser)):
            check = confirmation(events.AskAccusation(accuser, accused), accuser)
            return replace(_open_vote(state, accuser, accused), confirm=check)
        case Talk(), Accuse(accused):
            if state.accusers.issuperset(state.in_round):
                raise Refusal("no_accusation_left")
            return go(state, Accusation(accused), undo=events.UndoneAccusation(accused))
        case Accusation(accused), Accuse(same, str(accuser)) if same == accused:
            return accusing(state, Player(accuser), chance)
        case Accusation(), Player(accuser) if accuser in state.accusers:
            return back_to_talk(state, RefusalAboutPlayer("accusation_spent", accuser))
        case Accusation(accused), Player(accuser):
            return _open_vote(state, accuser, accused)
        case Accusation(), Cancel() | No():
            return back_to_talk(state, event("cancelled"))
        case Vote(accuser, accused, []), Yes() | AllAgree(voters=[]):
            return rounds.reveal(state, Convicted(accuser, accused))
        case Vote(voters=[]), No() | NobodyAgrees():
            return replace(back_to_talk(state, event("no_verdict")), undo=undone("verdict"))
        case Vote(accuser), Cancel():
            withdrawn = back_to_talk(state, events.Withdrawn(accuser))
            check = confirmation(events.AskWithdraw(accuser), accuser)
            return replace(withdrawn, undo=undone("withdrawal"), confirm=check)
        case Accusation() | Vote(), Accuse() | Reveal():
            raise Refusal("vote_under_way")
        case Vote() as vote, _:
            return _voting(state, vote, said)
    return None


def _open_vote(state: State, accuser: str, accused: str) -> Step[State]:
    if accuser == accused:
        raise Refusal("self_accused")
    if accuser in state.accusers:
        raise Refusal(RefusalAboutPlayer("accusation_spent", accuser))
    voters = without(state.clockwise(accuser)[1:], accused)
    return go(
        replace(state, accusers=state.accusers | {accuser}, accused=(*state.accused, accused)),
        Vote(accuser, accused, voters),
        events.VoteOpened(accuser, accused),
        undo=events.UndoneAccuser(accuser),
    )


def _voting(state: State, vote: Vote, said: Command) -> Result:
    speaker = (said.by,) if said.by else vote.voters[:1]
    match said:
        case Yes():
            return _cast(state, vote, yes=speaker)
        case No() | Abstain() if speaker:
            return _cast(state, vote, no=speaker, abstains=said == Abstain())
        case VotesYes(voters=voters):
            return _cast(state, vote, yes=voters)
        case VotesFor(voters=voters, suspect=vote.accused):
            return _cast(state, vote, yes=voters)
        case VotesNo(voters=voters) | Abstains(voters=voters) | VotesFor(voters=voters):
            return _cast(state, vote, no=voters, abstains=isinstance(said, Abstains))
        case AllAgree(voters=but) | AllName(voters=but, suspect=vote.accused):
            no = without(but, vote.accused)  # "everyone but the accused" is everyone
            return _cast(state, vote, yes=without(vote.voters, *no), no=no)
        case NobodyAgrees() | AllName() if vote.voters:
            return _cast(state, vote, no=vote.voters)
        case SameAs(other, player) if voters := [player] if player else speaker:
            _check_has_voted(other, other not in (*vote.voters, vote.accused))
            agrees = other not in vote.against
            return _cast(state, vote, yes=voters) if agrees else _cast(state, vote, no=voters)
        case ChangeVote(player):
            _check_has_voted(player, player not in (*vote.voters, vote.accused))
            agreed = player not in vote.against
            return _cast(state, vote, no=[player]) if agreed else _cast(state, vote, yes=[player])
    return None


def _cast(
    state: State,
    vote: Vote,
    yes: Sequence[str] = (),
    no: Sequence[str] = (),
    abstains: bool = False,
) -> Step[State]:
    if not (voters := (*yes, *no)):
        return Step(state)
    if vote.accused in voters:
        raise Refusal(RefusalAboutPlayer("accused_cannot_vote", vote.accused))
    against = (*without(vote.against, *voters), *no)
    vote = replace(vote, voters=without(vote.voters, *voters), against=against)
    fails = len(against) > state.dissent
    told: list[Event] = []
    if len(yes) == 1 and not fails:
        told.append(Voted("yes", yes[0]))
    elif yes and vote.voters:  # with every vote in, the verdict's question says them back
        told.append(VotedTogether("yes", yes))
    if no[1:]:
        told.append(VotedTogether("no", no))
    elif no and abstains:
        told.append(Voted("abstains" if fails else "abstains_first", no[0]))
    elif no:
        told.append(Voted("no" if fails else "first_no", no[0]))
    if fails:
        return replace(back_to_talk(replace(state, failed=vote), *told), undo=_undone(voters))
    return go(state, vote, *told, undo=_undone(voters))


def naming(state: State, said: Command, chance: Chance) -> Result:
    match state.phase, said:
        case Debate(), Ready() | Done():
            return go(state, Suspects({}), undo=undone("ready"))
        case Debate() | Suspects(), Reveal():
            raise Refusal("too_late_to_guess")
        case Debate(), Accuse():
            raise Refusal("too_late_to_accuse")
        case Debate(), AllName():
            return _suspecting(state, {}, said)
        case Suspects(named), Yes() | AllAgree(voters=[]) if not state.yet_to_name(named):
            return rounds.reveal(state, TimedOut(common_suspect(named, state.dissent)))
        case Suspects(named), No() if not state.yet_to_name(named):
            return go(state, Suspects({}), event("naming_again"), undo=undone("verdict"))
        case Suspects(named), _:
            return _suspecting(state, named, said)
    return None


def _suspecting(state: State, named: Mapping[str, str | None], said: Command) -> Result:
    waiting = state.yet_to_name(named)
    speaker = (said.by,) if said.by else waiting[:1]
    voters: Sequence[str]
    suspect: str | None
    match said:
        case Accuse(suspect, str(accuser)):
            voters = (accuser,)
        case Player(suspect) | CorrectSpy(suspect) | Accuse(suspect):
            voters = speaker
        case Me() if speaker:
            voters, suspect = speaker, speaker[0]
        case Abstain() | DontKnow():
            voters, suspect = speaker, None
        case Abstains(voters=voters):
            suspect = None
        case VotesFor(voters=voters, suspect=suspect):
            pass
        case AllName(voters=but, suspect=suspect):
            voters = without(state.in_round, *but, suspect)
        case AllAgree(voters=but) if suspect := next(filter(None, reversed([*named.values()])), ""):
            voters = without(waiting, *but, suspect)  # with the last one who named a suspect
        case SameAs(other, player):
            _check_has_voted(other, other in named)
            voters, suspect = [player] if player else speaker, named[other]
        case ChangeVote(player):
            _check_has_voted(player, player in named)
            rest = {voter: one for voter, one in named.items() if voter != player}
            back = events.VoteChanged(player)
            return go(state, Suspects(rest), back, undo=undone("change_of_vote"))
        case _:
            return None
    if not voters:
        return None
    if suspect in voters:
        raise Refusal("self_named")
    changed = [one for one in voters if named.get(one, suspect) != suspect]
    named = {**named, **dict.fromkeys(voters, suspect)}
    # Whom all the others name need not name anyone, unless each is simply answering in turn.
    in_turn = tuple(voters) == waiting[:1] and not isinstance(said, Ballot | SameAs)
    if suspect and not in_turn and {*map(named.get, without(state.in_round, suspect))} == {suspect}:
        named.setdefault(suspect, None)
    told: list[Event] = [events.VoteChanged(*changed)] if changed and not voters[1:] else []
    if not suspect:
        told += map(events.Abstained, voters)
    elif len(voters) == 1:
        told.append(events.Suspected(voters[0], suspect))
    elif state.yet_to_name(named) or not common_suspect(named, state.dissent):
        told.append(events.SuspectedTogether(voters, suspect))
    return go(state, Suspects(named), *told, undo=_undone(voters))


def _check_has_voted(player: str, has_voted: bool) -> None:
    if not has_voted:
        raise Refusal(RefusalAboutPlayer("has_not_voted", player))


def _undone(voters: Sequence[str]) -> Event:
    return undone("votes") if voters[1:] else events.UndoneVote(voters[0])
