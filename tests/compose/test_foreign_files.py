"""A stranger's variant can name any file, and what `check` says may be sent back."""

from pathlib import Path

import pytest


@pytest.mark.parametrize("name", ["other.yaml", "other/pack.yaml"])
@pytest.mark.parametrize(
    "text",
    [
        "token: SECRET\n\tbroken: [",
        "token: SECRET\ntoken: SECRET",
        "- SECRET",
        "SECRET",
        "token: !vault SECRET",
        "extends: SECRET\nrules: {a: b}",
        "add: [SECRET]\nremove: SECRET",
        "pack: SECRET SECRET",
        "format: 9  # SECRET",
        "services:\n  web: {extends: SECRET, format: json}\nchange: SECRET",
    ],
)
def test_nothing_is_quoted_from_a_file_that_is_no_pack(desk, name, text):
    path = Path(desk.write(name, text)).resolve()
    desk.write("other/keys.yaml", "key: [SECRET")
    result = desk.compose(desk.variant("mine", "", path.as_posix()))
    assert "is neither a variant nor a pack" in result.report
    assert "SECRET" not in result.report


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("format: 2\nvariant: base\nextends: market\nremove: [plague", "broken-yaml"),
        ("variant: base\nextends: market", "missing-key"),
        ("format: 9\nvariant: base\nextends: market", "newer-format"),
    ],
)
def test_a_variant_with_a_mistake_is_still_known_for_one(desk, text, code):
    desk.write("base.yaml", text)
    assert desk.compose(desk.variant("mine", "", "base.yaml")).codes == [code]
