import textwrap

import pytest
from rulewright.pipeline import compile_pack

FAIR = """\
format: 1
pack: fair
name: Fair
players: [2, 3]
basis: rulebook
values:
  toll: 3
  prize: {is: 5, basis: stand-in, note: The prize is a picture.}
resources:
  coin: {}
  point: {}
markers:
  cart: {is: stall, start: Bakery}
tables:
  stalls:
    row: stall
    basis: stand-in
    note: The map is invented.
    fields: {rent: number, size: number}
    rows:
      Bakery: {rent: 1, size: 1}
      Forge: {rent: 2, size: 1}
terms:
  wealth: coins plus points
phrases:
  stumble: lose 1 point
  fall: |
    stumble
    lose 1 coin
defaults:
  ties: share
  rounding: down
  zero places: false
  shortfall:
    coins: all they have
kinds:
  event:
    fields: {pile: [A, B], effect: effect}
events:
  gate: {name: Gate, pile: A, count: 2, effect: pay toll coins}
  mud: {name: Mud, pile: A, effect: each player falls}
  rent: {name: Rent, pile: A, effect: lose coins equal to the rent of their cart}
  audit: {name: Audit, pile: B, effect: award 3/1 points by wealth}
  gift:
    name: Gift
    pile: B
    effect: gain 2 coins
    text: A stranger gives you 2 coins.
    basis of: {pile: {basis: ruling, note: The back is smudged.}}
  comet: {name: Comet, pile: B, basis: unknown, note: Only its name is known.}
"""


@pytest.fixture
def fair(tmp_path):
    """The folder of a small pack."""
    folder = tmp_path / "fair"
    folder.mkdir()
    (folder / "pack.yaml").write_text(FAIR, encoding="utf-8")
    return folder


@pytest.fixture
def variant(fair):
    """Writes a variant of the small pack, and gives its path."""

    def write(body):
        path = fair.parent / "mine.yaml"
        heading = "format: 1\nvariant: mine\nextends: ./fair\n"
        path.write_text(heading + textwrap.dedent(body) + "\n", encoding="utf-8")
        compile_pack(path).require()
        return path

    return write
