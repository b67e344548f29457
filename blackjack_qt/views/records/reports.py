"""The progress, mistakes and fair-dealer reports."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from blackjack_qt.advice.rows import Section
from blackjack_qt.training.fairness import Fairness
from blackjack_qt.training.records import Habit, RoundRange
from blackjack_qt.viewmodels.records import reports
from blackjack_qt.views import theme
from blackjack_qt.views.theme import metrics, px
from blackjack_qt.views.widgets.figures import LineList
from blackjack_qt.views.widgets.layouts import along, column, grid, stretch_row
from blackjack_qt.views.widgets.page_parts import side_panel
from blackjack_qt.views.widgets.plots import BarPlot, HeatMap, SeriesPanel, TitledPanel
from blackjack_qt.views.widgets.repeater import ButtonGrid
from blackjack_qt.views.widgets.surfaces import Panel, ScrollArea
from blackjack_qt.views.widgets.text import LineLabel, Paragraph, heading
from blackjack_qt.wording.coach import fairness_verdict
from blackjack_qt.wording.language import tr


class ProgressReport(QWidget):
    """The purse and accuracy over time, skill against luck, and the results."""

    def __init__(self) -> None:
        super().__init__()
        self._purse, self._accuracy = SeriesPanel(), SeriesPanel()
        self._parts, self._results = LineList(4, total_last=True), BarPlot()
        figures = [
            TitledPanel(tr("Skill or luck?"), self._parts, 1),
            TitledPanel(tr("Results"), (self._results, 1)),
        ]
        if metrics.small:
            panels = [self._purse, self._accuracy, *figures]
            for panel in (self._purse, self._accuracy, figures[1]):  # the list is as tall as its lines
                panel.setMinimumHeight(px(200))
            self.setLayout(column(ScrollArea("progress", column(*panels))))
        elif metrics.upright:
            self.setLayout(column((self._purse, 1), (self._accuracy, 1), figures[0], (figures[1], 1)))
        else:
            self.setLayout(column((grid([self._purse, self._accuracy], 2), 1), (grid(figures, 2), 1)))

    def show_rounds(self, ranges: list[RoundRange], one_table: bool, counting: float) -> None:
        totals = reports.overall(ranges)
        self._purse.show_series(reports.purse_series(ranges, one_table))
        self._accuracy.show_series(reports.accuracy_series(ranges))
        parts = reports.profit_parts(totals, counting)
        self._parts.set_rows(len(parts))
        self._parts.show_lines(parts)
        self._results.show_bars(reports.result_bars(totals))


class MistakesReport(QWidget):
    """Where on the chart a player goes wrong, and their costliest habits."""

    def __init__(self, practise: Callable[[int], object]) -> None:
        super().__init__()
        self._maps = [HeatMap([Section.HARD]), HeatMap([Section.SOFT, Section.PAIRS])]
        self._habits = ButtonGrid(
            "habit_", practise, 2 if metrics.narrow else 1, gap=6, height=66, text_size=17
        )
        key = LineLabel(tr("How often you went wrong. The redder, the costlier."), 15, theme.MUTED)
        maps = Panel(column((stretch_row(*self._maps), 1), key, gap=4, margin=12))
        habits = heading(tr("Costliest habits: tap to drill")), self._habits
        if metrics.small:  # neither beside nor below each other do they fit, so the page scrolls
            maps.setMinimumHeight(px(430))
            listing = Panel(column(*habits, gap=6, margin=16))
            self.setLayout(column(ScrollArea("mistakes", column(listing, maps))))
        else:
            self.setLayout(along((maps, 1), side_panel(*habits, 1)))

    def show_habits(self, habits: list[Habit], listed: list[tuple[str, str]]) -> None:
        heat = reports.heat(habits)
        for heat_map in self._maps:
            heat_map.show_heat(heat)
        buttons = self._habits.set_options({place: name for place, (name, _) in enumerate(listed)})
        for place, button in buttons.items():
            button.set_label(*listed[place])


class DealerReport(TitledPanel):
    """The cards dealt, beside what a fair shoe would give."""

    def __init__(self) -> None:
        key = LineLabel(
            tr("Bars: cards dealt to anyone. Lines: what a fair deal would give."), 16, theme.MUTED
        )
        self._bars, self._verdict = BarPlot(), Paragraph(size=19)
        super().__init__(tr("Is the dealer fair?"), key, (self._bars, 1), self._verdict)

    def show_fairness(self, fairness: Fairness) -> None:
        self._bars.show_bars(reports.card_bars(fairness))
        self._verdict.set_text(fairness_verdict(fairness))
