"""What the table may ask for whatever the question: a game, its players, and its settings."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from gm.core.commands import Command, Leave, Name, Names, Rename
from gm.core.deal_options import chosen_delivery, is_mute
from gm.core.events import Event, ask, refused
from gm.core.names import same_name
from gm.core.options import Answers, Option, OptionList
from gm.core.question import confirmation
from gm.core.step import Refusal, Step
from gm.evening import commands, menu, table
from gm.evening.record import omitting
from gm.evening.signup import Signup
from gm.evening.state import Machine, Naming, RollCall, State
from gm.games import Games, any_seats

AboutNames = Name | Names | commands.DropName | commands.WrongName | commands.StartOver


@dataclass(frozen=True)
class Wishes:
    given: Answers
    games: Games
    machine: Machine
    code_names: Sequence[str]
    rematch: bool

    def grant(
        self, state: State, said: Command | menu.Change, names_a_game: bool
    ) -> Step[State] | None:
        """None if it can only be an answer to a question."""
        match said:
            case menu.Change():
                return self.change_setting(state, said)
            case commands.PartMissed():
                raise Refusal("part_missed")
            case commands.SameAgain() | commands.Review() if (
                not state.game and state.evening.played
            ):
                return Step(self.same_again(state).choosing(review=said == commands.Review()))
            case commands.OtherGame():
                return self.change_setting(state, menu.Change("game", self.other_games(state)[0]))
            case commands.Reopen(key):
                return self._reopen(state, key)
            case commands.Start() if state.game:
                return self.start(state)
        if isinstance(said, table.Change):
            return self._change_table(state, said)
        return self.sign_up(state, said, names_a_game) if isinstance(said, AboutNames) else None

    @property
    def which_game(self) -> Option:
        return Option("game", "game", next(iter(self.games)), menu=lambda _: list(self.games))

    def other_games(self, state: State) -> list[str]:
        present = (state.game,) if state.game else state.evening.played[-1:]
        return [name for name in self.games if name not in present]

    def seats(self, answers: Answers) -> range:
        if "game" in answers:
            return self.games[answers["game"]].seats_given(answers)
        return any_seats(self.games)

    def signup(self, state: State) -> Signup:
        return Signup(self.seats(state.chosen), self.machine, self.code_names)

    def options(self, state: State) -> OptionList:
        return self.games[state.game].options if state.game else OptionList()

    def settled(self, state: State) -> State:
        """After any change, what was kept and what was agreed may no longer hold."""
        state = replace(state, inherited=self._still_suitable(state))
        agreed = state.agreed and len(state.players) in self.seats(state.chosen)
        return replace(state, signups=self.signup(state).fitted(state.signups), agreed=agreed)

    def obstacle(self, state: State) -> Event | None:
        """Why there are too few players to begin."""
        count, least = len(state.players), self.seats(state.chosen)[0]
        if count >= least:
            return None
        for key, value in state.chosen.items():
            if key != "game" and self.seats(omitting(state.chosen, key))[0] < least:
                return refused("setting_needs", setting=menu.Change(key, value).news(), count=least)
        return refused("too_few", count=least)

    def limit(self, state: State) -> Event | None:
        """The setting that takes seats away from the game, if one does."""
        most = self.seats(state.chosen)[-1]
        for key, value in state.chosen.items():
            if key != "game" and self.seats(omitting(state.chosen, key))[-1] > most:
                return refused("setting_limits", setting=menu.Change(key, value).news(), count=most)
        return None

    def change_setting(self, state: State, change: menu.Change) -> Step[State]:
        if change.key == "game":
            return Step(self._change_game(state, change.value), [change.news()])
        owners = [name for name, game in self.games.items() if change.key in game.options.keys]
        last = state.evening.played[-1:]
        if not state.game and state.players and set(last) & set(owners):
            state = self._change_game(state, *last)
        elif not state.game and len(owners) == 1:
            state = self._change_game(state, *owners)
        if change.key == "first" and change.value and state.players:
            change = replace(change, value=self.signup(state).find(state.signups, change.value))
        if (change.key, change.value) in (("spoken_cards", True), ("box", False)):
            state = state.forgetting("deal", "box", "have_phones")  # the deal is open again
        value = change.value  # any game can be told whether the table knows its rules
        if change.key != "explain":
            game = self.games[state.game or next(iter(owners or self.games))]
            value = change.answer(game.options, state.answers)
        chosen = self.choose(state, change.key, value)
        if not (
            forced := menu.forced(self.options(state), change.key, state.answers, chosen.answers)
        ):
            return Step(chosen, [change.news()])
        check = confirmation(ask("knock_on", change=change.news(), settings=forced))
        return Step(chosen, [change.news(), *forced], confirm=check)

    def choose(self, state: State, key: str, value: object) -> State:
        state = state.choosing(**{key: value})
        if is_mute(chosen_delivery(state.answers), state.answers):
            raise Refusal("cannot_be_spoken")
        count, seats = len(state.players), self.seats(state.chosen)
        if count > seats[-1]:
            raise Refusal(refused("too_many", count=seats[-1]))
        if count < seats[0] and isinstance(state.signups.phase, RollCall) and state.game:
            raise Refusal(refused("needs_more", count=seats[0]))
        return replace(state, reopened=None) if state.reopened == key else state

    def same_again(self, state: State) -> State:
        if not state.everyone:  # gm has been started again since
            state = state.seating(state.evening.last_table, RollCall())
        return self._change_game(state, state.evening.played[-1])

    def start(self, state: State) -> Step[State]:
        """What is still open takes its default."""
        if obstacle := self.obstacle(state):
            raise Refusal(obstacle)
        answers = self.options(state).completed({**state.answers, "start": True})
        state = replace(state.seating(state.players, RollCall()), agreed=True, reopened=None)
        return Step(state.choosing(**omitting(answers, "players", "heard_as", "known")))

    def _reopen(self, state: State, key: str) -> Step[State] | None:
        if not state.game and state.evening.played and key != "game":
            state = self.same_again(state)
        if key == "players":
            return self.sign_up(state.choosing(same_players=False), commands.StartOver())
        if key not in ("game", *self.options(state).keys):
            raise Refusal("not_on_offer")
        return Step(replace(state.choosing(again=True), reopened=key, agreed=False))

    def _change_game(self, state: State, game: str) -> State:
        """A table that is too large for the game stays, and is asked who plays."""
        if game == state.game:
            return replace(state, reopened=None)
        seats, everyone = self.games[game].seats, state.everyone
        if "players" in self.given and len(everyone) not in seats:
            raise Refusal(refused("wrong_count", count=len(everyone)))
        complete = state.crowd or isinstance(state.signups.phase, RollCall)
        state = replace(state.choosing(game=game), agreed=False, reopened=None, crowd=())
        if len(everyone) <= seats[-1]:
            return state.seating(everyone, RollCall()) if complete else state
        again = state.evening.players if state.evening.played[-1:] == (game,) else ()
        players = [one for one in everyone if one in state.evening.called(again)]
        return replace(state, crowd=everyone).seating(players, RollCall())

    def _change_table(self, state: State, change: table.Change) -> Step[State]:
        most = self.seats({} if state.crowd else state.chosen)[-1]
        before = state.roster
        roster, news = table.changed(before, change, most)
        players = everyone = roster.named(roster.seated)
        if isinstance(change, Rename):
            state = replace(state, evening=replace(state.evening, names=roster.names))
        if first := state.chosen.get("first"):
            state = state.choosing(first=roster.named(before.id_of(first)))
        if state.crowd:
            playing = [*map(before.id_of, state.players)]
            players = roster.named(tuple(one for one in roster.seated if one in playing))
            state = replace(state, crowd=everyone)
        if state.crowd and len(everyone) in self.seats(state.chosen):  # there is room for all now
            state, players = replace(state, crowd=()).seating(everyone, RollCall()), everyone
        signups = replace(state.signups, players=players, vacancy=None)
        removed = change.player if isinstance(change, Leave) else change.by
        costly = ask("removal", player=removed) if removed and removed != change.by else None
        return Step(replace(state, signups=signups), news, costly=costly)

    def sign_up(self, state: State, said: Command, afresh: bool = False) -> Step[State] | None:
        """`afresh`: enough names for a table are the whole table, whoever sat there before."""
        if isinstance(said, Name):
            said = replace(said, name=self._as_known(state, said.name))
        if isinstance(said, Names):
            said = Names([self._as_known(state, name) for name in said.names])
            if afresh and len(said.names) in self.seats(state.chosen):
                state = state.seating((), Naming())
        if not (step := self.signup(state).step(state.signups, said)):
            return None
        return Step(replace(state, signups=step.state, agreed=False), step.events, step.undo)

    def _as_known(self, state: State, name: str) -> str:
        """Whoever has been here tonight keeps their spelling, and so their wins."""
        known = (*state.crowd, *state.evening.last_table)
        exact = (one for one in (*known, *state.evening.known.values()) if same_name(one, name))
        alike = (one for one in known if self.machine.sound_alike(one, name))
        return next(exact, None) or next(alike, name)

    def _still_suitable(self, state: State) -> Answers:
        """A choice that no longer suits the table, such as the box for nine, is dropped."""
        evening = state.evening
        if not self.rematch and not evening.knows(state.everyone):
            return {}
        if not state.game:
            return evening.kept
        game, count = self.games[state.game], len(state.players)
        kept = {**evening.kept, **({"explain": False} if state.game in evening.taught else {})}
        if count in game.seats:
            kept = {key: v for key, v in kept.items() if count in game.seats_given({key: v})}
        known = {**kept, **state.chosen, "players": state.players}
        deals = [one.values(known) for one in game.options if one.key == "deal"]
        return kept if all(kept.get("deal") in one for one in deals) else omitting(kept, "deal")
