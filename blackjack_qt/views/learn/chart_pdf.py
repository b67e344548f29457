"""Pages to print: a strategy chart with its rules and a key, and a counter's trip card."""

from collections.abc import Mapping, Sequence
from math import ceil

from PySide6.QtCore import QBuffer, QIODevice, QLocale, QMarginsF, QRectF
from PySide6.QtGui import QPageLayout, QPageSize, QPainter, QPdfWriter

from blackjack_qt import __version__
from blackjack_qt.advice.rows import LONG_ROWS, Cell, Chart, Section, entry_of, key_of
from blackjack_qt.game.rules import Rules
from blackjack_qt.viewmodels.counting.trip_card import TripCard
from blackjack_qt.views import theme
from blackjack_qt.views.chart_painting import (
    ON_PAPER,
    CellFace,
    SectionGrid,
    lines_of,
    paint_key,
    paint_section,
)
from blackjack_qt.views.painting import LEFT, fill, inset, outline, smooth_painter, write
from blackjack_qt.wording.advice import chart_title
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.shorthand import Term, shorthand, terms

DOTS_PER_INCH, MARGIN_MM = 300, 14
# From the paperSize table of Unicode's CLDR, which QLocale does not offer.
LETTER_COUNTRIES = {"BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"}
LINES = 33
"""The page is laid out in lines, each as tall as a row of the chart."""
CHART_TOP, KEY_TOP, LEGEND_TOP, RULES_TOP = 2.7, 21.2, 24.35, 26.3
LONG_HAND_LINES, PLAN_LINES = 6.5, 7.1


def chart_pdf(
    table_name: str,
    rules: Rules,
    chart: Chart,
    notes: Mapping[Cell, str] | None = None,
    legend: Sequence[str] = (),
) -> bytes:
    """Return the chart as a PDF, with `notes` printed small in their cells and `legend` under the key."""
    buffer = QBuffer()
    writer = _writer(buffer, chart_title(table_name))
    line, faces = QRectF(0, 0, writer.width(), writer.height() / LINES), _faces(chart, notes or {})
    with smooth_painter(writer) as painter:
        _paint_heading(painter, line, writer.title(), shorthand(rules, chart))
        _paint_chart(painter, line, faces)
        _paint_key(painter, line, chart, legend)
        _paint_terms(painter, line, terms(rules, chart))
        if rules.charlie:
            writer.newPage()
            _paint_heading(painter, line, writer.title(), shorthand(rules, chart))
            _paint_long_hands(painter, _lines(line, CHART_TOP, 1), faces, rules.charlie, across=2)
    return bytes(buffer.data().data())


def trip_card_pdf(card: TripCard) -> bytes:
    """Return a single page: the chart with its indices, any long hands, and then the player's plan."""
    buffer, charlie = QBuffer(), card.rules.charlie
    writer, faces = _writer(buffer, card.title), _faces(card.chart, card.notes)
    plan_top = RULES_TOP + (LONG_HAND_LINES if charlie else 0)
    line = QRectF(
        0, 0, writer.width(), writer.height() / (plan_top + PLAN_LINES + 0.6 * len(card.small_print))
    )
    with smooth_painter(writer) as painter:
        _paint_heading(painter, line, card.title, shorthand(card.rules, card.chart))
        _paint_chart(painter, line, faces)
        _paint_key(painter, line, card.chart, card.legend)
        if charlie:
            _paint_long_hands(painter, _lines(line, RULES_TOP, 0.7), faces, charlie, across=len(LONG_ROWS))
        _paint_plan(painter, _lines(line, plan_top, 1), card)
    return bytes(buffer.data().data())


def paper_size(locale: QLocale) -> QPageSize.PageSizeId:
    if QLocale.territoryToCode(locale.territory()) in LETTER_COUNTRIES:
        return QPageSize.PageSizeId.Letter
    return QPageSize.PageSizeId.A4


def _writer(device: QIODevice, title: str) -> QPdfWriter:
    device.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(device)
    writer.setPageSize(QPageSize(paper_size(QLocale.system())))
    writer.setPageMargins(QMarginsF(MARGIN_MM, MARGIN_MM, MARGIN_MM, MARGIN_MM), QPageLayout.Unit.Millimeter)
    writer.setResolution(DOTS_PER_INCH)
    writer.setTitle(title)
    writer.setCreator(f"blackjack-qt {__version__}")
    return writer


def _faces(chart: Chart, notes: Mapping[Cell, str]) -> dict[Cell, CellFace]:
    return {cell: CellFace(entry_of(values), notes.get(cell, "")) for cell, values in chart.cells.items()}


