"""Giving one thing for another: `trade`, `sell`, `buy` and `swap`, as prices and what they buy."""

from __future__ import annotations

from itertools import islice

from rulewright.check.mechanisms import offers
from rulewright.check.mistakes import Impossible, Mistake, mistake, unclear, wrong_type
from rulewright.check.nouns import coercions, filters, lists, phrases, places, values
from rulewright.check.readings.trial import after
from rulewright.check.scope import Scope
from rulewright.check.verbs import plainer as actions
from rulewright.check.verbs import sources, tracks
from rulewright.check.verbs.arguments import Arguments
from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.model.types import NUMBER
from rulewright.syntax import tree as s

_SELLING = ("trade", "sell", "swap")
_PAYING = ("pay", "give", "discard", "return", "lose", "remove", "destroy")
_ON_CREDIT = (
    "the other player is taken to have no say, and to give what they have if that is too little; "
    "to let them refuse, write `offer`"
)
_UP_TO_THE_PLAYER = ("up to", "at most", "any number of")


def plainer(scope: Scope, node: s.Action) -> s.Predicate | None:
    said, other = node.verb.built_in, actions.link(node, "for")
    other = other or (actions.link(node, "into", "to") if said == "trade" else None)
    partner = actions.link(node, "with") if said in ("swap", "trade") else None
    if not other and partner and isinstance(partner.value, s.Phrase) and partner.value.place:
        other = partner  # `swap a card in your hand with a card in your tableau`
    if other is None or node.object is None:
        if said in ("trade", "sell", "buy") and not (
            said == "trade" and actions.link(node, "with")
        ):
            hint = f"write it like `{node.verb.text.lower()} 1 ... for 2 ...`"
            raise mistake("wrong-shape", "this does not say what for", node, hint)
        is_haggled = offers.is_open_ended(node)
        return (
            actions.with_verb(node, "barter" if is_haggled else "swap") if said == "trade" else None
        )
    if any(word.name == "each" for word in islice(s.words(other.value), 1)):
        raise Mistake  # `for each` is a rate
    if either := actions.remark(node, "or vice versa"):
        one = actions.without(node, either)
        back = actions.linked(actions.without(one, other), "for", node.object).but(
            object=other.value
        )
        return s.Either((one, back), either.word)
    node = actions.without(node, other)
    if actions.link(node, "for"):
        raise Impossible  # these are two deals
    if said in (*_SELLING, *_PAYING):
        return _sale(scope, node, other)
    is_hired = node.verb.text.lower().startswith(("hire", "recruit"))
    if said == "buy" or is_hired or other.word.text.lower().startswith("in "):
        return _purchase(scope, node, other)
    return None


def _number(word: s.Word, value: int) -> s.Word:
    return word.but(type="NUMBER", name=str(value), text=str(value), meanings=(), value=value)


def _per(amount: s.Value, word: s.Word, counted: s.Value) -> s.Value:
    return s.Operation(amount, word.standing_for("per"), counted)


def _so_many(node: s.Value, word: s.Word, count: int) -> s.Value:
    """The same things in another number."""
    noun = node.value if isinstance(node, s.Quantified) else node
    noun = noun.whole if isinstance(noun, s.Portion) else noun
    if isinstance(noun, s.Listed):
        return noun.but(parts=(_so_many(noun.parts[0], word, count), *noun.parts[1:]))
    if not isinstance(noun, s.Phrase):
        raise mistake("wrong-shape", "this does not say of what", node)
    return noun.but(amount=_number(word, count), article=None, quantified=False)


