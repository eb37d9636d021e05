"""What differs between two packs in print alone: pictures, and the `print` section."""

from __future__ import annotations

import os
from collections.abc import Iterator

from rulewright.english import fold, slug
from rulewright.model.pack import Entry, Pack
from rulewright.source import plain_yaml
from rulewright.source.nodes import pairs_of

Setting = tuple[str, ...]  # a key of `print`, and for some of them a key below it

_BY_NAME = ("fonts", "icons", "kinds")
_ON_NO_OLD_CARD = (("sheet",), ("reference",), ("fonts", "more"))


def art_of(card: Entry) -> str:
    """With its folder, if another file than the card's own names it."""
    if card.art is None:
        return ""
    path, span = card.art
    folder = os.path.dirname(span.file)
    is_beside = folder == os.path.dirname(card.provenance.span.file)
    return path if is_beside else os.path.join(folder or os.curdir, path)


def settings(pack: Pack) -> Iterator[tuple[Setting, str]]:
    for key, node in pairs_of(pack.look):
        below = pairs_of(node) if key.text in _BY_NAME else None
        for name, value in below or [(None, node)]:
            setting = (key.text, name.text) if name else (key.text,)
            yield setting, plain_yaml.inline(plain_yaml.data_of(value), in_brackets=False)


def shows_on(setting: Setting, pack: Pack, card: Entry, printed: str) -> bool:
    """Whether a card, with these words on it, may look different for it."""
    match setting:
        case ("kinds", kind):
            return fold(kind) in (fold(card.sort), fold(pack.sorts[card.sort].plural))
        case ("icons", name):
            words = f"-{card.id}-{slug(printed)}-"
            return any(f"-{slug(one)}-" in words for one in _spellings(pack, name))
    return setting not in _ON_NO_OLD_CARD


def _spellings(pack: Pack, name: str) -> set[str]:
    nouns = [(one.name, one.plural) for one in pack.resources.values()]
    for sort in pack.sorts.values():
        nouns += [(sort.name, sort.plural), *((one.name, one.plural) for one in sort.entries)]
    return {
        name,
        *(word for noun in nouns if slug(name) in map(slug, noun) for word in noun if word),
    }
