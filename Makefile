PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

.PHONY: demo test lint docs bench

demo: $(VENV)/.sample
	$(BIN)/pysem run --sample

test: $(VENV)/.dev $(VENV)/duckdb-1.4
	PYSEM_OLD_DUCKDB=$(abspath $(VENV)/duckdb-1.4) $(BIN)/python -m pytest -n 2 --dist loadfile

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/sqlfluff lint --processes 2 sql
	npx --yes @biomejs/biome@2.3.8 check --error-on-warnings

# Rewrites the pages that are made from the help texts and the catalog.
docs: $(VENV)/.dev
	$(BIN)/python -m docs.generate

bench: $(VENV)/.benchmarks
	$(BIN)/python -m benchmarks $(DATA)

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.sample $(VENV)/.dev $(VENV)/.benchmarks: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable ".[$(subst .,,$(@F))]"
	touch $@

# What most BI drivers are built on. The tests read the file with it.
$(VENV)/duckdb-1.4: | $(BIN)/python
	$(BIN)/python -m pip install --quiet --target $@ "duckdb==1.4.*"
