"""64-bit ARM Linux, under QEMU, gives what this machine gives. It shows nothing of a Pi's speed."""

import pytest

from gm.audio.sound import read_sound
from gm.files.demo import demo_clip, demo_script
from tests.helpers import foreign, process
from tests.helpers.listening import hear
from tests.helpers.process import events_of
from tests.helpers.speech import ENGINE_FLAGS, PARAKEET_FLAGS
from tests.supplies import CACHE, KOKORO

pytestmark = pytest.mark.slow

PYTHON = CACHE / "arm/python"
SYSROOT = PYTHON / "aarch64-conda-linux-gnu/sysroot"
# ONNX Runtime reads this, and crashes on the host's. These are a Raspberry Pi 5's cores.
CORE = """processor\t: {}
Features\t: fp asimd evtstrm aes pmull sha1 sha2 crc32 atomics fphp asimdhp cpuid asimdrdm asimddp
CPU implementer\t: 0x41
CPU architecture: 8
CPU variant\t: 0x4
CPU part\t: 0xd0b
CPU revision\t: 1

"""
# Emulation is some thirty times slower, so gm's time-outs are stretched.
PATIENT_GM = """
import platform, sys, gm.child, gm.cli
assert platform.machine() == "aarch64" and "site-packages" in gm.__file__
ask = gm.child.Child.ask
gm.child.Child.ask = lambda *request, seconds: ask(*request, seconds=30 * seconds)
sys.exit(gm.cli.main())
"""


@pytest.fixture(scope="module")
def python():
    foreign.python_for("linux-aarch64", PYTHON, "sysroot_linux-aarch64=2.34", "libstdcxx")
    foreign.install_gm("aarch64-manylinux_2_34", PYTHON / "lib/python3.11/site-packages")
    (SYSROOT / "proc").mkdir(exist_ok=True)
    (SYSROOT / "proc/cpuinfo").write_text("".join(map(CORE.format, range(4))))
    # With -0, Python takes this script for itself, and gm's own processes are emulated too.
    qemu = f'qemu-aarch64-static -cpu cortex-a76 -L "{SYSROOT}" -0 "$0"'
    return foreign.launcher(PYTHON / "bin/emulated", f'exec {qemu} "{PYTHON}/bin/python3.11" "$@"')


@pytest.fixture
def on_arm(python):
    def run(*arguments, typed=""):
        result = process.run(
            *arguments, typed=typed, program=[python, "-c", PATIENT_GM], seconds=1800
        )
        assert result.returncode == 0, result.stderr
        return result

    return run


@pytest.mark.parametrize(
    ("lang", "engine", "expect"),
    [
        *(("en", "vosk", expect) for expect in ("talk", "yes_no", "location")),
        ("en", "parakeet", "talk"),
        ("fr", "parakeet", "talk"),
    ],
)
def test_the_demos_clips_are_heard_alike(on_arm, lang, engine, expect):
    script = demo_script(lang)
    lines = [test["line"] for test in script["self_test"] if test["expect"] == expect]
    if (engine, expect) == ("vosk", "talk"):
        lines = script["lines"]
    command = [
        *("hear", "--json", "--lang", lang, "--expect", expect),
        *("--players", ",".join(script["players"])),
        *(ENGINE_FLAGS["en"] if engine == "vosk" else PARAKEET_FLAGS),
        *dict.fromkeys(demo_clip(line, lang) for line in lines),
    ]
    here = events_of(process.run(*command))
    assert any(event["intent"] for event in here)
    assert events_of(on_arm(*command)) == here


def test_the_trained_reader_reads_alike(on_arm):
    command = [
        *("play", "agent-trouble", "--players", "Ann,Bob,Cy", "--deal", "cards", "--seed", 1),
        *("--text", "--json", "--clock", "manual", "--lang", "en", "--address", "127.0.0.1"),
    ]
    typed = "ready\nready\nI won't accuse Bob yet\nthat's it, I want to put Bob up for a vote\n"
    here = events_of(process.run(*command, typed=typed))
    assert here[-1]["question"]
    assert events_of(on_arm(*command, typed=typed)) == here


@pytest.mark.parametrize(
    ("lang", "voice", "line"),
    [
        ("en", ("--voice-model", KOKORO), "I accuse Simon."),
        ("fr", ("--voice-model", KOKORO), "J'accuse Simon."),
        ("en", ("--voice", "piper"), "I accuse Simon."),
    ],
    ids=["kokoro-en", "kokoro-fr", "piper-en"],
)
def test_a_natural_voice_speaks_alike(on_arm, engine, tmp_path, lang, voice, line):
    """Piper draws its timing by chance, so the lengths are only roughly equal."""
    for run, file in ((process.run, "here.wav"), (on_arm, "arm.wav")):
        assert run("say", "--lang", lang, *voice, "--wav", file, line).stderr == ""
    here, arm = (read_sound(tmp_path / file) for file in ("here.wav", "arm.wav"))
    assert hear(engine, lang, arm).slots == hear(engine, lang, here).slots == {"accused": "Simon"}
    assert len(arm) == pytest.approx(len(here), rel=0.3 if "piper" in voice else 0.03)
