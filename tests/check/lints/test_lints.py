"""Each whole-pack check, on what it must notice and on the like that it must leave alone."""

import textwrap
from pathlib import Path
from random import Random

import pytest
import shipped_once
from rulewright import limits, trials
from rulewright.check.incremental import Rechecker
from rulewright.check.lints.survey import Survey
from rulewright.check.lints.whereabouts import Tables
from rulewright.english import slug
from rulewright.loading import rules_of
from rulewright.pipeline import compile_pack, compile_text
from rulewright.runtime import log
from rulewright.shipped import shipped_packs, shipped_variants

HERE = Path(__file__).parent
SECTIONS = {
    "orleans": "events",
    "starter": "cards",
    "andromeda": "senators",
    "calimala": "families",
}


def variant(base, body, format=1):
    return compile_text(f"format: {format}\nvariant: v\nextends: {base}\n{body}\n")


def card(base, keys, effect, more="", part="effect"):
    lines = [*keys.split(", "), f"{part}: |\n{textwrap.indent(effect, '  ')}"]
    entry = textwrap.indent("\n".join(filter(None, lines)), " " * 6)
    return base, f"add:\n  {SECTIONS[base]}:\n    x:\n{entry}\n{more}"


def during(period, rule):
    return f"during this {period}:\n{textwrap.indent(rule, '  ')}"


def after(action, period="game"):
    return during(period, f"after {action}:\n  gain 1 berry")


POWER = "  kinds: {card: {fields: {effect: effect, power: lasting effect}}}\n"
ON_FORAGE = "after you forage:\n  gain 1 berry"
GEMS = "  modules: {gems: , mines: {needs: [gems]}}\n  resources: {gem: {module: gems}}\n"
SCHOLARS = during("round", "nobody may hire a scholar")
AT_END = "at game end:\n  each player gains 5 money"

