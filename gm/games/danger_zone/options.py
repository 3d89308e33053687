"""The flags and the questions of the set-up, and the settings that they come to."""

from gm.core.game import DataFiles
from gm.core.names import named_apart, sayable
from gm.core.options import FIRST, Answers, Flag, Option, OptionList
from gm.games.danger_zone.settings import (
    ALERTS,
    CARD_THRESHOLDS,
    CARD_VALUES,
    DIFFICULTIES,
    ELSEWHERE,
    HIDEOUTS,
    THRESHOLDS,
    DeckCard,
    Settings,
    chosen_alerts,
)
from gm.games.danger_zone.state import MAX_GUARDS

_RULES_ROOMS = (ELSEWHERE, *HIDEOUTS, "radio", "jamming", "helipad", "ballroom")

OPTIONS = OptionList(
    [
        Option(
            "difficulty",
            "difficulty",
            "normal",
            flag=Flag("of the guards", choices=DIFFICULTIES),
            read_back=True,
        ),
        Option(
            "alerts",
            flag=Flag("who draws the Alert cards (default: cards)", choices=ALERTS),
            shown=chosen_alerts,
            read_back=True,
        ),
        # A table may say either of these about any game. Spoken cards make gm draw them.
        Option("deal", menu=lambda answers: ["cards"]),
        Option("spoken_cards", menu=lambda answers: [True]),
        FIRST,
        Option(
            "hideout", "hideout", "telex", flag=Flag("of the agent who starts", choices=HIDEOUTS)
        ),
    ]
)


def tips(answers: Answers) -> list[str]:
    return [] if "alerts" in answers or chosen_alerts(answers) == "virtual" else ["alerts"]


def settings_from(answers: Answers, files: DataFiles) -> Settings:
    chosen = OPTIONS.with_defaults(answers)
    return Settings(
        players=tuple(answers["players"]),
        rooms=files.read("rooms"),
        deck=files.read("deck") if chosen_alerts(answers) == "virtual" else (),
        difficulty=chosen["difficulty"],
        hideout=chosen["hideout"],
        first=answers.get("first"),
        explain=bool(answers.get("explain")),
    )


def holds_together(settings: Settings) -> bool:
    """What the readers of rooms and decks saw to when the game began."""
    ids = [room.id for room in settings.rooms]
    named = {*_RULES_ROOMS, *(card.room for card in settings.deck)}
    named |= {neighbour for room in settings.rooms for neighbour in room.next_to}
    texts = [text for room in settings.rooms for text in (room.name, *room.aliases)]
    return (
        named_apart(ids)
        and named <= set(ids)
        and sayable(texts)
        and not (settings.deck and deck_fault(settings.deck))
        and all(c.value in CARD_VALUES and c.threshold in CARD_THRESHOLDS for c in settings.deck)
    )


def deck_fault(cards: tuple[DeckCard, ...]) -> str | None:
    least_rooms = MAX_GUARDS + 2  # one more than three guards and two agents can occupy
    if len({card.room for card in cards}) < least_rooms:
        return f"a guard may find no free room: use at least {least_rooms} rooms"
    highest = max(*THRESHOLDS.values(), *(card.threshold or 0 for card in cards))
    if sum(card.value for card in cards) < highest:
        return f"no guard could come: make the values add up to {highest} or more"
    return None
