"""What to play: the user's wishes, checked against the packs and with every default filled in."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import median_low

from rulewright.english import series
from rulewright.loading import handlers_source
from rulewright.model.pack import Entry, Pack
from rulewright.playtest import bots
from rulewright.playtest.changes import Change, needs_of
from rulewright.playtest.games.one_game import Side, Trial
from rulewright.trials import PLAYER_NAMES, modules_for, player_counts


class BadPlan(ValueError):
    """The packs cannot be played in the way that was asked for."""


@dataclass(frozen=True)
class Plan:
    games: int = 1000
    players: int | None = None  # without it, one for each bot, or else a middling number
    modules: Sequence[str] | None = None  # without it, each pack's usual ones
    bots: Sequence[str] = (bots.LEARNER,)  # by seat; the last fills the seats that are left
    seed: int = 1
    force: Sequence[str] = ()  # the ids of cards to put into every game
    checks_seats: bool = False  # with a second bot, even if no seat stands out with the first


def seat_names(players: int) -> tuple[str, ...]:
    further = (f"Player {seat}" for seat in range(len(PLAYER_NAMES) + 1, players + 1))
    return (*PLAYER_NAMES[:players], *further)


def settled(plan: Plan, packs: Sequence[Pack], changes: Sequence[Change] = ()) -> Plan:
    """The plan with its number of players, and a bot for each. Raises BadPlan."""
    if plan.games < 1:
        raise BadPlan("A playtest needs at least one game.")
    names = [
        name for name in bots.bot_names(packs[0]) if all(name in bots.bot_names(p) for p in packs)
    ]
    if not plan.bots or not set(plan.bots) <= set(names):
        raise BadPlan(f"The bots are {series(names)}. Name one, or one for each seat.")
    if len({pack.game.play is None for pack in packs}) > 1:
        raise BadPlan("Only one of these packs has a whole game, so they cannot be compared.")
    for card in plan.force:
        if not any(entry.id == card for pack in packs for entry in pack.cards):
            raise BadPlan(f'{packs[0].id} has no card "{card}".')
    players = _players(plan, packs, changes)
    if len(plan.bots) > players:
        raise BadPlan(f"{players} seats are too few for {len(plan.bots)} bots.")
    filled = (*plan.bots, *[plan.bots[-1]] * (players - len(plan.bots)))
    return replace(plan, players=players, bots=filled)


def sides_of(plan: Plan, packs: Sequence[Pack], changes: Sequence[Change] = ()) -> list[Side]:
    """One for each pack, by a settled plan. Raises BadPlan."""
    sides = [_side(plan, pack, packs, changes) for pack in packs]
    if packs[0].game.play:
        return sides
    trials = [_trials(plan, pack, side) for pack, side in zip(packs, sides, strict=True)]
    # Both sides play the same card in the same game. One that lacks the card plays none.
    order = sorted({key for own in trials for key in own})
    if not order:
        raise BadPlan(f"{packs[0].id} has no whole game, and no card with an effect to play.")
    return [
        replace(side, force=(), trials=tuple(map(own.get, order)))
        for side, own in zip(sides, trials, strict=True)
    ]


def cards_in(pack: Pack, side: Side) -> list[Entry]:
    """The cards that could come up."""
    tried = {trial.card for trial in side.trials if trial}
    return [
        card
        for card in pack.cards
        if (card.id in tried if side.trials else _present(pack, card, side.modules, side))
    ]


def _players(plan: Plan, packs: Sequence[Pack], changes: Sequence[Change]) -> int:
    counts = sorted(set.intersection(*(set(pack.players) for pack in packs)))
    if not counts:
        raise BadPlan("These packs have no number of players in common.")
    if plan.players is None:
        for pack in packs:
            for card in _forced(plan, pack):
                counts = [n for n in counts if n in player_counts(pack, card)] or counts
        for change in (one for one in changes if not one.through):
            counts = [n for n in counts if change.is_with(n)] or counts
        if len(plan.bots) == 1:
            return median_low(counts)
        return next((count for count in counts if count >= len(plan.bots)), counts[-1])
    for pack in packs:
        if plan.players not in pack.players:
            allowed = series([str(count) for count in pack.players], "or")
            raise BadPlan(f"{pack.id} is for {allowed} players, not {plan.players}.")
    return plan.players


def _forced(plan: Plan, pack: Pack) -> list[Entry]:
    return [card for card in pack.cards if card.id in plan.force]


def _side(plan: Plan, pack: Pack, packs: Sequence[Pack], changes: Sequence[Change]) -> Side:
    forced = _forced(plan, pack)
    if plan.modules is None:
        needs = [card.presence for one in packs for card in _forced(plan, one)]
        needs = [need for need in needs if need.module in ("", *pack.modules)]
        modules = modules_for(pack, *needs_of(changes, pack, needs))
    else:  # a module that only the other side has is part of what is being compared
        others = {name for one in packs for name in one.modules}.difference(pack.modules)
        modules = [name for name in plan.modules if name not in others]
    side = Side(handlers_source(pack), seat_names(len(plan.bots)), (), plan.seed)
    try:
        side = replace(side, modules=side.rules._switch_on(modules))
    except ValueError as problem:
        raise BadPlan(f"{problem}.") from None
    for card in forced:
        if not _present(pack, card, side.modules, side):
            raise BadPlan(
                f"{card.name} cannot be forced: it is not in a game of {len(side.players)} "
                f"players with {series(side.modules) or 'no modules'}."
            )
    return replace(side, force=tuple(card.id for card in forced))


def _trials(plan: Plan, pack: Pack, side: Side) -> dict[tuple[str, str], Trial]:
    trials = {}
    for card in _forced(plan, pack) if plan.force else pack.cards:
        usual = plan.modules is None
        modules = tuple(modules_for(pack, card.presence)) if usual else side.modules
        if _present(pack, card, modules, side):
            for part in card.effects:
                if pack.sorts[card.sort].fields[part].role == "effect":
                    trials[card.id, part] = Trial(card.id, part, modules)
    return trials


def _present(pack: Pack, card: Entry, modules: Sequence[str], side: Side) -> bool:
    players = len(side.players)
    return card.presence.holds(frozenset(modules), players) and players in player_counts(pack, card)
