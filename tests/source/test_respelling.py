import pytest
import yaml
from rulewright.source.edits import YamlText
from rulewright.source.nodes import Scalar, Sequence
from rulewright.source.respelling import respelled

FILES = [
    "a: take OLD now  # one\nb: OLD  # two\n",
    "a: 'it''s OLD now'  # one\nb: 'OLD'  # two\n",
    'a: "\\u00e9 \\"OLD\\" now"  # one\nb: "OLD"  # two\n',
    "a: |  # one\n  first:\n    take OLD now\n  last\n# two\nb: x\n",
    "a: |\n\n    take OLD\n    OLD\n\n# one\nb: x  # two\n",
    "a: >-  # one\n  take it\n  OLD now\n\n# two\nb: x\n",
    "a: take it\n  OLD now  # one\nb:  # two\n  take OLD\n",
    "a: {b: take OLD, c: [x, 'OLD', \"OLD\"]}  # one\n# two\n",
    "a:\n  - b: take OLD  # one\n    c: x\n  - - OLD  # two\n    - x\n",
    "a: &rule take OLD  # one\nb: *rule  # two\n",
    "é: Zoé \U0001f352 OLD  # one\n# two",
    '{"a": "take OLD",  # one\n "b": 1}  # two\n',
]
TEXTS = ["plain", "may: so", "[a], {b}", "(a) # b", 'it\'s "so" \\', "if so:\n  then\nelse"]


def scalars(node):
    if isinstance(node, Scalar):
        return [node]
    inner = node.items if isinstance(node, Sequence) else node.entries.values()
    return [scalar for child in inner for scalar in scalars(child)]


def replaced(data, new):
    if isinstance(data, dict):
        return {key: replaced(value, new) for key, value in data.items()}
    if isinstance(data, list):
        return [replaced(item, new) for item in data]
    return data.replace("OLD", new).rstrip() if isinstance(data, str) else data


def with_all(text, new):
    file = YamlText.read(text, "f.yaml")
    spans = [
        scalar.span_at(offset, 3)
        for scalar in scalars(file.root)
        for offset in range(len(scalar.text))
        if scalar.text.startswith("OLD", offset)
    ]
    return respelled(file, dict.fromkeys(spans, new)).text


@pytest.mark.parametrize("new", TEXTS)
@pytest.mark.parametrize("text", FILES)
def test_only_the_value_changes(text, new):
    result = with_all(text, new)
    assert replaced(yaml.safe_load(result), new) == replaced(yaml.safe_load(text), new)
    assert "OLD" not in result
    assert result.index("# one") < result.index("# two")


@pytest.mark.parametrize(
    ("text", "new", "expected"),
    [
        ("a:   take OLD # c\n", "it", "a:   take it # c\n"),
        ("a: take OLD # c\n", "it: so", 'a: "take it: so" # c\n'),
        ("a: {b: OLD}\n", "x, y", 'a: {b: "x, y"}\n'),
        ("a:\n  b: OLD # c\n", "if so:\n  x", "a:\n  b: | # c\n    if so:\n      x\n"),
        ("a: \u201ctake: OLD\u201d\n", "it", 'a: "take: it"\n'),
    ],
)
def test_how_it_is_written(text, new, expected):
    assert with_all(text, new) == expected


def test_a_stretch_that_runs_over_the_lines_of_a_block():
    file = YamlText.read("a:\n  b: |\n    so one\n      and two\n    last\n", "f.yaml")
    (block,) = scalars(file.root)
    span = block.span_at(3, len("one\n  and two"))
    assert respelled(file, {span: "both"}).text == "a:\n  b: |\n    so both\n    last\n"
