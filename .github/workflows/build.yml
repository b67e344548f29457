name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    # A bundle needs a glibc at least as new as its builder's, and Debian 12's is older than the runner's.
    container: python:3.11-bookworm
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # the wheel is also installed from this clone
      - run: git config --global --add safe.directory '*' # the runner's user owns the clone
      - uses: mamba-org/setup-micromamba@v2 # for actionlint, and the oldest and newest Python
      - run: bash .ci/run
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: dist/

  windows:
    runs-on: windows-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python -m pip install uv
      - run: choco install nsis --no-progress --yes
      - run: uv venv
      - run: uv pip install --constraints packaging/constraints.txt --editable . --group dev
      - run: uv run --no-sync pytest
      - run: uv run --no-project packaging/build.py windows
      - name: Install, play a round and uninstall
        run: |
          function Invoke-Program($program, $option) {
            $status = (Start-Process $program $option -Wait -PassThru).ExitCode
            if ($status) { throw "$program ended with $status" }
          }
          $installed = "$env:LOCALAPPDATA\Programs\blackjack-qt"
          Invoke-Program (Get-Item dist\*-setup.exe).FullName /S
          Invoke-Program "$installed\blackjack-qt.exe" --self-test
          Invoke-Program "$installed\uninstall.exe" /S
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: dist/
