"""Findings about one pack: the seats and cards that stand out, and how unlike bots fared."""

from __future__ import annotations

from collections.abc import Iterator
from statistics import fmean

from rulewright.english import series
from rulewright.playtest.report import sentences
from rulewright.playtest.report.number_words import counted, number, percent, some
from rulewright.playtest.report.report import Report
from rulewright.playtest.report.sentences import Finding, joined, rate
from rulewright.playtest.results.outcomes import CardResult, Results
from rulewright.playtest.results.seats import SeatResult
from rulewright.playtest.results.statistics import FEWEST_GAMES

_MOST_NAMED = 3


def imbalances(report: Report) -> list[Finding]:
    """The largest first, but what a variant may have brought about before what it inherits."""
    results, changes = report.results, [one.change for one in report.changed]
    own = {change.id for change in changes if change.is_card}
    named = [card for card in results.cards if is_notable(card, results, card.id in own)]
    # A changed card that stands out comes before a seat, whose edge may be that it gets the card.
    glaring = {card.id for card in named if card.worth and card.worth.standing} & own
    ranked = [((c.id in own) + (c.id in glaring), card_finding(c, report), c.name) for c in named]
    ranked += [(len(own) < len(changes), one, "") for one in unfair_seat(report)]
    ranked.sort(key=lambda one: (one[0], one[1].size), reverse=True)
    found = [one for rank, (_, one, name) in enumerate(ranked) if rank < _MOST_NAMED or not name]
    if rest := [name for _, _, name in ranked[_MOST_NAMED:] if name]:
        found.append(Finding(f"These differ from their kind too: {some(rest)}."))
    return found


def is_notable(card: CardResult, results: Results, is_changed: bool) -> bool:
    """It takes less for a changed card, since that is what its designer asks about."""
    worth = card.worth
    if worth is None or not is_changed:
        return bool(worth and worth.standing)
    if worth.excess is None:
        return worth.pairs >= FEWEST_GAMES and worth.value.at_least >= results.yardstick.notable
    return bool(worth.standing or (worth.is_clear and card.effects))


def usual_changes(report: Report) -> Iterator[Finding]:
    """A variant's few cards are what its designer asks about, even if they are like the others."""
    for card in _told_of(report):
        if not is_notable(card, report.results, is_changed=True):
            yield from filter(None, [ordinary(card, report.results)])


def is_in_doubt(report: Report) -> bool:
    """Whether `usual_changes` begins with a card that may yet need changing."""
    return any(card.worth and card.worth.leaning for card in _told_of(report))


def _told_of(report: Report) -> list[CardResult]:
    cards = [one.card for one in report.changed if one.card]
    in_doubt = [card for card in cards if card.worth and card.worth.leaning]
    rest = [card for card in cards if card not in in_doubt and len(cards) <= _MOST_NAMED]
    return [*in_doubt[:_MOST_NAMED], *rest]


def ordinary(card: CardResult, results: Results) -> Finding | None:
    """Of a changed card that is not notable. One that was never used is told of elsewhere."""
    evidence = joined(sentences.worth_of(card, results), sentences.gifts_of(card))
    if card.worth and card.worth.leaning:
        way = sentences.compared(card, card.worth.leaning > 0)
        headline = f"{card.name} seems far {way} than a typical {card.kind}, but that may be luck."
        return Finding(headline, evidence, "Play four times the games to find out.")
    if card.worth:
        return Finding(f"{card.name} is not shown to stand out.", evidence)
    if card.used:
        used = f"{card.name} was used in {percent(card.used)} of games"
        return Finding(f"{used}, but was not weighed against the others.", evidence)
    return None


def card_finding(card: CardResult, report: Report) -> Finding:
    """Of a notable one."""
    results, worth = report.results, card.worth
    assert worth
    evidence = joined(sentences.worth_of(card, results), sentences.gifts_of(card))
    size = (worth.excess or worth.value).at_least / results.yardstick.deviation
    if card.is_event:
        size /= len(results.seats)  # what falls on everyone favours nobody
    if worth.excess is None:
        who = "each player" if card.is_event else "whoever uses it"
        headline = f"{card.name} is a large {'gain' if worth.value.value > 0 else 'loss'} to {who}."
        return Finding(headline, evidence, f"There is no other {card.kind} to judge it by.", size)
    is_above, typical = worth.excess.value > 0, f"than a typical {card.kind}"
    if not report.judges_balance:
        way = "far " * bool(worth.standing) + ("more" if is_above else "less")
        return Finding(f"In this play, {card.name} gave {way} {typical}.", evidence, size=size)
    if not worth.standing:
        headline = f"{card.name} is {sentences.compared(card, is_above)} {typical}."
        return Finding(headline, evidence, "The gap is not so wide that it must change.", size)
    headline = f"{card.name} {'is' if card.is_event else 'looks'} {sentences.standing_of(card)}."
    return Finding(headline, evidence, sentences.remedy(card), size)


