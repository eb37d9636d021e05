"""The loop of a game at the terminal: bots move, people are asked, and nothing is lost."""

from __future__ import annotations

import shutil
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from rulewright import trials
from rulewright.cli import outputs, questions
from rulewright.cli.playing import help_text
from rulewright.cli.playing.board import Board
from rulewright.cli.rule_text import say_wrapped
from rulewright.cli.terminal import read_line, say, tell, wipe
from rulewright.english import series
from rulewright.runtime import Game, Question, RuleError
from rulewright.table.match import Match
from rulewright.table.saving import ENDING, SaveFile

_WIDEST = 100
_FEW_LINES = 3


class Session:
    def __init__(self, match: Match) -> None:
        self.match = match
        self.handbook = help_text.Handbook(match.pack, self.game.modules, len(self.game.players))
        self.at_keyboard = ""
        self.table_shown: list[str] = []
        self.answered_in_secret = False
        self.read: dict[str, list[str]] = {}

    @property
    def game(self) -> Game:
        return self.match.game

    def run(self) -> None:
        """Plays until the game ends, or someone leaves."""
        try:
            self.match.let_bots_move()
            while self.game.questions:
                self._take_turn(self.game.questions[0])
                self.match.let_bots_move()
        except EOFError:
            self._leave()
        except BaseException:
            self._leave()
            raise
        else:
            self._keep()
            self._show_result()

    def skip_old_news(self, lines_kept: int) -> None:
        for person in self.match.people:
            self.read[person] = self.game.view(person)["log"][:-lines_kept]

    def _take_turn(self, question: Question) -> None:
        self._keep()
        if self._hand_over(question.player):
            self._show_table(question.player)
            self._ask(question)

    def _ask(self, question: Question) -> None:
        """Returns when the game has moved, forward or back."""
        questions.show_question(question)
        while True:
            line = read_line("> ")
            word, _, rest = line.partition(" ")
            if word.lower() == "undo" and not rest:
                if self._undo():
                    return
            elif self._obey(word.lower(), rest.strip()):
                say()
                questions.show_question(question)
            elif self._try_answer(question, line):
                return

    def _try_answer(self, question: Question, line: str) -> bool:
        sealed = len(self.game.questions) > 1
        try:
            self.match.answer(question.player, questions.option_typed(question, line))
        except trials.NoMatch as problem:
            say(f'{problem}. Try again, or type "help".', fg="yellow")
        except RuleError as problem:
            say(f'{problem}\nThat answer was taken back. Give another, or "undo".', fg="red")
        else:
            self.answered_in_secret = sealed
            return True
        return False

    def _obey(self, command: str, words: str) -> bool:
        """False if this is no command."""
        player = self.at_keyboard
        match command, words:
            case "help" | "?", "":
                say(help_text.COMMANDS)
            case "help" | "?", _:
                say_wrapped(self.handbook.explain(words), indent="")
            case "look", _:
                board = self._board(player)
                lines = board.look(words)
                _say_lines(lines or [f"You can look at: {', '.join(board.topics())}."])
            case "table", "":
                self.table_shown = []
                self._show_table(player)
            case "log", "":
                _say_lines(self.game.view(player)["log"])
            case "save", _:
                self._save_as(words.strip("\"'"))
            case "quit" | "exit", "":
                raise EOFError
            case _:
                return False
        return True

    def _undo(self) -> bool:
        if player := self.match.take_back():
            say(f"{player}'s last answer is taken back.")
            return True
        say("There is no answer to take back.", fg="yellow")
        return False

    def _hand_over(self, player: str) -> bool:
        """Hides one person's secrets from the next. False if the last answer was taken back."""
        previous = self.at_keyboard
        if previous not in ("", player) and (
            self.answered_in_secret or self._knowledge(previous) != self._knowledge(player)
        ):
            wipe()
            self.table_shown = []
            line = read_line(f'Hand over to {player}, then press Enter (or type "undo"). ').lower()
            if line in ("quit", "exit"):
                raise EOFError
            if line == "undo" and self._undo():
                return False
        self.at_keyboard = player
        return True

    def _knowledge(self, player: str) -> dict[str, Any]:
        return {**self.game.view(player), "player": None, "questions": None}

    def _board(self, player: str) -> Board:
        return Board(self.match.pack, self.game.view(player), _width(), self.handbook.gist)

    def _show_table(self, player: str) -> None:
        """What has happened since the player last looked, and the table unless it is on screen."""
        log = self.game.view(player)["log"]
        news = questions.news(log, self.read.get(player, ()))
        self.read[player] = log
        say()
        _say_lines(news)
        table = self._board(player).summary()
        if table != self.table_shown or len(news) > _FEW_LINES:
            say("-" * _width(), dim=True)
            say("\n".join(table))
            say("-" * _width(), dim=True)
        self.table_shown = table

    def _show_result(self) -> None:
        self.table_shown = []
        self._show_table(self.at_keyboard or (self.match.people or self.game.players)[0])
        winners = self.game.winners
        verdict = f"{series(winners) or 'Nobody'} {'win' if len(winners) > 1 else 'wins'}"
        say(f"The game is over. {verdict}.", bold=True)

    def _keep(self) -> bool:
        for trouble in self.match.keep():
            tell(trouble, fg="red")
        if self.match.file and not self.match.is_kept:
            tell('Type "save" and the name of a file somewhere else, to keep this game.')
        return self.match.is_kept

    def _save_as(self, name: str) -> None:
        if not name:
            if self._keep() and self.match.file:
                say(f"Saved in {self.match.file.path}")
            return
        try:
            path = Path(name).expanduser()
            file = SaveFile(path if path.suffix else path.with_suffix(ENDING))
            outputs.spare_inputs([file.path])
            if file.path.exists():
                if read_line(f"{file.path} is there already. Replace it? ").lower() not in (
                    "y",
                    "yes",
                ):
                    return
                file.adopt()
            file.write(self.match.sitting)
        except outputs.Taken as refusal:
            say(refusal.message, fg="red")
        except (OSError, ValueError, RuntimeError) as problem:
            say(f"Cannot save to {name}: {getattr(problem, 'strerror', problem)}.", fg="red")
        else:
            say(f"Saved in {file.path}")

    def _leave(self) -> None:
        if self._keep():
            tell(f"\nThe game is saved. To go on: {self.match.resuming('play')}")


def _width() -> int:
    return min(max(shutil.get_terminal_size().columns, 40), _WIDEST) - 1


def _say_lines(lines: Iterable[str]) -> None:
    say_wrapped("\n".join(lines), indent="")
