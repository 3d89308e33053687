"""The arbiter, with no audio: hypotheses in, a verdict out."""

from dataclasses import replace

import pytest

from gm.audio.sound import silence
from gm.catalog.samples import listening_for
from gm.core.commands import Cancel, No, Number, Player, Yes
from gm.games.agent_trouble.commands import Accuse, ChangeGuess
from gm.games.danger_zone.commands import Deliver
from gm.hearing.arbiter import Verdict, amid_talk, decide, is_loose
from gm.hearing.names import with_pronunciations
from gm.hearing.recognizer import Hypothesis, Recognition
from gm.hearing.segmenter import Segment
from gm.hearing.sentences import respelled
from gm.language.meaning import Heard, Understood, Unsure

PLAYERS = ("Simon", "Simone", "Nicolas", "Niamh")
YES, NO = Yes(), No()
# So that the policy is tested apart from what was fitted.
BY_SCORE = {kind: {"always": 3, "behind_free": -2} for kind in ("answer", "command", "paraphrase")}


def verdict(expect, free, held=(), weights=None, lang="en", engine="parakeet"):
    hypotheses = (Hypothesis(*free, "free"), *(Hypothesis(*one) for one in held))
    listening = listening_for(expect, lang, PLAYERS)
    recognition = Recognition(engine, hypotheses)
    return decide(recognition, Segment(silence(0), 0.4), listening, weights)


def test_a_clear_answer_is_taken():
    assert verdict("yes_no", ("Yes.", -0.1), [("no", -14)]).heard.command == YES


@pytest.mark.parametrize(
    ("expect", "one", "other", "options"),
    [
        ("yes_no", "yeah", "nah", (YES, NO)),
        ("player", "simon", "simone", [Player(player=p) for p in PLAYERS[:2]]),
        ("number", "thirteen", "thirty", [Number(number=n) for n in (13, 30)]),
    ],
)
def test_a_close_call_is_asked_about(expect, one, other, options):
    heard = verdict(expect, (one, -0.7), [(other, -0.8)], BY_SCORE).heard
    assert heard.meaning == Unsure(tuple(options))
    assert heard.command is None


def test_two_votes_that_differ_by_one_sound_are_asked_about():
    heard = verdict("yes_no", ("Bah d'accord.", -0.3), [("pas d'accord", -5)], lang="fr").heard
    assert heard.meaning == Unsure((YES, NO))


def test_a_vote_needs_more_certainty_than_a_name():
    assert verdict("player", ("nickel", 0), [("nicolas", -1.7)], BY_SCORE).heard.command
    assert verdict("yes_no", ("guess", 0), [("yes", -1.7)], BY_SCORE).heard.meaning == Unsure(
        (YES,)
    )


def test_the_likeliest_of_a_few_names_is_offered_where_a_number_would_be_dropped():
    name = verdict("player", ("nickel", 0), [("nicolas", -5.5)], BY_SCORE)
    assert name.heard.meaning == Unsure((Player(player="Nicolas"),))
    assert not verdict("number", ("heaven", 0), [("seven", -5.5)], BY_SCORE).heard.meaning


def test_a_short_vote_that_the_recognizer_itself_doubts_is_asked_about():
    assert verdict("yes_no", ("Yes.", -1.4)).heard.meaning == Unsure((YES,))
    assert verdict("yes_no", ("Yes, I agree.", -1.4)).heard.command == YES


@pytest.mark.parametrize("written", ["Nay, oh mate", "Nay oh man"])
def test_a_name_that_was_written_as_several_words_is_not_a_no(written):
    def heard(*players):
        recognition = Recognition("parakeet", (Hypothesis(written, -0.5, "free"),))
        listening = listening_for("player", "en", (*PLAYERS, *players))
        return decide(recognition, Segment(silence(0), 0.4), listening).heard.command

    assert heard("Naomi") != NO


@pytest.mark.parametrize(("lang", "written"), [("en", "05 storage."), ("fr", "05 de stockage.")])
def test_a_zero_before_a_digit_is_not_lost(lang, written):
    card = verdict("alert_card", (respelled(written, lang), -0.5), lang=lang).heard.command
    assert card.value == 0


def test_a_card_of_two_survives_vosks_spelling():
    written = "to computer room"
    card = verdict(
        "alert_card", (written, 0), [("two computer room", 0)], engine="vosk"
    ).heard.command
    assert card.slots == {"value": 2, "room": "computer"}


@pytest.mark.parametrize(("score", "meant"), [(-1.2, "location"), (-2.4, "time_left")])
def test_an_answer_comes_before_a_command_that_fits_the_sound_no_better(score, meant):
    found = verdict("location", ("le temps", -1.1), [("le train", score)], BY_SCORE, lang="fr")
    assert found.heard.command.key == meant


def test_doubt_in_free_talk_is_silence():
    assert not verdict("talk", ("hmm", 0), [("i accuse simon", -2.5)], BY_SCORE).heard.meaning


