"""What each mechanism does, asks and tells."""

import re

import pytest

# Setting aside


def test_what_is_set_aside_face_down_comes_back_and_is_a_secret_meanwhile(table):
    haven = (
        "Set aside a card from your hand face down. At the end of the turn, put it in your hand."
    )
    game = table(haven, Ann={"hand": "Ace, King"}).play("trial", "king")
    assert game["hand"][0] == "Ace"
    assert ["King" in game.log(reader)[-1] for reader in ("Ann", "Ben")] == [True, False]
    assert "king" not in str(game.game.view("Ben")).lower()
    assert game.play("done")["hand"][0] == "Ace, King"


@pytest.mark.parametrize(("how", "is_seen"), [("", True), (" face down", False)])
def test_face_down_nobody_sees_more_than_before(table, how, is_seen):
    game = table(f"Set aside the top card of the deck{how}.").play("stack").play("trial")
    assert ("Ace" in game.log("Ann")[-1]) == is_seen


def test_set_aside_cards_are_those_in_no_other_place(table):
    effect = "Set aside 1 card. Gain 1 coin for each set-aside card."
    game = table(effect, Ann={"hand": "Ace, King", "yard": "Jack"}).play("trial", "ace")
    assert game.play("trial")["coins"][0] == 1 + 2


def test_a_power_sleeps_while_its_card_is_set_aside(table):
    card = {"effect": "Set this card aside.", "power": "After you gain coins, gain 1 star."}
    game = table(card, Ann={"yard": "Trial"})
    assert game.play("ace").play("trial").play("ace")["stars"][0] == 1


# Piles and drafts


def drawn(game):
    """The deck, from the top."""
    return [re.findall(r"draws (\w+)", game.play("draw").log()[-1])[0] for _ in range(3)]


@pytest.mark.parametrize(
    ("effect", "answers", "deck"),
    [
        ("Rearrange the top 3 cards of the deck.", ["jack", "ace"], ["Jack", "Ace", "King"]),
        (
            "Look at the top 2 cards of the deck and put them back in any order.",
            ["king"],
            ["King", "Ace", "Jack"],
        ),
        (
            "Look at the top 2 cards of the deck. Put them under the deck in any order.",
            ["king"],
            ["Jack", "King", "Ace"],
        ),
    ],
)
def test_a_pile_lies_as_the_player_says(table, effect, answers, deck):
    game = table(effect).play("stack")
    seen = len(game.log("Ben"))
    game.play("trial", *answers)
    assert not re.search("Ace|King|Jack", " ".join(game.log("Ben")[seen:]))
    assert drawn(game) == deck


@pytest.mark.parametrize("taking", ["Draft them.", "Each player takes 1 of them."])
def test_nobody_takes_what_another_has_taken(table, taking):
    game = table(f"Reveal the top 3 cards of the deck. {taking}").play("stack")
    assert game.play("trial", "king", by="Ben").asked == ("Cat", ["ace", "jack"])
    assert game.answer("jack")["hand"] == ["Ace", "King", "Jack"]


@pytest.mark.parametrize(
    ("deed", "hands"),
    [
        (
            "puts 1 card from their hand in their yard and passes the rest to the left",
            "Jack King Ace",
        ),
        ("discards 1 card, then passes their hand to the next player", "Jack King Ace"),
        (
            "secretly discards 1 card from their hand and passes the rest to the left",
            "Jack King Ace",
        ),
        ("chooses a card in their hand and passes it to the left", "King,King Ace,Ace Jack,Jack"),
        (
            "chooses a card in their hand and passes the rest to the left",
            "Ace,Jack King,Jack Ace,King",
        ),
    ],
)
def test_nothing_arrives_until_all_have_chosen(table, deed, hands):
    given = {"Ann": "Ace, King", "Ben": "Ace, Jack", "Cat": "King, Jack"}
    game = table(f"Each player {deed}.", **{who: {"hand": one} for who, one in given.items()})
    after = game.play("trial", "ace", "jack", "king")["hand"]
    assert [set(one.split(", ")) for one in after] == [set(one.split(",")) for one in hands.split()]


def test_a_draft_goes_round_until_nothing_is_left(table):
    game = table("Place 4 wood in Aston. Draft the goods in Aston.").play("trial", by="Cat")
    assert game["wood"] == [1, 1, 2]


# Dice


def rolls(game):
    lines = (line for line in game.log() if " rolls " in line)
    return [[int(face) for face in re.findall(r"\d", line)] for line in lines]


def test_each_measure_of_a_roll(table):
    measures = {
        "the highest die": max,
        "the lowest die": min,
        "the number of dice showing 4 or more": lambda dice: sum(die >= 4 for die in dice),
        "the number of dice showing 1 or 6": lambda dice: sum(die in (1, 6) for die in dice),
        "1 per 2 rolled": lambda dice: dice.count(2),
    }
    lines = [f"Announce {words}." for words in measures]
    lines += ['If you roll doubles, announce "Doubles".', 'If no die shows 3, announce "None".']
    game, outcomes = table("Roll 3 dice.\n" + "\n".join(lines)), set()
    for _ in range(20):
        seen = len(game.log())
        told, dice = game.play("trial").log()[seen + 2 :], rolls(game)[-1]
        words = ["Doubles"] * (len(set(dice)) < 3) + ["None"] * (3 not in dice)
        assert told == [*(str(measure(dice)) for measure in measures.values()), *words]
        outcomes.add(tuple(words))
    assert len(outcomes) == 4


