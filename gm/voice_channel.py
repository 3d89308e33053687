"""Hearing and speaking on one audio connection, which it mends when that fails."""

import math
import time
from collections.abc import Callable

from gm.audio.sound import DeviceLost, Duplex, Frame, silence
from gm.core.commands import Stop
from gm.core.events import Event, event
from gm.errors import VoiceError
from gm.hearing.explain import explain
from gm.hearing.pipeline import Pipeline
from gm.hearing.recognizer import Recognizer
from gm.hearing.sentences import unaddressed
from gm.hearing.thread import HearingThread
from gm.hearing.utterances import Utterance
from gm.language.grammar import Listening
from gm.language.meaning import Understood, Unsure, Wake
from gm.reporting import report
from gm.speaking.speech_queue import EarphoneLost, Piece, SpeechQueue

HOLD_SECONDS = 6  # how long a deadline waits for someone to finish a sentence
CHEER_SECONDS = 0.1  # an "answer" that ends this long before its question begins is dropped
PATIENCE_SECONDS = 0.015  # how long the loop waits for the pipeline, in each frame of 20 ms
LAST_WORDS_SECONDS = 10  # how long gm may take to say that the microphone is gone
RETRY_SECONDS = 1
APOLOGY_SECONDS = 60  # in free talk, lost sound is mentioned at most this often


