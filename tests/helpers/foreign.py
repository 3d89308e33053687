"""gm, installed from its wheel into the Python of another platform, which conda-forge supplies."""

import subprocess
import sys
import tempfile
from pathlib import Path

from tests.helpers.fixtures import TESTS

ROOT = TESTS.parent


def python_for(platform, folder, *packages):
    """3.11, since 3.12 calls a function that Debian's Wine lacks."""
    if not (folder / "conda-meta/history").exists():
        create = ["micromamba", "create", "-qy", "-p", folder, "--platform", platform]
        subprocess.run([*create, "-c", "conda-forge", "python=3.11", *packages], check=True)


def install_gm(platform, site):
    uv = [sys.executable, "-m", "uv", "--quiet"]
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(
            [*uv, "build", "--wheel", "--no-build-isolation", "-o", folder], cwd=ROOT, check=True
        )
        wanted = ["--python-platform", platform, "--python-version", "3.11", "--target", site]
        locked = ["-c", ROOT / "requirements.lock", "--reinstall-package", "gm"]
        subprocess.run(
            [
                *uv,
                "pip",
                "install",
                *wanted,
                *locked,
                "--compile-bytecode",
                *Path(folder).glob("*.whl"),
            ],
            check=True,
        )


def launcher(path, command):
    path.write_text(f"#!/bin/bash\n{command}\n")
    path.chmod(0o755)
    return path
