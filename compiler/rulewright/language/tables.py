"""The LALR parser for grammar.lark, and what it can accept at each point."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from lark import Lark, Token
from lark.lexer import Lexer
from lark.parsers.lalr_analysis import Shift

from rulewright.language.builder import Builder

GRAMMAR = Path(__file__).with_name("grammar.lark")


class _Fed(Lexer):
    """Stands where Lark wants a lexer: tokens are fed one by one, each chosen for its position."""

    def __init__(self, _configuration: Any) -> None:
        pass

    def lex(self, *_: Any) -> Iterator[Token]:
        return iter(())


@cache
def _lark() -> Lark:
    grammar = GRAMMAR.read_text(encoding="utf-8")
    return Lark(
        grammar,
        parser="lalr",
        strict=True,
        lexer=_Fed,
        start=["line", "formula"],
        transformer=Builder(),
    )


class Parse:
    """One line being parsed."""

    def __init__(self, start: str) -> None:
        self._state = _lark().parse_interactive("", start).parser_state
        self._table = self._state.parse_conf.states

    def accepts(self, token: str) -> bool:
        # An LALR row also lists tokens that fail after a reduction, so follow the reductions.
        stack = self._state.state_stack[:]
        while (step := self._table[stack[-1]].get(token)) is not None:
            action, rule = step
            if action is Shift:
                return True
            del stack[len(stack) - len(rule.expansion) :]
            stack.append(self._table[stack[-1]][rule.origin.name][1])
            if token == "$END" and stack[-1] == self._state.parse_conf.end_state:
                return True
        return False

    def expected(self) -> list[str]:
        row = self._table[self._state.position]
        return sorted(token for token in row if token.isupper() and self.accepts(token))

    def feed(self, token: str, value: Any) -> None:
        fed = Token(token, "")
        fed.value = value
        self._state.feed_token(fed)

    def finish(self) -> Any:
        return self._state.feed_token(Token("$END", ""), True)
