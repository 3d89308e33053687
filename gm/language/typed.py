"""The one place where an intent's name and slots become a command."""

from dataclasses import fields, replace

from gm.core.commands import Command, Number, WhichOne, by_key, parse
from gm.language.grammar import Ambiguous, Listening
from gm.language.intent import Doubt, Intent
from gm.language.meaning import Understood, Unsure
from gm.language.namesakes import told_apart
from gm.language.numbers import numerals
from gm.language.text import words


def typed(found: Intent | Doubt, text: str, listening: Listening) -> Understood | Unsure:
    if isinstance(found, Intent):
        found = told_apart(_without_optional_doubts(found, listening), text, listening)
    options = found.options if isinstance(found, Doubt) else (found,)
    for value in (value for option in options for value in option.slots.values()):
        if isinstance(value, Ambiguous):
            return Understood(WhichOne(value.choices))
    if isinstance(found, Doubt):
        return Unsure(tuple(_command(option, text, listening) for option in options))
    return Understood(_command(found, text, listening), found.corrects, found.instead_of)


def _without_optional_doubts(intent: Intent, listening: Listening) -> Intent:
    """A command that can do without an ambiguous name is carried out, and the game asks for it."""
    kind = by_key(listening.commands)[intent.name]
    optional = {one.name for one in fields(kind) if one.default is None}
    unclear = {slot for slot in optional if isinstance(intent.slots.get(slot), Ambiguous)}
    return replace(intent, slots={k: v for k, v in intent.slots.items() if k not in unclear})


def _command(intent: Intent, text: str, listening: Listening) -> Command:
    command = parse(intent.name, intent.slots, listening.commands)
    if not isinstance(command, Number):
        return command
    # "How many minutes?" may get "three rounds". Of two units, the one listed first counts.
    said = words(numerals(listening.lang).in_words(text))
    units = listening.grammar.book.fixed_list("unit")
    return replace(command, unit=next((units[word] for word in units if word in said), None))
