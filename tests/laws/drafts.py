"""A rule as a tree of the forms in forms.txt, and its spelling."""

import re
from dataclasses import dataclass, replace
from functools import cache, cached_property
from pathlib import Path

from rulewright.model.types import Type

GIVEN_NAMES = ("victim", "prize", "site", "stake", "haul", "rivals")  # by `as` or `let`
COMMON_NAMES = ("good", "town", "order")  # by choosing one, or by going through them
BLOCKS = {"block": "statement", "lasting-block": "lasting"}

_PARTS = re.compile(r"(\{[^}]*\}|<[^>]*>)")
_HEADING = re.compile(r"\[([\w$-]+)(?:: (\w+)(?: of ([\w$]+))?)?(?: for ([\w ]+))?\]")
_LINKS = re.compile(
    r" (?:plus|minus|times|divided|per|at|of|in|on|with|that|who|whose|where|and|or|except|"
    r"is|are|has|have|can|cannot|fits|first|last|sole)\b|^not "
)
_PLURAL_SUBJECTS = ("you", "they")
_POSSESSIVES = {"you": "your", "they": "their"}


@dataclass(frozen=True)
class Hole:
    wants: str
    marks: tuple[str, ...] = ()

    def scope(self, outer):
        added = {mark[1:] for mark in self.marks if mark[0] == "+"}
        return (outer | added) - {mark[1:] for mark in self.marks if mark[0] == "-"}


@dataclass(frozen=True, eq=False)
class Form:
    makes: str
    parts: tuple[str | Hole, ...]
    weight: int = 1
    needs: frozenset[str] = frozenset()
    names: frozenset[str] = frozenset()  # what it gives a name, with `as` or `let`
    leaves: frozenset[str] = frozenset()  # what else the statements after it can speak of

    @cached_property
    def holes(self):
        return tuple(part for part in self.parts if isinstance(part, Hole))

    def __str__(self):
        parts = (part if isinstance(part, str) else f"{{{part.wants}}}" for part in self.parts)
        return f"{self.makes}: " + " / ".join("".join(parts).split("\n"))

    def fits(self, scope):
        return self.needs <= scope and not self.names & scope

    def scopes(self, outer):
        """What can be spoken of in each of its holes."""
        inside = _naming(_lasting_part(outer), self.names)
        return [hole.scope(inside if hole.wants in BLOCKS else outer) for hole in self.holes]

    def after(self, scope):
        """What can be spoken of in the next statement."""
        if self.makes != "opening":
            return _lasting_part(scope)
        return _naming(_lasting_part(scope), self.names) | self.leaves


def _lasting_part(scope):
    """`it` and `that many` reach only as far as the next statement."""
    return frozenset(fact for fact in scope if fact != "many" and not fact.startswith("it-"))


def _naming(scope, names):
    """Once another player has been named, `they` could be either."""
    return (scope - {"they"} if "victim" in names else scope) | names


@dataclass(frozen=True)
class Draft:
    """A form with its holes filled. A block has no form of its own, only its statements."""

    makes: str
    form: Form | None
    children: tuple["Draft", ...] = ()

    def holding(self, *children):
        return replace(self, children=children)

    def places(self, path=()):
        """Itself and all its parts, each with the way to it."""
        yield path, self
        for number, child in enumerate(self.children):
            yield from child.places((*path, number))

    def makes_sense(self, scope=frozenset()):
        """Whether each name and pronoun stands where it can be understood."""
        if self.form:
            parts = zip(self.children, self.form.scopes(scope), strict=True)
            return self.form.fits(scope) and all(part.makes_sense(inner) for part, inner in parts)
        for statement in self.children:
            if not statement.makes_sense(scope):
                return False
            scope = statement.form.after(scope)
        return True

    def __str__(self):
        return _tidied(_spelt(self, plural=True))


