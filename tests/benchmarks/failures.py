"""How long a failing card server holds a player up: `python -m tests.benchmarks.failures`."""

import os
import sys
import tempfile
import time
from pathlib import Path

from PySide6.QtWidgets import QApplication

from blackjack_qt.dealing.client.repository import DEADLINE_SECONDS
from tests.card_servers import FAULTS, ScriptedServer
from tests.processes import read_until, running, tell
from tests.tablet import Tablet, wait_for

MESSAGE_LIMIT_SECONDS = 8
CLOSING_LIMIT_SECONDS = 1
CLOSINGS = 5


def seconds_to_message(data_dir, server, fault):
    """From the tap on Deal. Every request fails, so the time includes any that the game repeats."""
    server.faults.update(dict.fromkeys(range(1, 10), fault))
    tablet = Tablet(data_dir, deadline=DEADLINE_SECONDS, card_server=server.address)
    deal = wait_for(lambda: tablet.ready("deal"))
    start = time.perf_counter()
    tablet.touch(deal)
    wait_for(lambda: tablet.button("retry"))
    seconds = time.perf_counter() - start
    tablet.close()
    return seconds


def seconds_to_close(data_dir, server, fault):
    server.faults[1] = fault
    with running("tests.puppet", "obey", "--data-dir", data_dir, "--card-server", server.address) as game:
        read_until(game, "page bet")
        tell(game, "deal")
        wait_for(lambda: server.requests and game.poll() is None)
        time.sleep(0.5)  # until the waiting sign is up
        start = time.perf_counter()
        tell(game, "menu quit")
        assert game.wait() == 0
        return time.perf_counter() - start


def measure(how, fault):
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder, ScriptedServer() as server:
        seconds = how(Path(folder), server, fault)
    print(f"{how.__name__:20} {fault:14} {seconds:.2f}", flush=True)
    return seconds


def main():
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    _qt = QApplication([])
    message = max(measure(seconds_to_message, fault) for fault in FAULTS)
    closing = max(measure(seconds_to_close, "hang") for _ in range(CLOSINGS))
    print(f"Longest wait for a message: {message:.2f} s (limit {MESSAGE_LIMIT_SECONDS})")
    print(f"Longest time to close while the server hangs: {closing:.2f} s (limit {CLOSING_LIMIT_SECONDS})")
    return message > MESSAGE_LIMIT_SECONDS or closing > CLOSING_LIMIT_SECONDS


if __name__ == "__main__":
    sys.exit(main())
