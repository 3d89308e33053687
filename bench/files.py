"""What reading a pack costs: at the usual size, at ten times that, and past each limit."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.helpers.workbooks import ods, xlsx

# Each file gets a process of its own, so that the peak of memory is its own.
READ = """
import os, resource, sys
from pathlib import Path
from gm.catalog.agent_trouble import pack_warnings
from gm.catalog.agent_trouble.packs import read_pack, shipped_pack
from gm.errors import UsageError
pack_warnings(shipped_pack("en").locations, "en", bool)
before = sum(os.times()[:4])
try:
    pack = read_pack(Path(sys.argv[1]), "en")
    pack_warnings(pack.locations, "en", bool)
    result = f"{len(pack.locations)} locations"
except UsageError as error:
    result = str(error).replace(sys.argv[1], "")[:90]
own = int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0])
peak = max(own, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
print(f"{sum(os.times()[:4]) - before:5.2f} s {peak >> 10:4} MB  {result}")
"""


def word(number: int) -> str:
    return "".join("bdfklmnrst"[int(d)] + "aéiou"[int(d) % 5] for d in str(number * 7919))


def packs(size: int) -> dict[str, str | bytes]:
    rows = [[word(n), *(word(n * 10 + r) for r in range(7))] for n in range(1, size + 1)]
    lines = "\n".join(f"{name}: {', '.join(roles)}" for name, *roles in rows)
    return {
        f"{size}.csv": "\n".join(map(",".join, rows)),
        f"{size}.txt": lines,
        f"{size}.yaml": lines,
        f"{size}.json": json.dumps([{"name": name, "roles": roles} for name, *roles in rows]),
        f"{size}.xlsx": xlsx(Pack=rows),
        f"{size}.ods": ods(rows),
    }


def oversized() -> dict[str, str | bytes]:
    cell = '<table:table-cell table:number-columns-repeated="9000" office:value-type="string">'
    return {
        "6000-keys.yaml": "".join(f"place {n}: x\n" for n in range(6000)),
        "values.yaml": "- a\n" * 250_000,
        "values.json": json.dumps([[1]] * 200_000),
        "keys.json": json.dumps({f"place {n}": ["x"] for n in range(16_000)}),
        "rows.csv": "a,b\n" * 250_000,
        "accents.csv": "é,b\r\n" * 170_000,
        "places.csv": "".join(f"spot {n},a;b,c|d,e\tf,g,h,i,j,k,l,m\n" for n in range(24_000)),
        "cells.csv": ("a," * 4900 + "\n") * 100,
        "blanks.csv": ("," * 900 + "a\n") * 1100,
        "commas.csv": ",\n" * 500_000,
        "lines.txt": "".join(f"place {n}\n" for n in range(24_000)),
        "roles.txt": "Zoo\n" + "".join(f"  - role {n}\n" for n in range(24_000)),
        "spaces.txt": ("a" + " " * 9000 + "b\n") * 100,
        "spaces.yaml": ("- a" + " " * 9000 + "b\n") * 100,
        "blank.txt": "a" + " \n" * 500_000 + "b",
        "returns.txt": "a" + "\r" * 1_000_000 + "b",
        "brackets.txt": ("a" + "(" * 9000 + "\n") * 100,
        "entities.txt": ("&amp;" * 1900 + "\n") * 100,
        "unpacked.xlsx": xlsx(Pack=" " * 20 * 2**20),
        "rows.xlsx": xlsx(Pack=[["a", "b"]] * 50_000),
        "far.xlsx": xlsx(Pack='<row><c><v>1</v></c></row><row><c r="CV999999"><v>1</v></c></row>'),
        "repeated.ods": ods(
            f'<table:table-row table:number-rows-repeated="9000">{cell}'
            "<text:p>a</text:p></table:table-cell></table:table-row>"
        ),
    }


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for name, content in (packs(30) | packs(300) | oversized()).items():
            path = Path(folder, name)
            path.write_bytes(content.encode() if isinstance(content, str) else content)
            print(f"{name:16}", end="", flush=True)
            subprocess.run([sys.executable, "-c", READ, path], check=True)


if __name__ == "__main__":
    main()
