from dataclasses import FrozenInstanceError, replace

import pytest
from rulewright.model.records import record


@record
class Point:
    x: int
    y: int = 0


@record
class Marked(Point):
    mark: str = ""


def test_a_record_is_a_value():
    assert Marked(mark="a", x=1) == Marked(1, 0, "a") == replace(Marked(1), mark="a")
    assert len({Marked(mark="a", x=1), Marked(1, 0, "a"), Marked(2), Point(2)}) == 3
    assert repr(Marked(mark="a", x=1)) == "Marked(x=1, y=0, mark='a')"


def test_a_record_cannot_change():
    with pytest.raises(FrozenInstanceError):
        Point(1).x = 2
    with pytest.raises(FrozenInstanceError):
        del Point(1).x


@pytest.mark.parametrize(
    ("positional", "named"), [((), {}), ((), {"y": 1}), ((1, 2, 3), {}), ((1,), {"z": 1})]
)
def test_wrong_arguments_are_refused(positional, named):
    with pytest.raises(TypeError, match="__init__"):
        Point(*positional, **named)
