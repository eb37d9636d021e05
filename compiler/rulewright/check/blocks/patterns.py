"""Which actions a hook or a prohibition is about."""

from __future__ import annotations

from dataclasses import replace
from typing import Any, Literal

from rulewright.check.blocks import openers
from rulewright.check.mistakes import Impossible, mistake, unclear
from rulewright.check.nouns import (
    cards,
    claims,
    coercions,
    comparisons,
    lists,
    meanings,
    omissions,
    phrases,
    values,
)
from rulewright.check.readings.trial import before, instead_of
from rulewright.check.scope import Scope
from rulewright.check.symbols import Definition
from rulewright.check.verbs import calls, commands, sources, tracks
from rulewright.check.verbs.arguments import Arguments
from rulewright.check.verbs.families import MOVING
from rulewright.english import fold
from rulewright.formats import Switch
from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.model.types import NUMBER, PLAYER, TRACK, TRUTH, Type, Variable
from rulewright.model.walk import find, walk
from rulewright.syntax import tree as s
from rulewright.syntax.sentence import Edit
from rulewright.syntax.vocabulary import key

_SAME_AS = {"resolve": "play", "reveal": "show", "look at": "show"}
_ONLY_AN_ACTOR = (
    "roll",
    "bid",
    "award",
    "go first",
    "reverse the turn order",
    "drop out",
    "win",
)


def is_of_others(who: s.Value | None) -> bool:
    words = s.words(who or ())
    return any(word.built_in in ("other", "opponent") or word.name == "another" for word in words)


def is_nobody(who: s.Value | None) -> bool:
    word = phrases.only_word(who)
    is_none = isinstance(who, s.Quantified) and who.word.name == "no"
    return is_none or bool(word and word.built_in == "nobody")


