"""The built-in verbs other than those that move things, one function each."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import partial
from typing import Any

from rulewright.check.mechanisms import dispatch
from rulewright.check.mistakes import describe, mistake, unclear, unknown, wrong_type
from rulewright.check.nouns import (
    cards,
    coercions,
    deeds,
    lists,
    meanings,
    omissions,
    phrases,
    references,
    values,
)
from rulewright.check.readings.trial import instead_of
from rulewright.check.scope import Scope
from rulewright.check.verbs import (
    awards,
    exchanges,
    plainer,
    several,
    shortfalls,
    sources,
    tracks,
    transfers,
)
from rulewright.check.verbs.arguments import Arguments, means_each
from rulewright.check.verbs.families import MOVING
from rulewright.english import fold
from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.model.types import NUMBER, NUMBERS, PLAYERS, TEXT, TRUTH, Type
from rulewright.syntax import tree as s
from rulewright.syntax.vocabulary import key

_WHICH_ONES = "say `all ...`, `1 ...` or `the top 2 cards of ...`"
_PLAIN = ("do nothing", "go first", "reverse the turn order", "drop out", "win")


def built_in(scope: Scope, arguments: Arguments, verb: str) -> m.Block:
    if (block := dispatch.verb(scope, arguments, verb)) is not None:
        return block
    if verb in ("advance", "move back") or tracks.is_meant(arguments.action):
        return tracks.advance(scope, arguments, verb)
    if verb == "swap":
        return exchanges.swap(scope, arguments, verb)
    if verb in MOVING:
        return transfers.transfer(scope, arguments, verb)
    if verb == "award":
        return awards.award(scope, arguments)
    if verb == "shuffle" and (into := arguments.link("into")):
        return _shuffle_into(scope, arguments, into)
    if verb not in _VERBS and verb not in _PLAIN:
        raise arguments.no_fit(f'"{arguments.verb.text}" cannot stand here', f"{verb} ... for ...")
    statement = _VERBS.get(verb, _plain)(scope, arguments, verb)
    arguments.done()
    return (*arguments.gathered, statement)


def _plain(scope: Scope, arguments: Arguments, verb: Any) -> m.Statement:
    return m.Command(arguments.span, scope.subject, verb)


def _stop(scope: Scope, arguments: Arguments, verb: str) -> m.Statement:
    return m.Stop(arguments.span)


def _succeed(scope: Scope, arguments: Arguments, verb: str) -> m.Statement:
    if scope.results is None:
        message = '"succeed" only ends a phrase, or an `instead of`'
        raise mistake("misplaced-statement", message, arguments.verb, "use `stop`")
    written = arguments.take("with")
    value = written and values.value(scope, written)
    type = value.type if value else TRUTH
    if scope.results and (scope.results[0].base, scope.results[0].many) != (type.base, type.many):
        raise wrong_type(
            f"like the first result, {describe(scope.results[0])}", type, arguments.action
        )
    scope.trial.when_settled.append(partial(scope.results.append, type))
    return m.Succeed(arguments.span, value)


def _expect_one(written: s.Value) -> None:
    if means_each(written):
        hint = "write `a ...` to choose one, or `for each ...:` to go through them"
        raise mistake("wrong-shape", "only one is taken here", written, hint)


def _set(scope: Scope, arguments: Arguments, verb: str) -> m.Statement:
    example = "set the round to 1"
    to, written = arguments.need(example, "to"), arguments.need(example)
    _expect_one(to)
    target = values.value(scope, written)
    if isinstance(target, e.Position):
        steps = tracks.moved_to(
            scope.inner(subject=target.player), target.track, values.number(scope, to), False
        )
        return m.Group(arguments.span, steps)
    if not isinstance(target, e.Attribute) or target.origin not in ("marker", "resource"):
        message = "only one marker or resource can be set"
        raise mistake("wrong-type", message, written, "declare it under `markers`")
    value = coercions.to_type(scope, values.value(scope, to, "owned"), target.type, to)
    if value.type.many and value.type.base not in ("thing", "kind"):
        raise wrong_type("one value", value.type, to)
    value = coercions.picked(
        scope, value, at_random=value.type.many and arguments.remark("at random")
    )
    return m.Assign(arguments.span, scope.subject, target.holder, target.name, value)


def _become(
    scope: Scope, arguments: Arguments, verb: str, holder: e.Expression | None = None
) -> m.Statement:
    written = arguments.need("become tired")
    word = phrases.only_word(written)
    flag = word and meanings.attribute(scope, holder or scope.subject, word)
    if not isinstance(flag, e.Attribute) or flag.origin != "marker" or flag.type != TRUTH:
        hint = "declare a marker with `is: flag`"
        raise mistake("wrong-type", "this is not a flag of theirs", written, hint)
    value = e.Constant(TRUTH, verb == "become")
    return m.Assign(arguments.span, scope.subject, flag.holder, flag.name, value, "become")


def is_a_change_of_state(node: s.Tree) -> bool:
    verbs = (one.verb for one in s.nodes(node) if isinstance(one, s.Action))
    return next((verb.built_in for verb in verbs), "").startswith("become")


def thing_becomes(scope: Scope, action: s.Action, thing: e.Expression) -> m.Statement:
    arguments = Arguments(scope, action)
    statement = _become(scope, arguments, action.verb.built_in, thing)
    arguments.done()
    return statement


def choose(scope: Scope, arguments: Arguments, verb: str) -> m.Statement:
    written, name = arguments.need("choose a card in their hand"), arguments.name()
    if isinstance(written, s.Quantified) and not several.is_open(written):
        _expect_one(written)
    word = phrases.only_word(written)
    if word and word.built_in == "number":
        example = "choose a number from 1 to 3"
        low, high = (values.number(scope, arguments.need(example, end)) for end in ("from", "to"))
        number = scope.define(name.name if name else "number", NUMBER)
        scope.mention(number, "amount")
        return m.ChooseNumber(
            arguments.span, scope.subject, number.variable, low, high, arguments.secretly
        )
    place = arguments.take("from")
    source = place and coercions.located(scope, values.value(scope, place), place)
    arguments.expect_no_more_objects()
    source = source or _supply_if_it_is_gained(scope, written)
    written = _as_a_kind(scope, omissions.from_context(scope, written, "choose", "choose"))
    inner = scope.inner(
        alias=name.name if name else "", wanted="to take" if deeds.pool(scope, "show") else ""
    )
    among, count = values.counted(inner, several.noun_of(written), "owned", source)
    head = phrases.head(written)
    if among.type.base == "kind" and not (
        head
        and (not head.meanings or head.built_in or head.means("field") or head.means("attribute"))
    ):
        among = coercions.things(scope, among, written)
    is_a_player = isinstance(written, s.Phrase) and written.determiner == "a" and not name
    if is_a_player and isinstance(among, e.Players) and scope.this and scope.trial.format > 1:
        message = "this is taken to include whoever chooses; if not, write `another player`"
        scope.trial.assumes(message, instead_of(next(s.words(written)), "any"))
    if among.type.base not in ("thing", "kind"):
        raise wrong_type("things to choose among", among.type, written)
    if several.are_meant(written, count):
        choices, whole = several.chosen(scope, arguments, written, among, count)
        scope.mention(whole, "player" if coercions.is_player(whole.type) else "thing")
        scope.did(whole, "choose")
        if name:
            scope.names[name.name] = whole
        return choices
    common = head and (head.means("sort") or head.means("general"))
    noun = name.name if name else common.name if common else coercions.noun(among.type)
    is_taken = not (name or common) and key(noun) in scope.names  # nobody used that word here
    chosen = (
        scope.variable(noun, among.type.one, "named")
        if is_taken
        else scope.define(noun, among.type.one)
    )
    references.introduce(scope, chosen)
    scope.did(chosen, "choose")
    pick = e.Pick(
        chosen.type, coercions.several(among), chosen.variable, arguments.remark("at random")
    )
    return m.Choose(arguments.span, scope.subject, pick, arguments.secretly)


def _supply_if_it_is_gained(scope: Scope, written: s.Value) -> e.Expression | None:
    """In `choose a gem and gain it`, it is not one of the chooser's own."""
    noun, sentence = several.noun_of(written), scope.trial.sentence
    word = phrases.head(noun)
    if not word or not isinstance(noun, s.Phrase) or noun.owner or phrases.is_narrowed(noun):
        return None
    is_a_piece = set(meanings.sorts_of(scope, word)) & set(scope.symbols.in_category("piece"))
    later = sentence.from_word(word.start + 1)
    if not is_a_piece or not re.match(r"[\s,.]*(and |then )*(gain|take|get) (it|them)\b", later):
        return None
    return values.value(scope, s.Phrase(word.standing_for("supply")))


