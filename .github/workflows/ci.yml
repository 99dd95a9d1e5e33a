name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        # 3.14 ships bytecode to the browser, and 3.11, the oldest supported, ships source.
        python: ["3.11", "3.14"]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
          cache: pip
          cache-dependency-path: requirements-test.txt
      - run: sudo apt-get update && sudo apt-get install --yes webkit2gtk-driver xvfb xauth nginx-light
      # Left to itself, make would fetch 3.14.
      - run: python -m venv .venv
      - run: .ci/run
