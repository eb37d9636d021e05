"""Hands a verb its objects and remarks, and objects to any that it leaves over."""

from __future__ import annotations

from collections.abc import Callable

from rulewright.check.mistakes import Impossible, NoFit, mistake, unclear
from rulewright.check.nouns import coercions, phrases, plainer
from rulewright.check.readings.trial import before, spelt
from rulewright.check.scope import Scope
from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.syntax import tree as s

Otherwise = Callable[[Scope], m.Block]  # checks what follows `, else`


class Arguments:
    def __init__(
        self,
        scope: Scope,
        action: s.Action,
        secretly: bool = False,
        otherwise: Otherwise | None = None,
    ) -> None:
        self.action = action
        self.verb = action.verb
        self.span = scope.trial.sentence.span
        self.secretly = secretly
        self.otherwise = otherwise
        self._follows_a_deed = any(deed.verb != "choose" for deed in scope.trial.deeds)
        self._is_for_several = scope.subject != scope.you
        self.loops: dict[s.Value, tuple[e.Expression, e.Local]] = {}
        self.choices: list[m.Choose] = []  # made before the action, which alone depends on them
        self.gathered: list[m.Statement] = []  # choices of several, which later actions may name
        self._naming = list(action.naming)
        self._object = action.object and _narrowed(action.object, action.filters)
        self._links = list(action.links)
        self._remarks = [
            r for r in action.remarks if not r.word.name.startswith(("rounded", "ties"))
        ]
        if self._object and any(word.built_in == "random" for word in s.words(self._object)):
            self._object = s.rewritten(self._object, self._without_random)
        for now in self.remarks(lambda word: word.name == "now"):
            if scope.is_put_off and scope.trial.is_prose:
                raise unclear("this part of the rule happens later", now, "put it before that")
        if not action.verb.means("phrase"):
            self.remark("for free")  # as all that the language itself does is

    def _without_random(self, node: s.Tree) -> s.Tree:
        if not isinstance(node, s.Phrase):
            return node
        word, rest = plainer.take(node, "random")
        self._remarks += [s.Remark(word.but(name="at random"))] if word else []
        return rest

    def take(self, *prepositions: str) -> s.Value | None:
        """What follows one of these words. The empty one stands before the object."""
        if "" in prepositions and self._object:
            found, self._object = self._object, None
            return found
        link = self.link(*prepositions)
        return link and link.value

    def reword(self, written: s.Value) -> None:
        """Puts this in the place of the object."""
        self._object = _narrowed(written, self.action.filters)

    def link(self, *prepositions: str) -> s.Link | None:
        found = next((link for link in self._links if link.word.name in prepositions), None)
        if found:
            self._links.remove(found)
        return found

    def destination(self) -> s.Link | None:
        own = (
            link for one in self.verb.meanings for link in one.links if link in ("on", "in", "of")
        )
        return self.link("to", "into", "onto", "under", *own)

    def need(self, example: str, *prepositions: str) -> s.Value:
        node = self.take(*(prepositions or ("",)))
        if node is None:
            raise self.no_fit(f'something is missing after "{self.verb.text}"', example)
        return node

    def from_as_a_place(self) -> None:
        """For a verb that moves nothing, `a card from your hand` is `a card in your hand`."""
        noun = self._object.value if isinstance(self._object, s.Quantified) else self._object
        noun = noun.whole if isinstance(noun, s.Portion) else noun
        if isinstance(noun, s.Phrase) and not noun.place and (link := self.link("from")):
            placed = noun.but(place=link.but(word=link.word.but(name="in")))
            assert self._object
            self._object = s.rewritten(self._object, lambda one: placed if one == noun else one)

    def with_rate(self, amount: s.Value) -> s.Value:
        """`1 step on the track for each gem` is `1 step per gem`."""
        link = self.rate()
        return s.Operation(amount, *link) if link else amount

    def rate(self) -> s.Link | None:
        """In `sell your wool for 2 coins each`, `each` is `for each one`."""
        for word, _ in self.remarks(lambda word: word.name == "each" and self._follows_a_deed):
            that_many = s.Phrase(word.standing_for("that many", "PROPER_NOUN"))
            self._links.append(s.Link(word.standing_for("per"), that_many))
        return self.link("per")

    def in_turn(self, scope: Scope, written: s.Value, value: e.Expression) -> e.Expression:
        """Of `each town` or `A and B`, the one whose turn it is: the action is done for each."""
        if not value.type.many or not (means_each(written) or _is_for_each(scope, written, value)):
            return value
        self._note_a_share(scope, written, value)
        scope.pricing = "" if scope.pricing != "price" else scope.pricing
        member = scope.variable(coercions.noun(value.type), value.type.one)
        return self.loops.setdefault(written, (value, member))[1]

    def _note_a_share(self, scope: Scope, written: s.Value, places: e.Expression) -> None:
        """`3 cubes in A and B` may be 3 between them."""
        is_said = {"each", "both", "apiece"} & set(scope.trial.sentence.words)
        numbers = (word.value for word in s.words(self.action.object or ()))
        is_shareable = any(type(one) is int and one > 1 for one in numbers)
        is_a_list = isinstance(written, s.Listed) and not coercions.is_player(places.type)
        if is_a_list and is_shareable and not is_said and scope.trial.is_prose:
            scope.trial.assumes("this is taken to be so many for each", before(written, "each of"))

    def remark(self, name: str) -> bool:
        return bool(self.remarks(lambda word: word.name == name))

    def remarks(self, fits: Callable[[s.Word], bool]) -> list[s.Remark]:
        found = [one for one in self._remarks if fits(one.word)]
        self._remarks = [one for one in self._remarks if one not in found]
        return found

    def name(self) -> s.Word | None:
        return self._naming.pop(0).name if self._naming else None

    def no_fit(self, message: str, example: str) -> NoFit:
        return _no_fit(message, self.action, f"write it like `{example}`")

    def expect_no_more_objects(self) -> None:
        if self._object or (self.action.filters and not self.action.object):
            raise _no_fit(f'"{self.verb.text}" does not take this', self._object or self.action)
        for word, value in self._links:
            if word.name != "per":
                raise _no_fit(f'"{self.verb.text}" does not take "{word.name} ..."', value)

    def done(self) -> None:
        self.expect_no_more_objects()
        if self.loops or self._is_for_several:
            self.remark("each")
        for remark in self._remarks:
            message = f'"{remark.word.text}" means nothing with "{self.verb.text}" here'
            raise mistake("idle-word", message, remark, "leave it out")
        for naming in self._naming:
            message = f'"{self.verb.text}" gives nothing here that could be named'
            raise mistake("wrong-shape", message, naming.name)
        if self.otherwise:
            message = '"else" only follows a payment that may fall short'
            raise mistake("wrong-shape", message, self.action, "use `otherwise:`")


