"""How long to wait for more, once something has been understood."""

from collections.abc import Sequence

from gm.core.commands import Names, No, Several, Yes
from gm.hearing.arbiter import Verdict
from gm.hearing.segmenter import PAUSE, frames
from gm.hearing.sentences import unaddressed
from gm.hearing.transcript import Spoken
from gm.language.grammar import Listening
from gm.language.meaning import Wake
from gm.language.text import words

SURE, HOPELESS = 0.9, 0.05
# Of quiet:
AFTER_COMMAND = frames(0.14)  # after a sure one, to which nothing could be added
AFTER_YES = frames(0.2)  # a "but" may follow
AFTER_WAKE = IN_A_LIST = frames(0.95)  # the set-up's names and settings have breaths between them
AFTER_UNFINISHED = frames(2.5)
# Of talk that goes on:
NEXT_WORD = frames(0.3)
NEXT_CLAUSE = frames(1.2)
AFTER_CALL = frames(2)  # for the request that follows the wake phrase


def longest(listening: Listening) -> int:
    """How long one remark may be. One sentence may set up a whole game."""
    chatting = unaddressed(listening) and not listening.grammar.book.chained
    return frames(5 if chatting else 13 if listening.takes_lists else 8)


def of_quiet(verdict: Verdict, listening: Listening) -> int:
    """How much ends the utterance."""
    said = verdict.heard.command
    if listening.takes_lists and isinstance(said, Several | Names):
        return IN_A_LIST
    if verdict.unfinished:
        return AFTER_WAKE if verdict.heard.meaning == Wake() else AFTER_UNFINISHED
    if not _settles_it(verdict, listening):
        return PAUSE
    return AFTER_YES if isinstance(said, Yes) else AFTER_COMMAND


def may_go_on(verdict: Verdict, after: Sequence[Spoken], now: int, listening: Listening) -> bool:
    """Whether the talk that follows may be the rest of it. `after` begins with its last word."""
    last, *following = after
    said, book, waited = verdict.heard.command, listening.grammar.book, now - last.end - last.gap
    if not (verdict.heard.meaning or verdict.unfinished):
        return False
    if verdict.heard.meaning == Wake():
        return waited < AFTER_CALL and not any(word.ends_sentence for word in following[:-1])
    if not said:
        return waited < NEXT_CLAUSE and (verdict.unfinished or not last.ends_sentence)
    if said.key in book.chained or isinstance(said, Several | Names):
        joined = not following or " ".join(words(following[0].text)) in book.joiners
        return waited < (NEXT_CLAUSE if joined or not last.ends_sentence else 2 * NEXT_WORD)
    # It takes a few words to tell "no, wait" from a no and someone else's remark.
    return not last.ends_sentence and not _settles_it(verdict, listening) and waited < 2 * NEXT_WORD


def in_doubt(verdict: Verdict, listening: Listening) -> bool:
    """Whether it is worth hearing again. Table talk that is near no command is not."""
    return verdict.chance < SURE and (verdict.chance > HOPELESS or not unaddressed(listening))


def _settles_it(verdict: Verdict, listening: Listening) -> bool:
    """It is sure, no word could be added to it, and it can still be corrected."""
    said, grammar = verdict.heard.command, listening.grammar
    if not said or verdict.chance < SURE or listening.final or listening.shows_a_secret:
        return False
    if verdict.paraphrase:  # only the grammar knows where a sentence ends
        return False
    if said.key in grammar.answers and verdict.recognition.trails_off:
        return False
    if said.key in grammar.book.chained or isinstance(said, Several | No):
        return False
    # "Twenty" may be "twenty-one", a bare name may begin "Simon, where were you?", and "it's Mary"
    # may end with "Jane".
    text = verdict.heard.text
    ending = f"{text.rpartition(' ')[2]} "
    names = [name for spellings in grammar.lists.values() for name in spellings]
    goes_on = text in grammar.lists.get("player", ()) or any(
        one.startswith(ending) for one in names
    )
    return not goes_on and not any(isinstance(value, int) for value in said.slots.values())
