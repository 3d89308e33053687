import json
import shutil
import signal
import stat

import pytest

from gm.host.journal import VERSION
from tests.helpers.fixtures import TESTS
from tests.helpers.killing import survives_a_kill
from tests.helpers.process import PATIENCE, events_of, named, run, said

FIXTURES = TESTS / "journals"
TYPED = ("--text", "--clock", "manual")
PLAY = ("play", "agent-trouble", "--players", "Ann,Bob,Cyril,Dora", *TYPED)
DEAL = "ready\n" * 10


def resume(*flags, typed=""):
    return run("resume", *flags, *TYPED, "--json", typed=typed)


@pytest.fixture
def journal(tmp_path):
    """In mid-vote."""
    path = tmp_path / "game.jsonl"
    run(*PLAY, "--journal", path, typed=DEAL + "/wait 100\ntable talk\nI accuse Bob\nAnn\nyes\n")
    return path


def test_a_vote_goes_on_where_it_was(journal):
    waiting = events_of(resume())[-1]
    assert (waiting["question"], waiting["from"], waiting["seconds_left"]) == ("vote", "Dora", 380)
    assert stat.S_IMODE(journal.stat().st_mode) == 0o600
    assert "table talk" not in journal.read_text()


@pytest.mark.parametrize("stop", [signal.SIGKILL, signal.SIGINT])
def test_the_clock_comes_back_paused(gm, stop):
    game = gm(*PLAY, "--deal", "cards")
    game.reply()
    game.type("ready", "ready", "/wait 61")
    game.process.send_signal(stop)
    game.process.wait(PATIENCE)
    assert "Traceback" not in game.errors
    assert events_of(resume(typed="/wait 50\n"))[-1]["seconds_left"] == 419


def test_an_edited_pack_and_another_seed_change_nothing(tmp_path):
    pack, path = tmp_path / "pack.txt", tmp_path / "game.jsonl"
    pack.write_text("Narnia\nMordor\nHogwarts\nAtlantis\n")
    first = run(*PLAY, "--pack", pack, "--rounds", 1, "--journal", path, "--json", typed=DEAL)
    cards = named(events_of(first), "dealt")
    pack.unlink()
    header, rest = path.read_text().split("\n", 1)
    path.write_text(json.dumps({**json.loads(header), "seed": 99}) + "\n" + rest)
    [ended] = named(events_of(resume(typed="Ann accuses Bob\n" + "yes\n" * 4)), "round_ended")
    assert [ended["spy"]] == [card["to"] for card in cards if card["spy"]]
    assert {ended["location"], None} == {card["location"] for card in cards}


def test_a_torn_last_record_is_dropped(journal):
    journal.write_bytes(journal.read_bytes()[:-9])
    assert events_of(resume(journal, typed="yes\n"))[-1]["from"] == "Dora"
    assert all(json.loads(line) for line in journal.read_text().splitlines())


def test_a_journal_with_a_torn_header_is_passed_over(journal, tmp_path):
    journal.write_bytes(journal.read_bytes() + b"\n")  # as an editor may leave it
    torn = tmp_path / "data/gm/journals/torn.jsonl"
    torn.parent.mkdir()
    torn.write_bytes(journal.read_bytes()[:100])
    result = resume(typed="yes\n")
    assert events_of(result)[-1]["question"] == "confirm"
    assert "skipped" in result.stderr and "torn.jsonl" in result.stderr
    assert all(json.loads(line) for line in journal.read_text().splitlines())


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (f'"version": {VERSION}', '"version": 99', "newer gm"),
        ('"intent": "accuse"', '"intent": "acc', "damaged at line 14"),
        ('"accused": "Bob"', '"accused": "Zed"', "damaged at line 14"),
        ('"game": "agent-trouble"', '"game": "chess"', "damaged at line 1"),
        ("gm-journal", "diary", "not a gm journal"),
    ],
)
def test_a_bad_journal_is_explained_and_left_untouched(journal, old, new, message):
    journal.write_text(text := journal.read_text().replace(old, new))
    result = resume(journal)
    assert result.returncode == 2 and message in result.stderr
    assert journal.read_text() == text


def test_a_copied_data_folder_resumes_its_own_last_game(tmp_path, monkeypatch):
    run(*PLAY, typed=DEAL)
    run(*PLAY, typed=DEAL + "I accuse Bob\nAnn\n")
    originals = {path: path.read_bytes() for path in tmp_path.glob("data/gm/journals/*")}
    shutil.copytree(tmp_path / "data", tmp_path / "copy")
    min(tmp_path.glob("copy/gm/journals/*"), key=lambda path: path.stat().st_size).touch()
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "copy"))
    assert events_of(resume(typed="yes\n"))[-1]["from"] == "Dora"
    assert {path: path.read_bytes() for path in originals} == originals


def test_a_data_folder_that_takes_no_file_is_not_called_full(tmp_path):
    (tmp_path / "data").touch()  # unlike a folder's permissions, this stops root too
    result = run(*PLAY, "--json")
    assert "cannot write in my data folder" in said(events_of(result))
    assert "full" not in said(events_of(result)) and "Not a directory" in result.stderr


def test_a_journal_is_never_overwritten(journal):
    before = journal.read_bytes()
    assert "already exists" in run(*PLAY, "--journal", journal).stderr
    assert journal.read_bytes() == before


def test_two_processes_never_write_one_journal(gm, journal):
    gm("resume", *TYPED).reply()
    assert "open in another gm" in resume(journal).stderr


def test_gm_offers_to_resume_even_in_another_language(gm, journal):
    game = gm("--text", "--lang", "fr")
    assert game.reply()[-1]["question"] == "resume"
    assert "Dora" in said(game.type("oui"))
    assert game.type("no")[-1]["expect"] == "talk"


@pytest.mark.parametrize("seed", range(6))
def test_a_killed_game_resumes_to_the_same_result(seed, tmp_path):
    assert survives_a_kill(seed, tmp_path / "game.jsonl")


# Never regenerate these files: they are what users have on their disks.
@pytest.mark.parametrize(
    ("name", "typed", "scores"),
    [
        ("v1-agent-trouble", "oui\noui\n", {"Céline": 5, "Simon": 0, "Nicolas": 1, "Étienne": 1}),
        (
            "v2-agent-trouble",
            "Léo\nle casino\noui\nquitte la partie\noui\n",
            {"Anne": 2, "Bob": 0, "Cyril": 1, "Dora": 1, "Léo": 5, "Zoé": 1, "Patrick": 0},
        ),
        (
            "v1-danger-zone",
            "I win\nI activate it\nI move to the helipad\nI deliver the documents\n"
            "quit the game\nyes\n",
            {"Ann": 2, "Bob": 0},
        ),
    ],
)
def test_released_journals_still_open(name, typed, scores, tmp_path):
    path = shutil.copy(FIXTURES / f"{name}.jsonl", tmp_path)
    assert events_of(resume(path, typed=typed))[-1]["scores"] == scores
    assert events_of(resume(path))[-1]["event"] == "game_ended"
