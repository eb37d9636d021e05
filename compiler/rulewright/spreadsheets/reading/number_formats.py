"""A workbook's number as its cell shows it: 50%, $5, 007."""

from __future__ import annotations

import re
from decimal import ROUND_HALF_UP, Decimal

# Quoted or escaped text, a currency, what only pads or colours, digits, and any other sign.
_PART = re.compile(r'"([^"]*)"|\\(.)|\[\$([^]-]*)[^]]*\]|([_*].|\[[^]]*\])|([#0?][#0?,.]*)|(.)')
_BEYOND_THIS = re.compile(r"[eE][+-]|[?#0]/|\[[<>=]|General|@")
_MOST_DIGITS = 15


def shown(value: float, format: str) -> str:
    """A format of fractions, powers of ten or conditions is passed over."""
    plain = f"{value:.{_MOST_DIGITS}g}"
    if _BEYOND_THIS.search(format) or "e" in plain or len(format) > 255:
        return plain
    sections = format.split(";")
    own = 1 if value < 0 else 2 if value == 0 else 0
    sign, section = ("", sections[own]) if own < len(sections) else ("-" * (value < 0), sections[0])
    parts = _PART.findall(section)
    if sum(bool(part[4]) for part in parts) != 1:
        return plain
    number = abs(Decimal(plain)) * 100 ** any(part[5] == "%" for part in parts)
    pieces = (
        _digits(number, part[4]) if part[4] else "".join(part[:3]) + part[5] for part in parts
    )
    return (sign + "".join(pieces)).strip()


def _digits(number: Decimal, pattern: str) -> str:
    before, _, after = pattern.partition(".")
    places = min(len(after.strip(",")), _MOST_DIGITS - 3)
    rounded = number.quantize(Decimal(10) ** -places, ROUND_HALF_UP)
    whole, _, decimals = f"{rounded:{',' * (',' in before)}f}".partition(".")
    decimals = decimals.rstrip("0").ljust(after.count("0"), "0")
    return whole.zfill(before.count("0")) + f".{decimals}" * bool(decimals)
