"""docs/architecture.md traces a real sentence, and names files that exist."""

import re
from pathlib import Path

from rulewright.backends.wording import Wording, plain
from rulewright.loading import handlers_source, rules_of
from rulewright.model.walk import walk
from rulewright.pipeline import compile_text

ROOT = Path(__file__).parent.parent
PAGE = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")
TRACE = PAGE.partition("## One sentence")[2]
SENTENCE = re.search(r"```text\n(.*)\n```", TRACE)[1]
STEPS = dict(re.findall(r"^\| (\w+) \| .*? \| (.*) \|$", TRACE.partition("**")[0], re.M))
PACK = f"""\
format: 2
pack: trace
players: [2]
resources: {{point: {{}}}}
pieces: {{cube: {{each player: 9}}}}
tables: {{towns: {{holds: [cube], rows: {{Aston: {{}}, Burton: {{}}, Compton: {{}}}}}}}}
setup:
  cubes: |
    place 2 cubes in Aston
    place 1 cube in Burton
    the next player places 1 cube in Compton
kinds: {{card: {{}}}}
cards:
  survey:
    effect: {SENTENCE}
"""


def test_the_traced_sentence():
    pack = compile_text(PACK).require()
    (card,) = pack.cards
    nodes = [type(node).__name__ for node in walk(card.effects)]
    shown = re.findall(r"([A-Z]\w+)\(", STEPS["settle"])
    assert [name for name in dict.fromkeys(nodes) if name in shown] == shown != []

    python = re.sub(r"\s|,(?=\s*\))", "", handlers_source(pack))
    parts = re.sub(r"[`\s]", "", STEPS["generate"]).split("...")
    assert re.search(".*".join(map(re.escape, parts)), python)

    assert f'"{plain(Wording(pack).card(card))}"' == STEPS["word"]

    game = rules_of(pack).new_game(["Ann", "Ben"])
    game.play("survey")
    assert game.figures("Ann")["points"] == 4


def test_the_files_that_it_names_exist():
    named = set(re.findall(r"`([\w/]+\.(?:py|lark|txt|json))`", PAGE))
    folders = (ROOT / "compiler", ROOT / "tests", ROOT / "content")
    files = "\n".join(f"{path.as_posix()}\n" for folder in folders for path in folder.rglob("*.*"))
    assert named
    assert [name for name in named if f"/{name}\n" not in files] == []
