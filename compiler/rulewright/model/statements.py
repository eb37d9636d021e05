"""Checked statements. An action names its actor, so no back end tracks a current subject."""

from __future__ import annotations

from typing import Literal

from rulewright.diagnostics import Span
from rulewright.model.expressions import Attribute, Expression, Key, Pick
from rulewright.model.records import record
from rulewright.model.types import Variable


@record
class Located:
    """What every statement has. `Statement` lists them."""

    span: Span


@record
class ForEach(Located):
    """Runs the body for each member, or for one thing unless it is nothing.

    A variable whose role is `subject` makes it "each player ..." or "the player with ...".
    """

    source: Expression
    variable: Variable
    body: Block
    single: bool = False  # said of one player, though the source is a collection of at most one
    secretly: bool = False
    sealed: bool = False  # secretly, and everyone is asked at once
    one_sentence: bool = False  # and not a block, so it takes effect whole before `after` hooks
    at_once: bool = False  # all pass from what they had before, and then all receive


@record
class Group(Located):
    """A `choose` or a `require` in the body skips only the rest of the body."""

    body: Block


@record
class Gathering(Located):
    """Plays as its body alone would. For the rest of its block, `variable` then holds all that
    those `of` were bound to anywhere in the body: the sum of numbers, or things without repeats.
    """

    variable: Variable
    of: tuple[Variable, ...]
    body: Block


@record
class If(Located):
    test: Expression
    body: Block
    otherwise: Block = ()
    asks_of: Expression | None = None  # if no such thing turned up, neither case holds


@record
class Require(Located):
    """The rest of the block happens, and is offered, only if the test holds."""

    test: Expression


@record
class Let(Located):
    variable: Variable
    value: Expression


@record
class Repeat(Located):
    body: Block
    times: Expression | None = None
    until: Expression | None = None  # tested before each pass


@record
class Stop(Located):
    """Leaves the nearest `repeat`, or else the whole rule."""


@record
class Succeed(Located):
    value: Expression | None = None


@record
class Purchase(Located):
    """`pay 2 wood to:`. The first `price` statements pay; with too little, nothing happens."""

    body: Block
    price: int


@record
class Acted(Located):
    """What every action has. `Action` lists them; a pattern for any one is `Acted()`."""

    actor: Expression


@record
class May(Acted):
    body: Block
    otherwise: Block = ()
    repeatedly: bool = False
    secretly: bool = False


@record
class Option:
    id: str
    body: Block
    label: str = ""  # the designer's own, if any


@record
class Options(Acted):
    options: tuple[Option, ...]
    otherwise: Block = ()  # when none is possible
    secretly: bool = False
    different: bool = False  # from those taken in earlier passes of the nearest loop


@record
class Choose(Acted):
    """Names a choice for the rest of the block, which is skipped if there is nothing to choose."""

    pick: Pick
    secretly: bool = False
    different: bool = False  # from those chosen in earlier passes of the nearest loop
    kept_in: Attribute | None = None  # a marker of the card, for its other effects


@record
class ChooseNumber(Acted):
    variable: Variable
    lowest: Expression
    highest: Expression
    secretly: bool = False


@record
class Amount:
    mode: Literal["exactly", "up to", "any", "all"]
    number: Expression | None = None  # for `exactly` and `up to`


@record
class Shortfall:
    """What follows a payment that cannot be made in full, once all that is held is paid."""

    rule: Literal["lapse", "debt", "else"]
    stated: bool  # by the sentence itself, and not by the pack's defaults
    missing: Variable | None = None
    body: Block = ()


