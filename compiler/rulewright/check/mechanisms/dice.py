"""The single dice of the last roll: `the highest die`, `each 6 rolled`, `reroll up to 2 dice`."""

from __future__ import annotations

from dataclasses import replace
from typing import Any, NamedTuple

from rulewright.check.mechanisms import rolls
from rulewright.check.mistakes import Impossible, Mistake, mistake, unclear
from rulewright.check.nouns import claims, comparisons, deeds, lists, phrases, references, values
from rulewright.check.scope import Scope
from rulewright.check.verbs import commands
from rulewright.check.verbs.arguments import Arguments
from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.model.types import NUMBER, NUMBERS, TRUTH
from rulewright.syntax import tree as s

_EXTREMES = {"highest": "highest", "higher": "highest", "lowest": "lowest", "lower": "lowest"}
_ALIKE = {"doubles": 2, "triples": 3}


class _Roll(NamedTuple):
    dice: e.Local
    faces: e.Expression
    total: e.Local


def _last_roll(scope: Scope, where: s.Tree) -> _Roll:
    if "(dice)" not in scope.names:
        if scope.shaky:
            raise Mistake
        hint = "begin with `Roll 2 dice.`"
        raise mistake("unknown-name", "nothing before this rolls any dice", where, hint)
    thrown = [one for one in deeds.so_far(scope) if one.verb == "roll"]
    said = set(scope.trial.text(where).lower().split())
    is_of_dice = said & {"die", "dice", "doubles"} or "showing" in scope.trial.sentence.words
    is_one_more = thrown[1:] and {"another", "more"} & set(thrown[-1].sentence.words)
    if is_of_dice and is_one_more and scope.trial.is_prose:
        raise unclear("these are separate rolls", where, "roll them together, like `Roll 3 dice.`")
    parts: list[Any] = [scope.names[f"({name})"] for name in _Roll._fields]
    return _Roll(*parts)


def verb(scope: Scope, arguments: Arguments, said: str) -> m.Block | None:
    if said == "roll":
        roll = _roll(scope, arguments)
        return (roll, *rolls.kept(scope, roll))
    if said == "reroll":
        return (_reroll(scope, arguments),)
    written = arguments.action.object
    if said == "choose" and written and _is_one_die(scope, written):
        arguments.take("")
        dice = _last_roll(scope, written).dice
        face = scope.result(arguments.name(), "die", NUMBER, "choose")
        return (m.Command(arguments.span, scope.subject, "choose a die", (dice,), face),)
    return None


def _roll(scope: Scope, arguments: Arguments) -> m.Command:
    roll = commands.roll(scope, arguments, "roll")
    assert isinstance(roll, m.Command) and roll.result
    dice = e.Local(NUMBERS, replace(roll.result, name="dice", type=NUMBERS, role="named"))
    parts = _Roll(dice, roll.arguments[0], e.Local(NUMBER, roll.result))
    scope.names.update((f"({name})", part) for name, part in parts._asdict().items())
    scope.names.pop("(several)", None)
    if roll.arguments[1] != values.ONE:
        scope.names["(several)"] = dice
    return replace(roll, dice=dice.variable)


def _are_dice(scope: Scope, word: s.Word | None) -> bool:
    if word is None:
        return False
    value = word.means("value")
    declared = value and scope.symbols.values.get(value.name)
    was_rolled = declared and declared.value == scope.names.get("(faces)")
    return bool(word.built_in in ("die", "result") or word.name in ("die", "dice") or was_rolled)


def _counted(node: s.Value) -> tuple[s.Word | s.Brackets | None, s.Value]:
    """`2 of the dice` is `2 dice`."""
    if isinstance(node, s.Portion):
        return node.amount, node.whole
    return (node.amount, node.but(amount=None)) if isinstance(node, s.Phrase) else (None, node)


def _is_one_die(scope: Scope, node: s.Value) -> bool:
    amount, dice = _counted(node)
    is_one = lists.is_one(amount) or (isinstance(dice, s.Phrase) and dice.determiner == "a")
    return is_one and _are_dice(scope, phrases.only_word(dice))


def _reroll(scope: Scope, arguments: Arguments) -> m.Command:
    roll, written = _last_roll(scope, arguments.verb), arguments.take("")
    bound = ""
    if isinstance(written, s.Quantified):
        bound, written = written.word.name, written.value
    amount, dice = _counted(written) if written else (None, None)
    word = phrases.head(dice)
    if isinstance(dice, s.Phrase) and dice.determiner == "any" and dice.article and not amount:
        is_plural = word and word.name in ("dice", "them")
        bound, amount = ("among", None) if is_plural else ("", _one(dice))
    elif isinstance(dice, s.Phrase) and dice.determiner == "a":
        amount = _one(dice)
    is_a_pronoun = word and word.built_in in ("it", "them")
    is_known = dice is None or is_a_pronoun or _are_dice(scope, word)
    up_to = bound in ("up to", "at most", "among", "any number of")
    which: list[e.Expression] = [values.amount(scope, amount)] if amount else []
    if isinstance(dice, s.Phrase) and phrases.only_word(dice) is None:
        showing = noun(scope, dice)
        is_known = not amount and isinstance(showing, e.Dice) and showing.face is not None
        which = [showing] if showing else []
    if (
        not is_known
        or not (up_to or bound in ("", "all", "each"))
        or (bound in ("up to", "at most")) > bool(amount)
    ):
        raise arguments.no_fit("this does not say which dice", "reroll up to 2 dice")
    scope.mention(roll.total, "amount", "roll")
    said: Any = "reroll up to" if up_to else "reroll"
    return m.Command(arguments.span, scope.subject, said, (*roll, *which), roll.total.variable)


