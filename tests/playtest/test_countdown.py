from rulewright.playtest import progress


def test_the_time_left_follows_the_pace_of_each_task(monkeypatch):
    countdown = progress.Countdown()

    def left(second, *state):
        monkeypatch.setattr(progress, "monotonic", lambda: second)
        return countdown.left(*state)

    assert left(100, "Training", 20, 100) == "", "it goes on from an earlier run"
    assert left(101, "Training", 21, 100) == "", "too early to tell"
    assert left(110, "Training", 40, 100) == "about 30 seconds left"
    assert left(120, "Playing", 0, 1000) == ""
    assert left(130, "Playing", 40, 1000) == "about 4 minutes left"
    assert left(300, "Playing", 1000, 1000) == ""
