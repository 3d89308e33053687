"""The one loop that owns the game. Everything else only puts things on its queue."""

import math
import queue
import time
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from gm.core.commands import Name, Pause, Resume
from gm.core.events import Event, event
from gm.core.question import Choice
from gm.host.host import Host
from gm.host.timekeeper import Timekeeper
from gm.language.meaning import Heard, Understood
from gm.language.narration import Line
from gm.language.text import words
from gm.language.understanding import understand
from gm.reporting import report
from gm.screens.display import Display
from gm.screens.inputs import EndOfInput, Input, Key, News, Proposal, Tap, Typed

if TYPE_CHECKING:  # typed play loads no audio library
    from gm.voice_channel import VoiceChannel

POLL_SECONDS = 0.25


class Loop:
    def __init__(
        self, displays: Sequence[Display], voice: "VoiceChannel | None" = None, clock: str = "real"
    ) -> None:
        """`clock` is real, manual (it moves by `/wait`) or recorded (it moves with the audio)."""
        self.displays, self.voice = list(displays), voice
        self.inbox: queue.Queue[Input] = queue.Queue(maxsize=256)
        self._manual_time = 0.0 if clock == "manual" else None
        self._time = Timekeeper(self._read_clock, real=clock == "real")
        self._owes_waiting = False
        if voice:
            voice.recorded = clock == "recorded"
        self.input_ended = False

    def run(self, host: Host) -> bool:
        """Host a game. False if typed input ended before the game did."""
        try:
            self._time.wake()
            self._tell(host, host.open(self._time.now()))
            while host.question or self._speaking:
                now = self._time.now()
                if self._time.slept:
                    self._interrupt(host, event("trouble", "suspended"))
                    continue
                self._catch_up(host, now)
                if self.voice:
                    host.talking(self.voice.talked_at)
                if self._due(host, now):
                    self._tell(host, host.tick(now))
                elif not self._take_input(host):
                    return False
            return True
        finally:
            host.play.close(self._time.now())

    def close(self) -> None:
        for display in self.displays:
            display.close()
        if self.voice:
            self.voice.close()

    def _read_clock(self) -> float:
        if self._manual_time is not None:
            return self._manual_time
        return self.voice.now if self.voice else time.monotonic()

    @property
    def _speaking(self) -> bool:
        return bool(self.voice and self.voice.speaking)

    def _catch_up(self, host: Host, now: float) -> None:
        host.play.checkpoint(now)  # first, so that what a program is told is already saved
        if self._owes_waiting and host.question and not self._speaking:
            self._owes_waiting = False
            host.asked(now)
            for display in self.displays:
                display.waiting(host.snapshot(now))
        game = host.snapshot(now)
        for display in self.displays:
            display.refresh(game, self._speaking)

    def _due(self, host: Host, now: float) -> bool:
        deadline = host.deadline()
        if deadline is None or deadline > now:
            return False
        return not (self.voice and self.voice.hold_deadline(deadline))

    def _take_input(self, host: Host) -> bool:
        if self.voice and self._listen(host, self.voice):
            return True
        if not host.question:
            return True
        deadline = host.deadline()
        wait = POLL_SECONDS if deadline is None else min(POLL_SECONDS, deadline - self._time.now())
        try:
            item = self.inbox.get(block=not self.voice, timeout=max(0, wait))
        except queue.Empty:
            return True
        now = self._time.now()
        match item:
            case EndOfInput() if not self.voice:
                self.input_ended = True
                return False
            case Typed(text) if text.startswith("/wait"):
                self._wait(host, text.removeprefix("/wait"))
            case Typed(text) if not words(text):
                self._tell(host, [])
            case Typed(text):
                meaning = understand(text, host.listening(now))
                self._hear(host, Heard(meaning, " ".join(words(text)) if meaning else text), now)
            case Key(said):
                paused = said == Pause() and Choice(Resume) in host.snapshot(now).choices(None)
                self._hear(host, Heard(Understood(Resume() if paused else said), engine="key"), now)
            case Tap(said, turn, too_late):  # of two answers, the first counts
                if turn in (None, host.tap_turn) and host.snapshot(now).allows(said):
                    self._hear(host, Heard(Understood(said), engine="phone"), now)
                else:
                    too_late()
            case Proposal(question, agreed):
                self._tell(host, host.propose(question, agreed, now))
            case News(news):
                self._tell(host, host.announce(news))
        return True

    def _listen(self, host: Host, voice: "VoiceChannel") -> bool:
        listening = host.listening(self._time.now()) if host.question else None
        if listening and voice.speaking:
            listening = replace(listening, speaking=True)
        result = voice.poll(listening, host.turn, bool(host.question and host.question.private))
        if isinstance(result, Event) and result.fields["kind"] == "missed":
            self._tell(host, host.announce(result))
        elif isinstance(result, Event):
            self._interrupt(host, result)
        elif result:
            # The round clock stops when the accusation begins, not when it is understood.
            began = result.start if self._manual_time is None else self._time.now()
            self._hear(host, result.verdict.heard, began, result.verdict.spellings)
        return bool(result)

    def _interrupt(self, host: Host, trouble: Event) -> None:
        now = self._time.now()
        self._time.wake()
        if self.voice:
            self.voice.speech.hush()
        if host.question:
            self._tell(host, host.interrupt(trouble, now))

    def _hear(self, host: Host, heard: Heard, now: float, spellings: Sequence[str] = ()) -> None:
        if self.voice and heard.meaning:
            self.voice.speech.hush()
        for display in self.displays:
            display.heard(heard)
        meaning = heard.meaning
        if not meaning and heard.amid_talk:  # even after "Yes?": the request may be still to come
            self._tell(host, host.overhear(heard.text, now))
            return
        if isinstance(name := heard.command, Name) and spellings:
            meaning = Understood(replace(name, heard_as=(*name.heard_as, *spellings)))
        if isinstance(meaning, Understood) and heard.amid_talk:
            meaning = replace(meaning, command=replace(meaning.command, amid_talk=True))
        self._tell(host, host.hear(meaning, now, heard.text), understood=bool(heard.command))

    def _wait(self, host: Host, argument: str) -> None:
        """Let time pass on the manual clock, with every deadline on the way."""
        self._owes_waiting = True
        try:
            seconds = float(argument)
        except ValueError:
            seconds = math.nan
        if self._manual_time is None or not 0 <= seconds < 1e9:
            report("/wait takes a number of seconds, and needs --clock manual")
            return
        end = self._manual_time + seconds
        while (deadline := host.deadline()) is not None and deadline <= end + 1e-6:
            self._manual_time = deadline
            self._tell(host, host.tick(deadline))
            host.asked(deadline)
        self._manual_time = end

    def _tell(self, host: Host, lines: Sequence[Line], understood: bool = False) -> None:
        self._owes_waiting = True
        if self.voice:
            self.voice.speech.say(
                lines, understood, host.cards() if self.voice.speech.earphone else ()
            )
            if lines and host.question and not self.voice.recorded:
                self.voice.speech.foresee(host.likely_replies())
                names = [term.name for term in host.play.terms]
                self.voice.speech.stock_up(host.play.game.name, names)
        game = host.snapshot(self._time.now())
        for display in self.displays:
            display.told(lines, game)
