"""An action that is said again in fewer words: `Steal 2 gems from ... If ..., steal 3 instead.`

Players carry over what it leaves out, and often take it to change the first and not to add to it.
"""

from __future__ import annotations

from typing import NamedTuple

from rulewright.check.mistakes import unclear
from rulewright.check.nouns import omissions, phrases
from rulewright.check.scope import Scope
from rulewright.check.verbs import parties, sources
from rulewright.check.verbs.arguments import means_each
from rulewright.check.verbs.families import MOVING
from rulewright.syntax import tree as s

_MORE = {"more", "another", "extra", "additional", "further", "bonus"}
_ADDING = _MORE | {"plus", "+", "also", "again", "too", "well", "then", "now", "next"}
_REPLACING = {"instead", "otherwise", "else", "or"}
_FALLING_BACK = {"cannot", "can't", "otherwise", "else", "don't", "not", "instead", "or"}
_STEPPING = {"advance", "move back"}
_LESS = {"less", "fewer"}
_CHANGING = {*_LESS, "twice", "double", "half"}
_OF_A_RATE = ("per", "equal to")


class _Said(NamedTuple):
    action: s.Action
    subject: s.Value | None
    is_certain: bool  # it depends on no test, choice or time


def as_meant(scope: Scope, tree: s.Statement) -> s.Statement:
    if not scope.trial.is_prose:
        return tree
    known = [one for _, last in scope.rule.read[-1:] for one in _actions(last)]
    for word in s.words(tree) if scope.rule.deeds else ():
        if word.name == "unless" and "who" in scope.trial.sentence.words[word.start : word.end]:
            hint = "write `If they do not, they ...`"
            raise unclear("this may be about what was just done, or a new offer", word, hint)
    _note_a_rank_anew(scope, tree)
    _note_a_further_payment(scope, tree, known)
    if known:
        _note_a_wider_group(scope, known[-1].subject, tree)
    if any(isinstance(one, s.Trigger) for one in s.nodes(tree)):
        known = []  # what a hook leaves out is that of the action that sets it off
    for later in _actions(tree):
        family = MOVING.get(later.action.verb.built_in)
        earlier = known[-1] if known else None
        _expect_a_distance(scope, later.action)
        if earlier:
            _expect_nothing_between(scope, known, later.action)
            _expect_something_to_be_less_than(scope, tree, earlier, later)
            _expect_to_say_which_pile(scope, earlier.action, later.action)
        known.append(later)
        if earlier and family and family == MOVING.get(earlier.action.verb.built_in):
            whole = _repeated(scope, tree, earlier, later)
            known[-1] = later._replace(action=whole)
            tree = _with(tree, later.action, whole)
        elif earlier and {earlier.action.verb.built_in, later.action.verb.built_in} <= _STEPPING:
            tree = _with(
                tree, later.action, _on_the_same_track(scope, earlier.action, later.action)
            )
    return tree


def _expect_a_distance(scope: Scope, action: s.Action) -> None:
    """`move back instead` is hardly by 1."""
    has_a_number = any(
        word.type == "NUMBER" or word.name == "that many" for word in s.words(action)
    )
    is_instead = any(one.word.name == "instead" for one in action.remarks)
    if action.verb.built_in in _STEPPING and is_instead and not has_a_number:
        raise unclear("this does not say how far", action, "give a number")


def _expect_to_say_which_pile(scope: Scope, first: s.Action, again: s.Action) -> None:
    """After `Reveal the top card of the deck.`, `Reveal 1 more card.` is hardly from the hand."""
    is_off_a_pile = any(word.built_in in ("top", "bottom") for word in s.words(first.object or ()))
    is_placed = any(isinstance(one, s.Link | s.Owner) for one in s.nodes(again))
    is_alike = first.verb.built_in == again.verb.built_in != "draw" and _unit(first) == _unit(again)
    if is_off_a_pile and is_alike and not is_placed and _MORE & {*scope.trial.sentence.words}:
        raise unclear("this does not say where from", again, "add `from ...`")


