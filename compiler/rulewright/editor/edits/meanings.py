"""Whether a pack still means what it did, after a change of name."""

from __future__ import annotations

from collections import Counter

from rulewright.editor.state.snapshots import Snapshot
from rulewright.model import expressions as ex
from rulewright.model import statements as st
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


def _shape(snapshot: Snapshot, renamed: dict[str, str]) -> Counter[object]:
    """Each rule as its nodes and what they refer to, whatever its words."""
    pack = snapshot.checked.pack
    formulas = (term.formula for term in pack.terms.values())
    return Counter(
        tuple((type(node), renamed.get(referent(node), referent(node))) for node in walk(rule))
        for rule in (*pack.routines, pack.game, *pack.figures, *formulas)
    )
