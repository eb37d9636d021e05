"""What is done: actions joined by `and`, `then`, `or` and `to`, and whether they are a must."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import takewhile

from rulewright.check.blocks import drafts, endings, openers, options, prices, sentences, trailers
from rulewright.check.blocks.drafts import Draft, Item
from rulewright.check.mechanisms import turns
from rulewright.check.mistakes import Impossible, mistake, unclear
from rulewright.check.nouns import cards, phrases, there, values
from rulewright.check.readings.trial import before, instead_of
from rulewright.check.scope import Scope, Wanted
from rulewright.check.verbs import calls, objects, parties, plainer, sources
from rulewright.check.verbs.arguments import Otherwise
from rulewright.check.verbs.families import FROM_PLAY, MOVING
from rulewright.formats import Switch
from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.model.walk import walk
from rulewright.syntax import tree as s

_NO_MANNERS = ("may not", "may never", "instead")

_TIED = re.compile(
    r"\b(each|every|per|many|much|same|equal|rate|apiece|them|those|number of \w+ \w+ed)\b"
)
_MUST_PAY = (
    "whoever has none to lose is taken to have to pay; "
    "if so, write `choose one: ...; ...`, and if not, `lose ... unless ...`"
)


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
        hint = "say when it happens, with `Whenever ...` or `At the start of ...`"
        sort = scope.this and scope.symbols.sorts.get(scope.this.type.sorts[0])
        fields = sort.fields.values() if sort else ()
        if once := [one.name for one in fields if one.role == "effect"]:
            hint += f"\nif it happens only once, move it to `{once[0]}:`"
        raise mistake("misplaced-statement", "only lasting effects belong here", node, hint)


def predicate(scope: Scope, node: s.Statement, secretly: bool = False) -> list[Item]:
    match node:
        case s.Action():
            return _action(scope, node, secretly)
        case s.Below():
            return [Draft.block(scope.inner())]
        case s.Grouped():
            return [_closed(scope, trailers.around(scope, node.predicate, predicate))]
        case s.Caused():
            return _caused(scope, node)
        case s.Menu():
            expect_no_lifetime(scope, node)
            return [turns.menu(scope, node.word, options.menu(scope, secretly))]
        case s.Modified():
            return _modified(scope, node, secretly)
        case s.Series():
            return _series(scope, node, secretly)
        case s.Either():
            return [_either(scope, node, secretly)]
        case s.Purchase():
            if node.word.type == "PRICE_COLON":
                return _below_an_action(scope, node)
            return parties.settled_first(scope, node, predicate) or [_purchase(scope, node)]
        case s.Trailed():
            return endings.trailed(scope, node, lambda inner, one: predicate(inner, one, secretly))
    return sentences.statement(scope, node)


def _caused(scope: Scope, node: s.Caused) -> list[Item]:
    if node.word.name == "choose" and not sources.is_some_player(node.clause.subject):
        raise Impossible
    return [_closed(scope, sentences.statement(scope.inner(), node.clause))]


def _below_an_action(scope: Scope, node: s.Purchase) -> list[Item]:
    """`Pay 2 coins: ...` is an offer, and `Roll a die: ...` only leads on."""
    verbs = {one.verb.built_in for one in s.nodes(node.price) if isinstance(one, s.Action)}
    is_a_phrase = isinstance(node.price, s.Action) and not node.price.verb.built_in
    if is_a_phrase or verbs <= {"roll", "reveal", "draw", "look at"}:
        return [*predicate(scope, node.price), Draft.block(scope.inner())]
    if not scope.pricing:
        scope.trial.assumes("this is taken to be an offer", before(node, "You may"))
    bought = node.but(word=node.word.but(type="TO_VERB"))
    return predicate(
        scope, bought if scope.pricing else s.Modified(node.word.standing_for("may"), bought)
    )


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
    actions = [one for one in s.nodes(node) if isinstance(one, s.Action)]
    remarks = actions[0].remarks if actions else ()
    kept = scope.ties, scope.round_up
    scope.ties = tuple(r for one in actions for r in one.remarks if r.word.name.startswith("ties"))
    scope.round_up = values.rounding(scope, remarks).round_up
    yield
    scope.ties, scope.round_up = kept


def _action(
    scope: Scope, node: s.Action, secretly: bool, otherwise: Otherwise | None = None
) -> list[Item]:
    if node.verb.built_in == "worth":
        return _worth(scope, node)
    expect_no_lifetime(scope, node)
    if not otherwise and (plain := plainer.action(scope, node)):
        if isinstance(plain, s.Clause):
            return sentences.statement(scope, plain)
        return trailers.around(scope, plain, lambda inner, one: predicate(inner, one, secretly))
    if (often := _several_plays(node)) and _takes_one_at_a_time(scope, node.verb):
        return predicate(scope, often)
    if node.verb.type == "AND_DITTO" and not node.links:
        raise Impossible

    def rest(inner: Scope, one: s.Predicate) -> list[Item]:
        assert isinstance(one, s.Action)
        return _action(inner, one, secretly, otherwise)

    if first := parties.settled_first(scope, node, rest) or _place_first(scope, node, rest):
        return first
    if node.verb.built_in in MOVING and (choices := objects.alternatives(scope, node)):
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


def _takes_one_at_a_time(scope: Scope, verb: s.Word) -> bool:
    if verb.built_in:
        return verb.built_in in ("play", "resolve")
    slots = [scope.symbols.phrases[id].slots[:1] for id in calls.phrases_for(scope, verb)]
    return all(one and one[0].type.base == "thing" and not one[0].type.many for one in slots)


def _several_plays(node: s.Action) -> s.Trailed | None:
    """`play up to 2 cards`: one after another."""
    bound = node.object.word if isinstance(node.object, s.Quantified) else None
    noun = node.object.value if isinstance(node.object, s.Quantified) else node.object
    if not isinstance(noun, s.Phrase) or not isinstance(noun.amount, s.Word) or noun.article:
        return None
    if bound and bound.name == "up to":
        if word := next((w for w in noun.describers if w.built_in == "different"), None):
            raise unclear("these would not be kept apart", word, "play them one by one")
        one = noun.but(amount=noun.amount.but(value=1, text="1"))
        return s.Trailed(node.but(object=one), s.Often(noun.amount, bound, bound))
    return None


def _worth(scope: Scope, node: s.Action) -> list[Item]:
    """What a card is worth is gained when the game ends, unless the sentence says when."""
    gain = plainer.with_verb(node, "get")
    if scope.moment:
        return _action(scope, gain, False)
    end = node.verb.standing_for("end")
    game = end.but(meanings=tuple(scope.symbols.vocabulary.meanings("game")))
    return openers.led(scope, s.Led(s.Moment(end, None, game), None, gain))


def _expect_remarks_to_matter(scope: Scope, node: s.Action, whole: object) -> None:
    values.expect_a_division(scope, node.remarks, whole)
    ties = [remark for remark in node.remarks if remark.word.name.startswith("ties")]
    if ties and not any(isinstance(one, m.Award | e.Best) for one in walk(whole)):
        raise mistake("idle-word", "nobody can tie here", ties[0], "leave this out")


def _modified(scope: Scope, node: s.Modified, secretly: bool) -> list[Item]:
    manners = set()
    rest: s.Predicate = node
    while isinstance(rest, s.Modified):
        if rest.manner.name in manners or rest.manner.name in _NO_MANNERS:
            raise mistake("misplaced-word", f'"{rest.manner.text}" cannot stand here', rest.manner)
        if rest.manner.text.lower() in ("each", "all", "both") and scope.subject == scope.you:
            raise unclear("this does not say who besides you", rest.manner, "write `each player`")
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
    last = sentences.first_verb(rest.options[-1]) if isinstance(rest, s.Either) else None
    is_a_threat = (
        last and last.built_in == "lose" and not any(w.type == "TO_VERB" for w in s.words(rest))
    )
    if is_a_threat and scope.trial.is_prose:
        scope.trial.assumes("doing neither is taken to be allowed; if not, write `must`")
    span, actor = scope.trial.sentence.span, scope.subject

    def make(body: m.Block, refusal: m.Block) -> m.Block:
        if len(body) == 1 and isinstance(body[0], m.Purchase) and body[0].span == span:
            body = body[0].body  # an offer is only made to those who can pay its price
        return (m.May(span, actor, body, refusal, repeatedly, secretly),)

    offer = inside(Draft("may", scope.inner(), scope.inner(pricing="price"), make), rest, secretly)
    prices.with_all_incidental(scope, offer)
    own = [one for one in offer.body if not isinstance(one, Draft | drafts.Promise)]
    given = tuple(takewhile(prices.gives_up, own[:-1])) if own == offer.body[: len(own)] else ()
    if (
        isinstance(rest, s.Series)
        and given
        and may_fall_short(given)
        and not scope.trial.keeps(Switch.PART_OF_A_PRICE, before(rest, ":"))
    ):
        offer.body[: len(given)] = prices.in_full(scope, given)
    return [offer]


def may_fall_short(given: m.Block) -> bool:
    """A single loss of one needs no price: an offer is made only if its first action can be."""
    first = given[0]
    is_of_one = isinstance(first, m.Transfer | m.Move) and first.amount.number in (None, values.ONE)
    return not all(map(m.is_payment, given)) and (len(given) > 1 or not is_of_one)


def _series(scope: Scope, node: s.Series, secretly: bool) -> list[Item]:
    first, joiner, rest = node
    if isinstance(rest, s.Action) and (said := plainer.remark(rest, "in exchange")):
        if not isinstance(first, s.Predicate):
            raise Impossible
        return predicate(scope, s.Purchase(first, said.word, plainer.without(rest, said)))
    if joiner.name == "else" and isinstance(first, s.Action):
        return _action(
            scope, first, secretly, lambda inner: drafts.finished(predicate(inner, rest))
        )
    verb = sentences.first_verb(rest)
    if joiner.text == "," and verb and verb.built_in == "pay" and verb.meanings[0].form == "gerund":
        raise Impossible  # `..., paying 2 coins` is a price
    _note_no_price(scope, node)
    items = drafts.extend(scope, [], predicate(scope, first, secretly))
    last = items[-1] if items else None
    if joiner.name == "else":
        if not isinstance(last, Draft) or last.kind not in ("if after", "price", "options"):
            message = '"else" only follows a payment that may fall short, or an `if`'
            raise mistake("wrong-shape", message, joiner, "use `otherwise:`")
        last.otherwise = inside(Draft.block(last.outer.inner(pricing="")), rest)
    elif (
        isinstance(last, Draft) and last.kind == "party" and parties.goes_on(last.scope, rest)
    ) or (isinstance(last, Draft) and last.kind == "price"):
        inside(last, rest)
    else:
        drafts.extend(scope, items, predicate(scope, rest))
    return items


def _note_no_price(scope: Scope, node: s.Series) -> None:
    """Many read `pay 2 coins and gain 1 gem` as a deal."""
    first, joiner, rest = node
    verb = sentences.first_verb(rest)
    if not isinstance(first, s.Action) or not verb or scope.pricing or not scope.trial.is_prose:
        return
    is_paid = first.verb.built_in in ("pay", "return", "remove", "sacrifice")
    is_paid &= not first.remarks and sources.is_so_many(first.object)
    is_bought = verb.built_in in ("gain", "get", "take", "draw", "advance", "roll")
    is_tied = any(word.name in ("that many", "per", "equal to") for word in s.words(rest))
    if is_paid and is_bought and not is_tied and joiner.name == "and" and not first.naming:
        message = "the rest is taken to happen even for one who has too little; if not, write `to`"
        scope.trial.assumes(message, instead_of(joiner, ", then"))


def _either(scope: Scope, node: s.Either, secretly: bool) -> Draft:
    expect_no_lifetime(scope, node)
    *tried, last = node.options
    if (
        isinstance(last, s.Trailed)
        and isinstance(last.trailer, s.Outcome)
        and len(tried) == 1
        and last.trailer.word.name == "could not"
    ):
        offer = _offer(scope, tried[0])
        offer.otherwise = inside(Draft.block(scope.inner(pricing="")), last.predicate)
        return offer
    for trailer in (one.trailer for one in tried if isinstance(one, s.Trailed)):
        is_open = isinstance(trailer, s.Condition) and node.joiner.text == "or"
        is_alone = not isinstance(last, s.Trailed) and scope.trial.is_prose
        if is_alone and (is_open or isinstance(trailer, s.Moment)):
            raise unclear("this may be about one option, or both", trailer, "put it first")
    rated = [any(word.name == "per" for word in s.words(one)) for one in node.options]
    is_a_toll = isinstance(last, s.Action) and last.verb.built_in in ("lose", "pay")
    is_a_toll &= node.joiner.text == "or" and scope.trial.is_prose
    if is_a_toll and rated[-1] and not any(rated[:-1]):
        scope.trial.assumes("the rate is taken to be only for the last option; if so, add a comma")
    is_bought = {isinstance(option, s.Purchase | s.Series) for option in node.options}
    is_bought = is_bought if any(isinstance(one, s.Purchase) for one in node.options) else set()
    if len(is_bought) > 1 and node.joiner.text == "or":
        scope.trial.only_as_a_last_resort()  # `pay 1 to A or B` buys either
    menu = options.menu(scope, secretly)
    for option in node.options:
        draft = inside(options.add(menu, scope.trial.text(option)), option)
        prices.settle_when_offered(scope, draft)
        first = draft.body[0]
        is_a_loss = isinstance(first, m.Transfer | m.Move) and first.verb in ("lose", "remove")
        if is_a_loss and option is not last and may_fall_short(drafts.finished([first])):
            scope.trial.assumes("this is taken to be an option even for a player who has too few")
    is_forced = scope.trial.is_prose and "may" not in scope.trial.sentence.words
    if is_forced and _is_a_price_or_a_penalty(menu):
        scope.trial.assumes(_MUST_PAY)
    return menu


def _is_a_price_or_a_penalty(menu: Draft) -> bool:
    """In `pay 1 gem or lose 2 points`, many would let a player with no points choose the loss."""
    *others, penalty = (drafts.finished(one.body) for _, one in menu.options.values())
    is_lost = any(isinstance(one, m.Transfer) and one.verb == "lose" for one in penalty)
    is_lost |= any(isinstance(one, m.Advance) and one.backwards for one in penalty)
    return is_lost and all(any(map(prices.gives_up, block)) for block in others)


def _purchase(scope: Scope, node: s.Purchase) -> Draft:
    if chosen := _chosen_first(scope, node):
        return chosen
    offer = inside(_offer(scope, node.price), node.goods)
    bounds = (one.word.name for one in s.nodes(node.price) if isinstance(one, s.Quantified))
    is_tied = _TIED.search(" ".join(scope.trial.sentence.words))
    if scope.trial.is_prose and {"up to", "any number of"} & set(bounds) and not is_tied:
        scope.trial.assumes("this is taken to be had even for nothing; if not, add `for each ...`")
    if scope.this and scope.trial.is_prose and any(_has_a_price(scope, one) for one in offer.body):
        scope.trial.assumes("this is taken to be paid on top of the action's own price")
    return offer


def _has_a_price(scope: Scope, item: Item) -> bool:
    phrase = scope.symbols.phrases[item.phrase].checked if isinstance(item, m.Call) else None
    return phrase is not None and any(isinstance(one, m.Purchase) for one in phrase.routine.body)


def _offer(scope: Scope, node: s.Predicate) -> Draft:
    expect_no_lifetime(scope, node)
    inner = scope.inner(pricing="price")
    price = drafts.finished(predicate(inner, node))
    if _is_a_phrase_on_things(price) and scope.pricing == "price":
        return prices.offer(scope.inner(), inner, price)  # it is offered where it can be done
    is_all_price = all(prices.gives_up(one) or m.leads(one) or _is_passed_on(one) for one in price)
    if not is_all_price or not any(map(prices.gives_up, price)):
        hint = "write `pay ... to` or `discard ... to`; or make two sentences: `... If you do, ...`"
        raise mistake("wrong-shape", 'only a price comes before "to"', node, hint)
    return prices.offer(scope.inner(), inner, price)


def _is_a_phrase_on_things(price: m.Block) -> bool:
    call = price[0] if len(price) == 1 else None
    return isinstance(call, m.Call) and any(isinstance(one, e.Pick) for one in call.arguments)


def _is_passed_on(statement: m.Statement) -> bool:
    return isinstance(statement, m.Advance) and isinstance(statement.steps, e.Local)


def _chosen_first(scope: Scope, node: s.Purchase) -> Draft | None:
    """In `build a card by paying its cost`, the card must be known before its price is."""
    goods = node.goods
    is_ahead = s.extent(goods) < s.extent(node.price)
    if node.word.type == "BY_VERB" and not all(
        one.verb.meanings[0].form == "gerund"
        for one in s.nodes(node.price)
        if isinstance(one, s.Action)
    ):
        raise Impossible
    if not is_ahead or not isinstance(goods, s.Action) or not goods.object:
        return None
    if not any(word.name == "it" for word in s.words(node.price)):
        return None
    span, inner = scope.trial.sentence.span, scope.inner(pricing="price")
    chosen, same = with_its_object_chosen(inner, goods)
    price = prices.in_full(inner, drafts.finished(predicate(inner, node.price)))
    draft = Draft("price", scope.inner(), inner, lambda body, _: (m.Group(span, body),))
    draft.body += (*chosen, *price)
    return inside(draft, same)


def with_its_object_chosen(scope: Scope, node: s.Action) -> tuple[m.Block, s.Action]:
    """The choice of what it is done to, and the action on that one."""
    source, written = plainer.link(node, "from"), node.object
    assert written
    if not source and isinstance(written, s.Phrase):
        wanted: Wanted = "to destroy" if node.verb.built_in in FROM_PLAY else "to use"
        written = cards.placed(scope.inner(wanted=wanted), cards.with_its_sort(scope, written))
    choose = s.Action(node.verb.standing_for("choose"), written, (source,) if source else ())
    chosen = calls.action(scope, choose)
    it = scope.standing_for(scope.trial.deeds[-1].value, written)
    return chosen, plainer.without(node, source).but(object=it)


def _place_first(scope: Scope, node: s.Action, check: parties.Check) -> list[Item]:
    """`a town` is chosen ahead of its action, if later words say `there` or `that town`."""
    link = next((one for one in node.links if there.is_spoken_of(scope, one.value)), None)
    if link is None or link.word.name not in ("to", "into", "onto", "in", "on", "from"):
        return []
    inner = scope.inner()
    group = Draft.party(scope, inner)
    among = _holding(link.value, node.object) if link.word.name == "from" else link.value
    group.body += calls.action(inner, s.Action(node.verb.standing_for("choose"), among))
    chosen = link.but(value=inner.standing_for(scope.trial.deeds[-1].value, link.value))
    group.body += check(inner, s.rewritten(node, lambda one: chosen if one == link else one))
    return [group]


def _holding(place: s.Value, taken: s.Value | None) -> s.Value:
    """Nobody chooses a place to take from that has nothing to take."""
    noun = taken.value if isinstance(taken, s.Quantified) else taken
    noun = noun.whole if isinstance(noun, s.Portion) else noun
    word = phrases.head(noun)
    if not isinstance(place, s.Phrase) or not isinstance(noun, s.Phrase) or not word:
        return place
    if not word.means("sort", "kind") or phrases.is_narrowed(noun):
        return place
    some = s.With(word.standing_for("with"), noun.but(amount=None, article=None))
    return place.but(filters=(*place.filters, some))
