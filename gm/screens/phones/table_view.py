"""What the table view is sent, besides what every screen is. None of it is secret."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from gm.core.declaration import declarations
from gm.core.events import Event, event
from gm.core.game import ranked
from gm.core.names import fold
from gm.core.scene import Card, Mark, Scene
from gm.evening import Encore
from gm.host.host import Host
from gm.language.narration import Line
from gm.screens.phones.writer import Writer


def describe(host: Host) -> dict[str, Any]:
    game, question, write = host.play.game, host.question, _writer(host).words
    declared, scene = declarations().get(game.name), _scene(host)
    if question != host.play.question:  # something else has to be settled first
        scene = replace(scene, title=None, details=())

    def mark(one: Mark) -> dict[str, Any]:
        return {"text": write(one.text), "tone": one.tone, "icon": one.icon}

    def card(one: Card) -> dict[str, Any]:
        name = one.name if isinstance(one.name, str) else write(one.name)
        marks = [*map(mark, one.marks)]
        return {"name": name, "marks": marks, "tone": one.tone, "stamp": write(one.stamp)}

    places = [*map(card, scene.places)]
    if scene.alphabetical:
        places.sort(key=lambda place: fold(place["name"]))
    return {
        "scene": {
            "game": declared and declared.title,  # None between games
            "progress": write(scene.progress),
            "title": write(scene.title),
            "details": " ".join(map(write, scene.details)),
            "question": write(question.prompt if question else None),
            "who": question.who if question and question.name else None,
            "cast": [*map(card, scene.cast)],
            "places": places,
            "goals": [*map(card, scene.goals)],
            "gauges": [{**vars(one), "name": write(one.name)} for one in scene.gauges],
            "scores": [
                {"name": name, "points": points, "marks": [*map(mark, scene.marks.get(name, ()))]}
                for name, points in ranked(host.scores).items()
            ],
            "settings": [] if declared else _settings(host, write),
            "tally": [*ranked(host.play.state.wins).items()] if isinstance(game, Encore) else None,
        }
    }


def caption(lines: Sequence[Line], host: Host) -> str:
    writer = _writer(host)
    public = [line for line in lines if line.text and not line.event.to]
    # Every screen shows the scores, so they are only captioned when they were asked for.
    worth_reading = public[:1] + [line for line in public[1:] if line.event.name != "scores"]
    return " ".join(map(writer.caption, worth_reading))


def _writer(host: Host) -> Writer:
    return Writer(host.lang, host.play.game.name, host.play.terms)


def _settings(host: Host, write: Callable[[Event | None], str]) -> list[tuple[str, str]]:
    """What is chosen so far, in the set-up."""
    play = host.play
    current = (pair for one in play.game.extras(play.state, None) for pair in one.current.items())
    return [
        (write(event("field", kind=slot)), write(play.game.label(slot, value)))
        for slot, value in current
        if value is not False
    ]


def _scene(host: Host) -> Scene:
    play = host.play
    declared = declarations().get(play.game.name)
    if declared and declared.scene:
        return declared.scene(play.state, play.last_events)
    who = host.question and host.question.who
    players = play.game.players(play.state)
    return Scene(cast=[Card(one, tone="active" if one == who else "plain") for one in players])
