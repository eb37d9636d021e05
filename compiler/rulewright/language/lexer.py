"""Reads one line into the parser. Of the names that fit at each point, the longest wins."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from rulewright.diagnostics import Diagnostic, Span, unknown_name
from rulewright.english import ARTICLES, fold, series
from rulewright.language import advice, keywords
from rulewright.language.syntax import Literal, Word
from rulewright.language.tables import Parse
from rulewright.language.vocabulary import ATOM, Meaning, Vocabulary
from rulewright.limits import DEEPEST_BRACKETS, MAX_NUMBER, WORDS_IN_A_LINE
from rulewright.source.nodes import Scalar

_DROPPED = ARTICLES | {"any"}
_AFTER_A_NAME = {"be", "where", "if", "unless", "to", "at", ",", ":"}
_LOCAL = Meaning("WORD", "local", "")

_DESCRIPTIONS = {
    "WORD": "a name",
    "LITERAL": "a number",
    "VERB": "an action such as gain or pay",
    "NAME": "a new name",
    "PREPOSITION": '"to" or "from"',
    "CLAUSE": "a comma and a clause",
    "_COLON": '":"',
    "CLOSE": '")"',
    "IS": '"is"',
    "HAS": '"has"',
    "_BE": '"be"',
    "_AS": '"as"',
    "_END": '"end"',
    "_TIMES_COLON": '"times:"',
    "CONDITIONAL": '"if"',
    "$END": "the end of the line",
}


class Unreadable(Exception):
    def __init__(self, *diagnostics: Diagnostic) -> None:
        self.diagnostics = diagnostics


class LineReader:
    """`names` holds the effect's own names so far, and gains those that this line gives."""

    def __init__(
        self,
        text: Scalar,
        start: int,
        end: int,
        vocabulary: Vocabulary,
        names: Vocabulary,
        layer: int,
    ) -> None:
        self._text = text
        self._vocabulary = vocabulary
        self._names = names
        self._layer = layer
        self._atoms = []
        for atom in ATOM.finditer(text.text, start, end):
            if atom[0] == "#":
                break
            self._atoms.append(atom)
        if len(self._atoms) > 1 and self._atoms[-1][0] == ".":
            self._atoms.pop()
        self.words = [fold(atom[0]) for atom in self._atoms]
        self._start = start

    def read(self, goal: str) -> Any:
        try:
            parse = self.feed(goal)
            if not parse.accepts("$END"):
                last = len(self.words)
                span = self._span(last - 1, last) if last else self._text.span_at(self._start)
                hint = advice.hint_for(self.words, last)
                raise Unreadable(_syntax_error("this line stops too soon", span, parse, hint))
        except Unreadable:
            self._learn_names()
            raise
        return parse.finish()

    def feed(self, goal: str) -> Parse:
        self._check_size()
        parse = Parse(goal)
        index, article = 0, ""
        while index < len(self.words):
            word = self.words[index]
            if index and self.words[index - 1] in ("as", "let") and parse.accepts("NAME"):
                index = self._feed_name(parse, index)
            elif word in _DROPPED and self.words[index : index + 3] != ["any", "number", "of"]:
                index, article = index + 1, word
                continue
            else:
                index = self._feed_word(parse, index, article)
            article = "any" if self.words[index - 1] in keywords.QUANTIFYING else ""
        return parse

    def _check_size(self) -> None:
        depth = deepest = 0
        for word in self.words:
            depth += (word in "({") - (word in ")}")
            deepest = max(deepest, depth)
        if len(self.words) > WORDS_IN_A_LINE or deepest > DEEPEST_BRACKETS:
            message = (
                f"this line passes the limit of {WORDS_IN_A_LINE} words, "
                f"or of {DEEPEST_BRACKETS} brackets inside one another"
            )
            hint = "give parts of it a name with `let`, or make them terms"
            raise Unreadable(Diagnostic("effect-too-large", message, self._span(0, 1), hint))

    def _span(self, start: int, end: int) -> Span:
        offset = self._atoms[start].start()
        return self._text.span_at(offset, self._atoms[end - 1].end() - offset)

    def _word(self, start: int, end: int, meanings: Sequence[Meaning], article: str = "") -> Word:
        written = self._text.text[self._atoms[start].start() : self._atoms[end - 1].end()]
        keyword = meanings and meanings[0].category == "keyword"
        name = meanings[0].name if keyword else " ".join(self.words[start:end])
        return Word(written, name, self._span(start, end), meanings, article)

    def _name_bounds(self, start: int) -> tuple[int, int]:
        words = self.words
        start += start < len(words) and words[start] in ARTICLES
        end = start
        while end < len(words) and words[end] not in _AFTER_A_NAME and words[end][:1].isalpha():
            end += 1
        return start, end

    def _name_at(self, index: int) -> Word | None:
        start, end = self._name_bounds(index)
        if end == start:
            return None
        name = self._word(start, end, ())
        self._names.add(name.name, _LOCAL)
        return name

    def _feed_name(self, parse: Parse, index: int) -> int:
        name = self._name_at(index)
        if name is None:
            span = self._span(index, index + 1)
            raise Unreadable(_syntax_error("this cannot be a name", span, parse))
        parse.feed("NAME", name)
        return self._name_bounds(index)[1]

    def _learn_names(self) -> None:
        """Keeps the names that a broken line gives, so that later lines raise no further errors."""
        for index, word in enumerate(self.words):
            if word in ("as", "let"):
                self._name_at(index + 1)

    def _matches(self, index: int) -> list[tuple[int, Sequence[Meaning]]]:
        found = dict(self._vocabulary.matches(self.words, index))
        for end, meanings in self._names.matches(self.words, index):
            found[end] = (*found.get(end, ()), *meanings)
        return sorted(found.items(), reverse=True)

    def _feed_word(self, parse: Parse, index: int, article: str) -> int:
        word = self.words[index]
        if word in keywords.POSSESSIVES and parse.accepts("WORD"):
            pronoun = Meaning("WORD", "built-in", keywords.POSSESSIVES[word])
            parse.feed("WORD", self._word(index, index + 1, (pronoun,)))
            if not parse.accepts("_POSSESSIVE"):  # a period, after `during`
                raise Unreadable(*self._complaints(parse, index))
            parse.feed("_POSSESSIVE", None)
            return index + 1
        noun_next = bool(article) or self._follows_a_modifier(index)
        for end, meanings in self._matches(index):
            fitting = _fitting(parse, meanings, noun_next, first=index == 0)
            if fitting and not self._is_plain_language(index, end, fitting):
                # A rule keeps the meanings that its words had when it was written.
                known = [meaning for meaning in fitting if meaning.layer <= self._layer]
                token = self._word(index, end, known or fitting, article)
                if not known:
                    self._check_not_captured(token, index)
                parse.feed(fitting[0].token, token)
                if fitting[0].token == "VERB" and fitting[0].name == "roll":
                    self._names.add("roll", _LOCAL)
                return end
        literal = self._literal(index)
        if literal and parse.accepts("LITERAL"):
            parse.feed("LITERAL", literal)
            return index + 1
        raise Unreadable(*self._complaints(parse, index))

    def _is_plain_language(self, start: int, end: int, meanings: Sequence[Meaning]) -> bool:
        """Cards called "First Player" or "Draw Two" must not take over those words in rules."""
        if end - start < 2 or any(meaning.category != "card" for meaning in meanings):
            return False
        if start and self.words[start - 1] in ("play", "plays", "resolve", "resolves"):
            return False
        return self._starts_with("built-in", start) and all(
            self.words[index] in ARTICLES or self._literal(index) or self._starts_with("", index)
            for index in range(start + 1, end)
        )

    def _starts_with(self, category: str, index: int) -> bool:
        """Whether a word of this category, or of any but cards, begins here."""
        found = {meaning.category for _, meanings in self._matches(index) for meaning in meanings}
        return category in found if category else bool(found - {"card"})

    def _follows_a_modifier(self, index: int) -> bool:
        before, last = ["", "", *self.words[max(index - 2, 0) : index]][-2:]
        if last in keywords.MODIFIERS:
            return True
        meanings = self._vocabulary.words.get(last)
        is_adjective = bool(meanings) and all(m.category == "adjective" for m in meanings or ())
        return is_adjective and before not in ("is", "are", "not")

    def _check_not_captured(self, word: Word, index: int) -> None:
        older = any(
            m.layer <= self._layer for _, meanings in self._matches(index) for m in meanings
        )
        if older or self._literal(index):
            message = f'a variant\'s new name "{word.text}" would change how this line reads'
            declared = tuple(filter(None, (meaning.declared for meaning in word.meanings)))
            hint = "choose another name"
            raise Unreadable(
                Diagnostic("captured-word", message, word.span, hint, related=declared)
            )

    def _literal(self, index: int) -> Literal | None:
        text, word, span = self._atoms[index][0], self.words[index], self._span(index, index + 1)
        if len(text) > 1 and text[0] in '"\u201c':
            return Literal(text[1:-1], span)
        if word in keywords.NUMBER_WORDS:
            return Literal(keywords.NUMBER_WORDS.index(word), span)
        parts = text.partition(".")[0].replace(",", "").split("/")
        if not all(part.isascii() and part.removeprefix("-").isdigit() for part in parts):
            return None
        if any(len(part) > 20 or abs(int(part)) > MAX_NUMBER for part in parts):
            message = f"this number is larger than the limit of {MAX_NUMBER:,}"
            raise Unreadable(Diagnostic("effect-too-large", message, span))
        return Literal(tuple(map(int, parts)) if len(parts) > 1 else int(parts[0]), span)

    def _complaints(self, parse: Parse, index: int) -> list[Diagnostic]:
        """The misplaced word, or else every unknown word from here on."""
        self._learn_names()
        complaints, position = [], index
        while position < len(self.words):
            word, matches = self.words[position], self._matches(position)
            known = matches or word in _DROPPED or word in keywords.POSSESSIVES
            if known or self._literal(position) or not word[:1].isalnum():
                end = matches[0][0] if matches else position + 1
                if position == index:
                    misplaced = self._word(index, end, ())
                    message = f'"{misplaced.text}" cannot stand here'
                    is_a_verb = any(m.token == "VERB" for _, found in matches for m in found)
                    hint = advice.hint_for(self.words, index, is_a_verb)
                    return [_syntax_error(message, misplaced.span, parse, hint)]
                position = end
            else:
                complaint, position = self._unknown(position)
                complaints.append(complaint)
        return complaints

    def _unknown(self, index: int) -> tuple[Diagnostic, int]:
        known = (*self._vocabulary.words, *self._names.words, *keywords.POSSESSIVES)
        spellings = {one: fold(one) for one in known}
        alone = self._word(index, index + 1, ())
        if hint := advice.hint_for(self.words, index):
            message = f'this pack has no "{alone.text}"'
            return Diagnostic("unknown-word", message, alone.span, hint), index + 1
        hint = "`rulewright words` lists the words that it has"
        complaint, after = None, index + 1
        # The slip may be in any word of a longer name, so try the stretches around it.
        for start, end in ((0, 1), (0, 2), (-1, 1), (0, 3), (-1, 2), (-2, 1)):
            if index + start < 0 or index + end > len(self.words):
                continue
            word = self._word(index + start, index + end, ())
            first, last = word.name[:1], word.name[-1:]
            alike = [  # comparing is slow, and a slip seldom spoils both ends of a name
                one
                for one, folded in spellings.items()
                if (folded[:1] == first or folded[-1:] == last)
                and one.count(" ") + 1 == end - start
            ]
            message = f'this pack has no "{word.text}"'
            found = unknown_name("unknown-word", message, word.text, word.span, alike, hint)
            close = found.replacement and _one_slip(word.name, fold(found.replacement))
            if complaint is None or (close and end - start > 1):
                complaint, after = found, index + end
        assert complaint
        longer = sorted(one for one, folded in spellings.items() if alone.name in folded.split())
        if longer and complaint.replacement is None:  # `guild` for `guild track`
            hint = f'did you mean "{longer[0]}"?'
            complaint = replace(complaint, hint=hint, replacement=longer[0])
        return complaint, after


