"""How a table chooses the way that its secrets travel. Any game that has some lists these."""

from collections.abc import Callable, Sequence

from gm.core.deal import BY_EAR
from gm.core.options import Answers, Flag, Option

# All that bears on the choice.
DEAL_ANSWERS = ("deal", "spoken_cards", "have_earphone", "box", "have_phones")


def chosen_delivery(answers: Answers) -> str | None:
    """The one that the answers so far point to."""
    if "deal" in answers:
        return str(answers["deal"])
    if answers.get("box"):
        return "cards"
    if answers.get("spoken_cards") and "have_earphone" in answers:
        return "earphone" if answers["have_earphone"] else "phones"
    if "have_phones" not in answers:
        return "phones" if answers.get("start") else None  # only a screen can skip the questions
    if answers["have_phones"]:
        return "phones"
    return "earphone" if answers.get("spoken_cards") or answers.get("no_screen") else "screen"


def is_mute(delivery: object, answers: Answers) -> bool:
    """Whether it would leave someone who needs their card spoken without one."""
    return bool(answers.get("spoken_cards")) and delivery not in (None, *BY_EAR)


def undecided(answers: Answers) -> bool:
    return chosen_delivery(answers) is None


def deal_option(
    deliveries: Sequence[str], suits: Callable[[str, Answers], bool] = lambda *_: True
) -> Option:
    def menu(answers: Answers) -> list[str]:
        possible = (one for one in deliveries if one != "screen" or not answers.get("no_screen"))
        return [one for one in possible if suits(one, answers)]

    flag = Flag("how players get their cards (default: screen)", choices=deliveries)
    return Option(
        "deal", "deal", flag=flag, menu=menu, shown=lambda a: chosen_delivery(a) or "phones"
    )


def _needs_speech(answers: Answers) -> bool:
    return undecided(answers) and bool(answers.get("spoken_cards"))


SPOKEN_CARDS = Option("spoken_cards", "yes_no", False, asked=undecided)
HAVE_EARPHONE = Option("have_earphone", "yes_no", False, asked=_needs_speech)
HAVE_PHONES = Option("have_phones", "yes_no", False, asked=undecided)
EARPHONE = Option(
    "earphone", "yes_no", asked=lambda a: chosen_delivery(a) == "earphone", needed=True
)
