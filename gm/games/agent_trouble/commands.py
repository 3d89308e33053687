"""What players can ask for, besides the commands that every game has."""

from collections.abc import Sequence

from gm.core.commands import Command, Ready, Setting


class DontKnow(Command, key="dont_know"): ...


class MyCard(Command, key="my_card"): ...


class ListLocations(Command, key="list_locations"): ...


class ListInPrivate(Command, key="list_in_private"): ...


class Reveal(Command, key="reveal"):
    location: str | None = None  # the guess


class Void(Command, key="void"): ...


class OneMoreRound(Command, key="one_more_round"):
    rounds: int = 1


class LastRound(Command, key="last_round"): ...


class EndAfter(Command, key="end_after"):
    """ "One more, and we stop", however many were planned."""

    rounds: int = 1


class LocationAnswer(Command, key="location"):
    location: str


class ChangeGuess(LocationAnswer, key="change_guess"): ...


class SpyAndLocation(Command, key="spy_and_location"):
    location: str | None = None
    player: str | None = None
    players: Sequence[str] = ()


class FirstDealer(Command, key="first_dealer"):
    player: str


class Spies(Command, key="spies"):
    players: Sequence[str]


class GiveUp(Command, key="give_up"): ...


class Wait(Command, key="wait"): ...


class CorrectSpy(Command, key="correct_spy"):
    player: str


class ItWas(CorrectSpy, key="it_was"):
    """ "Oops, it was Simon", once the cards are face up."""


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


class ChangeTime(Command):
    number: int | None = None  # of minutes; "add a minute" has none
    seconds: int | None = None  # instead, for any other length of time

    @property
    def length(self) -> int:
        return self.seconds or 60 * (1 if self.number is None else self.number)


class AddTime(ChangeTime, key="add_time"): ...


class RemoveTime(ChangeTime, key="remove_time"): ...


# Second thoughts about a vote, and other ways to hold one.


class ChangeVote(Command, key="change_vote"):
    asked_for, of_the_speaker = ("player",), True

    player: str = ""


class DisputeVote(Command, key="dispute_vote"):
    """ "That wasn't Carla". With no name, it is about the last vote to be counted."""

    player: str = ""


class RetractVote(DisputeVote, key="retract_vote"):
    asked_for, of_the_speaker = ("player",), True


class RedoVote(Command, key="redo_vote"): ...


class ShowOfHands(Command, key="show_of_hands"): ...


class VoteNow(Command, key="vote_now"): ...


# Learning the game.


class Teach(Command, key="teach"): ...


class NextPart(Ready, key="next_part"): ...


class SkipLesson(Command, key="skip_lesson"): ...


class Practise(Command, key="practise"): ...


class QuestionIdea(Command, key="question_idea"): ...


# Questions about the game.


class AboutPast(Command):
    """With neither slot, it is about the last round to have ended."""

    number: int | None = None  # "round two"
    nth: str | None = None  # "the second round", as a digit

    @property
    def round(self) -> int | None:
        return int(self.nth) if self.nth else self.number


class AboutRound(AboutPast, key="about_round"): ...


class Roles(AboutPast, key="roles"):
    player: str | None = None


class WhyPoints(Command, key="why_points"):
    player: str | None = None  # else it is about the last round's result
    points: int | None = None  # as the table has it


class RoundLength(Command, key="round_length"): ...


class WhichRound(Command, key="which_round"): ...


class WhoDeals(Command, key="who_deals"): ...


class WhoHasAccused(Command, key="who_has_accused"):
    player: str | None = None  # "whom did Anna accuse?"


class WhoseTurn(Command, key="whose_turn"): ...


class WhoAsked(Command, key="who_asked"): ...


class NotAsked(Command, key="not_asked"): ...


class WhoIsAccused(Command, key="who_is_accused"): ...


class VoteStatus(Command, key="vote_status"): ...


class PlayedLocations(Command, key="played_locations"): ...


class AboutUnknownLocation(Command, key="about_unknown_location"): ...


class AboutLocation(Command, key="about_location"):
    location: str
    guessed: bool = False  # it is only the nearest to what was said


class AboutRule(Command):
    """Its answer is under `rule` in voices/, by the rest of its key."""


class RuleSpy(AboutRule, key="rule_spy"): ...


class RuleAgents(AboutRule, key="rule_agents"): ...


class RuleLying(AboutRule, key="rule_lying"): ...


class RuleSpyAccuses(AboutRule, key="rule_spy_accuses"): ...


class RuleAccusations(AboutRule, key="rule_accusations"): ...


class RuleGuess(AboutRule, key="rule_guess"): ...


class RuleVote(AboutRule, key="rule_vote"): ...


class RuleTimeUp(AboutRule, key="rule_time_up"): ...


class RuleScoring(AboutRule, key="rule_scoring"): ...


class RuleRoles(AboutRule, key="rule_roles"): ...


class RuleAsking(AboutRule, key="rule_asking"): ...


class RuleSpies(AboutRule, key="rule_spies"): ...


class RuleSpyKnows(AboutRule, key="rule_spy_knows"): ...


class RuleWinning(AboutRule, key="rule_winning"): ...


class RuleBags(AboutRule, key="rule_bags"): ...


class RulePoster(AboutRule, key="rule_poster"): ...


class RuleDealer(AboutRule, key="rule_dealer"): ...


class RuleQuestions(AboutRule, key="rule_questions"): ...


class RuleEndings(AboutRule, key="rule_endings"): ...


class RuleArguing(AboutRule, key="rule_arguing"): ...


class RuleInnocent(AboutRule, key="rule_innocent"): ...


class RuleRepeats(AboutRule, key="rule_repeats"): ...


class RuleStrategy(AboutRule, key="rule_strategy"): ...


class RulePlayers(AboutRule, key="rule_players"): ...


class RuleSecret(AboutRule, key="rule_secret"): ...


class RuleAbstain(AboutRule, key="rule_abstain"): ...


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
