"""How format-1/games and format-1/handlers were made. Run it with release 1 on the path.

It only writes what is not there yet. A record holds a save from early in a game, the same game as
`play` would keep it, each later move with the options that it was chosen from, and the end.
"""

import json
import lzma
import random
from pathlib import Path

import rulewright
from rulewright.compose import flatten
from rulewright.loading import handlers_source
from rulewright.pipeline import compile_pack

GOLDEN = Path(__file__).with_name("format-1")
NAMES = ["Ann", "Ben", "Zoé", "Dan", "Eve"]
GAMES = {  # a PACK, how many play, and the modules
    "andromeda": ("andromeda", 4, None),
    "calimala": ("calimala", 4, None),
    "calimala-base": ("calimala", 3, []),
    "orleans": ("orleans", 3, None),
    "orleans-base": ("orleans", 2, []),
    "orleans-intrigue": ("orleans", 4, ["events", "intrigue", "uprising"]),
    "starter": ("starter", 4, None),
    "barter": ("barter", 3, None),
    "house-families": ("house-families", 5, None),
    "magpie-race": ("magpie-race", 3, None),
    "mild-plague": ("mild-plague", 2, []),
    "peaceful-andromeda": ("peaceful-andromeda", 3, None),
    "weeknight-orleans": ("weeknight-orleans", 2, None),
    "pack": ("./pack", 2, None),
    "lean-times": ("./variant.yaml", 3, None),
    "fells": ("./fells", 3, None),
    "long-winter": ("./long-winter.yaml", 4, []),
    "gentle-taxes": ("./gentle-taxes.yaml", 2, None),
    "cheap-trinkets": ("./cheap-trinkets.yaml", 3, None),
}
BUILT = ("andromeda", "calimala", "orleans", "starter", "fells")


def moves_of(game, pack, chance):
    """Plays at random, and gives each move with its options. With no whole game, every card."""
    cards = [card.id for card in pack.cards if "effect" in card.effects]
    calls = [["play", card, chance.choice(game.players), "effect"] for card in cards]
    for call in [["start"]] if pack.game.play else [*calls, ["finish"]]:
        try:
            getattr(game, call[0])(*call[1:])
        except rulewright.UnknownRule:
            continue
        yield call, None
        while game.questions:
            question = chance.choice(game.questions)
            call = ["answer", question.player, chance.choice(question.options)]
            game.answer(*call[1:])
            yield call, list(question.options)


def record(name, reference, players, modules):
    compilation = compile_pack(GOLDEN / reference if "/" in reference else reference)
    pack = compilation.require()
    rules = rulewright.load(compilation.files[0])
    game = rules.new_game(NAMES[:players], seed=len(name), modules=modules)
    moves = list(moves_of(game, pack, random.Random(name)))
    early = len(moves) // 3
    whole = json.loads(game.save())
    save = rules.restore(json.dumps({**whole, "moves": whole["moves"][:early]})).save()
    sitting = {"format": 1, "bots": {}, "game": save, "content": flatten(compilation.document)}
    made = {
        "pack": reference,
        "save": save,
        "play file": json.dumps(sitting, indent=1) + "\n" if pack.game.play else None,
        "moves": moves[early:],
        "winners": game.winners,
        "figures": {player: game.figures(player) for player in game.players},
    }
    keep(GOLDEN / "games" / f"{name}.json.xz", json.dumps(made))
    if name in BUILT:
        keep(GOLDEN / "handlers" / f"{name}.py.xz", handlers_source(pack))


def keep(path, text):
    if not path.exists():
        path.write_bytes(lzma.compress(text.encode()))


if __name__ == "__main__":
    for name, table in GAMES.items():
        record(name, *table)
