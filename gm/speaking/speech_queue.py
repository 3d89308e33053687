"""What is queued to be said, a phrase at a time so that it can be cut or overtaken."""

from collections import deque
from collections.abc import Iterable, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, replace
from itertools import zip_longest

import numpy as np

from gm.audio.sound import VOICE_RATE, Duplex, Playback, Samples, silence
from gm.core.cues import UNDERSTOOD, Cue
from gm.language.narration import Line
from gm.settings import Preferences
from gm.speaking.cards import CARD_SECONDS, Cards
from gm.speaking.jobs import Rank
from gm.speaking.script import openings, phrases
from gm.speaking.synthesizer import PAUSE_SECONDS, Synthesizer
from gm.speaking.tones import played

LONG_SPEECH = 200  # characters
FORESEEN = 3  # phrases of a likely line: the rest is rendered while those play
STOCKED_NAMES = 60  # of a longer list, or the lines' openings would never get their turn
LONG_PAUSE_SECONDS = 0.8  # room for "stop", where the microphone is deaf during speech
UNREPORTED_SECONDS = 0.25  # that a sound may go on, where the device does not say when it ends
OVER_TALK = 1.6  # it speaks up by this much, one step of the volume, while players talk


class EarphoneLost(Exception):
    pass


@dataclass(frozen=True)
class Piece:
    text: str
    sound: Future[Samples] | None = None  # none for a card, or when only the cues are played
    before: Cue | None = None
    after: Cue | None = None
    earphone: str | None = None
    card: bool = False
    prompt: bool = False  # part of the question
    long: bool = False  # part of a long speech


