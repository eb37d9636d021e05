"""What was done `this way`."""

from __future__ import annotations

from collections.abc import Iterator

from rulewright import english
from rulewright.backends.wording.writing.speaker import Gathered, Speaker
from rulewright.model import expressions as ex
from rulewright.model import statements as st
from rulewright.model.pack import Pack
from rulewright.model.types import Variable
from rulewright.model.walk import find, statements_in, walk

_PARTICIPLES = {
    "pay": "paid",
    "lose": "lost",
    "take": "taken",
    "give": "given",
    "draw": "drawn",
    "put": "put",
    "set": "set",
    "show": "shown",
    "choose": "chosen",
    "steal": "stolen",
    "spend": "spent",
}


def named(speaker: Speaker, block: st.Block) -> st.Block:
    """The block without its Gatherings, which are said only where their names are read."""
    for statement in block:
        if isinstance(statement, st.Gathering):
            speaker.gathered[statement.variable] = _describe(speaker, statement)
            named(speaker, statement.body)
    return st.flat(block)


def by_statement(pack: Pack) -> dict[int, st.Block]:
    """By the id of a statement: the Gatherings of its rule."""
    return {
        id(statement): gatherings
        for routine in pack.routines
        if (gatherings := tuple(find(routine.body, st.Gathering)))
        for statement in statements_in(routine.body)
    }


def _describe(speaker: Speaker, gathering: st.Gathering) -> Gathered:
    results = set(gathering.of)
    for inner in find(gathering.body, st.Gathering):
        results.update(inner.of if inner.variable in results else ())
    sources = list(_sources(gathering.body, results))
    verbs = dict.fromkeys(_participle(verb) for verb, _ in sources)
    resources = {resource for _, resource in sources}
    if gathering.variable.type.base != "number":
        word = speaker.lexicon.sorts(gathering.variable.type.sorts)
    elif len(resources) == 1 and "" not in resources:
        word = speaker.lexicon.resource(resources.pop())
    else:
        word = None
    return Gathered(word, f"{english.series(list(verbs) or ['counted'], 'or')} this way")


def _sources(body: st.Block, results: set[Variable]) -> Iterator[tuple[str, str]]:
    """The verb of each action that has one of the results, and its resource if any."""
    for node in walk(body):
        if isinstance(node, ex.Pick | st.ChooseNumber) and node.variable in results:
            yield "choose", ""
        elif isinstance(node, st.Transfer) and node.result in results:
            taken = node.verb == "gain" and node.other is not None
            yield "take" if taken else node.verb, node.resource
        elif isinstance(node, st.Move) and node.result in results:
            yield node.said, ""
        elif isinstance(node, st.Command) and node.result in results:
            to_all = node.verb == "show" and isinstance(node.arguments[1], ex.Players)
            yield "reveal" if to_all else node.verb, ""


def _participle(verb: str) -> str:
    first, *rest = verb.split()
    regular = english.gerund(first).removesuffix("ing") + "ed"
    return " ".join([_PARTICIPLES.get(first, regular), *rest])
