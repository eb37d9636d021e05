"""Rule text in English, generated from the checked model alone."""

from rulewright.backends.wording.text import Line, Run, Text, plain
from rulewright.backends.wording.wording import Wording

__all__ = ["Line", "Run", "Text", "Wording", "plain"]