def _as_a_kind(scope: Scope, written: s.Value) -> s.Value:
    """`choose a good` chooses a kind, if the rule goes on to say `2 of that good`."""
    word, sentence = phrases.only_word(written), scope.trial.sentence
    parts = written.parts if isinstance(written, s.Listed) else ()
    nouns = [phrases.only_word(one) if lists.is_bare(one) else None for one in parts]
    if nouns and all(one and one.means("kind") for one in nouns) and scope.trial.format > 1:
        return scope.standing_for(values.value(scope, written), written)
    sort = word and word.means("sort")
    if not word or not sort or sort.name not in scope.symbols.in_category("piece"):
        return written
    later = sentence.from_word(word.start + 1)
    is_a_kind = re.search(rf"\bof (that|the chosen) (kind|type|{re.escape(word.name)})\b", later)
    is_a_kind = is_a_kind or re.search(r"\b(\d+|two|three|all) of it\b", later)
    return plainer.kind_of(written) if is_a_kind and scope.trial.format > 1 else written


def _bid(scope: Scope, arguments: Arguments, verb: str) -> m.Statement:
    written = arguments.take("")
    word = phrases.only_word(written)
    meaning = word and word.means("resource")
    resource = meaning.name if meaning else "" if written else shortfalls.currency(scope.symbols)
    if not resource:
        raise arguments.no_fit(
            "a bid is made in a resource", f"bid {next(iter(scope.symbols.resources), '...')}"
        )
    scope.rule.bid_in = resource
    return m.Bid(arguments.span, scope.subject, resource, arguments.secretly)