def _expect_nothing_between(scope: Scope, known: list[_Said], again: s.Action) -> None:
    """In `Take 1 gem from the bag. Pay 1 coin to take 1 more.`, a price parts the two."""
    *before, between = (one.action for one in known)
    first = next((one for one in reversed(before) if one.verb.name == again.verb.name), None)
    if first is None or between.verb.name == again.verb.name or not again.object:
        return
    is_alike = MOVING.get(between.verb.built_in) == MOVING.get(again.verb.built_in)
    is_placed = any(isinstance(one, s.Link) and one.word.name != "per" for one in s.nodes(first))
    if omissions.number_in(again.object) and not again.links and (is_placed or is_alike):
        raise unclear("this may be done as the earlier one is", again, "say it in full")


def _expect_something_to_be_less_than(
    scope: Scope, tree: s.Statement, earlier: _Said, later: _Said
) -> None:
    """`pay 1 less` is no further payment. It may be less than another player has just paid."""
    said = scope.trial.sentence.words
    words = s.words(later.action.object or ())
    typed = (said[one.start : one.end] for one in words if one.name == "that many")
    is_less = any(_LESS.intersection(one[:1]) for one in typed)
    if not is_less or any(isinstance(one, s.Trigger) for one in s.nodes(tree)):
        return
    verbs = {MOVING.get(one.action.verb.built_in) for one in (earlier, later)}
    is_of_several = bool(earlier.subject and means_each(earlier.subject))
    if len(verbs) > 1 or ((is_of_several or _overlap(earlier, later)) and "instead" not in said):
        hint = "write `If ..., ... Otherwise, ...`, with the whole amount in each"
        raise unclear("this cannot change an earlier amount", later.action, hint)


def _on_the_same_track(scope: Scope, first: s.Action, again: s.Action) -> s.Action:
    """`Advance 1 on your worst track. If ..., advance 2 instead.`"""
    on = next((one for one in s.nodes(first) if isinstance(one, s.Link)), None)
    is_placed = any(isinstance(one, s.Link) for one in s.nodes(again))
    if on is None or is_placed or "instead" not in scope.trial.sentence.words:
        return again
    return (
        again
        if any(w.means("track") for w in s.words(again))
        else again.but(links=s.moved_to((on,), again))
    )


def adds_to_the_last(scope: Scope, tree: s.Statement) -> bool:
    """`... Players with a gem gain 5 more.`"""
    earlier = [one.action for _, last in scope.rule.read[-1:] for one in _actions(last)][-1:]
    later = [one.action for one in _actions(tree)][:1]
    verbs = {MOVING.get(one.verb.built_in) for one in (*earlier, *later)}
    is_short = later and later[0].object and omissions.number_in(later[0].object)
    return bool(
        earlier and is_short and len(verbs) == 1 and _MORE & {*scope.trial.sentence.words[-2:]}
    )


def _note_a_wider_group(scope: Scope, earlier: s.Value | None, tree: s.Statement) -> None:
    """After `Each opponent ...`, `those with no gems` are likely to be some of them."""
    words = scope.trial.sentence.words
    is_a_part = words[0] == "those" or {"more", "another", "also"} & set(words) - {*words[:3]}
    is_described = isinstance(tree, s.Clause) and any(
        isinstance(one, s.With | s.That) for one in s.nodes(tree.subject)
    )
    is_described = is_described and not parties.is_ranked_player(getattr(tree, "subject", ()))
    is_a_group = (
        earlier
        and not _is_everyone(earlier)
        and (means_each(earlier) or any(w.plural for w in s.words(earlier)))
    )
    if is_a_part and is_described and is_a_group and "instead" not in words and "than" not in words:
        scope.trial.assumes("these are taken from all players; if not, write `Each of them with`")


def _note_a_rank_anew(scope: Scope, tree: s.Statement) -> None:
    """`The poorest player also ...` sounds like all at once."""
    is_ranked = isinstance(tree, s.Clause) and parties.is_ranked_player(tree.subject)
    if is_ranked and scope.rule.deeds and "also" in scope.trial.sentence.words:
        scope.trial.assumes("who this is, is taken to be settled only now; or else write `They`")


