"""What `show` says, in another language. Facts are a pack's keys and values, and stay as typed."""

from __future__ import annotations

from dataclasses import replace

from rulewright.backends.wording import Text, plain
from rulewright.insight.contents import Item
from rulewright.insight.descriptions import Describer, Description
from rulewright.model.pack import Entry, Pack
from rulewright.translation.translator import Translator


class TranslatedDescriber(Describer):
    def __init__(self, pack: Pack, translator: Translator) -> None:
        super().__init__(pack)
        self._to = translator

    def describe(self, item: Item) -> Description:
        declared = item.declaration
        name = declared.name if isinstance(declared, Entry) else item.id
        with self._to.at(name, item.provenance.span):
            found = super().describe(item)
            flavour = {
                key: self._to.words(found.facts[key]) for key in {"flavour"} & {*found.facts}
            }
            return replace(found, title=self._to.name(found.title), facts=found.facts | flavour)

    def written(self, text: Text) -> str:
        return plain(self._to.text(text))
