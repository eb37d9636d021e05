"""Finding, in a pack, what a variant names."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from rulewright.compose import sections
from rulewright.compose.variants.edits import Keys, path_of
from rulewright.diagnostics import Diagnostic, unknown_name
from rulewright.english import fold
from rulewright.source.nodes import Mapping, Node, Scalar, lookup, text_at

_MOST_SUGGESTIONS = 50  # each one looks through every name


class Matcher:
    """The methods that take a `verb` report a name that matches nothing, and give None."""

    def __init__(self, root: Mapping, diagnostics: list[Diagnostic]) -> None:
        self.root = root
        self.kinds = sections.card_sections(root)
        self.diagnostics = diagnostics
        self._card_sections = [name for name in root.entries if sections.holds_cards(name)]
        self._sections_by_card = {
            fold(card): section for section in self._card_sections for card in self._names(section)
        }
        self._spellings: dict[int, dict[str, str]] = {}

    def at(self, keys: Keys) -> Node | None:
        return lookup(self.root, *path_of(keys))

    def spelt(self, keys: Keys, key: Scalar) -> Scalar:
        """The key as the pack spells it, since case and accents do not matter."""
        holder = self.at(keys)
        if not isinstance(holder, Mapping) or key.text in holder.entries:
            return key
        if id(holder) not in self._spellings:
            self._spellings[id(holder)] = {fold(name): name for name in holder.entries}
        name = self._spellings[id(holder)].get(fold(key.text))
        return key if name is None else replace(key, text=name, value=name)

    def find(self, keys: Keys, key: Scalar) -> Keys | None:
        found = (*keys, self.spelt(keys, key))
        return None if self.at(found) is None else found

    def find_card(self, key: Scalar) -> Keys | None:
        section = self._sections_by_card.get(fold(key.text))
        return None if section is None else self.find((text_at(section, key.span),), key)

    def card(self, key: Scalar, verb: str, hint: str, others: Iterable[str] = ()) -> Keys | None:
        keys = self.find_card(key)
        if keys is None:
            cards = self._sections_by_card
            self._no_match(
                key, f'there is no card "{key.text}" to {verb}', cards, others, hint=hint
            )
        return keys

    def section_or_card(self, key: Scalar, verb: str) -> Keys | None:
        names = [*sections.BODY, *self._card_sections, *self.kinds]
        if key.text in names and key.text not in (*sections.HEADING, *sections.INHERITED):
            return (key,)
        hint = 'a new card goes under "add"; anything but a card goes under its section'
        return self.card(key, verb, hint, names)

    def member(self, keys: Keys, key: Scalar, verb: str) -> Keys | None:
        found = self.find(keys, key)
        if found:
            return found
        if len(keys) == 2 and keys[0].text in sections.MEMBERS:  # `rows` may go without saying
            return self.member(
                (*keys, text_at(sections.MEMBERS[keys[0].text], key.span)), key, verb
            )
        where = " of ".join(f'"{step.text}"' for step in reversed(keys[1:] or keys))
        hint = 'to make a new one, put it under "add"' if verb == "change" else "leave it out"
        if keys[-1].text == "values" and len(keys) > 1:
            hint = "give the card's effect as well, to use a new value in it"
        message = f'there is no "{key.text}" in {where} to {verb}'
        self._no_match(key, message, self._names(*path_of(keys)), hint=hint)
        return None

    def _names(self, *path: str) -> Iterable[str]:
        holder = lookup(self.root, *path)
        return holder.entries if isinstance(holder, Mapping) else ()

    def _no_match(self, key: Scalar, message: str, *known: Iterable[str], hint: str) -> None:
        if key.unreadable:
            return
        is_worth_it = len(self.diagnostics) < _MOST_SUGGESTIONS
        names = [name for group in known for name in group] if is_worth_it else []
        self.diagnostics.append(unknown_name("no-match", message, key.text, key.span, names, hint))
