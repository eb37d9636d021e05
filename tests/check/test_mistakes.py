import re
import textwrap
from dataclasses import replace
from pathlib import Path

import pytest
import rulewright
from rulewright import limits
from rulewright.loading import rules_of
from rulewright.pipeline import compile_pack
from rulewright.report import render

TESTS = Path(__file__).parents[1]
PACKAGE = Path(rulewright.__file__).parent
PORT = (TESTS / "language" / "port.yaml").read_text(encoding="utf-8")
CASES = dict(
    re.findall(r"^= (.*)\n((?:.+\n)+)", (TESTS / "check/mistakes.txt").read_text("utf-8"), re.M)
)
DOCUMENTED = re.findall(r"^\| `([a-z-]+)`", (TESTS.parent / "docs/errors.md").read_text(), re.M)


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def compiled(source):
    format, source = (2, source[10:]) if source.startswith("format: 2") else (1, source)
    if not source.startswith(("add:", "change:")):
        source = "add:\n  events:\n    card:\n      effect: |\n" + textwrap.indent(source, " " * 8)
    variant = f"format: {format}\nvariant: ours\nextends: port.yaml\n{source}"
    result = compile_pack("ours.yaml", {Path("port.yaml"): PORT, Path("ours.yaml"): variant})
    # The port's short game leaves some of its own cards unplayed.
    told = (d for d in result.diagnostics if (d.code, d.file) != ("never-happens", "port.yaml"))
    return replace(result, diagnostics=tuple(told))


def codes_in(*folders):
    raising = r'(?:(?<![\w.])mistake|Diagnostic|unknown_name)\(\s*"([a-z-]+)",'
    files = (file for folder in folders for file in (PACKAGE / folder).rglob("*.py"))
    return {code for file in files for code in re.findall(raising, file.read_text("utf-8"))}


@pytest.mark.parametrize("title", CASES)
def test_message(title, snapshot):
    result = compiled(CASES[title])
    assert [d.code for d in result.diagnostics] == title.partition(":")[0].split()
    assert f"{CASES[title]}\n{render(result.diagnostics, result.sources)}" == snapshot


def test_every_code_of_the_language_has_a_case():
    tested = {code for title in CASES for code in title.partition(":")[0].split()}
    assert codes_in("syntax", "check") == tested


def test_a_variants_new_name_leaves_inherited_rules_as_they_read():
    rules = rules_of(compiled("add:\n  terms:\n    they have 1 salt: coins is 99\n").require())
    game = rules.new_game(["Ann", "Ben"], given={"Ann": {"salt": 1}})
    game.play("errand")
    assert game.figures("Ann")["coins"] == 7


def test_the_docs_list_the_codes_that_there_are():
    source = "".join(file.read_text("utf-8") for file in PACKAGE.rglob("*.py"))
    assert codes_in(".") - set(DOCUMENTED) == set()
    assert [code for code in DOCUMENTED if f'"{code}"' not in source] == []
    assert len(set(DOCUMENTED)) == len(DOCUMENTED)


@pytest.mark.parametrize(
    "effect",
    [
        "gain 2 fmae",
        "'gain 2 fmae'",
        '"announce \\"é\\" and fmae"',
        "|\n\n        # note\n        each player:\n            gain 1 coin, then gain 2 fmae",
        "|\n        choose:\n        - gain 1 coin\n        - sail to Århus if fmae is 2",
    ],
)
def test_a_column_points_at_its_word(effect):
    result = compiled(f"change:\n  feast:\n      effect: {effect}\n")
    (problem,) = result.diagnostics
    line = result.sources["ours.yaml"].split("\n")[problem.line - 1]
    assert line[problem.column - 1 :][: problem.span.length] == "fmae"
    assert (problem.file, problem.replacement) == ("ours.yaml", "fame")


def test_a_repeated_line_is_reported_where_each_copy_stands():
    result = compiled("sail to North\neach player:\n    sail to North\nsail to North\n")
    assert [(d.line, d.column) for d in result.diagnostics] == [(8, 17), (10, 21), (11, 17)]


