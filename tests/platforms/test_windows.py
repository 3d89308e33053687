"""Windows' Python and wheels, under Wine, which has no system voice and no real devices.

gm is installed in a folder with spaces and accents, and so are the user's files and models.
"""

import asyncio
import io
import os
import shutil
import signal
import subprocess
import time
from itertools import takewhile

import aiohttp
import numpy as np
import pytest
import soundfile

from gm.audio.sound import read_sound
from tests.helpers import foreign
from tests.helpers.hub import Hub
from tests.helpers.listening import both
from tests.helpers.process import PATIENCE, events_of, named, run, wait_for
from tests.helpers.speech import Players, clip, demo_flags, demo_lines
from tests.supplies import CACHE, KOKORO, PARAKEET, VOSK_EN

pytestmark = pytest.mark.slow

PYTHON, PREFIX = CACHE.resolve() / "windows/Jeux de société", CACHE.resolve() / "windows/wine"
USER = "Zoé Lefèvre"
HOME = PREFIX / "drive_c/users" / USER
FILES = HOME / "AppData/Local/gm"
WINE = {
    "WINEPREFIX": str(PREFIX),
    "WINEDEBUG": "-all",
    # numpy aborts on Wine's own C library. The others would open windows, or download.
    "WINEDLLOVERRIDES": "ucrtbase=n,b;winedbg.exe,winemenubuilder.exe,mscoree,mshtml=d",
    "USER": USER,
    "LC_ALL": "C.UTF-8",
}
ENGINES = {
    "en": ("--model", rf"C:\users\{USER}\Modèles\vosk"),
    "fr": ("--model", rf"C:\users\{USER}\Modèles\parakeet"),
}
LOCAL = ("--address", "127.0.0.1")
GAME = ("play", "agent-trouble", "--lang", "fr", "--players", "Zoé,Léo,Inès", *LOCAL)


@pytest.fixture(scope="module")
def windows():
    """The command that starts gm there. Its first start downloads the voice."""
    foreign.python_for("win-64", PYTHON)
    foreign.install_gm("x86_64-pc-windows-msvc", PYTHON / "Lib/site-packages")
    add_what_wine_lacks()
    env = os.environ | WINE
    if not HOME.exists():
        subprocess.run(["/usr/lib/wine/wine64", "winecfg", "-v", "win10"], env=env, check=True)
        (HOME / "Modèles").mkdir()
        (HOME / "Modèles/vosk").symlink_to(VOSK_EN.resolve())
        (HOME / "Modèles/parakeet").symlink_to(PARAKEET.resolve())
    shutil.rmtree(FILES, ignore_errors=True)
    # Python cannot start there with a file for its standard error.
    wine = f'exec /usr/lib/wine/wine64 "{PYTHON}/python.exe" "$@" 2> >(cat >&2)'
    with Hub(KOKORO) as hub:
        yield [foreign.launcher(PYTHON / "emulated", wine), "-m", "gm"], hub


def add_what_wine_lacks():
    """Wheels written in Rust call Windows 10's ProcessPrng. Wine 8 has only its older twin."""
    exports = PYTHON / "bcryptprimitives.def"
    exports.write_text("EXPORTS\nProcessPrng = advapi32.SystemFunction036\n")
    link = ["ld", "-m", "i386pep", "--shared", "--entry=0", "-o", exports.with_suffix(".dll")]
    subprocess.run([*link, exports], check=True)


@pytest.fixture(autouse=True)
def under_wine(windows, monkeypatch):
    command, hub = windows
    monkeypatch.setattr("tests.helpers.process.GM", command)
    for name, value in (WINE | {"HF_ENDPOINT": hub.url}).items():
        monkeypatch.setenv(name, value)
    monkeypatch.delenv("HF_HUB_ETAG_TIMEOUT", raising=False)
    shutil.rmtree(FILES / "journals", ignore_errors=True)
    yield
    subprocess.run(["/usr/lib/wine/wineserver", "--kill"])  # or it keeps the last sound server
    subprocess.run(["/usr/lib/wine/wineserver", "--wait"])


@both
def test_the_demo(lang, tmp_path):
    result = run("demo", "--lang", lang, *ENGINES[lang], "--wav", "démo.wav", "--json")
    assert result.returncode == 0 and "speaking with" not in result.stderr, result.stderr
    assert named(events_of(result), "game_ended")[0]["winners"] == ["Simon"]
    assert soundfile.info(tmp_path / "démo.wav").duration > 60
    assert (FILES / "Cache/models/kokoro-82m").is_dir()


