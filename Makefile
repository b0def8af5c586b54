PYTHON ?= python3
BIN := .venv/bin

.PHONY: play test test-oldest lint build bench browser

play: .venv/play.done
	$(BIN)/jupyter lab $(if $(filter 0,$(shell id -u)),--allow-root) \
		--LabApp.default_url=/lab/tree/notebooks/tour.ipynb

test: lint browser
	npm test
	$(BIN)/pytest --numprocesses=2 --dist=loadfile

# The same tests, with each dependency at the lowest version that pyproject.toml allows.
test-oldest: browser node_modules/.done
	$(BIN)/uv venv --quiet --clear --python $(BIN)/python .venv/oldest
	$(BIN)/uv pip install --python .venv/oldest --resolution lowest-direct -r pyproject.toml --extra capture --extra lab
	$(BIN)/uv pip freeze --python .venv/oldest \
		| $(BIN)/uv pip install --python .venv/oldest --constraints - --editable . --group dev
	.venv/oldest/bin/pytest --numprocesses=2 --dist=loadfile

lint: .venv/dev.done node_modules/.done
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run lint
	npm run types
	npm run build -- --check

build: node_modules/.done
	npm run build

bench: browser node_modules/.done benchmarks/node_modules/.done
	$(BIN)/python -m benchmarks

# Chromium from $CHROMIUM or PATH; else Playwright's download; else, as root, the system's.
browser: .venv/dev.done
	@test -n "$$CHROMIUM" || command -v chromium || command -v chromium-browser \
		|| $(BIN)/playwright install chromium $(if $(filter 0,$(shell id -u)),--with-deps) \
		|| $(call system-install,chromium)

# The empty package.json keeps node from taking JupyterLab's own scripts for modules, as ours are.
$(BIN)/python:
	$(PYTHON) -m venv .venv
	@echo {} > .venv/package.json

.venv/play.done: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --editable ".[all]"
	@touch $@

.venv/dev.done: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet uv
	$(BIN)/uv pip install --python $(BIN)/python --editable ".[all]" --group dev
	@touch $@ .venv/play.done

node_modules/.done: package-lock.json
benchmarks/node_modules/.done: benchmarks/package-lock.json
node_modules/.done benchmarks/node_modules/.done:
	@command -v npm || $(call system-install,npm)
	cd $(@D:node_modules=). && npm ci
	@touch $@

system-install = { test "$$(id -u)" = 0 && apt-get update && apt-get install --yes $(1); } \
	|| { echo "Please install $(1), then run this again." >&2; exit 1; }
