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
    has_avatar = size.width() >= max(2.6 * height, text_width(name, name_font) * 0.85 + 1.3 * height)
    corner = height / 2 if has_avatar else height / 4
    words = rect.adjusted(height * 1.02, 0, -height * 0.25, 0) if has_avatar else inset(rect, 3, 0)
    align = LEFT if has_avatar else CENTRE
    with smooth_painter(pixmap) as painter:
        fill(painter, rect, corner, colour if is_active else theme.GROUND)
        outline(painter, rect, corner, colour, 1.5)
        if has_avatar:
            face, ink = (theme.GROUND, colour) if is_active else (colour, theme.GROUND)
            disc = inset(QRectF(0, 0, height, height), height * 0.13)
            draw_avatar(painter, disc, "" if is_computer else name, face, ink)
            if is_computer:
                draw_icon(painter, Icon.ROBOT, disc, ink)
        name_ink = theme.TEXT if has_avatar else colour
        name_line = words.adjusted(0, height * 0.06, 0, -height * 0.44) if notes else words
        if is_computer and not has_avatar:
            mark = QRectF(name_line.left() - 2, name_line.center().y() - 11, 22, 22)
            draw_icon(painter, Icon.ROBOT, mark, theme.GROUND if is_active else colour)
            name_line = name_line.adjusted(18, 0, 0, 0)
        write(
            painter,
            name_line,
            _elided(name, name_font, name_line.width()),
            name_font,
            theme.GROUND if is_active else name_ink,
            align,
        )
        if notes:
            note_line = words.adjusted(0, height * 0.5, 0, -height * 0.08)
            write(painter, note_line, notes, note_font, theme.GROUND if is_active else theme.MUTED, align)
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


def _elided(name: str, font: QFont, room: float) -> str:
    """A long name at a crowded table is shrunk as far as it can be, and then cut."""
    smallest = QFontMetricsF(theme.font(theme.SMALLEST_TEXT, font.bold()))
    return smallest.elidedText(name, Qt.TextElideMode.ElideRight, room - 1)