@record
class Transfer(Acted):
    """A resource changes hands. A gain from a player, and a loss, stop at what is held."""

    verb: Literal["gain", "pay", "lose"]
    resource: str
    amount: Amount
    other: Expression | None = None  # the player paid, or taken from
    shortfall: Shortfall | None = None  # a payment without one is the price of an option
    result: Variable | None = None  # how many
    price: bool = False  # a loss that stands before `to:`, and so must be possible in full
    joined: bool = False  # by `and` to the action before it, so they take effect together
    spelt: str = ""  # the designer's own verb, such as `earn`, where print can keep it
    incidental: bool = False  # a loss that does not bar the offer it is part of
    gift: bool = False  # a payment that buys nothing, so what follows need not be possible


@record
class Move(Acted):
    """Pieces change places. With no destination they go where their sort and the verb say."""

    verb: Literal["gain", "draw", "pay", "lose", "move", "remove"]
    said: str  # the verb as written: take, discard, place, give ...
    pieces: Expression  # one thing, or those to choose among
    amount: Amount
    destination: Expression | None = None
    preposition: str = "to"
    at_random: bool = False
    underneath: bool = False
    shortfall: Shortfall | None = None
    result: Variable | None = None  # the piece, or the pieces
    price: bool = False
    joined: bool = False
    unseen: bool = False  # taken as `draw` takes them, whatever the verb
    in_any_order: bool = False  # the actor says how they lie in the pile that they go to
    spelt: str = ""
    incidental: bool = False
    gift: bool = False


@record
class Offer(Acted):
    """The actor settles both sides. Each of `partners` is then asked, until one accepts.

    Both sides are payments. `partner` makes those that are `wanted`.
    """

    partners: Expression
    partner: Variable
    given: tuple[Transfer | Move, ...]
    wanted: tuple[Transfer | Move, ...]
    result: Variable | None = None  # who accepted


@record
class Advance(Acted):
    track: Expression
    steps: Expression
    backwards: bool = False
    rewards: bool = True


@record
class Assign(Acted):
    """Sets a marker or a resource of `holder`; with no holder, of the game."""

    holder: Expression | None
    name: str
    value: Expression
    said: Literal["set", "move", "become"] = "set"


@record
class Bid(Acted):
    resource: str
    secretly: bool = False


@record
class Ties:
    """After the keys: `share` adds and splits, `full` pays each the best of the tied places,
    `nothing` pays none of them, and `turn order` lets the earlier player win."""

    rule: Literal["share", "full", "nothing", "turn order"]
    keys: tuple[Key, ...] = ()
    round_up: bool = False
    stated: bool = True


@record
class Award(Acted):
    prizes: Expression
    resource: str
    players: Expression
    variable: Variable  # the player being measured, in `key` and in the ties' keys
    key: Key
    ties: Ties
    zero_places: bool
    result: Variable | None = None  # the players who took a place


@record
class Play(Acted):
    """Resolves one effect of a card, a row or a track space."""

    card: Expression
    part: str
    said: str = "play"
    among: Expression | None = None  # `for` these players: to the effect, they are all there are


@record
class Call(Acted):
    phrase: str
    arguments: tuple[Expression, ...]
    result: Variable | None = None


@record
class Command(Acted):
    """The built-in verbs that need no node of their own. Their arguments, in order:

    shuffle: place. show: things, players. roll: faces, how many dice. announce: texts and
    values. begin, end: the period's name. rearrange, draft: things. choose a die: dice. reroll:
    dice, faces, their total, and unless it is all of them, how many or a Dice that says which.
    The others have none. `cancel` is for a `when` hook, and stops the action that set it off.
    """

    verb: Literal[
        "shuffle",
        "show",
        "roll",
        "reroll",
        "reroll up to",
        "choose a die",
        "rearrange",
        "draft",
        "cancel",
        "announce",
        "begin",
        "end",
        "go first",
        "reverse the turn order",
        "drop out",
        "win",
        "do nothing",
    ]
    arguments: tuple[Expression, ...] = ()
    result: Variable | None = None
    dice: Variable | None = None  # of a roll: what each die shows


