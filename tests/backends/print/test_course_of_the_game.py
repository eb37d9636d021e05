"""A sheet tells play, the score, the winner and ties as a rulebook would."""

import pytest

PACK = """
format: 2
pack: race
players: [2, 3]
resources: {coin: {start: 3}, point: {}, gem: {}}
defaults: {currency: coins, shortfall: {coins: all they have}}
modules: {storms: {name: Storms}}
pieces: {ship: {each player: 3}, fort: {each player: 3}}
places: {hold: {of: player, holds: [ship], capacity: berths}}
terms:
  fare: 2
  berths: 4
  rank: {is: gems plus 1, says: one more than your gems}
phrases:
  sail: |
    you may pay fare coins to gain 1 point
    if the storms module is in use:
      lose 1 gem
    otherwise:
      gain 1 gem
game:
  play: |
    repeat until there is a player with at least 9 points:
      each player sails
  score: points
  winners: players with the highest points
kinds: {card: {}}
cards:
  gift: {effect: gain 1 coin}
"""
WINNERS = "players with the highest points"
NAMES = ("oak", "pine", "birch", "willow")


@pytest.fixture
def printed(shop):
    def run(*arguments, **changes):
        pack = PACK
        for old, new in changes.values():
            assert old in pack
            pack = pack.replace(old, new)
        shop.write("race/pack.yaml", pack)
        return shop.made("race.md", "--what", "sheet", *arguments, pack="race").read_text()

    return run


def test_play_and_its_end(printed):
    sheet = printed()
    assert (
        "Each player sails. Play goes on like this until a player has at least 9 points." in sheet
    )
    assert "The game ends when a player has at least 9 points." in sheet
    assert "**Score**" not in sheet  # the winner's line has it


@pytest.mark.parametrize(
    ("winners", "after"),
    [
        (WINNERS, "Players who tie share the win."),
        ("the sole player with the highest points", "If players tie, nobody wins."),
        (
            "the first player with the highest points",
            "A tie goes to the player first in turn order.",
        ),
        (
            f"{WINNERS} then lowest coins",
            "A tie goes to the player with the fewest coins."
            " Players who are still tied share the win.",
        ),
    ],
)
def test_the_winner(printed, winners, after):
    sheet = printed(winners=(WINNERS, winners))
    assert f"**Winner** — The player with the most points wins. {after}\n" in sheet


def test_many_tie_breakers_are_a_list_that_explains_its_terms(printed):
    ties = "defaults: {ties: go by rank then lowest coins then ships then turn order, "
    sheet = printed(ties=("defaults: {", ties), one=(WINNERS, "the player with the highest points"))
    assert (
        "- Highest rank: one more than your gems.\n- Fewest coins.\n- Most ships.\n"
        "- Earliest in turn order.\n"
    ) in sheet
    assert "**Rank**" not in sheet
    assert "most points wins. Ties are broken as usual." in sheet
    hidden = ("kinds:", "print: {hide: [rank]}\nkinds:")
    assert "- One more than your gems.\n" in printed(ties=("defaults: {", ties), hidden=hidden)


def test_a_ruling_on_a_tie_breaker_is_given_once(printed):
    sheet = printed(
        ties=("defaults: {", "defaults: {ties: go by rank then coins then ships then turn order, "),
        ruled=("says: one more", "basis: ruling, note: Gems decide., says: one more"),
        card=("gain 1 coin}", "'award 3/1 points by coins, ignoring zero'}"),
        hidden=("kinds:", "print: {hide: [rank]}\nkinds:"),
    )
    assert sheet.count("Gems decide.") == 1


def test_an_invented_value_in_the_scoring_is_marked(printed):
    value = ("terms:", "values: {purse: {is: 7, basis: stand-in, note: Not seen.}}\nterms:")
    sheet = printed(value=value, end=("score: points", "scoring: gain purse points"))
    assert "### Final scoring\n\n**\\[Stand-in: purse\\]**\n\nGain 7 points." in sheet


def test_a_long_score_is_a_list(printed):
    sheet = printed(score=("score: points", "score: points plus (ships plus forts) times gems"))
    assert (
        "- Your points.\n- Your gems for each ship you have.\n- Your gems for each fort you have."
    ) in sheet


def test_a_number_keeps_its_name_only_if_some_rule_changes_it(printed):
    sheet = printed()
    assert "pay 2 coins to gain 1 point" in sheet
    assert "Holds at most 4." in sheet
    changed = printed(card=("gain 1 coin}", '"From now on, treat your fare as 1."}'))
    assert "pay coins equal to your fare (usually 2)" in changed


def test_a_module_is_spoken_of_only_while_the_table_is_not_known(printed):
    assert "With the Storms module, lose 1 gem. Otherwise, gain 1 gem." in printed()
    for modules, said, unsaid in (("storms", "lose", "gain"), ("none", "gain", "lose")):
        sail = printed("--modules", modules).lower().partition("### sail")[2].partition("##")[0]
        assert f"{said} 1 gem" in sail
        assert f"{unsaid} 1 gem" not in sail
        assert "module" not in sail


def test_bids_are_spoken_of_only_where_there_are_some(printed):
    assert "Bids" not in printed()
    bidding = ("gain 1 coin}", "each player secretly bids coins}")
    assert "Bids are paid in coins." in printed(card=bidding)


def test_a_kind_that_repeats_another_refers_to_it(printed):
    def kind(name):
        cards = (f"  {name}{n}: {{name: {n}, effect: gain {len(n)} gems}}\n" for n in NAMES)
        return f"{name}s:\n" + "".join(cards)

    both = "kinds: {card: {}, tile: {}}\n" + kind("tile") + kind("card")
    sheet = printed(cards=("kinds: {card: {}}\ncards:\n  gift: {effect: gain 1 coin}\n", both))
    assert sheet.count("Gain 6 gems.") == 1
    assert "## Tiles\n\nOne of each, with the same names and rules as under Cards." in sheet
