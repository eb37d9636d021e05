"""Packs as people type them, and as other programs write them."""

import io
import json
import shutil
from pathlib import Path

import pytest
import yaml
from ruamel.yaml import YAML
from rulewright.compose.validation.shapes import plain
from rulewright.model.fingerprint import fingerprint
from rulewright.pipeline import NoSuchPack, compile_pack, compile_text
from rulewright.shipped import CONTENT
from rulewright.source.nodes import lookup
from rulewright.source.reader import read_yaml

CARD = "add:\n  cards:\n    x:\n      effect: gain 1 berry\n      "


def variant(body, format=1):
    return compile_text(f"format: {format}\nvariant: v\nextends: starter\n{body}\n")


def told(compilation):
    return [(d.code, d.severity) for d in compilation.diagnostics]


@pytest.mark.parametrize(
    ("line", "lost"),
    [
        ("name: Decree #1", "#1"),
        ("flavour: The #1 thief in town", "#1 thief in town"),
        ("name: Decree # 12", "# 12"),
        ("flavour: So shiny #blessed", "#blessed"),
        ("flavour: It’s the\n        very #1 bird", "#1 bird"),  # noqa: RUF001
    ],
)
@pytest.mark.parametrize("format", [1, 2])
def test_text_that_a_hash_cuts_short(line, lost, format):
    result = variant(CARD + line, format)
    assert told(result) == [("lost-text", "warning")]
    assert f'ends before "{lost}"' in result.diagnostics[0].message


def test_the_quotes_that_are_offered_keep_the_whole_text():
    (found,) = variant(CARD + "name: Ann's #1").diagnostics
    mended = variant(CARD + f"name: {found.replacement}")
    assert (mended.diagnostics, [*mended.pack.cards][-1].name) == ((), "Ann's #1")


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ("change:\n  windfall:\n    effect: #gain 5 berries", "lost-text"),
        ("change:\n  print:\n    colour: #ff0000", "lost-text"),
        ("print:\n  colour: #ff0000", "lost-text"),
        (CARD + "flavour: &then it rained", "lost-text"),
        ("change:\n  squawk:\n    text: &c", "lost-text"),
        ("change: {resources: {berry: {start: 5.000}}}", "unclear-number"),
        ("add:\n  values:\n    prizes: [1,000, 500]", "unclear-number"),
    ],
)
def test_what_yaml_would_silently_change(body, code):
    assert told(variant(body, 1)) == [(code, "warning")]
    assert told(variant(body, 2)) == [(code, "error")]


@pytest.mark.parametrize(
    "body",
    [
        CARD + 'name: "Decree #1" #2 is next',
        CARD + "name: Decree # a comment",
        CARD + "name: C#1 & Co",
        CARD + "count: 3 #4 was too many",
        CARD + "count: 3.0",
        CARD + "name: 1.000",
        CARD + "flavour: |\n        The #1 thief\n        &then it rained",
        CARD + "name: &same Rain\n      flavour: *same",
        "change:\n  windfall:\n    effect: gain 3 berries #2 before",
        "change:\n  squawk:\n    text: # back to the generated words",
        "add:\n  resources:\n    gem: #rare",
        "add: #mine\n  values:\n    prizes: [12,8,4]",
    ],
)
def test_comments_and_anchors_that_are_meant(body):
    assert told(variant(body, 2)) == []


def test_a_hash_between_brackets_is_named():
    (found,) = variant("add:\n  cards:\n    x: {name: Decree #1}").diagnostics
    assert (found.line, found.column, found.message[:20]) == (6, 22, '"#" starts a comment')


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Path(shutil.copytree(CONTENT / "starter", "mine"))


@pytest.mark.parametrize("name", ["more.yaml.txt", "More.YML.TXT", "more.yaml.rtf", "more.ymal"])
def test_a_file_with_the_wrong_ending(folder, name):
    (folder / name).write_text("cards: {x: }")
    (folder / "cards.yaml.bak").write_text("")
    (folder / "notes.txt").write_text("")
    (found,) = compile_pack(folder).diagnostics
    assert (found.code, found.severity, Path(found.file).name) == ("stray-file", "warning", name)
    assert '"more.yaml"' in found.hint.lower()


def test_a_main_file_with_the_wrong_ending(folder):
    (folder / "pack.yaml").rename(folder / "pack.yaml.txt")
    for reference in (folder, folder / "pack.yaml"):
        with pytest.raises(NoSuchPack, match=r"rename .*pack\.yaml\.txt"):
            compile_pack(reference)


@pytest.mark.parametrize(
    ("original", "copy"),
    [
        ("cards.yaml", "cards copy.yaml"),
        ("cards.yaml", "Kopie von Karten.yaml"),
        ("print.yaml", "print (1).yaml"),
        ("turn.yaml", "old/turn.yaml"),
        ("pack.yaml", "pack - Copy.yaml"),
    ],
)
def test_a_copy_gets_one_message(folder, original, copy):
    (folder / copy).parent.mkdir(exist_ok=True)
    shutil.copy(folder / original, folder / copy)
    (found,) = compile_pack(folder).diagnostics
    assert (found.code, Path(found.file)) == ("stray-file", folder / copy)
    assert original in found.message


def by_ruamel(data):
    YAML().dump(data, text := io.StringIO())
    return text.getvalue()


WRITERS = {
    "PyYAML": lambda data: yaml.safe_dump(data, sort_keys=False),
    "PyYAML in brackets": lambda data: yaml.dump(data, sort_keys=False, default_flow_style=True),
    "ruamel.yaml": by_ruamel,
    "json": json.dumps,
}


@pytest.mark.parametrize("writer", WRITERS)
def test_a_pack_that_a_program_has_written_again_plays_alike(writer):
    original = compile_pack("starter")
    data = plain(original.document.root)
    long = "each other player with at least 3 berries pays 1 berry to you, or all they have"
    data["cards"]["x"] = {"name": "Cherry \U0001f352", "effect": f"{long}, then gain 1 berry"}
    data["cards"]["y"] = {"effect": f"{long}\n{long.replace('other player', 'opponent')}\n"}
    one_line = compile_text(json.dumps(data, ensure_ascii=False)).require()
    written = compile_text(WRITERS[writer](data)).require()
    assert fingerprint(written) == fingerprint(one_line)
    assert [*written.cards][-2].name == "Cherry \U0001f352"


def test_words_after_a_surrogate_pair_keep_their_place():
    text = r'{"a": "\ud83c\udf52 w1", b: \ud83c\udf52}'
    root = read_yaml(text, "a.yaml").root
    assert lookup(root, "a").span_at(2).column == text.index("w1") + 1
    assert lookup(root, "b").text == r"\ud83c\udf52"


@pytest.mark.parametrize("escape", [r"\ud83c", r"\udf52\ud83c", r"\UFFFFFFFF"])
def test_an_escape_that_is_no_character(escape):
    reading = read_yaml(f'a: "\\ud83c\\udf52"\nb: "{escape}"\n', "a.yaml")
    assert [(d.code, d.line) for d in reading.diagnostics] == [("broken-yaml", 2)]


@pytest.mark.parametrize("file", ["starter/cards.yaml", "andromeda/special-events.yaml"])
def test_without_libyaml_a_file_reads_alike(file, monkeypatch):
    text = (CONTENT / file).read_text(encoding="utf-8") + "a: b: c\n"
    usual = read_yaml(text, "a.yaml")
    monkeypatch.setattr(yaml, "__with_libyaml__", False)
    monkeypatch.delattr(yaml, "CBaseLoader")
    assert read_yaml(text, "a.yaml") == usual
