"""The words of docs/mechanisms.md, in the notation of built_in_words.py."""

_HIGHER = "higher|greater|larger|more|better|highest|greatest|largest|most|best"
_LOWER = "lower|lesser|smaller|less|fewer|lowest|smallest|least"

KEYWORDS = {
    "CHOOSE_ONE": """
        choose different = (choose|chooses) a different (one|option)
        choose different = (choose|chooses) one that (nobody|no one|no other player) has chosen
        choose three = (choose|chooses) (three|3) [different] [options]""",
    "PREPOSITION": "to = to (space|position)",
    "REMARK": """
        aside
        face down = face down|face-down|facedown
        face up = face up|face-up|faceup
        in any order = [back] in (any|either) order [you like|they like]
        in any order = [back] in (the|an) order of (your|their) choice
        who may refuse = who (may|can) (accept or refuse|accept or decline|refuse|decline) [,]""",
    "QUANTIFIER": "any number of = any (mix|combination) of",
    "WITH": "showing = (showing|that shows|that show|which shows|which show) [a|an]",
    "ROLLED": "rolled = [you|they] rolled|(you|they) roll",
    "OR_FACE": "or",
    "_OR_BEST": "or = [,] or",
    "_COMMA_BEST": ",",
    "WHICHEVER": f"""
        highest = [,] whichever (is|gives|scores) [the] ({_HIGHER})
        lowest = [,] whichever (is|gives|scores) [the] ({_LOWER})""",
    "BEST_OF": """
        highest = the (higher|greater|larger|better|highest|greatest|best) of
        lowest = the (lower|lesser|smaller|lowest|least) of""",
    "_AND_BEST": "and = [,] (and|or)",
}

NOUNS = {
    "NOUN": "die = die?|dice?\nresult = result?\noutlay",
    "FLAG": """
        doubles = (you|they) (roll|rolled) (doubles|a double)|doubles (are|were) rolled
        triples = (you|they) (roll|rolled) (triples|a triple)|triples (are|were) rolled
        no doubles = (you|they) (do not|don't) roll doubles|doubles (are|were) not rolled
        no triples = (you|they) (do not|don't) roll triples|triples (are|were) not rolled
        accepted = they accept [it|the offer]|(anyone|someone|a player|that player) accepts
        accepted = (the offer|it) is accepted
        refused = they (refuse|decline) (it|the offer)|(nobody|no one) accepts|they refuse
        refused = (the offer|it) is (refused|declined)|they all refuse|that player refuses""",
    "DONE": "set aside = [have] set aside",
    "DESCRIBER": """
        set-aside = set-aside|set aside
        higher
        lower
        next
        previous
        nearest""",
}

VERBS = """
    set aside = (set|put|lay) aside
    reroll = reroll|re-roll
    rearrange = rearrange|reorder
    draft
    cancel = (cancel|prevent|counter|negate) (it|that|that action|the action|its effect)
    offer
    barter = barter|(propose|offer|negotiate) a trade (of|in) > with"""
