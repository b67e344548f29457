"""From launch to the painted bet page, beside a PySide6 window of one label. Needs Xvfb.

    python -m tests.benchmarks.startup [--frozen dist/blackjack-qt/blackjack-qt]

Both are timed from outside, by watching one pixel of the X server's frame buffer turn gold.
"""

import argparse
import mmap
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

WIDTH, HEIGHT = 1280, 800
ON_THE_DEAL_BUTTON = (800, 720)
GOLD = bytes.fromhex("6ac4e9")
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

    def time(self, command):
        start = time.perf_counter()
        with subprocess.Popen(command, env=self.environment) as process:
            try:
                self.wait_until(gold=True)
                elapsed = time.perf_counter() - start
            finally:
                process.kill()
        self.wait_until(gold=False)
        return 1000 * elapsed


def compare(label, screen, bare, game, runs):
    pairs = [(screen.time(bare), screen.time(game)) for _ in range(runs + 1)][1:]
    bare_ms, game_ms = map(statistics.median, zip(*pairs, strict=True))
    print(f"{label}: bare window {bare_ms:.0f} ms, bet page {game_ms:.0f} ms, ratio {game_ms / bare_ms:.2f}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--frozen", help="the bundle's executable; the bare window is frozen with PyInstaller too"
    )
    parser.add_argument("--data-dir", help="start on this data rather than on none")
    parser.add_argument("--runs", type=int, default=15)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        script = Path(folder, "bare.py")
        script.write_text(BARE)
        arguments = ["--windowed", "--data-dir", options.data_dir or Path(folder, "data")]
        screen = Screen(folder)
        try:
            game = [sys.executable, "-m", "blackjack_qt", *arguments]
            compare("from source", screen, [sys.executable, script], game, options.runs)
            if options.frozen:
                freeze = [sys.executable, "-m", "PyInstaller", "--log-level", "ERROR", script]
                subprocess.run(freeze, cwd=folder, check=True)
                compare(
                    "frozen",
                    screen,
                    [Path(folder, "dist/bare/bare")],
                    [options.frozen, *arguments],
                    options.runs,
                )
        finally:
            screen.server.terminate()


if __name__ == "__main__":
    main()
