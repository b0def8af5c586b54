PYTHON ?= python3
BIN := .venv/bin
CONDA ?= $(shell command -v micromamba || command -v mamba || command -v conda)
NEWEST := 3.15
# Two folders down, since Python would take a pyvenv.cfg in the folder above for its own.
WINDOWS := .venv/wine/python
# Wine's folder links to the whole disk, which Biome would scan if it were in the checkout.
WINE := WINEPREFIX=$(HOME)/.cache/xwidget-wine WINEDEBUG=-all LANG=C.UTF-8 \
	WINEDLLOVERRIDES="mscoree,mshtml,winedbg.exe=;ucrtbase=n,b" wine
export PATH := $(PATH):$(CURDIR)/.venv/geckodriver/bin
# The tests start hundreds of Pythons, and with this set each would compile pandas and matplotlib again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: play test test-newest test-oldest test-hosts test-windows lint build bench browser firefox webkit api pictures

play: .venv/play.done
	$(BIN)/jupyter lab $(if $(filter 0,$(shell id -u)),--allow-root) \
		--LabApp.default_url=/lab/tree/notebooks/tour.ipynb

test: lint browser firefox
	npm test
	$(BIN)/pytest --numprocesses=2 --dist=loadfile
	$(MAKE) test-newest

# On the newest Python: today's puzzle solved in JupyterLab, and the README's examples. TESTS=tests runs all.
test-newest: TESTS = "tests/test_docs.py::test_examples_run[README.md]" \
	tests/browser/test_solving.py::test_todays_puzzle_is_solved_across_a_kernel_restart_and_a_reload
test-newest: browser node_modules/.done .venv/$(NEWEST).done
	.venv/$(NEWEST)/bin/pytest --numprocesses=2 --dist=loadfile $(TESTS)

# The same tests, with each dependency at the lowest version that pyproject.toml allows, and the oldest
# SQLite that we support. Python's own SQLite is loaded after that one, for the functions that it lacks.
# JupyterLab draws the widgets of ipywidgets 7 only with jupyterlab-widgets 1.
test-oldest: export OLD_SQLITE = $(CURDIR)/.venv/sqlite/lib/libsqlite3.so.0 \
	$(shell ldd $$($(BIN)/python -c "import _sqlite3; print(_sqlite3.__file__)") | grep -o '/\S*libsqlite3\S*')
test-oldest: browser firefox node_modules/.done .venv/sqlite
	$(BIN)/uv venv --quiet --clear --python $(BIN)/python .venv/oldest
	$(BIN)/uv pip install --python .venv/oldest --resolution lowest-direct -r pyproject.toml \
		--extra capture --extra lab --extra pdf --extra words "jupyterlab-widgets==1.1.11"
	$(BIN)/uv pip freeze --python .venv/oldest \
		| $(BIN)/uv pip install --python .venv/oldest --constraints - --editable . --group dev
	LD_PRELOAD="$$OLD_SQLITE" .venv/oldest/bin/python -c "import sqlite3; assert sqlite3.sqlite_version_info[:2] == (3, 30)"
	LD_PRELOAD="$$OLD_SQLITE" .venv/oldest/bin/pytest --numprocesses=2 --dist=loadfile

# What is too large to install for every run: Safari's engine, Quarto and Wine.
test-hosts: browser webkit .venv/quarto test-windows
	xvfb-run --auto-servernum $(CONDA) run --prefix $(CURDIR)/.venv/quarto $(BIN)/pytest -m extra_host tests/browser

