"""Packs, in the shapes that players' files have."""

import json
from pathlib import Path

import pytest

from gm.catalog.agent_trouble.packs import merged_packs, read_pack
from gm.errors import UsageError
from tests.helpers.fixtures import TESTS
from tests.helpers.workbooks import ods, xlsx

PACKS = TESTS / "packs"


def summary(pack):
    return "; ".join(
        place.name + (": " + ", ".join(map(" / ".join, place.roles)) if place.roles else "")
        for place in pack.locations
    )


def write(name, content):
    Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return Path(name)


def check(path, read, remark="", lang="en"):
    """With no `remark`, there must be none."""
    pack = read_pack(path, lang)
    assert summary(pack) == read
    assert remark in " ".join(pack.remarks) if remark else not pack.remarks


APP = "Lighthouse: keeper, gull counter; Bakery: kneader; Ice rink: skater; Orchard: picker"
FOUR = "the library; the zoo; the farm; the bank"
SAMPLES = {
    "app-export.json": (APP, "'Quarry': it is switched off"),
    "app-translations.json": (APP, "other texts"),
    "translation-keys.json": (APP.lower().replace("keeper, ", ""), "translation keys"),
    "title-key.json": (APP.replace(", gull counter", ""),),
    "extra-keys.json": (
        "Lighthouse: Keeper; Bakery: Kneader; Ice rink: Skater; Orchard: Picker",
        "line 1: skipped the key 'image_url'",
    ),
    "escaped-emoji.json": ("the beach 🏖: surfer; zoo",),
    "with-author.yaml": ("Airplane; Bank; Zoo; Farm", "'author'"),
    "numbered.txt": (FOUR,),
    "bullets.txt": (FOUR,),
    "numbered.csv": (
        "the library: librarian; the zoo: keeper; the farm: farmer; the bank: teller",
    ),
    "indented.txt": ("the library: librarian, student; the zoo: keeper, vet; the farm: farmer",),
    "row-per-role.csv": ("Bank: teller, guard; Zoo: keeper, vet",),
    "first-has-no-roles.csv": (
        "the moon; the library: librarian, student; the zoo: keeper; the farm: farmer; "
        "the bank: teller",
        "'the moon' for a location",
    ),
    "named-place.csv": ("la plage; la gare; le zoo; Place; la ferme; le port",),
    "named-location.csv": (
        "la plage: surfeur; la gare: agent; Location: vendeur; le zoo: gardien; la ferme: fermier",
    ),
    "other-headings.csv": ("Banque: caissier; Zoo: gardien; Ferme: fermier; Lune: pilote",),
    "entities.txt": (
        "Phare: Gardien retraité, Peintre; Verger: Bûcheron, Cueilleur; Patinoire: Entraîneur; "
        "Boulangerie: Pâtissier",
    ),
    "spy-as-a-role.csv": (
        "Lighthouse: Keeper, Painter; Bakery: Kneader, Taster; Ice rink: Skater, Coach; "
        "Orchard: Picker, Beekeeper",
        "line 2: skipped the role 'Spy'",
    ),
    "commas.txt": (
        "the library: librarian, student; the zoo: keeper, vet; the farm: farmer; the bank: teller",
        "the rest for its roles",
    ),
    "hyphens.txt": (
        "Lighthouse: Keeper, Gull counter; Bakery: Kneader, Early customer; "
        "Ice rink: Skater, Coach; Orchard: Picker, Beekeeper",
        "the rest for its roles",
    ),
    "transposed.csv": (
        "Airplane: pilot, steward, guest, marshal; Bank: teller, guard, robber, boss; "
        "Zoo: keeper, vet, child, lion; Farm: farmer, cow, hen, pig",
        "each column for a location",
    ),
}


@pytest.mark.parametrize("name", SAMPLES)
def test_a_sample_of_each_kind(name):
    check(PACKS / name, *SAMPLES[name])


TWO = "Bank: teller, guard; Zoo: keeper, vet"
BANK, ZOO = ["teller", "guard"], ["keeper", "vet"]
RECORDS = [{"name": "Bank", "roles": BANK}, {"name": "Zoo", "roles": ZOO}]


