"""Resolves names and types: a composed document in, the frozen model out."""

from rulewright.check.assembly import check, vocabulary_of

__all__ = ["check", "vocabulary_of"]
