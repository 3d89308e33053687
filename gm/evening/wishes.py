"""What the table may ask for whatever the question: a game, its players, and its settings."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from gm.core.commands import Command, Leave, Name, Names
from gm.core.deal_options import DEAL_ANSWERS
from gm.core.events import Event
from gm.core.names import same_name
from gm.core.options import Answers, Option
from gm.core.roster import Renamed
from gm.core.step import Refusal, Step
from gm.evening import events, menu, table
from gm.evening.record import omitting
from gm.evening.signup import Signup
from gm.evening.state import Naming, RollCall, Room, State
from gm.games import Games, any_seats


@dataclass(frozen=True)
class Wishes:
    games: Games
    room: Room
    code_names: Sequence[str]
    fixed_table: bool  # the flags named the players
    rematch: bool

    def seats(self, answers: Answers) -> range:
        if "game" in answers:
            return self.games[answers["game"]].seats_given(answers)
        return any_seats(self.games)

    def signup(self, state: State) -> Signup:
        return Signup(self.seats(state.chosen), self.room, self.code_names)

    def options(self, state: State) -> Sequence[Option]:
        return self.games[state.game].options if state.game else ()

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
                return events.SettingNeeds(menu.Change(key, value).news(), least)
        return events.TooFew(least)

    def change_setting(self, state: State, change: menu.Change) -> Step[State]:
        if change.key == "game":
            return Step(self.change_game(state, change.value), [change.news()])
        owners = [name for name, game in self.games.items() if change.key in game.options.keys]
        last = state.evening.played[-1:]
        if not state.game and state.players and set(last) & set(owners):
            state = self.change_game(state, *last)
        elif not state.game and len(owners) == 1:
            state = self.change_game(state, *owners)
        if change.key == "first" and change.value and state.players:
            change = replace(change, value=self.signup(state).find(state.signups, change.value))
        if change.key in ("spoken_cards", "box") and change.value == (change.key != "box"):
            state = forgetting(state, "deal", "box", "have_phones")  # the deal is open again
        value = change.value  # any game can be told whether the table knows its rules
        if change.key != "explain":
            game = self.games[state.game or next(iter(owners or self.games))]
            value = change.answer(game.options, state.answers)
        return Step(self.choose(state, change.key, value), [change.news()])

    def choose(self, state: State, key: str, value: object) -> State:
        state = state.choosing(**{key: value})
        count, seats = len(state.players), self.seats(state.chosen)
        if count > seats[-1]:
            raise Refusal(events.TooMany(seats[-1]))
        if count < seats[0] and isinstance(state.signups.phase, RollCall) and state.game:
            raise Refusal(events.NeedsMore(seats[0]))
        return replace(state, reopened=None) if state.reopened == key else state

    def change_game(self, state: State, game: str) -> State:
        """A table that is too large for the game stays, and is asked who plays."""
        if game == state.game:
            return replace(state, reopened=None)
        seats, everyone = self.games[game].seats, state.everyone
        if self.fixed_table and len(everyone) not in seats:
            raise Refusal(events.WrongCount(len(everyone)))
        complete = state.crowd or isinstance(state.signups.phase, RollCall)
        state = replace(state.choosing(game=game), agreed=False, reopened=None, crowd=())
        if len(everyone) <= seats[-1]:
            return state.seating(everyone, RollCall()) if complete else state
        again = state.evening.players if state.evening.played[-1:] == (game,) else ()
        players = [one for one in everyone if one in again]
        return replace(state, crowd=everyone).seating(players, RollCall())

    def change_table(self, state: State, change: table.Change) -> Step[State]:
        most = self.seats({} if state.crowd else state.chosen)[-1]
        everyone, news = table.changed(state.everyone, change, most)
        names = {one.was: one.player for one in news if isinstance(one, Renamed)}
        players = everyone
        if state.crowd:
            playing = [names.get(one, one) for one in state.players]
            players = tuple(one for one in everyone if one in playing)
            state = replace(state, crowd=everyone)
        if len(everyone) in self.seats(state.chosen) and state.crowd:
            state, players = replace(state, crowd=()).seating(everyone, RollCall()), everyone
        signups = replace(state.signups, players=players, vacancy=None)
        removal = isinstance(change, Leave) and change.player != change.by
        costly = events.AskRemoval(change.player) if isinstance(change, Leave) and removal else None
        return Step(_renamed(replace(state, signups=signups), names), news, costly=costly)

    def sign_up(self, state: State, said: Command, afresh: bool = False) -> Step[State] | None:
        """`afresh`: enough names for a table are the whole table, whoever sat there before."""
        if isinstance(said, Name):
            said = replace(said, name=self._as_known(state, said.name))
        if isinstance(said, Names):
            if afresh and len(said.names) in self.seats(state.chosen):
                names = [self._as_known(state, name) for name in said.names]
                return self.sign_up(state.seating((), Naming()), Names(names))
            said = Names([self._as_known(state, name) for name in said.names])
        if not (step := self.signup(state).step(state.signups, said)):
            return None
        return Step(replace(state, signups=step.state, agreed=False), step.events, step.undo)

    def _as_known(self, state: State, name: str) -> str:
        """Whoever has been here tonight keeps their spelling, and so their wins."""
        known = (*state.crowd, *state.evening.table)
        exact = (one for one in known if same_name(one, name))
        alike = (one for one in known if self.room.sound_alike(one, name))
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


def forgetting(state: State, *keys: str) -> State:
    """So that they are asked again."""
    return replace(
        state,
        chosen=omitting(state.chosen, *keys),
        inherited=omitting(state.inherited, *keys),
        evening=state.evening.forgetting(*keys),
    )


def forgetting_the_deal(state: State) -> State:
    return forgetting(state, *DEAL_ANSWERS, "start")


def _renamed(state: State, names: Mapping[str, str]) -> State:
    if (first := state.chosen.get("first", "")) in names:
        state = state.choosing(first=names[first])
    return replace(state, evening=state.evening.renamed(names))
