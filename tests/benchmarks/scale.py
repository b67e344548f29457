"""Statistics, saving, the export and erasing, on a long history: `python -m tests.benchmarks.scale`.

A thousand rounds are really played and graded, one move in five at random, then copied up to `--rounds`.
With `--keep DIR` the data stays, for another run or for the start-up benchmark's `--data-dir`.
"""

import argparse
import random
import shutil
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
from blackjack_qt.services.table import lobby
from blackjack_qt.storage import files
from blackjack_qt.storage.connection import close_database, open_database
from blackjack_qt.storage.export.export import export_to
from blackjack_qt.storage.queries import erasing, purses, shoes
from blackjack_qt.views import theme
from tests.hosts import Stack, begin, grade_all, query, sit
from tests.tablet import Tablet, go_offscreen, wait_for

PLAYED, ROUNDS_AN_HOUR = 1000, 100
ROUND_KEYS = {
    "rounds": "id",
    **dict.fromkeys(("seats", "inputs", "hands", "scores", "decisions"), "round_id"),
}
PAGE_MS, USUAL_ROUNDS = 200, 100_000
SIGN_MS = 300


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


def multiply(data_dir, rounds):
    with closing(sqlite3.connect(data_dir / files.DATABASE)) as database, database:
        database.execute("PRAGMA synchronous = off")
        for table, key in ROUND_KEYS.items():
            names = [row[1] for row in database.execute(f"PRAGMA table_info({table})")]
            moved = ", ".join(f'"{name}"' + " + ?" * (name == key) for name in names)
            copy = f"INSERT INTO {table} SELECT {moved} FROM {table} WHERE {key} <= {PLAYED}"
            database.executemany(copy, [(number * PLAYED,) for number in range(1, rounds // PLAYED)])
        database.execute(f"UPDATE rounds SET hour = hour - ({rounds} - id) / {ROUNDS_AN_HOUR}")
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


def open_ms(tablet, button, text):
    """From the touch until the figures are painted, and until either they or a progress bar are."""
    target = wait_for(lambda: tablet.ready(button))
    start = time.perf_counter()
    tablet.touch(target)
    wait_for(lambda: tablet.find("wait_bar") or text in tablet.texts())
    tablet.window.repaint()
    sign = time.perf_counter()
    if tablet.find("wait_bar"):
        wait_for(lambda: text in tablet.texts())
        tablet.window.repaint()
    return 1000 * (time.perf_counter() - start), 1000 * (sign - start)


def time_pages(data_dir):
    tablet = Tablet(data_dir)
    tablet.tap("menu", "record")
    times = {"statistics": open_ms(tablet, "statistics", "Skill or luck?")}
    for report, text in (("players", "1. Ana"), ("mistakes", "habits"), ("dealer", "Bars:")):
        tablet.settle()
        times[report] = open_ms(tablet, f"report_{report}", text)
    tablet.tap("back")
    times["history"] = open_ms(tablet, "history", "Round ")
    tablet.close()
    return times


def time_statistics_during_backup(data_dir):
    shutil.rmtree(data_dir / files.BACKUPS, ignore_errors=True)
    (data_dir / files.BACKUP_INDEX).unlink(missing_ok=True)
    tablet = Tablet(data_dir)
    wait_for(lambda: list(data_dir.glob(f"{files.BACKUPS}/*")), "the launch backup")
    tablet.touch(wait_for(lambda: tablet.ready("menu")))
    tablet.touch(wait_for(lambda: tablet.ready("record")))
    figures, sign = open_ms(tablet, "statistics", "Skill or luck?")
    print(f"statistics during the launch backup: {figures:.0f} ms, a sign after {sign:.0f} ms")
    tablet.close()
    return sign


def megabytes(data_dir):
    return sum(path.stat().st_size for path in data_dir.glob(f"{files.DATABASE}*")) / 1e6


def time_deleting(source, data_dir):
    """The player of every round, in a copy of the data."""
    data_dir.mkdir()
    for path in source.glob(f"{files.DATABASE}*"):
        shutil.copy(path, data_dir)
    open_database(data_dir)
    before, began = megabytes(data_dir), {}
    player = purses.list_players()[0]
    erasing.delete_player(data_dir, player, lambda stage, _: began.setdefault(stage, time.perf_counter()))
    marks = [*began.values(), time.perf_counter()]
    stages = [
        f"{stage.name.lower()} {end - began[stage]:.1f} s"
        for stage, end in zip(began, marks[1:], strict=True)
    ]
    print(f"deleting a player: {marks[-1] - marks[0]:.1f} s ({', '.join(stages)})")
    print(f"the database: {before:.1f} MB before, {megabytes(data_dir):.1f} MB after")
    close_database()


def make_history(data_dir, rounds):
    open_database(data_dir)
    play_rounds(PLAYED)
    grade_all()
    export(data_dir)
    multiply(data_dir, rounds)
    close_database()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=USUAL_ROUNDS, help=f"a multiple of {PLAYED}")
    parser.add_argument("--keep", type=Path, help="a new folder, or one kept by an earlier run")
    options = parser.parse_args()
    if options.rounds < PLAYED or options.rounds % PLAYED:
        parser.error(f"--rounds must be a multiple of {PLAYED}")
    go_offscreen()
    _qt, theme.GUARD_MS = QApplication([]), 0
    with tempfile.TemporaryDirectory() as folder:
        full = options.keep or Path(folder, "full")
        if not (full / files.DATABASE).exists():
            make_history(full, options.rounds)
        first_sign = time_statistics_during_backup(full)
        runs = [time_pages(full) for _ in range(5)]
        worst = {page: max(run[page][0] for run in runs) for page in runs[0]}
        sign = max(first_sign, *(sign for run in runs for _, sign in run.values()))
        print("opening, worst of 5 launches:", ", ".join(f"{page} {ms:.0f} ms" for page, ms in worst.items()))
        print(f"the longest wait with no sign: {sign:.0f} ms")
        time_deleting(full, Path(folder, "erased"))
        for label, data_dir in [("no history", Path(folder, "empty")), ("all the history", full)] * 2:
            open_database(data_dir)
            print(f"saving a move, {label}: median {statistics.median(play_rounds(100)):.2f} ms")
            grade_all()
            close_database()
        open_database(full)
        export(full)
        close_database()
    return int(sign > SIGN_MS or (options.rounds <= USUAL_ROUNDS and max(worst.values()) > PAGE_MS))


if __name__ == "__main__":
    raise SystemExit(main())
