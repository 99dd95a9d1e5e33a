# Each target installs what it needs, into .venv, .tools and node_modules.

PYTHON ?= python3
PORT ?= 8000

BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check
WITH_NODE := PATH="$(CURDIR)/.tools/node/bin:$$PATH"
PYTEST := $(WITH_NODE) $(BIN)/python -m pytest --numprocesses auto --maxprocesses 4 --dist worksteal
COMPILE := $(BIN)/uv pip compile --quiet --universal --python-version 3.11 --custom-compile-command "make requirements"

.PHONY: help serve build test check lint format requirements bench figures strategy plants prints search snapshots
.NOTPARALLEL:

help:
	@echo "make serve         serve the site on this computer (PORT=$(PORT))"
	@echo "make build         build the site in site/ (SITE_URL=its public address)"
	@echo "make test          run the linters and every test (ARGS=options for pytest)"
	@echo "make check         run the linters and the tests that need no browser"
	@echo "make lint          run the linters and type checkers"
	@echo "make format        format the code"
	@echo "make bench         measure speed, size and the computer player (ARGS=which: see bench/)"
	@echo "make figures       play the rounds behind “How each set of rules plays” again"
	@echo "make strategy      play the rounds behind the strategy tips again (ARGS=only these houses)"
	@echo "make plants        plant twenty false wordings, and see the proofs catch them"
	@echo "make prints        check every printed item for 200 random houses (ARGS=--houses N)"
	@echo "make search        train the model behind search again, after a change to scripts/search/"
	@echo "make snapshots     write out each house's English again, in tests/subjects/snapshots/"
	@echo "make requirements  pin requirements*.txt again, after a change to pyproject.toml"

serve: .venv/.site
	$(BIN)/handfoot serve --port $(PORT)

build: .venv/.site
	$(BIN)/handfoot build --out site $(if $(SITE_URL),--site-url "$(SITE_URL)")

test: lint
	$(BIN)/python -m scripts.chromium
	$(BIN)/python -m scripts.firefox
	$(BIN)/python -m scripts.webkit
	$(BIN)/python -m scripts.nginx
	$(PYTEST) $(ARGS)

check: lint
	$(PYTEST) --ignore tests/browser $(ARGS)

lint: .venv/.test node_modules/.installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(WITH_NODE) node_modules/.bin/biome check --error-on-warnings
	$(BIN)/mypy
	$(BIN)/python -m scripts.bridge_types
	$(WITH_NODE) node_modules/.bin/tsc
	$(WITH_NODE) node_modules/.bin/tsc --project handfoot/site/offline

format: .venv/.test node_modules/.installed
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format
	$(WITH_NODE) node_modules/.bin/biome check --write

bench: .venv/.test
	$(BIN)/python -m scripts.chromium
	$(BIN)/python -m bench $(ARGS)

figures: .venv/.site
	$(BIN)/python -m handfoot.site.figures

strategy: .venv/.site
	$(BIN)/python -m handfoot.site.trials $(ARGS)

plants: .venv/.site
	$(BIN)/python -m tests.support.planting

prints: .venv/.test
	$(BIN)/python -m tests.support.prints $(ARGS)

search: .venv/.test node_modules/.installed
	$(WITH_NODE) OPENBLAS_NUM_THREADS=1 $(BIN)/uv run --isolated --no-project --with-requirements scripts/search/requirements.txt python -m scripts.search.train

snapshots: .venv/.site
	$(BIN)/python -m tests.support.snapshot

requirements: .venv/.test
	$(COMPILE) pyproject.toml --extra test --output-file requirements-test.txt
	$(COMPILE) pyproject.toml --constraints requirements-test.txt --no-annotate --output-file requirements.txt

.venv/.site: requirements.txt pyproject.toml
	$(PYTHON) -m scripts.environment
	$(PIP) --requirement requirements.txt
	$(PIP) --no-deps --editable .
	touch $@

.venv/.test: requirements-test.txt .venv/.site
	$(PIP) --requirement requirements-test.txt
	touch $@

node_modules/.installed: package.json package-lock.json | .venv/.site
	$(WITH_NODE) $(BIN)/python -m scripts.node
	$(WITH_NODE) npm ci --no-audit --no-fund
	touch $@
