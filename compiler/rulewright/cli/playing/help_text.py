"""What `help` says during a game: the commands, and the text of any card or rule."""

from __future__ import annotations

from collections.abc import Sequence

from rulewright.diagnostics import nearest
from rulewright.english import slug
from rulewright.insight.contents import Item, items
from rulewright.insight.descriptions import Describer
from rulewright.model.pack import Entry, Pack, Phrase, Rule, Term

COMMANDS = """\
Answer with an option's number, or some of its words. At any question you can also type:
  help NAME    what a card or a rule does
  look NAME    a player, a place or a card in full; "look" alone lists them
  table        the table again
  log          everything that has happened
  undo         take back the last answer that a person gave
  save FILE    keep a copy under another name (the game saves itself as you go)
  quit         stop for now"""

_MOST_SHOWN = 4


class Handbook:
    """The cards and rules of one table."""

    def __init__(self, pack: Pack, modules: Sequence[str], players: int) -> None:
        self._pack = pack
        self._describer = Describer(pack)
        self._items = [
            item
            for item in items(pack)
            if isinstance(item.declaration, Entry | Phrase | Term | Rule)
            and item.declaration.presence.holds(frozenset(modules), players)
        ]

    def explain(self, words: str) -> str:
        wanted = slug(words)
        titled = [(self._describer.describe(item).title, item) for item in self._items]
        exact = [item for title, item in titled if wanted in (slug(item.id), slug(title))]
        partly = {title: item for title, item in titled if wanted and wanted in slug(title)}
        if exact or 0 < len(partly) <= _MOST_SHOWN:
            return "\n\n".join(map(self._explained, exact or partly.values()))
        if partly:
            return f"Which one? {', '.join(partly)}"
        match = nearest(words, [title for title, _ in titled])
        return f'No card or rule is called "{words}".' + (f' Try "{match}".' if match else "")

    def gist(self, card: str) -> str:
        """A card's fields and text on one line."""
        item = next(item for item in self._items if item.is_card and item.id == card)
        text = " ".join(self._describer.describe(item).text.split())
        return " ".join(filter(None, (self._fields(item), text)))

    def _explained(self, item: Item) -> str:
        """With the phrases that a card relies on, as its own text may be just one of them."""
        description = self._describer.describe(item)
        lines = [description.title, description.text, self._fields(item)]
        if isinstance(item.declaration, Entry):
            for phrase in self._describer.wording.phrases_used(item.declaration)[:_MOST_SHOWN]:
                used = self._describer.describe(Item("phrase", phrase.id, phrase))
                lines += [f"  {line}" for line in f"{used.title}: {used.text}".splitlines()]
        return "\n".join(filter(None, lines))

    def _fields(self, item: Item) -> str:
        if not isinstance(entry := item.declaration, Entry):
            return ""
        fields = self._pack.sorts[entry.sort].fields.values()
        labels = {n for f in fields if f.role == "value" for n in (f.name, f.label)}
        facts = self._describer.describe(item).facts.items()
        listed = "; ".join(f"{label}: {fact}" for label, fact in facts if label in labels)
        return f"({listed})" if listed else ""
