"""Python for the actions: each is one call of the runtime, or of a phrase's function."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from rulewright.backends.python import choices, collections, expressions, guards, picks, statements
from rulewright.backends.python.frame import Frame, annotation
from rulewright.backends.python.text import TRUE, Binding, Code, all_of, call, literal
from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.model.types import Variable

_TAKE_AN_AMOUNT = {
    f"verbs.{name}"
    for name in ("gain", "pay", "lose", "advance", "advance_and_collect", "move_back")
}
_COMMANDS = {"reverse the turn order": "reverse_turn_order"}


def result_of(action: m.Statement) -> Variable | None:
    result: Variable | None = getattr(action, "result", None)
    return result


def declare(frame: Frame, variable: Variable | None) -> None:
    """Gives a result a value in advance, for an action that may not happen."""
    if variable and variable in frame.used and variable not in frame.bound:
        blank = "[]" if variable.type.many else "0" if variable.type.base == "number" else "NOTHING"
        typed = f": {annotation(variable.type)}" * variable.type.many
        frame.write(f"{frame.name(variable)}{typed} = {blank}")


def _keep(frame: Frame, variable: Variable | None, code: str) -> None:
    if variable and variable in frame.used:
        code = f"{frame.bound.get(variable) or frame.name(variable)} = {code}"
    frame.write(code)


def perform(
    frame: Frame, key: str, function: str, *arguments: str, asks: bool | None = False
) -> str:
    """A verb that no rule hooks or forbids is a direct call. `asks` is None if it is not known."""
    if key in frame.program.hooked:
        around = "table.hooks.around" + "_amount" * (function in _TAKE_AN_AMOUNT)
        return frame.asking(call(around, literal(key), function, *arguments))
    if asks is None:
        return frame.asking(call("perform", function, "table", *arguments))
    direct = call(function, "table", *arguments)
    return frame.asking(direct) if asks else direct


@contextmanager
def if_present(frame: Frame, action: m.Action) -> Iterator[None]:
    """Nobody does nothing, and a phrase is never handed nothing."""
    needed = (action.actor, *(action.arguments if isinstance(action, m.Call) else ()))
    if isinstance(action, m.Transfer) and action.other:
        needed += (action.other,)
    test = all_of(expressions.value(frame, one) for one in needed if not frame.is_present(one))
    with ExitStack() as stack:
        if test != TRUE:
            declare(frame, result_of(action))
            stack.enter_context(frame.indented(f"if {test}"))
        yield


def write(frame: Frame, action: m.Action) -> None:
    with if_present(frame, action):
        actor = expressions.value(frame, action.actor)
        match action:
            case m.Transfer():
                _transfer(frame, action, actor)
            case m.Move():
                _move(frame, action, actor)
            case m.Call():
                _keep(frame, action.result, phrase_call(frame, action))
            case m.Advance():
                _advance(frame, action, actor)
            case m.Assign():
                holder = (
                    expressions.value(frame, action.holder) if action.holder else "table.shared"
                )
                attribute = literal(frame.program.attributes[action.name])
                frame.write(
                    call(
                        "verbs.assign",
                        "table",
                        holder,
                        attribute,
                        expressions.value(frame, action.value),
                    )
                )
            case m.Bid():
                resource = literal(frame.program.attributes[action.resource])
                prompt = choices.prompt(frame, action)
                frame.write(
                    perform(
                        frame,
                        "bid",
                        "verbs.bid",
                        actor,
                        resource,
                        prompt,
                        str(action.secretly),
                        asks=True,
                    )
                )
            case m.Award():
                _award(frame, action, actor)
            case m.Play():
                played = [expressions.value(frame, action.card), literal(action.part)]
                played += [expressions.value(frame, action.among)] if action.among else []
                function = "verbs.play_among" if action.among else "verbs.play"
                frame.write(perform(frame, "play", function, actor, *played, asks=True))
            case m.Command():
                _command(frame, action, actor)


def phrase_call(frame: Frame, action: m.Call) -> str:
    program = frame.program
    arguments = (collections.copied(frame, one) for one in (action.actor, *action.arguments))
    function = program.functions["phrase", action.phrase]
    return perform(
        frame,
        program.hook_key(action.phrase),
        function,
        *arguments,
        asks=program.asks.get(action.phrase),
    )


def _transfer(frame: Frame, action: m.Transfer, actor: Code) -> None:
    attribute = frame.program.attributes[action.resource]
    other = action.other and expressions.value(frame, action.other)
    held = Code(f"{(other if other and action.verb == 'gain' else actor).tight()}.{attribute}")
    amount = expressions.value(frame, action.amount.number) if action.amount.number else held
    if action.amount.mode in ("up to", "any"):
        most = (
            amount
            if amount == held or (action.verb == "gain" and not other)
            else call("min", amount, held)
        )
        asked = call(
            "ask.number",
            actor,
            choices.prompt(frame, action),
            "0",
            most,
            always="True" * frame.sealed,
        )
        amount = frame.fresh("amount", "int")
        frame.write(f"{amount} = {frame.asking(asked)}")
    rule = action.shortfall.rule if action.shortfall else ""
    extra = [other] if other else ["NOTHING"] if rule == "debt" and action.verb == "pay" else []
    key = frame.program.hook_key(action.verb, action.resource)
    wanted = action.result in frame.used
    if action.verb == "pay" and wanted and not amount.isidentifier() and not amount.isdigit():
        amount, due = frame.fresh("due", "int"), amount
        frame.write(f"{amount} = {due}")
    code = perform(
        frame,
        key,
        f"verbs.{action.verb}",
        actor,
        amount,
        literal(attribute),
        *extra,
        *["True"] * (rule == "debt"),
    )
    if action.verb != "pay":
        _keep(frame, action.result, code)
    elif wanted or rule == "else":
        missing = _missing(frame, action, code)
        if wanted:
            _keep(frame, action.result, f"{amount} - {missing}")
        _fall_short(frame, action, missing)
    else:
        frame.write(code)


def _missing(frame: Frame, action: m.Transfer | m.Move, code: str) -> Code:
    name = frame.fresh("missing", "int")
    if action.shortfall and action.shortfall.missing:
        frame.bound[action.shortfall.missing] = name
    frame.write(f"{name} = {code}")
    return name


def _fall_short(frame: Frame, action: m.Transfer | m.Move, missing: Code) -> None:
    if action.shortfall and action.shortfall.rule == "else":
        with frame.indented(f"if {missing} > 0"):
            statements.block(frame, action.shortfall.body)


def _move(frame: Frame, move: m.Move, actor: Code) -> None:
    owing = move.shortfall and move.shortfall.rule == "else"
    if not move.pieces.type.many:
        _keep(
            frame,
            move.result,
            _moving(frame, move, actor, expressions.value(frame, move.pieces), one=True),
        )
        return
    count = expressions.value(frame, move.amount.number) if move.amount.number else None
    if owing and count and not count.isdigit():
        count, due = frame.fresh("due", "int"), count
        frame.write(f"{count} = {due}")
    pieces = _selection(frame, move, actor, count)
    place = move.destination
    one_by_one = isinstance(place, e.Pick) and place.variable not in frame.bound
    if pieces.startswith("yield") or owing or one_by_one:
        pieces, selection = frame.fresh("pieces", "list[Thing]"), pieces
        frame.write(f"{pieces} = {selection}")
    if one_by_one and isinstance(place, e.Pick):
        _move_one_by_one(frame, move, actor, pieces, place)
    else:
        moved = _moving(frame, move, actor, pieces, one=False)
        single = move.result in frame.used and move.result and not move.result.type.many
        _keep(
            frame,
            move.result,
            f"sets.first(({moved}))"
            if single and moved.startswith("yield")
            else call("sets.first", moved)
            if single
            else moved,
        )
    if owing:
        _fall_short(frame, move, _missing(frame, move, f"{count} - len({pieces})"))


def _selection(frame: Frame, move: m.Move, actor: Code, count: Code | None) -> Code:
    """The pieces that move, once any questions about them are answered."""
    optional = move.amount.mode in ("up to", "any")
    blind = move.verb == "draw" or move.at_random
    pile = guards.refilled_pile(frame, move)
    available = guards.movable(frame, move)
    room = guards.bounded_destination(frame, move) if move.verb != "pay" else None
    if count is None and not optional:
        return available
    there = f"len({available})" + (f" + len(verbs.discards(table, {pile}))" if pile else "")
    limits = [
        *([count] if count else []),
        *([f"table.room({room})"] if room and (count != "1" or optional) else []),
    ]
    counted = optional and (blind or picks.alike(frame.program, move.pieces))
    limits += [there] * (counted or not limits)
    limit = Code(limits[0]) if len(limits) == 1 else call("min", *limits)
    if counted:
        label = frame.program.captions.label((move,)).removesuffix(".")
        words = (
            choices.prompt(frame, move) if move.verb == "draw" else literal(f"{label}: how many?")
        )
        asked = call("ask.number", actor, words, "0", limit, always="True" * frame.sealed)
        limit = frame.fresh("count", "int")
        frame.write(f"{limit} = {frame.asking(asked)}")
    if pile:
        frame.write(call("verbs.restock", "table", actor, pile, limit))
    if blind:
        return call(
            "chance.several" if move.at_random else "chance.unseen", "table", limit, available
        )
    if picks.alike(frame.program, move.pieces):
        return (
            Code(f"{available.tight()}[:{limit}]")
            if limit.isdigit()
            else call("sets.leading", limit, available)
        )
    always = choices.always(frame, move.pieces, optional)
    asked = call(
        "ask.several",
        actor,
        choices.prompt(frame, move),
        limit,
        available,
        up_to="True" * optional,
        always=always,
    )
    return Code(frame.asking(asked), Binding.OR)


def _moving(frame: Frame, move: m.Move, actor: Code, pieces: Code, one: bool) -> str:
    place = expressions.value(frame, move.destination) if move.destination else "None"
    arguments = (actor, pieces, place, literal(move.said), *["True"] * move.underneath)
    if one:
        return perform(frame, move.verb, "verbs.move_one", *arguments)
    if move.verb in frame.program.hooked:
        return frame.asking(call("verbs.move_hooked", "table", *arguments))
    return call("verbs.move", "table", *arguments)


def _move_one_by_one(frame: Frame, move: m.Move, actor: Code, pieces: Code, place: e.Pick) -> None:
    declare(frame, move.result)
    with frame.scope():
        piece = frame.fresh("piece", "Thing")
        with frame.indented(f"for {piece} in list({pieces})"):
            with frame.scope():
                places = collections.stream(frame, place.source)
                roomy = places.where(call("table.room", places.element)).listed()
            asked = call("ask.pick", actor, choices.prompt(frame, move, place), roomy)
            frame.write(f"{frame.name(place.variable)} = {frame.asking(asked)}")
            moved = _moving(frame, move, actor, piece, one=True)
            if move.result in frame.used and move.result and move.result.type.many:
                moved = f"[*{frame.bound[move.result]}, *sets.present(({moved}))]"
            _keep(frame, move.result, moved)


def _advance(frame: Frame, action: m.Advance, actor: Code) -> None:
    steps, track = expressions.value(frame, action.steps), expressions.value(frame, action.track)
    if action.backwards:
        frame.write(perform(frame, "move back", "verbs.move_back", actor, steps, track))
        return
    tracks = frame.program.pack.sorts["track"].entries
    possible = [
        one for one in tracks if not isinstance(action.track, e.Named) or one.id == action.track.id
    ]
    collects = action.rewards and any(space.effects for one in possible for space in one.parts)
    function = "verbs.advance_and_collect" if collects else "verbs.advance"
    frame.write(perform(frame, "advance", function, actor, steps, track, asks=collects))


def _award(frame: Frame, award: m.Award, actor: Code) -> None:
    ties = award.ties
    ranking = call(
        "sets.prizes",
        expressions.value(frame, award.prizes),
        expressions.value(frame, award.players),
        expressions.measure(frame, award.variable, (award.key, *ties.keys)),
        ties=literal(ties.rule),
        zero_places="True" * award.zero_places,
        round_up="True" * ties.round_up,
    )
    won = frame.fresh("won", "dict")
    if "award" in frame.program.hooked:
        ranking = Code(f"({perform(frame, 'award', 'verbs.award', actor, ranking)}) or {{}}")
    frame.write(f"{won} = {ranking}")
    with frame.scope():
        player, prize = frame.fresh("winner", "Thing"), frame.fresh("prize", "int")
        with frame.indented(f"for {player}, {prize} in {won}.items()"):
            key = frame.program.hook_key("gain", award.resource)
            frame.write(
                perform(
                    frame,
                    key,
                    "verbs.gain",
                    player,
                    prize,
                    literal(frame.program.attributes[award.resource]),
                )
            )
    if award.result in frame.used:
        _keep(frame, award.result, f"list({won})")


def _command(frame: Frame, command: m.Command, actor: Code) -> None:
    if command.verb == "do nothing":
        return
    convert = collections.as_list if command.verb == "show" else expressions.value
    arguments = (convert(frame, one) for one in command.arguments)
    function = f"verbs.{_COMMANDS.get(command.verb, command.verb.replace(' ', '_'))}"
    code = perform(frame, command.verb, function, actor, *arguments, asks=command.verb == "end")
    result = command.result
    if command.verb == "show" and result and result in frame.used and not result.type.many:
        code = call("sets.first", f"({code})" if code.startswith("yield") else code)
    _keep(frame, result, code)