def _sale(scope: Scope, node: s.Action, link: s.Link) -> s.Predicate:
    assert node.object
    word, given, got = link.word, node.object, link.value
    each, rate = actions.remark(node, "each"), actions.remark(node, "at a rate")
    partner, source = actions.link(node, "with", "to"), _source_of_the_goods(node, link)
    paying = actions.without(node, each, rate, partner, source, actions.link(node, "per"))
    if source and not partner and _is_a_player(scope, source.value):
        partner, source = source, None
    if node.verb.built_in in _SELLING:
        paying = actions.with_verb(paying, "pay")
    links = tuple(filter(None, [actions.link(node, "per")]))
    gaining = s.Action(node.verb.standing_for("get"), got, links)
    if (
        not partner
        and node.verb.built_in in ("swap", "trade")
        and isinstance(got, s.Phrase)
        and got.place
    ):
        return _in_each_others_places(paying, got, word)
    owner = next((one for one in s.nodes(got) if isinstance(one, s.Owner)), None)
    is_its_price = bool(owner) and next(s.words(owner or ())).name == "it"
    if is_its_price and not any(word.means("resource") for word in s.words(got)):
        gaining = gaining.but(object=_in_currency(scope, got))
    if (
        not (partner or is_its_price)
        and owner
        and next(s.words(owner)).name != "you"
        and not _is_a_rate(got)
    ):
        if next(s.words(owner)).name not in ("they", "that") or scope.subject != scope.you:
            hint = "write it like `trade 1 ... for 1 ... with another player`"
            raise unclear("this does not say who gets what is given", got, hint)
        paying = actions.linked(paying, "to", s.Phrase(word.standing_for("they", "PROPER_NOUN")))
    if partner:
        paying = actions.linked(paying, "to", partner.value)
        if not any(one.built_in == "supply" or one.means("place") for one in s.words(partner)):
            scope.trial.assumes(_ON_CREDIT)
            gaining = actions.linked(
                gaining, "from", s.Phrase(word.standing_for("they", "PROPER_NOUN"))
            )
    if source:
        gaining = gaining.but(links=(*gaining.links, source))
    if rate and isinstance(rate.detail, s.Word) and isinstance(rate.detail.value, tuple):
        return _at_a_rate(paying, word, gaining, *rate.detail.value)
    is_in_kind = lists.is_bare(got) and isinstance(given, s.Quantified) and not each
    if is_in_kind and not gaining.links and phrases.only_word(got):
        scope.trial.assumes("this is taken to be one for one", after(got, "at a rate of 1:1"))
        return _at_a_rate(paying, word, gaining, 1, 1)
    if each:
        gaining = gaining.but(remarks=(each,))
    is_tied = (
        each
        or gaining.links
        or any(w.name in ("that many", "per", "equal to") for w in s.words(got))
    )
    if isinstance(given, s.Quantified) and given.word.name in _UP_TO_THE_PLAYER and not is_tied:
        hint = "add `each`, or give a rate such as `at a rate of 2:1`"
        raise unclear("this does not say how many are had for each", got, hint)
    return s.Purchase(paying, word, gaining)


def _source_of_the_goods(node: s.Action, goods: s.Link) -> s.Link | None:
    """In `trade a ring for a key from the bag`, it is the key that comes from there."""
    later = (one for one in node.links if s.extent(one) > s.extent(goods))
    return next((one for one in later if one.word.name == "from"), None)


def _is_a_player(scope: Scope, node: s.Value) -> bool:
    undo = scope.trial.checkpoint()
    found = values.value(scope.inner(), node)
    undo()
    return coercions.is_player(found.type)


def _in_currency(scope: Scope, amount: s.Value) -> s.Value:
    """A card is sold `for twice its cost` in what the pack counts as money."""
    word = next(s.words(amount))
    meanings = tuple(scope.symbols.vocabulary.meanings("currency"))
    if not meanings:
        raise mistake("wrong-shape", "this does not say of what", amount)
    money = s.Phrase(word.but(type="NOUN", name=meanings[0].name, meanings=meanings))
    return s.Operation(money, word.standing_for("equal to"), amount)


def _is_a_rate(node: s.Value) -> bool:
    return any(word.name in ("per", "equal to") for word in s.words(node))


