"""`Each player ...`, `for each ...` and `repeat`."""

from __future__ import annotations

from dataclasses import replace

from rulewright.backends.wording.statements import actions, blocks, offers, stock_shapes
from rulewright.backends.wording.values import (
    amounts,
    conditions,
    measures,
    nouns,
    numbers,
    references,
)
from rulewright.backends.wording.writing.marks import unmarked, verb, words
from rulewright.backends.wording.writing.sentences import (
    Passage,
    Sentence,
    naming_you,
    paragraph,
    under,
)
from rulewright.backends.wording.writing.speaker import Mention, Speaker, called, is_player
from rulewright.model import expressions as ex
from rulewright.model import statements as st
from rulewright.model.types import Variable
from rulewright.model.walk import expressions_in, find

_LONGEST_BEFORE_TWICE = 30  # characters, past which a comma comes before `twice`


def for_each(speaker: Speaker, loop: st.ForEach) -> Passage:
    source, variable = speaker.resolve(loop.source), loop.variable
    is_known = isinstance(source, ex.Local) and speaker.is_singular(source)
    if is_known and not speaker.own_name(variable) and not loop.secretly:
        speaker.aliases[variable] = source
        return blocks.passage(speaker, loop.body)
    with speaker.inside():
        loop, for_the_rest = _narrowed(speaker, loop)
        if _is_done_by(speaker, loop.body, variable):
            return _players_act(speaker, loop, for_the_rest)
        if not _is_done_to_each(loop):
            return _under_heading(speaker, loop)
        speaker.first_mentions[variable] = lambda: called(_members(speaker, loop))
        first, *rest = blocks.passage(speaker, loop.body)
        return [replace(first, listing=None, loose=True), *rest]


def with_everyone_else(speaker: Speaker, some: st.ForEach, others: st.ForEach) -> Passage:
    """Empty unless each loop's players can be the subject of its sentences."""
    if others.secretly or others.at_once:
        return []
    if not all(_is_done_by(speaker, loop.body, loop.variable) for loop in (some, others)):
        return []
    said = for_each(speaker, some)
    with speaker.inside():
        speaker.first_mentions[others.variable] = _the_others(said)
        speaker.introduce(others.variable, "the acting player")
        rest = blocks.passage(speaker, others.body)
    return paragraph([replace(sentence, joins=0) for sentence in (*said, *rest)])


def _the_others(said: Passage) -> Mention:
    """After more than one plain sentence, `everyone else` would seem to be all but you."""
    is_brief = len(said) == 1 and not (said[0].body or said[0].options)
    return called("everyone else" if is_brief else "each of the rest")


def _narrowed(speaker: Speaker, loop: st.ForEach) -> tuple[st.ForEach, st.Block]:
    """`For each player, if ...` is `each player who ...`. Also gives what the rest then do."""
    only, player = loop.body[0] if len(loop.body) == 1 else None, loop.variable
    if not isinstance(only, st.If) or loop.single or not loop.source.type.many:
        return loop, ()
    if stock_shapes.attempted(only):
        return loop, ()
    branches = [block for block in (only.body, only.otherwise) if block]
    if not all(_is_done_by(speaker, block, player) for block in branches):
        return loop, ()
    if not _is_about(only.test, player) or _can_be_swayed(speaker, only, player):
        return loop, ()
    if only.otherwise and not (isinstance(loop.source, ex.Players) and len(only.body) == 1):
        return loop, ()  # `everyone else` would seem to be all other players
    source = ex.Filter(loop.source.type, loop.source, player, only.test, "that")
    return replace(loop, source=source, body=only.body), only.otherwise


def _is_about(test: ex.Expression, player: Variable) -> bool:
    if isinstance(test, ex.Compare | ex.Exists) and test.holder is not None:
        return bool(blocks.uses(test.holder, player))
    if isinstance(test, ex.Not):
        return _is_about(test.operand, player)
    return blocks.uses(test, player) == 1


def _can_be_swayed(speaker: Speaker, condition: st.If, player: Variable) -> bool:
    """Whether one player's turn may change the test for the next. `Who ...` is settled first."""
    if any(find(condition.test, ex.Succeeds)):  # it is plainly done when their turn comes
        return False
    own = ex.Local(player.type, player)
    terms = [speaker.pack.terms[use.term].formula for use in find(condition.test, ex.TermUse)]
    if any(map(_is_shared, expressions_in([condition.test, terms]))):
        return True
    players = (one for one in expressions_in(condition) if is_player(one.type))
    return any(one != own and not _is_owner_of_candidate(one) for one in players)


def _is_shared(value: ex.Expression) -> bool:
    if isinstance(value, ex.Attribute) and value.origin in ("marker", "built-in"):
        return value.holder is None or value.name in ("room", "empty", "full", "turn order")
    if isinstance(value, ex.Contents):
        return not isinstance(value.place, ex.Attribute) or value.place.origin != "place"
    return isinstance(value, ex.Can | ex.InSupply | ex.Players | ex.Every)


