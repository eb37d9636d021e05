from pathlib import Path
from textwrap import indent

import pytest
from rulewright.pipeline import compile_text

HERE = Path(__file__).parent
PORT = (HERE / "port.yaml").read_text(encoding="utf-8")
FAIR = (HERE.parents[1] / "docs" / "fair.yaml").read_text(encoding="utf-8")
PACKS = {
    "port 1": PORT,
    "port 2": PORT.replace("format: 1", "format: 2"),
    "fair": FAIR.replace("die: 1/2/3/4/5/6", "die: 4/4"),
}


@pytest.fixture(scope="session")
def compiled():
    """A pack with one more card for each effect (card-0, card-1, ...), and the codes of each."""

    def compiled(name, effects):
        text, owners = f"{PACKS[name]}events:\n", {}
        for number, effect in enumerate(effects):
            card = f"  card-{number}:\n    effect: |\n{indent(effect.strip(), ' ' * 6)}\n"
            first = text.count("\n") + 1
            owners |= dict.fromkeys(range(first, first + card.count("\n")), effect)
            text += card
        compilation = compile_text(text)
        found = {effect: [] for effect in effects}
        # That warning is about two cards together, and these are each tried alone.
        for one in (one for one in compilation.diagnostics if one.code != "own-action"):
            found.setdefault(owners.get(one.line, "the pack itself"), []).append(one)
        return compilation, found

    return compiled
