"""How much of what is printed compiles to the rule that it was printed from.

Without arguments it takes the shipped cards that have no `text` of their own. CASES is a YAML list
of rules to try as cards of PACK, a single file: `says` in format 2, `means` in format 1, and as
`then` a rule to play afterwards, which brings out a lasting effect.
"""

import argparse
import json
import random
import shutil
import sys
import tempfile
from collections import Counter
from functools import cached_property
from itertools import islice
from pathlib import Path

import yaml
from rulewright.backends.wording import Wording, plain
from rulewright.loading import rules_of
from rulewright.model.statements import Call, Pattern
from rulewright.model.walk import find
from rulewright.pipeline import compile_pack

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from laws.meanings import meaning
from laws.playing import PLAYERS, played

SHIPPED = ("andromeda", "house-families", "orleans", "starter")
TABLES = 4
VERDICTS = ("same model", "plays alike", "refused", "ANOTHER RULE", "has a `says`")


class Variant:
    """`base` with those of the lines that compile, and the first objection to each other line."""

    def __init__(self, path, base, opening, lines, format=2):
        self.path, self.objections = path, {}
        head = (
            f"format: {format}\nvariant: {path.stem}\nextends: {json.dumps(str(base))}\n{opening}\n"
        )
        while True:
            kept = [key for key in lines if key not in self.objections]
            path.write_text(head + ("\n".join(map(lines.get, kept)) or "  {}"), encoding="utf-8")
            found = compile_pack(path)
            errors = {
                kept[one.line - head.count("\n") - 1]: one.message
                for one in reversed(found.diagnostics)
                if one.severity == "error" and one.file.endswith(path.name)
            }
            if not errors:
                break
            self.objections |= errors
        self.pack = found.require()
        self.cards = {card.id: card for card in self.pack.cards}

    @cached_property
    def rules(self):
        return rules_of(self.pack)

    def understood(self, card, part):
        return repr(plain(Wording(self.pack).generated(self.cards[card].effects[part])))

    def outcomes(self, card, afterwards):
        """With anything to play `afterwards`, players start with a little of everything."""
        modules = self.pack.modules_for(self.cards[card].presence)
        for seed in range(TABLES * (1 if afterwards is None else 4)):
            players, chance = PLAYERS[: 3 + seed % 2], random.Random(seed)
            given = {} if afterwards is None else self._dealt(players[:3], chance)
            game = self.rules.new_game(players, seed=seed, modules=modules, given=given)
            yield played(game, [card] if afterwards is None else [card, *afterwards, None], seed)

    def _dealt(self, players, chance):
        resources = {resource.plural for resource in self.pack.resources.values()}
        cards = [card for card in self.pack.cards if card.count for _ in range(card.count.value)]
        chance.shuffle(cards)
        decks = {
            sort: iter([card.name for card in cards if card.sort == sort])
            for sort in {card.sort for card in cards}
        }

        def some(figure):
            for sort in decks.keys() & figure.target.value.type.sorts:
                return list(islice(decks[sort], chance.randint(1, 3)))
            return chance.randrange(13 if figure.name in resources else 6)

        figures = [figure for figure in self.pack.figures if figure.target]
        return {player: {one.name: some(one) for one in figures} for player in players}


def speaks_in_own_words(pack, effect):
    """Whether it prints a phrase's `says`, which need not be a sentence of the language."""
    used = [call.phrase for call in find(effect.body, Call)]
    used += [pattern.verb for pattern in find(effect.body, Pattern)]
    return any(pack.phrases[name].says for name in used if name in pack.phrases)


def verdicts(first, part, texts, afterwards):
    """For one effect of each card: the verdict on its text, and the reason."""
    lines = {card: f"  {card}: {json.dumps({part: text})}" for card, text in texts.items()}
    again = Variant(first.path.with_name("again.yaml"), first.path, "change:", lines)
    for card in texts:
        if card in again.objections:
            is_exempt = speaks_in_own_words(first.pack, first.cards[card].effects[part])
            yield card, "has a `says`" if is_exempt else "refused", again.objections[card]
        elif meaning(first.cards[card], part) == meaning(again.cards[card], part):
            yield card, "same model", ""
        elif part != "effect":
            yield card, "ANOTHER RULE", again.understood(card, part)  # it cannot be played alone
        else:
            results = (one.outcomes(card, afterwards.get(card)) for one in (first, again))
            alike = all(one == other for one, other in zip(*results, strict=True))
            yield card, "plays alike" if alike else "ANOTHER RULE", again.understood(card, part)


def report(title, first, cards, afterwards, each):
    wording = Wording(first.pack)
    effects = [(c, part) for c in cards for part in c.effects if not (c.text and c.text.get(part))]
    printed = {(card.id, part): plain(wording.effect(card, part)) for card, part in effects}
    generated = {(c.id, part): plain(wording.generated(c.effects[part])) for c, part in effects}
    judged, is_faithful = {}, True
    for how, texts in (("generated", generated), ("printed", printed)):
        for part in dict.fromkeys(part for _, part in texts):
            fresh = {c: t for (c, p), t in texts.items() if p == part and (c, p, t) not in judged}
            for card, verdict, why in verdicts(first, part, fresh, afterwards) if fresh else ():
                judged[card, part, fresh[card]] = verdict
                if each and verdict in VERDICTS[2:4]:
                    print(f"{verdict}: {card}: {fresh[card]!r}\n    {why}")
        tally = Counter(judged[(*key, text)] for key, text in texts.items())
        is_faithful &= not tally["ANOTHER RULE"]
        right = tally["same model"] + tally["plays alike"]
        counts = "".join(f"{tally[verdict]:14}" for verdict in VERDICTS)
        print(f"{title:16}{how:10}{counts}{right / (len(texts) - tally[VERDICTS[-1]]):8.0%}")
    return is_faithful


def report_cases(folder, pack, cases, each):
    base = Path(shutil.copy(pack, tempfile.mkdtemp(dir=folder)))
    for key, format in (("says", 2), ("means", 1)):
        lines = {
            (name, number): f"    {name}-{number}: {json.dumps({'effect': case[name]})}"
            for number, case in enumerate(cases)
            for name in (key, "then")
            if name in case
        }
        opening = "add:\n  kinds: {probe: {}}\n  probes:"
        first = Variant(folder / "cases.yaml", base, opening, lines, format)
        cards = [card for name, card in first.cards.items() if name.startswith(f"{key}-")]
        afterwards = {c.id: {c.id.replace(key, "then")} & set(first.cards) for c in cards}
        yield report(key, first, cards, afterwards, each)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pack", metavar="PACK", nargs="?", type=Path)
    parser.add_argument("cases", metavar="CASES", nargs="?", type=Path)
    parser.add_argument("--each", action="store_true", help="list the texts that fail")
    wanted = parser.parse_args()
    print(" " * 26 + "".join(f"{verdict:>14}" for verdict in VERDICTS) + "   share")
    faithful = []
    with tempfile.TemporaryDirectory() as folder:
        if wanted.cases:
            cases = yaml.safe_load(wanted.cases.read_text(encoding="utf-8"))
            faithful += report_cases(Path(folder), wanted.pack, cases, wanted.each)
        for name in () if wanted.cases else SHIPPED:
            first = Variant(Path(folder, "shipped.yaml"), name, "change:", {})
            faithful.append(report(name, first, first.cards.values(), {}, wanted.each))
    print("The share leaves out what is refused and has a `says`. It must reach 90%.")
    if not all(faithful):
        sys.exit("Some text compiles to another rule. `--each` lists it.")


if __name__ == "__main__":
    main()
