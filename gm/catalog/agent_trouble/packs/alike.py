"""Locations that a recognizer would confuse."""

from collections import defaultdict
from collections.abc import Iterator

from gm.games.agent_trouble.settings import Location
from gm.language.grammar import bare
from gm.language.phrasebook import phrasebook
from gm.language.sounds import alike, sound

_MOST_NAMES = 2000


def sound_alikes(locations: tuple[Location, ...], lang: str) -> Iterator[tuple[str, str]]:
    """Pairs of names or aliases that sound alike, but belong to different locations."""
    book = phrasebook(lang, "agent-trouble")
    names = [(place.id, place.name) for place in locations]
    names += [(place.id, alias) for place in locations for alias in place.aliases]
    # Two sounds that differ by one letter are equal once it is cut, so only those are compared.
    earlier: defaultdict[str, list[int]] = defaultdict(list)
    sounds = [sound(bare(name, book), lang) for _, name in names[:_MOST_NAMES]]
    for index, key in enumerate(sounds):
        stems = {key[:cut] + key[cut + 1 :] for cut in range(len(key) + 1)}
        for other in sorted({other for stem in stems for other in earlier[stem]}):
            if names[other][0] != names[index][0] and alike(sounds[other], key):
                yield names[other][1], names[index][1]
        for stem in stems:
            earlier[stem].append(index)
