"""What the table view is sent, besides what every screen is. None of it is secret."""

from typing import Any

from gm.core.game import ranked
from gm.core.names import fold
from gm.core.scene import Card, Mark
from gm.host.snapshot import Snapshot
from gm.screens.phones.writer import Writer


def describe(game: Snapshot, writer: Writer) -> dict[str, Any]:
    scene, question, write = game.scene, game.question, writer.words

    def mark(one: Mark) -> dict[str, Any]:
        return {"text": write(one.text), "tone": one.tone, "icon": one.icon}

    def card(one: Card) -> dict[str, Any]:
        name = one.name if isinstance(one.name, str) else write(one.name)
        marks = [*map(mark, one.marks)]
        return {"name": name, "marks": marks, "tone": one.tone, "stamp": write(one.stamp)}

    places = [card(place) for place in scene.places if not scene.cast and not place.minor]
    if scene.alphabetical:
        places.sort(key=lambda place: fold(place["name"]))
    return {
        "scene": {
            "game": game.title or None,  # None between games
            "progress": write(scene.progress),
            "title": write(scene.title),
            "details": " ".join(map(write, scene.details)),
            "question": write(question.prompt if question else None),
            "who": question.who if question and question.name else None,
            "cast": [*map(card, scene.cast)],
            "figure": scene.figure,
            "places": places,
            "goals": [*map(card, scene.goals)],
            "gauges": [{**vars(one), "name": write(one.name)} for one in scene.gauges],
            "scores": [
                {"name": name, "points": points, "marks": [*map(mark, scene.marks.get(name, ()))]}
                for name, points in ranked(game.scores).items()
            ],
            "settings": [(write(name), write(value)) for name, value in scene.settings],
            "tally": None if scene.tally is None else [*ranked(scene.tally).items()],
        }
    }
