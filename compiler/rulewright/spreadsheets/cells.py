"""One value of a card as the text of a cell, and back."""

from __future__ import annotations

import re
from dataclasses import replace
from textwrap import dedent

from rulewright.diagnostics import Span
from rulewright.english import fold
from rulewright.source.nodes import Mapping, Node, Scalar, Sequence, items_of, text_at
from rulewright.source.reader import read_yaml
from rulewright.source.scalars import NumberTooLargeError, plain_value
from rulewright.spreadsheets.columns import Column
from rulewright.spreadsheets.grid import Damage, became_a_date

NOWHERE = Span("", 1, 1)

_BARE = re.compile(r"\w(?:[\w ./'-]*\w)?|-[0-9]+")
_WHOLE = re.compile(r"([+-]?[0-9]+)[.,]00?")
_MONTH = (  # in the languages of western Europe
    r"(?i:jan|ene|gen|f[e\xe9][bv]|m[a\xe4]r|mrt|mrz|a[pbv]r|m[ae][iyg]|ju[nil]|giu|lug|a[ugo]"
    r"|se[pt]|o[cktu]t|nov|d[ei\xe9][cz])[^\W\d]{0,7}"
)
_DATE = re.compile(
    r"""(?: [0-9]{1,2} / [0-9]{1,2} / (?:19|20)[0-9]{2}
          | (?:19|20)[0-9]{2} [/.-] [0-9]{1,2} [/.-] [0-9]{1,2}
          | (?=.*\b0[0-9]) [0-9]{1,2} / [0-9]{1,2} / [0-9]{2}
          | [0-9]{1,2} [.-] [0-9]{1,2} [.-] [0-9]{2,4}
          | [0-9]{1,2} [. -]+ MONTH (?:[. -]+ [0-9]{2,4})?
          | MONTH [. -]+ [0-9]{1,2} (?:,\ [0-9]{4})?
        ) (?:[ T] [0-9:]+)?""".replace("MONTH", _MONTH),
    re.VERBOSE,
)
_BY_EFFECT = re.compile(r"\{\s*[\w ]+:\s.*\}", re.DOTALL)
_PLAIN_DIGITS = {0x2212: "-", 0x2013: "-"} | {0xFF10 + digit: str(digit) for digit in range(10)}
TRUE = ("true", "yes", "y", "x", "1", "wahr", "vrai", "\u2713", "\u2714")
FALSE = ("false", "no", "n", "0", "falsch", "faux")


class UnreadableCell(Exception):
    def __init__(self, code: str, damage: Damage) -> None:
        self.code, self.damage = code, damage


def write(column: Column, node: Node | None) -> str:
    if node is None or isinstance(node, Scalar):
        return "" if node is None or node.value is None else node.text.strip()
    if column.shape == "numbers":
        return "/".join(map(_flow, items_of(node)))
    # Bare commas part a list, so the brackets add nothing.
    return _flow(node)[1:-1] if column.shape in ("list", "pairs") else _flow(node)


def _flow(node: Node) -> str:
    if isinstance(node, Sequence):
        return f"[{', '.join(map(_flow, node.items))}]"
    if isinstance(node, Mapping):
        pairs = (f"{_flow(node.keys[key])}: {_flow(item)}" for key, item in node.entries.items())
        return f"{{{', '.join(pairs)}}}"
    text = node.text.strip()
    if _BARE.fullmatch(text) or node.value is None:
        return text
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n") + '"'


def says_the_same(column: Column, first: str, second: str) -> bool:
    """Whether two cells differ only in spaces that carry no meaning."""
    if column.shape == "effect":
        return _outline(first) == _outline(second)
    return [line.split() for line in first.strip().split("\n")] == [
        line.split() for line in second.strip().split("\n")
    ]


def _outline(effect: str) -> list[tuple[int, list[str]]]:
    """The words of each line, with the number of blocks that it lies in."""
    lines = []
    open_blocks: list[int] = []
    for line in filter(str.strip, _aligned(effect).split("\n")):
        indent = len(line) - len(line.lstrip())
        open_blocks = [*(outer for outer in open_blocks if outer < indent), indent]
        lines.append((len(open_blocks), line.split()))
    return lines