class Pattern:
    """Collects a pattern's variables, and makes `inner` the scope in which they have names."""

    def __init__(self, scope: Scope, who: s.Value | None, by_default: e.Expression | None) -> None:
        self.scope = scope
        if is_nobody(who):
            by_default, who = None, who.value if isinstance(who, s.Quantified) else None
        actor = scope.variable("player", PLAYER, "subject")
        actors = coercions.players(values.value(scope, who, "any"), who) if who else by_default
        kept = tuple(one for one in scope.mentions if one.role != "thing")
        self.inner = scope.inner(mentions=kept).with_actor(actor, speaks_of_actor=True)
        self.inner.lasting, self.inner.pricing, self.inner.results = False, "", None
        self.inner.names["player"] = actor
        if actors == scope.you and scope.trial.is_prose:
            self.inner.you_again = actor
        self.variables = [actor.variable]
        self.described: list[e.Expression | None] = []
        self.tests: list[e.Expression] = []
        self.resource = ""
        self.plural: s.Phrase | None = None  # the noun, if it is about several pieces
        self._has_an_it = False
        self._is_of_before = False
        self._describe(actor, None if isinstance(actors, e.Players) else actors)

    def _describe(self, local: e.Local, what: e.Expression | None) -> None:
        self.described.append(what)
        if what is None:
            return
        if what.type.base == "number":
            self.tests.append(e.Compare(TRUTH, "==", local, what))
        elif what.type.base == "kind" and local.type.base == "thing":
            self.tests.append(e.Relation(TRUTH, "kind", local, what))
        else:
            self.tests.append(e.Relation(TRUTH, "among" if what.type.many else "same", local, what))

    def number(self, name: str, node: s.Value | None) -> None:
        local = self.inner.define(name, NUMBER)
        self.inner.mention(local, "amount", "", self.resource)
        self.variables.append(local.variable)
        if node is None or (isinstance(node, s.Quantified) and node.word.name == "any number of"):
            self._describe(local, None)
        elif isinstance(node, s.Quantified):
            operator, bound = comparisons.bound(node, "==")
            self.described.append(None)
            self.tests.append(e.Compare(TRUTH, operator, local, values.number(self.scope, bound)))
        else:
            if self.scope.trial.is_prose:
                message = "this is taken to mean just so many; for more too, write `at least`"
                self.scope.trial.assumes(message, before(node, "exactly"))
            self._describe(local, values.number(self.scope, node))

    def thing(self, name: str, type: Type, node: s.Value | None, certain: bool = True) -> None:
        """Unless it is `certain` that every action of this verb has that type, that is tested."""
        what = None
        word = phrases.only_word(node)
        if node and type.many and not (word and word.means("sort", "general")):
            hint = "leave this out, and test what you need with `if`"
            self.scope.trial.refuse(
                unclear("a hook or a ban cannot tell which these are", node, hint)
            )
        if node and not type.many:
            what, count = values.counted(self.inner, node, "any")
            if count not in (None, values.ONE):
                hint = "leave out the number: this is about each one in turn"
                raise mistake("wrong-shape", "pieces move one at a time", node, hint)
            if what.type.base == "thing" and type.base == "kind":
                what = coercions.kinds_of(self.scope, what)
            if inner_places := self._places_inside(what, type):
                self._place_around(name, what, inner_places)
                return
            wanted = Type(what.type.base if what.type.sorts else "thing", type.sorts)
            coercions.narrow(self.scope, what, wanted, node)
            certain = certain and set(type.sorts) <= set(what.type.sorts)
            type = replace(type, sorts=tuple(one for one in type.sorts if one in what.type.sorts))
        word = phrases.head(node)
        common = word and word.means("sort")
        local = self.scope.variable(name or coercions.noun(type), type, "named")
        self.variables.append(local.variable)
        self._describe(local, what)
        if certain and isinstance(what, e.Every | e.Players):
            self.tests.pop()
        for spelling in filter(None, (local.variable.name, common and common.name)):
            if spelling != "player":
                self.inner.names[key(spelling)] = local
        if what and coercions.is_player(what.type) and self.scope.trial.is_prose:
            self.inner.mention(local, "player")
        if not self._has_an_it:
            self.inner.mention(local)
            self._has_an_it = True

    def _places_inside(self, what: e.Expression, type: Type) -> tuple[str, ...]:
        """The sorts of place that an action may name, and that lie in the one that is watched."""
        symbols = self.scope.symbols
        places = set(symbols.in_category("row", "place", "part"))
        if self.scope.trial.format == 1 or not what.type.sorts or not places >= {*what.type.sorts}:
            return ()
        inside = symbols.inside(what.type.sorts) & places - {*what.type.sorts}
        return tuple(one for one in type.sorts if one in inside)

    def _place_around(self, name: str, what: e.Expression, inner: tuple[str, ...]) -> None:
        """`in a church` is in any of its rows too, and `that church` is still the church."""
        local = self.scope.variable(
            name or "place", Type("thing", (*what.type.sorts, *inner)), "named"
        )
        self.variables.append(local.variable)
        self.described.append(what)

        def holds(place: e.Expression) -> e.Expression:
            ways: tuple[Literal["same", "inside"], ...] = ("same", "inside")
            return claims.joined("or", [e.Relation(TRUTH, way, local, place) for way in ways])

        around = coercions.keep(self.scope, coercions.several(what), "that", holds)
        self.tests.append(e.Exists(TRUTH, around))
        place = e.Select(what.type.one, around, "first")
        self.inner.names[key(coercions.noun(what.type))] = place
        if not self._has_an_it:
            self.inner.mention(place)
            self._has_an_it = True

    def after(self, verb: str, written: s.Action) -> None:
        """For a hook that follows its action, when a die has fallen or a piece has moved."""
        if verb == "roll" and self.scope.trial.is_prose and verb not in self.scope.symbols.phrases:
            self.number("roll", None)
        elif verb in MOVING.values() and _goes_by_where_it_lies(self.described[1]):
            hint = "describe only what it is, or begin with `before`"
            self.scope.trial.refuse(unclear("by then it no longer lies there", written, hint))
        elif verb not in ("gain", "draw") and self.scope.trial.is_prose:
            self._is_of_before = any(map(self._may_change, self.described[1:]))
        # `a tired player rests` is about who was tired, and is so no longer.
        is_described = any(
            (isinstance(one, e.Filter) and one.style != "other") or isinstance(one, e.Best)
            for one in walk(self.described[0])
        )
        self._is_of_before |= is_described and self.scope.trial.is_prose
        is_counted = (
            any(one.type == NUMBER for one in self.variables)
            and "that" in self.scope.trial.sentence.words
        )
        if verb in self.scope.symbols.phrases and is_counted and self.scope.trial.is_prose:
            self.scope.trial.assumes("this is taken to be the number asked for, even if fewer come")

    def _may_change(self, described: e.Expression | None) -> bool:
        """`your gems`, `another town`, `the worst track`: the action itself may undo these."""
        if described is None:
            return False
        if any(one.origin == "marker" for one in find(described, e.Attribute)):
            return True
        moved = self.scope.symbols.in_category("piece", "card", "track")
        is_held = any(isinstance(one, e.TermUse | e.Owned) for one in walk(described))
        is_moved = {*described.type.sorts} <= {*moved, "track"}
        return is_moved and (is_held or _goes_by_where_it_lies(described))

    def pieces(self, sorts: tuple[str, ...], node: s.Value) -> None:
        self.thing("", Type("thing", sorts), node)
        if isinstance(self.described[-1], e.Select | e.Best) and self.scope.trial.is_prose:
            hint = "describe only what it is, and test the rest with `if`"
            raise unclear("a hook or a ban cannot go by rank or position", node, hint)
        if isinstance(node, s.Operation) and self.scope.trial.format > 1:
            node = node.left  # of `except`
        word = phrases.head(node)
        noun = node.value if isinstance(node, s.Quantified) else node
        is_one = isinstance(noun, s.Phrase) and (noun.determiner in ("a", "another") or noun.amount)
        if isinstance(noun, s.Listed) and self.scope.trial.format > 1:
            noun = noun.parts[0]
            word, is_one = phrases.head(noun), not lists.is_bare(noun)
        is_a_mass = word and word.means("noun") and self.scope.trial.is_prose  # `wood`, as a term
        self.plural = (
            noun
            if word and (word.plural or is_a_mass) and isinstance(noun, s.Phrase) and not is_one
            else None
        )

    def all_at_once(self, verb: str) -> Variable | None:
        """In a hook on `cards`, they are `them` and `that many`, and nothing is one of them."""
        if self.plural is None:
            return None
        is_old = (
            verb != "show"
            and self.scope.trial.format == 1
            and self.scope.trial.keeps(  # showing was always one action
                Switch.HOOK_FOR_EACH_PIECE, *_in_the_singular(self.scope, self.plural)
            )
        )
        if is_old:
            return None
        piece = e.Local(self.variables[1].type, self.variables[1])
        pieces = self.scope.variable(piece.variable.name, piece.type.several)
        names = self.inner.names
        names.update({name: pieces for name, one in names.items() if one == piece})
        self.inner.mentions = tuple(one for one in self.inner.mentions if one.value != piece)
        self.inner.mention(pieces, "thing", verb)
        return pieces.variable

    def forget_its_object(self) -> None:
        """Of several events, no one's object is `it`."""
        own = {e.Local(one.type, one) for one in self.variables[1:]}
        shared = set(self.scope.mentions)
        self.inner.mentions = tuple(
            one for one in self.inner.mentions if one.role == "actor" or one in shared
        )
        names = self.inner.names
        self.inner.names = {
            n: v
            for n, v in names.items()
            if n == "player" or (n in self.scope.names and v not in own)
        }

    def like(self, first: Pattern, verb: str, condition: e.Expression | None) -> m.Pattern:
        """A further event of the same hook, which has the same actor."""
        is_anyone = first.described[0] is None
        self.variables[0] = first.variables[0]
        self.tests[: not is_anyone] = first.tests[: not is_anyone]
        return replace(self.finish(verb, None), condition=condition)

    def finish(self, verb: str, condition: s.Condition | None) -> m.Pattern:
        test = condition and openers.test_of(self.inner, condition)
        tests = claims.joined("and", self.tests) if self.tests else None
        return m.Pattern(
            verb,
            tuple(self.variables),
            tuple(self.described),
            tests,
            test,
            self.resource,
            self._is_of_before,
        )


