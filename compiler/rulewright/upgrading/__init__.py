"""Rewriting a user's files in the newest format, so that they play as they did."""

from rulewright.upgrading.upgrade import CannotUpgrade, Rewrite, upgrade

__all__ = ["CannotUpgrade", "Rewrite", "upgrade"]
