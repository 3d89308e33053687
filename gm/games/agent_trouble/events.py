"""What the table is told. `kind` picks one of an event's lines in voices/."""

from collections.abc import Mapping, Sequence
from typing import Literal

from gm.core.events import Duration, Event


class GameOpened(Event, line="game_opened"):
    rounds: int
    players: Sequence[str]


class RoundOpened(Event, line="round_opened"):
    round: int
    rounds: int


class Locations(Event, line="locations"):
    secret = False

    locations: Sequence[str]
    count: int


class Dealt(Event, line="dealt"):
    published = ("spy", "location", "role")

    kind: Literal["spy", "agent", "agent_without_role"]
    spy: bool
    location: str | None = None
    role: str | None = None
    titles: Sequence[str] = ()  # the role, and its feminine form


class ClockStarted(Event, line="clock_started"):
    dealer: str
    minutes: float


class VoteOpened(Event, line="vote_opened"):
    accuser: str
    accused: str


class Voted(Event, line="voted"):
    kind: Literal["yes", "no", "abstains", "first_no", "abstains_first"]
    voter: str


class VotedTogether(Event, line="voted_together"):
    kind: Literal["yes", "no"]
    voters: Sequence[str]


class Claimed(Event, line="claimed"):
    player: str


class Withdrawn(Event, line="withdrawn"):
    accuser: str


class VoteDropped(Event, line="vote_dropped"):
    kind: Literal["spent", "given_back"]  # the accusation
    accuser: str


class Suspected(Event, line="suspected"):
    voter: str
    suspect: str


class SuspectedTogether(Event, line="suspected_together"):
    voters: Sequence[str]
    suspect: str


class SuspectLeft(Event, line="suspect_left"):
    voter: str


class VoteChanged(Event, line="vote_changed"):
    voter: str


class VoteTakenBack(Event, line="vote_taken_back"):
    voter: str


class VoteReopened(Event, line="vote_reopened"):
    accuser: str
    accused: str


class Countdown(Event, line="countdown"):
    kind: Literal["accusation", "suspects"]
    accused: str | None = None


class Abstained(Event, line="abstained"):
    voter: str


class Suspense(Event, line="suspense"):
    """The build-up to the reveal. Its `kind` says how the round ended, and never who won."""

    kind: Literal["verdict", "guess", "no_verdict"]
    player: str | None


class PracticeOpened(Event, line="practice_opened"):
    kind: Literal["cards", "dealt"]
    locations: Sequence[str]


class PracticeEnded(Event, line="practice_ended"):
    kind: Literal["cards", "dealt"]
    result: Event


class Bags(Event, line="bags"):
    kind: Literal["only", "leave_out"]
    locations: Sequence[str]


class PlayedTwice(Event, line="played_twice"):
    location: str


class DealsFirst(Event, line="deals_first"):
    kind: Literal["by_chance", "chosen"]
    dealer: str


class Idea(Event, line="idea"):
    text: str


class Story(Event, line="story"):
    kind: str
    player: str | None
    count: int


class RoundEnded(Event, line="round_ended"):
    published = ("spy", "spies", "location", "points", "scores")

    kind: str
    spy: str  # of two, the one who was caught or who stopped the round
    spies: Sequence[str]
    other_spy: str | None
    location: str | None  # None if the table could not say
    points: Mapping[str, int]
    scores: Mapping[str, int]
    ending: Mapping[str, object]


class RoundVoided(Event, line="round_voided"):
    published = ()

    kind: Literal["cards", "dealt"]
    location: str | None = None


class ScoreCorrected(Event, line="score_corrected"):
    player: str
    points: int


class TimeAdded(Event, line="time_added"):
    minutes: float
    time: Duration


class TimeRemoved(Event, line="time_removed"):
    time: Duration
    left: Duration


class RoundsChanged(Event, line="rounds_changed"):
    kind: Literal["more", "several", "last"]
    rounds: int


class WhichLocation(Event, line="which_location"):
    choices: Sequence[str]


class SpiesScore(Event, line="spies_score"):
    points: Mapping[str, int]


class Headline(Event, line="headline"):
    round: int
    rounds: int


# Replies to what players ask.


HowMany = Literal["none", "one", "several"]


class Recalled(Event, line="recalled"):
    kind: str  # "spy", "spies", or "roles", which opens their list
    round: int
    spies: Sequence[str]
    location: str | None


class NoPastRound(Event, line="no_past_round"):
    kind: Literal["none", "not_over"]
    round: int | None


