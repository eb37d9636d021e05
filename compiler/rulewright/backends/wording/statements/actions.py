"""What one action does: a sentence, or a predicate whose verb has yet to agree with its actor."""

from __future__ import annotations

from dataclasses import replace
from typing import assert_never

from rulewright import english
from rulewright.backends.wording.statements import blocks, mechanisms, transfers
from rulewright.backends.wording.values import (
    amounts,
    nouns,
    numbers,
    own_words,
    references,
    scope,
)
from rulewright.backends.wording.writing.lexicon import Word
from rulewright.backends.wording.writing.marks import agree, unmarked, verb, words
from rulewright.backends.wording.writing.sentences import Listing, Passage, Sentence, under
from rulewright.backends.wording.writing.speaker import (
    THEY,
    YOU,
    Gathered,
    Mention,
    Speaker,
    is_player,
)
from rulewright.model import expressions as ex
from rulewright.model import statements as st
from rulewright.model.types import NUMBER, Variable
from rulewright.model.walk import find

# The actions that one predicate says.
Simple = (
    st.Transfer
    | st.Move
    | st.Advance
    | st.Assign
    | st.Bid
    | st.ChooseNumber
    | st.Play
    | st.Call
    | st.Command
)

ONE = st.Amount("exactly", ex.Constant(NUMBER, 1))
_SPACES = Word("space", "spaces")
_MOST_JOINED = 2  # further actions in one sentence
_LONGEST_LISTED = 3  # words
_SHARED_VERBS = tuple(map(verb, ("gain", "pay", "lose", "discard")))  # that a phrase may start with
_DONE = {"gain": "gained", "pay": "paid", "lose": "lost"}


def action(speaker: Speaker, done: Simple) -> Passage:
    who = references.subject(speaker, done.actor)
    with speaker.acting(speaker.identity(done.actor)):
        loose = _is_loose(speaker, done)
        said = _predicate(speaker, done)
        first = sentence(speaker, done, who, str(said), loose)
        paid = done if isinstance(done, st.Transfer | st.Move) else None
        if paid and paid.shortfall and _needs_saying(speaker, paid, paid.shortfall):
            return _with_shortfall(speaker, paid, paid.shortfall, first)
    if isinstance(said, Listing) and not loose and not any(find(objects(done), ex.Pick)):
        short = len(unmarked(said.items[0]).split()) <= _LONGEST_LISTED
        return [replace(first, listing=said if short else None)]
    return [first]


def sentence(speaker: Speaker, done: st.Action, who: Mention, said: str, loose: bool) -> Sentence:
    if isinstance(done, st.Choose):
        loose = loose or scope.is_loose(speaker, done.pick)
    return Sentence(said, who, speaker.identity(done.actor), joins=_MOST_JOINED, loose=loose)


def objects(done: Simple) -> tuple[ex.Expression | None, ...]:
    """The things that an action is done to."""
    match done:
        case st.Transfer():
            return (done.other,)
        case st.Move():
            return (done.pieces, done.destination)
        case st.Advance():
            return (done.track,)
        case st.Assign():
            return (done.holder, done.value)
        case st.Play():
            return (done.card,)
        case st.Call() | st.Command():
            return done.arguments
        case st.Bid() | st.ChooseNumber():
            return ()
        case _:
            assert_never(done)


def _is_loose(speaker: Speaker, done: Simple) -> bool:
    """Whether it has a rate, a list or a clause that would seem to reach across an `and`."""
    if scope.is_loose(speaker, objects(done)):
        return True
    match done:
        case st.Transfer() if transfers.pays_own_bid(speaker, done):
            return False
        case st.Transfer() | st.Move():
            number = done.amount.number
            by_chance = isinstance(done, st.Move) and done.at_random
            return by_chance or (number is not None and numbers.figure(speaker, number) is None)
        case st.Advance():
            unrewarded = not (done.rewards or done.backwards)
            return unrewarded or numbers.figure(speaker, done.steps) is None
        case st.Call():
            phrase = speaker.pack.phrases[done.phrase]
            counts = (one for one in done.arguments if one.type == NUMBER)
            rated = any(numbers.figure(speaker, count) is None for count in counts)
            return rated or own_words.has_clauses(phrase)
        case st.ChooseNumber():
            return scope.is_loose(speaker, done.highest)
        case st.Play():
            return done.among is not None
        case st.Assign() | st.Bid() | st.Command():
            return False
        case _:
            assert_never(done)


def has_sequel(done: Simple) -> bool:
    """Whether a second sentence says what happens if it falls short."""
    shortfall = done.shortfall if isinstance(done, st.Transfer | st.Move) else None
    return shortfall is not None and shortfall.stated and shortfall.rule == "else"


