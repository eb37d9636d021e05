"""What a table can do by itself. Everything else in the core is built from these."""

from __future__ import annotations

from enum import Enum, auto


class Primitive(Enum):
    """No rule can hook or forbid one of these."""

    # The table
    SEATS = auto()
    SUPPLY = auto()
    GAME = auto()  # the holder of the game's own markers
    USUAL_PLACE = auto()  # as a destination: where the piece's sort and the verb say
    TURN_ORDER = auto()  # from this player
    SEATED = auto()  # these players, as a choice offers them
    STILL_PLAYING = auto()  # each of these players who is still in the game when reached
    NEIGHBOUR = auto()  # player, direction
    SEAT = auto()
    ROOM = auto()

    # One thing
    KIND = auto()
    SORT = auto()
    OWNER = auto()
    COLOUR = auto()
    PLACE = auto()
    HOME = auto()
    BID = auto()
    START = auto()
    END = auto()
    CONTENTS = auto()
    COPIES = auto()
    BELONGINGS = auto()  # player, sort
    POSITIONS = auto()
    POSITION = auto()  # player, a track that may not be in the game
    IS_CIRCULAR = auto()
    STEPS_TO = auto()  # player, track, numbers of spaces
    WITHIN = auto()  # place, sorts
    LIES_IN = auto()
    IN_SUPPLY = auto()  # kind, player
    IF_OF = auto()  # thing, sorts
    DISCARDS = auto()  # what would refill this pile

    # Lists
    LIST = auto()
    TUPLE = auto()
    SPREAD = auto()  # inside a LIST or a verb's arguments
    COPY = auto()
    PRESENT = auto()  # one thing as a list, which is empty for nothing
    LENGTH = auto()
    INDEX = auto()
    PREFIX = auto()  # list, a constant count
    LEADING = auto()  # count, list
    TRAILING = auto()
    FIRST = auto()
    LAST = auto()
    SOLE = auto()
    ENTRY = auto()  # list, a place in it from 1
    DISTINCT = auto()
    ONE_EACH = auto()  # kinds, pieces
    ENOUGH = auto()  # TUPLEs of a count and pieces
    RANKED = auto()  # things, measure
    BEST = auto()
    PRIZES = auto()  # amounts, players, measure
    NO_PRIZES = auto()

    # Numbers and truths
    SUM = auto()
    MIN = auto()
    MAX = auto()
    NEGATIVE = auto()
    DIVIDE = auto()
    REMAINDER = auto()
    BOUNDED = auto()
    TRUTH = auto()
    MOST_ALIKE = auto()

    # Chance
    ONE_AT_RANDOM = auto()
    AT_RANDOM = auto()  # count, things
    UNSEEN = auto()
    OFF_THE_TOP = auto()

    # Lasting effects
    ALLOWED = auto()  # action's name, then what a hook on it is told
    CAN_PLAY = auto()
    TREATED = auto()
    HOOK = auto()
    FORBID = auto()
    TREAT = auto()
    CAP = auto()
    KEPT = auto()  # card, marker, a choice, which is also its value
    PUT_OFF = auto()

    # An offer, made lot by lot: see runtime/deals.py
    DEAL = auto()
    OFFER_AMOUNT = auto()
    OFFER_PIECES = auto()
    WANT_AMOUNT = auto()
    WANT_PIECES = auto()
    PROPOSE = auto()

    # What was done `this way`
    TALLY = auto()
    NOTE = auto()  # tally, a result, which is also its value
    TALLIED_NUMBER = auto()
    TALLIED_THINGS = auto()

    # Actions that take effect together
    SENTENCE = auto()
    PASSING = auto()
    HERALD = auto()  # sentence, action's name, actor, pieces that will go one by one
    IS_FREE = auto()  # passing, a piece that may have been promised
    AFTERWARDS = auto()  # passing, what to do once all has arrived
    CONCLUDE = auto()

    # Secrets and limits
    SEALED = auto()  # players, what each does
    ADMIT = auto()  # a player, behind the curtain
    TICK = auto()  # counts a step, and is a checkpoint
    PACE = auto()  # a checkpoint
    PACED = auto()  # a value, and then a checkpoint
    PACING = auto()  # a list to loop over, with a checkpoint at each member
    BOUNDED_LIST = auto()


class Verb(Enum):
    """Each takes an actor first. Its value names it in the runtime, by default among the verbs."""

    GAIN = "gain"
    PAY = "pay"
    LOSE = "lose"
    MOVE = "move"
    MOVE_ONE = "move_one"
    RESTOCK = "restock"
    REARRANGE = "arranging.rearrange"
    DRAFT = "arranging.draft"
    ADVANCE = "advance"
    ADVANCE_AND_COLLECT = "advance_and_collect"
    MOVE_BACK = "move_back"
    MOVE_BACK_AND_LAND = "move_back_and_land"
    ASSIGN = "assign"
    BID = "bid"
    AWARD = "award"
    PLAY = "play"
    PLAY_AMONG = "play_among"
    SHUFFLE = "shuffle"
    SHOW = "show"
    ROLL = "roll"
    REROLL = "rolling.reroll"
    CHOOSE_A_DIE = "rolling.choose"
    CANCEL = "cancel"
    ANNOUNCE = "announce"
    BEGIN = "begin"
    END = "end"
    GO_FIRST = "go_first"
    REVERSE_TURN_ORDER = "reverse_turn_order"
    DROP_OUT = "drop_out"
    WIN = "win"
    SKIP = "skip"