def _no_fit(message: str, node: s.Tree, hint: str = "") -> NoFit:
    found = mistake("wrong-shape", message, node, hint)
    return NoFit(found.diagnostic, node)


def _narrowed(node: s.Value, filters: tuple[s.Filter, ...]) -> s.Value:
    if not filters:
        return node
    if isinstance(node, s.Quantified):
        return node.but(value=_narrowed(node.value, filters))
    if not isinstance(node, s.Phrase):
        raise Impossible
    return node.but(filters=(*node.filters, *filters))


def _is_for_each(scope: Scope, written: s.Value, value: e.Expression) -> bool:
    """`give 2 coins to the other players` may be to one of them, or to each."""
    word = phrases.head(written)
    if not word or not word.plural or not coercions.is_player(value.type):
        return False
    if not isinstance(written, s.Phrase) or written.amount:
        return False
    one, each = (spelt([before(written, words)]) for words in ("1 of", "each of"))
    return bool(scope.trial.fork(one, each))


def means_each(node: s.Value) -> bool:
    node = phrases.inside_brackets(node)
    if isinstance(node, s.Listed):
        return node.joiner.name == "and"
    if isinstance(node, s.Operation) and node.operator.name == "except":
        return means_each(node.left)
    word = phrases.head(node)
    if isinstance(node, s.Phrase) and word and word.built_in == "everyone":
        return True
    return isinstance(node, s.Quantified) and node.word.name in ("each", "all")
