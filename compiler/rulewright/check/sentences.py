"""A sentence: who acts, whether they may or must, and the action with what follows it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from rulewright.check import calls, claims, coercions, commands, nouns, statements, values
from rulewright.check.arguments import Arguments
from rulewright.check.mistakes import Mistake, mistake
from rulewright.check.scope import Scope
from rulewright.english import slug
from rulewright.language import syntax as s
from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.model.types import PLAYER, TRUTH
from rulewright.model.walk import find, statements_in


def sentence(scope: Scope, written: s.Sentence) -> m.Block:
    return line(scope, s.Line("sentence", written.span, written), ())


def line(scope: Scope, written: s.Line, otherwise: Sequence[s.Line]) -> m.Block:
    said = written.sentence
    assert said
    kept = (scope.subject, scope.ties, scope.round_up)
    scope.ties = tuple(clause for clause in said.clauses if clause.name.startswith("ties"))
    scope.round_up = values.rounding(scope, said.clauses).round_up
    try:
        block = _with_subject(scope, written, said, otherwise)
    finally:
        scope.subject, scope.ties, scope.round_up = kept
    _expect_each_word_to_matter(said, block)
    return block


def _expect_each_word_to_matter(said: s.Sentence, block: m.Block) -> None:
    for clause in said.clauses:
        if clause.name.startswith("ties") and not _has(block, m.Award, e.Best):
            raise mistake("wrong-shape", "nobody can tie here", clause.span, "leave this out")
        if clause.name.startswith("rounded") and not _has(block, m.Award, e.Per, e.Operation):
            raise mistake("wrong-shape", "nothing is divided here", clause.span, "leave this out")
    if "secretly" in said.manners and not any(
        getattr(statement, "secretly", False) for statement in statements_in(block)
    ):
        hint = "only a choice or a bid is secret; to hide a thing, give it `seen by`"
        raise mistake("wrong-shape", "this would not be secret", said.span, hint)


def _has(block: m.Block, *kinds: type) -> bool:
    return any(any(find(block, kind)) for kind in kinds)


def _with_subject(
    scope: Scope, written: s.Line, said: s.Sentence, otherwise: Sequence[s.Line]
) -> m.Block:
    if said.subject is None:
        return _conditional(scope, written, said, otherwise)
    who = values.value(scope, said.subject)
    if (
        said.action
        and said.action.verb.built_in.startswith("become")
        and not coercions.is_player(who.type)
    ):
        return _thing_becomes(scope, written, said, who, otherwise)
    coercions.players(who, said.subject.span)
    secretly = "secretly" in said.manners
    pronoun = isinstance(who, e.Local) and who.variable.role in ("you", "subject")
    named = isinstance(who, e.Local | e.Attribute) and not written.opens and not said.sequel
    if not who.type.many and (pronoun or named or (isinstance(who, e.Local) and said.action)):
        scope.subject = who
        return _conditional(scope, written, said, otherwise)
    each = isinstance(said.subject, s.Quantified | s.Joined)
    head = nouns.head(said.subject)
    first = said.subject.chain.atoms[0] if isinstance(said.subject, s.Phrase) else None
    if isinstance(first, s.Word) and (
        first.article in ("a", "an", "any") or first.name == "another"
    ):
        hint = "say `each player ...`, or `choose` one on the line before"
        raise mistake("wrong-shape", "this does not say which player", said.subject.span, hint)
    player = scope.variable("player", PLAYER, "subject")
    inner = scope.inner(subject=player, pricing=False)
    inner.names["player"] = player
    body = _conditional(inner, written, said, otherwise)
    single = not who.type.many or not (each or (head and (head.plural or head.built_in)))
    sealed = secretly and said.action is not None
    return (m.ForEach(said.span, who, player.variable, body, single, secretly, sealed),)


def _thing_becomes(
    scope: Scope, written: s.Line, said: s.Sentence, what: e.Expression, otherwise: Sequence[s.Line]
) -> m.Block:
    if said.manners or said.sequel or written.opens:
        raise mistake("wrong-shape", "only a player can do this", said.span)
    what = coercions.located(scope, what, said.span)
    thing = scope.variable(coercions.noun(what.type), what.type.one) if what.type.many else what
    arguments = Arguments(said)
    body: m.Block = (commands.become(scope, arguments, arguments.verb.built_in, thing),)
    arguments.done()
    if isinstance(thing, e.Local) and what.type.many:
        body = (m.ForEach(said.span, what, thing.variable, body),)
    if written.condition:
        test = claims.test(scope, written.condition)
        return (m.If(said.span, test, body, statements.alternative(scope, otherwise)),)
    if otherwise:
        raise _stray(otherwise)
    return body


def _stray(otherwise: Sequence[s.Line]) -> Mistake:
    message = '"otherwise" only follows `if`, `may`, `choose:` and `pay ... to:`'
    return mistake("misplaced-statement", message, otherwise[0].span)


def _conditional(
    scope: Scope, written: s.Line, said: s.Sentence, otherwise: Sequence[s.Line]
) -> m.Block:
    if written.condition is None:
        return _optional(scope, written, said, otherwise)
    test = statements.condition(scope, written.condition)
    if "may" in said.manners:  # then `otherwise` follows a refusal
        return (
            m.If(said.span, test, _optional(scope.inner(pricing=False), written, said, otherwise)),
        )
    body = _optional(scope.inner(pricing=False), written, said, ())
    return (m.If(said.span, test, body, statements.alternative(scope, otherwise)),)


def _optional(
    scope: Scope, written: s.Line, said: s.Sentence, otherwise: Sequence[s.Line]
) -> m.Block:
    secretly = "secretly" in said.manners
    if "may" in said.manners:
        body = _as_prices(_action(scope.inner(pricing=True, lasting=False), written, said, ()))
        refusal = statements.alternative(scope, otherwise)
        return (
            m.May(said.span, scope.subject, body, refusal, "repeatedly" in said.manners, secretly),
        )
    if "repeatedly" in said.manners:
        raise mistake("wrong-shape", '"repeatedly" follows "may"', said.span, "or use `repeat:`")
    if written.form == "purchase":
        body = _as_prices(_action(scope.inner(pricing=True), written, said, ()))
        if otherwise:
            refusal = statements.alternative(scope, otherwise)
            return (m.If(said.span, e.Can(TRUTH, body[: _price(body)]), body, refusal),)
        return (m.Purchase(said.span, body, _price(body)),)
    if otherwise and not _offers_options(written):
        raise _stray(otherwise)
    if written.opens and said.action and not _offers_options(written):
        hint = "leave out the colon, and write the next lines below without indenting them"
        raise mistake("wrong-shape", "this action cannot open a block", said.span, hint)
    return _action(scope.inner() if written.opens else scope, written, said, otherwise)


def _offers_options(written: s.Line) -> bool:
    action = written.sentence and written.sentence.action
    if not written.opens or not action or action.verb.built_in != "choose":
        return False
    match action.arguments:
        case () | (("", s.Phrase(chain=s.Chain(atoms=(s.Literal(value=1),), rest=None))),):
            return True  # `choose:` or `choose one:`
    return False


def _action(
    scope: Scope, written: s.Line, said: s.Sentence, otherwise: Sequence[s.Line]
) -> m.Block:
    if _offers_options(written):
        options = _options(scope, written.body)
        refusal = statements.alternative(scope, otherwise)
        return (m.Options(said.span, scope.subject, options, refusal, "secretly" in said.manners),)
    block: m.Block = ()
    if said.action:
        block = calls.action(scope, said)
        if written.form == "purchase":
            block = tuple(map(_as_payment, block))
        statements.note(scope, block)
    scope.ties, scope.round_up = (), None
    if said.sequel and said.sequel[0] == "then":
        block += sentence(scope, said.sequel[1])
    return block + statements.block(scope, written.body, fresh=False)


def _as_payment(action: m.Statement) -> m.Statement:
    if not isinstance(action, m.Transfer | m.Move) or action.verb not in ("pay", "lose", "remove"):
        hint = "write `pay ... to:` or `discard ... to:`, or end the line with a plain colon"
        raise mistake("wrong-shape", 'only a price comes before "to:"', action.span, hint)
    return replace(action, price=action.verb != "pay")


def _price(body: m.Block) -> int:
    return next((index for index, one in enumerate(body) if not m.is_payment(one)), len(body))


def _as_prices(body: m.Block) -> m.Block:
    """Nobody takes an option on credit, so the pack's shortfall rules do not reach its price."""
    for index, statement in enumerate(body):
        if not m.leads(statement):
            break
        if isinstance(statement, m.Transfer | m.Move) and (rule := statement.shortfall):
            priced = statement if rule.stated else replace(statement, shortfall=None)
            body = (*body[:index], priced, *body[index + 1 :])
    return body


def _options(scope: Scope, lines: Sequence[s.Line]) -> tuple[m.Option, ...]:
    options: dict[str, m.Option] = {}
    for written in lines:
        with scope.symbols.recovering():
            if written.form != "option":
                if written.form == "broken":
                    continue
                raise mistake("misplaced-statement", 'each option begins with "- "', written.span)
            label, body = _label(written)
            id = base = _option_id(label or written.source.partition(" , then ")[0])
            while id in options or id == "no":
                id = f"{base}-{len(options) + 1}" if id == base else f"{id}-1"
            inner = scope.inner(pricing=True, lasting=False)
            options[id] = m.Option(id, statements.block(inner, body, fresh=False), label)
    return tuple(options.values())


def _option_id(text: str) -> str:
    return "-".join(slug(text).removesuffix("-to").split("-")[:12])[:80] or "option"


def _label(option: s.Line) -> tuple[str, Sequence[s.Line]]:
    first, *rest = option.body
    said = first.sentence
    if said and first.opens and not said.action and isinstance(said.subject, s.Phrase):
        atom = said.subject.chain.atoms[0]
        if isinstance(atom, s.Literal) and isinstance(atom.value, str):
            return atom.value, (*first.body, *rest)
    return "", option.body
