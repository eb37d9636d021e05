"""Properties of every card of every shipped pack, under random answers."""

import random

import pytest
import shipped_once
from rulewright import UnknownRule
from rulewright.shipped import shipped_packs

NAMES = ["Ann", "Ben", "Cat", "Dan", "Eve"]
MOST_ANSWERS = 12


def compiled(name):
    return shipped_once.pack_of(name), shipped_once.rules_of(name)


def modules_for(pack, card):
    chosen = [card.presence.module] if card.presence.module else []
    for module in chosen:
        chosen += [needed for needed in pack.modules[module].needs if needed not in chosen]
    return chosen


def openings(name):
    """Each effect of each card just played: on the bare table, and on that of its first example."""
    pack, rules = compiled(name)
    for card in pack.cards:
        fields = pack.sorts[card.sort].fields
        count = min(n for n in pack.players if n >= max(3, card.presence.min_players))
        tables = [(NAMES[:count], {})] + [(ex.players, ex.given) for ex in card.examples[:1]]
        for part in (part for part in card.effects if fields[part].role == "effect"):
            for seed, (players, given) in enumerate(tables):
                modules = (seed and card.examples[0].modules) or modules_for(pack, card)
                modules = None if seed and not card.presence.module and not modules else modules
                try:
                    game = rules.new_game(players, seed=seed, modules=modules, given=given)
                    game.play(card.id, by=players[seed - 1], part=part)
                except UnknownRule:
                    continue
                except ValueError:
                    assert seed, "only an example's table may lack the card or a piece"
                    continue
                yield f"{card.id} {part} {seed}", game


def seen(game):
    return game.view(game.players[1]), game.position()


@pytest.mark.parametrize("name", shipped_packs())
def test_saving_and_restoring_at_every_question_equals_unbroken_play(name):
    _, rules = compiled(name)
    questions = 0
    for title, unbroken in openings(name):
        chance, broken = random.Random(title), rules.restore(unbroken.save())
        for _ in range(MOST_ANSWERS):
            if not unbroken.questions:
                break
            question = chance.choice(unbroken.questions)
            option = chance.choice(question.options)
            unbroken.answer(question.player, option)
            broken.answer(question.player, option)
            broken = rules.restore(broken.save())
            questions += 1
        assert seen(broken) == seen(unbroken), title
        assert broken.save() == unbroken.save(), title
    assert questions > 0


def test_a_view_does_not_depend_on_someone_elses_sealed_answer():
    compared = set()
    _, rules = compiled("andromeda")
    for title, game in openings("andromeda"):
        if len(game.questions) < 2:
            continue
        *early, last = game.questions
        views = []
        for pick in (min, max):
            copy = rules.restore(game.save())
            for question in early:
                copy.answer(question.player, pick(question.options))
            again = rules.restore(copy.save())
            views += [copy.view(last.player), again.view(last.player)]
            assert copy.figures(early[0].player) == game.figures(early[0].player)
        assert all(view == views[0] for view in views), title
        compared.add(title.split()[0])
    assert len(compared) >= 4  # the rulebook has four events with a secret bid
