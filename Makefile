PYTHON ?= python3
BIN := .venv/bin

.PHONY: run install test lint extension programs clean

run: install
	$(BIN)/liyanna serve

install: .venv/installed .venv/kernels

test: install .venv/installed-dev programs node_modules/.package-lock.json
	$(BIN)/pytest -q $(TESTS)

lint: .venv/installed-dev node_modules/.package-lock.json
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	npm run --silent lint
	npm run --silent typecheck

extension: install
	$(BIN)/python -m tools extension pack

programs:
	tools/install_test_programs.sh

clean:
	rm -rf .tools .venv build dist node_modules

# On Linux, torch's default build brings several gigabytes of CUDA, so its CPU build goes in first.
.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --no-deps --retries 1 --extra-index-url https://download.pytorch.org/whl/cpu \
		"$$(grep -o 'torch==[0-9.]*' pyproject.toml)"
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/installed-dev: .venv/installed
	$(BIN)/pip install --quiet --editable '.[dev]'
	touch $@

# numba notices a change to a kernel's own file, but not to one that the kernel calls into.
# Compiling them apart also keeps the compiler's memory out of the server.
.venv/kernels: $(wildcard server/liyanna/conversion/*.py server/liyanna/text/*.py) | .venv/installed
	find server tools -name '*.nb[ci]' -delete
	$(BIN)/python -c 'import liyanna; liyanna.Converter()'
	touch $@

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund
