"""Assembles the generated module."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from jinja2 import Environment, StrictUndefined, Template

from rulewright.backends.python.functions import Functions
from rulewright.backends.python.layout import LayoutWriter
from rulewright.backends.python.names import MODULES
from rulewright.backends.python.program import Captions, Program
from rulewright.backends.python.text import call, escaped, folded, literal
from rulewright.model.examples import Example, script_key
from rulewright.model.fingerprint import fingerprint
from rulewright.model.lowering import Lowering
from rulewright.model.pack import Pack
from rulewright.model.routines import Formula, Routine

_IMPORTS = {
    "collections.abc": ("Sequence",),
    "contextlib": ("suppress",),
    "typing": ("Any",),
    "rulewright.runtime": ("Rules", *MODULES),
    "rulewright.runtime.deals": ("Deal",),
    "rulewright.runtime.errors": ("Stopped",),
    "rulewright.runtime.hooks": ("perform",),
    "rulewright.runtime.layout": (
        "Counter",
        "Entry",
        "Figure",
        "Identity",
        "Layout",
        "Module",
        "Preference",
        "Ref",
        "Sort",
        "Strategy",
        "When",
    ),
    "rulewright.runtime.naming": ("Words",),
    "rulewright.runtime.passing": ("Passing",),
    "rulewright.runtime.questions": ("Asking",),
    "rulewright.runtime.sentences": ("Sentence",),
    "rulewright.runtime.table": ("Table",),
    "rulewright.runtime.tally": ("Tally",),
    "rulewright.runtime.things": ("NOTHING", "Thing", "lies_in"),
}
_NOT_CODE = re.compile(
    r'''"""(?:\\.|[^\\])*?"""|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|#[^\n]*''', re.DOTALL
)


def generate(pack: Pack, captions: Captions, examples: bool = False) -> str:
    """With `examples`, the module also holds the scripts and checks of the pack's examples."""
    scripts = list(_scripts(pack)) if examples else []
    lowering = Lowering(pack, (one for one in scripts if isinstance(one, Routine)))
    functions = Functions(Program(pack, captions), lowering)
    functions.definitions()
    writer = LayoutWriter(functions)
    sorts = ", ".join(
        writer.sort(sort) for sort in pack.sorts.values() if sort.category != "player"
    )
    layout = call(
        "Layout",
        name=literal(pack.id),
        fingerprint=literal(fingerprint(pack)),
        identity=_identity(pack),
        players=literal(pack.players),
        modules=writer.modules(),
        counters=writer.counters(),
        sorts=f"[{sorts}]",
        setup=writer.setup(),
        **writer.whole_game(),
        figures=writer.figures(),
        scripts=_script_table(functions, scripts),
        strategies=writer.strategies(),
        partings=writer.partings(),
        sources=writer.sources(),
    )
    rules = "\n".join(folded(f"RULES = Rules({layout})", 0))
    used = set(
        re.findall(r"(?<![.\w])\w+", _NOT_CODE.sub("", "\n".join((*functions.texts, rules))))
    )
    imports = {
        module: [name for name in names if name in used] for module, names in _IMPORTS.items()
    }
    return _template().render(
        name=escaped(pack.id), imports=imports, functions=functions.texts, rules=rules
    )


def _identity(pack: Pack) -> str:
    if pack.identity is None:
        return ""
    editions = ", ".join(f"{literal(name)}: {n}" for name, n in pack.identity.editions.items())
    return call(
        "Identity",
        source=literal(pack.identity.source),
        format=literal(pack.identity.format),
        editions=editions and f"{{{editions}}}",
        in_release_1=pack.identity.in_release_1 and literal(pack.identity.in_release_1),
    )


def _scripts(pack: Pack) -> Iterator[Routine | Formula]:
    entries = (entry for sort in pack.sorts.values() for entry in sort.entries)
    examples: list[Example] = []
    for owners in (entries, pack.phrases.values(), pack.terms.values(), pack.rules, pack.setup):
        for owner in owners:
            examples += owner.examples
    for step in (step for example in examples for step in example.steps):
        yield from filter(None, (step.script, *step.checks))
        yield from (probe for probes in step.probes for probe in probes)


def _script_table(functions: Functions, scripts: list[Routine | Formula]) -> str:
    pairs = [
        f"{literal(script_key(script))}: "
        + (
            functions.routine("example", "the example", script)
            if isinstance(script, Routine)
            else functions.formula("example", "the example", script)
        )
        for script in scripts
    ]
    return f"{{{', '.join(pairs)}}}" if pairs else ""


@cache
def _template() -> Template:
    environment = Environment(
        undefined=StrictUndefined, trim_blocks=True, keep_trailing_newline=True
    )
    return environment.from_string(Path(__file__).with_name("handlers.py.jinja").read_text("utf-8"))