def effect_and_card(written: s.Value) -> tuple[str, s.Value]:
    """`the completion of it` names an effect; `it` alone means the one called `effect`."""
    word = phrases.head(written)
    meaning = word and word.means("effect")
    if meaning and isinstance(written, s.Phrase):
        if written.of and not written.owner:
            return meaning.name, written.of.value
        if written.owner and not written.of:
            return meaning.name, written.owner.who
    return "effect", written


def _play(scope: Scope, arguments: Arguments, verb: str) -> m.Statement:
    arguments.from_as_a_place()
    part, written = effect_and_card(arguments.need(f"{verb} a card in their hand"))
    written = omissions.from_context(scope, written, "play", "play")
    card, count = values.counted(scope.inner(wanted="to use"), written, "owned")
    if count not in (None, values.ONE):
        scope.trial.refuse(mistake("misplaced-word", "no number belongs here", written))
    if card == scope.this and scope.moment and verb == "play" and scope.trial.is_prose:
        hint = "for a reaction, write `When ..., you may discard this card from your hand ...`"
        raise unclear("this may say when the card can be played", written, hint)
    if card == scope.this and fold(arguments.verb.text) == "use" and scope.trial.is_prose:
        hint = "for a limit, write `once per ...`; to repeat the card, write `resolve`"
        raise unclear("this may say how the card is used", written, hint)
    is_any = isinstance(written, s.Phrase) and written.place and card.type.many
    card = card if is_any else coercions.located(scope, card, written)
    sorts = scope.symbols.sorts
    fields = [sorts[sort].fields.get(part) for sort in card.type.sorts if sort in sorts]
    if not any(field and field.role == "effect" for field in fields):
        message = f'{describe(card.type.one)} has no "{part}" to resolve'
        raise mistake("wrong-type", message, written)
    card = arguments.in_turn(scope, written, card)
    name = arguments.name() if card.type.many else None
    card = coercions.picked(scope, card, name.name if name else "", arguments.remark("at random"))
    remember(scope, card, name, "play")
    only = arguments.take("for")
    among = only and coercions.several(coercions.players(values.value(scope, only), only))
    return m.Play(arguments.span, scope.subject, card, part, verb, among)


