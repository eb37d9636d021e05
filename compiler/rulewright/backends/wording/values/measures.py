"""What players and things are compared by: `the most cards`, `the lowest bid`."""

from __future__ import annotations

from dataclasses import dataclass

from rulewright.backends.wording.values import nouns, numbers, own_words, references, scope
from rulewright.backends.wording.writing.marks import in_person, names_several, words
from rulewright.backends.wording.writing.speaker import Speaker, is_player
from rulewright.model import expressions as ex
from rulewright.model.types import Variable


@dataclass(frozen=True)
class Measure:
    """What is measured, with its holder left out: `cards in hand`, `bid`."""

    text: str
    countable: bool  # one has 3 of it; otherwise it is 3
    mass: bool = False

    def extreme(self, highest: bool, between: str = "") -> str:
        if self.countable and not between:
            return words("most" if highest else "least" if self.mass else "fewest", self.text)
        return words("highest" if highest else "lowest", between, self.as_number)

    def is_like(self, other: Measure | None) -> bool:
        """Whether they differ only in whose they are."""
        return other is not None and in_person(self.text, True) == in_person(other.text, True)

    @property
    def as_number(self) -> str:
        if not self.countable:
            return self.text
        return f"{'amount' if self.mass else 'number'} of {self.text}"


def holder_of(speaker: Speaker, value: ex.Expression) -> ex.Expression | None:
    """The player whose number this is."""
    value = speaker.resolve(value)
    if isinstance(value, ex.Attribute):
        return value.holder if value.holder is not None and is_player(value.holder.type) else None
    if isinstance(value, ex.Position):
        return value.player
    if isinstance(value, ex.TermUse) and not value.arguments:
        personal = speaker.lexicon.is_personal(speaker.pack.terms[value.term])
        return value.subject if personal else None
    if isinstance(value, ex.Aggregate) and value.operation == "count":
        owner = nouns.Noun(speaker, value.source).owner
        return owner if owner is not None and not owner.type.many else None
    return None


def measure(
    speaker: Speaker, value: ex.Expression, holder: ex.Expression, plural: bool = True
) -> Measure | None:
    """What `value` measures about `holder`, if it can be said without mentioning them."""
    who, value = speaker.identity(holder), speaker.resolve(value)

    def held(by: ex.Expression | None) -> bool:
        return by is not None and speaker.identity(by) == who

    if isinstance(value, ex.Attribute) and held(value.holder):
        if value.origin != "resource":
            return _named_measure(speaker, value.name, plural)
        word = speaker.lexicon.resource(value.name)
        return Measure(word.form(plural), countable=True, mass=word.mass)
    if isinstance(value, ex.Position) and held(value.player):
        return Measure(f"position on {references.thing(speaker, value.track)}", countable=False)
    if isinstance(value, ex.TermUse):
        name = speaker.pack.terms[value.term].word
        if not value.arguments and held(value.subject):
            return _named_measure(speaker, in_person(name, speaker.is_reader(who)), plural)
        if len(value.arguments) == 1 and held(value.arguments[0]):
            return _named_measure(speaker, name, plural)
        if held(value.subject):
            return Measure(own_words.term_with_arguments(speaker, value), countable=False)
    if isinstance(value, ex.Aggregate) and value.operation == "count":
        noun = nouns.Noun(speaker, value.source)
        if held(noun.owner):
            noun.owner = None
        elif held(noun.place) and noun.owner is None:
            noun.place = None
        elif isinstance(noun.place, ex.Attribute) and held(noun.place.holder) and not noun.owner:
            return Measure(_in_own_place(speaker, noun, noun.place, plural), True, noun.head.mass)
        else:
            return None
        return Measure(noun.bare(plural), countable=True, mass=noun.head.mass)
    return None


