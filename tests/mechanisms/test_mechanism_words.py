"""How each mechanism is printed, that the print means the same, and what is refused."""

from dataclasses import replace

import pytest
from rulewright.backends.wording import Wording, plain
from rulewright.model.gist import gist

LIST = ":\n  - gain 1 coin\n  - gain 1 star"
LISTED = ":\n- Gain 1 coin.\n- Gain 1 star."
# As written, and as printed if that differs.
PRINTED = {
    "Set aside 1 card from your hand face down.": "",
    "Draw 1 card from the deck and set it aside.": "",
    "Put aside 2 goods face up.": "Set aside 2 of your goods.",
    "Discard a card you set aside.": "Discard 1 set-aside card.",
    "Reorder the top 3 cards of the deck.": "Rearrange the top 3 cards of the deck.",
    "Put 2 cards from your hand under the deck in any order.": "",
    "Draft the goods in Aston.": "",
    "Roll 2 dice. Gain 1 ore per 5+ rolled.": (
        "Roll 2 dice, then gain 1 ore for each die showing 5 or more."
    ),
    "Each other player sets aside 1 card from their hand. "
    "Gain 1 ore for each card set aside this way.": "",
    "Offer 1 card from your hand to the next player in exchange for 1 ore from their store.": "",
    "After a player gains coins, you may reveal this from your hand to gain 1 ore.": (
        "After a player gains coins, you may reveal this card from your hand and gain 1 ore."
    ),
    "Roll 3 dice, then gain coins equal to the lowest die.": "",
    "Roll 2 dice. Gain 1 ore per 6 rolled.": "Roll 2 dice, then gain 1 ore for each die showing 6.",
    "Roll 3 dice, then gain 2 coins for each die showing 1 or 2.": "",
    "Roll 3 dice, then gain 2 coins for each die showing 2 or less.": "",
    "Roll 2 dice. If doubles are rolled, gain 1 star.": "",
    "Roll 3 dice. If triples are not rolled, gain 1 star.": "",
    "Roll 3 dice. You may reroll up to 2 dice. Gain coins equal to the result.": "",
    "Roll 3 dice and reroll any of the dice.": "Roll 3 dice and reroll any number of dice.",
    "Roll 3 dice and reroll each die showing 1.": "",
    "Roll 3 dice and reroll them.": "Roll 3 dice and reroll all the dice.",
    "Roll 2 dice and choose a die, then gain that many coins.": "",
    "Advance to the next inn space on the road track.": "",
    "Move back to space 3 on the road track.": "",
    "Gain coins equal to the higher of your wood and your ore.": "",
    "Gain coins equal to the lowest of your stars, your wood and your ore.": "",
    "Trade goods and coins with the next player.": (
        "Offer any mix of goods and coins to the next player "
        "in exchange for any mix of goods and coins."
    ),
    "Offer 2 coins to each other player in exchange for up to 2 ore.": "",
    "Offer another player 1 coin for 1 ore. If they refuse, gain 1 star.": (
        "Offer 1 coin to another player in exchange for 1 ore. "
        "If the offer is refused, gain 1 star."
    ),
    "Each player chooses a different town and places 1 wood in it.": "",
    "Each player chooses a different one" + LIST: "Each player chooses a different option" + LISTED,
    "Choose two" + LIST: "Choose 2 different options" + LISTED,
    "When another player plays a card, you may discard this from your hand to counter it.": (
        "Whenever another player plays a card, "
        "you may discard this card from your hand to cancel that action."
    ),
}


def as_generated(card):
    return replace(card, effects={"effect": replace(card.effects["effect"], prose="")})


@pytest.fixture(scope="module")
def cards(compiled):
    """By effect: the card's rule, and its text."""
    effects = list(dict.fromkeys(filter(None, (*PRINTED, *PRINTED.values()))))
    pack = compiled(**{f"t{number}": effect for number, effect in enumerate(effects)}).require()
    wording, entries = Wording(pack), pack.sorts["card"].entries[-len(effects) :]
    return {
        effect: (gist(card.effects["effect"].body), plain(wording.card(as_generated(card))))
        for effect, card in zip(effects, entries, strict=True)
    }


@pytest.mark.parametrize("written", PRINTED)
def test_what_is_printed_compiles_to_the_same_rule(cards, written):
    printed = PRINTED[written] or written
    assert cards[written][1] == printed
    assert cards[written][0] == cards[printed][0]


@pytest.mark.parametrize(
    ("effect", "message"),
    [
        ("Set aside 3 coins.", "only pieces and cards can be set aside"),
        ("Discard the set-aside card.", "nothing before this says which"),
        ("Put your goods back in any order.", "does not say in which pile"),
        ("Put 2 cards in your yard in any order.", "only a pile has an order"),
        ("Put 1 card on the deck in any order.", "one thing has no order"),
        ("Draft your hand.", "these are one player's"),
        ("Gain coins equal to the highest die.", "nothing before this rolls any dice"),
        ("Roll 2 dice. Gain 1 coin per good showing 6.", "not about the dice"),
        ("Roll 2 dice. If the dice show 6, gain 1 coin.", "does not say how many dice"),
        ("Roll 2 dice. Reroll 2 goods.", "does not say which dice"),
        ("Advance to the next inn space.", "something is missing"),
        ("Advance to the previous inn space on the road track.", "does not say which space"),
        ("Gain 2 coins or 1 star, whichever is higher.", "amounts of different things"),
        ("Offer 1 coin to another player for all their goods.", "must name its price"),
        ("If the offer is refused, gain 1 coin.", "nothing before this makes an offer"),
        ("Each player chooses a different good.", "how they must differ"),
        ("Each player secretly chooses a different town.", "cannot be kept different"),
        ("Choose a different option" + LIST, "different from what"),
        ("After you gain coins, discard this card from your hand.", "must be one offer"),
        ("Cancel it.", "nothing is about to happen"),
        ("Place 1 wood in the chosen town.", "nothing like this is chosen"),
        (
            "Choose a town as the port.\n"
            "After a player gains coins, "
            "you may discard this from your hand to place 1 ore in the port.",
            "cannot rest on its card's other lines",
        ),
    ],
)
def test_what_is_refused(compiled, effect, message):
    (problem,) = compiled(trial=effect).diagnostics
    assert message in problem.message
