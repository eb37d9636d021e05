"""Any effect gives a diagnostic, or else it compiles, has wording, prints and plays.

RULEWRIGHT_FUZZ_SECONDS makes each test go on for that long, through further seeds.
"""

import contextlib
import copy
import itertools
import json
import operator
import os
import random
import re
import time
from functools import cache, reduce

import pytest
import shipped_once
import yaml
from laws.compiling import PACK
from laws.drafts import types
from laws.generator import Generator, Size
from rulewright import RuleError
from rulewright.backends.print import card_preview, sheet_markdown
from rulewright.backends.wording import Wording
from rulewright.backends.wording.text import plain
from rulewright.compose.sections import card_sections
from rulewright.diagnostics import ContentError
from rulewright.loading import rules_of
from rulewright.model.types import NUMBER, PLAYERS, TRUTH, Type
from rulewright.pipeline import compile_text
from rulewright.report import render
from rulewright.shipped import shipped_packs
from rulewright.source.nodes import lookup, pairs_of, text_of

SECONDS = float(os.environ.get("RULEWRIGHT_FUZZ_SECONDS", "0"))
SCRAPS = [*"()\"':,#{}-/+\t\u201c\u00b2\u0663\u00df\u0301", "\n", "\n  ", "\n- ", "'s", "9" * 12]
MOST_ANSWERS = 60


def seeds(quick):
    deadline = time.monotonic() + SECONDS
    return itertools.takewhile(
        lambda seed: seed < quick or time.monotonic() < deadline, itertools.count()
    )


def well_formed(chance):
    return str(Generator(chance.random()).rule())


def ill_typed(chance):
    return str(Generator(chance.random(), slips=0.15).rule())


def mutated(effect, others, chance):
    words = re.findall(r"\n *|[^\s,:]+|[,:]", effect)
    for _ in range(chance.choice([1, 1, 2])):
        at = chance.randrange(len(words) + 1)
        source = chance.choice([SCRAPS, words or SCRAPS, *[chance.choice(others).split()] * 3])
        words[at : at + chance.randint(0, 2)] = chance.choices(source, k=chance.randint(0, 2))
    return re.sub(r"(\n *) ", r"\1", " ".join(words))


def scrambled(chance):
    return mutated(well_formed(chance), [well_formed(chance)], chance)


def with_cards(head, effects, indent=""):
    """The text of a pack with an effect on each line after `head`."""
    cards = (f"{indent}  fuzz-{n}: {{effect: {json.dumps(e)}}}\n" for n, e in enumerate(effects))
    return head + "".join(cards)


def accepted(head, effects, indent=""):
    result = compile_text(with_cards(head, effects, indent))
    render(result.diagnostics, result.sources)
    first = head.count("\n") + 1
    refused = {d.line - first for d in result.diagnostics if d.severity == "error"}
    # Whether one of the pack's own rules can happen depends on the cards that are added.
    own = [d for d in result.diagnostics if d.code != "never-happens"]
    assert all(d.file == "pack.yaml" and d.line >= first for d in own), "misplaced"
    return [effect for n, effect in enumerate(effects) if n not in refused]


def answer_at_random(game, chance):
    for _ in range(MOST_ANSWERS):
        if not game.questions:
            return True
        question = chance.choice(game.questions)
        assert question.prompt and question.options
        if len(question.options) < 100:
            assert all(question.labels) and len(question.labels) == len(question.options)
        json.dumps(game.view(chance.choice(game.players)))
        game.answer(question.player, chance.choice(question.options))
    return False


def play(rules, pack, cards, chance):
    players = ["Ann", "Ben", "Cat", "Dan"][: chance.choice(pack.players[:3])]
    game = rules.new_game(players, seed=chance.randrange(99))
    with contextlib.suppress(RuleError):
        for card in [*cards, None]:
            if game.over:
                break
            game.play(card, by=chance.choice(players)) if card else game.finish()
            if not answer_at_random(game, chance):
                break
    assert rules.restore(game.save()).view("Ann") == game.view("Ann")


