"""The data files that a game may ask for."""

from dataclasses import dataclass
from typing import Any

from gm.catalog import embassy
from gm.catalog.packs import usual_pack
from gm.files import read_yaml


@dataclass(frozen=True)
class DataFiles:
    lang: str

    def read(self, name: str) -> Any:
        match name:  # users write these too, so each has a reader that checks it
            case "locations":
                return usual_pack(self.lang).locations
            case "rooms":
                return embassy.rooms(self.lang)
            case "deck":
                return embassy.deck(embassy.rooms(self.lang))
        return read_yaml(f"data/{name}/{self.lang}.yaml")
