"""A filler counts for nothing only in its usual place. Elsewhere it has a meaning, and is refused.

`new` adds nothing to `draw a new card`, but it does to `discard a new card`.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import TypeVar

from rulewright.check.mistakes import Impossible, mistake
from rulewright.check.nouns import kinds, lists, phrases, references
from rulewright.check.scope import Scope
from rulewright.check.verbs.arguments import means_each
from rulewright.english import fold
from rulewright.model import statements as m
from rulewright.model.walk import find
from rulewright.syntax import tree as s
from rulewright.syntax.readings import Reading

Part = TypeVar("Part")

_PLAYERS = ("player", "opponent", "neighbour", "everyone", "anyone")
_CHANGING = ("", "become", "become not", "move", "set", "put", "return", "advance", "move back")
_HAVING = ("have", "has", "hold", "holds")
_OF_ORDER = ("MANNER", "CONNECTIVE")
_BRINGING_NEW = ("gain", "get", "take", "draw", "reveal", "roll", "place", "build", "buy", "add")


@dataclass
class _Spot:
    """Where a filler stands."""

    scope: Scope
    reading: Reading
    word: s.Word
    meaning: Callable[[], object]

    @property
    def nouns(self) -> list[s.Word]:
        return [word for word in self.reading.words if word.type in ("NOUN", "PROPER_NOUN")]

    @property
    def next_noun(self) -> s.Word | None:
        return next((one for one in self.nouns if one.start >= self.word.end), None)

    @property
    def last_noun(self) -> s.Word | None:
        return next((one for one in reversed(self.nouns) if one.end <= self.word.start), None)

    def covers(self, node: s.Tree) -> bool:
        start, end = s.extent(node)
        return start <= self.word.end and self.word.start <= end

    def inside(self, kind: type[Part]) -> list[Part]:
        """The nodes of a kind that lie around it, the outermost first."""
        return [one for one in self.all(kind) if self.covers(one)]  # type: ignore[arg-type]

    def all(self, kind: type[Part]) -> list[Part]:
        return [one for one in s.nodes(self.reading.tree) if isinstance(one, kind)]

    @property
    def subjects(self) -> list[s.Value]:
        acting = [one.subject for one in self.inside(s.Clause)]
        return acting + [one.subject for one in self.inside(s.Claim)]

    @property
    def action(self) -> s.Action | None:
        """The last that begins before it."""
        begun = (one for one in reversed(self.all(s.Action)) if one.verb.start <= self.word.start)
        return next(begun, None)


def _is_a_player(word: s.Word | None) -> bool:
    return bool(word and any(meaning.name in _PLAYERS for meaning in word.meanings))


def _is_more_of_something(spot: _Spot) -> bool:
    """`gain 1 extra coin`, but not `for each extra coin` or `lose any extra coins`."""
    if _is_a_different_one(spot) or (spot.action and spot.action.verb.built_in == "roll"):
        return False  # each roll is by itself, and takes in no further die
    if spot.scope.trial.sentence.words[spot.word.end :][:1] in (["time"], ["times"]):
        return False
    before = spot.scope.trial.sentence.words[: spot.word.start][-1:]
    is_picked_out = set(before) & {"each", "every", "per", "any", "all", "the", "your", "their"}
    is_tested = any(spot.inside(kind) for kind in (s.Having, s.With, s.ThereIs))
    return not (
        is_picked_out or is_tested or any(spot.covers(t.events) for t in spot.all(s.Trigger))
    )


def _is_a_different_one(spot: _Spot) -> bool:
    """`an additional opponent`, `a new kind`: what is not used up by being chosen."""
    noun, action = spot.next_noun, spot.action
    if noun is None or noun.start > spot.word.end:
        return False
    is_chosen = action and action.verb.built_in in ("choose", "name")
    return bool(is_chosen or _is_a_player(noun) or noun.built_in == "kind")


def _is_brought_in(spot: _Spot) -> bool:
    action = spot.action
    if not action or any(s.extent(one)[0] < spot.word.start for one in action.links):
        return False
    return action.verb.built_in in _BRINGING_NEW and _is_more_of_something(spot)


def _needs_no_memory(spot: _Spot) -> bool:
    """To watch or forbid doing something `again` leaves the first time alone."""
    is_watched = any(spot.covers(one.events) for one in spot.all(s.Trigger))
    is_banned = any(one.manner.name in ("may not", "may never") for one in spot.all(s.Modified))
    is_a_reroll = spot.action and spot.action.verb.built_in == "roll" and spot.all(s.Trigger)
    return not (is_watched or is_banned or is_a_reroll)


def _is_of_things(spot: _Spot) -> bool:
    """What remains after a draw or a choice is not all that there is."""
    noun, earlier = spot.next_noun, spot.scope.rule.deeds
    is_counted = noun and noun.means("resource", "track")
    is_singled_out = any(deed.verb in ("draw", "gain", "choose", "show") for deed in earlier)
    sorts = (
        spot.scope.symbols.sorts.get(one.sort or one.name)
        for one in (noun.meanings if noun else ())
    )
    is_placed = any(one and one.category == "piece" and one.per_player for one in sorts)
    return not (_is_a_player(noun) or is_placed) and bool(is_counted or not is_singled_out)


def _is_of_what_was_reduced(spot: _Spot) -> bool:
    """A bare `gems left` are the actor's own, which misleads after others' were taken."""
    noun = next(reversed(spot.inside(s.Phrase)), None)
    last = spot.scope.rule.deeds[-1] if spot.scope.rule.deeds else None
    if noun is None or last is None or last.verb in ("choose", "roll", "show"):
        return True
    place = noun.place and phrases.head(noun.place.value)
    is_bare = not noun.owner and not any(isinstance(one, s.Held) for one in noun.filters)
    is_bare &= not spot.inside(s.Claim) and not spot.inside(s.With) and not spot.inside(s.Clause)
    is_own_place = noun.place and place and place.means("place") and lists.is_bare(noun.place.value)
    if not is_bare or (place and not is_own_place):
        return True
    return last.actor == spot.scope.you and (last.verb != "gain" or not last.source)


def _is_of_a_choice(spot: _Spot) -> bool:
    """In a test, `A or B, but not both` is not `A or B`."""
    return not any(spot.all(kind) for kind in (s.Claim, s.With, s.That, s.ThereIs, s.Trigger))


def _is_spread(spot: _Spot) -> bool:
    """What goes `to A and B` goes to each in full."""
    links = spot.action.links if spot.action else ()
    return any(
        means_each(one.value) for one in links if one.word.name not in ("from", "per", "for")
    )


def _is_of_one_player(spot: _Spot) -> bool:
    """A total over several players, or over several actions, is shared or added up."""
    several = [one for one in spot.nouns if _is_a_player(one) and one.plural]
    several += (one for one in spot.nouns if one.built_in == "everyone")
    is_moved = not spot.inside(s.Phrase) or any(spot.inside(one) for one in (s.Action, s.Claim))
    is_counted = any(spot.covers(one.right) for one in spot.all(s.Operation))
    is_a_limit = any(one.type == "LIMIT" for one in spot.reading.words)
    links = spot.action.links if spot.action else ()
    is_from_each = any(means_each(one.value) for one in links if one.word.name == "from")
    last = references.third_person(spot.scope)
    are_named = any(word.built_in == "they" for one in spot.subjects for word in s.words(one))
    return not (
        _is_spread(spot)
        or (is_a_limit and is_from_each)
        or (are_named and last and last.type.many and is_moved and not is_counted)
        or (is_a_limit and any(spot.all(kind) for kind in (s.ForEach, s.Trigger)))
        or (several and is_moved and not is_counted)
        or any(isinstance(one, s.Listed) for one in spot.subjects)
        or any(map(spot.covers, spot.all(s.Trigger)))
    )


def _is_of_an_amount(spot: _Spot) -> bool:
    """`each point of fame` is each fame, but `each point of your gems` is not each gem."""
    return not spot.next_noun or not spot.next_noun.means("sort", "kind", "general", "card")


def _is_of_a_named_card(spot: _Spot) -> bool:
    return bool(spot.next_noun and spot.next_noun.means("card"))


def _is_of_pieces(spot: _Spot) -> bool:
    """A resource is no piece to pick, so each would be all or nothing."""
    mixed = spot.action and spot.action.object
    nouns = s.words(mixed) if isinstance(mixed, s.Listed) else ()
    is_a_menu = _is_spread(spot) or (nouns and any(find(spot.meaning(), m.Options)))
    return not is_a_menu and not any(word.means("resource", "track") for word in nouns)


def _is_of_players(spot: _Spot) -> bool:
    return _is_a_player(spot.last_noun)


def _is_before_a_pair(spot: _Spot) -> bool:
    """`both wood and stone`, but not `you both`, or `if you do both`."""
    words = spot.scope.trial.sentence.words
    is_listed = any(spot.word.end <= one.joiner.start for one in spot.all(s.Listed))
    is_listed |= any(spot.word.end <= one.joiner.start for one in spot.all(s.Series))
    if words[spot.word.start - 1] in ("in", "on", "at", "from", "to", "of"):
        if not any(s.extent(one)[0] == spot.word.end for one in spot.all(s.Listed)):
            raise Impossible  # it means `each`
        return True
    if words[spot.word.start - 1] == "they":
        raise Impossible  # it says that they are two
    noun = spot.next_noun
    if noun and noun.start == spot.word.end and _is_a_player(noun):
        return spot.scope.symbols.players == (2,)
    is_of_several = any(isinstance(one, s.Listed) or _is_plural(one) for one in spot.subjects)
    return is_of_several or (is_listed and words[spot.word.end] != ",")


def _is_plural(node: s.Value) -> bool:
    return any(word.plural for word in s.words(node))


def _holds_anyway(spot: _Spot) -> bool:
    words = spot.scope.trial.sentence.words[: spot.word.start]
    last = next((one for one in reversed(spot.nouns) if _is_a_player(one)), None)
    is_of_others = {"other", "another", "else", "opponent", "opponents"} & set(words)
    return last is not None and not is_of_others


def _has_no_such_field(spot: _Spot) -> bool:
    """`of the same type` is about a thing's name, which misleads if it has a `type` of its own."""
    nouns = (spot.last_noun, *(one.head for one in spot.inside(s.Phrase)))
    meanings = (one for noun in nouns if isinstance(noun, s.Word) for one in noun.meanings)
    sorts = (spot.scope.symbols.sorts.get(one.sort or one.name) for one in meanings)
    return not any(sort and "type" in sort.fields for sort in sorts)


