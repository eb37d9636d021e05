"""Noun phrases in the plainer shapes that the rest of the checker knows."""

from __future__ import annotations

from rulewright.check.mistakes import Impossible, mistake, unclear
from rulewright.check.nouns import cards, deeds, filters, kinds, meanings, omissions, phrases
from rulewright.check.readings.trial import after, spelt
from rulewright.check.scope import Scope
from rulewright.formats import Switch
from rulewright.syntax import tree as s

_BY_COST = {"dearest": "highest", "cheapest": "lowest"}
_OWNABLE = ("resource", "sort", "kind", "card", "general", "track", "choice")


def phrase(scope: Scope, node: s.Phrase) -> s.Phrase:
    if isinstance(node.head, s.Word) and node.head.built_in == "ditto":
        node = omissions.measured_again(scope, node)
    node = _colour_as_kind(scope, cards.with_its_sort(scope, node))
    if node.describers:
        node = _ranked(scope, _with_participles(node))
    if node.filters:
        node = _with_its_holder(scope, node.but(filters=tuple(map(_as_with, node.filters))))
    if scope.wanted == "to count":
        node = _just_given_up(scope, node)
    return _whose(scope, node) if scope.party else node


def _colour_as_kind(scope: Scope, node: s.Phrase) -> s.Phrase:
    """`each colour of gem`, where gems are nobody's, and their kinds are red and blue."""
    word, noun = phrases.head(node), phrases.head(node.of and node.of.value)
    if not word or not noun or word.built_in != "colour" or word.means("field"):
        return node
    is_a_kind = kinds.are_colours(scope, noun)
    return node.but(head=word.standing_for("kind", "NOUN")) if is_a_kind else node


def _just_given_up(scope: Scope, node: s.Phrase) -> s.Phrase:
    """In `pay any number of gems to gain 1 coin per gem`, those are the gems that were paid."""
    word, known = phrases.head(node), deeds.so_far(scope)
    last = known[-1] if known else None
    if (
        not word
        or not last
        or not last.noun
        or last.asked
        or last.verb not in ("pay", "lose", "remove")
    ):
        return node
    is_bare = not (node.owner or node.describers or phrases.is_narrowed(node))
    if (
        not is_bare
        or word.meanings[:1] == ()
        or word.meanings[0].name != last.noun.meanings[0].name
    ):
        return node
    held = "you have" if scope.subject == scope.you else "they have"
    if scope.trial.keeps(Switch.RATE_OF_WHAT_IS_LEFT, after(node, held)):
        return node
    return node.but(filters=(s.Done(None, word.standing_for(last.verb)),))


def take(node: s.Phrase, *describers: str) -> tuple[s.Word | None, s.Phrase]:
    """The first of these built-in words that describes it, and the phrase without that."""
    word = next((one for one in node.describers if one.built_in in describers), None)
    return word, node.but(describers=tuple(one for one in node.describers if one is not word))


def has_no_kinds(scope: Scope, node: s.Phrase) -> bool:
    """Players, rows and places are each like no other."""
    word = phrases.head(node)
    sorts = meanings.sorts_of(scope, word) if word else ()
    is_movable = set(sorts) & set(scope.symbols.in_category("piece", "card"))
    return bool((sorts and not is_movable) or (word and word.built_in in ("opponent", "neighbour")))


def without_different(scope: Scope, node: s.Phrase, word: s.Word) -> s.Phrase:
    """`a different town` is `another town`, and to count towns is to count different ones."""
    if node.article and node.article.name == "a":
        noun = phrases.head(node)
        if noun and noun.name == "player" and scope.trial.is_prose:
            node = node.but(head=noun.standing_for("opponent"))  # other than the last one, too
        return node.but(article=word.standing_for("another", "ARTICLE"))
    if scope.wanted not in ("to count", "to have"):
        hint = "write it like `Choose a town. Choose another town.`"
        raise unclear("these would not be kept apart", word, hint)
    return node


def _with_participles(node: s.Phrase) -> s.Phrase:
    """`the discarded card` is `the card discarded`."""
    past = [one for one in node.describers if one.meanings and one.meanings[0].form == "past"]
    past += [one for one in node.describers if one.name == "missing"]
    if not past:
        return node
    kept = tuple(one for one in node.describers if one not in past)
    return node.but(describers=kept, filters=(*(s.Done(None, one) for one in past), *node.filters))


