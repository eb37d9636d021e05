"""The first lines of a new pack."""

from __future__ import annotations

import re

from rulewright.english import slug
from rulewright.formats import NEWEST_FORMAT
from rulewright.source.plain_yaml import inline


def naming(title: str) -> str:
    """Its id and its name, from the name of its folder."""
    words = re.findall(r"[^\W_]+(?:'[^\W_]+)?", title[:80])
    name = " ".join(word[0].upper() + word[1:] for word in words) or "My Game"
    id = slug(title[:80]) or "my-game"
    return f"pack: {inline(id, in_brackets=False)}\nname: {inline(name, in_brackets=False)}"


def new_heading(title: str) -> str:
    return f"format: {NEWEST_FORMAT}\n{naming(title)}\nplayers: [2, 3, 4]  # a guess: change it\n"
