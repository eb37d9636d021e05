import pytest
from rulewright.loading import rules_of
from rulewright.pipeline import compile_pack
from rulewright.playtest.bots import cache, make_bot, training
from rulewright.playtest.bots.learner import Learner
from rulewright.playtest.bots.policy import Policy
from rulewright.playtest.bots.senses import Impersonal, bands


class Spy(Learner):
    """Answers like any learner, and shows all that it went by."""

    def _pick(self, *situation):
        self.situation = situation
        return super()._pick(*situation)


@pytest.fixture
def trains(tmp_path, monkeypatch):
    """Makes a learner, with little training, and tells whether it had to train."""
    monkeypatch.setenv("RULEWRIGHT_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(training, "_LESSONS", 3)

    def make(pack, players=2):
        told = []
        make_bot("learner", pack, rules_of(pack), players, (), 1, lambda *step: told.append(step))
        return bool(told)

    return make


def test_the_learner_learns_to_bake(run, bakers):
    first, second = run(bakers, bots=["learner", "random"], games=300).results.seats
    assert first.mean_score > 9.5, "baking every turn gives 10.5"
    assert first.wins.clear and first.wins.total > 3 * second.wins.total


def test_it_learns_to_score_low_where_the_lowest_wins(run, variant, monkeypatch):
    monkeypatch.setattr(training, "_LESSONS", 15)
    golf = variant("game: {winners: players with the lowest points}")
    assert run(golf, bots=["learner", "random"]).results.seats[0].mean_score < 2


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


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[: len(data) // 2],
        lambda data: b"\xff\xfe" + data,
        lambda data: data.replace(b"3.0]", b"0.0]"),
    ],
)
def test_a_damaged_cache_is_replaced(trains, bakers, damage):
    trains(bakers)
    (file,) = cache.folder().iterdir()
    whole = file.read_bytes()
    file.write_bytes(damage(whole))
    assert trains(bakers)
    assert file.read_bytes() == whole


def test_a_stale_cache_is_not_used(trains, bakers, variant, monkeypatch):
    trains(bakers)
    (file,) = cache.folder().iterdir()
    trains(variant("change: {oven: {effect: gain 2 coins}}"))
    (other,) = set(cache.folder().iterdir()) - {file}
    file.write_bytes(other.read_bytes())
    assert trains(bakers)
    monkeypatch.setattr(cache, "_method", lambda: "another version")
    assert trains(bakers)


def test_a_cache_that_cannot_be_written_only_costs_time(trains, bakers, tmp_path):
    (tmp_path / "cache").write_text("a file, in the way of the folder")
    assert trains(bakers) and trains(bakers)


def test_the_cache_does_not_grow_for_ever(trains, bakers, monkeypatch):
    monkeypatch.setattr(cache, "_MOST_KEPT", 1)
    trains(bakers)
    trains(bakers, players=3)
    assert len(list(cache.folder().iterdir())) == 1


SECRETS = """
    add:
      resources:
        favour: {seen by: owner}
      pieces:
        bun: {each player: 3}
      places:
        tin: {holds: [bun], of: player, seen by: owner}
      tables:
        shelves: {row: shelf, holds: [bun], rows: {High: {}, Low: {}}}
    game:
      play: |
        each player secretly:
          may gain 5 favours
          may place 1 bun in their tin
          choose a shelf
          place 1 bun on it
        each player:
          choose anyone's tin
          choose a shelf
"""


def test_the_learner_sees_no_other_seats_secrets(variant):
    rules = rules_of(variant(SECRETS))

    def bens_situations(anns_answers, seed):
        game = rules.new_game(["Ann", "Ben"], seed)
        game.start()
        spy, seen = Spy(Policy(), 1), []
        anns = iter(anns_answers)
        while game.questions:
            question = game.questions[0]
            if question.player == "Ben":
                game.answer("Ben", spy.choose(game, question))
                seen.append(spy.situation)
            else:
                game.answer("Ann", question.options[next(anns, 0)])
        return seen

    one, other = bens_situations([0, 0, 0], seed=1), bens_situations([1, 1, 1], seed=2)
    assert len(one) == 5
    assert one[:4] == other[:4], "favours, tins, the deck, and shelves while all act in secret"
    assert one[4] != other[4], "the shelves are there to see afterwards"


def test_the_learner_takes_up_a_restored_game_where_it_was():
    rules = rules_of(compile_pack("starter").require())
    game = rules.new_game(["Ann", "Ben"], 1)
    game.start()
    spies = {name: Spy(Policy(decisions=30), name) for name in game.players}
    for _ in range(30):
        question = game.questions[0]
        restored, newcomer = rules.restore(game.save()), Spy(Policy(decisions=30), 1)
        newcomer.choose(restored, restored.questions[0])
        game.answer(question.player, spies[question.player].choose(game, question))
        assert newcomer.situation == spies[question.player].situation


def test_players_are_known_by_where_they_sit():
    seen = Impersonal(("Ben", "Ann"))
    options = ["Ann", "Ben/bun", "bun@Ann/tin", "Anne"]
    assert [seen[option] for option in options] == ["+1", "+0/bun", "bun@+1/tin", "Anne"]


@pytest.mark.parametrize("numbers", [range(1), range(2, 5), range(10), range(-3, 1000)])
def test_every_number_can_be_chosen(numbers):
    assert [number for band in bands(numbers).values() for number in band] == list(numbers)