def exercise(head, effects, seed, indent=""):
    """How many of the effects were accepted."""
    effects = accepted(head, effects, indent)
    pack = compile_text(with_cards(head, effects, indent)).require()
    cards = [card for card in pack.cards if card.id.startswith("fuzz-")]
    wording, rules = Wording(pack), rules_of(pack)
    for card in cards:
        text = plain(wording.card(card))
        assert not re.search(r"\bNone\b|\w\(\w+=", text), text
    if cards and seed % 10 == 0:
        sheet_markdown(pack)
        with contextlib.suppress(ContentError):  # too long for a card
            assert "<svg" in card_preview(pack, cards[0])
    for card in cards:
        chance = random.Random(seed)
        play(rules, pack, [card.id], chance)
        play(rules, pack, [card.id, *(other.id for other in chance.choices(cards, k=2))], chance)
    return len(cards)


def exercise_or_blame(head, effects, seed, indent=""):
    try:
        return exercise(head, effects, seed, indent)
    except Exception as error:
        for effect in effects:
            try:
                exercise(head, [effect], seed, indent)
            except Exception as own:
                own.add_note(f"seed {seed}:\n{effect}")
                raise own from None
        error.add_note(f"seed {seed}, only together: {effects}")
        raise


@pytest.fixture(autouse=True)
def with_a_short_budget(monkeypatch):
    monkeypatch.setattr("rulewright.runtime.budget.STEPS_BETWEEN_QUESTIONS", 300)


@pytest.mark.parametrize("make", [well_formed, ill_typed, scrambled])
def test_made_up_effects(make):
    total = 0
    for seed in seeds(quick=3):
        chance = random.Random(seed)
        total += exercise_or_blame(PACK + "events:\n", [make(chance) for _ in range(60)], seed)
    assert total > 0


@pytest.mark.parametrize("name", shipped_packs())
def test_mutated_shipped_effects(name):
    root = shipped_once.compiled(name).document.root
    cards = (card for kind in card_sections(root) for _, card in pairs_of(lookup(root, kind)))
    bodies = [text_of(lookup(card, "effect")) for card in cards]
    bodies += [text_of(lookup(phrase, "does")) for _, phrase in pairs_of(lookup(root, "phrases"))]
    bodies = [body.strip() for body in bodies if body]
    head = f"format: 2\nvariant: v\nextends: {name}\nadd:\n  kinds: {{oddity: {{}}}}\n  oddities:\n"
    total = 0
    for seed in seeds(quick=1):
        chance = random.Random(seed + 1)
        effects = [mutated(chance.choice(bodies), bodies, chance) for _ in range(60)]
        total += exercise_or_blame(head, effects, seed + 1, indent="  ")
    assert total > 0


def lasting(chance):
    return str(Generator(chance.random()).block("lasting-block"))


def action(chance):
    return str(Generator(chance.random()).draft("deed", Size(0, 3)))


def value_of(*wanted):
    return lambda chance: str(Generator(chance.random(), 0.05).expression(chance.choice(wanted)))


anything = value_of(*types())

