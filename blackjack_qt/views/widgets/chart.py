"""A section of a strategy chart: a button for each hand against each up card."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QLayout, QWidget

from blackjack_qt.advice.rows import ROWS, UP_CARDS, Cell, Section
from blackjack_qt.viewmodels.wording.advice import cell_name, row_sign
from blackjack_qt.viewmodels.wording.game import value_sign
from blackjack_qt.views import theme
from blackjack_qt.views.painting import CENTRE, fill, outline, write
from blackjack_qt.views.theme import px
from blackjack_qt.views.widgets.button import Button
from blackjack_qt.views.widgets.layouts import column, row, shares
from blackjack_qt.views.widgets.surfaces import SCROLL_BAR, Scroller
from blackjack_qt.views.widgets.text import Caption

CELL_GAP = 3


class Face(NamedTuple):
    text: str
    spoken: str
    colour: QColor
    marked: bool = False


class CellButton(Button):
    def __init__(self, cell: Cell, on_tap: Callable[[], object]) -> None:
        super().__init__(f"cell_{cell.section}_{cell.row}_{cell.up}", cell_name(cell), on_tap, height=50)
        self.face = Face("", "", theme.PANEL)

    def show_face(self, face: Face, chosen: bool) -> None:
        self.set_chosen(chosen)
        if face != self.face:
            self.face = face
            self.setAccessibleName(f"{self.label}: {face.spoken}")
            self.update()

    def corner(self) -> float:
        return px(7)

    def paint_face(self, painter: QPainter, rect: QRectF) -> None:
        fill(
            painter, rect, self.corner(), self.face.colour.lighter(130) if self.isDown() else self.face.colour
        )
        write(painter, rect, self.face.text, theme.text_font(19, bold=True))
        if self.face.marked:
            fill(painter, QRectF(rect.right() - px(15), px(6), px(9), px(9)), px(5), theme.GOLD)
        if self.isChecked():
            outline(painter, rect, self.corner(), theme.GOLD, px(3))


class ChartGrid(QWidget):
    def __init__(self, section: Section, on_tap: Callable[[Cell], object]) -> None:
        super().__init__()
        cells = (Cell(section, number, up) for number in ROWS[section] for up in UP_CARDS)
        self._buttons = {cell: CellButton(cell, partial(on_tap, cell)) for cell in cells}
        lines = [
            self._line(
                row_sign(section, number), [self._buttons[Cell(section, number, up)] for up in UP_CARDS]
            )
            for number in ROWS[section]
        ]
        head = self._line(
            "", [Caption(value_sign(up), 19, theme.GOLD, bold=True, align=CENTRE) for up in UP_CARDS]
        )
        head.setContentsMargins(0, 0, SCROLL_BAR, 0)
        self._scroller = Scroller(f"chart_{section}", column(*lines, 1, gap=CELL_GAP), keep_bar=True)
        self.setLayout(column(head, (self._scroller, 1), gap=4))

    def show_faces(self, face_of: Callable[[Cell], Face], chosen: Cell) -> None:
        for cell, button in self._buttons.items():
            button.show_face(face_of(cell), cell == chosen)

    def reveal(self, cell: Cell) -> None:
        self._scroller.ensureWidgetVisible(self._buttons[cell])

    @staticmethod
    def _line(sign: str, cells: list[Caption] | list[CellButton]) -> QLayout:
        name = Caption(sign, 18, theme.MUTED, bold=True, align=CENTRE)
        name.setFixedWidth(px(58))
        return row(name, (shares(*cells, gap=CELL_GAP), 1), gap=CELL_GAP)
