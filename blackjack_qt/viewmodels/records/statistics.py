"""The statistics page: which player, table, period and report, and its figures, read off the UI thread."""

import time
from collections.abc import Callable
from enum import StrEnum, auto
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from blackjack_qt.services.drills.hands import habit_cell
from blackjack_qt.storage.queries import statistics
from blackjack_qt.storage.queries.statistics import MATCHES, Scope
from blackjack_qt.storage.schema.models import hour_of
from blackjack_qt.training.fairness import Fairness
from blackjack_qt.training.records import Habit, RoundRange, Totals
from blackjack_qt.viewmodels.lobby.lobby import LobbyViewModel
from blackjack_qt.viewmodels.records.leaderboard import LeaderboardModel
from blackjack_qt.viewmodels.support.jobs import LatestJob, Worker
from blackjack_qt.wording.advice import cell_name
from blackjack_qt.wording.language import tr

HOURS_A_DAY = 24
HABITS_SHOWN = 5


class StatisticsTab(StrEnum):
    PLAYERS = auto()
    PROGRESS = auto()
    MISTAKES = auto()
    DEALER = auto()


class ReportData(NamedTuple):
    """The figures behind the reports. Only those of the report on show are filled in."""

    board: list[tuple[str, Totals]] | None = None
    round_ranges: list[RoundRange] | None = None
    counting: float = 0
    habits: list[Habit] | None = None
    fairness: Fairness | None = None


QUERIES: dict[StatisticsTab, Callable[[Scope], ReportData]] = {
    StatisticsTab.PLAYERS: lambda scope: ReportData(board=statistics.leaderboard(scope)),
    StatisticsTab.PROGRESS: lambda scope: ReportData(
        round_ranges=statistics.round_ranges(scope), counting=statistics.counting_earned(scope)
    ),
    StatisticsTab.MISTAKES: lambda scope: ReportData(habits=statistics.habits(scope)),
    StatisticsTab.DEALER: lambda scope: ReportData(fairness=Fairness(*statistics.cards_dealt(scope))),
}


class StatisticsViewModel(QObject):
    """The filters of the statistics page, and the figures that they give."""

    changed = Signal()
    practice_requested = Signal(int, object)
    """This carries a player's id, and the `Habit` of theirs to drill."""

    def __init__(self, lobby: LobbyViewModel, storage: Worker) -> None:
        super().__init__()
        self._lobby = lobby
        self._loading = LatestJob(storage, self)
        self.leaderboard = LeaderboardModel(self)
        self._seated: tuple[int, int, list[int]] | None = None
        self.report = StatisticsTab.PLAYERS
        self._player = self._table = 0
        self.days = 0
        """The period is a number of days, or 0 for all time."""
        self.figures: ReportData | None = None

    @staticmethod
    def reports() -> dict[StatisticsTab, str]:
        return {
            StatisticsTab.PLAYERS: tr("Leaderboard"),
            StatisticsTab.PROGRESS: tr("Progress"),
            StatisticsTab.MISTAKES: tr("Mistakes"),
            StatisticsTab.DEALER: tr("Fair dealer?"),
        }

    @staticmethod
    def periods() -> dict[int, str]:
        return {1: tr("Last 24 hours"), 7: tr("Last 7 days"), 30: tr("Last 30 days"), 0: tr("All time")}

    def tables(self) -> dict[int, str]:
        """Return the filter's choices. The dealer's cards go under their table, in a match or not."""
        has_matches = self._lobby.state.has_matches and self.report is not StatisticsTab.DEALER
        matches = {MATCHES: tr("Matches")} if has_matches else {}
        return {0: tr("All tables")} | self._lobby.table_names | matches

    @property
    def player(self) -> int:
        """Return the chosen player's id or, if there is no such player, that of the first seat."""
        return (
            self._player if self._player in self.players() else self._lobby.state.seated_players[0].player.id
        )

    @property
    def table(self) -> int:
        """Return a table's id, `MATCHES`, or 0 for all tables. It is always one of `tables()`."""
        return self._table if self._table in self.tables() else 0

    @property
    def is_loading(self) -> bool:
        return self.figures is None

    @property
    def is_personal(self) -> bool:
        return self.report in (StatisticsTab.PROGRESS, StatisticsTab.MISTAKES)

    @property
    def habits(self) -> list[Habit]:
        """Return the player's few costliest habits."""
        return self.figures.habits[:HABITS_SHOWN] if self.figures and self.figures.habits else []

    @property
    def empty_text(self) -> str:
        """Return what shows in place of a report that has nothing in it."""
        if self.figures is None:
            return ""
        return {
            StatisticsTab.PLAYERS: tr(
                "Play a round, and each player's wins, losses and profit will appear here."
            ),
            StatisticsTab.PROGRESS: tr(
                "Your chips and your accuracy over time will appear here, with how much was luck."
            ),
            StatisticsTab.MISTAKES: tr(
                "No mistakes so far. Any that you make will appear here on the chart, with what they cost."
            ),
            StatisticsTab.DEALER: tr("The cards dealt will appear here, beside what a fair deal would give."),
        }[self.report]

    def players(self) -> dict[int, str]:
        return self._lobby.known_names

    def habit_name(self, habit: Habit) -> str:
        name, table = cell_name(habit_cell(habit)), self._lobby.table_names.get(habit.table)
        return f"{name} · {table}" if table and self.table != habit.table else name

    def open(self) -> None:
        """Load the report. After a change of table or seats, reset the filters to match them."""
        state = self._lobby.state
        players = [seated.player.id for seated in state.seated_players if seated.last_bet]
        seats = len(state.seated_players)
        if (state.table.id, seats, players) != self._seated:
            self._seated = (state.table.id, seats, players)
            self.report = StatisticsTab.PROGRESS if seats == 1 else StatisticsTab.PLAYERS
            table = MATCHES if state.match else state.table.id
            self._table, self._player = (table, players[0]) if players else (0, 0)
        self._show(None)
        self.load()

    def close(self) -> None:
        self._loading.cancel()

    def practise(self, place: int) -> None:
        self.practice_requested.emit(self.player, self.habits[place])

    def choose_player(self, player: int) -> None:
        self._player = player

    def choose_table(self, table: int) -> None:
        self._table = table

    def choose_days(self, days: int) -> None:
        self.days = days

    def choose_report(self, report: StatisticsTab) -> None:
        self.report = report
        self._show(None)
        self.load()

    def load(self) -> None:
        since = hour_of(time.time()) - self.days * HOURS_A_DAY if self.days else 0
        scope = Scope(self.player, self.table or None, since)
        self._loading.start(partial(QUERIES[self.report], scope), self._show)

    def _show(self, figures: ReportData | None) -> None:
        self.figures = figures
        self.leaderboard.looks = {each.name: each.look for each in self._lobby.state.known}
        self.leaderboard.set_board(figures.board if figures and figures.board else [])
        self.changed.emit()
