"""Prizes by rank, and how their ties are settled."""

from __future__ import annotations

from rulewright import english
from rulewright.backends.wording.values import nouns, quantities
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
    passage = [Sentence(_prizes(speaker, action))]
    defaults = speaker.pack.defaults
    if action.ties.stated:
        unusual = action.ties.round_up != bool(defaults.round_up)
        passage += ties(speaker, action.ties, action.variable, with_rounding=unusual)
    if action.zero_places != defaults.zero_places:
        passage.append(Sentence(zero_rule(action.zero_places)))
    if name := speaker.introduce(action.result):
        passage.append(Sentence(f"those who take a place are {name}"))
    return passage


def _prizes(speaker: Speaker, action: st.Award) -> str:
    word = speaker.lexicon.resource(action.resource)
    players = nouns.Noun(speaker, action.players)
    prizes = action.prizes.value if isinstance(action.prizes, ex.Constant) else None
    if isinstance(prizes, int):
        prizes = (prizes,)
    if not isinstance(prizes, tuple) or players.is_qualified:
        everyone = players.whole()
        best = quantities.extreme(speaker, action.key, action.variable)
        amounts = quantities.number(speaker, action.prizes)
        return f"rank {everyone} by {best}, and award {word.plural} by rank: {amounts}"
    who = players.bare(len(prizes) > 1)
    best = quantities.extreme(speaker, action.key, action.variable)
    if len(prizes) == 1:
        return f"the {who} with the {best} gains {prizes[0]} {word.form(prizes[0] != 1)}"
    places = english.series([ordinal(place + 1) for place in range(len(prizes))])
    amounts = english.series([str(prize) for prize in prizes])
    return f"the {who} with the {places} {best} gain {amounts} {word.plural}"


def ties(speaker: Speaker, rule: st.Ties, player: Variable | None, with_rounding: bool) -> Passage:
    settled = _TIES[rule.rule]
    if rule.rule == "share" and with_rounding:
        settled += f", rounding {'up' if rule.round_up else 'down'}"
    if not rule.keys:
        return [Sentence(settled)]
    keys = quantities.ranking(speaker, rule.keys, player or _measured(rule))
    if rule.rule == "turn order":
        return [Sentence(f"ties are broken by {keys}, then turn order")]
    return [Sentence(f"ties are broken by {keys}"), Sentence(settled, lead="after that")]


def _measured(rule: st.Ties) -> Variable:
    """The player that a default's tie-breakers speak of."""
    players = (local.variable for local in find(rule.keys, ex.Local) if local.type == PLAYER)
    return next(players, Variable("player", PLAYER, "it", 0))


def zero_rule(places: bool) -> str:
    return f"a count of 0 {'still takes a' if places else 'takes no'} place"
