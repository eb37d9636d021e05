"""Collections as noun phrases: `2 empty spaces on it`, `each of their cards`."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal, assert_never

from rulewright import english
from rulewright.backends.wording.values import (
    measures,
    own_words,
    references,
    relatives,
    scope,
)
from rulewright.backends.wording.values.families import Test, Value
from rulewright.backends.wording.writing.lexicon import Word, either
from rulewright.backends.wording.writing.marks import agree, head_of, verb, with_article, words
from rulewright.backends.wording.writing.speaker import Speaker, is_player
from rulewright.model import expressions as ex
from rulewright.model.types import Variable


@dataclass(frozen=True)
class _Modifier:
    say: Callable[[bool], str]  # once the noun's number is known
    role: Literal["phrase", "clause", "superlative", "order", "exception"] = "phrase"
    is_open: bool = False  # a clause after it would seem to describe something inside it


def _in_turn(modifiers: list[_Modifier], plural: bool, person: bool) -> str:
    """An open modifier that is not the last is set aside in brackets."""
    said, previous = [], ""
    for modifier in modifiers:
        text = modifier.say(plural)
        after_clause = previous not in ("", "phrase")
        aside = modifier.is_open and modifier is not modifiers[-1]
        if aside or modifier.role == "order" or (modifier.role == "exception" and after_clause):
            text = f"({text})"
        elif modifier.role == "clause" and (
            previous == "clause" or (previous == "superlative" and not person)
        ):
            text = f"and {text}"
        said.append(text)
        previous = "" if text.endswith(")") else modifier.role
    return words(*said)


class Noun:
    """A collection taken apart into a head and its modifiers. Each one is worded just once."""

    def __init__(self, speaker: Speaker, collection: ex.Expression) -> None:
        self._speaker = speaker
        self.head: Word = _head(speaker, collection)
        self.owner: ex.Expression | None = None
        self.owner_implied = False
        self.place: ex.Expression | None = None
        self.preposition = "in"
        self.in_supply = False
        self.other = False
        self.is_unique = False  # one part of one card, told apart by what is printed on it
        self.adjectives: list[str] = []
        self.label = ""  # the name that the rule gives it
        self.tie_goes_to = ""  # which one is meant, of those that lead
        self._modifiers: list[_Modifier] = []
        self._is_person = is_player(collection.type)
        self._is_settled = False  # a ranking has been applied, so nothing more can go before it
        self._supplier: ex.Expression | None = None  # whose own supply the pieces are in
        self.is_term = False
        self._is_spread = False
        self._absorb(collection)
        self._is_anyones = isinstance(self.owner, ex.Players)
        if self._is_anyones:  # it only says that colours do not matter
            self.owner = None

    @property
    def is_plain(self) -> bool:
        """Whether nothing follows the head, so that a possessive can."""
        return not (self._modifiers or self.place or self.in_supply)

    @property
    def is_qualified(self) -> bool:
        return bool(self._modifiers)

    def bare(self, plural: bool, holding: str = "") -> str:
        """Without determiner or owner. `holding` follows the head: tokens `you have` in a place."""
        before = ["other"] * self.other + self.adjectives
        head, tail = (
            head_of(self.head.form(plural)) if self.is_term else (self.head.form(plural), "")
        )
        after = _in_turn([*self._whereabouts(), *self._modifiers], plural, self._is_person)
        return words(*before, head, holding, tail.strip(), self.label and f"({self.label})", after)

    def _whereabouts(self) -> list[_Modifier]:
        speaker, place = self._speaker, self.place
        if place is None:
            whose = self._supplier if self.in_supply else None
            supply = references.owned(speaker, whose, "supply") if whose else "the supply"
            return [_Modifier(lambda _: f"{self.preposition} {supply}")] * self.in_supply

        def say(plural: bool) -> str:
            everywhere = place.type.many and (plural or isinstance(place, ex.Local))
            if everywhere and not isinstance(place, ex.Each):
                return f"{self.preposition} {references.thing(speaker, place)}"
            return f"{self.preposition} {references.location(speaker, place)}"

        return [_Modifier(say, is_open=self._ends_in_noun(place))]

    def _ends_in_noun(self, named: ex.Expression) -> bool:
        """Whether a clause after it could be about it. Nothing follows `a player's hand`."""
        possessive = isinstance(named, ex.Each) and not scope.is_loose(self._speaker, named)
        return not possessive and scope.has_common_noun(self._speaker, named)

    def one(self) -> str:
        if owner := self._possessive():
            return f"{'1' if self.head.mass else 'one'} of {owner} {self.bare(True)}"
        if self.is_unique:
            return f"the {self.bare(False)}"
        if self.other:
            self.other = False
            return f"another {self.bare(False)}"
        return f"1 {self.bare(False)}" if self.head.mass else with_article(self.bare(False))

    def some(self) -> str:
        """At least one, which for a mass noun needs no number."""
        return self.bare(False) if self.head.mass and self.owner is None else self.one()

    def counted(self, number: str, plural: bool = True) -> str:
        if owner := self._possessive():
            return words(number and f"{number.removesuffix(' of')} of", owner, self.bare(True))
        return f"{number} {self.bare(plural)}"

    def each(self) -> str:
        return self.counted("each", plural=False)

    def whole(self, determiner: str = "the") -> str:
        owner = self._possessive()
        return words("" if owner and determiner == "the" else determiner, owner, self.bare(True))

    def definite(self, adjective: str = "", plural: bool = False) -> str:
        return words(self._possessive() or "the", adjective, self.bare(plural))

    def held(self, plural: bool) -> str:
        """With the owner after the head: `cards they have`."""
        if self.owner is None:
            return self.bare(plural, "anyone has" * self._is_anyones)
        if self.owner.type.many and references.is_described(self.owner):
            return self.bare(plural, f"that {Noun(self._speaker, self.owner).one()} has")
        owner = references.mention(self._speaker, self.owner)
        has = f"{owner.subject} {agree(verb('have'), owner.plural)}"
        return self.bare(plural, words(has, "anywhere" * (self._is_spread and not self.place)))

    def disown(self, holder: ex.Expression | None = None) -> None:
        """Leaves the owner unsaid, if it is `holder` or, by default, the actor."""
        speaker = self._speaker
        tacit = speaker.actor if holder is None else speaker.identity(holder)
        if self.owner is not None and speaker.identity(self.owner) == tacit:
            self.owner = None

    def qualify(self, test: ex.Expression, candidate: Variable) -> None:
        if self._speaker.terse:
            return
        brief = not self._modifiers

        def say(plural: bool) -> str:
            placeless = brief and self.place is None and not self.in_supply
            return relatives.relative(self._speaker, test, candidate, plural, brief, placeless)

        self._modifiers.append(
            _Modifier(say, "clause", scope.has_clause_or_list(self._speaker, test))
        )

    def _possessive(self) -> str:
        """An owner who takes a clause to say comes after the noun instead."""
        speaker, owner = self._speaker, self.owner
        if owner is None:
            return ""
        if not scope.is_loose(speaker, owner):
            return references.possessive_of(speaker, owner)
        after = _Modifier(
            lambda _: f"belonging to {references.any_of(speaker, owner)}", is_open=True
        )
        self.owner, self._modifiers = None, [after, *self._modifiers]
        return ""

    def _absorb(self, collection: ex.Expression) -> None:
        speaker = self._speaker
        match collection := speaker.resolve(collection):
            case ex.Filter(source=source):
                self._absorb(source)
                self._filter(collection)
            case ex.Best(source=source):
                self._absorb(source)
                self._lead_by(collection)
            case ex.Ranked(source=source, variable=variable, keys=keys):
                self._absorb(source)

                def order(_plural: bool) -> str:
                    return f"ranked by {measures.ranking(speaker, keys, variable)}"

                self._modifiers.append(_Modifier(order, "order"))
            case ex.Operation() if references.is_the_rest(speaker, collection):
                self._phrase("among", collection, references.listed)
            case ex.Operation(operator="except", left=left, right=right):
                self._absorb(left)
                self._except(references.plainly(speaker, right))
            case ex.Operation(operator="one each", left=left, right=wanted):
                self._absorb(left)
                self._of_kind(wanted)
            case ex.Owned(owner=owner):
                self.owner = owner
                self._is_spread = _may_be_in_hand_or_in_play(speaker, collection.type.sorts)
            case ex.Contents(place=place, preposition=preposition):
                self.place = place
                located = preposition in ("in", "on")
                self.preposition = preposition if located else references.within(speaker, place)
            case ex.InSupply(kind=kind, player=player):
                self.in_supply = True
                if all(speaker.pack.sorts[sort].per_player for sort in collection.type.sorts):
                    self._supplier = player
                if kind is not None:
                    self._of_kind(kind)
            case ex.Copies(kind=kind):
                self._of_kind(kind)
            case ex.Players() | ex.Every():
                pass
            case ex.TermUse(term=name, subject=subject, arguments=()):
                term = speaker.pack.terms[name]
                self.head, self.is_term = own_words.term_word(speaker, term), True
                self.owner = subject if speaker.lexicon.is_personal(term) else None
            case ex.Attribute(holder=holder, name=name) if holder is not None:
                self.head, self.place = speaker.lexicon.coined(name), holder
                self.preposition = "on" if _are_parts(speaker, collection) else "of"
            case ex.Each(value=ex.Owned() | ex.Filter() as each, variable=member) if (
                self._takes_owners(each, member, collection.source)
            ):
                pass
            case ex.Each(value=ex.Contents(place=ex.Local(variable=place)) as inner) if (
                place == collection.variable and not is_player(collection.source.type)
            ):
                self._absorb(replace(inner, place=collection.source))
            case ex.Union(parts=parts) if kinds := _kinds(speaker, parts):
                self.head = either(kinds)
            case _ if isinstance(collection, Value | Test):
                self._phrase("among", collection, references.listed)
            case _:
                assert_never(collection)

    def _phrase(self, link: str, value: ex.Expression, refer: references.Referrer) -> None:
        def say(_plural: bool) -> str:
            return words(link, refer(self._speaker, value))

        role: Literal["exception", "phrase"] = "exception" if link == "other than" else "phrase"
        self._modifiers.append(_Modifier(say, role, self._ends_in_noun(value)))

    def _except(self, others: ex.Expression) -> None:
        self._phrase("other than", others, references.thing)

    def _lead_by(self, best: ex.Best) -> None:
        """The clauses so far say who is in the running: `with the most gems among those who`."""
        speaker, orders = self._speaker, [one for one in self._modifiers if one.role == "order"]
        earlier = [one for one in self._modifiers if one.role != "order"]
        running = "those"
        if self._is_person:
            running = words("the", "other" * self.other, *self.adjectives, self.head.plural)

        def say(_plural: bool) -> str:
            leading = measures.superlative(speaker, best)
            among = _in_turn(earlier, True, self._is_person)
            if among and not among.startswith("among "):
                among = f"among {running} {among}"
            is_last = self._modifiers[-1] is modifier
            ties = measures.fine_print(speaker, best, self.tie_goes_to if is_last else "")
            if ties and earlier and len(best.keys) > 1:  # or it would seem to settle theirs
                return words(leading, ties, among)
            return words(leading, among, ties)

        is_open = bool(earlier) or scope.is_loose(speaker, best.keys[0])
        modifier = _Modifier(say, "superlative", is_open)
        self._modifiers, self._is_settled = [*orders, modifier], True

    def _takes_owners(self, each: ex.Expression, member: Variable, owners: ex.Expression) -> bool:
        """`Another player's cards` is checked as the cards of each other player."""
        owner = Noun(self._speaker, each).owner
        if not (isinstance(owner, ex.Local) and owner.variable == member):
            return False
        self._absorb(each)
        self.owner = owners
        return True

    def _of_kind(self, kind: ex.Expression) -> None:
        speaker = self._speaker
        parts = kind.parts if isinstance(kind, ex.Union) else (kind,)
        if kinds := _kinds(speaker, parts):
            self.head = either(kinds)
        elif isinstance(kind, ex.TermUse) and kind.type.many and not kind.arguments:
            self.head = own_words.term_word(speaker, speaker.pack.terms[kind.term])
        else:
            self._phrase("", kind, references.of_kind)

    def _filter(self, narrowed: ex.Filter) -> None:
        """Before the head if it can be, and otherwise as a clause."""
        if self._is_settled or not self._takes_in(narrowed):
            self.qualify(narrowed.test, narrowed.variable)

    def _takes_in(self, narrowed: ex.Filter) -> bool:
        speaker, test = self._speaker, narrowed.test
        related = test.operand if isinstance(test, ex.Not) else test
        right = related.right if isinstance(related, ex.Relation) else None
        if self._takes_in_however_said(narrowed):
            return True
        match narrowed.style:
            case "other" if (
                right and is_player(right.type) and not speaker.goes_without_saying(right)
            ):
                self._except(right)
            case "other":
                self.other = True
            case "still":
                pass
            case "sort" if isinstance(test, ex.IsSort):
                self.head = speaker.lexicon.sorts(test.sorts)
            case "kind" if right:
                self._of_kind(right)
            case "kind" if isinstance(test, ex.Logic) and (
                kinds := _alternatives(speaker, test.operands)
            ):
                self.head = either(kinds)
            case "owner" | "implied" if right and self.owner is None:
                self.owner, self.owner_implied = right, narrowed.style == "implied"
            case "in" if right and self.place is None:
                self.place, self.preposition = right, references.within(speaker, right)
            case "adjective" if adjective := _adjective(speaker, test):
                self.adjectives.insert(0, adjective)
                printed = isinstance(test, ex.Compare | ex.Relation) and _are_parts(
                    speaker, narrowed
                )
                self.is_unique = printed and self.place is not None and not self.place.type.many
                self.preposition = "of" if self.is_unique else self.preposition
            case "sort" | "kind" | "owner" | "implied" | "in" | "adjective":
                return False
            case "with" | "whose" | "that" | "where":
                return False
            case _:
                assert_never(narrowed.style)
        return True

    def _takes_in_however_said(self, narrowed: ex.Filter) -> bool:
        test, member = narrowed.test, ex.Local(narrowed.variable.type, narrowed.variable)
        choice = choice_of(test.operand if isinstance(test, ex.Not) else test, narrowed.variable)
        if choice and is_an_adjective(choice[1]) and not _are_parts(self._speaker, narrowed):
            self.adjectives.insert(0, "non-" * isinstance(test, ex.Not) + choice[1])
            return True
        match test:
            case ex.Relation(relation="same", left=ex.Attribute(name="owner") as owner):
                return owner.holder == member and test.right == self.owner
            case ex.Relation(
                relation="among",
                right=ex.Union(
                    parts=(
                        ex.Attribute(name="next player", holder=whose),
                        ex.Attribute(name="previous player") as other,
                    )
                ),
            ) if test.left == member and other.holder == whose and self.owner is None:
                self.head, self.owner = Word("neighbour", "neighbours"), whose
                return True
        return False


def is_an_adjective(choice: str) -> bool:
    return len(choice) > 2 and " " not in choice


def choice_of(test: ex.Expression, member: Variable) -> tuple[str, str] | None:
    """The field and the choice, if the test is that the member has that choice printed on it."""
    match test:
        case ex.Compare(
            operator="==",
            left=ex.Attribute(holder=ex.Local(variable=holder), name=field, origin="field"),
            right=ex.Constant(value=str(choice)),
        ) if holder == member:
            return field, choice
    return None


def _head(speaker: Speaker, collection: ex.Expression) -> Word:
    if collection.type.base not in ("thing", "kind"):
        return speaker.lexicon.coined("number" if collection.type.base == "number" else "choice")
    sort = speaker.lexicon.sorts(collection.type.sorts)
    if collection.type.base == "kind":
        return Word(f"kind of {sort.singular}", f"kinds of {sort.singular}")
    return sort


def _may_be_in_hand_or_in_play(speaker: Speaker, sorts: tuple[str, ...]) -> bool:
    cards = {sort for sort in sorts if speaker.lexicon.category(sort) == "card"}
    places = (one for one in speaker.pack.sorts.values() if one.per_player)
    return {"owner", "everyone"} <= {one.seen_by for one in places if cards & set(one.holds)}


def _are_parts(speaker: Speaker, collection: ex.Expression) -> bool:
    return all(speaker.lexicon.category(sort) == "part" for sort in collection.type.sorts)


def _kinds(speaker: Speaker, parts: tuple[ex.Expression, ...]) -> list[Word]:
    """The names of the parts, if every one is a kind of card or piece."""
    named = [part for part in parts if isinstance(part, ex.Named) and part.type.base == "kind"]
    return [speaker.lexicon.kind(part) for part in named] if len(named) == len(parts) else []


def _alternatives(speaker: Speaker, tests: tuple[ex.Expression, ...]) -> list[Word]:
    found = []
    for test in tests:
        if isinstance(test, ex.IsSort):
            found.append(speaker.lexicon.sorts(test.sorts))
        elif isinstance(test, ex.Relation) and isinstance(test.right, ex.Named):
            found.append(speaker.lexicon.kind(test.right))
    return found if len(found) == len(tests) else []


def _adjective(speaker: Speaker, test: ex.Expression) -> str:
    if isinstance(test, ex.Attribute):
        return test.name
    if isinstance(test, ex.TermUse):
        return speaker.pack.terms[test.term].word
    if isinstance(test, ex.Logic):
        parts = [_adjective(speaker, operand) for operand in test.operands]
        return english.series(parts, test.operator) if all(parts) else ""
    if isinstance(test, ex.Compare | ex.Relation) and isinstance(test.left, ex.Attribute):
        choice = test.right.value if isinstance(test.right, ex.Constant) else None
        if isinstance(choice, str):
            return choice if len(choice) > 2 else f"{test.left.name} {choice}"
    return ""