def _goes_by_where_it_lies(described: e.Expression | None) -> bool:
    while isinstance(described, e.Filter):
        member = e.Local(described.variable.type, described.variable)
        tests = find(described.test, e.Relation)
        if any(one.relation == "inside" and one.left == member for one in tests):
            return True
        described = described.source
    return isinstance(described, e.Contents)


def _in_the_singular(scope: Scope, noun: s.Phrase) -> list[Edit]:
    assert isinstance(noun.head, s.Word)
    meaning = next(one for one in noun.head.meanings if one.plural)
    spellings = scope.symbols.vocabulary.words.items()
    singular = meaning._replace(plural=False)
    word = next((text for text, all in spellings if singular in all), noun.head.text)
    article = (
        [] if noun.owner else [instead_of(noun.article, "a") if noun.article else before(noun, "a")]
    )
    return [*article, instead_of(noun.head, word)]


def of_action(scope: Scope, who: s.Value | None, action: s.Action) -> tuple[Pattern, str]:
    """The pattern, still to be finished, and its verb."""
    shares = (word for word in s.words(action.object or ()) if word.start == action.verb.end)
    if scope.trial.is_prose and any(_is_a_share(word) for word in shares):
        hint = "leave this out, and test what is left, like `if you have no coins`"
        raise unclear("a hook or a ban cannot tell what share this is", action, hint)
    pattern, arguments = Pattern(scope, who, scope.subject), Arguments(scope, action)
    verb = calls.by_meaning(
        scope,
        arguments,
        lambda _, arguments, phrase: _of_phrase(pattern, arguments, phrase),
        lambda _, arguments, verb: _of_built_in(pattern, arguments, verb),
    )
    arguments.done()
    for leftover in (*filter(None, [arguments.link("per")]), *action.remarks):
        raise mistake("idle-word", "this means nothing in a hook or a prohibition", leftover)
    return pattern, verb


