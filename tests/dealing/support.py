"""What the tests of the dealing layer and the classroom benchmark share."""

import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pytest
from hypothesis import settings

from blackjack_qt.dealing.errors import DealingError, DealingErrorKind

PROJECT = Path(__file__).parents[2]
SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=200)
SERVE = """
import pathlib, sys
from blackjack_qt.dealing.server.card_server import CardServer
server = CardServer(pathlib.Path(sys.argv[1]))
print(server.address, flush=True)
server.serve_forever()
"""


@contextmanager
def fails_with(fault: DealingErrorKind, detail: str | None = None) -> Iterator[None]:
    with pytest.raises(DealingError) as caught:
        yield
    assert caught.value.kind == fault
    assert detail in {None, caught.value.detail}


@contextmanager
def server_process(data_dir: Path) -> Iterator[str]:
    """Yields the address of a server in another process, and kills it without warning afterwards."""
    command = [sys.executable, "-c", SERVE, str(data_dir)]
    with subprocess.Popen(command, cwd=PROJECT, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process.stdout.readline().strip()
        finally:
            process.kill()


def run_python(program: str, *arguments: object) -> subprocess.CompletedProcess:
    command = [sys.executable, "-W", "error", "-c", program, *map(str, arguments)]
    return subprocess.run(command, cwd=PROJECT, capture_output=True, text=True, timeout=60, check=False)