def _one(node: s.Tree) -> s.Word:
    return s.Word("NUMBER", "1", *s.extent(node), "1", value=1)


def noun(scope: Scope, node: s.Phrase) -> e.Expression | None:
    word = phrases.head(node)
    showing = [
        one for one in node.filters if isinstance(one, s.With) and one.word.name == "showing"
    ]
    if word and (size := _ALIKE.get(word.built_in.removeprefix("no "))):
        alike = e.Dice(NUMBER, _last_roll(scope, node).dice, "alike")
        operator: Any = "<" if word.built_in.startswith("no ") else ">="
        return e.Compare(TRUTH, operator, alike, e.Constant(NUMBER, size))
    if word and word.built_in == "result" == word.meanings[0].name and phrases.only_word(node):
        return references.the_roll(scope, _last_roll(scope, node).total, node)
    extreme = [_EXTREMES[one.built_in] for one in node.describers if one.built_in in _EXTREMES]
    if not (showing or extreme):
        return None
    is_of_dice = _are_dice(scope, word) or (
        word and word.name == "roll" and "(dice)" in scope.names
    )
    if not showing and (
        not is_of_dice or (scope.trial.format == 1 and "(dice)" not in scope.names)
    ):
        return None
    more = len(node.describers) + len(node.filters) > 1 or node.of or node.place or node.amount
    if more or not is_of_dice:
        hint = "write `the highest die`, or `each die showing 5 or more`"
        raise mistake("wrong-shape", "this is not about the dice of a roll", node, hint)
    if showing and isinstance(showing[0].holding, s.Value):
        return _showing(scope, showing[0].holding)
    if showing:
        raise Impossible
    if "(dice)" in scope.names and "(several)" not in scope.names:
        raise unclear("only one die is rolled at a time", node, "write `Roll 2 dice.`")
    measure: Any = extreme[0]
    return e.Dice(NUMBER, _last_roll(scope, node).dice, measure)


def _showing(scope: Scope, written: s.Value) -> e.Dice:
    operator, bound = comparisons.bound(written, "==")
    following = scope.trial.sentence.words[s.extent(written)[1] :][:3]
    if following[:1] == ["or"] and following[-1].isdigit():
        scope.trial.only_as_a_last_resort()  # a bare number is one more face
    is_a_list = isinstance(bound, s.Listed) and bound.joiner.name == "or" and operator == "=="
    face = values.value(scope, bound) if is_a_list else values.number(scope, bound)
    if face.type.base != "number":
        raise Impossible
    return e.Dice(NUMBER, _last_roll(scope, written).dice, "showing", face, operator)


def claim(scope: Scope, subject: s.Value, said: s.State) -> e.Expression | None:
    """`the die is odd`, `no die shows 1`, `both dice are 6`, `at least 2 dice show 5 or more`."""
    how_many = subject.word.name if isinstance(subject, s.Quantified) else ""
    operator, counted = comparisons.bound(subject, ">=")
    amount, dice = _counted(counted.value if isinstance(counted, s.Quantified) else counted)
    word = phrases.only_word(dice)
    if not isinstance(dice, s.Phrase) or not word or not _are_dice(scope, word):
        return None
    is_of_a_die = word.built_in == "die" or word.means("value") is not None
    is_of_a_die = is_of_a_die and scope.trial.is_prose and word.name not in scope.names
    face = _face(said, may_be=is_of_a_die)
    if is_of_a_die and not (how_many or amount or "(several)" in scope.names):
        said = s.Being(word.standing_for("is"), None, None, face) if face else said
        return claims.state(scope, _last_roll(scope, subject).total, said)
    if not face and is_of_a_die:
        raise unclear("this is no test of a roll", said, "write it like `no die shows 6`")
    if not face:
        return None
    if how_many in ("each", "all"):
        thrown = e.Aggregate(NUMBER, "count", _last_roll(scope, subject).dice)
        return e.Compare(TRUTH, ">=", _showing(scope, face), thrown)
    if not (amount or how_many == "no" or dice.determiner in ("a", "any")):
        raise unclear("this does not say how many dice", subject, "say `any die` or `every die`")
    count = values.amount(scope, amount) if amount else values.ONE
    return e.Compare(TRUTH, "<" if how_many == "no" else operator, _showing(scope, face), count)


def _face(said: s.State, may_be: bool) -> s.Value | None:
    """What dice show, or with `may_be`, what they are."""
    if isinstance(said, s.Being):
        return said.value if may_be and not (said.inside or claims.is_negated(said)) else None
    if not isinstance(said, s.Doing) or said.action.verb.built_in != "show" or said.helper:
        return None
    action = said.action
    return action.object if action == s.Action(action.verb, action.object) else None
