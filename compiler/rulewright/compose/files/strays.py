"""Files in a pack's folder that are there by accident: a copy, or one with the wrong ending."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from rulewright.compose.files.pack_paths import MISNAMED, files_in, label_of
from rulewright.diagnostics import Diagnostic, Span
from rulewright.source.nodes import Mapping


def misnamed(folder: Path) -> Iterator[Diagnostic]:
    for path in files_in(folder, MISNAMED):
        better = re.sub(MISNAMED, ".yaml", path.name)
        message = 'this file is not read, since its name does not end in ".yaml"'
        hint = f'save it as plain text named "{better}", or move it out of the pack\'s folder'
        yield Diagnostic("stray-file", message, Span(label_of(path), 1, 1), hint, "warning")


def told_as_copies(clashes: Sequence[Diagnostic], roots: Sequence[Mapping]) -> list[Diagnostic]:
    """Where most of a file is written twice, one message stands for all its duplicate keys."""
    sizes = {root.span.file: _entries_in(root) for root in roots}
    main = roots[0].span.file

    def pair_of(clash: Diagnostic) -> tuple[str, ...]:
        """The original, then the copy, which has the longer name."""
        files = {span.file for span in (clash.span, *clash.related)}
        return tuple(sorted(files, key=lambda file: (file != main, len(file), file)))

    copies = {
        pair: count
        for pair, count in Counter(map(pair_of, clashes)).items()
        if len(pair) == 2
        and 2 * count >= sizes.get(pair[1], 0)
        and (count > 2 or Path(pair[0]).stem in Path(pair[1]).stem)
    }
    gone = {copy for _, copy in copies}
    told = [clash for clash in clashes if gone.isdisjoint(pair_of(clash))]
    for original, copy in copies:
        if original not in gone:
            message = f'this file looks like a copy of "{original}": it has the same names'
            hint = "every YAML file in a pack's folder is read, so move one of the two out of it"
            told.append(Diagnostic("stray-file", message, Span(copy, 1, 1), hint))
    return told


def _entries_in(root: Mapping) -> int:
    sections = root.entries.values()
    return sum(len(node.entries) if isinstance(node, Mapping) else 1 for node in sections)
