"""Choosing one thing, which the rest of a block is then about."""

from __future__ import annotations

from dataclasses import replace

from rulewright.backends.wording.statements import actions, blocks, offers
from rulewright.backends.wording.values import nouns, references
from rulewright.backends.wording.writing.marks import verb, words
from rulewright.backends.wording.writing.sentences import Passage, under
from rulewright.backends.wording.writing.speaker import Mention, Speaker, called, is_player
from rulewright.model import expressions as ex
from rulewright.model import statements as st
from rulewright.model.types import Variable
from rulewright.model.walk import expressions_in


def choose(speaker: Speaker, statement: st.Choose, rest: st.Block) -> tuple[Passage, st.Block]:
    """A choice, and those of the statements after it that are still to be said."""
    pick, variable = statement.pick, statement.pick.variable
    tests, rest = _limits(statement, rest)
    guards_more = _can_fail(speaker, pick, tests) and not _needs(rest, variable)
    if not guards_more and _folds_into(speaker, statement, rest, tests):
        speaker.first_mentions[variable] = lambda: _folded(speaker, pick, tests, rest[0])
        return [], rest
    who = references.subject(speaker, statement.actor)
    as_they = is_player(variable.type) and speaker.topic is None
    as_they = as_they and is_only_other(speaker, variable, rest)
    name = "" if as_they else speaker.own_name(variable)
    with speaker.acting(speaker.identity(statement.actor)):
        chosen = described(speaker, pick, tests, name and f"the {name}", statement.different)
        speaker.bring_up(variable.type)
    speaker.introduce(variable, f"the chosen {speaker.lexicon.sorts(variable.type.sorts).singular}")
    if as_they:
        speaker.topic, speaker.names[variable] = variable, "that player"
    predicate = actions.secretive(statement.secretly, verb(f"choose {chosen}"))
    said = actions.sentence(speaker, statement, who, predicate, loose=bool(tests))
    if guards_more:
        lead = f"if {offers.pronoun_for(speaker, statement.actor)} do"
        return [replace(said, joins=0), *under(lead, blocks.passage(speaker, rest), "sequel")], ()
    return [replace(said, joins=0) if name else said], rest


def _limits(statement: st.Choose, rest: st.Block) -> tuple[list[ex.Expression], st.Block]:
    """The requirements that narrow the choice, and the block without them. Chance heeds none."""
    count = 0 if statement.pick.at_random else len(blocks.split_requirements(rest)[0])
    narrowing = [one for one in rest[:count] if blocks.uses(one, statement.pick.variable)]
    others = tuple(one for one in rest[:count] if one not in narrowing)
    return blocks.split_requirements(tuple(narrowing))[0], others + rest[count:]


def _can_fail(speaker: Speaker, pick: ex.Pick, tests: list[ex.Expression]) -> bool:
    """Whether there may be nothing to choose, so that the rest of the block is skipped."""
    source = speaker.resolve(pick.source)
    while (isinstance(source, ex.Filter) and source.style in ("other", "sort")) or (
        isinstance(source, ex.Best) and source.word != "most" and not source.unique
    ):
        source = source.source
    return bool(tests) or not isinstance(source, ex.Players | ex.Every | ex.Union)


def _needs(block: st.Block, chosen: Variable) -> bool:
    """Whether all that the block does plainly depends on what was chosen."""
    known = [chosen]
    for statement in block:
        depends = any(blocks.uses(statement, variable) for variable in known)
        if isinstance(statement, st.Let):
            known += [statement.variable] * depends
        elif isinstance(statement, st.Choose):
            known += [statement.pick.variable] * depends
        elif not depends:
            return False
        elif isinstance(statement, st.Require):
            break
        elif result := getattr(statement, "result", None):
            known.append(result)
    return True


def described(
    speaker: Speaker, pick: ex.Pick, tests: list[ex.Expression], name: str, different: bool = False
) -> str:
    """What may be picked, and what it is then called."""
    chance = "at random" * pick.at_random
    if not tests and not different and not references.is_described(pick.source):
        return words(references.any_of(speaker, pick.source), chance, name and f"as {name}")
    noun = _noun(speaker, pick, tests)
    noun.adjectives[:0] = ["different"] * different
    if (
        noun.is_qualified and not speaker.terse
    ):  # after a clause, `as the prize` would seem to be part of it
        noun.label, name = name, ""
    return words(noun.one(), chance, name and f"as {name}")


def _noun(speaker: Speaker, pick: ex.Pick, tests: list[ex.Expression]) -> nouns.Noun:
    noun = nouns.Noun(speaker, pick.source)
    if speaker.terse:
        noun.disown()
    for test in tests:
        noun.qualify(test, pick.variable)
    return noun


def is_only_other(speaker: Speaker, player: Variable, rest: st.Block) -> bool:
    """Whether no third player comes up, so that this one can simply be `they`."""
    return all(
        speaker.is_reader(who := speaker.identity(one))
        or who == player
        or (isinstance(who, Variable) and who.role == "it")
        or (isinstance(one, ex.Attribute) and one.name == "owner" and _is_candidate(one.holder))
        for one in expressions_in(rest)
        if is_player(one.type)
    )


def _is_candidate(thing: ex.Expression | None) -> bool:
    return isinstance(thing, ex.Local) and thing.variable.role == "it"


def _folds_into(
    speaker: Speaker, statement: st.Choose, rest: st.Block, tests: list[ex.Expression]
) -> bool:
    """Whether the choice is only needed by the next action: `advance on a track of your choice`."""
    pick = statement.pick
    if statement.secretly or statement.different or pick.at_random or is_player(pick.type):
        return False
    if (
        statement.kept_in
        or not rest
        or speaker.own_name(pick.variable)
        or blocks.uses(rest, pick.variable) != 1
    ):
        return False
    following = rest[0]
    if not isinstance(following, st.Advance | st.Play | st.Assign | st.Move | st.Call):
        return False
    targets = actions.objects(following)
    if isinstance(following, st.Move) and _noun(speaker, pick, tests).is_qualified:
        targets = (following.destination,)
    elif isinstance(following, st.Assign):
        targets = (following.value,)
    same_actor = speaker.identity(following.actor) == speaker.identity(statement.actor)
    return same_actor and ex.Local(pick.type, pick.variable) in targets


def _folded(
    speaker: Speaker, pick: ex.Pick, tests: list[ex.Expression], action: st.Statement
) -> Mention:
    """The choice, as the action that needs it mentions it."""
    if not (tests or references.is_described(pick.source)):
        return called(references.any_of(speaker, pick.source))
    noun = _noun(speaker, pick, tests)
    if isinstance(action, st.Move) and blocks.uses(action.pieces, pick.variable):
        noun.preposition = "from"
    freely = f"of {actions.own(speaker)} choice" if noun.is_plain and noun.owner is None else ""
    return called(words(noun.one(), freely))
