"""Kills the real program at random moments, and checks that nothing it had shown is lost."""

import shutil
import tempfile
import time
from collections import Counter
from pathlib import Path
from random import Random

from blackjack_qt.storage import files
from blackjack_qt.storage.inspection import version_of
from blackjack_qt.storage.settings import save_settings
from tests.audit import Books, audit, require
from tests.processes import read_until, running
from tests.puppet import fingerprint

PARTIES = {"solo": "Ana", "friends": "Ana,Luc,민지", "casino": "Ana,Luc", "party": "Ana,Luc"}
COMPUTERS = {"solo": 0, "friends": 1, "casino": 2, "party": 1}
OPTIONS = {"party": ("--side-bets", "perfect_pairs=2,21+3=3")}
EARLY_SHARE = 0.15
"""Of the kills that come while the program is still starting."""


class Killer:
    def __init__(self, data_dir, seed):
        self.data_dir, self.random = data_dir, Random(seed)
        self.books = Books({}, {})
        self.tally = Counter()
        data_dir.mkdir(parents=True, exist_ok=True)
        save_settings(data_dir, {"sound": False})

    def kill_once(self):
        shown = [line.split()[1:] for line in self.play_and_die() if line.startswith("shown ")]
        before, self.books = self.books, self.audit_a_copy()
        self.check_history(before)
        self.check_shown(shown)
        if shown and before.unfinished:
            left_at = [str(before.unfinished), fingerprint(before.scenes(before.unfinished)[-1])]
            require(shown[0] == left_at, "the round did not resume as it was left")
            self.tally["resumed"] += 1
        self.tally.update(kills=1, shown=len(shown), rounds=self.books.finished - before.finished)
        self.tally["in mid-round"] += self.books.unfinished is not None

    def table_options(self):
        """The party table comes first, so that even a few kills meet side bets."""
        table = self.random.choice(list(PARTIES) if self.books.with_side_bets else ["party"])
        seats = "--players", PARTIES[table], "--computer-players", COMPUTERS[table]
        return "--table", table, *seats, *OPTIONS.get(table, ())

    def scenes_to_show(self):
        return self.random.randint(1, 50)

    def play_and_die(self):
        options = "--data-dir", self.data_dir, *self.table_options()
        early = self.random.random() < EARLY_SHARE
        with running("tests.puppet", self.random.random(), *options) as process:
            lines = read_until(process, "starting")
            for _ in range(0 if early else self.scenes_to_show()):
                lines += read_until(process, ("shown", "page prompt"))
                require(lines[-1].startswith("shown"), f"the program reported trouble: {lines[-1]}")
            time.sleep(self.random.uniform(0, 0.3 if early else 0.03))
            require(process.poll() is None, f"the program ended by itself: {lines}")
            process.kill()
            lines += process.stdout.read().split("\n")[:-1]  # the last line may be cut short
        require(not (self.data_dir / files.LOG).exists(), f"the program logged an error: {lines}")
        require("page prompt" not in "".join(lines), f"the program reported trouble: {lines[-3:]}")
        return lines

    def audit_a_copy(self):
        """Opening the original would recover its journal, which is the next launch's job."""
        with tempfile.TemporaryDirectory() as folder:
            for path in self.data_dir.glob(files.DATABASE + "*"):
                shutil.copy(path, folder)
            return audit(Path(folder)) if version_of(Path(folder) / files.DATABASE) else Books({}, {})

    def check_history(self, before):
        for number, states in before.rounds.items():
            kept = self.books.rounds.get(number, [])[: len(states)]
            require(kept == states, f"round {number} was refunded or dealt again")

    def check_shown(self, shown):
        numbers = {int(number) for number, _ in shown}
        require(numbers <= self.books.rounds.keys(), "a round that was shown is gone")
        saved = {number: set(map(fingerprint, self.books.scenes(number))) for number in numbers}
        for number, scene in shown:
            require(scene in saved[int(number)], f"round {number} showed something that was not saved")
