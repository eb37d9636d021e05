"""Further spellings of a pack's names: its own, and those that any card might use."""

from __future__ import annotations

from collections.abc import Iterator

from rulewright.check import yaml_values
from rulewright.check.mistakes import unknown
from rulewright.check.nouns import cards
from rulewright.check.symbols import Symbols
from rulewright.check.verbs import shortfalls
from rulewright.english import past_forms, plural
from rulewright.syntax.built_in_words import built_in_words
from rulewright.syntax.vocabulary import Meaning, split

# Where a pack has one of these names, the others are further spellings of it.
_ALIKE = (
    ("point", "victory point", "VP", "pt"),
    ("deck", "draw pile", "draw deck"),
    ("discard pile", "discard stack", "discards"),
    ("cost", "price"),
    ("die", "d6"),
)
_TOKENS = ("token", "cube", "piece")  # `a wood cube` is wood
_OF_A_TRACK = ("{}", "{} marker", "{} point", "{} level")
_NOUNS = ("resource", "marker", "place", "track", "field", "value", "noun", "attribute", "sort")


def declare(symbols: Symbols) -> None:
    _own(symbols)
    for spelling, meaning in list(_usual(symbols)):
        rivals = (
            one for one in symbols.vocabulary.meanings(spelling) if one.layer <= meaning.layer
        )
        shares = {"card": "card", "track": "unit"}.get(meaning.category)
        is_taken = any(one.category != shares for one in rivals)
        built_in = dict(built_in_words().matches(words := split(spelling), 0)).get(len(words), ())
        is_built_in = any(not one.gives_way for one in built_in)
        is_a_stutter = words[-2:-1] == words[-1:]  # `board board`
        if not (is_taken or is_built_in or is_a_stutter):
            symbols.vocabulary.add(spelling, meaning._replace(is_alias=True))


def _own(symbols: Symbols) -> None:
    written, vocabulary = yaml_values.mapping(symbols.defaults, "spellings"), symbols.vocabulary
    for name in written.entries:
        built_in = (one for one in built_in_words().meanings(name) if one.category == "built-in")
        meanings = vocabulary.meanings(name) or list(built_in)
        if not meanings:
            span = yaml_values.key_span(written, name)
            symbols.report(unknown("name", name, span, vocabulary.words))
        for spelling in yaml_values.scalars(written, name):
            for meaning in meanings:
                with symbols.recovering():
                    symbols.claim(spelling.text, spelling.span, meaning.category, meaning.sort)
                    own = meaning._replace(layer=symbols.layer(spelling.span), plural=False)
                    if meaning.category == "phrase":
                        vocabulary.add_verb(spelling.text, own)
                    else:
                        vocabulary.add(spelling.text, own)
                        vocabulary.add(plural(spelling.text), own._replace(plural=True))


def _usual(symbols: Symbols) -> Iterator[tuple[str, Meaning]]:
    vocabulary = symbols.vocabulary
    for spelling, meanings in vocabulary.words.items():
        for meaning in meanings:
            if meaning.category in ("card", "choice", "period", "place") and not meaning.plural:
                yield plural(spelling), meaning._replace(plural=True)
            if meaning.category == "phrase" and not meaning.form:
                yield from ((past, meaning._replace(tag="DID")) for past in past_forms(spelling))
            if meaning.category in ("row", "place") and not meaning.plural:  # `the North gate`
                for sort in (meaning.sort,) if meaning.category == "row" else ("board", "area"):
                    yield f"{spelling} {sort}", meaning
            if _is_a_token(symbols, meaning) and spelling == meaning.name:
                for token in _TOKENS:
                    yield from _with_a_plural(f"{spelling} {token}", meaning)
            if meaning.category == "card" and "card" in meaning.sort.split() and len(meanings) > 1:
                for sort in ("card", meaning.sort):  # which tells it from its namesakes
                    yield from _with_a_plural(f"{spelling} {sort}", meaning)
            if meaning.category == "card" and cards.is_an_action(meaning):
                yield f"{spelling} action", meaning
            if meaning.category == "choice":
                yield f"non-{spelling}", meaning._replace(category="negated")
            if meaning.category == "track" and spelling.lower().endswith(" track"):
                for form in _OF_A_TRACK:
                    yield from _with_a_plural(form.format(spelling[:-6]), meaning)
    for names in _ALIKE:
        known = (one for name in names for one in vocabulary.meanings(name))
        if noun := next((one for one in known if one.category in _NOUNS), None):
            for name in names:
                yield from _with_a_plural(name, noun)
    for meaning in vocabulary.meanings(shortfalls.currency(symbols)):
        yield "currency", meaning._replace(plural=True)
    if table := cards.play_area(symbols, symbols.in_category("card")):
        yield "play area", vocabulary.meanings(table)[0]


def _is_a_token(symbols: Symbols, meaning: Meaning) -> bool:
    is_a_piece = meaning.category == "sort" and meaning.name in symbols.in_category("piece")
    return is_a_piece or meaning.category in ("resource", "kind")


def _with_a_plural(name: str, meaning: Meaning) -> Iterator[tuple[str, Meaning]]:
    yield name, meaning._replace(plural=False)
    yield plural(name), meaning._replace(plural=True)