def test_a_spoken_game_through_the_sound_card(gm, sound):
    game = gm(*demo_flags("en", 1, ENGINES["en"]), *LOCAL)
    loudspeaker = sound.record("speaker")
    game.reply()
    Players(game, sound).say(*demo_lines("en")[:14], "Nicolas: Yes.")
    assert game.events[-1]["winners"] == ["Etienne"]
    assert game.process.wait(PATIENCE) == 0 and "system's voice" not in game.errors
    assert np.abs(loudspeaker()).max() > 0.2


def test_a_round_on_phones(gm, sound):
    """By the messages of docs/phones.md. Other tests drive the page itself."""
    game = gm(*GAME, *ENGINES["fr"], "--deal", "phones", "--rounds", 1, "--port", 0)
    [invitation] = named(game.reply(), "phones")

    answered = set()

    async def until(link, wanted):
        while not wanted(message := await link.receive_json()):
            pass
        return message

    async def sit(client, player):
        link = await client.ws_connect(invitation["url"] + "ws")
        await link.send_json({"type": "join", "code": invitation["code"]})
        await link.send_json({"type": "sit", "player": player})
        await until(link, lambda message: message["type"] == "seated")
        return link

    async def tap(link, intent, *picks, showing=lambda state: True):
        def offered(state):
            return [one["id"] for one in state.get("buttons", ()) if one["intent"] == intent]

        state = await until(
            link, lambda state: offered(state) and showing(state) and state["turn"] not in answered
        )
        answered.add(state["turn"])
        button = offered(state)[0]
        await link.send_json(
            {"type": "tap", "turn": state["turn"], "button": button, "picks": picks}
        )

    async def table():
        async with aiohttp.ClientSession() as client, asyncio.timeout(2 * PATIENCE):
            zoe, leo, ines = [await sit(client, player) for player in ("Zoé", "Léo", "Inès")]
            await tap(ines, "ready")
            await tap(leo, "ready", showing=lambda state: state["has_card"])
            await leo.send_json({"type": "speak", "what": "card"})
            while (card := await leo.receive()).type != aiohttp.WSMsgType.BINARY:
                pass
            assert np.abs(read_sound(io.BytesIO(card.data))).max() > 0.2
            await tap(zoe, "accuse", "Léo")
            for phone in (zoe, ines, zoe):  # the read-back, the vote, the verdict
                await tap(phone, "yes")
            return await asyncio.to_thread(game.until, lambda one: one["event"] == "game_ended")

    assert named(asyncio.run(table()), "round_ended")


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL], ids=["ctrl-c", "kill"])
def test_a_game_that_is_stopped_resumes(gm, sound, stop):
    game = gm(*GAME, *ENGINES["fr"], "--deal", "cards")
    game.reply()
    asked = game.type("prêt", "prêt", "Zoé accuse Léo", "oui")[-1]
    assert (asked["question"], asked["from"]) == ("vote", "Inès")
    assert len(pythons()) == 3  # gm, its voice and its recognizer
    game.process.send_signal(stop)
    assert game.process.wait(PATIENCE) == (1 if stop == signal.SIGINT else -stop)
    assert "Traceback" not in game.errors
    wait_for(lambda: not pythons())
    resumed = gm("resume", "--text", *LOCAL)
    again = resumed.reply()[-1]
    assert (again["question"], again["from"]) == ("vote", "Inès")
    # Only the trained reader knows this wording, and it loads while the pipe is being waited on.
    assert resumed.type("moi je vote contre cette accusation")[0]["intent"] == "no"


def pythons():
    """Wine's processes have no parent in common, so they are known by their program."""
    found = subprocess.run(["pgrep", "-f", f"{PYTHON.name}.python.exe"], capture_output=True)
    return found.stdout.split()


def test_the_doctor(windows, sound):
    command = [*windows[0], "doctor", "--lang", "en", *ENGINES["en"], *LOCAL]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as doctor:
        told = "".join(takewhile(lambda line: "Please say" not in line, doctor.stdout))
        while doctor.poll() is None:
            time.sleep(1)
            sound.speak(clip("Céline: What are the scores?"))
        told += doctor.stdout.read()
    assert doctor.returncode == 0 and "Everything works" in told, told
    assert "voice: Kokoro" in told and USER in told and "canceller is missing" not in told
