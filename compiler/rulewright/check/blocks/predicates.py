"""What is done: actions joined by `and`, `then`, `or` and `to`, and whether they are a must."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from rulewright.check.blocks import drafts, openers, options, sentences, trailers
from rulewright.check.blocks.drafts import Draft, Item
from rulewright.check.mistakes import mistake
from rulewright.check.nouns import values
from rulewright.check.scope import Scope
from rulewright.check.verbs import calls, objects, transfers
from rulewright.check.verbs.arguments import Otherwise
from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.model.types import TRUTH
from rulewright.model.walk import walk
from rulewright.syntax import tree as s


def whole(scope: Scope, node: s.Predicate, is_hidden: bool = False) -> list[Item]:
    """All that one subject does. `is_hidden`: it happens behind a curtain."""
    items = trailers.around(scope, node, predicate)
    is_a_secret = not is_hidden and has_manner(node, "secretly")
    if is_a_secret and not any(getattr(one, "secretly", 0) for one in walk(drafts.finished(items))):
        hint = "only a choice or a bid is secret; to hide a thing, give it `seen by`"
        raise mistake("idle-word", "this would not be secret", node, hint)
    return items


def has_manner(node: s.Predicate, manner: str) -> bool:
    while isinstance(node, s.Modified) and node.manner.name != manner:
        node = node.predicate
    return isinstance(node, s.Modified)


def expect_no_lifetime(scope: Scope, node: s.Tree) -> None:
    if scope.lasting:
        hint = "begin with `when`, `after`, `instead of`, `at`, `nobody may` or `treat`"
        raise mistake("misplaced-statement", "only lasting effects belong here", node, hint)


def predicate(scope: Scope, node: s.Statement, secretly: bool = False) -> list[Item]:
    match node:
        case s.Action():
            return _action(scope, node, secretly)
        case s.Below():
            return [Draft.block(scope.inner())]
        case s.Grouped():
            return [_closed(scope, trailers.around(scope, node.predicate, predicate))]
        case s.Menu():
            expect_no_lifetime(scope, node)
            return [options.menu(scope, secretly)]
        case s.Modified():
            return _modified(scope, node, secretly)
        case s.Series():
            return _series(scope, node, secretly)
        case s.Either():
            return [_either(scope, node, secretly)]
        case s.Purchase():
            return [_purchase(scope, node)]
        case s.Trailed():
            return openers.trailed(
                scope, node, lambda inner: predicate(inner, node.predicate, secretly)
            )
    return sentences.statement(scope, node)


def _closed(scope: Scope, items: list[Item]) -> Item:
    """What stands in brackets is not open to what follows."""
    draft = Draft.block(scope)
    draft.make = lambda body, _: (*drafts.finished(items), *body)
    return draft


def inside(draft: Draft, node: s.Statement, secretly: bool = False) -> Draft:
    if not isinstance(node, s.Below):
        drafts.extend(draft.scope, draft.body, predicate(draft.scope, node, secretly))
    return draft


@contextmanager
def remarks_of(scope: Scope, node: s.Predicate) -> Iterator[None]:
    """What an action says of ties and rounding holds for its subject too."""
    action = next((one for one in s.nodes(node) if isinstance(one, s.Action)), None)
    remarks = action.remarks if action else ()
    kept = scope.ties, scope.round_up
    scope.ties = tuple(one for one in remarks if one.word.name.startswith("ties"))
    scope.round_up = values.rounding(scope, remarks).round_up
    yield
    scope.ties, scope.round_up = kept


def _action(
    scope: Scope, node: s.Action, secretly: bool, otherwise: Otherwise | None = None
) -> list[Item]:
    expect_no_lifetime(scope, node)
    if node.verb.built_in in transfers.VERBS and (choices := objects.alternatives(scope, node)):
        menu = options.menu(scope, secretly)
        for choice in choices:
            words = f"{node.verb.built_in} {scope.trial.text(choice.object or choice)}"
            option = options.add(menu, words)
            option.body += _action(option.scope, choice, False, otherwise)
        return [menu]
    if not node.remarks:
        return list(calls.action(scope, node, secretly, otherwise))
    with remarks_of(scope, node):
        block = calls.action(scope, node, secretly, otherwise)
    scope.trial.reviews.append(lambda whole: _expect_remarks_to_matter(scope, node, whole))
    return list(block)


def _expect_remarks_to_matter(scope: Scope, node: s.Action, whole: object) -> None:
    values.expect_a_division(scope, node.remarks, whole)
    ties = [remark for remark in node.remarks if remark.word.name.startswith("ties")]
    if ties and not any(isinstance(one, m.Award | e.Best) for one in walk(whole)):
        raise mistake("idle-word", "nobody can tie here", ties[0], "leave this out")


def _modified(scope: Scope, node: s.Modified, secretly: bool) -> list[Item]:
    manners = set()
    rest: s.Predicate = node
    while isinstance(rest, s.Modified):
        if rest.manner.name in manners or rest.manner.name == "may not":
            raise mistake("misplaced-word", f'"{rest.manner.text}" cannot stand here', rest.manner)
        manners.add(rest.manner.name)
        rest = rest.predicate
    secretly, repeatedly = secretly or "secretly" in manners, "repeatedly" in manners
    if "may" not in manners:
        if repeatedly:
            raise mistake("wrong-shape", '"repeatedly" follows "may"', node, "or use `repeat:`")
        return predicate(scope, rest, secretly)
    if "must" in manners:
        raise mistake("misplaced-word", "this says both may and must", node)
    expect_no_lifetime(scope, node)
    span, actor = scope.trial.sentence.span, scope.subject

    def make(body: m.Block, refusal: m.Block) -> m.Block:
        if len(body) == 1 and isinstance(body[0], m.Purchase) and body[0].span == span:
            body = body[0].body  # an offer is only made to those who can pay its price
        return (m.May(span, actor, body, refusal, repeatedly, secretly),)

    return [inside(Draft("may", scope.inner(), scope.inner(pricing="price"), make), rest, secretly)]


def _series(scope: Scope, node: s.Series, secretly: bool) -> list[Item]:
    first, joiner, rest = node
    if joiner.name == "else" and isinstance(first, s.Action):
        return _action(
            scope, first, secretly, lambda inner: drafts.finished(predicate(inner, rest))
        )
    items = drafts.extend(scope, [], predicate(scope, first, secretly))
    last = items[-1] if items else None
    if joiner.name == "else":
        if not isinstance(last, Draft) or last.kind not in ("if after", "price", "options"):
            message = '"else" only follows a payment that may fall short, or an `if`'
            raise mistake("wrong-shape", message, joiner, "use `otherwise:`")
        last.otherwise = inside(Draft.block(last.outer.inner(pricing="")), rest)
    elif isinstance(last, Draft) and last.kind == "price":  # what follows is bought too
        inside(last, rest)
    else:
        drafts.extend(scope, items, predicate(scope, rest))
    return items


def _either(scope: Scope, node: s.Either, secretly: bool) -> Draft:
    expect_no_lifetime(scope, node)
    is_bought = {isinstance(option, s.Purchase) for option in node.options}
    if len(is_bought) > 1 and node.joiner.text.lower() == "or":
        scope.trial.only_as_a_last_resort()  # `pay 1 to A or B` buys either
    menu = options.menu(scope, secretly)
    for option in node.options:
        inside(options.add(menu, scope.trial.text(option)), option)
    return menu


def _purchase(scope: Scope, node: s.Purchase) -> Draft:
    expect_no_lifetime(scope, node)
    span, inner = scope.trial.sentence.span, scope.inner(pricing="price")
    price = [_as_payment(one, node) for one in drafts.finished(predicate(inner, node.price))]

    def make(body: m.Block, refusal: m.Block) -> m.Block:
        length = next((n for n, one in enumerate(body) if not m.is_payment(one)), len(body))
        if refusal:
            return (m.If(span, e.Can(TRUTH, body[:length]), body, refusal),)
        return (m.Purchase(span, body, length),)

    return inside(Draft("price", scope.inner(), inner, make, list(price)), node.goods)


def _as_payment(action: m.Statement, node: s.Purchase) -> m.Statement:
    if not isinstance(action, m.Transfer | m.Move) or action.verb not in ("pay", "lose", "remove"):
        hint = "write `pay ... to` or `discard ... to`, or end the line with a plain colon"
        raise mistake("wrong-shape", 'only a price comes before "to"', node.price, hint)
    return replace(action, price=action.verb != "pay")
