"""Each verb that moves something, with the plain verb of the model that it is a kind of."""

from __future__ import annotations

from typing import Any

MOVING: dict[str, Any] = {
    **dict.fromkeys(("gain", "take", "get", "steal"), "gain"),
    **dict.fromkeys(("pay", "give"), "pay"),
    **dict.fromkeys(("lose", "discard", "return", "destroy"), "lose"),
    **dict.fromkeys(("remove", "sacrifice"), "remove"),
    **dict.fromkeys(("move", "put", "place", "add", "keep", "build"), "move"),
    "draw": "draw",
}
# How generated text says those that it has no words of its own for.
PRINTED_AS = {"get": "gain", "steal": "take", "destroy": "discard", "sacrifice": "remove"}
PRINTED_AS |= dict.fromkeys(("add", "keep", "build"), "put")
# The spellings that it keeps, each where the action turns out to be of this plain verb.
KEPT_IN_PRINT = dict.fromkeys(("earn", "collect", "receive", "score", "steal"), "gain")
KEPT_IN_PRINT |= {"spend": "pay", "trash": "remove"}
FROM_PLAY = ("destroy", "sacrifice")  # these take a card that is in play, and not one in a hand
