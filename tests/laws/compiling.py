"""Rules as cards of pack.yaml, many to one run of the compiler."""

import json
from pathlib import Path

from rulewright.pipeline import compile_text

PACK = Path(__file__).with_name("pack.yaml").read_text(encoding="utf-8")
_HEAD = PACK + "events:\n"
_FIRST_LINE = _HEAD.count("\n") + 1


def _compiled(rules, format=2):
    cards = (f"  rule-{n}: {{name: Rule, effect: {json.dumps(r)}}}\n" for n, r in enumerate(rules))
    head = _HEAD.replace("format: 2", f"format: {format}")
    return compile_text(head + ("".join(cards) or "  {}"))


def fixes(rules, format):
    """Each diagnostic that offers a fix, with its rule, and that rule as each fix leaves it."""
    compilation = _compiled(rules, format)
    (lines,) = (text.split("\n") for text in compilation.sources.values())
    for found in compilation.diagnostics:
        if found.line >= _FIRST_LINE and found.replacement is not None:
            rule = rules[found.line - _FIRST_LINE]
            quoted = lines[found.line - 1][: found.column - 1]
            before = json.loads(quoted.partition("effect: ")[2] + '"')
            for fix in found.readings or (found.replacement,):
                yield found, rule, before + fix + rule[len(before) + found.span.length :]


def _refusals(rules, compilation, format):
    errors = [found for found in compilation.diagnostics if found.severity == "error"]
    if all(error.line >= _FIRST_LINE for error in errors):
        return {rules[error.line - _FIRST_LINE]: error.message for error in errors}
    assert rules, errors
    if len(rules) == 1:  # it is shown at a line of the pack that the rule relies on
        return {rules[0]: errors[0].message}
    half = len(rules) // 2
    return refusals(rules[:half], format) | refusals(rules[half:], format)


def refusals(rules, format=2):
    """The checker's objection to each rule that it refuses."""
    return _refusals(rules, _compiled(rules, format), format)


def compiled(rules, format=2):
    """A pack of the rules that are valid, and the card of each."""
    rules = list(dict.fromkeys(rules))
    while not (attempt := _compiled(rules, format)).pack:  # lints come last
        refused = _refusals(rules, attempt, format)
        rules = [rule for rule in rules if rule not in refused]
    return attempt.pack, dict(zip(rules, attempt.pack.sorts["event"].entries, strict=True))
