"""A long run of the impatient monkey: `python -m tests.benchmarks.monkey`."""

import argparse
import os
import tempfile
from collections import Counter
from pathlib import Path

from PySide6.QtWidgets import QApplication

from tests.card_servers import ScriptedServer
from tests.monkey import Monkey, PartyMonkey

STEPS_PER_FOLDER = 2000


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    _qt, tally, pages = QApplication([]), Counter(), set()
    for done in range(0, options.steps, STEPS_PER_FOLDER):
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder, ScriptedServer() as server:
            kind = PartyMonkey if done // STEPS_PER_FOLDER % 2 else Monkey
            monkey = kind(Path(folder), server, f"{options.seed}-{done}", is_impatient=True)
            monkey.run(min(STEPS_PER_FOLDER, options.steps - done))
        tally += monkey.tally
        pages |= monkey.pages
        print(", ".join(f"{name}: {count:,}" for name, count in tally.items()), flush=True)
    print(f"Nothing broke, and the books balance. Pages: {', '.join(sorted(pages))}.")


if __name__ == "__main__":
    main()
