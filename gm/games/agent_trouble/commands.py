"""What players can ask for, besides the commands that every game has."""

from collections.abc import Sequence

from gm.core.commands import Command, Setting


class Abstain(Command, key="abstain"): ...


class DontKnow(Command, key="dont_know"): ...


class MyCard(Command, key="my_card"): ...


class ListLocations(Command, key="list_locations"): ...


class Reveal(Command, key="reveal"): ...


class Void(Command, key="void"): ...


class OneMoreRound(Command, key="one_more_round"):
    rounds: int = 1


class LastRound(Command, key="last_round"): ...


class RemoveTime(Command, key="remove_time"): ...


class Location(Command, key="location"):
    location: str


class Spies(Command, key="spies"):
    players: Sequence[str]


class GiveUp(Command, key="give_up"): ...


class Wait(Command, key="wait"): ...


class CorrectSpy(Command, key="correct_spy"):
    player: str


class Accuse(Command, key="accuse"):
    accused: str
    accuser: str | None = None


class SetScore(Command, key="set_score"):
    player: str
    points: int


class AddPoints(Command, key="add_points"):
    player: str
    points: int


class RemovePoints(Command, key="remove_points"):
    player: str
    points: int


class AddTime(Command, key="add_time"):
    number: int | None = None  # of minutes; "add a minute" has none
    seconds: int | None = None  # instead, for any other length of time


# Questions about the game.


class WhichRound(Command, key="which_round"): ...


class WhoDeals(Command, key="who_deals"): ...


class WhoHasAccused(Command, key="who_has_accused"): ...


class WhoIsAccused(Command, key="who_is_accused"): ...


class VoteStatus(Command, key="vote_status"): ...


class PlayedLocations(Command, key="played_locations"): ...


class AboutUnknownLocation(Command, key="about_unknown_location"): ...


class AboutLocation(Command, key="about_location"):
    location: str
    guessed: bool = False  # it is only the nearest to what was said


class AboutRule(Command):
    """Its answer is under `rule` in voices/, by the rest of its key."""


class RuleSpyAccuses(AboutRule, key="rule_spy_accuses"): ...


class RuleAccusations(AboutRule, key="rule_accusations"): ...


class RuleGuess(AboutRule, key="rule_guess"): ...


class RuleVote(AboutRule, key="rule_vote"): ...


class RuleTimeUp(AboutRule, key="rule_time_up"): ...


class RuleScoring(AboutRule, key="rule_scoring"): ...


class RuleRoles(AboutRule, key="rule_roles"): ...


class RuleAsking(AboutRule, key="rule_asking"): ...


class RuleSpies(AboutRule, key="rule_spies"): ...


# At the set-up.


class SetRounds(Setting, key="set_rounds"):
    option = "rounds"

    number: int


class SetMinutes(Setting, key="set_minutes"):
    option = "minutes"

    number: int


class SetLocations(Setting, key="set_locations"):
    option = "locations"

    number: int


class SetSpies(Setting, key="set_spies"):
    option = "spies"

    spies: int


class SetVarySpy(Setting, key="set_vary_spy"):
    option = "vary_spy"
