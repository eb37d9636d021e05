import difflib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rulewright.shipped import CONTENT
from rulewright.source.edits import CannotEdit, YamlText
from rulewright.source.plain_yaml import as_read, data_of

CARDS = """\
# The cards.
format: 1

cards:
    # The first.
    mill:
        name:   "Mill"   # as printed
        effect: gain 1 coin  # too weak?
        cost: {2: 3, 3: 4}
        sides: [left,  right]

    well:
        effect: |  # two steps
            gain 1 coin
            lose 1 coin
        examples:
        # the usual
        - {given: 1}
        - {given: 2}  # the rich

# The end.
"""


def read(text=CARDS):
    return YamlText.read(text, "cards.yaml")


def difference(edited, text=CARDS):
    lines = difflib.unified_diff(text.split("\n"), edited.text.split("\n"), n=0, lineterm="")
    return [line for line in list(lines)[2:] if not line.startswith("@@")]


@pytest.mark.parametrize(
    ("keys", "value", "expected"),
    [
        (
            ("mill", "name"),
            "Old Mill",
            [
                '-        name:   "Mill"   # as printed',
                '+        name:   "Old Mill"   # as printed',
            ],
        ),
        (
            ("mill", "effect"),
            "if rich:\n  gain 2 coins\n",
            [
                "-        effect: gain 1 coin  # too weak?",
                "+        effect: |  # too weak?",
                "+          if rich:",
                "+            gain 2 coins",
            ],
        ),
        (
            ("mill", "cost"),
            {"2": 3, "3": 5, "4": 6},
            ["-        cost: {2: 3, 3: 4}", "+        cost: {2: 3, 3: 5, 4: 6}"],
        ),
        (
            ("mill", "sides"),
            ["left", "right", "a, b"],
            ["-        sides: [left,  right]", '+        sides: [left,  right, "a, b"]'],
        ),
        (("mill", "note"), "true", ['+        note: "true"']),
        (("mill", "values", "price"), 2, ["+        values: {price: 2}"]),
        (
            ("well", "effect"),
            "gain 2 coins\nlose 1 coin",
            ["-            gain 1 coin", "+            gain 2 coins"],
        ),
        (
            ("well", "examples"),
            [{"given": 1}, {"given": 2}, {"given": 3}],
            ["+        - {given: 3}"],
        ),
        (("well", "examples"), [{"given": 1}], ["-        - {given: 2}  # the rich"]),
        (("barn",), {"name": "Barn"}, ["+    barn:", "+      name: Barn", "+"]),
    ],
)
def test_only_the_lines_of_the_value_change(keys, value, expected):
    assert difference(read().put(("cards", *keys), value)) == expected


def test_setting_what_is_there_changes_nothing():
    assert read().put(("cards", "well", "effect"), "gain 1 coin\nlose 1 coin").text == CARDS


def test_removing_and_renaming_keep_the_neighbours():
    assert difference(read().remove(("cards", "mill", "cost", "2"))) == [
        "-        cost: {2: 3, 3: 4}",
        "+        cost: {3: 4}",
    ]
    assert difference(read().rename(("cards", "mill"), "barn")) == ["-    mill:", "+    barn:"]
    kept = CARDS[: CARDS.index("    well:")] + "# The end.\n"
    assert read().remove(("cards", "well")).text == kept


def test_a_change_to_an_alias_leaves_its_anchor_alone():
    text = "a: &usual {x: 1, y: 2}\nb: *usual\nc:\n  <<: *usual\n"
    edited = read(text).put(("b", "x"), 5).put(("c", "y"), 6)
    assert edited.text == "a: &usual {x: 1, y: 2}\nb: {x: 5, y: 2}\nc:\n  <<: *usual\n  y: 6\n"


def test_an_anchor_that_is_in_use_cannot_be_removed():
    with pytest.raises(CannotEdit, match=r'"a" cannot be changed here.*cards\.yaml'):
        read("a: &usual {x: 1}\nb: *usual\n").remove(("a",))


def test_broken_yaml_is_not_edited():
    with pytest.raises(CannotEdit, match="line 2"):
        read("a: 1\na: 2\n")


def paths(data, above=()):
    for key, value in data.items() if isinstance(data, dict) else ():
        yield (*above, key)
        yield from paths(value, (*above, key))


TEXTS = st.text(" \n\t:#-?*&!|>'\"{}[],%@`\\aé\u201c\xa0\x07\ud80017", max_size=12)
KEYS = st.text("ab :#{2", min_size=1, max_size=5).filter(str.strip)
VALUES = st.recursive(
    TEXTS | st.integers(-9, 9) | st.booleans() | st.none(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=6,
)
FILES = [CARDS, (CONTENT / "andromeda" / "boards.yaml").read_text(encoding="utf-8")]


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(st.sampled_from(FILES), st.data(), VALUES, st.sampled_from(["put", "add", "remove"]))
def test_any_edit_changes_its_value_and_nothing_else(text, draws, value, action):
    before = read(text)
    expected = data_of(before.root)
    keys = draws.draw(st.sampled_from(list(paths(expected))))
    holder = expected
    for key in keys[:-1]:
        holder = holder[key]
    if action == "remove":
        del holder[keys[-1]]
        after = before.remove(keys)
    else:
        keys = (*keys[:-1], "new") if action == "add" else keys
        holder[keys[-1]] = as_read(value)
        after = before.put(keys, value)
    assert data_of(after.root) == expected
    assert after.text.startswith("# The ")
