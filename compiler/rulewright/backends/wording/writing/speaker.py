"""What has been said so far: who `you` and `they` are, and what `it` means."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Literal

from rulewright.backends.wording.writing.lexicon import Lexicon, Word
from rulewright.backends.wording.writing.marks import names_several, ordinal, possessive
from rulewright.model.expressions import Expression, Local, Pick
from rulewright.model.types import Type, Variable

Identity = Variable | Expression

Enclosure = Literal["number", "tests"]

_ORDINALS = {1: "first", 2: "second", 3: "third"}


@dataclass(frozen=True)
class Mention:
    """A way to refer to something. With no possessive, it takes `of`."""

    subject: str
    object: str
    possessive: str = ""
    plural: bool = False

    def owning(self, noun: str) -> str:
        return f"{self.possessive} {noun}" if self.possessive else f"the {noun} of {self.object}"


@dataclass(frozen=True)
class Gathered:
    """`cards` `discarded this way`. Numbers that are of no one resource have no word."""

    word: Word | None
    how: str

    def noun(self, plural: bool) -> str:
        return f"{self.word.form(plural) if self.word else 'total'} {self.how}"


YOU = Mention("you", "you", "your", plural=True)
THEY = Mention("they", "them", "their", plural=True)
IT = Mention("it", "it", "its")


def called(name: str, plural: bool = False, owns: bool = False) -> Mention:
    return Mention(name, name, possessive(name) if owns else "", plural)


def is_player(value: Type) -> bool:
    return value.base == "thing" and value.sorts == ("player",)


class Speaker:
    """Words one rule, from its first sentence to its last.

    A pronoun is kept only while nothing else has come up that a reader could take it for.
    """

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.pack = lexicon.pack
        self.reader: Identity | None = None  # who `you` is, if not whoever plays the card
        self.topic: Identity | None = None  # who `they` is
        self.last_player: Identity | None = None  # who `that player` is
        self.recent: Variable | None = None  # what `it` is
        self.amount: Variable | None = None  # what `that many` is
        self.bid_in = ""  # the resource of the last bid
        self.actor: Identity | None = None  # whose things need no owner named
        self.candidate: Variable | None = None  # what a relative clause is describing
        self.outer_topic: Identity | None = None  # who `them` still is, in a clause about a player
        self.enclosing: frozenset[Enclosure] = frozenset()  # what the words now said are part of
        self.repeating = False  # inside a `repeat`, which is what `stop` then leaves
        self.labelling = False  # it all goes on one line, and is taken or left as a whole
        self.narrating = False  # it is for a sheet and no card, so it need not compile
        self.terse = False  # the options are listed, so nouns need no clauses
        self.asked: Pick | None = None  # the choice that a prompt asks about
        self.repeated: tuple[Pick, str] | None = None  # a choice made so many times over
        self.aliases: dict[Variable, Expression] = {}
        self.first_mentions: dict[Variable, Mention | Callable[[], Mention]] = {}
        self.names: dict[Variable, str] = {}
        self.offers: set[Variable] = set()  # whoever accepted each
        self.gathered: dict[Variable, Gathered] = {}
        self.transferred: dict[Variable, Gathered] = {}  # amounts of a resource
        self.drawn_by: dict[Variable, Expression] = {}
        self.owed: dict[Variable, Expression] = {}  # what each of those should have come to
        self._nameless: dict[Variable, str] = {}  # in the order met, with what tells each apart

    def resolve(self, expression: Expression) -> Expression:
        while isinstance(expression, Local) and expression.variable in self.aliases:
            expression = self.aliases[expression.variable]
        return expression

    def identity(self, expression: Expression) -> Identity:
        expression = self.resolve(expression)
        return expression.variable if isinstance(expression, Local) else expression

    def is_actor(self, expression: Expression) -> bool:
        return self.identity(expression) == self.actor

    def is_reader(self, who: Identity) -> bool:
        if self.reader is not None:
            return who == self.reader
        return isinstance(who, Variable) and who.role == "you"

    @contextmanager
    def acting(self, who: Identity | None) -> Iterator[None]:
        outer, self.actor = self.actor, who
        yield
        self.actor = outer

    def goes_without_saying(self, player: Expression) -> bool:
        """Whether `other` and `next` would be taken to count from this player."""
        if self.actor is not None:
            return self.is_actor(player)
        return self.topic is None and self.is_reader(self.identity(player))

    @contextmanager
    def aside(self) -> Iterator[None]:
        """A few words after which the pronouns mean what they meant before."""
        outer = self.topic, self.last_player, self.recent, self.amount
        yield
        self.topic, self.last_player, self.recent, self.amount = outer

    @contextmanager
    def describing(self, candidate: Variable) -> Iterator[None]:
        """A clause in which `it`, or `they`, is the thing described."""
        outer = self.candidate, self.outer_topic
        with self.aside():
            self.candidate = candidate
            if is_player(candidate.type):
                self.outer_topic, self.topic, self.last_player = self.topic, candidate, candidate
            else:
                self.recent = candidate
            yield
        self.candidate, self.outer_topic = outer

    @contextmanager
    def part_of(self, enclosure: Enclosure) -> Iterator[None]:
        outer, self.enclosing = self.enclosing, self.enclosing | {enclosure}
        yield
        self.enclosing = outer

    @contextmanager
    def inside(self, repeating: bool | None = None) -> Iterator[None]:
        """A block. A pronoun that it has used for something else means nothing after it."""
        topic, recent, amount, outer = self.topic, self.recent, self.amount, self.repeating
        self.repeating = outer if repeating is None else repeating
        yield
        self.repeating = outer
        self.topic = topic if self.topic == topic else None
        self.recent = recent if self.recent == recent else None
        self.amount = amount if self.amount == amount else None

    def bring_up(self, other: Type) -> None:
        """One thing has been named that the pronoun for such things does not stand for."""
        if other.many or other.base != "thing":
            return
        if not is_player(other):
            self.recent = None
        elif self.topic != self.actor and self.topic != self.candidate:
            self.topic = None

    def note_numbers(self, values: Iterable[Expression]) -> None:
        """After any other number, `that many` would be taken for it."""
        for value in values:
            if value.type.base == "number" and self.identity(value) != self.amount:
                self.amount = None

    def end_sentence(self) -> None:
        """A parameter is `it` only within the sentence that names it."""
        if self.recent in self.names:
            self.recent = None

    def own_name(self, variable: Variable) -> str:
        """The name that the designer gave, unless it only repeats what sort of thing it is."""
        if variable.role != "named":
            return ""
        plain = {variable.type.base, "it", "them", "thing", "card", "piece", "amount", "roll"}
        for sort in variable.type.sorts:
            plain |= {sort, self.pack.sorts[sort].plural if sort in self.pack.sorts else sort}
        return "" if variable.name in plain else variable.name

    def is_singular(self, expression: Expression) -> bool:
        """One thing, or a collection that its name, such as `the winner`, treats as one."""
        if not expression.type.many:
            return True
        name = self.own_name(expression.variable) if isinstance(expression, Local) else ""
        return bool(name) and is_player(expression.type) and not names_several(name)

    def introduce(self, variable: Variable | None, told_apart: str = "") -> str:
        """Makes a result the thing last spoken of. Returns its name, if readers need it.

        `told_apart` is what to call it, if it has no name, once others like it have come up.
        """
        if variable is None:
            return ""
        name = self.own_name(variable)
        if not name:
            self._nameless[variable] = told_apart
        if variable.type.base == "number":
            self.amount = variable
        elif variable.type.many or not is_player(variable.type):
            self.recent, self.amount = variable, variable if variable.type.many else None
        else:
            self.last_player = variable
            self.topic = self.topic or (None if name else variable)
        return f"the {name}" if name else ""

    def met_since(self, earlier: Variable) -> set[Variable] | None:
        """The nameless things of its sort that came up after it. None if it has a name itself."""
        met = list(self._nameless)
        if earlier not in met:
            return None
        later = (one for one in met[met.index(earlier) + 1 :] if one.type.base == "thing")
        return {one for one in later if set(one.type.sorts) & set(earlier.type.sorts)}

    def among_alike(self, variable: Variable) -> str:
        """`first` or `second`, if other nameless things of its type have come up."""
        alike = [other for other in self._nameless if other.type == variable.type]
        if variable not in alike or len(alike) == 1:
            return ""
        place = alike.index(variable) + 1
        return _ORDINALS.get(place, ordinal(place))

    @property
    def has_a_roll(self) -> bool:
        return any(variable.name == "roll" for variable in self._nameless)

    def variable(self, variable: Variable) -> Mention:
        if variable in self.first_mentions:
            first = self.first_mentions.pop(variable)
            return first if isinstance(first, Mention) else first()
        if self.is_reader(variable):
            return YOU
        if gathered := self.gathered.get(variable):
            counted = "number of " * (variable.type.base == "number" and bool(gathered.word))
            return called(f"the {counted}{gathered.noun(plural=True)}", variable.type.many)
        if variable == self.topic:
            return THEY
        if variable == self.outer_topic:  # as an object, it cannot be the player described
            return replace(self._without_pronoun(variable), object=THEY.object)
        many, name = variable.type.many, self.own_name(variable)
        if variable == self.recent and variable.role != "this":
            if variable in self.names:
                if variable.type.base == "thing" and not many:
                    return IT
            elif not name and not (many and self.topic is not None):
                return THEY if many else IT
        said = self._without_pronoun(variable)
        self.bring_up(variable.type)
        nameless = not name and variable.role != "this" and variable.type.base != "number"
        is_parameter = variable in self.names and variable.type.base == "thing" and not many
        if (nameless or is_parameter) and not is_player(variable.type):
            self.recent = variable if self.candidate in (None, variable) else None
        return said

    def _without_pronoun(self, variable: Variable) -> Mention:
        many, person = variable.type.many, is_player(variable.type)
        if variable in self.names:
            return called(self.names[variable], names_several(self.names[variable]), owns=person)
        if variable.role == "you":
            return called("the active player", owns=True)
        if variable.role == "this":
            return called(f"this {self.lexicon.sorts(variable.type.sorts).singular}")
        if name := self.own_name(variable):
            return called(f"the {name}", names_several(name), owns=person)
        told_apart = self._nameless.get(variable, "")
        if variable.type.base == "number":
            if variable.name == "roll":
                return called("the result")
            return called(told_apart if told_apart and variable != self.amount else "that number")
        if person and not many:
            usual = "the acting player" if variable.role == "subject" else "that player"
            return called(
                "that player" if variable == self.last_player else told_apart or usual, owns=True
            )
        noun = self.lexicon.sorts(variable.type.sorts).form(many)
        if variable.type.base == "kind":
            noun = "kinds" if many else "kind"
        alike = [other for other in self._nameless if other.type == variable.type]
        if variable in alike[:-1]:
            return called(told_apart or f"the {self.among_alike(variable)} {noun}", many)
        if variable.role == "named" and variable.type.base == "thing" and not person:
            return called(f"the {noun}", many)
        return called(f"{'those' if many else 'that'} {noun}", many, owns=person)
