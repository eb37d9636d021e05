"""What has been said so far: who `you` and `they` are, and what `it` means."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from rulewright.backends.wording.writing.lexicon import Lexicon
from rulewright.backends.wording.writing.marks import names_several, possessive
from rulewright.model.expressions import Expression, Local, Pick
from rulewright.model.types import Type, Variable

Identity = Variable | Expression


@dataclass(frozen=True)
class Mention:
    """A way to refer to something. With no possessive, it takes `of`."""

    subject: str
    object: str
    possessive: str = ""
    plural: bool = False

    def owning(self, noun: str) -> str:
        return f"{self.possessive} {noun}" if self.possessive else f"the {noun} of {self.object}"


YOU = Mention("you", "you", "your", plural=True)
THEY = Mention("they", "them", "their", plural=True)
IT = Mention("it", "it", "its")


def called(name: str, plural: bool = False, owns: bool = False) -> Mention:
    return Mention(name, name, possessive(name) if owns else "", plural)


def is_player(value: Type) -> bool:
    return value.base == "thing" and value.sorts == ("player",)


class Speaker:
    """Words one rule, from its first sentence to its last."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.pack = lexicon.pack
        self.reader: Identity | None = None  # who `you` is, if not whoever plays the card
        self.topic: Identity | None = None  # who `they` is
        self.recent: Variable | None = None  # what `it` is
        self.amount: Variable | None = None  # what `that many` is
        self.actor: Identity | None = None  # whose things need no owner named
        self.repeating = False  # inside a `repeat`, which is what `stop` then leaves
        self.terse = False  # the options are listed, so nouns need no clauses
        self.asked: Pick | None = None  # the choice that a prompt asks about
        self.repeated: tuple[Pick, str] | None = None  # a choice made so many times over
        self.aliases: dict[Variable, Expression] = {}
        self.first_mentions: dict[Variable, Mention] = {}
        self.names: dict[Variable, str] = {}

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

    @contextmanager
    def aside(self) -> Iterator[None]:
        """A stretch of text after which the pronouns mean what they meant before it."""
        outer = self.topic, self.recent
        yield
        self.topic, self.recent = outer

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

    def introduce(self, variable: Variable | None) -> str:
        """Makes a result the thing last spoken of. Returns its name, if readers need it."""
        if variable is None:
            return ""
        if is_player(variable.type) and not variable.type.many:
            if self.topic is None and not self.own_name(variable):
                self.topic = variable
        elif variable.type.base == "number":
            self.amount = variable
        else:
            self.recent = variable
        name = self.own_name(variable)
        return f"the {name}" if name else ""

    def variable(self, variable: Variable) -> Mention:
        if variable in self.first_mentions:
            return self.first_mentions.pop(variable)
        if self.is_reader(variable):
            return YOU
        if variable == self.topic:
            return THEY
        many, person = variable.type.many, is_player(variable.type)
        if variable in self.names:
            if variable.type.base == "thing" and not (many or person):
                if variable == self.recent:
                    return IT
                self.recent = variable
            return called(self.names[variable], names_several(self.names[variable]), owns=person)
        if variable.role == "you":
            return called("the active player", owns=True)
        if variable.role == "this":
            return called(f"this {self.lexicon.sorts(variable.type.sorts).singular}")
        if name := self.own_name(variable):
            return called(f"the {name}", names_several(name), owns=person)
        if variable.type.base == "number":
            return called("the result" if variable.name == "roll" else "that number")
        if variable == self.recent and not (many and self.topic is not None):
            return THEY if many else IT
        noun = self.lexicon.sorts(variable.type.sorts).form(many)
        if variable.type.base == "kind":
            noun = "kinds" if many else "kind"
        if variable.role == "subject":  # `they` has come to mean someone else
            return called("the acting player", owns=True)
        if not person:
            self.recent = variable
        if variable.role == "named" and variable.type.base == "thing" and not person:
            return called(f"the {noun}", many)
        return called(f"{'those' if many else 'that'} {noun}", many, owns=person)
