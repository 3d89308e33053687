"""From an utterance to its meaning, under the rules of the conversation."""

from collections.abc import Sequence
from dataclasses import replace

from gm.core.commands import Command, NotListed, by_key, parse
from gm.core.names import fold
from gm.language import signup
from gm.language.grammar import FREE_TALK, Grammar, Listening
from gm.language.intent import in_a_row
from gm.language.matching import TYPED, Reading, Slack, matcher
from gm.language.meaning import Meaning, Stretch, Understood, Unfinished, Unsure, Wake, command_of
from gm.language.text import is_question, tokens, words
from gm.language.tolerant.reading import Utterance
from gm.language.tolerant.sentence import Sentence
from gm.language.typed import typed


def understand(text: str, listening: Listening, slack: Slack = TYPED) -> Meaning | None:
    exactly = replace(slack, fixed=0, slot=0)
    if any(candidates(text, other, exactly) for other in listening.consulted):
        own = candidates(text, listening, exactly)
        if not own and (asked := _about_another_game(text, listening, slack)):
            return asked
    meaning = _meaning(text, listening, slack)
    if not (said := command_of(meaning)):
        return _about_another_game(text, listening, slack) or meaning
    query = listening.grammar.book.asked_instead.get(said.key)
    if query and is_question(text) and not Sentence(text, listening, slack).is_request:
        return Understood(parse(query, {}, listening.commands))
    if "guessed" in said.slot_names() and not _is_named(said, Sentence(text, listening, slack)):
        return Understood(said.of({**said.slots, "guessed": True}))
    return meaning


def stretches(talk: Sequence[str], listening: Listening, slack: Slack) -> list[Stretch]:
    """The commands in a run of words, in order. Each word may have its capital and punctuation."""
    found: list[Stretch] = []
    for start in range(len(talk)):
        if found and start < found[-1].end:
            continue
        for end in range(min(start + 12, len(talk)), start, -1):
            text, whole = " ".join(talk[start:end]), end - start == len(talk)
            apart = (not start or talk[start - 1][-1] in ".?!") and talk[end - 1][-1] in ".?!"
            exact = end - start > 2 and candidates(text, listening, replace(slack, fixed=0))
            if (whole or apart or exact) and (meaning := understand(text, listening, slack)):
                found.append(Stretch(start, end, meaning, 0.95 if whole or apart else 0.85))
                break
    return found


def read_freely(text: str, listening: Listening, slack: Slack) -> Meaning | None:
    """By the tolerant reading alone."""
    meaning = Utterance(text, listening, slack).meaning()
    if command_of(meaning):
        return meaning
    return _about_another_game(text, listening, slack) or meaning


def candidates(text: str, listening: Listening, slack: Slack) -> list[Reading]:
    """Readings of the whole text, best first. None of them loses a negation that was heard."""
    negation = listening.grammar.book.negation
    negated = negation.search(" ".join(words(text)))
    return [
        reading
        for reading in matcher(listening.grammar, slack).readings(text)
        if not negated or negation.search(reading.text)
    ]


def meaning_of(reading: Reading, listening: Listening, text: str = "") -> Meaning | None:
    """What a reading of `text` asks for, or None if it lacks a wake phrase that it needs."""
    if not is_heeded(reading, listening):
        return None
    if not reading.clauses:
        return Wake()
    return typed(in_a_row(reading.clauses), text or reading.text, listening)


def is_heeded(reading: Reading, listening: Listening) -> bool:
    """Whether it has the wake phrase, or can do without."""
    if reading.woke or listening.awake:
        return True
    name = reading.clauses[0].name
    if name in listening.grammar.answers or (listening.speaking and name == "stop"):
        return True
    return not listening.always_wake and not (reading.everyday and listening.expect in FREE_TALK)


def unfinished(text: str, listening: Listening, slack: Slack) -> bool:
    """Whether more is likely to come: "I accuse", "game master"."""
    if found := candidates(text, listening, slack):
        return not found[0].clauses
    beginnings = matcher(listening.grammar, slack).beginnings(text)
    return any(is_heeded(reading, listening) for reading, _ in beginnings)


def from_the_wake_phrase(text: str, listening: Listening, slack: Slack) -> str | None:
    """The end of a long text, from the last wake phrase in it."""
    heard = words(text)
    ends = (" ".join(heard[start:]) for start in reversed(range(len(heard))))
    return next(filter(matcher(listening.grammar, slack).opens_with_wake, ends), None)