def _in_own_place(speaker: Speaker, noun: nouns.Noun, place: ex.Attribute, plural: bool) -> str:
    """English has `in hand`, but no other place without its owner."""
    noun.place, holder = None, place.holder
    if holder is None or place.name == "hand":
        return noun.bare(plural, f"{noun.preposition} {place.name}")
    whose = "your" if speaker.is_reader(speaker.identity(holder)) else "their"
    return noun.bare(plural, f"{noun.preposition} {whose} {place.name}")


def _named_measure(speaker: Speaker, name: str, plural: bool) -> Measure:
    if names_several(name):
        return Measure(speaker.lexicon.coined(name).form(plural), countable=True)
    return Measure(name, countable=False)


def is_turn_order(key: ex.Key) -> bool:
    return isinstance(key.measure, ex.Attribute) and key.measure.name == "turn order"


def _sum(speaker: Speaker, value: ex.Expression, holder: ex.Expression) -> Measure | None:
    """`gems plus cards in hand`."""
    if not isinstance(value, ex.Operation) or value.operator != "plus":
        return None
    if scope.is_loose(speaker, (value.left, value.right)):
        return None
    left, right = (measure(speaker, part, holder) for part in (value.left, value.right))
    if not (left and right and left.countable and right.countable):
        return None
    return Measure(f"{left.text} plus {right.text}", countable=True, mass=left.mass)


def _scale(speaker: Speaker, key: ex.Key, candidate: Variable) -> Measure:
    holder = ex.Local(candidate.type, candidate)
    if scale := measure(speaker, key.measure, holder) or _sum(speaker, key.measure, holder):
        return scale
    with speaker.describing(candidate):
        text = numbers.number(speaker, key.measure)
    return Measure(text[4:] if text.startswith("the ") else f"total of {text}", countable=False)


def extreme(speaker: Speaker, key: ex.Key, candidate: Variable) -> str:
    """`most cards`, `lowest bid`."""
    if is_turn_order(key):
        return "reverse turn order" if key.highest_first else "turn order"
    return _scale(speaker, key, candidate).extreme(key.highest_first)


def ranking(speaker: Speaker, keys: tuple[ex.Key, ...], candidate: Variable) -> str:
    return ", then ".join(extreme(speaker, key, candidate) for key in keys)


def superlative(speaker: Speaker, best: ex.Best) -> str:
    """By its first key. `Most` never picks a 0, and `highest` does."""
    key, skips_zero = best.keys[0], best.word == "most"
    if is_turn_order(key):
        return f"{'last' if key.highest_first else 'first'} in turn order"
    if isinstance(key.measure, ex.Position) and not (best.unique or skips_zero):
        track = references.thing(speaker, key.measure.track)
        return f"furthest {'ahead' if key.highest_first else 'back'} on {track}"
    scale = _scale(speaker, key, best.variable)
    if skips_zero and (best.unique or not scale.countable):
        return f"with the {scale.extreme(True, 'unique' * best.unique)} (if above 0)"
    return f"with the {scale.extreme(key.highest_first, 'unique' * best.unique)}"


def fine_print(speaker: Speaker, best: ex.Best, which: str) -> str:
    """What a superlative leaves open: a lead of 0, and `which` of those who tie is taken."""
    key = best.keys[0]
    with speaker.aside():
        scale = _scale(speaker, key, best.variable)
    says_most = scale.countable and key.highest_first and not best.unique
    notes = ["even if 0" if says_most and best.word != "most" else "", _tie(speaker, best, which)]
    return f"({'; '.join(filter(None, notes))})" if any(notes) else ""


def _tie(speaker: Speaker, best: ex.Best, which: str) -> str:
    steps = [extreme(speaker, key, best.variable) for key in best.keys[1:]]
    if which and not (best.unique or is_turn_order(best.keys[-1])):
        if which == "sole" and not steps:
            return "if there is no tie"
        if which == "sole":
            steps.append("nobody" if is_player(best.type) else "none")
        elif is_player(best.type):
            steps.append(f"the {'earliest' if which == 'first' else 'latest'} in turn order")
        else:
            steps.append(f"the {which}")
    return f"on a tie, {', then '.join(steps)}" if steps else ""
