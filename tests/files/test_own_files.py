"""Packs, settings and overrides, as people really save them."""

import pytest

from gm.catalog import danger_zone as embassy
from gm.catalog.agent_trouble.packs import read_pack
from gm.cli.flags import parser
from gm.cli.one_game import given_answers
from gm.cli.own_files import check_own_files
from gm.errors import UsageError
from gm.files import SHIPPED
from gm.settings import read_settings
from tests.helpers.process import run
from tests.helpers.typist import agent_trouble, danger_zone
from tests.supplies import VOSK_EN

CSV = 'name,roles,aliases\nLe Café,"serveur, cliente",bistrot\nNo,,\n1984,Winston,\n'
YAML = """\
- name: Le Café
  roles: [serveur, cliente]
  aliases: [bistrot]
- No
- {name: 1984, roles: Winston}
"""
READ = [
    ("Le Café", ("bistrot",), (("serveur",), ("cliente",))),
    ("No", (), ()),
    ("1984", (), (("Winston",),)),
]


def read(tmp_path, name, content):
    path = tmp_path / name
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return [(place.name, place.aliases, place.roles) for place in read_pack(path, "en").locations]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(("name", "text"), [("p.csv", CSV), ("p.yaml", YAML)], ids=["csv", "yaml"])
def test_encodings_and_line_endings(tmp_path, name, text, ending, encoding):
    assert read(tmp_path, name, text.replace("\n", ending).encode(encoding)) == READ


@pytest.mark.parametrize(
    "text",
    [
        "name;roles;aliases\nLe Café;serveur, cliente;bistrot\nNo;;\n1984;Winston;\n",
        "Nos lieux;;\n;;\nLIEU;Rôle 1;Rôle 2;Alias\n"
        "Le Café;serveur;cliente;bistrot\n\nNo\n1984;Winston",
        " Name \t ROLES \t Aliases\n Le  Café \t serveur , cliente \tbistrot\n"
        "No\n1984\tWinston\n\t\t\n",
        "sep=;\naliases;name;roles\nbistrot;Le Café;serveur|cliente\n;No;\n;1984;Winston\n",
        "name,author,roles,aliases\nLe Café,Al,serveur;cliente,bistrot\nNo,Al\n1984,Al,Winston\n",
    ],
    ids=["semicolons", "a title and blank rows", "case and spaces", "other order", "extra column"],
)
def test_spreadsheets(tmp_path, text):
    assert read(tmp_path, "pack.csv", text) == READ


def test_a_plain_list(tmp_path):
    places = read(tmp_path, "pack.txt", "# mine\n- Paris, Texas\n\n No \n1984: Winston\n")
    assert places == [("Paris, Texas", (), ()), *READ[1:]]


BOMB = "a: &a [x, x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"{new}: &{new} [{', '.join([f'*{old}'] * 10)}]\n"
    for old, new in zip("abcdefg", "bcdefgh", strict=True)
)


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("p.txt", "Zoo\nBank\nZOO\n", r"p\.txt, line 3: duplicate.*line 1: remove one"),
        ("p.csv", "name,roles\nZoo,vet\n,cook\n", r"line 3: this location has no name"),
        ("p.csv", "name,colour\nZoo,red\n", r"line 1: unknown column 'colour'"),
        ("p.yaml", "- name: Zoo\n  rols: [vet]\n", r"line 2: unknown key 'rols'"),
        ("p.yaml", "- Zoo\n- [Bank\n- Spa\n", r"line 2: not valid YAML"),
        ("p.txt", "Zoo\nBank\x1b[2J\n", r"line 2: holds the control character"),
        ("p.csv", "roles,aliases\nvet,park\n", "line 1: no column names the locations"),
        ("p.txt", "", "has no locations"),
        ("p.csv", b"%PDF-1.7", "save it as CSV"),
        ("p.txt", "Zoo\n" * 300_000, "limit of 1 MB"),
        ("p.txt", "x" * 20_000, "line 1: longer than the limit of 10000"),
        ("p.txt", "".join(f"Room {n}\n" for n in range(501)), "limit of 500 locations"),
        ("p.yaml", "[" * 50, "nested deeper than the limit"),
        ("p.yaml", BOMB, "limit of 50000 values"),
    ],
    ids=range(14),
)
def test_a_mistake_names_the_file_the_line_and_the_cure(tmp_path, name, content, message):
    with pytest.raises(UsageError, match=message):
        read(tmp_path, name, content)


