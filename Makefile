PYTHON ?= python3
BIN := .venv/bin
STYLES = $(shell find static/css -name '*.css')
CSS_BEAUTIFY = $(BIN)/css-beautify --indent-size 2 --end-with-newline --space-around-combinator
EVERYDAY := not soak and not other_browsers

.PHONY: run demo test test-postgres test-soak test-wheel bench screenshots lint format lock

run: .venv/.run
	$(BIN)/python -m config serve $(if $(PORT),--port $(PORT)) $(ARGS)

demo: .venv/.run
	$(BIN)/python -m config demo $(if $(PORT),--port $(PORT)) $(ARGS)

test: .venv/.dev
	$(BIN)/pytest -n 2 --dist loadfile -m "$(EVERYDAY)" $(ARGS)

# Starts PostgreSQL and Redis for the run. The process tests choose their own, so they stay out.
test-postgres: .venv/.dev
	$(BIN)/python -m tests.support.services \
		$(BIN)/pytest -n 2 --dist loadfile -m "$(EVERYDAY)" --ignore tests/config/processes $(ARGS)

test-soak: .venv/.dev
	$(BIN)/pytest -n 2 -m soak $(ARGS)

test-wheel: .venv/.dev
	.ci/wheel $(BIN)/python

bench: .venv/.dev
	@$(BIN)/python -m tests.bench $(if $(QUICK),quick) $(ARGS)

screenshots: .venv/.dev
	$(BIN)/python -m tests.browser.screenshots

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/djlint --check templates
	@for style in $(STYLES); do $(CSS_BEAUTIFY) $$style | diff -u $$style - || exit 1; done
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python manage.py makemigrations --check --dry-run --settings tests.settings

format: .venv/.dev
	$(BIN)/ruff format .
	$(BIN)/djlint --quiet --reformat templates
	$(CSS_BEAUTIFY) --replace $(STYLES)

# Needs uv. Run it after changing the dependencies in pyproject.toml.
lock:
	uv pip compile -q --universal --python-version 3.11 --no-header --no-annotate \
		pyproject.toml -o requirements.lock
	uv pip compile -q --universal --python-version 3.11 --no-header --no-annotate \
		pyproject.toml --extra dev -c requirements.lock -o requirements-dev.lock

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.run: requirements.lock | $(BIN)/python
	$(BIN)/pip install -q -r requirements.lock
	touch $@

.venv/.dev: requirements-dev.lock | $(BIN)/python
	$(BIN)/pip install -q -r requirements-dev.lock
	touch $@
