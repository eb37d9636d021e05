"""Maps and grids, found in a pack's declarations or given as hints."""

from itertools import combinations
from math import dist
from pathlib import Path

from rulewright.backends.print.printing import Printing, Selection
from rulewright.pipeline import compile_text
from rulewright.table.arrangement import Arrangement

ROADS = """
tables:
  towns: {row: town, rows: {Ash: {}, Elm: {}, Oak: {}, Yew: {}}}
  roads:
    row: road
    fields: {ends: towns}
    rows:
      north: {ends: [Ash, Elm]}
      east: {ends: [Elm, Oak]}
      south: {ends: [Oak, Yew]}
      west: {ends: [Yew, Ash]}
"""


def arranged(text):
    pack = compile_text(f"format: 2\npack: land\nplayers: [2]\n{text}").require()
    printing = Printing(pack)
    (section,) = Arrangement(pack, Selection(), printing.look).sections()
    return section, dict(zip(section["things"], section["cells"], strict=True)), printing.problems


def test_places_joined_by_routes_are_a_map():
    section, at, _ = arranged(ROADS)
    assert section["form"] == "map" and len(section["routes"]) == 4
    # A ring of four is a square, whose diagonals are its longest distances.
    pairs = sorted(combinations(at, 2), key=lambda pair: dist(*map(at.get, pair)))
    assert set(pairs[-2:]) == {("town/ash", "town/oak"), ("town/elm", "town/yew")}


def test_places_that_name_their_neighbours_are_a_map():
    section, _, _ = arranged("""
tables:
  isles:
    row: isle
    fields: {neighbours: isles}
    rows: {Ay: {neighbours: [Bee]}, Bee: {neighbours: [Ay, Sea]}, Sea: {neighbours: [Bee]}}
""")
    ends = [route["ends"] for route in section["routes"]]
    assert ends == [("isle/ay", "isle/bee"), ("isle/bee", "isle/sea")]


def test_places_with_coordinates_are_a_grid():
    section, at, _ = arranged("""
tables:
  squares:
    row: square
    fields: {x: number, y: number}
    rows: {Moor: {x: 1, y: 1}, Fen: {x: 3, y: 1}, Heath: {x: 1, y: 2}}
""")
    assert section["form"] == "grid"
    assert at == {"square/moor": (0, 0), "square/fen": (2, 0), "square/heath": (0, 1)}


def test_a_hint_says_where_each_lies_and_a_slip_in_it_is_a_warning():
    manual = (Path(__file__).parents[2] / "docs" / "table.md").read_text(encoding="utf-8")
    hint = manual.partition("```yaml\n")[2].partition("```")[0]
    section, at, (problem,) = arranged(ROADS + hint.replace("[., Oak", "[Oka, oak"))
    assert (section["form"], section["title"]) == ("map", "The vale")
    assert at == {"town/ash": (0, 0), "town/elm": (2, 0), "town/oak": (1, 1), "town/yew": (2, 1)}
    assert problem.severity == "warning" and '"Oka"' in problem.message
