"""`Each player ...`, `for each ...` and `repeat`."""

from __future__ import annotations

from dataclasses import replace

from rulewright.backends.wording.statements import blocks
from rulewright.backends.wording.values import conditions, nouns, quantities, references
from rulewright.backends.wording.writing.marks import unmarked, words
from rulewright.backends.wording.writing.sentences import Passage, Sentence, paragraph, under
from rulewright.backends.wording.writing.speaker import Speaker, called, is_player
from rulewright.model import expressions as ex
from rulewright.model import statements as st
from rulewright.model.types import Variable
from rulewright.model.walk import find


def for_each(speaker: Speaker, loop: st.ForEach) -> Passage:
    source, variable = speaker.resolve(loop.source), loop.variable
    if (
        isinstance(source, ex.Local)
        and speaker.is_singular(source)
        and not speaker.own_name(variable)
    ):
        speaker.aliases[variable] = source
        return blocks.passage(speaker, loop.body)
    outer = speaker.topic
    loop, for_the_rest = _narrowed(speaker, loop)
    if is_player(variable.type) and _opens_with(speaker, loop.body, variable):
        said = _players_act(speaker, loop, for_the_rest)
    elif _is_one_action(loop.body) and _uses(loop.body, variable) == 1:
        speaker.first_mentions[variable] = called(_members(speaker, loop))
        said = blocks.passage(speaker, loop.body)
    else:
        said = _under_heading(speaker, loop)
    speaker.topic = outer if speaker.topic == outer else None
    return said


def _narrowed(speaker: Speaker, loop: st.ForEach) -> tuple[st.ForEach, st.Block]:
    """`For each player, if ...` is `each player who ...`. Also gives what the rest then do."""
    match loop.body:
        case (st.If(test=test, body=body, otherwise=otherwise),) if (
            loop.source.type.many
            and not loop.single
            and is_player(loop.variable.type)
            and _is_about(test, loop.variable)
            and all(
                _opens_with(speaker, block, loop.variable) for block in (body, otherwise) if block
            )
        ):
            source = ex.Filter(loop.source.type, loop.source, loop.variable, test, "that")
            return replace(loop, source=source, body=body), otherwise
    return loop, ()


def _is_about(test: ex.Expression, player: Variable) -> bool:
    if isinstance(test, ex.Compare | ex.Exists) and test.holder is not None:
        return bool(_uses(test.holder, player))
    return _is_about(test.operand, player) if isinstance(test, ex.Not) else _uses(test, player) == 1


def _players_act(speaker: Speaker, loop: st.ForEach, for_the_rest: st.Block) -> Passage:
    variable, order = loop.variable, ""
    match loop.source:
        case ex.Ranked() as ranked:
            loop, order = replace(loop, source=ranked.source), _in_order(speaker, ranked)
        case ex.Select(source=ex.Ranked() as ranked, which="first", count=ex.Typed()) as first:
            loop = replace(loop, source=replace(first, source=ranked.source))
            order = _in_order(speaker, ranked)
    members = _members(speaker, loop)
    if speaker.own_name(variable) and _uses(loop.body, variable) > 1:
        members += f" (the {variable.name})"
    speaker.first_mentions[variable] = called(members, owns=True)
    said = blocks.passage(speaker, loop.body)
    if for_the_rest:
        speaker.first_mentions[variable] = called("each of the rest")
        opening, *rest = blocks.passage(speaker, for_the_rest)
        said += [replace(opening, joins=0), *rest]
    if loop.sealed and "secretly" not in said[0].predicate:
        said[0] = replace(said[0], predicate=f"secretly {said[0].predicate}")
    if loop.secretly and not loop.sealed:
        said.append(Sentence("nobody sees what the others did until all are done"))
    said = under(order, said, loosely=True) if order else said
    return paragraph(said) if len(said) > 1 else [replace(said[0], joins=0)]