def _has_coloured_kinds(spot: _Spot) -> bool:
    return bool(spot.last_noun and kinds.are_colours(spot.scope, spot.last_noun))


def _adds_no_test(spot: _Spot) -> bool:
    """In `If you have wood, ... If you also have stone, ...`, the second needs both."""
    is_in_a_test = any(spot.inside(kind) for kind in (s.Claim, s.That, s.With))
    is_in_a_test |= any(s.extent(one)[1] == spot.word.start for one in spot.all(s.Claim))
    is_in_a_test &= not any(word.built_in == "it" for one in spot.subjects for word in s.words(one))
    earlier = (one for _, tree in spot.scope.rule.read for one in s.nodes(tree))
    return not (is_in_a_test and any(isinstance(one, s.Claim | s.That | s.With) for one in earlier))


def _is_later(spot: _Spot) -> bool:
    return bool(spot.scope.moment or spot.all(s.Trigger) or spot.all(s.Moment))


def _is_unchanged(spot: _Spot) -> bool:
    """`if you already have wool` is about what was so before wool was gained."""
    said = spot.scope.trial.sentence.words
    has_gained = any(deed.verb in ("gain", "draw", "move") for deed in spot.scope.rule.deeds)
    earlier = (one for _, tree in spot.scope.rule.read for one in s.nodes(tree))
    verbs = (one.verb.built_in for one in earlier if isinstance(one, s.Action))
    has_gained |= any(verb in _CHANGING for verb in verbs)
    has_gained |= any(one.verb.start < spot.word.start for one in spot.all(s.Action)[:-1])
    return not (has_gained or spot.scope.moment) or "instead" in said


