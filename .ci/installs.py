"""Installs rulewright from a wheel, an sdist and a git URL, and uses each outside the checkout."""

import os
import subprocess
import sys
import tempfile
import threading
import urllib.request
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PATIENCE_SECONDS = 600


def run(*command, folder):
    done = subprocess.run(
        command,
        cwd=folder,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        timeout=PATIENCE_SECONDS,
    )
    if done.returncode:
        sys.exit(f"{' '.join(map(str, command))} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


def install(requirement, home):
    venv.create(home / "env", with_pip=True)
    scripts = home / "env" / ("Scripts" if os.name == "nt" else "bin")
    run(scripts / "python", "-m", "pip", "install", "--no-compile", requirement, folder=home)
    return scripts


def use(scripts, home):
    rulewright = scripts / "rulewright"
    where = "import rulewright; print(rulewright.__file__)"
    package = Path(run(scripts / "python", "-c", where, folder=home).strip()).parent
    assert package.is_relative_to(home), f"the checkout's code was imported: {package}"
    assert (package / "py.typed").is_file()
    assert list(package.parent.glob("rulewright-*.dist-info/licenses/LICENSE"))

    run(rulewright, "build", "andromeda", "--out", "built", folder=home)
    for name in ("handlers.py", "sheet.md", "schema.json"):
        committed = ROOT / "generated" / "andromeda" / name
        assert (home / "built" / "andromeda" / name).read_bytes() == committed.read_bytes(), name
    run(rulewright, "print", "orleans", "--what", "cards", "--out", "cards.pdf", folder=home)
    for pdf in (home / "built" / "andromeda" / "sheet.pdf", home / "cards.pdf"):
        assert pdf.read_bytes().startswith(b"%PDF"), pdf
    run(rulewright, "check", "mild-plague@1", folder=home)
    game = run(
        rulewright, "play", "starter", "--bots", "random,random", "--players", "2", folder=home
    )
    assert "The game is over" in game, game
    for command in ("edit", "serve"):
        assert b"<html" in page_of(command, rulewright, home).lower()
    assert (package / "web" / "static" / "base.css").is_file()
    run(rulewright, "build", "starter", "--standalone", "--out", "built", folder=home)
    run(scripts / "python", "-S", "-c", "from starter.handlers import RULES", folder=home / "built")


def page_of(name, rulewright, home):
    command = [rulewright, name, "starter", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, cwd=home, stdout=subprocess.PIPE, text=True) as server:
        alarm = threading.Timer(PATIENCE_SECONDS, server.kill)
        alarm.start()
        try:
            address = next(word for line in server.stdout for word in line.split() if "://" in word)
            browser = urllib.request.build_opener(
                urllib.request.ProxyHandler({}), urllib.request.HTTPCookieProcessor()
            )
            return browser.open(address, timeout=PATIENCE_SECONDS).read()
        finally:
            alarm.cancel()
            server.terminate()


def main():
    with tempfile.TemporaryDirectory() as scratch:
        scratch = Path(scratch).resolve()
        run(sys.executable, "-m", "build", "--sdist", "--wheel", "--outdir", scratch, folder=ROOT)
        requirements = {
            "wheel": next(scratch.glob("*.whl")),
            "sdist": next(scratch.glob("*.tar.gz")),
            "git": f"git+{ROOT.as_uri()}",
        }
        for name, requirement in requirements.items():
            home = scratch / f"{name} instalé"
            home.mkdir()
            use(install(requirement, home), home)
            print(f"Installed from {name}: build, print, play and edit work.", flush=True)


if __name__ == "__main__":
    main()
