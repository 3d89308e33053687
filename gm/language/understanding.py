"""From an utterance to its meaning, under the rules of the conversation."""

from dataclasses import replace

from gm.core.commands import Command, NotListed, Number, WhichOne, by_key, parse
from gm.core.names import fold
from gm.language import signup
from gm.language.grammar import FREE_TALK, Ambiguous, Grammar, Listening, grammar_for
from gm.language.intent import Intent
from gm.language.matching import TYPED, Reading, Slack, matcher
from gm.language.meaning import Meaning, Understood, Unfinished, Unsure, Wake, command_of
from gm.language.namesakes import as_written
from gm.language.text import is_question, tokens, words
from gm.language.tolerant import reading as tolerant
from gm.language.tolerant.reading import Utterance
from gm.language.units import with_unit

# These get an answer, but nobody has asked for anything yet.
INCOMPLETE = frozenset(
    {"wake", "unclear", "which_location", "unknown_location", "unsure", "unfinished"}
)


def understand(text: str, listening: Listening, slack: Slack = TYPED) -> Meaning | None:
    return typed(_understand(text, listening, slack), listening)


def read_freely(text: str, listening: Listening, slack: Slack) -> Meaning | None:
    return typed(tolerant.read_freely(text, listening, slack), listening)


def meaning_of(found: Reading, listening: Listening) -> Meaning | None:
    return typed(intent_of(found, listening), listening)


def typed(intent: Intent | None, listening: Listening) -> Meaning | None:
    """The one place where names and slots become a command."""

    def command(one: Intent) -> Command:
        made = parse(one.name, one.slots, listening.commands)
        return replace(made, unit=one.unit) if isinstance(made, Number) else made

    match intent:
        case None:
            return None
        case Intent("wake"):
            return Wake()
        case Intent("unclear", slots):
            return Wake(unclear=True, nearest=slots.get("nearest"))
        case Intent("unsure", slots):
            return Unsure(tuple(map(command, slots["options"])))
        case Intent("unfinished", slots):
            kind = by_key(listening.commands)[slots["intent"]]
            return Unfinished(kind, slots["slots"], slots["missing"])
        case Intent("which_location", slots):
            return Understood(WhichOne(slots["choices"]))
        case Intent("unknown_location"):
            return Understood(NotListed())
    return Understood(command(intent), intent.corrects, intent.instead_of)


def _understand(text: str, listening: Listening, slack: Slack) -> Intent | None:
    intent = _meaning(text, listening, slack)
    query = intent and listening.grammar.book.asked_instead.get(intent.name)
    if query and is_question(text) and not Utterance(text, listening, slack).requests:
        return Intent(query)
    if intent and intent.name == "about_location":  # "the bench" may be no slip for "the beach"
        place = intent.slots["location"]
        named = place in Utterance(text, listening, slack).sentence.lattice.named("location")
        return intent if named else replace(intent, slots={**intent.slots, "guessed": True})
    return intent and as_written(intent, text, listening)


def _meaning(text: str, listening: Listening, slack: Slack) -> Intent | None:
    """A sentence of the grammar, else the tolerant reading, else a sentence with a slip in it."""
    exact = candidates(text, listening, replace(slack, fixed=0, slot=0))
    if exact and (intent := intent_of(exact[0], listening)):
        # A recognizer's question mark is a guess. A typed one is meant.
        asks = is_question(text) and not slack.by_sound and not exact[0].woke
        return None if asks and intent.name in listening.grammar.book.statements else intent
    if not exact and (beginning := _cut_short(text, listening, slack)):
        return beginning
    utterance = Utterance(text, listening, slack)
    found = utterance.intent()
    if (not found or found.name in INCOMPLETE) and not exact and not utterance.vetoed:
        found = _despite_slips(text, listening, slack) or found
    return found or unmatched(text, listening, slack)


def _despite_slips(text: str, listening: Listening, slack: Slack) -> Intent | None:
    found = candidates(text, listening, slack)
    if not found:
        return None
    best, rival = intent_of(found[0], listening), _toss_up(found)
    return _either(best, intent_of(rival, listening)) if rival else best


