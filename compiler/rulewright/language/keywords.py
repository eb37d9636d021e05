"""The language's own words. A spelling before `=` is read as the one after it."""

from __future__ import annotations

from collections.abc import Iterator

KEYWORDS = {
    "QUANTIFIER": "each|every=each|all|all of=all|no|up to|any number of|at least|at most|"
    "more than|less than|fewer than=less than|exactly|one of=among|among",
    "MANNER": "may|may not|secretly|repeatedly",
    "PREPOSITION": "to|from|for|by|into|onto|under|against|along|through|over|about|beside",
    "LINK": "of|on|in|among",
    "CLAUSE": ", or all they have|, or all you have=, or all they have|, going below zero|"
    ", ties share|, ties get the full prize|, ties get nothing|, rounded up|, rounded down|"
    ", counting zero|, ignoring zero|, without rewards|, once|at random|, at random=at random",
    "SEQUEL": ", then|, else",
    "CONDITIONAL": "if|unless|, if=if|, unless=unless",
    "TIMING": "when|whenever=when|after|instead of",
    "OTHERWISE": "otherwise",
    "REPEAT": "repeat",
    "UNTIL": "until|while",
    "TIES_GO_BY": ", ties go by",
    "RANKED_BY": "ranked by",
    "WITH": "with",
    "WHOSE": "whose",
    "THAT": "that|who|which",
    "IS": "is|are|is equal to",
    "HAS": "has|have|holds|hold|includes|include",
    "CAN": "can|cannot",
    "DOES_NOT": "does not|do not",
    "THERE_IS": "there is|there are",
    "NOT": "not",
    "AND": "and|, and=and",
    "OR": "or|, or=or|,",
    "PLUS": "plus|minus|except|+=plus",
    "TIMES": "times|divided by|per",
    "AT": "at",
    "EQUAL_TO": "equal to",
    "OPEN": "(|{",
    "CLOSE": ")|}",
    "_COLON": ":",
    "_TO_COLON": "to :",
    "_TIMES_COLON": "times :|time :",
    "_POSSESSIVE": "'s|'",
    "_LET": "let",
    "_BE": "be",
    "_AS": "as",
    "_REQUIRE": "require|requires",
    "_TREAT": "treat",
    "_WHERE": "where",
    "_FOR_EACH": "for each|for every|for each of",
    "_DURING": "during|during this",
    "_END": "end",
    "_AT_END_OF": "at the end of|at the end of this",
    "_THEN": "then",
    "_THAN": "than",
}

VERBS = (
    "gain|take|pay|give|lose|discard|return|remove|move|put|place|draw|shuffle|show|reveal|look at|"
    "advance|move back|set|become|become not|choose|roll|award|play|resolve|bid|announce|"
    "do nothing|go first|reverse the turn order|drop out|win|end|stop|succeed"
)

NOUNS = (
    "you|they|it|them=it|this card|this=this card|that many|missing|nobody|nothing=nobody|"
    "anyone|everyone=anyone|true|false|supply|number|kind|kinds|owner|colour|color=colour|"
    "location|room|position|bid|next player|previous player|turn order|in use|other|"
    "another=other|first|last|top|bottom|sole|total|highest|lowest|most|fewest|least=fewest|"
    "more|fewer|less=fewer|unique|empty|full|neutral"
)

# A noun follows these, so after them `bid` is never the verb.
MODIFIERS = frozenset(
    {"highest", "lowest", "most", "fewest", "unique", "total", "other", "another", "sole", "top"}
)

# After these a common noun means any of its sort, as it does after "a".
QUANTIFYING = frozenset({"each", "every", "no", "all", "per"})

POSSESSIVES = {"your": "you", "their": "they", "its": "it"}

NUMBER_WORDS = (
    *("zero", "one", "two", "three", "four", "five", "six"),
    *("seven", "eight", "nine", "ten", "eleven", "twelve"),
)


def spellings(table: str) -> Iterator[tuple[str, str]]:
    """Each spelling in one of the tables above, with what it is read as."""
    for entry in table.split("|"):
        spelling, _, meaning = entry.partition("=")
        yield spelling, meaning or spelling
