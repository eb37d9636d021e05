"""Has Lark turn grammar.lark into LALR tables. `make tables` stores them in tables.json."""

from __future__ import annotations

from typing import Any

from lark import Lark
from lark.grammar import Rule
from lark.lexer import Lexer
from lark.parsers.lalr_analysis import Shift

GOALS = ("line", "formula")


class _Fed(Lexer):
    """Stands where Lark wants a lexer: lexer.py chooses each token for its position."""

    def __init__(self, _configuration: Any) -> None:
        pass

    def lex(self, *_: Any) -> Any:
        return iter(())


def lark_parser(grammar: str, **options: Any) -> Lark:
    """`strict` makes any conflict in the grammar an error."""
    return Lark(grammar, parser="lalr", strict=True, lexer=_Fed, start=list(GOALS), **options)


def generate(grammar: str) -> dict[str, Any]:
    """The tables as plain data, the same on every run. tables.py says what they mean."""
    lark = lark_parser(grammar)
    setups = {goal: lark.parse_interactive("", goal).parser_state.parse_conf for goal in GOALS}
    table = setups[GOALS[0]].states
    rules = sorted(lark.rules, key=lambda rule: (rule.origin.name, str(rule.expansion)))
    # Lark's own numbers depend on hashing, so states are numbered as they are first reached.
    states = [setup.start_state for setup in setups.values()]
    rows = []
    for state in states:
        row = {}
        for symbol, (action, target) in sorted(table[state].items()):
            if action is Shift and target not in states:
                states.append(target)
            row[str(symbol)] = states.index(target) if action is Shift else ~rules.index(target)
        rows.append(row)
    return {
        "grammar": grammar,
        "goals": {
            goal: [states.index(setup.start_state), states.index(setup.end_state)]
            for goal, setup in setups.items()
        },
        "rules": [_reduction(rule) for rule in rules],
        "rows": rows,
    }


def _reduction(rule: Rule) -> list[Any]:
    origin, options = str(rule.origin.name), rule.options
    symbols = iter(enumerate(rule.expansion))
    children: list[int | None] = []
    for is_absent in options.empty_indices or [False] * len(rule.expansion):
        if is_absent:
            children.append(None)
            continue
        index, symbol = next(symbols)
        if not getattr(symbol, "filter_out", False):
            children.append(index)
    method = str(rule.alias or options.template_source or origin)
    return [origin, len(rule.expansion), children, method, options.expand1 and not rule.alias]


if __name__ == "__main__":
    import json

    from rulewright.language.tables import GRAMMAR, STORED
    from rulewright.source.files import write_atomically

    tables = generate(GRAMMAR.read_text(encoding="utf-8"))
    write_atomically(STORED, json.dumps(tables, separators=(",", ":")) + "\n")
