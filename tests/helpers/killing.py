"""Plays a seeded game twice: straight through, and killed at a random moment then resumed."""

import json
import random
import time

from gm.core.commands import Yes
from gm.language.meaning import Understood
from gm.language.phrasebook import Slot
from gm.language.understanding import understand
from tests.helpers.process import Gm, events_of, run
from tests.helpers.random_play import a_choice
from tests.helpers.typist import table

GAMES = (
    ("agent-trouble", ("Ann", "Bob", "Cyril", "Dora"), {"deal": "phones", "rounds": 2}),
    ("agent-trouble", ("Ann", "Bob", "Cyril"), {"deal": "cards", "rounds": 2}),
    ("danger-zone", ("Ann", "Bob"), {"alerts": "virtual", "difficulty": "expert"}),
)


def survives_a_kill(seed, journal):
    game, players, answers = GAMES[seed % len(GAMES)]
    chance = random.Random(seed)
    whole = table(game, players, "en", seed, **answers)
    script = _play(whole, chance)
    flags = [text for key, value in answers.items() for text in (f"--{key}", value)]
    typed = ["--text", "--clock", "manual", "--address", "127.0.0.1", "--port", 0]
    first = Gm(
        *("play", game, "--lang", "en", "--players", ",".join(players), *flags, *typed),
        *("--seed", seed, "--journal", journal),
    )
    first.reply()
    cut = chance.randrange(len(script))
    first.type(*(line for step in script[:cut] for line in step))
    first.send("\n".join(line for step in script[cut : cut + 3] for line in step))
    time.sleep(chance.uniform(0, 0.01))  # the kill lands somewhere inside those steps
    first.kill()

    records = [json.loads(line) for line in journal.read_bytes().split(b"\n")[1:-1]]
    done = sum(record["type"] == "step" for record in records)
    assert done >= cut, "a step was announced before it was saved"
    rest = "".join(f"{line}\n" for step in script[done:] for line in step)
    # A round comes back paused.
    paused = events_of(run("resume", _copy(journal), "--json", *typed))[-1].get("expect") == "talk"
    result = run("resume", journal, "--json", *typed, typed="resume the game\n" * paused + rest)
    [expected], ended = whole.events("game_ended"), events_of(result)[-1]
    return (ended.get("winners"), ended.get("scores")) == (expected["winners"], expected["scores"])


def _copy(journal):
    copy = journal.with_suffix(".copy")
    copy.write_bytes(journal.read_bytes())
    return copy


def _play(typist, chance):
    """The lines of each step that changed the game. A confirmation goes with its step."""
    script = []
    while typist.host.question:
        intent, before = a_choice(typist.host, chance), typist.state
        if intent.key == "pause":
            continue
        lines = [_sentence(intent, typist.host)]
        typist.do(intent)
        if typist.state is before and typist.host.question != typist.host.play.question:
            lines.append("yes")
            typist.do(Yes())
        if typist.state is not before:
            script.append(lines)
    return script


def _sentence(intent, host):
    listening = host.listening(0)
    grammar = listening.grammar
    for pattern in grammar.patterns:
        slots = {part.name for part in pattern.parts if isinstance(part, Slot)}
        if pattern.intent == intent.key and slots == set(intent.slots):
            text = " ".join(_spelling(part, intent, grammar) for part in pattern.parts)
            if understand(text, listening) == Understood(intent):
                return text
    raise LookupError(intent)


def _spelling(part, intent, grammar):
    if not isinstance(part, Slot):
        return part
    return next(
        text for text, value in grammar.values(part).items() if value == intent.slots[part.name]
    )
