"""Who wins in a pack that keeps a score and names no winners."""

import pytest


@pytest.mark.parametrize(
    ("effect", "winners"),
    [
        ("gain 3 stars", ("Ann",)),
        ("each other player gains 1 star", ("Ben", "Cat")),
        ("do nothing", ("Ann", "Ben", "Cat")),
        ("gain 3 stars\nthe next player gains 1 star\ndrop out", ("Ben",)),
        ("gain 3 stars\nthe next player wins", ("Ben",)),
        ("gain 3 stars\nif stars is at least 9:\n  each player wins", ()),
    ],
)
def test_the_highest_score_wins_unless_all_win_or_lose_together(played, effect, winners):
    game = played(effect, game={"score": "stars"})
    if not game.over:
        game.finish()
    assert game.winners == winners
