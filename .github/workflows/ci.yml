name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  # The checks of .ci/run. The tests of the outside corpus are skipped, as it is not in the repository.
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 40
    strategy:
      fail-fast: false
      matrix:
        python: ["3.11", "3.12", "3.13", "3.14"]
    env:
      TABLETOP_BROWSER: google-chrome
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
          cache: pip
      - run: make demo
      - run: make lint
        if: matrix.python == '3.11'
      - run: make docs
        if: matrix.python == '3.11'
      - run: make test
      - run: make test-bounds
        if: matrix.python == '3.11'
      - run: make packaging

  lowest-versions:
    runs-on: ubuntu-latest
    timeout-minutes: 40
    env:
      TABLETOP_BROWSER: google-chrome
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: make test-lowest
