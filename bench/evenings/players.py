"""Players who follow a plan by gm's `--json` events: they answer what it asks, repeat and undo."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any

from rapidfuzz import fuzz

from bench.conversation import TABLES
from bench.evenings.plans import Line, Plan
from bench.evenings.room import LivingRoom
from gm.evening.state import State as SettingUp
from gm.language.meaning import Heard, Unsure
from gm.screens.display import Display

OWN_WORDS = 0.25  # of first takes
TALK_BEHIND = 0.1  # of all takes
PROTESTS = 0.3  # of votes, before which someone protests
PATIENCE_SECONDS = 3.2  # for a reply: gm waits 2.5 s for the end of an unfinished command
MOST_TAKES = 8  # in a row, before the table gives up
MOST_SECONDS = 1500
HALF_A_CARD = ("card_room", "number")  # gm asks for the other half, and nothing needs undoing
UNDOING = {"undo", "cancel"}  # French has one word for both
SETTING_UP = {"ready", "skip", "done"}  # each moves it on
IN_A_VOTE = ("vote", "follow_up")  # an offer may interrupt it
PLAIN_ANSWERS = {"confirm": "yes", "room_free": "yes", "spoken_cards": "no", "explain": "no"}


class GaveUp(Exception):
    pass


@dataclass
class Result:
    right_scores: bool = False
    lines: int = 0
    said_again: int = 0
    confirmed: int = 0  # gm offered the line back, or checked a no, and got its answer
    wrong_acts: int = 0
    replies: list[float] = field(default_factory=list)  # seconds until each began, in live play
    transcript: list[str] = field(default_factory=list)


class Players(Display):
    def __init__(self, plan: Plan, room: LivingRoom, random: Random) -> None:
        self.result = Result()
        # It gives the game's state, to tell a wrong act from a harmless reply.
        self.state: Callable[[], Any] = lambda: None
        self.spelled = {name: name for name in plan.scores}  # as gm wrote them at sign-up
        self._plan, self._room, self._random = plan, room, random
        self._moves, self._cards = list(plan.moves), list(plan.cards)
        self._asked: dict[str, Any] = {}  # the last `waiting` event
        self._state_then: object = None
        # What was left of the plan at the last question, and before the game's last step.
        self._left_then = self._left_before = (list(plan.moves), list(plan.cards))
        self._speak_at: float | None = None  # None while gm has the floor
        self._unheard: Line | None = None  # the last line, until gm hears it
        self._spoken: Line | None = None  # that line, the part that gm asked for, or a yes to it
        self._last_heard: Line | None = None
        self._offered = False  # gm has asked whether that line was meant
        self._takes = 0  # of that line
        self._misheard: str | None = None  # an intent that nobody meant
        self._state_at_mishap: object = None
        self._repair: str | None = None  # the intent that takes a wrong act back
        self._held_up: str | None = None  # the last voter before whom someone could protest

    def heard(self, heard: Heard) -> None:
        """It stands for listening to what gm offers back."""
        if isinstance(heard.meaning, Unsure) and self._unheard:
            first, *others = heard.meaning.options
            self._offered = not others and self._means(self._unheard, first.key, first.slots)

    def notice(self, event: dict[str, Any]) -> None:
        name = event["event"]
        if self._misheard and self.state() != self._state_at_mishap:
            self._note_wrong_act()
        if "say" in event:
            self._note(f"gm: {event['say']}")
        if name == "waiting":
            self._note_question(event)
        elif name == "heard" or "say" in event:
            self._speak_at = None
        if name == "heard":
            self._note_heard(event["intent"], event["slots"])
        elif name == "game_ended":
            scores = {self.spelled[who]: score for who, score in self._plan.scores.items()}
            self.result.right_scores = event["scores"] == scores

    def act(self) -> None:
        """Called for each frame of sound."""
        now, asked = self._room.clock(), self._asked
        if now > MOST_SECONDS:
            raise GaveUp("the game went round in circles")
        if self._speak_at is None or now < self._speak_at or not self._room.players.done:
            return
        if asked["question"] is None and not (self._moves[0].opening or self._repair):
            self._speak_at = now + self._room.chat() + self._random.uniform(5, 15)
        elif asked["question"] == "vote" and asked["from"] != self._held_up:
            self._held_up = asked["from"]
            if self._random.random() < PROTESTS:
                self._say(Line(self._random.choice(list(self.spelled)), "protest"))
        else:
            self._say_next_line()

    def _note_question(self, asked: dict[str, Any]) -> None:
        state, before = self.state(), self._asked.get("question")
        if self._misheard and asked["question"] != before:
            self._note_wrong_act()
        elif state != self._state_then:
            self._left_before = self._left_then
        last = self._last_heard
        if last and last.intent == self._moves[0].until and asked["question"] not in IN_A_VOTE:
            del self._moves[0]
            self._last_heard = None
        self._left_then = list(self._moves), list(self._cards)
        self._asked, self._state_then, self._misheard = asked, state, None
        if self._speak_at is None:
            self._speak_at = self._room.clock() + self._random.uniform(0.2, 1)

    def _note_wrong_act(self) -> None:
        self.result.wrong_acts += 1
        self._note("WRONG ACT")
        if self._misheard in UNDOING:  # it is mended by doing that step again
            self._moves, self._cards = list(self._left_before[0]), list(self._left_before[1])
        else:
            self._repair = "resume" if self._misheard == "pause" else "undo"
        self._misheard = None

    def _note_heard(self, intent: str, slots: dict[str, Any]) -> None:
        self._note(f"heard: {intent} {slots or ''}")
        line, spoken = self._unheard, self._spoken
        if not line or not spoken or not self._means(spoken, intent, slots):
            is_half = line and line.intent == "alert_card" and intent in HALF_A_CARD
            self._misheard, self._state_at_mishap = None if is_half else intent, self.state()
            return
        self._misheard = None
        self._last_heard, self._unheard, self._takes, self._offered = line, None, 0, False
        if line.intent == self._repair:
            self._repair = None
        elif line.intent == "alert_card":
            self._cards.append(self._cards.pop(0))

    def _say_next_line(self) -> None:
        unheard, asked = self._unheard, self._asked
        self._takes += 1
        if self._takes > MOST_TAKES:
            raise GaveUp(f"{unheard} was not heard")
        following_up = unheard and asked["question"] == "follow_up" and not self._repair
        if following_up and self._offered and asked["expect"] == "yes_no":
            self._spoken, confirms = Line(unheard.who, "yes"), self._spoken == unheard
        elif following_up:
            self._spoken, confirms = _part_of(unheard, asked["expect"]), False
        else:
            self._unheard = self._spoken = self._line()
            checked = asked["question"] == "vote" and self._spoken == self._last_heard
            confirms, self._offered = self._offered or (checked and not unheard), False
        again = bool(unheard) and not confirms
        self.result.lines += not unheard and not confirms
        self.result.confirmed += confirms
        self.result.said_again += again
        self._say(self._spoken, not unheard and self._random.random() < OWN_WORDS, again)

    def _say(self, line: Line, own_words: bool = False, again: bool = False) -> None:
        table, behind = self._random.choice(list(TABLES)), self._random.random() < TALK_BEHIND
        text, seconds = self._room.say(line, own_words, table, behind)
        self._note(f"{line.who}: {text} ({table}{', over talk' * behind}){' AGAIN' * again}")
        self._speak_at = self._room.clock() + seconds + PATIENCE_SECONDS

    def _line(self) -> Line:
        """What the plan has for the present question."""
        move, question = self._moves[0], self._asked["question"]
        named = (who for who, spelled in self.spelled.items() if spelled == self._asked["from"])
        who = next(named, self._random.choice(list(self.spelled)))
        if self._repair:
            return Line(who, self._repair)
        match question:
            case None:
                return move.opening
            case "game":
                return Line(who, "game", {"game": self._plan.options["game"]})
            case "name" | "confirm" if len(self._signed_up()) > len(self.spelled):
                return Line(who, "undo")  # some talk was taken for a name
            case "name" | "confirm" if waiting := list(self.spelled)[len(self._signed_up()) :]:
                return Line(waiting[0], "name", {"name": waiting[0]})
            case "name":
                return Line(who, "everyone")
            case "ready":
                return Line(who, "skip" if self._cards and self.result.lines == 0 else "ready")
            case "vote":
                return Line(who, "no" if who == move.against else "yes")
            case "alert_card":
                return Line(who, "alert_card", self._cards[0])
            case "fight":
                return Line(who, "fight", {"result": "win"})
        otherwise = Line(who, PLAIN_ANSWERS.get(question, "cancel"))
        return move.answers.get(question) or move.answers.get(f"{question} {who}", otherwise)

    def _signed_up(self) -> Sequence[str]:
        state = self.state()
        return state.players if isinstance(state, SettingUp) else list(self.spelled)

    def _means(self, line: Line, intent: str, slots: dict[str, Any]) -> bool:
        """gm may add slots of its own, though no room, and spell a new name in its own way."""
        same = intent == line.intent or any(
            {intent, line.intent} <= one for one in (UNDOING, SETTING_UP)
        )
        meant = {slot: self.spelled.get(value, value) for slot, value in line.slots.items()}
        if same and intent == "name":
            return fuzz.ratio(slots["name"], line.slots["name"]) >= 60
        return same and meant.items() <= slots.items() and meant.get("room") == slots.get("room")

    def _note(self, text: str) -> None:
        self.result.transcript.append(f"{self._room.clock():5.1f} {text}")


def _part_of(line: Line, expect: str) -> Line:
    """The bare answer to "Whom?" or "Two or three?", or else the whole line."""
    slot = {"player": "accused", "number": "value"}.get(expect, expect)
    return (
        replace(line, intent=expect, slots={expect: line.slots[slot]})
        if slot in line.slots
        else line
    )
