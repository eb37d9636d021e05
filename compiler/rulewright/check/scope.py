"""What words mean at one point in a rule: who acts, what has a name, what was last spoken of."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from rulewright.check.mistakes import mistake
from rulewright.check.readings.trial import Trial
from rulewright.check.symbols import Symbols
from rulewright.limits import DEEPEST_BRACKETS, WORDS_IN_A_LINE
from rulewright.model.expressions import Constant, Expression, Local
from rulewright.model.routines import Routine
from rulewright.model.types import PLAYER, Role, Type, Variable
from rulewright.model.walk import find
from rulewright.syntax import remembering
from rulewright.syntax.parser import Goal
from rulewright.syntax.readings import Reading
from rulewright.syntax.sentence import Sentence
from rulewright.syntax.tags import Words
from rulewright.syntax.tree import Phrase, Remark, Tree, Word, extent
from rulewright.syntax.vocabulary import key

Wanted = Literal["", "to use", "to take", "to destroy", "to count", "to have"]


class Mention(NamedTuple):
    """Something that a later word may point back to. references.py says which."""

    value: Expression
    role: Literal["thing", "amount", "actor", "player"] = "thing"
    verb: str = ""  # what was done to it
    unit: str = ""  # the resource that an amount is of
    out_of_reach: bool = False  # it lies in a block that has ended, and only hides older ones


class Deed(NamedTuple):
    """What an action gave. Unlike a mention, it outlasts its block: see deeds.py."""

    value: Local
    verb: str
    unit: str
    noun: Word | None
    actor: Expression
    sentence: Sentence
    moment: object
    asked: Expression | None  # the amount that the sentence named, unless it left that open
    source: Expression | None = None  # the place or player that it came from, if not the supply

    @property
    def is_fixed(self) -> bool:
        return isinstance(self.asked, Constant)

    @property
    def is_derived(self) -> bool:
        """Whether its own amount was `that many`."""
        return any(
            one.variable.role in ("amount", "it", "named")
            and (one.type.many or one.type.base == "number")
            for one in find(self.asked, Local)
        )


@dataclass
class Limit:
    """How often a hook fires, which may be said before it, after it or inside it."""

    once_per: str = ""
    is_used: bool = False
    is_of_several: bool = False  # players can set the hook off, and it does not say `each`


class Treating(NamedTuple):
    """The term being replaced."""

    term: str
    usual: Local
    about: tuple[
        tuple[Expression | None, ...], ...
    ]  # the names for its subject, then each argument


@dataclass
class RuleSoFar:
    """What all the scopes of one rule share."""

    variables: int = 0
    names: set[str] = field(
        default_factory=set
    )  # those given so far, even those whose blocks have ended
    # Who a sentence was about, under a name that is given only if a later sentence needs it.
    spoken_for: set[Variable] = field(default_factory=set)
    everyone: list[Expression] = field(
        default_factory=list
    )  # such names for all, or all the others
    measures: list[Phrase] = field(default_factory=list)  # what it has ranked players by
    described: list[Expression] = field(default_factory=list)  # names for `the player with ...`
    read: list[tuple[Sentence, Tree]] = field(default_factory=list)  # each with its one reading
    choices_in_prose: set[Variable] = field(default_factory=set)
    tallies: set[Variable] = field(default_factory=set)  # amounts that are named only if used
    mechanisms: set[str] = field(default_factory=set)  # that need a look at the whole rule
    siblings: tuple[Routine, ...] = ()  # the other effects of its card, checked before it
    bid_in: str = ""  # the resource of the last bid
    deeds: list[Deed] = field(default_factory=list)
    nouns: list[Word] = field(default_factory=list)  # the things that its tests have counted
    gathered: dict[Variable, Variable] = field(default_factory=dict)  # each from a deed's value


@dataclass
class Scope:
    """A block's sentences add to its scope; `inner` makes the scope of a nested block."""

    symbols: Symbols
    you: Local
    subject: Expression
    rule: RuleSoFar = field(default_factory=RuleSoFar)
    names: dict[str, Expression] = field(default_factory=dict)
    before_loop: dict[str, Expression] = field(default_factory=dict)  # the names outside it
    this: Expression | None = None
    mentions: tuple[Mention, ...] = ()  # the newest last
    focus: Expression | None = None  # whose attribute a bare word is: `spaces with no tokens`
    here: Expression | None = None  # where bare things lie: `towns where you have a token`
    candidate: Expression | None = None  # the player whom a filter is testing
    alias: str = ""  # the `as` name, which a `where` in the same sentence may already use
    round_up: bool | None = None
    ties: tuple[Remark, ...] = ()  # this sentence's words on ties
    defining: str = ""  # the phrase whose body this is
    treating: Treating | None = None
    lasting: bool = False  # a lifetime has been stated
    # A payment here is an option's, which may be taken on credit, or a price, which may not.
    pricing: Literal["", "option", "price"] = ""
    in_shortfall: bool = False
    results: list[Type] | None = None  # what `succeed` gives, where it is allowed
    speaks_of_actor: bool = False  # this very sentence has named who acts, so `they` is that one
    picks: bool = False  # this is the object of an action, whose actor chooses among any that tie
    wanted: Wanted = ""  # what this noun is wanted for, which says where a card is if nothing does
    party: Phrase | None = None  # the other player in this action, whose a bare noun may be
    moment: object = None  # the hook or later time that this is part of
    is_put_off: bool = False  # that is a later time, and no hook
    limit: Limit | None = None
    watches_others: bool = False  # this is below a hook on what the other players do
    you_again: Expression | None = None  # the actor of the hook on `you` that this is part of
    watches_anyone: bool = False  # this is part of a hook on what any player does
    shaky: bool = False  # an earlier sentence was abandoned, so its names may be missing
    trial: Trial = field(init=False, repr=False)

    @classmethod
    def opening(cls, symbols: Symbols, role: Role = "you") -> Scope:
        you = Local(PLAYER, Variable("you" if role == "you" else "player", PLAYER, role, 0))
        return cls(symbols, you, you)

    def inner(self, **changes: Any) -> Scope:
        copy = Scope.__new__(Scope)
        vars(copy).update(vars(self), names=dict(self.names), **changes)
        return copy

    def with_actor(self, player: Expression, **changes: Any) -> Scope:
        """The scope in which a player acts, and is `they`."""
        mentions = (*self.mentions, Mention(player, "actor"))
        return self.inner(subject=player, mentions=mentions, **changes)

    def variable(self, name: str, type: Type, role: Role = "it") -> Local:
        self.rule.variables += 1
        return Local(type, Variable(name, type, role, self.rule.variables))

    def define(self, name: str, type: Type) -> Local:
        local = self.names[key(name)] = self.variable(name, type, "named")
        return local

    def mention(self, *mention: Any) -> None:
        self.mentions += (Mention(*mention),)

    def standing_for(self, value: Expression, node: Tree) -> Phrase:
        """Words that mean this value, in the place of others."""
        start, end = extent(node)
        name = f"value {len(self.names)}"
        self.names[name] = value
        return Phrase(Word("NOUN", name, start, end, self.trial.text(node)))

    def did(
        self,
        value: Local,
        verb: str,
        unit: str = "",
        noun: Word | None = None,
        asked: Expression | None = None,
    ) -> None:
        if not self.in_shortfall:
            deed = Deed(
                value, verb, unit, noun, self.subject, self.trial.sentence, self.moment, asked
            )
            self.trial.deeds.append(deed)

    def came_from(self, result: Variable, source: Expression | None) -> None:
        known = self.trial.deeds
        if known and known[-1].value.variable == result:
            known[-1] = known[-1]._replace(source=source)

    def result(
        self,
        name: Word | None,
        noun: str,
        type: Type,
        verb: str = "",
        unit: str = "",
        word: Word | None = None,
        asked: Expression | None = None,
    ) -> Variable:
        """Names what an action gives. `unit` is the resource of an amount, and `word` its noun."""
        if name:
            local = self.define(name.name, type)
        else:
            local = self.variable(noun, type, "amount" if type.base == "number" else "it")
            if type.base != "number" and not type.many:
                self.names.setdefault(key(noun), local)
        self.mention(local, "amount" if type.base == "number" else "thing", verb, unit)
        if verb:
            self.did(local, verb, unit, word, asked)
        return local.variable

    def words(self, sentence: Sentence) -> Words:
        folded = f" {' '.join(sentence.words)} "
        names = (name for name in self.rule.names if name.split()[0] in folded or name == "roll")
        return Words(
            self.symbols.vocabulary, tuple(sorted(names)), self.symbols.layer(sentence.span)
        )

    def readings(self, sentence: Sentence, goal: Goal, likely: bool = False) -> list[Reading]:
        """Cards repeat their sentences, so each is searched once."""
        words, known = self.words(sentence), self.symbols.readings
        memo = (sentence.text, goal, words.names, words.layer, likely)
        if memo not in known:
            _expect_a_fair_size(sentence)
            known[memo] = remembering.readings(sentence, goal, words._replace(likely=likely))
        return known[memo]


def _expect_a_fair_size(sentence: Sentence) -> None:
    depth = deepest = 0
    for word in sentence.words:
        depth += (word in "({") - (word in ")}")
        deepest = max(deepest, depth)
    if len(sentence.words) > WORDS_IN_A_LINE or deepest > DEEPEST_BRACKETS:
        message = (
            f"this sentence passes the limit of {WORDS_IN_A_LINE} words, "
            f"or of {DEEPEST_BRACKETS} brackets inside one another"
        )
        hint = "give parts of it a name with `let`, or make them terms"
        raise mistake("effect-too-large", message, sentence.span_of(0, 1), hint)
