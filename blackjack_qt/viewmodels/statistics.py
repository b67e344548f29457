"""The statistics page: which player, table, period and report, and its figures, read off the UI thread."""

import time
from collections.abc import Callable
from enum import StrEnum, auto
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from blackjack_qt.advice.fairness import Fairness
from blackjack_qt.play.drilling import habit_cell
from blackjack_qt.storage import statistics
from blackjack_qt.storage.models import hour_of
from blackjack_qt.storage.statistics import Habit, Scope, Stretch, Totals
from blackjack_qt.viewmodels.language import tr
from blackjack_qt.viewmodels.lobby import LobbyViewModel
from blackjack_qt.viewmodels.wording.advice import cell_name
from blackjack_qt.viewmodels.worker import Worker

HOURS_A_DAY = 24


class Report(StrEnum):
    PLAYERS = auto()
    PROGRESS = auto()
    MISTAKES = auto()
    DEALER = auto()


class Figures(NamedTuple):
    """Only those of one report are filled in."""

    board: list[tuple[str, Totals]] | None = None
    stretches: list[Stretch] | None = None
    habits: list[Habit] | None = None
    fairness: Fairness | None = None


QUERIES: dict[Report, Callable[[Scope], Figures]] = {
    Report.PLAYERS: lambda scope: Figures(board=statistics.leaderboard(scope)),
    Report.PROGRESS: lambda scope: Figures(stretches=statistics.stretches(scope)),
    Report.MISTAKES: lambda scope: Figures(habits=statistics.habits(scope)),
    Report.DEALER: lambda scope: Figures(fairness=Fairness(*statistics.cards_dealt(scope))),
}


class StatisticsViewModel(QObject):
    changed = Signal()

    def __init__(self, lobby: LobbyViewModel, desk: Worker) -> None:
        super().__init__()
        self._lobby, self._desk = lobby, desk
        self._asked: tuple[Report, Scope] | None = None
        self._seated: tuple[int, list[int]] | None = None
        self.report = Report.PLAYERS
        self.player = 0
        self.table = 0
        """0 for all."""
        self.days = 0
        """0 for all time."""
        self.figures: Figures | None = None

    @staticmethod
    def reports() -> dict[Report, str]:
        return {
            Report.PLAYERS: tr("Leaderboard"),
            Report.PROGRESS: tr("Progress"),
            Report.MISTAKES: tr("Mistakes"),
            Report.DEALER: tr("Fair dealer?"),
        }

    @staticmethod
    def periods() -> dict[int, str]:
        return {1: tr("Last 24 hours"), 7: tr("Last 7 days"), 30: tr("Last 30 days"), 0: tr("All time")}

    def tables(self) -> dict[int, str]:
        return {0: tr("All tables")} | self._lobby.table_names

    @property
    def is_personal(self) -> bool:
        return self.report in (Report.PROGRESS, Report.MISTAKES)

    def habit_name(self, habit: Habit) -> str:
        name, table = cell_name(habit_cell(habit)), self._lobby.table_names.get(habit.table)
        return f"{name} · {table}" if table and not self.table else name

    def open(self) -> None:
        """After a change of table or seats, start from those, if they have played there."""
        state = self._lobby.state
        players = [sitter.player.id for sitter in state.sitters if sitter.last_bet]
        if (state.table.id, players) != self._seated:
            self._seated = (state.table.id, players)
            self.table, self.player = (state.table.id, players[0]) if players else (0, 0)
        self._load()

    def choose_player(self, player: int) -> None:
        self.player = player
        self._load()

    def choose_table(self, table: int) -> None:
        self.table = table
        self._load()

    def choose_days(self, days: int) -> None:
        self.days = days
        self._load()

    def choose_report(self, report: Report) -> None:
        self.report = report
        self._load()
        self.changed.emit()

    def _load(self) -> None:
        if self.player not in self._lobby.known_names:
            self.player = self._lobby.state.sitters[0].player.id
        if self.table not in self.tables():
            self.table = 0
        since = hour_of(time.time()) - self.days * HOURS_A_DAY if self.days else 0
        report, scope = self.report, Scope(self.player, self.table or None, since)
        asked = (report, scope)
        if asked != self._asked:
            self._asked, self.figures = asked, None

        def show(figures: Figures) -> None:
            if asked == self._asked and figures != self.figures:
                self.figures = figures
                self.changed.emit()

        self._desk.run(lambda: QUERIES[report](scope), show)
