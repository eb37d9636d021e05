"""Each row of docs/language.md does what it says. The cases are in meanings/."""

import re
from pathlib import Path

import pytest
from rulewright import ContentError

PLAYERS = ["Ann", "Ben", "Cat"]
WRITTEN = {
    f"{file.stem}: {title}": body
    for file in sorted(Path(__file__).with_name("meanings").glob("*.txt"))
    for title, body in re.findall(r"^= (.*)\n((?:.+\n)+)", file.read_text("utf-8"), re.MULTILINE)
}
CASES = {title: case for title, case in WRITTEN.items() if "> refused " not in case}


def value(word):
    named = {"true": True, "false": False}
    return int(word) if word.lstrip("-").isdigit() else named.get(word, word)


def for_each_player(figures):
    """`coins 5 0 2, salt 1` as (player, figure, value): Ann's first, then Ben's, then Cat's."""
    for figure, *values in map(str.split, filter(None, figures.split(", "))):
        yield from ((who, figure, value(one)) for who, one in zip(PLAYERS, values, strict=False))


def format_of(case):
    return 2 if "> format 2\n" in case else 1


def effect_of(case):
    return re.sub(r"(?m)^>.*\n", "", case)


@pytest.mark.parametrize("title", [title for title in WRITTEN if title not in CASES])
def test_refusal(title, rules_with):
    case = WRITTEN[title]
    with pytest.raises(ContentError) as refusal:
        rules_with(effect_of(case), format=format_of(case))
    errors = [one.code for one in refusal.value.diagnostics if one.severity == "error"]
    assert errors == case.partition("> refused ")[2].split()


@pytest.fixture(scope="module")
def rules(rules_with):
    """By format. A case in the other format does nothing."""
    effects = [(effect_of(case), format_of(case)) for case in CASES.values()]
    return {
        format: rules_with(
            *(e if own == format else "do nothing" for e, own in effects), format=format
        )
        for format in (1, 2)
    }


@pytest.mark.parametrize("title", CASES)
def test_meaning(title, rules):
    lines = CASES[title].splitlines()
    steps = [line[2:].partition(" ")[::2] for line in lines if line.startswith(">")]
    settings = dict(steps)
    assert "expect" in settings
    given = {}
    for who, figure, amount in for_each_player(settings.get("given", "")):
        given.setdefault(who, {})[figure] = amount
    modules = settings.get("modules", "").split()
    game = rules[format_of(CASES[title])].new_game(PLAYERS, seed=1, given=given, modules=modules)
    game.play(f"card-{list(CASES).index(title) + 1}", by=settings.get("by"))
    for step, rest in steps:
        if step in PLAYERS:  # `Ann salt of salt herring`: the answer, and all that was offered
            answer, _, offered = rest.partition(" of ")
            (question,) = (one for one in game.questions if one.player == step)
            assert not offered or list(question.options) == list(map(value, offered.split()))
            game.answer(step, value(answer))
        elif step == "finish":
            game.finish()
        elif step == "winners":
            assert list(game.winners) == rest.split()
        elif step == "expect":
            expected = list(for_each_player(rest))
            assert [(w, f, game.figures(w)[f]) for w, f, _ in expected] == expected
        else:
            assert step in ("given", "by", "modules", "format")
    assert game.questions == ()
