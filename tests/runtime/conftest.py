import pytest
import rulewright
import shipped_once


@pytest.fixture(scope="session")
def load():
    return shipped_once.rules_of


@pytest.fixture
def rules_from(tmp_path):
    def compiled(text):
        (tmp_path / "pack.yaml").write_text(f"format: 2\npack: made\nname: Made\n{text}")
        return rulewright.load(tmp_path)

    return compiled
