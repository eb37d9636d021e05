"""Trying rules on a table: a pack's examples, and single cards. Nothing here touches a file."""

from rulewright.model.examples import PLAYER_NAMES
from rulewright.trials.answers import NoMatch, label_of, offered, option_for
from rulewright.trials.cases import Case, cases_of, select, untested
from rulewright.trials.running import Breakdown, run_case, run_cases
from rulewright.trials.table_choice import (
    Change,
    changes,
    figures_of,
    modules_for,
    player_counts,
    second_names,
    shown,
)

__all__ = [
    "PLAYER_NAMES",
    "Breakdown",
    "Case",
    "Change",
    "NoMatch",
    "cases_of",
    "changes",
    "figures_of",
    "label_of",
    "modules_for",
    "offered",
    "option_for",
    "player_counts",
    "run_case",
    "run_cases",
    "second_names",
    "select",
    "shown",
    "untested",
]