def test_pack_check_reports_what_cannot_be_heard_or_told_apart(tmp_path):
    (tmp_path / "p.txt").write_text("The Bank\nThe Tank\nXqzvbrkt\nThe Zoo: vet, keeper\n")
    printed = run("pack", "check", "p.txt", "--model", VOSK_EN).stdout
    assert "4 locations" in printed and "roles: vet, keeper" in printed
    assert "cannot hear 'Xqzvbrkt'" in printed
    assert "'The Bank' and 'The Tank' sound alike" in printed


def test_settings(configure):
    configure("settings.yaml", "Lang: FR\nspeed: 1,5\nplain: oui\npronounce:\n  No: Noh\n")
    assert read_settings() == {
        "lang": "fr",
        "speed": 1.5,
        "plain": True,
        "pronounce": {"No": "Noh"},
    }


@pytest.mark.parametrize(
    ("name", "right"),
    [
        ("settings.yaml.txt", "settings.yaml"),
        ("Setting.yml", "settings.yaml"),
        ("config.json", "settings.yaml"),
        ("data/settings.txt", "settings.yaml"),
        ("alerts.yaml", "data/alerts.yaml"),
        ("rooms/fr.yaml", "data/rooms/fr.yaml"),
        ("data/rooms/en.yaml.txt", "data/rooms/en.yaml"),
        ("locations.csv", "data/locations/en.yaml"),
        ("data/locations/mine.yaml", "data/locations/en.yaml"),
        ("voice/en/common.yaml", "voices/en/common.yaml"),
        ("settings.yml", None),
        ("settings.yaml.bak", None),
        ("holidays.csv", None),
        ("journals/data.jsonl", None),
    ],
)
def test_a_misnamed_file_is_told_its_right_name(configure, capsys, tmp_path, name, right):
    configure(name, "")
    check_own_files("en")
    warning = capsys.readouterr().err
    assert warning.endswith(f" {tmp_path}/config/gm/{right}\n") if right else not warning


def test_a_bad_pack_stops_agent_trouble_only(configure, capsys):
    configure("data/locations/en.yaml", "- [Zoo")
    with pytest.raises(UsageError, match="not valid YAML"):
        given_answers(parser().parse_args(["play", "agent-trouble"]), "en")["pack"]
    assert len(given_answers(parser().parse_args([]), "en")["pack"]) == 30
    assert "uses the built-in pack" in capsys.readouterr().err
    result = run("play", "danger-zone", "--players", "Ann,Bob", "--text")
    assert (result.returncode, result.stderr.count("gm:")) == (0, 0)


def test_every_pack_flag_counts(tmp_path):
    (tmp_path / "a.txt").write_text("Oz\n")
    (tmp_path / "b.txt").write_text("Ys\n")
    flags = parser().parse_args(
        ["--pack", "a.txt", "serve", "--pack", "b.txt", "--pack", "builtin"]
    )
    assert [place.id for place in given_answers(flags, "en")["pack"]][:3] == [
        "oz",
        "ys",
        "airplane",
    ]


def test_a_rooms_aliases_may_share_a_line(configure):
    configure("data/rooms/en.yaml", "rooms:\n  kitchen:\n    aliases: galley, scullery\n")
    assert embassy.rooms("en")[-2].aliases == ("galley", "scullery")


@pytest.mark.parametrize("slip", ["satellite_key:{}: x", "lang: fr\n  satellite_key:{}", "{}:"])
def test_no_error_shows_the_satellites_key(configure, slip):
    configure("settings.yaml", slip.format("c2VjcmV0" * 5 + "a+/="))
    with pytest.raises(UsageError, match="line 1") as refusal:
        read_settings()
    assert "c2VjcmV0" not in str(refusal.value)


