import io
import pickle
import zipfile
from collections import Counter

import numpy as np
import pytest
import rulewright
import shipped_once
from rulewright.loading import handlers_source, rules_of
from rulewright.playtest.bots import Bench, cache, kinship, network
from rulewright.playtest.bots.learner import Learner
from rulewright.playtest.bots.policy import DamagedPolicy, Experience, Policy
from rulewright.playtest.games.one_game import Side
from rulewright.shipped import BOTS


@pytest.fixture
def trains(tmp_path, monkeypatch):
    """Makes a learner, with very little training, and gives the steps that it reported."""
    monkeypatch.setenv("RULEWRIGHT_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("RULEWRIGHT_TRAINING", "500")

    def make(pack, players=2, stop_at=None):
        told = []

        def progress(task, done, total):
            told.append(done)
            if stop_at and done >= stop_at:
                raise KeyboardInterrupt

        Bench(pack, players, ()).bot("learner", 1, progress)
        return told

    return make


def mean_points(pack, games=60):
    """Of a learner, against a random bot."""
    rules, total = rulewright.load(pack), 0
    bots = {"Ann": rulewright.bot(pack, players=2), "Ben": rulewright.bot(pack, "random", 2)}
    for seed in range(games):
        game = rules.new_game(list(bots), seed)
        game.start()
        while game.questions:
            question = game.questions[0]
            game.answer(question.player, bots[question.player].choose(game, question))
        total += game.figures("Ann")["points"]
    return total / games


def test_the_learner_learns_to_bake(home):
    assert mean_points("bakers") > 9.5, "baking every turn gives 10.5"


def test_it_learns_to_score_low_where_the_lowest_wins(variant):
    variant("game: {winners: players with the lowest points}")
    assert mean_points("my rules.yaml") < 1


@pytest.mark.parametrize(
    ("change", "is_open"),
    [
        ("game: {play: each player takes a turn}", True),
        ("game: {play: each player secretly takes a turn}", False),
        ("game: {play: each player secretly bids coins}", False),
        ("game: {play: 'look at the top card of the deck, then take a turn'}", False),
        ("game: {play: 'reveal the top card of the deck, then take a turn'}", True),
        ("add: {places: {sleeve: {holds: [perk], of: player, seen by: owner}}}", False),
        ("add: {resources: {favour: {seen by: owner}}}", False),
    ],
)
def test_training_finds_whether_a_bluff_could_pay(trains, variant, monkeypatch, change, is_open):
    monkeypatch.setenv("RULEWRIGHT_TRAINING", "16")
    side = Side(handlers_source(variant(change)), ("Ann", "Ben"), ())
    assert cache.trained_policy([side]).experience.is_open == is_open


def test_it_mixes_its_moves_less_where_no_bluff_can_pay(bakers):
    game = rules_of(bakers).new_game(["Ann", "Ben"], 1)
    learners = (Learner(Policy(experience=Experience(is_open=one)), 1) for one in (False, True))
    learnt, sharpened = (learner.odds_from(game, [0, np.log(0.5)]) for learner in learners)
    assert learnt == pytest.approx([1, 0.5]) and sharpened == pytest.approx([1, 0.125])


def test_the_slopes_are_those_of_the_network():
    random = np.random.default_rng(1)
    layers = network.Layers(*(random.normal(0, 0.1, shape) for shape in network.SHAPES))
    near, far = random.normal(size=(3, network.NEAR)), random.normal(size=(3, network.FAR))
    weights = random.normal(size=(3, network.QUERY + 1))

    def centred():
        for _ in range(2):  # one layer at a time
            network.centre(layers, network.forward(layers, near, far).inputs, 1)
        return network.forward(layers, near, far)

    slopes, to_sums = network.backward(layers, centred().both, weights)
    wanted = (*slopes, to_sums[:, : network.NEAR])
    for values, slope in zip((*layers.learnt, near), wanted, strict=True):
        before = (centred().out * weights).sum()
        values += (change := random.normal(0, 1e-7, values.shape))
        assert (centred().out * weights).sum() - before == pytest.approx(
            (slope * change).sum(), rel=1e-3
        )


def test_training_is_seeded_and_cached(trains, bakers):
    assert trains(bakers)
    (file,) = cache.folder().iterdir()
    first = file.read_bytes()
    assert not trains(bakers)
    file.unlink()
    assert trains(bakers)
    assert file.read_bytes() == first


def test_only_a_change_of_rules_or_table_trains_again(trains, bakers, variant):
    trains(bakers)
    assert not trains(variant("change: {oven: {flavour: Warm.}}"))
    assert trains(variant("change: {oven: {effect: gain 2 coins}}"))
    assert trains(bakers, players=3)


def test_an_interruption_keeps_what_was_learnt(trains, bakers):
    with pytest.raises(KeyboardInterrupt):
        trains(bakers, stop_at=300)
    assert Bench(bakers, 2, ()).usual == "random"
    steps = trains(bakers)
    assert 300 <= steps[0] < steps[-1] == 500
    assert Bench(bakers, 2, ()).usual == "learner"


def repacked(data, name, change):
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(file, "w") as new:
        for member in old.namelist():
            new.writestr(member, change(old.read(member)) if member == name else old.read(member))
    return file.getvalue()


DAMAGE = [
    lambda data: b"",
    lambda data: data[: len(data) // 2],
    lambda data: data[:5000] + bytes([data[5000] ^ 1]) + data[5001:],
    lambda data: pickle.dumps(Policy()),
    lambda data: repacked(data, "hidden", lambda old: old[:-2]),
    lambda data: repacked(data, "hidden", lambda old: b"\xff" * len(old)),
    lambda data: repacked(data, "about.json", lambda old: b"[]"),
    lambda data: repacked(data, "about.json", lambda old: old.replace(b'"key": "', b'"key": "0')),
]


def test_a_damaged_file_trains_again(trains, bakers):
    trains(bakers)
    (file,) = cache.folder().iterdir()
    whole = file.read_bytes()
    key = zipfile.ZipFile(file).read("about.json").split(b'"key": "')[1][:64].decode()
    assert Policy.from_bytes(whole, key).decisions == 500
    for damage in DAMAGE:
        with pytest.raises(DamagedPolicy):
            Policy.from_bytes(damage(whole), key)
    file.write_bytes(DAMAGE[2](whole))
    assert trains(bakers)
    assert file.read_bytes() == whole


def test_a_cache_that_cannot_be_written_only_costs_time(trains, bakers, tmp_path):
    (tmp_path / "cache").write_text("a file, in the way of the folder")
    assert trains(bakers) and trains(bakers)


def test_the_cache_does_not_grow_for_ever(trains, bakers, monkeypatch):
    monkeypatch.setattr(cache, "_MOST_KEPT", 1)
    trains(bakers)
    trains(bakers, players=3)
    assert len(list(cache.folder().iterdir())) == 1


@pytest.mark.parametrize("play", ["do nothing", "roll 5000 dice"])
def test_a_game_with_nothing_to_decide_ends_the_training(trains, variant, play):
    assert trains(variant(f"game: {{play: {play!r}}}".replace("'", '"')))[-1] == 500


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"name": "clever"}, "there is no bot 'clever'; choose learner or random"),
        ({"players": 7}, "bakers is for 2 or 3 players, not 7"),
        ({"modules": ["fast"]}, "bakers has no module 'fast'"),
        ({"seed": "1"}, "seed must be a whole number"),
    ],
)
def test_a_bot_that_cannot_be_made(home, arguments, message):
    with pytest.raises(ValueError, match=message):
        rulewright.bot("bakers", **arguments)