def test_a_reroll_changes_the_total_and_the_single_dice(table):
    effect = (
        "Roll 3 dice. Reroll up to 2 dice.\n"
        "Gain that many coins. Gain stars equal to the lowest die."
    )
    game = table(effect).play("trial")
    (dice,) = rolls(game)
    assert game.asked == ("Ann", [*map(str, sorted(set(dice))), "no"])
    game.answer(str(min(dice)), "no")
    dice = sorted(dice)[1:] + rolls(game)[1]
    assert (len(dice), game["coins"][0], game["stars"][0]) == (3, sum(dice), min(dice))


def test_one_die_can_be_chosen(table):
    game = table("Roll 3 dice. Choose a die and gain that many coins.").play("trial")
    face = max(rolls(game)[0])
    assert game.answer(str(face))["coins"][0] == face


# Tracks


@pytest.mark.parametrize(
    ("start", "effect", "end", "coins", "stars"),
    [
        (6, "Advance 4 on the road track.", 2, 10, 1),
        (1, "Advance 2 on the road track.", 3, 0, 0),
        (1, "Advance 16 on the road track.", 1, 20, 0),
        (7, "Advance 3 on the road track, without rewards.", 2, 0, 0),
        (1, "Move back 3 on the road track.", 6, 0, 0),
        (3, "Move back 1 on the road track.", 2, 0, 1),
        (2, "Advance to the next inn space on the road track.", 6, 0, 0),
        (6, "Advance to the nearest inn on the road track.", 2, 10, 1),
        (3, "Advance to the next toll space on the road track.", 3, 10, 0),
        (1, "Move back to the previous inn space on the road track.", 6, 0, 0),
        (5, "Advance to space 0 on the road track.", 0, 10, 0),
    ],
)
def test_a_move_on_a_circle(table, start, effect, end, coins, stars):
    game = table(effect, Ann={"road": start}).play("trial")
    assert (game["road"][0], game["coins"][0], game["stars"][0]) == (end, coins, stars)


def test_a_hook_is_told_of_every_step_round_the_circle(table):
    effect = (
        "After you advance on the road track, gain that many stars.\nAdvance 7 on the road track."
    )
    assert table(effect, Ann={"road": 4}).play("trial")["stars"][0] == 7


def test_past_the_last_such_space_of_a_straight_track_there_is_no_move(table):
    game = table("You may advance to the next inn space on the fame track.")
    assert game.play("trial", "yes").play("trial")["fame"][0] == 2


# The best of several ways


@pytest.mark.parametrize(
    ("amount", "coins"),
    [
        ("coins equal to your wood or your ore, whichever is higher", 5),
        ("coins equal to your wood, your stars or your ore, whichever is lowest", 1),
        ("3 coins per wood or 1 coin per good, whichever is more", 7),
        ("coins equal to the lower of your ore and your wood", 2),
    ],
)
def test_the_best_way_to_count(table, amount, coins):
    game = table(f"Gain {amount}.", Ann={"wood": 2, "ore": 5, "stars": 1})
    assert game.play("trial")["coins"][0] == coins


# Offers

TRADE = "Offer any mix of goods and coins to another player for any mix of goods and coins."
HOLDINGS = {"Ann": {"wood": 2, "coins": 3}, "Ben": {"ore": 2, "coins": 1}, "Cat": {"wood": 1}}


@pytest.mark.parametrize(
    ("answer", "wood", "ore", "coins"),
    [("yes", [1, 1, 1], [2, 0, 0], [1, 3, 0]), ("no", [2, 0, 1], [0, 2, 0], [3, 1, 0])],
)
def test_nothing_moves_until_an_offer_is_accepted(table, answer, wood, ore, coins):
    game = table(TRADE, **HOLDINGS).play("trial", "Ben", "wood", "no", 2, "ore", "ore", 0)
    (question,) = game.game.questions
    assert question.prompt == "Ann offers you 2 coins and 1 wood for 2 ore. Accept?"
    game.answer(answer)
    assert (game["wood"], game["ore"], game["coins"]) == (wood, ore, coins)


def test_an_offer_tells_nothing_of_a_hidden_store(table):
    effect = "Offer 1 coin to each other player for 1 good. If anyone accepts, they gain 1 star."
    game = table(effect, **HOLDINGS).play("trial")
    assert game.asked == ("Ann", ["wood", "ore"])
    assert game.answer("wood").asked == ("Ben", ["no"])
    assert game.answer("no", "yes")["stars"] == [0, 0, 1]


