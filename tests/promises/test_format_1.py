"""Packs, variants and saves of format 1. Never renew these files: later releases must open them.

Each save is a file of `rulewright play`, so it carries a whole pack. Beside it stand the answers
that finish the game and how it then ends, which holds option ids, hook order and how chance falls.
"""

import json
from pathlib import Path

import pytest
import rulewright
from click.testing import CliRunner
from rulewright.cli import group
from rulewright.loading import rules_of
from rulewright.pipeline import compile_text
from rulewright.table.saving import decode

GOLDEN = Path(__file__).with_name("format-1")


@pytest.mark.parametrize("name", ["andromeda", "calimala", "orleans", "starter"])
def test_a_save_opens_and_ends_as_it_did(name):
    sitting = decode((GOLDEN / f"{name}.save").read_bytes())
    sequel = json.loads((GOLDEN / f"{name}.json").read_text(encoding="utf-8"))
    game = rules_of(compile_text(sitting.content).require()).restore(sitting.game)
    assert list(game.questions[0].options) == sequel["options"]
    for player, answer in sequel["answers"]:
        game.answer(player, answer)
    if not game.over:
        game.finish()
    assert list(game.winners) == sequel["winners"]
    assert {player: game.figures(player) for player in game.players} == sequel["figures"]


@pytest.mark.parametrize("name", ["pack", "variant.yaml"])
def test_a_pack_and_a_variant_pass_their_examples(name):
    result = CliRunner().invoke(group, ["test", str(GOLDEN / name), "--json"])
    report = json.loads(result.stdout)
    assert (result.exit_code, report["failed"], report["untested"]) == (0, 0, [])
    assert report["passed"] > 10


def test_a_save_from_a_newer_format_says_so():
    save = json.loads(decode((GOLDEN / "starter.save").read_bytes()).game)
    with pytest.raises(rulewright.BadSave, match="newer rulewright"):
        rulewright.load(GOLDEN / "pack").restore(json.dumps({**save, "format": 2}))
