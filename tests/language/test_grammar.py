"""The grammar, its words, and the search for readings."""

import pytest
from lark.exceptions import GrammarError
from rulewright import limits
from rulewright.diagnostics import Span
from rulewright.source.nodes import text_at
from rulewright.syntax import parser, tree
from rulewright.syntax.built_in_words import built_in_words
from rulewright.syntax.readings import Search
from rulewright.syntax.sentence import Sentence
from rulewright.syntax.tags import STEP, Words, lattice
from rulewright.syntax.vocabulary import Meaning, Vocabulary

GRAMMAR = parser.GRAMMAR.read_text(encoding="utf-8")


def search(text):
    vocabulary = Vocabulary()
    for noun in ("cube", "card", "space"):
        vocabulary.add_noun(noun, f"{noun}s", Meaning("sort", noun))
    vocabulary.add("red", Meaning("adjective", "red"))
    sentence = Sentence.whole(text_at(text, Span("rule", 1, 1)))
    return Search(lattice(sentence, Words(vocabulary)), "sentence")


def likely(text):
    return [reading.tree for reading in search(text).readings() if reading.cost < STEP]


def test_a_conflict_in_the_grammar_is_not_settled_silently():
    assert "sum PLUS product" in GRAMMAR
    with pytest.raises(GrammarError, match="Shift/Reduce conflict"):
        parser.lark_for(GRAMMAR.replace("sum PLUS product", "sum PLUS sum"))


def test_each_built_in_word_has_a_tag_of_the_grammar():
    used = {meaning.tag for meanings in built_in_words().words.values() for meaning in meanings}
    assert used - set(parser.tags_of(GRAMMAR)) == set()


def test_words_in_no_order_are_no_sentence():
    assert search("the gain a the 2 an cubes the").readings() == []


def test_a_filter_is_read_with_each_noun_before_it():
    def what_is_red(action):
        phrases = (one for one in tree.nodes(action) if isinstance(one, tree.Phrase))
        return next(phrase.head.name for phrase in phrases if phrase.filters)

    found = likely("discard a cube on a space on a card that is red")
    assert sorted(map(what_is_red, found)) == ["card", "cube", "space"]


def test_a_million_readings_are_not_listed():
    found = search("discard a cube" + " with a cube" * 14).readings()  # Catalan: 2,674,440
    assert len(found) == limits.MOST_READINGS + 1
