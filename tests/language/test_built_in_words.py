"""The language's words beside a pack's: idioms, further spellings, and who wins a clash."""

import json

import pytest
from rulewright.loading import rules_of
from rulewright.pipeline import compile_text
from rulewright.syntax.built_in_words import FURTHER_VERBS, built_in_words, entries
from rulewright.syntax.idioms import idioms

# An idiom may rest on these, and is unknown in a pack that lacks them.
A_PACKS_OWN = {
    *("player", "players", "card", "cards", "game", "hand", "deck", "cost"),
    *("currency", "victory", "points", "play", "area"),
}


def pack(effects, format=2, **sections):
    cards = {f"card-{number}": {"effect": effect} for number, effect in enumerate(effects)}
    declared = {"resources": {"coin": {}}, "kinds": {"card": {}}, **sections, "cards": cards}
    return compile_text(json.dumps({"format": format, "pack": "p", "players": [2], **declared}))


def after_playing(compilation):
    assert compilation.diagnostics == ()
    game = rules_of(compilation.pack).new_game(["Ann", "Ben"], seed=1)
    for card in compilation.pack.cards:
        game.play(card.id)
    return game.figures("Ann")


def unknown_in(text):
    words, known = text.split(), set()
    for start in range(len(words)):
        for end, _ in built_in_words().matches(words, start):
            known.update(range(start, end))
    return {word for at, word in enumerate(words) if at not in known and not word.isdigit()}


def test_the_plainer_words_of_each_idiom_are_known_words():
    plainer = {meaning.name for meanings in idioms().words.values() for meaning in meanings}
    assert {text: rest for text in plainer if (rest := unknown_in(text) - A_PACKS_OWN)} == {}
    assert unknown_in("the player with the msot coins") >= {"msot"}


def test_an_idiom_is_unknown_where_its_plainer_words_are():
    effect = ["The richest player gains 1 coin."]
    assert [one.code for one in pack(effect).diagnostics] == ["unknown-word"]
    assert (
        pack(effect, defaults={"currency": "coins", "ties": "get the full prize"}).diagnostics == ()
    )


NEW_NOUNS = [
    *("bonus", "prize", "reward", "token", "marker", "level", "step", "rival", "opponent"),
    *("neighbour", "bank", "reserve", "stock", "type", "sort", "copy", "leader", "target"),
    *("result", "extra", "worth", "trade", "score", "harvest", "second", "half", "single", "pair"),
]
NEW_VERBS = sorted(
    {
        spelling.rstrip("?")
        for _, spelling in entries("\n".join(v.split(" > ")[0] for v in FURTHER_VERBS.split("\n")))
        if " " not in spelling
    }
    - {"have"}
)


@pytest.mark.parametrize("format", [1, 2])
def test_a_packs_noun_wins_over_a_built_in_word(format):
    """Each is gained, counted and tested, so one that lost its meaning would show."""
    effects = [
        f"gain 3 {noun}\nif you have at least 3 {noun}:\n  gain 1 coin per {noun}"
        for noun in NEW_NOUNS
    ]
    resources = {"coin": {}} | {noun: {"plural": noun} for noun in NEW_NOUNS}
    figures = after_playing(pack(effects, format, resources=resources))
    assert figures == {"coins": 3 * len(NEW_NOUNS)} | dict.fromkeys(NEW_NOUNS, 3)


@pytest.mark.parametrize("format", [1, 2])
def test_a_packs_verb_wins_over_a_built_in_word(format):
    phrases = {f"{verb} {{count}} coins": "gain 10 times count coins" for verb in NEW_VERBS}
    effects = [f"{verb} 2 coins" for verb in NEW_VERBS]
    assert after_playing(pack(effects, format, phrases=phrases))["coins"] == 20 * len(NEW_VERBS)


def test_further_spellings_have_their_plurals_and_endings():
    compilation = pack(
        ["Gain 1 ducat.", "Gain 2 ducats.", "Each player toils."],
        phrases={"work": "Gain 10 coins."},
        defaults={"spellings": {"coin": ["ducat"], "work": ["toil"]}},
    )
    assert after_playing(compilation)["coins"] == 13


def test_a_usual_spelling_gives_way_to_a_packs_own_name():
    resources = {"point": {}, "VP": {"plural": "VP"}}
    assert after_playing(pack(["Gain 2 VP."], resources=resources)) == {"points": 0, "VP": 2}


@pytest.mark.parametrize(
    ("spellings", "code"),
    [({"cion": ["ducat"]}, "unknown-name"), ({"coin": ["card"]}, "name-clash")],
)
def test_a_bad_spelling_is_refused(spellings, code):
    compilation = pack(["Gain 1 coin."], defaults={"spellings": spellings})
    assert [one.code for one in compilation.diagnostics] == [code]
