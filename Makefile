PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test setup lint bench chaos pins

run: setup
	@$(BIN)/codenames-bot

test: lint
	$(BIN)/pytest -q -n auto

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo

# DATA is the folder of people's turns and word pairs: see docs/proof.md.
bench: setup
	$(BIN)/python -m tests.benchmarks $(DATA)

chaos: setup
	$(BIN)/python -m tests.chaos

setup: .venv/ready

.venv/ready: pyproject.toml deploy/requirements.txt deploy/requirements-dev.txt deploy/install.py
	$(PYTHON) deploy/install.py
	@touch $@

# Needs uv. Run it after changing the dependencies in pyproject.toml.
pins:
	uv export -q --no-emit-project --no-header --no-dev -o deploy/requirements.txt
	uv export -q --no-emit-project --no-header --only-dev -o deploy/requirements-dev.txt
