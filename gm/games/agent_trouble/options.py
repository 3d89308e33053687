"""The flags and the questions of the set-up, and the settings that they come to."""

from collections.abc import Sequence

from gm.core.deal import DELIVERIES
from gm.core.deal_options import (
    EARPHONE,
    HAVE_EARPHONE,
    HAVE_PHONES,
    SPOKEN_CARDS,
    chosen_delivery,
    deal_option,
    undecided,
)
from gm.core.game import DataFiles
from gm.core.names import named_apart, sayable
from gm.core.options import EXPLAIN, FIRST, Answers, Flag, Option, OptionList
from gm.core.roster import without
from gm.errors import UsageError
from gm.games.agent_trouble.settings import (
    BAG,
    MAX_MINUTES,
    SEATS,
    SPARE_LOCATIONS,
    TWO_SPIES_ALLOWED,
    Location,
    Settings,
    usual_spies,
)


def _box_would_do(answers: Answers) -> bool:
    needs_gm = answers.get("spoken_cards") or answers.get("vary_spy")
    return undecided(answers) and not needs_gm and len(answers["players"]) <= BAG


def _suits(delivery: str, answers: Answers) -> bool:
    return delivery != "cards" or not answers.get("vary_spy")


def _pack(answers: Answers) -> tuple[Location, ...]:
    """The chosen pack, without the places that the table leaves out."""
    pack = answers.get("packs", {}).get(answers.get("pack_name")) or answers.get("pack", ())
    return tuple(place for place in pack if place.name not in answers.get("left_out", ()))


def _in_play(answers: Answers) -> int:
    """Places that are left out make the list shorter than was asked for."""
    return int(min(answers.get("locations") or len(_pack(answers)), len(_pack(answers))))


def _fewest_locations(answers: Answers) -> int:
    return int(answers.get("rounds", 1)) + SPARE_LOCATIONS


def _most_rounds(answers: Answers) -> int:
    return _in_play(answers) - SPARE_LOCATIONS


def _packs(answers: Answers) -> list[str]:
    names = answers.get("packs", ())
    fewest = _fewest_locations(answers)
    return [name for name in names if len(_pack({**answers, "pack_name": name})) >= fewest]


def seats(answers: Answers) -> range:
    least = TWO_SPIES_ALLOWED if answers.get("spies") == 2 else SEATS[0]
    return range(least, (BAG if chosen_delivery(answers) == "cards" else SEATS[-1]) + 1)


def tips(answers: Answers) -> list[str]:
    count = len(answers["players"])
    if "spies" in answers or count < TWO_SPIES_ALLOWED:
        return []
    return ["one_spy" if usual_spies(count) == 2 else "two_spies"]


OPTIONS = OptionList(
    [
        deal_option(DELIVERIES, _suits),
        Option(
            "rounds", "number", 5, flag=Flag("of a game", int), most=_most_rounds, read_back=True
        ),
        Option(
            "minutes",
            "number",
            8,
            range(1, MAX_MINUTES + 1),
            Flag("of a round", float),
            read_back=True,
        ),
        Option(
            "locations",
            flag=Flag("how many are in play (default: all)", int),
            menu=lambda answers: range(_fewest_locations(answers), len(_pack(answers)) + 1),
            shown=_in_play,
        ),
        Option(
            "spies",
            flag=Flag("default: 2 from 9 players; 2 needs 6", int, (1, 2)),
            shown=lambda answers: answers.get("spies") or usual_spies(len(answers["players"])),
        ),
        Option(
            "vary_spy",
            flag=Flag("the last spy is less often the next, and all know it", bool),
            menu=lambda answers: [False] if chosen_delivery(answers) == "cards" else [False, True],
            shown=lambda answers: bool(answers.get("vary_spy")),
        ),
        Option("pack", saved_as=tuple[Location, ...]),  # the command line reads its files
        Option(
            "pack_name",
            menu=_packs,
            shown=lambda answers: (
                answers.get("pack_name") or next(iter(answers.get("packs", ())), None)
            ),
        ),
        Option(
            "left_out",
            default=(),
            several=True,
            menu=lambda answers: [place.name for place in _pack(answers)],
        ),
        SPOKEN_CARDS,
        HAVE_EARPHONE,
        Option("box", "yes_no", False, asked=_box_would_do),
        HAVE_PHONES,
        EARPHONE,
        FIRST,
        EXPLAIN,
    ]
)


def settings_from(answers: Answers, files: DataFiles) -> Settings:
    # With no players it is only being checked, and the table may yet choose a short game.
    chosen = OPTIONS.with_defaults(answers if answers["players"] else {"rounds": 1, **answers})
    players, locations = tuple(answers["players"]), _pack(answers) or files.read("locations")
    if answers.get("spies") == 2 and 0 < len(players) < TWO_SPIES_ALLOWED:
        raise UsageError(f"two spies need {TWO_SPIES_ALLOWED} players or more, not {len(players)}")
    shortened = answers.get("locations") and (answers.get("left_out") or "pack_name" in answers)
    return Settings(
        players=players,
        locations=locations,
        deal=chosen_delivery(answers) or "screen",
        in_play=_in_play(answers) if shortened else answers.get("locations"),
        rounds=chosen["rounds"],
        minutes=chosen["minutes"],
        first=answers.get("first"),
        spies=answers.get("spies"),
        vary_spy=bool(answers.get("vary_spy")),
        spoken_cards=bool(answers.get("spoken_cards")),
        whim=answers.get("whim", 0),
        explain=bool(answers.get("explain")),
        ideas=without(files.read("question-ideas")["ideas"], *answers.get("ideas_given", ())),
        played=_still_out(chosen, locations),
        told=tuple(answers.get("told", ())),
        games=answers.get("games", 0),
    )


def _still_out(answers: Answers, locations: Sequence[Location]) -> tuple[str, ...]:
    """The evening's played places. The oldest come back when a game would be short of them."""
    needed = answers.get("locations") or answers["rounds"] + SPARE_LOCATIONS
    ids = {place.id for place in locations}  # the table may have changed the list since
    latest_first = [one for one in dict.fromkeys(reversed(answers.get("played", ()))) if one in ids]
    return tuple(reversed(latest_first[: max(0, len(locations) - needed)]))


def holds_together(settings: Settings) -> bool:
    """What the reader of packs saw to when the game began."""
    places = settings.locations
    roles = [role for place in places for role in place.roles]
    texts = [text for place in places for text in (place.name, *place.aliases)]
    texts += [form for role in roles for form in role]
    ids, played = [place.id for place in places], set(settings.played)
    enough = len(ids) - len(played) >= (settings.in_play or settings.rounds + SPARE_LOCATIONS)
    return named_apart(ids) and all(roles) and sayable(texts) and enough and played <= set(ids)
