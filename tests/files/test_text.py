"""From bytes to text: what is read, what is repaired, and what stays as it was written."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from gm.catalog.agent_trouble.packs import read_pack
from gm.errors import UsageError
from gm.files.text import decode
from tests.helpers.workbooks import xlsx

FILE = Path("p.txt")


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Łódź\nWarszawa\nKraków\nPoznań\n", "cp1250"),
        ("Świątynia: mnich, pielgrzym\nŁódź: włókniarka, student\nSzpital: pielęgniarka", "cp1250"),
        ("Nádraží\nPláž\nLetiště\n", "cp1250"),
        ("Банк\nПляж\nШкола\n", "cp1251"),
        ("Cinéma\nThéâtre\nPlage\nBanque\n", "mac-roman"),
        ("Plage\nCinéma", "mac-roman"),
        ("le café: serveur, gérant\nla crêperie", "cp850"),
    ],
)
def test_other_code_pages_are_read_and_the_guess_is_told_once(tmp_path, capsys, text, encoding):
    for _ in range(2):
        assert decode(text.encode(encoding), tmp_path / FILE) == text
    assert capsys.readouterr().err.count("save it as UTF-8") == 1


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_the_usual_encodings_get_no_warning(capsys, encoding):
    text = "Cinéma\nThéâtre\nPlage\nBanque\n"
    assert (decode(text.encode(encoding), FILE), capsys.readouterr().err) == (text, "")


@pytest.mark.parametrize(
    "text",
    [
        "Škoda\nDisney™\nthe “Ritz”",
        "Farm\nChildren’s Zoo\nWedding\n",
        "lang: fr\npronounce:\n  Zoé: Zo\n",
        "rooms:\n  x:\n    name: Musée\n    next_to: [ballroom]\n",
    ],
)
def test_windows_1252_with_few_accents_reads_as_it_always_has(text):
    assert decode(text.encode("cp1252"), FILE) == text


def test_what_the_writer_chose_stays():
    text = "l’“Œuf” « ﬁn »\nＡＢＣ ｶﾌｪ\nCAFÉ\xa0: 2 m², R&D…\nMAÇÃ VERDE\n👨\u200d🔧 &quot;\n"
    assert decode(text.encode(), FILE) == text


@pytest.mark.parametrize("ending", ["\r\n", "\r", "\r\r\n", "\u2028"])
def test_a_line_end_counts_once(ending):
    assert decode(f"Zoo{ending}Bank{ending}".encode(), FILE) == "Zoo\nBank\n"
    with pytest.raises(UsageError, match=r"line 2: holds the control character U\+009B"):
        decode(f"Café{ending}Bank\x9b2J".encode(), FILE)


NAMES = ["Café", "Île déserte", "Sacré-Cœur", "Salle à manger", "Parc d’attractions"]
GARBLED = [name.encode().decode("cp1252") for name in NAMES]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("p.txt", "\n".join(GARBLED).encode()),
        ("p.txt", "\n".join(NAMES).encode("ascii", "xmlcharrefreplace")),
        ("p.json", json.dumps(GARBLED).encode()),
        ("p.xlsx", xlsx(Pack=[[name] for name in GARBLED])),
    ],
    ids=["garbled", "entities", "json", "workbook"],
)
def test_names_are_repaired_in_every_format(tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    assert [place.name for place in read_pack(tmp_path / name, "fr").locations] == NAMES


def test_gms_own_files_load_neither_library():
    program = (
        "import sys, gm.catalog; gm.catalog.check_flags({}, 'fr');"
        "print({'chardet', 'ftfy'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "set()"
