"""The little English that reading and writing rules share: folding, plurals and verb forms."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

ARTICLES = frozenset({"a", "an", "the"})

_FIRST_IRREGULARS = {"die": "dice", "child": "children", "person": "people", "thief": "thieves"}
_PLURALS = {  # by a singular's ending: what stands before it, and the plural's ending
    "man": ("talis|hu|^sha|^ro|^ger|^nor|otto|^cai|^cay|dober", "mans"),
    "f": ("wol|dwar|^el|-el|shel|hal|cal|scar|whar|lea|loa|shea|hoo|thie", "ves"),
    "fe": ("kni|wi|^li", "ves"),
    "o": ("her|potat|tomat|ech|torped|vet|embarg|volcan|domin|mosquit", "oes"),
    "ch": ("monar|triar|oligar|^me|^te|epo|stoma|^lo", "chs"),
    "is": ("^oas|^cris|^nemes", "es"),
    "us": ("^cact|^fung|^mag", "i"),
    "oot": ("^f", "eet"),
    "ooth": ("^t", "eeth"),
    "oose": ("^g", "eese"),
    "ouse": ("^m|^l", "ice"),
    "x": ("^o", "xen"),
    "z": ("qui", "zzes"),
    "ild": ("ch", "ildren"),
    "": ("sheep|deer|fish|moose|salmon|trout|bison|swine|spacecraft|aircraft|series|species", ""),
}
_IRREGULAR_VERBS = {"have": "has", "do": "does", "go": "goes", "be": "is"}
_PAST = {
    **{"take": "took taken", "pay": "paid", "give": "gave given", "lose": "lost"},
    **{"draw": "drew drawn", "show": "showed shown", "choose": "chose chosen", "win": "won"},
    **{"get": "got", "steal": "stole stolen", "spend": "spent", "keep": "kept", "build": "built"},
    **{"sell": "sold", "buy": "bought", "throw": "threw thrown", "burn": "burned burnt"},
    **{"withdraw": "withdrew withdrawn", "send": "sent", "make": "made", "hold": "held"},
    **dict.fromkeys(("put", "set", "bid", "do", "go", "become", "is", "this", "worth"), ""),
}
_SHORT_SYLLABLE = re.compile(r"[^aeiou]*[aeiou][^aeiouwxy]")


@lru_cache(maxsize=1 << 16)
def fold(text: str) -> str:
    """Text without case, accents or stray spaces: the form in which names are compared."""
    if text.isascii():
        return " ".join(text.lower().split())
    letters = unicodedata.normalize("NFKD", text.replace("\u2019", "'"))
    return " ".join("".join(c for c in letters if not unicodedata.combining(c)).casefold().split())


def slug(text: str) -> str:
    """A name in kebab case."""
    return "-".join(re.findall(r"[^\W_]+", fold(text).replace("'", "")))


def _with_s(word: str) -> str:
    if word.endswith(("s", "x", "z", "ch", "sh")):
        return word + "es"
    if word.endswith("y") and word[-2:-1] not in "aeiou":
        return word[:-1] + "ies"
    return word + "s"


@lru_cache(maxsize=1 << 12)
def plural(noun: str) -> str:
    *first, last = noun.split() or [""]
    for ending, (beginnings, many) in _PLURALS.items():
        stem = last.removesuffix(ending)
        if last.endswith(ending) and re.search(f"({beginnings})$", stem, re.IGNORECASE):
            return " ".join([*first, stem + many])
    return former_plural(noun)


def former_plural(noun: str) -> str:
    """The regular rule, which was all that format 1 first had. Its packs may still say `wolfs`."""
    *first, last = noun.split() or [""]
    if last.endswith("man"):
        return " ".join([*first, last[:-3] + "men"])
    return " ".join([*first, _FIRST_IRREGULARS.get(last) or _with_s(last)])


def third_person(verb: str) -> str:
    """`take a turn` becomes `takes a turn`; any verb's first word takes the ending."""
    first, *rest = verb.split()
    return " ".join([_IRREGULAR_VERBS.get(first) or _with_s(first), *rest])


def gerund(verb: str) -> str:
    first, *rest = verb.split()
    if first.endswith("e") and not first.endswith("ee") and len(first) > 2:
        first = first[:-1]
    elif _SHORT_SYLLABLE.fullmatch(first):
        first += first[-1]
    return " ".join([first + "ing", *rest])


def past_forms(verb: str) -> list[str]:
    """`drew` and `drawn`."""
    first, *rest = verb.split()
    if first.endswith("y") and first[-2] not in "aeiou":
        regular = first[:-1] + "ied"
    else:
        regular = gerund(first).removesuffix("ing").removesuffix("e") + "ed"
    return [" ".join([one, *rest]) for one in _PAST.get(first, regular).split()]


def with_article(noun: str) -> str:
    vowel = fold(noun)[:1] in tuple("aeiou") and not fold(noun).startswith(("uni", "use", "one"))
    return f"an {noun}" if vowel or noun.startswith("hour") else f"a {noun}"


def series(items: Sequence[str], joiner: str = "and") -> str:
    """`a, b and c`."""
    if len(items) < 2:
        return "".join(items)
    return f"{', '.join(items[:-1])} {joiner} {items[-1]}"
