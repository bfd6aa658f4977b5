PYTHON ?= python3
BIN := .venv/bin

.PHONY: run install quick test lint extension programs clean

run: install
	$(BIN)/liyanna serve

install: .venv/installed .venv/kernels

# For everyday work: no browser, no other program, no training.
quick: install .venv/installed-dev
	$(BIN)/pytest -q -m 'not slow' $(TESTS)

test: install .venv/installed-dev programs node_modules/.package-lock.json
	$(BIN)/pytest -q -rs $(TESTS)

lint: .venv/installed-dev node_modules/.package-lock.json
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	npm run --silent lint
	npm run --silent typecheck

extension: install
	$(BIN)/python -m tools extension pack

programs: .venv/installed-dev
	tools/install_test_programs.sh

clean:
	rm -rf .tools .venv build dist node_modules

.venv/installed: pyproject.toml
	PYTHON='$(PYTHON)' deploy/install.sh .venv --editable
	touch $@

.venv/installed-dev: .venv/installed
	$(BIN)/pip install --quiet --editable '.[dev]'
	touch $@

# Compiling the kernels apart keeps the compiler's memory out of the server.
.venv/kernels: .venv/installed $(shell find server/liyanna/conversion server/liyanna/text -name '*.py')
	$(BIN)/python -c 'import liyanna; liyanna.Converter()'
	touch $@

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund
