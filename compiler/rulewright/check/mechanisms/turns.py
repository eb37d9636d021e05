"""`Each player chooses a different town`, `each player chooses a different option:`."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from rulewright.check.blocks.drafts import Draft
from rulewright.check.mistakes import mistake, unclear
from rulewright.check.nouns import coercions
from rulewright.check.scope import Scope
from rulewright.check.verbs import commands
from rulewright.check.verbs.arguments import Arguments
from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.model.types import NUMBER
from rulewright.syntax import tree as s

_SEVERAL = {"choose two": 2, "choose three": 3}


def verb(scope: Scope, arguments: Arguments, said: str) -> m.Block | None:
    written = arguments.action.object
    if said != "choose" or not isinstance(written, s.Phrase):
        return None
    others = tuple(word for word in written.describers if word.built_in != "different")
    if others == written.describers:
        return None
    arguments.reword(written.but(describers=others))
    choice = commands.choose(scope, arguments, said)
    if isinstance(choice, m.Gathering) and coercions.is_player(choice.variable.type):
        return (choice,)  # no player is chosen twice in any case
    if not isinstance(choice, m.Choose):
        raise mistake("misplaced-word", "only things can be chosen to be different", written)
    pieces = set(choice.pick.type.sorts) & set(scope.symbols.in_category("piece"))
    if pieces and choice.pick.type.base == "thing":
        hint = f"write `a different kind of {min(pieces)}`"
        raise unclear("this does not say how they must differ", written, hint)
    scope.rule.mechanisms.add("different")
    return (replace(choice, different=True),)


def menu(scope: Scope, word: s.Word, draft: Draft) -> Draft:
    """The options below `choose a different option:` or `choose two:`."""
    if word.name != "choose different" and word.name not in _SEVERAL:
        return draft
    scope.rule.mechanisms.add("different")
    plain = draft.make

    def make(body: m.Block, otherwise: m.Block) -> m.Block:
        (options,) = plain(body, otherwise)
        assert isinstance(options, m.Options)
        block = (replace(options, different=True),)
        times = _SEVERAL.get(word.name)
        return (m.Repeat(options.span, block, e.Constant(NUMBER, times)),) if times else block

    draft.make = make
    return draft


def expect_loops(scope: Scope, body: m.Block) -> None:
    for choice, problem in _unclear(body, None):
        hint = "write it like `Each player chooses a different town`, or say `another`"
        scope.symbols.report(mistake("misplaced-word", problem, choice.span, hint))


def _unclear(
    block: m.Block, loop: m.ForEach | m.Repeat | None
) -> Iterator[tuple[m.Statement, str]]:
    for number, statement in enumerate(block):
        if isinstance(statement, m.Options | m.Choose) and statement.different:
            if loop is None or _follows_another(statement, block[:number]):
                yield statement, "this does not say: different from what?"
            elif isinstance(loop, m.ForEach) and loop.secretly:
                yield statement, "choices that are made in secret cannot be kept different"
        inner = statement if isinstance(statement, m.ForEach | m.Repeat) else loop
        for part in m.blocks(statement):
            yield from _unclear(part, None if isinstance(statement, m.Lasting) else inner)


def _follows_another(choice: m.Options | m.Choose, earlier: m.Block) -> bool:
    if isinstance(choice, m.Options):
        return any(isinstance(one, m.Options) for one in earlier)
    return any(isinstance(one, m.Choose) and one.pick.type == choice.pick.type for one in earlier)
