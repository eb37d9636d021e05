"""The idioms of idioms.txt, by their spellings."""

from __future__ import annotations

from functools import cache
from pathlib import Path

from rulewright.syntax.built_in_words import spelt_out
from rulewright.syntax.vocabulary import Meaning, Vocabulary

TABLE = Path(__file__).with_suffix(".txt")


@cache
def idioms() -> Vocabulary:
    words = Vocabulary()
    for line in TABLE.read_text(encoding="utf-8").splitlines():
        spellings, _, plainer = line.partition("#")[0].rpartition(" =")
        for spelling in spelt_out(spellings) if spellings else ():
            meaning = Meaning("idiom", plainer.strip(), last_resort=spelling.endswith("?"))
            words.add_as_spelt(spelling.rstrip("?"), meaning)
    return words
