"""Moves that can be played, but that are hardly what the writer meant."""

from __future__ import annotations

import re

from rulewright.check.mistakes import mistake, unclear
from rulewright.check.nouns import (
    cards,
    deeds,
    meanings,
    namesakes,
    omissions,
    phrases,
    values,
)
from rulewright.check.readings.trial import instead_of
from rulewright.check.scope import Scope
from rulewright.check.verbs import sources
from rulewright.check.verbs.arguments import Arguments
from rulewright.check.verbs.families import MOVING
from rulewright.model import expressions as e
from rulewright.model.walk import find
from rulewright.syntax import tree as s

_SOMEONE = re.compile(r"\b(to|from|give|pay) (an opponent|another player)\b.* take\b", re.I)
_IN_RETURN = re.compile(r"\b(gives?|pays?)\b.*\b(opponent|player|you|them)\b.* takes?\b", re.I)


class Part:
    """One object of a verb that moves things."""

    def __init__(
        self,
        scope: Scope,
        arguments: Arguments,
        said: str,
        to: s.Value | None,
        source: s.Value | None,
    ) -> None:
        self.scope, self.arguments, self.said, self.verb = scope, arguments, said, MOVING[said]
        self.to, self.written_source = to, source

    def review(self, written: s.Value, what: e.Expression) -> None:
        self._note_no_victim(written)
        self._note_whose_is_put(written)
        self._note_a_stake()
        self._note_none_from_the_supply(written, what)
        self._note_none_of_those_tested(written)
        self._note_a_card_of_that_name(written, what)
        self._expect_no_second(written)
        self._expect_not_what_was_paid(written, what)
        self._expect_not_to_be_had(written, what)

    def _note_no_victim(self, written: s.Value) -> None:
        """After another player was named, many read a bare `take` as from them."""
        scope = self.scope
        others = (
            one
            for one in scope.mentions
            if one.role in ("player", "actor") and one.value not in (scope.you, scope.you_again)
        )
        is_in_return = _IN_RETURN.search(scope.trial.sentence.text)
        is_bare = self.said == "take" and not self.written_source
        is_bare = is_bare and bool(scope.subject == scope.you or is_in_return)
        is_new = not any(
            isinstance(one, s.Link | s.Owner | s.Portion | s.Held) for one in s.nodes(written)
        )
        noun = omissions.unit_of(written)
        is_counted = noun and (noun.means("resource", "kind") or is_in_return) and is_new
        before = [*(one.text for one, _ in scope.rule.read[-1:]), scope.trial.sentence.text]
        was_named = any(not one.value.type.many for one in others) or _SOMEONE.search(
            " ".join(before)
        )
        if is_bare and is_counted and scope.trial.format > 1 and (was_named or is_in_return):
            scope.trial.assumes(
                "this is taken to come from the supply", instead_of(self.arguments.verb, "gain")
            )

    def _note_a_stake(self) -> None:
        if self.said == "pay" and self.arguments.verb.text.lower().startswith(("bet", "wager")):
            self.scope.trial.assumes("the stake is taken to be paid, and not to come back on a win")

    def _note_whose_is_put(self, written: s.Value) -> None:
        """Many read `put 1 gem in each town` as from the supply."""
        is_bare = isinstance(written, s.Phrase) and not (
            written.owner or phrases.is_narrowed(written)
        )
        noun = omissions.unit_of(written)
        kind = noun and noun.means("kind")
        is_common = kind and not self.scope.symbols.sorts[kind.sort].per_player
        is_open = self.said == "put" and not self.written_source and not self.scope.pricing
        if is_bare and is_common and is_open and self.scope.trial.is_prose:
            self.scope.trial.assumes("these are taken to be your own; from the supply is `place`")

    def _note_none_from_the_supply(self, written: s.Value, what: e.Expression) -> None:
        """Many read `send a worker to ...` as a new one."""
        is_sent = self.said == "put" or self.arguments.verb.text.lower().startswith("send")
        place = self.to and phrases.head(self.to)
        is_sent = is_sent and bool(place and place.built_in != "supply") and not self.written_source
        if is_sent and are_out(self.scope, what) and sources.is_so_many(written):
            self.scope.trial.assumes("these are taken to be in play; from the supply is `place`")

    def _note_none_of_those_tested(self, written: s.Value) -> None:
        """In `if the town has 3 gems, remove a gem`, many would take one of those."""
        noun, trial = phrases.head(written), self.scope.trial
        is_bare = isinstance(written, s.Phrase) and not (written.owner or written.place)
        is_open = is_bare and not self.written_source and self.verb in ("remove", "move")
        tested = (phrases.head(one) for one, _ in trial.tested_in_place[-1:])
        if noun and is_open and self.said != "place" and trial.is_prose:
            names = {one.name for word in tested if word for one in word.meanings}
            if names & {one.name for one in noun.meanings} and not cards.are_named(
                self.scope, written
            ):
                trial.assumes("these are taken to be any of your own; if not, add `from ...`")

    def _note_a_card_of_that_name(self, written: s.Value, what: e.Expression) -> None:
        word = phrases.head(written)
        is_a_card = set(what.type.sorts) & set(self.scope.symbols.in_category("card"))
        is_titled = word and word.means("card") and word.text[:1].isupper()
        if word and is_titled and self.said == "discard" and not is_a_card:
            self.scope.trial.assumes(
                f"this is taken not to be the card; or write `{word.text} card`"
            )

    def _expect_no_second(self, written: s.Value) -> None:
        """`gain it too` is a second one, which would be the first over again."""
        word, said = phrases.head(written), self.scope.trial.sentence.words
        is_the_same = word and word.built_in in ("it", "them")
        is_the_same = is_the_same or (
            isinstance(written, s.Phrase) and written.determiner == "that"
        )
        if is_the_same and self.verb == "gain" and {"also", "too", "again", "well"} & set(said):
            hint = "write `1 ... of that kind`"
            raise unclear("there is only one of this", written, hint)

    def _expect_not_what_was_paid(self, written: s.Value, what: e.Expression) -> None:
        """In `Reveal a card. You may discard a gem to take it.`, the gem is only the nearer."""
        scope = self.scope
        paid = next((one for one in deeds.so_far(scope) if one.value == what), None)
        if not (paid and paid.noun and paid.verb in ("pay", "lose") and scope.trial.is_prose):
            return
        is_named = any(
            word.type == "DONE" or word.means("kind", "card") for word in s.words(written)
        )
        movable = set(scope.symbols.in_category("piece", "card"))
        others = (
            one.value.type
            for one in scope.mentions
            if one.role == "thing" and one.verb not in ("pay", "lose") and not one.out_of_reach
        )
        is_alike = any(one.many == what.type.many and movable & {*one.sorts} for one in others)
        if is_alike and not is_named and paid.noun.built_in not in ("it", "them", "the rest"):
            hint = "name it, like `the revealed card` or `the card discarded`"
            raise unclear("this may be what was just given up, or what came before", written, hint)

    def _expect_not_to_be_had(self, written: s.Value, what: e.Expression) -> None:
        scope = self.scope
        held = (one.holder for one in getattr(written, "filters", ()) if isinstance(one, s.Held))
        if self.said == "gain" and not self.written_source and _lies_with(scope.subject, what):
            hint = "leave the place out: what is gained goes where it belongs"
            scope.trial.refuse(
                mistake("wrong-shape", "this would take it from there", written, hint)
            )
        is_gained = any(one.value == what and one.verb == "gain" for one in scope.mentions)
        if (
            is_gained
            and self.verb == "gain"
            and scope.moment
            and not (self.to or self.written_source)
        ):
            scope.trial.refuse(unclear("these are gained already", written, "name their kind"))
        noun = omissions.unit_of(written)
        is_a_term = noun and noun.means("noun") and self.verb == "gain" and not self.to
        if is_a_term and any(_is_named_as_theirs(scope, one) for one in find(what, e.TermUse)):
            hint = "write `place 1 ... in ...`, or give the pack a phrase for gaining these"
            scope.trial.refuse(unclear("these are theirs already", written, hint))
        sorts = map(scope.symbols.sorts.get, what.type.sorts)
        is_common = not any(one and one.per_player for one in sorts)
        is_from_own = any(isinstance(one, s.Owner) for one in s.nodes(self.written_source or ()))
        is_taken = self.verb == "gain" and self.written_source and is_common and not is_from_own
        is_new = self.said == "gain" or (is_taken and scope.trial.is_prose)
        if is_new and any(values.value(scope, one) == scope.subject for one in held):
            raise mistake("wrong-shape", "these are theirs already", written)


