"""Pictures of the words on the table: badges, name plates and headlines."""

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QLinearGradient, QPainter, QPixmap

from blackjack_qt.game.faces import Look
from blackjack_qt.viewmodels.table.felt import Texts
from blackjack_qt.views import theme
from blackjack_qt.views.art import draw_face
from blackjack_qt.views.painting import (
    CENTRE,
    LEFT,
    RIGHT,
    SQUEEZE,
    blank_pixmap,
    centred_on,
    fill,
    fit,
    inset,
    on_a_pixmap,
    on_two_lines,
    one_line_or_two,
    outline,
    smooth_painter,
    text_width,
    write,
)
from blackjack_qt.views.table.felt.sprites import Layer, Sprite, drawn_in
from blackjack_qt.views.table.layout.places import PLATE_ASPECT
from blackjack_qt.views.theme import px
from blackjack_qt.wording.rivals import without_title

CONDENSED_BELOW = 56
NARROWEST_WITH_AVATAR = 88
NARROWEST_NAME = 24
"""With less room than this for the name, a plate shows the avatar instead."""


def pill_sprite(
    room: QRectF, texts: Texts, ink: QColor, face: QColor = theme.PILL, align: Qt.AlignmentFlag = CENTRE
) -> Sprite:
    return drawn_in(room, Layer.LABELS, pill_picture, texts, ink, face, align)


def pill_picture(
    room: QSizeF, texts: Texts, ink: QColor, face: QColor, align: Qt.AlignmentFlag = CENTRE
) -> QPixmap:
    """Draw the longest text that fits on a pill, which lies in the room's middle or at its left."""
    height = room.height()
    ends = height * (0.75 if height > 22 else 0.55)
    briefest = text_width(texts[-1], theme.font(theme.SMALLEST_TEXT, bold=True))
    words = fit(texts, theme.font(height * 0.56, bold=True), max(room.width() - ends, briefest))
    roomy = min(words.width + height * 0.85, room.width() - 8)
    pill = QRectF(0, 0, max(height * 1.25, words.width + ends, roomy), height)
    whole = pill.width() if align == CENTRE else max(pill.width(), room.width())
    pixmap = blank_pixmap(whole, height)
    with smooth_painter(pixmap) as painter:
        fill(painter, pill, height / 2, face)
        write(painter, pill, words.text, words.font, ink)
    return pixmap


@on_a_pixmap
def figure_picture(painter: QPainter, rect: QRectF, texts: Texts) -> None:
    """A bet in play is written on the bare cloth, so that it is not taken for a hand's total."""
    write(painter, rect, texts, theme.font(rect.height() * 0.62, bold=True), theme.PALE_GOLD)


def plate_picture(
    size: QSizeF, name: str, notes: Texts, look: Look, is_active: bool, dim: bool = False
) -> QPixmap:
    """Draw a player's avatar, name and purse. The active player's plate is filled with their colour.

    A narrow plate has a small avatar before the name, and the narrowest the avatar alone.
    """
    colour = theme.MUTED if dim else theme.PLAYER_COLOURS[look.colour]
    height, font = size.height(), theme.font(size.height() * 0.35, bold=True)
    width = size.width() if notes else min(size.width(), text_width(name, font) + height * 1.5)
    pixmap, rect = blank_pixmap(width, height), QRectF(0, 0, width, height)
    face, ground = (theme.GROUND, colour) if is_active else (colour, theme.GROUND)
    side = min(height * 0.86, size.width() * 0.27)
    disc = QRectF(height * 0.07, (height - side) / 2, side, side)
    words, align = rect.adjusted(disc.right() + side * 0.12, 0, -height * 0.26, 0), LEFT
    is_wide = size.width() >= max(PLATE_ASPECT * height, NARROWEST_WITH_AVATAR)
    if not is_wide:
        disc = centred_on(QPointF(width / 2, height * 0.31), height * 0.54, height * 0.54)
        words, align = inset(rect, max(5, width * 0.07), 0), CENTRE
    has_name = is_wide or words.width() >= NARROWEST_NAME
    with smooth_painter(pixmap) as painter:
        corner = min(height / 2, max(height * 0.34, width * 0.22))
        fill(painter, rect, corner, ground)
        outline(painter, rect, corner, colour, 1.5)
        if is_wide or not has_name:
            draw_face(painter, disc, look, dim)
        if has_name:
            line = words.adjusted(0, height * 0.09, 0, -height * 0.47) if notes else words
            if not is_wide:
                sign = QRectF(line.topLeft(), QSizeF(1, 1) * line.height())
                sign.translate(max(0, line.width() - sign.width() - text_width(name, font) - 3) / 2, 1)
                draw_face(painter, sign.adjusted(-1, -2, 1, 0), look, dim)
                line.setLeft(sign.right() + 3)
            ink = theme.TEXT if is_wide and not is_active else face
            write(painter, line, *_squeezed(name, font, line.width()), ink, LEFT)
        if notes:
            line, ink = words.adjusted(0, height * 0.51, 0, -height * 0.12), theme.PALE_GOLD
            write(painter, line, notes, theme.font(height * 0.3), face if is_active else ink, align)
    return pixmap