def _meaning(text: str, listening: Listening, slack: Slack) -> Meaning | None:
    """A sentence of the grammar, else the tolerant reading, else a sentence with a slip in it."""
    exact = candidates(text, listening, replace(slack, fixed=0, slot=0))
    if exact and (meaning := meaning_of(exact[0], listening, text)):
        # A recognizer's question mark is a guess. A typed one is meant.
        asks = is_question(text) and not slack.by_sound and not exact[0].woke
        said = command_of(meaning)
        is_statement = said and listening.grammar.book.is_statement(said.key, said.slots)
        return None if asks and is_statement else meaning
    if not exact and (beginning := _cut_short(text, listening, slack)):
        return beginning
    utterance = Utterance(text, listening, slack)
    meaning = utterance.meaning()
    if not command_of(meaning) and not exact and not utterance.vetoed:
        meaning = _despite_slips(text, listening, slack) or meaning
    return meaning or _unmatched(utterance.sentence, listening, slack)


def _about_another_game(text: str, listening: Listening, slack: Slack) -> Meaning | None:
    for other in listening.consulted:
        said = command_of(meaning := understand(text, other, slack))
        if said and type(said) not in listening.commands and said.key in other.grammar.book.queries:
            return meaning
    return None


def _cut_short(text: str, listening: Listening, slack: Slack) -> Unfinished | None:
    """A command that plainly stops before its last slot."""
    grammar, free_talk = listening.grammar, listening.expect in FREE_TALK
    for reading, slot in matcher(grammar, slack).beginnings(text):
        [begun] = reading.clauses
        if begun.name not in grammar.book.completed or not is_heeded(reading, listening):
            continue
        if free_talk and not (reading.woke or listening.awake):
            plain = not reading.cost and not reading.text.endswith(grammar.book.common_openings)
        else:
            plain = free_talk or begun.name in grammar.answers
        if plain:
            return Unfinished(by_key(listening.commands)[begun.name], begun.slots, slot)
    return None


def _despite_slips(text: str, listening: Listening, slack: Slack) -> Meaning | None:
    """When a slip is as close to one name as to another, both are asked about."""
    if not (found := candidates(text, listening, slack)):
        return None
    best = found[0]
    rivals = [one for one in found if one.cost == best.cost > 0 and one.clauses != best.clauses]
    if not rivals:
        return meaning_of(best, listening, text)
    options = [command_of(meaning_of(one, listening)) for one in (best, rivals[0])]
    return Unsure(tuple(filter(None, options))) if any(options) else None


def _unmatched(sentence: Sentence, listening: Listening, slack: Slack) -> Meaning | None:
    """What can still be made of an utterance that is no sentence of the grammar."""
    text, grammar, found = sentence.text, listening.grammar, None
    if matcher(grammar, slack).opens_with_wake(text):
        return Wake(unclear=True)
    if _names_a_thing(text, grammar) and not sentence.lattice.named(grammar.expect):
        return Understood(NotListed())
    if listening.expect == "name":
        found = signup.names_in(text, listening.lang)
    elif listening.expect == "letters":
        found = signup.letters_in(text, grammar.book)
    elif listening.expect == "yes_no" and "drop_name" in by_key(listening.commands):
        found = signup.correction_in(text, listening.lang)  # it may be the roll call
    return typed(found, text, listening) if found else None


def _names_a_thing(text: str, grammar: Grammar) -> bool:
    """The answer's `lead_in`, an article, then a few words: "we're at the swimming pool"."""
    heard = [fold(token) for token in tokens(text, grammar.lang)]
    lead_in = grammar.book.lead_in(grammar.expect)
    start = next((i for i, word in enumerate(heard) if word not in lead_in), len(heard))
    articles = {fold(article) for article in grammar.book.articles}
    return start > 0 and heard[start - 1] in articles and 1 <= len(heard) - start <= 3


def _is_named(said: Command, sentence: Sentence) -> bool:
    """Whether its things were named in full: "the bench" may be no slip for "the beach"."""
    kinds = sentence.book.slot_kinds
    return all(value in sentence.lattice.named(kinds[slot]) for slot, value in said.slots.items())
