"""Any pack or variant gives a result or a located diagnostic, and never an exception.

RULEWRIGHT_FUZZ_SECONDS makes each test go on for that long, through further seeds.
"""

import itertools
import os
import random
import time
from pathlib import Path

import pytest
import yaml
from rulewright.compose import flatten
from rulewright.compose.validation.shapes import plain
from rulewright.pipeline import compile_pack, compile_text
from rulewright.report import render
from rulewright.source.decoding import tidy
from rulewright.source.reader import read_yaml
from rulewright.source.rereading import reread_yaml

SECONDS = float(os.environ.get("RULEWRIGHT_FUZZ_SECONDS", "0"))
QUICK_SEEDS = 60

PACK = """\
format: 1
pack: market
name: Market
players: [2, 3]
periods: [round]
basis: rulebook
modules:
  extra: {name: Extra, default: true}
values: {tax: 3, die: 1/2/3, stock: {2: 4, 3: 6}}
resources:
  coin: {start: 5}
markers:
  tired: {is: flag}
tracks:
  fame track: {to: 5, spaces: {2: {effect: gain 1 coin}}}
places:
  bag: {of: player, holds: [good], seen by: owner}
pieces:
  good:
    fields: {worth: number}
    kinds:
      wool: {plural: wool, count: 5, worth: 2}
tables:
  towns:
    row: town
    fields: {size: {is: number, default: 1}}
    rows: {Tours: {size: 2}, Blois: }
parts:
  slot: {fields: {cost: number}}
kinds:
  event:
    fields: {pile: [A, B], effect: effect}
  deed:
    fields: {slots: slots, effect: effect}
terms:
  wealth: coins plus 2
phrases:
  suffer for {count}:
    does: lose count coins
    says: give up {count} coins
rules:
  calm: nobody may suffer if they are tired
setup:
  deal: each player gains 1 coin
figures:
  wealth: {is: wealth, read only: true}
defaults: {ties: share, rounding: down, shortfall: {coins: all they have}}
game: {score: wealth}
print: {colour: navy}
events:
  toll:
    name: "Toll"
    pile: A
    values: {amount: 2}
    text: Everyone pays {amount}.
    effect: |
      each player:
        pay amount coins
    examples:
      - {given: {Ann: {coins: 5}}, then: [{play: plague, expect: {Ann: {coins: 1}}}]}
  plague: {pile: B, module: extra, effect: suffer for 2}
deeds:
  mill:
    slots: [1, {cost: 2, min players: 3}]
    effect: gain 1 wool
    basis of: {slots: {basis: stand-in, note: Ours.}}
"""
BODIES = [
    "change: {toll: {effect: gain 1 coin}}",
    "change: {toll: {effect: gain 2 coins, basis: ruling, note: Ours.}}",
    "change: {toll: {values: {amount: 1}, count: 2}}",
    "change: {events: {plague: {pile: A, module: }}}",
    "values: {tax: 4, stock: {2: 5}}",
    "tables: {towns: {rows: {Tours: {size: 3}}}}",
    "basis: secondary\nchange: {mill: {slots: [3]}, defaults: {rounding: up}}",
    "add: {events: {fair: {pile: A, effect: gain 1 coin}}}",
    "add: {events: {fair: {pile: B, effect: gain 1 coin}}, resources: {gem: }}",
    "add: {tables: {towns: {rows: {Paris: }}}, setup: {gift: each player gains 1 coin}}",
    "remove: [toll]",
    "remove: [toll]\nadd: {events: {toll: {pile: B, effect: gain 3 coins}}}",
    "remove: {tables: [towns]}",
    "remove: {tables: {towns: [Tours]}, rules: [calm]}",
]
SCRAPS = [
    *":-#|>&*!{}[],'\"%@?\\\t\n\r\0",
    *("\n  ", ": ", "\n---\n", "&a ", "*a", "<<: ", "!!", "|\n", ">-\n", "\\u00e9", "\\x0d"),
    *("é", "e\u0301", "\u201c", "\u201d", "\xa0", "\u2028", "\ufeff", "🎲", "9" * 12, "../"),
]
ODDITIES = [None, True, 0, -1, 2.5, "", " ", "a\nb", "{", [], {}, [[]], [{}], {"": None}, 10**9]


def seeds():
    if not SECONDS:
        return range(QUICK_SEEDS)
    deadline = time.monotonic() + SECONDS
    return itertools.takewhile(lambda _: time.monotonic() < deadline, itertools.count())


