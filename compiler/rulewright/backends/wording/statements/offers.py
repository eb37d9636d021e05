"""What a player can take or leave: `may`, prices, and lists of options."""

from __future__ import annotations

from dataclasses import replace

from rulewright import english
from rulewright.backends.wording.statements import actions, blocks
from rulewright.backends.wording.values import conditions, references
from rulewright.backends.wording.writing.layout import one_line
from rulewright.backends.wording.writing.marks import infinitive, verb, words
from rulewright.backends.wording.writing.sentences import (
    Passage,
    Sentence,
    as_orders,
    joined,
    naming_you,
    under,
)
from rulewright.backends.wording.writing.speaker import YOU, Speaker
from rulewright.model import expressions as ex
from rulewright.model import statements as st


def pronoun_for(speaker: Speaker, actor: ex.Expression) -> str:
    return "you" if speaker.is_reader(speaker.identity(actor)) else "they"


def priced(block: st.Block) -> st.Block:
    """The payments that open an option are the price of the rest of it."""
    start = len(block) - len(blocks.split_requirements(block)[1])
    before, rest = block[:start], block[start:]
    price = next((n for n, one in enumerate(rest) if not st.is_payment(one)), len(rest))
    return (*before, st.Purchase(rest[0].span, rest, price)) if price and rest[1:] else block


def may(speaker: Speaker, statement: st.May) -> Passage:
    who = references.subject(speaker, statement.actor)
    actor, pronoun = speaker.identity(statement.actor), pronoun_for(speaker, statement.actor)
    tests, block = blocks.split_requirements(statement.body)
    if len(block) == 1 and isinstance(block[0], st.Group):
        block = block[0].body
    proviso = conditions.clause(speaker, conditions.all_of(tests)) if tests else ""
    with speaker.inside(repeating=statement.repeatedly or None):
        body = blocks.sentences(speaker, priced(block), offered="as an option")
    first, *rest = joined(body or [Sentence(verb("do nothing"), who, actor)], with_then=False)
    often = f"as often as {pronoun} like" if statement.repeatedly else ""
    says_so = first.predicate.startswith("secretly ") and not rest
    modal = words("may", "secretly" * (statement.secretly and not says_so))
    if first.actor == actor and _runs_on(statement, first, rest):
        offer = replace(first, predicate=words(modal, infinitive(first.predicate)), subject=who)
        if often and who is YOU and not proviso:
            offer = replace(offer, lead=often)
        elif often:
            offer = replace(offer, predicate=f"{offer.predicate}, {often}")
        if rest and not rest[0].bond:
            rest = under(f"if {pronoun} do", joined(rest), "sequel", bool(statement.otherwise))
        rest = rest if who is YOU else naming_you(rest)
    else:
        below = joined(body) if who is YOU else naming_you(joined(body))
        offer, rest = Sentence(words(modal, "do this", often), who, actor, body=below), []
    offer = replace(offer, offers=True, joins=0, opens=False, listing=None)
    if proviso and who is YOU and not (often or statement.otherwise):
        offer = replace(offer, lead=f"if {proviso}", closes=True)
    elif proviso:
        link = "as long as" if often else "if"
        offer = replace(offer, predicate=f"{offer.predicate}, {link} {proviso}")
    refusal = "after that" if often else f"if {pronoun} do not"
    return [offer, *rest, *blocks.alternative(speaker, refusal, statement.otherwise)]


def _runs_on(offer: st.May, first: Sentence, rest: Passage) -> bool:
    """Whether `may` can stand before the first action, and `if you do` before any others."""
    if not first.embeds or (offer.repeatedly and (rest or not first.is_simple)):
        return False
    if not rest:
        return True
    if not rest[0].bond:
        return not _can_be_done_in_part(blocks.split_requirements(offer.body)[1][0])
    if offer.otherwise and (rest[1:] or rest[0].offers):
        return False
    return all(sentence.bond == "sequel" for sentence in rest)