def remember(scope: Scope, argument: e.Expression, name: s.Word | None, verb: str = "") -> None:
    """What an action chose is `it` afterwards."""
    if isinstance(argument, e.Pick):
        picked = e.Local(argument.type, argument.variable)
        references.introduce(scope, picked)
        if verb:
            scope.did(picked, verb)
        if name:
            scope.names[name.name] = picked
        else:
            scope.names.setdefault(argument.variable.name, picked)
    elif isinstance(argument, e.Local):
        scope.mention(argument)


def _place(scope: Scope, written: s.Value) -> e.Expression:
    place = coercions.one(coercions.located(scope, values.value(scope, written), written), written)
    if not place.type.sorts or not set(place.type.sorts) <= set(scope.symbols.in_category("place")):
        raise wrong_type("a place", place.type, written)
    return place


def _shuffle(scope: Scope, arguments: Arguments, verb: Any) -> m.Statement:
    piles = [
        one.name for one in scope.symbols.sorts.values() if one.pile and one.seen_by == "nobody"
    ]
    written = arguments.take("") or (len(piles) == 1 and cards.place_word(piles[0], arguments.verb))
    word = phrases.only_word(written or None)
    if word and word.built_in == "it" and len(piles) == 1 and deeds.so_far(scope):
        written = cards.place_word(piles[0], word)  # having searched it
    place = _place(scope, written or arguments.need("shuffle the deck"))
    return m.Command(arguments.span, scope.subject, verb, (place,))


def _shuffle_into(scope: Scope, arguments: Arguments, into: s.Link) -> m.Block:
    moves = transfers.transfer(scope, arguments, "put", into)
    return (
        *moves,
        m.Command(arguments.span, scope.subject, "shuffle", (_place(scope, into.value),)),
    )


def _show(scope: Scope, arguments: Arguments, verb: str) -> m.Statement:
    arguments.from_as_a_place()
    written = arguments.need(f"{verb} their cards")
    if isinstance(written, s.Quantified) and not (means_each(written) or several.is_open(written)):
        raise unclear("this does not say which ones", written, _WHICH_ONES)
    audience: e.Expression = e.Players(PLAYERS, scope.you)
    if verb == "look at":
        audience = scope.subject
    elif verb == "show":
        everyone = s.Phrase(arguments.verb.standing_for("everyone"))
        to = arguments.take("to") or everyone
        audience = coercions.players(values.value(scope, to), to)
        head = phrases.head(to)
        if isinstance(to, s.Phrase) and head and head.means("sort") and not head.plural:
            audience = coercions.picked(scope, audience)
    written = sources.from_the_top(scope, written)
    noun = written.value if isinstance(written, s.Quantified) else written
    counted = values.counted(scope.inner(wanted="to use"), noun, "owned")
    shown = coercions.things(scope, counted.what, written)
    if not shown.type.many and set(shown.type.sorts) <= set(scope.symbols.in_category("place")):
        held = tuple(
            sort for sort in scope.symbols.sorts if sort in scope.symbols.inside(shown.type.sorts)
        )
        shown = e.Contents(Type("thing", held, True), shown)
    elif several.are_meant(written, counted.number):
        is_placed = any(word.means("place") or word.built_in == "them" for word in s.words(written))
        if not is_placed or not (
            isinstance(shown, e.Local) or sources.lie_in_no_order(scope, shown)
        ):
            raise unclear("this does not say which ones", written, _WHICH_ONES)
        choices, whole = several.chosen(scope, arguments, written, shown, counted.number)
        arguments.gathered.append(choices)
        seen = scope.result(arguments.name(), coercions.noun(whole.type), whole.type, "show")
        scope.came_from(seen, sources.place_of(shown))
        return m.Command(arguments.span, scope.subject, "show", (whole, audience), seen)
    elif shown.type.many and (counted.number or not isinstance(written, s.Quantified)):
        head = phrases.head(written)
        if counted.number or (head and not head.plural and not isinstance(shown, e.Local)):
            name = arguments.name()
            shown = coercions.picked(
                scope, shown, name.name if name else "", arguments.remark("at random")
            )
            remember(scope, shown, name, "show")
    result = None
    if isinstance(shown, e.Local):
        remember(scope, shown, None)
    elif not isinstance(shown, e.Pick):
        result = scope.result(arguments.name(), coercions.noun(shown.type), shown.type, "show")
        scope.came_from(result, sources.place_of(shown))
    return m.Command(arguments.span, scope.subject, "show", (shown, audience), result)