def _is_owner_of_candidate(player: ex.Expression) -> bool:
    holder = player.holder if isinstance(player, ex.Attribute) else None
    return isinstance(holder, ex.Local) and holder.variable.role == "it"


def _is_done_by(speaker: Speaker, block: st.Block, player: Variable) -> bool:
    """Whether the player can be its first subject, and each later sentence speaks of them."""
    if not (block and is_player(player.type) and _opens_with(speaker, block[0], player)):
        return False
    return all(_is_theirs(speaker, statement, player) for statement in block[1:])


def _is_theirs(speaker: Speaker, statement: st.Statement, player: Variable) -> bool:
    if isinstance(statement, st.If) and not blocks.uses(statement.test, player):
        return _is_done_by(speaker, statement.body, player)
    if isinstance(statement, st.If | st.Require):
        return bool(blocks.uses(statement.test, player))
    if isinstance(statement, st.Let) and statement.variable.role != "named":
        return True  # it is no sentence of its own
    if isinstance(statement, st.Let):
        return bool(blocks.uses(statement.value, player))
    return _opens_with(speaker, statement, player)


def _opens_with(speaker: Speaker, statement: st.Statement, actor: Variable) -> bool:
    """Whether the statement's first words name the actor."""
    if isinstance(statement, st.Gathering):
        return _is_done_by(speaker, statement.body, actor)
    if isinstance(statement, st.Purchase) and offers.opens_with_price(statement):
        return _opens_with(speaker, statement.body[0], actor)
    if isinstance(statement, st.If) and stock_shapes.attempted(statement):
        return _opens_with(speaker, statement.body[0], actor)
    if isinstance(statement, st.Repeat) and (
        _is_one_sentence(statement) or stock_shapes.goal(statement)
    ):
        return _opens_with(speaker, statement.body[0], actor)
    if isinstance(statement, st.ForEach) and _is_done_to_each(statement):
        return _opens_with(speaker, statement.body[0], actor)
    if isinstance(statement, st.Award) or not isinstance(statement, st.Action):
        return False
    return speaker.identity(statement.actor) == actor


def _is_done_to_each(loop: st.ForEach) -> bool:
    """Whether it is one action with the members as an object: `place 1 token in each square`."""
    action = loop.body[0] if len(loop.body) == 1 else None
    if loop.secretly or not isinstance(action, actions.Simple):
        return False
    objects = list(actions.objects(action))
    if isinstance(action, st.Move):
        objects += _defining(action.pieces)
    member = ex.Local(loop.variable.type, loop.variable)
    return member in objects and blocks.uses(action, loop.variable) == 1


def _defining(pieces: ex.Expression) -> list[ex.Expression | None]:
    """The place that pieces come from, and their kind."""
    if isinstance(pieces, ex.Filter):
        test = pieces.test if pieces.style in ("kind", "in", "owner") else None
        return [*_defining(pieces.source), test.right if isinstance(test, ex.Relation) else None]
    if isinstance(pieces, ex.Contents):
        return [pieces.place]
    if isinstance(pieces, ex.Owned):
        return [pieces.owner]
    return [pieces.kind] if isinstance(pieces, ex.InSupply | ex.Copies) else []


def _players_act(speaker: Speaker, loop: st.ForEach, for_the_rest: st.Block) -> Passage:
    variable = loop.variable
    loop, order = _without_order(speaker, loop)
    order = "at the same time" if loop.at_once else order
    name = speaker.own_name(variable) if blocks.uses(loop.body, variable) > 1 else ""
    speaker.first_mentions[variable] = called(_members(speaker, loop, name), owns=True)
    speaker.introduce(variable, "the acting player")
    first, *rest = blocks.passage(speaker, loop.body)
    if for_the_rest:
        speaker.first_mentions[variable] = _the_others([first, *rest])
        rest += blocks.passage(speaker, for_the_rest)
    if loop.sealed and not getattr(loop.body[0], "secretly", False):
        first = replace(first, predicate=f"secretly {first.predicate}")
    if loop.secretly and not loop.sealed:
        rest.append(Sentence("nobody sees what the others did until all are done", bond="sequel"))
    said = [replace(s, joins=0) for s in (replace(first, lead=order), *rest)]
    return paragraph(said) if rest else said


def _without_order(speaker: Speaker, loop: st.ForEach) -> tuple[st.ForEach, str]:
    """The loop over its members unranked, and the order in which they come."""
    source = ranked = loop.source
    if isinstance(source, ex.Select) and source.which == "first" and source.count is not None:
        ranked = source.source
    if not isinstance(ranked, ex.Ranked):
        return loop, ""
    members = replace(source, source=ranked.source) if isinstance(source, ex.Select) else None
    keys = measures.ranking(speaker, ranked.keys, ranked.variable)
    order = f"in {keys}" if keys in ("turn order", "reverse turn order") else f"in order of {keys}"
    return replace(loop, source=members or ranked.source), order


