"""Schemas for a pack's names: those that are only offered, and those that are insisted on."""

from __future__ import annotations

import re
from collections.abc import Iterable

from rulewright.backends.schema.formats import Schema, reference
from rulewright.english import fold

_SPECIAL = re.compile(r"[\^$\\.*+?()\[\]{}|/]")  # JavaScript refuses to see any other escaped


def suggesting(names: Iterable[str]) -> Schema:
    """Offers names without insisting, since a file may declare more of them."""
    known = list(dict.fromkeys(names))
    return {"anyOf": [{"enum": known}, reference("name")]} if known else reference("name")


def one_of(names: Iterable[str], what: str) -> Schema:
    """One of these names. As in `check`, case and accents do not matter."""
    known = list(dict.fromkeys(names))
    complaint = f"This is not {what}."
    if not known:
        return {"not": {}, "errorMessage": complaint}
    numbers = [int(name) for name in known if re.fullmatch(r"-?[0-9]{1,9}", name)]
    spellings = "|".join("".join(map(_any_spelling, name)) for name in known)
    return {
        "anyOf": [
            {"type": "string", "pattern": f"^({spellings})$", "patternErrorMessage": complaint},
            {"enum": [*known, *numbers], "errorMessage": complaint},
        ]
    }


def one_or_list(item: Schema) -> Schema:
    return {"anyOf": [item, {"type": "array", "items": item}]}


def _any_spelling(letter: str) -> str:
    cases = (case for one in (letter, fold(letter)) for case in (one, one.lower(), one.upper()))
    forms = [_SPECIAL.sub(r"\\\g<0>", form) for form in dict.fromkeys(cases) if form]
    if len(forms) == 1:
        return forms[0]
    return f"[{''.join(forms)}]" if max(map(len, forms)) == 1 else f"({'|'.join(forms)})"