class VoiceChannel:
    def __init__(
        self,
        connect: Callable[[], Duplex],
        audio: Duplex,
        recognizer: Recognizer,
        speech: SpeechQueue,
    ):
        """`audio` is a first connection, and `connect` makes the later ones."""
        self.speech, self.recognizer = speech, recognizer
        self.audio: Duplex | None = audio
        self.recorded = False  # if so, the sound waits for the pipeline, and runs are alike
        self._connect = connect
        self._hearing = HearingThread(self._new_pipeline())
        self._frame = Frame(silence(0), audio.clock())
        self._piece: Piece | None = None  # what the loudspeaker is playing
        self._turn: tuple[int, float] = (-1, -math.inf)  # the question's number, and its start
        self._asking_from = -math.inf  # when the question itself began to be spoken
        self._private_until = -math.inf  # when a card was last out
        self._lost_at: float | None = None
        self._apologized_at = -math.inf  # when gm last said that it had lost sound
        self._last_failure = ""  # why connecting again failed, so that it is printed once
        self._voiceless = False
        self._muted: str | None = None

    @property
    def now(self) -> float:
        return self._frame.time if self._lost_at is None else time.monotonic()

    @property
    def speaking(self) -> bool:
        ringing = self._hearing.pipeline.ringing(self.now)
        return self._lost_at is None and (self.speech.busy or ringing)

    @property
    def talked_at(self) -> float:
        """When a player last spoke, on the clock of `now`. It stays at `now` while they talk."""
        return self._hearing.talked_at

    def hold_deadline(self, deadline: float) -> bool:
        """What was begun before a deadline counts, however long it takes to recognize."""
        until, since = self._hearing.heard_until, self._hearing.talking_since
        in_a_sentence = since is not None and since <= deadline and until < since + HOLD_SECONDS
        return self._lost_at is None and (until < deadline <= self.now or in_a_sentence)

    def poll(
        self, listening: Listening | None, turn: int, private: bool
    ) -> Event | Utterance | None:
        """Speak and listen for one frame: trouble, or an utterance that counts."""
        if self._lost_at is not None or not self.audio:
            return self._recover()
        if turn != self._turn[0]:
            self._turn = turn, self.audio.clock()
        if private:
            self._private_until = self.audio.clock()
        if trouble := self._speak(self.audio) or self._read(self.audio):
            return trouble
        deaf = not self.audio.abilities.duplex and self._piece
        late = self.audio.clock() - self._frame.time
        patience = None if self.recorded else max(0, PATIENCE_SECONDS - late)
        utterance = self._hearing.hear(self._frame, None if deaf else listening, patience)
        if not listening:
            return None
        if not utterance:
            return self._apology(listening)
        overruled = self._overruled(utterance, listening)
        explain(utterance, overruled, private=utterance.start <= self._private_until + 1)
        heard = utterance.verdict.heard
        return utterance if (heard.meaning or heard.text) and not overruled else None

    def close(self) -> None:
        self._disconnect()
        self._hearing.close()
        self.recognizer.close()
        self.speech.close()

    def _new_pipeline(self) -> Pipeline:
        return Pipeline(self.recognizer, self.speech.preferences.pronunciations)

    def _read(self, audio: Duplex) -> Event | None:
        try:
            self._frame = audio.read()
        except DeviceLost as lost:
            report(lost)
            self._lost_at = time.monotonic()
            if not lost.can_speak:
                self._disconnect()
            return event("trouble", "deaf")
        if self._frame.muted == self._muted:
            return None
        self._muted = self._frame.muted
        return event("trouble", self._muted or "back")

    def _speak(self, audio: Duplex) -> Event | None:
        pipeline = self._hearing.pipeline
        deaf = pipeline.deaf_while_speaking or not audio.abilities.duplex
        try:
            talking = self._hearing.talking_since is not None
            self.speech.advance(audio, deaf, talking, wait=self.recorded)
        except EarphoneLost:
            return event("trouble", "earphone")
        except VoiceError as error:
            self.speech.hush()
            if self._voiceless:  # the news of it could not be spoken either: captions carry on
                return None
            report(error)
            self._voiceless = True
            return event("trouble", "voice")
        piece = self.speech.current
        piece = None if piece and piece.earphone else piece
        if self.speech.prompt_to_come and not (piece and piece.long):
            self._asking_from = audio.clock()
        if piece is not self._piece:
            self._piece, self._voiceless = piece, self._voiceless and not piece
            pipeline.note_speech(piece.text if piece else None, audio.clock())
        return None

    def _apology(self, listening: Listening) -> Event | None:
        """Sound was lost since the question was asked. That is said at the next quiet moment."""
        again_from = self._apologized_at + APOLOGY_SECONDS * unaddressed(listening)
        if self._hearing.pipeline.lost_at <= max(self._turn[1], again_from):
            return None
        if self.speech.busy or self._hearing.talking_since is not None:
            return None
        self._apologized_at = self.now
        return event("trouble", "missed")

    def _overruled(self, utterance: Utterance, listening: Listening) -> str | None:
        """Why an utterance is dropped although it was recognized. None if it counts."""
        heard, began = utterance.verdict.heard, utterance.start
        if not heard.meaning:  # talk while gm speaks must not get a "Yes or no?"
            quiet_from = max(self._turn[1], self._hearing.pipeline.spoke_until)
            over_us = heard.text and (self.speech.busy or began <= quiet_from)
            return "dropped: talk over the game master" if over_us else None
        if heard.meaning in (Wake(), Understood(Stop())):
            return None
        if began < self._turn[1]:
            return "dropped: it was meant for an earlier question"
        # "Yes!" in the middle of a result is a cheer: the question has not been asked yet.
        key = heard.command and heard.command.key
        answers = key in listening.grammar.answers or isinstance(heard.meaning, Unsure)
        if answers and utterance.end + CHEER_SECONDS <= self._asking_from:
            return "dropped: the question had not been asked yet"
        # Those who talk on through a question are not answering it.
        if answers and heard.amid_talk and utterance.end < self._hearing.pipeline.spoke_until:
            return "dropped: talk over the game master"
        return None

    def _recover(self) -> Event | None:
        assert self._lost_at is not None
        has_last_words = self.speech.busy and time.monotonic() < self._lost_at + LAST_WORDS_SECONDS
        if self.audio and has_last_words:
            self._speak(self.audio)
            time.sleep(0.02)
            return None
        self._disconnect()
        time.sleep(RETRY_SECONDS)
        try:
            self.audio = self._connect()
            self._frame = self.audio.read()
        except VoiceError as error:
            if str(error) != self._last_failure:
                report(error)
            self._last_failure = str(error)
            self._disconnect()
            return None
        self._hearing.start_again(self._new_pipeline())
        self._lost_at, self._last_failure = None, ""
        return event("trouble", "back")

    def _disconnect(self) -> None:
        self.speech.hush()
        if self.audio:
            self.audio.close()
        self.audio = self._piece = None