def test_who_cannot_pay_makes_no_offer(table):
    game = table("You may offer another player 4 coins for 1 ore.", **HOLDINGS)
    assert game.play("trial")["coins"] == [3, 1, 0]


def test_a_trade_obeys_prohibitions_and_sets_off_hooks(table):
    effect = (
        "This turn, nobody may pay wood.\n"
        "This turn, after a player pays coins, they gain that many stars.\n"
        "Offer 2 coins to the next player for 1 good. If they refuse, lose 1 coin."
    )
    game = table(effect, Ann={"coins": 5}, Ben={"wood": 1, "ore": 1}).play("trial", "wood")
    assert game.asked == ("Ben", ["no"])
    assert game.answer("no")["coins"][0] == 4
    assert game.play("trial", "ore", "yes")["stars"][0] == 2 * 2  # each play made a hook


# Different choices

OPTIONS = "\n  - gain 1 coin\n  - gain 1 star\n  - gain 1 wood"


def test_each_player_takes_a_different_option(table):
    game = table("Each player chooses a different option:" + OPTIONS).play("trial", "gain-1-star")
    assert game.asked == ("Ben", ["gain-1-coin", "gain-1-wood"])
    game.answer("gain-1-wood")
    assert (game["stars"], game["wood"], game["coins"]) == ([1, 0, 0], [0, 1, 0], [0, 0, 1])
    assert len(game.play("trial").asked[1]) == 3


def test_two_options_of_one_player_differ_from_each_other_only(table):
    game = table("Each player chooses two:" + OPTIONS).play("trial", "gain-1-coin")
    assert game.asked == ("Ann", ["gain-1-star", "gain-1-wood"])
    assert game.answer("gain-1-star").asked == (
        "Ben",
        ["gain-1-coin", "gain-1-star", "gain-1-wood"],
    )


def test_each_player_chooses_a_different_thing(table):
    game = table("Each player may choose a different town and place 1 wood in it.")
    assert game.play("trial", "burton", "no").asked == ("Cat", ["aston", "compton", "no"])


# Reactions

VETO = "When another player plays a card, you may discard this card from your hand to cancel it."


@pytest.mark.parametrize("field", ["effect", "power"])
@pytest.mark.parametrize(("answer", "coins", "hand"), [("yes", 0, ""), ("no", 3, "Trial")])
def test_a_reaction_needs_only_to_be_in_a_hand(table, field, answer, coins, hand):
    game = table({field: VETO}, Cat={"hand": "Trial"}).play("jack")
    assert game.asked == ("Cat", ["yes", "no"])
    assert game.log("Cat")[-1] == "Ann is about to play Jack."
    assert (game.answer(answer)["coins"][0], game["hand"][2]) == (coins, hand)


def test_nobody_can_tell_who_holds_a_reaction(table):
    def as_ann_sees(ben):
        game = table(VETO, Ben={"hand": ben}).play("jack")
        waiting = game.game.view("Ann")
        return waiting, game.answer("no").game.view("Ann")

    assert as_ann_sees("Trial") == as_ann_sees("Ace")
    (question,) = table(VETO, Ben={"hand": "Ace"}).play("jack").game.questions
    assert question.options == ("no",)
    assert question.prompt == "Trial: discard this card to cancel that action?"


def test_playing_a_card_does_not_double_its_reaction(table):
    effect = (
        "Gain 1 star.\nAfter another player gains coins, "
        "you may reveal this card from your hand and gain 1 wood."
    )
    game = table(effect, Ann={"hand": "Trial"}).play("trial").play("ace", "yes", by="Ben")
    assert (game["stars"][0], game["wood"][0]) == (1, 1)


def test_a_cancelled_move_leaves_the_others(table):
    effect = "When you gain a wood, cancel it.\nGain 1 wood and 1 ore."
    game = table(effect).play("trial")
    assert (game["wood"][0], game["ore"][0]) == (0, 1)


# What is remembered

FEUD = {
    "count": 2,
    "effect": "Choose another player.",
    "power": "After the chosen player gains coins, you gain 1 star.",
}


def test_each_copy_of_a_card_keeps_its_own_choice(table):
    game = table(FEUD, Ann={"yard": "Trial"}, Ben={"yard": "Trial"})
    game.play("ace", by="Cat").play("trial", "Cat").play("trial", "Ann", by="Ben")
    game.play("ace", by="Cat").play("ace", by="Cat").play("ace").play("ace", by="Ben")
    assert game["stars"] == [2, 1, 0]


def test_a_secret_choice_is_kept_secret(table):
    card = {
        "effect": "Secretly choose a kind of good.",
        "power": "At turn end, gain 1 coin for each good whose kind is the chosen kind.",
    }
    game = table(card, Ann={"yard": "Trial", "ore": 2, "wood": 1}).play("trial", "ore")
    assert not re.search(r"chosen", str(game.game.view("Ben")))
    assert "chosen kind of good: ore" in game.log("Ann")[-1]
    assert game.play("done")["coins"][0] == 2
