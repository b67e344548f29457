"""Puts the game together and runs it."""

import atexit
import gc
import os
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from PySide6.QtCore import QSize
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from blackjack_qt.assets import RESOURCES
from blackjack_qt.dealing.repository import CardRepository
from blackjack_qt.play.opening import Opening, Wishes, open_up
from blackjack_qt.storage.connection import close_database
from blackjack_qt.storage.failures import StorageError
from blackjack_qt.viewmodels.game import GameViewModel
from blackjack_qt.viewmodels.instance import SingleInstance
from blackjack_qt.viewmodels.mishaps import Mishaps
from blackjack_qt.views import theme
from blackjack_qt.views.window import Window

Size = tuple[int, int]


class Application:
    """The game and its window, for one data folder. Raises RefusalError for wishes that cannot be met."""

    def __init__(
        self, data_dir: Path, wishes: Wishes, settings: Mapping[str, Any], cards: CardRepository
    ) -> None:
        self._cards = cards
        try:
            self._opening: Opening | StorageError = open_up(data_dir, wishes, cards)
        except StorageError as trouble:
            self._opening = trouble
        self.game = GameViewModel(data_dir, cards, settings)
        self.window = Window(self.game)
        self.window.first_painted.connect(self._warm_up)

    def show(self, windowed: Size | None) -> None:
        size = QSize(*windowed) if windowed else self.window.screen().size()
        theme.metrics.fit(size)
        self.window.resize(size if windowed else size * 0.85)
        if isinstance(self._opening, StorageError):
            self.game.keeper.report(self._opening)
        else:
            self.game.open(self._opening)
        if windowed:
            self.window.show()
        else:
            self.window.showFullScreen()

    def close(self) -> None:
        self._cards.close()
        self.game.close()
        close_database()

    def exit_promptly(self, status: int) -> None:
        """An orderly exit unloads NumPy, which can crash a worker that is still inside it."""

        def skip_the_rest() -> None:
            if not all(worker.has_stopped() for worker in self.game.workers):
                for stream in filter(None, (sys.stdout, sys.stderr)):
                    stream.flush()
                os._exit(status)

        atexit.register(skip_the_rest)

    def _warm_up(self) -> None:
        gc.enable()
        self.game.warm = True
        self.window.setWindowIcon(QIcon(str(RESOURCES / "icon.svg")))
        self.game.worker.run(self._cards.warm_up)
        if isinstance(self._opening, Opening):
            self.game.keeper.back_up_if_due()
            self.game.grader.catch_up()


def run(data_dir: Path, wishes: Wishes, settings: Mapping[str, Any], windowed: Size | None) -> int:
    with SingleInstance(data_dir) as instance, Mishaps(data_dir) as mishaps:
        if not instance.is_first:
            instance.call_first()
            return 0
        application = Application(data_dir, wishes, settings, CardRepository(data_dir))
        instance.called.connect(application.window.come_forward)
        mishaps.happened.connect(application.game.keeper.report_bug)
        application.window.first_painted.connect(instance.listen)
        application.show(windowed)
        QApplication.exec()
        application.close()
        application.exit_promptly(0)
    return 0
