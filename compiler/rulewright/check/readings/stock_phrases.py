"""An unknown word may be part of a stock phrase, misquoted or of no use in this pack."""

from __future__ import annotations

from rulewright.check.readings import declaring
from rulewright.check.readings.mending import Stretch
from rulewright.check.scope import Scope
from rulewright.diagnostics import Declaration
from rulewright.syntax.built_in_words import built_in_words
from rulewright.syntax.idioms import idioms
from rulewright.syntax.sentence import Sentence
from rulewright.syntax.tags import lattice, unknown_words

_REACH = 4  # words before the unknown one


def unusable(scope: Scope, sentence: Sentence, gap: Stretch) -> list[str | Declaration]:
    """`the richest player`, where the pack does not say what its money is."""
    for start in range(max(gap[0] - _REACH, 0), gap[0] + 1):
        for end, (meaning, *_) in reversed(list(idioms().matches(sentence.words, start))):
            plainer = sentence.reworded(meaning.name)
            unknown = unknown_words(lattice(plainer, scope.words(plainer), has_idioms=False))
            if end < gap[1] or not unknown:
                continue
            needed = " ".join(plainer.words[at] for at in unknown)
            said, money = sentence.between(start, end), next(iter(scope.symbols.resources), "")
            lacking = f'"{said}" means "{meaning.name}", and this pack has no "{needed}"'
            lines: list[str | Declaration] = [lacking]
            if needed == "currency" and money:
                lead = f"if its money is {scope.symbols.resources[money].plural}"
                line = f"currency: {money}"
                lines.append(declaring.placed(scope.symbols, sentence, lead, ("defaults",), line))
            return lines
    return []


def in_a_longer_name(scope: Scope, sentence: Sentence, gap: Stretch) -> str:
    """`worst`, in a pack that has a `worst track`."""
    word = sentence.words[gap[0]]
    meant, names = scope.symbols.vocabulary.with_a_word_like(word)
    begun = [name for name in names if meant == word and name.lower().startswith(f"{word} ")]
    return f'"{word}" is known only as part of "{min(begun, key=len)}"' if begun else ""


def nearest(sentence: Sentence, gap: Stretch) -> str:
    """Some words are known only among others: `front`, in `in front of you`."""
    word, near = sentence.words[gap[0]], set(sentence.words[max(gap[0] - 2, 0) : gap[1] + 2])

    def shared(spelling: str) -> tuple[int, int]:
        return len(near.intersection(spelling.split())), -spelling.count(" ")

    found = (table.with_a_word_like(word) for table in (built_in_words(), idioms()))
    spellings = (one for meant, some in found if meant == word for one in some if one[-1].isalpha())
    best = max(spellings, key=shared, default="")
    is_close = shared(best)[0] > 1 and gap[1] - gap[0] == 1
    return f'"{word}" is known only in wordings such as "{best}"' if is_close else ""
