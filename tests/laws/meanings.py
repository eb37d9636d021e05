"""A checked rule without its positions, the names of its variables, or how it was said."""

from rulewright.diagnostics import Span
from rulewright.model import expressions as ex
from rulewright.model import statements as st
from rulewright.model.types import Type, Variable

_HOW_IT_WAS_SAID = {
    ex.Constant: {"name"},
    ex.ByPlayers: {"name"},
    ex.Contents: {"preposition"},
    ex.Filter: {"style"},
    ex.Compare: {"holder"},
    ex.Exists: {"holder"},
    st.ForEach: {"single"},
    st.Option: {"id"},
    st.Shortfall: {"stated"},
    st.Ties: {"stated"},
    st.Transfer: {"spelt"},
    st.Move: {"said", "spelt", "preposition"},
    st.Assign: {"said"},
    st.Play: {"said"},
    st.Pattern: {"described"},
}


def meaning(card, part="effect"):
    numbers, routine = {}, card.effects[part]

    def plain(node):
        if isinstance(node, Variable):
            return numbers.setdefault(node, len(numbers))
        if isinstance(node, tuple):
            return tuple(map(plain, node))
        if node is None or isinstance(node, str | int | Type):
            return node
        left_out = _HOW_IT_WAS_SAID.get(type(node), ())
        kept = (v for k, v in vars(node).items() if k not in left_out and not isinstance(v, Span))
        return (type(node).__name__, *map(plain, kept))

    return plain((routine.parameters, routine.body))
