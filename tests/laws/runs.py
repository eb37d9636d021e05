"""How long the laws are tested. RULEWRIGHT_LAW_ROUNDS=50 goes on through fifty times the seeds."""

import os

ROUNDS = range(int(os.environ.get("RULEWRIGHT_LAW_ROUNDS", "1")))


def seeds(number, each):
    """The seeds of one round."""
    return range(number * each, (number + 1) * each)