def _in_order(speaker: Speaker, ranked: ex.Ranked) -> str:
    keys = quantities.ranking(speaker, ranked.keys, ranked.variable)
    return f"in {keys}" if keys in ("turn order", "reverse turn order") else f"in order of {keys}"


def _under_heading(speaker: Speaker, loop: st.ForEach) -> Passage:
    name = speaker.own_name(loop.variable)
    members = words(_members(speaker, loop), f"(the {name})" if name else "")
    if is_player(loop.variable.type):
        speaker.topic = loop.variable
    else:
        speaker.recent = loop.variable
    single = loop.single or not loop.source.type.many
    lead = words("for", members, "in secret" * loop.secretly)
    return under(lead, blocks.passage(speaker, loop.body), loosely=single)


def _members(speaker: Speaker, loop: st.ForEach) -> str:
    if loop.single and loop.source.type.many and not isinstance(loop.source, ex.Local | ex.Select):
        return nouns.Noun(speaker, loop.source).definite()
    return references.every(speaker, loop.source)


def _opens_with(speaker: Speaker, block: st.Block, actor: Variable) -> bool:
    """Whether the block's first words name the actor."""
    first = block[0] if block else None
    if isinstance(first, st.Purchase):
        return _opens_with(speaker, first.body, actor)
    if isinstance(first, st.Repeat) and _is_one_action(first.body) and first.until is None:
        return _opens_with(speaker, first.body, actor)
    if isinstance(first, st.Award) or not isinstance(first, st.Action):
        return False
    return speaker.identity(first.actor) == actor


def _is_one_action(block: st.Block) -> bool:
    simple = st.Transfer | st.Move | st.Advance | st.Assign | st.Play | st.Call | st.Command
    return len(block) == 1 and isinstance(block[0], simple)


def _uses(node: object, variable: Variable) -> int:
    return sum(local.variable == variable for local in find(node, ex.Local))


def repetition(speaker: Speaker, loop: st.Repeat) -> Passage:
    if _is_one_action(loop.body) and loop.until is None:
        speaker.repeated = repeated = _repeated_pick(speaker, loop)
        first, *rest = blocks.passage(speaker, loop.body)
        if repeated and speaker.repeated is None:  # the number is said with the noun
            return [first, *rest]
        often = _how_often(speaker, loop)
        link = " " if len(unmarked(first.predicate)) < 30 and loop.times else ", "
        return [replace(first, predicate=first.predicate + link + often, joins=0), *rest]
    often = _how_often(speaker, loop)
    heading = (
        f"do this {often}"
        if loop.times
        else words("repeat", often.removeprefix("over and over").strip())
    )
    outer, speaker.repeating = speaker.repeating, True
    body = blocks.passage(speaker, loop.body)
    speaker.repeating = outer
    return [Sentence(heading, body=body)]


def _repeated_pick(speaker: Speaker, loop: st.Repeat) -> tuple[ex.Pick, str] | None:
    """`Recruit 2 cards` is checked as recruiting a card twice, and is worded as it was written."""
    count = quantities.figure(speaker, loop.times) if loop.times else None
    (action,) = loop.body
    if count and isinstance(action, st.Call) and action.span == loop.span:
        return next(((pick, count) for pick in find(action.arguments, ex.Pick)), None)
    return None


def _how_often(speaker: Speaker, loop: st.Repeat) -> str:
    times = ""
    if loop.times is not None:
        times = quantities.amount(speaker, loop.times, _times)
    if loop.until is None:
        return times or "over and over"
    if isinstance(loop.until, ex.Not) and not isinstance(loop.until.operand, ex.Exists):
        limit = f"as long as {conditions.clause(speaker, loop.until.operand)}"
    else:
        limit = f"until {conditions.clause(speaker, loop.until)}"
    return words(times or "over and over", limit)


def _times(number: str, _plural: bool) -> str:
    return {"1": "once", "2": "twice", "": "a number of times"}.get(number, f"{number} times")
