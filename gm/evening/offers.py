"""What the screens show and offer before and between games."""

from dataclasses import replace

from gm.core.commands import Cancel, Name, Quit
from gm.core.events import event, game_ended
from gm.core.game import ranked
from gm.core.question import YES_OR_NO, Choice
from gm.core.roster import without
from gm.core.scene import Card, Scene
from gm.evening import commands, menu, table
from gm.evening.agenda import AGAIN, PLAYERS, Agenda
from gm.evening.state import State

_OTHER_PLAYERS = Choice(commands.Reopen, {"setting": "players"}, label="other_players")


def answers(agenda: Agenda, state: State) -> list[Choice]:
    """Start stays on offer while players are missing: its refusal says how many it takes."""
    option, asked, wishes = agenda.due(state), agenda.question(state), agenda.wishes
    if not option or not asked:
        return []
    if option is AGAIN:
        other = Choice(commands.ChooseGame, options={"game": wishes.other_games(state)})
        others = [_OTHER_PLAYERS] if wishes.same_again(state).crowd else []
        rest = [other, Choice(commands.Review), Choice(commands.NoMore)]
        return [Choice(commands.SameAgain), *others, *rest]
    start = [Choice(commands.Start)] if state.game and not option.needed else []
    if state.crowd and start and len(state.players) in wishes.seats(state.chosen):
        start.append(_OTHER_PLAYERS)
    if asked.expect == "yes_no":
        return [*YES_OR_NO, *start]
    if asked.name in ("spelling", "nickname"):  # these are given by voice
        return [Choice(Cancel)]
    if option.key == "game":
        return [Choice(commands.ChooseGame, options={"game": list(wishes.games)})]
    if option is PLAYERS and not wishes.obstacle(state):
        return [*start, Choice(commands.Everyone)]
    if option is PLAYERS and (waiting := without(state.crowd, *state.players)):
        return [Choice(Name, options={"name": waiting})]
    return start  # the settings have a list for each of the other questions


def changes(agenda: Agenda, state: State, player: str | None) -> list[Choice]:
    wishes, at_the_table = agenda.wishes, table.changes_on_offer(state.everyone, player)
    if agenda.due(state) is AGAIN:
        return at_the_table
    game = [] if "game" in wishes.given else [wishes.which_game]
    settings = menu.on_offer([*game, *wishes.options(state)], state.answers)
    return [*at_the_table, *settings, Choice(Quit)]


def scene(agenda: Agenda, state: State) -> Scene:
    evening = state.record
    obstacle = agenda.wishes.obstacle(state) if state.game and state.players else None
    chosen = (pair for one in changes(agenda, state, None) for pair in one.current.items())
    settings = [(event("field", k), menu.words_for(k, v)) for k, v in chosen if v is not False]
    shown = Scene(
        cast=[
            Card(one, (), "plain" if one in state.players else "faint") for one in state.everyone
        ],
        details=[*filter(None, [obstacle or state.lineup("next")])],
        settings=settings,
        tally=ranked(evening.by_name(evening.wins)) if evening.played else None,
    )
    if agenda.due(state) is not AGAIN:
        return shown
    result = game_ended(evening.called(evening.winners), evening.by_name(evening.scores))
    return replace(shown, headline=result, keeps_result=True)
