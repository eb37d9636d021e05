import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rulewright.compose.validation.shapes import plain
from rulewright.diagnostics import Span
from rulewright.report import render
from rulewright.source.nodes import lookup, mapping_of, text_at
from rulewright.source.reader import read_yaml
from rulewright.source.rereading import reread_yaml
from rulewright.source.writer import write_yaml


def data(text):
    reading = read_yaml(text, "a.yaml")
    assert reading.diagnostics == ()
    return plain(reading.root)


@pytest.mark.parametrize(
    ("written", "value"),
    [
        ("3", 3),
        ("3.0", 3),
        ("-3", -3),
        ("010", 10),
        ("'3'", 3),
        ("'007'", "007"),
        ("TRUE", True),
        ("false", False),
        ("no", "no"),
        ("on", "on"),
        ("12/8/4", "12/8/4"),
        ("1:30", "1:30"),
        ("2024-01-02", "2024-01-02"),
        ("", None),
        ("\u201cfirst: this\u201d", "first: this"),
        ("[\u201cA\u201d, \u2018B\u2019]", ["A", "B"]),
        ("\u201cPay,\u201d he said", '"Pay," he said'),
        ('"He said: \u201cpay\u201d #1"', 'He said: "pay" #1'),
    ],
)
def test_values(written, value):
    assert data(f"key: {written}\n") == {"key": value}


def test_keys_are_always_text():
    assert list(data("2: a\n3.0: b\nno: c\ntrue: d\n")) == ["2", "3", "no", "true"]


def test_aliases_and_merges():
    text = "a: &usual {x: 1, y: 2}\nb: *usual\nc: {<<: *usual, y: 3}\n"
    assert data(text) == {"a": {"x": 1, "y": 2}, "b": {"x": 1, "y": 2}, "c": {"x": 1, "y": 3}}


@pytest.mark.parametrize("text", ["", "# only a comment", "---\n", "---\n...\n---\n"])
def test_an_empty_file_is_an_empty_mapping(text):
    assert data(text) == {}


@pytest.mark.parametrize(
    "written",
    [
        "w1 w2 w3",
        "é 日本 🎲 w1 w2 w3",
        "&name w1 w2 w3",
        "'w1 ''w2'' w3'",
        '"w1 \\"w2\\" \\u00e9\\n\\t w3"',
        '"w1 \\\n    w2\n\n    w3"',
        "\u201cw1 w2 w3\u201d",
        "w1\n    w2\n\n     w3",
        "\n    w1 w2 w3",
        "|\n    w1:\n      é w2\n\n    w3\n",
        "|- # comment\n\n      w1\n      w2 w3",
        "|2\n      w1\n    w2 w3\n",
        "&name |+\n    w1\n    w2\n    w3\n\n",
        ">\n    w1\n    w2\n\n      w3\n",
    ],
)
def test_each_word_is_found_where_it_was_written(written):
    text = f"card:\n  effect: {written}\nnext: 1\n"
    scalar = lookup(read_yaml(text, "a.yaml").root, "card", "effect")
    words = list(re.finditer(r"w\d", scalar.text))
    assert len(words) == 3
    for word in words:
        span = scalar.span_at(word.start(), 2)
        assert text.split("\n")[span.line - 1][span.column - 1 :][:2] == word[0]


BROKEN = {
    "colon in a rule": "effect: during this round: nobody may hire\n",
    "block without a bar": "effect: each player chooses:\n  - pay 1\n  - pay 2\n",
    "lines without a bar": "effect:\n  gain 1 coin\n  each player:\n    pay 1\n",
    "rule after the bar": "effect: | gain 1 coin\n",
    "starts with a brace": "says: {count} coins are lost\n",
    "starts with a quote": 'flavour: "Pay," he said\n',
    "key starts with a brace": "a: 1\n{player} is rich: coins is at least 9\n",
    "open bracket": "players: [2, 3\nname: Market\n",
    "open quote": 'name: "Market\nabout: a game\n',
    "open quote before another": 'name: "Market\nabout: "a game"\n',
    "missing comma": "given: {Ann: {coins: 1} Ben: {coins: 2}}\n",
    "tab": "card:\n\tname: Tax\n",
    "too far in": "card:\n  name: Tax\n    pile: A\n",
    "not far enough": "card:\n    name: Tax\n  pile: A\n",
    "no colon": "card:\n  name: Tax\n  pile A\n  count: 2\n",
    "no colon on an id": "cards:\n  tax\n    name: Tax\n",
    "no space": "card:\n  name:Tax\n  pile: A\n",
    "two documents": "a: 1\n---\nb: 2\n",
    "pasted from a page": "```yaml\na: 1\n```\n",
    "merge marks": "a: 1\n<<<<<<< HEAD\nb: 2\n",
    "unknown alias": "a: *bold*\nb: *nothing\n",
    "alias of itself": "a: &a [*a]\n",
    "tag": "a: !!python/object/apply:os.system [echo]\n",
    "list as a key": "[a, b]: 1\n",
    "duplicate": "tax: 1\nfee: 2\ntax: 3\n",
    "not text": "a: 1\nb: \x00\n",
    "huge number": "a: 1000000001\n",
}


@pytest.mark.parametrize("mistake", BROKEN)
def test_messages(mistake, snapshot):
    diagnostics = read_yaml(BROKEN[mistake], "a.yaml").diagnostics
    assert diagnostics
    assert render(diagnostics, {"a.yaml": BROKEN[mistake]}) == snapshot


def test_reading_goes_on_after_a_broken_value():
    reading = read_yaml("a: x: y\nb: [1\nc: !tag 1\nd: 4\n", "a.yaml")
    assert [diagnostic.line for diagnostic in reading.diagnostics] == [1, 2, 3]
    assert lookup(reading.root, "d").span == Span("a.yaml", 4, 4, 1)
    assert all(lookup(reading.root, key).unreadable for key in "abc")


def test_a_keystroke_reads_only_its_own_entry_again():
    text = "cards:\n  a:\n    effect: gain 1\n  b:\n    effect: gain 2\n"
    before = reread_yaml(text, "typed.yaml").root
    after = reread_yaml(text.replace("1", "10"), "typed.yaml").root
    assert lookup(after, "cards", "a", "effect").text == "gain 10"
    assert lookup(after, "cards", "b") is lookup(before, "cards", "b")


LINES = [
    "a:",
    "  b:",
    "    c: |",
    "      d",
    "",
    "    e:",
    "  f: [g,",
    "    h]",
    "# i",
    "j:",
    "  - k",
]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.integers(0, len(LINES)), st.integers(0, 2), st.lists(st.sampled_from(LINES), max_size=2))
def test_lines_that_come_and_go_are_read_as_a_whole_file_is(at, gone, new):
    reread_yaml("\n".join(LINES), "lines.yaml")
    text = "\n".join([*LINES[:at], *new, *LINES[at + gone :]])
    assert reread_yaml(text, "lines.yaml") == read_yaml(text, "lines.yaml")


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.text("ab3. :#-\n'\"{[|>&*!é\t\\") | st.sampled_from(["true", "null", "<<", "3.0"]))
def test_written_text_reads_back_unchanged(text):
    span = Span("a.yaml", 1, 1)
    root = mapping_of([(text_at("key", span), text_at(text, span))], span)
    scalar = lookup(read_yaml(write_yaml(root), "a.yaml").root, "key")
    assert (scalar.text, scalar.merged) == (text, False)
