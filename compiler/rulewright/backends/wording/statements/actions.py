"""What one action does, as a predicate whose verb has yet to agree with its actor."""

from __future__ import annotations

from dataclasses import replace

from rulewright import english
from rulewright.backends.wording.values import nouns, own_words, quantities, references
from rulewright.backends.wording.writing.lexicon import Word
from rulewright.backends.wording.writing.marks import verb, words
from rulewright.backends.wording.writing.speaker import THEY, YOU, Speaker, is_player
from rulewright.model import expressions as ex
from rulewright.model import statements as st
from rulewright.model.types import NUMBER, Variable

_SPACES = Word("space", "spaces")
ONE = st.Amount("exactly", ex.Constant(NUMBER, 1))
_AT_MOST = "up to a maximum of"
_FIXED = {
    "go first": "go first in turn order",
    "drop out": "drop out of the game",
    "win": "win the game",
}


def predicate(speaker: Speaker, action: st.Action) -> str:
    match action:
        case st.Transfer():
            return _transfer(speaker, action) + _naming(speaker, action.result)
        case st.Move():
            moved, name = _move(speaker, action), speaker.introduce(action.result)
            return f"{moved} as {name}" if name else moved
        case st.Advance():
            return _advance(speaker, action)
        case st.Assign():
            return _assign(speaker, action)
        case st.Bid(resource=resource, secretly=secretly):
            return secretive(secretly, verb(f"bid {speaker.lexicon.resource(resource).plural}"))
        case st.ChooseNumber(lowest=lowest, highest=highest):
            span = f"{quantities.number(speaker, lowest)} to {quantities.number(speaker, highest)}"
            chosen = verb(f"choose a number from {span}") + _naming(speaker, action.variable)
            return secretive(action.secretly, chosen)
        case st.Play():
            return _play(speaker, action)
        case st.Call(phrase=phrase, arguments=arguments):
            to_reader = speaker.is_reader(speaker.identity(action.actor))
            said = own_words.call(speaker, speaker.pack.phrases[phrase], arguments, to_reader)
            return said + _naming(speaker, action.result)
        case st.Command():
            return _command(speaker, action) + _naming(speaker, action.result)
    raise TypeError(f"not a simple action: {type(action).__name__}")


def secretive(secretly: bool, action: str) -> str:
    return f"secretly {action}" if secretly else action


def _naming(speaker: Speaker, result: Variable | None) -> str:
    name = speaker.introduce(result)
    return f" ({name})" if name else ""


def _own(speaker: Speaker, action: st.Action) -> str:
    return (YOU if speaker.is_reader(speaker.identity(action.actor)) else THEY).possessive


def _amount(
    speaker: Speaker, amount: st.Amount, count: quantities.Counter, mass: bool
) -> tuple[str, str]:
    if amount.number is None:
        return count("any amount of" if mass else "any number of", True), ""
    if amount.mode == "exactly":
        return quantities.split_amount(speaker, amount.number, count, mass)
    if quantities.figure(speaker, amount.number) is None and not isinstance(amount.number, ex.Per):
        return count("", True).strip(), f"{_AT_MOST} {quantities.number(speaker, amount.number)}"
    return quantities.split_amount(
        speaker,
        amount.number,
        lambda number, plural: count(f"up to {number or 'a number of'}", plural),
        mass,
    )


def _with_target(counted: str, explanation: str, target: str) -> str:
    if explanation.startswith("for "):
        return words(counted, target, explanation)
    return words(counted, explanation, target)


def _transfer(speaker: Speaker, action: st.Transfer) -> str:
    word = speaker.lexicon.resource(action.resource)
    number, explanation = action.amount.number, ""
    if action.amount.mode == "all":
        holder = action.other if action.verb == "gain" and action.other else action.actor
        counted = f"all {references.possessive_of(speaker, holder)} {word.plural}"
        if holder is action.other:
            return verb(f"take {counted}")
    elif number is not None and _is_bid(number) and action.verb != "gain":
        counted = quantities.number(speaker, number)
    else:
        counted, explanation = _amount(speaker, action.amount, quantities.counting(word), word.mass)
    if action.other is None:
        return verb(words(action.verb, counted, explanation))
    other = references.any_of(speaker, action.other)
    if action.verb == "gain":
        return verb(f"take {_with_target(counted, explanation, f'from {other}')}")
    if action.verb == "pay" and other in ("you", "them"):
        return verb(words("pay", other, counted, explanation))
    return verb(f"{action.verb} {_with_target(counted, explanation, f'to {other}')}")


