import pytest
from rulewright import trials
from rulewright.english import plural
from rulewright.loading import rules_of
from rulewright.pipeline import compile_text

PLURALS = """talisman talismans, human humans, shaman shamans, Roman Romans, boatman boatmen,
woman women, wolf wolves, dire wolf dire wolves, werewolf werewolves, elf elves, dwarf dwarves,
leaf leaves, loaf loaves, thief thieves, chief chiefs, roof roofs, knife knives, life lives,
safe safes, hero heroes, potato potatoes, cargo cargos, sheep sheep, ox oxen, box boxes,
goose geese, mongoose mongooses, mouse mice, house houses, tooth teeth, booth booths,
monarch monarchs, torch torches, oasis oases, die dice, berry berries, key keys, bonus bonuses"""


@pytest.mark.parametrize("pair", PLURALS.split(","))
def test_plural(pair):
    words = pair.split()
    assert plural(" ".join(words[: len(words) // 2])) == " ".join(words[len(words) // 2 :])


def pack(body, format=1):
    return compile_text(f"format: {format}\npack: wild\nplayers: [2]\n{body}").require()


@pytest.mark.parametrize("format", [1, 2])
@pytest.mark.parametrize("word", ["wolves", "wolfs"])
def test_both_plurals_read_in_rules_and_examples(format, word):
    example = f"{{given: {{Ann: {{{word}: 1}}}}, expect: {{Ann: {{{word}: 3}}}}}}"
    card = f"howl: {{effect: gain 2 {word}, examples: [{example}]}}"
    wild = pack(f"resources: {{wolf: }}\nkinds: {{card: }}\ncards:\n  {card}", format)
    assert wild.resources["wolf"].plural == "wolves"
    assert trials.run_cases(rules_of(wild, examples=True), trials.cases_of(wild)) == [None]


def test_a_program_still_finds_the_former_plural_among_the_figures():
    rules = rules_of(pack("resources: {wolf: }"))
    game = rules.new_game(["Ann", "Ben"], given={"Ann": {"wolfs": 2}})
    assert game.figures("Ann") == {"wolves": 2, "wolfs": 2}
    assert trials.figures_of(game)["Ann"] == {"wolves": 2}
    assert [figure.name for figure in pack("resources: {wolf: }", 2).figures] == ["wolves"]


@pytest.mark.parametrize("section", ["talismans", "talismen"])
def test_cards_stay_under_the_plural_that_the_pack_uses(section):
    wild = pack(f"kinds: {{talisman: }}\n{section}: {{ankh: }}")
    assert [card.id for card in wild.cards] == ["ankh"]


def test_a_word_that_the_pack_uses_for_something_else_keeps_its_meaning():
    card = "heal: {effect: gain lifes equal to lives}"
    wild = pack(f"resources: {{life: }}\nvalues: {{lives: 9}}\nkinds: {{card: }}\ncards:\n  {card}")
    game = rules_of(wild).new_game(["Ann", "Ben"])
    game.play("heal")
    assert game.figures("Ann") == {"lifes": 9}
