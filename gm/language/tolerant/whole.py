"""Templates that must be all that is said, but for fillers: "fine", "Patrick is joining us"."""

from collections.abc import Iterable

from gm.language.intent import Intent
from gm.language.tolerant.new_names import slots_of
from gm.language.tolerant.sentence import Sentence
from gm.language.tolerant.vocabulary import Role


def whole_sentence(sentence: Sentence, role: Role, wanted: Iterable[str]) -> Intent | None:
    """Of several, the one with the fewest new words, and then the longest."""
    lattice, found = sentence.lattice, []
    for template in sentence.vocabulary.templates(role, wanted):
        assert template.intent
        for start in lattice.past_fillers(0):
            for match in lattice.search.phrases(template.node, start):
                if len(sentence.words) not in lattice.past_fillers(match.end):
                    continue
                slots = slots_of(sentence, template.intent, match, sure=True)
                if slots is not None and not lattice.only_by_ear(start, match):
                    new = sum(len(value) for _, value in match.slots if isinstance(value, range))
                    rank = new + match.cost, start - match.end
                    found.append((rank, Intent(template.intent.name, slots)))
    return min(found, key=lambda one: one[0])[1] if found else None
