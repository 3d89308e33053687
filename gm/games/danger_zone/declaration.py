"""The mission, as the command line, the set-up and the journals know it."""

from gm.core.declaration import Declaration, Shelf
from gm.core.names import named_apart, sayable
from gm.core.options import FIRST, Answers, Flag, Option
from gm.games.danger_zone.game import DangerZone
from gm.games.danger_zone.scene import scene
from gm.games.danger_zone.settings import (
    ALERTS,
    CARD_THRESHOLDS,
    CARD_VALUES,
    DIFFICULTIES,
    ELSEWHERE,
    HIDEOUTS,
    Settings,
    chosen_alerts,
)

_RULES_ROOMS = (ELSEWHERE, *HIDEOUTS, "radio", "jamming", "helipad", "ballroom")

OPTIONS = (
    Option("alerts", flag=Flag("who draws the Alert cards (default: cards)", choices=ALERTS)),
    Option("virtual", "yes_no", False, asked=lambda answers: "alerts" not in answers),
    Option("difficulty", "difficulty", "normal", flag=Flag("of the guards", choices=DIFFICULTIES)),
    FIRST,
    Option("hideout", "hideout", "telex", flag=Flag("of the agent who starts", choices=HIDEOUTS)),
)


def _create(answers: Answers, shelf: Shelf) -> DangerZone:
    chosen = DECLARATION.with_defaults(answers)
    settings = Settings(
        players=tuple(answers["players"]),
        rooms=shelf.read("rooms"),
        deck=shelf.read("deck") if chosen_alerts(answers) == "virtual" else (),
        difficulty=chosen["difficulty"],
        hideout=chosen["hideout"],
        first=answers.get("first"),
    )
    return DangerZone(settings)


def _holds_together(settings: Settings) -> bool:
    """What the readers of rooms and decks saw to when the game began."""
    ids = [room.id for room in settings.rooms]
    named = {*_RULES_ROOMS, *(card.room for card in settings.deck)}
    named |= {neighbour for room in settings.rooms for neighbour in room.next_to}
    texts = [text for room in settings.rooms for text in (room.name, *room.aliases)]
    return (
        named_apart(ids)
        and named <= set(ids)
        and sayable(texts)
        and all(c.value in CARD_VALUES and c.threshold in CARD_THRESHOLDS for c in settings.deck)
    )


DECLARATION = Declaration(
    name=DangerZone.name,
    title="Danger Zone",
    seats=range(2, 3),
    options=OPTIONS,
    create=_create,
    restore=lambda saved: DangerZone(Settings.from_json(saved)),
    holds_together=_holds_together,
    scene=scene,
)