def _ranked(scope: Scope, node: s.Phrase) -> s.Phrase:
    """`the cheapest card` and `the lowest cost card` are `the card with the lowest cost`."""
    word, rest = take(node, *_BY_COST)
    if word:
        known = (scope.symbols.vocabulary.meanings(name) for name in ("cost", "value"))
        meanings = tuple(next(filter(None, known), ()))
        if not meanings:
            hint = f"write `with the {_BY_COST[word.built_in]} ...`, and name a field"
            raise mistake("unknown-word", 'this pack has no "cost"', word, hint)
        measure = word.but(type="NOUN", name="cost", meanings=meanings)
        word = word.standing_for(_BY_COST[word.built_in])
    else:
        word, rest = take(node, "highest", "lowest")
        noun = phrases.head(node)
        if not (word and noun and noun.means("sort", "general") and rest.describers):
            return node
        measure, rest = rest.describers[0], rest.but(describers=rest.describers[1:])
    rank, rest = take(rest, "second", "third")
    best = s.Phrase(measure, describers=(*filter(None, [rank]), word))
    return rest.but(filters=(*rest.filters, s.With(word, best)))


def _as_with(written: s.Filter) -> s.Filter:
    """`who has the most coins` is `with the most coins`."""
    state = written.state if isinstance(written, s.That) else None
    if isinstance(state, s.Having) and not state.negation and filters.is_superlative(state.holding):
        return s.With(state.word, state.holding)
    return written


def _with_its_holder(scope: Scope, node: s.Phrase) -> s.Phrase:
    """`coins you have` is `your coins`. The verb stays, as it may say where a card is."""
    held = next((one for one in node.filters if isinstance(one, s.Held)), None)
    if held is None:
        return node
    if node.owner or node.of:
        raise Impossible
    word = phrases.head(node)
    sorts = [
        scope.symbols.sorts.get(name) for name in (meanings.sorts_of(scope, word) if word else ())
    ]
    is_coloured = sorts and all(one and one.per_player and not one.starts_in for one in sorts)
    if is_coloured and held.word.text.endswith("left") and not node.place and scope.trial.is_prose:
        scope.trial.assumes(
            "these are taken to be those in play; for the rest, add `in the supply`"
        )
    kept = [s.Afterword(held.word) if one is held else one for one in node.filters]
    article, describers = node.article, node.describers
    if article and node.determiner == "another":
        describers = (article.standing_for("other"), *describers)
    elif article and node.determiner in ("this", "that"):
        if article.text.lower() != "that":
            raise unclear("this may be all of them, or only some", node, "leave out who has them")
        kept.append(s.Afterword(article.but(name="of that kind")))
    owner = s.Owner(_with_its_that(scope, held.holder))
    return node.but(owner=owner, describers=describers, filters=tuple(kept), article=None)


def _with_its_that(scope: Scope, holder: s.Phrase) -> s.Phrase:
    """In `the gems that player has`, `that` belongs to the player."""
    word = phrases.only_word(holder)
    is_bare = word and word.type == "NOUN" and not word.plural and not holder.article
    if (
        word
        and is_bare
        and scope.trial.is_prose
        and scope.trial.sentence.words[word.start - 1] == "that"
    ):
        return holder.but(article=s.Word("ARTICLE", "that", word.start - 1, word.start, "that"))
    return holder


def _whose(scope: Scope, node: s.Phrase) -> s.Phrase:
    """In `they give you 1 coin for each gem`, the gems may be either player's."""
    word, party = phrases.head(node), scope.party
    meaning = word and word.means(*_OWNABLE)
    is_ownable = meaning and (
        meaning.category != "sort" or meaning.name in scope.symbols.in_category("piece", "card")
    )
    is_open = not (node.owner or node.place or node.of or filters.done_in(node))
    if not party or scope.wanted != "to count" or not is_ownable or not is_open:
        return node
    name = scope.trial.text(party)
    theirs = "you have" if name.lower() == "you" else "that player has"
    own = "you have" if scope.subject == scope.you else "they have"
    ways = (spelt([after(node, words)], [after(node.head, words)]) for words in (own, theirs))
    return node.but(owner=s.Owner(party)) if scope.trial.fork(*ways) else node
