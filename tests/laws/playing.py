"""Whether two rules play differently: both are played on the same tables, with the same habits."""

import json
import re
from zlib import crc32

from laws.compiling import compiled
from rulewright import RuleError
from rulewright.loading import rules_of
from rulewright.model.statements import Lasting
from rulewright.model.walk import find

PLAYERS = ("Ann", "Ben", "Cat", "Dan")
_MOST_ANSWERS = 40
_MOST_OFFERS_TAKEN = (3, 1, 3, 0, 2)  # by seed

# What comes after the rule, so that whatever it left in force shows.
_ROUND = """\
each player:
  gain 3 coins
  pay 2 coins
  lose 1 coin
  gain fame equal to their dues plus their wealth plus (total worth of their goods)
  pay 1 fame
  lose 1 fame
  gain 1 coin per busy town
  gain 1 herring and 1 pearl
  move 1 herring to Aston
  move 1 pearl to the market
  gain 1 herring and 1 pearl
  discard 1 herring
  remove 1 pearl
  draw 1 order from the deck
  play it
  advance 2 on the guild track
  move back 1 on the guild track
  advance 2 on the school track
  move back 1 on the school track
  hire a sailor
  sail to Burton
  sail to Aston
  bribe the next player
  become tired
  rest
  gain 1 fame if they are tired
  fish
"""
_AFTERWARDS = (_ROUND, "end the turn", _ROUND, "end the round", _ROUND)


def different_in_play(pairs, tables, format=2):
    """Those of the pairs of valid rules that some table tells apart."""
    pack, cards = compiled([*_AFTERWARDS, *(rule for pair in pairs for rule in pair)], format)
    rules, afterwards = rules_of(pack), [cards[rule].id for rule in _AFTERWARDS]

    def outcome(rule, seed):
        lasts = any(find(cards[rule].effects, Lasting))
        return _outcome(rules, [cards[rule].id, *(afterwards if lasts else ())], seed)

    for one, other in pairs:
        if any(outcome(one, seed) != outcome(other, seed) for seed in range(tables)):
            yield one, other


def _outcome(rules, cards, seed):
    players = PLAYERS[: 3 + seed % 2]
    game = rules.new_game(players, seed=seed, modules=["storms"][: seed // 2 % 2])
    return played(game, [*cards, None], seed)


def played(game, cards, seed):
    """All that anyone can see once the cards are played. None ends the game."""
    players, asked_together = PLAYERS[: 3 + seed % 2], {1}
    try:
        for card in cards:
            if game.over:
                break
            game.play(card, by=players[seed % 3]) if card else game.finish()
            if not _answer_all(game, seed, asked_together):
                return "it goes on and on"
    except RuleError:
        return "it goes on and on"
    views = [game.view(player) | {"log": None} for player in players]
    news = [line for line in game.view("Ann")["log"] if re.search("Hear this|show|reveal", line)]
    return re.sub(r"rule-\d+", "", json.dumps([views, news, max(asked_together)]))


def _answer_all(game, seed, asked_together):
    """Each player has tastes of their own, which do not depend on how a question is put."""
    offers = 0
    for _ in range(_MOST_ANSWERS):
        if not game.questions:
            return True
        question = game.questions[0]
        asked_together.add(len(game.questions))
        options = list(question.options[:20])
        if "no" in options:
            offers += 1
            taken = offers <= _MOST_OFFERS_TAKEN[seed % len(_MOST_OFFERS_TAKEN)]
            options = [option for option in options if (option != "no") == taken] or options
        labels = dict(zip(question.options[:20], question.labels, strict=False))
        tastes = {o: crc32(f"{labels[o]} {question.player} {seed}".encode()) % 997 for o in options}
        game.answer(question.player, max(options, key=tastes.get))
    return False
