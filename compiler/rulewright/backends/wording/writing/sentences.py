"""Sentences before layout: joining short ones, and putting them under a condition or a time.

Scope is shown in one way. A lead, such as `if ...` or `for each ...`, governs its own sentence and
those that hang on it (`if you do ...`), and the paragraph ends there. Any more is indented.
"""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Literal

from rulewright import english
from rulewright.backends.wording.writing.marks import agree, infinitive, unmarked, words
from rulewright.backends.wording.writing.speaker import YOU, Identity, Mention

_LONGEST_JOINED = 110  # characters; past this, two sentences read better than one
_CONDITIONS = ("if ", "unless ")

# How a sentence depends on the one before it. A sequel, `if you do`, applies only where that one
# did; an alternative, `otherwise`, also where it did not.
Bond = Literal["", "sequel", "alternative"]


@dataclass(frozen=True)
class Listing:
    """A predicate whose middle can be shared with another's: `gain` `1 coin and 2 gems` `...`."""

    before: str
    items: tuple[str, ...]
    after: str = ""
    joiner: str = "and"

    def __str__(self) -> str:
        return words(self.before, english.series(self.items, self.joiner), self.after)

    def merged(self, other: Listing | None) -> Listing | None:
        if other is None or replace(other, items=self.items) != self:
            return None
        return replace(self, items=self.items + other.items)


@dataclass(frozen=True)
class Sentence:
    """`lead`, then a subject and what it does. With no subject, the predicate is all of it."""

    predicate: str
    subject: Mention | None = None
    actor: Identity | None = None
    lead: str = ""  # `if ...`, `at the end of the game`
    title: str = ""  # the designer's label for an option
    body: list[Sentence] = field(default_factory=list)  # indented below it
    options: list[list[Sentence]] = field(default_factory=list)  # listed below it
    bond: Bond = ""
    opens: bool = False  # it starts a paragraph
    closes: bool = False  # it ends one, once its sequels and alternatives are said
    mood: Literal["", "order", "statement"] = ""  # by default, only `you` are given orders
    offers: bool = False  # its predicate starts with `may`
    joins: int = 0  # how many more actions can be added to it
    listing: Listing | None = None  # its predicate, if that can be shared
    loose: bool = False  # it has a rate, list or clause that would seem to reach across an `and`
    link: Literal["", "and", "then", "times"] = ""  # what last added to its predicate

    @property
    def is_simple(self) -> bool:
        return not (self.lead or self.body or self.options) and self.subject is not None

    @property
    def embeds(self) -> bool:
        """Whether a `may` or `to` before its predicate would plainly cover all of it."""
        return not (self.lead or self.offers or self.link in ("then", "times"))

    def spoken(self) -> str:
        orders = self.mood == "order" or (self.subject is YOU and not self.mood)
        if self.subject is None or (orders and not self.offers):
            main = infinitive(self.predicate)
        else:
            main = words(self.subject.subject, agree(self.predicate, self.subject.plural))
        main = ", ".join(filter(None, (self.lead, main)))
        return f"{self.title}: {main}" if self.title else main


Passage = list[Sentence]


def joined(passage: Passage, longest: int = _LONGEST_JOINED, with_then: bool = True) -> Passage:
    """Runs short actions of one actor together."""
    result: Passage = []
    for sentence, following in zip(passage, [*passage[1:], None], strict=False):
        both = None
        if result and not (following and following.bond):  # which would seem to hang on both
            both = _both(result[-1], sentence, longest)
        if both and (with_then or both.link != "then"):
            result[-1] = both
        else:
            result.append(sentence)
    return result


def _both(first: Sentence, second: Sentence, longest: int) -> Sentence | None:
    apart = first.closes or first.lead or second.opens or second.lead or first.actor != second.actor
    if apart or not (first.joins and second.joins):
        return None
    if len(unmarked(first.predicate + second.predicate)) >= longest:
        return None
    joins = min(first.joins, second.joins) - 1
    if listing := first.listing and first.listing.merged(second.listing):
        return replace(first, predicate=str(listing), listing=listing, joins=joins, link="and")
    if not (first.is_simple and second.is_simple):
        return None
    repeats = first.predicate.partition(" ")[0] == second.predicate.partition(" ")[0]
    crowded = first.link == "and" or second.link or (repeats and not first.link)
    then = first.loose or second.loose or crowded
    return replace(
        first,
        predicate=f"{first.predicate}{', then' if then else ' and'} {second.predicate}",
        listing=None,
        joins=joins,
        loose=second.loose,
        link="then" if then or first.link == "then" else "and",
    )


def under(lead: str, passage: Passage, bond: Bond = "", contrasted: bool = False) -> Passage:
    """Puts a passage under a lead. If it is `contrasted`, an alternative is to follow."""
    first, *rest = passage or [Sentence("do nothing")]
    runs_on = all(sentence.bond == "sequel" for sentence in rest)
    if contrasted and (rest or first.lead or first.offers or first.options):
        runs_on = False  # the alternative would seem to be theirs
    # A second lead would seem to be part of a condition: `if you are tired, this round, ...`.
    crowded = first.lead and (lead.startswith(_CONDITIONS) or "," in lead + first.lead)
    if crowded or not runs_on:
        return [Sentence("", lead=lead, body=[first, *rest], bond=bond)]
    lead = ", ".join(filter(None, (lead, first.lead)))
    return [
        replace(first, lead=lead, bond=bond, closes=True, opens=first.opens and not bond),
        *rest,
    ]


def paragraph(passage: Passage) -> Passage:
    """Sets a passage apart from what comes before and after it."""
    if passage:
        passage = [replace(passage[0], opens=True), *passage[1:]]
        passage[-1] = replace(passage[-1], closes=True)
    return passage


def as_orders(passage: Passage, chooser: Identity | None) -> Passage:
    """In another player's list of choices, what they do needs no subject, and what you do does."""
    return [replace(s, mood="order") if s.actor == chooser else s for s in naming_you(passage)]


def naming_you(passage: Passage) -> Passage:
    """For where a bare order would seem to be given to another player."""
    return [
        replace(s, mood="statement" if s.subject is YOU else s.mood, body=naming_you(s.body))
        for s in passage
    ]
