"""What a game of one's own still needs before it can be played to its end."""

from __future__ import annotations

from typing import NamedTuple

from rulewright.editor.forms.choices import sorts_of
from rulewright.editor.items import GAME, Item
from rulewright.editor.page.hints import Remedy, adding
from rulewright.model.pack import Pack


class Step(NamedTuple):
    title: str
    advice: str
    is_done: bool
    remedies: list[Remedy]


def is_playable(pack: Pack) -> bool:
    return bool(pack.game.play and (pack.game.winners or pack.game.score))


def steps(pack: Pack) -> list[Step]:
    kinds, game = sorts_of(pack, "card"), pack.game
    counts = pack.resources or sorts_of(pack, "piece") or pack.sorts["track"].entries
    spreadsheet = {"label": "Import a spreadsheet", "press": "import"}
    new_card = {"label": f"Add {kinds[0].name}", "add": kinds[0].plural} if kinds else None
    to_the_game = {"label": "Write it", "open": GAME}
    found = [
        Step(
            "Something to gain and pay",
            "Coins, points, or whatever your game has.",
            bool(counts),
            [adding("resources"), adding("pieces"), adding("tracks")],
        ),
        Step(
            "Cards",
            "Write them here, or drop a spreadsheet on this page.",
            any(kind.entries for kind in kinds),
            [new_card or adding("kinds"), spreadsheet],
        ),
    ]
    if typed := [card for card in pack.cards if card.text and not card.effects]:
        first = Item(pack.sorts[typed[0].sort].plural, typed[0].id)
        advice = f"{len(typed)} of the cards can be printed, but not yet played."
        trying = {"label": "Make rules playable", "typed": None}
        opening = {"label": f"Open {typed[0].name}", "open": first}
        found.append(Step("Rules that play", advice, False, [trying, opening]))
    if kinds and not any(place.holds for place in sorts_of(pack, "place")):
        dealing = {"label": "Add a deck, hands and a discard pile", "call": "deal"}
        found.append(Step("Somewhere for the cards", "", False, [dealing]))
    if kinds or pack.setup:
        advice = "Only if anything is dealt before the first turn."
        found.append(Step("Setup", advice, bool(pack.setup), [adding("setup")]))
    return [
        *found,
        Step("The turn", "What a player does, and how often.", bool(game.play), [to_the_game]),
        Step("The winner", "", bool(game.winners or game.score), [to_the_game]),
    ]
