"""Players who follow a plan by gm's `--json` events: they answer what it asks, repeat and undo."""

from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random
from typing import Any

from bench.evenings.plans import Line, Plan
from bench.evenings.room import LivingRoom

OWN_WORDS = 0.25  # of first takes
TALK_BEHIND = 0.2  # of all takes
TALK_IN_VOTE = 0.25  # of votes, before which someone argues
PATIENCE_SECONDS = 3.2  # for a reply: gm waits 2.5 s for the end of an unfinished command
MOST_TAKES = 8  # in a row, before the table gives up
MOST_SECONDS = 900
HALF_A_CARD = ("card_room", "number")  # gm asks for the other half, and nothing needs undoing
UNDOING = {"undo", "cancel"}  # French has one word for both
SETTING_UP = {"ready", "skip"}  # both move it on


class GaveUp(Exception):
    pass


@dataclass
class Result:
    right_scores: bool = False
    lines: int = 0
    said_again: int = 0
    wrong_acts: int = 0
    transcript: list[str] = field(default_factory=list)


class Players:
    def __init__(
        self, plan: Plan, room: LivingRoom, random: Random, state: Callable[[], object]
    ) -> None:
        """`state` gives the game's state, to tell a wrong act from a harmless reply."""
        self.result = Result()
        self._plan, self._room, self._random, self._state = plan, room, random, state
        self._moves, self._cards = list(plan.moves), list(plan.cards)
        self._asked: dict[str, Any] = {}  # the last `waiting` event
        self._state_then: object = None
        # What was left of the plan at the last question, and before the game's last step.
        self._left_then = self._left_before = (list(plan.moves), list(plan.cards))
        self._speak_at: float | None = None  # None while gm has the floor
        self._unheard: Line | None = None  # the last line, until gm hears it
        self._spoken: Line | None = None  # that line, or the part of it that gm asked for
        self._takes = 0  # of that line
        self._misheard: str | None = None  # an intent that nobody meant
        self._repair: str | None = None  # the intent that takes a wrong act back
        self._talk = plan.moves[0].talk  # stretches still to come before the next move
        self._argued: str | None = None  # the last voter whom the others held up

    def notice(self, event: dict[str, Any]) -> None:
        name = event["event"]
        if "say" in event:
            self._note(f"gm: {event['say']}")
        if name == "waiting":
            self._note_question(event)
        elif name == "heard" or "say" in event:
            self._speak_at = None
        if name == "heard":
            self._note_heard(event["intent"], event["slots"])
        elif name == "game_ended":
            self.result.right_scores = event["scores"] == self._plan.scores
            self.result.wrong_acts += bool(self._misheard)

    def act(self) -> None:
        """Called for each frame of sound."""
        now = self._room.clock()
        if now > MOST_SECONDS:
            raise GaveUp("the game went round in circles")
        if self._speak_at is None or now < self._speak_at or not self._room.players.done:
            return
        if self._wants_to_talk():
            self._note("(table talk)")
            self._speak_at = now + self._room.chat() + self._random.uniform(0.5, 1.5)
        else:
            self._speak_at = now + self._say_next_line() + PATIENCE_SECONDS

    def _note_question(self, asked: dict[str, Any]) -> None:
        state, before = self._state(), self._asked.get("question")
        if self._misheard and (state != self._state_then or asked["question"] != before):
            self.result.wrong_acts += 1
            self._note("WRONG ACT")
            if self._misheard in UNDOING:  # it is mended by doing that step again
                self._moves, self._cards = list(self._left_before[0]), list(self._left_before[1])
            else:
                self._repair = "resume" if self._misheard == "pause" else "undo"
        elif state != self._state_then:
            self._left_before = self._left_then
        self._left_then = list(self._moves), list(self._cards)
        self._asked, self._state_then, self._misheard = asked, state, None
        if self._speak_at is None:
            self._speak_at = self._room.clock() + self._random.uniform(0.2, 1)

    def _note_heard(self, intent: str, slots: dict[str, Any]) -> None:
        self._note(f"heard: {intent} {slots or ''}")
        line, spoken = self._unheard, self._spoken
        if not line or not spoken or not _means(spoken, intent, slots):
            is_half = line and line.intent == "alert_card" and intent in HALF_A_CARD
            self._misheard = None if is_half else intent
            return
        self._unheard, self._takes = None, 0
        if line.intent == self._repair:
            self._repair = None
        elif line.intent == "alert_card":
            self._cards.append(self._cards.pop(0))
        elif line.intent == self._moves[0].until:
            del self._moves[0]
            self._talk = self._moves[0].talk

    def _wants_to_talk(self) -> bool:
        question, who = self._asked["question"], self._asked["from"]
        if self._unheard or self._repair:
            return False
        if question is None and self._talk:
            self._talk -= 1
            return True
        if question == "vote" and who != self._argued:
            self._argued = who
            return self._random.random() < TALK_IN_VOTE
        return False

    def _say_next_line(self) -> float:
        again = self._unheard is not None
        self._takes += 1
        if self._takes > MOST_TAKES:
            raise GaveUp(f"{self._unheard} was not heard")
        self.result.said_again += again
        self.result.lines += not again
        if self._unheard and self._asked["question"] == "follow_up" and not self._repair:
            self._spoken = _part_of(self._unheard, self._asked["expect"])
        else:
            self._unheard = self._spoken = self._line()
        own_words = not again and self._random.random() < OWN_WORDS
        behind = self._random.random() < TALK_BEHIND
        text, seconds = self._room.say(self._spoken, own_words, behind)
        self._note(f"{self._spoken.who}: {text}{' (over talk)' * behind}{' AGAIN' * again}")
        return seconds

    def _line(self) -> Line:
        """What the plan has for the present question."""
        move, question = self._moves[0], self._asked["question"]
        who = self._asked["from"] or self._random.choice(list(self._plan.scores))
        if self._repair:
            return Line(who, self._repair)
        match question:
            case None:
                return move.opening
            case "ready":
                return Line(who, "skip" if self._cards and self.result.lines == 1 else "ready")
            case "vote":
                return Line(who, "no" if who == move.against else "yes")
            case "confirm" | "room_free":
                return Line(who, "yes")
            case "alert_card":
                return Line(who, "alert_card", self._cards[0])
        return move.answers.get(question, Line(who, "cancel"))

    def _note(self, text: str) -> None:
        self.result.transcript.append(f"{self._room.clock():5.1f} {text}")


def _means(line: Line, intent: str, slots: dict[str, Any]) -> bool:
    """gm may add slots of its own."""
    same = intent == line.intent or {intent, line.intent} in (UNDOING, SETTING_UP)
    return same and line.slots.items() <= slots.items()


def _part_of(line: Line, expect: str) -> Line:
    """The bare answer to "Whom?" or "Two or three?", or else the whole line."""
    slot = {"player": "accused", "number": "value"}.get(expect, expect)
    return Line(line.who, expect, {expect: line.slots[slot]}) if slot in line.slots else line
