"""What `they`, `it`, `that player` and `that many` point back to.

docs/language.md has the same as a table.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from itertools import chain, pairwise, takewhile

from rulewright.check.mechanisms import kept
from rulewright.check.mistakes import Dangling, Mistake, mistake, unclear
from rulewright.check.nouns import coercions, deeds, rivals, there
from rulewright.check.readings.mending import is_a_number
from rulewright.check.readings.trial import LIKELY, UNLIKELY, Way, instead_of, spelt
from rulewright.check.scope import Deed, Mention, Scope
from rulewright.english import past_forms
from rulewright.formats import Switch
from rulewright.model import expressions as e
from rulewright.model.types import NUMBER
from rulewright.syntax import tree as s
from rulewright.syntax.vocabulary import key

NEIGHBOURS = ("next player", "previous player")
_PLAYERS = ("actor", "player")
_YOU_OR_ANOTHER = re.compile(r"\b(you or|or you)\b")
_SEVERAL = {"each", "every", "all", "both", "everyone", "everybody", "players", "opponents", "who"}
_ALIKE = re.compile("same|equal|^as many")
_A_PLAYER = re.compile("player|opponent|rival|neighbo|(every|any|some)(one|body)|leader|bidder")


def newest_of(scope: Scope, fits: Callable[[e.Expression, Mention], object]) -> e.Expression | None:
    for mention in reversed(scope.mentions):
        if fits(mention.value, mention):
            return None if mention.out_of_reach else mention.value
    return None


def found(scope: Scope, value: e.Expression | None, words: s.Tree) -> e.Expression:
    if value is None:
        if scope.shaky:
            raise Mistake
        message = f'nothing before this says what "{scope.trial.text(words)}" is'
        hint = "say it in full, or settle it in an earlier sentence, such as `Choose a ...`"
        raise Dangling(mistake("unknown-name", message, words, hint).diagnostic, words)
    if isinstance(value, e.Local):
        scope.rule.spoken_for.add(value.variable)
    return value


def _either(scope: Scope, word: s.Word, *values: e.Expression | None) -> e.Expression:
    """The first of these, or a later one where the first would make no sense."""
    possible = list(dict.fromkeys(value for value in values if value))
    number = scope.trial.fork(LIKELY, *[UNLIKELY] * (len(possible) - 1))
    return found(scope, possible[number] if possible else None, word)


def it(scope: Scope, word: s.Word) -> e.Expression:
    if word.text.lower() == "them" and scope.trial.format > 1:
        return _them(scope, word)
    newest = newest_of(scope, lambda _, mention: mention.role in ("thing", "amount"))
    thing = newest_of(scope, lambda _, mention: mention.role == "thing")
    rolled = newest_of(scope, lambda _, mention: mention.verb == "roll")
    if word.text.lower() == "them" and (newest is None or newest.type.base == "number"):
        return _either(scope, word, newest, thing, scope.subject)
    if thing is newest and (older := _behind_a_token(scope)):
        nouns = (f"the {coercions.noun(one.type)}" for one in (thing, older) if one)
        owning = "'s" * (word.type == "POSSESSIVE")
        if scope.trial.fork(*(spelt([instead_of(word, noun + owning)]) for noun in nouns)):
            return found(scope, older, word)
    is_a_sum = newest is not rolled and any(one.value == newest for one in deeds.so_far(scope))
    nearest = (thing, newest) if is_a_sum and scope.trial.is_prose else (newest, thing)
    fixed = {one.value for one in deeds.so_far(scope) if one.is_fixed}
    if newest in fixed and newest is not thing and scope.trial.is_prose:
        # A number that the card itself gives is not worth asking about.
        unknown = newest_of(scope, lambda value, one: one.role == "amount" and value not in fixed)
        nearest = (thing, unknown or newest)
    meant = _either(scope, word, *nearest, rolled, newest)
    rivals.note_what_is_passed_over(scope, word, meant)
    rivals.note_what_is_tested(scope, word, meant)
    is_several = meant.type.many and meant.type.base == "thing" and word.text.lower() != "them"
    are_cards = set(meant.type.sorts) <= set(scope.symbols.in_category("card"))
    is_a_place = _names_a_place(scope)  # `reveal your hand, and discard it`
    if is_several and are_cards and not is_a_place and scope.trial.is_prose:
        raise unclear("these are several", word, "write `each of them`, or `any of them`")
    return the_roll(scope, meant, word) if meant == rolled else meant


def _names_a_place(scope: Scope) -> bool:
    """Whether the last action is done to a whole place, and not to a number of things."""
    last = deeds.so_far(scope)[-1:]
    said = chain(*(one.sentence.words[: one.noun.end if one.noun else None] for one in last))
    is_shown = any(one.verb == "show" and one.sentence is scope.trial.sentence for one in last)
    return not any(map(is_a_number, takewhile(lambda w: w != "and" or not is_shown, said)))


def _behind_a_token(scope: Scope) -> e.Expression | None:
    """In `draw a card, then pay 1 wood to discard it`, the wood is only the nearer noun."""
    things = [one for one in scope.mentions if one.role == "thing" and not one.out_of_reach]
    if len(things) < 2 or things[-1].verb not in ("gain", "pay", "lose"):
        return None
    older, newer = (set(one.value.type.sorts) for one in things[-2:])
    tokens, cards = (set(scope.symbols.in_category(one)) for one in ("piece", "card"))
    is_a_card = older and older <= cards and not things[-2].value.type.many
    return things[-2].value if is_a_card and newer <= tokens else None


def _last_action(scope: Scope) -> list[Deed]:
    """Each part of it: `2 wood and 1 stone` are two."""
    known = deeds.so_far(scope)
    if known and known[-1] in scope.trial.deeds and coercions.is_player(known[-1].value.type):
        known = known[:-1] or known  # this sentence has only chosen its other player so far
    newest = known[-1] if known else None
    return deeds.latest(scope, lambda deed: newest and deed.verb == newest.verb)


def _them(scope: Scope, word: s.Word, may_be_several: bool = True) -> e.Expression:
    """Things or a player, whichever was spoken of last."""
    things = newest_of(scope, lambda _, mention: mention.role == "thing")
    last = newest_of(scope, lambda _, mention: mention.role != "amount")
    if things is None and scope.subject == scope.you and scope.this and not third_person(scope):
        return found(scope, None, word)
    if things is None or coercions.is_player(things.type):
        return they(scope, word, may_be_several)
    if len(both := _last_action(scope)) > 1 and both[-1].value == things:
        things = last = deeds.together(scope, both)
    elif not things.type.many and (pool := deeds.pool(scope, "show", "draw")) and last is things:
        things = last = deeds.left_of(scope, pool)
    said = scope.trial.sentence.words[: word.start]
    if said[:2] == ["if", "any"] and "," in said and things.type.many:
        scope.trial.assumes("this is taken to be all of them, and not only those that fit")
    is_player_last = last is not things or not things.type.many
    if is_player_last and third_person(scope):
        if not scope.trial.fork(LIKELY, UNLIKELY):
            return they(scope, word, may_be_several)
    elif scope.trial.fork(LIKELY, UNLIKELY):
        return they(scope, word)
    rivals.note_what_is_passed_over(scope, word, things)
    rivals.note_what_is_tested(scope, word, things)
    return _all_of_them(scope, things, word)


def _all_of_them(scope: Scope, things: e.Expression, words: s.Tree) -> e.Expression:
    """After `Draw a card. Draw another.`, a plural is about both."""
    known = [one for one in deeds.so_far(scope) if not coercions.is_player(one.value.type)]
    if not scope.trial.is_prose or not known or known[-1].value != things:
        return things
    alike = list(takewhile(lambda one: _are_alike(one, known[-1]), reversed(known)))[::-1]
    if not alike[1:] and not things.type.many:
        raise unclear("the last action is of only one", words, "write `it`, or name each")
    if not alike[1:]:
        return things
    if things.type.many:
        scope.trial.assumes(f'"{scope.trial.text(words)}" is taken to be only the last ones')
        return things
    return deeds.together(scope, alike)


def _are_alike(one: Deed, other: Deed) -> bool:
    return (one.verb, one.actor, one.value.type.sorts) == (
        other.verb,
        other.actor,
        other.value.type.sorts,
    )


def that_many(scope: Scope, word: s.Word) -> e.Expression:
    last = newest_of(
        scope, lambda v, m: m.role == "amount" or m.verb or (m.role == "thing" and v.type.many)
    )
    action = _last_action(scope)
    is_for_each = {"each", "per"} & set(scope.trial.text(word).lower().split())
    moved = deeds.latest(scope, lambda deed: deed.verb not in ("choose", "roll", "show"))
    is_a_later_sentence = moved and moved[-1].sentence is not scope.trial.sentence
    if is_for_each and is_a_later_sentence and len({deed.verb for deed in moved}) > 1:
        raise unclear("this does not say for each what", word, "write `for each ... this way`")
    is_after_more = (
        action and action[-1].verb != "roll" and deeds.adds_to_another(scope, action[-1])
    )
    if is_after_more and is_a_later_sentence and scope.trial.is_prose:
        hint = "for all of them, write it like `1 point for each coin paid this way`"
        raise unclear("this may be the last amount, or both together", word, hint)
    if _is_the_roll_itself(scope, word, last):
        others = newest_of(scope, lambda v, m: m.role == "amount" and m.verb != "roll")
        return found(scope, others, word)
    if roll := _roll_before_a_branch(scope, action):
        return the_roll(scope, roll, word)
    is_newer = action and _number(action[-1].value) >= _number(last) and action[-1].verb != "choose"
    is_of_several = is_newer and not deeds.is_in_reach(scope, action[-1])
    is_of_several = is_of_several and action[-1].actor not in (scope.subject, scope.you)
    is_of_several = is_of_several and not _SEVERAL.isdisjoint(action[-1].sentence.words)
    if is_of_several and scope.trial.is_prose and _ALIKE.search(scope.trial.text(word)):
        hint = "give the number; or for all of theirs, write it like `the coins gained this way`"
        raise unclear("this may be one player's, or the sum of them all", word, hint)
    if is_newer and action[-1].is_derived and action[-1].actor != scope.subject:
        scope.trial.assumes("this is taken to be as many as those players did, all together")
    if is_newer and (len(action) > 1 or not deeds.is_in_reach(scope, action[-1])):
        own = [
            one
            for one in action
            if one.sentence is not scope.trial.sentence or deeds.is_in_reach(scope, one)
        ]
        if len({(one.unit, one.value.type.sorts) for one in own}) > 1 and scope.trial.is_prose:
            hint = "name them, like `1 ... for each card discarded this way`"
            raise unclear("this may be either amount, or both together", word, hint)
        last = deeds.together(scope, own) if own else last
    fixed = {deed.value for deed in deeds.so_far(scope) if deed.is_fixed or deed.is_derived}
    derived = (
        one for one in deeds.so_far(scope) if one.is_derived and one.verb not in ("gain", "draw")
    )
    is_derived = any(one.value == last for one in derived)  # it may be less than was to be lost
    open = newest_of(
        scope,
        lambda v, m: (
            v not in fixed and (m.role == "amount" or v.type.many) and m.role in ("amount", "thing")
        ),
    )
    if open and last in fixed:  # a number that the card itself gives would simply be given again
        ways = (_by_its_deed(scope, word, one) for one in (last, open))
        here = {deed.value for deed in scope.trial.deeds}
        is_nearer = any(one.value == last and one.is_fixed for one in scope.trial.deeds)
        is_nearer &= scope.trial.is_prose and open not in here
        is_in_doubt = is_derived or is_nearer or scope.trial.format == 1
        last = open if not is_in_doubt or scope.trial.fork(*ways) else last
    amount = found(scope, last, word)
    return amount if amount.type == NUMBER else coercions.several(amount)


def _is_the_roll_itself(scope: Scope, word: s.Word, last: e.Expression | None) -> bool:
    """In `if the roll is less than that number`, that is another."""
    clause = " ".join(scope.trial.sentence.words[: word.start]).rpartition(",")[2].split()
    is_rolled = any(one.value == last and one.verb == "roll" for one in scope.mentions)
    return is_rolled and "if" in clause and not {"roll", "rolled", "result"}.isdisjoint(clause)


def _roll_before_a_branch(scope: Scope, action: list[Deed]) -> e.Expression | None:
    """After `Roll a die. On a 1, lose that many coins.`, the roll is still the number in hand."""
    if not action or deeds.is_in_reach(scope, action[-1]):
        return None
    only_repeats = all(one.is_fixed or one.is_derived or one.verb == "roll" for one in action)
    rolls = [one.value for one in scope.mentions if one.verb == "roll" and not one.out_of_reach]
    return rolls[-1] if rolls and only_repeats else None


def the_roll(scope: Scope, roll: e.Expression, words: s.Tree) -> e.Expression:
    """Each roll is by itself: a later one neither replaces it nor adds to it."""
    rolls = [deed for deed in deeds.so_far(scope) if deed.verb == "roll"]
    said = scope.trial.sentence.words[slice(*s.extent(words))]
    rollers = [deed.actor for deed in rolls if deed.value == roll]
    if {"you", "your"}.intersection(said) and rollers and rollers[0] != scope.you:
        hint = "write it like `Each player gains coins equal to their roll.`"
        raise mistake("beyond-the-language", "this is not only your roll", words, hint)
    if rolls[1:] and {"total", "sum"}.intersection(said):
        hint = "roll them together, like `Roll 2 dice.`"
        raise mistake("beyond-the-language", "these are separate rolls", words, hint)
    if (
        "(several)" in scope.names
        and {"a", "an"} & set(said)
        and {"roll", "rolled", "on"} & set(said)
    ):
        scope.trial.assumes("this is taken to be the sum; for one of them, write `any die shows`")
    is_outdated = rolls[1:] and rolls[-1].value != roll and rolls[-1].actor == rolls[0].actor
    if is_outdated and scope.trial.format > 1:
        scope.trial.assumes("this is taken to mean the earlier roll; to replace it, write `reroll`")
    return roll


def _by_its_deed(scope: Scope, word: s.Word, amount: e.Expression | None) -> Way:
    """`that many`, spelt as `(coins paid this way)`."""
    named = ((one.noun, one.verb) for one in deeds.so_far(scope) if one.value == amount)
    return spelt(
        *(
            [instead_of(word, f"({noun.text} {past_forms(verb)[-1]} this way)")]
            for noun, verb in named
            if noun
        )
    )


def _number(value: e.Expression | None) -> int:
    return value.variable.number if isinstance(value, e.Local) else 0


def that_kind(scope: Scope, node: s.Tree) -> e.Expression:
    """The kind that was last chosen, or the kind of the last piece."""
    last = newest_of(
        scope, lambda v, m: m.role == "thing" and not v.type.many and v.type.base == "kind"
    )
    last = last or newest_of(scope, lambda v, m: m.role == "thing" and not v.type.many)
    last = found(scope, last, node)
    return last if last.type.base == "kind" else coercions.kinds_of(scope, last)


def third_person(scope: Scope) -> e.Expression | None:
    """The player who was spoken of last, not counting `you`."""
    you = (scope.you, scope.you_again)
    return newest_of(scope, lambda value, mention: _is_a_player(mention) and value not in you)


def _is_a_player(mention: Mention) -> bool:
    return mention.role in _PLAYERS


def is_out_of_reach(scope: Scope) -> bool:
    return not third_person(scope) and any(
        m.out_of_reach and _is_a_player(m) for m in scope.mentions
    )


def their(scope: Scope, word: s.Word) -> e.Expression:
    """A player, or else the things last spoken of: `their total cost`."""
    things = newest_of(scope, lambda value, mention: mention.role == "thing" and value.type.many)
    return things if things and scope.trial.fork(LIKELY, UNLIKELY) else they(scope, word)


def they(scope: Scope, word: s.Word, may_be_several: bool = False) -> e.Expression:
    named, trial = third_person(scope), scope.trial
    if is_out_of_reach(scope):
        return found(scope, None, word)
    if (
        named is None
        and scope.subject == scope.you
        and trial.format > 1
        and deeds.latest(scope, lambda deed: coercions.is_player(deed.value.type))
    ):
        return found(scope, None, word)  # someone was chosen, in a block that has ended
    if named is None and scope.subject == scope.you and scope.this and trial.is_prose:
        return found(scope, None, word)  # to whoever holds the card, `they` is someone else
    if named == scope.candidate and (outer := _outside_the_filter(scope)):
        if word.text == "them":
            return found(scope, outer, word)
        owned = scope.symbols.vocabulary.matches(trial.sentence.words, word.end)
        if any(one.category == "marker" for _, all in owned for one in all):
            trial.assumes(f'"{word.text}" is taken to mean each of these players\' own')
    if (partner := _as_an_object(scope, word)) is not None:
        return found(scope, partner, word)
    if word.start == 0 and _could_be_either(scope, named):
        trial.assumes('"they" is taken to be the player named last, and not the one who acted')
    if named is None or named == scope.subject:
        return scope.subject
    owning = word.type == "POSSESSIVE"
    is_you = scope.subject == scope.you and scope.you.variable.role == "you"
    actor = ("your" if owning else "you") if is_you else "the acting player" + "'s" * owning
    if trial.keeps(Switch.THEY_IS_THE_SUBJECT, instead_of(word, actor)):
        return scope.subject
    if scope.subject != scope.you:
        other = spelt([instead_of(word, "that player" + "'s" * owning)])
        if scope.speaks_of_actor or not trial.fork(spelt([instead_of(word, actor)]), other):
            return scope.subject
    is_a_neighbour = isinstance(named, e.Attribute) and named.name in NEIGHBOURS
    if (
        is_a_neighbour
        and isinstance(named, e.Attribute)
        and named.holder != scope.you
        and trial.is_prose
    ):
        trial.assumes(f'"{word.text}" is taken to be the {named.name}')
    if named.type.many and not may_be_several:
        message = f'"{word.text}" could be several players here'
        raise mistake("wrong-type", message, word, "say `each of them ...`")
    return found(scope, named, word)


def _could_be_either(scope: Scope, named: e.Expression | None) -> bool:
    """After `The richest player pays the poorest player.`"""
    last = scope.rule.read[-1][1] if scope.rule.read else None
    if not isinstance(last, s.Clause) or not scope.trial.is_prose or not named:
        return False
    actor = newest_of(scope, lambda _, mention: mention.role == "actor")
    is_chosen = any(word.built_in == "choose" for word in s.words(last.predicate))
    return actor not in (None, named, scope.you, scope.subject) and not is_chosen


def _outside_the_filter(scope: Scope) -> e.Expression | None:
    """In `each player behind them`, that is whoever was spoken of before."""
    others = (scope.candidate, scope.you)
    outer = newest_of(scope, lambda value, one: _is_a_player(one) and value not in others)
    return outer if scope.candidate and outer and not outer.type.many else None


def _as_an_object(scope: Scope, word: s.Word) -> e.Expression | None:
    """Whoever `pays them` pays another, or it would be `themselves`."""
    before = scope.trial.sentence.words[word.start - 1]
    is_an_object = word.text == "them" and before in ("pays", "gives", "to", "from")
    if not is_an_object or not scope.trial.is_prose or scope.subject == scope.you:
        return None
    others = (scope.subject, scope.you)
    found = newest_of(scope, lambda value, one: _is_a_player(one) and value not in others)
    return found if found and not found.type.many else None


def that_one(scope: Scope, node: s.Phrase, sorts: tuple[str, ...]) -> e.Expression:
    """`that card`, `those players`."""

    def fits(value: e.Expression, _: Mention) -> bool:
        return value not in (scope.you, scope.you_again) and bool(
            set(value.type.sorts) & set(sorts)
        )

    is_singular = isinstance(node.head, s.Word) and not node.head.plural
    picked = deeds.latest(scope, lambda deed: coercions.is_player(deed.value.type))
    newest = newest_of(scope, fits)
    if newest == scope.candidate and (outer := _outside_the_filter(scope)):
        return found(scope, outer, node)
    is_one_of_many = is_singular and newest and newest.type.many and "player" in sorts
    is_one_of_many = is_one_of_many and newest not in scope.rule.described
    if is_one_of_many and picked and scope.trial.is_prose and deeds.is_in_reach(scope, picked[-1]):
        return picked[-1].value  # and not each of those who have acted since
    if newest == scope.subject and scope.trial.is_prose and _players_named_before(scope, node) > 1:
        hint = "write `they` for whoever acts, or name the other again"
        raise unclear("this could be either player", node, hint)
    opening = " ".join(scope.trial.sentence.words[: s.extent(node)[0]])
    if (
        "player" in sorts
        and scope.moment
        and scope.trial.is_prose
        and _YOU_OR_ANOTHER.search(opening)
    ):
        hint = "write `they` for whoever acts, or name the other, like `the next player`"
        raise unclear("this could be whoever acts, or the other player", node, hint)
    is_each_in_turn = newest == scope.subject and scope.trial.sentence.words[0] in _SEVERAL
    chosen = [one for one in picked if one.sentence is not scope.trial.sentence]
    if is_each_in_turn and chosen and not chosen[-1].value.type.many and scope.trial.is_prose:
        scope.trial.assumes("this is taken to be each player in turn, and not the one chosen")
    moved = deeds.latest(scope, lambda deed: set(deed.value.type.sorts) & set(sorts))
    are_several = isinstance(node.head, s.Word) and node.head.plural and "player" not in sorts
    if are_several and moved and scope.subject == scope.you and not newest:
        return deeds.together(scope, moved[-1:])  # one from each player, say
    if are_several and newest and not scope.trial.text(node).lower().startswith("that "):
        return found(scope, _all_of_them(scope, newest, node), node)
    if newest is None and scope.moment and is_singular and sorts != ("player",):
        newest = scope.names.get(key(sorts[0]))  # a further thing that the hook names
    if newest and "player" not in sorts:
        rivals.note_what_is_tested(scope, node, newest)
    if recalled := kept.recalled(scope, sorts, False, node):
        return recalled
    return found(
        scope, newest or (there.of_the_actor(scope, sorts, node) if is_singular else None), node
    )


def _players_named_before(scope: Scope, node: s.Phrase) -> int:
    """In this sentence, whose parts are not always checked in the order in which they stand."""
    said = pairwise(["", *scope.trial.sentence.words[: s.extent(node)[0]]])
    return sum(bool(_A_PLAYER.match(word)) and before != "that" for before, word in said)


def such_players(scope: Scope, word: s.Word) -> e.Expression:
    """Those whom the last sentence described, as they were found then."""
    in_reach = [one.value for one in scope.mentions if not one.out_of_reach]
    players = next((one for one in scope.rule.described[-1:] if one in in_reach), None)
    moved = (one.noun for one in _last_action(scope) if one.value.type.base == "thing")
    if players and "none" in scope.trial.sentence.words and any(moved):
        scope.trial.assumes('"none" is taken to mean no such player')
    return found(scope, players, word)


def chosen(scope: Scope, players: e.Expression) -> e.Expression:
    """The player that an action names, or that its actor chooses, who is `they` afterwards."""
    one = coercions.picked(scope, players)
    if isinstance(one, e.Pick):
        scope.mention(e.Local(one.type, one.variable), "player")
    elif isinstance(one, e.Attribute) and one.name in NEIGHBOURS:
        scope.mention(one, "player")
    return one


def introduce(scope: Scope, one: e.Expression) -> None:
    """What was chosen is `it` afterwards, and a player is `they` too."""
    scope.mention(one)
    if coercions.is_player(one.type):
        scope.mention(one, "player")