# The tests that need no browser, on Windows' Python under Wine. Wine's Python needs pipes for its streams.
# A Python to each folder, since Wine runs out of file handles otherwise. It can then exit with 0 and run nothing.
test-windows: SHELL := bash
test-windows: FOLDERS = $(shell find tests/*/ -name 'test_*.py' -not -path 'tests/browser/*' | cut -d/ -f1,2 | sort -u)
test-windows: .venv/windows.done
	mkdir -p $(HOME)/.cache && $(WINE) winecfg -v win10
	set -o pipefail; for tests in $(if $(TESTS),"$(TESTS)",$(FOLDERS) "tests/test_*.py"); do \
		$(WINE) $(WINDOWS)/python.exe -m pytest $$(printf '%s\n' $$tests | grep -v test_install.py) </dev/null 2>&1 \
			| tee .venv/wine/log && grep -q " passed" .venv/wine/log || failed=1; \
	done; test -z "$$failed"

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

api: .venv/dev.done
	$(BIN)/python -m tools.api_page

pictures: browser
	$(BIN)/python -m tools.pictures

bench: browser node_modules/.done benchmarks/node_modules/.done
	$(BIN)/uv pip install --python $(BIN)/python --group bench
	$(BIN)/python -m benchmarks

# Chromium from $CHROMIUM or PATH; else Playwright's download; else, as root, the system's.
browser: .venv/dev.done
	@test -n "$$CHROMIUM" || command -v chromium || command -v chromium-browser \
		|| $(BIN)/playwright install chromium $(if $(filter 0,$(shell id -u)),--with-deps) \
		|| $(call system-install,chromium)

# Firefox from $FIREFOX or PATH; else, as root, the system's. Selenium downloads whatever is still missing.
firefox: .venv/dev.done
	@test -n "$$FIREFOX" || command -v firefox-esr || command -v firefox || test "$$(id -u)" != 0 \
		|| $(call system-install,firefox-esr)
	@test -n "$$GECKODRIVER" || command -v geckodriver || test -z "$(CONDA)" \
		|| $(call conda-install,.venv/geckodriver,geckodriver)

webkit:
	@command -v WebKitWebDriver && command -v xvfb-run || $(call system-install,webkit2gtk-driver xvfb xauth)

.venv/quarto: | $(BIN)/python
	@test -n "$(CONDA)" || { echo "Quarto comes from conda-forge: please install micromamba." >&2; exit 1; }
	$(call conda-install,$@,quarto)

# Python from conda-forge; with no conda, uv finds or downloads one.
.venv/$(NEWEST)/bin/python: | .venv/dev.done
	$(if $(CONDA),$(call conda-install,.venv/python$(NEWEST),python=$(NEWEST)))
	$(BIN)/uv venv --quiet --clear --python $(if $(CONDA),.venv/python$(NEWEST),$(NEWEST)) .venv/$(NEWEST)

.venv/$(NEWEST).done: pyproject.toml | .venv/$(NEWEST)/bin/python
	$(BIN)/uv pip install --quiet --python .venv/$(NEWEST) --editable ".[all]" --group dev
	@touch $@

.venv/sqlite: | $(BIN)/python
	@test -n "$(CONDA)" || { echo "An old SQLite comes from conda-forge: please install micromamba." >&2; exit 1; }
	$(call conda-install,$@,sqlite=3.30)

# conda puts pure Python packages in lib/, which Wine would confuse with Lib/.
$(WINDOWS)/python.exe: | $(BIN)/python
	@test -n "$(CONDA)" || { echo "Windows' Python comes from conda-forge: please install micromamba." >&2; exit 1; }
	$(call conda-install,$(WINDOWS),--platform win-64 python=3.11)
	rm -r $(WINDOWS)/lib

# rpds-py is held at a version that loads under Debian's Wine.
.venv/windows.done: pyproject.toml | .venv/dev.done $(WINDOWS)/python.exe
	@command -v wine || $(call system-install,wine wine64)
	$(BIN)/uv pip install --quiet --python $(BIN)/python --target $(WINDOWS)/Lib/site-packages \
		--python-platform x86_64-pc-windows-msvc --python-version 3.11 -r pyproject.toml --all-extras \
		hypothesis ipuz nbclient playwright pypdf pytest pytest-xdist "rpds-py<0.14"
	cp -r $(WINDOWS)/Lib/site-packages/share $(WINDOWS)
	echo 'Z:$(CURDIR)' > $(WINDOWS)/Lib/site-packages/xwidget.pth
	@touch $@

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
conda-install = $(CONDA) create --yes --quiet --prefix $(CURDIR)/$(1) --override-channels --channel conda-forge $(2)
