PYTHON ?= python3
BIN := .venv/bin
NODE_BIN := .venv/page-tools/node_modules/.bin

.PHONY: play test test-page test-windows lint screenshots benchmark mutants wordlists

play: .venv/play
	@$(BIN)/wordle

test: .venv/test
	$(BIN)/python -m compileall -q src
	$(BIN)/pytest -n auto --dist worksteal -q

test-page: .venv/browser
	$(BIN)/pytest -n auto -q tests/browser

test-windows: .venv/test
	scripts/test-windows.sh $(ARGS)

lint: .venv/lint .venv/page-lint
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/mypy --platform win32
	$(BIN)/lint-imports
	$(NODE_BIN)/biome check --error-on-warnings
	$(NODE_BIN)/tsc --project .ci/tsconfig.page.json
	$(NODE_BIN)/tsc --project .ci/tsconfig.worker.json

screenshots: .venv/browser
	$(BIN)/python scripts/screenshots.py

benchmark: .venv/browser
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

.venv/page-lint: Makefile | $(BIN)/python
	npm install --silent --no-package-lock --prefix .venv/page-tools typescript@7.1.2 @biomejs/biome@2.6.11
	touch $@

# Each stamp stands for an install: the game alone, or with an extra.
.venv/play: EXTRAS :=
.venv/test: EXTRAS := [test]
.venv/browser: EXTRAS := [browser]
.venv/lint: EXTRAS := [lint,api]
.venv/mutants: EXTRAS := [mutants]
.venv/words: EXTRAS := [words]
.venv/play .venv/test .venv/browser .venv/lint .venv/mutants .venv/words: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable '.$(EXTRAS)'
	$(BIN)/python -m compileall -q src wordlists
	touch $@
