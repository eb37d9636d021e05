"""The incremental checker must give just what the whole one does, with less work."""

from dataclasses import replace

import pytest
from rulewright.check.declarations import entries
from rulewright.check.incremental import Rechecker
from rulewright.compose.recomposition import Recomposer
from rulewright.pipeline import compile_pack, compile_text

PACK = """\
format: 1
pack: fair
players: [2, 3]
resources: {coin: {start: 3}}
places:
  deck: {holds: [event], pile: true}
kinds:
  event:
    fields: {pile: [A, B], effect: effect}
phrases:
  rest: gain 1 coin
setup:
  deal: place 2 pile A events on the deck
events:
  toll:
    name: Toll
    pile: A
    effect: each player loses 2 coins
  feast:
    name: Feast
    pile: A
    effect: rest
  echo:
    pile: B
    effect: move Feast to the deck
"""
DEEP = "|\n" + "".join(f"{'  ' * (3 + n)}repeat 2 times:\n" for n in range(10)) + " " * 26 + "rest"
EDITS = [
    ("loses 2", "loses 3"),
    ("loses 3 coins", "loses 3 conis"),
    ("effect: rest", "effect: rst"),
    ("3 conis", "3 coins\n    basis: ruling"),
    ("effect: rst", "effect: rest"),
    ("Toll\n    pile: A", "Toll\n    pile: B"),
    ("Toll\n    pile: B", "Toll\n    pile: A"),
    ("effect: rest", f"effect: {DEEP}"),
    ("loses 3", "loses 4"),
    (DEEP, "rest"),
    ("name: Toll", "name: Old Bridge"),
    ("move Feast", "move Old Bridge"),
    ("name: Old Bridge", "name: Old Bridg"),
    ("name: Old Bridg", "name: Old Bridge"),
    ("move Old Bridge", "move Feast"),
    ("name: Feast", "name: Feast\n    count: 300000"),
    ("loses 4", "loses 5"),
    ("300000", "3"),
    ("rest: gain 1 coin", "rest: gain 1 con"),
    ("loses 5", "loses 6"),
    ("1 con", "1 coin, then succeed with you"),
    ("effect: rest", "effect: rest, then it gains 1 coin"),
    ("1 coin, then succeed with you", "1 con, then succeed with you"),
    ("it gains 1", "it gains 2"),
    ("gain 1 con, then succeed with you", "gain 1 coin"),
    (", then it gains 2 coin", ""),
    ("rest: gain 1 coin", "rest: ''"),
    ("rest: ''", "rest: gain 2 coins"),
    ("rest: gain", "sleep: gain"),
    ("  echo:", "  reply:"),
    ("effect: rest", "effect: gain fee coins"),
    ("phrases:", "values: {fee: 2, die: 1/2}\nterms: {due: fee, rent: due}\nphrases:"),
    ("loses 6 coins", "loses rent coins"),
    ("fee: 2", "fee: 3"),
    ("due: fee", "due: fe"),
    ("due: fe", "due: you"),
    ("due: you", "due: fee"),
    ("gain fee coins", "roll 2 dice"),
    ("die: 1/2", "die: 1/2/3"),
    ("start: 3", "start: 4"),
    ("places:", "# more lines\n\nplaces:"),
    ("places:", "defaults: {shortfall: {coin: lose 1 coin per missing}}\nplaces:"),
    ("loses rent coins", "pays 2 coins"),
    ("defaults:", "\ndefaults:"),
    ("count: 3", "count: 1"),
    ("count: 1", "count: 12"),
    ("count: 12", "count: 13"),
    ("name: Feast", "name: Banquet"),
    ("name: Old Bridge", "name: Ford"),
    ("name: Ford", "name: Fjord"),
    ("move Feast", "move Fjord"),
    ("events:", "print: {colour: red}\nevents:"),
    ("colour: red", "colour: navy"),
]


@pytest.fixture
def compile_with(tmp_path):
    main = tmp_path / "pack.yaml"
    return lambda text, checker=None: compile_pack(main, {main: text}, checker)


def test_each_edit_gives_what_a_whole_check_gives(compile_with):
    rechecker, text, codes = Rechecker(), PACK, set()
    assert compile_with(text, rechecker).pack
    for old, new in EDITS:
        assert old in text
        text = text.replace(old, new)
        quick, whole = compile_with(text, rechecker), compile_with(text)
        assert quick.diagnostics == whole.diagnostics, new
        assert quick.pack == whole.pack, new
        codes |= {diagnostic.code for diagnostic in whole.diagnostics}
    assert codes >= {"unknown-word", "short-pile", "effect-too-large", "too-many-pieces"}


def test_a_variant_that_begins_to_change_a_card_is_followed(tmp_path):
    (tmp_path / "fair.yaml").write_text(PACK, encoding="utf-8")
    variant, rechecker = tmp_path / "mine.yaml", Rechecker()
    for change in ("", "toll: {effect: rest}", "feast: {pile: B}", ""):
        overlay = {variant: f"format: 1\nvariant: mine\nextends: fair.yaml\nchange:\n  {change}\n"}
        quick, whole = compile_pack(variant, overlay, rechecker), compile_pack(variant, overlay)
        assert (quick.pack, quick.diagnostics) == (whole.pack, whole.diagnostics)


def test_each_edit_of_a_variant_gives_what_a_whole_compilation_gives(tmp_path):
    (tmp_path / "fair.yaml").write_text(PACK, encoding="utf-8")
    variant, rechecker, recomposer = tmp_path / "mine.yaml", Rechecker(), Recomposer()
    cards = "".join(
        f"    {id}:\n      pile: A\n      effect: gain {id} coins\n" for id in ("one", "two", "six")
    )
    text = f"format: 2\nvariant: mine\nextends: fair.yaml\nadd:\n  events:\n{cards}"
    for old, new in [
        ("", ""),
        ("gain two", "gain 2"),
        ("gain 2 coins", "|\n        gain 2 coins\n        rest"),
        ("gain six coins", "gain 6 conis"),
        ("gain one coins", "|\n        rest\n        rest"),
        ("6 conis", "6 coins\nchange:\n  toll: {pile: B}\n  two: {count: 2}"),
        ("count: 2", "count: many"),
        ("\n  two: {count: many}", ""),
        ("toll: {pile: B}", "kinds: {event: {fields: {pile: number}}}"),
        ("change:\n  kinds: {event: {fields: {pile: number}}}", "remove: [echo]"),
        ("six:", "toll:"),
    ]:
        assert old in text
        text = text.replace(old, new)
        quick = compile_pack(variant, {variant: text}, rechecker, recomposer)
        whole = compile_pack(variant, {variant: text})
        assert (quick.pack, quick.diagnostics) == (whole.pack, whole.diagnostics), new
        assert replace(quick.document, origin=None) == replace(whole.document, origin=None), new


def test_a_card_stops_printing_as_typed_when_its_phrase_says_something_else(compile_with):
    rechecker = Rechecker()
    text = PACK.replace("format: 1", "format: 2").replace("effect: rest", "effect: Rest.")
    for phrase, prose in (("{does: go first}", "Rest."), ("{does: go first, says: doze}", "")):
        pack = compile_with(text.replace("gain 1 coin", phrase), rechecker).pack
        assert [card.effects["effect"].prose for card in pack.cards][1] == prose


def test_only_what_has_changed_is_checked(compile_with, monkeypatch):
    rechecker, checked, check_entry = Rechecker(), set(), entries.entry
    compile_with(PACK, rechecker)

    def recording(symbols, sort, id, *rest):
        checked.add(id)
        return check_entry(symbols, sort, id, *rest)

    monkeypatch.setattr(entries, "entry", recording)
    assert compile_with(PACK.replace("Toll", "Duty").replace("gain 1", "gain 2"), rechecker).pack
    assert checked == {"toll"}


def test_cards_are_spared_where_a_line_comes_above_them_or_a_declaration_changes(compile_with):
    rechecker = Rechecker()
    before = compile_with(PACK, rechecker).pack
    after = compile_with(PACK.replace("start: 3", "start: 4"), rechecker).pack
    assert all(old is new for old, new in zip(before.cards, after.cards, strict=True))
    lower = compile_with(PACK.replace("phrases:", "\nphrases:"), rechecker).pack
    assert [card.effects["effect"].span.line for card in lower.cards] == [19, 23, 26]


def test_a_hint_follows_the_sections_of_a_variant(tmp_path):
    main, rechecker = tmp_path / "ours.yaml", Rechecker()
    head = "format: 2\nvariant: ours\nextends: pack.yaml\nadd:\n  events:\n    gift:\n"
    change = "change:\n  toll: {effect: gain 2 coins}\n"
    for noun, rest in [("gold", ""), ("gold", change), ("coin", change)]:
        text = f"{head}      effect: gain 1 {noun}\n{rest}"
        files = {tmp_path / "pack.yaml": PACK, main: text}
        quick, whole = compile_pack(main, files, rechecker), compile_pack(main, files)
        assert quick.diagnostics == whole.diagnostics


def test_a_sentence_is_read_anew_when_its_words_mean_something_else():
    pack = "format: 2\npack: p\nplayers: [2]\nresources: {%s: {}}\nkinds: {card: {}}\n"
    pack += "cards: {x: {effect: Gain 2 gems.}}\n"
    assert [bool(compile_text(pack % name).pack) for name in ("gem", "coin", "gem")] == [1, 0, 1]