def _needs_saying(speaker: Speaker, done: st.Transfer | st.Move, shortfall: st.Shortfall) -> bool:
    """A gift of a resource stops at what is held, though it is printed as a payment."""
    if shortfall.stated or not isinstance(done, st.Transfer) or done.amount.mode != "exactly":
        return shortfall.stated
    usual = speaker.pack.defaults.shortfalls.get(done.resource)
    unusual = usual is None or usual.rule != shortfall.rule
    return unusual and not transfers.pays_own_bid(speaker, done)


def _with_shortfall(
    speaker: Speaker, done: st.Transfer | st.Move, shortfall: st.Shortfall, said: Sentence
) -> Passage:
    payer = YOU if said.subject is YOU else THEY
    have = f"{payer.subject} {agree(verb('have'), payer.plural)}"
    match shortfall.rule:
        case "lapse":
            return [replace(said, predicate=f"{said.predicate} (or all {have})")]
        case "debt":
            ending = ", going below zero if need be"
            return [replace(said, predicate=said.predicate + ending, loose=True)]
        case "else":
            if isinstance(done, st.Transfer):
                word = speaker.lexicon.resource(done.resource)
            else:
                word = nouns.Noun(speaker, done.pieces).head
            lead = f"if {have} too {'little' if word.mass else 'few'}"
            with speaker.inside(), speaker.acting(None):
                rest = under(lead, consequence(speaker, shortfall, word), "sequel")
            return [replace(said, joins=0), *rest]
        case _:
            assert_never(shortfall.rule)


def consequence(speaker: Speaker, shortfall: st.Shortfall, unpaid: Word) -> Passage:
    if shortfall.missing is not None:
        speaker.names[shortfall.missing] = unpaid.singular
    return blocks.passage(speaker, shortfall.body)


def predicate(speaker: Speaker, done: Simple) -> str:
    return str(_predicate(speaker, done))


def _predicate(speaker: Speaker, done: Simple) -> str | Listing:
    match done:
        case st.Transfer():
            said = transfers.transfer(speaker, done)
            name = speaker.introduce(done.result, f"the amount {_DONE[done.verb]}")
            if done.result and not name:
                word = speaker.lexicon.resource(done.resource)
                speaker.transferred[done.result] = Gathered(word, f"{_DONE[done.verb]} this way")
                if done.amount.number and done.amount.mode == "exactly" and done.verb == "pay":
                    speaker.owed[done.result] = done.amount.number
            return said if not name else f"{said} as {name}" if said.after else f"{said} ({name})"
        case st.Move():
            said, same = transfers.move(speaker, done), speaker.resolve(done.pieces)
            if done.result and _is_nameless(speaker, same) and not speaker.own_name(done.result):
                speaker.aliases[done.result] = same
                return said
            name = speaker.introduce(done.result)
            is_owed = done.verb == "pay" and done.amount.mode == "exactly" and not name
            if done.result and done.amount.number and is_owed:
                speaker.owed[done.result] = done.amount.number
            if done.result and done.verb == "draw":
                speaker.drawn_by[done.result] = done.actor
            return f"{said} as {name}" if name else said
        case st.Advance():
            return _advance(speaker, done)
        case st.Assign():
            return _assign(speaker, done)
        case st.Bid(resource=resource, secretly=secretly):
            speaker.bid_in, speaker.amount = resource, None
            return secretive(secretly, verb(f"bid {speaker.lexicon.resource(resource).plural}"))
        case st.ChooseNumber():
            return secretive(done.secretly, _choose_number(speaker, done))
        case st.Play():
            return _play(speaker, done)
        case st.Call(phrase=phrase, arguments=arguments):
            to_reader = speaker.is_reader(speaker.identity(done.actor))
            called = own_words.call(speaker, speaker.pack.phrases[phrase], arguments, to_reader)
            speaker.note_numbers(arguments)
            opening, _, rest = (called := called + _naming(speaker, done.result)).partition(" ")
            return Listing(opening, (rest,)) if opening in _SHARED_VERBS else called
        case st.Command():
            return verb(_command(speaker, done)) + _naming(speaker, done.result)
        case _:
            assert_never(done)


def _is_nameless(speaker: Speaker, piece: ex.Expression) -> bool:
    """Whether it is one thing that is only ever `it` or `that card`, before its move and after."""
    if not isinstance(piece, ex.Local) or piece.type.many:
        return False
    return piece.variable.role == "it" and speaker.met_since(piece.variable) is not None


def secretive(secretly: bool, done: str) -> str:
    return f"secretly {done}" if secretly else done


def own(speaker: Speaker) -> str:
    """The actor's possessive."""
    return (YOU if speaker.actor and speaker.is_reader(speaker.actor) else THEY).possessive


def _naming(speaker: Speaker, result: Variable | None) -> str:
    name = speaker.introduce(result)
    return f" ({name})" if name else ""


