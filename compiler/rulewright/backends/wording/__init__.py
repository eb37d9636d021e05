"""Rule text in English, generated from the checked model alone."""

from rulewright.backends.wording.pack_wording import Wording
from rulewright.backends.wording.text import Line, Run, Text, plain

__all__ = ["Line", "Run", "Text", "Wording", "plain"]
