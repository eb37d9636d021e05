"""Resources and pieces changing hands or places."""

from __future__ import annotations

from dataclasses import replace

from rulewright.backends.wording.statements import actions, mechanisms
from rulewright.backends.wording.values import amounts, nouns, numbers, references, stock_amounts
from rulewright.backends.wording.writing.marks import verb, words
from rulewright.backends.wording.writing.sentences import Listing
from rulewright.backends.wording.writing.speaker import Speaker, is_player
from rulewright.model import expressions as ex
from rulewright.model import statements as st
from rulewright.model.types import NUMBER

_AT_MOST = "up to a maximum of"


def _amount(
    speaker: Speaker, amount: st.Amount, count: amounts.Counter, mass: bool, followed: bool
) -> tuple[str, str]:
    if amount.number is None and amount.mode == "exactly":  # so many as `until` then says
        return count("", True).strip(), ""
    if amount.number is None:
        return count("any amount of" if mass else "any number of", True), ""
    if amount.mode == "exactly":
        return amounts.split_amount(speaker, amount.number, count, mass, followed)
    rate = amount.number.rate if isinstance(amount.number, ex.Per) else amount.number
    if numbers.figure(speaker, rate) is None:
        return count("", True).strip(), f"{_AT_MOST} {numbers.number(speaker, amount.number)}"
    return amounts.split_amount(
        speaker, amount.number, lambda number, plural: count(f"up to {number}", plural), mass
    )


def _said(action: str, counted: str, explanation: str, target: str, rate_last: bool) -> Listing:
    rate_last = rate_last and explanation.startswith("for ")
    after = words(target, explanation) if rate_last else words(explanation, target)
    return Listing(verb(action), (counted,), after)


def _is_named(speaker: Speaker, target: ex.Expression | None) -> bool:
    """Whether a rate can follow it, and not seem to be about it."""
    if target is None or isinstance(target, ex.Named):
        return True
    return speaker.is_reader(speaker.identity(target))


def _share(speaker: Speaker, amount: st.Amount, whole: ex.Expression) -> tuple[str, str] | None:
    if amount.number is None or amount.mode != "exactly":
        return None
    return stock_amounts.share(speaker, amount.number, whole)


def transfer(speaker: Speaker, action: st.Transfer) -> Listing:
    word, other = speaker.lexicon.resource(action.resource), action.other
    held = ex.Attribute(NUMBER, action.actor, action.resource, "resource")
    if action.amount.mode == "all" and action.verb == "gain" and other is not None:
        return Listing(verb("take"), (f"all {references.owned(speaker, other, word.plural)}",))
    if action.amount.mode == "all":
        counted, explanation = f"all {actions.own(speaker)} {word.plural}", ""
    elif action.verb != "gain" and (share := _share(speaker, action.amount, held)):
        counted, explanation = _of_own(speaker, share[0], word.plural), share[1]
    elif action.amount.number is not None and pays_own_bid(speaker, action):
        counted, explanation = numbers.number(speaker, action.amount.number), ""
    else:
        count = amounts.counting(word)
        counted, explanation = _amount(speaker, action.amount, count, word.mass, other is not None)
    if other is None:
        return _said(action.spelt or action.verb, counted, explanation, "", True)
    whom, rate_last = references.any_of(speaker, other), _is_named(speaker, other)
    if speaker.is_actor(other):
        whom = "yourself" if whom == "you" else "themselves"
    if action.verb == "gain":
        return _said(
            "steal" if action.spelt == "steal" else "take",
            counted,
            explanation,
            f"from {whom}",
            rate_last,
        )
    if action.verb == "pay" and whom in ("you", "them"):
        return _said(f"pay {whom}", counted, explanation, "", True)
    return _said(action.verb, counted, explanation, f"to {whom}", rate_last)


def _of_own(speaker: Speaker, share: str, things: str) -> str:
    return words(share, actions.own(speaker) * (share == "half"), things)


