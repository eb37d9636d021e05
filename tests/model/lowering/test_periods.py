"""The starts of periods, whose they are, and what happens once in each."""

from dataclasses import replace

import pytest
from rulewright.loading import rules_of
from rulewright.model import statements as m

HELPERS = {"done": {"effect": "end the turn"}, "earn": {"effect": "gain 1 coin"}}
AT_END = "at turn end:\n  gain 1 star"
AT_EACH_END = "during this game:\n  at turn end:\n    gain 1 star"
BONUS = "during this turn:\n  after a player gains coins:\n    you gain 1 star"


def beginning(entry):
    routine = entry.effects["effect"]
    body = (replace(routine.body[0], verb="begin"),)
    return replace(entry, effects={"effect": replace(routine, body=body)})


@pytest.fixture
def timed(changed):
    """The effect, with these fields set on its Later, or else its During. `you` is a player."""

    def trial(effect, **fields):
        def change(block, you):
            given = {name: you if value == "you" else value for name, value in fields.items()}
            (outer,) = block
            if effect == AT_EACH_END:
                return (replace(outer, body=(replace(outer.body[0], **given),)),)
            return (replace(outer, **given),)

        return changed(effect, change, events=HELPERS)

    return trial


def stars_after_each(game, turns, cards=("earn", "done")):
    """Ann's, after each of these players' turns."""
    seen = []
    for player in turns.split():
        for card in cards:
            game.play(card, by=player)
        seen.append(game.figures("Ann")["stars"])
    return seen


@pytest.mark.parametrize(
    ("effect", "fields", "stars", "lead"),
    [
        (AT_END, {"start": True}, [1, 1, 1, 1, 1], "At the start of the next turn"),
        (
            AT_END,
            {"start": True, "whose": "you"},
            [0, 0, 1, 1, 1],
            "At the start of your next turn",
        ),
        (AT_END, {"next": True}, [0, 1, 1, 1, 1], "At the end of the next turn"),
        (AT_END, {"whose": "you"}, [1, 1, 1, 1, 1], "At the end of your turn"),
        (AT_END, {"next": True, "whose": "you"}, [0, 0, 0, 1, 1], "At the end of your next turn"),
        (AT_EACH_END, {"start": True}, [1, 2, 3, 4, 5], "at the start of each turn"),
        (AT_EACH_END, {"whose": "you"}, [1, 1, 1, 2, 2], "at the end of each of your turns"),
        (BONUS, {"until_start_of": "you"}, [1, 2, 3, 3, 3], "Until your next turn"),
        (BONUS, {"next": True}, [0, 1, 1, 1, 1], "During the next turn"),
        (BONUS, {"next": True, "whose": "you"}, [0, 0, 0, 1, 1], "During your next turn"),
    ],
)
def test_a_turn_begins_when_the_last_has_ended(timed, effect, fields, stars, lead):
    trial = timed(effect, **fields)
    assert stars_after_each(trial.play(), "Ann Ben Cat Ann Ben") == stars
    assert f"{lead}, " in trial.text


def with_a_rule_that_begins_turns(trial):
    events = trial.pack.sorts["event"]
    done = next(one for one in events.entries if one.id == "done")
    entries = (*events.entries, replace(beginning(done), id="open", name="Open"))
    trial.pack = replace(
        trial.pack, sorts={**trial.pack.sorts, "event": replace(events, entries=entries)}
    )
    return trial


@pytest.mark.parametrize(
    ("effect", "fields", "stars"),
    [
        (AT_END, {"start": True, "whose": "you"}, [0, 0, 1, 1]),
        (AT_END, {"next": True, "whose": "you"}, [0, 0, 1, 1]),
        (BONUS, {"until_start_of": "you"}, [1, 2, 2, 2]),
        (BONUS, {"next": True, "whose": "you"}, [0, 0, 1, 1]),
    ],
)
def test_a_pack_that_begins_its_turns_says_whose_they_are(timed, effect, fields, stars):
    game = with_a_rule_that_begins_turns(timed(effect, **fields)).play()
    assert stars_after_each(game, "Cat Cat Ann Ann", ("open", "earn", "done")) == stars


def test_the_turn_of_a_player_who_is_out_passes_with_the_next(changed):
    def change(block, you):
        return (replace(block[0], until_start_of=you), block[1])

    game = changed(f"{BONUS}\ndrop out", change, events=HELPERS).play()
    assert stars_after_each(game, "Ben Cat Ben") == [1, 2, 2]


def test_the_first_turn_begins_with_the_game(compiled):
    rules = {"dawn": 'at turn end:\n  announce "Dawn"'}
    pack = compiled("do nothing", rules=rules, game={"play": "gain 1 coin"}).require()
    (rule,) = pack.rules
    body = (replace(rule.routine.body[0], start=True),)
    pack = replace(pack, rules=(replace(rule, routine=replace(rule.routine, body=body)),))
    game = rules_of(pack).new_game(["Ann", "Ben"], seed=1)
    game.start()
    assert game.view("Ann")["log"] == ["Dawn", "Ann gains 1 coin."]


@pytest.fixture
def once_a_turn(changed):
    def trial(body, **fields):
        def change(block, _):
            (hook,) = block[0].body
            assert isinstance(hook, m.Hook)
            return (replace(block[0], body=(replace(hook, once_per="turn", **fields),)),)

        effect = f"during this game:\n  after a player gains coins:\n    {body}"
        return changed(effect, change, events=HELPERS)

    return trial


def test_each_player_sets_it_off_once_a_turn(once_a_turn, figure):
    trial = once_a_turn("gain 1 star")
    game = trial.play()
    for card, player in [("earn", "Ann")] * 2 + [("earn", "Ben"), ("done", "Ann"), ("earn", "Ann")]:
        game.play(card, by=player)
    assert figure(game, "stars") == [2, 1, 0]
    assert "the first time each turn a player gains coins, they" in trial.text


@pytest.mark.parametrize(("until_taken", "offers"), [(False, ["no"]), (True, ["no", "yes"])])
def test_an_offer_that_is_declined_can_stay_open(once_a_turn, until_taken, offers):
    game = once_a_turn("may gain 1 star", until_taken=until_taken).play()
    for answer in offers:
        game.play("earn")
        game.answer("Ann", answer)
    game.play("earn")
    assert game.questions == ()