def _aligned(effect: str) -> str:
    """A space before the first line is a stray one, unless all the lines have it."""
    lines = [line.rstrip() for line in effect.expandtabs(2).split("\n")]
    first, _, rest = "\n".join(lines).strip("\n").partition("\n")
    opens_a_block = first.partition("#")[0].rstrip().endswith(":")
    if opens_a_block and not dedent(f"{first}\n{rest}").partition("\n")[2].startswith("  "):
        return f"{first.lstrip()}\n{rest}".rstrip()
    return dedent(f"{first}\n{rest}").strip()


def read(column: Column, text: str) -> Node:
    """The value of a cell that is not empty. The checker judges whether it fits its field."""
    if column.shape == "effect":
        effect = re.sub(r"(?<=\S) +", " ", _aligned(text))
        return text_at(effect + "\n" * ("\n" in effect), NOWHERE)
    text = "\n".join(" ".join(line.split()) for line in text.strip().split("\n"))
    if column.shape in ("number", "numbers") and _DATE.fullmatch(text):
        raise UnreadableCell("damaged-cell", became_a_date(text))
    if column.shape == "number":
        text = _in_plain_digits(text)
    match column.shape:
        case "wording" if _BY_EFFECT.fullmatch(text):
            return _yaml(text, "{effect: its wording, completion: its wording}")
        case "text" | "wording":
            return text_at(text, NOWHERE)
        case "flag" if fold(text) in (*TRUE, *FALSE):
            return _plain("true" if fold(text) in TRUE else "false")
        case "number" if ":" in text:
            return _yaml(_bracketed(text, "{}"), "{2: 12, 3: 14, 4: 16}")
        case "numbers" if text.startswith("["):
            return _yaml(text, "12/8/4")
        case "numbers":
            return _plain(re.sub(" ?/ ?", "/", text))
        case "list":
            return _yaml(_bracketed(text, "[]"), "one, two, three")
        case "pairs":
            return _yaml(_bracketed(text, "{}"), "amount: 3, prizes: 12/8/4")
    wanted = fold(_without_decimals(text))
    return _plain(next((choice for choice in column.choices if fold(choice) == wanted), text))


def whole_number(text: str) -> int | None:
    """Only if printing the number would lose nothing: `+1` and `007` are text."""
    text = _without_decimals(_in_plain_digits(text.strip()))
    return int(text) if re.fullmatch(r"0|-?[1-9][0-9]{0,8}", text) else None


def _in_plain_digits(text: str) -> str:
    return text.translate(_PLAIN_DIGITS)


def _without_decimals(text: str) -> str:
    return whole[1] if (whole := _WHOLE.fullmatch(text)) else text


def _plain(text: str) -> Scalar:
    text = _without_decimals(text)
    scalar = text_at(text, NOWHERE)
    # In YAML `3.000` is 3. In a spreadsheet it may be three thousand, so it stays text.
    if "." in text:
        return scalar
    try:
        value = plain_value(text)
    except NumberTooLargeError:
        return replace(scalar, value=0)  # written bare, it meets the limit on reading
    return scalar if value is None else replace(scalar, value=value)


def _bracketed(text: str, brackets: str) -> str:
    """Items may be parted by commas or by line breaks, and their brackets left out."""
    if text.startswith(brackets[0]):
        return text
    return brackets[0] + ", ".join(filter(None, re.split(" ?,? ?\n", text))) + brackets[1]


def _yaml(text: str, example: str) -> Node:
    reading = read_yaml(text, "")
    if reading.root is not None and not reading.diagnostics:
        return reading.root
    first = reading.diagnostics[0]
    message = "this cannot be read" if first.code == "broken-yaml" else first.message
    raise UnreadableCell("wrong-value", Damage(message, f"write it like this: {example}"))
