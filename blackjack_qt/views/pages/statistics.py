"""Statistics for a player, table and period; and exporting or erasing them."""

from collections.abc import Callable, Hashable
from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from blackjack_qt.viewmodels.language import tr
from blackjack_qt.viewmodels.navigation import PageName
from blackjack_qt.viewmodels.reports import Habit
from blackjack_qt.views import theme
from blackjack_qt.views.pages import reports
from blackjack_qt.views.pages.page import Page, sheet
from blackjack_qt.views.widgets.button import Button, Look
from blackjack_qt.views.widgets.choices import Choice
from blackjack_qt.views.widgets.figures import ProgressBar
from blackjack_qt.views.widgets.layouts import column, row, shares
from blackjack_qt.views.widgets.text import Caption, Paragraph, announce, heading


class StatisticsPage(Page):
    def connect_signals(self) -> None:
        self.statistics = self.game.statistics
        self.statistics.changed.connect(self.refresh)
        self.game.grader.caught_up.connect(self.revisit)

    def arrive(self) -> None:
        self.statistics.open()

    def build(self) -> QLayout:
        statistics = self.statistics
        player = self.picker(
            "player", tr("Player"), self.game.lobby.known_names, statistics.player, statistics.choose_player
        )
        if not statistics.is_personal:
            player.set_label(tr("Everyone"))
            player.set_available(False)
        filters = shares(
            player,
            self.picker("table", tr("Table"), statistics.tables(), statistics.table, statistics.choose_table),
            self.picker(
                "period", tr("Period"), statistics.periods(), statistics.days, statistics.choose_days
            ),
            gap=8,
        )
        data = self.header_link(PageName.DATA, tr("Export or erase"))
        tabs = Choice(
            "report", tr("Statistics"), statistics.reports(), statistics.report, statistics.choose_report
        )
        return column(self.header(tr("Statistics"), data), filters, (self._report(), 1), tabs, gap=10)

    def _report(self) -> QWidget:
        figures = self.statistics.figures
        if figures is None:
            return reports.empty("")
        if figures.stretches is not None:
            return reports.progress(figures.stretches, one_table=bool(self.statistics.table))
        if figures.habits is not None:
            return reports.mistakes(figures.habits, self.statistics.habit_name, self._practise)
        return (
            reports.dealer(figures.fairness) if figures.fairness else reports.leaderboard(figures.board or [])
        )

    def _practise(self, habit: Habit) -> None:
        self.game.drills.practise(self.statistics.player, habit)


class DataPage(Page):
    def connect_signals(self) -> None:
        self.data = self.game.data
        self.data.changed.connect(self.refresh)

    def shape(self) -> Hashable:
        return self.game.lobby.state.known, self.game.table.in_round

    def build(self) -> QLayout:
        data, known = self.data, self.game.lobby.state.known
        self._export = Button("export", tr("Export"), data.export, look=Look.PRIMARY)
        self._message, self._progress = Paragraph(size=17), ProgressBar()
        everyone = self._eraser(
            "reset_all", tr("Reset"), tr("Everyone"), partial(data.ask_to_reset, list(known))
        )
        players = [
            row(
                (Caption(player.name, 19, bold=True), 1),
                self._eraser(
                    f"reset_{place}", tr("Reset"), player.name, partial(data.ask_to_reset, [player])
                ),
                self._eraser(
                    f"delete_{place}", tr("Delete"), player.name, partial(data.ask_to_delete, player)
                ),
            )
            for place, player in enumerate(known)
        ]
        in_round = self.game.table.in_round
        body = sheet(
            "data",
            row((self._message, 1), self._export),
            self._progress,
            heading(tr("Reset statistics or delete a player")),
            Paragraph(tr("Finish the round in play first."), 17, theme.MUTED) if in_round else None,
            *players,
            row((Caption(tr("Everyone"), 19), 1), everyone) if len(known) > 1 else None,
        )
        return column(self.header(tr("Export or erase")), (body, 1))

    def show_state(self) -> None:
        progress = self.data.progress
        self._export.set_available(progress is None)
        self._progress.setVisible(progress is not None)
        self._progress.show_share(progress or 0)
        self._message.say(self.data.export_message)
        if progress is None:
            announce(self, self.data.export_message)

    def _eraser(self, name: str, label: str, whose: str, on_tap: Callable[[], object]) -> Button:
        button = Button(name, label, on_tap, text_size=17)
        button.setAccessibleName(f"{label}: {whose}")
        button.set_available(not self.game.table.in_round)
        return button
