"""One attempt to check one reading. Where the checker sees several meanings, it takes one, and
leaves the others for further attempts."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from rulewright.check.mistakes import Impossible, Mistake
from rulewright.formats import Switch
from rulewright.model.expressions import Expression
from rulewright.syntax.sentence import Edit, Sentence
from rulewright.syntax.tags import STEP
from rulewright.syntax.tree import Phrase, Tree, Word, extent

if TYPE_CHECKING:
    from rulewright.check.scope import Deed

Spelling = Sequence[Edit]
Trail = tuple[int, ...]  # which meaning was taken at each fork


class Way(NamedTuple):
    """One way on from a fork, with the ways to say it that would leave no doubt, the best first."""

    spellings: Sequence[Spelling] = ()
    last_resort: int = 0  # how many steps less likely it is


LIKELY, UNLIKELY = Way(), Way(last_resort=1)


class Trial:
    def __init__(self, sentence: Sentence, format: int, cost: int, trail: Trail = ()) -> None:
        self.sentence = sentence
        self.format = format
        self.cost = cost
        self._trail = trail
        self.taken: Trail = ()
        self.untried: list[tuple[int, Trail]] = []  # with what each costs
        self.spellings: list[Sequence[Spelling]] = []
        self.old_readings: list[tuple[Switch, Spelling]] = []
        self.warnings: list[Mistake] = []
        self.when_settled: list[Callable[[], object]] = []  # if this turns out to be the meaning
        self.reviews: list[Callable[[object], None]] = []  # of the whole sentence's meaning
        self.assumptions: list[tuple[str, Spelling]] = []
        self.deeds: list[Deed] = []
        self.nouns: list[Word] = []
        self.measures: list[Phrase] = []
        self.tested_in_place: list[tuple[Phrase, Expression | None]] = []  # and what had them
        self.kinds_tested: list[tuple[Phrase, Expression]] = []  # `that good`, and which it is
        self.progress = 0  # of the readings that fail, the one that got furthest is reported

    def fork(self, *ways: Way) -> int:
        """Which of these to take now. Format 1 takes the first that means something."""
        if len(ways) == 1:
            return 0
        if len(self.taken) < len(self._trail):
            number = self._trail[len(self.taken)]
        else:
            number = 0
            for other, way in enumerate(ways[1:], 1):
                cost = self.cost + STEP * way.last_resort
                self.untried.append((cost, (*self.taken, other)))
        self.taken += (number,)
        if ways[number].spellings:
            self.spellings.append(ways[number].spellings)
        return number

    def checkpoint(self) -> Callable[[], None]:
        """Gives a way to forget all that is noted from here on, after only a look at something."""
        lists = {name: len(one) for name, one in vars(self).items() if isinstance(one, list)}
        taken = self.taken

        def undo() -> None:
            self.taken = taken
            for name, length in lists.items():
                del getattr(self, name)[length:]

        return undo

    def only_as_a_last_resort(self) -> None:
        if not self.fork(LIKELY, UNLIKELY):
            raise Impossible

    def keeps(self, switch: Switch, *spelling: Edit) -> bool:
        """Whether this file's format keeps an old reading, which `spelling` says in any format."""
        if self.format == 1:
            self.old_readings.append((switch, spelling))
        return self.format == 1

    def assumes(self, message: str, *spelling: Edit) -> None:
        """Takes what most players would, and says so, with the words that would settle it."""
        self.assumptions.append((message, spelling))

    def refuse(self, problem: Mistake) -> None:
        """For what format 1 accepted: there, it is only a warning."""
        if self.format > 1:
            raise problem
        self.warnings.append(problem)
        if not self.fork(LIKELY, UNLIKELY):
            raise problem

    @property
    def is_prose(self) -> bool:
        """Whether the card may show these very words, so that no other text makes them exact."""
        return self.format > 1 and self.sentence.is_prose

    def text(self, node: Tree) -> str:
        return self.sentence.between(*extent(node))


def instead_of(node: Tree, words: str) -> Edit:
    return (*extent(node), words)


def before(node: Tree, words: str) -> Edit:
    start, _ = extent(node)
    return start, start, words


def after(node: Tree, words: str) -> Edit:
    _, end = extent(node)
    return end, end, words


def bracketed(node: Tree) -> list[Edit]:
    return [before(node, "("), after(node, ")")]


def spelt(*spellings: Spelling) -> Way:
    return Way(spellings)