def test_a_table_adds_its_own_words_and_lines(configure):
    configure(
        "grammars/en/agent-trouble.yaml", 'intents:\n  accuse:\n    say: ["arrest {accused}"]\n'
    )
    configure(
        "voices/en/agent-trouble.yaml", 'lines:\n  ask:\n    accuser: "Who wants {accused}?"\n'
    )
    check_own_files("en")
    table = agent_trouble().start_clock()
    assert table.type("arrest Simon").said == "Who wants Simon?"
    assert table.type("cancel", "I accuse Simon").asked[0] == "accuser"


def test_an_owner_adds_a_room_and_a_deck(configure):
    configure(
        "data/rooms/en.yaml", "rooms:\n  kitchen:\n    name: the kitchen\n    next_to: [radio]\n"
    )
    rooms = ("kitchen", "radio", "helipad", "storage", "ballroom", "computer")
    configure(
        "data/alerts.yaml", "".join(f"- {{value: 9, threshold: 1, room: {r}}}\n" for r in rooms)
    )
    table = danger_zone(alerts="virtual").start_clock()
    assert table.events("alert_drawn")[0]["value"] == 9
    assert "radio" in table.type("what is in the kitchen").said


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_a_copy_of_every_shipped_file_is_a_valid_override(configure, lang):
    for pattern in (
        f"grammars/{lang}/*",
        f"voices/{lang}/*",
        f"data/*/{lang}.yaml",
        "data/alerts.yaml",
    ):
        for path in SHIPPED.glob(pattern):
            if "demo" not in path.parts:
                configure(path.relative_to(SHIPPED), path.read_text(encoding="utf-8"))
    check_own_files(lang)
    assert len(embassy.deck(embassy.rooms(lang))) == 22


GRAMMAR, VOICE = "grammars/en/agent-trouble.yaml", "voices/en/agent-trouble.yaml"


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("settings.yaml", "\nsped: 2", "line 2: unknown key.*did you mean 'speed'"),
        ("settings.yaml", "speed: fast", "line 1: speed is 'fast': write a number"),
        ("settings.yaml", "model: ~vosk/en", "line 1: .*did you mean '~/vosk/en'"),
        ("data/alerts.yaml", "- {value: 1, threshold: 4, room: attic}", "line 1: unknown room"),
        ("data/alerts.yaml", "- {value: 1, threshold: 4, room: radio}", "at least 6 rooms"),
        ("data/rooms/en.yaml", "rooms:\n  attic: {activation: loud}", "line 2: unknown activation"),
        ("voices/en/spyfall.yaml", "", "overrides nothing"),
        (GRAMMAR, "intents:\n  acuse: {say: [x]}", "line 2: .*did you mean 'accuse'"),
        (GRAMMAR, "intents:\n  accuse: {say: [arrest him]}", "line 2: .*should have {accused}"),
        (GRAMMAR, "intents:\n  pause: {say: [(hold|wait on]}", "line 2: .*close each bracket"),
        (GRAMMAR, "intents:\n  pause: {say: [<stop> it]}", "line 2: .*unknown or circular"),
        (GRAMMAR, f"intents:\n  pause: {{say: [{'(a|b|c) ' * 30}]}}", "line 2: over the limit"),
        ("grammars/en/sounds.yaml", '- ["(", x]', "line 1: .*no regular expression"),
        (
            VOICE,
            'lines:\n  vote_opened: "{spy}!"',
            "line 2: unknown field {spy}: use {accused}, {accuser}",
        ),
        (VOICE, 'lines:\n  vote_opened: "{accuser:name}"', "line 2: unknown field"),
        (VOICE, "lines:\n  paused: []", "line 2: .*one at least"),
        (VOICE, "brief:\n  pausd: x", "line 2: there is no line named pausd"),
    ],
    ids=range(17),
)
def test_overrides_are_checked_before_play(configure, name, text, message):
    configure(name, text)
    with pytest.raises(UsageError, match=message):
        read_settings()
        check_own_files("en")
        embassy.deck(embassy.rooms("en"))
