PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
PACKS := $(patsubst content/%/pack.yaml,%,$(wildcard content/*/pack.yaml))
FUZZ_SECONDS ?= $(or $(RULEWRIGHT_FUZZ_SECONDS),600)

.PHONY: build test lint format soak fuzz bench bots clean

build: $(VENV)/installed
	$(BIN)/python schemas/embed.py
	$(BIN)/rulewright build $(PACKS) --out generated

# Many tests start the program anew, and some machines tell Python to keep no bytecode.
test: $(VENV)/installed
	$(BIN)/python -m compileall -q compiler
	$(BIN)/python -m pytest -n auto --dist worksteal

lint: $(VENV)/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	for handlers in generated/*/handlers.py; do $(BIN)/mypy $$handlers || exit 1; done

format: $(VENV)/installed
	$(BIN)/ruff check --fix --extend-exclude generated .
	$(BIN)/ruff format .

soak: $(VENV)/installed
	RULEWRIGHT_THOROUGH=1 $(BIN)/python -m pytest -n auto tests/soak

fuzz: $(VENV)/installed
	RULEWRIGHT_FUZZ_SECONDS=$(FUZZ_SECONDS) $(BIN)/python -m pytest -n auto tests/fuzz

bench: $(VENV)/installed
	$(BIN)/python -m pip install --quiet --editable ".[bench]"
	$(BIN)/python benchmarks/run.py

# About half an hour on one core. A stopped run goes on where it was.
BOTS := orleans-0-3200000 orleans-1-1500000 calimala-0-1000000 calimala-1-600000 \
	starter-0-400000 starter-1-400000
bots: $(addprefix bot-,$(BOTS))

bot-%: $(VENV)/installed  # its pack, its seed, and how many decisions it trains on
	$(BIN)/python -m rulewright.playtest.bots.shipping $(subst -, ,$*)

clean:
	rm -rf $(VENV) .mypy_cache .pytest_cache .ruff_cache .hypothesis .import_linter_cache

$(VENV)/installed: pyproject.toml
	test -d $(BIN) || $(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable ".[dev]"
	touch $@
