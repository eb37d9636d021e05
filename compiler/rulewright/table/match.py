"""A game of people and bots: bots move, a person's move can be undone, and nothing is lost."""

from __future__ import annotations

import shlex
import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import chain, count, islice
from pathlib import Path

from rulewright.english import fold
from rulewright.model.pack import Pack
from rulewright.playtest.games.one_game import Bot
from rulewright.runtime import Game, Question, Rules, saves
from rulewright.table.saving import SaveFile, Sitting
from rulewright.trials import PLAYER_NAMES


def names_for_bots(people: Sequence[str], bots: int) -> list[str]:
    usual = chain(PLAYER_NAMES, (f"Player {n}" for n in count(len(PLAYER_NAMES) + 1)))
    taken = set(map(fold, people))
    return list(islice((name for name in usual if fold(name) not in taken), bots))


class Match:
    def __init__(
        self,
        pack: Pack,
        rules: Rules,
        game: Game,
        sitting: Sitting,
        bots: Mapping[str, Bot],
        file: SaveFile | None,
    ) -> None:
        self.pack = pack
        self.rules = rules
        self.game = game
        self.sitting = sitting  # what is written: Ctrl-C can leave the game itself in mid-replay
        self.bots = bots
        self.file = file
        self.people = [player for player in game.players if player not in bots]
        self.is_kept = False

    def answer(self, player: str, option: str | int) -> None:
        self.game.answer(player, option)
        self._record()

    def let_bots_move(self) -> None:
        try:
            while asked := [q for q in self.game.questions if not self.needs_a_person(q)]:
                question, bot = asked[0], self.bots.get(asked[0].player)
                option = bot.choose(self.game, question) if bot else question.options[0]
                self.game.answer(question.player, option)
        finally:
            self._record()

    def needs_a_person(self, question: Question) -> bool:
        """A question with one option is a bluff, which only other people need to see made."""
        is_bluff = len(question.options) == 1
        return question.player in self.people and not (is_bluff and len(self.people) == 1)

    def take_back(self) -> str | None:
        """The last move that a person made, and all since. Gives whose it was, if there is one."""
        moves = saves.read(self.sitting.game).moves
        for number, (call, *arguments) in reversed(list(enumerate(moves))):
            if call == "start" or (call == "answer" and arguments[0] not in self.people):
                continue
            game = self.rules.restore(saves.cut_short(self.sitting.game, number))
            player: str = arguments[0] if call == "answer" else self.people[0]
            own = [question for question in game.questions if question.player == player]
            if call != "answer" or any(map(self.needs_a_person, own)):
                self.game, self.sitting = game, replace(self.sitting, game=game.save())
                return player
        return None

    def keep(self) -> list[str]:
        """Saves, in the folder for temporary files if its own place fails. Gives any troubles."""
        troubles: list[str] = []
        if self.file is None:
            return troubles
        self.is_kept = False
        for file in (self.file, SaveFile(Path(tempfile.gettempdir(), self.file.path.name))):
            try:
                file.write(self.sitting)
            except OSError as problem:
                troubles.append(f"Cannot save to {file.path}: {problem.strerror}.")
                continue
            if troubles:
                troubles.append(f"The game is saved in {file.path} instead.")
            self.file, self.is_kept = file, True
            break
        return troubles

    def resuming(self, command: str) -> str:
        """Double quotes work in every system's shell, but guard less than a POSIX shell needs."""
        path = str(self.file.path if self.file else "")
        quoted = (
            shlex.quote(path) if set(path) & set('"$`!') else f'"{path}"' if " " in path else path
        )
        return f"rulewright {command} --resume {quoted}"

    def _record(self) -> None:
        """Only ever forward: a game that was stopped while it replayed itself has fewer moves."""
        self.sitting = replace(self.sitting, game=max(self.game.save(), self.sitting.game, key=len))