@pytest.mark.parametrize(
    "document",
    [
        {"Bank": BANK, "Zoo": ZOO},
        [{"Bank": BANK}, {"Zoo": ZOO}],
        [{"Bank": BANK, "Zoo": ZOO}],
        [["Bank", *BANK], ["Zoo", ZOO]],
        {"data": {"spyfallLocations": RECORDS}},
        {"whatever": RECORDS},
        {"Spyfall 1": RECORDS[:1], "Spyfall 2": RECORDS[1:]},
        {"classic": {"Bank": BANK, "Zoo": ZOO}},
        {"packs": [{"name": "Mine", "locations": RECORDS}]},
        [RECORDS[:1], RECORDS[1:]],
        {"0": RECORDS[0], "1": RECORDS[1]},
        {"Bank": {"roles": BANK}, "Zoo": {"Role 1": "keeper", "Role 2": "vet"}},
        {"Bank": {"1": "teller", "2": "guard"}, "Zoo": {"keeper": "Feeds.", "vet": "Heals."}},
        [{"Location": "Bank", "Characters": BANK}, {"locationName": "Zoo", "roleList": ZOO}],
        [{"id": 1, "label": "Bank", "roles": [{"role": "teller"}, {"title": "guard"}]}, RECORDS[1]],
        {"locations": ["Bank", "Zoo"], "roles": [BANK, ZOO]},
        {"locations": ["Bank", "Zoo"], "roles": {"Zoo": ZOO, "Bank": BANK}},
        {"locations": ["Bank", "Zoo"], "Bank": BANK, "Zoo": ZOO},
        {"custom_locations": {"k1": RECORDS[0], "k2": RECORDS[1]}},
        {"custom_locations": {"k1": RECORDS[0], "k2": RECORDS[1]}, "selected_locations": {}},
        {
            "locations": {
                "b": "Bank",
                "z": "Zoo",
                "roles": {"b": {"t": "teller", "g": "guard"}, "z": {"k": "keeper", "v": "vet"}},
            }
        },
    ],
)
@pytest.mark.parametrize("name", ["p.json", "p.yaml", "p.txt"])
def test_lists_and_mappings(name, document):
    check(write(name, json.dumps(document, indent="\t")), TWO)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("p.json", "{Bank: ['teller', 'guard',], Zoo: [keeper, vet],}"),
        ("p.json", '{ // mine\n"Bank": ["teller", "guard"], // "Spa": [],\n"Zoo": "keeper, vet"}'),
        ("p.yaml", "```yaml\nBank: [teller, guard]\nZoo: [keeper, vet]\n```\n"),
        ("p.txt", "Bank\n\tteller\n\tguard\nZoo\n\tkeeper\n\tvet"),
        ("p.txt", "Bank:\nteller\nguard\n\nZoo:\nkeeper, vet"),
        ("p.txt", "1. Bank\n- teller\n- guard\n2. Zoo\n- keeper\n- vet"),
        ("p.txt", "Bank\n1. teller\n2. guard\nZoo\n1. keeper\n2. vet"),
        ("p.txt", "•\tBank\n\to\tteller\n\to\tguard\n•\tZoo\n\to\tkeeper\n\to\tvet"),
        ("p.txt", "1.\tBank: teller, guard\n2.\tZoo: keeper, vet"),
        ("p.txt", "1.\tBank\tteller\tguard\n2.\tZoo\tkeeper\tvet"),
        ("p.txt", "1 - Bank: teller, guard\n2 - Zoo: keeper, vet"),
        ("p.txt", "Location: Bank\nRoles: teller, guard\n\nLocation: Zoo\nRoles: keeper, vet"),
        ("p.txt", "Bank;teller;guard\nZoo;keeper;vet"),
        ("p.txt", "Bank=teller,guard\nZoo=keeper,vet"),
        ("p.txt", "Bank:teller,guard\nZoo:keeper,vet"),
        ("p.txt", "[Bank]\nteller\nguard\n[Zoo]\nkeeper\nvet"),
        ("p.md", "# Mine\n\n## Bank\n- teller\n- guard\n\n## Zoo\n* keeper\n* vet"),
        ("p.md", "- **Bank**: teller, guard\n- **Zoo:** keeper, vet"),
        ("p.md", "| Place | Roles |\n|---|:--|\n| Bank | teller, guard |\n| Zoo | keeper, vet |"),
        ("p.csv", "Bank,teller\nZoo,keeper\nBank,guard\nZoo,vet"),
        ("p.csv", "Location,Role\nBank,teller\n,guard\nZoo,keeper\n,vet"),
        ("p.csv", "Location,Role\nBank,\n,teller\n,guard\nZoo,\n,keeper\n,vet"),
        ("p.csv", "Role,Location\nteller,Bank\nguard,Bank\nkeeper,Zoo\nvet,Zoo"),
        ("p.csv", "#,Title,Player 1,Player 2\n1,Bank,teller,guard\n2,Zoo,keeper,vet"),
        ("p.csv", "Location,1,2,3\nBank,teller,guard,-\nZoo,keeper,vet,"),
        ("p.csv", "Location,,\nBank,teller,guard\nZoo,keeper,vet"),
        ("p.csv", "Ort;Rollen\nBank;teller, guard\nZoo;keeper, vet"),
        ("p.csv", "Location,Bank,Zoo\nRole 1,teller,keeper\nRole 2,guard,vet"),
        ("p.csv", 'name,roles\n1. Bank,"teller\nguard"\n2. Zoo,"keeper\nvet"'),
    ],
)
def test_other_ways_to_write_roles(name, text):
    check(write(name, text), TWO)


