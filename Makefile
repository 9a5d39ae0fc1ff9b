PYTHON ?= python3
BIN := .venv/bin

# Without cached bytecode, every process that a test starts compiles the whole bot again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test pytest quick setup lint lint-script bench chaos pins

# The terminal chat ends with its input, and the site with it. So with no input, only the site is served.
run: setup
	@$(BIN)/codenames-bot $$(test -t 0 || echo --site)

test: lint pytest

pytest: setup
	$(BIN)/python -m tests.support.browser
	$(BIN)/pytest -q -rfEs -n auto --dist loadgroup

# The rules of the game, its scores and the use cases, with no chat or browser.
quick: setup
	$(BIN)/pytest -q -n auto --dist loadgroup -m "not every_language" tests/engine tests/scoring tests/usecases

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo

# Needs Node.js 20.19 or newer.
lint-script:
	npm install --silent --no-package-lock --no-audit --no-fund
	npx eslint --max-warnings 0 chatbot
	npx tsc -p chatbot/site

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
