"""What every shipped pack and variant must be."""

import pytest
import shipped_once
from rulewright import trials
from rulewright.loading import rules_of
from rulewright.report import render
from rulewright.shipped import CONTENT, shipped_packs, shipped_variants

shipped = pytest.mark.parametrize("name", [*shipped_packs(), *shipped_variants()])


@shipped
def test_it_checks_without_warnings(name):
    compilation = shipped_once.compiled(name)
    assert not compilation.diagnostics, render(compilation.diagnostics, compilation.sources)
    assert compilation.require().id == name


@shipped
def test_its_examples_pass(name):
    pack = shipped_once.pack_of(name)
    rules, cases = rules_of(pack, examples=True), trials.cases_of(pack)
    failures = list(filter(None, trials.run_cases(rules, cases)))
    assert cases
    assert not failures, render(failures, shipped_once.compiled(name).sources)


@shipped
def test_every_card_has_an_example_and_a_basis(name):
    pack = shipped_once.pack_of(name)
    assert trials.untested(pack) == []
    assert [card.id for card in pack.cards if not card.provenance.basis] == []


@pytest.mark.parametrize("name", shipped_variants())
def test_a_variant_has_examples_of_its_own(name):
    cases = trials.cases_of(shipped_once.pack_of(name))
    assert any(case.example.span.file.endswith(f"{name}.yaml") for case in cases)


def test_every_pack_has_a_variant():
    assert {shipped_once.pack_of(name).base for name in shipped_variants()} == set(shipped_packs())


def test_there_is_no_python_in_the_content():
    assert list(CONTENT.rglob("*.py")) == []
