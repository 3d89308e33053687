"""From an utterance to its meaning, under the rules of the conversation."""

from collections.abc import Sequence
from dataclasses import replace

from gm.core.commands import Command, Names, by_key, parse
from gm.language import signup
from gm.language.corrections import YES_OR_NO
from gm.language.grammar import FREE_TALK, Listening
from gm.language.intent import Intent, in_a_row
from gm.language.matching import EXACT, TYPED, Reading, Slack, matcher
from gm.language.meaning import Meaning, Stretch, Understood, Unfinished, Unsure, Wake, command_of
from gm.language.text import is_question, words
from gm.language.typed import typed

SHORT_QUESTION = 9  # words: a longer one about the rules, at the set-up, needs the wake phrase


def understand(text: str, listening: Listening, slack: Slack = TYPED) -> Meaning | None:
    """What one whole remark asks for."""
    exactly = replace(slack, fixed=0, slot=0)
    if any(candidates(text, other, exactly) for other in listening.consulted):
        own = candidates(text, listening, exactly)
        if not own and (asked := _about_another_game(text, listening, slack)):
            return asked
    meaning = _meaning(text, listening, slack)
    return (
        meaning if command_of(meaning) else _about_another_game(text, listening, slack) or meaning
    )


def stretches(talk: Sequence[str], listening: Listening, slack: Slack) -> list[Stretch]:
    """The commands in a run of words, in order. Each word may have its capital and punctuation."""
    from gm.language.reader.reading import read_talk

    return read_talk(talk, listening, slack)


def read_freely(text: str, listening: Listening, slack: Slack) -> Meaning | None:
    """Without the compact grammar."""
    meaning = _read(text, listening, slack)
    return (
        meaning if command_of(meaning) else _about_another_game(text, listening, slack) or meaning
    )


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
    return not listening.needs_wake and not (reading.everyday and listening.expect in FREE_TALK)


def unfinished(text: str, listening: Listening, slack: Slack) -> bool:
    """Whether more is likely to come: "I accuse", "game master"."""
    if found := candidates(text, listening, slack):
        return not found[0].clauses
    beginnings = matcher(listening.grammar, slack).beginnings(text)
    return any(is_heeded(reading, listening) for reading, _ in beginnings)


def _read(text: str, listening: Listening, slack: Slack) -> Meaning | None:
    from gm.language.reader.reading import read_remark  # numpy would slow every start

    return read_remark(text, listening, slack)


def _meaning(text: str, listening: Listening, slack: Slack) -> Meaning | None:
    """A sentence of the grammar, else what the reader finds, else a sentence with a slip in it."""
    book = listening.grammar.book
    exact = candidates(text, listening, replace(slack, fixed=0, slot=0))
    if exact and (meaning := meaning_of(exact[0], listening, text)):
        if not (said := command_of(meaning)) or not is_question(text):
            return meaning
        if query := book.asked_instead.get(said.key):
            return _read(text, listening, slack) or Understood(parse(query, {}, listening.commands))
        # A recognizer's question mark is a guess. A typed one is meant.
        asks = not slack.by_sound and not exact[0].woke
        return None if asks and book.is_statement(said.key, said.slots) else meaning
    if not exact and (plainly := _cut_short(text, listening, slack) or _amendment(text, listening)):
        return plainly
    from gm.language.reader.reading import may_hold_a_slip

    meaning = _read(text, listening, slack)
    said = command_of(meaning)
    # Where there is nothing but names or letters, rules cut and spell them more surely.
    may_be_plain = not said or said.key in signup.ABOUT_NAMES or listening.expect == "letters"
    may_be_plain |= listening.expect == "name" and len(text.split()) == 1
    if may_be_plain and (plain := _signing_up(text, listening, said)):
        return typed(plain, text, listening)
    if not said and not exact and (slack.by_sound or may_hold_a_slip(text, listening)):
        meaning = _despite_slips(text, listening, slack) or meaning
    called = not meaning and matcher(listening.grammar, slack).opens_with_wake(text)
    return Wake(unclear=True) if called else meaning


def _about_another_game(text: str, listening: Listening, slack: Slack) -> Meaning | None:
    called = listening.awake or matcher(listening.grammar, slack).opens_with_wake(text)
    for other in listening.consulted if called or len(text.split()) <= SHORT_QUESTION else ():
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


def _amendment(text: str, listening: Listening) -> Meaning | None:
    """Of the last answer: "no, I said Tom", or "not Sam, Tom"."""
    book, said = listening.grammar.book, " ".join(words(text))

    def after(openings: Sequence[str]) -> list[str]:
        return [said.removeprefix(one) for one in openings if said.startswith(f"{one} ")]

    for name in () if listening.needs_wake else listening.amends:
        for answer in after(book.amendments):
            if right := _bare_answer(answer, name, listening):
                return typed(replace(right, corrects=True), text, listening)
        for rest in map(str.split, after(book.denials)):
            for cut in range(1, len(rest)):
                wrong = _bare_answer(" ".join(rest[:cut]), name, listening)
                second = rest[cut + (rest[cut] in book.contrasts) :]
                right = wrong and _bare_answer(" ".join(second), name, listening)
                if wrong and right and name in wrong.slots:
                    meant = replace(right, corrects=True, instead_of=wrong.slots[name])
                    return typed(meant, text, listening)
    return None


def _bare_answer(text: str, name: str, listening: Listening) -> Intent | None:
    asked = replace(listening, expect="yes_no" if name in YES_OR_NO else name, behind=None)
    found = (one.clauses for one in candidates(text, asked, EXACT))
    return next((one[0] for one in found if [clause.name for clause in one] == [name]), None)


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


def _signing_up(text: str, listening: Listening, said: Command | None) -> Intent | None:
    if listening.expect == "name" or isinstance(said, Names):
        return signup.names_in(text, listening.lang)
    if listening.expect == "letters":
        return signup.letters_in(text, listening.grammar.book)
    may_be_the_roll_call = listening.expect == "yes_no" and "drop_name" in by_key(
        listening.commands
    )
    return signup.correction_in(text, listening.lang) if may_be_the_roll_call else None
