"""The verbs that move resources and pieces: gain, pay, lose, draw, move and remove."""

from __future__ import annotations

from dataclasses import replace
from typing import Literal

from rulewright.check.mistakes import Impossible, Mistake, describe, mistake, unclear, wrong_type
from rulewright.check.nouns import (
    cards,
    coercions,
    deeds,
    lists,
    namesakes,
    omissions,
    phrases,
    places,
    references,
    values,
)
from rulewright.check.nouns.coercions import SUPPLY, Origin
from rulewright.check.readings.trial import instead_of
from rulewright.check.scope import Scope, Wanted
from rulewright.check.verbs import doubts, keeping, objects, shortfalls, sources, tracks
from rulewright.check.verbs.arguments import Arguments, means_each
from rulewright.check.verbs.families import FROM_PLAY, KEPT_IN_PRINT, MOVING, PRINTED_AS
from rulewright.english import third_person
from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.model.secrecy import is_out_of_sight
from rulewright.model.types import NUMBER, TRACK, Type
from rulewright.model.walk import find
from rulewright.syntax import tree as s

Mode = Literal["exactly", "up to", "any", "all"]
_MODES: dict[str, Mode] = {
    **{"up to": "up to", "at most": "up to", "any number of": "any", "all": "all", "each": "all"},
    "exactly": "exactly",
}


def transfer(scope: Scope, arguments: Arguments, said: str, to: s.Link | None = None) -> m.Block:
    verb = MOVING[said]
    to = to or arguments.destination()
    if to is None and verb == "move":
        raise arguments.no_fit("this does not say where to", f"{said} it on the board")
    written, source = arguments.need(f"{said} 2 ..."), arguments.take("from")
    arguments.expect_no_more_objects()
    if to and to.word.name in ("in", "on") and objects.has_two_destinations(written):
        raise Impossible
    if source and scope.trial.is_prose and objects.has_two_sources(written):
        raise Impossible
    if said == "place" and isinstance(written, s.Phrase) and written.place and written.amount:
        scope.trial.only_as_a_last_resort()  # what is placed comes from the supply
    is_moved = verb == "move" or said == "return"
    if to and is_moved and not source and (marker := _marker(scope, written)):
        value = coercions.to_type(scope, values.value(scope, to.value), marker.type, to)
        if to.word.name == "under":
            scope.trial.refuse(_nothing_goes_under(to))
        arguments.done()
        picked = coercions.picked(scope, value)
        if isinstance(picked, e.Pick) and scope.trial.is_prose:
            scope.mention(e.Local(picked.type, picked.variable))
        return (
            m.Assign(arguments.span, scope.subject, marker.holder, marker.name, picked, "move"),
        )
    sentence = _Sentence(scope, arguments, said, to, source)
    parts = objects.parts(scope, arguments, written)
    if parts[1:] and sentence.limits:
        hint = "make a sentence of each, or add them up with `plus`"
        raise unclear("this may limit each amount, or all of them", sentence.limits[0], hint)
    first, *others = (one for part in parts for one in sentence.part(part))
    if sentence.elses > 1:
        hint = "write a further sentence: `If you cannot, ...`"
        problem = mistake("wrong-shape", '"else" would follow each of these', written, hint)
        scope.trial.refuse(problem)
    if sentence.elses:
        arguments.otherwise = None
    arguments.done()
    return (
        first,
        *(replace(o, joined=True) if isinstance(o, m.Transfer | m.Move) else o for o in others),
    )


def _nothing_goes_under(node: s.Tree) -> Mistake:
    return mistake("misplaced-word", "only pieces and cards go under a pile", node, "write `to`")


def _marker(scope: Scope, written: s.Value) -> e.Attribute | None:
    """A pawn that stands on a town is a marker, and moving it is setting it."""
    word = phrases.head(written)
    marker = word and word.means("marker") and values.value(scope, written)
    if not isinstance(marker, e.Attribute) or marker.origin != "marker":
        return None
    is_a_piece = set(marker.type.sorts) & set(scope.symbols.in_category("piece", "card"))
    return None if is_a_piece else marker


