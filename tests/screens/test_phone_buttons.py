"""Whole games by random taps, with no server: every button has words, and can be pressed."""

import json
from random import Random

import pytest

from gm.evening import Idle
from gm.host.play import Play
from gm.host.snapshot import MOVE
from gm.screens.phones.page_builder import PageBuilder
from gm.screens.phones.story import Story
from tests.helpers.typist import (
    FOUR,
    SIX,
    Typist,
    after_a_game,
    agent_trouble,
    danger_zone,
    setting_up,
)

NAMES = ("Zoé", "Hugo", "Simon", "<b>Tom</b>", "{x}", "")
CUT_SHORT = {
    "en": ("game master, someone is joining us", "game master, someone is leaving"),
    "fr": ("maître du jeu, quelqu'un nous rejoint", "maître du jeu, quelqu'un s'en va"),
}


def between_games(game, lang):
    return Typist(Play(game, 0), lang)


TABLES = {
    "set-up": lambda lang, seed: setting_up(lang),
    "idle": lambda lang, seed: between_games(Idle(), lang),
    "encore": lambda lang, seed: after_a_game(FOUR, lang),
    "phones": lambda lang, seed: agent_trouble(SIX, lang, seed, deal="phones", spies=1 + seed % 2),
    "cards": lambda lang, seed: agent_trouble(FOUR, lang, seed),
    "mission": lambda lang, seed: danger_zone(lang, seed, difficulty="dynamic"),
}
SEEDS = [0, 1, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(2, 30))]


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("kind", TABLES)
def test_every_button_has_words_and_can_be_pressed(kind, seed):
    random, lang = Random(seed), ("en", "fr")[seed % 2]
    table = TABLES[kind](lang, seed)
    builder, story = PageBuilder(real_clock=False), Story()
    for _ in range(60 if seed < 2 else 300):
        story.told(table.last, table.screen)
        pages = builder.pages(table.screen, story.so_far(), {}, holders=["Outsider"])
        json.dumps([pages.view(), pages.table])
        if not table.asked:
            break
        seats = {**pages.seats, **pages.bystanders}
        offered = [(player, one) for player, seat in seats.items() for one in seat.buttons]
        for _, button in offered:
            assert button.drawn["label"] or button.choice.kind.key == "player"
            assert all(all(option["values"]) for option in button.drawn["options"])
        if pages.seats:
            assert any(button.group == MOVE for _, button in offered) or kind == "set-up"

        weights = [8 if button.group == MOVE else 1 for _, button in offered]
        [(player, button)] = random.choices(offered, weights)
        picks = [random.choice(option["keys"]) for option in button.drawn["options"]]
        intent = button.command(picks, random.choice(NAMES), player)
        assert table.screen.allows(intent)
        table.do(intent)
        if table.asked and random.random() < 0.05:
            table.wait(200) if random.random() < 0.5 else table.type(random.choice(CUT_SHORT[lang]))


@pytest.mark.parametrize("deal", ["phones", "screen"])
def test_nothing_that_a_phone_is_sent_unasked_depends_on_the_deal(deal):
    def sent(seed):
        table = agent_trouble(seed=seed, deal=deal).start_clock()
        builder, story, frames = PageBuilder(real_clock=False), Story(), []
        vote = ("Simon accuses Nicolas", "yes", "yes", "yes", "no")
        for line in (*vote, "I am the spy", "Simon", "the zoo"):
            story.told(table.type(line).last, table.screen)
            pages = builder.pages(table.screen, story.so_far(), {}, holders=[])
            captions = [caption["text"] for caption in pages.public["captions"]]
            seats = [*pages.seats.values(), pages.seat(None)]
            frames.append({**pages.public, "deal": None, "captions": captions})
            frames += [([one.drawn for one in seat.buttons], bool(seat.card)) for seat in seats]
        return table.state.secret, frames

    (one, frames), (other, same_frames) = sent(1), sent(3)
    assert one.spies != other.spies and one.location != other.location
    assert frames == same_frames
