"""What `other`, `another` and `everyone else` leave out."""

from __future__ import annotations

import re
from itertools import chain

from rulewright.check.mistakes import Impossible, mistake, unclear
from rulewright.check.nouns import coercions, deeds, filters, meanings, references, there, values
from rulewright.check.readings.trial import after, instead_of, spelt
from rulewright.check.scope import Scope
from rulewright.check.verbs import parties, sources
from rulewright.formats import Switch
from rulewright.model import expressions as e
from rulewright.model.types import PLAYERS, Type
from rulewright.syntax import tree as s
from rulewright.syntax.vocabulary import key

_SOME_PLAYER = re.compile(r"(an?|another|any|one) (player|opponent) .* (and|but|while)\b")
_BESIDE_YOU = re.compile(r"\bsame \w+ as (you|yours)\b|\bshares? a \w+ with you\b")


def other_than(scope: Scope, type: Type, node: s.Phrase) -> e.Expression:
    """What `other` leaves out."""
    if coercions.is_player(type):
        return _other_than_whom(scope, node)
    named = scope.names.get(key(coercions.noun(type)))
    last = references.newest_of(scope, lambda _, mention: mention.role == "thing")
    rows = there.named_before(scope, node, type.sorts) if scope.trial.is_prose else []
    for known in (named, scope.this, last):
        if known and not known.type.many and set(known.type.sorts) & set(type.sorts):
            rows.append(known)
            break
    if rows[1:]:
        raise unclear("this does not say: other than which?", node, "write `except ...`")
    here = meanings.whereabouts(scope, scope.subject, type.sorts)
    if isinstance(here, e.Attribute) and scope.trial.is_prose:
        is_of_oneself = _speaks_of_whereabouts(scope, here.name)
        if rows and is_of_oneself and isinstance(rows[0], e.Named):
            scope.trial.assumes("this is taken to be other than the place just named")
        elif not rows and not is_of_oneself:
            scope.trial.assumes(f"this is taken to be other than where the {here.name} is")
    if other := next(iter(rows), here):
        return other
    raise mistake("unknown-name", "nothing before this says: other than what?", node)


def note_oneself(scope: Scope, node: s.Phrase) -> None:
    """Nobody thinks of themselves as `in the same town as you`."""
    is_of_all = isinstance(node.head, s.Word) and node.head.name in ("player", "players")
    if not is_of_all or node.describers or node.determiner == "another":
        return
    if scope.trial.is_prose and _BESIDE_YOU.search(scope.trial.text(node)):
        scope.trial.assumes("this is taken to include you; if not, write `opponent`")


def note_a_lead_among_others(scope: Scope, node: s.Phrase) -> None:
    """`an opponent who has the most gems` may have to be ahead of you too."""
    if not node.filters:
        return
    is_of_others = any(
        word.built_in in ("opponent", "other") for word in s.words(node.but(filters=()))
    )
    is_open = is_of_others and node.determiner != "the" and not scope.picks
    is_a_test = scope.wanted in ("to count", "to have")
    ranked = [one for one in node.filters if is_open and filters.is_ranked(one)]
    if any(is_a_test or isinstance(one, s.That) for one in ranked) and scope.trial.is_prose:
        scope.trial.assumes("they are taken to be compared with each other, and not with you")


def expect_no_things(scope: Scope, node: s.Phrase) -> None:
    """After some cards are shared out, `for each of the others` counts the rest of them."""
    is_of_players = isinstance(node.head, s.Word) and node.head.name == "player"
    is_counted = is_of_players and scope.wanted == "to count" and deeds.pool(scope, "show", "draw")
    if is_counted and scope.trial.text(node).lower().endswith("the others"):
        raise Impossible


def _speaks_of_whereabouts(scope: Scope, marker: str) -> bool:
    """Whether the sentence names the marker, or a verb of the pack's, which may move it."""
    words, vocabulary = scope.trial.sentence.words, scope.symbols.vocabulary
    matches = (all for at in range(len(words)) for _, all in vocabulary.matches(words, at))
    return any(one.category == "phrase" or one.name == marker for one in chain(*matches))


