"""The comparison shows tables, or counting systems, side by side."""

from PySide6.QtWidgets import QLayout

from blackjack_qt.viewmodels.counting.comparison import ComparedGame, ComparisonViewModel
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
from blackjack_qt.wording.planner import figure_titles

MARGIN = 12


def _heading(title: str) -> MessageLabel:
    label = MessageLabel(16, 48, align=LEFT)
    label.set_text(title, theme.GOLD)
    return label


class GameLine(Panel):
    def __init__(self, titles: list[str]) -> None:
        self._labels = [FigureLabel(title, 22) for title in titles]
        super().__init__(column(stretch_row(*self._labels, gap=6), margin=MARGIN))

    def show_game(self, game: ComparedGame) -> None:
        for label, figure in zip(self._labels, (game.name, *game.figures), strict=True):
            label.show_figure(figure)


class ComparisonPage(Page):
    def __init__(self, comparison: ComparisonViewModel, navigator: Navigator) -> None:
        super().__init__(navigator)
        self.comparison = comparison
        self.entered.connect(comparison.open)
        self.left.connect(comparison.close)
        self.refresh_on(comparison.changed)

    def build(self) -> QLayout:
        titles = [self.comparison.titles[1], *figure_titles()]
        self._lines, self._progress = Repeater(lambda _place: GameLine(titles), gap=6), SimulationBar()
        headings = stretch_row(*(_heading(title) for title in titles), gap=6)
        headings.setContentsMargins(px(MARGIN), 0, px(MARGIN) + SCROLL_BAR, 0)
        lines = ScrollArea("comparison", column(self._lines, 1, gap=0), keep_bar=True)
        self._note = Paragraph("", 15, theme.MUTED, align=CENTRE)
        return column(self.header(""), headings, (lines, 1), self._progress, self._note, gap=8)

    def refresh(self) -> None:
        self.set_title(self.comparison.titles[0])
        for line, game in self._lines.pair(self.comparison.rows):
            line.show_game(game)
        self._note.set_text(self.comparison.note)
        self._progress.show_progress(self.comparison.progress, self.comparison.estimates.is_running)