def _is_done_first(spot: _Spot) -> bool:
    """Actions are taken as they are written, so `but first ...` would come last."""
    watched = {id(one) for hook in spot.all(s.Trigger) for one in s.nodes(hook.events)}
    done = (one for one in spot.all(s.Action) if id(one) not in watched)
    earlier = [one for one in done if one.verb.start < spot.word.start]
    begins_a_list = "then" in spot.scope.trial.sentence.from_word(spot.word.end).split()
    if not (watched or begins_a_list):
        nodes = (one for _, tree in spot.scope.rule.read for one in s.nodes(tree))
        earlier += (one for one in nodes if isinstance(one, s.Action))
    return all(one.verb.built_in in ("choose", "name") for one in earlier)


def _is_one_by_one(spot: _Spot) -> bool:
    return not any(loop.at_once for loop in find(spot.meaning(), m.ForEach))


def _is_the_actors_choice(spot: _Spot) -> bool:
    rates = (one.right for one in spot.all(s.Operation) if one.operator.name in ("per", "equal to"))
    if any(spot.covers(one) and s.extent(one)[0] < spot.word.start for one in rates):
        return False  # all would be counted, and nothing chosen
    if any(spot.covers(clause.subject) for clause in spot.all(s.Clause)) and _is_of_players(spot):
        return True  # `a player of your choice gains ...`
    clause, action = next(reversed(spot.inside(s.Clause)), None), spot.action
    if clause:
        is_you = [word.built_in for word in s.words(clause.subject)] == ["you"]
    else:
        carries_on = action and action.verb.meanings[0].form == "third"
        is_you = spot.scope.subject == spot.scope.you and not carries_on
    said = spot.scope.trial.sentence.words[spot.word.start : spot.word.end]
    return is_you == bool({"you", "your"} & set(said)) or (is_you and not spot.scope.this)


