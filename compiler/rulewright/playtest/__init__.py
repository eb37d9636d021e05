"""Bots play a pack many times, and a report says what happened. `running.playtest` does it all.

Nothing is imported here, because a worker loads only the runtime and the modules that play.
"""
