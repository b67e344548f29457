"""A section of a strategy chart: a button for each hand against each up card."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QPainter, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QLayout, QWidget

from blackjack_qt.advice.rows import ALL_ROWS, UP_CARDS, Cell, Section
from blackjack_qt.views import theme
from blackjack_qt.views.chart_painting import ON_SCREEN, CellFace, paint_cell
from blackjack_qt.views.painting import CENTRE, fill, outline
from blackjack_qt.views.theme import px
from blackjack_qt.views.widgets.button import Button
from blackjack_qt.views.widgets.layouts import column, row, stretch_row
from blackjack_qt.views.widgets.surfaces import SCROLL_BAR, ScrollArea
from blackjack_qt.views.widgets.text import LineLabel
from blackjack_qt.wording.advice import cell_name, entry_name, row_sign, section_title
from blackjack_qt.wording.game import value_sign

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
