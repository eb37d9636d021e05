"""`You cannot have more than 8 food.`"""

from __future__ import annotations

from rulewright.backends.wording.values import nouns, numbers, references
from rulewright.backends.wording.writing.sentences import Passage, Sentence
from rulewright.backends.wording.writing.speaker import Speaker
from rulewright.model import expressions as ex
from rulewright.model import statements as st


def cap(speaker: Speaker, statement: st.Cap) -> Passage:
    lexicon = speaker.lexicon
    word = (
        lexicon.sorts((statement.sort,)) if statement.sort else lexicon.resource(statement.resource)
    )
    who = _bound(speaker, statement.players)
    if digits := numbers.figure(speaker, statement.most):
        return [Sentence(f"{who} have more than {digits} {word.form(digits != '1')}")]
    return [
        Sentence(f"{who} have more {word.plural} than {numbers.number(speaker, statement.most)}")
    ]


def _bound(speaker: Speaker, players: ex.Expression) -> str:
    players = references.plainly(speaker, players)
    if not players.type.many:
        return f"{references.mention(speaker, players).subject} cannot"
    if references.is_described(players):
        return f"no {nouns.Noun(speaker, players).bare(False)} can"
    return f"none of {references.listed(speaker, players)} can"
