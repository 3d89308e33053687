"""How long a card takes to render must say nothing of its owner."""

from gm.audio.recording import Recording, Track
from gm.audio.sound import silence
from gm.settings import Preferences
from gm.speaking.speech_queue import SpeechQueue
from gm.speaking.synthesizer import Synthesizer
from tests.helpers.typist import agent_trouble


def test_every_card_is_rendered_before_the_first_hand_over():
    happened = []

    class Watched(Synthesizer):
        def card(self, text, speed):
            sound = super().card(text, speed)
            happened.append("rendered")
            return sound

    class Room(Recording):
        def play(self, sound):
            happened.append("spoken")
            return Track(silence(0))

        def play_private(self, sound, device):
            happened.append("card")
            return Track(silence(0))

    table, room = agent_trouble(deal="earphone"), Room()
    speech = SpeechQueue(Watched("en"), Preferences(speed=3))
    speech.earphone = "earphone"
    for line in ["ready", *["ready", "got it"] * 4]:
        speech.say(table.type(line).last, cards=table.host.cards())
        while speech.busy:
            room.read()
            speech.advance(room, deaf=False, someone_talks=False)
    speech.close()
    assert happened[:5] == ["rendered"] * 4 + ["spoken"]
    assert (happened.count("rendered"), happened.count("card")) == (4, 4)