def _can_be_done_in_part(first: st.Statement) -> bool:
    """`You may lose 2 cards. If you do ...` would read as a price."""
    if not isinstance(first, st.Transfer | st.Move) or st.is_payment(first):
        return False
    exact = first.amount.mode == "exactly" and first.amount != actions.ONE
    return exact and first.verb in ("lose", "remove")


def purchase(speaker: Speaker, statement: st.Purchase, offered: blocks.Offered) -> Passage:
    payments = statement.body[: statement.price]
    tests, goods = _checked_before_paying(statement)
    if not tests:
        with speaker.inside():
            return _bought(speaker, payments, goods, offered)
    rest = (replace(statement, body=payments + goods),)
    required = (st.Require(statement.span, test) for test in tests)
    return blocks.sentences(speaker, (*required, *rest), offered)


def _checked_before_paying(statement: st.Purchase) -> tuple[list[ex.Expression], st.Block]:
    """Nothing is paid unless the requirements after the price hold."""
    payments, goods = statement.body[: statement.price], statement.body[statement.price :]
    tests, rest = blocks.split_requirements(goods)
    paid = (one.result for one in payments if isinstance(one, st.Transfer | st.Move))
    return ([], goods) if any(one and blocks.uses(tests, one) for one in paid) else (tests, rest)


def opens_with_price(statement: st.Purchase) -> bool:
    """Whether its first words are its payer's."""
    is_plain = statement.price == 1 or bool(statement.body[statement.price :])
    is_one_price = _is_one_price(statement.body[: statement.price])
    return is_plain and is_one_price and not _checked_before_paying(statement)[0]


def _is_one_price(payments: st.Block) -> bool:
    paid = [one for one in payments if isinstance(one, st.Transfer | st.Move)]
    return len({one.actor for one in paid}) == 1 and not any(map(actions.has_sequel, paid))


def _bought(
    speaker: Speaker, payments: st.Block, goods: st.Block, offered: blocks.Offered
) -> Passage:
    price = joined(blocks.sentences(speaker, payments), longest=1000, with_then=False)
    bought = blocks.passage(speaker, goods)
    if not _is_one_price(payments):
        heading = Sentence("pay all of this, if it can all be paid", body=price)
        return [heading, *(under("if it is paid", bought, "sequel") if bought else ())]
    together = ", and ".join(payment.predicate for payment in price)
    payment = replace(price[0], predicate=together, joins=0, listing=None)
    pronoun = "you" if payment.subject is YOU else "they"
    if not bought and offered == "as an option":
        return [payment]
    if not bought and len(payments) == 1:
        return [replace(payment, predicate=f"{payment.predicate}, if able", link="times")]
    if not bought:
        return under(f"if {pronoun} can pay it all", [payment])
    first, *rest = bought
    embeds = first.embeds or (speaker.labelling and not (first.lead or first.offers))
    if first.actor == payment.actor and embeds and not (rest or price[1:]):
        predicate = f"{payment.predicate} to {infinitive(first.predicate)}"
        return [replace(first, predicate=predicate, subject=payment.subject, joins=0)]
    return [payment, *under(f"if {pronoun} do", bought, "sequel")]


def options(speaker: Speaker, statement: st.Options) -> Passage:
    who = references.subject(speaker, statement.actor)
    actor = speaker.identity(statement.actor)
    items = [_option(speaker, option) for option in statement.options]
    if who is not YOU:
        items = [as_orders(item, actor) for item in items]
    heading = actions.secretive(
        statement.secretly,
        verb("choose a different option" if statement.different else "choose one"),
    )
    return [
        Sentence(heading, who, actor, options=items),
        *blocks.alternative(speaker, "if none is possible", statement.otherwise),
    ]


def _option(speaker: Speaker, option: st.Option) -> Passage:
    with speaker.inside():
        said = blocks.passage(speaker, priced(option.body), offered="as an option")
    spoken = set(english.slug(one_line([replace(s, mood="order") for s in said])).split("-"))
    if said and option.label and not spoken.issuperset(english.slug(option.label).split("-")):
        return [replace(said[0], title=option.label.rstrip(".:")), *said[1:]]
    return said
