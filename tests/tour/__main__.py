"""Photographs every stop of the tour: `python -m tests.tour DIR`."""

import argparse
import tempfile
from pathlib import Path

from PySide6.QtWidgets import QApplication

from blackjack_qt.storage.settings import Language
from blackjack_qt.views import theme
from tests.card_servers import ScriptedServer
from tests.tablet import Tablet, go_offscreen
from tests.tour import tour


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--sizes", default="1280x800,1024x600,720x1280")
    parser.add_argument("--languages", default="en,fr,ko")
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    go_offscreen()
    _qt, theme.GUARD_MS = QApplication([]), 0
    for language in options.languages.split(","):
        for size in options.sizes.split(","):
            with tempfile.TemporaryDirectory() as data, ScriptedServer() as server:
                settings = {"card_server": server.address, "language": Language(language)}
                tablet = Tablet(Path(data), size=tuple(map(int, size.split("x"))), **settings)
                for number, stop in enumerate(tour(tablet, server)):
                    tablet.window.grab().save(
                        str(options.folder / f"{language}-{size}-{number:02}-{stop}.png")
                    )
                tablet.close()


if __name__ == "__main__":
    main()
