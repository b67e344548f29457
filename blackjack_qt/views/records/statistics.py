"""Statistics for a player, table and period."""

from PySide6.QtWidgets import QLayout, QWidget

from blackjack_qt.viewmodels.records.statistics import ReportData, StatisticsViewModel
from blackjack_qt.viewmodels.support.navigation import Navigator, PageId
from blackjack_qt.views.page import Page
from blackjack_qt.views.records.leaderboard import LeaderboardView
from blackjack_qt.views.records.reports import DealerReport, MistakesReport, ProgressReport
from blackjack_qt.views.widgets.choices import Choice
from blackjack_qt.views.widgets.figures import WaitBar
from blackjack_qt.views.widgets.layouts import column, stacked, stretch_row
from blackjack_qt.views.widgets.page_parts import Picker
from blackjack_qt.views.widgets.plots import EmptyPanel
from blackjack_qt.views.widgets.surfaces import Panel
from blackjack_qt.wording.coach import habit_detail
from blackjack_qt.wording.language import tr


class StatisticsPage(Page):
    def __init__(self, statistics: StatisticsViewModel, navigator: Navigator) -> None:
        super().__init__(navigator)
        self.statistics = statistics
        self.entered.connect(statistics.open)
        self.left.connect(statistics.close)
        self.refresh_on(statistics.changed)

    def build(self) -> QLayout:
        statistics = self.statistics
        self._player = Picker("player", tr("Player"), self.navigator, statistics.choose_player)
        self._table = Picker("table", tr("Table"), self.navigator, statistics.choose_table)
        self._period = Picker("period", tr("Period"), self.navigator, statistics.choose_days)
        self._tabs = Choice("report", tr("Statistics"), statistics.reports(), statistics.choose_report)
        self._empty, self._wait = EmptyPanel(), WaitBar()
        self._board = Panel(column(LeaderboardView(statistics.leaderboard), margin=18))
        self._progress, self._dealer = ProgressReport(), DealerReport()
        self._mistakes = MistakesReport(statistics.practise)
        self._reports = stacked(self._empty, self._board, self._progress, self._mistakes, self._dealer)
        header = self.header(tr("Statistics"), self.header_link(PageId.DATA, tr("Export or erase")))
        filters = stretch_row(self._player, self._table, self._period, gap=8)
        return column(header, filters, self._wait, (self._reports, 1), self._tabs, gap=10)

    def refresh(self) -> None:
        statistics = self.statistics
        if statistics.is_personal:
            self._player.set_options(statistics.players(), statistics.player)
        else:
            self._player.set_options({0: tr("Everyone")}, 0)
        self._player.set_available(statistics.is_personal)
        self._table.set_options(statistics.tables(), statistics.table)
        self._period.set_options(statistics.periods(), statistics.days)
        self._tabs.set_value(statistics.report)
        self._wait.set_waiting(statistics.is_loading)
        self._reports.setCurrentWidget(self._filled_report())

    def _filled_report(self) -> QWidget:
        statistics = self.statistics
        figures = statistics.figures or ReportData()
        if figures.board:
            return self._board
        if figures.round_ranges:
            self._progress.show_rounds(figures.round_ranges, bool(statistics.table), figures.counting)
            return self._progress
        if figures.habits:
            listed = [(statistics.habit_name(habit), habit_detail(habit)) for habit in statistics.habits]
            self._mistakes.show_habits(figures.habits, listed)
            return self._mistakes
        if figures.fairness and figures.fairness.cards:
            self._dealer.show_fairness(figures.fairness)
            return self._dealer
        self._empty.set_text(statistics.empty_text)
        return self._empty