def _choose_number(speaker: Speaker, done: st.ChooseNumber) -> str:
    span = f"from {numbers.number(speaker, done.lowest)} to {numbers.number(speaker, done.highest)}"
    name = speaker.introduce(done.variable, "the number chosen")
    label = name and f"({name})"
    if isinstance(done.highest, ex.Constant) or speaker.terse:
        return verb(words("choose a number", span, label))
    return verb(words("choose a number", label, span))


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
    movement = mechanisms.to_a_space(speaker, action) or _distance(speaker, action)
    speaker.note_numbers((action.steps,))
    unrewarded = "" if action.rewards or action.backwards else ", ignoring any rewards"
    return verb(f"{'move back' if action.backwards else 'advance'} {movement}{unrewarded}")


def _distance(speaker: Speaker, action: st.Advance) -> str:
    steps, explanation = amounts.split_amount(speaker, action.steps, amounts.counting(_SPACES))
    track = f"on {references.any_of(speaker, action.track)}"
    if explanation.startswith("equal"):
        return f"{track} by {explanation.removeprefix('equal to ')}"
    if explanation.startswith("plus"):
        return f"{track} by {steps} {explanation}"
    return words(steps, track, explanation)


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
    said = _change(speaker, action, current, references.attribute(speaker, current))
    speaker.note_numbers((value,))
    return verb(said)


def _change(speaker: Speaker, action: st.Assign, current: ex.Attribute, target: str) -> str:
    value = action.value
    is_sum = isinstance(value, ex.Operation) and value.operator in ("plus", "minus")
    if isinstance(value, ex.Operation) and is_sum and value.left == current:
        direction = "raise" if value.operator == "plus" else "lower"
        return f"{direction} {target} by {numbers.number(speaker, value.right)}"
    if isinstance(value, ex.Constant) and value.value is None:
        return f"clear {target}"
    if action.said == "move":
        return f"move {target} to {references.location(speaker, value)}"
    if is_player(value.type) and speaker.is_actor(value):
        return f"become {target}"
    if is_player(value.type):
        return f"make {references.any_of(speaker, value)} {target}"
    return f"set {target} to {references.thing(speaker, value)}"


def _command(speaker: Speaker, action: st.Command) -> str:
    arguments = action.arguments
    match action.verb:
        case "shuffle":
            return f"shuffle {references.thing(speaker, arguments[0])}"
        case "show":
            return _show(speaker, *arguments)
        case "roll":
            return f"roll {_dice(speaker, *arguments)}"
        case "reroll" | "reroll up to":
            return mechanisms.reroll(speaker, action)
        case "rearrange" | "draft":
            return f"{action.verb} {references.thing(speaker, arguments[0])}"
        case "cancel":
            return "cancel that action"
        case "announce":
            return f"announce {_announcement(speaker, arguments)}"
        case "begin" | "end":
            return f"{action.verb} the {references.thing(speaker, arguments[0])}"
        case "go first":
            return "go first in turn order"
        case "drop out":
            return "drop out of the game"
        case "win":
            return "win the game"
        case "reverse the turn order" | "do nothing" | "choose a die":
            return action.verb
        case _:
            assert_never(action.verb)


def _show(speaker: Speaker, things: ex.Expression, audience: ex.Expression | None = None) -> str:
    shown = references.thing(speaker, whole_place(speaker, things) or things)
    if audience is None or isinstance(audience, ex.Players):
        return f"reveal {shown}"
    if speaker.is_actor(audience):
        return f"look at {shown}"
    return f"show {shown} to {references.thing(speaker, audience)}"


def whole_place(speaker: Speaker, things: ex.Expression) -> ex.Attribute | None:
    """All that a place holds is just the place: `show your hand`."""
    if isinstance(things, ex.Contents) and isinstance(things.place, ex.Attribute):
        held = speaker.pack.sorts[things.place.type.sorts[0]].holds
        if set(held) <= set(things.type.sorts):
            return things.place
    return None


def _dice(speaker: Speaker, faces: ex.Expression, dice: ex.Expression | None = None) -> str:
    name = faces.name if isinstance(faces, ex.Constant) else ""
    if isinstance(faces, ex.TermUse) and not faces.arguments:
        name = speaker.pack.terms[faces.term].word
    word = speaker.lexicon.coined(name or "die")
    sides = "" if name else f"({numbers.number(speaker, faces)})"
    if dice is None or numbers.figure(speaker, dice) == "1":
        return words("the" if name else "a", word.singular, sides)
    return words(amounts.amount(speaker, dice, amounts.counting(word)), sides)


def _announcement(speaker: Speaker, parts: tuple[ex.Expression, ...]) -> str:
    def said(part: ex.Expression) -> str:
        if isinstance(part, ex.Constant) and isinstance(part.value, str):
            return f'"{part.value.rstrip(".")}"'
        return references.thing(speaker, part)

    return english.series([said(part) for part in parts])
