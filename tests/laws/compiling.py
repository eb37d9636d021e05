"""Rules as cards of pack.yaml, many to one run of the compiler."""

import json
from pathlib import Path

from rulewright.pipeline import compile_text

PACK = Path(__file__).with_name("pack.yaml").read_text(encoding="utf-8")
_HEAD = PACK + "events:\n"
_FIRST_LINE = _HEAD.count("\n") + 1


def _compiled(rules):
    cards = (f"  rule-{n}: {{name: Rule, effect: {json.dumps(r)}}}\n" for n, r in enumerate(rules))
    return compile_text(_HEAD + ("".join(cards) or "  {}"))


def _refusals(rules, compilation):
    errors = [found for found in compilation.diagnostics if found.severity == "error"]
    if all(error.line >= _FIRST_LINE for error in errors):
        return {rules[error.line - _FIRST_LINE]: error.message for error in errors}
    assert rules, errors
    if len(rules) == 1:  # it is shown at a line of the pack that the rule relies on
        return {rules[0]: errors[0].message}
    return refusals(rules[: len(rules) // 2]) | refusals(rules[len(rules) // 2 :])


def refusals(rules):
    """The checker's objection to each rule that it refuses."""
    return _refusals(rules, _compiled(rules))


def compiled(rules):
    """A pack of the rules that are valid, and the card of each."""
    rules = list(dict.fromkeys(rules))
    while not (attempt := _compiled(rules)).pack:  # the whole pack is looked at only at last
        refused = _refusals(rules, attempt)
        rules = [rule for rule in rules if rule not in refused]
    return attempt.pack, dict(zip(rules, attempt.pack.sorts["event"].entries, strict=True))
