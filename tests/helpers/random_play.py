"""Seeded players, who follow the game or do anything at all."""

from gm.core.commands import Join, Leave, LeaveTogether, Rename, Undo
from gm.language.phrasebook import Slot


def a_choice(host, random):
    """Something that the game offers just now."""
    choice = random.choice(host.snapshot(0).choices(None))
    picks = {slot: random.choice(values) for slot, values in choice.options.items()}
    picks |= {choice.typed: "Olga"} if choice.typed else {}
    return choice.made(picks)


def a_sentence(host, random):
    """Any sentence of the present grammar, whether or not it makes sense."""
    grammar = host.listening(0).grammar
    intent = random.choice(sorted({pattern.intent for pattern in grammar.patterns} - {"quit"}))
    pattern = random.choice([one for one in grammar.patterns if one.intent == intent])
    parts = (
        random.choice(list(grammar.values(part))) if isinstance(part, Slot) else part
        for part in pattern.parts
    )
    return f"{grammar.book.wake[-1]} {' '.join(parts)}"


def a_table_change(host, random):
    players = host.play.players
    name = random.choice(["Patrick", "Léa", "Olga", "Simon", "Céline"])
    return random.choice(
        [
            Join(name=name),
            Join(name=name, after=random.choice(players)),
            Leave(player=random.choice(players)),
            Join(name=name, others=["Yann"]),
            LeaveTogether(players=random.sample(players, min(2, len(players)))),
            Rename(player=random.choice(players), name=name),
            Undo(),
        ]
    )


def anything(table, random):
    """One input: mostly sensible, sometimes not, sometimes only time."""
    roll = random.random()
    if roll < 0.6:
        table.do(a_choice(table.host, random))
    elif roll < 0.9:
        table.type(a_sentence(table.host, random))
    elif roll < 0.95:
        table.type(random.choice(["", "???", "{player}", "yes no yes", "\x1b[2J", "é" * 300]))
    else:
        table.wait(random.choice([1, 11, 200]))
