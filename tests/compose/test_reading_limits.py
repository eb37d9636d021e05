import subprocess
import sys
from pathlib import Path

import pytest
from rulewright import limits

LAUGHS = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]\n" for n in range(12)
)
HOSTILE = {
    "size": (lambda: "#" * (limits.MAX_FILE_BYTES + 1), "10 MB"),
    "brackets": (lambda: "a: " + "[" * 1_000_000, "40 deep"),
    "dashes": (lambda: "- " * 500_000 + "x", "40 deep"),
    "depth by aliases": (
        lambda: "a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(100)),
        "40 deep",
    ),
    "aliases": (lambda: LAUGHS, "200,000"),
    "aliases of long text": (lambda: f"a: &a {'x' * 100_000}\nb: [{'*a, ' * 1000}]", "200,000"),
    "long note": (lambda: f"note: {'x' * 5001}", "5,000"),
    "long id": (lambda: f"modules: {{{'x' * 81}: }}", "80"),
    "long list": (lambda: f"without: [{'x, ' * 101}]", "100"),
    "digits": (lambda: "values: {a: " + "9" * 100_000 + "}", "1,000,000,000"),
}
CAPPED = """
import resource, sys
resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))
resource.setrlimit(resource.RLIMIT_CPU, (20, 20))
from rulewright.pipeline import compile_pack
print(*compile_pack(sys.argv[1]).diagnostics, sep="\\n")
"""


@pytest.mark.skipif(sys.platform != "linux", reason="needs caps on memory and time")
@pytest.mark.parametrize("attack", HOSTILE)
def test_a_refusal_names_the_file_and_the_limit(desk, attack):
    text, limit = HOSTILE[attack]
    desk.write("market/huge.yaml", text())
    run = subprocess.run([sys.executable, "-c", CAPPED, "market"], capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    (refusal,) = run.stdout.splitlines()
    assert refusal.startswith("market/huge.yaml:")
    assert "over-limit" in refusal and limit in refusal


@pytest.mark.parametrize(
    ("limit", "value"),
    [
        ("MAX_YAML_NODES", 300),
        ("MAX_PACK_NODES", 900),
        ("MAX_PACK_BYTES", 3000),
        ("MAX_PACK_FILES", 2),
    ],
)
def test_limits_on_a_whole_pack(desk, monkeypatch, limit, value):
    for name in "abc":
        desk.write(f"market/{name}.yaml", f"values: {{{name}: [{'1, ' * 300}]}} # {limit}")
    monkeypatch.setattr(limits, limit, value)
    assert set(desk.compose().codes) == {"over-limit"}


def test_a_chain_of_extends(desk):
    chain = ["market"]
    for number in range(limits.MAX_EXTENDS_DEPTH + 1):
        chain.append(desk.variant(f"v{number}", "", chain[-1]))
    assert desk.compose(chain[-2]).codes == []
    assert desk.compose(chain[-1]).codes == ["over-limit"]


def test_a_list_of_variants(desk):
    files = [desk.variant(f"v{number}") for number in range(limits.MAX_VARIANTS)]
    assert desk.compose(desk.variant("all", "", str(files[1:]))).codes == []
    assert desk.compose(desk.variant("all", "", str(files))).codes == ["over-limit"]


def test_ten_thousand_cards_are_within_the_limits(desk):
    card = """
  card-{0}:
    name: Card {0}
    pile: A
    effect: gain {0} coins"""
    Path("market/many.yaml").write_text("events:" + "".join(map(card.format, range(10_000))))
    assert len(desk.compose().data["events"]) == 10_002
