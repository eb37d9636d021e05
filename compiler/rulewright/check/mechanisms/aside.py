"""Setting aside: `set aside a card face down`, `set it aside`, `your set-aside cards`."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from rulewright.check.mistakes import mistake
from rulewright.check.nouns import coercions, phrases, references, values
from rulewright.check.nouns.coercions import Counted
from rulewright.check.scope import Scope
from rulewright.check.verbs import transfers
from rulewright.check.verbs.arguments import Arguments
from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.model.pack import ASIDE, SeenBy
from rulewright.model.secrecy import is_out_of_sight
from rulewright.model.types import TRUTH, Type
from rulewright.model.walk import find
from rulewright.syntax import tree as s

VERB = "set aside"


def verb(scope: Scope, arguments: Arguments, said: str) -> m.Block | None:
    if said != VERB and not (said in ("set", "put") and arguments.remark("aside")):
        return None
    if to := arguments.destination():
        raise mistake("wrong-shape", "what is set aside goes nowhere else", to, "write `put`")
    face_down = not arguments.remark("face up") and arguments.remark("face down")
    earlier, done = len(scope.mentions), len(scope.trial.deeds)
    block = transfers.transfer(scope, arguments, "discard")
    own = (one._replace(verb=VERB) if one.verb else one for one in scope.mentions[earlier:])
    scope.mentions = (*scope.mentions[:earlier], *own)
    scope.trial.deeds[done:] = [one._replace(verb=VERB) for one in scope.trial.deeds[done:]]
    scope.rule.mechanisms.add(VERB)
    return tuple(_put_aside(scope, arguments, one, face_down) for one in block)


def _put_aside(scope: Scope, arguments: Arguments, move: m.Statement, face_down: bool) -> m.Move:
    """Face down, it is seen by whoever could see it before: its player, or nobody."""
    if not isinstance(move, m.Move):
        raise mistake("wrong-type", "only pieces and cards can be set aside", arguments.action)
    blind = move.unseen or move.at_random
    seen_by: SeenBy = "owner" if face_down else "everyone"
    if face_down and blind and is_out_of_sight(scope.symbols.sorts, move.pieces, piles=False):
        seen_by = "nobody"
    area = e.Attribute(Type("thing", (ASIDE[seen_by],)), move.actor, ASIDE[seen_by], "place")
    return replace(move, verb="move", said=VERB, destination=area)


def noun(scope: Scope, node: s.Phrase, source: e.Expression | None) -> Counted | None:
    """`The set-aside card` is the one that this rule set aside, if there is one."""
    describers = tuple(one for one in node.describers if one.built_in != "set-aside")
    said = [one for one in node.filters if isinstance(one, s.Done) and one.verb.built_in == VERB]
    if (describers == node.describers and not said) or any(one.this_way for one in said):
        return None
    filters = tuple(one for one in node.filters if one not in said)
    doer = said and said[0].doer
    holder = coercions.players(values.value(scope, doer), doer) if doer else scope.subject
    plain = node.but(describers=describers, filters=filters)
    if node.place or source:
        raise mistake("misplaced-word", "what is set aside lies nowhere else", node)
    word = phrases.only_word(plain)
    for one in reversed(scope.mentions) if word and plain.determiner == "the" else ():
        if one.verb == VERB and word and one.value.type.many == word.plural:
            if not one.out_of_reach:
                return Counted(references.found(scope, one.value, node))
            break
    what, count = phrases.phrase(
        scope.inner(wanted="", subject=holder), plain.but(quantified=True), "owned"
    )
    things = _wherever(coercions.things(scope, what, node))
    if not things.type.many:
        raise mistake("unknown-name", "nothing before this says which was set aside", node)
    narrowed = coercions.keep(
        scope, things, "adjective", lambda one: e.Attribute(TRUTH, one, "set-aside", "built-in")
    )
    return Counted(narrowed, count)


def _wherever(things: e.Expression) -> e.Expression:
    """A bare noun may have meant only those in the player's own store."""
    if isinstance(things, e.Filter):
        return replace(things, source=_wherever(things.source))
    if isinstance(things, e.Contents) and isinstance(things.place, e.Attribute):
        assert things.place.holder
        return e.Owned(things.type, things.place.holder)
    return things


def moves(root: object) -> Iterator[m.Move]:
    return (move for move in find(root, m.Move) if move.said == VERB)
