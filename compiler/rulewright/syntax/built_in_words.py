"""The language's own words, by the tag that grammar.lark gives them.

Each line is a word as the checker knows it, and after `=` its spellings. `[...]` may be left out,
`(a|b)` is either, `~` is silence, `*` marks a plural, and a spelling that ends in `?` is tried only
if nothing else reads.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache

from rulewright.english import gerund, third_person
from rulewright.syntax.vocabulary import Meaning, Vocabulary

_AND = "and = and|&"
_THEN = "then = [,] [and] (then|afterwards|after that) [,]"
_ELSE = "else = , (else|otherwise|or else) [,]|or else"

PREPOSITIONS = (
    *("to", "from", "for", "by", "into", "onto", "under"),
    *("against", "along", "through", "over", "about", "beside"),
)

KEYWORDS = {
    # Sentences
    "NEXT": f"{_THEN}\n{_ELSE}\nand = [,] and|, but|,?",
    "PAUSE": ", = ,|[,] then|~?",
    "COLON": ":",
    "CONNECTIVE": """
        then = then|afterwards|after that|next|finally
        otherwise = otherwise|else|if not
        also = also|in addition|additionally|first
        now = now|immediately""",
    "IF": "if = [,] if|[,] [but] only if|[,] provided [that]\nunless = [,] unless",
    "UNTIL": "until = [,] until\nwhile = [,] (while|as long as)",
    "FOR_EACH": "for each = for (each|every) [of]",
    "REPEAT": "repeat = repeat [this]|do this",
    "TIMES_OVER": "times = times|time",
    "DURING": """
        during = during [this|the]|this
        during = for [the rest of] (this|the)|until [the] end of [the|this]""",
    "AT_END": "end = at [the] end of [the|this]\neach end = at [the] end of (each|every)",
    "AT_PERIOD": "at = at [the]",
    "ENDING": "end",
    "TIMING": "when = when|whenever\nafter\nbefore\ninstead of",
    "ONCE": "once = , once",
    "LET": "let",
    "_BE": "be",
    "REQUIRE": "require = require|requires",
    "TREAT": "treat",
    "_AS": "as",
    "AS_NAME": "as",
    # What is done
    "MANNER": """
        may = may|can
        may not = may not|cannot|can't|can not|must not
        must = must|will|shall|has to|have to
        secretly
        repeatedly
        also = also|immediately|now|each?""",
    "SECRETLY": "secretly",
    "THEN": f"{_THEN}\n{_ELSE}\nand = , and|,?|and?",
    "EITHER": "either",
    "OR_VERB": "or = [,] or",
    "OR_VERB_TIGHT": "or",
    "_COMMA_OR_VERB": ",",
    "_OR_EVENT": "or",
    "AND_VERB": _AND,
    "TO_VERB": "to = to|in order to",
    "CHOOSE_ONE": "choose = (choose|chooses) [one|1]",
    "OPEN_VERBS": "(",
    "_INDIRECT": "~?",
    "_FURTHER": "~?",
    "PREPOSITION": "\n".join(PREPOSITIONS),
    "RATE": "per = per|for (each|every)",
    "_COMMA_ASIDE": ",",
    "_OPEN_ASIDE": "(",
    "_CLOSE_ASIDE": ")",
    "REMARK": """
        or all they have = or all (they|you) have
        going below zero = going below zero [if need be]
        ties share
        ties get the full prize = ties get [the] full prize
        ties get nothing
        rounded up = (rounded|rounding|round) up
        rounded down = (rounded|rounding|round) down
        counting zero
        ignoring zero
        without rewards = without rewards|ignoring any rewards
        at random = at random|randomly""",
    "TIES_GO_BY": "ties go by",
    "LIMIT": """
        most = [[up] to a] (max|maximum) [of]|max .|at most
        least = [[down] to a] (min|minimum) [of]|min .|at least""",
    # Tests
    "COMMA_AND_TEST": "and = , and",
    "AND_TEST": "and = and|but",
    "OR_TEST": "or = [,] or|,?",
    "OR_TEST_TIGHT": "or",
    "AND_STATE": "and = and|but",
    "OR_STATE": "or",
    "THERE_IS": "there is = there (is|are)|there 's",
    "NOT": "not",
    "OPEN_TEST": "(|{",
    "ARTICLE_OF_FLAG": "the = a|an|the",
    "IS": "is = is|are|is equal to|equals\nis not = isn't|aren't",
    "INSIDE": "in = in|on|of\namong",
    "HAS": "has = has|have|holds|hold|includes|include|contains|contain",
    "DOES_NOT": "does not = (does|do) not|doesn't|don't",
    "HELPER": "can\ncannot = cannot|can't|can not\ndoes not = (does|do) not|doesn't|don't",
    "COMPARATIVE": "more\nfewer = fewer|less",
    "_THAN": "than",
    "DOES": "does = do|does|has|have",
    "_THEN_KEY": "then",
    # Values
    "EITHER_NOUN": "either",
    "OR": "or = [,] or|,?\nand/or = and / or",
    "OR_TIGHT": "or",
    "_COMMA_OR": ",",
    "AND": "and = [,] and|&",
    "_COMMA_AND": ",",
    "JOIN_NOUNS": "and\nor\nand/or = and / or",
    "QUANTIFIER": """
        each = each [of]|every
        all = all [of]
        no
        any number of = any (number|amount) of
        among = among|any of
        up to
        at least
        at most = at most|no more than
        more than
        less than = (less|fewer) than
        exactly""",
    "OR_MORE": "at least = or (more|higher|greater)|+\nat most = or (fewer|less|lower)",
    "EQUAL_TO": "equal to",
    "PLUS": "plus = [,] plus|+\nminus\nexcept = except|other than",
    "TIMES": "times\ndivided by\nat",
    "PER": "per = per|for (each|every)",
    "PART_OF": "of",
    "FRACTION": "half = half [of]\ntwice = twice|double",
    "NUMBER_OF": "number of = (number|amount) of",
    "SET_OF": "set of = [complete|full] (set|sets) of",
    "OPEN": "(|{",
    "CLOSE": ")|}",
    # Noun phrases
    "ARTICLE": "a = a|an\nthe\nany\nanother\nthis\nthat = that|those|these",
    "POSSESSIVE": "you = your\nthey = their\nit = its",
    "OWNS": "'s = 's|'",
    "OF": "of",
    "IN": "in\non\namong",
    "WITH": "with",
    "WHOSE": "whose",
    "THAT": "that = that|who|which",
    "_THAT_ONE": "~|that|which",
    "HELD": "has = has|have|holds|hold\nowns = owns|own|controls|control",
    "WHERE": "where",
    "RANKED_BY": "ranked by",
    "AFTERWORD": "of choice = of (your|their) choice\nanywhere = [from] anywhere",
    "OR_MORE_AFTER": "at least = or more\nat most = or (fewer|less)",
    "_AFTER_A_NAME": "~?",
    "_END": "~",
    "_END_OF": "~",
    "_END_WHERE": "~",
}

NOUNS = {
    "PROPER_NOUN": """
        you
        they
        it
        this card = this?
        that many = that (many|much)
        missing
        nobody = nobody|nothing|no one|no-one
        acting player
        true
        false
        supply
        number = number?
        owner
        colour = colour|color
        location
        bid
        next player
        previous player
        turn order
        in use
        empty
        full
        neutral""",
    "NOUN": """
        them
        anyone = anyone|anybody
        everyone = everyone|everybody
        opponent
        opponent = opponents*
        kind
        kind = kinds*
        room
        position""",
    "NAMED_AMOUNT": "that many = that (many|much)\nmissing\nbid\nit = it?",
    "FLAG": "true\nfalse",
    "SELECTOR": "first\nlast\ntop\nbottom",
    "DESCRIBER": """
        first
        last
        top
        bottom
        sole
        other
        total
        highest
        lowest
        most
        fewest = fewest|least
        unique
        empty
        full
        neutral""",
}

# A verb, then the words among `on`, `in`, `of` and `with` that it can take for itself.
VERBS = """
    gain
    take
    pay
    give
    lose
    discard
    return
    remove
    move > on in
    put > on in
    place > on in
    draw
    shuffle
    show
    reveal
    look at
    advance > on
    move back > on
    set
    become
    become not
    choose
    roll
    award
    play
    resolve
    bid
    announce
    do nothing
    go first
    reverse the turn order = reverse [the] turn order
    drop out
    win
    end
    stop
    succeed > with"""
GIVING = ("give", "pay", "show")  # `give them 2 coins`

NUMBERS = (
    *("zero", "one", "two", "three", "four", "five", "six"),
    *("seven", "eight", "nine", "ten", "eleven", "twelve"),
)

# A pack may use any other built-in word for a name of its own, which then wins.
_RESERVED = (
    "you|they|it|them|this|this card|that many|nobody|nothing|anyone|everyone|supply|each|every|"
    "all|no|may|to|from|for|by|of|on|in|if|unless|when|whenever|after|otherwise|until|while|with|"
    "whose|that|who|which|is|are|has|have|can|not|and|or|per|at|let|be|as|where|then|than"
)
RESERVED = frozenset(_RESERVED.split("|"))

_CHOICE = re.compile(r"\(([^()\[\]]+\|[^()\[\]]+)\)|\[([^()\[\]]+)\]")


def _spelt_out(pattern: str) -> Iterator[str]:
    choice = _CHOICE.search(pattern)
    if choice is None:
        yield from pattern.split("|")
        return
    before, after = pattern[: choice.start()], pattern[choice.end() :]
    for part in choice[1].split("|") if choice[1] else [*choice[2].split("|"), ""]:
        yield from _spelt_out(before + part + after)


def entries(table: str) -> Iterator[tuple[str, str]]:
    """Each word of a table, with each of its spellings."""
    for line in table.strip().split("\n"):
        name, _, spellings = line.strip().partition(" = ")
        for spelling in dict.fromkeys(" ".join(s.split()) for s in _spelt_out(spellings or name)):
            yield name, spelling


@cache
def built_in_words() -> Vocabulary:
    words = Vocabulary()
    for category, tables in (("keyword", KEYWORDS), ("built-in", NOUNS)):
        for tag, table in tables.items():
            for name, spelling in entries(table):
                plural, last_resort = spelling.endswith("*"), spelling.endswith("?")
                meaning = Meaning(category, name, plural=plural, tag=tag, last_resort=last_resort)
                words.add_as_spelt(spelling.rstrip("*?"), meaning)
    for line in VERBS.strip().split("\n"):
        spellings, _, links = line.partition(" > ")
        for name, spelling in entries(spellings):
            for tag in ("VERB", "GIVING")[: 1 + (name in GIVING)]:
                meaning = Meaning("built-in", name, tag=tag, links=tuple(links.split()))
                words.add_as_spelt(spelling, meaning)
                words.add_as_spelt(third_person(spelling), meaning._replace(form="third"))
                words.add_as_spelt(gerund(spelling), meaning._replace(form="gerund"))
    return words
