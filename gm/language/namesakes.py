"""Names that are too like another player's or a command, and those that writing tells apart."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from gm.core.names import fold, is_latin, same_name
from gm.errors import UsageError
from gm.games import all_games
from gm.language.grammar import Listening
from gm.language.intent import Doubt, Intent
from gm.language.layout import SETUP
from gm.language.phrasebook import phrasebook
from gm.language.text import spelled_out, words


def check_said_apart(players: Sequence[str], lang: str) -> None:
    """ "Sam 2" is said as "Sam two" is."""
    for seat, name in enumerate(players):
        if twin := said_alike(name, players[:seat], lang):
            raise UsageError(
                f"{twin!r} and {name!r} cannot be told apart by ear: give one a nickname"
            )


def is_command(name: str, lang: str, game: str | None = None) -> bool:
    """Whether it means something else where a name may be the answer: "Undo". None is any game."""
    books = [phrasebook(lang, one) for one in ([game] if game else [*all_games(), SETUP])]
    return is_latin(name) and any(
        pattern.parts == (" ".join(words(name)),)
        for book in books
        for intent in ("yes", "no", "me", *book.intents("always"))
        for pattern in book.patterns(intent)
    )


def said_alike(name: str, others: Sequence[str], lang: str) -> str | None:
    """The player who could not be told from that new name."""
    said = spelled_out(name, lang)
    return next((one for one in others if same_name(spelled_out(one, lang), said)), None)


def told_apart(intent: Intent, text: str, listening: Listening) -> Intent | Doubt:
    """Matching goes by sound or by Latin letters, where 李明 is 黎明. The text may say which."""
    kinds, slots = listening.grammar.book.slot_kinds, dict(intent.slots)
    text = text.casefold()
    for slot, value in intent.slots.items():
        is_player = kinds.get(slot) == "player" and isinstance(value, str)
        namesakes = _namesakes(value, listening) if is_player else {}
        if len(namesakes) > 1:
            longest_first = sorted(namesakes, key=len, reverse=True)
            if written := re.search("|".join(map(re.escape, longest_first)), text):
                slots[slot], text = namesakes[written[0]], text[written.end() :]
            elif not any(fold(one) in fold(text) for one in _nicknames(value, listening)):
                either = (replace(intent, slots=slots | {slot: one}) for one in namesakes.values())
                return Doubt(tuple(either)[:2])
    return replace(intent, slots=slots)


def can_be_said(name: str) -> bool:
    """The voice reads other scripts in Latin letters, and Arabic or Hebrew then has no vowel."""
    return is_latin(name) or bool(re.search("[aeiouy]", fold(name)))


def said_instead(heard_as: Mapping[str, Sequence[str]]) -> dict[str, str]:
    """Its nickname, for a name in another script that needed one. It is said wrongly, if at all."""
    return {name: others[0] for name, others in heard_as.items() if others and not is_latin(name)}


def _nicknames(player: str, listening: Listening) -> list[str]:
    return [alias for term in listening.terms if term.id == player for alias in term.aliases]


def _namesakes(player: str, listening: Listening) -> dict[str, str]:
    key = fold(spelled_out(player, listening.lang))
    players = (term.id for term in listening.terms if term.kind == "player")
    return {one.casefold(): one for one in players if fold(spelled_out(one, listening.lang)) == key}
