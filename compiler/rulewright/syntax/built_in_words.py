"""The language's own words, by the tag that grammar.lark gives them.

Each line is a word as the checker knows it, and after `=` its spellings. `[...]` may be left out,
`(a|b)` is either, `<` and `>` are round brackets, `~` is silence, `*` marks a plural, and a
spelling that ends in `?` is tried only
if nothing else reads.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache
from itertools import chain

from rulewright.english import gerund, past_forms, third_person
from rulewright.syntax import mechanism_words
from rulewright.syntax.vocabulary import Meaning, Vocabulary

_AND = "and = and|&"
_THEN = "then = [,] [and] (then|afterwards) [,]|(,|and|, and) after that [,]|[,] but [then]?"
_ELSE = "else = , (else|otherwise|or else) [,]|or else"

PREPOSITIONS = (
    *("to", "from", "for", "by", "into", "onto", "under"),
    *("against", "along", "through", "over", "about", "beside"),
)

_FURTHER_PREPOSITIONS = """\
        onto = on top of|to the top of
        under = beneath|underneath|(on|at|to) the bottom of
        from = out of|from among
        for = in (exchange|return) for|at?"""

KEYWORDS = {
    # Sentences
    "NEXT": f"{_THEN}\n{_ELSE}\nand = [,] and|, but|[,] while|, whereas|,?",
    "PAUSE": ", = ,|[,] then|~?",
    "COLON": ":",
    "TOP_RANKS": """
        2 = the players with the (1st|first|most) and [the] (2nd|second) most
        3 = the players with the most , second most [,] and third most
        3 = the players with the (1st|first) , (2nd|second) [,] and (3rd|third) most
        4 = the players with the 1st , 2nd , 3rd [,] and 4th most""",
    "_NEXT_PRIZE": "and = ,|[,] and",
    "OR_CLAUSE": "or = [,] or",
    "PRICE_COLON": ": = :?",
    "CONNECTIVE": """
        then = then|afterwards|after that|next|finally
        otherwise = otherwise|else|if not
        also = also|in addition|additionally|first|lastly|plus?
        or = or?
        instead
        now = now|immediately
        now and""",
    "IF": """
        if = [,] if|[,] [but] only if|[,] provided [that]
        while = [,] ((as|so) long as|while)?
        unless = [,] unless|[,] except if""",
    "OUTCOME": """
        did = [,] if (you|they) (do|did) [so]|[,] if so|when (you|they) do|in that case
        did not = [,] if (you|they) (do not|don't|did not|didn't|refuse|decline) [pay|do so]
        could not = [,] if (you|they) (cannot|can't|can not|could not) [pay|do so|do either|do this]
        could not = [,] if [you are|they are] unable [to] [pay|do so]
        could not = [,] if (you|they) (cannot|can't) afford (it|to)
        could not = [,] if (you|they) (don't|do not) have enough|[,] if (not possible|impossible)
        able = [,] if (able|possible|you can|they can|you are able|they are able)""",
    "ONCE_PER": """
        once per = [,] [but] [only|at most|limit|max] once (per|each|a|every|in each)
        once per = [,] (you (may|can) (do|use)|use) this [power|ability] [only] once (per|each|a)
        once per = [,] you (may|can) only (do|use) this [power|ability] once (per|each|a)
        once per = [,] this [power|ability] (can only happen|(can happen|happens) only) once per
        once per = [,] this [power|ability] (can only be used|can be used [only]) once per""",
    "UNTIL": "until = [,] until\nwhile = [,] (while|as long as)",
    "FOR_EACH": "for each = for each [of]|for every",
    "REPEAT": "repeat = repeat [this]|do this",
    "TIMES_OVER": "times = times|time",
    "DURING": """
        during = during|for [the (rest|remainder) of]|throughout|(in|on)?|~
        until the end = until [the] end of
        until the start = until [the (start|beginning) of]""",
    "WHICH": """
        this = this|the current
        the
        each = each|every
        next = [the] (next|following)
        your = your|each of your
        their = their|each of their|each player 's
        your next
        their next
        your next 2 = [each of] your next (two|2)
        your next 3 = [each of] your next (three|3)
        next 2 = [each of] the next (two|2)
        next 3 = [each of] the next (three|3)""",
    "AT_EDGE": """
        end = at [the] end of|end of?|after?
        start = at [the] (start|beginning) of|(start|beginning) of?|before?""",
    "AT_PERIOD": "at = at|when|whenever",
    "EDGE": "end = end|ends|is over\nstart = start|starts|begins",
    "TIMING": """
        when = when|whenever|(each|every|any) time|if?
        after
        before
        instead of
        first time = [for] [the] first time [that]
        next time = [the] next time [that]""",
    "WOULD": "would = would|are about to|is about to",
    "ONCE": "once = , once",
    "LET": "let",
    "_BE": "be",
    "REQUIRE": """
        require = require|requires
        exempting = this leaves out whoever
        only if = [you (can|may)] only (play|use) this [card] (if|when)
        only if = [you (can|may)] (play|use) this [card] only (if|when)
        only if = play only (if|when)|this [card] (can|may) only be played (if|when)
        only if = this [card] (can|may) be played only (if|when)
        only this if = you (can|may) (only do this|do this only) if""",
    "TREAT": "treat",
    "_AS": "as",
    "AS_NAME": "as",
    # What is done
    "MANNER": """
        may = (may|can) [choose to]|(get|gets) to
        may not = may not|cannot|can't|can not|must not|(is|are) not allowed to
        may never = (may|can) never|may no longer|can no longer
        must = must|will|shall|has to|have to
        instead
        alone
        secretly
        repeatedly
        also = also|immediately|now|(each|then|all|both|first)?""",
    "SECRETLY": "secretly",
    "THEN": f"{_THEN}\n{_ELSE}\nand = , and|,?|and?",
    "EITHER": "either",
    "OR_VERB": "or = [,] or",
    "OR_VERB_TIGHT": "or",
    "_COMMA_OR_VERB": ",",
    "_OR_EVENT": "or",
    "AND_VERB": _AND,
    "TO_VERB": "to = to|in order to",
    "BY_VERB": "by = [,] by|, [after]?",
    "_OPEN_TRAILER": "( = [.] <|.|;",
    "_CLOSE_TRAILER": ") = [.] >|~?",
    "UP_TO_OFTEN": """
        up to = [,] (up to|at most|[a] (max|maximum) [of])|you (may|can) do (this|so) [up to]
        up to = [this] (may|can) be done [up to]""",
    "AT_WILL": """
        at will = [,|[you may] (do|repeat) this|repeat] any number of times
        at will = [,|[you may] (do|repeat) this|repeat] as often as you (like|wish|want)
        at will = [,|[you may] (do|repeat) this|repeat] as many times as you (like|wish|want)
        at will = [,] as (often|many times) as they (like|wish|want)""",
    "AND_DITTO": "and = ([,] and|,)?\nor = [,] or?",
    "CAUSE": "make = make|makes|force|forces|have?\nchoose = (choose|chooses|pick|picks|select)?",
    "_TO_DO": "to = to|~|who must|who then must",
    "_THAN_THE_SAME": "than = (than|as)?",
    "_IN_TIME": "~",
    "WAY": "forward = forward|forwards|ahead|up\nback = back|backward|backwards|down",
    "CHOOSE_ONE": """
        choose = (choose|chooses) [one|1]
        choose two = (choose|chooses) (two|2) [different] [options|rewards|bonuses]""",
    "OPEN_VERBS": "<",
    "_INDIRECT": "~?",
    "_FURTHER": "~?",
    "PREPOSITION": "\n".join((*PREPOSITIONS, _FURTHER_PREPOSITIONS)),
    "RATE": "per = per|for each [of]|for every",
    "MAY_BE": "may = (may|can) be\nmay not = (may not|cannot|can't) be",
    "_COMMA_ASIDE": ", = ,|.|;|!",
    "_OPEN_ASIDE": "( = [.] <",
    "_CLOSE_ASIDE": ") = [.] >",
    "REMARK": """
        or all they have = or (all|everything|whatever) (they|you) have [[,] if (less|fewer)]
        or all they have = [or] as (much|many) as (possible|you can|they can|you have|they have)
        if any = if (any|available|there is one|there are any)|if (you|they) have (any|one|it)
        going below zero = going below zero [if need be]
        ties share = ties (share|split)|tied players (share|split) [it|the (prize|payout|reward)]
        ties share = (if tied|if there is a tie|on a tie) [,] (share|split) (it|them) [evenly]
        ties get the full prize = ties affect all tied players
        ties get nothing = nothing happens if there is a tie for [the] (most|fewest|richest|poorest)
        ties get the full prize = ties get [the] full prize|ties (count|included|are friendly)
        ties get the full prize = including ties|friendly ties|even if tied
        ties get nothing = ties get nothing|ties (do not|don't) count|no ties
        ties get nothing = (nobody|no one|nothing) (on|in) a tie|not if tied
        ties get nothing = nothing happens ((on|in|in case of) a tie|if tied|if there is a tie)
        ties chosen = you (break ties|choose if tied|choose on a tie)|your choice if tied
        rounded up = (rounded|rounding|round) up
        rounded down = (rounded|rounding|round) down
        counting zero
        ignoring zero
        without rewards = without rewards|ignoring any rewards
        at random = [chosen] at random|randomly|blindly|blind|without looking
        now = [right] now?
        for free = for free|at no cost|free of charge|ignoring (its|their|the) cost
        for free = without paying [its cost|their cost|their costs|the cost|for it]
        in exchange = in (exchange|return)
        or vice versa = or (vice versa|the other way round|the reverse)
        each = each|apiece
        instead
        forward = forward|forwards|ahead|up?
        back = backward|backwards|(back|down)?
        out of the game = (out of|from) the game""",
    "AT_A_RATE": "at a rate = at [a|the] (rate|ratio) of|at?|~?",
    "_ON_A_TIE": """
        tie = if there (is|'s) a tie [,|:]|in [the] (case|event) of a tie [,|:]|(on|in) a tie [,|:]
        tie = if there (is|'s) a tie for (either|it|that) [,]
        tie = if tied [,|:]|if [several|two or more|multiple] players (are tied|tie) [,]""",
    "TIE_RULE": """
        ties get nothing = nobody|no one|no-one|no player|none of them|neither [player]
        ties get nothing = nothing happens
        ties get the full prize = (all|each|every|the) tied (players|player)|all [of them]|both
        ties get the full prize = they (all|each|both)|each of them|everyone tied|all who tie
        ties chosen = you (choose|decide|pick) [one|which|who|among them|one of them]""",
    "DOES_SO": "does = (does|do) [so|this]",
    "TIE_NOTE": """
        joint = < or [are|is] tied [for [the] most] >|[,] or (are|is) tied [for [the] most]
        joint = < (ties count|including ties|ties included|even if tied) >
        joint = , (ties included|even if tied)
        strictly = < (no ties|ties do not count|ties don't count|not tied) >|outright""",
    "TIES_GO_BY": "ties go by",
    "LIMIT": """
        most = [[up] to a] (max|maximum) [of|:]|max .|at most|up to|[but] no more than|limit
        most = [up] to a maximum gain of|gaining (no more than|at most)
        least = [[down] to a] (min|minimum) [of|:]|min .|[but] at least""",
    # Tests
    "COMMA_AND_TEST": "and = , and",
    "AND_TEST": "and = and|but|(,|, and)?",
    "OR_TEST": "or = [,] or|,?",
    "OR_TEST_TIGHT": "or",
    "AND_STATE": "and = and|but",
    "OR_STATE": "or",
    "THERE_IS": "there is = there (is|are)|there 's",
    "NOT": "not",
    "OPEN_TEST": "<|{",
    "ARTICLE_OF_FLAG": "the = a|an|the",
    "IS": "is = is|are|was|were|is equal to|equals|'s?\nis not = isn't|aren't",
    "INSIDE": "in = in|on|of\namong",
    "HAS": """
        has = [now|then] (has|have)|holds|hold|includes|include|contains|contain|(has|have) got
        owns = owns|own
        controls = controls|control
        alone has""",
    "DOES_NOT": "does not = (does|do) not|doesn't|don't",
    "HELPER": "can\ncannot = cannot|can't|can not\ndoes not = (does|do) not|doesn't|don't",
    "DID_NOT": "not",
    "MOST_OF_THE_SAME": """
        most = [the] (most|highest)?
        fewest = [the] (fewest|least|lowest)?
        second most = [the] (second|2nd) (most|highest)?
        second fewest = [the] (second|2nd) (fewest|least|lowest)?""",
    "COMPARATIVE": """
        more = more|[a] (higher|greater|larger|bigger)
        fewer = fewer|less|[a] (lower|smaller)
        as many = as (many|much)
        at least as many = at least as (many|much)
        the same = the same [number of|amount of]|exactly as (many|much)
        no more = no more""",
    "_THAN": "than = than|as",
    "_VALUED": "of = (of|equal to|is|~)?",
    "AHEAD_OF": """
        more = ahead of|above|(higher|further|farther|further ahead) than
        fewer = behind|below|lower than
        the same = level with|tied with""",
    "_ON_THE_TRACK": "on = on|in|of",
    "AT_SPACE": "at = (is|are) (on|at)?\nreached = (has|have) reached",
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
        each = each [of]|every|each one of
        all = all [of]
        no
        any number of = any (number|amount) of|any or all [of]
        all but = all (but|except)|down to
        among = among|any of
        up to
        at least
        at most = at most|no more than
        more than = (more|greater|higher) than|(over|above)?
        less than = (less|fewer|lower) than|(under|below)?
        exactly = exactly|just|only?
        odd = an odd (number|amount) of
        even = an even (number|amount) of""",
    "OR_MORE": """
        at least = or (more|higher|greater|above|over|better)|+
        at most = or (fewer|less|lower|below|under)""",
    "EQUAL_TO": "equal to",
    "EQUAL_AMOUNT": "a number of = (a number|an amount) of",
    "AS_MANY": "as many = as (many|much)\ntwice = twice as (many|much)\nhalf = half as (many|much)",
    "_AS_MUCH": "as",
    "MORE_THAN": "plus = more than?\nminus = (less|fewer) than?",
    "PLUS": "plus = [,] plus|+\nminus = [,] minus\nexcept = except|other than",
    "TIMES": "times\ndivided by\nat",
    "PER": "per = per|for each [of]|for every",
    "PART_OF": "of",
    "DIFFERENCE": "difference = the difference between",
    "_AND_OTHER": "and",
    "FRACTION": """
        half = half [of]
        a third = (a|one) third of
        a quarter = (a|one) (quarter|fourth) of
        twice = twice|double
        thrice = triple""",
    "NUMBER_OF": "number of = (number|amount) of",
    "SET_OF": "set of = [complete|full] (set|sets|pair) of",
    "OPEN": "<|{",
    "CLOSE": ">|}",
    # Noun phrases
    "ARTICLE": "a = a|an\nthe\nany\nanother\nthis\nthat = that|those|these",
    "POSSESSIVE": "you = your\nthey = their|his or her|his|her|his / her\nit = its",
    "OWNS": "'s = 's|'",
    "OF": "of = of|among?",
    "IN": "in\non\namong",
    "WITH": "with = with|having",
    "WHOSE": "whose",
    "THAT": "that = that|who|which",
    "_THAT_ONE": "~|that|which",
    "HELD": """
        has = (has|have) [left]|holds|hold
        owns = owns|own|(has|have) built
        controls = controls|control""",
    "_DOER": "~|that|which",
    "DONE": """
        missing = missing|unpaid|not paid|short|(you|they) (are|'re) (missing|short)
        missing = (you|they) (cannot|can't|could not|couldn't|do not|don't|fail to) pay""",
    "THIS_WAY": "this way = [in] this way",
    "BEYOND": "beyond = beyond|over|above|in excess of|after the first",
    "WHERE": "where = where|(in|on|at) which?",
    "RANKED_BY": "ranked by",
    "AFTERWORD": """
        of choice = of (your|their|his or her) [own] (choice|choosing)
        of choice = (you|they) (choose|like|want|wish)
        anywhere = [from] anywhere
        in total = in total|in all|combined|total?
        in play = in play|in front of (you|them)|on the table
        alike = of (the same|one|a single) (kind|type|colour|color)|of a kind
        unlike = of different (kinds|types)
        of each kind = of (each|every) (kind|type)
        of that kind = of (that|the chosen|the named) (kind|type)""",
    "OR_MORE_AFTER": "at least = or more\nat most = or (fewer|less)",
    "_AFTER_A_NAME": "~?",
    "_END": "~",
    "_END_OF": "~",
    "_END_WHERE": "~",
}

NOUNS = {
    "PROPER_NOUN": """
        you = you|yourself
        they = they|he or she|he|she|he / she
        it
        the rest
        those things
        the said place
        such players = such (player|players)
        the excess = the (excess|surplus|extra?)|any excess
        each of them = each?
        usual = usual|normal
        yours = yours|your own?
        anything
        prize = (prize|reward|bonus)?
        this card = this?
        that many = that (many|much)
        missing
        nobody = nobody|nothing|no one|no-one
        acting player = (acting|active|current) player
        true
        false
        supply = [general|common|main] supply|bank|reserve|stock
        number = number?
        owner
        colour = colour|color
        location
        bid
        next player = next player|(player|opponent|neighbour|neighbor) (to|on) the left
        next player = (left|left-hand) (neighbour|neighbor)
        previous player = previous player|(player|opponent|neighbour|neighbor) (to|on) the right
        previous player = (right|right-hand) (neighbour|neighbor)
        even
        odd
        turn order
        in use
        empty
        full
        neutral""",
    "NOUN": """
        them = them|him or her|him
        anyone = anyone|anybody
        everyone = everyone|everybody
        opponent = opponent|rival|opponents*|rivals*
        neighbour = neighbour|neighbor|neighbours*|neighbors*
        kind = kind|kinds*|type|types*|sort|sorts*
        step = step|steps*|level|levels*
        marker = marker|token|pawn|disc
        room
        unit = unit?
        position = position|positions*""",
    "NAMED_AMOUNT": "that many = that (many|much)\nmissing\nbid\nit = it?",
    "FLAG": "true\nfalse",
    "SELECTOR": "first\nlast\ntop = top|topmost\nbottom",
    "DESCRIBER": """
        first
        last
        top = top|topmost
        bottom
        sole
        random
        missing = missing|unpaid
        different = different|distinct|differently named|differently-named
        identical = identical|matching
        dearest = most (expensive|costly|valuable)|costliest|priciest|highest-cost
        cheapest = cheapest|least (expensive|valuable)|lowest-cost
        second = second|2nd
        third = third|3rd
        joint
        strictly = strictly|single|outright
        other
        total = total|combined?
        highest = highest|largest|greatest|biggest
        lowest = lowest|smallest
        most
        fewest = fewest|least
        unique
        empty
        full
        neutral""",
}

# A verb, then the words such as `on`, `in`, `of` and `with` that it can take for itself.
VERBS = """
    gain
    take
    pay
    give
    lose
    discard
    return
    remove
    move > on in up down
    put > on in
    place > on in
    draw
    shuffle
    show
    reveal
    look at
    advance > on up of
    move back > on down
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

# A pack's phrase with one of these spellings replaces it. It only adds to one of those above.
FURTHER_VERBS = """
    gain = earn|collect|obtain|acquire|claim|recruit|hire|harvest|produce|gather|regain > on
    get = get|receive|score|get back|win back > on
    worth = [this [card]] is worth|worth
    take = grab|take back|retrieve|recover|pick up|gain control of|salvage|help yourself to
    steal = steal|snatch|swipe|seize|plunder
    pay = spend|expend|bet|wager|pay out|pay back|repay|use up|consume|contribute|hand in|turn in
    give = pass|donate|transfer|hand over|hand?|give away|gift|grant
    lose = forfeit|give up|surrender|get rid of > on
    return = put back|give back|send|bring|bring back|dismiss|recall > on in
    discard = toss|dump|throw away|mill?
    remove = trash|scrap|exile|banish|burn
    destroy = destroy|demolish|raze|tear down
    sacrifice
    add
    keep > in
    build = build|construct > in
    trade = trade|exchange|convert|trade in|cash in|turn?|change > with
    swap = swap|switch > with
    sell
    buy = buy|purchase
    increase = increase|raise|refill|top up|boost
    decrease = decrease|reduce|lower|cut
    double
    triple
    halve
    search = search [through]|look through
    reveal = turn (over|up)|flip [over]
    look at = peek at|inspect|(have|take) a look at|(take|sneak) a peek at
    advance = (move|go|step|jump) (up|forward|ahead)|climb|rise > on up
    move back = (go|fall|drop|step) back|(move|go) (down|backward|backwards)|retreat|drop > on down
    move = push > on
    shuffle = reshuffle
    choose = pick|select|pick out|nominate
    name
    roll = throw
    resolve = activate|copy|use|trigger|apply|perform|carry out
    set = reset
    begin = begin|start
    reach > on
    have = (have|hold|keep)?"""

_SHAPES = {  # the verbs that can take an object and an amount with no word between them
    "GIVING": ("give", "pay", "show", "offer"),  # give them 2 coins
    "RAISING": ("advance", "move", "move back", "increase", "decrease"),  # move it 2 spaces
}

NUMBERS = (
    *("zero", "one", "two", "three", "four", "five", "six"),
    *("seven", "eight", "nine", "ten", "eleven", "twelve", "thirteen"),
    *("fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty"),
)

# A pack may use any other built-in word for a name of its own, which then wins.
_RESERVED = (
    "you|they|it|them|this|this card|that many|nobody|nothing|anyone|everyone|supply|each|every|"
    "all|no|may|to|from|for|by|of|on|in|if|unless|when|whenever|after|otherwise|until|while|with|"
    "whose|that|who|which|is|are|has|have|can|not|and|or|per|at|let|be|as|where|then|than"
)
RESERVED = frozenset(_RESERVED.split("|"))

_BRACKETS = str.maketrans("<>", "()")
_PIECE = re.compile(r"[()\[\]|]|[^()\[\]|]+")


def spelt_out(pattern: str) -> list[str]:
    """Every spelling that a pattern allows."""
    levels: list[list[list[str]]] = [[[""]]]  # of brackets, each with its alternatives so far
    for piece in _PIECE.findall(pattern):
        if piece in "([":
            levels.append([[""]])
        elif piece == "|":
            levels[-1].append([""])
        else:
            endings = [*chain(*levels.pop()), *[""] * (piece == "]")] if piece in ")]" else [piece]
            levels[-1][-1] = [start + ending for start in levels[-1][-1] for ending in endings]
    spellings = (one.translate(_BRACKETS) for one in chain(*levels[0]))
    return list(dict.fromkeys(" ".join(one.split()).replace(" ?", "?") for one in spellings))


def entries(table: str) -> Iterator[tuple[str, str]]:
    """Each word of a table, with each of its spellings."""
    for line in table.strip().split("\n"):
        name, _, spellings = line.strip().partition(" = ")
        for spelling in spelt_out(spellings or name):
            yield name, spelling


@cache
def built_in_words() -> Vocabulary:
    words = Vocabulary()
    keywords = [*KEYWORDS.items(), *mechanism_words.KEYWORDS.items()]
    nouns = [*NOUNS.items(), *mechanism_words.NOUNS.items()]
    for category, tables in (("keyword", keywords), ("built-in", nouns)):
        for tag, table in tables:
            for name, spelling in entries(table):
                plural, last_resort = spelling.endswith("*"), spelling.endswith("?")
                meaning = Meaning(category, name, plural=plural, tag=tag, last_resort=last_resort)
                words.add_as_spelt(spelling.rstrip("*?"), meaning)
    for table in (VERBS, FURTHER_VERBS, mechanism_words.VERBS):
        for spellings, _, links in (line.partition(" > ") for line in table.strip().split("\n")):
            for name, spelling in entries(spellings):
                meaning = Meaning("built-in", name, links=tuple(links.split()))
                meaning = meaning._replace(gives_way=table != VERBS, last_resort="?" in spelling)
                _add_verb(words, spelling.rstrip("?"), meaning)
    return words


def _add_verb(words: Vocabulary, spelling: str, meaning: Meaning) -> None:
    shapes = (tag for tag, verbs in _SHAPES.items() if meaning.name in verbs)
    for tag in ("VERB", *shapes):
        words.add_as_spelt(spelling, meaning._replace(tag=tag))
        words.add_as_spelt(third_person(spelling), meaning._replace(tag=tag, form="third"))
        words.add_as_spelt(gerund(spelling), meaning._replace(tag=tag, form="gerund"))
    for past in past_forms(spelling):
        for tag in ("DONE", "DID", "DESCRIBER"):
            words.add_as_spelt(past, meaning._replace(tag=tag, form="past", links=()))
