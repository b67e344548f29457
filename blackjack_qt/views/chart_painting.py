"""Drawing a strategy chart, for the screen and for paper alike. Sizes follow the rectangles given."""

from collections.abc import Mapping, Sequence
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from blackjack_qt.advice.rows import ALL_ROWS, UP_CARDS, Cell, Entry, Section
from blackjack_qt.game.moves import Move
from blackjack_qt.views import theme
from blackjack_qt.views.painting import LEFT, centred_on, fill, inset, outline, write
from blackjack_qt.wording.advice import entry_letters, entry_name, row_sign, section_title
from blackjack_qt.wording.game import value_sign

HEADING_LINES = 2
"""A heading has a line for the section's name and one for the up cards."""
SIGN_COLUMNS = 1.6
DARK = 0.45


class CellFace(NamedTuple):
    """What a cell of the chart shows."""

    entry: Entry | None = None
    """The entry is None while the chart is being worked out, and for a hand that cannot be dealt."""
    note: str = ""
    """The note, such as an index, goes in small print under the letters. It may have several lines."""
    marked: bool = False


class Inks(NamedTuple):
    """The colours of a chart."""

    moves: Mapping[Move, QColor]
    text: QColor
    heading: QColor
    border: QColor | None = None


ON_SCREEN = Inks(theme.MOVE_COLOURS, theme.TEXT, theme.GOLD)
ON_PAPER = Inks(theme.PAPER_MOVE_COLOURS, theme.INK, theme.INK, theme.PAPER_RULE)


class SectionGrid(NamedTuple):
    """Where the parts of a section lie, in a rectangle that is `lines` lines tall."""

    section: Section
    rect: QRectF
    lines: int

    def box(self, line: int, column: int) -> QRectF:
        """Return a cell's rectangle. Column 0 holds the names of the hands."""
        width, height = self.rect.width() / (len(UP_CARDS) + SIGN_COLUMNS), self.rect.height() / self.lines
        top = self.rect.top() + line * height
        if column == 0:
            return QRectF(self.rect.left(), top, SIGN_COLUMNS * width, height)
        return QRectF(self.rect.left() + (SIGN_COLUMNS + column - 1) * width, top, width, height)

    def cells(self) -> dict[Cell, QRectF]:
        return {
            Cell(self.section, row, up): self.box(line, column)
            for line, row in enumerate(ALL_ROWS[self.section], HEADING_LINES)
            for column, up in enumerate(UP_CARDS, 1)
        }


def lines_of(section: Section) -> int:
    return HEADING_LINES + len(ALL_ROWS[section])


def paint_section(painter: QPainter, grid: SectionGrid, faces: Mapping[Cell, CellFace], inks: Inks) -> None:
    size = _letter_size(grid.box(0, 1))
    font, title = theme.font(size, bold=True), grid.box(0, 1).united(grid.box(0, len(UP_CARDS)))
    write(painter, title, section_title(grid.section), theme.serif(size * 1.2), inks.text)
    for column, up in enumerate(UP_CARDS, 1):
        write(painter, grid.box(1, column), value_sign(up), font, inks.heading)
    for line, row in enumerate(ALL_ROWS[grid.section], HEADING_LINES):
        write(painter, grid.box(line, 0), row_sign(grid.section, row), font, inks.heading)
    for cell, rect in grid.cells().items():
        paint_cell(painter, inset(rect, size / 16), faces.get(cell, CellFace()), inks)


def paint_cell(painter: QPainter, rect: QRectF, face: CellFace, inks: Inks) -> None:
    size = _letter_size(rect)
    if face.entry is None:
        fill(painter, rect, size / 4, theme.PANEL)
        return
    colour = inks.moves[face.entry.move]
    ink = theme.TEXT if colour.lightnessF() < DARK else inks.text
    fill(painter, rect, size / 4, colour)
    letters = rect
    if face.note:
        letters = _paint_note(painter, rect, face.note.split("\n"))
        size = min(size, letters.height() * 0.85)
    if inks.border:
        outline(painter, rect, _letter_size(rect) / 4, inks.border, _letter_size(rect) / 24)
    write(painter, letters, entry_letters(face.entry), theme.font(size, bold=True), ink)
    if face.marked:
        dot = centred_on(rect.topRight() + QPointF(-size, size) * 0.3, size * 0.45, size * 0.45)
        fill(painter, dot, size, theme.GOLD)


def _paint_note(painter: QPainter, rect: QRectF, lines: Sequence[str]) -> QRectF:
    """Paint a note on a band at the foot of a cell, and return the room left above it."""
    height = rect.height() / (len(lines) + 1.3)
    band = rect.adjusted(0, rect.height() - len(lines) * height, 0, 0)
    fill(painter, band, _letter_size(rect) / 4, theme.TEXT)
    for place, text in enumerate(lines):
        box = QRectF(band.left(), band.top() + place * height, band.width(), height)
        write(painter, inset(box, height / 10, 0), text, theme.font(height * 0.8, bold=True), theme.INK)
    return rect.adjusted(0, 0, 0, -band.height())


def paint_key(painter: QPainter, rect: QRectF, entries: Sequence[Entry], columns: int, inks: Inks) -> None:
    """Paint the chart's key. Its first line fills `rect`, and the others follow below."""
    width, height = rect.width() / columns, rect.height()
    for place, entry in enumerate(entries):
        across, down = divmod(place, ceil(len(entries) / columns))
        box = QRectF(rect.left() + across * width, rect.top() + down * height, width, height)
        sample = QRectF(box.left(), box.top(), height * 1.3, height)
        paint_cell(painter, inset(sample, height / 24), CellFace(entry), inks)
        words = box.adjusted(height * 1.55, 0, 0, 0)
        write(painter, words, entry_name(entry), theme.font(height * 0.54), inks.text, LEFT)


def _letter_size(cell: QRectF) -> float:
    return min(cell.width() * 0.5, cell.height() * 0.56)
