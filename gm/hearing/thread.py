"""Runs the pipeline beside the game loop, which only hands over frames and collects utterances."""

import math
import sys
from collections import deque
from concurrent.futures import Future, ThreadPoolExecutor, wait

from gm.audio.sound import Frame
from gm.hearing.pipeline import Pipeline
from gm.hearing.segmenter import frames
from gm.hearing.utterances import Utterance
from gm.language.grammar import FREE_TALK, Listening

# Sound that has waited longer than this is skipped. Free talk never stops, so gm could never catch
# up with it. At a question the table waits for gm, so it can afford to be later.
BACKLOG_IN_TALK, BACKLOG = frames(10), frames(30)
KEPT = frames(2)  # the newest sound, which a skip spares
JOB = frames(2)  # the most that one job hears, so that a new question soon reaches the pipeline


class HearingThread:
    """A job ends at an utterance, so what follows it is heard under the next question."""

    def __init__(self, pipeline: Pipeline) -> None:
        # The sound card's callbacks wait their turn at the interpreter, and drop samples if late.
        sys.setswitchinterval(0.0005)
        self._pool = ThreadPoolExecutor(1, "hearing")
        self.start_again(pipeline)

    def start_again(self, pipeline: Pipeline) -> None:
        self.pipeline = pipeline
        # These two change only as a job is collected. So the loop never sees a moment at which
        # an utterance is over, but has not been handed to it yet.
        self.heard_until = -math.inf
        self.talking_since: float | None = None
        self.talked_at = -math.inf
        self._frames: deque[Frame] = deque()
        self._job: Future[tuple[float, Utterance | None]] | None = None

    def hear(
        self, frame: Frame, listening: Listening | None, patience: float | None
    ) -> Utterance | None:
        """Waits at most `patience` seconds for the pipeline. With None, it runs it here."""
        self._frames.append(frame)
        if patience is None:
            self.heard_until, utterance = _work(self.pipeline, self._frames, listening)
        else:
            self._job = self._job or self._pool.submit(
                _work, self.pipeline, self._frames, listening
            )
            if not wait([self._job], patience).done:
                return None
            job, self._job = self._job, None
            self.heard_until, utterance = job.result()
        self.talking_since = self.pipeline.utterances.talking_since
        if self.pipeline.utterances.talking:
            self.talked_at = self.heard_until
        return utterance

    def close(self) -> None:
        self._pool.shutdown(wait=False)


def _work(
    pipeline: Pipeline, waiting: deque[Frame], listening: Listening | None
) -> tuple[float, Utterance | None]:
    most = BACKLOG if listening and listening.expect not in FREE_TALK else BACKLOG_IN_TALK
    if len(waiting) > most and not pipeline.utterances.promising:
        pipeline.skip([waiting.popleft() for _ in range(len(waiting) - KEPT)])
    for _ in range(JOB):
        frame = waiting.popleft()
        if (utterance := pipeline.hear(frame, listening)) or not waiting:
            break
    return frame.time, utterance
