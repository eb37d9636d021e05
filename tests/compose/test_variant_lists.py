from itertools import permutations

import pytest

WIN = "change: {tax-a: {effect: win}}"
DROP = "change: {tax-a: {effect: drop out}}"
REMOVE = "remove: [tax-a]"


def listing(desk, *bodies, own="", names="abc"):
    files = [desk.variant(name, body) for name, body in zip(names, bodies, strict=False)]
    return desk.compose(desk.variant("all", own, f"[{', '.join(files)}]"))


def test_a_variant_overrules_those_that_it_extends(desk):
    desk.write("sub/a.yaml", f"format: 1\nvariant: a\nextends: ../market\n{WIN}")
    result = desk.compose(desk.variant("b", DROP, "sub/a.yaml"))
    assert result.data["events"]["tax-a"]["effect"] == "drop out"
    assert sorted(result.document.layers.values()) == [0, 1, 2]
    assert result.document.changed_by == {("events", "tax-a"): "b"}


def test_a_later_change_makes_an_earlier_variants_basis_stale(desk):
    desk.variant("a", "add: {events: {fair: {effect: win, basis: rulebook, examples: [{}]}}}")
    result = desk.compose(desk.variant("b", "change: {fair: {effect: drop out}}", "a.yaml"))
    assert result.data["events"]["fair"] == {"effect": "drop out", "basis": "house"}


def test_neither_order_nor_names_decide(desk):
    bodies = [
        "add: {rules: {z: one, b: two}}\nchange: {tax-a: {name: Toll}}",
        f"add: {{rules: {{m: three}}}}\n{WIN}",
        f"add: {{values: {{fee: 1}}}}\n{WIN}",
    ]
    results = [
        listing(desk, *order, names=names).data
        for order in permutations(bodies)
        for names in ("abc", "zyx")
    ]
    assert len({repr(result) for result in results}) == 1
    assert list(results[0]["rules"]) == ["m", "z", "b"]
    assert results[0]["events"]["tax-a"]["name"] == "Toll"


def test_a_diamond_applies_what_is_shared_once(desk):
    desk.variant("shared", f"add: {{values: {{fee: 1}}}}\n{WIN}")
    desk.variant("a", DROP, "shared.yaml")
    desk.variant("b", "values: {fee: 2}", "shared.yaml")
    data = desk.compose(desk.variant("all", "", "[a.yaml, b.yaml, shared.yaml, market]")).data
    assert (data["events"]["tax-a"]["effect"], data["values"]["fee"]["is"]) == ("drop out", 2)


def test_what_has_been_overruled_cannot_clash(desk):
    desk.variant("a", WIN)
    desk.variant("b", DROP, "a.yaml")
    desk.variant("c", DROP)
    assert desk.compose(desk.variant("all", "", "[b.yaml, c.yaml]")).codes == []


def test_examples_hold_only_if_they_saw_every_change(desk):
    first = "change: {tax-a: {effect: win, examples: [{seed: 1}]}}"
    second = "change: {tax-a: {values: {amount: 9}, examples: [{seed: 2}]}}"
    assert "examples" not in listing(desk, first, second).data["events"]["tax-a"]


CLASHES = {
    "two changes": (WIN, DROP),
    "removal and change": (WIN, REMOVE),
    "two additions": ("add: {values: {fee: 1}}", "add: {values: {fee: 2}}"),
    "two defaults": ("defaults: {ties: share}", "defaults: {ties: get nothing}"),
}


@pytest.mark.parametrize("clash", CLASHES)
def test_a_clash_names_both_places(desk, clash, snapshot):
    result = listing(desk, *CLASHES[clash])
    assert result.codes == listing(desk, *reversed(CLASHES[clash])).codes == ["clash"]
    assert result.report == snapshot


@pytest.mark.parametrize(
    ("clash", "settlement", "path", "value"),
    [
        ("two changes", WIN, ("events", "tax-a", "effect"), "win"),
        ("two changes", DROP, ("events", "tax-a", "effect"), "drop out"),
        ("two changes", REMOVE, ("events", "tax-a"), None),
        ("removal and change", REMOVE, ("events", "tax-a"), None),
        ("removal and change", DROP, ("events", "tax-a", "name"), "Tax"),
        ("two additions", "values: {fee: 3}", ("values", "fee", "is"), 3),
        ("two additions", "add: {values: {fee: 3}}", ("values", "fee", "is"), 3),
        ("two defaults", "defaults: {ties: share}", ("defaults", "ties"), "share"),
    ],
)
def test_the_file_that_lists_them_settles_a_clash(desk, clash, settlement, path, value):
    listing(desk, *CLASHES[clash], own=settlement)
    for reference in ("all.yaml", desk.variant("later", "", "[all.yaml, a.yaml, b.yaml]")):
        found = desk.compose(reference).data
        for step in path:
            found = found.get(step)
        assert found == value


def test_changing_something_else_settles_nothing(desk):
    assert listing(desk, WIN, DROP, own="change: {tax-a: {name: Toll}}").codes == ["clash"]


def test_two_removals_agree(desk):
    assert list(listing(desk, REMOVE, REMOVE).data["events"]) == ["plague"]


def test_a_cycle(desk, snapshot):
    desk.variant("b", "", "a.yaml")
    assert desk.compose(desk.variant("a", "", "b.yaml")).report == snapshot


def test_extending_what_is_missing_or_no_variant(desk, snapshot):
    desk.write("diary.txt", "private")
    desk.write("other.yaml", "private: 1")
    reference = desk.variant("a", "", "[markte, diary.txt, other.yaml]")
    assert desk.compose(reference).report == snapshot


def test_variants_of_different_packs(desk, snapshot):
    desk.write("fair/pack.yaml", "format: 1\npack: fair\nplayers: [2]")
    assert desk.compose(desk.variant("a", "", "[market, fair]")).report == snapshot
