"""Collections as noun phrases: `2 empty spaces on it`, `each of their cards`."""

from __future__ import annotations

from collections.abc import Callable

from rulewright import english
from rulewright.backends.wording.values import own_words, quantities, references, relatives
from rulewright.backends.wording.writing.lexicon import Word, either
from rulewright.backends.wording.writing.marks import agree, head_of, verb, with_article, words
from rulewright.backends.wording.writing.speaker import Speaker
from rulewright.model import expressions as ex
from rulewright.model.types import Variable

Modifier = Callable[[bool], str]  # worded once the noun's number is known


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
        self._modifiers: list[Modifier] = []
        self._last_is_clause = False
        self._supplier: ex.Expression | None = None  # whose own supply the pieces are in
        self.is_term = False
        self._absorb(collection)
        if isinstance(self.owner, ex.Players):  # `anyone's` only says that colours do not matter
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
        where = ""
        if self.in_supply:
            whose = self._supplier and references.possessive_of(self._speaker, self._supplier)
            where = f"{self.preposition} {whose or 'the'} supply"
        if self.place is not None:
            everywhere = self.place.type.many and (plural or isinstance(self.place, ex.Local))
            refer = (
                references.thing
                if everywhere and not isinstance(self.place, ex.Each)
                else references.location
            )
            where = f"{self.preposition} {refer(self._speaker, self.place)}"
        after = [modifier(plural) for modifier in self._modifiers]
        head, tail = (
            head_of(self.head.form(plural)) if self.is_term else (self.head.form(plural), "")
        )
        return words(*before, head, holding, tail.strip(), where, *after)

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
            return self.bare(plural)
        if self.owner.type.many and references.is_described(self.owner):
            return self.bare(plural, f"that {Noun(self._speaker, self.owner).one()} has")
        owner = references.mention(self._speaker, self.owner)
        return self.bare(plural, f"{owner.subject} {agree(verb('have'), owner.plural)}")

    def disown(self, holder: ex.Expression | None = None) -> None:
        """Leaves the owner unsaid, if it is `holder` or, by default, the actor."""
        speaker = self._speaker
        tacit = speaker.actor if holder is None else speaker.identity(holder)
        if self.owner is not None and speaker.identity(self.owner) == tacit:
            self.owner = None

    def qualify(self, test: ex.Expression, candidate: Variable) -> None:
        if self._speaker.terse:
            return
        joiner = "and" if self._modifiers and self._last_is_clause else ""
        brief = not self._modifiers
        self._modifiers.append(
            lambda plural: words(
                joiner, relatives.relative(self._speaker, test, candidate, plural, brief)
            )
        )
        self._last_is_clause = True

    def _append(self, modifier: Modifier) -> None:
        self._modifiers.append(modifier)
        self._last_is_clause = False

    def _possessive(self) -> str:
        if self.owner is None:
            return ""
        return references.possessive_of(self._speaker, self.owner)

    def _absorb(self, collection: ex.Expression) -> None:
        speaker = self._speaker
        match collection := speaker.resolve(collection):
            case ex.Filter(source=source):
                self._absorb(source)
                self._filter(collection)
            case ex.Best(source=source):
                self._absorb(source)
                self._append(lambda _: quantities.superlative(speaker, collection))
            case ex.Ranked(source=source, variable=variable, keys=keys):
                self._absorb(source)
                self._append(lambda _: f"(ranked by {quantities.ranking(speaker, keys, variable)})")
            case ex.Operation(operator="except", left=left, right=right):
                self._absorb(left)
                right = references.plainly(speaker, right)
                refer = references.thing if right.type.many else references.location
                self._append(lambda _: f"other than {refer(speaker, right)}")
            case ex.Operation(operator="one each", left=left, right=wanted):
                self._absorb(left)
                self._of_kind(wanted)
            case ex.Owned(owner=owner):
                self.owner = owner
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
                self.head = speaker.lexicon.coined(name)
                self.place, self.preposition = (
                    holder,
                    "on" if _are_parts(speaker, collection) else "of",
                )
            case ex.Each(value=ex.Owned() | ex.Filter() as each, variable=member) if (
                self._takes_owners(each, member, collection.source)
            ):
                pass
            case ex.Union(parts=parts) if kinds := _kinds(speaker, parts):
                self.head = either(kinds)
            case _:
                self._append(lambda _: f"among {references.listed(speaker, collection)}")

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
            self._append(lambda _: references.of_kind(speaker, kind))

    def _filter(self, narrowed: ex.Filter) -> None:
        speaker, test = self._speaker, narrowed.test
        match narrowed.style, test:
            case "other", _:
                self.other = True
            case "sort", ex.IsSort(sorts=sorts):
                self.head = speaker.lexicon.sorts(sorts)
            case "kind", ex.Relation(right=kind):
                self._of_kind(kind)
            case "kind", ex.Logic(operands=tests) if kinds := _alternatives(speaker, tests):
                self.head = either(kinds)
            case "owner" | "implied", ex.Relation(right=owner):
                self.owner, self.owner_implied = owner, narrowed.style == "implied"
            case "in", ex.Relation(right=place) if self.place is None:
                self.place, self.preposition = place, references.within(speaker, place)
            case "adjective", _ if adjective := _adjective(speaker, test):
                self.adjectives.insert(0, adjective)
                printed = isinstance(test, ex.Compare | ex.Relation) and _are_parts(
                    speaker, narrowed
                )
                self.is_unique = printed and self.place is not None and not self.place.type.many
                self.preposition = "of" if self.is_unique else self.preposition
            case _:
                self.qualify(test, narrowed.variable)


def _head(speaker: Speaker, collection: ex.Expression) -> Word:
    if collection.type.base not in ("thing", "kind"):
        return speaker.lexicon.coined("number" if collection.type.base == "number" else "choice")
    sort = speaker.lexicon.sorts(collection.type.sorts)
    if collection.type.base == "kind":
        return Word(f"kind of {sort.singular}", f"kinds of {sort.singular}")
    return sort


def _are_parts(speaker: Speaker, collection: ex.Expression) -> bool:
    return all(speaker.lexicon.category(sort) == "part" for sort in collection.type.sorts)


def _kinds(speaker: Speaker, parts: tuple[ex.Expression, ...]) -> list[Word]:
    """The names of the parts, if every one is a kind of card or piece."""
    named = [part for part in parts if isinstance(part, ex.Named) and part.type.base == "kind"]
    return [speaker.lexicon.kind(part) for part in named] if len(named) == len(parts) else []


def _alternatives(speaker: Speaker, tests: tuple[ex.Expression, ...]) -> list[Word]:
    found = []
    for test in tests:
        match test:
            case ex.IsSort(sorts=sorts):
                found.append(speaker.lexicon.sorts(sorts))
            case ex.Relation(right=ex.Named() as kind):
                found.append(speaker.lexicon.kind(kind))
            case _:
                return []
    return found


def _adjective(speaker: Speaker, test: ex.Expression) -> str:
    match test:
        case ex.Attribute(name=name):
            return name
        case ex.TermUse(term=term):
            return speaker.pack.terms[term].word
        case ex.Compare(left=ex.Attribute(name=field), right=ex.Constant(value=str(choice))) | (
            ex.Relation(left=ex.Attribute(name=field), right=ex.Constant(value=str(choice)))
        ):
            return choice if len(choice) > 2 else f"{field} {choice}"
        case ex.Logic(operator=operator, operands=operands):
            parts = [_adjective(speaker, operand) for operand in operands]
            return english.series(parts, operator) if all(parts) else ""
    return ""
