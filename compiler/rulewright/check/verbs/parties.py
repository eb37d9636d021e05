"""The other player in an action, where later words are about them: they are settled first."""

from __future__ import annotations

import re
from collections.abc import Callable

from rulewright.check.blocks.drafts import Draft, Item
from rulewright.check.mistakes import unclear
from rulewright.check.nouns import coercions, deeds, filters, lists, omissions, phrases, values
from rulewright.check.readings.trial import after, before, instead_of
from rulewright.check.scope import Scope
from rulewright.check.verbs import sources
from rulewright.check.verbs.arguments import means_each
from rulewright.check.verbs.families import MOVING
from rulewright.english import fold, plural
from rulewright.formats import Switch
from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.model.types import PLAYER
from rulewright.syntax import tree as s

_PLAIN = ("gain", "take", "pay", "give", "draw", "move", "put", "place")
_POINTS_BACK = re.compile(r"\b(they|them|their|(that|the chosen) (player|opponent))\b")

Check = Callable[[Scope, s.Predicate], list[Item]]


def _party(link: s.Link) -> s.Value | None:
    """Who stands after `from`, or whose hand does."""
    written = link.value
    noun = written.value if isinstance(written, s.Quantified) else written
    if isinstance(noun, s.Phrase) and noun.owner and noun.owner.ending:
        who = noun.owner.who
        written = written.but(value=who) if isinstance(written, s.Quantified) else who
    word = phrases.head(written)
    names = ("player", "opponent", "neighbour", "next player", "previous player", "everyone")
    is_a_player = word and any(meaning.name in names for meaning in word.meanings)
    return written if is_a_player and link.word.name in ("from", "to", "with") else None


def _with_party(link: s.Link, who: s.Phrase) -> s.Link:
    noun = link.value.value if isinstance(link.value, s.Quantified) else link.value
    if isinstance(noun, s.Phrase) and noun.owner and noun.owner.ending:
        return link.but(value=noun.but(owner=noun.owner.but(who=who), quantified=False))
    return link.but(value=who)


def _they_in(node: s.Predicate, link: s.Link) -> s.Word | None:
    """`their` on what is given away is the giver's, so only a rate or a test counts there."""
    own = set(s.words(link))
    if link.word.name == "to":
        given = next(one for one in s.nodes(node) if isinstance(one, s.Action)).object
        while isinstance(given, s.Operation):
            given = given.left
        own.update(s.words(given or ()))
    words = (word for word in s.words(node) if word not in own and word.type != "THAT")
    later = [one for one in s.nodes(node) if isinstance(one, s.Link) and one is not link]
    sources_of = {phrases.only_word(one.value) for one in later if one.word.name == "from"}
    pointing = (w for w in words if w in sources_of or (w.built_in or w.name) != "them")
    return next((w for w in pointing if (w.built_in or w.name) in ("they", "that", "them")), None)


def settled_first(scope: Scope, node: s.Predicate, check: Check) -> list[Item]:
    """Empty if the action can be left to find its own other player."""
    if isinstance(node, s.Action) and not node.links and "'s" not in scope.trial.sentence.words:
        return []
    actions = [one for one in s.nodes(node) if isinstance(one, s.Action)]
    links = ((link, _party(link)) for link in (actions[0].links if actions else ()))
    link, written = next(((link, who) for link, who in links if who), (None, None))
    if link is None or written is None or actions[0].verb.built_in in ("", "offer", "barter"):
        return _owner_first(scope, node, check) if isinstance(node, s.Action) else []
    _note_oneself(scope, written)
    they = _they_in(node, link) if scope.subject == scope.you else None
    share = next((one for one in s.nodes(node) if isinstance(one, s.Scaled)), ())
    if scope.this and scope.subject == scope.you and link.word.name == "to" and not they:
        for word in (one for one in s.words(share) if one.name == "they"):
            hint = "write `your`, or `... equal to half their ...`"
            scope.trial.refuse(unclear("this does not say whose", word, hint))
    if they and they.text.lower() in ("they", "their"):
        you = instead_of(they, "your" if they.type == "POSSESSIVE" else "you")
        they = None if scope.trial.keeps(Switch.THEY_IS_THE_SUBJECT, you) else they
    is_spoken_of = (
        scope.trial.format > 1 and sources.is_some_player(written) and _is_named_later(scope, node)
    )
    is_spoken_of |= scope.trial.is_prose and _may_tie(written) and _is_named_later(scope, node)
    is_spoken_of = is_spoken_of or _is_to_one(scope, actions[0], link, written)
    if not they and not is_spoken_of and not _is_from_one(scope, actions[0], link, written):
        return []

    def inside(inner: Scope, player: e.Expression) -> list[Item]:
        inner.mention(player, "player")
        changed = _with_party(link, inner.standing_for(player, written))
        return check(inner, s.rewritten(node, lambda one: changed if one == link else one))

    span, inner = scope.trial.sentence.span, scope.inner()
    if isinstance(written, s.Phrase) and (_may_tie(written) or sources.is_some_player(written)):
        is_anyone_else = written.determiner == "any" or not actions[0].verb.built_in.startswith(
            _PLAIN
        )
        choice, player = sources.choose_player(
            inner.inner(picks=_may_tie(written)), written, scope.subject if is_anyone_else else None
        )
        group = Draft.party(scope, inner)
        group.body += [choice, *inside(inner, player)]
        return [group]
    players = coercions.players(values.value(scope, written), written)
    if not players.type.many:
        return inside(scope, players)
    if not means_each(written):
        return []
    each = inner.variable("player", PLAYER)
    inner.pricing = ""

    def make(body: m.Block, _: m.Block) -> m.Block:
        return (m.ForEach(span, players, each.variable, body, one_sentence=True),)

    return [Draft("loop", scope.inner(), inner, make, inside(inner, each))]


