"""Who acts in a clause: one named player, one who is chosen, or each of several in turn."""

from __future__ import annotations

from dataclasses import replace

from rulewright.check.blocks import (
    drafts,
    openers,
    predicates,
    sentences,
    tied,
    together,
    trailers,
)
from rulewright.check.blocks.drafts import Draft, Item
from rulewright.check.mechanisms import outlays
from rulewright.check.mistakes import Impossible, mistake, unclear
from rulewright.check.nouns import (
    coercions,
    filters,
    lists,
    phrases,
    references,
    ties,
    values,
)
from rulewright.check.readings.trial import after, instead_of
from rulewright.check.scope import Scope
from rulewright.check.verbs import commands, parties, sources
from rulewright.check.verbs.arguments import means_each
from rulewright.english import fold
from rulewright.formats import Switch
from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.model.types import PLAYER
from rulewright.syntax import tree as s


def clause(scope: Scope, node: s.Clause) -> list[Item]:
    written, predicate = node
    if isinstance(written, s.Listed) and written.joiner.name == "or" and scope.trial.is_prose:
        if written.joiner.text == ",":
            raise Impossible  # the comma ends the opening words
        raise unclear("this does not say which of them", written, "write `and`, or `Choose ...`")
    if isinstance(written, s.Quantified) and fold(scope.trial.text(written)).startswith("they "):
        raise Impossible  # in `they both ...`, the subject is `they`
    if award := tied.as_an_award(node):
        return sentences.statement(scope, award)
    if isinstance(written, s.Listed) and any(map(sources.is_some_player, written.parts)):
        return _with_one_chosen(scope, node, written)
    if roll := _on_a_roll(scope, written):
        return openers.led(scope, s.Led(roll, None, predicate))
    if (order := _order_after(predicate)) and not scope.trial.keeps(
        Switch.SEQUEL_IN_THE_LOOP, after(written, ":")
    ):
        items = clause(scope, node.but(predicate=order.first))
        return drafts.extend(scope, items, sentences.statement(scope, order.rest))
    is_plural = isinstance(predicate, s.Modified) and predicate.manner.text in (
        "all",
        "both",
        "each",
    )
    if is_plural and [word.built_in for word in s.words(written)] == ["you"]:
        raise unclear("this does not say who besides you", written, "write `each player`")
    if scope.trial.is_prose and (loop := _place_by_place(scope, node)):
        return openers.led(scope, loop)
    if on_a_tie := tied.with_its_own_action(scope, node):
        return on_a_tie
    if untied := tied.unless_any_tie(scope, node):
        return untied
    is_anyone = isinstance(written, s.Phrase) and written.determiner == "any" and not written.amount
    is_described = isinstance(written, s.Phrase) and written.determiner == "a" and written.filters
    if is_described and scope.trial.is_prose and _is_generic(written):
        message = "this is taken to be one player, whom you choose; for all, write `each player`"
        scope.trial.assumes(message)
    if is_anyone and (phrases.is_narrowed(written) or predicates.has_manner(predicate, "may")):
        written = s.Quantified(next(s.words(written)).standing_for("each"), written)
        node = node.but(subject=written)
    _note_other_than_whom(scope, node)
    _note_a_count_of_all(scope, node)
    word = phrases.only_word(written)
    with predicates.remarks_of(scope, predicate):
        if sources.is_some_player(written) or ties.is_chosen(scope):
            return _chosen(scope, node)
        if word and word.built_in == "they":
            who = references.they(scope, word, may_be_several=True)
        else:
            who = values.value(scope, written)
    if not coercions.is_player(who.type) and commands.is_a_change_of_state(predicate):
        return trailers.around(scope, predicate, lambda inner, verb: _becomes(inner, who, verb))
    coercions.players(who, written)
    is_of_several = is_plural or (phrases.is_each(written) and not filters.is_ranked(written))
    if not who.type.many and is_of_several and scope.trial.is_prose:
        hint = "name them together, as in `Choose two opponents.`, or say it for each"
        raise unclear("only one player has been named last", written, hint)
    is_of_groups = who in scope.rule.described[1:] and (
        is_plural or isinstance(written, s.Quantified)
    )
    if is_of_groups and scope.trial.is_prose:
        scope.trial.assumes("these are taken to be only the players who were named last")
    is_of_one = scope.trial.sentence.words[:2] in (["if", "a"], ["if", "an"], ["if", "another"])
    if is_of_one and who.type.many and _points_back(written) and scope.trial.is_prose:
        scope.trial.assumes("this is taken to be each such player; for one, begin `Choose ...`")
    if _acts_directly(scope, who, predicate):
        return directly(scope, who, predicate)
    if isinstance(written, s.Portion):
        hint = "say `each of ...`, or `choose` one on the line before"
        scope.trial.refuse(mistake("wrong-shape", "this does not say which player", written, hint))
    if isinstance(written, s.Phrase) and written.determiner in ("a", "any", "another"):
        hint = "say `each player ...`, or `choose` one on the line before"
        raise mistake("wrong-shape", "this does not say which player", written, hint)
    noun = phrases.head(written)
    is_plural = isinstance(written, s.Quantified | s.Listed) or means_each(written)
    single = not who.type.many or not (is_plural or (noun and (noun.plural or noun.built_in)))
    if who.type.many and not is_plural and _is_a_bare_singular(written):
        hint = "say `each player ...`, or `the player ...`"
        scope.trial.refuse(mistake("wrong-shape", "this does not say which player", written, hint))
    return in_turn(scope, who, node, single)


