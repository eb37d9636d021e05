"""What to write in place of something that is beyond the language, in the pack's own words."""

from __future__ import annotations

import re
from collections.abc import Iterator

from rulewright.check.readings.mending import Reads
from rulewright.check.readings.stand_ins import own_words, without_ending
from rulewright.check.symbols import Symbols
from rulewright.diagnostics import Diagnostic
from rulewright.english import third_person, with_article
from rulewright.syntax import advice
from rulewright.syntax.built_in_words import built_in_words
from rulewright.syntax.sentence import Sentence

_THINGS = ("resource", "kind", "sort", "choice")
_A_PRICE = re.compile(r"\b(costs?|price|fee)\b")


def lesson(symbols: Symbols, sentence: Sentence, reads: Reads) -> Diagnostic | None:
    found = advice.topic_of(sentence.words)
    if not found:
        return None
    topic, match = found
    start = len(match.string[: match.start()].split())
    end = min(start + len(match[0].split()), len(sentence.words))
    after = sentence.between(end, len(sentence.words))
    before = sentence.between(0, start)

    def works(text: str) -> bool:
        return reads(sentence.reworded(text))

    blanks = _blanks(symbols, sentence) | {
        "before": before[:1].lower() + before[1:],
        "after": after,
    }
    said = match.groupdict(default="")
    noun = (said.get("thing", "").split() or [said.get("each", "")])[-1]
    thing = blanks["thing"] = without_ending(noun) or blanks["unit"]
    verbs = _plain_verbs(symbols, said.get("verb") or "played")
    deeds = (f"{verb} {with_article(thing)}" for verb in verbs)
    possible = (one for one in deeds if works(f"During this game, you may not {one}"))
    blanks["deed"] = next(possible, f"gain {blanks['units']}")
    blanks["does"] = third_person(blanks["deed"])
    lines: list[str] = []
    was_offered = False
    for way in topic.ways:
        texts = (" ".join(one.format_map(blanks).split()) for one in way.sentences)
        text = next(filter(works, texts), "")
        was_offered = bool(text or not way.sentences) and not (way.is_a_fallback and was_offered)
        if was_offered:
            lines.append(way.lead.format_map(blanks) + f":\n  {text}" * bool(text))
    hint = "\n".join(lines).removeprefix("or ")
    return Diagnostic("beyond-the-language", topic.message, sentence.span_of(start, end), hint)


def _blanks(symbols: Symbols, sentence: Sentence) -> dict[str, str]:
    own = own_words(symbols)
    units = [one for category in ("resource", "kind", "sort") for one in own[category][:2]]
    unit, several = (units[0][0].spelling, units[0][1]) if units else ("...", "...")
    said = [without_ending(word) for word in sentence.words]
    named = (
        word
        for word in said
        if any(one.category in _THINGS for one in symbols.vocabulary.meanings(word))
    )
    one, other, *_ = dict.fromkeys([*named, *(one.spelling for one, _ in units), "this", "that"])
    # A term that is tried while another is being checked could seem to rest on itself.
    terms = [] if symbols.pending else [term.word for term in symbols.terms.values()]
    terms.sort(key=lambda term: -len(set(term.split()).intersection(said)))
    limits = (term for term in terms if term.endswith(" limit") and term.split()[0] in said)
    is_a_limit = "limit" in said or "draw" in said
    periods = (*(word for word in said if word != "game"), "turn", *symbols.periods, "game")
    return {
        "unit": unit,
        "units": several,
        "one": one,
        "other": other,
        "period": next(one for one in periods if one in (*symbols.periods, "game")),
        "term": next(limits if is_a_limit else filter(_A_PRICE.search, terms), "..."),
    }


def _plain_verbs(symbols: Symbols, past: str) -> Iterator[str]:
    for meaning in (*symbols.vocabulary.meanings(past), *built_in_words().meanings(past)):
        if meaning.tag == "DID":
            phrase = symbols.phrases.get(meaning.name)
            yield phrase.word if phrase else meaning.name