def _spelt(draft, plural):
    if draft.form is None:
        return "\n".join(_spelt(statement, True) for statement in draft.children)
    text, children, subject = "", iter(draft.children), None
    for part in draft.form.parts:
        if isinstance(part, str):
            agreeing = subject in _PLURAL_SUBJECTS if _has_subject(draft.form) else plural
            text += _inflected(part, agreeing)
            continue
        if "s" in part.marks:
            number = subject in _PLURAL_SUBJECTS
        elif "=" in part.marks or part.wants.startswith("<"):
            number = plural
        else:
            number = "1" not in part.marks
        said = _spelt(next(children), number)
        subject = subject or (said if part.wants in ("player", "doer") else None)
        text += _fitted(said, part, text)
    return text


@cache
def _inflected(words, plural):
    return re.sub(r"\[(\w*)/(\w*)\]", r"\2" if plural else r"\1", words)


def _has_subject(form):
    return form.makes in ("opening", "lasting", "test")


def _fitted(said, hole, before):
    """A hole's words, bracketed, made possessive or indented as its place asks."""
    if "\n" in said:
        return said.replace("\n", "\n" + " " * (len(before) - before.rfind("\n") - 1))
    if {"()", "'s"} & set(hole.marks) and _LINKS.search(said) and not _is_bracketed(said):
        said = f"({said})"
    if "'s" in hole.marks:
        return _POSSESSIVES.get(said, f"{said}'s")
    return said


def _is_bracketed(text):
    depth = 0
    for at, sign in enumerate(text):
        depth += (sign == "(") - (sign == ")")
        if depth == 0:
            return 0 < at == len(text) - 1
    return False


def _tidied(text):
    """What a person gets right without thinking."""
    text = re.sub(r"\ba (?=[aeiou])", "an ", text)
    text = re.sub(r"(?<!/)\b1 (coin|good|year)s\b", r"1 \1", text)
    return re.sub(r"\b(to|than|except|bribes?|from|for|be) they\b", r"\1 the player", text)


def _form(makes, line):
    weight, line = re.fullmatch(r"(?:(\d+)\* )?(.*)", line).groups()
    needs, leaves = (set(re.findall(rf" \{sign}([\w-]+)", line)) for sign in "?!")
    line = re.sub(r" [?!][\w-]+", "", line)
    line = re.sub(r"(?:\\_)+|\\", lambda found: "\n" + "  " * found[0].count("_"), line)
    names = set(re.findall(r"\b(?:as|let) the (\w+)", line)) & set(GIVEN_NAMES)
    needs |= {name for name in (*GIVEN_NAMES, *COMMON_NAMES) if line == f"the {name}"}
    parts = tuple(_part(part) for part in _PARTS.split(line) if part)
    return Form(makes, parts, int(weight or 1), *map(frozenset, (needs, names, leaves)))


def _part(text):
    if text[0] == "{":
        wants, *marks = text[1:-1].split()
        return Hole(wants, tuple(marks))
    return Hole(text) if text[0] == "<" else text


@cache
def _read():
    forms, types, sorts, name = {}, {}, [], ""
    for line in Path(__file__).with_name("forms.txt").read_text(encoding="utf-8").splitlines():
        if heading := _HEADING.fullmatch(line):
            name, base, of, listed = heading.groups()
            sorts = listed.split() if listed else [""]
            for sort in sorts if base else ():
                types[name.replace("$", sort)] = _type(base, (of or "").replace("$", sort))
        elif line and line[0] != "#":
            for sort in sorts:
                makes = name.replace("$", sort)
                forms.setdefault(makes, []).append(_form(makes, line.replace("$", sort)))
    return forms, types


def _type(base, sort):
    return Type(base.removesuffix("s"), (sort,) if sort else (), many=base.endswith("s"))


@cache
def forms_of(wanted):
    """The forms that can fill a hole."""
    if wanted.startswith("<"):
        return tuple(Form(wanted, (words,)) for words in wanted[1:-1].split("|"))
    return tuple(_read()[0][wanted])


@cache
def types():
    """The name under which forms.txt lists the ways to say each of the model's types."""
    return {type: name for name, type in _read()[1].items()}