def _other_than_whom(scope: Scope, node: s.Phrase) -> e.Expression:
    named, trial = references.third_person(scope), scope.trial
    is_an_opponent = isinstance(node.head, s.Word) and node.head.built_in == "opponent"
    if named and named == scope.candidate and node.determiner == "another" and not is_an_opponent:
        return named
    if is_an_opponent and deeds.latest(scope, lambda deed: coercions.is_player(deed.value.type)):
        if named is None and any(deed.verb == "choose" for deed in trial.deeds):
            raise unclear("this does not say: other than whom?", node, "make two sentences")
        if scope.subject != scope.you and trial.is_prose:
            trial.assumes("this is taken to be an opponent of theirs, who may be you")
        return references.found(scope, named, node)  # `one opponent ..., and another opponent ...`
    is_first = {"opponent", "opponents"}.isdisjoint(trial.sentence.words[: s.extent(node)[0]])
    if is_an_opponent and scope.subject != scope.you and trial.is_prose and is_first:
        trial.assumes("this is taken to be an opponent of theirs, who may be you")
    elif is_an_opponent and named in scope.rule.described:
        return references.found(scope, named, node)
    are_left = {"else", "others", "remaining"} & set(trial.sentence.words[slice(*s.extent(node))])
    is_chosen = deeds.latest(scope, lambda deed: coercions.is_player(deed.value.type))
    if (
        are_left and references.is_out_of_reach(scope) and trial.is_prose
    ):  # behind a partner in the action
        in_reach = [one.value for one in scope.mentions if not one.out_of_reach]
        named = next((one for one in scope.rule.described[-1:] if one in in_reach), None)
    if (
        (is_chosen or (references.is_out_of_reach(scope) and trial.is_prose))
        and named is None
        and are_left
    ):
        raise unclear("this does not say: other than whom?", node, "write `each opponent`")
    if named is None and scope.subject == scope.you and _follows_one_who_was_chosen(scope, node):
        hint = "write `each opponent`; or begin `Choose ...`, and write `except that player`"
        raise unclear("this does not say: other than whom?", node, hint)
    if named is None and is_an_opponent and node.describers and _follows_opponents(scope, node):
        hint = "describe them, like `each opponent who is not ...`"
        raise unclear("this does not say: other than whom?", node, hint)
    if named in scope.rule.everyone and are_left:
        hint = "write `each opponent`, or `each player who does not`"
        raise mistake("unknown-name", "this does not say: other than whom?", node, hint)
    if named is None or named == scope.subject or named in scope.rule.everyone:
        earlier = (one for _, tree in scope.rule.read[-1:] for one in s.nodes(tree))
        subjects = (one.subject for one in earlier if isinstance(one, s.Clause))
        is_with_you = any(isinstance(one, s.Listed) for one in subjects)
        if is_with_you and scope.subject == scope.you and trial.is_prose:
            trial.assumes("this is taken to be all but you, and so those just named too")
        return scope.subject
    assert isinstance(node.head, s.Word)
    word = next((one for one in node.describers if one.built_in == "other"), node.article)
    assert word
    article = "an" if word.name == "another" else ""
    as_opponent = [
        instead_of(word, article),
        instead_of(node.head, "opponent" + "s" * node.head.plural),
    ]
    if trial.keeps(Switch.THEY_IS_THE_SUBJECT, *as_opponent):
        return scope.subject
    said = trial.sentence.words[max(word.start - 1, 0) : word.end]
    is_of_opponents = any(
        word.built_in == "opponent" for _, tree in scope.rule.read for word in s.words(tree)
    )
    is_of_opponents |= bool({"opponent", "opponents"} & set(trial.sentence.words[: word.start]))
    if named in scope.rule.described and {"all", "else", "others", "remaining"}.intersection(said):
        if len(scope.rule.described) > 1:
            trial.assumes("this is taken to leave out only those who were named last")
        if is_of_opponents and "everyone" not in said:
            trial.assumes("this is taken to include you; if not, write `each other opponent`")
        return _with_its_partner(scope, references.found(scope, named, node), node)
    if scope.watches_anyone and named == scope.names.get("player") and trial.is_prose:
        if not are_left:
            trial.assumes(f'"{trial.text(word)}" is taken to be other than whoever set this off')
        return references.found(scope, named, node)
    whom = "those players" if named.type.many else "that player"
    others = [instead_of(word, article[:1]), after(node, f"except {whom}")]
    is_of_all = said[0] in ("each", "every", "all")
    how_many = "each" if is_of_all or node.quantified else "one"
    theirs = [
        (
            word.start - is_of_all,
            node.head.end,
            f"{how_many} of their opponents",
        )
    ]
    if said[0] == "no" and scope.subject == scope.you and named.type.many and trial.is_prose:
        return scope.subject  # `if there are no other players here`, after some were named
    the_rest = [(word.start - is_of_all, node.head.end, "everyone else")]
    if trial.fork(spelt(as_opponent), spelt(*[the_rest] * is_of_all, others, theirs)):
        return references.found(scope, named, node)
    return scope.subject


def _follows_opponents(scope: Scope, node: s.Phrase) -> bool:
    """`... from each tired opponent, and 1 from each other opponent`."""
    said = [word for sentence, _ in scope.rule.read for word in sentence.words]
    said += scope.trial.sentence.words[: s.extent(node)[0]]
    return scope.trial.is_prose and not {"opponent", "opponents"}.isdisjoint(said)


def _follows_one_who_was_chosen(scope: Scope, node: s.Phrase) -> bool:
    """`An opponent gains 2 coins. All other players gain 1.`"""
    trial = scope.trial
    earlier = (one for _, tree in scope.rule.read[-1:] for one in s.nodes(tree))
    has_acted = any(
        sources.is_some_player(one.subject) for one in earlier if isinstance(one, s.Clause)
    )
    has_acted |= bool(_SOME_PLAYER.match(" ".join(trial.sentence.words[: s.extent(node)[0]])))
    return has_acted and trial.is_prose and "opponent" not in trial.text(node).lower()


def _with_its_partner(scope: Scope, named: e.Expression, node: s.Phrase) -> e.Expression:
    """Whom `everyone else` leaves out, after `the highest bidder pays the lowest bidder`."""
    links = (one for _, tree in scope.rule.read[-1:] for one in s.nodes(tree))
    partners = [
        who
        for one in links
        if isinstance(one, s.Link)
        for who in s.nodes(one)
        if isinstance(who, s.Phrase) and parties.is_ranked_player(who)
    ]
    if len(partners) == 1 and any(word.built_in == "bid" for word in s.words(partners[0])):
        each = s.moved_to(partners[0].but(article=None, quantified=True), node)
        return e.Union(PLAYERS, (coercions.several(named), values.value(scope, each)), "and")
    if partners:  # what they were ranked by may have changed
        scope.trial.assumes(
            "this is taken to leave out only whoever acted; for more, write `except`"
        )
    return named
