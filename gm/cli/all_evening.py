"""Bare `gm` and `gm serve`: one game after another, each with what the last one leaves to it."""

from argparse import Namespace
from collections import Counter
from collections.abc import Sequence

from gm.catalog import GAMES
from gm.cli.devices import Devices
from gm.cli.one_game import Played, given_answers, set_up_and_play
from gm.core.names import same_name
from gm.core.options import Answers
from gm.core.roster import without
from gm.evening.rematch import Rematch, renamed
from gm.host.play import Play
from gm.settings import Memory


def play_all_evening(
    devices: Devices, flags: Namespace, given: Answers, serving: bool = False
) -> None:
    lang = devices.options.lang
    played = set_up_and_play(devices, given, "hello")
    if devices.options.lang != lang:  # a saved game was resumed, in its own language
        given = {**given, **given_answers(flags, devices.options.lang)}
    given = {key: given[key] for key in given.keys() - {"journal", "players", "first"}}
    kept: dict[str, Answers] = {}  # by game
    wins, count = Counter[str](), 0
    crowd: Sequence[str] = ()  # everyone who is here, if the game has too few seats for them
    while played:
        game, state = played.play.game, played.play.state
        count += 1
        winners = played.play.last_events[-1].fields.get("winners", ())
        wins = renamed(wins, _new_names(played.play)) + Counter(winners)
        kept[game.name] = _kept(played)
        took_part = (*game.settings.players, *played.play.players)
        watching = [one for one in crowd if not any(same_name(one, p) for p in took_part)]
        aloud, table = bool(devices.loop.voice), _everyone(crowd, watching, played.play)
        rematch = Play(
            Rematch(
                GAMES, game.name, count, wins, aloud, table, winners, game.scores(state), serving
            ),
            0,
        )
        if not devices.host(rematch, played.answers.get("heard_as")):
            return
        wins, answers, crowd = rematch.state.wins, dict(given), ()
        if name := rematch.state.game:
            table, seats = rematch.state.players, GAMES[name].seats
            if len(table) > seats[-1]:
                crowd = table
                table = without(table, *watching) if name == game.name else table
            answers |= {**kept.get(name, {}), "game": name}
            if len(table) in seats:
                answers = {
                    k: v
                    for k, v in answers.items()
                    if len(table) in GAMES[name].seats_given({k: v})
                }
            answers |= {"at_table": table, "review": rematch.state.review}
        elif rematch.state.afresh:  # "the same players as last time" are those who are still here
            Memory().keep("players", {game.name: rematch.state.players})
            for name, left in kept.items():  # no choice is kept, only what the games remember
                chosen = ("first", "explain", *GAMES[name].options.keys)
                answers |= {key: value for key, value in left.items() if key not in chosen}
        else:
            return
        if "seed" in given:
            answers["seed"] = given["seed"] + count
        played = set_up_and_play(devices, answers, "again")


def _everyone(crowd: Sequence[str], watching: Sequence[str], play: Play) -> Sequence[str]:
    """The game's players and those who watched it, in the seats that they had before."""
    present = [*play.players, *watching]
    was = {new: old for old, new in _new_names(play).items()}

    def seat(player: str) -> int:
        seats = (at for at, one in enumerate(crowd) if same_name(one, was.get(player, player)))
        return next(seats, len(crowd))

    return sorted(present, key=seat)


def _new_names(play: Play) -> dict[str, str]:
    """The present name of each player who began the game."""
    everyone = play.game.roster(play.state).everyone  # newcomers come last
    return dict(zip(play.game.settings.players, everyone, strict=False))


def _kept(played: Played) -> Answers:
    """The table's choices, so that none is asked again."""
    game = played.play.game
    keys = [option.key for option in GAMES[game.name].options]
    chosen = {**played.answers, **vars(game.settings)}
    settled = {key: chosen[key] for key in keys if key in chosen}
    carried = game.carried_over(played.play.state, played.answers)
    return {**settled, "first": None, "explain": False, **carried}
