"""Fills a command's slots: the network says what part words play, and rules what they name."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np

from gm.core.commands import Command
from gm.core.names import fold
from gm.language import signup
from gm.language.layout import SETUP
from gm.language.numbers import is_range
from gm.language.phrasebook import Phrasebook
from gm.language.reader.network import NO_ROLE, SAME_ROLE, Floats, network, softmax
from gm.language.reader.sentence import MAX_SLIP, Sentence
from gm.language.reader.similar import similar
from gm.language.sounds import sound

MAY_CORRECT = 0.25
GUESS = 0.7  # the most that a reading is worth if a slot of it is only a guess
# A role may fill a slot of another name: a list of such things, or whole minutes.
OTHER_SLOT = {"player": "players", "name": "names", "seconds": "number"}
CORRECTS, INSTEAD_OF = "corrects", "instead_of"  # they are marked as slots are, but fill none
ANY_OTHER = "other"  # the id of a term that stands for each thing that is not listed
_KINDS = {INSTEAD_OF: "player", "players": "player", "replaces": "name", "heard_as": "name"}


def kind_of(role: str, book: Phrasebook) -> str:
    """ "player", "name", "label", "seconds", a range, or a kind of thing in the game."""
    return _KINDS.get(role) or book.slot_kinds.get(role, role)


def roles_of(command: type[Command]) -> frozenset[str]:
    slots = command.slot_names()
    others = (role for role, slot in OTHER_SLOT.items() if slot in slots)
    return frozenset([*slots, *others, *[INSTEAD_OF] * bool(slots), CORRECTS])


@dataclass
class Filling:
    """For each role, what each of its mentions may stand for. That is nothing if it is unknown."""

    sentence: Sentence
    command: type[Command]
    found: dict[str, list[tuple[Any, ...]]] = field(default_factory=dict)
    certainty: float = 1
    guessed: bool = False  # a thing was not named in full

    def read(self, words: list[int], states: Floats, pooled: Floats) -> "Filling":
        for role, run in self._with_a_double_name(self._runs(words, states)):
            self.take(role, run)
        if self.command.key == "player" and INSTEAD_OF not in self.found:  # "not Simon, Nicolas"
            sentence, chosen = self.sentence, self.found.get("player", ())
            for one in sentence.mentions:
                before = sentence.words[one.words.start - 1].text if one.words.start else ""
                is_other = one.kind == "player" and one.values not in chosen
                if is_other and sentence.book.negation.search(before):
                    self.take(INSTEAD_OF, one.words)
        self._settle(pooled)
        return self

    def take(self, role: str, run: range) -> None:
        self.found.setdefault(role, []).append(self._meant(role, run))

    def settle(self, role: str, text: str) -> None:
        self.found[role] = [(int(text) if is_range(self._kind(role)) else text == "true" or text,)]

    def _runs(self, words: list[int], states: Floats) -> list[tuple[str, range]]:
        net, sentence = network(), self.sentence
        roles, own = net.inventory.roles, roles_of(self.command)
        possible = [at <= SAME_ROLE or role in own for at, role in enumerate(roles)]
        odds = softmax(np.where(possible, net.linear("roles", states), -np.inf))
        runs: list[tuple[str, range]] = []
        for at in words:
            best = int(odds[at].argmax())
            role, last = runs[-1] if runs and runs[-1][1].stop == at else ("", range(0))
            if role and self._goes_on(role, at, roles[best] == role, best == SAME_ROLE):
                runs[-1] = role, range(last.start, at + 1)
            elif best == SAME_ROLE and role:
                runs.append((role, range(at, at + 1)))
            elif best != NO_ROLE:
                role = roles[SAME_ROLE + 1 + int(odds[at, SAME_ROLE + 1 :].argmax())]
                runs += [(role, range(at, at + 1))] * (role in own)
        # An article by itself names nothing, though "a" may count one.
        articles = {fold(one) for one in sentence.book.articles}
        runs = [
            (role, run)
            for role, run in runs
            if is_range(self._kind(role))
            or not articles.issuperset(sentence.letters[at] for at in run)
            or self._kind(role) in ("player", "name")
        ]
        taken = {at: roles.index(role) for role, run in runs for at in run}
        numbers = {one.start for one in sentence.quantities}
        named = numbers.union(one.words.start for one in sentence.mentions if not one.guessed)
        named.update(run.start for role, run in runs if self._kind(role) in ("player", "name"))
        for at in named.intersection(words):
            sure = odds[at, taken[at]] + odds[at, SAME_ROLE] if at in taken else odds[at, NO_ROLE]
            self.certainty = min(self.certainty, float(sure))
        counts = [role for role in own if role == "seconds" or is_range(self._kind(role))]
        for one in sentence.quantities if counts and not runs else ():
            is_one = one.amount == 1 or one.seconds == 60  # as in "add a minute"
            if one.start in words and not is_one and self.command.key not in sentence.book.queries:
                self.found[min(counts)] = [()]  # it would be carried out without its number
        return runs

    def _with_a_double_name(self, runs: list[tuple[str, range]]) -> list[tuple[str, range]]:
        """A list of two has an "and" or a comma in it. "Thi Lan" has neither."""
        match runs:
            case [("name", first), ("name", second)] if first.stop == second.start:
                if not self.sentence.words[first[-1]].pause:
                    return [("name", range(first.start, second.stop))]
        return runs

    def _goes_on(self, role: str, at: int, again: bool, same: bool) -> bool:
        """Whether the word belongs to the name before it. People's names may come side by side."""
        sentence, kind = self.sentence, self._kind(role)
        before = sentence.words[at - 1]
        if kind == "player":
            starts = (one.words.start for one in sentence.mentions if one.kind == kind)
            return same and at not in starts
        if kind == "name":  # "O'Neil", but not the "s" of "Ann's"
            joined = sentence.text[before.end : sentence.words[at].start] in ("", "-")
            return (joined and len(sentence.letters[at]) > 2) or (same and not before.pause)
        return same or (again and not before.pause)

    def _settle(self, pooled: Floats) -> None:
        """The slots that the wording settles, such as the result of a fight."""
        net = network()
        scores = net.linear("values", pooled)
        for role in sorted(roles_of(self.command)):
            own = [
                (value.partition("=")[2], score)
                for value, score in zip(net.inventory.values, scores, strict=True)
                if value.startswith(f"{role}=")
            ]
            if not own or any(self.found.get(role, ())):
                continue
            needed = role in self.command.slot_names() and not hasattr(self.command, role)
            own += [] if needed and role not in self.found else [("", 0)]
            odds = softmax(np.array([score for _, score in own]))
            if role == CORRECTS:  # the host only corrects where it can, so a doubt costs nothing
                odds = np.array([odds[0] > MAY_CORRECT, odds[0] <= MAY_CORRECT])
            self.certainty = min(self.certainty, float(odds.max()))
            if text := own[odds.argmax()][0]:
                self.settle(role, text)
            if text == ANY_OTHER:
                self._doubt()

    def _meant(self, role: str, run: range) -> tuple[Any, ...]:
        kind = self._kind(role)
        if kind == "label":
            return (self.sentence.written(run),)
        if kind == "name":
            return self._new_name(run)
        if kind == "seconds" or is_range(kind):
            return self._number(kind, run)
        found = self._things(kind, run) if kind in self.sentence.names else ()
        # In "with Ann and Bob, Ann starts", Ann is not yet a player.
        newcomer = self.sentence.book.game == SETUP and self.command.key == "set_first"
        return found or (self._new_name(run) if newcomer else ())

    def _new_name(self, run: range) -> tuple[str, ...]:
        sentence = self.sentence
        if any(one.start == run.start and one.end >= run.stop for one in sentence.quantities):
            return ()
        name = signup.as_a_name(sentence.written(run), sentence.book.lang)
        return (name,) if name else ()

    def _number(self, kind: str, run: range) -> tuple[Any, ...]:
        """It is taken whole or not at all. A length of time is given as its Quantity."""
        sentence, slots = self.sentence, self.command.slot_names()
        found = [one for one in sentence.quantities if one.start < run.stop and run.start < one.end]
        if not found:
            return (1,) if sentence.written(run).lower() in sentence.book.articles else ()
        amount, seconds = found[0].amount, found[0].seconds
        if seconds and "seconds" in slots:
            return (found[0],)
        least, most = map(int, kind.split("-")) if is_range(kind) else (1, 60)
        count = (None if seconds % 60 else seconds // 60) if seconds else amount
        fits = count is not None and (least <= count <= most or count == 1)  # "one more"
        return (count,) if fits else ()

    def _things(self, kind: str, run: range) -> tuple[Any, ...]:
        sentence, book = self.sentence, self.sentence.book
        small = book.lead_in(kind).union(map(fold, book.articles))
        main = [at for at in run if sentence.letters[at] not in small] or [*run]
        run = range(main[0], main[-1] + 1)
        names, in_part = sentence.names[kind], kind in book.named_in_part
        near = [one for one in sentence.mentions if one.kind == kind and set(one.words) & {*run}]
        near.sort(key=lambda one: (one.guessed, -len(one.words)))
        # "The train station" is not the train, nor is "the fire station" one of the stations.
        if near and (not in_part or set(main) <= set(near[0].words)):
            self.guessed |= near[0].guessed
            return near[0].values
        if value := names.by_sound().get(sound(sentence.written(run), book.lang)):
            return (value,)
        self.guessed = True
        named = next((one.values for one in near if not one.guessed), ())
        alike = sentence.guesses(kind, run, sentence.slack.slot if in_part else MAX_SLIP)
        if alike := alike or (similar(sentence.written(run), names) or named if in_part else ()):
            self._doubt()
        return alike

    def _kind(self, role: str) -> str:
        return kind_of(role, self.sentence.book)

    def _doubt(self) -> None:
        self.certainty = min(self.certainty, GUESS)
