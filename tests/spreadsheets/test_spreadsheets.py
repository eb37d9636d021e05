import csv
import datetime
import io
import os
import re
import shutil
import subprocess
import sys
import unicodedata
import zipfile
from pathlib import Path

import openpyxl
import pytest
import yaml
from click.testing import CliRunner
from rulewright import limits, load
from rulewright.cli import group
from rulewright.pipeline import compile_pack
from rulewright.shipped import shipped_packs

BAZAAR = Path(__file__).with_name("bazaar.yaml").read_text(encoding="utf-8")
FORMATS = ["csv", "xlsx"]
TRICKY = [
    *("=1+1", "+1", "-1 coin", "@home", "'=1", "'tis", "''=x", "a;=2+2", "12/8/4", "007", "3.0"),
    *("1e5", "TRUE", "null", "#N/A", "1,000", "50%", "_x0041_", "{a: b}", "two\nlines", "-3"),
]


@pytest.fixture(autouse=True)
def beside_the_pack(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("RULEWRIGHT_DEBUG", "1")
    Path("bazaar.yaml").write_text(BAZAAR, encoding="utf-8")


def run(*arguments, status=0):
    result = CliRunner().invoke(group, list(arguments), catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.stderr


def imported(file, *options, pack="bazaar.yaml"):
    """The variant, without its heading."""
    run("import", pack, file, "--out", "v.yaml", "--force", *options)
    variant = yaml.safe_load(Path("v.yaml").read_text(encoding="utf-8"))
    assert [variant.pop(key) for key in ("format", "variant", "extends")] == [2, "v", pack]
    return variant


def refused(file):
    message = run("import", "bazaar.yaml", file, "--out", "v.yaml", status=1)
    assert not Path("v.yaml").exists()
    return message


def exported(pack="bazaar.yaml"):
    run("export", pack, "--out", "clean.csv", "--force")
    with open("clean.csv", encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


def as_text(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def saved(rows, format="csv"):
    if format == "csv":
        Path("cards.csv").write_bytes(as_text(rows).encode())
    else:
        book = openpyxl.Workbook()
        book.active.title = "Cards"
        for row in rows:
            book.active.append(row)
        book.save("cards.xlsx")
    return f"cards.{format}"


def edited(**cards):
    header, *rows = exported()
    for row in rows:
        for heading, value in cards.get(row[0], {}).items():
            row[header.index(heading)] = value
    return [header, *rows]


def write_tricky_pack():
    cards = {f"c{n}": {"name": text, "flavour": text} for n, text in enumerate(TRICKY)}
    pack = {"format": 1, "pack": "tricky", "players": [2], "kinds": {"event": {}}, "events": cards}
    Path("tricky.yaml").write_text(yaml.safe_dump(pack, sort_keys=False))


def test_export_has_a_column_for_each_field_and_effects_as_written():
    header, *rows = exported()
    assert header[:4] == ["id", "kind", "name", "effect"]
    toll, contest, _, bakery = (dict(zip(header, row, strict=True)) for row in rows)
    assert (toll["kind"], toll["name"], toll["count"]) == ("event", "Péage", "2")
    assert toll["values"] == "fee: 3, spare: 1"
    assert contest["effect"] == "each player chooses:\n  - pay 1 coin\n  - gain 2 coins"
    assert bakery["stalls"] == "1, {size: 2, min players: 3}"
    assert (bakery["closing"], bakery["count"]) == ("gain 2 coins", "{2: 1, 3: 2}")


def test_the_workbook_is_pleasant():
    run("export", "bazaar.yaml", "--out", "cards.xlsx")
    book = openpyxl.load_workbook("cards.xlsx")
    sheet = book.active
    assert sheet.freeze_panes == "B2"
    assert sheet["D3"].alignment.wrap_text
    assert sheet.row_dimensions[3].height > 2 * sheet.row_dimensions[4].height
    assert (sheet["F3"].value, sheet["F3"].number_format) == ("12/8/4", "@")
    offered = {}
    for rule in sheet.data_validations.dataValidation:
        page, area = rule.formula1.split("!")
        heading = sheet.cell(1, next(iter(rule.sqref)).min_col).value
        offered[heading] = [cell.value for (cell,) in book[page][area.replace("$", "")]]
    assert offered["kind"] == ["event", "shop"]
    assert (offered["pile"], offered["module"]) == (["A", "B"], ["night"])


@pytest.mark.parametrize("pack", [*shipped_packs(), "bazaar.yaml", "tricky.yaml"])
@pytest.mark.parametrize("format", FORMATS)
def test_export_then_import_changes_nothing(pack, format):
    write_tricky_pack()
    run("export", pack, "--out", f"cards.{format}")
    assert imported(f"cards.{format}", "--remove-missing", pack=pack) == {}


def test_nor_after_libreoffice_has_saved_the_file(tmp_path):
    office = shutil.which("soffice") or shutil.which("libreoffice")
    if not office and os.environ.get("CI") != "true":
        pytest.skip("LibreOffice is not installed")
    assert office, "CI needs LibreOffice"
    write_tricky_pack()
    packs = {Path(pack).stem: pack for pack in [*shipped_packs(), "bazaar.yaml", "tricky.yaml"]}
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    for format, options in {"xlsx": [], "csv": ["--infilter=CSV:44,34,76"]}.items():
        files = {f"{name}.{format}": pack for name, pack in packs.items()}
        for file, pack in files.items():
            run("export", pack, "--out", file)
        convert = [office, profile, "--headless", *options, "--convert-to", format]
        subprocess.run([*convert, "--outdir", "saved", *files], check=True, timeout=180)
        for file, pack in files.items():
            assert imported(f"saved/{file}", "--remove-missing", pack=pack) == {}, file


def test_exported_text_is_never_a_formula():
    write_tricky_pack()
    risky = [cell for row in exported("tricky.yaml") for cell in row if cell[:1] in tuple("=+-@")]
    assert risky == ["-3", "-3"]
    run("export", "tricky.yaml", "--out", "cards.xlsx")
    names = openpyxl.load_workbook("cards.xlsx").active["C"]
    assert {cell.data_type for cell in names} == {"s"}
    assert names[1].value == "=1+1"


@pytest.mark.parametrize("format", FORMATS)
def test_text_comes_back_unchanged_as_new_cards(format):
    write_tricky_pack()
    run("export", "tricky.yaml", "--out", f"cards.{format}")
    imported(f"cards.{format}")
    cards = list(compile_pack("v.yaml").require().cards)
    new = [(card.name, card.flavour) for card in cards if re.fullmatch(r"c\d+", card.id)]
    assert new == [(text, text) for text in TRICKY]


@pytest.mark.parametrize("format", FORMATS)
def test_the_variant_has_only_the_differences(format):
    rows = edited(
        toll={"values": "fee: 1", "flavour": "", "urgent": "No", "count": 3.0},
        contest={"prizes": "9 / 5", "pile": "a"},
        setup={"effect": "gain 7 coins"},
        bakery={"stalls": "4\n5", "count": "2: 1, 3: 3"},
    )
    rows.append(["", "Events", "Lucky Day", "you may:\n  gain 4 coins", "B"])
    assert imported(saved(rows, format)) == {
        "change": {
            "toll": {
                "values": {"fee": 1, "spare": None},
                "flavour": None,
                "urgent": False,
                "count": 3,
            },
            "contest": {"prizes": "9/5", "pile": "A"},
            "events": {"setup": {"effect": "gain 7 coins"}},
            "bakery": {"stalls": [4, 5], "count": {3: 3}},
        },
        "add": {
            "events": {
                "lucky-day": {
                    "name": "Lucky Day",
                    "effect": "you may:\n  gain 4 coins\n",
                    "pile": "B",
                }
            }
        },
    }
    game = load("v.yaml").new_game(["Ann", "Ben"], modules=["night"])
    game.play("setup")
    game.play("toll")
    assert game.figures("Ann")["coins"] == 5 + 7 - 1
    bases = {card.id: card.provenance.basis for card in compile_pack("v.yaml").require().cards}
    assert bases["setup"] == bases["lucky-day"] == "house"


def spaced(cell):
    return " " + re.sub(r"(?<=\w) ", "\xa0 ", cell).replace("\n", " \n") + "  "


def curled(cell):
    return cell.replace('"only"', "\u201conly\u201d").replace("It's", "It\u2019s")


def each_cell(change):
    return lambda rows: as_text([list(map(change, row)) for row in rows]).encode()


HABITS = {
    "semicolons": lambda rows: as_text(rows, delimiter=";").encode(),
    "a sep line": lambda rows: ("sep=;\n" + as_text(rows, delimiter=";")).encode(),
    "tabs in UTF-16": lambda rows: as_text(rows, delimiter="\t").encode("utf-16"),
    "UTF-16 without a mark": lambda rows: as_text(rows).encode("utf-16-be"),
    "Windows-1252": lambda rows: as_text(rows).encode("cp1252"),
    "old Mac line ends": lambda rows: re.sub("\r?\n", "\r", as_text(rows)).encode(),
    "a title": lambda rows: as_text([["Name", "Ann; Ben"], ["Our cards"], [], *rows]).encode(),
    "empty rows": lambda rows: as_text([x for row in rows for x in ([""] * 3, row)]).encode(),
    "empty columns": lambda rows: as_text([["", *r[:2], "", *r[2:], ""] for r in rows]).encode(),
    "any order": lambda rows: as_text([row[::-1] for row in rows]).encode(),
    "capitals": lambda rows: as_text([[h.upper() for h in rows[0]], *rows[1:]]).encode(),
    "the header twice": lambda rows: as_text([*rows[:2], rows[0], *rows[2:]]).encode(),
    "stray spaces": each_cell(spaced),
    "curly quotes": each_cell(curled),
    "decomposed accents": each_cell(lambda cell: unicodedata.normalize("NFD", cell)),
    "3.0 for 3": each_cell(lambda cell: cell + ".0" if cell.isdigit() else cell),
    "3,00 for 3": each_cell(lambda cell: cell + ",00" if cell.isdigit() else cell),
}


@pytest.mark.parametrize("habit", HABITS)
def test_files_as_people_save_them(habit):
    rows = edited(toll={"name": "Café", "count": "4"}, setup={"effect": "may:\n  gain 2 coins"})
    Path("cards.csv").write_bytes(HABITS[habit](rows))
    assert imported("cards.csv", "--remove-missing") == {
        "change": {
            "toll": {"name": "Café", "count": 4},
            "events": {"setup": {"effect": "may:\n  gain 2 coins\n"}},
        }
    }


def test_a_sheet_for_each_kind_with_merged_cells_and_no_ids():
    book = openpyxl.Workbook()
    book.active.title = "Events"
    for row in [["Name", "Pile", "Effect"], ["Rain", "B", "gain 1 coin"], ["Sun", None, "win"]]:
        book.active.append(row)
    book.active.merge_cells("B2:B3")
    shops = book.create_sheet("Shops")
    shops.append(["name", "closing"])
    shops.append(["Bakery", "gain 9 coins"])
    book.save("cards.xlsx")
    variant = imported("cards.xlsx")
    assert variant["change"] == {"bakery": {"closing": "gain 9 coins"}}
    assert variant["add"]["events"]["sun"] == {"name": "Sun", "pile": "B", "effect": "win"}


def test_a_missing_row_removes_a_card_only_when_asked():
    file = saved([row for row in exported() if row[0] != "contest"])
    assert "--remove-missing" in run("import", "bazaar.yaml", file, "--out", "v.yaml")
    assert imported(file) == {}
    assert imported(file, "--remove-missing") == {"remove": ["contest"]}


def test_every_mistake_names_its_cell(snapshot):
    rows = edited(
        toll={"count": "many", "values": "fee: [", "flavour": "#REF!"},
        contest={
            "effect": "each player chooses:\n  - pay 1 coin\n  - gain 2 coims",
            "prizes": datetime.datetime(2004, 12, 8),
            "closing": "win",
        },
        setup={"kind": "shop"},
        bakery={"name": "=A1"},
    )
    rows[0] += ["Our notes", "min playrs"]
    rows += [["toll", "event"], ["", "evnt", "Rain"], ["", "", "Sun", "win"], ["Total: 4"]]
    rows.append(["copy", *rows[3][1:]])
    assert refused(saved(rows, "xlsx")) == snapshot


@pytest.mark.parametrize("date", ["12/8/2004", "12/08/04", "2004-12-08", "08.12.2004", "8-Dec"])
def test_a_prize_list_that_became_a_date_in_a_csv_file(date):
    message = refused(saved(edited(contest={"prizes": date})))
    assert "cell F3" in message
    assert f"into a date or a time, {date}" in message


def test_files_that_cannot_be_read(snapshot):
    files = {
        "empty.csv": b"",
        "headless.csv": b"toll,event\n",
        "open-quote.csv": b'id,effect\ntoll,"win\ncontest,win\n',
        "comma.csv": b"id,effect\ntoll,pay 1 coin, or all they have\n",
        "picture.csv": b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
        "bell.csv": b"id,name\ntoll,To\x07ll\n",
        "old.xlsx": b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1",
        "cut.xlsx": b"PK\x03\x04\x14\0",
    }
    for name, data in files.items():
        Path(name).write_bytes(data)
    assert "\n".join(map(refused, files)) == snapshot


def with_part(name, change):
    run("export", "bazaar.yaml", "--out", "clean.xlsx")
    with (
        zipfile.ZipFile("clean.xlsx") as clean,
        zipfile.ZipFile("cards.xlsx", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as changed,
    ):
        for part in clean.namelist():
            changed.writestr(part, change(clean.read(part)) if name in part else clean.read(part))
    return "cards.xlsx"


@pytest.mark.parametrize(
    ("filling", "times", "limit"),
    [(b" ", limits.MAX_UNPACKED_WORKBOOK_BYTES, "50 MB"), (b"<c/>", 12_000_000, "3,000,000 cells")],
)
def test_a_workbook_that_unpacks_to_too_much_is_refused_under_a_cap(filling, times, limit):
    resource = pytest.importorskip("resource")
    file = with_part("sheet1", lambda xml: xml.replace(b"</row>", filling * times + b"</row>", 1))
    result = subprocess.run(
        [sys.executable, "-m", "rulewright", "import", "bazaar.yaml", file, "--out", "v.yaml"],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_DATA, (500 << 20, 500 << 20)),
        capture_output=True,
        text=True,
        timeout=30,
    )
    assert result.stderr.startswith("cards.xlsx:1:1: error[over-limit]")
    assert f"limit of {limit}" in result.stderr


def test_limit_on_cells(monkeypatch):
    monkeypatch.setattr(limits, "MAX_SPREADSHEET_CELLS", 3000)
    far = b'<row r="5000"><c r="A5000"/></row></sheetData>'
    file = with_part("sheet1", lambda xml: xml.replace(b"</sheetData>", far))
    assert "limit of 3,000 cells" in refused(file)
    assert "limit of 3,000 cells" in refused(saved([["id"], [""] * 3000]))


def test_limit_on_a_files_size():
    Path("cards.csv").write_bytes(b"id\n" + b" " * limits.MAX_SPREADSHEET_BYTES)
    assert "larger than the limit of 20 MB" in refused("cards.csv")


def test_xml_entities_are_refused():
    doctype = b'<!DOCTYPE worksheet [<!ENTITY a "toll">]><worksheet'
    assert "damaged" in refused(with_part("sheet1", lambda x: x.replace(b"<worksheet", doctype)))


def test_text_too_long_for_a_workbook_is_not_cut():
    comment = "gain 2 coins\n      # " + "x" * limits.MAX_CELL_CHARACTERS + "\n"
    Path("bazaar.yaml").write_text(BAZAAR.replace("gain 2 coins\n", comment, 1), encoding="utf-8")
    assert "32,767 characters" in run("export", "bazaar.yaml", "--out", "a.xlsx", status=1)


def test_no_file_is_replaced_unasked():
    file = saved(exported())
    for name in ("mine.csv", "mine.yaml"):
        Path(name).write_text("mine")
    assert "--force" in run("export", "bazaar.yaml", "--out", "mine.csv", status=2)
    assert "--force" in run("import", "bazaar.yaml", file, "--out", "mine.yaml", status=2)
    run("import", "bazaar.yaml", file, "--out", "bazaar.yaml", "--force", status=2)
    assert Path("mine.csv").read_text() == Path("mine.yaml").read_text() == "mine"
    assert Path("bazaar.yaml").read_text(encoding="utf-8") == BAZAAR


def test_a_variant_in_another_folder_finds_its_pack():
    run("import", "bazaar.yaml", saved(exported()), "--out", "house rules/Our Cards.yaml")
    assert compile_pack("house rules/Our Cards.yaml").require().id == "our-cards"


def test_the_commands_on_the_docs_page():
    page = (Path(__file__).parents[2] / "docs" / "spreadsheets.md").read_text(encoding="utf-8")
    for command in re.findall(r"^    rulewright (.*)", page, re.MULTILINE):
        run(*command.split())
    book = openpyxl.load_workbook("cards.xlsx")
    book.active["D5"] = "gain 3 monney"
    book.save("cards.xlsx")
    message = run("import", "andromeda", "cards.xlsx", "--out", "v.yaml", status=1)
    assert all(line.strip() in message for line in page.splitlines()[-3:])
