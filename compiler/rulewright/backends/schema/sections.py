"""What a pack has in each section of its files."""

from __future__ import annotations

from rulewright.model.pack import Pack, Sort

# By category: the section that declares such a sort, its key for entries, and their common keys.
MEMBERS = {"row": ("tables", "rows", "row"), "piece": ("pieces", "kinds", "kind-of-piece")}


def kinds_of_card(pack: Pack) -> list[Sort]:
    return [sort for sort in pack.sorts.values() if sort.category == "card"]


def with_members(pack: Pack) -> dict[tuple[str, str], Sort]:
    """Tables and sorts of piece, by their section and their key in it."""
    return {
        (MEMBERS[sort.category][0], sort.plural if sort.category == "row" else sort.name): sort
        for sort in pack.as_declared.sorts.values()
        if sort.category in MEMBERS
    }


def declared(pack: Pack) -> dict[str, list[str]]:
    """The names in each section."""
    pack = pack.as_declared

    def sorts(category: str) -> list[Sort]:
        return [sort for sort in pack.sorts.values() if sort.category == category]

    return {
        "modules": list(pack.modules),
        "values": list(pack.values),
        "resources": list(pack.resources),
        "markers": list(pack.markers),
        "tracks": [track.id for sort in sorts("track") for track in sort.entries],
        "places": [sort.name for sort in sorts("place")],
        "pieces": [sort.name for sort in sorts("piece")],
        "tables": [sort.plural for sort in sorts("row")],
        "parts": [sort.name for sort in sorts("part")],
        "kinds": [sort.name for sort in sorts("card")],
        "terms": list(pack.terms),
        "phrases": list(pack.phrases),
        "rules": [rule.id for rule in pack.rules],
        "setup": [step.id for step in pack.setup],
        "figures": [figure.name for figure in pack.figures],
    }
