"""The statistics pages, saving and the export, on 100,000 hands: `python -m tests.benchmarks.scale`.

A thousand rounds are really played and graded, one move in five at random, then copied. With `--keep DIR`
the data stays, for the start-up benchmark's `--data-dir`.
"""

import argparse
import random
import sqlite3
import statistics
import tempfile
import time
import tracemalloc
from contextlib import closing
from pathlib import Path

from PySide6.QtWidgets import QApplication

from blackjack_qt.advice.chart import chart_values
from blackjack_qt.advice.position import position_in
from blackjack_qt.advice.rows import best_of
from blackjack_qt.game.cards import DECK
from blackjack_qt.play import lobby
from blackjack_qt.storage import files, purses, shoes
from blackjack_qt.storage.connection import close_database, open_database
from blackjack_qt.storage.export import export_to
from blackjack_qt.views import theme
from tests.hosts import Stack, begin, grade_all, query, sit
from tests.tablet import Tablet, go_offscreen, wait_for

PLAYED, COPIES, ROUNDS_AN_HOUR = 1000, 100, 100
ROUND_KEYS = {
    "rounds": "id",
    **dict.fromkeys(("seats", "inputs", "hands", "scores", "decisions"), "round_id"),
}
PAGE_MS = 200


def play_rounds(rounds):
    """Returns the milliseconds that each move took, with its cards and its commits."""
    table, chance, cards, times = sit("casino", "Ana"), random.Random(1), Stack(), []
    for _ in range(rounds):
        lobby.top_up(table, purses.list_players()[0])
        live = begin(table, cards, bet=table.rules.min_bet)
        shoe = shoes.current_shoe(table).cards
        left = [card.code for card in DECK for _ in range(shoe.decks - shoe.gone.count(card))]
        cards.cards = chance.sample(left, 40)
        steps = list(live.advance())
        while position := position_in(steps[-1].scene):
            move = chance.choice(position.moves) if chance.random() < 0.2 else best_of(chart_values(position))
            start = time.perf_counter()
            steps = list(live.play(move))
            times.append(1000 * (time.perf_counter() - start))
    return times


def multiply(data_dir):
    with closing(sqlite3.connect(data_dir / files.DATABASE)) as database, database:
        for table, key in ROUND_KEYS.items():
            names = [row[1] for row in database.execute(f"PRAGMA table_info({table})")]
            moved = ", ".join(f'"{name}"' + " + ?" * (name == key) for name in names)
            copy = f"INSERT INTO {table} SELECT {moved} FROM {table} WHERE {key} <= {PLAYED}"
            database.executemany(copy, [(number * PLAYED,) for number in range(1, COPIES)])
        database.execute(f"UPDATE rounds SET hour = hour - ({PLAYED * COPIES} - id) / {ROUNDS_AN_HOUR}")
        database.execute(
            "INSERT OR IGNORE INTO dealt SELECT DISTINCT r.hour, r.table_id, seen, expected"
            " FROM rounds AS r, (SELECT * FROM dealt LIMIT 1)"
        )


def export(data_dir):
    tracemalloc.start()
    reports = len(list(export_to(data_dir / "export.csv")))
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    hands = query(data_dir, "SELECT count(*) FROM hands")[0][0]
    print(
        f"export of {hands} hands: {peak / 1024:.0f} KiB of Python memory at most, {reports} progress reports"
    )


def open_ms(tablet, button, sign):
    """From the touch until the figures are painted."""
    tablet.settle()
    start = time.perf_counter()
    tablet.touch(wait_for(lambda: tablet.ready(button)))
    wait_for(lambda: sign in tablet.texts())
    tablet.window.repaint()
    return 1000 * (time.perf_counter() - start)


def time_pages(data_dir):
    tablet = Tablet(data_dir)
    tablet.tap("menu")
    times = {"statistics": open_ms(tablet, "statistics", "1. Ana")}
    for report, sign in (("progress", "Skill or luck?"), ("mistakes", "habits"), ("dealer", "Bars:")):
        times[report] = open_ms(tablet, f"report_{report}", sign)
    tablet.tap("back")
    times["history"] = open_ms(tablet, "history", "Round ")
    tablet.close()
    return times


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--keep", type=Path, help="a new folder")
    options = parser.parse_args()
    go_offscreen()
    _qt, theme.GUARD_MS = QApplication([]), 0
    with tempfile.TemporaryDirectory() as folder:
        full = options.keep or Path(folder, "full")
        open_database(full)
        play_rounds(PLAYED)
        grade_all()
        export(full)
        multiply(full)
        export(full)
        close_database()
        runs = [time_pages(full) for _ in range(5)]
        worst = {page: max(run[page] for run in runs) for page in runs[0]}
        print("opening, worst of 5 launches:", ", ".join(f"{page} {ms:.0f} ms" for page, ms in worst.items()))
        for label, data_dir in [("no history", Path(folder, "empty")), ("100,000 rounds", full)] * 2:
            open_database(data_dir)
            print(f"saving a move, {label}: median {statistics.median(play_rounds(100)):.2f} ms")
            grade_all()
            close_database()
    return int(max(worst.values()) > PAGE_MS)


if __name__ == "__main__":
    raise SystemExit(main())