def _note_a_further_payment(scope: Scope, tree: s.Statement, known: list[_Said]) -> None:
    """After `You may pay 3 to ...`, `pay 1 more` would be paid by one who declines."""
    prices = [one for one in known if not one.is_certain and one.action.verb.built_in == "pay"]
    more = [one.action for one in _actions(tree) if one.action.verb.built_in == "pay"]
    is_short = more and more[0].object and omissions.number_in(more[0].object)
    if (
        prices
        and is_short
        and prices[-1] is not known[-1]
        and _MORE & {*scope.trial.sentence.words}
    ):
        scope.trial.assumes("this is taken to happen even where what it adds to does not")


def _is_everyone(subject: s.Value) -> bool:
    return {w.name for w in s.words(subject)} <= {"each", "all", "player", "players", "everyone"}


def _with(tree: s.Statement, old: s.Action, new: s.Action) -> s.Statement:
    return tree if old is new else s.rewritten(tree, lambda node: new if node == old else node)


def _actions(node: s.Tree, subject: s.Value | None = None, is_certain: bool = True) -> list[_Said]:
    """Those that are done, and not those that a hook or a test names."""
    if isinstance(node, s.Action):
        return [_Said(node, subject, is_certain)]
    if isinstance(node, s.Clause):
        return _actions(node.predicate, node.subject, is_certain)
    if not isinstance(node, s.Statement):
        return []
    is_plain = isinstance(node, s.Series | s.Clauses) or (
        isinstance(node, s.Led) and isinstance(node.opener, s.Connective)
    )
    is_plain |= isinstance(node, s.Modified) and node.manner.name in ("must", "also")
    parts = node.options if isinstance(node, s.Either) else node
    inner = (one for one in parts if isinstance(one, s.Statement))
    return [one for part in inner for one in _actions(part, subject, is_certain and is_plain)]


def _repeated(scope: Scope, tree: s.Statement, earlier: _Said, later: _Said) -> s.Action:
    first, again = earlier.action, later.action
    if not first.object or not again.object or isinstance(again.object, s.Listed):
        return again
    said = set(scope.trial.sentence.words)
    is_short = bool(omissions.number_in(again.object))
    is_alike = is_short or _unit(again) == _unit(first)
    is_later = any(isinstance(one, s.Time) for one in s.nodes(tree))
    if is_alike and earlier.is_certain and _overlap(earlier, later) and not is_later:
        _expect_no_correction(scope, again, said, is_short)
    is_a_bonus = is_alike and not earlier.is_certain and not is_later and said & _MORE
    is_by_itself = isinstance(tree, s.Led) and isinstance(tree.opener, s.Condition)
    timed = (one for _, last in scope.rule.read[-1:] for one in s.nodes(last))
    is_by_itself &= not any(isinstance(one, s.Time) for one in timed)  # it then goes inside
    if is_a_bonus and is_by_itself and first not in s.nodes(tree) and not said & {"it", "than"}:
        scope.trial.assumes("this is taken to happen even where what it adds to does not")
    if "instead" in said and _counted(first, placed=True) & _counted(again, placed=False):
        scope.trial.assumes("these are taken to be your own, and not those counted before")
    is_worked_out = any(isinstance(one, s.Operation | s.Scaled) for one in s.nodes(again))
    for lost in _bounds(first) - _bounds(again) if "instead" in said and is_worked_out else ():
        scope.trial.assumes(f'"{lost}" is taken not to apply here; if it does, say it again')
    is_the_same_verb = first.verb.built_in == again.verb.built_in
    if is_short or ((is_alike or is_the_same_verb) and "instead" in said):
        return _in_full(scope, earlier, later, "instead" in said)
    is_a_payment = {first.verb.built_in, again.verb.built_in} == {"give", "pay"}
    if (is_the_same_verb or is_a_payment) and not again.links and not is_later:
        _note_what_is_left_out(scope, first, again, said)
    return again


def _note_what_is_left_out(scope: Scope, first: s.Action, again: s.Action, said: set[str]) -> None:
    """`Take a gem from the bag. If you cannot, take a key.` may mean from the bag too."""
    link = next((one for one in first.links if one.word.name in ("from", "to")), None)
    is_placed = any(isinstance(one, s.Link | s.Owner) for one in s.nodes(again))
    word = again.object and omissions.unit_of(again.object)
    if link is None or is_placed or (word and word.built_in):
        return
    if again.verb.built_in == "give":
        raise unclear("this does not say to whom", again, "say it in full")
    is_from_a_place = any(word.means("row", "place", "sort") for word in s.words(link))
    is_from_a_place &= not any(word.name == "player" for word in s.words(link))
    if (again.verb.built_in == "take" and is_from_a_place) or said & {
        *_FALLING_BACK,
        *_MORE,
        "also",
    }:
        scope.trial.assumes(f'the "{link.word.name} ..." before this is taken not to apply here')


