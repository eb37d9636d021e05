"""Every form and every word once, and every operator inside every other, in the plainest rules.

The same few values fill every hole, so each rule here has near misses among the others.
"""

from collections import deque
from dataclasses import replace
from functools import cache, lru_cache
from itertools import product

from laws.compiling import compiled
from laws.drafts import BLOCKS, Draft, Hole, forms_of
from laws.generator import Generator, Size

_PLAIN = Size(0, 1)
_NESTED = ("number", "test", "goods")  # whose operators are put inside one another


@lru_cache(maxsize=1)
def swept(seed):
    """A sweep's pack, and the card of each valid rule."""
    return compiled(sweep(Generator(seed)))


def sweep(generator):
    """The generator decides only which plain values are used."""
    filler = cache(lambda wanted, _nth: _distinct(generator, wanted, filler, _nth))
    rules = []
    for form, way in _ways().items():
        rules += [_placed(draft, way, filler) for draft in _variants(form, filler)]
    for wanted in _NESTED:
        way = _ways()[forms_of(wanted)[0]]
        rules += [_placed(draft, way, filler) for draft in _nestings(wanted, filler)]
    return list(dict.fromkeys(map(str, rules)))


def plainest_rules():
    """For each form, a rule that has it and as little else as can be."""

    @cache
    def shortest(wanted):
        drafts = (_plain(Generator(seed), wanted) for seed in range(12))
        return sorted({str(one): one for one in drafts}.values(), key=lambda one: len(str(one)))

    def filler(wanted, nth):
        return shortest(wanted)[min(nth, len(shortest(wanted)) - 1)]

    return {
        form: str(_placed(_filled(form, filler, {}), way, filler)) for form, way in _ways().items()
    }


def _distinct(generator, wanted, filler, nth):
    """A plain value that differs from those before it, if there are so many."""
    earlier = {str(filler(wanted, number)) for number in range(nth)}
    drafts = (_plain(generator, wanted) for _ in range(10))
    return next((draft for draft in drafts if str(draft) not in earlier), None) or filler(wanted, 0)


def _plain(generator, wanted):
    if wanted == "block":
        return Draft(wanted, None, (generator.draft("plain", _PLAIN),))
    if wanted.startswith("<"):
        return Draft(wanted, forms_of(wanted)[0])
    return generator.draft(wanted, _PLAIN)


@cache
def _ways():
    """For each form, the shortest way to it from a whole rule: a form and a hole at each step."""
    ways, seen, pending = {}, set(), deque([("block", frozenset(), ())])
    while pending:
        wanted, scope, way = pending.popleft()
        if (wanted, scope) in seen or len(scope) > 2 or wanted.startswith("<"):
            continue
        seen.add((wanted, scope))
        openings = _openings() if wanted == "block" and not way else ()
        for form in (*forms_of(BLOCKS.get(wanted, wanted)), *openings):
            if form.fits(scope):
                ways.setdefault(form, way)
                for at, inner in enumerate(form.scopes(scope)):
                    pending.append((form.holes[at].wants, inner, (*way, (form, at))))
    return ways


def _openings():
    """Each statement that gives a name, as a form with a hole for what follows it."""
    return [
        replace(form, parts=(*form.parts, "\n", Hole("block", tuple(f"+{x}" for x in form.leaves))))
        for form in forms_of("opening")
    ]


def _filled(form, filler, given):
    """Holes of one kind get different values, in a fixed order."""
    wants = [hole.wants for hole in form.holes]
    children = [
        given.get(at) or filler(wanted, 0 if wanted[0] == "<" else wants[:at].count(wanted))
        for at, wanted in enumerate(wants)
    ]
    return Draft(form.makes, form, tuple(children))


def _placed(draft, way, filler):
    for form, at in reversed(way):
        wanted = form.holes[at].wants
        inner = Draft(wanted, None, (draft,)) if wanted in BLOCKS else draft
        draft = _filled(form, filler, {at: inner})
    return draft


def _variants(form, filler):
    yield _filled(form, filler, {})
    for at, hole in enumerate(form.holes):
        for words in forms_of(hole.wants)[1:] if hole.wants.startswith("<") else ():
            yield _filled(form, filler, {at: Draft(hole.wants, words)})


def _nestings(wanted, filler):
    """`(a - b) * c` and `a - (b * c)`, with the values in the same order."""
    operators = [
        (draft, at)
        for form in forms_of(wanted)
        for draft in _variants(form, filler)
        for at, hole in enumerate(form.holes)
        if hole.wants == wanted
    ]
    for (outer, at), inner in product(operators, dict.fromkeys(draft for draft, _ in operators)):
        values = (filler(wanted, nth) for nth in range(3))
        yield _refilled(outer, values, {at: inner})


def _refilled(operator, values, nested):
    children = []
    for at, child in enumerate(operator.children):
        if at in nested:
            children.append(_refilled(nested[at], values, {}))
        else:
            children.append(next(values) if child.makes == operator.makes else child)
    return operator.holding(*children)