NOTICED = {
    "a ban in phase 6": (card("orleans", "pile: A", SCHOLARS), "it needs `timing: whole round`"),
    "a hook in phase 6": (
        card("orleans", "pile: B", during("round", "after a player hires a monk:\n  gain 1 coin")),
        "it needs `timing: whole round`",
    ),
    "a term in phase 6": (
        card("orleans", "pile: C", during("round", "treat anyone's draw limit as 2")),
        'no rule uses "draw limit" before the round ends',
    ),
    "a hook on what came before": (
        card("starter", "", after("you take a turn", "turn")),
        'no rule performs "take a turn" before the turn ends',
    ),
    "a hook with another verb than the rules use": (
        card("calimala", "module: intrigue", "when you gain Banking: gain 1 point", part="power"),
        "the rules only `move` and `play` them",
    ),
    "no pile": (card("orleans", "", "gain 1 coin"), "give it a `pile` that the rules look for: A,"),
    "a pile in the base game": (
        card("orleans", "pile: A, without: events", "gain 1 coin"),
        "no rule ever plays X",
    ),
    "a power in the hand": (
        card("starter", "", ON_FORAGE, POWER, "power"),
        "only ever in the deck, in the discard pile or in the hand",
    ),
    "a card from the supply": (
        card("starter", "", "gain 1 card from the supply"),
        "`from the deck`",
    ),
    "a place that nothing fills": (
        card("starter", "", "take 1 key from the pond", "  places: {pond: {holds: [trinket]}}"),
        "never any trinkets in the pond",
    ),
    "a card that is never there": (
        card("starter", "", "discard 1 Windfall in your perch"),
        "none of the cards that are ever in the perch",
    ),
    "a phrase that nobody performs": (
        card("starter", "", after("you preen"), "  phrases: {preen: gain 1 berry}"),
        'no rule of the game ever performs "preen"',
    ),
    "a verb that no rule has": (
        card("starter", "", after("you remove a trinket")),
        'ever says to "remove trinkets"',
    ),
    "a term that no rule uses": (
        card("starter", "", during("game", "treat your luck as 2"), "  terms: {luck: 1}"),
        'ever uses "luck"',
    ),
    "a period that never ends": (
        card(
            "starter",
            "",
            "at season end:\n  gain 1 berry",
            "change: {periods: [round, turn, season]}",
        ),
        "add `end the season`",
    ),
    "a kind that no rule plays": (
        ("starter", "add:\n  kinds: {omen: }\n  omens: {a: {effect: forage}, b: {effect: forage}}"),
        "ever plays the effect of omens",
    ),
    "too many players": (card("starter", "min players: 5", "forage"), "it needs 5 players"),
    "a module on and off": (
        card("orleans", "pile: A, module: uprising, without: events", "do nothing"),
        'it needs "events" both on and off',
    ),
    "after the end": (card("starter", "", "stop\nforage"), "the rule has ended just before it"),
    "paid at once": (
        card("andromeda", "timing: end of game", "each player gains 5 money"),
        "`timing: end of game`, but it happens at once",
    ),
    "paid at the end": (card("andromeda", "timing: immediately", AT_END), "is put off"),
    "paid at another end": (
        card("andromeda", "timing: end of game", AT_END.replace("game", "policy")),
        "it happens at policy end",
    ),
    "not waiting": (
        card("andromeda", "timing: next Production scoring", "gain 5 money"),
        "say in the effect what it waits for",
    ),
    "a module's resource in a phrase": (
        card("starter", "", "dig", f"{GEMS}  phrases: {{dig: mine, mine: gain 1 gem}}"),
        "give it `module: gems`",
    ),
    "a module's resource as a price": (
        card("starter", "", "pay 1 gem to:\n  forage", GEMS),
        "give it `module: gems`",
    ),
    "a value beside a number": (
        card("starter", "values: {prize: 5}", "gain 2 berries"),
        'no rule of X uses the value "prize"',
    ),
    "a value for an old rule": (
        ("starter", "change: {windfall: {values: {prize: 5}, effect: gain 2 berries}}"),
        'uses the value "prize"',
    ),
    "a lowered number": (
        card(
            "orleans",
            "pile: A, timing: whole round",
            during("round", "treat anyone's market size as market size minus 9"),
        ),
        'can take "market size" below zero',
    ),
    "fewer than none": (card("starter", "count: -1", "forage"), '"count" cannot be below zero'),
    "fewer than none with 3": (
        card("starter", "count: {2: 1,3: -1,4: 1}", "forage"),
        '"count" cannot be below zero',
    ),
}

