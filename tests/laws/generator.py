"""Seeded rules, built from the top down: for each type that is wanted, a form of that type."""

import random
from functools import cache
from typing import NamedTuple

from laws.drafts import BLOCKS, COMMON_NAMES, Draft, forms_of, types

_TRIES = 20
_SHARE_OF_VALUES = 0.3  # rules that are little more than one value, built of several


class Size(NamedTuple):
    blocks: int  # how deep blocks may still nest
    values: int  # and how deep values may


# A rule is deep in one way or the other, so that it stays short enough for a card.
_SIZES = [Size(0, 4), Size(0, 6), Size(1, 3), Size(1, 5), Size(2, 2), Size(2, 2), Size(3, 1)]


class Generator:
    """`slips` is how often a value of the wrong type is put in, for the checker to refuse."""

    def __init__(self, seed, slips=0.0):
        self.chance = random.Random(seed)
        self._slips = slips

    def rule(self):
        if self.chance.random() < _SHARE_OF_VALUES:
            return Draft("block", None, (self.draft("showcase", Size(0, 5)),))
        return self.block("block")

    def block(self, wanted):
        return self.draft(wanted, self.chance.choice(_SIZES))

    def expression(self, type):
        return self.draft(types()[type], Size(0, self.chance.randint(1, 4)))

    def draft(self, wanted, size, scope=frozenset()):
        """Where the size has run out, the forms that end soonest are taken."""
        if wanted in BLOCKS:
            return self._block(wanted, size, scope)
        if self._slips and wanted in types().values() and self.chance.random() < self._slips:
            wanted = self.chance.choice(list(types().values()))
        forms, weights = _possible(wanted, size, scope)
        return self.filled(self.chance.choices(forms, weights)[0], size, scope)

    def filled(self, form, size, scope):
        """One of its values, and one of its blocks, may take up all of the size."""
        holes = [hole for hole in form.holes if not hole.wants.startswith("<")]
        large = self.chance.choice(holes) if holes else None
        children = []
        for hole, inner in zip(form.holes, form.scopes(scope), strict=True):
            if hole.wants in _HOLDING_STATEMENTS:
                left = Size(max(size.blocks - 1, 0), size.values if hole is large else 1)
            elif hole is large or form.makes in _STATEMENTS:
                left = Size(0, max(size.values - (form.makes not in _STATEMENTS), 0))
            else:
                left = Size(0, self.chance.randint(0, max(min(size.values - 1, 2), 0)))
            children.append(self.draft(hole.wants, left, inner))
        return Draft(form.makes, form, tuple(children))

    def _block(self, wanted, size, scope):
        statements = []
        if wanted == "block" and self.chance.random() < 0.25:
            opening = self.draft("opening", Size(0, min(size.values, 3)), scope)
            scope = opening.form.after(scope)
            statements += [opening, self._speaking_of(opening.form, size, scope)]
            scope = statements[-1].form.after(scope)
        count = self.chance.choice((0, 0, 1) if statements else (1, 1, 1, 2, 2))
        large = self.chance.randrange(count) if count and not statements else None
        for number in range(count):
            left = size if number == large else Size(min(size.blocks, 1) * (number == 0), 1)
            statements.append(self.draft(BLOCKS[wanted], left, scope))
            scope = statements[-1].form.after(scope)
        return Draft(wanted, None, tuple(statements))

    def _speaking_of(self, opening, size, scope):
        """A statement that speaks of what the one before it gave, if one turns up."""
        given, size = opening.names | opening.leaves, size._replace(values=max(size.values, 3))
        for _ in range(_TRIES):
            statement = self.draft("statement", size, scope)
            if any(node.form and node.form.needs & given for _, node in statement.places()):
                break
        return statement


_STATEMENTS = ("statement", "opening", "lasting", "option", "showcase")
_HOLDING_STATEMENTS = (*BLOCKS, "option")


@cache
def _possible(wanted, size, scope):
    forms = [form for form in forms_of(wanted) if form.fits(scope) and not _hides(form, scope)]
    if wanted in _STATEMENTS:
        forms = [form for form in forms if size.blocks or not _opens_a_block(form)]
        return forms, [form.weight * (1 + size.blocks * _opens_a_block(form)) for form in forms]
    allowed = max(size.values, min(map(_height, forms)))
    forms = [form for form in forms if _height(form) <= allowed]
    return forms, [form.weight * (1 + _is_operator(form) * (size.values > 3) * 3) for form in forms]


def _is_operator(form):
    return any(hole.wants == form.makes for hole in form.holes)


def _opens_a_block(form):
    return any(hole.wants in _HOLDING_STATEMENTS for hole in form.holes)


def _hides(form, scope):
    """Whether it would make a second `the town` where there is one."""
    given = form.leaves.union(*form.scopes(frozenset()))
    return bool(given & scope & set(COMMON_NAMES))


@cache
def _height(form):
    """How many values deep it is, at the least."""
    return next(depth for depth in range(9) if _ends_within(form, depth))


@cache
def _ends_within(form, depth):
    return all(
        depth > 0 and any(_ends_within(f, depth - 1) for f in forms_of(hole.wants) if not f.needs)
        for hole in form.holes
        if not hole.wants.startswith("<")
    )
