PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test setup lint pins

run: setup
	@$(BIN)/codenames-bot

test: lint
	$(BIN)/pytest -q -n auto

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo

setup: .venv/ready

.venv/ready: pyproject.toml deploy/requirements.txt deploy/requirements-dev.txt deploy/install.py
	$(PYTHON) deploy/install.py
	@touch $@

# Needs uv. Run it after changing the dependencies in pyproject.toml.
pins:
	uv export -q --no-emit-project --no-header --no-dev -o deploy/requirements.txt
	uv export -q --no-emit-project --no-header --only-dev -o deploy/requirements-dev.txt
