"""A designer who does just what a message says gets a working card."""

import re
import textwrap
from pathlib import Path

import pytest
from rulewright.check.readings.settling import Settler
from rulewright.loading import rules_of
from rulewright.pipeline import compile_pack, compile_text
from rulewright.report import render

PORT = (Path(__file__).parents[1] / "language" / "port.yaml").read_text(encoding="utf-8")
PORT = PORT.replace("format: 1", "format: 2")
CARD = "events:\n  card:\n    effect: |\n      {}\n"
VARIANT = "format: 2\nvariant: ours\nextends: port.yaml\nadd:\n" + textwrap.indent(CARD, "  ")
FILES = {"pack": PORT.replace("{", "{{").replace("}", "}}") + CARD, "variant": VARIANT}
BLOCK = re.compile(r"^(\S.*)\n((?:  .*\n)+)", re.MULTILINE)


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def compiled(text):
    return compile_pack("ours.yaml", {Path("port.yaml"): PORT, Path("ours.yaml"): text})


def errors(text):
    return [found for found in compiled(text).diagnostics if found.severity == "error"]


def refusal(sentence, file=VARIANT):
    (found,) = errors(file.format(sentence))
    return found


def blocks(found):
    return [(lead, textwrap.dedent(lines)) for lead, lines in BLOCK.findall(found.hint + "\n")]


def with_lines(text, lead, lines):
    """Types them where the message says."""
    if lead.endswith("at the end of this file"):
        return text + lines
    key = re.search(r"under `(.*:)`$", lead)[1]
    home = re.search(rf"^( *){key}\n", text, re.MULTILINE)
    return text[: home.end()] + textwrap.indent(lines, home[1] + "  ") + text[home.end() :]


@pytest.mark.parametrize("file", FILES)
@pytest.mark.parametrize(
    ("sentence", "ways"),
    [
        ("Gain 2 gold.", 2),
        ("Gain 3 rubies for each sailor in your bag.", 2),
        ("Advance 2 on the glory track.", 2),
        ("Put 1 order from your hand in your vault.", 2),
        ("If you are cursed, lose 1 coin.", 2),
        ("Play Mutiny.", 1),
        ("Pocket 2 coins from the next player.", 1),
        ("Each player celebrates.", 1),
    ],
)
def test_each_declaration_that_is_offered_makes_the_sentence_compile(sentence, ways, file):
    offers = [one for one in blocks(refusal(sentence, FILES[file])) if ", write " in one[0]]
    assert len(offers) == ways
    for lead, lines in offers:
        assert errors(with_lines(FILES[file].format(sentence), lead, lines)) == []


@pytest.mark.parametrize(
    ("sentence", "lead", "nearest"),
    [
        ("Gain 2 shiny coins.", 'without "shiny"', "Gain 2 coins"),
        ("Lose 2 salt to the rats.", 'without "to the rats"', "Lose 2 salt"),
        (
            "Nobody may pay coins this round because of rain.",
            'without "because of rain"',
            "Nobody may pay coins this round",
        ),
        ("Gain gain 2 coins.", 'without "gain"', "Gain 2 coins"),
        ("Draw 2 orders the deck.", 'with "from" added', "Draw 2 orders from the deck"),
        ("Gain 1 coin, weather permitting.", 'without "weather permitting"', "Gain 1 coin"),
        ("If you have 2 shiny coins: rest", 'without "shiny"', "If you have 2 coins:"),
    ],
)
def test_the_nearest_sentence_says_how_it_differs(sentence, lead, nearest):
    assert (f"it works {lead}:", f"{nearest}\n") in blocks(refusal(sentence))


@pytest.mark.parametrize(
    "sentence", ["Gain 2 coins not 3 fame.", "Gain 2 3 coins.", "Pay less 2 coins."]
)
def test_a_number_or_a_denial_is_never_dropped_from_a_clause(sentence):
    assert not re.search(r'without "(not|less|\d)"', refusal(sentence).hint)


def test_a_slip_is_named_even_if_the_sentence_then_leaves_something_unsaid():
    found = refusal("Gain 2 coims and 1 fame for each sailor in your bag.")
    assert (found.hint, found.replacement) == ('did you mean "coins"?', None)


def test_a_stock_phrase_says_what_the_pack_must_declare_for_it():
    text = FILES["pack"].replace("  currency: coins\n", "")
    ((lead, lines),) = blocks(refusal("Each player richer than you pays 1 coin.", text))
    assert lines == "currency: coin\n"
    text = text.format("Each player richer than you pays 1 coin.")
    assert errors(with_lines(text, lead, lines)) == []


