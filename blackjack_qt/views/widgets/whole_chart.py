"""The parts of a chart that is shown all at once: a section with small cells, and the key."""

from collections.abc import Callable, Sequence
from math import ceil

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from blackjack_qt.advice.rows import ALL_ROWS, UP_CARDS, Cell, Entry, Section
from blackjack_qt.views import theme
from blackjack_qt.views.chart_painting import ON_SCREEN, CellFace, SectionGrid, paint_key, paint_section
from blackjack_qt.views.painting import inset, outline, smooth_painter
from blackjack_qt.views.theme import px
from blackjack_qt.views.widgets.surfaces import Drawing
from blackjack_qt.wording.advice import entry_letters, entry_name, section_title

ARROWS = {Qt.Key.Key_Left: (0, -1), Qt.Key.Key_Right: (0, 1), Qt.Key.Key_Up: (-1, 0), Qt.Key.Key_Down: (1, 0)}
KEY_LINE = 28


class SectionChart(QWidget):
    """A section as one surface. Its cells are smaller than a finger, so the selection follows a slide."""

    def __init__(self, section: Section, lines: int, select: Callable[[Cell], object]) -> None:
        super().__init__()
        self._section, self._lines, self._select = section, lines, select
        self.faces: dict[Cell, CellFace] = {}
        self._chosen = Cell(section, ALL_ROWS[section][0], UP_CARDS[0])
        self.setObjectName(f"chart_{section}")
        self.setAccessibleName(section_title(section))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    @property
    def grid(self) -> SectionGrid:
        return SectionGrid(self._section, inset(QRectF(self.rect()), 2), self._lines)

    def show_faces(self, face_of: Callable[[Cell], CellFace], chosen: Cell) -> None:
        self.faces, self._chosen = {cell: face_of(cell) for cell in self.grid.cells()}, chosen
        self.update()

    def paintEvent(self, _event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            paint_section(painter, self.grid, lambda cell: self.faces.get(cell, CellFace()), ON_SCREEN)
            if rect := self.grid.cells().get(self._chosen):
                outline(painter, inset(rect, -1), px(6), theme.GOLD, px(3))
            if self.hasFocus():
                outline(painter, QRectF(self.rect()), px(8), theme.TEXT, 2)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        for cell, rect in self.grid.cells().items():
            if rect.contains(event.position()) and cell != self._chosen:
                self._select(cell)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if (step := ARROWS.get(Qt.Key(event.key()))) is None:
            super().keyPressEvent(event)
            return
        rows, chosen = ALL_ROWS[self._section], self._chosen
        row = _neighbour(rows, chosen.row, step[0]) if chosen.section is self._section else rows[0]
        self._select(Cell(self._section, row, _neighbour(UP_CARDS, chosen.up, step[1])))


class ChartKey(Drawing):
    """A sample of each entry that the chart uses, with its meaning."""

    def __init__(self, columns: int, rows: int) -> None:
        super().__init__()
        self._columns, self._rows = columns, rows
        self.show_entries([])

    def show_entries(self, entries: Sequence[Entry]) -> None:
        self._entries = entries
        self.setFixedHeight(max(self._rows, ceil(len(entries) / self._columns)) * px(KEY_LINE))
        self.setAccessibleName(". ".join(f"{entry_letters(entry)}: {entry_name(entry)}" for entry in entries))
        self.update()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        paint_key(painter, QRectF(0, 0, rect.width(), px(KEY_LINE)), self._entries, self._columns, ON_SCREEN)


def _neighbour(values: Sequence[int], value: int, step: int) -> int:
    return values[max(0, min(values.index(value) + step, len(values) - 1))]