class _Sentence:
    def __init__(
        self,
        scope: Scope,
        arguments: Arguments,
        said: str,
        to: s.Link | None,
        source: s.Value | None,
    ) -> None:
        self.scope, self.arguments, self.span = scope, arguments, arguments.span
        self.written_verb = self.said = said
        self.verb = MOVING[said]
        self.to, self.preposition = to and to.value, to.word.name if to else "to"
        self.written_source = source
        self._source: e.Expression | None = None
        self.at_random = arguments.remark("at random")
        self.lapses = arguments.remark("or all they have") | arguments.remark("if any")
        if self.verb == "remove":
            arguments.remark("out of the game")
        if to or self.verb in ("gain", "lose"):
            arguments.remark("back")
        self.into_debt = self.verb in ("pay", "lose") and arguments.remark("going below zero")
        self.limits = arguments.remarks(lambda word: word.type == "LIMIT")
        self.elses = 0
        self.noun: s.Word | None = None  # of the part in hand
        if isinstance(self.to, s.Quantified) and not means_each(self.to):
            hint = "write `for each ...:` and one action below it"
            raise mistake("wrong-shape", "an action goes to one place or player", self.to, hint)

    def source(self, written: s.Value) -> e.Expression | None:
        if self.written_source and not self._source:
            self._source = sources.named(self.scope, self.arguments, self.written_source, written)
        return self._source

    def part(self, written: s.Value) -> list[m.Statement]:
        self.said = self.written_verb
        if self.said == "get":
            self.said, written = objects.got(self.scope, written, bool(self.written_source))
        self.verb = MOVING[self.said]
        written = omissions.from_context(self.scope, written, self.verb, self.said)
        if not self.written_source and not deeds.pool(self.scope, "show"):
            written = cards.of_the_usual_sort(self.scope, written, self.verb in ("pay", "lose"))
        parts = objects.of_chosen_kinds(self.scope, self.arguments, written, self.verb)
        return [one for part in parts for one in self._moved(part)]

    def _counted(
        self, written: s.Value, origin: Origin
    ) -> tuple[e.Expression, e.Expression | None]:
        scope, source = self.scope, self.source(written)
        inner = scope.inner(wanted=self._wanted(written), party=self._party())
        is_cards = self.verb == "gain" and cards.are_named(scope, written)
        is_definite = isinstance(written, s.Phrase) and written.determiner == "the"
        was_shown = is_definite and any(one.verb == "show" for one in deeds.so_far(scope)[-1:])
        if (
            is_cards
            and source is None
            and (deeds.pool(scope, "show") or (was_shown and scope.trial.is_prose))
        ):
            origin = "owned"
        elif source is None and self.verb in ("draw", "gain"):
            source = sources.own_pile(scope, written, self.verb)
        elif (
            is_cards
            and source
            and coercions.is_player(source.type)
            and isinstance(written, s.Phrase)
        ):
            whose = s.Owner(inner.standing_for(source, written))
            placed = cards.placed(
                inner.inner(wanted="to have"), cards.with_its_sort(scope, written).but(owner=whose)
            )
            if placed.place and not written.place:
                written, source = placed, None
        kept = objects.kept(written)
        if kept and self.verb == "gain" and not source:
            raise unclear("this does not say where from", written, "add `from ...`")
        what, count = values.counted(inner, kept.things if kept else written, origin, source)
        scope.mentions = inner.mentions
        if kept:
            what = what if what.type == NUMBER else places.all_in(scope, what) or what
            held = (
                what
                if what.type.base == "number"
                else coercions.things(scope, what, written, origin)
            )
            count = values.excess(scope, coercions.number(scope, held, written), kept.number)
        return what, count and coercions.number(scope, count, written)

    def _wanted(self, written: s.Value) -> Wanted:
        is_to_a_hand = self.to and any(
            place and self.scope.symbols.sorts[place.name].seen_by == "owner"
            for place in (word.means("place") for word in s.words(self.to))
        )
        is_in_play = self.said in FROM_PLAY or (is_to_a_hand and self.said == "return")
        is_taken = self.verb == "gain" or self.said == "keep" or (is_to_a_hand and not is_in_play)
        if is_taken and deeds.pool(self.scope, "show"):
            return "to take"
        return "to destroy" if is_in_play else "to use"

    def _party(self) -> s.Phrase | None:
        """The one other player who is named."""
        written = self.to or self.written_source
        word = phrases.only_word(written)
        is_named = word and (word.built_in in ("you", "they", "them") or not word.meanings)
        is_named = is_named or (isinstance(written, s.Phrase) and written.determiner == "that")
        return written if is_named and isinstance(written, s.Phrase) else None

    def _moved(self, written: s.Value) -> m.Block:
        scope = self.scope
        mode: Mode = "exactly"
        written = objects.any_as_all(scope, written)
        objects.expect_no_correction(scope, written, self.verb)
        if (
            isinstance(written, s.Quantified)
            and written.word.name in _MODES
            and not objects.kept(written)
        ):
            mode, written = _MODES[written.word.name], written.value
        is_taken = self.said in ("gain", "take", "steal", "place", "draw")
        if not self.written_source and (is_taken or mode == "exactly"):
            objects.expect_to_say_which(scope, written)
        origin: Origin = "supply" if is_taken else "owned"
        if is_taken and isinstance(written, s.Phrase) and written.determiner == "another":
            written = objects.one_more(scope, written)
        if not is_taken:
            objects.expect_one_more(scope, written)
        if self.verb == "gain" and not self.written_source and objects.is_the_only(scope, written):
            origin = "any"
        what, count = self._counted(written, origin)
        is_new = self.said in ("place", "add") and mode != "all" and not self.written_source
        if is_new and isinstance(what, e.Owned) and doubts.are_out(scope, what):
            is_all = count is None and mode == "exactly" and objects.means_all(scope, written, what)
            what = what if is_all else e.InSupply(what.type, what.owner)
        self.noun = omissions.unit_of(written)
        hands = (
            scope.symbols.sorts[one].goes_to
            for one in what.type.sorts
            if one in scope.symbols.sorts
        )
        is_in_hand = isinstance(what, e.Contents) and what.place.type.sorts == tuple(hands)
        if self.verb == "draw" and is_in_hand and not self.to and not self.written_source:
            raise mistake("wrong-shape", "these are there already", written, "write `from ...`")
        values.expect_at_least(0, count, written, "to take some away, write `lose`")
        if (mode == "up to") != bool(count) and mode != "exactly":
            raise mistake("wrong-shape", "this amount is unclear", written, "like `up to 2 ...`")
        if self.limits and (count is None or isinstance(count, e.Constant)):
            raise mistake("idle-word", "this amount needs no limit", self.limits[0], "leave it out")
        if self.verb != "gain" and any(
            one.word.text.lower().startswith(("to a min", "down")) for one in self.limits
        ):
            hint = "write `(at least 5)` for the amount, or `all but 5` for what is left"
            raise unclear("this may limit what goes, or what stays", self.limits[0], hint)
        doubts.Part(scope, self.arguments, self.said, self.to, self.written_source).review(
            written, what
        )
        count = count and values.limited(scope, count, self.limits, self.noun)
        if self.verb != "move" and (position := tracks.position_of(scope, what)):
            return self._steps(written, position, mode, count)
        if what.type.base == "number":
            return (self._resource(written, what, mode, count),)
        pieces = coercions.things(scope, what, written, origin)
        if count not in (None, values.ONE) and not pieces.type.many:
            is_the_top = isinstance(pieces, e.Select) and pieces.which in ("top", "bottom")
            if isinstance(pieces, e.Select) and is_the_top and scope.trial.is_prose:
                pieces = replace(pieces, type=pieces.type.several, count=count)
                mode, count = "all" if mode == "exactly" else "any", None
            elif not places.all_in(scope, pieces):
                scope.trial.refuse(unclear("there is only one of this", written))
        if count is None and (contents := places.all_in(scope, pieces)):
            return (
                self._pieces(contents, m.Amount("all" if mode == "exactly" else mode), written),
            )
        if mode == "exactly" and count is None:
            pieces, mode, count = self._without_a_number(written, what, pieces)
        move = self._pieces(pieces, m.Amount(mode, count), written)
        if self.written_source:
            return keeping.taken_where_it_lies(scope, move) or (move,)
        return keeping.instead_of_moving(scope, move) or (move,)

    def _steps(
        self, written: s.Value, position: e.Position, mode: Mode, count: e.Expression | None
    ) -> m.Block:
        if self.verb not in ("gain", "pay", "lose") or self.at_random:
            raise wrong_type("pieces or cards", TRACK, written, "a track is gained, paid and lost")
        if position.player not in (self.scope.subject, self._source):
            raise mistake("wrong-shape", "this is another player's", written)
        if count is None and mode == "exactly":
            is_all = isinstance(written, s.Phrase) and written.owner
            is_known = self.noun and self.noun.built_in == "it"
            is_known = is_known or getattr(written, "determiner", "") in ("the", "that")
            if is_known and not is_all and self.scope.trial.is_prose:
                raise unclear("this does not say how far", written, "write `that much ...`")
            mode, count = ("all", None) if is_all else (mode, values.ONE)
        other = self._other_player()
        choice: tuple[m.Choose, ...] = ()
        if isinstance(other, e.Pick):
            choice, other = (
                (m.Choose(self.span, self.scope.subject, other),),
                e.Local(other.type, other.variable),
            )
        moved = tracks.transfer(
            self.scope, self.verb, position.track, m.Amount(mode, count), other, self.noun
        )
        self.arguments.choices += choice
        return moved

    def _without_a_number(
        self, written: s.Value, what: e.Expression, pieces: e.Expression
    ) -> tuple[e.Expression, Mode, e.Expression | None]:
        word = phrases.head(written)
        one_card = isinstance(what, e.Named) and what.id in self.scope.symbols.single_cards
        if one_card and self.verb in ("gain", "move", "remove"):
            pieces = coercions.located(self.scope, what, written)
        if what.type.base == "kind" and what.type.many and word and word.means("field"):
            one_each = e.Operation(pieces.type, "one each", pieces, what)
            return one_each, "exactly", e.Aggregate(NUMBER, "count", what)
        if pieces.type.many and objects.means_all(self.scope, written, what):
            is_bare = isinstance(written, s.Phrase) and not (written.owner or written.article)
            is_a_price = self.scope.pricing == "price" and self.verb in ("pay", "lose", "remove")
            if is_a_price and is_bare and word and word.plural and self.scope.trial.is_prose:
                raise unclear("this does not say how many", written, "give a number")
            return pieces, "all", None
        return pieces, "exactly", values.ONE

    def _resource(
        self, written: s.Value, what: e.Expression, mode: Mode, count: e.Expression | None
    ) -> m.Transfer:
        scope, resource = self.scope, values.resource_of(what)
        if self.verb == "remove" and resource:
            self.verb = "lose"
        if self.verb not in ("gain", "pay", "lose") or self.at_random:
            hint = "resources are gained, paid and lost"
            raise wrong_type("pieces or cards", what.type, written, hint)
        is_bid = isinstance(what, e.Attribute) and what.name == "bid" and not resource
        if not resource:
            is_a_price = (
                isinstance(what, e.Attribute) and what.origin == "field" and self.verb == "pay"
            )
            if not is_bid and not is_a_price:
                unit = next((one.plural for one in scope.symbols.resources.values()), "...")
                hint = f"write it like `{unit} equal to ...`" * (not isinstance(written, s.Word))
                scope.trial.refuse(
                    mistake("wrong-shape", "this does not say of what", written, hint)
                )
            if count or mode != "exactly":
                raise wrong_type("a resource or a piece", what.type, written)
            resource, count = (
                self._currency(is_bid, written),
                coercions.number(scope, what, written),
            )
        elif isinstance(what, e.Attribute) and what.holder not in (scope.subject, self._source):
            hint = f"write `{self.said} ... from` or `... to` that player"
            raise mistake("wrong-shape", "these are another player's", written, hint)
        elif count is None and mode == "exactly":
            mode, count = (
                ("all", None)
                if objects.means_all(self.scope, written, what)
                else (mode, values.ONE)
            )
        if self.verb == "gain" and mode in ("all", "any") and not self.written_source:
            message = "the supply of this never runs out"
            raise mistake("wrong-shape", message, written, "give a number")
        other = self._other_player()
        shortfall = self._shortfall(resource, mode != "exactly" or is_bid)
        result = scope.result(
            self.arguments.name(),
            "amount",
            NUMBER,
            self.verb,
            resource,
            self.noun,
            count if mode == "exactly" else None,
        )
        scope.came_from(result, self._robbed())
        self._expect_another(other)
        amount = m.Amount(mode, count)
        return m.Transfer(
            *(self.span, scope.subject, self.verb, resource, amount, other, shortfall, result),
            spelt=self._spelt(),
            gift=self._is_a_gift(),
        )

    def _is_a_gift(self) -> bool:
        return self.verb == "pay" and bool(self.to) and self.scope.trial.is_prose

    def _robbed(self) -> e.Expression | None:
        return self._source if self._source and self._source.type != SUPPLY else None

    def _expect_another(self, receiver: e.Expression | None) -> None:
        is_meant = "yourself" in self.scope.trial.sentence.words
        if self._is_a_gift() and self.to and receiver == self.scope.subject and not is_meant:
            raise unclear("this would be given to the giver", self.to, "name the player with `as`")

    def _expect_to_change_hands(self, pieces: e.Expression, to: e.Expression | None) -> None:
        is_coloured = sources.stay_in_their_colour(self.scope, pieces)
        other = to if self.verb == "pay" else self._source if self.verb == "gain" else None
        if is_coloured and other and coercions.is_player(other.type) and self.scope.trial.is_prose:
            hint = "write it like `They lose 1 ..., and you gain that many ...`"
            raise unclear(
                "these are in a player's colour, and stay theirs", self.arguments.action, hint
            )

    def _spelt(self) -> str:
        text = self.arguments.verb.text.lower()
        kept = (word for word, verb in KEPT_IN_PRINT.items() if verb == self.verb)
        return next((word for word in kept if text in (word, third_person(word))), "")

    def _currency(self, is_bid: bool, written: s.Value) -> str:
        if resource := (is_bid and self.scope.rule.bid_in) or shortfalls.currency(
            self.scope.symbols
        ):
            return resource
        hint = "name the resource, or set `currency` in the pack's defaults"
        raise mistake("wrong-shape", "this does not say of what", written, hint)

    def _other_player(self) -> e.Expression | None:
        scope, to = self.scope, self.to
        other = places.of(scope, to, self.arguments.action.object or to) if to else self._source
        if (
            other == scope.subject
            and not (to and self.verb == "pay")
            and bool(to) == (self.verb == "gain")
        ):
            return None  # to or from their own supply
        if other is None or (other.type == SUPPLY and bool(to) != (self.verb == "gain")):
            return None
        if (to and self.verb != "pay") or (self._source and self.verb != "gain"):
            hint = "write `pay ... to` a player, or `take ... from` a player"
            raise mistake(
                "wrong-shape", "a resource cannot move this way", self.arguments.action, hint
            )
        self._expect_not_under()
        other = coercions.players(other, to or self.arguments.action)
        return references.chosen(scope, self.arguments.in_turn(scope, to, other) if to else other)

    def _expect_not_under(self) -> None:
        if self.to and self.preposition == "under":
            self.scope.trial.refuse(_nothing_goes_under(self.to))

    def _shortfall(self, name: str, certain: bool) -> m.Shortfall | None:
        scope, otherwise = self.scope, self.arguments.otherwise
        if self.into_debt:
            if name not in scope.symbols.resources:
                message = "only a resource can go below zero"
                raise mistake("wrong-shape", message, self.arguments.action)
            return m.Shortfall("debt", stated=True)
        if self.verb != "pay":
            return None
        if otherwise and not certain:
            self.elses += 1
            return shortfalls.stated(scope, otherwise)
        if self.lapses:
            return m.Shortfall("lapse", stated=True)
        if scope.pricing == "price":  # nobody takes an offer on credit
            return None
        if certain or (self.said == "give" and not scope.pricing):
            return m.Shortfall("lapse", stated=False)
        return shortfalls.by_default(scope, name, self.arguments.action)

    def _pieces(self, pieces: e.Expression, amount: m.Amount, written: s.Value) -> m.Move:
        scope = self.scope
        movable = Type("thing", scope.symbols.in_category("piece", "card"))
        if not set(pieces.type.sorts) & set(movable.sorts):
            raise wrong_type("pieces or cards", pieces.type, written, "only those can move")
        pieces = coercions.narrow(scope, pieces, movable, written)
        pile = scope.symbols.sorts[pieces.type.sorts[0]].returns_to
        if self.said in FROM_PLAY and pile and not self.to:
            fate, verb = (
                (f"to the {pile}", "discard")
                if self.verb == "lose"
                else ("out of the game", "remove")
            )
            scope.trial.assumes(
                f"this is taken to send it {fate}", instead_of(self.arguments.verb, verb)
            )
        destination = self.to and self._destination(self.to, pieces)
        pieces = sources.still_held(scope, pieces, self.verb)
        if destination and self.verb == "move" and amount.mode != "all":
            pieces = sources.not_yet_in(scope, pieces, destination)
        certain = amount.mode != "exactly" or not pieces.type.many
        shortfall = self._shortfall(pieces.type.sorts[0], certain)
        single = not pieces.type.many or amount == m.Amount("exactly", values.ONE)
        type = pieces.type.one if single else pieces.type
        result = scope.result(
            self.arguments.name(),
            coercions.noun(type),
            type,
            self.verb,
            keeping.ELSEWHERE if self.to else "",
            self.noun,
            amount.number if amount.mode == "exactly" else None,
        )
        scope.came_from(result, sources.place_of(pieces) or self._robbed())
        self._expect_another(destination)
        self._expect_to_change_hands(pieces, destination)
        return m.Move(
            self.span,
            scope.subject,
            self.verb,
            PRINTED_AS.get(self.said, self.said),
            pieces,
            amount,
            destination,
            self.preposition,
            self.at_random,
            self.preposition == "under",
            shortfall,
            result,
            unseen=_is_unseen(scope, pieces, amount),
            incidental=amount.mode == "all" and scope.trial.is_prose and _spares_a_choice(pieces),
            gift=self._is_a_gift(),
            spelt=self._spelt(),
        )

    def _destination(self, written: s.Value, things: e.Expression) -> e.Expression:
        scope, sorts, pieces = self.scope, self.scope.symbols.sorts, things.type
        moved = self.arguments.action.object or written
        is_unowned = isinstance(written, s.Phrase) and not written.owner
        is_anothers = lists.is_bare(written) and objects.is_anothers(moved)
        is_anothers |= is_unowned and scope.trial.is_prose and sources.may_be_others(scope, things)
        is_open = self.said == "return" and is_anothers
        if is_open and isinstance(values.value(scope, written), e.Attribute):
            hint = "write `your` or `their` before it"
            scope.trial.refuse(unclear("this does not say whose", written, hint))
        place = places.of(scope, written, moved)
        place = self.arguments.in_turn(scope, written, place)
        place = sources.one_for_all(scope, self.arguments, written, place)
        if place.type == SUPPLY or coercions.is_player(place.type):
            self._expect_not_under()
            one = coercions.picked(scope, place)
            if isinstance(one, e.Pick):  # chosen only if something moves, so never `they`
                scope.did(e.Local(one.type, one.variable), "choose")
            return one if isinstance(one, e.Pick) else references.chosen(scope, one)
        holders = tuple(name for name, sort in sorts.items() if set(sort.holds) & set(pieces.sorts))
        if set(place.type.sorts) & set(holders):
            if not place.type.many:
                return place  # if it turns out not to hold these, they stay where they are
            fitting = coercions.narrow(scope, place, Type("thing", holders), written)
            return coercions.picked(scope, fitting)
        within = tuple(name for name in holders if name in scope.symbols.inside(place.type.sorts))
        if not within:
            message = f"{describe(place.type.one)} does not hold {describe(pieces.one)}"
            raise mistake("wrong-type", message, written, "add it to that one's `holds`")
        within = namesakes.homes_among(scope, things, within)
        return coercions.picked(
            scope, e.Contents(Type("thing", within, True), place, self.preposition)
        )


def _spares_a_choice(pieces: e.Expression) -> bool:
    """`all but that good`: it may be chosen just so that nothing goes."""
    spared = [one.right for one in find(pieces, e.Operation) if one.operator == "except"]
    spared += find(pieces, e.Not)
    return any(one.variable.role == "named" for one in find(tuple(spared), e.Local))


def _is_unseen(scope: Scope, pieces: e.Expression, amount: m.Amount) -> bool:
    """So many from a hidden pile, or its top ones. Cards that are described are searched for."""
    if isinstance(pieces, e.Select):
        all_of_them = amount.mode == "all" or not pieces.type.many
        undescribed = all_of_them and isinstance(pieces.source, e.Contents)
    else:
        undescribed = isinstance(pieces, e.Contents) and amount.mode != "all"
    return undescribed and is_out_of_sight(scope.symbols.sorts, pieces, piles=True)
