"""A pack's own phrases and terms, with their slots filled."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from functools import lru_cache

from rulewright import english
from rulewright.backends.wording.values import (
    amounts,
    conditions,
    nouns,
    numbers,
    references,
)
from rulewright.backends.wording.writing.lexicon import Word
from rulewright.backends.wording.writing.marks import (
    base_form,
    in_person,
    looks_plural,
    names_several,
    verb,
    with_article,
    words,
)
from rulewright.backends.wording.writing.speaker import Speaker, called, is_player
from rulewright.model import expressions as ex
from rulewright.model.pack import Phrase, Slot, Term

Filler = Callable[[int, Word | None, bool], str]  # slot, its unit, whether a bare number must lead

_SLOT = re.compile(r"(?:\b(?:an?|the) )?\{([^{}]*)\}")
_LINKS = re.compile(r"(?:of|to|for|from|in|on|at|by|with|and|or|under|into|onto|per|as|if|is)$")
_TAKING = ("take {", "buy {", "buy a {", "draw {", "steal {", "steal a {")
_WANTS_A_NUMBER = re.compile(r"\b(?:least|most|than|up to|worth) $")


@lru_cache(maxsize=1024)
def _split(head: str) -> tuple[str, ...]:
    """Text and the names of slots, by turns. The article before a slot goes with it."""
    return tuple(_SLOT.split(head))


def phrase_predicate(speaker: Speaker, phrase: Phrase, fill: Filler, to_reader: bool) -> str:
    """A phrase in use, by its `says` or else its head. No argument is left out."""
    parts = _split(phrase.says.strip().rstrip(".") or phrase.id)
    numbers = {slot.name: number for number, slot in enumerate(phrase.slots)}
    numbers |= {name: number for number, name in enumerate(_split(phrase.id)[1::2])}
    unsaid = set(range(len(phrase.slots)))
    text = verb(_own_words(speaker, parts[0], to_reader, first=True))
    for name, after in zip(parts[1::2], parts[2::2], strict=True):
        if (number := numbers.get(name)) is None:
            text += _pack_value(speaker, name)
        else:
            unit, after = (
                _unit(speaker, after) if _is_number(phrase.slots[number]) else (None, after)
            )
            text += fill(number, unit, bool(after.strip() or _WANTS_A_NUMBER.search(text)))
            unsaid.discard(number)
        text += _own_words(speaker, after, to_reader)
    for number in sorted(unsaid):
        slot, filled = phrase.slots[number], fill(number, None, False)
        if _is_number(slot):
            text += f" ({slot.name}: {filled})"
        elif not filled.startswith("this "):
            text += f" ({words(slot.preposition, filled)})"
    return re.sub(r"\bthe (\w+) of you\b", r"your \1", text)


def has_clauses(phrase: Phrase) -> bool:
    """Whether its own words join several things, so that a further `and` would be lost in them."""
    said = set((phrase.says or phrase.id).replace(",", " , ").split())
    return not said.isdisjoint(("and", "or", ",", "that", "who", "each", "every"))


def _is_number(slot: Slot) -> bool:
    return slot.type.base == "number"


def _pack_value(speaker: Speaker, name: str) -> str:
    value = speaker.pack.values.get(name)
    return numbers.number(speaker, value.value) if value else "{" + name + "}"


def _unit(speaker: Speaker, text: str) -> tuple[Word | None, str]:
    """Takes what a number counts off the front of the text that follows it."""
    found = re.match(r"(?: [\w-]+)+", text)
    taken: list[str] = []
    for word in found[0].split() if found else ():
        if _LINKS.match(word):
            break
        taken.append(word)
        if looks_plural(word):
            break
    if not taken:
        return None, text
    plural = " ".join(taken)
    singular = " ".join([*taken[:-1], speaker.lexicon.singular(taken[-1])])
    illustrate = speaker.lexicon.illustrate
    return Word(illustrate(singular), illustrate(plural)), text[len(plural) + 1 :]


def _own_words(speaker: Speaker, text: str, to_reader: bool, first: bool = False) -> str:
    """The designer's words, put in the actor's person, with any further verbs marked."""
    text = in_person(text, to_reader)
    text = speaker.lexicon.further_verb.sub(lambda m: m[0] + verb(""), text)
    action, space, rest = text.partition(" ") if first else ("", "", text)
    return action + space + speaker.lexicon.illustrate(rest)


def call(
    speaker: Speaker, phrase: Phrase, arguments: Sequence[ex.Expression], to_reader: bool
) -> str:
    def fill(number: int, unit: Word | None, tight: bool) -> str:
        slot, given = phrase.slots[number], arguments[number]
        is_sum = isinstance(given, ex.Operation | ex.Attribute | ex.TermUse)
        if unit is not None and tight and is_sum:
            return f"({numbers.number(speaker, given)}) {unit.plural}"
        if unit is not None:
            return amounts.amount(speaker, given, amounts.counting(unit), unit.mass)
        takes = (phrase.says or phrase.id).startswith(_TAKING) and len(phrase.slots) == 1
        if takes and isinstance(given, ex.Pick) and references.is_described(given.source):
            noun = nouns.Noun(speaker, given.source)
            noun.preposition, noun.in_supply = "from", False
            return references.picked_from(speaker, noun, given)
        return argument(speaker, given, slot)

    return phrase_predicate(speaker, phrase, fill, to_reader)


def argument(speaker: Speaker, given: ex.Expression, slot: Slot) -> str:
    source = given.source if isinstance(given, ex.Pick) and not given.at_random else given
    if slot.from_supply and source.type.many and not isinstance(source, ex.Local | ex.Union):
        noun = nouns.Noun(speaker, source)
        noun.in_supply = False
        if noun.owner_implied:
            noun.disown()
        return references.picked_from(speaker, noun, given)
    if isinstance(given, ex.Named) and given.type.base == "kind" and slot.type.base == "thing":
        return with_article(speaker.lexicon.kind(given).singular)
    if slot.type.many:
        return references.thing(speaker, given)
    return references.location(speaker, given)


def anything(speaker: Speaker, slot: Slot) -> str:
    """`a card`, for a slot that takes any."""
    word = speaker.lexicon.sorts(slot.type.sorts)
    if len(slot.type.sorts) > 1:
        word = speaker.lexicon.coined(slot.name)
    if slot.type.base == "kind":
        return f"a kind of {word.singular}"
    return word.plural if slot.type.many or word.mass else with_article(word.singular)


def _filled(parts: Sequence[str], arguments: Sequence[str]) -> str:
    texts = parts[::2]
    return "".join(a + b for a, b in zip(texts, [*arguments, *[""] * len(texts)], strict=False))


def term_word(speaker: Speaker, term: Term) -> Word:
    """What one member, and several, of a term that names a collection are called."""
    if names_several(term.word):
        return speaker.lexicon.coined(term.word)
    return Word(term.word.removeprefix("the "), term.word.removeprefix("the "))


def term_with_arguments(speaker: Speaker, use: ex.TermUse) -> str:
    """`worth of that card`."""
    arguments = [references.location(speaker, argument) for argument in use.arguments]
    to_reader = speaker.is_reader(speaker.identity(use.subject))
    parts = [in_person(part, to_reader) for part in _split(use.term)]
    return _filled(parts, arguments).removeprefix("the ")


def term_noun(speaker: Speaker, use: ex.TermUse) -> str:
    term, parts = speaker.pack.terms[use.term], _split(use.term)
    if len(use.arguments) == 1 and parts[0].endswith(" of ") and not parts[-1]:
        name = parts[0].removesuffix(" of ").removeprefix("the ")
        owned = references.mention(speaker, use.arguments[0]).owning(name)
        if speaker.lexicon.is_personal(term) and not speaker.is_actor(use.subject):
            return f"{owned} for {references.thing(speaker, use.subject)}"
        return owned
    if speaker.lexicon.is_personal(term) and in_person(term.id, True) == in_person(term.id, False):
        return references.mention(speaker, use.subject).owning(term_with_arguments(speaker, use))
    return f"the {term_with_arguments(speaker, use)}"


def term_clause(speaker: Speaker, use: ex.TermUse, negated: bool) -> str:
    term, parts = speaker.pack.terms[use.term], _split(use.term)
    if use.arguments and not parts[0].strip():
        who = references.subject(speaker, use.arguments[0])
        others = [references.location(speaker, argument) for argument in use.arguments[1:]]
        action, _, rest = _filled(parts[2:], others).strip().partition(" ")
        return conditions.says(who, base_form(action), rest, negated)
    text = term_with_arguments(speaker, use)
    if stated := re.fullmatch(r"(.+?) (is|are|has|have) (.+)", text):
        whose = (
            "" if stated[1].startswith(("a ", "an ", "your ", "their ", "you", "they")) else "the"
        )
        who = called(words(whose, stated[1]), plural=stated[2] in ("are", "have"))
        return conditions.says(who, base_form(stated[2]), stated[3], negated)
    if speaker.lexicon.is_personal(term):
        return conditions.says(references.subject(speaker, use.subject), "be", text, negated)
    return conditions.says(called("it"), "be", text, negated)


def title(speaker: Speaker, head: str, slots: Sequence[Slot]) -> str:
    """A term's head, with `a card` or `X` for each slot."""
    return _filled(_split(in_person(head, to_reader=True)), placeholders(speaker, slots))


def placeholders(speaker: Speaker, slots: Sequence[Slot]) -> list[str]:
    letters = iter("XYZ")
    found: list[str] = []
    for slot in slots:
        if _is_number(slot):
            found.append(next(letters, slot.name))
        elif is_player(slot.type) and slot.name != "player":
            found.append(english.with_article(slot.name))
        else:
            found.append(anything(speaker, slot))
    return found
