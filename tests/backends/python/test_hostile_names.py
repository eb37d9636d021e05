"""Whatever a pack calls things, in generated code it is only ever a name."""

import ast
import json
import re
from functools import cache
from pathlib import Path

import pytest
import yaml
from rulewright.english import plural
from rulewright.loading import handlers_source, rules_of
from rulewright.pipeline import compile_text

PORT = (Path(__file__).parents[2] / "language" / "port.yaml").read_text(encoding="utf-8")
TEXTS = [
    '"); import os #',
    "'); import os #",
    '"""\nimport os\n"""',
    "x\\",
    "x\\N{",
    "x\u2028import os\rimport os",
    "{0.__class__} %s",
]
# Words that mean something to Python, or to the runtime.
WORDS = [
    *("import", "class", "None", "lambda", "table", "self", "len", "list", "min", "range", "verbs"),
    *("ask", "name", "contents", "log", "hooks", "random", "steps", "layout", "dict", "RULES"),
    *("x²", "ﬁsh eye", "漢字", "seats", "traits", "id", "belongings", "sort", "copies", "effects"),
]
# One of each thing that port.yaml declares.
DECLARED = [
    *("fame", "toll", "tide", "craving", "blocked", "school", "quay", "yard", "amber", "banner"),
    *("Riga", "fee", "berth", "completion", "dues", "busy", "rest", "briber", "storms", "turn"),
]
EFFECT = """\
each player gains toll fame and 1 amber
set the tide to dues plus the fee of Riga
set their craving to amber
Riga becomes blocked
advance 1 on the school track
place 1 banner in Riga
put 1 amber on the quay
place 1 sailor in their yard
resolve the completion of Feast
gain 1 coin per berth on Feast
rest unless Riga is busy
during this turn:
  after you gain coins: gain 1 fame
gain 1 coin if the tide is 4
let the quarry be 2
gain quarry coins
bribe the next player
"""


def played(pack):
    source = handlers_source(pack)
    nodes = list(ast.walk(ast.parse(source)))
    assert not any(isinstance(node, ast.Import) for node in nodes)
    assert not any(isinstance(node, ast.Name) and node.id == "os" for node in nodes)
    game = rules_of(pack).new_game(["Ann", "Ben"], seed=1)
    game.play(next(card.id for card in pack.cards if card.sort == "event"))
    while game.questions:
        question = game.questions[0]
        assert question.prompt and all(question.labels)
        game.answer(question.player, question.options[0])
    game.finish()
    json.dumps(game.view("Ann"))
    return game


def port():
    return yaml.safe_load(PORT) | {"events": {"trial": {"effect": EFFECT}}}


def numbers(game):
    return sorted(n for who in game.players for n in game.figures(who).values() if type(n) is int)


@cache
def numbers_as_first_named():
    return numbers(played(compile_text(json.dumps(port())).require()))


@pytest.mark.parametrize("text", TEXTS)
def test_hostile_text_in_every_position(text):
    pack = port() | {"name": text, "about": text}
    plain = text.replace("{", "(")  # braces are placeholders in wording
    quotable = re.sub('["\n\r\u2028]', "'", text)
    label = f'choose:\n  - "{quotable}": announce "{quotable}"\n  - rest # {quotable}\n'
    card = {"name": text, "text": plain, "flavour": text, "basis": "ruling", "note": text}
    pack["events"]["trial"] |= card | {"effect": EFFECT + label}
    pack["orders"]["errand"] |= {"name": text, "motto": text}
    pack["modules"]["storms"] = {"name": text, "about": text}
    pack["phrases"]["rest"] = {"does": "become not tired", "says": plain}
    pack["terms"]["dues"] = {"is": 2, "says": plain}
    pack["rules"]["storm-damage"] |= {"name": text, "says": plain}
    pack["setup"]["mix"] = {"does": "shuffle the deck", "name": text}
    declarations = {
        "values": 1,
        "resources": {},
        "markers": {},
        "tracks": {"to": 3},
        "places": {"holds": ["good"]},
        "pieces": {"count": 1},
        "tables": {"rows": {f"q {quotable}": {}}, "fields": {f"f {quotable}": [quotable]}},
        "terms": "1",
        "phrases": "rest",
        "figures": "coins",
    }
    for section, entry in declarations.items():
        pack[section][f"{section[:3]} {quotable.replace('{', '(').replace('}', ')')}"] = entry
    game = played(compile_text(json.dumps(pack), f"{quotable}.yaml").require())
    assert game.figures("Ben")["fame"] == 3 + 1  # the toll, and 1 for the amber at game end


def test_a_hostile_player_name():
    game = rules_of(compile_text(json.dumps(port())).require()).new_game(TEXTS[::3], seed=1)
    game.play("trial")
    assert all(name in "".join(map(str, game.view(TEXTS[0])["log"])) for name in TEXTS[::3])


@pytest.mark.parametrize("shift", range(len(WORDS)))
def test_renaming_things_to_pythons_words_changes_nothing(shift):
    """Over all the shifts, each word has been the name of each thing."""
    text = json.dumps(port(), ensure_ascii=False).replace("\\n", " \\n ")
    names = dict(zip([*DECLARED, "quarry"], (WORDS * 2)[shift:], strict=False))
    for old, new in list(names.items()):
        must_be_an_id = old in ("storms", "turn") and not re.fullmatch("[a-z]+", new)
        if must_be_an_id or (old in ("fee", "completion") and new == "name"):
            del names[old]
    renamed = re.sub(
        rf"(?<![\w-])({'|'.join(names)})(s?)(?![\w-])",
        lambda found: plural(names[found[1]]) if found[2] else names[found[1]],
        text,
    )
    game = played(compile_text(renamed.replace(" \\n ", "\\n")).require())
    assert numbers(game) == numbers_as_first_named(), names