@on_a_pixmap
def lone_plate_picture(painter: QPainter, rect: QRectF, name: str, notes: Texts, look: Look) -> None:
    """With the table to themselves, a player has their purse large and in gold."""
    height = rect.height()
    words, font = rect.adjusted(height * 1.02, 0, -height * 0.42, 0), theme.font(height * 0.37, bold=True)
    fill(painter, rect, height / 2, theme.GROUND)
    outline(painter, rect, height / 2, theme.PLAYER_COLOURS[look.colour], 1.5)
    draw_face(painter, inset(QRectF(0, 0, height, height), height * 0.07), look)
    purse = words.adjusted(min(text_width(name, font), words.width() * 0.36) + height * 0.25, 0, 0, 0)
    taken = write(painter, purse, notes, theme.font(height * 0.44, bold=True), theme.GOLD, RIGHT)
    words.setRight(words.right() - taken - height * 0.2)
    write(painter, words, *_squeezed(name, font, words.width()), theme.TEXT, LEFT)


@on_a_pixmap
def meter_picture(painter: QPainter, rect: QRectF, texts: Texts, share: float, colour: QColor) -> None:
    """Draw a bar that is tinted to a share of its width, dimly enough for its words to read."""
    font, corner = theme.font(max(14, rect.height() * 0.62), bold=True), rect.height() / 2
    fill(painter, rect, corner, theme.GROUND)
    painter.setClipRect(QRectF(0, 0, rect.width() * share, rect.height()))
    fill(painter, rect, corner, theme.translucent(colour, 105))
    painter.setClipping(False)
    outline(painter, rect, corner, colour, 1)
    write(painter, inset(rect, 4, 0), texts, font)


def remark_sizes(words: str) -> list[QSizeF]:
    """Return the sizes of a remark's bubble, for its words on one line and on two."""
    font = _remark_font()
    heights = {words: 2.3 * font.pixelSize(), on_two_lines(words): 3.3 * font.pixelSize()}
    return [
        QSizeF(round(text_width(text, font) + 3.6 * font.pixelSize()), round(height))
        for text, height in heights.items()
    ]


@on_a_pixmap
def remark_picture(painter: QPainter, rect: QRectF, words: str, speaker: Look) -> None:
    """Draw a pale bubble with the speaker's face in it, so that it is not taken for a question."""
    font = _remark_font()
    em = font.pixelSize()
    fill(painter, rect, 1.15 * em, theme.TEXT)
    draw_face(painter, centred_on(QPointF(1.25 * em, rect.center().y()), 2 * em, 2 * em), speaker)
    line = rect.adjusted(2.5 * em, 0, -0.6 * em, 0)
    write(painter, line, one_line_or_two(words), font, theme.GROUND)


def _remark_font() -> QFont:
    return theme.font(max(14, px(17)), bold=True)


def is_narrow(plate: QSizeF) -> bool:
    """Return whether plates of this size all say less, and not only those with a large purse."""
    return plate.width() < 3 * plate.height()


def headline_picture(room: QSizeF, headline: str, line: str, ink: QColor, share: float) -> QPixmap:
    """Draw a headline, whose letters take this share of the room's height, above a smaller line."""
    small = fit([line], theme.font(min(room.height() * 0.19, px(24)), bold=True), room.width() * 0.92)
    large = fit([headline], theme.serif(room.height() * share), room.width() * 0.88)
    first, second = large.font.pixelSize() * 1.35, small.font.pixelSize() * 1.5 if line else 0
    pixmap = blank_pixmap(max(small.width, large.width) + 8, first + second)
    top = QRectF(0, 0, pixmap.deviceIndependentSize().width(), first)
    with smooth_painter(pixmap) as painter:
        write(painter, top.translated(1.5, 2.5), large.text, large.font, theme.translucent(theme.GROUND, 150))
        write(painter, top, large.text, large.font, ink)
        write(painter, QRectF(0, first, top.width(), second), small.text, small.font)
    return pixmap


@on_a_pixmap
def banner_picture(painter: QPainter, rect: QRectF, texts: Texts, colour: QColor) -> None:
    """Draw a ribbon that fades out at both ends, so that nobody takes it for a button."""
    ribbon, clear = QLinearGradient(rect.topLeft(), rect.topRight()), theme.translucent(colour, 0)
    ribbon.setStops([(0, clear), (0.22, colour), (0.78, colour), (1, clear)])
    edge = rect.height() * 0.03
    painter.fillRect(inset(rect, 0, 3 * edge), ribbon)
    for top in (0, rect.height() - edge):
        painter.fillRect(QRectF(0, top, rect.width(), edge), ribbon)
    write(painter, inset(rect, rect.width() * 0.22, 0), texts, theme.serif(rect.height() * 0.5), theme.GROUND)


def _squeezed(name: str, font: QFont, room: float) -> tuple[str, QFont]:
    """A long name is shrunk a little, or else cut. Only the narrowest plates condense it, slightly."""
    smallest = theme.font(font.pixelSize() * SQUEEZE, bold=True)
    if text_width(name, smallest) <= room - 1:
        return name, font
    if (brief := without_title(name)) != name:
        return _squeezed(brief, font, room)
    if room < CONDENSED_BELOW:
        font = smallest
        font.setStretch(QFont.Stretch.SemiCondensed)
    return QFontMetricsF(font).elidedText(name, Qt.TextElideMode.ElideRight, room), font
