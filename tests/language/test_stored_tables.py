import json

import pytest
from lark import Token
from rulewright.language import generation, lexer, tables
from rulewright.language.builder import Builder
from rulewright.pipeline import compile_pack
from rulewright.shipped import shipped_packs

GRAMMAR = tables.GRAMMAR.read_text(encoding="utf-8")


def test_the_stored_tables_are_the_grammars():
    stored = json.loads(tables.STORED.read_bytes())
    assert stored == generation.generate(GRAMMAR), "run `make tables`"


@pytest.mark.parametrize("text", [None, '{"grammar": "line', '{"grammar": "line: WORD"}'])
def test_missing_damaged_or_stale_tables_are_made_anew(monkeypatch, tmp_path, text):
    good = tables._tables()
    monkeypatch.setattr(tables, "STORED", tmp_path / "tables.json")
    if text:
        tables.STORED.write_text(text)
    assert tables._tables.__wrapped__() == good


def test_every_shipped_line_parses_as_larks_own_parser_has_it(monkeypatch):
    class Callbacks:
        def __getattr__(self, name):
            method = getattr(Builder(), name)
            return lambda children: method(*[c.value if type(c) is Token else c for c in children])

    lark = generation.lark_parser(GRAMMAR, transformer=Callbacks())
    compared = []

    class Both(tables.Parse):
        def __init__(self, start):
            super().__init__(start)
            self.larks = lark.parse_interactive("", start)

        def feed(self, token, value):
            super().feed(token, value)
            fed = Token(token, "")
            fed.value = value
            self.larks.feed_token(fed)

        def finish(self):
            ours = super().finish()
            compared.append(ours == self.larks.feed_eof())
            return ours

    monkeypatch.setattr(lexer, "Parse", Both)
    for folder in shipped_packs().values():
        # A new first line makes each file new to the caches of other tests.
        texts = {file: "#\n" + file.read_text(encoding="utf-8") for file in folder.glob("*.yaml")}
        compile_pack(folder, texts)
    assert len(compared) > 100
    assert all(compared)
