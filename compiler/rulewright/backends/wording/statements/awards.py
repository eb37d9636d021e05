"""Prizes by rank, and how their ties are settled."""

from __future__ import annotations

from dataclasses import replace

from rulewright import english
from rulewright.backends.wording.values import amounts, measures, nouns, numbers, references, scope
from rulewright.backends.wording.writing.marks import ordinal
from rulewright.backends.wording.writing.sentences import Passage, Sentence
from rulewright.backends.wording.writing.speaker import Speaker
from rulewright.model import expressions as ex
from rulewright.model import statements as st
from rulewright.model.types import PLAYER, Variable
from rulewright.model.walk import find

_TIES = {
    "share": "tied players add up their prizes and split them",
    "full": "tied players each gain the higher prize",
    "nothing": "tied players gain nothing",
    "turn order": "ties go to the earlier player in turn order",
}


def award(speaker: Speaker, action: st.Award) -> Passage:
    prizes, notes = Sentence(_prizes(speaker, action)), []
    defaults = speaker.pack.defaults
    unusual = action.ties.rule == "share" and action.ties.round_up != bool(defaults.round_up)
    if action.ties.stated or unusual:
        notes += ties(speaker, action.ties, action.variable, with_rounding=unusual)
    if action.zero_places != defaults.zero_places:
        notes.append(Sentence(zero_rule(action.zero_places)))
    speaker.topic = None  # `they` would be taken for the winners
    if name := speaker.introduce(action.result):
        notes.append(Sentence(f"those who take a place are {name}"))
    return [prizes, *(replace(note, bond="sequel") for note in notes)]


def _prizes(speaker: Speaker, action: st.Award) -> str:
    word, prizes = speaker.lexicon.resource(action.resource), _figures(action.prizes)
    players = nouns.Noun(speaker, action.players)
    if not prizes or players.is_qualified:
        everyone = references.thing(speaker, action.players)
        best = measures.extreme(speaker, action.key, action.variable)
        comma = "," * scope.is_loose(speaker, action.players)
        listed = numbers.number(speaker, action.prizes)
        return f"rank {everyone}{comma} by {best}, and award {word.plural} by rank: {listed}"
    who = players.bare(len(prizes) > 1)
    best = measures.extreme(speaker, action.key, action.variable)
    if len(prizes) == 1:
        return f"the {who} with the {best} gains {prizes[0]} {word.form(prizes[0] != 1)}"
    places = english.series([ordinal(place + 1) for place in range(len(prizes))])
    listed = english.series([str(prize) for prize in prizes])
    return f"the {who} with the {places} {best} gain {listed} {word.plural}"


def _figures(prizes: ex.Expression) -> tuple[int, ...]:
    only = prizes.parts[0] if isinstance(prizes, ex.Union) and len(prizes.parts) == 1 else prizes
    if isinstance(only, ex.Constant) and isinstance(only.value, int):
        return (only.value,)
    return amounts.listed_numbers(only)


def ties(speaker: Speaker, rule: st.Ties, player: Variable | None, with_rounding: bool) -> Passage:
    settled = _TIES[rule.rule]
    if rule.rule == "share" and with_rounding:
        settled += f", rounding {'up' if rule.round_up else 'down'}"
    if not rule.keys:
        return [Sentence(settled)]
    keys = measures.ranking(speaker, rule.keys, player or measured(rule))
    if rule.rule == "turn order":
        return [Sentence(f"ties are broken by {keys}, then turn order")]
    return [Sentence(f"ties are broken by {keys}"), Sentence(settled, lead="after that")]


def measured(rule: st.Ties) -> Variable:
    """The player that a default's tie-breakers speak of."""
    players = (local.variable for local in find(rule.keys, ex.Local) if local.type == PLAYER)
    return next(players, Variable("player", PLAYER, "it", 0))


def zero_rule(places: bool) -> str:
    return f"a count of 0 {'still takes a' if places else 'takes no'} place"
