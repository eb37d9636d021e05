"""Hints for the English that people write, and that the language lacks."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

# Each pattern is matched against the folded sentence, with `^^` at the word that could not be read.
_HINTS = (
    (r"\d (\^\^ )?\. (\^\^ )?\d", "numbers are whole; for a part, write `divided by`"),
    (r"\^\^ [<>=!\u2264\u2265]", "write `is`, `is not`, `is at least` or `is more than`"),
    (r"\^\^ [-*/x\xd7] \d", "write `minus`, `times` or `divided by`"),
    (r"\^\^ [\"\u201c\u201d]", "a text needs a quote at each end, on one line"),
    (r"\^\^ (twice|thrice|\w+ times)$", "put the action below `repeat 2 times:`"),
    (r"\^\^ \d+(st|nd|rd|th)\b", "for prizes by rank, write `award 3/2/1 ... by ...`"),
    (r"\d (\^\^ )?000\b", "write the number without a space"),
    (
        r"rounded (up|down) [,)] (\^\^ )?and (\^\^ )?(half|a third|a quarter|\d)",
        "say how to round once, after the whole list; or say the verb again after `and`",
    ),
)


def hint_for(words: Sequence[str], index: int) -> str:
    """What the writer most likely meant, where reading stopped at `index`; or else nothing."""
    line = f"{' '.join(words[:index])} ^^ {' '.join(words[index:])}".lstrip()
    return next((hint for pattern, hint in _HINTS if re.search(pattern, line)), "")


class Way(NamedTuple):
    """Something to do instead. It is offered with the first of its sentences that compiles.

    {before} and {after} are the writer's words around those that the topic's pattern found. {deed}
    and {does} are the action that it found, and {one} and {other} are things that the sentence
    names. The other blanks are words of the pack.
    """

    lead: str
    sentences: tuple[str, ...] = ()
    is_a_fallback: bool = False  # it is left out if the way before it is offered


class Topic(NamedTuple):
    pattern: str
    message: str
    ways: tuple[Way, ...]


_AMOUNT = r"(\d+|one|two|three|a|an)( \w+)?"
_TOPICS = (
    Topic(
        rf"\b(costs?|pays?|paying) {_AMOUNT} (?<!or )(less|fewer|more)\b(?! (\w+ )?than)"
        rf"|\b(costs?|pays?|paying|draws?)( \w+){{1,2}} (?<!or )(less|fewer)\b(?! (\w+ )?than)"
        r"|\b(is|are) (free|cheaper|(reduced|increased|lowered|raised) by \w+)\b|\bdiscount\b"
        r"|\b(reduce|lower|increase|raise) (the|your|its|their) (costs?|prices?)\b",
        "a cost or a limit can be changed only if it is a term",
        (
            Way(
                "name the term that changes",
                (
                    "Your {term} is reduced by 1",
                    "During this {period}, your {term} is reduced by 1",
                ),
            ),
            Way(
                "to make a term, write `price: 3` under `terms:`\n"
                "have the rule that charges say `pay price {units}`, and the card:\n"
                "  During this {period}, your price is reduced by 1",
                is_a_fallback=True,
            ),
            Way(
                "or leave the cost as it is, and pay some back (or charge more) afterwards",
                ("Whenever you pay {units} this {period}, gain 1 {unit}",),
            ),
        ),
    ),
    Topic(
        r"\b((?P<each>\w+) (that )?)?(you|they|you've|they've|player|who)"
        r"( have| has| had)?( already)?"
        r" (?P<verb>\w+ed|drawn|drew|paid|spent|lost|built|bought|sold|taken|took|given|gave)\b"
        r"(?P<thing>( [\w']+){0,5}?) (earlier |so far )?(this|last|in the last) (?!way|card)\w+"
        r"|\b(played|gained|paid|drawn|lost) (earlier|so far|(this|last) (turn|round))\b",
        "a rule cannot look back at what happened before it",
        (
            Way(
                "it can watch for what happens from now on",
                ("Whenever you {deed} this {period}, gain 1 {unit}",),
            ),
            Way(
                "or keep count: write `tally: {{is: number}}` under `markers:`,"
                " and under `rules:`\n"
                "  counting: Whenever a player {does}, they increase their tally by 1\n"
                "  clearing: At the end of each {period}, each player sets their tally to 0\n"
                "a card can then say:\n  Gain {units} equal to your tally"
            ),
        ),
    ),
    Topic(
        r"(?<=\bfirst ).*\b(everyone|anyone|each player|every player|players)( else)? who\b",
        "a rule cannot tell the first to do something from those who follow",
        (
            Way(
                "give everyone the smaller prize, and the first the difference:\n"
                "  This {period}, whenever a player ..., they gain 2 {units}."
                " This {period}, the first player to ... gains 3 more {units}."
            ),
        ),
    ),
    Topic(
        r"^(then )?(do|repeat) (this|that|it)\b(?! until| while|( \w+){0,2} :)",
        "a sentence cannot repeat the one before it",
        (Way("end that sentence with how often, like `2 times` or `for each ...`"),),
    ),
    Topic(
        r"\bif (nobody|no one|anyone|everyone|all players|any player|no player) (does|do|did) ,",
        "a rule can count what was moved, but not the players who chose to",
        (Way("write it like `If the number of {units} paid this way is 0, ...`"),),
    ),
    Topic(
        r"\b(do|does) (the same|likewise)\b",
        "a sentence cannot stand for another",
        (Way("say the action again, in full"),),
    ),
    Topic(
        r"\b(skips?|miss|misses|loses?|forfeits?) (a|an|one|1|your|their|the)( next)? turn\b",
        "turns are given out by `play:` under `game:`, so a card cannot skip one by itself",
        (
            Way(
                "write `skipping: {{is: flag}}` under `markers:`\n"
                "have the card say `Become skipping`, and in `play:` write\n"
                "  if they are skipping:\n    become not skipping\n  otherwise:\n"
                "    (the turn, as it is now)"
            ),
            Way(
                "or forbid something for that time",
                ("Until the end of your next turn, you may not gain {units}",),
            ),
        ),
    ),
    Topic(
        r"\b(extra|additional|another|more|second) turns?\b|\b(go|goes|play|plays) again\b",
        "turns are given out by `play:` under `game:`, so a card cannot add one by itself",
        (
            Way("a card can have the turn taken at once", ("Take a turn",)),
            Way(
                "move the lines of one turn from `play:` into a phrase, `take a turn:`, under"
                " `phrases:`\nboth `play:` and the card can then say `Take a turn`",
                is_a_fallback=True,
            ),
        ),
    ),
    Topic(
        r"(, )?\b(at any (time|point|moment)|anytime|whenever you (like|want|wish))\b( ,)?",
        "players are asked only at set moments, so this must name one",
        (
            Way(
                "for example",
                (
                    "At the start of each of your {period}s, {before} {after}",
                    "At the end of each {period}, {before} {after}",
                    "At the end of each {period}, you may gain 1 {unit}",
                ),
            ),
            Way("or name what it answers, with `Whenever you ...`"),
        ),
    ),
    Topic(
        r"\b((counts?|counted|acts?|serves?) as|(is|are) wild|in place of|as (if|though))\b"
        r"|\buses? (\w+ ){1,3}(as|instead of)\b",
        "one thing can count as another only by way of a term",
        (
            Way(
                "name both under `terms:`, as in `stuff: {one} or {other}`\n"
                "and write that name in each rule that should accept either"
            ),
            Way(
                "or let the player exchange one for the other",
                ("You may trade 1 {one} for 1 {other}",),
            ),
        ),
    ),
    Topic(
        r"^(each|every|all|your|the)( of)?( your)? (?!\w*(player|opponent|neighbo|one|other))"
        r"(?P<each>\w+) (gives?|produces?|yields?|provides?|generates?)\b",
        "only players do things, so this must say who gains, and when",
        (
            Way("for example", ("Whenever you {deed} this {period}, gain 1 {unit}",)),
            Way("or, to pay out at once", ("Gain 1 {unit} for each {thing} you have",)),
        ),
    ),
)


def topic_of(words: Sequence[str]) -> tuple[Topic, re.Match[str]] | None:
    """What a refused sentence is about, if that is beyond the language however it is worded."""
    line = " ".join(words)
    found = ((topic, re.search(topic.pattern, line)) for topic in _TOPICS)
    return next(((topic, match) for topic, match in found if match), None)