# Some of the filler's words, whether it counts for nothing here, and what to write if it does.
_USUAL_PLACES: list[tuple[str, Callable[[_Spot], bool], str]] = [
    (
        "additional|extra|bonus|added|further|more",
        _is_more_of_something,
        "write `beyond 1`; or say how many there are in all",
    ),
    ("new|fresh", _is_brought_in, "write `different`, `drawn this way`, or `of them`"),
    ("again|a second time", _needs_no_memory, "leave it out, if every time is meant"),
    ("remaining|left ?over|unused|unspent", _is_of_things, "write `the rest`, or say where"),
    ("left", _is_of_what_was_reduced, "say where, or whose: `left there`, `they have left`"),
    ("total|in all|combined", _is_of_one_player, "say how many for each"),
    ("(points?|spaces?|steps?|levels?) of", _is_of_an_amount, "write `the total ... of`"),
    ("cop(y|ies)", _is_of_a_named_card, "name the card, and where it comes from"),
    ("combination|mix", _is_of_pieces, "write it like `Gain 1 ... or 1 ..., 3 times.`"),
    ("in the game|at the table", _is_of_players, "say whose, like `in any tableau`"),
    (
        "(same|that|chosen|named|different|one|single|each|every) types?",
        _has_no_such_field,
        "write it like `whose type is the type of it`",
    ),
    ("colou?r", _has_coloured_kinds, "write `kind`, or say whose they are"),
    ("not both", _is_of_a_choice, "write a sentence for each case"),
    ("both", _is_before_a_pair, "name them both, joined by `and`"),
    ("includ(ing|ed)", _holds_anyway, "write `each player`"),
    ("also|too|as well", _adds_no_test, "say both tests, joined by `and`"),
    ("currently", lambda spot: not _is_later(spot), "count them now, with `let`"),
    ("first", _is_done_first, "write the actions in the order in which they happen"),
    ("already", _is_unchanged, "put this test before the action"),
    ("in turn|at a time|with you|clockwise", _is_one_by_one, "end the subject with a colon"),
    (
        "cho(ice|ose|osing)|like|want|wish",
        _is_the_actors_choice,
        "whoever acts chooses: write `They give you ...` for their choice, or else `Choose ...`",
    ),
]


def _said(reading: Reading) -> Iterator[s.Word]:
    yield from reading.fillers
    yield from (word for word in reading.words if word.type == "AFTERWORD")
    yield from (one for one in reading.words if one.type in _OF_ORDER and fold(one.text) == "first")


def expect_idle(scope: Scope, reading: Reading, meaning: Callable[[], object]) -> None:
    for word in _said(reading):
        said = " ".join(scope.trial.sentence.words[word.start : word.end])
        for spellings, is_idle, hint in _USUAL_PLACES:
            if re.search(rf"\b({spellings})\b", said):
                if not is_idle(_Spot(scope, reading, word, meaning)):
                    message = f'"{said.strip(", ")}" means something here that cannot be played'
                    scope.trial.refuse(mistake("beyond-the-language", message, word, hint))
                break


def expect_no_memory(scope: Scope, reading: Reading) -> None:
    """In a rule for later, what you `have now` would be counted only then."""
    later = [one for one in s.nodes(reading.tree) if isinstance(one, s.Moment | s.Trigger)]
    is_put_off = any(isinstance(one, s.Moment) for one in later)
    for at, pair in enumerate(pairwise(scope.trial.sentence.words)) if later else ():
        is_after = pair[1] == "now" and pair[0] in (*_HAVING, "do", "does", "than")
        if is_after or (is_put_off and pair[0] in ("now", "already") and pair[1] in _HAVING):
            span, hint = scope.trial.sentence.span_of(at, at + 2), "count them now, with `let`"
            raise mistake("beyond-the-language", "this part of the rule happens later", span, hint)


def expect_names_to_be_used(scope: Scope, reading: Reading) -> None:
    """In prose, `as a gift` that nothing refers to was hardly meant as a name."""
    sentence = scope.trial.sentence
    for before, word in pairwise(reading.words) if scope.trial.is_prose else ():
        if before.type != "AS_NAME" or sentence.words[before.end] == "the":
            continue
        if fold(sentence.source.text).count(word.name) < 2:
            message = f'"as" gives the name "{word.text}", which nothing uses'
            raise mistake("idle-word", message, word, "leave it out")
