"""A game in this process, played by typing, with time passing only on request."""

from dataclasses import replace

from gm import catalog
from gm.catalog.agent_trouble.packs import shipped_pack
from gm.core.commands import Command, parse
from gm.evening import Evening, Setup
from gm.host.host import Host
from gm.host.play import Play
from gm.host.snapshot import MORE
from gm.language.meaning import Understood
from gm.language.namesakes import is_command
from gm.language.understanding import understand

FOUR = ("Céline", "Simon", "Nicolas", "Étienne")
SIX = (*FOUR, "Margaux", "Tom")
TWELVE = (*SIX, "Priya", "Kwame", "Inès", "Hugo", "Zoé", "Bertrand")


class Keyboard:
    """What the set-up learns of a machine with no sound."""

    def can_hear(self, name):
        return True

    def is_command(self, name):
        return is_command(name, "en")

    def sound_alike(self, one, other):
        return False

    def earphones(self):
        return ()


class Typist:
    def __init__(self, play, lang="en", **host_options):
        self.host = Host(play, lang, **host_options)
        self.now = 0.0
        self.lines, self.last = [], []
        self._note(self.host.open(0))

    @property
    def state(self):
        return self.host.play.state

    @property
    def screen(self):
        return self.host.snapshot(self.now)

    def extras(self, player):
        return self.screen.offers(player).get(MORE, ())

    @property
    def asked(self):
        question = self.host.question
        return question and (question.name, question.who)

    @property
    def said(self):
        """What the table heard in reply to the last input."""
        return " ".join(line.text for line in self.last if line.text and not line.event.to)

    @property
    def left(self):
        return self.host.play.clock.left(self.now)

    def events(self, name):
        return [line.event.fields for line in self.lines if line.event.name == name]

    def type(self, *texts):
        for text in texts:
            self.do(understand(text, self.host.listening(self.now)), text)
        return self

    def do(self, said, text=""):
        """A command, or any other meaning."""
        self.last, meaning = [], Understood(said) if isinstance(said, Command) else said
        self._note(self.host.hear(meaning, self.now, text))
        return self

    def tap(self, by, key, **slots):
        return self.do(replace(parse(key, slots, self.host.play.game.commands), by=by))

    def wait(self, seconds):
        end, self.last = self.now + seconds, []
        while (deadline := self.host.deadline()) is not None and deadline <= end:
            self.now = deadline
            self._note(self.host.tick(deadline))
        self.now = end
        return self

    def start_clock(self):
        while self.host.question.expect == "ready":
            self.type({"en": "ready", "fr": "prêt"}[self.host.lang])
        return self

    def refused(self, text):
        """Why that is refused. It must change nothing."""
        before = self.state
        self.type(text)
        assert self.state == before
        [kind] = [line.event.fields["kind"] for line in self.last if line.event.name == "refused"]
        return kind

    def _note(self, lines):
        self.lines += lines
        self.last += lines
        if self.host.question:
            self.host.asked(self.now)


def table(game, players, lang, seed, always_wake=False, **answers):
    created = catalog.create({"game": game, "players": players, **answers}, lang)
    return Typist(Play(created, seed), lang, always_wake=always_wake)


def agent_trouble(players=FOUR, lang="en", seed=1, **answers):
    answers = {"deal": "cards", "first": players[0], **answers}
    return table("agent-trouble", players, lang, seed, **answers)


def danger_zone(lang="en", seed=1, **answers):
    return table("danger-zone", FOUR[:2], lang, seed, **{"first": FOUR[0], **answers})


def setting_up(lang="en", room=Keyboard, evening=None, aloud=False, **flags):
    """At the first question or, with an evening, at the offer of another game."""
    pack = shipped_pack(lang).locations
    given = {"pack": pack, "packs": {"own": pack, "built_in": pack[:9]}, "earphone": None, **flags}
    known = (["Falcon", "Cobra"], {}, evening or Evening())
    setup = Setup(given, catalog.GAMES, room(), *known, rematch=bool(evening), aloud=aloud)
    return Typist(Play(setup, 0), lang)


def after_a_game(players=FOUR, lang="en", aloud=False, **evening):
    kept = {"deal": "cards", "rounds": 3, "minutes": 8}
    once = ("agent-trouble",)
    so_far = Evening(once, table=players, players=players, kept=kept, taught=once)
    return setting_up(lang, evening=replace(so_far, **evening), aloud=aloud)


def refusal(table, by, intent, **slots):
    before, question = table.state, table.asked
    table.tap(by, intent, **slots)
    assert (table.state, table.asked) == (before, question)
    return table.last[0].event.fields["kind"]
