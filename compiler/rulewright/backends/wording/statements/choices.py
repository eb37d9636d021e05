"""Where a player decides: `may`, prices, lists of options, and choosing a thing."""

from __future__ import annotations

import re
from dataclasses import replace

from rulewright import english
from rulewright.backends.wording.statements import actions, blocks
from rulewright.backends.wording.values import conditions, nouns, references
from rulewright.backends.wording.writing.marks import infinitive, verb, words
from rulewright.backends.wording.writing.sentences import (
    Passage,
    Sentence,
    as_commands,
    joined,
    one_line,
    under,
)
from rulewright.backends.wording.writing.speaker import YOU, Mention, Speaker, called, is_player
from rulewright.model import expressions as ex
from rulewright.model import statements as st
from rulewright.model.walk import find


def _pronoun(speaker: Speaker, actor: ex.Expression) -> str:
    return "you" if speaker.is_reader(speaker.identity(actor)) else "they"


def split_requirements(block: st.Block) -> tuple[list[ex.Expression], st.Block]:
    """The tests that a block opens with, and the rest of it."""
    tests: list[ex.Expression] = []
    while len(block) > 1 and isinstance(block[0], st.Require):
        tests.append(block[0].test)
        block = block[1:]
    return tests, block


def priced(block: st.Block) -> st.Block:
    """The payments that open an option are the price of the rest of it."""
    price = next((n for n, statement in enumerate(block) if not st.is_payment(statement)), 0)
    return (st.Purchase(block[0].span, block, price),) if price else block


def _provided(speaker: Speaker, tests: list[ex.Expression]) -> str:
    return conditions.clause(speaker, conditions.all_of(tests))


def may(speaker: Speaker, statement: st.May) -> Passage:
    who = references.subject(speaker, statement.actor)
    actor, pronoun = speaker.identity(statement.actor), _pronoun(speaker, statement.actor)
    tests, block = split_requirements(statement.body)
    proviso = f"if {_provided(speaker, tests)}" if tests else ""
    with speaker.aside():
        first, *rest = blocks.passage(speaker, priced(block)) or [
            Sentence(verb("do nothing"), who, actor)
        ]
    often = f"as often as {pronoun} like" if statement.repeatedly else ""
    modal = words("may", "secretly" * statement.secretly)
    direct = first.actor == actor and not first.lead and not first.predicate.startswith("may ")
    if direct and not (often and (rest or not first.is_simple)):
        offer, lead = words(modal, infinitive(first.predicate)), ""
        if often and who is YOU and not proviso:
            lead = often
        elif often:
            offer += f", {often}"
        said = [replace(first, predicate=offer, subject=who, lead=lead, joins=0, opens=False)]
        if rest and rest[0].lead == f"if {pronoun} do":
            said += rest
        elif rest:
            said += under(f"if {pronoun} do", rest)
    else:
        said = [Sentence(words(modal, "do this", often), who, actor, body=[first, *rest])]
    if proviso and who is YOU:
        said[0] = replace(said[0], lead=proviso)
    elif proviso:
        said[0] = replace(said[0], predicate=f"{said[0].predicate}, {proviso}")
    return said + blocks.alternative(speaker, f"if {pronoun} do not", statement.otherwise)


def purchase(speaker: Speaker, statement: st.Purchase) -> Passage:
    price = joined(blocks.passage(speaker, statement.body[: statement.price]), longest=1000)
    goods = blocks.passage(speaker, statement.body[statement.price :])
    *earlier, payment = price
    if goods and goods[0].actor == payment.actor and not goods[0].lead:
        first, *rest = goods
        if not rest and not first.predicate.startswith("may "):
            bought = f"{payment.predicate} to {infinitive(first.predicate)}"
            return [*earlier, replace(first, predicate=bought, subject=payment.subject, joins=0)]
    pronoun = "you" if payment.subject is YOU else "they"
    return [*earlier, replace(payment, joins=0), *under(f"if {pronoun} do", goods)]


def options(speaker: Speaker, statement: st.Options) -> Passage:
    who = references.subject(speaker, statement.actor)
    actor = speaker.identity(statement.actor)
    items = [_option(speaker, option, statement.actor) for option in statement.options]
    heading = actions.secretive(statement.secretly, verb("choose one"))
    return [
        Sentence(heading, who, actor, options=items),
        *blocks.alternative(speaker, "if none is possible", statement.otherwise),
    ]


