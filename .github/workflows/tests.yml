# Everything on Linux, and the README's two commands on macOS and Windows as far as they apply.
name: Tests

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v7
        with:
          node-version: "24"
      - run: .ci/run
        env:
          # Ubuntu has no package of Chromium's headless shell.
          CODEBREAKER_CHROMIUM: /usr/bin/google-chrome

  readme:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: macos-latest, install: scripts/play --version, play: scripts/play }
          - { os: windows-latest, install: pip install ., play: codebreaker }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - run: ${{ matrix.install }}
      - name: Serve a page, and ask the compiled solver
        run: |
          ${{ matrix.play }} --no-browser &
          trap 'kill $!' EXIT
          ask() { curl --fail --silent --show-error --retry 90 --retry-delay 2 --retry-connrefused "$@"; }
          ask http://127.0.0.1:8460/color | grep Codebreaker
          # The reply is 503 until the solver is compiled.
          ask --json '{"variant": "color", "rules": "4x7r", "rows": []}' \
            http://127.0.0.1:8460/api/v1/suggest | grep '"remaining":2401'
      # The tests need a POSIX system.
      - if: runner.os == 'macOS'
        run: scripts/test
