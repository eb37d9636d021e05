"""Runs every benchmark in this folder, one after another."""

import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve()


def main():
    failed = []
    for script in sorted(HERE.parent.glob("[!_]*.py")):
        if script != HERE and '"__main__"' in script.read_text(encoding="utf-8"):
            print(f"\n== {script.stem}", flush=True)
            if subprocess.run([sys.executable, script]).returncode:
                failed.append(script.stem)
    if failed:
        sys.exit(f"These did not run to their end: {', '.join(failed)}")


if __name__ == "__main__":
    main()
