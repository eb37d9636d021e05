"""Why a request was not carried out, in words for the page to show."""

from __future__ import annotations

from typing import Any


class Refusal(Exception):
    """Nothing has changed."""


class Conflict(Refusal):
    """Carrying it out would overwrite a change that this page has not seen."""

    def __init__(self, message: str, **details: Any) -> None:
        super().__init__(message)
        self.details = details