# The other places where a pack has rules, and what to put there.
POSITIONS = {
    ("phrases", "rest"): well_formed,
    ("phrases", "study {count} years"): lambda c: well_formed(c).replace("the tide", "count"),
    ("phrases", "sail to {town}"): lambda c: well_formed(c).replace("Aston", "the town"),
    ("phrases", "fish"): lambda c: f"{well_formed(c)}\nsucceed with {anything(c)}",
    ("terms", "dues"): anything,
    ("terms", "food"): value_of(Type("thing", ("good",), many=True), Type("kind", ("good",))),
    ("terms", "worth of {good}"): value_of(NUMBER),
    ("terms", "a {town} is busy"): value_of(TRUTH),
    ("rules", "extra"): lasting,
    ("charters", "monopoly", "power"): lasting,
    ("setup", "extra"): well_formed,
    ("figures", "extra"): anything,
    ("places", "market", "capacity"): value_of(NUMBER),
    ("parts", "berth", "capacity"): value_of(NUMBER),
    ("tracks", "guild", "spaces", 3, "effect"): well_formed,
    ("tables", "towns", "rows", "Burton", "effect"): well_formed,
    ("defaults", "shortfall", "coins"): action,
    ("defaults", "shortfall", "goods"): action,
    ("defaults", "ties"): lambda c: f"go by ({value_of(NUMBER)(c)}) then turn order",
    ("game", "play"): well_formed,
    ("game", "scoring"): well_formed,
    ("game", "score"): value_of(NUMBER),
    ("game", "winners"): value_of(PLAYERS),
}
DECLARED = [
    *("player", "game", "good", "order", "town", "towns", "berth", "berths", "deck", "hand", "bag"),
    *("market", "track", "card", "place", "number", "numbers", "flag", "effect", "lasting effect"),
    *(
        "kind of good",
        "kind of order",
        "owner",
        "nobody",
        "Burton",
        "salt",
        "storms",
        "banner",
        "it",
    ),
    *(0, 1, -1, 4, True, None, [], {}, ["order"], ["banner", "good"], {2: 0, 3: 1, 4: 2}),
]
KEYS = [
    *("of", "is", "holds", "capacity", "pile", "seen by", "starts in", "goes to", "returns to"),
    *("refills from", "count", "each player", "start", "limit", "in", "module", "without"),
    *("min players", "from", "to", "plural", "fills", "default"),
]
TOUR = [
    "each player studies 1 year\nrest\nfish\nsail to a town\nadvance 5 on the guild track",
    "take Monopoly\neach player gains 1 good and 1 sailor\npay 9 coins\npay 9 goods\nresolve Aston",
    "draw 2 orders from the deck\nplay an order\ndiscard 1 order\nplace 2 goods in the market",
    "award 3/1 fame by dues\nplace 1 banner in a town\nplace 1 salt on a berth\nend the round",
]


def with_a_made_up_rule(pack, chance):
    path = chance.choice(list(POSITIONS))
    holder = reduce(operator.getitem, path[:-1], pack)
    holder[path[-1]] = POSITIONS[path](chance)
    return path, holder[path[-1]]


def with_an_odd_declaration(pack, chance):
    sections = ["resources", "markers", "tracks", "places", "pieces", "tables", "parts", "kinds"]
    path = [chance.choice([*sections, "orders"])]
    holder = pack[path[0]]
    while len(path) < 2 or chance.random() < 0.5:
        inner = [key for key, value in holder.items() if isinstance(value, dict)]
        if not inner:
            break
        path.append(chance.choice(inner))
        holder = holder[path[-1]]
    key = chance.choice([*KEYS, *list(holder) * 4])
    holder[key] = copy.deepcopy(chance.choice(DECLARED))
    return (*path, key), holder[key]


@cache
def pack_as_data():
    return yaml.safe_load(PACK) | {
        "events": {f"tour-{n}": {"effect": e} for n, e in enumerate(TOUR)}
    }


def exercise_pack(data, seed):
    """Whether the pack was accepted."""
    result = compile_text(json.dumps(data, indent=1, ensure_ascii=False))
    render(result.diagnostics, result.sources)
    if result.pack is None:
        return False
    rules, chance = rules_of(result.pack), random.Random(seed)
    assert sheet_markdown(result.pack)
    for card in [*(f"tour-{n}" for n in range(len(TOUR))), None]:
        with contextlib.suppress(RuleError):
            game = rules.new_game(["Ann", "Ben", "Cat"], seed=seed)
            game.play(card) if card else game.start()
            if answer_at_random(game, chance) and not game.over:
                game.finish()
            json.dumps(game.view("Ann"))
    return True


@pytest.mark.parametrize("change", [with_a_made_up_rule, with_an_odd_declaration])
def test_made_up_packs(change):
    total = 0
    for seed in seeds(quick=12):
        data = copy.deepcopy(pack_as_data())
        what = change(data, random.Random(seed))
        try:
            total += exercise_pack(data, seed)
        except Exception as error:
            error.add_note(f"seed {seed}: {what}")
            raise
    assert total > 0
