"""At night everyone picks a victim, and only the wolf's pick counts. By day, all vote."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import ClassVar

from gm.games.werewolf import commands
from gm.games.werewolf.commands import Pick

from gm.core import commands as shared
from gm.core.commands import Number, Player, commands_in
from gm.core.deal import Deal, Delivery, Holding, Passing
from gm.core.deal_options import (
    EARPHONE,
    HAVE_EARPHONE,
    HAVE_PHONES,
    SPOKEN_CARDS,
    chosen_delivery,
    deal_option,
)
from gm.core.events import ask, event, game_ended, undone
from gm.core.game import Game
from gm.core.options import OptionList
from gm.core.question import Choice, Question
from gm.core.roster import Roster, without
from gm.core.step import Refusal, Step


@dataclass(frozen=True)
class Settings:
    players: tuple[str, ...]
    deal: str


@dataclass(frozen=True)
class State:
    roster: Roster
    wolf: str
    out: tuple[str, ...] = ()
    nights: int = 0
    night: bool = True
    numbered: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # each one's own list
    passing: Passing | None = None  # the earphone or the screen
    named: Mapping[str, str] = field(default_factory=dict)  # the picks or the votes so far

    @property
    def alive(self):
        return without(self.roster.seated, *self.out)

    @property
    def over(self):
        return self.wolf not in self.alive or len(self.alive) <= 2

    @property
    def to_answer(self):
        return without(self.alive, *self.named)


class Werewolf(Game[State]):
    name = "werewolf"
    title = "Werewolf"
    seats = range(4, 9)
    options = OptionList(
        [
            deal_option(("earphone", "screen", "phones")),
            SPOKEN_CARDS,
            HAVE_EARPHONE,
            HAVE_PHONES,
            EARPHONE,
        ]
    )
    commands = (*Game.commands, *commands_in(commands))
    settings_type = Settings
    published: ClassVar = {"role": ("kind", "numbers"), "out": ("player",)}
    cards = ("role", "picked")

    @classmethod
    def create(cls, answers, files):
        return cls(Settings(tuple(answers["players"]), chosen_delivery(answers) or "screen"))

    def delivery(self, state):
        return Delivery(self.settings.deal)

    def roster(self, state):
        return state.roster

    def deal(self, state):
        cards = {}
        for player, others in state.numbered.items():
            numbers = {other: number for number, other in enumerate(others, 1)}
            kind = "wolf" if player == state.wolf else "villager"
            cards[player] = event("role", kind, numbers=numbers, to=player)
        return Deal(self.settings.deal, state.nights, cards)

    def start(self, chance):
        roster = self.first_roster
        [wolf] = chance.draw("wolf", roster.seated, 1)
        return self._nightfall(State(roster, wolf), chance)

    def question(self, state):
        if state.over:
            return None
        if state.passing:
            asked = self.deal(state).question(state.passing)
            if asked.private and asked.who not in state.named:
                return replace(asked, name="pick", expect="number", prompt=ask("number"))
            return asked
        first, *others = state.to_answer
        if state.night:
            return Question("pick", "number", first, ask("pick"), tuple(others))
        given = {voter: Player(suspect) for voter, suspect in state.named.items()}
        return Question(
            "vote", "player", first, ask("vote", player=first), tuple(others), given=given
        )

    def choices(self, state, player):
        asked = self.question(state)
        if not asked or state.passing or not asked.is_open_to(player or asked.who):
            return ()
        others = without(state.alive, player or asked.who)
        kind, slot = (Pick, "value") if state.night else (Player, "player")
        return [Choice(kind, options={slot: others})]

    def step(self, state, said, chance):
        asked = self.question(state)
        speaker = said.by or asked.who
        match asked.name, said:
            case "pick", Number(number):
                if not 0 < number <= len(state.numbered[speaker]):
                    raise Refusal("no_such_number")
                return self._pick(state, speaker, state.numbered[speaker][number - 1])
            case "pick", Pick(victim):
                return self._pick(state, speaker, victim)
            case "vote", Player(suspect) if suspect in state.alive:
                state = replace(state, named={**state.named, speaker: suspect})
                if state.to_answer:
                    return Step(state, undo=undone("vote"))
                return self._dusk(state, chance)
        if state.passing and (passed := self.deal(state).step(state.passing, said)):
            if asked.name == "pick" and not isinstance(said, shared.Repeat | shared.Interrupt):
                return None  # the holder has yet to pick
            state = state if passed.state is state.passing else replace(state, passing=passed.state)
            return Step(state, passed.events) if passed.state else self._dawn(state)
        return None

    def _nightfall(self, state, chance, news=()):
        numbered = {}
        for seat, player in enumerate(state.alive):
            others = without(state.alive, player)
            numbered[player] = tuple(chance.draw(f"{state.nights} {seat}", others, len(others)))
        state = replace(state, nights=state.nights + 1, night=True, numbered=numbered, named={})
        dealt = self.deal(state).hand_out(state.alive)
        return Step(replace(state, passing=dealt.state), [*news, event("night"), *dealt.events])

    def _pick(self, state, player, victim):
        state = replace(state, named={**state.named, player: victim})
        if state.to_answer or isinstance(state.passing, Holding):
            return Step(state, [event("picked", player=victim, to=player)], undone("pick"))
        return self._dawn(state)

    def _dawn(self, state):
        victim = state.named[state.wolf]
        state = replace(state, out=(*state.out, victim), night=False, named={})
        return Step(state, [event("out", "eaten", player=victim), *self._ending(state)])

    def _dusk(self, state, chance):
        [(suspect, _)] = Counter(state.named.values()).most_common(1)
        state = replace(state, out=(*state.out, suspect))
        news = [event("out", "banished", player=suspect), *self._ending(state)]
        return Step(state, news) if state.over else self._nightfall(state, chance, news)

    def _ending(self, state):
        if not state.over:
            return []
        caught = state.wolf not in state.alive
        winners = without(state.roster.seated, state.wolf) if caught else [state.wolf]
        return [game_ended(winners, {})]


GAME = Werewolf
