"""Limits on input, set well above real use. docs/limits.md states each of them."""

# Reading packs and variants
MAX_FILE_BYTES = 10_000_000
MAX_PACK_BYTES = 30_000_000
MAX_PACK_FILES = 1_000
MAX_YAML_DEPTH = 40
MAX_YAML_NODES = 600_000
MAX_ALIAS_NODES = 200_000
MAX_NUMBER = 1_000_000_000
MAX_EXTENDS_DEPTH = 32
MAX_VARIANTS = 100