@pytest.mark.parametrize(
    ("name", "text", "read", "remark"),
    [
        ("p.txt", "Bank - teller, guard\nZoo - keeper, vet", TWO, "the rest for its roles"),
        ("p.txt", "Bank (teller, guard)\nZoo (keeper, vet)", TWO, "the rest for its roles"),
        ("p.txt", "Drive-in-Cook-Co-Pilot\nZoo-Vet", "Drive-in: Cook, Co-Pilot; Zoo: Vet", "roles"),
        ("p.txt", "zoo-vet\ndrive-in-cook", "zoo-vet; drive-in-cook", "if roles follow the '-'"),
        (
            "p.txt",
            "Paris, Texas\nRome, Ohio",
            "Paris, Texas; Rome, Ohio",
            "if roles follow the ','",
        ),
        ("p.txt", "Ys\nelf\n\nOz\nimp\n\nMu\norc", "Ys; elf; Oz; imp; Mu; orc", "if they are its"),
        ("p.txt", "Out:\n- Zoo\n- Beach\nIn:\n- Bank\n- Spa", "Zoo; Beach; Bank; Spa", "'Out'"),
        ("p.txt", "Bank\nteller\nguard\n\nZoo\nkeeper\nvet", TWO, "if they are locations"),
        ("p.txt", "Ys\nelf\n\nOz\nimp", "Ys; elf; Oz; imp", "if they are its roles"),
        (
            "p.txt",
            "Town:\n- Baker\nHill:\n- Vet",
            "Town: Baker; Hill: Vet",
            "if they are locations",
        ),
        ("p.txt", "# Town\nBaker\n# Hill\nVet", "Town: Baker; Hill: Vet", "if they are locations"),
        ("p.txt", "Salt | Pepper\nE = mc2", "Salt: Pepper; E: mc2", "end every line with a colon"),
        ("p.csv", "1984,Winston\n2001,Dave", "1984: Winston; 2001: Dave", "add the headings"),
        (
            "p.csv",
            "Location de skis,Job seeker",
            "Location de skis: Job seeker",
            "add the headings",
        ),
        ("p.csv", "teller,Bank\nvet,Zoo", "teller: Bank; vet: Zoo", "add the headings"),
        ("p.json", '{"id": "ski_lift", "roles": ["skier"]}', "ski lift: skier", "the key 'id'"),
        ("p.json", '{"id": "Oz", "tags": ["a"], "people": ["elf"]}', "Oz: elf", "the key 'id'"),
        ("p.yaml", "1: Auberge\n2: auberge\n3: Bac", "Auberge; Bac", "line 2: duplicate"),
        (
            "p.yaml",
            "location.inn: Gîte\nlocation.inn.role1: Hôte\n"
            "location.hut: gîte\nlocation.hut.role1: Guide",
            "Gîte: Hôte, Guide",
            "already on line 1: merged their roles",
        ),
        (
            "p.yaml",
            "- {name: {en: Inn, fr: Auberge}, roles: host}\n"
            "- {name: {en: Inn, fr: Gîte}, roles: vet}",
            "Inn: host, vet",
            "merged their roles",
        ),
        ("p.txt", "Friday\n- Oz\n- Ys\n- Mu", "Oz; Ys; Mu", "the title 'Friday'"),
        (
            "p.txt",
            "Zoo: vet, L'espion, espion / espionne, spy hunter",
            "Zoo: vet, spy hunter",
            "spy",
        ),
        ("p.csv", "Game night\nBank,teller,guard\nZoo,keeper,vet", TWO, "the title 'Game night'"),
        ("p.csv", "Friday\n\nBank,teller,guard\nZoo,keeper,vet", TWO, "the title 'Friday'"),
        ("p.csv", "Friday\nLocation\nOz\nYs", "Oz; Ys", "the title 'Friday'"),
        ("p.csv", "Where,Roles\nBank,teller,guard\nZoo,keeper,vet", TWO, "'Where' for a heading"),
        ("p.txt", "Oz\n  elf: sings\n  cook: stirs, slowly", "Oz: elf, cook", "after a role"),
        ("p.txt", "Oz\n  elf\nYs\n  imp", "Oz: elf; Ys: imp", "for its roles"),
        ("p.yaml", "- {map: Oz, roles: [elf]}", "Oz: elf", "the key 'map' for a location's name"),
        ("p.yaml", "maker: Al\nspots: [{name: Oz, roles: elf}]", "Oz: elf", "'maker'"),
        ("p.yaml", "tags: [fun]\nminutes: 8\nOz: [elf]", "Oz: elf", "'minutes'"),
        ("p.yaml", "version: 2\nBank: [teller, guard]\nZoo: keeper, vet", TWO, "'version'"),
        ("p.yaml", "- Oz\n- {name: Ys, enabled: false}", "Oz", "'Ys': it is switched off"),
        ("p.yaml", "- {name: {fr: Banque, en: Bank}, roles: {en: [cop]}}", "Bank: cop", "--lang"),
    ],
)
def test_what_is_skipped_or_guessed_is_said(name, text, read, remark):
    check(write(name, text), read, remark)