def _bounds(action: s.Action) -> set[str]:
    words = (one.word for one in action.remarks)
    return {
        one.text.strip(",( ") for one in words if one.type == "LIMIT" or one.name == "rounded up"
    }


def _counted(action: s.Action, placed: bool) -> set[str]:
    """The nouns of its rates that have a place, or else that stand bare."""
    rates = (one.right for one in s.nodes(action) if isinstance(one, s.Operation))
    nouns = (one for one in rates if isinstance(one, s.Phrase))
    fitting = (one for one in nouns if (one.place if placed else phrases.only_word(one)))
    return {word.meanings[0].name for word in map(phrases.head, fitting) if word and word.meanings}


def _unit(action: s.Action) -> str:
    word = action.object and omissions.unit_of(action.object)
    return word.meanings[0].name if word and word.meanings else ""


def _overlap(earlier: _Said, later: _Said) -> bool:
    """Whether one player may do both."""
    first, second = (
        [w.name for w in s.words(one.subject or ())] or ["you"] for one in (earlier, later)
    )
    is_everyone = bool(earlier.subject and _is_everyone(earlier.subject))
    return first == second or is_everyone or (second == ["they"] and first != ["you"])


def _expect_no_correction(scope: Scope, again: s.Action, said: set[str], is_short: bool) -> None:
    assert again.object
    if said & _REPLACING:
        return
    words = list(s.words(again.object))
    is_of_that = any(word.name == "that many" for word in words)
    is_changed = is_short and is_of_that and said & _CHANGING
    if is_changed or {"total", "but"} & said - _ADDING or words[0].value == 0:
        hint = "give the whole amount and add `instead`, or write `more`"
        raise unclear("this may change the earlier amount, or add to it", again, hint)
    has_a_rate = any(word.name in _OF_A_RATE for word in s.words(again))
    if is_short and not (said & _ADDING or has_a_rate or is_of_that):
        scope.trial.assumes("this is taken to be as well; to replace the other, add `instead`")


def _in_full(scope: Scope, earlier: _Said, later: _Said, replaces: bool) -> s.Action:
    first, again = earlier.action, later.action
    assert first.object and again.object
    own = {one.word.name for one in again.links}
    if again.verb.built_in in ("gain", "get") and first.verb.built_in not in ("gain", "get"):
        own.add("from")  # what is gained, and not taken, comes from the supply
    links = tuple(one for one in first.links if one.word.name not in (*own, *_OF_A_RATE))
    remarks = tuple(one for one in first.remarks if one.word.name == "at random")
    noun = first.object if isinstance(first.object, s.Phrase) else None
    is_described = noun and (noun.describers or phrases.is_narrowed(noun) or _is_a_type(noun))
    if again.links or not (links or remarks or is_described):
        return again
    is_chosen = any(
        sources.is_some_player(one) for one in s.nodes(first) if isinstance(one, s.Phrase)
    )
    is_the_same = earlier.subject is None and later.subject is None and not is_chosen
    if not (replaces or is_the_same) or (is_described and not isinstance(again.object, s.Word)):
        if omissions.number_in(again.object):
            raise unclear("this may be done as the earlier one is", again, "say it in full")
        return again.but(links=s.moved_to(links, again)) if replaces else again
    written: s.Value = again.object
    if noun and is_described and isinstance(written, s.Word):
        is_the_top = any(word.built_in in ("top", "bottom") for word in noun.describers)
        amount = None if is_the_top and written.value == 1 else written
        written = s.moved_to(noun.but(article=noun.article if is_the_top else None), written)
        written = written.but(amount=amount)
    return again.but(
        object=written,
        links=s.moved_to(links, again),
        remarks=(*again.remarks, *s.moved_to(remarks, again)),
    )


def _is_a_type(noun: s.Phrase) -> bool:
    return isinstance(noun.head, s.Word) and bool(noun.head.means("choice", "card"))