def nested(opening, depth):
    return "".join(f"{' ' * n}{opening}\n" for n in range(depth)) + " " * depth + "gain 1 coin\n"


def chain(section, body, last, length):
    names = [f"link {'x' * n}y" for n in range(length + 1)]
    entries = zip(names, [*(body.format(name) for name in names[1:]), last], strict=True)
    return f"add:\n  {section}:\n" + "".join(f"    {name}: {text}\n" for name, text in entries)


SIZES = {
    "blocks": (limits.DEEPEST_BLOCK, lambda n: nested("if they have coins:", n)),
    "loops": (limits.DEEPEST_NESTING // 2, lambda n: nested("repeat 1 times:", n)),
    "choices": (limits.DEEPEST_NESTING * 2 - 1, lambda n: "choose a region\n" * n + "rest\n"),
    "brackets": (limits.DEEPEST_BRACKETS, lambda n: f"gain {'(' * n}1{')' * n} coins\n"),
    "words": (limits.WORDS_IN_A_LINE // 2 - 3, lambda n: f"gain fame equal to 1{' plus 1' * n}\n"),
    "terms": (limits.DEEPEST_DEFINITIONS, lambda n: chain("terms", "{} plus 1", "coins", n)),
    "phrases": (
        limits.DEEPEST_DEFINITIONS,
        lambda n: chain("phrases", "{}, then succeed with it", "succeed with 1", n),
    ),
    "pieces": (
        limits.MOST_PIECES - 100,
        lambda n: f"add:\n  pieces:\n    gem: {{count: {n + 100 * (n % 2)}}}\n",
    ),
}


@pytest.mark.parametrize("what", SIZES)
def test_up_to_a_limit_it_compiles_and_past_it_the_limit_is_named(what):
    most, make = SIZES[what]
    rules_of(compiled(make(most)).require())
    for size in (most + 3, most * 5 + 1):
        problem = compiled(make(size)).diagnostics[0]
        assert problem.code in ("effect-too-large", "too-many-pieces")
        assert problem.file == "ours.yaml"
        assert re.search(r"limit of [0-9,]+", problem.message)


@pytest.mark.parametrize(
    "addition",
    [
        "resources: {fee: {}}",
        "values: {Riga: 7}",
        "terms: {Feast: 9}",
        "events: {feast-2: {name: Feast}}",
        "events: {a: {name: First Player}, b: {name: Gain 1 Coin}, c: {name: Other Players}}",
        'phrases: {"gain {count}": do nothing}',
    ],
)
def test_a_variants_new_name_never_changes_an_inherited_rule(addition):
    effect = (
        "you gain 1 coin, then play Feast, then gain fame equal to the fee of Riga\\n"
        "the first player with coins gains 1 fame per other players"
    )
    files = {
        Path("port.yaml"): f'{PORT}events:\n  old: {{effect: "{effect}"}}\n',
        Path("ours.yaml"): f"format: 1\nvariant: ours\nextends: port.yaml\nadd: {{{addition}}}\n",
    }
    game = rules_of(compile_pack("ours.yaml", files).require()).new_game(["Ann", "Ben"])
    game.play("old")
    assert (game.figures("Ann")["coins"], game.figures("Ann")["fame"]) == (5 + 1 + 1, 2 + 1)


def test_an_inherited_example_does_not_stand_in_the_way_of_a_removal():
    examples = "[{setup: take Errand}, {check: they have no Errand}, {expect: {Ann: {coins: 6}}}]"
    files = {
        Path("port.yaml"): f"{PORT}events:\n  old: {{effect: gain 1 coin, examples: {examples}}}\n",
        Path("ours.yaml"): "format: 1\nvariant: ours\nextends: port.yaml\nremove: [errand]\n",
    }
    cards = {card.id: card for card in compile_pack("ours.yaml", files).require().cards}
    assert len(cards["old"].examples) == 1
