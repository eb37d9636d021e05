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
from rulewright.spreadsheets.card_rows import Table
from rulewright.spreadsheets.delimited import write_delimited
from rulewright.spreadsheets.grid import Source
from rulewright.spreadsheets.importing import Choices, import_cards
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
