"""The benchmarks take too long for CI, so a rename could break one unseen."""

import pkgutil
from importlib import import_module

import pytest

from tests import benchmarks


@pytest.mark.parametrize("name", [module.name for module in pkgutil.iter_modules(benchmarks.__path__)])
def test_a_benchmark_can_be_imported(name):
    assert callable(import_module(f"tests.benchmarks.{name}").main)