def test_a_name_is_found_by_a_word_that_it_shares():
    text = VARIANT + "  pieces:\n    trading house: {{count: 5}}\n"
    lead = 'it works with "trading houses" in place of "trading posts":'
    assert blocks(refusal("Gain 2 trading posts.", text))[0] == (lead, "Gain 2 trading houses\n")


def test_a_cost_is_not_mistaken_for_a_limit():
    text = VARIANT + "  terms:\n    draw limit: 4\n"
    assert "draw limit" not in refusal("Sailors cost 1 less.", text).hint
    assert "your draw limit is reduced" in refusal("Each player draws 1 order less.", text).hint


def test_a_slip_keeps_the_capital_with_which_a_card_prints_as_typed():
    assert refusal("Gian 2 coins.").replacement == "Gain"


def test_a_story_moves_to_the_flavour_as_it_was_typed():
    ((_, line),) = blocks(refusal('"Who\'s there: friend or foe"'))
    pack = compiled(VARIANT.format("Gain 1 coin.") + textwrap.indent(line, " " * 6)).require()
    assert [card.flavour for card in pack.cards if card.id == "card"] == [
        "Who's there: friend or foe"
    ]


def played(text, *cards):
    game = rules_of(compiled(text).require()).new_game(["Ann", "Ben"])
    for card in cards:
        game.play(card)
    return game.figures("Ann")["coins"]


def test_the_way_to_change_a_cost_lowers_it():
    found = refusal("Sailors cost 1 less this turn.")
    term, charge = re.findall(r"`(price: 3|pay price coins)`", found.hint)
    text = VARIANT.format(blocks(found)[0][1])
    text += f"    hire: {{effect: {charge}}}\n  terms:\n    {term}\n"
    assert (played(text, "hire"), played(text, "card", "hire")) == (5 - 3, 5 - 2)


def test_the_way_to_look_back_counts_what_was_done():
    found = refusal("Gain 1 coin for each salt you gained this turn.")
    _, (lead, rules), (_, card) = blocks(found)
    marker = re.search("`(.*?)`", lead)[1]
    text = VARIANT.format(card) + "    dig: {effect: gain 1 salt}\n"
    text += f"    wait: {{effect: end the turn}}\n  markers:\n    {marker}\n  rules:\n"
    text += textwrap.indent(rules, "    ")
    assert played(text, "dig", "wait", "dig", "dig", "card") == 5 + 2


def test_the_way_to_skip_a_turn_skips_one():
    found = refusal("Skip your next turn.")
    marker, card = re.findall(r"`(skipping: .*?|Become skipping)`", found.hint)
    turn = blocks(found)[0][1].replace("(the turn, as it is now)", "gain 1 coin")
    text = VARIANT.format(card) + "    turn:\n      effect: |\n" + textwrap.indent(turn, " " * 8)
    assert played(f"{text}  markers:\n    {marker}\n", "card", "turn", "turn") == 5 + 1


@pytest.mark.parametrize("clauses", [1, 30])
def test_the_search_for_a_mend_is_bounded_whatever_the_length(clauses, monkeypatch):
    tried, reads = [], Settler.reads
    monkeypatch.setattr(Settler, "reads", lambda *given: tried.append(given[1]) or reads(*given))
    refusal("the the " + "gain 1 coin, then " * clauses + "gain than than")
    assert 0 < sum(len(sentence.words) for sentence in tried) < 1500


def test_the_manual_shows_the_message_as_it_is():
    card = "add:\n  cards:\n    treasure:\n      effect: Gain 2 gold.\n"
    result = compile_text(f"format: 2\nvariant: ours\nextends: starter\n{card}", "ours.yaml")
    manual = (Path(__file__).parents[2] / "docs/errors.md").read_text(encoding="utf-8")
    assert f"```text\n{render(result.diagnostics, result.sources)}\n```" in manual


@pytest.mark.parametrize(
    ("sentence", "fuller"),
    [
        (
            "Gain 1 sailor. Players who have none in their bag lose 1 coin.",
            "Players who have no sailors in their bag lose 1 coin",
        ),
        (
            "Whenever a sailor is discarded, gain 1 coin.",
            "Whenever a player discards a sailor, gain 1 coin",
        ),
    ],
)
def test_what_was_left_unsaid_is_offered_with_nothing_dropped(sentence, fuller):
    assert blocks(refusal(sentence))[0][1] == f"{fuller}\n"


def test_a_refusal_names_the_games_own_words_for_it():
    phrase = "  phrases:\n    ring {count} bells in {town}: Gain count coins.\n"
    (found,) = errors(VARIANT.format("Make 2 bells in Riga.") + phrase)
    assert "this game's own words include `ring 2 bells in a town`" in found.hint