def is_ranked_player(who: s.Tree) -> bool:
    """`the player with the most ...`."""
    if not isinstance(who, s.Phrase) or who.describers or who.determiner != "the":
        return False
    word = phrases.head(who)
    return word is not None and word.name == "player" and any(map(filters.superlative, who.filters))


def _note_oneself(scope: Scope, who: s.Value) -> None:
    """Some would not count themselves in looking for the richest player, or the poorest."""
    is_for_you = scope.subject == scope.you and scope.this and scope.trial.is_prose
    is_said = "including" in scope.trial.sentence.words
    if is_for_you and not is_said and is_ranked_player(who):
        message = "this is taken to include yourself; if not, write `opponent`"
        scope.trial.assumes(message, after(who, "(including you)"))


def _owner_first(scope: Scope, node: s.Action, check: Check) -> list[Item]:
    """`1 coin for each card in an opponent's hand` counts one hand, and `look at` shows one."""
    rates = (one for one in s.nodes(node) if isinstance(one, s.Operation | s.Link))
    counted = [one[-1] for one in rates if one[-2].name in ("per", "equal to")]
    is_named_later = (
        "its owner" in fold(scope.trial.sentence.source.text) and node.verb.built_in in MOVING
    )
    is_of_one = is_named_later or node.verb.built_in in ("look at", "reveal")
    counted += [node.object] if is_of_one and node.object else []
    nouns = (one for one in s.nodes(tuple(counted)) if isinstance(one, s.Phrase))
    tests = {one for noun in nouns for one in s.nodes(noun.filters) if isinstance(one, s.Owner)}
    owners = (
        one for one in s.nodes(tuple(counted)) if isinstance(one, s.Owner) and one not in tests
    )
    owner = next((one for one in owners if sources.is_some_player(one.who)), None)
    if owner is None or scope.trial.format == 1:
        return []
    inner = scope.inner()
    choice, player = sources.choose_player(inner, owner.who)
    inner.mention(player, "player")
    chosen = owner.but(who=inner.standing_for(player, owner.who))
    group = Draft.party(scope, inner, choice)
    group.body += check(inner, s.rewritten(node, lambda one: chosen if one == owner else one))
    return [group]


def _is_named_later(scope: Scope, node: s.Predicate) -> bool:
    sentence = scope.trial.sentence
    line = sentence.source.text[sentence.atoms[s.extent(node)[1] - 1].end() :].partition("\n")[0]
    return points_back(line)


def goes_on(scope: Scope, rest: s.Tree) -> bool:
    """Whether the rest of a sentence is about the player just chosen, or what came from them."""
    pointing = ("it", "the rest", "another", "the said place", "that")
    is_of_things = any(word.name in pointing for word in s.words(rest))
    return is_of_things or points_back(scope.trial.text(rest)) or bool(deeds.pool(scope, "show"))


def points_back(text: str) -> bool:
    return bool(_POINTS_BACK.search(fold(text)))


def _may_tie(who: s.Value) -> bool:
    word = phrases.head(who)
    is_the_one = isinstance(who, s.Phrase) and who.determiner == "the" and not who.describers
    return bool(is_the_one and phrases.is_narrowed(who) and word and not word.plural)


def _is_to_one(scope: Scope, action: s.Action, link: s.Link, who: s.Value) -> bool:
    """Several pieces that are given `to another player` all go to the same one."""
    given = action.object
    if link.word.name != "to" or not given or not (_may_tie(who) or sources.is_some_player(who)):
        return False
    unit = omissions.unit_of(given)
    is_one = isinstance(given, s.Phrase) and (lists.is_one(given.amount) or given.determiner == "a")
    is_a_name = phrases.only_word(given) and unit and not sources.are_several(unit)
    if is_one or is_a_name or (unit and unit.means("resource")):
        return False
    return not scope.trial.keeps(Switch.GIVING_TO_SEVERAL, before(who, "1 of"))


def _is_from_one(scope: Scope, action: s.Action, link: s.Link, who: s.Value) -> bool:
    """All that is taken `from another player`, or from their hand, comes from the same one."""
    if not isinstance(who, s.Phrase) or not sources.is_some_player(who):
        return False
    word = phrases.head(action.object)
    is_a_share = any(isinstance(one, s.Scaled | s.Beyond) for one in s.nodes(action.object or ()))
    if link.word.name == "with" or is_a_share or (word and word.means("track")):
        return True
    if link.word.name != "from" or (word and word.means("resource")):
        is_anyone = who.determiner == "any" and link.word.name == "from"
        return scope.trial.format > 1 and (action.verb.built_in == "steal" or is_anyone)
    assert isinstance(who.head, s.Word)
    heap = [instead_of(who.head, plural(who.head.text))]
    if who.article:
        heap.append(instead_of(who.article, "other" * (who.determiner == "another")))
    if who is not link.value and isinstance(link.value, s.Phrase) and link.value.owner:
        heap.append(instead_of(link.value.owner.ending or (), "'"))
    return bool(who.amount) or not scope.trial.keeps(Switch.TAKING_FROM_ONE_HEAP, *heap)
