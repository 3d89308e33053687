"""Scores sentences in the format of examples/ that the reader was not trained on."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from random import Random

from bench.sets import share
from gm.core.commands import Command
from gm.language.grammar import Listening
from gm.language.intent import in_a_row
from gm.language.matching import TYPED
from gm.language.meaning import Unfinished, Unsure, Wake, command_of
from gm.language.reader.clauses import intents_of
from gm.language.reader.reading import sentence_of
from gm.language.reader.slots import Filling
from gm.language.typed import typed
from gm.language.understanding import understand
from training.examples import NONE, Example, commands_of
from training.scenes import Scene, likely, staged


def meant(scene: Scene) -> Command | str | None:
    """What the marks come to. For a command that lacks a slot, its key."""
    sentence, intents = sentence_of(scene.text, scene.listening, TYPED), []
    parts = scene.parts_of(sentence)
    for number, clause in enumerate(scene.clauses):
        if not (command := commands_of(scene.listening.game).get(clause.label)):
            continue
        filling = Filling(sentence, command)
        for part in (one for one in scene.parts if one.clause == number and one.role):
            if words := [at for at, owner in enumerate(parts) if owner is part]:
                filling.take(part.role, range(words[0], words[-1] + 1))
        for slot, value in clause.settled.items():
            filling.settle(slot, value)
        options, missing = intents_of(filling)
        if missing:
            return clause.label
        intents.append(options[0])
    return typed(in_a_row(intents), scene.text, scene.listening).command if intents else None


def verdict(text: str, listening: Listening, wanted: Command | str | None) -> tuple[str, object]:
    meaning = understand(text, listening)
    said = command_of(meaning)
    if isinstance(meaning, Unfinished):
        return "right" if wanted == meaning.kind.key else "asked", meaning
    if said or (wanted and getattr(meaning, "command", None) == wanted):
        same = not said or said == wanted or (said.missing and wanted == said.key)
        synonyms = isinstance(wanted, Command) and said and {said.key, wanted.key}
        return "right" if same or synonyms in listening.grammar.book.synonyms else "wrong", said
    if isinstance(meaning, Unsure):
        return "asked", meaning
    return "missed" if wanted or meaning == Wake(unclear=False) else "right", meaning


def report(examples: Iterable[Example], show: bool) -> None:
    """A guess that is only offered counts as neither understood nor wrong."""
    counts: dict[tuple[str, ...], Counter[str]] = defaultdict(Counter)
    for example in examples:
        random = Random(str(example.clauses))
        moment = likely(example.moments(), random)
        scene = staged(example, moment, example.context == "wake", random, slips=False)
        wanted = meant(scene)
        result, got = verdict(scene.text, scene.listening, wanted)
        kind = "others" if example.label == NONE else "commands"
        detail = "sequences" if example.commands[1:] else kind
        counts[example.lang, example.game, example.context, detail][result] += 1
        counts[example.lang, "~all", "", kind][result] += 1
        if show and result != "right":
            where = f"{moment.expect} {moment.also or ''}".strip()
            print(f"  {result} at {where}: {scene.text!r} gave {got}, not {wanted}")
    for key, count in sorted(counts.items()):
        if key[-1] == "others":
            figures = f"{share(count['wrong'], count.total())} taken"
        else:
            figures = f"{share(count['right'], count.total())} understood, {count['wrong']} wrong"
        print(f"{' '.join(filter(None, key)).replace('~', '')}: {figures}, {count['asked']} asked")
