PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

.PHONY: demo test lint bench packaging mutate

demo: $(VENV)/.base
	$(BIN)/tabletop-rules adjudicate examples/spring-1901.txt

test: $(VENV)/.test
	$(BIN)/python -m pytest -q

lint: $(VENV)/.test $(VENV)/.group-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

packaging: $(VENV)/.group-packaging
	$(BIN)/python scripts/check_packaging.py

# MUTATE may name modules, such as "routes _war".
mutate: $(VENV)/.group-mutation
	$(BIN)/python scripts/mutate.py $(MUTATE)

# GAMES is a file of real games in the case format.
bench: $(VENV)/.test
	$(BIN)/python benchmarks/judge.py $(GAMES)
	$(BIN)/python benchmarks/batch.py $(GAMES)
	$(BIN)/python benchmarks/dupli.py
	$(BIN)/python benchmarks/scaling.py

$(VENV)/.base: pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install -q "pip>=25.1"
	$(BIN)/python -m pip install -q -e .
	touch $@

$(VENV)/.test: $(VENV)/.base
	$(BIN)/python -m pip install -q -e ".[test]"
	touch $@

$(VENV)/.group-%: $(VENV)/.base
	$(BIN)/python -m pip install -q --group $*
	touch $@
