"""`rulewright play`."""

from __future__ import annotations

from typing import Any

import click

from rulewright.cli.playing.opening import match_options, open_match
from rulewright.cli.playing.session import Session
from rulewright.cli.terminal import say
from rulewright.english import series
from rulewright.playtest.bots import RandomBot

_LOG_LINES_ON_RESUMING = 10


@click.command("play")
@match_options
def command(**asked: Any) -> None:
    """Play a whole game in the terminal, with any mix of people and bots.

    With no options, you play against bots. The game saves itself as you go, so Ctrl-C loses
    nothing. Type "help" at any question.

    \b
    Example:
      rulewright play orleans --players Ann,Ben --bots 1
    """
    match = open_match(**asked, whole=True)
    session = Session(match)
    if asked["resume"]:
        session.skip_old_news(_LOG_LINES_ON_RESUMING)
    seats = [f"{name} (bot)" if name in match.bots else name for name in match.game.players]
    say(f"{match.pack.name}: {series(seats)}", bold=True)
    if match.people:
        say('Answer with a number or a few words. Type "help" for all that you can do.')
    at_random = any(isinstance(bot, RandomBot) for bot in match.bots.values())
    if match.people and at_random and not (asked["bots"] or asked["resume"]):
        say("The bots play at random. For a real opponent, start with --bots learner.")
    session.run()