def pays_own_bid(speaker: Speaker, action: st.Transfer) -> bool:
    """`Pay your bid`: it is in the resource that was bid, and cannot fall short."""
    bid, shortfall = action.amount.number, action.shortfall
    if not (
        isinstance(bid, ex.Attribute) and bid.name == "bid" and action.amount.mode == "exactly"
    ):
        return False
    certain = shortfall is None or (shortfall.rule == "lapse" and not shortfall.stated)
    currency = speaker.bid_in or speaker.pack.defaults.currency
    return action.verb != "gain" and certain and action.resource == currency


def move(speaker: Speaker, action: st.Move) -> Listing:
    counted, explanation = _pieces(speaker, action)
    unsaid = action.verb == "draw" or _says_random(speaker, action)
    counted = words(counted, "at random" if action.at_random and not unsaid else "")
    if action.said == "set aside":
        return mechanisms.set_aside(action, counted, explanation)
    target, said = "", action.spelt or action.said
    if action.said == "put" and action.destination and speaker.is_actor(action.destination):
        said = "keep"
    elif action.destination is not None:
        preposition = _preposition(speaker, action, action.destination)
        said = "move" if said == "put" and preposition == "to" else said
        target = f"{preposition} {_destination(speaker, action, action.destination)}"
        target += " in any order" * action.in_any_order
    elif said == "remove":
        target = "from the game"
    elif action.said == "return":
        target = f"to {_home(speaker, action)}"
    if explanation.startswith(_AT_MOST):
        return Listing(verb(said), (f"{words(counted, target)},",), explanation)
    return _said(said, counted, explanation, target, _is_named(speaker, action.destination))


def _preposition(speaker: Speaker, action: st.Move, place: ex.Expression) -> str:
    """Things are put, and drawn, `into` a place."""
    if action.underneath:
        return "under"
    if action.preposition != "to" or (action.said != "put" and action.verb != "draw"):
        return action.preposition
    if action.said == "put" and is_player(place.type):
        return "to"
    is_pile = all(speaker.lexicon.is_pile(sort) for sort in place.type.sorts)
    return "onto" if is_pile and action.said == "put" else references.within(speaker, place) + "to"


def _destination(speaker: Speaker, action: st.Move, place: ex.Expression) -> str:
    """Where several pieces go to a place of the actor's choice, each may go to a different one."""
    several = action.pieces.type.many and action.amount != actions.ONE
    if several and isinstance(place, ex.Pick) and references.is_described(place.source):
        return nouns.Noun(speaker, place.source).counted("any")
    where = references.location(speaker, place)
    return "yourself" if where == "you" and speaker.is_actor(place) else where


def _home(speaker: Speaker, action: st.Move) -> str:
    sorts = speaker.pack.sorts
    homes = {sorts[sort].returns_to for sort in action.pieces.type.sorts if sort in sorts}
    home = homes.pop() if len(homes) == 1 else ""
    if home in sorts and sorts[home].per_player:
        return f"{actions.own(speaker)} {home}"
    return f"the {home or 'supply'}"


def _as_named(pieces: ex.Expression) -> ex.Expression:
    """It goes without saying that one gives up only what one still has."""
    held = pieces.source if isinstance(pieces, ex.Select) else pieces
    if not isinstance(held, ex.Filter) or held.style != "still":
        return pieces
    return held.source.parts[0] if isinstance(held.source, ex.Union) else held.source


