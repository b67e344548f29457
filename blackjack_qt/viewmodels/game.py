"""The whole game as the window sees it: every view-model, and what passes between them."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Slot

from blackjack_qt.play.opening import Opening
from blackjack_qt.play.supply import Cards
from blackjack_qt.storage.tables import Table
from blackjack_qt.viewmodels.bets import BetsViewModel
from blackjack_qt.viewmodels.editor import EditorViewModel
from blackjack_qt.viewmodels.keeper import Keeper
from blackjack_qt.viewmodels.lobby import LobbyViewModel
from blackjack_qt.viewmodels.navigation import Navigator, PageName
from blackjack_qt.viewmodels.preferences import Preferences
from blackjack_qt.viewmodels.server import ServerViewModel
from blackjack_qt.viewmodels.statistics import StatisticsViewModel
from blackjack_qt.viewmodels.table import TableViewModel
from blackjack_qt.viewmodels.worker import Worker

CLOSING_PATIENCE_SECONDS = 0.2


class GameViewModel(QObject):
    def __init__(self, data_dir: Path, cards: Cards, for_this_run: Mapping[str, Any]) -> None:
        super().__init__()
        self.worker = Worker("play", self)
        self.desk = Worker("desk", self)
        """For reading and backing up, which must not queue behind a slow card server."""
        self.navigator = Navigator(self)
        self.preferences = Preferences(data_dir, for_this_run, self.desk)
        self.keeper = Keeper(data_dir, cards, self.navigator, (self.worker, self.desk))
        self.lobby = LobbyViewModel(self.worker)
        self.bets = BetsViewModel(self.lobby)
        self.table = TableViewModel(self.worker, cards, self.preferences)
        self.editor = EditorViewModel(self.lobby, self.navigator)
        self.server = ServerViewModel(self.worker, cards, self.preferences)
        self.statistics = StatisticsViewModel(self.desk)

        self.keeper.reopened.connect(self.open)
        self.keeper.interrupted.connect(self.table.reset)
        self.table.opened.connect(self._go_to_table)
        self.table.settled.connect(self.lobby.refresh)
        self.table.settled.connect(self.keeper.back_up_if_due)

    @Slot(object)
    def open(self, opening: Opening) -> None:
        self.lobby.show(opening.lobby)
        self.bets.open_with(opening.bets)
        if opening.unfinished:
            self.table.resume(opening.unfinished)
        else:
            self.place_bets()

    def place_bets(self) -> None:
        self.table.reset()
        self.navigator.start_at(PageName.BET)

    def deal(self) -> None:
        if not self.table.busy and not self.table.in_round and (bets := self.bets.take_bets()):
            self.table.deal(self.lobby.table, bets)

    @property
    def current_table(self) -> Table:
        """A resumed round may be at another table than the one chosen."""
        return self.table.latest.table if self.table.latest else self.lobby.table

    @property
    def can_deal_again(self) -> bool:
        shown = self.table.shown
        return bool(shown and shown.table == self.lobby.table) and self.bets.can_repeat()

    def close(self) -> None:
        for worker in (self.worker, self.desk):
            worker.stop(CLOSING_PATIENCE_SECONDS)
        self.preferences.translation.remove()

    @Slot()
    def _go_to_table(self) -> None:
        self.navigator.start_at(PageName.TABLE)
