"""The one place where an intent's name and slots become a command."""

from dataclasses import replace

from gm.core.commands import Command, Number, WhichOne, parse
from gm.language.grammar import Ambiguous, Listening
from gm.language.intent import Doubt, Intent
from gm.language.meaning import Understood, Unsure
from gm.language.namesakes import as_written
from gm.language.numbers import numerals
from gm.language.text import words


def typed(found: Intent | Doubt, text: str, listening: Listening) -> Understood | Unsure:
    options = found.options if isinstance(found, Doubt) else (found,)
    for value in (value for option in options for value in option.slots.values()):
        if isinstance(value, Ambiguous):
            return Understood(WhichOne(value.choices))
    if isinstance(found, Doubt):
        return Unsure(tuple(_command(option, text, listening) for option in options))
    command = _command(as_written(found, text, listening), text, listening)
    return Understood(command, found.corrects, found.instead_of)


def _command(intent: Intent, text: str, listening: Listening) -> Command:
    command = parse(intent.name, intent.slots, listening.commands)
    if not isinstance(command, Number):
        return command
    # "How many minutes?" may get "three rounds". Of two units, the one listed first counts.
    said = words(numerals(listening.lang).in_words(text))
    units = listening.grammar.book.fixed_list("unit")
    return replace(command, unit=next((units[word] for word in units if word in said), None))
