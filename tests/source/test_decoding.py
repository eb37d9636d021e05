import unicodedata

import pytest
from rulewright.source.decoding import decode, decoded, straighten

CLEAN = "name: Orléans\nabout: 3 €\n"


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
def test_any_encoding_and_line_end_gives_the_same_text(encoding, line_end):
    assert decode(CLEAN.replace("\n", line_end).encode(encoding)) == CLEAN


@pytest.mark.parametrize(
    "typed",
    [
        unicodedata.normalize("NFD", CLEAN),
        CLEAN.replace(" ", "\xa0"),
        CLEAN.replace("about", "\ufeffab\u200bout"),
        CLEAN + "\x1a",
    ],
)
def test_what_cannot_be_seen_makes_no_difference(typed):
    assert decode(typed.encode()) == CLEAN


@pytest.mark.parametrize(
    ("text", "saved_in", "given", "taken"),
    [
        ("Café", "utf-8", "", "utf-8"),
        ("Café", "cp1252", "", "windows-1252"),
        ("Crème brûlée", "mac-roman", "", "mac-roman"),
        ("Złoto", "cp1250", "cp1250", "cp1250"),
        ("", "utf-8", "", "utf-8"),
    ],
)
def test_the_encoding_taken_is_told(text, saved_in, given, taken):
    assert decoded(text.encode(saved_in), given) == (text, taken)


def test_curly_quotes_become_straight():
    assert straighten("\u201cAnn\u2019s\u201d") == '"Ann\'s"'
