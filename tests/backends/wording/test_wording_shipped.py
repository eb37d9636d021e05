"""The shipped packs' text: it hides nothing of their rules, and it stays as it was read."""

import os
import random
import re
from dataclasses import replace

import pytest
import shipped_once
from rulewright.backends.wording import Wording, plain
from rulewright.check import check
from rulewright.model import expressions as ex
from rulewright.model import statements as st
from rulewright.model.walk import find
from rulewright.pipeline import compile_text
from rulewright.shipped import shipped_packs, shipped_variants
from rulewright.source.nodes import Mapping, Scalar, Sequence

PACKS = list(shipped_packs())
THOROUGH = os.environ.get("RULEWRIGHT_THOROUGH") == "1"
SAMPLED_ROUNDS = 4

compiled = shipped_once.compiled


def generated_texts(pack):
    """The generated wording of every effect and term, by the line where it is written."""
    wording = Wording(pack)
    texts = {routine.span: wording.routine(routine) for routine in pack.routines}
    texts |= {p.routine.span: wording.phrase(replace(p, text="")) for p in pack.phrases.values()}
    terms = pack.terms.values()
    texts |= {term.formula.span: wording.term(replace(term, says="")) for term in terms}
    return {(span.file, span.line): plain(text) for span, text in texts.items()}


def mutants(effect):
    """The effect with each number changed in turn, and with each line dropped in turn."""
    lines = effect.splitlines()
    for position, line in enumerate(lines):
        rule = line.partition("#")[0]
        if rule.strip() and len(lines) > 1:
            yield "\n".join(lines[:position] + lines[position + 1 :])
        for number in re.finditer(r"\b\d+\b", rule):
            changed = f"{line[: number.start()]}{int(number[0]) + 1}{line[number.end() :]}"
            yield "\n".join([*lines[:position], changed, *lines[position + 1 :]])


def rewritten(node, rewrite):
    """A document's nodes without their examples, and with each scalar passed through `rewrite`."""
    if isinstance(node, Scalar):
        return rewrite(node)
    if isinstance(node, Sequence):
        return replace(node, items=tuple(rewritten(item, rewrite) for item in node.items))
    kept = {k: rewritten(v, rewrite) for k, v in node.entries.items() if k != "examples"}
    return Mapping(kept, node.span, {key: node.keys[key] for key in kept})


def written_rules(document, places):
    """The text of the rule at each place: the longest scalar on its line."""
    found = {}

    def note(scalar):
        if (place := (scalar.span.file, scalar.span.line)) in places:
            found.setdefault(place, []).append(scalar)
        return scalar

    rewritten(document.root, note)
    return {place: max(group, key=lambda s: len(s.text)) for place, group in found.items()}


@pytest.mark.parametrize("name", PACKS)
def test_changing_a_number_or_dropping_a_line_changes_the_text(name):
    """Each round mutates every rule at once. RULEWRIGHT_THOROUGH=1 tries every mutant."""
    compilation = compiled(name)
    original = generated_texts(compilation.require())
    rules = written_rules(compilation.document, original)
    assert rules.keys() == original.keys()
    pending = {place: list(mutants(scalar.text)) for place, scalar in rules.items()}
    for group in pending.values():
        random.Random(1).shuffle(group)
    rounds = max(map(len, pending.values())) if THOROUGH else SAMPLED_ROUNDS
    compared, unchanged = 0, []
    for _ in range(rounds):
        trial = {place: group.pop() for place, group in pending.items() if group}
        for place, text in mutated_texts(compilation.document, rules, trial):
            compared += 1
            if text == original[place]:
                unchanged.append((place, trial[place]))
    assert unchanged == []
    assert compared >= len(rules) / 2


def mutated_texts(document, rules, trial):
    """The wording of each mutant that still compiles."""
    texts = {id(rules[place]): text for place, text in trial.items()}

    def mutate(scalar):
        text = texts.get(id(scalar))
        return scalar if text is None else replace(scalar, text=text, value=text, anchors=())

    pack, _ = check(replace(document, root=rewritten(document.root, mutate)), partial=True)
    worded = generated_texts(pack)
    return [(place, worded[place]) for place in trial if worded.get(place)]


@pytest.mark.parametrize("name", PACKS)
def test_card_text(name, snapshot):
    pack = compiled(name).require()
    wording = Wording(pack)
    texts = (f"{card.id}\n{plain(wording.card(card))}" for card in pack.cards if card.effects)
    assert "\n\n".join(texts) == snapshot


def test_a_ban_names_a_phrase_and_does_not_spell_it_out():
    flood = "add: {events: {flood: {pile: A, timing: whole round, effect: 'this round, %s'}}}"
    ban = "nobody may travel along a waterway"
    pack = compile_text(f"format: 2\nvariant: wet\nextends: orleans\n{flood % ban}").require()
    (card,) = (card for card in pack.cards if card.id == "flood")
    assert plain(Wording(pack).card(card)) == f"This round, {ban}."


@pytest.mark.parametrize("name", PACKS)
def test_at_most_one_card_in_ten_has_its_own_text(name):
    cards = list(compiled(name).require().cards)
    assert 10 * sum(bool(card.text) for card in cards) <= len(cards)


@pytest.mark.parametrize(
    "name", [*PACKS, *map(str, shipped_variants().values())], ids=os.path.basename
)
def test_no_text_label_or_prompt_has_a_slip(name):
    pack = compiled(name).require()
    wording = Wording(pack)
    said = list(generated_texts(pack).values())
    for action in find([routine.body for routine in pack.routines], st.Action):
        said += [wording.prompt(action, pick) for pick in (None, *find(action, ex.Pick))]
        said += [wording.label(option.body) for option in getattr(action, "options", ())]
    slip = re.compile(
        r"[\ufdd0-\ufdef{}]|\b(\w+) \1\b|\S  | [,.:]|\b(?:None|True|False)\b|\ba [aeio]"
    )
    assert [text for text in said if slip.search(text)] == []
