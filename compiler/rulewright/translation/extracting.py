"""Every message of a pack, found by wording all that it can print. Its cards come first."""

from __future__ import annotations

from collections.abc import Iterator

from rulewright.backends.print.basis_marks import claims
from rulewright.backends.print.cards.faces import Faces
from rulewright.backends.print.choosing import brought_by
from rulewright.backends.print.printing import Printing, Selection
from rulewright.backends.print.sheets.aid import aid_outline
from rulewright.backends.print.sheets.reference import cards_outline, sheet_outline
from rulewright.insight.contents import items
from rulewright.model.pack import Pack, Phrase, Rule, Term
from rulewright.translation.printed import Translated
from rulewright.translation.shown import TranslatedDescriber
from rulewright.translation.translator import Translator, Use

# Words that only some options bring about.
_RARE = ("1 of 2", "House rule", "house rules")


def messages_of(pack: Pack) -> dict[str, Use]:
    whole = Printing(pack)
    translator = Translator(pack, [], whole.span, lambda icon: bool(whole.look.icon(icon)))
    language = Translated(translator)
    printings = [whole, *_narrower(whole)]
    for printing in printings:
        faces = Faces(printing)
        for card in faces.on_the_table() if printing.selection.only is None else ():
            language.face(faces.face(card))
    for outline in (aid_outline, cards_outline, sheet_outline):
        for printing in printings:
            language.outline(outline(printing))
    for label in _RARE:
        language.words(label)
    describer = TranslatedDescriber(pack, translator)
    for item in items(pack):
        if item.is_card or isinstance(item.declaration, Phrase | Term | Rule):
            describer.describe(item)
    return translator.uses


def _narrower(whole: Printing) -> Iterator[Printing]:
    """A choice of each kind that changes the wording, and not only what is printed."""
    pack = whole.pack
    for id in pack.modules:
        yield whole.of(only=frozenset(brought_by(pack, [id])), expansions=(id,))
    if pack.modules or len(pack.players) > 1:
        yield whole.of(modules=frozenset(pack.modules_for()), players=max(pack.players))
        yield whole.of(modules=frozenset(), players=min(pack.players))
    bases = {claim.basis for item in items(pack) for claim in claims(item.provenance)}
    if bases & {"stand-in", "unknown"}:
        yield Printing(pack, Selection(stand_ins="blank"))
        yield Printing(pack, Selection(stand_ins="hide"))