LEFT_ALONE = {
    "a ban for the whole round": card("orleans", "pile: A, timing: whole round", SCHOLARS),
    "a ban that outlasts the round": card("orleans", "pile: A", SCHOLARS.replace("round", "game")),
    "a hook on its own next line": card(
        "orleans",
        "pile: A",
        during("round", "after you gain coins:\n  gain 1 wool") + "\ngain 1 coin",
    ),
    "a hook on what follows": card("starter", "", after("you forage", "turn")),
    "a hook on the next player": card("starter", "", after("a player takes a turn", "round")),
    "a hook that another hook sets off": card(
        "orleans",
        "pile: A",
        during("round", "after a player gains a monk:\n  gain 1 coin"),
        '  rules: {alms: "after a player plays an event:\\n  gain 1 monk"}',
    ),
    "an event of the base game": card("orleans", "without: events", "gain 1 coin"),
    "an event that setup names": card(
        "orleans", "", "gain 1 coin", "  setup: {x: place 1 X on the hour glass stack}"
    ),
    "a card set aside": card("orleans", "count: 0", "gain 1 coin"),
    "a power that is laid out": card(
        "starter", "effect: move this card to your perch", ON_FORAGE, POWER, "power"
    ),
    "a family's power": card(
        "calimala", "module: intrigue", "after you gain wood:\n  gain 1 point", part="power"
    ),
    "a supply that a rule fills": card("starter", "", "move 1 key to the supply\ngain 1 ring"),
    "a ring from the hedge": card("starter", "", "draw 1 ring from the hedge"),
    "the end of the game": card("andromeda", "timing: end of game", f"gain 1 money\n{AT_END}"),
    "the end, by a phrase": card(
        "andromeda",
        "timing: end of game",
        "invest",
        f"  phrases: {{invest: {AT_END!r}}}".replace("'", '"'),
    ),
    "a timing that the rules read": card("orleans", "pile: A, timing: whole round", "gain 1 coin"),
    "piles named like timings": card(
        "starter",
        "era: end game",
        "forage",
        "  kinds: {card: {fields: {era: [early game, end game], effect: effect}}}",
    ),
    "a card of the module": card("starter", "module: gems", "gain 1 gem", GEMS),
    "a card of a module that needs it": card("starter", "module: mines", "gain 1 gem", GEMS),
    "a test for the module": card("starter", "", "gain 1 gem if the gems module is in use", GEMS),
    "counting a module's resource": card("starter", "", "gain 1 berry per gem", GEMS),
    "a value in use": card("starter", "values: {prize: 5}", "gain prize berries"),
    "a price that is only paid": card(
        "starter", "", during("turn", "treat your price as price minus 5")
    ),
    "a number that stays above zero": card(
        "orleans",
        "pile: A, timing: whole round",
        during("round", "treat anyone's market size as market size minus 2"),
    ),
}


@pytest.mark.parametrize("case", NOTICED)
def test_noticed(case):
    source, told = NOTICED[case]
    result = variant(*source)
    assert [d.severity for d in result.diagnostics] == ["warning"], result.diagnostics
    assert told in f"{result.diagnostics[0].message} {result.diagnostics[0].hint}"
    assert result.diagnostics[0].file == "pack.yaml"


@pytest.mark.parametrize("case", LEFT_ALONE)
def test_left_alone(case):
    assert variant(*LEFT_ALONE[case]).diagnostics == ()


@pytest.mark.parametrize("name", [*shipped_packs(), *shipped_variants()])
def test_nothing_is_said_of_what_is_shipped(name):
    assert shipped_once.compiled(name).diagnostics == ()


@pytest.mark.parametrize(
    ("file", "code", "in_format_2", "old", "new"),
    [
        (
            "ban-too-late",
            "never-happens",
            "warning",
            "pile: A",
            "pile: A\n      timing: whole round",
        ),
        ("gain-ring", "never-happens", "warning", "1 ring", "1 ring from the hedge"),
        ("module-off", "needs-module", "error", "Jeweller", "Jeweller, module: gems"),
        (
            "no-cost-floor",
            "unstated-floor",
            "error",
            "the price of the card minus 1",
            "highest (0 or (the price of the card minus 1))",
        ),
    ],
)
def test_the_hint_mends_it(file, code, in_format_2, old, new):
    text = (HERE / f"{file}.yaml").read_text()
    newest = text.replace("format: 1", "format: 2")
    assert [(d.code, d.severity) for d in compile_text(text).diagnostics] == [(code, "warning")]
    assert [(d.code, d.severity) for d in compile_text(newest).diagnostics] == [(code, in_format_2)]
    mended = compile_text(newest.replace(old, new))
    assert mended.diagnostics == ()
    cases = [case for case in trials.cases_of(mended.pack) if case.owner == "road"]
    assert not any(trials.run_cases(rules_of(mended.pack, examples=True), cases))


def test_a_value_of_the_game_that_a_variant_changes_in_vain(tmp_path):
    base = "format: 1\nvariant: a\nextends: starter\nadd: {values: {idle: 1}}"
    top = "format: 1\nvariant: b\nextends: a.yaml\nchange: {values: {idle: 2}}"
    files = {tmp_path / "a.yaml": base, tmp_path / "b.yaml": top}
    assert compile_pack(tmp_path / "a.yaml", files).diagnostics == ()
    assert [d.code for d in compile_pack(tmp_path / "b.yaml", files).diagnostics] == [
        "unused-value"
    ]


