"""Time is up, and each player names a suspect. As in a vote, the order is free."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from gm.core.commands import Command, Done, Me, No, Player, Ready, Yes
from gm.core.events import Event, event, undone
from gm.core.roster import without
from gm.core.step import Chance, Refusal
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
    DisputeVote,
    DontKnow,
    RedoVote,
    Reveal,
    SameAs,
    ShowOfHands,
    VotesFor,
)
from gm.games.agent_trouble.rules import rounds
from gm.games.agent_trouble.rules.moves import Result, go
from gm.games.agent_trouble.rules.scoring import TimedOut, common_suspect
from gm.games.agent_trouble.rules.votes import WHOSE_NO, check_has_voted, voters_in, votes_undone
from gm.games.agent_trouble.state import Debate, State, Suspects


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
        case Debate(), ShowOfHands():
            return naming(replace(state, phase=Suspects({})), said, chance)
        case Suspects(named), ShowOfHands() if state.yet_to_name(named):
            countdown = events.Countdown("suspects")
            return go(state, Suspects(named, hands=True), countdown, undo=undone("hands"))
        case Suspects(named, hands=True), Player(suspect) if not said.by:
            return _suspecting(state, named, AllName(suspect=suspect))
        case Suspects(named, hands=True), No() | DontKnow() | Abstain() if not said.by:
            split = dict.fromkeys(state.yet_to_name(named))
            return go(state, Suspects({**named, **split}), undo=undone("votes"))
        case Suspects(named), Yes() | AllAgree(voters=[]) if not state.yet_to_name(named):
            return rounds.reveal(state, TimedOut(common_suspect(named, state.dissent)))
        case Suspects(named), No() | RedoVote() if said != No() or not state.yet_to_name(named):
            again = go(state, Suspects({}), event("naming_again"), undo=undone("verdict"))
            return replace(again, double_check=WHOSE_NO if said == No() else None)
        case Suspects(named), _:
            return _suspecting(state, named, said)
    return None


def _suspecting(state: State, named: Mapping[str, str | None], said: Command) -> Result:
    waiting = state.yet_to_name(named)
    speaker = (said.by,) if said.by else waiting[:1]
    last = next((voter for voter in reversed([*named]) if named[voter]), None)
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
        case VotesFor(suspect=suspect):
            voters = voters_in(said, speaker)
        case AllName(voters=but, suspect=suspect):
            voters = without(state.in_round, *but, suspect)
        case AllAgree(voters=but) if last and (suspect := named[last]):
            voters = without(waiting, *but, suspect)
        case SameAs(other, player):
            if not (other := other or last):
                raise Refusal("nobody_named_yet")
            check_has_voted(other, named)
            voters, suspect = [player] if player else speaker, named[other]
        case ChangeVote(player) | DisputeVote(player):
            check_has_voted(player := player or last or next(iter((*named, *waiting))), named)
            rest = {voter: one for voter, one in named.items() if voter != player}
            back = (events.VoteChanged if isinstance(said, ChangeVote) else events.VoteTakenBack)(
                player
            )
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
    return go(state, Suspects(named), *told, undo=votes_undone(voters))
