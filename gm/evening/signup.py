"""Taking the players' names, and settling those that cannot be heard or told apart."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from gm.core.commands import Cancel, Command, Name, Names, No, Yes
from gm.core.events import Event, ask, event, refused, undone
from gm.core.names import capitalized, fault, fold, is_latin, same_name, tidy
from gm.core.question import Question
from gm.core.step import Refusal, Step
from gm.evening import commands
from gm.evening.commands import (
    DropName,
    Everyone,
    Letters,
    SomeoneMissing,
    Spell,
    StartOver,
    WrongName,
)
from gm.evening.state import (
    Fixing,
    Machine,
    Naming,
    Nickname,
    OfferingCodeName,
    RollCall,
    Signups,
    Spelling,
)


@dataclass(frozen=True)
class Signup:
    seats: range
    machine: Machine
    code_names: Sequence[str]

    def question(self, signups: Signups, roll_call: Event) -> Question:
        match signups.phase:
            case Naming():
                if signups.misheard:
                    kind = "name_again"
                elif not signups.players:
                    kind = "first_name" if len(self.seats) > 1 else "first_of_two"
                else:
                    kind = "name_or_end" if len(signups.players) in self.seats else "next_name"
                return Question("name", "name", None, ask(kind))
            case Spelling(letters):
                prompt = ask("more" if letters else "spelling")
                return Question("spelling", "letters", None, prompt)
            case OfferingCodeName(name):
                return Question("code_name", "yes_no", None, ask("code_name", name=name))
            case Nickname(name):
                return Question("nickname", "name", None, ask("nickname", name=name))
            case Fixing():
                return Question("roster", "name", None, ask("what_is_wrong"))
            case RollCall():
                return Question("confirm", "yes_no", None, roll_call)

    def fitted(self, signups: Signups) -> Signups:
        """After the seats or the players have changed in some other way."""
        if not isinstance(signups.phase, Naming | RollCall):
            return signups
        return self._moved_on(signups, fixed=isinstance(signups.phase, RollCall))

    def step(self, signups: Signups, said: Command) -> Step[Signups] | None:
        """Every transition but the final yes to the roll call."""
        match signups.phase, said:
            case Naming() | Fixing() | RollCall(), Name(name, heard_as, str(wrong)) if (
                signups.players
            ):
                wrong = self.find(signups, wrong or signups.players[-1])
                return self._seat(self._unseated(signups, wrong), name, heard_as)
            case Naming(), Name(name, nickname=True) if _is_short_for_last(signups, name):
                return self._seat(self._unseated(signups, signups.players[-1]), name)
            case Fixing(), Name(name) if any(same_name(name, player) for player in signups.players):
                return self._ask_again(signups, self.find(signups, name))
            case Naming() | Fixing() | RollCall(), Name(name, heard_as):
                return self._seat(signups, name, heard_as)
            case Naming() | Fixing() | RollCall(), Names(names):
                return self._seat_all(signups, [tidy(one) for one in names])
            case Naming() | Fixing() | RollCall(), WrongName(name):
                return self._ask_again(signups, self.find(signups, name))
            case Naming() | Fixing() | RollCall(), DropName(name):
                gone = self.find(signups, name)
                rest = replace(self._unseated(signups, gone), misheard=(), vacancy=None)
                rest = self._moved_on(rest, fixed=not isinstance(signups.phase, Naming))
                return self._go(rest, event("name_dropped", name=gone))
            case Naming(), No() if signups.players and not signups.misheard:
                return self._ask_again(signups, signups.players[-1])
            case RollCall(), Everyone():
                return Step(signups)
            case RollCall(), No():
                return self._go(replace(signups, phase=Fixing()))
            case Fixing(), SomeoneMissing():
                self._check_room(signups)
                return self._go(replace(signups, phase=Naming()))
            case (Naming(), Everyone()) | (Fixing(), Everyone() | No() | Cancel()):
                if len(signups.players) not in self.seats:
                    raise Refusal(refused("too_few", count=self.seats[0]))
                return self._go(replace(signups, phase=RollCall(), misheard=(), vacancy=None))
            case Naming() | Fixing() | RollCall(), StartOver():
                return self._go(Signups())
            case Naming(), Spell():
                return self._go(replace(signups, phase=Spelling()))
            case Spelling(letters), Letters(more):
                spelled = event("spelled", letters=list((letters + more).upper()))
                return self._go(replace(signups, phase=Spelling(letters + more)), spelled)
            case Spelling(letters), Everyone() if letters:
                return self._seat(signups, capitalized(letters))
            case Spelling(), No() | StartOver():
                return self._go(replace(signups, phase=Spelling()))
            case (Spelling() | OfferingCodeName() | Nickname(), Cancel()) | (Nickname(), No()):
                return self._go(replace(signups, phase=Naming()))
            case (Naming() | Spelling() | Nickname(), commands.CodeName()) | (
                OfferingCodeName(),
                No(),
            ):
                return self._offer_code_name(signups)
            case OfferingCodeName(code_name), Yes():
                return self._seat(replace(signups, misheard=()), code_name)
            case Nickname(written), Name(name, heard_as):
                return self._seat(signups, written, (name, *heard_as))
        return None

    def _seat(self, signups: Signups, name: str, heard_as: Sequence[str] = ()) -> Step[Signups]:
        if fault(name := tidy(name)):
            raise Refusal("bad_name")
        self._check_room(signups)
        if self.machine.is_command(name):
            raise Refusal("name_is_command")
        twin = self._twin(signups, name)
        if twin and same_name(name, twin):
            return self._offer_code_name(signups, event("name_taken", twin=twin))
        if twin and is_latin(name):  # in another script, the likeness may be in our letters alone
            return self._offer_code_name(signups, event("names_clash", name=name, twin=twin))
        spellings = map(tidy, (*heard_as, *signups.misheard, *signups.spellings(name)))
        usable = (one for one in dict.fromkeys(spellings) if not fault(one))
        heard_as = [
            one for one in usable if not same_name(one, name) and not self._taken(signups, one)
        ]
        if not any(map(self.machine.can_hear, heard_as if twin else (name, *heard_as))):
            why = (
                event("names_clash", name=name, twin=twin)
                if twin
                else event("name_unheard", name=name)
            )
            return self._go(replace(signups, phase=Nickname(name)), why)
        # A name counts for more than what someone else's was once taken for.
        aliases = {
            player: tuple(one for one in signups.spellings(player) if not self._alike(one, name))
            for player in signups.players
        }
        seat = len(signups.players) if signups.vacancy is None else signups.vacancy
        seated = replace(
            signups,
            players=(*signups.players[:seat], name, *signups.players[seat:]),
            heard_as={**signups.heard_as, **aliases, name: tuple(heard_as)},
            misheard=(),
            vacancy=None,
        )
        fixed = signups.vacancy is not None or isinstance(signups.phase, Fixing | RollCall)
        return Step(
            self._moved_on(seated, fixed), [event("seated", name=name)], undone("name", name=name)
        )

    def _seat_all(self, signups: Signups, names: Sequence[str]) -> Step[Signups]:
        """In order, up to the first one that needs a question. A whole table ends the sign-up."""
        seated_already = [name for name in names if self._twin(signups, name)]
        said_again = 2 * len(seated_already) > min(len(names), len(signups.players))
        fixed = not signups.players or not isinstance(signups.phase, Naming)
        if len(names) in self.seats and (said_again or isinstance(signups.phase, Fixing)):
            signups, fixed = Signups(heard_as=signups.heard_as), True
        self._check_room(signups, len(names))
        seated: list[str] = []
        for name in names:
            step = self._seat(replace(signups, misheard=()), name)
            signups = step.state
            if not isinstance(signups.phase, Naming | RollCall):
                left_out = (
                    [event("names_left", names=rest)] if (rest := names[len(seated) + 1 :]) else []
                )
                greeting = [event("seated", name=seated)] if seated else []
                return self._go(signups, *greeting, *left_out, *step.events)
            seated.append(name)
        signups = self._moved_on(signups, fixed)
        return Step(signups, [event("seated", name=seated)], undone("name", name=seated))

    def _moved_on(self, signups: Signups, fixed: bool) -> Signups:
        """To the roll call if the table is full, or is `fixed` and large enough."""
        count = len(signups.players)
        whole = count == self.seats[-1] or (fixed and count in self.seats)
        return replace(signups, phase=RollCall() if whole else Naming())

    def _check_room(self, signups: Signups, newcomers: int = 1) -> None:
        if len(signups.players) + newcomers > self.seats[-1]:
            raise Refusal(refused("too_many", count=self.seats[-1]))

    def _ask_again(self, signups: Signups, wrong: str) -> Step[Signups]:
        return self._go(self._unseated(signups, wrong), event("name_dropped", name=wrong))

    @staticmethod
    def _unseated(signups: Signups, wrong: str) -> Signups:
        seat = signups.players.index(wrong)
        just_given = isinstance(signups.phase, Naming) and wrong == signups.players[-1]
        return replace(
            signups,
            phase=Naming(),
            players=(*signups.players[:seat], *signups.players[seat + 1 :]),
            misheard=(wrong, *signups.spellings(wrong)),
            vacancy=None if just_given else seat,
        )

    def find(self, signups: Signups, name: str) -> str:
        exact = (player for player in signups.players if same_name(name, player))
        if found := next(exact, None) or self._twin(signups, name):
            return found
        raise Refusal(refused("no_such_player", name=name))

    def _twin(self, signups: Signups, name: str) -> str | None:
        """The player who could not be told from that name."""
        for player in signups.players:
            needed = () if self.machine.can_hear(player) else signups.spellings(player)
            if any(self._alike(name, spelling) for spelling in (player, *needed)):
                return player
        return None

    def _taken(self, signups: Signups, alias: str) -> bool:
        spellings = ((player, *signups.spellings(player)) for player in signups.players)
        return any(self._alike(alias, one) for own in spellings for one in own)

    def _alike(self, one: str, other: str) -> bool:
        return same_name(one, other) or self.machine.sound_alike(one, other)

    def _offer_code_name(self, signups: Signups, *said: Event) -> Step[Signups]:
        audible = filter(self.machine.can_hear, self.code_names)
        free = [name for name in audible if not self._twin(signups, name)]
        if not free:
            raise Refusal("bad_name")
        offered = signups.code_names_offered
        phase = OfferingCodeName(free[offered % len(free)])
        return self._go(replace(signups, phase=phase, code_names_offered=offered + 1), *said)

    @staticmethod
    def _go(signups: Signups, *said: Event) -> Step[Signups]:
        return Step(signups, said, undone("answer"))


def _is_short_for_last(signups: Signups, nickname: str) -> bool:
    return bool(signups.players) and fold(signups.players[-1]).startswith(fold(nickname))
