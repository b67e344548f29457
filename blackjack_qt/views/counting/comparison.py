"""The comparison shows the tables side by side."""

from PySide6.QtWidgets import QLayout

from blackjack_qt.viewmodels.counting.comparison import ComparedTable, ComparisonViewModel
from blackjack_qt.viewmodels.support.navigation import Navigator
from blackjack_qt.views import theme
from blackjack_qt.views.counting.figures import FigureLabel, SimulationBar
from blackjack_qt.views.page import Page
from blackjack_qt.views.painting import CENTRE, LEFT
from blackjack_qt.views.theme import px
from blackjack_qt.views.widgets.layouts import column, stretch_row
from blackjack_qt.views.widgets.repeater import Repeater
from blackjack_qt.views.widgets.surfaces import SCROLL_BAR, Panel, ScrollArea
from blackjack_qt.views.widgets.text import MessageLabel, Paragraph
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.planner import figure_titles

MARGIN = 12


def _titles() -> list[str]:
    return [tr("Table"), *figure_titles()]


def _heading(title: str) -> MessageLabel:
    label = MessageLabel(16, 48, align=LEFT)
    label.set_text(title, theme.GOLD)
    return label


class TableLine(Panel):
    """A line shows one table's name and figures."""

    def __init__(self) -> None:
        self._labels = [FigureLabel(title, 22) for title in _titles()]
        super().__init__(column(stretch_row(*self._labels, gap=6), margin=MARGIN))

    def show_table(self, table: ComparedTable) -> None:
        for label, figure in zip(self._labels, (table.name, *table.figures), strict=True):
            label.show_figure(figure)


class ComparisonPage(Page):
    """This page shows what the player's ramp would win and risk at each table."""

    def __init__(self, comparison: ComparisonViewModel, navigator: Navigator) -> None:
        super().__init__(navigator)
        self.comparison = comparison
        self.entered.connect(comparison.open)
        self.left.connect(comparison.estimates.stop)
        self.refresh_on(comparison.changed)

    def build(self) -> QLayout:
        self._lines, self._progress = Repeater(lambda _place: TableLine(), gap=6), SimulationBar()
        headings = stretch_row(*(_heading(title) for title in _titles()), gap=6)
        headings.setContentsMargins(px(MARGIN), 0, px(MARGIN) + SCROLL_BAR, 0)
        lines = ScrollArea("comparison", column(self._lines, 1, gap=0), keep_bar=True)
        self._note = Paragraph("", 15, theme.MUTED, align=CENTRE)
        return column(
            self.header(tr("Compare tables")), headings, (lines, 1), self._progress, self._note, gap=8
        )

    def refresh(self) -> None:
        tables = self.comparison.rows
        for line, table in zip(self._lines.set_count(len(tables)), tables, strict=True):
            line.show_table(table)
        self._note.set_text(self.comparison.note)
        self._progress.show_share(self.comparison.progress)
        self._progress.setVisible(self.comparison.estimates.is_running)