@pytest.mark.parametrize(
    ("expect", "free", "held"),
    [
        ("yes_no", "Left.", "yes"),
        ("talk", "I choose Simon.", "i accuse simon"),
        ("talk", "I'm not the spy.", "i'm the spy"),
    ],
)
def test_something_else_wins(expect, free, held):
    found = verdict(expect, (free, -0.1), [(held, -12)])
    assert found.heard.meaning is None and found.heard.text == free


def test_only_a_command_that_lacks_its_end_is_waited_for():
    assert verdict("talk", ("I accuse", -0.1)).unfinished
    assert not verdict("talk", ("I accuse Simon.", -0.1)).unfinished
    assert not verdict("talk", ("Nice weather.", -0.1)).unfinished


def test_a_pronunciation_never_takes_another_players_name():
    listening = listening_for("talk", "en", ("Niamh", "Neve", "Bob"))
    terms = with_pronunciations(listening, {"bob": "Neve"}).terms
    assert [term.aliases for term in terms[:3]] == [("Neev",), (), ()]


@pytest.mark.parametrize(
    ("text", "taken"), [("your voice mail box", False), ("game master, make it the club", True)]
)
@pytest.mark.parametrize("meant", [Understood, lambda said: Unsure((said,))])
def test_running_talk_does_not_change_a_final_answer(text, taken, meant):
    listening = replace(listening_for("yes_no", "en", PLAYERS), final=True)
    heard = Heard(meant(ChangeGuess("nightclub")), text)
    said = Verdict(heard, "", Recognition("parakeet"), chance=0.99, paraphrase=True)
    assert bool(amid_talk(said, listening).heard.meaning) == taken


@pytest.mark.parametrize(
    ("expect", "text", "said", "taken"),
    [
        ("yes_no", "I think they probably are.", YES, False),
        ("yes_no", "Game master, I think he probably is.", YES, True),
        ("player", "I'd go for Simon.", Player(player="Simon"), True),
        ("player", "Forget all that.", Cancel(), False),
        ("mission", "Get documents.", Deliver(), False),
        ("mission", "I hand the documents to the pilot.", Deliver(), True),
    ],
)
def test_free_wording_in_running_talk_is_offered_if_it_could_be_any_talk(expect, text, said, taken):
    heard = Heard(Understood(said), text)
    found = Verdict(heard, "", Recognition("parakeet"), chance=0.99, paraphrase=True)
    meaning = amid_talk(found, listening_for(expect, "en", PLAYERS)).heard.meaning
    assert meaning == (Understood(said) if taken else Unsure((said,)))


@pytest.mark.parametrize(
    ("written", "score", "taken"),
    [
        ("Some one.", -9, False),
        ("Some one.", -3, True),
        ("Symon.", -9, True),
        ("Simmen.", -9, True),
    ],
)
def test_everyday_words_in_running_talk_are_not_stretched_into_a_name(written, score, taken):
    heard = Heard(Understood(simon := Player(player="Simon")), "simon")
    recognition = Recognition(
        "parakeet", (Hypothesis(written, -1, "free"), Hypothesis("simon", score))
    )
    found = Verdict(heard, "", recognition, chance=0.9)
    meaning = amid_talk(found, listening_for("player", "en", PLAYERS)).heard.meaning
    assert meaning == (Understood(simon) if taken else Unsure((simon,)))


def test_a_misheard_request_after_an_okay_is_no_yes():
    held = [("okay game master undo", -5.9)]
    assert verdict("yes_no", ("Okay, Game Master Under.", -2.4), held).heard.command != YES


@pytest.mark.parametrize(("score", "meant"), [(-1.4, "move"), (-9, "call_helicopter")])
def test_the_grammar_comes_before_free_wording_that_fits_the_sound_no_better(score, meant):
    free, held = "Je fais venir l'hélicoptère.", [("je vais à l'héliport", score)]
    weights = BY_SCORE | {"paraphrase": {"always": 4}}
    assert verdict("mission", (free, -0.7), held, weights, "fr").heard.command.key == meant


@pytest.mark.parametrize(
    ("text", "offered"), [("Game master, it could be Simon.", True), ("It could be Simon.", False)]
)
def test_a_guess_at_what_was_said_to_the_game_master_is_offered_in_running_talk(text, offered):
    guess = Unsure((Accuse(accused="Simon"),))
    found = Verdict(Heard(guess, text), "", Recognition("parakeet"), paraphrase=True)
    meaning = amid_talk(found, listening_for("talk", "en", PLAYERS)).heard.meaning
    assert meaning == (guess if offered else None)


@pytest.mark.parametrize(
    ("written", "score", "chance", "loose"),
    [("Simon.", -1, 0.9, False), ("Simon.", -1, 0.5, True), ("Some one.", -9, 0.9, True)],
)
def test_what_was_not_plainly_heard_is_as_loose_as_free_wording(written, score, chance, loose):
    heard = Heard(Understood(Player(player="Simon")), "simon")
    hypotheses = Hypothesis(written, -1, "free"), Hypothesis("simon", score)
    found = Verdict(heard, "", Recognition("parakeet", hypotheses), chance=chance)
    assert is_loose(found, listening_for("player", "en", PLAYERS)) == loose
