"""The rules that a pack states once, and that its cards therefore leave out."""

from __future__ import annotations

from collections.abc import Collection

from rulewright.backends.wording import narration
from rulewright.backends.wording.statements import actions, awards
from rulewright.backends.wording.writing.lexicon import Lexicon
from rulewright.backends.wording.writing.sentences import Passage, Sentence, under
from rulewright.backends.wording.writing.speaker import Speaker
from rulewright.model import statements as st
from rulewright.model.walk import actions_in


def defaults(lexicon: Lexicon, unnamed: Collection[str] = ()) -> dict[str, Passage]:
    """Each default that is stated, by its key in the pack. `unnamed` terms go by their `says`."""
    stated = lexicon.pack.defaults
    found = {
        f"shortfall of {name}": _shortfall(Speaker(lexicon), name, shortfall)
        for name, shortfall in stated.shortfalls.items()
    }
    if stated.ties is not None:
        listed = narration.many_tie_breakers(Speaker(lexicon), stated.ties, unnamed)
        found["ties"] = listed or awards.ties(Speaker(lexicon), stated.ties, None, False)
    if stated.round_up is not None:
        found["rounding"] = [Sentence(f"fractions round {'up' if stated.round_up else 'down'}")]
    if stated.zero_places is not None:
        zero = awards.zero_rule(stated.zero_places)
        found["zero places"] = [Sentence(zero, lead="when prizes go by rank")]
    if stated.currency:
        found["currency"] = [
            Sentence(f"bids are paid in {lexicon.resource(stated.currency).plural}")
        ]
    return found


def _shortfall(speaker: Speaker, name: str, shortfall: st.Shortfall) -> Passage:
    lexicon = speaker.lexicon
    word = lexicon.resource(name) if name in speaker.pack.resources else lexicon.sort(name)
    lead = f"if you must pay more {word.plural} than you have"
    if shortfall.rule == "debt":
        return [Sentence("pay in full and go below zero", lead=lead)]
    if first := next(actions_in(shortfall.body), None):
        speaker.reader = speaker.identity(first.actor)
    paid = Sentence("pay all you have", lead=lead)
    if shortfall.rule == "lapse":
        return [paid]
    rest = actions.consequence(speaker, shortfall, word)
    if len(rest) == 1 and rest[0].is_simple:
        return [Sentence(f"pay all you have, then {rest[0].spoken()}", lead=lead)]
    return [paid, *under("then", rest)]