def _points_back(who: s.Value) -> bool:
    word = phrases.only_word(who)
    return bool(word and word.built_in == "they") or getattr(who, "determiner", "") == "that"


def _place_by_place(scope: Scope, node: s.Clause) -> s.Led | None:
    """`The player with the most gems in each town ...` is `For each town, the player ...`."""
    links = (one for one in s.nodes(node.subject) if isinstance(one, s.Link))
    each = next((one.value for one in links if phrases.is_each(one.value)), None)
    if not isinstance(each, s.Quantified) or not parties.is_ranked_player(node.subject):
        return None
    if not (noun := phrases.only_word(each.value)):
        return None
    one = s.Phrase(noun, article=each.word.standing_for("the", "ARTICLE"))
    loop = s.ForEach(each.word.standing_for("for each"), each.value, None, None)
    return s.Led(loop, None, s.rewritten(node, lambda part: one if part == each else part))


def _is_generic(who: s.Value) -> bool:
    """`a player who has no gems` may be every such player."""
    narrowed = who.filters if isinstance(who, s.Phrase) else ()
    return not any(isinstance(one, s.Afterword) or filters.superlative(one) for one in narrowed)


def _note_other_than_whom(scope: Scope, node: s.Clause) -> None:
    """In `every other player pays the richest`, they may be other than the richest."""
    is_of_others = any(word.built_in == "other" for word in s.words(node.subject))
    ranked = (one for one in s.nodes(node.predicate) if isinstance(one, s.Link))
    is_named_later = any(parties.is_ranked_player(link.value) for link in ranked)
    if is_of_others and is_named_later and scope.trial.is_prose:
        message = "these are taken to be the players other than you"
        scope.trial.assumes(message, instead_of(node.subject, "each opponent"))


def _note_a_count_of_all(scope: Scope, node: s.Clause) -> None:
    """In `each player with cubes in a town gains 1 per cube`, many count only those there."""

    def names(noun: s.Value) -> set[str]:
        word = phrases.head(noun)
        return {one.name for one in word.meanings} if word else set()

    nouns = (one for one in s.nodes(node.subject) if isinstance(one, s.Phrase))
    placed = {name for one in nouns if one.place for name in names(one)} - {"player"}
    parts = s.nodes(node.predicate) if placed and scope.trial.is_prose else ()
    for rate in (one for one in parts if isinstance(one, s.Operation)):
        is_bare = rate.operator.name == "per" and phrases.only_word(rate.right)
        if is_bare and placed & names(rate.right):
            scope.trial.assumes("this is taken to count them wherever they are; if not, say where")


