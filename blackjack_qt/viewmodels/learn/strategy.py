"""The strategy page: a table's chart for a full shoe or for the shoe as it stands."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from blackjack_qt.advice.rows import Cell, Chart, Entry, Section, Values, entry_of, key_of
from blackjack_qt.game.cards import TEN
from blackjack_qt.game.rules import SOLO, Rules
from blackjack_qt.game.shoe import Counts
from blackjack_qt.viewmodels.support.chart_job import ChartJob
from blackjack_qt.viewmodels.support.jobs import Worker
from blackjack_qt.wording.advice import rough_moves, value_lines
from blackjack_qt.wording.numbers import Line
from blackjack_qt.wording.shorthand import shorthand

FIRST_CELLS = {Section.HARD: 16, Section.SOFT: 18, Section.PAIRS: 8, Section.HARD_TWO_SHORT: 13}


class StrategyViewModel(QObject):
    """The chart on show, and its selected cell."""

    changed = Signal()

    def __init__(self, charts: Worker) -> None:
        super().__init__()
        self._full, self._current = ChartJob(charts, self), ChartJob(charts, self)
        for chart_job in (self._full, self._current):
            chart_job.changed.connect(self.changed)
        self.rules = SOLO
        self.as_it_stands = False
        self.selected = Cell(Section.HARD, FIRST_CELLS[Section.HARD], TEN)

    @property
    def chart_job(self) -> ChartJob:
        return self._current if self.as_it_stands else self._full

    @property
    def full_chart(self) -> Chart | None:
        return self._full.chart

    @property
    def shorthand(self) -> str:
        job = self.chart_job
        return shorthand(self.rules, job.chart) if job.chart else f"{shorthand(self.rules)} · {job.edge}"

    @property
    def key(self) -> list[Entry]:
        chart = self.chart_job.chart or self.full_chart
        return key_of(chart.cells.values()) if chart else []

    def open(self, rules: Rules, shoe: Callable[[], Counts | None]) -> None:
        self.rules, self._shoe = rules, shoe
        if not rules.charlie:
            self.selected = self.selected.ordinary
        self._full.start(rules)
        self.follow_shoe(self.as_it_stands)

    def close(self) -> None:
        self._full.cancel()
        self._current.cancel()

    def follow_shoe(self, as_it_stands: bool) -> None:
        self.as_it_stands = as_it_stands
        if as_it_stands and self._current.chart is None:
            self._current.start(self.rules, self._shoe)
        self.changed.emit()

    def show_section(self, section: Section) -> None:
        self.select(Cell(section, FIRST_CELLS[section], self.selected.up))

    def select(self, cell: Cell) -> None:
        self.selected = cell
        self.changed.emit()

    def values(self, cell: Cell) -> Values:
        """Return a cell's values: none until the chart is ready, or if the shoe cannot deal the hand."""
        return self.chart_job.chart.cells.get(cell, {}) if self.chart_job.chart else {}

    def lines(self, cell: Cell) -> list[Line]:
        return value_lines(self.values(cell), rough_moves(self.rules))

    def entry(self, cell: Cell) -> Entry | None:
        return entry_of(values) if (values := self.values(cell)) else None

    def differs(self, cell: Cell) -> bool:
        """Return whether a cell's best move differs from that of the chart for a full shoe."""
        full = self.full_chart.cells.get(cell) if self.full_chart else None
        return full is not None and self.entry(cell) not in (None, entry_of(full))