@pytest.mark.parametrize(
    ("name", "text", "read"),
    [
        ("p.txt", "Drive-in\nParis, Texas\nR&D\n10 Downing Street\nSpy museum", None),
        ("p.txt", "Bank\n Zoo\n   Beach\nOz\n\nFarm\nSpa", "Bank; Zoo; Beach; Oz; Farm; Spa"),
        ("p.txt", "# Out\nZoo\nBeach\n# In\nBank\nSpa", "Zoo; Beach; Bank; Spa"),
        ("p.txt", "Salt | Pepper:\nE = mc2:", "Salt | Pepper; E = mc2"),
        ("p.txt", "Bank, Zoo, Oz, Farm", "Bank; Zoo; Oz; Farm"),
        ("p.txt", "Café\nThéâtre\n".encode("cp1252") + "Église".encode(), "Café; Théâtre; Église"),
        ("p.txt", "Oz: elf\n  Ys: imp\n- Mu: orc\nZoo", "Oz: elf; Ys: imp; Mu: orc; Zoo"),
        ("p.csv", "Location\nParis, Texas\nOz\nYs", "Paris, Texas; Oz; Ys"),
        ("p.yaml", "Source: nymph\nJob centre: clerk", "Source: nymph; Job centre: clerk"),
        ("p.yaml", "Oz: [hotel maid, zoo vet]", "Oz: hotel maid, zoo vet"),
        ("p.csv", "Place,vendeur\nOz,elf", "Place: vendeur; Oz: elf"),
        ("p.yaml", "Place: [mime]\nWolf pack: [cub]", "Place: mime; Wolf pack: cub"),
        ("p.yaml", "Lieux saints: [moine]\nOz: [elf]", "Lieux saints: moine; Oz: elf"),
        ("p.yaml", "1984: Winston\nSt. Louis: mayor", "1984: Winston; St. Louis: mayor"),
        ("p.yaml", "oz: Oz\nice_rink: Ice rink", "Oz; Ice rink"),
        ("p.yaml", "Oz: {title: A dream}\nk2: {title: Ys}", "Oz; Ys"),
        ("p.yaml", "1: Oz\n2: Ys", "Oz; Ys"),
        ("p.json", '[1984, 2.50, "No", null]', "1984; 2.50; No"),
    ],
)
def test_names_stay_whole(name, text, read):
    check(write(name, text), read or text.replace("\n", "; "))


