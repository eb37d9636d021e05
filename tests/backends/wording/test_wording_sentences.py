"""What each kind of sentence looks like on a card."""

import re
import textwrap
from pathlib import Path

import pytest
from rulewright.backends.wording import Run, Wording, plain
from rulewright.model import expressions as ex
from rulewright.model import statements as st
from rulewright.model.walk import find
from rulewright.pipeline import compile_text

HERE = Path(__file__).parent


def read_cases(name):
    """Effects with their wording, from a file in which `>` starts a line of the wording."""
    for case in (HERE / name).read_text(encoding="utf-8").strip().split("\n\n"):
        lines = case.splitlines()
        effect = "\n".join(line for line in lines if not line.startswith(">"))
        yield effect, "\n".join(line[2:] for line in lines if line.startswith(">"))


# scope.txt has the rules that are easily printed as, or taken for, their near misses.
CASES = dict([*read_cases("sentences.txt"), *read_cases("scope.txt")])


def harbour(*effects, more=""):
    cards = "".join(
        f"  e{number}:\n    name: E{number}\n    effect: |\n{textwrap.indent(effect, ' ' * 6)}\n"
        for number, effect in enumerate(effects)
    )
    source = (HERE / "harbour.yaml").read_text(encoding="utf-8")
    return compile_text(f"{source}events:\n{cards}{more}").require()


def events(pack):
    return pack.sorts["event"].entries


@pytest.fixture(scope="module")
def pack():
    return harbour(*CASES)


@pytest.fixture(scope="module")
def wording(pack):
    return Wording(pack)


@pytest.mark.parametrize(("number", "effect"), list(enumerate(CASES)))
def test_sentence(pack, wording, number, effect):
    assert plain(wording.effect(events(pack)[number])) == CASES[effect]


def test_the_manual_shows_real_wording():
    page = (HERE.parents[2] / "docs" / "card-text.md").read_text(encoding="utf-8")
    shown = dict(re.findall(r"^\| `((?:each|gain) .+)` \| (.+) \|$", page, re.MULTILINE))
    assert shown
    assert shown == {effect: CASES[effect] for effect in shown}


def test_every_label_and_prompt_is_one_clean_line(pack, wording):
    actions = [a for card in events(pack) for a in find(card.effects["effect"].body, st.Action)]
    said = [wording.label((action,)) for action in actions]
    said += [wording.prompt(a, pick) for a in actions for pick in (None, *find(a, ex.Pick))]
    assert len(said) > len(CASES)
    assert [line for line in said if not (line.isascii() and line.isprintable() and line)] == []


@pytest.mark.parametrize(
    ("effect", "prompt"),
    [
        ("each player may pay 2 coins to:\n  gain 1 fame", "Pay 2 coins to gain 1 fame?"),
        ("each player secretly bids coins", "How many coins do you bid?"),
        ("each player loses up to 3 fame", "How much fame do you lose (up to 3)?"),
        ("each player discards 1 good", "Choose a good to discard."),
        ("each player moves their ship to a port", "Move your ship to which port?"),
        ("draw up to 3 orders from the deck", "How many orders do you draw?"),
        ("choose a port that is busy whose fee is 2", "Choose a port."),
        ("choose another player as the victim", "Choose another player as the victim."),
    ],
)
def test_prompt_speaks_to_the_player_asked(effect, prompt):
    pack = harbour(effect)
    action = next(find(events(pack)[0].effects["effect"].body, st.Action))
    pick = None if isinstance(action, st.May) else next(find(action, ex.Pick), None)
    assert Wording(pack).prompt(action, pick) == prompt


def test_labels_are_imperative_and_leave_out_what_already_holds():
    pack = harbour(
        "each player chooses:\n  - move their ship to Riga\n"
        '  - "Work":\n      require they are not tired\n      gain 2 coins\n      become tired'
    )
    options = next(find(events(pack)[0].effects["effect"].body, st.Options)).options
    labels = [Wording(pack).label(option.body) for option in options]
    assert labels == ["Move your ship to Riga", "Gain 2 coins and become tired"]


def test_resources_and_kinds_of_piece_carry_icons():
    pack = harbour("pay 2 coins and 3 herrings")
    (line,) = Wording(pack).effect(events(pack)[0])
    assert [run for run in line.runs if run.icon] == [
        Run("coins", "coin"),
        Run("herrings", "herring"),
    ]


def test_a_card_labels_every_effect_but_the_plain_one(pack, wording):
    text = wording.card(pack.sorts["order"].entries[0])
    assert plain(text) == "Gain 1 coin.\nWhen full: Gain 2 fame."
    assert text[1].runs[0] == Run("When full:", strong=True)


def test_a_designers_text_stands_as_typed():
    own = "  odd:\n    name: Odd\n    effect: gain 2 coins\n    text: '<b> #x $y *2 coins*'\n"
    pack = harbour(more=own)
    text = Wording(pack).effect(events(pack)[0])
    assert plain(text) == "<b> #x $y *2 coins*"
    assert Run("coins", "coin") in text[0].runs


def test_defaults_are_stated_once(wording):
    assert plain(wording.defaults()).splitlines() == [
        "If you must pay more coins than you have, pay all you have, "
        "then lose 1 fame for each coin missing.",
        "If you must pay more goods than you have, pay all you have.",
        "Tied players add up their prizes and split them.",
        "Fractions round down.",
        "When prizes go by rank, a count of 0 takes no place.",
        "Bids are paid in coins.",
    ]


def test_phrases_and_terms_are_titled_as_cards_say_them(pack, wording):
    phrases = {wording.phrase_title(p): plain(wording.phrase(p)) for p in pack.phrases.values()}
    assert phrases["Hire a sailor"] == "Put the sailor in your bag."
    assert phrases["Give up X favours and lose your standing"] == "Lose X fame."
    terms = {wording.term_title(term): plain(wording.term(term)) for term in pack.terms.values()}
    assert terms["Wealth"] == "Your coins, plus 2 for each good you have."
    assert terms["Busy port"] == "There is a good in the port."


def test_phrases_used_are_found_through_other_phrases():
    pack = harbour("hire a sailor\nrest", "gain 1 coin")
    used = [[phrase.verb for phrase in Wording(pack).phrases_used(card)] for card in events(pack)]
    assert used == [["hire", "rest"], []]


def test_a_value_is_worded_for_the_table(pack, wording):
    purse = pack.values["purse"].value
    assert wording.value(purse, players=3) == "10"
    assert wording.value(purse) == "12/10/8 (with 2/3/4 players)"


@pytest.mark.parametrize(
    ("typed", "understood"),
    [
        (
            "Everyone gets 1 fame, and whoever has the fewest coins also gets 2 coins.",
            "The trailing players are the players with the fewest coins. Each player gains 1 fame."
            " Each of the trailing players gains 2 coins.",
        ),
        (
            "Each player pays 2 goods. They lose 3 fame for each one missing.",
            "Each player pays 2 goods, then loses 3 fame for each one missing.",
        ),
    ],
)
def test_names_that_the_checker_made_up_fit_or_go_unsaid(typed, understood):
    source = (HERE / "harbour.yaml").read_text(encoding="utf-8").replace("format: 1", "format: 2")
    pack = compile_text(f"{source}events:\n  e:\n    effect: {typed}\n").require()
    assert plain(Wording(pack).generated(events(pack)[0].effects["effect"])) == understood
