"""`--explain`: for each utterance, the hypotheses, their scores, and what was made of them."""

import logging

from gm.hearing.utterances import Utterance

log = logging.getLogger(__name__)


def explain(utterance: Utterance, overruled: str | None = None, private: bool = False) -> None:
    """While a card is out, the microphone may catch it, so no word of the utterance is shown."""
    verdict = utterance.verdict
    about = f"{verdict.recognition.engine}, {utterance.end - utterance.start:.1f} s"
    if private:
        log.info("%s: not shown while a card is out", verdict.recognition.engine)
        return
    log.info("%s: %s", about, overruled or verdict.why)
    if not verdict.recognition.hypotheses and verdict.heard.text:
        log.info("  %r", verdict.heard.text)
    for text, score, source in verdict.recognition.hypotheses:
        log.info("  %-8s %6.1f  %r", source, score, text)


def switch_on() -> None:
    if not log.handlers:
        log.addHandler(logging.StreamHandler())
    log.setLevel(logging.INFO)
