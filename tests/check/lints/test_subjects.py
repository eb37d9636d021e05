"""An order with no subject, on a kind of card that is mostly for every player."""

from pathlib import Path

from rulewright.pipeline import compile_pack

PACK = "format: 2\npack: p\nplayers: [2]\nresources: {coin: {}}\nkinds: {event: {}}\nevents:\n"
PACK += "".join(f"  e{n}: {{effect: Each player gains {n} coins.}}\n" for n in range(2, 7))
VARIANT = """\
format: 2
variant: v
extends: base.yaml
add:
  events:
    bare: {effect: Gain 2 coins.}
    reader: {effect: You gain 2 coins.}
    mine: {effect: You alone gain 2 coins.}
    ours: {effect: Each player gains 1 coin.}
"""


def test_an_order_to_the_reader_is_asked_about(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    found = compile_pack("v.yaml", {Path("base.yaml"): PACK, Path("v.yaml"): VARIANT}).diagnostics
    assert [one.line for one in found if one.code == "assumed"] == [6, 7]
