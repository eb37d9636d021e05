"""Numbers, amounts of something, and the measures that players are compared by."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from rulewright import english
from rulewright.backends.wording.values import nouns, own_words, references
from rulewright.backends.wording.writing.lexicon import Word
from rulewright.backends.wording.writing.marks import agree, in_person, names_several, verb, words
from rulewright.backends.wording.writing.speaker import THEY, Speaker, is_player
from rulewright.model import expressions as ex
from rulewright.model.types import Variable

Counter = Callable[[str, bool], str]  # puts a number, plural or not, before what it counts

_BINDING = {"plus": 1, "minus": 1, "times": 2, "divided by": 2}


@dataclass(frozen=True)
class Measure:
    """What is measured, with its holder left out: `cards in hand`, `bid`."""

    text: str
    countable: bool  # one has 3 of it; otherwise it is 3
    mass: bool = False

    def extreme(self, highest: bool, between: str = "") -> str:
        if not self.countable:
            return words("highest" if highest else "lowest", between, self.text)
        if between:
            return words("highest" if highest else "lowest", between, "number of", self.text)
        return words("most" if highest else "least" if self.mass else "fewest", self.text)


def counting(word: Word) -> Counter:
    return lambda count, plural: words(count, word.form(plural))


def figure(speaker: Speaker, value: ex.Expression) -> str | None:
    """A number that can stand straight before a noun, if this is one."""
    match speaker.resolve(value):
        case ex.Constant(value=int(whole)):
            return str(whole)
        case ex.Local(variable=variable) if variable == speaker.amount and variable.name != "roll":
            return "that many"
        case ex.Aggregate(operation="count", source=ex.Local(variable=variable)) if (
            variable == speaker.recent and variable.role == "it"
        ):
            return "that many"
        case ex.Local(variable=variable) if len(speaker.names.get(variable, "")) == 1:
            return speaker.names[variable]
    return None


def amount(speaker: Speaker, value: ex.Expression, count: Counter, mass: bool = False) -> str:
    """So many of something: `3 cards`, `1 card for each ...`, `cards equal to ...`."""
    counted, explanation = split_amount(speaker, value, count, mass)
    return words(counted, explanation)


def split_amount(
    speaker: Speaker, value: ex.Expression, count: Counter, mass: bool = False
) -> tuple[str, str]:
    """An amount in two parts, so that a recipient can come between them."""
    value = speaker.resolve(value)
    if (digits := figure(speaker, value)) is not None:
        return count("that much" if mass and digits == "that many" else digits, digits != "1"), ""
    match value:
        case ex.ByPlayers(numbers=numbers):
            return count(_slashed(n for _, n in numbers), True), _table_sizes(value)
        case ex.Per(rate=rate) if figure(speaker, rate) is not None:
            return amount(speaker, rate, count, mass), per(speaker, value)
        case ex.Local(variable=variable) if variable.role == "missing":
            return count("1", False), f"for each {_unit(speaker, value, False)}"
        case ex.Aggregate(operation="count"):
            return count("1", False), f"for each {_unit(speaker, value, False)}"
        case ex.Operation(operator="at", left=ex.Constant(value=tuple(steps)), right=index):
            return count(_slashed(steps), True), _steps(speaker, len(steps), index)
        case ex.Operation(operator="plus", left=left, right=ex.Per() as extra) if figure(
            speaker, left
        ):
            return amount(speaker, left, count, mass) + ",", f"plus {number(speaker, extra)}"
    usually = ""
    if isinstance(value, ex.TermUse):
        defined = speaker.pack.terms[value.term].formula.value
        usually = (
            f"(usually {number(speaker, defined)})" if isinstance(defined, ex.Constant) else ""
        )
    return count("", True).strip(), words("equal to", number(speaker, value), usually)


def _slashed(numbers: Iterable[int]) -> str:
    return "/".join(map(str, numbers))


def _table_sizes(value: ex.ByPlayers) -> str:
    return f"(with {_slashed(players for players, _ in value.numbers)} players)"


def _steps(speaker: Speaker, length: int, index: ex.Expression) -> str:
    steps = _slashed(range(1, length + 1)) + "+"
    if _is_counted(index):
        return f"for {steps} {_unit(speaker, index, True)}"
    if isinstance(index, ex.Position):
        on = references.thing(speaker, index.track)
        if speaker.is_actor(index.player):
            return f"for being on space {steps} of {on}"
    return f"if {number(speaker, index)} is {steps}"


def _is_counted(value: ex.Expression) -> bool:
    match value:
        case ex.Aggregate(operation="count") | ex.Attribute(origin="resource"):
            return True
    return False


def per(speaker: Speaker, rate: ex.Per) -> str:
    """`for each card they have`, `for every 3 cards they have`."""
    rounding = "(rounded up)" if rate.round_up else ""
    if rate.group is not None:
        group = number(speaker, rate.group)
        return words("for every", group, _unit(speaker, rate.counted, group != "1"), rounding)
    match counted := speaker.resolve(rate.counted):
        case (
            ex.TermUse(subject=holder, arguments=())
            | ex.Attribute(origin="marker", holder=ex.Typed() as holder)
        ) if speaker.is_actor(holder) and (scale := measure(speaker, counted, holder, False)):
            if not scale.countable:
                return f"per {scale.text}"
            if " their " in scale.text or " your " in scale.text:
                return f"for each {scale.text}"
    return f"for each {_unit(speaker, counted, False)}"


def _unit(speaker: Speaker, counted: ex.Expression, plural: bool) -> str:
    match counted := speaker.resolve(counted):
        case ex.Aggregate(operation="count", source=source):
            if isinstance(source, ex.Local | ex.Union | ex.Select):
                return f"of {references.listed(speaker, source)}"
            return nouns.Noun(speaker, source).held(plural)
        case ex.Local(variable=variable) if variable.role == "missing":
            return f"{speaker.names.get(variable, '' if plural else 'one')} missing".strip()
        case ex.Operation(operator="minus", left=left, right=right):
            more, less = number(speaker, left), _operand(speaker, right, 2)
            return f"point{'s' * plural} of difference between {more} and {less}"
        case ex.Position(player=player, track=track):
            who = references.mention(speaker, player)
            moved = f"{who.subject} {agree(verb('have'), who.plural)} advanced"
            return f"space{'s' * plural} {moved} on {references.thing(speaker, track)}"
    holder = holder_of(speaker, counted)
    scale = measure(speaker, counted, holder, plural) if holder else None
    if holder and scale and scale.countable:
        who = references.mention(speaker, holder)
        return f"{scale.text} {who.subject} {agree(verb('have'), who.plural)}"
    return f"point{'s' * plural} of {number(speaker, counted)}"


def number(speaker: Speaker, value: ex.Expression) -> str:
    match value := speaker.resolve(value):
        case ex.Constant(value=tuple(numbers)):
            return _slashed(numbers)
        case ex.Constant(value=constant):
            return str(constant)
        case ex.ByPlayers(numbers=numbers):
            return f"{_slashed(n for _, n in numbers)} {_table_sizes(value)}"
        case ex.Local(variable=variable) if variable.role == "missing":
            return "the amount missing"
        case ex.Local(variable=variable):
            return speaker.variable(variable).object
        case ex.Attribute():
            return references.attribute(speaker, value)
        case ex.Position(player=player, track=track):
            where = references.mention(speaker, player).owning("position")
            return f"{where} on {references.thing(speaker, track)}"
        case ex.TermUse():
            return own_words.term_noun(speaker, value)
        case ex.Aggregate():
            return _aggregate(speaker, value)
        case ex.Per(rate=rate):
            return f"{_operand(speaker, rate, 2)} {per(speaker, value)}"
        case ex.Operation():
            return _arithmetic(speaker, value)
        case ex.Each():
            return references.for_each(speaker, value)
        case ex.Union(parts=parts, joiner=joiner):
            return english.series([number(speaker, part) for part in parts], joiner)
        case ex.Select(source=source, which=which, count=count):
            size = number(speaker, count) if count else ""
            return words("the", which, size, "of", number(speaker, source))
        case ex.Pick(source=source):
            return f"one of {number(speaker, source)}"
    return nouns.Noun(speaker, value).whole()


def _aggregate(speaker: Speaker, value: ex.Aggregate) -> str:
    source = speaker.resolve(value.source)
    if value.operation == "count":
        if isinstance(source, ex.Local | ex.Union | ex.Select):
            whole = references.mention(speaker, source)
            if not whole.plural:
                return whole.owning("size")
            if whole is THEY:
                return "that number"
            return f"the number of {whole.object.removeprefix('the ')}"
        noun = nouns.Noun(speaker, source)
        return f"the {'amount' if noun.head.mass else 'number'} of {noun.held(True)}"
    if isinstance(source, ex.Union) and len(source.parts) == 2 and value.operation != "total":
        return f"the {value.operation.removesuffix('st')}r of {references.listed(speaker, source)}"
    if isinstance(source, ex.Each):
        candidate = ex.Local(source.variable.type, source.variable)
        if scale := measure(speaker, source.value, candidate):
            link = "of" if value.operation == "total" else "among"
            what = f"number of {scale.text}" if _is_counted(source.value) else scale.text
            return f"the {value.operation} {what} {link} {references.thing(speaker, source.source)}"
        if value.operation != "total":
            anyone = f"any {nouns.Noun(speaker, source.source).held(False)}"
            owner, _, rest = (said := references.for_each(speaker, source, anyone)).partition(" ")
            if owner in ("your", "their", "the"):
                return f"{owner} {value.operation} {rest}"
            return f"the {value.operation} value of {said}"
    return f"the {value.operation} of {references.listed(speaker, source)}"


def _arithmetic(speaker: Speaker, value: ex.Operation) -> str:
    left, right = value.left, value.right
    if value.operator == "at":
        if isinstance(left, ex.Constant) and isinstance(left.value, tuple):
            return f"{_slashed(left.value)} {_steps(speaker, len(left.value), right)}"
        return f"the entry for {_operand(speaker, right, 3)} in {number(speaker, left)}"
    binding = _BINDING.get(value.operator, 1)
    tighter = binding + (value.operator in ("minus", "divided by"))
    text = (
        f"{_operand(speaker, left, binding)} {value.operator} {_operand(speaker, right, tighter)}"
    )
    if value.operator == "divided by":
        return f"{text} (rounded {'up' if value.round_up else 'down'})"
    return text


def _operand(speaker: Speaker, value: ex.Expression, binding: int) -> str:
    if (
        isinstance(value, ex.Aggregate)
        and value.operation == "count"
        and _is_holding(speaker, value.source)
    ):
        return nouns.Noun(speaker, value.source).whole()
    text = number(speaker, value)
    loose = isinstance(value, ex.Operation) and _BINDING.get(value.operator, 3) < binding
    return f"({text})" if loose else text


def _is_holding(speaker: Speaker, pieces: ex.Expression) -> bool:
    """Whether `your cards` can stand for their number, as it can in a sum."""
    if not references.is_described(pieces):
        return False
    noun = nouns.Noun(speaker, pieces)
    return noun.owner is not None and not noun.is_qualified


def holder_of(speaker: Speaker, value: ex.Expression) -> ex.Expression | None:
    """The player whose number this is."""
    match value := speaker.resolve(value):
        case ex.Attribute(holder=holder) if holder is not None and is_player(holder.type):
            return holder
        case ex.Position(player=player):
            return player
        case ex.TermUse(term=term, subject=subject, arguments=()):
            return subject if speaker.lexicon.is_personal(speaker.pack.terms[term]) else None
        case ex.Aggregate(operation="count", source=source):
            owner = nouns.Noun(speaker, source).owner
            return owner if owner is not None and not owner.type.many else None
    return None


def measure(
    speaker: Speaker, value: ex.Expression, holder: ex.Expression, plural: bool = True
) -> Measure | None:
    """What `value` measures about `holder`, if it can be said without mentioning them."""
    who = speaker.identity(holder)

    def held(by: ex.Expression | None) -> bool:
        return by is not None and speaker.identity(by) == who

    match speaker.resolve(value):
        case ex.Attribute(origin="resource", holder=by, name=name) if held(by):
            word = speaker.lexicon.resource(name)
            return Measure(word.form(plural), countable=True, mass=word.mass)
        case ex.Attribute(holder=by, name=name) if held(by):
            return _named_measure(speaker, name, plural)
        case ex.Position(player=by, track=track) if held(by):
            return Measure(f"position on {references.thing(speaker, track)}", countable=False)
        case ex.TermUse(term=term, subject=by, arguments=()) if held(by):
            name = in_person(speaker.pack.terms[term].word, speaker.is_reader(who))
            return _named_measure(speaker, name, plural)
        case ex.TermUse(term=term, arguments=(by,)) if held(by):
            return _named_measure(speaker, speaker.pack.terms[term].word, plural)
        case ex.TermUse(subject=by) as use if held(by):
            return Measure(own_words.term_with_arguments(speaker, use), countable=False)
        case ex.Aggregate(operation="count", source=source):
            noun = nouns.Noun(speaker, source)
            if held(noun.owner):
                noun.owner = None
            elif held(noun.place) and noun.owner is None:
                noun.place = None
            elif isinstance(noun.place, ex.Attribute) and held(noun.place.holder):
                return Measure(_in_own_place(noun, noun.place.name, plural), True, noun.head.mass)
            else:
                return None
            return Measure(noun.bare(plural), countable=True, mass=noun.head.mass)
    return None


def _in_own_place(noun: nouns.Noun, place: str, plural: bool) -> str:
    noun.place = None
    return noun.bare(plural, f"{noun.preposition} {place}")


def _named_measure(speaker: Speaker, name: str, plural: bool) -> Measure:
    if names_several(name):
        return Measure(speaker.lexicon.coined(name).form(plural), countable=True)
    return Measure(name, countable=False)


def extreme(speaker: Speaker, key: ex.Key, candidate: Variable, between: str = "") -> str:
    """`most cards`, `lowest bid`."""
    if isinstance(key.measure, ex.Attribute) and key.measure.name == "turn order":
        return "reverse turn order" if key.highest_first else "turn order"
    scale = measure(speaker, key.measure, ex.Local(candidate.type, candidate))
    if scale is None:
        with speaker.aside():
            if is_player(candidate.type):
                speaker.topic = candidate
            speaker.recent = candidate
            text = number(speaker, key.measure)
        scale = Measure(text[4:] if text.startswith("the ") else f"total of {text}", False)
    return scale.extreme(key.highest_first, between)


def ranking(speaker: Speaker, keys: tuple[ex.Key, ...], candidate: Variable) -> str:
    return ", then ".join(extreme(speaker, key, candidate) for key in keys)


def superlative(speaker: Speaker, best: ex.Best) -> str:
    first, *rest = best.keys
    if isinstance(first.measure, ex.Attribute) and first.measure.name == "turn order":
        text = f"{'last' if first.highest_first else 'first'} in turn order"
    elif isinstance(first.measure, ex.Position) and not best.unique:
        track = references.thing(speaker, first.measure.track)
        text = f"furthest {'ahead' if first.highest_first else 'back'} on {track}"
    else:
        text = f"with the {extreme(speaker, first, best.variable, 'unique' * best.unique)}"
    if rest:
        return f"{text} (on a tie, {ranking(speaker, tuple(rest), best.variable)})"
    return text