def _is_a_share(word: s.Word) -> bool:
    return word.type == "FRACTION" or (word.type == "QUANTIFIER" and word.name.startswith("all"))


def _of_phrase(pattern: Pattern, arguments: Arguments, phrase: Definition[Any]) -> str:
    scope, written = pattern.scope, calls.written_for(arguments, phrase)
    is_one_of_several = calls.phrases_for(scope, arguments.verb)[1:] and any(written)
    is_of_a_marker = any(word in scope.symbols.markers for word in arguments.verb.name.split())
    is_of_a_marker &= not any(written) and arguments.verb.name.split()[-1] not in phrase.id
    if (is_one_of_several or is_of_a_marker) and None in written and scope.trial.is_prose:
        scope.trial.assumes(f"this is taken to be only the action `{phrase.id}`")
    for slot, node in zip(phrase.slots, written, strict=True):
        if slot.type != NUMBER:
            pattern.thing(slot.name, slot.type, node)
        elif slot.unit and node:
            _note_a_wider_term(pattern.scope, phrase, node)
            pattern.number(
                slot.name, amount_in(node, calls.without_unit(arguments, phrase, slot, node))
            )
        else:
            pattern.number(slot.name, node)
    return phrase.id


def _note_a_wider_term(scope: Scope, phrase: Definition[Any], node: s.Value) -> None:
    """`gain resources` is one phrase, and `gain wood` another, though wood is a resource."""
    word = omissions.unit_of(node)
    term = word.means("noun") if word and scope.trial.is_prose else None
    if term and isinstance(meanings.term(scope, term.name, node).formula.value, e.Union):
        scope.trial.assumes(
            f'this is taken to be only "{phrase.id}"; for more, name each with `or`'
        )


def amount_in(node: s.Value, number: s.Value | None) -> s.Value | None:
    """The number in `2 coins` or `at least 2 coins`; nothing for `coins`."""
    noun = node.value if isinstance(node, s.Quantified) else node
    if number is None:
        raise mistake("wrong-shape", "only an amount can stand here", node, "like `at least 2 ...`")
    return number if not isinstance(noun, s.Phrase) or noun.amount else None