class SpeechQueue:
    def __init__(
        self, synthesizer: Synthesizer, preferences: Preferences, aloud: bool = True
    ) -> None:
        """Unless `aloud`, a screen reader speaks to the table, and only the cues are played."""
        self._aloud = aloud
        self.synthesizer, self.preferences = synthesizer, preferences
        self.earphone: str | None = None  # without one, private lines are not spoken at all
        self.current: Piece | None = None
        self._queue: deque[Piece] = deque()
        self._playback: Playback | None = None
        self._free_at = 0.0
        self._ended_at: float | None = None
        self._stocked: object = None
        self._cards = Cards(synthesizer)

    @property
    def busy(self) -> bool:
        return bool(self.current or self._queue)

    @property
    def prompt_to_come(self) -> bool:
        return any(piece.prompt for piece in self._queue) and not (
            self.current and self.current.prompt
        )

    def say(
        self, lines: Sequence[Line], understood: bool = False, cards: Sequence[Line] = ()
    ) -> None:
        """`cards` are all those of the round. None is played until all are rendered."""
        urgent = any(line.event.name == "clock_warning" for line in lines)
        pieces = [piece for line in lines for piece in self._pieces(line)]
        if pieces and understood and not pieces[0].before and not pieces[0].earphone:
            pieces[0] = replace(pieces[0], before=UNDERSTOOD)
        if urgent:  # it must not wait behind a long list
            self._queue.extendleft(self._ordered(piece, first=True) for piece in reversed(pieces))
        else:
            self._queue.extend(map(self._ordered, pieces))
        texts = [self.preferences.pronounce(line.text) for line in cards if self.earphone]
        texts += [piece.text for piece in self._queue if piece.card]
        self._cards.want(texts, self.preferences.speed, players=len(cards))

    def close(self) -> None:
        self.synthesizer.close()

    def foresee(self, lines: Iterable[Line]) -> None:
        """Public lines that may well come next. The first phrase of each is made ready first."""
        if self._aloud:
            columns = zip_longest(*(self._phrases(line.text)[:FORESEEN] for line in lines))
            likely = dict.fromkeys(phrase for column in columns for phrase in column if phrase)
            self.synthesizer.foresee(likely, self.preferences.speed)

    def stock_up(self, game: str, names: Sequence[str]) -> None:
        """With time to spare, a natural voice makes ready how that game's lines may begin.

        `names` are those of its places and things, which gm says back alone: "The bank. Sure?"
        """
        stocked = game, names, self.preferences.speed, self.preferences.narration
        if self._aloud and self.synthesizer.natural and stocked != self._stocked:
            self._stocked = stocked
            said_back = (f"{name[:1].upper()}{name[1:]}." for name in names[:STOCKED_NAMES])
            found = [phrase for text in said_back for phrase in self._phrases(text)]
            found += openings(self.synthesizer.lang, game, self.preferences.narration == "brief")
            self.synthesizer.foresee(found, self.preferences.speed, Rank.POSSIBLE)

    def hush(self) -> None:
        if self._playback:
            self._playback.cancel()
        for piece in self._queue:
            if piece.sound:
                piece.sound.cancel()
        self._queue.clear()
        self.current, self._playback, self._free_at = None, None, 0.0

    def advance(self, audio: Duplex, deaf: bool, someone_talks: bool, wait: bool = True) -> None:
        """Start the next phrase if it is time. Raises EarphoneLost, or VoiceError.

        Unless it may `wait`, it does nothing while that phrase is being rendered.
        """
        now = audio.clock()
        if self.current and self._playback:
            if self._playback.failed:
                self.hush()
                raise EarphoneLost
            if not self._playback.done or now < self._free_at:
                return
            self._ended_at = self._ended_at or now
            if now < self._ended_at + UNREPORTED_SECONDS * (not audio.abilities.reports_end):
                return
            room = deaf and self.current.long and not self.current.text.endswith(tuple(",:;"))
            pause = LONG_PAUSE_SECONDS if room else PAUSE_SECONDS
            self.current, self._playback = None, None
            self._free_at = now + pause if self._queue else 0.0
        if not self._queue or now < self._free_at:
            return
        if self._queue[0].long and deaf and someone_talks and now < self._free_at + 1.5:
            return  # it may be "stop"
        piece = self._queue[0]
        rendering = self._cards.sounds if piece.card else piece.sound
        if rendering and not (wait or rendering.done()):
            if not (piece.before and self.preferences.cues and self.synthesizer.natural):
                return
            # The cue need not wait for a slow voice: the table knows at once that it was heard.
            self._queue[0] = replace(piece, before=None)
            self._queue.appendleft(piece := Piece("", before=piece.before))
        self._playback, self._ended_at = self._start(piece, audio, now, someone_talks), None
        self.current = self._queue.popleft()

    def _start(self, piece: Piece, audio: Duplex, now: float, over_talk: bool) -> Playback:
        speed, volume = self.preferences.speed, self.preferences.volume
        if piece.earphone and piece.card:
            card = self._cards.sounds.result()[piece.text]
            # The table must not be able to time the card.
            self._free_at = now + CARD_SECONDS / speed + 1
            return audio.play_private(card * volume, piece.earphone)
        parts = [piece.sound.result() if piece.sound else silence(0)]
        if piece.earphone:
            return audio.play_private(parts[0] * volume, piece.earphone)
        if self.preferences.cues:
            parts[:0] = [played(piece.before)] if piece.before else []
            parts += [silence(0.05, VOICE_RATE), played(piece.after)] if piece.after else []
        return audio.play(np.concatenate(parts) * min(1, volume * OVER_TALK**over_talk))

    def _pieces(self, line: Line) -> list[Piece]:
        event = line.event
        earphone = event.fields.get("device", self.earphone) if event.to else None
        if not line.text or (event.to and not earphone):
            return []
        if event.to and event.secret:
            return [Piece(self.preferences.pronounce(line.text), earphone=earphone, card=True)]
        texts = self._phrases(line.text) if self._aloud or earphone else [""]
        prompt = event.name in ("ask", "attentive")
        opening, closing = (None, line.cue) if line.cue and line.cue.after else (line.cue, None)
        return [
            Piece(
                text,
                before=opening if index == 0 else None,
                after=closing if index == len(texts) - 1 else None,
                earphone=earphone,
                prompt=prompt,
                long=len(line.text) > LONG_SPEECH,
            )
            for index, text in enumerate(texts)
        ]

    def _phrases(self, text: str) -> list[str]:
        return phrases(self.preferences.pronounce(text), self.synthesizer.lang)

    def _ordered(self, piece: Piece, first: bool = False) -> Piece:
        if piece.card or not piece.text:
            return piece
        speed, public = self.preferences.speed, not piece.earphone
        return replace(piece, sound=self.synthesizer.order(piece.text, speed, public, first))