def _one_slip(written: str, meant: str) -> bool:
    pairs = list(zip(written.split(), meant.split(), strict=False))
    wrong = [(a, b) for a, b in pairs if a != b]
    return len(wrong) == 1 and len(set(wrong[0][0]) ^ set(wrong[0][1])) <= 2


def _fitting(
    parse: Parse, meanings: Sequence[Meaning], noun_next: bool, first: bool
) -> Sequence[Meaning]:
    """A keyword comes before a verb, and a verb before a noun, unless a noun must come next."""
    if len(meanings) == 1 and not first:
        return meanings if parse.accepts(meanings[0].token) else ()
    order = {"WORD": -1 if noun_next else 2, "VERB": 1}
    for token in sorted(
        {meaning.token for meaning in meanings}, key=lambda t: (order.get(t, 0), t)
    ):
        if parse.accepts(token):
            # A card is never a subject, so its name must not swallow the start of a sentence.
            barred = "card" if first and parse.accepts("VERB") else ""
            return [m for m in meanings if m.token == token and m.category != barred]
    return ()


def _syntax_error(message: str, span: Span, parse: Parse, hint: str = "") -> Diagnostic:
    expected = parse.expected()
    if parse.accepts("$END") or parse.accepts("_COLON") or parse.accepts("CLOSE"):
        # After a whole name the grammar allows a further one, but that is rarely what is missing.
        expected = [token for token in expected if token not in ("WORD", "LITERAL")]
    following = [words for token, words in _DESCRIPTIONS.items() if token in expected]
    if not parse.accepts("$END") and len(following) > 4:
        following = following[:4]
    return Diagnostic("syntax", message, span, hint or f"next could come {series(following, 'or')}")
