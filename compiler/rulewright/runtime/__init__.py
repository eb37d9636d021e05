"""What generated handlers import, and what plays them. Standard library only."""

from rulewright.runtime.cards import Card
from rulewright.runtime.errors import BadSave, IllegalAnswer, RuleError, UnknownRule
from rulewright.runtime.game import Game
from rulewright.runtime.questions import Question
from rulewright.runtime.rules import Rules

__all__ = [
    "BadSave",
    "Card",
    "Game",
    "IllegalAnswer",
    "Question",
    "RuleError",
    "Rules",
    "UnknownRule",
]