def _of_built_in(pattern: Pattern, arguments: Arguments, said: str) -> str:
    symbols = pattern.scope.symbols
    verb: str = MOVING.get(said) or _SAME_AS.get(said, said)
    spelling = fold(arguments.verb.text).removesuffix("s")
    named = symbols.vocabulary.meanings(spelling) if spelling != said else ()
    if any(one.category == "card" and cards.is_an_action(one) for one in named):
        hint = f"write `take the {spelling.title()} action`; or, for what moves, `move ... to ...`"
        raise unclear("this may be the action of that name", arguments.verb, hint)
    if said in ("steal", "keep"):
        hint = "name the plain verb, such as `gain`"
        raise mistake(
            "wrong-shape", f'"{said}" cannot be hooked or forbidden', arguments.verb, hint
        )
    if verb in MOVING:
        _of_transfer(pattern, arguments, verb)
    elif verb in ("advance", "move back"):
        track, steps = arguments.take("on", "along", "up", "down"), arguments.take("", "by")
        word = phrases.only_word(steps)
        if not track and word and word.means("track") and pattern.scope.trial.is_prose:
            track, steps = steps, None  # `move up the road track`
        pattern.number("steps", steps and (values.without_unit(steps, *tracks.STEPS) or steps))
        pattern.thing("track", TRACK, track)
    elif verb == "play":
        arguments.from_as_a_place()
        sorts = symbols.sorts.items()
        playable = tuple(n for n, sort in sorts if any(not f.type for f in sort.fields.values()))
        played = arguments.need("play a card")
        part, card = commands.effect_and_card(played)
        if card is not played:
            message = f'a hook or a prohibition cannot tell the "{part}" from any other effect'
            hint = f"name only `{pattern.scope.trial.text(card)}`, or a phrase that resolves it"
            raise mistake("wrong-shape", message, played, hint)
        pattern.pieces(playable, played)
    elif verb == "show":
        arguments.from_as_a_place()
        if shown := arguments.take(""):
            pattern.pieces(symbols.in_category("piece", "card"), shown)
    elif verb == "shuffle":
        pattern.thing("place", Type("thing", symbols.in_category("place")), arguments.take(""))
    elif verb in _ONLY_AN_ACTOR:
        word = phrases.only_word(written := arguments.take(""))
        is_a_face = verb == "roll" and word and not (word.means("value") or word.built_in == "die")
        if is_a_face and pattern.scope.trial.is_prose:
            raise Impossible
        if written and not word:
            raise mistake("wrong-shape", f'name only the verb here: "{verb}"', written)
    else:
        hint = "put it in a phrase of your own, and name that"
        raise mistake(
            "wrong-shape", f'"{verb}" cannot be hooked or forbidden', arguments.verb, hint
        )
    return verb


def _is_any_amount(node: s.Quantified) -> bool:
    amount = node.value.amount if isinstance(node.value, s.Phrase) else None
    return node.word.name == "any number of" or (
        node.word.name == "at least" and lists.is_one(amount)
    )


def _of_transfer(pattern: Pattern, arguments: Arguments, verb: str) -> None:
    symbols, trial = pattern.scope.symbols, pattern.scope.trial
    written = arguments.need(f"{arguments.verb.text} a ...")
    word = phrases.head(written)
    if arguments.verb.built_in == "give" and not arguments.action.links and trial.is_prose:
        trial.assumes("this is taken to mean any payment", instead_of(arguments.verb, "pay"))
    is_loose = arguments.verb.built_in in ("place", "move") and not arguments.action.links
    if is_loose and trial.is_prose:
        trial.assumes("to place and to move are taken to be the same action")
    pattern.scope.trial.nouns += filter(None, [word])
    if word and (resource := word.means("resource")) and verb in ("gain", "pay", "lose"):
        pattern.resource = resource.name
        pattern.number("amount", amount_in(written, values.without_unit(written, resource.name)))
        if isinstance(written, s.Phrase) and written.determiner == "a" and written.article:
            message = "this is taken to mean once for the action, however many there are"
            plural = symbols.resources[resource.name].plural
            pattern.scope.trial.assumes(message, instead_of(written, plural))
        return
    if isinstance(written, s.Quantified) and _is_any_amount(written):
        noun = written.value
        written = noun.but(amount=None) if isinstance(noun, s.Phrase) else noun
        head = phrases.head(written)
        if head and isinstance(written, s.Phrase):
            written = written.but(
                head=head.but(meanings=tuple(m._replace(plural=True) for m in head.meanings))
            )
    if verb != "draw" and (source := arguments.link("from")):
        place = phrases.head(source.value)
        if not place or not (place.means("place") or place.built_in == "supply"):
            raise unclear("a hook cannot tell where this came from", source)
        message = "a hook cannot tell where this came from, so it fires wherever that was"
        pattern.scope.trial.assumes(message, instead_of(source, ""))
    if verb == "draw" and (source := arguments.link("from")):
        drawn = sources.own_pile(pattern.scope, written, verb)
        if drawn != values.value(pattern.scope, source.value):
            raise unclear("a hook cannot tell where this came from", source)
    pattern.pieces(symbols.in_category("piece", "card"), written)
    if to := arguments.destination():
        pattern.thing("destination", Type("thing", tuple(symbols.sorts)), to.value, certain=False)
