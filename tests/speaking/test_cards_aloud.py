"""Neither a card's length nor the time that it takes to render may say anything of the deal."""

import time

from gm.audio.recording import Recording, Track
from gm.audio.sound import VOICE_RATE, silence
from gm.settings import Preferences
from gm.speaking import cards
from gm.speaking.speech_queue import SpeechQueue
from gm.speaking.synthesizer import Synthesizer
from tests.helpers.typist import agent_trouble


def test_every_card_is_rendered_before_the_first_is_played(monkeypatch):
    happened, lengths, as_card = [], set(), cards.as_card
    monkeypatch.setattr(cards, "as_card", lambda *a: happened.append("rendered") or as_card(*a))

    class Room(Recording):
        def play(self, sound):
            return Track(silence(0))

        def play_private(self, sound, device):
            happened.append("card")
            lengths.add(len(sound))
            return Track(silence(0))

    table, room = agent_trouble(deal="earphone"), Room()
    speech = SpeechQueue(Synthesizer("en"), Preferences(speed=3))
    speech.earphone = "earphone"
    for line in ["ready", *["ready", "got it"] * 4]:
        speech.say(table.type(line).last, cards=table.host.cards())
        while speech.busy:
            room.read()
            speech.advance(room, deaf=False, someone_talks=False)
    speech.close()
    assert happened == ["rendered"] * 4 + ["card"] * 4
    assert len(lengths) == 1


def test_a_long_card_is_hurried_and_not_cut():
    sound = silence(20, VOICE_RATE)
    sound[-VOICE_RATE:] = 0.5
    card = cards.as_card(sound, 1)
    assert len(card) == cards.CARD_SECONDS * VOICE_RATE
    assert card[-VOICE_RATE // 4 :].max() > 0.4


def test_a_long_place_takes_no_longer_to_deal_than_a_short_one(monkeypatch):
    """On a clock that moves only as the voice works, by the letter."""
    now = 0.0

    def spend(seconds):
        nonlocal now
        now += seconds

    class Slow(Synthesizer):
        def render(self, phrase, speed):
            spend(len(phrase) / 50)
            return silence(1)

    def dealing(place, role):
        began, deal = now, cards.Cards(voice)
        deal.want([f"The location: {place}. Your role: {role}.", "You are the spy."], 1, players=4)
        deal.sounds.result()
        return round(now - began, 6)

    voice = Slow("en")
    monkeypatch.setattr(cards, "time", type(time)("time"))
    cards.time.monotonic, cards.time.sleep = lambda: now, spend
    assert dealing("the zoo", "vet") == dealing("the corporate party", "head of human resources")
    voice.close()