def _under_heading(speaker: Speaker, loop: st.ForEach) -> Passage:
    variable, name = loop.variable, speaker.own_name(loop.variable)
    loop, order = _without_order(speaker, loop)
    order = "at the same time" if loop.at_once else order
    lead = words("for", _members(speaker, loop, name), order, "in secret" * loop.secretly)
    if is_player(variable.type):
        speaker.introduce(variable, "the acting player")
        speaker.topic = variable
        return under(lead, naming_you(blocks.passage(speaker, loop.body)))
    speaker.introduce(
        variable, f"the current {speaker.lexicon.sorts(variable.type.sorts).singular}"
    )
    return under(lead, blocks.passage(speaker, loop.body))


def _members(speaker: Speaker, loop: st.ForEach, name: str = "") -> str:
    source, label = speaker.resolve(loop.source), name and f"the {name}"
    is_noun = references.is_described(source) and not isinstance(source, ex.Each)
    if not (source.type.many and is_noun):
        return words(references.every(speaker, loop.source), label and f"({label})")
    noun = nouns.Noun(speaker, source)
    noun.label = label
    return noun.definite() if loop.single else noun.each()


def _is_one_sentence(loop: st.Repeat) -> bool:
    action = loop.body[0] if len(loop.body) == 1 and loop.until is None else None
    return isinstance(action, actions.Simple) and not actions.has_sequel(action)


def repetition(speaker: Speaker, loop: st.Repeat) -> Passage:
    if stock := stock_shapes.until(speaker, loop) or stock_shapes.up_to_so_often(speaker, loop):
        return stock
    count = numbers.figure(speaker, loop.times) if loop.times else None
    if (
        count
        and len(loop.body) == 1
        and isinstance(loop.body[0], st.Options)
        and loop.body[0].different
    ):
        heading, *rest = blocks.passage(speaker, loop.body)
        return [replace(heading, predicate=verb(f"choose {count} different options")), *rest]
    if _is_one_sentence(loop) and (counted := _once_for_each(speaker, loop)):
        with speaker.inside():
            return under(counted, blocks.passage(speaker, loop.body))
    if _is_one_sentence(loop):
        speaker.repeated = repeated = _repeated_pick(speaker, loop)
        with speaker.inside():
            (said,) = blocks.passage(speaker, loop.body)
        if repeated and speaker.repeated is None:  # the number is said with the noun
            return [said]
        often = _how_often(speaker, loop)
        ends_in_number = isinstance(loop.body[0], st.Assign | st.ChooseNumber)
        short = len(unmarked(said.predicate)) < _LONGEST_BEFORE_TWICE
        link = " " if short and loop.times and not (said.loose or ends_in_number) else ", "
        return [replace(said, predicate=said.predicate + link + often, joins=0, link="times")]
    often = _how_often(speaker, loop)
    with speaker.inside(repeating=True):
        body = blocks.passage(speaker, loop.body)
    if loop.times is None:
        return [Sentence(words("repeat", often if loop.until else ""), body=body)]
    return [Sentence(f"do this {often}", body=body)]


def _once_for_each(speaker: Speaker, loop: st.Repeat) -> str:
    """`For each card in your hand`, to lead an order that is carried out so many times."""
    (action,), times = loop.body, loop.times
    if isinstance(times, ex.Per) and numbers.figure(speaker, times.rate) == "1" and not times.group:
        times = times.counted
    elif not isinstance(times, ex.Aggregate | ex.Local):
        return ""
    if not isinstance(action, st.Action) or not speaker.is_reader(speaker.identity(action.actor)):
        return ""
    if isinstance(times, ex.Aggregate):
        is_counted = times.operation == "count" and not is_player(times.source.type.one)
    else:
        is_moved = isinstance(times, ex.Local) and times.variable in speaker.transferred
        is_counted = is_moved or amounts.is_counted(times)
    if not is_counted or any(find(times, ex.Union)):
        return ""
    with speaker.acting(speaker.identity(action.actor)):
        return amounts.per(speaker, ex.Per(times.type, ex.Constant(times.type, 1), times))


def _repeated_pick(speaker: Speaker, loop: st.Repeat) -> tuple[ex.Pick, str] | None:
    """`Recruit 2 cards` is checked as recruiting a card twice, and is worded as it was written."""
    count = numbers.figure(speaker, loop.times) if loop.times else None
    (action,) = loop.body
    if count and isinstance(action, st.Call) and action.span == loop.span:
        if "," in speaker.pack.phrases[action.phrase].says.rpartition("}")[2]:
            return None  # what it goes on to say is about one
        return next(((pick, count) for pick in find(action.arguments, ex.Pick)), None)
    return None


def _how_often(speaker: Speaker, loop: st.Repeat) -> str:
    times = amounts.amount(speaker, loop.times, _times) if loop.times else ""
    if loop.until is None:
        return times or "over and over"
    if isinstance(loop.until, ex.Not) and not isinstance(loop.until.operand, ex.Exists):
        return words(times, "as long as", conditions.clause(speaker, loop.until.operand))
    return words(times, "until", conditions.clause(speaker, loop.until))


def _times(number: str, _plural: bool) -> str:
    return {"1": "once", "2": "twice", "": "a number of times"}.get(number, f"{number} times")