def _option(speaker: Speaker, option: st.Option, chooser: ex.Expression) -> Passage:
    with speaker.aside():
        said = as_commands(blocks.passage(speaker, priced(option.body)), speaker.identity(chooser))
    spoken = set(english.slug(one_line(said)).split("-"))
    if said and not spoken.issuperset(english.slug(option.label).split("-")) and option.label:
        first = said[0]
        titled = f"{option.label.rstrip('.:')}: {first.spoken()}"
        return [Sentence(titled, body=first.body, options=first.options), *said[1:]]
    return said


def choose(speaker: Speaker, statement: st.Choose, rest: st.Block) -> tuple[Passage, int]:
    """A choice, and how many of the statements after it went into describing what is chosen."""
    pick, variable = statement.pick, statement.pick.variable
    tests, remainder = split_requirements(rest)
    tests = tests if all(_uses(test, statement) for test in tests) else []
    remainder = remainder if tests else rest
    is_long = bool(tests) or (
        references.is_described(pick.source) and nouns.Noun(speaker, pick.source).is_qualified
    )
    folded = _folds_into(speaker, statement, remainder, is_long)
    who = Mention("", "") if folded else references.subject(speaker, statement.actor)
    if folded and not speaker.is_reader(speaker.identity(statement.actor)):
        speaker.topic = speaker.identity(statement.actor)
    unnamed, speaker.first_mentions = speaker.first_mentions, {}  # the action will name its actor
    with speaker.acting(speaker.identity(statement.actor)):
        moved = (
            folded and isinstance(remainder[0], st.Move) and _uses(remainder[0].pieces, statement)
        )
        chosen, plain = described(speaker, pick, tests, moved=bool(moved))
    speaker.first_mentions = unnamed
    if folded:
        whose = "your" if _pronoun(speaker, statement.actor) == "you" else "their"
        speaker.first_mentions[variable] = called(words(chosen, f"of {whose} choice" * plain))
        return [], len(tests)
    if is_player(variable.type) and speaker.topic is None and _is_only_other(statement, rest):
        speaker.topic, speaker.names[variable], name = variable, "that player", ""
    else:
        name = speaker.introduce(variable)
    predicate = words("choose", chosen, "at random" * pick.at_random, naming(chosen, name))
    predicate = actions.secretive(statement.secretly, verb(predicate))
    said = blocks.sentence(speaker, statement.actor, who, predicate)
    return [replace(said, joins=0) if name else said], len(tests)


def described(
    speaker: Speaker, pick: ex.Pick, tests: list[ex.Expression], moved: bool = False
) -> tuple[str, bool]:
    """What may be picked, and whether that is just an article and a noun."""
    if not tests and isinstance(pick.source, ex.Local | ex.Union | ex.Select | ex.Each):
        return references.any_of(speaker, pick.source), False
    noun = nouns.Noun(speaker, pick.source)
    if speaker.terse:
        noun.disown()
    if moved:
        noun.preposition = "from"
    for test in tests:
        noun.qualify(test, pick.variable)
    return noun.one(), noun.is_plain and noun.owner is None


def naming(chosen: str, name: str) -> str:
    """After a clause, `as the prize` would seem to be part of it."""
    if not name:
        return ""
    return f"({name})" if re.search(r" (?:that|who|whose|where) ", chosen) else f"as {name}"


def _uses(node: object, statement: st.Choose) -> int:
    return sum(local.variable == statement.pick.variable for local in find(node, ex.Local))


def _is_only_other(statement: st.Choose, rest: st.Block) -> bool:
    """Whether no third player comes up, so that the chosen one can simply be `they`."""
    return all(
        local.variable.role == "you" or local.variable == statement.pick.variable
        for local in find(rest, ex.Local)
        if is_player(local.type) and local.variable.role != "it"
    )


def _folds_into(speaker: Speaker, statement: st.Choose, rest: st.Block, is_long: bool) -> bool:
    """Whether the choice is only needed by the next action: `advance on a track of your choice`."""
    if statement.secretly or statement.pick.at_random or is_player(statement.pick.type):
        return False
    if not rest or speaker.own_name(statement.pick.variable) or _uses(rest, statement) != 1:
        return False
    match following := rest[0]:
        case st.Advance(track=target) | st.Play(card=target) | st.Assign(value=target):
            targets: tuple[ex.Expression | None, ...] = (target,)
        case st.Move():
            targets = (
                (following.destination,) if is_long else (following.pieces, following.destination)
            )
        case st.Call():
            targets = following.arguments
        case _:
            return False
    return speaker.identity(following.actor) == speaker.identity(statement.actor) and any(
        isinstance(target, ex.Local) and _uses(target, statement) for target in targets
    )
