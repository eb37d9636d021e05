"""From the model to the core: the few nodes that Python is generated from.

Lowering decides which questions are asked, when an option is legal, and what a hook can see.
It words nothing. A new node of the model gets one case, which builds it from the core's nodes:

    an expression                      values.py, in `test`
    a statement                        blocks.py, in `_statement`
    a verb                             actions.py, in `_verb`, and picks.py, in `arguments`
    when either is impossible          legality.py, in `_possible` and `_can`

Each of those matches ends in `assert_never`, so mypy lists the ones that are still missing.
"""

from rulewright.model.lowering.routines import Lowering

__all__ = ["Lowering"]
