"""The rules that are one step from a rule: those that its wording is likeliest to be taken for."""

import re

from laws.drafts import BLOCKS, Draft, forms_of
from laws.generator import Size

_OTHER_FORMS = 2  # tried at each place


def near_misses(rule, generator, most):
    """Spellings of up to `most` of them, taken from each kind of step in turn."""
    kinds = [list(step(rule, generator)) for step in STEPS]
    for kind in kinds:
        generator.chance.shuffle(kind)
    found = {str(rule): None}
    while len(found) <= most and any(kinds):
        drafts = (kind.pop() for kind in kinds if kind)
        found |= {str(draft): None for draft in drafts if draft.makes_sense()}
    return list(found)[1 : most + 1]


def _put(draft, path, new):
    if not path:
        return new
    children = list(draft.children)
    children[path[0]] = _put(children[path[0]], path[1:], new)
    return draft.holding(*children)


def reworded(rule, _generator):
    """Another verb, bound, flag, number or name."""
    for path, node in rule.places():
        if node.makes.startswith("<"):
            for form in forms_of(node.makes):
                yield _put(rule, path, Draft(node.makes, form))


def reshaped(rule, generator):
    """Another owner, place, clause or kind of block, around as many of the same parts as fit."""
    for path, node in rule.places():
        if node.form is None or node.makes.startswith("<"):
            continue
        spoken_of = frozenset().union(*(n.form.needs for _, n in rule.places() if n.form))
        others = [f for f in forms_of(node.makes) if f is not node.form and f.needs <= spoken_of]
        generator.chance.shuffle(others)
        others.sort(key=lambda form: len(_ingredients(form) ^ _ingredients(node.form)))
        for form in generator.chance.sample(others[:6], min(len(others), _OTHER_FORMS)):
            fresh, spare = generator.filled(form, Size(0, 1), frozenset()), list(node.children)
            children = [_take(spare, child.makes) or child for child in fresh.children]
            yield _put(rule, path, fresh.holding(*children))


def _ingredients(form):
    return {hole.wants for hole in form.holes} | {
        word for part in form.parts if isinstance(part, str) for word in re.findall(r"\w+", part)
    }


def _take(drafts, makes):
    at = next((n for n, draft in enumerate(drafts) if draft.makes == makes), None)
    return None if at is None else drafts.pop(at)


def _operators(rule):
    """Each form that has a part of its own type, as `... plus 1` has: its place, and the part's."""
    for path, node in rule.places():
        for number, child in enumerate(node.children):
            if node.form and child.makes == node.makes:
                yield path, node, number


def regrouped(rule, _generator):
    """The same parts bracketed otherwise: an operator is taken out, and put around another part."""
    for path, operator, number in _operators(rule):
        without = _put(rule, path, operator.children[number])
        for elsewhere, node in without.places():
            if node.makes == operator.makes:
                yield _put(without, elsewhere, _put(operator, (number,), node))


def refiltered(rule, _generator):
    """A filter is moved from one noun to another of its sort."""
    nouns = [(path, node) for path, node in rule.places() if node.makes.endswith("-noun")]
    for path, noun in nouns:
        if len(noun.children) > 1:
            without = _put(rule, path, _noun(noun.makes, *noun.children[:-1]))
            yield without
            for elsewhere, other in without.places():
                if other.makes == noun.makes and len(other.children) < 3:
                    moved = _noun(noun.makes, *other.children, noun.children[-1])
                    yield _put(without, elsewhere, moved)


def _noun(makes, *parts):
    (form,) = (form for form in forms_of(makes) if len(form.holes) == len(parts))
    return Draft(makes, form, parts)


def shortened(rule, _generator):
    """A value stands in for the one that it was part of."""
    for path, node in rule.places():
        for inner, part in node.places():
            if inner and part.makes == node.makes:
                yield _put(rule, path, part)


def reordered(rule, _generator):
    for path, node in rule.places():
        for first, one in enumerate(node.children):
            for second, other in enumerate(node.children[:first]):
                if one.makes == other.makes:
                    yield _put(rule, path, _put(_put(node, (first,), other), (second,), one))


def reindented(rule, _generator):
    """A statement is moved into, or out of, a loop, condition, `may`, price, option or lifetime."""
    for path, block in rule.places():
        for at, opener in enumerate(block.children if block.makes in BLOCKS else ()):
            before, after = block.children[:at], block.children[at + 1 :]
            for inside, inner in opener.places():
                if inner.makes not in BLOCKS:
                    continue
                held = inner.children
                arrangements = [
                    (before, held[:-1], held[-1:] + after),
                    (before + held[:1], held[1:], after),
                    (before, held + after[:1], after[1:]),
                    (before[:-1], before[-1:] + held, after),
                ]
                for above, within, below in arrangements:
                    kept = [_put(opener, inside, inner.holding(*within))] if within else []
                    yield _put(rule, path, block.holding(*above, *kept, *below))


STEPS = (regrouped, reindented, refiltered, reworded, reshaped, shortened, reordered)