def _pieces(speaker: Speaker, action: st.Move) -> tuple[str, str]:
    pieces, followed = speaker.resolve(_as_named(action.pieces)), action.destination is not None
    if isinstance(pieces, ex.Select) and _is_any_of_alike(speaker, pieces):
        return moved_noun(speaker, replace(action, pieces=pieces.source)).counted("1", False), ""
    if not pieces.type.many:
        return references.thing(speaker, pieces), ""
    if isinstance(pieces, ex.Operation) and pieces.operator == "one each":
        return references.thing(speaker, pieces.right), ""
    if isinstance(pieces, ex.Local | ex.Select) or references.is_the_rest(speaker, pieces):
        whole = references.thing(speaker, pieces)
        if action.amount.mode == "all":
            return whole, ""

        def some(number: str, _plural: bool) -> str:
            return f"{number.removesuffix(' of') or 'some'} of {whole}"

        return _amount(speaker, action.amount, some, False, followed)
    place = actions.whole_place(speaker, pieces) if action.said == "discard" else None
    if place and action.amount.mode == "all":
        return references.thing(speaker, place), ""
    noun = moved_noun(speaker, action)
    if action.amount.mode == "all":
        return noun.whole("all"), ""
    if share := _share(speaker, action.amount, ex.Aggregate(NUMBER, "count", pieces)):
        if share[0] == "half":
            noun.preposition = "in" if noun.preposition == "from" else noun.preposition
            return f"half {noun.whole()}", share[1]
        noun.disown()
        return noun.counted(share[0], plural=share[0] != "all but 1"), ""
    if noun.place is None and (action.verb in ("pay", "lose") or (noun.is_term and noun.head.mass)):
        noun.disown()
    if _is_drawn_by_formula(speaker, action):
        noun.place = None  # `cards from the deck equal to` would be hard to follow
    counted, explanation = _amount(speaker, action.amount, noun.counted, noun.head.mass, followed)
    if _is_free_choice(speaker, action):
        counted += f" of {actions.own(speaker)} choice"
    return counted, explanation


def _is_drawn_by_formula(speaker: Speaker, action: st.Move) -> bool:
    """Whether it draws from the usual pile, and so many as no figure or rate can say."""
    pieces, number = action.pieces, action.amount.number
    if action.verb != "draw" or number is None or numbers.figure(speaker, number):
        return False
    if not isinstance(pieces, ex.Contents) or not isinstance(pieces.place, ex.Named):
        return False
    piles = {speaker.pack.sorts[sort].starts_in for sort in pieces.type.sorts}
    return piles == {pieces.place.id} and isinstance(number, ex.Local | ex.Attribute | ex.Operation)


def _is_any_of_alike(speaker: Speaker, select: ex.Select) -> bool:
    first = select.which == "first" and select.count is None
    return first and isinstance(select.source, ex.Contents) and _kinds_among(speaker, select) == 1


def _is_from_supply(action: st.Move) -> bool:
    return isinstance(action.pieces, ex.InSupply) and action.pieces.kind is None


def _is_free_choice(speaker: Speaker, action: st.Move) -> bool:
    """Whether any of several kinds may be taken from the supply."""
    several = _kinds_among(speaker, action.pieces) > 1
    return (
        several and _is_from_supply(action) and not action.at_random and action.amount.mode != "all"
    )


def _kinds_among(speaker: Speaker, pieces: ex.Expression) -> int:
    return sum(len(speaker.pack.sorts[sort].entries) for sort in pieces.type.sorts)


def _says_random(speaker: Speaker, action: st.Move) -> bool:
    """`1 random card` where `1 card at random` would come between the verb and its place."""
    if not action.at_random or action.verb == "draw" or not references.is_described(action.pieces):
        return False
    noun = nouns.Noun(speaker, action.pieces)
    return noun.in_supply or (action.verb == "remove" and noun.owner is None)


def moved_noun(speaker: Speaker, action: st.Move) -> nouns.Noun:
    """The pieces, coming `from` their place. The supply goes without saying."""
    noun = nouns.Noun(speaker, action.pieces)
    if _says_random(speaker, action):
        noun.adjectives.insert(0, "random")
    is_anothers = isinstance(action.pieces, ex.InSupply) and action.pieces.player != action.actor
    is_usual = action.said in ("gain", "place") and not is_anothers
    if noun.in_supply and (is_usual or _is_free_choice(speaker, action)):
        noun.in_supply = False
        noun.disown()
    if isinstance(noun.place, ex.Attribute) and noun.place.origin == "place" and noun.place.holder:
        noun.disown(noun.place.holder)
    if (action.verb != "remove" or action.spelt) and noun.preposition != "of":
        noun.preposition = "from"
    return noun
