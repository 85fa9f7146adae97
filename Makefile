PYTHON ?= python3
BIN := .venv/bin

.PHONY: lessons test setup benchmark constraints

lessons: setup
	$(BIN)/lessonreel build

test: .venv/test-tools
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	cd src/lessonreel/starter && $(CURDIR)/$(BIN)/mypy --strict --cache-dir $(CURDIR)/.mypy_cache/starter core scenes
	$(BIN)/lint-imports
	OPENBLAS_NUM_THREADS=1 $(BIN)/pytest -n auto --maxprocesses 4 --dist worksteal

benchmark: .venv/test-tools
	$(BIN)/python -m benchmarks

setup: .venv/installed

.venv/installed: pyproject.toml constraints.txt
	PYTHON=$(PYTHON) sh scripts/system-packages.sh build
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --constraint constraints.txt --editable .
	touch $@

.venv/test-tools: .venv/installed package.json
	sh scripts/system-packages.sh test
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[test]'
	npm install --no-package-lock --no-audit --no-fund --ignore-scripts
	touch $@

# Pins whatever is installed in .venv.
constraints:
	$(BIN)/pip freeze --exclude-editable | $(BIN)/python scripts/pin_constraints.py
