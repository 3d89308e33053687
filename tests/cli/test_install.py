"""gm plays outside the checkout. The dependencies come from the tests' own environment."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.helpers.fixtures import TESTS

ROOT = TESTS.parent
PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
ALONE = ["--no-deps", "--no-build-isolation"]


def wheel(folder):
    subprocess.run([*PIP, "wheel", *ALONE, "-w", folder, ROOT], check=True)
    return next(folder.glob("gm-*.whl"))


def git_url(folder):
    for name in ("gm", "grammars", "voices", "data"):
        shutil.copytree(ROOT / name, folder / name)
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, folder)
    git = ["git", "-C", folder, "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for step in (["init", "-q"], ["add", "."], ["commit", "-qm", "Copy the checkout"]):
        subprocess.run([*git, *step], check=True)
    return f"git+{folder.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_install_plays_a_game(source, tmp_path):
    site = tmp_path / "site"
    subprocess.run(
        [*PIP, "install", *ALONE, "--target", site, source(tmp_path / "from")], check=True
    )

    def run(*command, typed=""):
        env = {**os.environ, "PYTHONPATH": str(site)}
        return subprocess.run(command, input=typed, env=env, capture_output=True, text=True).stdout

    assert str(site) in run(sys.executable, "-c", "import gm.files; print(gm.files.SHIPPED)")
    assert (site / "gm/screens/phones/page/phone.html").exists()
    assert list((site / "gm/shipped/data/demo/fr").glob("*.opus"))
    game = (
        "play",
        "agent-trouble",
        "--text",
        "--players",
        "A,B,C",
        "--deal",
        "cards",
        "--rounds",
        "1",
    )
    typed = "ready\nready\nI am the spy\nB\nthe zoo\nyes\nthe zoo\nyes\n"
    assert "B wins the game" in run(site / "bin/gm", *game, typed=typed)
