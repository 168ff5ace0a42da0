PYTHON ?= python3
BIN := .venv/bin

.PHONY: play test test-windows lint screenshots benchmark mutants wordlists

play: .venv/play
	@$(BIN)/wordle

test: .venv/test
	$(BIN)/python -m compileall -q src
	$(BIN)/pytest -n auto -q

test-windows: .venv/test
	scripts/test-windows.sh $(ARGS)

lint: .venv/lint
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/mypy --platform win32
	$(BIN)/lint-imports

screenshots: .venv/test
	$(BIN)/python scripts/screenshots.py

benchmark: .venv/test
	$(BIN)/python scripts/benchmark.py $(ARGS)

mutants: .venv/mutants
	$(BIN)/mutmut run
	$(BIN)/mutmut results

wordlists: .venv/words
	npm install --silent --no-package-lock --prefix .venv word-list@4.1.0
	$(BIN)/python -m scripts.wordbuild

$(BIN)/python:
	$(PYTHON) -c 'import sys; sys.exit("wordle-desk needs Python 3.11 or later: try make PYTHON=python3.11" if sys.version_info < (3, 11) else 0)'
	$(PYTHON) -m venv .venv

# Each stamp stands for an install: the game alone, or with an extra.
.venv/play: EXTRAS :=
.venv/test: EXTRAS := [test]
.venv/lint: EXTRAS := [lint,api]
.venv/mutants: EXTRAS := [mutants]
.venv/words: EXTRAS := [words]
.venv/play .venv/test .venv/lint .venv/mutants .venv/words: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable '.$(EXTRAS)'
	$(BIN)/python -m compileall -q src wordlists
	touch $@
