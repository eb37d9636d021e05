"""Any spreadsheet gives a variant that compiles or a located diagnostic, and never an exception.

RULEWRIGHT_FUZZ_SECONDS makes each test go on for that long, through further seeds.
"""

import csv
import io
import itertools
import os
import random
import re
import time
import zipfile
from pathlib import Path

import pytest
from rulewright.diagnostics import ContentError, has_errors
from rulewright.pipeline import compile_pack
from rulewright.report import render
from rulewright.source.files import write_together
from rulewright.spreadsheets.card_rows import Table
from rulewright.spreadsheets.delimited import write_delimited
from rulewright.spreadsheets.grid import Source
from rulewright.spreadsheets.importing import Choices, import_cards, import_into, new_pack
from rulewright.spreadsheets.writing.workbook_writer import write_workbook

SECONDS = float(os.environ.get("RULEWRIGHT_FUZZ_SECONDS", "0"))
QUICK_SEEDS = 30
PACK = Path(__file__).parents[1] / "spreadsheets" / "bazaar.yaml"
SCRAPS = [
    *",;\t\n\r\"'=:#-[]{}&*!|>%@ \0\x1b\xa0\u2028\ufeff\u201c",
    *("", "id", "kind", "name", "toll", "event", "shop", "true", "~", "<<", "---", "12/8/4", "3.0"),
    *(
        "9" * 30,
        "-1",
        "0",
        "gain 1 coin",
        "may:\n  win",
        "a: &x [*x]",
        "{2: {}}",
        "é" * 300,
        "[[]]",
    ),
]
OWN_HEADINGS = [
    *("Name", "Title", "ID", "Kind", "Type", "Qty", "#", "Text", "Effect", "Effect 2", "Flavor"),
    *(
        "Art",
        "Back",
        "Icon",
        "Cost",
        "Deck",
        "When",
        "Module",
        "Values",
        "Colour",
        "Hand",
        "A",
        "7",
    ),
]
OWN_CELLS = [
    *(scrap for scrap in SCRAPS if scrap.isprintable() and len(scrap) > 1),
    *("", "2", "3", "x", "Otter", "otter", "Red", "a.png", "Draw a card.", "Gain 2 [gold] now."),
    *("It\u2019s \u201cso\u201d", "two\nlines", " 1 ", "+1", "cards", "Draw"),
]
MARKUP = ['t="e"', 't="s"', 't="b"', 't="d"', 's="999"', 'r="A0"', "<f>A1</f>", "<v>1e999</v>", "<"]


def seeds():
    deadline = time.monotonic() + SECONDS
    return itertools.takewhile(
        lambda seed: seed < QUICK_SEEDS or time.monotonic() < deadline, itertools.count()
    )


def with_odd_cells(table, chance):
    rows = [list(table.headings), *map(table.row, table.cards.values())]
    rows.append([f"new-{chance.randrange(3)}", *chance.choice(rows[1:])[1:]])
    for _ in range(chance.randint(1, 3)):
        row = chance.choice(rows)
        at = chance.randrange(len(row))
        scraps = "".join(chance.choices(SCRAPS, k=chance.randint(1, 2)))
        row[at] = chance.choice([scraps, row[at] + scraps, chance.choice(chance.choice(rows))])
    text = io.StringIO()
    csv.writer(text, delimiter=chance.choice(",;\t")).writerows(rows)
    return text.getvalue().encode(chance.choice(["utf-8", "utf-16", "cp1252"]), "replace")


def spliced(data, scraps, chance):
    for _ in range(chance.randint(1, 3)):
        at = chance.randrange(len(data) + 1)
        scrap = chance.choice([chance.choice(scraps).encode(), chance.randbytes(2)])
        data = data[:at] + scrap + data[at + chance.choice([0, 1, 2, 20, len(data)]) :]
    return data


def with_odd_bytes(table, chance):
    data = write_delimited(table) if chance.random() < 0.8 else write_workbook(table, "")
    return spliced(data, SCRAPS, chance)


def with_odd_markup(table, chance):
    saved = io.BytesIO()
    clean = zipfile.ZipFile(io.BytesIO(write_workbook(table, "")))
    victim = chance.choice([*clean.namelist(), *["xl/worksheets/sheet1.xml"] * 20])
    with zipfile.ZipFile(saved, "w") as archive:
        for name in clean.namelist():
            markup = clean.read(name).decode()
            spots = list(re.finditer(r'\b\w+="[^"]*"|<is>.*?</is>|<v>.*?</v>', markup))
            if name == victim and spots:
                spot = chance.choice(spots)
                markup = markup[: spot.start()] + chance.choice(MARKUP) + markup[spot.end() :]
            archive.writestr(name, markup)
    return saved.getvalue()


@pytest.mark.parametrize("damaged", [with_odd_cells, with_odd_bytes, with_odd_markup])
def test_damaged_spreadsheets(damaged, tmp_path):
    base = compile_pack(PACK)
    table = Table(base.require(), base.document)
    target = tmp_path / "v.yaml"
    written = 0
    for seed in seeds():
        data = damaged(table, random.Random(seed))
        try:
            result = import_cards(base, Source(data, "cards"), target, Choices(seed % 2 == 0))
            diagnostics = result.diagnostics
        except ContentError as refusal:
            diagnostics = refusal.diagnostics
        except Exception as error:
            error.add_note(f"seed {seed}: {data[:2000]!r}")
            raise
        render(diagnostics, base.sources)
        assert all(d.file == "cards" or d.file in base.sources for d in diagnostics), seed
        if not has_errors(diagnostics):
            assert compile_pack(target, {target: result.files[target]}).pack, seed
            written += 1
    assert written


def an_own_list(chance):
    rows = [chance.sample(OWN_HEADINGS, chance.randint(1, 5))]
    columns = [chance.sample(OWN_CELLS, 3) for _ in rows[0]]
    rows += [[chance.choice(column) for column in columns] for _ in range(chance.randint(1, 5))]
    return rows


def as_source(rows):
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return Source(text.getvalue().encode(), "cards")


def test_own_lists_imported_again(tmp_path):
    """A list that makes a pack changes nothing the second time, and an edit of it is taken."""

    def outcome(importing, *arguments):
        try:
            result = importing(*arguments)
        except ContentError:
            return None
        assert all(d.file == "cards" for d in result.diagnostics)
        if has_errors(result.diagnostics):
            return None
        write_together(result.files)
        return result

    made = 0
    for seed in seeds():
        chance, folder = random.Random(seed), tmp_path / str(seed)
        rows = an_own_list(chance)
        try:
            if not outcome(new_pack, folder, as_source(rows)):
                continue
            made += 1
            again = outcome(import_into, compile_pack(folder), as_source(rows))
            assert [path.name for path in again.files] == ["imported.json"]
            row = chance.choice(rows[1:])
            row[chance.randrange(len(row))] = chance.choice(OWN_CELLS)
            if edited := outcome(import_into, compile_pack(folder), as_source(rows), Choices(True)):
                assert not any(d.code == "changed-twice" for d in edited.diagnostics)
            assert compile_pack(folder).pack
        except Exception as error:
            error.add_note(f"seed {seed}: {rows!r}")
            raise
    assert made