def test_a_question_from_before_the_table_was_laid_out_again(home):
    (game := rulewright.load("bakers").new_game(["Ann", "Ben"], 1)).start()
    (question,) = game.questions
    game.changes()
    assert question not in game.questions
    assert rulewright.bot("bakers").choose(game, question) in question.options


WHOLE_GAMES = ("starter", "orleans", "calimala")


@pytest.mark.parametrize("name", WHOLE_GAMES)
def test_a_shipped_game_has_two_bots_that_know_its_questions(name):
    rules = shipped_once.rules_of(name)
    side = Side(rules._layout.namespace()["__source__"], ("Ann", "Ben", "Cat"), ())
    assert cache.is_ready([side], 0) and cache.is_ready([side], 1)
    (game := rules.new_game(side.players, 1)).start()
    asked, bot = Counter(), Learner(policy := cache.trained_policy([side]), 1)
    assert policy is not cache.trained_policy([side], seed=1)
    while game.questions:
        question = game.questions[0]
        asked[f"asked {question.id} 0" in policy.bags["near"].rows] += len(question.options) > 1
        game.answer(question.player, bot.choose(game, question))
    assert asked[False] < asked[True] / 20, "its rules have other names now: run `make bots`"


def test_a_variant_goes_on_from_the_shipped_bot(trains, variant):
    assert not trains(variant("strategies: {thief: prefer Snatch}", "starter@2"))
    pack = variant("change: {windfall: {effect: gain 9 berries}}", "starter@2")
    assert kinship.changes([rules_of(pack)._layout], "starter") == {("card", "windfall")}
    side = Side(handlers_source(pack), ("Ann", "Ben"), ())
    base, own = cache.read(BOTS / "starter-0.bot", "").bags, cache.trained_policy([side]).bags
    before, after = (bags["options"].weights[:100].ravel() for bags in (base, own))
    assert 0.9 < np.corrcoef(before, after)[0, 1] < 1
