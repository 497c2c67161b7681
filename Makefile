PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
LOWEST := $(VENV)-lowest
CHECK_VERSION := import sys; sys.version_info >= (3, 11) or sys.exit("This needs Python 3.11 or later. Name one, as in: make demo PYTHON=python3.11")
# More processes would gain little, as each may have to compile the same kernels.
PYTEST_OPTIONS := -q --numprocesses auto --maxprocesses 3 --dist loadfile

.PHONY: demo docs test test-bounds test-lowest lint bench packaging mutate train

demo: $(VENV)/.base
	$(BIN)/tabletop-rules adjudicate examples/spring-1901.txt

test: $(VENV)/.test
	$(BIN)/python -m pytest $(PYTEST_OPTIONS)

# The kernels' tests again, with bounds checking. numba's cache does not tell the two builds apart, so this has its own.
test-bounds: $(VENV)/.test
	NUMBA_BOUNDSCHECK=1 NUMBA_CACHE_DIR="$(abspath $(VENV))/numba-bounds" $(BIN)/python -m pytest -q \
		tests/diplomacy/batch/test_equality.py tests/diplomacy/batch/test_random_play.py \
		tests/rl/test_vector.py tests/diplomacy/search/test_bot.py tests/diplomacy/search/test_evaluate.py

# The tests again, with the lowest version that pyproject.toml allows of each dependency.
# PYTHON must be the oldest Python that we support, as those versions have no wheels for the newer ones.
test-lowest: $(VENV)/.group-lowest
	$(BIN)/uv venv -q --clear --python $(PYTHON) $(LOWEST)
	$(BIN)/uv pip install -q --python $(LOWEST) --resolution lowest-direct -e ".[test]"
	$(LOWEST)/bin/python -m pytest $(PYTEST_OPTIONS)

lint: $(VENV)/.test $(VENV)/.group-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# The manual, as a site in site/. A broken link is an error.
docs: $(VENV)/.group-docs
	NO_MKDOCS_2_WARNING=1 PATH="$(abspath $(BIN)):$$PATH" mkdocs build --strict

packaging: $(VENV)/.group-packaging
	$(BIN)/python scripts/check_packaging.py

# MUTATE may name modules, such as "routes _war".
mutate: $(VENV)/.group-mutation
	$(BIN)/python scripts/mutate.py $(MUTATE)

# Self-play with numpy, then a few updates in two real trainers. This installs PyTorch, which can take several GB.
train: $(VENV)/.test $(VENV)/.group-train
	$(BIN)/python examples/train_self_play.py
	$(BIN)/python examples/train_stable_baselines.py
	$(BIN)/python examples/train_torchrl.py

# GAMES may name a file or a folder of games. Without it, the benchmarks play seeded random games.
bench: $(VENV)/.test
	$(BIN)/python benchmarks/judge.py $(if $(GAMES),"$(GAMES)")
	$(BIN)/python benchmarks/batch.py $(if $(GAMES),"$(GAMES)")
	$(BIN)/python benchmarks/compat.py $(if $(GAMES),"$(GAMES)")
	$(BIN)/python benchmarks/environment.py
	$(BIN)/python benchmarks/dupli.py
	$(BIN)/python benchmarks/scaling.py
	$(BIN)/python benchmarks/oceans.py
	$(BIN)/python benchmarks/sheets.py
	$(BIN)/python benchmarks/explorer.py $(if $(GAMES),"$(GAMES)")
	$(BIN)/python benchmarks/clicks.py $(if $(GAMES),"$(GAMES)")
	$(BIN)/python benchmarks/tactics.py $(if $(GAMES),"$(GAMES)")
	$(BIN)/python benchmarks/search.py
	$(BIN)/python benchmarks/bot.py
	$(BIN)/python benchmarks/review.py $(if $(GAMES),"$(GAMES)")
	$(BIN)/python benchmarks/release.py $(if $(GAMES),"$(GAMES)")

$(VENV)/.base: pyproject.toml
	@$(PYTHON) -c '$(CHECK_VERSION)'
	@# An environment keeps the Python that made it, so one made by too old a Python must go.
	@if [ -f $(VENV)/pyvenv.cfg ] && ! $(BIN)/python -c '$(CHECK_VERSION)' 2>/dev/null; then rm -r $(VENV); fi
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
