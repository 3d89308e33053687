"""Taking the players' names, and settling those that cannot be heard or told apart."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from gm.core.commands import Cancel, No, Yes
from gm.core.events import Event
from gm.core.game import Question, Refusal, Step
from gm.core.names import capitalized, fault, fold, is_latin, same_name, tidy
from gm.core.typed import Command
from gm.evening import commands, events
from gm.evening.commands import (
    DropName,
    Everyone,
    Letters,
    Name,
    Names,
    SomeoneMissing,
    Spell,
    StartOver,
    WrongName,
)
from gm.evening.events import AskName
from gm.evening.state import (
    CodeName,
    Fixing,
    Naming,
    Nickname,
    RollCall,
    Room,
    Roster,
    Spelling,
)


@dataclass(frozen=True)
class Signup:
    seats: range
    room: Room
    code_names: Sequence[str]

    def question(self, roster: Roster) -> Question:
        match roster.phase:
            case Naming():
                if roster.misheard:
                    kind = "name_again"
                elif not roster.players:
                    kind = "first_name" if len(self.seats) > 1 else "first_of_two"
                else:
                    kind = "name_or_end" if len(roster.players) in self.seats else "next_name"
                return Question("name", "name", None, AskName(kind))
            case Spelling(letters):
                prompt = AskName("more" if letters else "spelling")
                return Question("spelling", "letters", None, prompt)
            case CodeName(name):
                return Question("code_name", "yes_no", None, AskName("code_name", name))
            case Nickname(name):
                return Question("nickname", "name", None, AskName("nickname", name))
            case Fixing():
                return Question("roster", "name", None, AskName("what_is_wrong"))
            case RollCall():
                return Question("confirm", "yes_no", None, events.RollCall(roster.players))

    def fitted(self, roster: Roster) -> Roster:
        """After the seats or the players have changed in some other way."""
        if not isinstance(roster.phase, Naming | RollCall):
            return roster
        return replace(roster, phase=self._next_phase(roster, isinstance(roster.phase, RollCall)))

    def step(self, roster: Roster, said: Command) -> Step[Roster] | None:
        """Every transition but the final yes to the roll call."""
        match roster.phase, said:
            case Naming() | Fixing() | RollCall(), Name(name, heard_as, str(wrong)) if (
                roster.players
            ):
                wrong = self._find(roster, wrong or roster.players[-1])
                return self._seat(self._unseated(roster, wrong), name, heard_as)
            case Naming(), Name(name, nickname=True) if _is_short_for_last(roster, name):
                return self._seat(self._unseated(roster, roster.players[-1]), name)
            case Fixing(), Name(name) if any(same_name(name, player) for player in roster.players):
                return self._ask_again(roster, self._find(roster, name))
            case Naming() | Fixing(), Name(name, heard_as):
                return self._seat(roster, name, heard_as)
            case Naming() | Fixing(), Names(names):
                return self._seat_all(roster, [tidy(one) for one in names])
            case Naming() | Fixing() | RollCall(), WrongName(name):
                return self._ask_again(roster, self._find(roster, name))
            case Naming() | Fixing() | RollCall(), DropName(name):
                gone = self._find(roster, name)
                rest = replace(self._unseated(roster, gone), misheard=(), vacancy=None)
                phase = self._next_phase(rest, fixed=not isinstance(roster.phase, Naming))
                return self._go(replace(rest, phase=phase), events.NameDropped(gone))
            case Naming(), No() if roster.players and not roster.misheard:
                return self._ask_again(roster, roster.players[-1])
            case RollCall(), No():
                return self._go(replace(roster, phase=Fixing()))
            case Fixing(), SomeoneMissing():
                self._check_room(roster)
                return self._go(replace(roster, phase=Naming()))
            case (Naming(), Everyone()) | (Fixing(), Everyone() | No() | Cancel()):
                if len(roster.players) not in self.seats:
                    raise Refusal(events.TooFew(self.seats[0]))
                return self._go(replace(roster, phase=RollCall(), misheard=(), vacancy=None))
            case Naming() | Fixing() | RollCall(), StartOver():
                return self._go(Roster())
            case Naming(), Spell():
                return self._go(replace(roster, phase=Spelling()))
            case Spelling(letters), Letters(more):
                spelled = events.Spelled(list((letters + more).upper()))
                return self._go(replace(roster, phase=Spelling(letters + more)), spelled)
            case Spelling(letters), Everyone() if letters:
                return self._seat(roster, capitalized(letters))
            case Spelling(), No() | StartOver():
                return self._go(replace(roster, phase=Spelling()))
            case (Spelling() | CodeName() | Nickname(), Cancel()) | (Nickname(), No()):
                return self._go(replace(roster, phase=Naming()))
            case (Naming() | Spelling() | Nickname(), commands.CodeName()) | (CodeName(), No()):
                return self._offer_code_name(roster)
            case CodeName(code_name), Yes():
                return self._seat(replace(roster, misheard=()), code_name)
            case Nickname(written), Name(name, heard_as):
                return self._seat(roster, written, (name, *heard_as))
        return None

    def _seat(self, roster: Roster, name: str, heard_as: Sequence[str] = ()) -> Step[Roster]:
        if fault(name := tidy(name)):
            raise Refusal("bad_name")
        self._check_room(roster)
        twin = self._twin(roster, name)
        if twin and same_name(name, twin):
            return self._offer_code_name(roster, events.NameTaken(twin))
        if twin and is_latin(name):  # in another script, the likeness may be in our letters alone
            return self._offer_code_name(roster, events.NamesClash(name, twin))
        heard_as = [
            alias
            for alias in dict.fromkeys(map(tidy, (*heard_as, *roster.misheard)))
            if not fault(alias) and not same_name(alias, name) and not self._taken(roster, alias)
        ]
        if not any(map(self.room.can_hear, heard_as if twin else (name, *heard_as))):
            why = events.NamesClash(name, twin) if twin else events.NameUnheard(name)
            return self._go(replace(roster, phase=Nickname(name)), why)
        # A name counts for more than what someone else's was once taken for.
        aliases = {
            player: tuple(one for one in roster.heard_as[player] if not self._alike(one, name))
            for player in roster.players
        }
        seat = len(roster.players) if roster.vacancy is None else roster.vacancy
        seated = replace(
            roster,
            players=(*roster.players[:seat], name, *roster.players[seat:]),
            heard_as={**aliases, name: tuple(heard_as)},
            misheard=(),
            vacancy=None,
        )
        fixed = roster.vacancy is not None or isinstance(roster.phase, Fixing)
        seated = replace(seated, phase=self._next_phase(seated, fixed))
        return Step(seated, [events.Seated(name)], events.Undone("name", name))

    def _seat_all(self, roster: Roster, names: Sequence[str]) -> Step[Roster]:
        """In order, as far as the first one that needs a question."""
        fixed = isinstance(roster.phase, Fixing)
        if fixed and len(names) in self.seats:
            roster = Roster()  # the whole table, said again
        self._check_room(roster, len(names))
        seated: list[str] = []
        for name in names:
            step = self._seat(replace(roster, misheard=()), name)
            roster = step.state
            if not isinstance(roster.phase, Naming | RollCall):
                left_out = [events.NamesLeft(rest)] if (rest := names[len(seated) + 1 :]) else []
                greeting = [events.Seated(seated)] if seated else []
                return self._go(roster, *greeting, *left_out, *step.events)
            seated.append(name)
        roster = replace(roster, phase=self._next_phase(roster, fixed))
        return Step(roster, [events.Seated(seated)], events.Undone("name", seated))

    def _next_phase(self, roster: Roster, fixed: bool) -> Naming | RollCall:
        count = len(roster.players)
        return (
            RollCall() if count == self.seats[-1] or (fixed and count in self.seats) else Naming()
        )

    def _check_room(self, roster: Roster, newcomers: int = 1) -> None:
        if len(roster.players) + newcomers > self.seats[-1]:
            raise Refusal(events.TooMany(self.seats[-1]))

    def _ask_again(self, roster: Roster, wrong: str) -> Step[Roster]:
        return self._go(self._unseated(roster, wrong), events.NameDropped(wrong))

    @staticmethod
    def _unseated(roster: Roster, wrong: str) -> Roster:
        seat = roster.players.index(wrong)
        just_given = isinstance(roster.phase, Naming) and wrong == roster.players[-1]
        return replace(
            roster,
            phase=Naming(),
            players=(*roster.players[:seat], *roster.players[seat + 1 :]),
            misheard=(wrong, *roster.heard_as[wrong]),
            vacancy=None if just_given else seat,
        )

    def _find(self, roster: Roster, name: str) -> str:
        exact = (player for player in roster.players if same_name(name, player))
        if found := next(exact, None) or self._twin(roster, name):
            return found
        raise Refusal(events.NoSuchPlayer(name))

    def _twin(self, roster: Roster, name: str) -> str | None:
        """The player who could not be told from that name."""
        for player in roster.players:
            needed = () if self.room.can_hear(player) else roster.heard_as[player]
            if any(self._alike(name, spelling) for spelling in (player, *needed)):
                return player
        return None

    def _taken(self, roster: Roster, alias: str) -> bool:
        return any(
            self._alike(alias, spelling)
            for player in roster.players
            for spelling in (player, *roster.heard_as[player])
        )

    def _alike(self, one: str, other: str) -> bool:
        return same_name(one, other) or self.room.sound_alike(one, other)

    def _offer_code_name(self, roster: Roster, *said: Event) -> Step[Roster]:
        free = [
            name
            for name in self.code_names
            if self.room.can_hear(name) and not self._twin(roster, name)
        ]
        if not free:
            raise Refusal("bad_name")
        offered = roster.code_names_offered
        phase = CodeName(free[offered % len(free)])
        return self._go(replace(roster, phase=phase, code_names_offered=offered + 1), *said)

    @staticmethod
    def _go(roster: Roster, *said: Event) -> Step[Roster]:
        return Step(roster, said, events.Undone())


def _is_short_for_last(roster: Roster, nickname: str) -> bool:
    return bool(roster.players) and fold(roster.players[-1]).startswith(fold(nickname))