def chain(length, order, format, last="berries"):
    names = ["link " + "".join("abcdefghij"[int(d)] for d in str(n)) + "x" for n in range(length)]
    bodies = [*(f"{name} plus 1" for name in names[1:]), last]
    lines = [f"    {name}: {body}\n" for name, body in zip(names, bodies, strict=True)]
    lines = {"down": lines, "up": lines[::-1], "mixed": Random(1).sample(lines, length)}[order]
    result = variant(
        "starter", f"add:\n  terms:\n{''.join(lines)}  figures: {{top: link ax}}", format
    )
    return [
        (d.code, d.severity, result.sources[d.file].split("\n")[d.line - 1])
        for d in result.diagnostics
    ]


@pytest.mark.parametrize("order", ["down", "up", "mixed"])
def test_a_chain_of_terms_gets_one_verdict_in_any_order(order):
    first = "    link ax: link bx plus 1"
    assert chain(limits.DEEPEST_DEFINITIONS + 1, order, 2) == []
    assert chain(18, order, 2) == [("effect-too-large", "error", first)]
    assert chain(18, order, 1) == [("effect-too-large", "warning", first)]
    assert {found[:2] for found in chain(600, order, 1)} >= {("effect-too-large", "error")}
    assert [found[0] for found in chain(40, order, 2, last="link ax")] == ["circular-term"]


@pytest.mark.parametrize(
    ("name", "modules"),
    [
        ("starter", []),
        ("orleans", ["orders", "intrigue"]),
        ("orleans", ["events", "trade"]),
        ("calimala", ["intrigue"]),
    ],
)
def test_nothing_that_was_ruled_out_happens_in_a_game(name, modules):
    pack = shipped_once.pack_of(name)
    tables = Tables(Survey(pack))
    sets, foreseen = tables.sets, tables.with_modules(frozenset(modules))
    game, choose = rules_of(pack).new_game(["Ann", "Ben", "Cat"], 1, modules), Random(1).choice
    game.start()
    while game.questions:
        game.answer(game.questions[0].player, choose(game.questions[0].options))
    moves = [entry for entry in game._table.log if entry[0] is log.moved]
    plays = [entry for entry in game._table.log if entry[0] is log.played]
    bits = {
        (sort.name, slug(entry.id)): sets.of(sort.name, entry.id)
        for sort in pack.sorts.values()
        for entry in sort.entries
    }
    assert moves and plays
    for _, _, _, pieces, sources, places, _ in moves:
        for piece, place in zip(pieces * 2, sources + places, strict=True):
            assert foreseen.at[place.sort] & bits[piece.sort, piece.kind.id], (piece, place)
    for _, _, played, part in plays:
        assert foreseen.played[part] & bits[played.sort, played.kind.id], played


def test_after_each_keystroke_the_warnings_are_those_of_a_whole_check(tmp_path):
    base, body = card("starter", "effect: gain 1 berry", ON_FORAGE, POWER, "power")
    path, text = tmp_path / "v.yaml", f"format: 2\nvariant: v\nextends: {base}\n{body}"
    rechecker, counts = Rechecker(), []
    effects = ["gain 1 berry", "move this card to your perch", "gain 1 ring", "forage"]
    for effect in (*effects, "move 1 key to the supply, then gain 1 ring", "gain 1 ring"):
        overlay = {path: text.replace("effect: gain 1 berry", f"effect: {effect}")}
        quick = compile_pack(path, overlay, rechecker).diagnostics
        assert quick == compile_pack(path, overlay).diagnostics
        counts.append(len(quick))
    assert counts == [1, 0, 2, 1, 1, 2]