def _is_bid(number: ex.Expression | None) -> bool:
    return isinstance(number, ex.Attribute) and number.name == "bid"


def _move(speaker: Speaker, action: st.Move) -> str:
    counted, explanation = _pieces(speaker, action)
    unsaid = action.verb == "draw" or _says_random(speaker, action)
    chance = "at random" if action.at_random and not unsaid else ""
    target = ""
    if action.destination is not None:
        preposition = "under" if action.underneath else action.preposition
        if action.verb == "draw" and preposition == "to":
            preposition = references.within(speaker, action.destination) + "to"
        target = f"{preposition} {_destination(speaker, action, action.destination)}"
    elif action.verb == "remove":
        target = "from the game"
    elif action.said == "return":
        target = f"to {_home(speaker, action)}"
    if explanation.startswith(_AT_MOST):
        return verb(f"{words(action.said, counted, chance, target)}, {explanation}")
    return verb(f"{action.said} {_with_target(words(counted, chance), explanation, target)}")


def _destination(speaker: Speaker, action: st.Move, place: ex.Expression) -> str:
    """Where several pieces go to a place of the actor's choice, each may go to a different one."""
    several = action.pieces.type.many and action.amount != ONE
    if several and isinstance(place, ex.Pick) and references.is_described(place.source):
        return nouns.Noun(speaker, place.source).counted("any")
    return references.location(speaker, place)


def _home(speaker: Speaker, action: st.Move) -> str:
    sorts = speaker.pack.sorts
    homes = {sorts[sort].returns_to for sort in action.pieces.type.sorts if sort in sorts}
    home = homes.pop() if len(homes) == 1 else ""
    if home in sorts and sorts[home].per_player:
        return f"{_own(speaker, action)} {home}"
    return f"the {home or 'supply'}"


def _pieces(speaker: Speaker, action: st.Move) -> tuple[str, str]:
    pieces = speaker.resolve(action.pieces)
    match pieces:
        case ex.Select(source=ex.Contents() as alike, which="first", count=None) if (
            _kinds_among(speaker, alike) == 1
        ):
            return moved_noun(speaker, replace(action, pieces=alike)).counted("1", False), ""
    if not pieces.type.many:
        return references.thing(speaker, pieces), ""
    if isinstance(pieces, ex.Operation) and pieces.operator == "one each":
        return references.thing(speaker, pieces.right), ""
    if isinstance(pieces, ex.Local | ex.Select):
        whole = references.thing(speaker, pieces)
        if action.amount.mode == "all":
            return whole, ""
        return _amount(
            speaker,
            action.amount,
            lambda n, _: f"{n.removesuffix(' of') or 'some'} of {whole}",
            False,
        )
    noun = moved_noun(speaker, action)
    if action.amount.mode == "all":
        return noun.whole("all"), ""
    if noun.place is None and (action.verb in ("pay", "lose") or (noun.is_term and noun.head.mass)):
        noun.disown()
    counted, explanation = _amount(speaker, action.amount, noun.counted, noun.head.mass)
    if _is_free_choice(speaker, action):
        counted += f" of {_own(speaker, action)} choice"
    return counted, explanation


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
    return action.verb == "remove" or nouns.Noun(speaker, action.pieces).in_supply


def moved_noun(speaker: Speaker, action: st.Move) -> nouns.Noun:
    """The pieces, coming `from` their place. The supply goes without saying."""
    noun = nouns.Noun(speaker, action.pieces)
    if _says_random(speaker, action):
        noun.adjectives.insert(0, "random")
    if noun.in_supply and action.said in ("gain", "place"):
        noun.in_supply = False
        noun.disown()
    if action.verb != "remove" and noun.preposition != "of":
        noun.preposition = "from"
    return noun


def _play(speaker: Speaker, action: st.Play) -> str:
    card = action.card
    if (
        action.said == "play"
        and action.part == "effect"
        and isinstance(card, ex.Pick)
        and not card.at_random
        and references.is_described(card.source)
    ):
        noun = nouns.Noun(speaker, card.source)
        noun.preposition = "from"
        played = f"play {references.picked_from(speaker, noun, card)}" + _naming(
            speaker, card.variable
        )
    elif action.part == "effect":
        played = f"{action.said} {references.any_of(speaker, action.card)}"
    else:
        played = f"resolve {references.mention(speaker, action.card).owning(action.part)}"
    if action.among is not None:
        played += f" for {references.thing(speaker, action.among)}"
    return verb(played)


