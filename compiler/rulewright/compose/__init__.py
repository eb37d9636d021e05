"""A pack's files and its variants, composed into one document."""

from rulewright.compose.files.bundles import bundle, flatten

__all__ = ["bundle", "flatten"]
