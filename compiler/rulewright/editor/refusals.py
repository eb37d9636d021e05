"""Why a call of the editor was not carried out."""

from rulewright.web.refusals import Conflict, Refusal

__all__ = ["Conflict", "Outrun", "Refusal"]


class Outrun(Exception):
    """Another editor has changed the pack during this call, which must be made again."""
