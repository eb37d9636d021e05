"""Compiles the model to readable Python that imports only `rulewright.runtime`."""

from rulewright.backends.python.module import generate
from rulewright.backends.python.program import Captions

__all__ = ["Captions", "generate"]
