"""Whether lasting effects hold in a discard pile. Format 1 has Switch.POWER_WHEN_DISCARDED."""

from __future__ import annotations

from dataclasses import replace

from rulewright.check import yaml_values
from rulewright.check.symbols import Symbols
from rulewright.diagnostics import Diagnostic, KeyEdit
from rulewright.english import series
from rulewright.model.pack import Sort, discard_piles

KEY = "lasts when discarded"


def settle(symbols: Symbols, sort: Sort) -> Sort:
    """A kind follows the format of the file that declares it."""
    node, span = symbols.nodes[sort.name], sort.provenance.span
    lasting = [field.name for field in sort.fields.values() if field.role == "lasting effect"]
    piles = discard_piles(symbols.sorts, sort)
    if sort.category != "card" or not lasting or not piles:
        return sort
    if yaml_values.scalar(node, KEY) or symbols.document.format_at(span) > 1:
        return replace(sort, lasts_when_discarded=yaml_values.flag(node, KEY))
    message = (
        f"a {sort.name}'s {series(lasting)} still holds once it is in the {series(piles, 'or')}"
    )
    hint = (
        f'give the kind {sort.name} "{KEY}: false" to end it there, or "{KEY}: true" to keep it so'
    )
    causes = [yaml_values.key_span(yaml_values.mapping(node, "fields"), name) for name in lasting]
    causes += [symbols.sorts[pile].provenance.span for pile in piles]
    cause = max([span, *causes], key=symbols.layer)
    edit = KeyEdit(span, KEY, True) if symbols.layer(cause) == symbols.layer(span) else None
    symbols.diagnostics.append(
        Diagnostic("old-reading", message, cause, hint, "warning", edit=edit)
    )
    return sort