class Role(Event, line="role"):
    kind: Literal["agent", "spy", "none"]
    player: str
    titles: Sequence[str] = ()


class PointsFrom(Event, line="points_from"):
    kind: str
    player: str
    points: int
    round: int | None = None


class RoundLength(Event, line="round_length"):
    minutes: float


class WhichRound(Event, line="which_round"):
    kind: Literal["before", "during"]
    round: int
    rounds: int


class ToBeDealt(Event, line="to_be_dealt"):
    kind: str
    players: Sequence[str]


class WhoDeals(Event, line="who_deals"):
    dealer: str


class WhoHasAccused(Event, line="who_has_accused"):
    kind: HowMany
    players: Sequence[str]


class AccusedBy(Event, line="accused_by"):
    kind: HowMany
    accuser: str
    accused: Sequence[str]


class Followed(Event, line="followed"):
    """What was overheard of the questions."""

    kind: str
    player: str | Sequence[str] = ()
    asker: str | None = None


class WhoLeads(Event, line="who_leads"):
    kind: HowMany
    players: Sequence[str]


class VoteStatus(Event, line="vote_status"):
    kind: str
    players: Sequence[str] = ()
    accused: str | None = None


class AboutLocation(Event, line="about_location"):
    kind: Literal["played", "listed", "unlisted", "unknown", "ambiguous"]
    location: str | None = None
    choices: Sequence[str] = ()


class PlayedLocations(Event, line="played_locations"):
    kind: HowMany
    locations: Sequence[str]


# The words of each question.


class AskTime(Event, line="ask.more_time"):
    time: Duration


class AskLessTime(Event, line="ask.less_time"):
    time: Duration


class AskRounds(Event, line="ask.round_count"):
    rounds: int


class AskLobby(Event, line="ask.lobby"):
    count: int


class AskNextRound(Event, line="ask.next_round"):
    round: int


class AskStart(Event, line="ask"):
    kind: str  # "deal_cards", "deal_phones", or "start" once the cards went round
    dealer: str
    count: int  # of cards to take from the bag


class AskAccuser(Event, line="ask.accuser"):
    accused: str


class AskAccusation(Event, line="ask.accusation"):
    accuser: str
    accused: str


class AskVote(Event, line="ask"):
    kind: Literal["first_vote", "vote", "hands", "hands_of_two"]
    voter: str
    accused: str


class AskVerdict(Event, line="ask"):
    kind: Literal["verdict", "verdict_but_one"]
    accused: str


class AskWithdraw(Event, line="ask.withdraw"):
    accuser: str


class AskGuess(Event, line="ask.guess"):
    player: str


class AskFinalGuess(Event, line="ask.final_guess"):
    location: str


class AskPlayedGuess(Event, line="ask.played_guess"):
    location: str


class AskSuspect(Event, line="ask"):
    kind: Literal["first_suspect", "suspect"]
    voter: str


class AskTrueOtherSpy(Event, line="ask.true_other_spy"):
    spy: str


class AskTrueLocation(Event, line="ask"):
    kind: Literal["true_location", "true_location_of_two"]
    spy: Sequence[str]


class WouldWin(Event, line="would_win"):
    kind: HowMany
    players: Sequence[str]


class AskResult(Event, line="ask"):
    kind: Literal["result", "result_of_two"]
    spies: Sequence[str]
    location: str | None
    outcome: Event
    winners: WouldWin


class AskGuessWasRight(Event, line="ask.guess_was_right"):
    location: str


# Why the rules forbid a step.


class RefusalAboutPlayer(Event, line="refused"):
    kind: Literal[
        "accusation_spent",
        "not_dealt_in",
        "already_named",
        "accused_cannot_vote",
        "accuser_agrees",
    ]
    player: str


class RefusalAboutCount(Event, line="refused"):
    kind: Literal["spy_count", "table_is_full", "bag_is_full"]
    count: int


class TooMuchTime(Event, line="refused.too_much_time"):
    minutes: int


# What "undo" says that it took back.


class UndoneTime(Event, line="undone.time"):
    minutes: float
    time: Duration


class UndoneLessTime(Event, line="undone.less_time"):
    time: Duration


class UndoneRounds(Event, line="undone.rounds"):
    rounds: int


class UndoneAccusation(Event, line="undone.accusation"):
    accused: str


class UndoneAccuser(Event, line="undone.accuser"):
    accuser: str


class UndoneVote(Event, line="undone.vote"):
    voter: str


class UndoneScore(Event, line="undone.score"):
    player: str
    points: int