@record
class Pattern:
    """The actions that a hook or a prohibition is about.

    `variables` receive the action: its actor, then its arguments. `described` has, for each,
    what was said of it (a collection, one thing, or None for anything), which `test` decides.
    """

    verb: str  # a phrase's id, or a built-in verb
    variables: tuple[Variable, ...]
    described: tuple[Expression | None, ...]
    test: Expression | None
    condition: Expression | None = None  # a trailing `if`
    resource: str = ""  # for gain, pay and lose of a resource, whose one argument is the amount
    is_of_before: bool = False  # `test` is about how things were, even in a hook that follows
    holds_before: bool = False  # and so is the condition: `while you are tired`


@record
class Hook(Located):
    timing: Literal["when", "after", "instead of"]
    pattern: Pattern
    body: Block
    once: bool = False
    # If set, it fires once for all the pieces of an action that the pattern's test fits. The
    # body and the pattern's condition then read this, and not the pattern's one piece.
    pieces: Variable | None = None
    once_per: str = ""  # a period, in each of which a player sets it off at most once
    until_taken: bool = False  # if the `may` that is its body is declined, it has not fired
    # A reaction holds for each player who has its card in this hidden place, played or not.
    held_in: Attribute | None = None
    once_in_all: bool = False  # `once_per` counts what all the players do together
    shares_limit: bool = False  # with the hook just before it: either uses up both


@record
class Forbid(Located):
    pattern: Pattern


@record
class Treat(Located):
    """Replaces a term. The pattern's verb is the term's id, and `usual` is its earlier value."""

    pattern: Pattern
    usual: Variable
    value: Expression


@record
class Cap(Located):
    """What would take one of the players past `most` is not gained. What they hold stays."""

    players: Expression
    resource: str
    most: Expression
    sort: str = ""  # of piece or card, in place of a resource


@record
class During(Located):
    """The lasting effects in the body hold until the period ends."""

    period: str
    body: Block
    until_start_of: Expression | None = None  # or until this player's next such period begins
    next: bool = False  # or only during the next such period
    whose: Expression | None = None  # with `next`: the next that is this player's


@record
class Later(Located):
    period: str
    body: Block
    recurring: bool = False  # as a lasting effect, it happens at the end of every such period
    start: bool = False  # at its start, and not its end
    whose: Expression | None = None  # only a period that is this player's counts
    next: bool = False  # the end of the present period does not count


# Closed, so that a `match` which ends in `assert_never` must handle a new node.
Choice = May | Options | Choose | ChooseNumber
Verb = Transfer | Move | Offer | Advance | Assign | Bid | Award | Play | Call | Command
Action = Choice | Verb
Control = ForEach | Group | Gathering | If | Require | Let | Repeat | Stop | Succeed | Purchase
Lasting = Hook | Forbid | Treat | Cap | During | Later
Statement = Control | Action | Lasting
Block = tuple[Statement, ...]


def flat(block: Block) -> Block:
    """The block as it plays: with the body of each Gathering in its place."""
    if not any(isinstance(one, Gathering) for one in block):
        return block
    parts = (flat(one.body) if isinstance(one, Gathering) else (one,) for one in block)
    return tuple(statement for part in parts for statement in part)


def is_payment(statement: Statement) -> bool:
    return isinstance(statement, Transfer | Move) and (statement.verb == "pay" or statement.price)


def leads(statement: Statement) -> bool:
    """Whether it is one of the opening statements that decide if an option is offered."""
    if isinstance(statement, Gathering):
        return all(map(leads, statement.body))
    return isinstance(statement, Require | Let | Choose | ChooseNumber) or is_payment(statement)


def blocks(statement: Statement) -> list[Block]:
    """The blocks directly inside a statement, its own body first."""
    inner = [getattr(statement, name, ()) for name in ("body", "otherwise")]
    inner += [option.body for option in getattr(statement, "options", ())]
    return [*inner, getattr(getattr(statement, "shortfall", None), "body", ())]