def candidates(text: str, listening: Listening, slack: Slack) -> list[Reading]:
    """Readings of the whole text, best first. None of them loses a negation that was heard."""
    grammar = grammar_for(listening)
    negation = grammar.book.negation
    negated = negation.search(" ".join(words(text)))
    return [
        reading
        for reading in matcher(grammar, slack).readings(text)
        if not negated or negation.search(reading.text)
    ]


def intent_of(reading: Reading, listening: Listening) -> Intent | None:
    """What a reading asks for, or None if it lacks a wake phrase that it needs."""
    if not reading.clauses:
        return Intent("wake")
    first = reading.clauses[0]
    addressed = reading.woke or listening.awake or first.name in grammar_for(listening).answers
    addressed |= listening.speaking and first.name == "stop"
    if not addressed and (
        listening.always_wake or (reading.everyday and listening.expect in FREE_TALK)
    ):
        return None
    if len(reading.clauses) > 1:
        steps = [{"intent": clause.name, "slots": clause.slots} for clause in reading.clauses]
        return Intent("sequence", {"steps": steps})
    if isinstance(place := first.slots.get("location"), Ambiguous):
        return Intent("which_location", {"choices": place.choices})
    return with_unit(first, reading.text, listening.grammar.book)


def unmatched(text: str, listening: Listening, slack: Slack) -> Intent | None:
    """What can still be made of an utterance that is no sentence of the grammar."""
    grammar = grammar_for(listening)
    if matcher(grammar, slack).opens_with_wake(text):
        return Intent("unclear")
    if listening.expect == "location" and _names_a_place(text, grammar):
        listed = Utterance(text, listening, slack).sentence.lattice.named("location")
        return None if listed else Intent("unknown_location")
    if listening.expect == "name":
        return signup.names_in(text, listening.lang)
    if listening.game == "setup" and listening.expect == "yes_no":  # it may be the roll call
        return signup.correction_in(text, listening.lang)
    if listening.expect == "letters":
        return signup.letters_in(text, grammar.book)
    return None


def unfinished(text: str, listening: Listening, slack: Slack) -> bool:
    """Whether more is likely to come: "I accuse", "game master"."""
    if found := candidates(text, listening, slack):
        return not found[0].clauses
    beginnings = matcher(grammar_for(listening), slack).beginnings(text)
    return any(intent_of(found, listening) for found, _ in beginnings)


def after_wake(text: str, listening: Listening, slack: Slack) -> Meaning | None:
    """For continuous talk: the command after the wake phrase, else the call, else nothing."""
    heard = words(text)
    for start in reversed(range(len(heard))):
        rest = " ".join(heard[start:])
        if matcher(grammar_for(listening), slack).opens_with_wake(rest):
            meaning = understand(rest, listening, slack)
            return meaning if command_of(meaning) else Wake()
    return None


def _cut_short(text: str, listening: Listening, slack: Slack) -> Intent | None:
    """A command that plainly stops before its last slot."""
    grammar = grammar_for(listening)
    free_talk = listening.expect in FREE_TALK
    for reading, slot in matcher(grammar, slack).beginnings(text):
        command = intent_of(reading, listening)
        if not command or command.name not in grammar.book.completed:
            continue
        if free_talk and not (reading.woke or listening.awake):
            plain = not reading.cost and not reading.text.endswith(grammar.book.common_openings)
        else:
            plain = free_talk or command.name in grammar.answers
        if plain:
            slots = {"intent": command.name, "slots": command.slots, "missing": slot}
            return Intent("unfinished", slots)
    return None


def _toss_up(found: list[Reading]) -> Reading | None:
    """The other reading, when a slip is as close to one name as to another."""
    best = found[0]
    rivals = (one for one in found[1:] if one.cost == best.cost > 0 and one.clauses != best.clauses)
    return next(rivals, None)


def _either(*readings: Intent | None) -> Intent | None:
    options = tuple(one for one in readings if one and one.name not in INCOMPLETE)
    return Intent("unsure", {"options": options}) if options else None


def _names_a_place(text: str, grammar: Grammar) -> bool:
    """A lead-in, an article, then a few words: "we're at the swimming pool"."""
    heard = [fold(token) for token in tokens(text, grammar.lang)]
    lead_in = grammar.book.lead_in("location")
    start = next((i for i, word in enumerate(heard) if word not in lead_in), len(heard))
    articles = {fold(article) for article in grammar.book.articles}
    return start > 0 and heard[start - 1] in articles and 1 <= len(heard) - start <= 3