def _on_a_roll(scope: Scope, written: s.Value) -> s.Condition | None:
    """`1-3:` and `5 or 6:`."""
    words = list(s.words(written))
    if "roll" not in scope.names or any(isinstance(one, s.Phrase) for one in s.nodes(written)):
        return None
    roll = scope.standing_for(scope.names["roll"], written)
    being = s.Being(words[0].standing_for("is"), None, None, written)
    return s.Condition(words[0].standing_for("if"), s.Claim(roll, being))


def _order_after(node: s.Predicate) -> s.Series | None:
    """In `each player pays you 1 coin, then draw a card`, the last verb is for the reader."""
    if (
        not isinstance(node, s.Series)
        or node.joiner.name == "else"
        or not sentences.carries_on(node.first)
    ):
        return None
    if not isinstance(node.rest, s.Predicate) or isinstance(node.rest, s.Modified):
        return None
    verb = sentences.first_verb(node.rest)
    if verb and verb.text and not sentences.carries_on(node.rest):
        return node
    later = _order_after(node.rest)
    return later and later.but(first=node.but(rest=later.first))


def _with_one_chosen(scope: Scope, node: s.Clause, players: s.Listed) -> list[Item]:
    """`you and a player of your choice each gain ...`."""
    inner = scope.inner()
    group = Draft.party(scope, inner)
    parts = list(players.parts)
    if players.joiner.name != "and":
        raise mistake("wrong-shape", "this does not say which player", players)
    for number, part in enumerate(parts):
        if sources.is_some_player(part):
            choice, player = sources.choose_player(inner, part, scope.subject)
            group.body.append(choice)
            inner.mention(player, "player")
            parts[number] = inner.standing_for(player, part)
    group.body += clause(inner, node.but(subject=players.but(parts=tuple(parts))))
    return [group]


def _chosen(scope: Scope, node: s.Clause) -> list[Item]:
    """`an opponent discards a card`: whoever acts chooses which."""
    inner = scope.inner(picks=True)
    choice, player = sources.choose_player(inner, node.subject)
    inner.picks, inner.ties = False, ()
    inner.mention(player, "player")
    group = Draft.party(scope, inner, choice)
    group.body += in_turn(inner, player, node, single=True)
    return [group]


def _is_a_bare_singular(node: s.Value) -> bool:
    if isinstance(node, s.Operation):
        return _is_a_bare_singular(node.left)
    word = phrases.head(node)
    is_common = word and (word.means("sort") or word.built_in in ("opponent", "neighbour"))
    return bool(is_common and word and not word.plural and lists.is_bare(node))


def _acts_directly(scope: Scope, who: e.Expression, predicate: s.Predicate) -> bool:
    """One player who is sure to be the same throughout needs no name of their own."""
    if isinstance(who, e.Local) and not who.type.many:
        has_a_verb = any(isinstance(one, s.Action | s.Menu) for one in s.nodes(predicate))
        is_one_action = scope.trial.format == 1 or not isinstance(predicate, s.Series)
        return (has_a_verb and is_one_action) or who.variable.role in ("you", "subject")
    is_one_action = not any(isinstance(one, s.Below | s.Series) for one in s.nodes(predicate))
    return isinstance(who, e.Attribute) and not who.type.many and is_one_action


def directly(scope: Scope, who: e.Expression, predicate: s.Predicate) -> list[Item]:
    kept = scope.subject, scope.speaks_of_actor
    scope.subject, scope.speaks_of_actor = who, True
    scope.mention(who, "actor")
    items = predicates.whole(scope, predicate)
    scope.subject, scope.speaks_of_actor = kept
    return items


