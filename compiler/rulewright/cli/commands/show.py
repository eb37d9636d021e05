"""`rulewright show`."""

from __future__ import annotations

from typing import Any

import click

from rulewright.cli import common, faults, languages
from rulewright.cli.rule_text import say_wrapped
from rulewright.diagnostics import nearest
from rulewright.english import slug
from rulewright.insight.contents import Item, items
from rulewright.insight.descriptions import Describer, Description, copies
from rulewright.model.pack import Entry, Pack, Phrase, Provenance, Term


@click.command("show")
@common.pack_argument
@click.argument("wanted", metavar="[CARD]", required=False)
@languages.option
@common.json_option
def command(reference: str, wanted: str | None, as_json: bool, language: str | None = None) -> None:
    """Show the text of every card, or of one with the phrases that it relies on.

    CARD is an id or a name. A phrase, a term or a rule can be named too.

    \b
    Example:
      rulewright show andromeda highrises
    """
    compilation = common.compilation_of(reference)
    pack = compilation.require()
    faults.report_diagnostics(compilation.diagnostics)
    if (translator := languages.translator_for(language, compilation)) is None:
        _show(pack, Describer(pack), wanted, as_json)
        return
    from rulewright.translation.shown import TranslatedDescriber

    _show(pack, TranslatedDescriber(pack, translator), wanted, as_json)
    for credit in translator.credits:
        common.tell(credit, dim=True)
    faults.report_diagnostics(translator.warnings())


def _show(pack: Pack, describer: Describer, wanted: str | None, as_json: bool) -> None:
    everything = list(items(pack))
    if wanted is None:
        shown = [item for item in everything if item.is_card]
    else:
        shown = _find(pack, everything, wanted)
    if as_json:
        document = {"cards": [_as_json(pack, describer, item) for item in shown if item.is_card]}
        if others := [_as_json(pack, describer, item) for item in shown if not item.is_card]:
            document["rules"] = others
        common.say_json(document)
        return
    if not shown:
        common.tell(f"{pack.id} has no cards.")
    if wanted is not None and len(shown) == 1 and isinstance(card := shown[0].declaration, Entry):
        shown += [Item("phrase", used.id, used) for used in describer.wording.phrases_used(card)]
    told: set[str] = set()
    for position, item in enumerate(shown):
        if position:
            common.say()
        _say(item, describer.describe(item))
        _say_basis(item.provenance, told if wanted is not None else None)


def _find(pack: Pack, everything: list[Item], wanted: str) -> list[Item]:
    """The card with that id, or else all that go by that name."""
    name = slug(wanted)
    by_id = [item for item in everything if item.is_card and item.id == name]
    named = [item for item in everything if name and name in _names(item)]
    if found := by_id or [item for item in named if item.is_card] or named:
        return found
    match = nearest(name, (known for item in everything for known in _names(item)))
    hint = f'Did you mean "{match}"?' if match else "Leave it out to see every card."
    raise click.UsageError(f'{pack.id} has no card, phrase or rule "{wanted}". {hint}')


def _names(item: Item) -> set[str]:
    match declared := item.declaration:
        case Phrase(verb=name) | Term(word=name):
            return {slug(item.id), slug(name)}
        case _:
            return {slug(item.id), slug(declared.name)}


def _as_json(pack: Pack, describer: Describer, item: Item) -> dict[str, Any]:
    description = describer.describe(item)
    found: dict[str, Any] = {
        "id": item.id,
        "kind": item.kind,
        "name": description.title,
        "text": description.text,
        "basis": item.provenance.basis,
    }
    if item.is_card and isinstance(item.declaration, Entry):
        found["count"] = copies(pack, item.declaration)
    return found


def _say(item: Item, description: Description) -> None:
    label = f"{item.kind} {item.id}" if item.is_card else item.kind
    common.say(f"{description.title} ({label})", bold=True)
    say_wrapped(description.text)
    card = item.declaration
    if isinstance(card, Entry) and item.is_card and set(card.text or ()) - set(card.effects):
        say_wrapped('Printed as typed, and not playable yet: see "rulewright gaps".', fg="yellow")
    facts = " | ".join(f"{name}: {fact}" for name, fact in description.facts.items())
    say_wrapped(facts, dim=True)


def _say_basis(provenance: Provenance, told: set[str] | None) -> None:
    """With `told`, gives each note that is not yet in it; without, only why a rule is missing."""
    for field, basis, note in (("", provenance.basis, provenance.note), *provenance.fields):
        if basis == "house" and provenance.variant:
            note = f"{provenance.variant}. {note}".strip()
        if basis not in (None, "rulebook"):
            mark = f"[{field}: {basis}]" if field else f"[{basis}]"
            explained = basis in ("unknown", "house") or (told is not None and note not in told)
            if told is not None:
                told.add(note)
            say_wrapped(f"{mark} {' '.join(note.split())}" if explained else mark, fg="yellow")