def _paint_heading(painter: QPainter, line: QRectF, title: str, rules: str) -> None:
    write(painter, _lines(line, 0, 1.3), title, theme.serif(line.height() * 0.95), theme.INK, LEFT)
    write(painter, _lines(line, 1.3, 1), rules, theme.font(line.height() * 0.55, bold=True), theme.INK, LEFT)
    fill(painter, _lines(line, 2.45, 0.03), 0, theme.INK)


def _paint_chart(painter: QPainter, line: QRectF, faces: Mapping[Cell, CellFace]) -> None:
    places = {
        Section.HARD: (0, CHART_TOP),
        Section.SOFT: (1, CHART_TOP),
        Section.PAIRS: (1, CHART_TOP + lines_of(Section.SOFT) + 0.3),
    }
    for section, (side, top) in places.items():
        rect = _half(_lines(line, top, lines_of(section)), side)
        paint_section(painter, SectionGrid(section, rect, lines_of(section)), faces, ON_PAPER)
    reading = tr("Your hand is on the left, the dealer's card on top.")
    below = _half(_lines(line, places[Section.PAIRS][1] + lines_of(Section.PAIRS) + 0.2, 0.8), 1)
    write(painter, below, reading, theme.font(line.height() * 0.38), theme.INK)


def _paint_long_hands(
    painter: QPainter, line: QRectF, faces: Mapping[Cell, CellFace], charlie: int, across: int
) -> None:
    lines = max(map(lines_of, LONG_ROWS))
    for place, section in enumerate(LONG_ROWS):
        down, side = divmod(place, across)
        rect = _part(_lines(line, down * (lines + 0.3), lines), side, across)
        paint_section(painter, SectionGrid(section, rect, lines), faces, ON_PAPER)
    text = tr("For hands of {fewer} and {more} cards. Play any other total as usual.")
    below = _lines(line, len(LONG_ROWS) / across * (lines + 0.3), 0.8)
    font = theme.font(line.height() * 0.46)
    write(painter, below, text.format(fewer=charlie - 2, more=charlie - 1), font, theme.INK)


def _paint_key(painter: QPainter, line: QRectF, chart: Chart, legend: Sequence[str]) -> None:
    paint_key(painter, _half(_lines(line, KEY_TOP, 0.72), 0), key_of(chart.cells.values()), 2, ON_PAPER)
    for place, text in enumerate(legend):
        font = theme.font(line.height() * 0.38, bold=place == 0)
        write(painter, _half(_lines(line, LEGEND_TOP + place * 0.6, 0.6), 0), text, font, theme.INK, LEFT)


def _paint_plan(painter: QPainter, line: QRectF, card: TripCard) -> None:
    fill(painter, _lines(line, 0, 0.03), 0, theme.INK)
    size, top = line.height() * 0.38, 0.15
    for heading, boxes in card.strips:
        if heading:
            write(painter, _lines(line, top, 0.7), heading, theme.font(size, bold=True), theme.INK, LEFT)
            top += 0.7
        height = 1.35 + 0.5 * (len(boxes[0]) > 2)
        for place, box in enumerate(boxes):
            _paint_box(painter, _part(_lines(line, top, height), place, len(boxes), gap=0.006), box, size)
        top += height + 0.35
    for place, text in enumerate(card.small_print):
        write(painter, _lines(line, top + (place - 0.4) * 0.6, 0.6), text, theme.font(size), theme.INK, LEFT)


def _paint_box(painter: QPainter, rect: QRectF, texts: Sequence[str], size: float) -> None:
    """Paint a label, a value in large print and any detail, one under another."""
    outline(painter, rect, size / 3, theme.PAPER_RULE, size / 14)
    fonts = theme.font(size), theme.font(size * 1.4, bold=True), theme.font(size)
    row = inset(rect, size / 3)
    row.setHeight(row.height() / len(texts))
    for place, text in enumerate(texts):
        write(painter, _lines(row, place, 1), text, fonts[place], theme.INK)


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
    return QRectF(line.left(), line.top() + first * line.height(), line.width(), count * line.height())


def _half(rect: QRectF, side: int) -> QRectF:
    """Return the left half of a rectangle for side 0, and the right half for side 1."""
    return _part(rect, side, 2)


def _part(rect: QRectF, place: int, parts: int, gap: float = 0.02) -> QRectF:
    """Return one of so many parts of a rectangle, side by side. The gap is a share of the whole width."""
    step = rect.width() * (1 + gap) / parts
    return QRectF(rect.left() + place * step, rect.top(), step - rect.width() * gap, rect.height())
