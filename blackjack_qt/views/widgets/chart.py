"""A strategy chart on screen: with a button for each cell or with small cells, and its key."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from math import ceil

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QLayout, QSizePolicy, QWidget

from blackjack_qt.advice.rows import ALL_ROWS, UP_CARDS, Cell, Entry, Section
from blackjack_qt.views import theme
from blackjack_qt.views.chart_painting import (
    ON_SCREEN,
    CellFace,
    SectionGrid,
    paint_cell,
    paint_key,
    paint_section,
)
from blackjack_qt.views.painting import CENTRE, fill, inset, outline, smooth_painter
from blackjack_qt.views.theme import px
from blackjack_qt.views.widgets.button import Button
from blackjack_qt.views.widgets.layouts import column, row, stretch_row
from blackjack_qt.views.widgets.surfaces import SCROLL_BAR, Drawing, ScrollArea
from blackjack_qt.views.widgets.text import LineLabel
from blackjack_qt.wording.advice import cell_name, entry_letters, entry_name, row_sign, section_title
from blackjack_qt.wording.game import value_sign

ARROWS = {Qt.Key.Key_Left: (0, -1), Qt.Key.Key_Right: (0, 1), Qt.Key.Key_Up: (-1, 0), Qt.Key.Key_Down: (1, 0)}
KEY_LINE = 28
CELL_GAP = 3


class CellButton(Button):
    """A cell of the chart."""

    def __init__(self, cell: Cell, on_tap: Callable[[], object]) -> None:
        super().__init__(f"cell_{cell.section}_{cell.row}_{cell.up}", cell_name(cell), on_tap, height=50)
        self.face = CellFace()

    def show_face(self, face: CellFace, chosen: bool) -> None:
        self.set_chosen(chosen)
        if face != self.face:
            self.face = face
            spoken = entry_name(face.entry) if face.entry else ""
            self.setAccessibleName(" ".join([f"{self.label}:", *spoken.split(), *face.note.split()]))
            self.update()

    def corner(self) -> float:
        return px(7)

    def paint_face(self, painter: QPainter, rect: QRectF) -> None:
        paint_cell(painter, rect, self.face, ON_SCREEN)
        if self.isDown():
            fill(painter, rect, self.corner(), theme.GLOW)
        if self.isChecked():
            outline(painter, rect, self.corner(), theme.GOLD, px(3))


class ChartGrid(QWidget):
    """Sections of the chart, under their up cards. Where there are several, each has a title."""

    def __init__(self, sections: Sequence[Section], on_tap: Callable[[Cell], object]) -> None:
        super().__init__()
        cells = (Cell(each, number, up) for each in sections for number in ALL_ROWS[each] for up in UP_CARDS)
        self.buttons = {cell: CellButton(cell, partial(on_tap, cell)) for cell in cells}
        lines = [line for section in sections for line in self._lines(section, titled=len(sections) > 1)]
        self.headings = {
            up: LineLabel(value_sign(up), 19, theme.GOLD, bold=True, align=CENTRE) for up in UP_CARDS
        }
        head = self._line("", list(self.headings.values()))
        head.setContentsMargins(0, 0, SCROLL_BAR, 0)
        self._scroller = ScrollArea(f"chart_{sections[0]}", column(*lines, 1, gap=CELL_GAP), keep_bar=True)
        self.setLayout(column(head, (self._scroller, 1), gap=4))

    def show_faces(self, face_of: Callable[[Cell], CellFace], chosen: Cell) -> None:
        for cell, button in self.buttons.items():
            button.show_face(face_of(cell), cell == chosen)

    def showEvent(self, _event: QShowEvent) -> None:
        QTimer.singleShot(0, self, self._reveal_chosen)  # once it has been laid out

    def resizeEvent(self, _event: QResizeEvent) -> None:
        QTimer.singleShot(0, self, self._reveal_chosen)

    def _reveal_chosen(self) -> None:
        for button in filter(CellButton.isChecked, self.buttons.values()):
            self._scroller.ensureWidgetVisible(button)

    def _lines(self, section: Section, titled: bool) -> Iterator[QLayout]:
        if titled:
            yield row(LineLabel(section_title(section), 18, bold=True, align=CENTRE))
        for number in ALL_ROWS[section]:
            cells = [self.buttons[Cell(section, number, up)] for up in UP_CARDS]
            yield self._line(row_sign(section, number), cells)

    @staticmethod
    def _line(sign: str, cells: list[LineLabel] | list[CellButton]) -> QLayout:
        name = LineLabel(sign, 18, theme.MUTED, bold=True, align=CENTRE)
        name.setFixedWidth(px(58))
        return row(name, (stretch_row(*cells, gap=CELL_GAP), 1), gap=CELL_GAP)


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
            paint_section(painter, self.grid, self.faces, ON_SCREEN)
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

    def __init__(self, columns: int) -> None:
        super().__init__()
        self._columns = columns
        self.show_entries([])

    def show_entries(self, entries: Sequence[Entry]) -> None:
        self._entries = entries
        self.setFixedHeight(max(2, ceil(len(entries) / self._columns)) * px(KEY_LINE))
        self.setAccessibleName(". ".join(f"{entry_letters(entry)}: {entry_name(entry)}" for entry in entries))
        self.update()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        paint_key(painter, QRectF(0, 0, rect.width(), px(KEY_LINE)), self._entries, self._columns, ON_SCREEN)


def _neighbour(values: Sequence[int], value: int, step: int) -> int:
    return values[max(0, min(values.index(value) + step, len(values) - 1))]
