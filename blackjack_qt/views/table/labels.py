"""Pictures of the words on the table: badges, name plates and headlines."""

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPixmap

from blackjack_qt.viewmodels.table.felt import Texts
from blackjack_qt.viewmodels.wording import numbers
from blackjack_qt.views import theme
from blackjack_qt.views.art import draw_avatar
from blackjack_qt.views.painting import (
    CENTRE,
    LEFT,
    blank_pixmap,
    centred_on,
    fill,
    fit,
    inset,
    outline,
    smooth_painter,
    text_width,
    write,
)
from blackjack_qt.views.theme import px
from blackjack_qt.views.widgets.icons import Icon, draw_icon

WIDE_PLATE = 2.9
"""In plate heights. A narrower plate has a small avatar, on the line of the name."""
NARROWEST_NAME = 34


def pill_picture(texts: Texts, room: QSizeF, ink: QColor, face: QColor, at_left: bool = False) -> QPixmap:
    """As wide as its room, with the pill in the middle or at the left."""
    height = room.height()
    ends = height * (0.75 if height > 22 else 0.4)
    words = fit(
        texts,
        theme.font(height * 0.56, bold=True),
        max(room.width() - ends, text_width(texts[-1], theme.font(theme.SMALLEST_TEXT, bold=True))),
    )
    width = max(height * 1.25, words.width + ends)
    pixmap = blank_pixmap(max(width, room.width()) if at_left else width, height)
    with smooth_painter(pixmap) as painter:
        pill = QRectF(0, 0, width, height)
        fill(painter, pill, height / 2, face)
        write(painter, pill, words.text, words.font, ink)
    return pixmap


def plate_picture(
    size: QSizeF, name: str, notes: Texts, colour: QColor, is_active: bool, is_computer: bool = False
) -> QPixmap:
    """A player's avatar, name and purse. The active player's is filled with their colour."""
    pixmap = blank_pixmap(size.width(), size.height())
    rect, height = QRectF(QPointF(), size), size.height()
    name_font, note_font = theme.font(height * 0.35, bold=True), theme.font(height * 0.3)
    is_wide = size.width() >= WIDE_PLATE * height
    words = rect.adjusted(height * 1.02, 0, -height * 0.25, 0) if is_wide else inset(rect, 2, 0)
    name_line = words.adjusted(0, height * 0.06, 0, -height * 0.44) if notes else words
    if is_wide:
        disc = inset(QRectF(0, 0, height, height), height * 0.13)
    else:
        disc, name_line = _avatar_before(name, name_font, name_line, height * 0.46)
    corner = height / 2 if is_wide else height / 4
    face, ink = (theme.GROUND, colour) if is_active else (colour, theme.GROUND)
    with smooth_painter(pixmap) as painter:
        fill(painter, rect, corner, ink)
        outline(painter, rect, corner, colour, 1.5)
        draw_avatar(painter, disc, "" if is_computer else name, face, ink)
        if is_computer:
            draw_icon(painter, Icon.ROBOT, disc, ink)
        if name_line.width():
            shown = _elided(name, name_font, name_line.width())
            write(painter, name_line, shown, name_font, theme.GROUND if is_active else theme.TEXT, LEFT)
        if notes:
            note_line = inset(words, 0 if is_wide else 1.5, 0).adjusted(0, height * 0.52, 0, -height * 0.06)
            note_ink = theme.GROUND if is_active else theme.MUTED
            write(painter, note_line, notes, note_font, note_ink, LEFT if is_wide else CENTRE)
    return pixmap


def purse_texts(purse: int) -> Texts:
    return numbers.chips(purse), *numbers.shortened(purse)


def headline_picture(room: QSizeF, headline: str, line: str, ink: QColor, share: float) -> QPixmap:
    """`share` is how much of the room's height the headline's letters take."""
    small = fit([line], theme.font(min(room.height() * 0.19, px(24)), bold=True), room.width() - 8)
    large = fit([headline], theme.serif(room.height() * share), room.width() - 8)
    first, second = large.font.pixelSize() * 1.35, small.font.pixelSize() * 1.5 if line else 0
    pixmap = blank_pixmap(max(small.width, large.width) + 8, first + second)
    top = QRectF(0, 0, pixmap.deviceIndependentSize().width(), first)
    with smooth_painter(pixmap) as painter:
        write(painter, top.translated(1.5, 2.5), large.text, large.font, theme.translucent(theme.GROUND, 150))
        write(painter, top, large.text, large.font, ink)
        write(painter, QRectF(0, first, top.width(), second), small.text, small.font)
    return pixmap


def _avatar_before(name: str, font: QFont, line: QRectF, side: float) -> tuple[QRectF, QRectF]:
    """A small avatar and what fits of the name, in the middle of a line. It may be alone."""
    room = line.width() - side - 4
    wanted = text_width(name, font) + 2
    width = min(room, wanted) if room >= min(wanted, NARROWEST_NAME) else 0
    both = centred_on(line.center() + QPointF(0, 1), side + (width + 2 if width else 0), side)
    return QRectF(both.topLeft(), QSizeF(side, side)), QRectF(both.right() - width, both.top(), width, side)


def _elided(name: str, font: QFont, room: float) -> str:
    """A long name at a crowded table is shrunk as far as it can be, and then cut."""
    smallest = QFontMetricsF(theme.font(theme.SMALLEST_TEXT, font.bold()))
    return smallest.elidedText(name, Qt.TextElideMode.ElideRight, room - 1)