def are_out(scope: Scope, pieces: e.Expression) -> bool:
    """Whether they are simply a player's pieces, without those that wait in the supply."""
    sorts = (scope.symbols.sorts[name] for name in pieces.type.sorts)
    is_in_colours = isinstance(pieces, e.Owned) and all(one.per_player for one in sorts)
    return is_in_colours and scope.trial.is_prose


def _lies_with(player: e.Expression, pieces: e.Expression) -> bool:
    """Whether they are said to be in one of the player's own places."""
    places = (one.place for one in find(pieces, e.Contents) if one.preposition)
    return any(
        isinstance(one, e.Attribute) and one.origin == "place" and one.holder == player
        for one in places
    )


def _is_named_as_theirs(scope: Scope, pieces: e.Expression) -> bool:
    """A term such as `wood: cubes in their warehouse`."""
    if not isinstance(pieces, e.TermUse) or pieces.type.base != "thing":
        return False
    if pieces.subject != scope.subject:
        return False
    if namesakes.is_of_own(scope, pieces):
        return True
    formula = meanings.term(scope, pieces.term, scope.trial.sentence.span).formula
    whose = e.Local(formula.parameters[0].type, formula.parameters[0])
    parts = formula.value.parts if isinstance(formula.value, e.Union) else (formula.value,)
    inner = scope.inner(subject=whose)
    return all(_lies_with(whose, one) or _is_named_as_theirs(inner, one) for one in parts)
