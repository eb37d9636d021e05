"""Lark's parser for grammar.lark. `strict` makes any conflict in the grammar an error."""

from __future__ import annotations

import re
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, Literal, get_args

from lark import Lark, Token
from lark.lexer import Lexer
from platformdirs import user_cache_path

from rulewright.syntax.builder import Builder
from rulewright.syntax.tree import Word

Goal = Literal["sentence", "formula", "afterthought"]
GRAMMAR = Path(__file__).with_name("grammar.lark")
END = "$END"


class _Fed(Lexer):
    """Stands where Lark wants a lexer: readings.py chooses the tags."""

    def __init__(self, _configuration: Any) -> None:
        pass

    def lex(self, *_: Any) -> Any:
        return iter(())


def tags_of(grammar: str) -> list[str]:
    return sorted(set(re.findall(r"\b_?[A-Z][A-Z_]+\b", re.sub("//.*", "", grammar))))


def lark_for(grammar: str, **options: Any) -> Lark:
    declared = f"{grammar}\n%declare {' '.join(tags_of(grammar))}\n"
    goals = list(get_args(Goal))
    return Lark(declared, parser="lalr", strict=True, lexer=_Fed, start=goals, **options)


@cache
def _parser() -> Lark:
    folder = user_cache_path("rulewright")
    with suppress(OSError):  # without a cache, only time is lost
        folder.mkdir(parents=True, exist_ok=True)
    grammar = GRAMMAR.read_text(encoding="utf-8")
    return lark_for(grammar, transformer=Builder(), cache=str(folder / "grammar.cache"))


@cache
def start_of(goal: Goal) -> Any:
    """Lark's state before the first word, which also holds its tables."""
    return _parser().parse_interactive("", goal).parser_state


def parse(goal: Goal, words: Iterable[Word]) -> Any:
    """The one tree of a run of tagged words that the grammar accepts."""
    start = start_of(goal)
    state = type(start)(start.parse_conf, None)
    for word in words:
        state.feed_token(word)
    return state.feed_token(_END_TOKEN, is_end=True)


_END_TOKEN = Token(END, "")
