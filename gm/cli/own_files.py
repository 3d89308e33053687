"""Checking what users wrote, before play."""

from gm.catalog import GAMES
from gm.catalog.data_files import files_of
from gm.files.misnamed import misnamed
from gm.language import checks
from gm.reporting import warn


def check_own_files(lang: str) -> None:
    pack_folders = [folder for game in GAMES if (folder := files_of(game, lang).pack_folder)]
    for warning in misnamed(lang, pack_folders):
        warn(warning)
    checks.check_grammars(lang)
    checks.check_voices(lang)
