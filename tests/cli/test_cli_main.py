import json
import subprocess
import sys
from importlib.metadata import version

import click
import pytest
from rulewright.cli import group

COMMANDS = group.list_commands(click.Context(group))


def third_party_imports(program):
    """Of a fresh interpreter: the packages that `program` adds, apart from Python's own."""
    listing = "print(*{m.partition('.')[0] for m in set(sys.modules) - before}, file=sys.stderr)"
    watching = f"before = set(sys.modules)\natexit.register(lambda: {listing})"
    script = f"import atexit, sys\n{watching}\n{program}"
    done = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    )
    return set(done.stderr.split()) - set(sys.stdlib_module_names)


def test_help_imports_only_click():
    imported = third_party_imports("from rulewright.cli import main\nmain(['--help'])")
    assert imported - {"colorama"} == {"rulewright", "click"}


def test_the_runtime_imports_no_third_party_package():
    assert third_party_imports("import rulewright.runtime") == {"rulewright"}


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_is_listed_and_has_an_example(cli, name):
    assert f"\n  {name} " in cli("--help").stdout
    result = cli(name, "--help")
    assert result.exit_code == 0
    assert f"rulewright {name} " in result.stdout.partition("Example")[2]


def test_version(cli):
    assert cli("--version").stdout == f"rulewright {version('rulewright')}\n"


def test_a_misspelt_command_gets_the_nearest(cli):
    result = cli("chek", "fair")
    assert result.exit_code == 2
    assert 'Did you mean "check"?' in result.stderr


@pytest.mark.parametrize("name", ["check", "build", "test", "play"])
def test_no_such_pack_is_a_wrong_call(cli, name):
    result = cli(name, "nowhere")
    assert (result.exit_code, result.stdout) == (2, "")
    assert "nowhere" in result.stderr


def test_json_is_one_document_even_for_a_wrong_call(cli):
    assert "nowhere" in json.loads(cli("check", "nowhere", "--json").stdout)["error"]


def test_check_passes_a_good_pack(cli):
    result = cli("check", "fair", "--json")
    assert result.exit_code == 0
    assert json.loads(result.stdout) == {"diagnostics": []}
    assert "fair: 4 cards, no errors." in result.stderr


@pytest.mark.parametrize("name", ["check", "test"])
def test_every_mistake_is_reported_with_its_line(cli, edit, name):
    edit("pays 2 coins", "pays 2 cions")
    edit("gains 1 point", "gains 1 piont")
    result = cli(name, "fair", "--json")
    found = json.loads(result.stdout)["diagnostics"]
    assert result.exit_code == 1
    assert [(d["severity"], d["line"], d["column"]) for d in found] == [
        ("error", 33, 32),
        ("error", 58, 33),
    ]
    assert "effect: each player pays 2 cions" in result.stderr
    assert "Found 2 errors." in result.stderr


def test_a_fault_of_our_own_is_no_traceback(spawn):
    process = spawn("check", "fair", first="import rulewright.pipeline as p\np.compile_pack = None")
    _, said = process.communicate()
    assert process.returncode == 1
    assert "rulewright itself went wrong (TypeError" in said
    assert "Traceback" not in said
