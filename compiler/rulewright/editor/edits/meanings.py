"""Whether a pack still means what it did, after a change of name."""

from __future__ import annotations

from collections import Counter

from rulewright.editor.state.snapshots import Snapshot
from rulewright.model import expressions as ex
from rulewright.model import statements as st
from rulewright.model.pack import Pack
from rulewright.model.routines import Formula, Routine
from rulewright.model.walk import walk
from rulewright.source.edits import Keys


def errors(snapshot: Snapshot) -> dict[Keys, str]:
    found = (one for one in snapshot.compilation.diagnostics if one.severity == "error")
    return {snapshot.keys_at(error.span): error.message for error in found}


def referent(node: object) -> str:
    match node:
        case ex.Named(id=name) | ex.TermUse(term=name) | st.Call(phrase=name):
            return name
        case ex.Constant(name=name) | ex.ByPlayers(name=name) | st.Pattern(verb=name):
            return name
    return ""


def are_alike(before: Snapshot, after: Snapshot, renamed: dict[str, str]) -> bool:
    return _shape(before, renamed) == _shape(after, {})


def rules_of(pack: Pack) -> list[Routine | Formula]:
    formulas = [term.formula for term in pack.terms.values()] + [f.formula for f in pack.figures]
    return [*pack.routines, *formulas, *filter(None, (pack.game.score, pack.game.winners))]


def _shape(snapshot: Snapshot, renamed: dict[str, str]) -> Counter[object]:
    """Each rule as its nodes and what they refer to, whatever its words."""

    def outline(node: object) -> object:
        sorts = node.type.sorts if isinstance(node, ex.Expression) else ()
        return type(node), frozenset(renamed.get(name, name) for name in (referent(node), *sorts))

    return Counter(tuple(map(outline, walk(rule))) for rule in rules_of(snapshot.checked.pack))
