"""From launch until the bet page is painted, and until it takes a tap. Needs Xvfb and xdotool.

    python -m tests.benchmarks.startup [--frozen dist/blackjack-qt/blackjack-qt]

Both are timed from outside, by watching one pixel of the X server's frame buffer. It turns gold when Deal is
painted, and changes again when Deal answers the clicks that start then. A PySide6 window of one label is the
yardstick. With `--against`, another checkout is timed in the same turns.
"""

import argparse
import mmap
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

CLICKS = ["click", "--repeat", "2000", "--delay", "10", "1"]

WIDTH, HEIGHT = 1280, 800
ON_THE_DEAL_BUTTON = (800, 770)
CLICKED_AT = (1100, 750)
"""On Deal too, but the pointer must not cover the pixel that is watched."""
GOLD = bytes.fromhex("6ac4e9")
NEW_DATA = """
import pathlib, sys
from blackjack_qt.services.table import lobby
from blackjack_qt.storage import connection
from blackjack_qt.storage.queries import tables
connection.open_database(pathlib.Path(sys.argv[1]))
lobby.enter(tables.last_table())
connection.close_database()
"""

BARE = f"""
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication, QLabel
application = QApplication([])
window = QLabel("Blackjack")
window.setPalette(QPalette(QColor("#e9c46a")))
window.resize({WIDTH}, {HEIGHT})
window.show()
application.exec()
"""


class Screen:
    def __init__(self, folder):
        command = [
            "Xvfb",
            "-displayfd",
            "1",
            "-noreset",
            "-fbdir",
            folder,
            "-screen",
            "0",
            f"{WIDTH}x{HEIGHT}x24",
        ]
        self.server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        self.environment = {**os.environ, "DISPLAY": f":{self.server.stdout.readline().strip()}"}
        for unusual in ("QT_QPA_PLATFORM", "PYTHONDONTWRITEBYTECODE"):
            self.environment.pop(unusual, None)
        with Path(folder, "Xvfb_screen0").open("rb") as file:
            self._pixels = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)
        x, y = ON_THE_DEAL_BUTTON
        self._spot = len(self._pixels) - 4 * (WIDTH * (HEIGHT - y) - x)

    def wait_until(self, gold):
        deadline = time.monotonic() + 20
        while (self._pixels[self._spot : self._spot + 3] == GOLD) != gold:
            if time.monotonic() > deadline:
                raise TimeoutError("the window never appeared, or never left")
            time.sleep(0.001)

    def time(self, command, tap=False, folder=None):
        """Milliseconds until it is painted and, with `tap`, until it has answered."""
        start = time.perf_counter()
        with ExitStack() as running:
            self._start(running, command, folder)
            self.wait_until(gold=True)
            moments = [time.perf_counter()]
            if tap:
                self._start(running, ["xdotool", "mousemove", *map(str, CLICKED_AT), *CLICKS])
                self.wait_until(gold=False)
                moments.append(time.perf_counter())
        subprocess.run(["xdotool", "mouseup", "1"], env=self.environment, check=True)
        self.wait_until(gold=False)
        return [1000 * (moment - start) for moment in moments]

    def _start(self, running, command, folder=None):
        running.callback(
            running.enter_context(subprocess.Popen(command, env=self.environment, cwd=folder)).kill
        )


def compare(screen, bare, games, data, runs):
    """`games` maps a label to a command and the folder to run it in. Each run gets a copy of the data."""

    def time_game(command, folder):
        with tempfile.TemporaryDirectory() as copy:
            if data:
                shutil.copytree(data, copy, dirs_exist_ok=True)
            else:  # in that checkout's own format
                subprocess.run([sys.executable, "-c", NEW_DATA, copy], cwd=folder, check=True)
            return screen.time([*command, "--windowed", "--data-dir", copy], tap=True, folder=folder)

    turns = [[screen.time(bare), *(time_game(*game) for game in games.values())] for _ in range(runs + 1)][1:]
    (bare_ms,), *times = (
        [*map(statistics.median, zip(*each, strict=True))] for each in zip(*turns, strict=True)
    )
    for label, (painted, ready) in zip(games, times, strict=True):
        print(f"{label}: painted in {painted:.0f} ms, takes a tap in {ready:.0f} ms", end="; ")
        print(f"bare window {bare_ms:.0f} ms, ratio {painted / bare_ms:.2f}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--frozen", help="the bundle's executable; the bare window is frozen with PyInstaller too"
    )
    parser.add_argument("--against", help="another checkout, in which NEW_DATA can run")
    parser.add_argument("--data-dir", help="start on this data rather than on none")
    parser.add_argument("--runs", type=int, default=15)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        script, data = Path(folder, "bare.py"), options.data_dir
        script.write_text(BARE)
        screen, game = Screen(folder), [sys.executable, "-m", "blackjack_qt"]
        try:
            games = {"from source": (game, None)}
            if options.against:
                games[options.against] = (game, options.against)
            compare(screen, [sys.executable, script], games, data, options.runs)
            if options.frozen:
                freeze = [sys.executable, "-m", "PyInstaller", "--log-level", "ERROR", script]
                subprocess.run(freeze, cwd=folder, check=True)
                frozen = {"frozen": ([options.frozen], None)}
                compare(screen, [Path(folder, "dist/bare/bare")], frozen, data, options.runs)
        finally:
            screen.server.terminate()


if __name__ == "__main__":
    main()