def in_turn(scope: Scope, who: e.Expression, node: s.Clause, single: bool) -> list[Item]:
    predicate = node.predicate
    span, player = scope.trial.sentence.span, scope.variable("player", PLAYER, "subject")
    inner = scope.with_actor(player, pricing="", speaks_of_actor=True)
    inner.names["player"] = player
    secretly = predicates.has_manner(predicate, "secretly")
    sealed = secretly and any(isinstance(one, s.Action | s.Menu) for one in s.nodes(predicate))
    opens = any(isinstance(one, s.Below) for one in s.nodes(predicate))
    is_one = not opens and not any(isinstance(one, s.Clause) for one in s.nodes(predicate))
    is_with_you = isinstance(who, e.Union) and scope.you in who.parts and scope.trial.is_prose
    held = (one for one in s.nodes(predicate) if isinstance(one, s.Held | s.Owner))
    if is_with_you and any(next(s.words(one)).name == "you" for one in held):
        scope.trial.assumes(
            "these are taken to be yours for both; for each one's own, leave it out"
        )
    is_named = opens or is_with_you or isinstance(who, e.Local)  # `they` never takes in you
    promised = None if is_named else drafts.promise(scope, who, not single)
    if isinstance(who, e.Local) and not opens:
        scope.mention(who, "player")
    partners = [one for one in who.parts if one != scope.you] if isinstance(who, e.Union) else []
    partner = partners[0] if is_with_you and len(partners) == 1 else None
    if isinstance(partner, e.Attribute):
        scope.mention(partner, "player")
    known = len(inner.mentions)
    is_a_pair = partner and not partner.type.many
    if partner and is_a_pair:
        inner.mention(partner, "player")  # for this sentence alone
        _note_whose_own(scope, predicate)

    def make(body: m.Block, _: m.Block) -> m.Block:
        source = promised.value() if promised else who
        loop = m.ForEach(span, source, player.variable, noted(body), single, secretly, sealed)
        return (replace(loop, one_sentence=is_one, at_once=at_once),)

    done = len(scope.trial.deeds)
    body = predicates.whole(inner, predicate, is_hidden=secretly)
    if is_a_pair:
        inner.mentions = (*inner.mentions[:known], *inner.mentions[known + 1 :])
    is_everyone = isinstance(who, e.Players) and not secretly  # or some would keep an older one
    noted = outlays.kept(scope, player, scope.trial.deeds[done:] if is_everyone else ())
    if single and scope.trial.format > 1:
        together.note_a_tie(scope, who, drafts.finished(body), node)
    if not (opens or single):
        together.expect_no_order(scope, drafts.finished(body), player, node)
    at_once = not (opens or single) and together.passes_to_a_neighbour(
        drafts.finished(body), player
    )
    at_once = at_once and not scope.trial.keeps(Switch.PASSING_IN_TURN, sentences.as_a_block(node))
    loop = Draft("actor", scope.inner(), inner, make, body)
    loop.subject = "" if single else fold(scope.trial.text(node.subject))
    return [*filter(None, [promised]), loop]


def _note_whose_own(scope: Scope, predicate: s.Predicate) -> None:
    """After `You and that player each`, `their` may be only the other's."""
    for word in s.words(predicate):
        if word.name == "they" and word.text:
            hint = "for the other player alone, write `that player`"
            scope.trial.assumes(f'"{word.text}" is taken to mean each of the two in turn; {hint}')


def _becomes(scope: Scope, what: e.Expression, predicate: s.Predicate) -> list[Item]:
    if not isinstance(predicate, s.Action):
        raise mistake("wrong-shape", "only a player can do this", predicate)
    predicates.expect_no_lifetime(scope, predicate)
    what = coercions.located(scope, what, predicate)
    if not what.type.many:
        return [commands.thing_becomes(scope, predicate, what)]
    thing = scope.variable(coercions.noun(what.type), what.type.one)
    body = (commands.thing_becomes(scope, predicate, thing),)
    return [m.ForEach(scope.trial.sentence.span, what, thing.variable, body)]
