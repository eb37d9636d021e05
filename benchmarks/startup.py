"""A cold `check andromeda`, against a process that only imports yaml, jsonschema and lark."""

import compileall
import statistics
import subprocess
import sys
import time

import rulewright

ROUNDS = 15
BASELINE = "import yaml, jsonschema, lark"
PROCESSES = {
    BASELINE: ["-c", BASELINE],
    "rulewright --help": ["-m", "rulewright", "--help"],
    "rulewright check andromeda": ["-m", "rulewright", "check", "andromeda"],
}


def seconds(arguments):
    start = time.perf_counter()
    subprocess.run([sys.executable, *arguments], check=True, capture_output=True)
    return time.perf_counter() - start


def main():
    compileall.compile_dir(rulewright.__path__[0], quiet=1)  # as pip does on installing
    # Taking turns spreads any other load on the machine over all of them.
    rounds = [{name: seconds(call) for name, call in PROCESSES.items()} for _ in range(ROUNDS)]
    medians = {name: statistics.median(one[name] for one in rounds) for name in PROCESSES}
    for name, median in medians.items():
        print(f"{name:32}{median * 1000:6.0f} ms {median / medians[BASELINE]:6.2f}x")
    print(f"Medians of {ROUNDS} new processes each. check must stay within 2x.")


if __name__ == "__main__":
    main()
