"""Builds the firmware into .cache, once: `python -m tests.esphome.firmware`.

It needs g++, libsodium's headers, and Python 3.12 or later on PATH or in pyenv.
"""

import hashlib
import os
import re
import shutil
import subprocess
from pathlib import Path

from tests.supplies import CACHE

ESPHOME = "esphome==2026.10.0"
HERE = Path(__file__).parent
FOLDER = CACHE / "esphome"
# The first four remove what keeps the voice assistant to the ESP32, or downloads during the build.
EDITS = [
    ("audio/__init__.py", r"cv\.only_on_esp32,", ""),
    ("audio/__init__.py", r"(async def to_code\(.*\n)(?!    return\n)", r"\1    return\n"),
    ("ring_buffer/__init__.py", r'DEPENDENCIES = \["esp32"\]', ""),
    ("noise/__init__.py", r"cg\.add_library\(.*", "pass"),
    # With NO_PLAIN set, a device that has no key refuses plain connections, as it will from 2027.2.
    ("api/api_connection.cpp", r"(if \(noise_ctx\.has_psk\(\))\)", r'\1 || getenv("NO_PLAIN"))'),
]


def firmware():
    """The program's path."""
    sources = [HERE / "device.yaml", *HERE.glob("board/*.*"), *HERE.glob("stand_ins/*")]
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in sorted(sources)))
    digest.update(repr((ESPHOME, EDITS)).encode())
    program = FOLDER / f"firmware-{digest.hexdigest()[:12]}"
    if not program.exists():
        shutil.copy(build(install()), program)
    return program


def install():
    environment = FOLDER / "venv"
    if not environment.exists():
        pyenv = sorted(map(str, Path.home().glob(".pyenv/versions/*/bin")))
        path = {**os.environ, "PATH": os.pathsep.join([os.environ["PATH"], *pyenv])}
        venv = ["uv", "venv", "-q", "--no-python-downloads", "--python", ">=3.12", environment]
        subprocess.run(venv, env=path, check=True)
    subprocess.run(["uv", "pip", "install", "-q", "--python", environment, ESPHOME], check=True)

    [components] = environment.glob("lib/*/site-packages/esphome/components")
    for name, old, new in EDITS:
        replace(components / name, re.sub(old, new, (components / name).read_text()))
    replace(
        components / "ring_buffer/ring_buffer.h", (HERE / "stand_ins/ring_buffer.h").read_text()
    )
    return environment


def replace(path, text):
    path.unlink()  # it may be a hard link into uv's cache
    path.write_text(text)


def build(environment):
    shutil.copytree(HERE / "board", FOLDER / "board", dirs_exist_ok=True)
    shutil.copy(HERE / "device.yaml", FOLDER)
    (FOLDER / "include/noise").mkdir(parents=True, exist_ok=True)
    shutil.copy(HERE / "stand_ins/noise_protocol.h", FOLDER / "include/noise/protocol.h")
    settings = {**os.environ, "CPATH": str(FOLDER / "include"), "PYTHONPATH": ""}
    command = ["nice", environment / "bin/esphome", "compile", "device.yaml"]
    subprocess.run(command, cwd=FOLDER, env=settings, check=True)
    return next(FOLDER.glob(".esphome/build/**/program"))


if __name__ == "__main__":
    print(firmware())
