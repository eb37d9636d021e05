from rulewright.diagnostics import Diagnostic, Span
from rulewright.report import as_json, render

MISTAKE = Diagnostic(
    "unknown-word", 'this pack has no "coims"', Span("a.yaml", 2, 18, 5), 'did you mean "coins"?'
)


def test_a_diagnostic_shows_its_line_and_its_fix():
    assert render([MISTAKE], {"a.yaml": "tax:\n  effect: gain 3 coims\n"}).split("\n") == [
        'a.yaml:2:18: error[unknown-word]: this pack has no "coims"',
        "    2 |   effect: gain 3 coims",
        '      |                  ^^^^^ did you mean "coins"?',
    ]


def test_the_fix_is_shown_without_the_file_too():
    assert render([MISTAKE], {}).endswith('\n      = did you mean "coins"?')


def test_carets_allow_for_wide_characters():
    mistake = Diagnostic("x", "x", Span("a", 1, 4, 1))
    assert render([mistake], {"a": "日本 語"}).endswith("\n      |      ^^")


def test_a_long_line_is_cut_around_the_mistake():
    mistake = Diagnostic("x", "x", Span("a", 1, 5001, 3))
    _, line, carets = render([mistake], {"a": "." * 5000 + "bad" + "." * 5000}).split("\n")
    assert len(line) < 200
    assert line.index("bad") == carets.index("^^^")


def test_a_file_cannot_steer_the_terminal():
    mistake = Diagnostic("x", "\x1b[2J", Span("a", 1, 1))
    assert "\x1b" not in render([mistake], {"a": "\x1b[2J"})


def test_json():
    assert as_json(MISTAKE) == {
        "severity": "error",
        "code": "unknown-word",
        "message": 'this pack has no "coims"',
        "file": "a.yaml",
        "line": 2,
        "column": 18,
        "length": 5,
        "hint": 'did you mean "coins"?',
        "replacement": None,
        "related": [],
    }
