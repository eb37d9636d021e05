import json
import re
import shlex
from pathlib import Path
from urllib.parse import unquote

from jsonschema import Draft202012Validator
from ruamel.yaml import YAML

PAGE = Path(__file__).parents[2] / "docs" / "text-editors.md"


def faults(file, more=""):
    """As an editor finds them: with the schema that the file's first line names."""
    text = file.read_text(encoding="utf-8") + more
    name = re.match(r"# yaml-language-server: \$schema=(\S+)\n", text)[1]
    schema = json.loads((file.parent / unquote(name)).read_bytes())
    data = json.loads(json.dumps(YAML(typ="safe").load(text)))
    return [error.json_path for error in Draft202012Validator(schema).iter_errors(data)]


def test_the_schema_follows_a_variant_that_adds_and_removes(cli, home):
    file = home / "our rules.yaml"
    body = "format: 2\nvariant: ours\nextends: starter\nremove: [swap]\n"
    body += "add: {cards: {gift: {effect: gain 1 berry}}}\n"
    file.write_text(body)
    file.write_text(cli("schema", file.name).stdout + body)
    assert faults(file, "change: {gift: {count: 2}}") == []
    assert faults(file, "change: {gifts: {count: 2}}") == ["$.change"]


def test_only_a_generated_schema_is_replaced(cli, home):
    assert cli("schema", "fair").exit_code == cli("schema", "fair").exit_code == 0
    (home / "fair" / "schema.json").write_text("mine")
    refused = cli("schema", "fair")
    assert refused.exit_code == 2
    assert "rulewright did not write it" in refused.stderr
    assert (home / "fair" / "schema.json").read_text() == "mine"


def test_the_page(cli, home):
    blocks = re.findall(r"(?ms)^```(\w+)\n(.*?)^```", PAGE.read_text(encoding="utf-8"))
    for line in "".join(text for kind, text in blocks if kind == "sh").splitlines():
        assert cli(*shlex.split(line)[1:]).exit_code == 0, line
    for file in ("our-rules.yaml", "my-game/pack.yaml", "my-game/cards.yaml"):
        assert faults(home / file) == []
    (home / "our-rules.yaml").write_text(next(text for kind, text in blocks if kind == "yaml"))
    assert sorted(faults(home / "our-rules.yaml")) == ["$.change['tax-a'].count", "$.remove[0]"]
