"""`Offer any number of goods to another player in exchange for 2 coins`, and the answer to it."""

from __future__ import annotations

from rulewright.check.mistakes import mistake, unclear
from rulewright.check.nouns import coercions, filters, lists, phrases, references, values
from rulewright.check.scope import Scope
from rulewright.check.verbs import sources, transfers
from rulewright.check.verbs.arguments import Arguments
from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.model.types import PLAYER, TRUTH
from rulewright.syntax import tree as s

_EXAMPLE = "offer 2 coins to another player for 1 good"
_ACCEPTER = "(who accepted)"


def verb(scope: Scope, arguments: Arguments, said: str) -> m.Block | None:
    if said not in ("offer", "barter"):
        return None
    written, to = arguments.need(_EXAMPLE), arguments.need(_EXAMPLE, "to", "with")
    if said == "barter":
        written = price = _any_mix_of(written)
    else:
        price = arguments.need(_EXAMPLE, "for")
    arguments.remarks(lambda word: word.name in ("who may refuse", "in exchange"))
    places = list(iter(lambda: arguments.link("from"), None))
    theirs = [one for one in places if price is not written and s.extent(one) > s.extent(price)]
    partners = coercions.players(values.value(scope, to), to)
    given = _lots(
        scope.inner(pricing="price"),
        arguments,
        written,
        [one for one in places if one not in theirs],
    )
    partner = scope.variable("player", PLAYER, "subject")
    wanted = _lots(
        scope.with_actor(partner, pricing="price", speaks_of_actor=True), arguments, price, theirs
    )
    if any(
        lot.amount.mode == "all" or filters.looks_at(lot.amount, partner.variable) for lot in wanted
    ):
        hint = "ask for a number, `up to` a number, or `any number of`"
        raise mistake("wrong-shape", "an offer must name its price", price, hint)
    accepter = scope.names[_ACCEPTER] = scope.variable("player", PLAYER)
    if sources.is_some_player(to):
        partners = references.chosen(scope, partners)
    elif partners.type.many and lists.is_bare(to) and not _is_plural(to):
        raise mistake("wrong-shape", "this does not say which player", to, "say `another player`")
    else:
        scope.mention(accepter if partners.type.many else partners, "player")
    return (
        m.Offer(
            arguments.span,
            scope.subject,
            partners,
            partner.variable,
            given,
            wanted,
            accepter.variable,
        ),
    )


def is_open_ended(trade: s.Action) -> bool:
    """`Trade goods with ...` leaves it to the players how many. `Trade hands with ...` does not."""
    parts = trade.object.parts if isinstance(trade.object, s.Listed) else (trade.object,)
    words = [phrases.only_word(part) if part and lists.is_bare(part) else None for part in parts]
    return all(word and word.means("resource", "sort", "kind", "general") for word in words)


def _is_plural(players: s.Value) -> bool:
    word = phrases.head(players)
    return word is None or word.plural or word.built_in in ("everyone", "them")


def _any_mix_of(written: s.Value) -> s.Value:
    parts = written.parts if isinstance(written, s.Listed) else (written,)
    if not all(map(lists.is_bare, parts)):
        hint = f"name only what may be traded, or write it like `{_EXAMPLE}`"
        raise mistake("wrong-shape", "the players settle the amounts", written, hint)
    start, _ = s.extent(written)
    word = s.Word("QUANTIFIER", "any number of", start, start)
    each = tuple(s.Quantified(word, part) for part in parts)
    return written.but(parts=each) if isinstance(written, s.Listed) else each[0]


def _lots(
    scope: Scope, arguments: Arguments, written: s.Value, places: list[s.Link]
) -> tuple[m.Transfer | m.Move, ...]:
    own = Arguments(scope, s.Action(arguments.verb, written, tuple(places)))
    lots = transfers.transfer(scope, own, "pay")
    if own.loops or own.choices:
        raise mistake("wrong-shape", "this cannot be offered", written, f"like `{_EXAMPLE}`")
    return tuple(lot for lot in lots if isinstance(lot, m.Transfer | m.Move))


def expect_no_answer(scope: Scope, outcome: s.Word) -> None:
    """After an offer, `if they do` would be taken for its answer, and not for making it."""
    if (
        _ACCEPTER in scope.names
        and "they" in outcome.text.lower().split()
        and scope.subject == scope.you
    ):
        hint = "write `If they accept` or `If they refuse`"
        raise unclear("this does not say what they do", outcome, hint)


def answer(scope: Scope, node: s.Phrase) -> e.Expression | None:
    """`they accept`, `the offer is refused`."""
    word = phrases.only_word(node)
    if word is None or word.built_in not in ("accepted", "refused"):
        return None
    if _ACCEPTER not in scope.names:
        raise mistake("unknown-name", "nothing before this makes an offer", node, f"`{_EXAMPLE}`")
    accepted = e.Exists(TRUTH, scope.names[_ACCEPTER])
    return accepted if word.built_in == "accepted" else e.Not(TRUTH, accepted)
