"""Decides whether to take, ask about or drop what a recognizer wrote. It keeps no state."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace

from gm.core.commands import Command, Name, No, Player, Stop, Yes
from gm.files.overrides import shipped
from gm.hearing.evidence import Candidate, needs_no_weighing, weigh
from gm.hearing.recognizer import Recognition
from gm.hearing.segmenter import Segment
from gm.hearing.sentences import CLOSE, is_a_nod
from gm.language.grammar import FREE_TALK, Listening
from gm.language.matching import EXACT, matcher
from gm.language.meaning import Heard, Meaning, Understood, Unfinished, Unsure, Wake, command_of
from gm.language.reader.reading import may_hold_a_slip
from gm.language.sounds import sound, sound_alike
from gm.language.text import words
from gm.language.understanding import understand, unfinished

# How probable a reading must be to be taken. The dearer a mistake, the higher the bar.
FOR_A_VOTE = 0.8  # a wrong no ends the vote, and a wrong yes may turn the cards over
UNASKED = 0.65  # a command that answers no question may well be table talk
AMID_TALK = 0.75  # other people's words may have got into it
OTHERWISE = 0.4  # anything else is said back, and can be undone
AGAINST_A_RIVAL = 0.8  # compared with the next best name or number alone, or gm asks which
# How probable an answer must be for gm to ask about it, rather than drop it.
WORTH_ASKING = 0.25
WORTH_ASKING_A_NAME = 0.1  # there are only a few, so the likeliest is usually the right one
WORTH_ASKING_AMID_TALK = 0.5
# A vote of a word or two is also asked about if the recognizer's own log-probability for it is
# under this: expecting a yes or a no, it makes one of "left" or "down". Vosk gives no such score.
# So is a vote of one word that the grammar does not have.
SHORT_VOTE_SCORE = {"parakeet": -0.9, "vosk": -math.inf}
SHORT_VOTE_WORDS = 2
FEW_WORDS = 3
# In running talk, a sentence with a lower log-probability may have been made of other words.
STRETCHED_SCORE = {"parakeet": -8, "vosk": -math.inf}

AS_GOOD = 1  # two log-probabilities this close tell nothing apart
HALF_A_COMMAND = 4  # it is waited for if it scores this close to the free transcript
MOST_SPELLINGS = 3

Weights = Mapping[str, Mapping[str, float]]  # by kind of candidate, then by item of evidence


@dataclass(frozen=True)
class Verdict:
    heard: Heard  # with no text and no meaning, it was not speech
    why: str
    recognition: Recognition
    unfinished: bool = False  # the speaker is likely to go on
    spellings: tuple[str, ...] = ()  # for a new name: the other ways in which it was heard
    chance: float = 0  # the probability of the likeliest reading
    paraphrase: bool = False  # that reading is in the player's own words


def decide(
    recognition: Recognition, segment: Segment, listening: Listening, weights: Weights | None = None
) -> Verdict:
    weights = weights or shipped("data/calibration.yaml")[recognition.engine]
    ranked = _expected_first(_ranked(weigh(recognition, segment, listening), weights))
    meaning, why = _choose(ranked, listening, recognition.engine)
    free = recognition.best("free")
    text = ranked[0][1].text if meaning else free.text if free else ""
    paraphrase = bool(meaning) and ranked[0][1].paraphrase
    if free and (not meaning or (listening.takes_any_words and isinstance(meaning, Unsure))):
        if (written := understand(free.text, listening, CLOSE)) and needs_no_weighing(written):
            meaning, text, why = written, free.text, f"taken as written: {_named(written)}"
            paraphrase = isinstance(written, Unsure)
        elif not meaning and ranked and (begun := _sure_start(ranked[0][1], listening)):
            meaning, why = begun, f"unsure of the end: {_named(ranked[0][1].meaning)}"
    heard = Heard(meaning, text, recognition.engine)
    unfinished = not heard.command and _cut_short(recognition, listening)
    spellings = _spellings(meaning, recognition, listening)
    chance = _probability(ranked[0][0]) if ranked else 0
    return Verdict(heard, why, recognition, unfinished, spellings, chance, paraphrase)


def amid_talk(verdict: Verdict, listening: Listening) -> Verdict:
    """What is left of a verdict on words that were cut out of running talk.

    Nearly all of that is for the table, so gm does not guess: any word could be a new name, and a
    listener says "yeah" without meaning a vote.
    """
    meaning, text, said = verdict.heard.meaning, verdict.heard.text, verdict.heard.command
    called = listening.awake or matcher(listening.grammar, CLOSE).opens_with_wake(text)
    if isinstance(meaning, Wake):
        meaning = Wake()
    elif is_a_nod(text, listening.lang):
        meaning = None
    elif meaning and needs_no_weighing(meaning) and not isinstance(meaning, Unsure):
        meaning = meaning if len(words(text)) >= 3 else None
    elif verdict.chance < WORTH_ASKING_AMID_TALK and not isinstance(meaning, Unfinished):
        meaning = meaning if called and isinstance(meaning, Unsure) else None
    elif said and verdict.chance < AMID_TALK:
        meaning = Unsure((said,)) if said.key in listening.grammar.answers else None
    elif said and not called and _could_be_any_talk(verdict, said, listening):
        meaning = Unsure((said,))
    if isinstance(meaning, Unsure) and not called and not _is_worth_an_offer(meaning, listening):
        meaning = None
    return replace(verdict, heard=replace(verdict.heard, meaning=meaning, amid_talk=True))


def is_loose(verdict: Verdict, listening: Listening) -> bool:
    """It is free wording, or was not plainly heard."""
    doubtful = bool(verdict.heard.command) and verdict.chance < AMID_TALK
    return verdict.paraphrase or doubtful or _was_written_as_talk(verdict, listening)


def _could_be_any_talk(verdict: Verdict, said: Command, listening: Listening) -> bool:
    """A sentence of the grammar that is a stretch, or free wording that names nothing asked for."""
    if not verdict.paraphrase:
        return _was_written_as_talk(verdict, listening)
    if listening.expect in FREE_TALK:  # here the reader takes little by chance, but "that's it"
        return not said.slots and len(words(verdict.heard.text)) <= FEW_WORDS
    return not (said.slots and said.key in listening.grammar.answers)


def _was_written_as_talk(verdict: Verdict, listening: Listening) -> bool:
    """It fits the sound badly, and everyday words were written: "on a desk" for "on a disco"."""
    text, recognition, lang = verdict.heard.text, verdict.recognition, listening.lang
    if not (free := recognition.best("free")) or sound(free.text, lang) == sound(text, lang):
        return False
    score = max((one.score for one in recognition.hypotheses if one.text == text), default=0)
    return score < STRETCHED_SCORE[recognition.engine] and not may_hold_a_slip(free.text, listening)


def _is_worth_an_offer(guess: Unsure, listening: Listening) -> bool:
    """While a confirmation is due, only a yes or a no is."""
    confirming = listening.final and listening.expect == "yes_no"
    return isinstance(guess.options[0], Yes | No) or not confirming


def ruled_out(candidate: Candidate) -> bool:
    """The free transcript is a denial or a near miss of it, such as "I choose Simon"."""
    return bool(candidate.evidence["negated"] or candidate.evidence["is_a_miss"])


def log_odds(candidate: Candidate, weights: Mapping[str, float]) -> float:
    return sum(float(weights.get(item, 0)) * size for item, size in candidate.evidence.items())


def _choose(
    ranked: list[tuple[float, Candidate]], listening: Listening, engine: str
) -> tuple[Meaning | None, str]:
    if not ranked:
        return None, "dropped: nothing that can be said here"
    (odds, best), *others = ranked
    chance, needed = _probability(odds), _needed(best, listening)
    about = f"{_named(best.meaning)} at {chance:.0%}"
    worth_asking = WORTH_ASKING_A_NAME if isinstance(best.command, Player) else WORTH_ASKING
    if chance < (worth_asking if best.answers else needed):
        return None, f"dropped: {about}, under {needed:.0%}"
    rival = others[0][1] if others else None
    if rival and best.command and rival.command and _rivals(best.command, rival.command):
        # "Bah d'accord" and "pas d'accord": one sound between two votes is too little to trust.
        votes = best.command.key != rival.command.key
        twins = votes and sound_alike(best.text, rival.text, listening.lang)
        if twins or _probability(odds - others[0][0]) < AGAINST_A_RIVAL:
            why = f"unsure: {about}, {_named(rival.meaning)} at {_probability(others[0][0]):.0%}"
            return Unsure((best.command, rival.command)), why
    if chance < needed:
        guess = Unsure((best.command,)) if best.command else None
        return guess, f"unsure: {about}, under {needed:.0%}"
    if best.command and _too_slight(best, engine):
        return Unsure(
            (best.command,)
        ), f"unsure: {about}, but too slight, with a score of {best.score:.1f}"
    return best.meaning, f"taken: {about}"


def _sure_start(best: Candidate, listening: Listening) -> Unfinished | None:
    """ "I accuse", and then something like a name: gm asks whom."""
    if (
        best.answers
        or not best.command
        or best.evidence["words_differ"]
        or best.evidence["names_differ"] > 0.7
    ):
        return None
    heard = best.text.split()
    starts = (" ".join(heard[:-cut]) for cut in range(1, len(heard)))
    found = (
        understand(start, listening, EXACT)
        for start in starts
        if unfinished(start, listening, EXACT)
    )
    return next((one for one in found if isinstance(one, Unfinished)), None)


def _needed(candidate: Candidate, listening: Listening) -> float:
    if isinstance(candidate.command, Yes | No):
        return FOR_A_VOTE
    expected = candidate.answers or listening.awake or candidate.command == Stop()
    return OTHERWISE if expected else UNASKED


def _too_slight(best: Candidate, engine: str) -> bool:
    length = len(words(best.text))
    if not isinstance(best.command, Yes | No) or length > SHORT_VOTE_WORDS:
        return False
    return best.score < SHORT_VOTE_SCORE[engine] or (best.paraphrase and length == 1)


def _rivals(best: Command, other: Command) -> bool:
    """Yes and no, or two ways to fill one slot. Other pairs are too far apart to be confused."""
    return best.key == other.key or {type(best), type(other)} == {Yes, No}


def _ranked(found: list[Candidate], weights: Weights) -> list[tuple[float, Candidate]]:
    """Each meaning once, with its best log-odds."""
    scored = [(log_odds(one, weights[one.kind]), one) for one in found if not ruled_out(one)]
    # Half a command, read into a misheard text, must not beat a whole one of the grammar's.
    scored = [
        (min(odds, 1) if one.paraphrase and not one.command else odds, one) for odds, one in scored
    ]
    best: dict[str, tuple[float, Candidate]] = {}
    for odds, one in sorted(scored, key=lambda pair: -pair[0]):
        best.setdefault(repr(one.meaning), (odds, one))
    return list(best.values())


def _expected_first(ranked: list[tuple[float, Candidate]]) -> list[tuple[float, Candidate]]:
    """Of two likely readings that fit the sound as well, the more expected one wins.

    That is an answer to the question: asked for a place, a player has more probably said
    "le train" than "le temps". And it is the grammar's "je vais à l'héliport", rather than free
    wording about an "hélicoptère". Free wording gets no favour, or a misheard "okay, game master,
    undo" would be a yes.
    """
    for odds, one in ranked:
        best = ranked[0][1]
        as_good = one.score > best.score - AS_GOOD and not one.paraphrase
        plainer = best.paraphrase and one.command and _probability(odds) >= AMID_TALK
        if as_good and (plainer or (one.answers and odds > 0)):
            return [(odds, one), *(pair for pair in ranked if pair[1] is not one)]
        if one.answers:
            break
    return ranked


def _cut_short(recognition: Recognition, listening: Listening) -> bool:
    """Whether any likely transcript is half a command. To wait for the rest costs little."""
    if not (free := recognition.best("free")):
        return False
    held = recognition.best("held") or free
    likely = held.score > free.score - HALF_A_COMMAND
    return unfinished(free.text, listening, CLOSE) or (
        likely and unfinished(held.text, listening, EXACT)
    )


def _spellings(
    meaning: Meaning | None, recognition: Recognition, listening: Listening
) -> tuple[str, ...]:
    """The other ways in which a new name was written. They will come up again in the game."""
    if not isinstance(said := command_of(meaning), Name):
        return ()
    others = (command_of(understand(one.text, listening, EXACT)) for one in recognition.hypotheses)
    names = dict.fromkeys(one.name for one in others if isinstance(one, Name))
    return tuple(name for name in names if name != said.name)[:MOST_SPELLINGS]


def _probability(odds: float) -> float:
    return 0.5 + 0.5 * math.tanh(odds / 2)


def _named(meaning: Meaning) -> str:
    if not isinstance(meaning, Understood):
        return type(meaning).__name__.lower()
    said = meaning.command
    return " ".join([said.key, *(f"{slot}={value}" for slot, value in said.slots.items())])