def mistyped(text, chance):
    for _ in range(chance.randint(1, 3)):
        at = chance.randrange(len(text) + 1)
        scrap = chance.choice(SCRAPS) if chance.random() < 0.8 else ""
        text = text[:at] + scrap + text[at + chance.choice([0, 0, 1, 5, 40]) :]
    return text


def slots(data):
    if isinstance(data, dict | list):
        for key in list(data) if isinstance(data, dict) else range(len(data)):
            yield data, key
            yield from slots(data[key])


def misshapen(text, chance):
    """Sound YAML with keys and values in the wrong places."""
    data = yaml.safe_load(text)
    for _ in range(chance.randint(1, 3)):
        holder, key = chance.choice(list(slots(data)))
        donor, donor_key = chance.choice(DONORS)
        value = chance.choice([chance.choice(ODDITIES), donor[donor_key], donor_key])
        value = yaml.load(yaml.dump(value, Dumper=yaml.CSafeDumper), yaml.CSafeLoader)
        if isinstance(holder, list) or chance.random() < 0.5:
            holder[key] = value
        else:
            holder[donor_key] = holder.pop(key) if chance.random() < 0.5 else value
    return yaml.dump(data, Dumper=yaml.CSafeDumper, sort_keys=False, width=1000)


DONORS = [slot for text in (PACK, *BODIES) for slot in slots(yaml.safe_load(text))]


def variant(name, extends, body):
    return f"format: 1\nvariant: {name}\nextends: {extends}\n{body}\n"


def compiled(reference, files, seed):
    try:
        result = compile_pack(reference, {Path(name): text for name, text in files.items()})
        render(result.diagnostics, result.sources)
        assert result.pack or result.diagnostics
        for diagnostic in result.diagnostics:
            lines = result.sources[diagnostic.file].split("\n")
            assert 1 <= diagnostic.line <= len(lines) + 1, diagnostic
        if result.pack:
            again = compile_text(flatten(result.document))
            assert again.pack, again.diagnostics
            assert plain(again.document.root) == plain(result.document.root)
    except Exception as error:
        error.add_note(f"seed {seed}: {files[reference]!r}")
        raise
    return result


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_the_samples_are_sound():
    for body in BODIES:
        files = {"market.yaml": PACK, "a.yaml": variant("a", "market.yaml", body)}
        compiled("a.yaml", files, None).require()


@pytest.mark.parametrize("damage", [mistyped, misshapen])
def test_damaged_packs(damage):
    for seed in seeds():
        compiled("market.yaml", {"market.yaml": damage(PACK, random.Random(seed))}, seed)


@pytest.mark.parametrize("damage", [mistyped, misshapen])
def test_damaged_variants(damage):
    for seed in seeds():
        chance = random.Random(seed)
        files = {
            f"{name}.yaml": variant(name, "market.yaml", chance.choice(BODIES)) for name in "ab"
        }
        files["c.yaml"] = variant("c", "[a.yaml, b.yaml]", chance.choice(BODIES))
        victim = chance.choice(list(files))
        files[victim] = damage(files[victim], chance)
        compiled("c.yaml", {"market.yaml": PACK, **files}, f"{seed}, {files}")


def test_reading_again_after_a_keystroke_equals_reading_afresh():
    for seed in seeds():
        chance = random.Random(seed)
        text = PACK
        for _ in range(4):
            at = chance.randrange(len(text))
            key = chance.choice([*SCRAPS, *"ab1     ", "", "", ""])
            typed = tidy(text[:at] + key + text[at + chance.randint(0, 2) :])
            reread_yaml(text, "a.yaml")
            reading = reread_yaml(typed, "a.yaml")
            assert reading == read_yaml(typed, "a.yaml"), f"seed {seed}"
            text = text if reading.diagnostics else typed


def test_neither_order_nor_names_decide_in_any_family_of_variants():
    for seed in seeds():
        chance = random.Random(seed)
        bodies = [chance.choice([*BODIES, ""]) for _ in range(5)]
        parents = [chance.sample(range(n), min(n, chance.randint(0, 2))) for n in range(4)]
        parents.append(chance.sample(range(4), 3))
        outcomes = []
        for names in ("abcde", "zyxwe"):
            files = {"market.yaml": PACK}
            for name, body, extended in zip(names, bodies, parents, strict=True):
                extends = [f"{names[n]}.yaml" for n in extended] or ["market.yaml"]
                files[f"{name}.yaml"] = variant(name, extends, body)
                extended.reverse()
            result = compiled("e.yaml", files, seed)
            outcomes.append(result.pack and repr(plain(result.document.root)))
        assert outcomes[0] == outcomes[1], f"seed {seed}"
