"""One sentence for several voters: "we all agree", "Dee votes for Bob", "same".

Any game has these, at a question that is open to several players.
"""

from collections.abc import Collection, Mapping, Sequence

from gm.core.commands import Command, No, Player, Yes
from gm.core.events import refused
from gm.core.roster import without
from gm.core.step import Refusal


class Abstain(Command, key="abstain"): ...


class Ballot(Command):
    player: str | None = None
    players: Sequence[str] = ()

    @property
    def voters(self) -> Sequence[str]:
        return (self.player,) if self.player else self.players


class VotesYes(Ballot, key="votes_yes"): ...


class VotesNo(Ballot, key="votes_no"):
    @property
    def missing(self) -> str | None:
        """ "We do not all agree" leaves it open who does not."""
        return None if self.voters else "player"


class Abstains(Ballot, key="abstains"): ...


class VotesFor(Ballot, key="votes_for"):
    suspect: str = ""


class WithSpeaker(Ballot):
    """ "Me and Dee": the player who is being asked votes too."""


class WeVoteYes(WithSpeaker, VotesYes, key="we_vote_yes"): ...


class WeVoteNo(WithSpeaker, VotesNo, key="we_vote_no"): ...


class WeName(WithSpeaker, VotesFor, key="we_name"): ...


class AllAgree(Ballot, key="all_agree"):
    """Its `voters` are the exceptions."""


class AllName(Ballot, key="all_name"):
    """Its `voters` are the exceptions."""

    suspect: str = ""


class NobodyAgrees(Ballot, key="nobody_agrees"): ...


class SameAs(Command, key="same_as"):
    other: str | None = None  # else the last to have voted
    player: str | None = None


def answers_in(
    said: Command, waiting: Sequence[str], given: Mapping[str, Command], candidate: str
) -> dict[str, Command] | None:
    """What each voter answers. None if it is no ballot.

    With a `candidate` they answer yes or no, and otherwise each names a player. The first of those
    `waiting` is being asked, and the answers `given` are in their order.
    """
    speaker = [said.by] if said.by else waiting[:1]
    cast = [voter for voter, answer in given.items() if answer != Abstain()]
    if isinstance(said, SameAs):
        if not (other := said.other or next(reversed(cast), None)):
            raise Refusal("nobody_named_yet")
        check_has_voted(other, given)
        return dict.fromkeys([said.player] if said.player else speaker, given[other])
    if not isinstance(said, Ballot):
        return None
    voters = [*(speaker if isinstance(said, WithSpeaker) else ()), *said.voters]
    if isinstance(said, Abstains):
        return dict.fromkeys(voters, Abstain())
    if candidate:
        return _for_or_against(said, voters, waiting, candidate)
    match said, given[cast[-1]] if cast else None:
        case VotesFor(suspect=suspect), _:
            return dict.fromkeys(voters, Player(suspect))
        case AllName(suspect=suspect), _:
            return dict.fromkeys(without([*given, *waiting], *voters, suspect), Player(suspect))
        case AllAgree(), Player(suspect):
            return dict.fromkeys(without(waiting, *voters, suspect), Player(suspect))
    return None


def check_has_voted(player: str, voted: Collection[str]) -> None:
    if player not in voted:
        raise Refusal(refused("has_not_voted", player=player))


def _for_or_against(
    said: Ballot, voters: Sequence[str], waiting: Sequence[str], candidate: str
) -> dict[str, Command]:
    agrees = said.suspect == candidate if isinstance(said, VotesFor | AllName) else None
    if isinstance(said, VotesYes | VotesNo | VotesFor):
        return dict.fromkeys(voters, Yes() if agrees or isinstance(said, VotesYes) else No())
    if not agrees and not isinstance(said, AllAgree):
        return dict.fromkeys(waiting, No())
    against = without(voters, candidate)  # "everyone but the accused" is everyone
    return {**dict.fromkeys(without(waiting, *against), Yes()), **dict.fromkeys(against, No())}
