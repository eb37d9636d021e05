"""The YAML that would make an unknown word known, and where in the author's file it goes."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from rulewright.check.readings.mending import Stretch, is_a_number
from rulewright.check.readings.stand_ins import Job, StandIn, job_of, without_ending
from rulewright.check.symbols import Symbols
from rulewright.diagnostics import Declaration
from rulewright.english import slug
from rulewright.source.nodes import Mapping, lookup
from rulewright.syntax.sentence import Sentence

_A_NAME = re.compile(r"[^\W\d_]+([ -][^\W\d_]+){0,2}")
_ENDS_A_CLAUSE = re.compile(r"\W.*|and|or|then|if|unless|when|per|until|")
_LINK = re.compile(r"to|from|for|with")
_A_PLAYER = re.compile(r"((the|a|an|another|that|next|previous) )*(player|opponent|you)")
_LONGEST_HEAD = 4  # words after the verb


def offers(
    symbols: Symbols, sentence: Sentence, gap: Stretch, fits: Sequence[StandIn]
) -> Iterator[Declaration]:
    """`fits` could stand in the gap, so a new word of the same category can too."""
    said, job = sentence.between(*gap), job_of(sentence, gap)
    said = said if job == "name" else said.lower()
    if not _A_NAME.fullmatch(said):
        return
    like = fits[0] if fits else _guessed(sentence, gap, job)

    def written(what: str, keys: tuple[str, ...], line: str) -> Declaration:
        return placed(symbols, sentence, f'if "{said}" is {what}', keys, line)

    if job == "verb":
        if phrase := _phrase(sentence, gap, like):
            action = written("a new action", ("phrases",), phrase)
            rest = f'and put what it does in place of "{phrase.partition(": ")[2]}"'
            yield replace(action, advice=f"{action.advice}\n{rest}")
        return
    name = said if job == "name" else without_ending(said)
    if like.name and like.category not in ("period", "card", "row"):
        line = f"{like.spelling if job == 'track' else like.name}: [{name}]"
        yield written(f"another word for {like.spelling}", ("defaults", "spellings"), line)
    is_several = job == "amount" and sentence.words[gap[0] - 1] not in ("1", "one")
    models = (like, _guessed(sentence, gap, job))
    found = (_declaration(symbols, one, job, name, is_several and name == said) for one in models)
    if new := next(filter(None, found), None):
        yield written("new to the game", *new)


def _guessed(sentence: Sentence, gap: Stretch, job: Job) -> StandIn:
    """Where the pack has nothing of the kind, the neighbouring words may still tell."""
    is_last = _ENDS_A_CLAUSE.fullmatch("".join(sentence.words[gap[1] :][:1]))
    categories = {"amount": "resource", "flag": "marker", "track": "track"}
    return StandIn("", categories.get(job, "") if is_last else "")


def _declaration(
    symbols: Symbols, like: StandIn, job: Job, name: str, is_uncounted: bool
) -> tuple[tuple[str, ...], str] | None:
    sort = symbols.sorts.get(like.sort or like.name)
    plural = f"plural: {name}" * is_uncounted
    match like.category:
        case "resource":
            return ("resources",), f"{name}: {{{plural}}}"
        case "kind" | "sort" if sort and sort.category == "piece":
            return ("pieces",), f"{name}: {{count: 20{plural and ', '}{plural}}}"
        case "track":
            return ("tracks",), f"{name.removesuffix(' track')}: {{to: 10}}"
        case "place" if sort:
            keys = f"holds: [{', '.join(sort.holds)}]" + ", of: player" * sort.per_player
            return ("places",), f"{name}: {{{keys}{', pile: true' * sort.pile}}}"
        case "marker" if job == "flag":
            return ("markers",), f"{name}: {{is: flag}}"
        case "card" if sort:
            return (sort.plural,), f"{slug(name)}: {{name: {name}}}"
    return None


def _phrase(sentence: Sentence, gap: Stretch, like: StandIn) -> str:
    """`plunder 2 coins from you` gives `plunder {count} coins from {player}`, and some rule."""
    verb = sentence.words[gap[0]]
    clause = list(takewhile(lambda w: not _ENDS_A_CLAUSE.fullmatch(w), sentence.words[gap[1] :]))
    rest = list(takewhile(lambda word: not _LINK.fullmatch(word), clause))
    link, *party = clause[len(rest) :] or [""]
    amounts = [at for at, word in enumerate(rest) if is_a_number(word)]
    if len(rest) > _LONGEST_HEAD or len(amounts) > 1 or (like.category == "phrase" and rest):
        return ""
    if link and not _A_PLAYER.fullmatch(" ".join(party)):
        return ""
    head = [without_ending(verb) if gap[0] else verb, *rest, *[link, "{player}"] * bool(link)]
    body = [like.name, *rest, *[link, "the player"] * bool(link)]
    for at in amounts:
        head[at + 1], body[at + 1] = "{count}", "count"
    return f"{' '.join(head)}: {' '.join(body) if like.category == 'verb' else 'do nothing'}"


def placed(
    symbols: Symbols, sentence: Sentence, lead: str, keys: tuple[str, ...], line: str
) -> Declaration:
    """The keys that the file has already are named, and only the others are written out."""
    document, file, under = symbols.document, sentence.span.file, keys
    family = document.origin.family if document.origin else []
    root = next((part.root for part in family if file in part.files), document.root)
    if file in document.variants:
        is_a_change = keys[0] == "defaults"
        keys = keys if keys[0] in root.entries else ("change" if is_a_change else "add", *keys)
    there = len(list(takewhile(lambda n: _has(root, keys[:n]), range(1, len(keys) + 1))))
    where = "at the end of this file"
    if there:
        home = lookup(root, *keys[:there])
        where = f"under `{keys[there - 1]}:`"
        where += f" in {home.span.file}" if home and home.span.file != file else ""
    lines = [*(f"{key}:" for key in keys[there:]), line]
    indented = ("  " * depth + text for depth, text in enumerate(lines, 1))
    return Declaration(under, line, "\n".join([f"{lead}, write {where}", *indented]))


def _has(root: Mapping, keys: Sequence[str]) -> bool:
    return isinstance(lookup(root, *keys), Mapping)