def roll(scope: Scope, arguments: Arguments, verb: Any) -> m.Statement:
    dice_named = scope.symbols.vocabulary.meanings("die")
    the_die = dice_named and s.Phrase(arguments.verb.but(name="die", meanings=tuple(dice_named)))
    written = arguments.take("") or the_die or arguments.need("roll the die")
    hint = "declare one under `values`, as `die: 1/2/3/4/5/6`"
    if (noun := phrases.head(written)) and noun.built_in == "die" and not noun.means("value"):
        raise mistake("unknown-name", "this pack has no die", written, hint)
    counted = values.counted(scope, written, "owned")
    if counted.what.type != NUMBERS:
        raise wrong_type("a list of faces", counted.what.type, written, hint)
    dice = coercions.number(scope, counted.number or values.ONE, written)
    result = scope.result(arguments.name(), "roll", NUMBER, "roll")
    if not scope.symbols.vocabulary.meanings("roll"):
        scope.names["roll"] = e.Local(NUMBER, result)
    return m.Command(arguments.span, scope.subject, verb, (counted.what, dice), result)


def _announce(scope: Scope, arguments: Arguments, verb: Any) -> m.Statement:
    written = arguments.need('announce "Round" and the round')
    parts = written.parts if isinstance(written, s.Listed) else (written,)
    if isinstance(written, s.Listed) and written.joiner.text.lower().endswith("or"):
        problem = mistake(
            "misplaced-word", "all of these are announced", written.joiner, "write `and`"
        )
        scope.trial.refuse(problem)
    return m.Command(
        arguments.span, scope.subject, verb, tuple(values.value(scope, p) for p in parts)
    )


def period(scope: Scope, word: s.Word) -> str:
    meaning = word.means("period")
    if meaning is None:
        raise unknown("period", word.text, word, scope.symbols.periods)
    return meaning.name


def _end(scope: Scope, arguments: Arguments, verb: Any) -> m.Statement:
    written = arguments.need(f"{verb} the round")
    owner = written.owner if isinstance(written, s.Phrase) else None
    is_own = owner and values.value(scope, owner.who) == scope.subject
    word = phrases.only_word(written.but(owner=None) if is_own else written)
    if word is None:
        raise arguments.no_fit("only a period can end", "end the game")
    return m.Command(arguments.span, scope.subject, verb, (e.Constant(TEXT, period(scope, word)),))


_VERBS: dict[str, Callable[[Scope, Arguments, Any], m.Statement]] = {
    "set": _set,
    "become": _become,
    "become not": _become,
    "choose": choose,
    "bid": _bid,
    "play": _play,
    "resolve": _play,
    "shuffle": _shuffle,
    "show": _show,
    "reveal": _show,
    "look at": _show,
    "announce": _announce,
    "begin": _end,
    "end": _end,
    "stop": _stop,
    "succeed": _succeed,
}
