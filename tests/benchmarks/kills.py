"""Kills the game at random moments and audits its database each time: `python -m tests.benchmarks.kills`."""

import argparse
import tempfile
from collections import Counter
from pathlib import Path

from tests.kills import Killer

KILLS_PER_FOLDER = 25


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=300)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    tally = Counter()
    for done in range(0, options.kills, KILLS_PER_FOLDER):
        with tempfile.TemporaryDirectory() as folder:
            killer = Killer(Path(folder), f"{options.seed}-{done}")
            for _ in range(min(KILLS_PER_FOLDER, options.kills - done)):
                killer.kill_once()
        tally += killer.tally
        print(", ".join(f"{name}: {count:,}" for name, count in tally.items()), flush=True)
    print("Nothing was lost.")


if __name__ == "__main__":
    main()
