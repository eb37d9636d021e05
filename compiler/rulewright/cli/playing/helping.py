"""What `help` says during a game: the commands, and the text of any card or rule."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial

from rulewright.backends.wording import Wording
from rulewright.backends.wording.text import Text, plain
from rulewright.diagnostics import nearest
from rulewright.english import slug
from rulewright.model.pack import Pack
from rulewright.runtime import Game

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

Topic = tuple[str, str, Callable[[], Text]]  # an id, a title, and how to word it


def explain(pack: Pack, game: Game, words: str) -> str:
    topics = list(_topics(pack, game))
    wanted = slug(words)
    exact = [topic for topic in topics if wanted in (slug(topic[0]), slug(topic[1]))]
    found = exact or [topic for topic in topics if wanted and wanted in slug(topic[1])]
    if not found:
        match = nearest(words, [title for _, title, _ in topics])
        return f'No card or rule is called "{words}".' + (f' Try "{match}".' if match else "")
    if len(found) > _MOST_SHOWN and not exact:
        return "Which one? " + ", ".join(dict.fromkeys(title for _, title, _ in found))
    return "\n\n".join(f"{title}\n{plain(text())}".strip() for _, title, text in found)


def _topics(pack: Pack, game: Game) -> Iterator[Topic]:
    wording = Wording(pack)
    table = frozenset(game.modules), len(game.players)
    for sort in pack.sorts.values():
        for entry in sort.entries:
            if entry.presence.holds(*table) and (entry.effects or sort.category == "card"):
                yield entry.id, entry.name, partial(wording.card, entry)
    for phrase in pack.phrases.values():
        if phrase.presence.holds(*table):
            yield phrase.verb, wording.phrase_title(phrase), partial(wording.phrase, phrase)
    for term in pack.terms.values():
        if term.presence.holds(*table):
            yield term.word, wording.term_title(term), partial(wording.term, term)
    for rule in (*pack.rules, *pack.setup):
        if rule.presence.holds(*table):
            yield rule.id, rule.name, partial(wording.rule, rule)
