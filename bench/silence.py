"""How much of real people's talk draws a reply, at each moment. docs/playing.md has the figures."""

import argparse
import json
from pathlib import Path

from gm.language.understanding import understand
from tests.helpers.typist import Typist, after_a_game, agent_trouble, danger_zone, setting_up

TALK = ("avalon", "crd3", "parisstories", "rhapsodie")  # the sources that hold no request
PLAYERS = ("Margaux", "Tom", "Inès", "Victor", "Sam", "Laura")


def moments(lang: str) -> dict[str, Typist]:
    def talking(**answers: object) -> Typist:
        return agent_trouble(PLAYERS, lang, **answers).start_clock()

    def voting() -> Typist:
        return talking().tap("Tom", "accuse", accused="Sam").tap("Tom", "yes")

    def guessing() -> Typist:
        return talking().tap("Tom", "reveal")

    def unveiling() -> Typist:
        return guessing().tap(None, "location", location="zoo").tap(None, "yes")

    return {
        "which game": setting_up(lang),
        "names": setting_up(lang, game="agent-trouble"),
        "read-back": setting_up(lang, game="agent-trouble", players=PLAYERS),
        "another game": after_a_game(PLAYERS, lang),
        "lesson": agent_trouble(PLAYERS, lang, explain=True),
        "lobby": agent_trouble(PLAYERS, lang),
        "take the screen": agent_trouble(PLAYERS, lang, deal="screen").tap(None, "ready"),
        "free talk": talking(),
        "accuser": talking().tap(None, "accuse", accused="Sam"),
        "vote": voting(),
        "failed vote": voting().tap(None, "no"),
        "verdict": voting().tap(None, "all_agree"),
        "spy": talking().tap(None, "reveal"),
        "guess": guessing(),
        "time up": talking().wait(480),
        "suspect": talking().wait(480).tap(None, "ready"),
        "true location": unveiling(),
        "between rounds": unveiling().tap(None, "location", location="zoo"),
        "mission": danger_zone(lang, alerts="virtual").start_clock(),
        "Alert card": danger_zone(lang).start_clock(),
    }


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.silence", description=__doc__)
    parser.add_argument("folder", type=Path, help="it holds en.jsonl and fr.jsonl")
    parser.add_argument("--even", action="store_true", help="the rows to tune on, not the odd ones")
    parser.add_argument("--most", type=int, default=100, help="lines at each moment")
    parser.add_argument("--show", action="store_true", help="print each line that drew a reply")
    flags = parser.parse_args()
    for lang in ("en", "fr"):
        lines = (flags.folder / f"{lang}.jsonl").read_text(encoding="utf-8").splitlines()
        rows = map(json.loads, lines[not flags.even :: 2])
        talk = [row["text"] for row in rows if row["source"] in TALK]
        talk = talk[:: max(1, len(talk) // flags.most)][: flags.most]
        for name, table in moments(lang).items():
            # The host is silent on whatever has no meaning, and answers all the rest.
            listening = table.host.listening(table.now)
            answered = {text: said for text in talk if (said := understand(text, listening))}
            print(f"{lang} {name}: {len(answered)} of {len(talk)}")
            for text, meaning in answered.items() if flags.show else ():
                print(f"  {text!r}: {meaning}")


if __name__ == "__main__":
    main()