def unfair_seat(report: Report) -> Iterator[Finding]:
    """The one furthest from its share. The others' wins mostly follow from that."""
    results = report.results
    clear = [seat for seat in results.seats if seat.wins.clear]
    if not clear or not report.judges_balance:
        return
    seat = max(clear, key=lambda seat: sentences.distance(seat.wins.edge))
    wins, is_ahead = seat.wins, seat.wins.edge > 0
    evidence = f"It won {rate(wins)} of games, where a fair share is {percent(wins.fair)}"
    if seat.second and report.skill and report.skill.has_choices:
        evidence += f", and {rate(seat.second)} with a differently trained bot"
    about = f" in {results.pack}" if report.against else ""
    yield Finding(
        f"Seat {seat.number} has {'an advantage' if is_ahead else 'a disadvantage'}{about}.",
        f"{evidence}. {_by_seat(results)}",
        f"Give it a {'poorer' if is_ahead else 'better'} start, or the others a "
        f"{'better' if is_ahead else 'poorer'} one.",
        _size(seat, results),
    )


def _size(seat: SeatResult, results: Results) -> float:
    others = [other for other in results.seats if other is not seat]
    if results.yardstick.in_score:
        lead = seat.mean_score - fmean(other.mean_score for other in others)
    else:
        lead = seat.wins.edge
    return abs(lead) / results.yardstick.deviation


def even_seats(report: Report) -> Iterator[Finding]:
    """What there is to say where no seat is named."""
    results = report.results
    seats, about = results.seats, f" in {results.pack}" if report.against else ""
    doubtful = [seat for seat in seats if seat.stands_out]
    if not any(seat.wins.total for seat in seats):
        yield Finding(f"Nobody won any game{about}.")
    elif len(seats) == 1:
        yield Finding(f"The player won {rate(seats[0].wins)} of games{about}.")
    elif not report.judges_balance:
        yield Finding(_by_seat(results, about))
    elif any(seat.wins.clear for seat in seats):
        return
    elif not doubtful:
        yield Finding(f"No seat is clearly ahead{about}.", _by_seat(results))
    else:
        seat = max(doubtful, key=lambda seat: abs(seat.wins.edge))
        check = "no second bot has checked that"
        if seat.second:
            check = f"{rate(seat.second)} with a differently trained one"
        yield Finding(
            f"Nothing is claimed about seats{about}.",
            f"Seat {seat.number} won {rate(seat.wins)} of games with one bot, but {check}, "
            "so it may be only a habit of the bot's.",
        )


def _by_seat(results: Results, about: str = "") -> str:
    rates = series([percent(seat.wins.rate.value) for seat in results.seats])
    return f"The seats won {rates} of games{about}."


def nothing_stands_out(results: Results) -> Finding:
    used = [card for card in results.cards if card.used]
    weighed = [card for card in used if card.worth and card.worth.pairs >= FEWEST_GAMES]
    if results.finished < FEWEST_GAMES:
        return Finding(f"Too few games to judge: it takes at least {FEWEST_GAMES}.")
    evidence = "No seat is shown to be ahead."
    if used:
        evidence = (
            "No seat is shown to be ahead, and no card to be far from the others of its kind. "
            f"Of {counted(len(used), 'card')} in use, {len(weighed):,} had games enough to judge."
        )
    advice = "More games would show a smaller imbalance."
    return Finding("These games show nothing to change.", evidence, advice)


def contest(report: Report) -> Iterator[Finding]:
    if not report.contest or not report.contest[0].wins.tries:
        return
    best, *others = report.contest
    worst = others[-1]
    if best.wins.clear and best.wins.rate.low > others[0].wins.rate.high:
        headline = f"{best.bot} beats {series([one.bot for one in others])}."
    elif worst.wins.clear:
        headline = f"{worst.bot} does worst, and wins less than its share."
    else:
        headline = f"Of {series([one.bot for one in report.contest])}, no bot is clearly best."
    fared = [
        f"{one.bot} won {rate(one.wins)}"
        + f" and scored {number(one.mean_score)}" * report.results.scored
        for one in report.contest
    ]
    games = counted(best.wins.tries, "more game")
    yield Finding(headline, f"In {games}, with every bot in every seat: {'; '.join(fared)}.")