def test_json_on_one_long_line():
    places = [{"name": f"place {n}", "roles": [f"role {r}" for r in range(30)]} for n in range(60)]
    assert len(read_pack(write("p.json", json.dumps(places)), "en").locations) == 60


ROWS = [["Ours"], ["", "Lieu", "Rôle 1", "Rôle 2"], ["", "Café", "chef", "cliente"], ["", 1984]]


def test_workbooks():
    check(write("p.ods", ods(ROWS)), "Café: chef, cliente; 1984", "row 1: skipped the title 'Ours'")
    book = xlsx(Notes=[["Bring snacks"]], Pack=ROWS)
    check(write("p.xlsx", book), "Café: chef, cliente; 1984", "skipped the sheet 'Notes'")


FAR_APART = '<row><c r="A1"><v>1</v></c></row><row r="999999"><c r="XFD999999"><v>2</v></c></row>'


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("p.csv", (PACKS / "open-quote.csv").read_text(), "line 5: a quote is never closed"),
        ("p.csv", 'Zoo,"vet\nBank,teller\nSpa,"guest"\n', "line 1: a quote is never closed"),
        ("p.json", '[\n"Zoo"\n"Bank"]', "line 3: not valid JSON"),
        ("p.json", '[\n"Zoo",\n"Bank",\n"zoo"]', "line 4: duplicate.*line 2"),
        ("p.json", '[{"roles": ["vet"]}]', "has no name"),
        ("p.json", '{"roles": ["vet"]}', "has no name"),
        ("p.json", '[{"roles": ["vet"], "enabled": true}]', "has no name"),
        ("p.csv", "Roles\nteller\nvet", "no column names the locations"),
        ("p.json", '["Zoo \\ud83c"]', "control character"),
        ("p.json", '[{"name": "Zoo", "roles": ["location.zoo.role1"]}]', "translation key"),
        ("p.json", '{"custom_locations": {}, "selected_locations": {"zoo": true}}', "of your own"),
        ("p.js", 'const places = [\n  "Zoo",\n];', "line 1: this is code"),
        ("p.txt", "Zoo: &#x202e;vet", "control character"),
        ("p.xlsx", xlsx(Pack=[["Zoo"], ["zoo"]]), "sheet 'Pack', row 2: duplicate"),
        ("p.xlsx", xlsx(Pack=ROWS)[:300], "not a spreadsheet that gm can read"),
        ("p.xlsx", xlsx(Pack=" " * 6 * 2**20), "unpacks to more than the limit of 5 MB"),
        ("p.xlsx", xlsx(Pack=FAR_APART), "limit of 200000 cells"),
        ("p.yaml", "".join(f"place {n}: x\n" for n in range(6000)), "limit of 500 locations"),
        ("p.json", "[" + "1," * 60_000 + "1]", "limit of 50000 values"),
        ("p.json", "[" * 5000, "nested deeper than the limit"),
        ("p.csv", "a,b\n" * 250_000, "limit of 25000 rows"),
    ],
    ids=range(21),
)
def test_a_refusal_names_its_cause(name, content, message):
    with pytest.raises(UsageError, match=message):
        read_pack(write(name, content), "en")


def test_packs_merge_and_duplicates_are_reported():
    first = write("a.json", '[{"id": 1, "name": "Oz"}, {"name": "Bank", "roles": ["ghost"]}]')
    second = write("b.json", '[{"id": 1, "name": "Ys"}, {"name": "OZ", "roles": ["elf"]}]')
    pack = merged_packs([first, second, Path("builtin")], "en")
    assert summary(pack).startswith("Oz: elf; Bank: ghost, cashier, ")
    assert len({place.id for place in pack.locations}) == len(pack.locations) == 32
    assert [remark.rpartition(":")[0] for remark in pack.remarks] == [
        "b.json: duplicate: 'OZ' is already in a.json",
        "builtin: duplicate: 'the bank' is already in a.json",
    ]