def _in_each_others_places(giving: s.Action, got: s.Phrase, word: s.Word) -> s.Predicate:
    """`swap a card in your hand for a card on the table`: both move, or neither does."""
    assert got.place
    given, there = giving.object, got.place.value
    if any(sources.is_some_player(one.who) for one in s.nodes(there) if isinstance(one, s.Owner)):
        hint = "begin `Choose an opponent.`, and write `their`"
        raise unclear("this does not say which player", there, hint)
    here = given.place.value if isinstance(given, s.Phrase) and given.place else None
    other = got.but(place=None, describers=(word.standing_for("other"), *got.describers))
    putting = actions.linked(actions.with_verb(giving, "put"), "into", there)
    taking = actions.linked(s.Action(word.standing_for("take"), other), "from", there)
    taking = actions.linked(taking, "into", here) if here else taking
    is_there = s.Condition(word.standing_for("if"), s.ThereIs(word, got))
    return s.Trailed(s.Grouped(word, s.Purchase(putting, word, taking), word), is_there)


def _at_a_rate(
    paying: s.Action, word: s.Word, gaining: s.Action, price: int, goods: int
) -> s.Predicate:
    """`convert up to 4 wood into coins at 2:1` is one small trade, made again and again."""
    given, got = paying.object, gaining.object
    assert given and got
    if min(price, goods) < 1 or not lists.is_bare(got):
        raise mistake("wrong-shape", "the rate already says how many", got)
    once = s.Purchase(
        paying.but(object=_so_many(given, word, price)),
        word,
        gaining.but(object=_so_many(got, word, goods)),
    )
    noun = given.value if isinstance(given, s.Quantified) else given
    how = given.word.name if isinstance(given, s.Quantified) else ""
    if isinstance(noun, s.Portion) and isinstance(noun.whole, s.Phrase):
        noun = noun.whole.but(amount=noun.amount)
    if not isinstance(noun, s.Phrase):
        raise Impossible
    if isinstance(noun.amount, s.Word) and isinstance(noun.amount.value, int):
        times: s.Value | None = _number(word, noun.amount.value // price)
    elif how == "all" or noun.owner:
        times = _per(_number(word, 1), word, _so_many(noun, word, price))
    else:
        times, how = None, "any number of"
    return s.Trailed(once, s.Often(times, word, word if how in _UP_TO_THE_PLAYER else None))


def _purchase(scope: Scope, node: s.Action, link: s.Link) -> s.Predicate:
    assert node.object
    word, got, each = link.word, node.object, actions.remark(node, "each")
    gaining = actions.with_verb(actions.without(node, each), "get")
    paying = s.Action(node.verb.standing_for("pay"), link.value)
    seller = actions.link(node, "from")
    if not seller or not _is_a_player(scope, seller.value):
        _expect_to_be_nobodys(scope, (got, *node.links))
    elif not (sources.is_some_player(seller.value) or filters.is_ranked(seller.value)):
        paying = actions.linked(paying, "to", seller.value)
    else:
        if each and isinstance(got, s.Quantified):
            hint = "begin `Choose another player.`, and buy from them"
            raise unclear("this does not say whether all come from one player", seller, hint)
        paying = actions.linked(paying, "to", seller.value)
        they = s.Phrase(word.standing_for("they", "PROPER_NOUN"))
        gaining = actions.linked(actions.without(gaining, seller), "from", they)
    noun = got.value if isinstance(got, s.Quantified) else got
    if each and isinstance(noun, s.Listed) and noun.joiner.name == "and":
        raise unclear("this does not say whether all are bought together", got, "give the total")
    count = noun.amount if isinstance(noun, s.Phrase) and isinstance(noun.amount, s.Word) else None
    if not each and not isinstance(got, s.Quantified):
        return s.Purchase(paying, word, gaining)
    if not each or (isinstance(got, s.Quantified) and got.word.name not in _UP_TO_THE_PLAYER):
        raise unclear("this does not say what each costs", link, "add `each`")
    if isinstance(got, s.Quantified):
        once = s.Purchase(paying, word, gaining.but(object=_so_many(got, word, 1)))
        return s.Trailed(once, s.Often(count, word, word))
    total = s.Operation(link.value, word.standing_for("times"), count or _number(word, 1))
    return s.Purchase(paying.but(object=total), word, gaining)


def _expect_to_be_nobodys(scope: Scope, bought: s.Tree) -> None:
    for owner in (one for one in s.nodes(bought) if isinstance(one, s.Owner)):
        name = next(s.words(owner)).name
        if (owner.ending and name != "it") or (name == "they" and scope.subject == scope.you):
            hint = "write `from` and the player, like `from another player`"
            raise unclear("this does not say who is paid", owner, hint)


def swap(scope: Scope, arguments: Arguments, verb: str) -> m.Block:
    """`swap hands with them`: all that the two have of something."""
    example = "swap hands with another player"
    partner, written = arguments.need(example, "with"), arguments.need(example)
    arguments.done()
    word = phrases.head(written)
    if (
        isinstance(partner, s.Phrase)
        and partner.owner
        and partner.owner.ending
        and (theirs := phrases.head(partner))
    ):
        if not word or theirs.meanings[0].name != word.meanings[0].name:
            raise mistake(
                "wrong-shape", "these are not alike", partner, "write `trade ... for ...`"
            )
        partner = partner.owner.who
    other = coercions.one(coercions.players(values.value(scope, partner), partner), partner)
    noun = (
        written.value
        if isinstance(written, s.Quantified) and written.word.name == "all"
        else written
    )
    if not isinstance(noun, s.Phrase) or not word or noun.amount or noun.determiner in ("a", "any"):
        hint = "write `trade 1 ... for 1 ... with ...`"
        raise unclear("this does not say who chooses which", written, hint)
    singular = tuple(
        one._replace(plural=False) if one.category == "place" else one for one in word.meanings
    )
    noun = noun.but(head=word.but(meanings=singular), owner=None, article=None)
    players = (scope.subject, other)
    had = [values.value(scope.with_actor(one, speaks_of_actor=True), noun) for one in players]
    return _swapped(scope, players, had, written)


def _swapped(
    scope: Scope, players: tuple[e.Expression, e.Expression], had: list[e.Expression], where: s.Tree
) -> m.Block:
    span, actor = scope.trial.sentence.span, scope.subject
    if tracks.position_of(scope, had[0]):
        had = [
            tracks.position_of(scope.inner(subject=p), one) or one
            for p, one in zip(players, had, strict=True)
        ]
    homes = had if places.all_in(scope, had[0]) else list(players)
    if had[0].type != NUMBER:
        had = [
            places.all_in(scope, one) or coercions.things(scope.inner(subject=player), one, where)
            for player, one in zip(players, had, strict=True)
        ]
    if sources.stay_in_their_colour(scope, had[0]):
        hint = "write it like `They lose 1 ..., and you gain that many ...`"
        raise unclear("these are in a player's colour, and stay theirs", where, hint)
    before = [scope.variable(coercions.noun(one.type), one.type) for one in had]
    block: list[m.Statement] = [
        m.Let(span, b.variable, one) for b, one in zip(before, had, strict=True)
    ]
    for player, own, place, new in zip(players, had, homes, reversed(before), strict=True):
        if isinstance(own, e.Position):
            block += tracks.moved_to(scope.inner(subject=player), own.track, new, rewards=False)
        elif isinstance(own, e.Attribute) and own.origin in ("resource", "marker"):
            block.append(m.Assign(span, actor, player, own.name, new))
        elif own.type.base == "thing":
            block.append(m.Move(span, actor, "move", "move", new, m.Amount("all"), place))
        else:
            raise wrong_type("something that a player has", own.type, where)
    return tuple(block)
