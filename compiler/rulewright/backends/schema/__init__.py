"""A JSON Schema for one pack, with which a YAML editor completes its files and variants."""

from rulewright.backends.schema.documents import SIGNATURE, pack_schema

__all__ = ["SIGNATURE", "pack_schema"]
