PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test lint

# Exit code 1 is the point of the demo: sloppy makes mistakes. Any other failure stays one.
demo: .venv/.base
	@printf '\n%s\n%s\n\n' "'sloppy' is a built-in stand-in, not a model. It slips on purpose in one turn of five." \
		"Here is one of its failures:"
	@$(BIN)/pytest -q -x --tooltalk-model=sloppy -k easy | sed '/= tooltalk =/,$$d'
	@printf '\n%s\n\n' "And here is the whole bundled benchmark:"
	@$(BIN)/pytest -q -rN --tb=no --tooltalk-model=sloppy --tooltalk-html=build/demo.html || [ $$? -eq 1 ]
	@printf '\n%s\n%s\n%s\n' "Those mistakes were deliberate, and the score says nothing about any model. Open build/demo.html to see them." \
		"A real model:       OPENAI_API_KEY=... $(BIN)/pytest --tooltalk-model=NAME" \
		"Your own agent:     see docs/tutorial.md"

test: .venv/.dev
	$(BIN)/pytest -n auto

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

.venv/.base: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install -q -e .
	@touch $@

.venv/.dev: .venv/.base
	$(BIN)/pip install -q -e '.[dev]'
	@touch $@
