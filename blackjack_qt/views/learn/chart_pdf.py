"""A strategy chart as a PDF, with the table's rules, its edge and a key. Long hands are on the back."""

from collections.abc import Callable, Mapping, Sequence
from math import ceil

from PySide6.QtCore import QBuffer, QIODevice, QLocale, QMarginsF, QRectF
from PySide6.QtGui import QPageLayout, QPageSize, QPainter, QPdfWriter

from blackjack_qt import __version__
from blackjack_qt.advice.rows import LONG_ROWS, Cell, Chart, Section, entry_of, key_of
from blackjack_qt.game.rules import Rules
from blackjack_qt.views import theme
from blackjack_qt.views.chart_painting import (
    ON_PAPER,
    CellFace,
    SectionGrid,
    lines_of,
    paint_key,
    paint_section,
)
from blackjack_qt.views.painting import LEFT, fill, smooth_painter, write
from blackjack_qt.wording.advice import chart_title
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.shorthand import Term, shorthand, terms

DOTS_PER_INCH, MARGIN_MM = 300, 14
# From the paperSize table of Unicode's CLDR, which QLocale does not offer.
LETTER_COUNTRIES = {"BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"}
LINES = 33
"""The page is laid out in lines, each as tall as a row of the chart."""
CHART_TOP, KEY_TOP, LEGEND_TOP, RULES_TOP = 2.7, 21.2, 24.35, 26.3


def chart_pdf(
    table_name: str,
    rules: Rules,
    chart: Chart,
    notes: Mapping[Cell, str] | None = None,
    legend: Sequence[str] = (),
) -> bytes:
    """Return the chart as a PDF, with `notes` printed small in their cells and `legend` under the key."""
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = _writer(buffer, chart_title(table_name))
    line = QRectF(0, 0, writer.width(), writer.height() / LINES)
    faces = {
        cell: CellFace(entry_of(values), (notes or {}).get(cell, "")) for cell, values in chart.cells.items()
    }
    with smooth_painter(writer) as painter:
        _paint_heading(painter, line, writer.title(), shorthand(rules, chart))
        _paint_chart(painter, line, faces.__getitem__)
        paint_key(painter, _half(_lines(line, KEY_TOP, 0.72), 0), key_of(chart.cells.values()), 2, ON_PAPER)
        _paint_legend(painter, line, legend)
        _paint_terms(painter, line, terms(rules, chart))
        if rules.charlie:
            writer.newPage()
            _paint_heading(painter, line, writer.title(), shorthand(rules, chart))
            _paint_long_hands(painter, line, faces, rules.charlie)
    return bytes(buffer.data().data())


def paper_size(locale: QLocale) -> QPageSize.PageSizeId:
    if QLocale.territoryToCode(locale.territory()) in LETTER_COUNTRIES:
        return QPageSize.PageSizeId.Letter
    return QPageSize.PageSizeId.A4


def _writer(device: QIODevice, title: str) -> QPdfWriter:
    writer = QPdfWriter(device)
    writer.setPageSize(QPageSize(paper_size(QLocale.system())))
    writer.setPageMargins(QMarginsF(MARGIN_MM, MARGIN_MM, MARGIN_MM, MARGIN_MM), QPageLayout.Unit.Millimeter)
    writer.setResolution(DOTS_PER_INCH)
    writer.setTitle(title)
    writer.setCreator(f"blackjack-qt {__version__}")
    return writer


def _paint_heading(painter: QPainter, line: QRectF, title: str, rules: str) -> None:
    write(painter, _lines(line, 0, 1.3), title, theme.serif(line.height() * 0.95), theme.INK, LEFT)
    write(painter, _lines(line, 1.3, 1), rules, theme.font(line.height() * 0.55, bold=True), theme.INK, LEFT)
    fill(painter, _lines(line, 2.45, 0.03), 0, theme.INK)


def _paint_chart(painter: QPainter, line: QRectF, face_of: Callable[[Cell], CellFace]) -> None:
    places = {
        Section.HARD: (0, CHART_TOP),
        Section.SOFT: (1, CHART_TOP),
        Section.PAIRS: (1, CHART_TOP + lines_of(Section.SOFT) + 0.3),
    }
    for section, (side, top) in places.items():
        rect = _half(_lines(line, top, lines_of(section)), side)
        paint_section(painter, SectionGrid(section, rect, lines_of(section)), face_of, ON_PAPER)
    reading = tr("Your hand is on the left, the dealer's card on top.")
    below = _half(_lines(line, places[Section.PAIRS][1] + lines_of(Section.PAIRS) + 0.2, 0.8), 1)
    write(painter, below, reading, theme.font(line.height() * 0.38), theme.INK)


def _paint_long_hands(painter: QPainter, line: QRectF, faces: Mapping[Cell, CellFace], charlie: int) -> None:
    lines = max(map(lines_of, LONG_ROWS))
    for place, section in enumerate(LONG_ROWS):
        down, side = divmod(place, 2)
        rect = _half(_lines(line, CHART_TOP + down * (lines + 0.3), lines), side)
        paint_section(
            painter, SectionGrid(section, rect, lines), lambda cell: faces.get(cell, CellFace()), ON_PAPER
        )
    text = tr("For hands of {fewer} and {more} cards. Play any other total as on the first page.")
    below, font = _lines(line, CHART_TOP + 2 * lines + 0.6, 0.8), theme.font(line.height() * 0.38)
    write(painter, below, text.format(fewer=charlie - 2, more=charlie - 1), font, theme.INK)


def _paint_legend(painter: QPainter, line: QRectF, legend: Sequence[str]) -> None:
    for place, text in enumerate(legend):
        font = theme.font(line.height() * 0.38, bold=place == 0)
        write(painter, _half(_lines(line, LEGEND_TOP + place * 0.6, 0.6), 0), text, font, theme.INK, LEFT)


def _paint_terms(painter: QPainter, line: QRectF, found: Sequence[Term]) -> None:
    fill(painter, _lines(line, RULES_TOP, 0.03), 0, theme.INK)
    *rules, edge = found
    rows = [_lines(line, RULES_TOP + 0.3 + down * 0.75, 0.75) for down in range(ceil(len(rules) / 2) + 1)]
    for place, term in enumerate(rules):
        side, down = divmod(place, len(rows) - 1)
        _paint_term(painter, _half(rows[down], side), term)
    write(painter, rows[-1], edge.meaning, theme.font(line.height() * 0.38, bold=True), theme.INK, LEFT)


def _paint_term(painter: QPainter, rect: QRectF, term: Term) -> None:
    size = rect.height() / 2
    write(painter, rect, term.sign, theme.font(size, bold=True), theme.INK, LEFT)
    write(painter, rect.adjusted(size * 4, 0, 0, 0), term.meaning, theme.font(size), theme.INK, LEFT)


def _lines(line: QRectF, first: float, count: float) -> QRectF:
    return QRectF(line.left(), first * line.height(), line.width(), count * line.height())


def _half(rect: QRectF, side: int) -> QRectF:
    """Return the left half of a rectangle for side 0, and the right half for side 1."""
    return QRectF(rect.left() + side * rect.width() * 0.51, rect.top(), rect.width() * 0.49, rect.height())
