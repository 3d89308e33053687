"""Time is up, and each player names a suspect. As in a vote, the order is free."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from gm.core.ballots import (
    Abstain,
    AllAgree,
    AllName,
    Ballot,
    SameAs,
    answers_in,
    check_has_voted,
)
from gm.core.commands import Command, Done, Me, No, Player, Ready, Yes
from gm.core.events import event, undone
from gm.core.roster import without
from gm.core.step import Chance, Refusal, Step
from gm.games.agent_trouble.commands import (
    Accuse,
    ChangeVote,
    CorrectSpy,
    DisputeVote,
    DontKnow,
    RedoVote,
    Reveal,
    ShowOfHands,
)
from gm.games.agent_trouble.rules import rounds
from gm.games.agent_trouble.rules.moves import Result, go
from gm.games.agent_trouble.rules.scoring import TimedOut, common_suspect
from gm.games.agent_trouble.rules.votes import WHOSE_NO, votes_undone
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
            countdown = event("countdown", "suspects")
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
        case ChangeVote() | DisputeVote():
            return _taken_back(state, named, said)
        case _:
            answers = answers_in(said, waiting, state.ballots, candidate="") or {}
            voters = list(answers)
            suspect = next(
                (one.player for one in answers.values() if isinstance(one, Player)), None
            )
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
    told = [event("vote_changed", voter=changed[0])] if changed and not voters[1:] else []
    if not suspect:
        told += (event("abstained", voter=one) for one in voters)
    elif len(voters) == 1:
        told.append(event("suspected", voter=voters[0], suspect=suspect))
    elif state.yet_to_name(named) or not common_suspect(named, state.dissent):
        told.append(event("suspected_together", voters=voters, suspect=suspect))
    return go(state, Suspects(named), *told, undo=votes_undone(voters))


def _taken_back(
    state: State, named: Mapping[str, str | None], said: ChangeVote | DisputeVote
) -> Step[State]:
    latest = [*reversed([voter for voter in named if named[voter]]), *named, state.dealer]
    check_has_voted(voter := said.player or latest[0], named)
    told = event("vote_changed" if isinstance(said, ChangeVote) else "vote_taken_back", voter=voter)
    rest = {other: suspect for other, suspect in named.items() if other != voter}
    return go(state, Suspects(rest), told, undo=undone("change_of_vote"))
