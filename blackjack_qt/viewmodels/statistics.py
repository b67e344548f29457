"""Each player's totals, read off the UI thread."""

from PySide6.QtCore import QObject, Signal

from blackjack_qt.storage.statistics import Totals, player_totals
from blackjack_qt.storage.tables import Table
from blackjack_qt.viewmodels.language import tr
from blackjack_qt.viewmodels.wording.numbers import Tone, profit, tone_of, whole
from blackjack_qt.viewmodels.worker import Worker


class StatisticsViewModel(QObject):
    changed = Signal()

    def __init__(self, desk: Worker) -> None:
        super().__init__()
        self._desk = desk
        self.table: Table | None = None
        self.totals: tuple[Totals, ...] | None = None

    @staticmethod
    def headings() -> list[str]:
        counts = [tr("Rounds"), tr("Wins"), tr("Losses"), tr("Pushes"), tr("Blackjacks")]
        return [tr("Player"), *counts, tr("Profit")]

    @staticmethod
    def cells(totals: Totals) -> list[tuple[str, Tone]]:
        counts = (totals.rounds, totals.wins, totals.losses, totals.pushes, totals.blackjacks)
        plain = [(text, Tone.PLAIN) for text in (totals.name, *map(whole, counts))]
        return [*plain, (profit(totals.profit), tone_of(totals.profit))]

    def load(self, table: Table | None) -> None:
        self.table = table
        self._desk.run(lambda: player_totals(table.id if table else None), self._show)

    def _show(self, totals: tuple[Totals, ...]) -> None:
        self.totals = totals
        self.changed.emit()