def _advance(speaker: Speaker, action: st.Advance) -> str:
    steps, explanation = quantities.split_amount(
        speaker, action.steps, quantities.counting(_SPACES)
    )
    track = f"on {references.any_of(speaker, action.track)}"
    if explanation.startswith("equal"):
        movement = f"{track} by {explanation.removeprefix('equal to ')}"
    else:
        movement = words(steps, track, explanation)
    unrewarded = "" if action.rewards or action.backwards else ", ignoring any rewards"
    return verb(f"{'move back' if action.backwards else 'advance'} {movement}{unrewarded}")


def _assign(speaker: Speaker, action: st.Assign) -> str:
    value = action.value
    if isinstance(value, ex.Constant) and isinstance(value.value, bool):
        if action.holder is not None and speaker.is_actor(action.holder):
            return verb(f"become {action.name}" if value.value else f"stop being {action.name}")
        holder = references.thing(speaker, action.holder) if action.holder else "the game"
        return verb(f"mark {holder} as {'' if value.value else 'not '}{action.name}")
    is_resource = action.name in speaker.pack.resources
    current = ex.Attribute(
        value.type, action.holder, action.name, "resource" if is_resource else "marker"
    )
    target = references.attribute(speaker, current)
    match value:
        case ex.Operation(operator="plus" | "minus", left=ex.Attribute() as old, right=change) if (
            old.holder,
            old.name,
        ) == (action.holder, action.name):
            direction = "raise" if value.operator == "plus" else "lower"
            return verb(f"{direction} {target} by {quantities.number(speaker, change)}")
        case ex.Constant(value=None):
            return verb(f"clear {target}")
    if action.said == "move":
        return verb(f"move {target} to {references.location(speaker, value)}")
    if is_player(value.type) and speaker.is_actor(value):
        return verb(f"become {target}")
    if is_player(value.type):
        return verb(f"make {references.any_of(speaker, value)} {target}")
    return verb(f"set {target} to {references.thing(speaker, value)}")


def _command(speaker: Speaker, action: st.Command) -> str:
    match action.verb, action.arguments:
        case "shuffle", (place,):
            return verb(f"shuffle {references.thing(speaker, place)}")
        case "show", (things,) | (things, ex.Players()):
            return verb(f"reveal {_shown(speaker, things)}")
        case "show", (things, audience) if speaker.is_actor(audience):
            return verb(f"look at {_shown(speaker, things)}")
        case "show", (things, audience):
            shown = _shown(speaker, things)
            return verb(f"show {shown} to {references.thing(speaker, audience)}")
        case "roll", (faces, *dice):
            return verb(f"roll {_dice(speaker, faces, dice)}")
        case "announce", parts:
            return verb(f"announce {_announcement(speaker, parts)}")
        case "end", (period,):
            return verb(f"end the {references.thing(speaker, period)}")
    return verb(_FIXED.get(action.verb, action.verb))


def _shown(speaker: Speaker, things: ex.Expression) -> str:
    """All that a place holds is just the place: `show your hand`."""
    if isinstance(things, ex.Contents) and isinstance(things.place, ex.Attribute):
        held = speaker.pack.sorts[things.place.type.sorts[0]].holds
        if set(held) <= set(things.type.sorts):
            return references.thing(speaker, things.place)
    return references.thing(speaker, things)


def _dice(speaker: Speaker, faces: ex.Expression, dice: list[ex.Expression]) -> str:
    name = faces.name if isinstance(faces, ex.Constant) else ""
    if isinstance(faces, ex.TermUse) and not faces.arguments:
        name = speaker.pack.terms[faces.term].word
    word = speaker.lexicon.coined(name or "die")
    sides = "" if name else f"({quantities.number(speaker, faces)})"
    if not dice or quantities.figure(speaker, dice[0]) == "1":
        return words("the" if name else "a", word.singular, sides)
    return words(quantities.amount(speaker, dice[0], quantities.counting(word)), sides)


def _announcement(speaker: Speaker, parts: tuple[ex.Expression, ...]) -> str:
    """The words in quotes, with any values to fill in between square brackets."""
    texts = [
        part.value if isinstance(part, ex.Constant) and isinstance(part.value, str) else None
        for part in parts
    ]
    if not any(texts):
        return english.series([references.thing(speaker, part) for part in parts])
    filled = (
        text or f"[{references.thing(speaker, part)}]"
        for text, part in zip(texts, parts, strict=True)
    )
    return f'"{" ".join(filled).rstrip(".")}"'
