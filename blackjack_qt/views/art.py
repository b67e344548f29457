"""Cards, chips and faces, rendered from SVG once for each size in physical pixels."""

from collections.abc import Sequence
from enum import StrEnum
from functools import cache, lru_cache
from math import ceil, cos, inf, log, radians, sin

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFont,
    QLinearGradient,
    QPainter,
    QPen,
    QPixmap,
    QRadialGradient,
    QTransform,
)
from PySide6.QtSvg import QSvgRenderer

from blackjack_qt.assets import RESOURCES
from blackjack_qt.game.cards import Card, Rank
from blackjack_qt.game.faces import ANIMALS, COLOURS, PEOPLE, Look
from blackjack_qt.game.prizes import Back, Cloth, Prize
from blackjack_qt.game.venues import Venue
from blackjack_qt.viewmodels.support.chips import TALLEST_STACK, chips_for
from blackjack_qt.views import theme
from blackjack_qt.views.painting import (
    blank_pixmap,
    centred_on,
    fill,
    inset,
    outline,
    smooth_painter,
    text_width,
    write,
)
from blackjack_qt.wording.numbers import chip_face

PICTURES_KEPT, BARE_PICTURES_KEPT = 96, 144
"""The cache of bare pictures has room for the court cards, the back, the chips and the faces."""
CARD_ASPECT = 250 / 350
SMALL_FACE_HEIGHT = 56
CARD_CORNER = 16 / 350
COURT_RANKS = (Rank.JACK, Rank.QUEEN, Rank.KING)
SHADOW = QColor(0, 0, 0, 70)
SHADOW_DROP = 0.018
CHIP_COLOURS = {1: "white", 5: "red", 10: "blue", 25: "green", 100: "black", 500: "purple", 1000: "gold"}
HIGH_CHIP_COLOURS = ("orange", "teal")
CHIP_SLANT, CHIP_THICKNESS, THINNEST_CHIP = 0.56, 0.12, 0.065
"""These are shares of a stacked chip's width: its face, its edge, and its edge where height is short."""
CHIP_INSERT = QColor("#ece6d6")
LIGHT_CHIPS = ("white", "gold")
FACE_STEP = 1.25
"""Faces are rendered in sizes this far apart, so that one that grows is not rendered for every frame."""


class Face(StrEnum):
    """The ways to draw a card, by their folders."""

    FULL = "cards"
    SMALL = "cards/small"
    """A small card has only a large rank and suit."""
    OVERLAPPED = "cards/overlapped"
    """An overlapped card has them at the left, where the next card leaves them showing."""
    SIDEWAYS = "cards/sideways"
    """A card that lies across its hand has them upright."""

    @classmethod
    def of(cls, is_small: bool, is_clear: bool = True, is_sideways: bool = False) -> "Face":
        """Choose how to draw a card. It is clear if no other card covers its middle."""
        if not is_small:
            return cls.FULL
        if is_sideways:
            return cls.SIDEWAYS
        return cls.SMALL if is_clear else cls.OVERLAPPED

    def drawing_of(self, card: Card | None) -> str:
        """Return the name of a card's drawing, or of the back for None."""
        return f"{self}/{card.code}" if card else f"backs/{theme.in_use.back}"


def _drawing(name: str) -> QSvgRenderer:
    return QSvgRenderer(str(RESOURCES / f"{name}.svg"))


plain_drawing = cache(_drawing)


def picture(name: str, size: QSize, ratio: float) -> QPixmap:
    """Render a drawing with its shadow baked in, since Qt's shadow effect is far too slow."""
    physical = (size * ratio).expandedTo(QSize(1, 1))
    return _render(name, physical.width(), physical.height())


def card_picture(card: Card | None, size: QSize, ratio: float, face: Face = Face.FULL) -> QPixmap:
    return picture(face.drawing_of(card), size, ratio)


def draw_card(
    painter: QPainter, rect: QRectF, card: Card | None, largest: int, face: Face = Face.FULL
) -> None:
    """Draw a card. A court card or the back is rendered once, `largest` tall, and scaled down."""
    name, ratio = face.drawing_of(card), painter.device().devicePixelRatio()
    if card and (face is not Face.FULL or card.rank not in COURT_RANKS):
        plain_drawing(name).render(painter, rect)
        return
    kept = _bare_picture(name, round(largest * ratio * CARD_ASPECT), round(largest * ratio))
    sharp = round(rect.height() * ratio * 1.4)
    if sharp < kept.height():  # a painter blends only neighbouring pixels, so it cannot shrink by much
        kept = kept.scaledToHeight(sharp, Qt.TransformationMode.SmoothTransformation)
    painter.drawPixmap(rect, kept, QRectF(kept.rect()))


def draw_chip(painter: QPainter, rect: QRectF, amount: int, colour: str) -> None:
    whole = rect.toRect()
    painter.drawPixmap(whole, picture(f"chips/{colour}", whole.size(), painter.device().devicePixelRatio()))
    face = inset(rect, rect.width() * 0.25).translated(0, -rect.height() * SHADOW_DROP)
    text, font = chip_face(amount), theme.font(rect.height() * 0.27, bold=True)
    if text_width(text, theme.font(theme.SMALLEST_TEXT, bold=True)) > face.width():
        font.setStretch(QFont.Stretch.Condensed)
        face = inset(face, -rect.width() * 0.05)
    ink = theme.GROUND if colour in LIGHT_CHIPS else QColor(Qt.GlobalColor.white)
    write(painter, face, text, font, ink)


def draw_stack(
    painter: QPainter, base: QPointF, width: float, amount: int, rise: float = inf, like: int = 0
) -> None:
    """Draw a bet as a slanted stack of chips that stands on `base` and is at most `rise` high."""
    most = int(max(2, min(TALLEST_STACK, rise / (width * THINNEST_CHIP))))
    face, stack = centred_on(base, width, width * CHIP_SLANT), chips_for(amount, like, most)[::-1]
    edge = min(width * CHIP_THICKNESS, rise / max(1, len(stack)))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(SHADOW)
    painter.drawEllipse(inset(face, -width * 0.04).translated(width * 0.03, width * 0.04))
    for level, value in enumerate(stack):
        askew = width * 0.018 * (level * level % 3 - 1)
        _draw_stacked_chip(painter, face.translated(askew, -level * edge), edge, chip_colour(value), level)


def draw_chip_edges(painter: QPainter, rect: QRectF, amount: int, count: int) -> None:
    """Draw a roll of chips, seen from the side."""
    colour, edge = chip_colour(amount), rect.height() / count
    for level in range(count):
        chip = QRectF(rect.left(), rect.top() + level * edge, rect.width(), edge * 0.84)
        fill(painter, chip, edge / 4, _clay(colour))
        for share in (0.08, 0.52):
            left = chip.left() + chip.width() * (share + level * level % 5 * 0.06)
            painter.fillRect(QRectF(left, chip.top(), chip.width() * 0.14, chip.height()), _insert(colour))
    roundness = QLinearGradient(rect.topLeft(), rect.topRight())
    shades = ((0, 170), (0.35, 10), (0.6, 40), (1, 190))
    roundness.setStops([(share, theme.translucent(SHADOW, alpha)) for share, alpha in shades])
    painter.fillRect(rect, roundness)


def draw_face(painter: QPainter, rect: QRectF, look: Look, dim: bool = False) -> None:
    """Draw a player's disc: their face on their colour, or faded on grey."""
    colour = theme.DISABLED if dim else theme.PLAYER_COLOURS[look.colour % COLOURS]
    fill(painter, rect, rect.height() / 2, colour)
    if look.face not in PEOPLE + ANIMALS:
        return
    pixels = rect.height() * abs(painter.deviceTransform().m22())
    side = ceil(FACE_STEP ** ceil(log(max(pixels, 1), FACE_STEP)))
    face = _bare_picture(f"faces/{look.face}", side, side)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.setOpacity(painter.opacity() * (0.5 if dim else 1))
    painter.drawPixmap(rect, face, QRectF(face.rect()))
    painter.restore()


def draw_venue(painter: QPainter, rect: QRectF, venue: Venue) -> None:
    """Draw a venue as large as fits, in the middle of a rectangle."""
    drawing = plain_drawing(f"career/venue_{venue.number}")
    size = drawing.viewBoxF().size().scaled(rect.size(), Qt.AspectRatioMode.KeepAspectRatio)
    if not size.isEmpty():  # or the renderer would fill the whole device
        drawing.render(painter, centred_on(rect.center(), size.width(), size.height()))


def cloth_print(cloth: Cloth, side: float, ratio: float) -> QBrush:
    """Return a brush that repeats a cloth's pattern, in squares of the given side."""
    if cloth is Cloth.PLAIN:
        return QBrush()
    brush = QBrush(_bare_picture(f"cloths/{cloth}", round(side * ratio), round(side * ratio)))
    brush.setTransform(QTransform.fromScale(1 / ratio, 1 / ratio))
    return brush


def draw_prize(painter: QPainter, rect: QRectF, prize: Prize) -> None:
    """Draw a card back in the middle of a rectangle, or fill the rectangle with a sample of a cloth."""
    ratio = painter.device().devicePixelRatio()
    if isinstance(prize, Back):
        height = min(rect.height(), rect.width() / CARD_ASPECT)
        card = centred_on(rect.center(), height * CARD_ASPECT, height).toRect()
        painter.drawPixmap(card, picture(f"backs/{prize}", card.size(), ratio))
        return
    colour, short = theme.PRIZE_CLOTHS[prize], min(rect.width(), rect.height())
    light = QRadialGradient(rect.center(), max(rect.width(), rect.height()) * 0.7)
    light.setStops([(0, colour.lighter(112)), (1, colour.darker(150))])
    painter.save()
    fill(painter, rect, short * 0.1, light)
    outline(painter, rect, short * 0.1, theme.GOLD.darker(125), 2)
    painter.setOpacity(painter.opacity() * 0.4)
    painter.setBrushOrigin(rect.topLeft())
    fill(painter, inset(rect, 2), short * 0.1, cloth_print(prize, short * 0.62, ratio))
    painter.restore()


def _draw_stacked_chip(painter: QPainter, bottom: QRectF, edge: float, colour: str, level: int) -> None:
    top = bottom.translated(0, -edge)
    painter.setBrush(_clay(colour).darker(135))
    painter.setPen(QPen(SHADOW, 1))
    painter.drawEllipse(bottom)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.drawRect(QRectF(top.left(), top.center().y(), top.width(), edge))
    painter.setBrush(_insert(colour))
    for middle in range(22 + level * 23 % 40, 170, 56):
        ends = (radians(middle - 9), radians(middle + 9))
        one, other = (
            top.center() + QPointF(cos(at) * top.width(), sin(at) * top.height()) / 2 for at in ends
        )
        down = QPointF(0, edge * 0.9)
        painter.drawPolygon([one, other, other + down, one + down])
    size = (top.size() * painter.device().devicePixelRatio()).toSize()
    face = _bare_picture(f"chips/{colour}", size.width(), size.height())
    painter.drawPixmap(top, face, QRectF(face.rect()))


def _insert(colour: str) -> QColor:
    return _clay("blue") if colour == "white" else CHIP_INSERT


@cache
def _clay(colour: str) -> QColor:
    """Return the colour of a chip's body, read from between two inserts of its drawing."""
    return _bare_picture(f"chips/{colour}", 100, 100).toImage().pixelColor(65, 8)


@lru_cache(maxsize=BARE_PICTURES_KEPT)
def _bare_picture(name: str, width: int, height: int) -> QPixmap:
    """Render a drawing with no shadow, at a size in physical pixels."""
    pixmap = blank_pixmap(width, height, ratio=1)
    with smooth_painter(pixmap) as painter:
        _drawing(name).render(painter)
    return pixmap


def rack_colours(amounts: Sequence[int]) -> list[str]:
    """Give each chip on offer a colour of its own. The smaller of two that are alike keeps the usual one.

    >>> rack_colours([5, 20, 50, 100, 150])
    ['red', 'blue', 'green', 'black', 'orange']
    """
    usual = [chip_colour(amount) for amount in amounts]
    every_colour = (*HIGH_CHIP_COLOURS, *reversed(CHIP_COLOURS.values()))
    spare = (colour for colour in every_colour if colour not in usual)
    return [next(spare) if colour in usual[:place] else colour for place, colour in enumerate(usual)]


def chip_colour(amount: int) -> str:
    if amount >= 10 * max(CHIP_COLOURS):
        return HIGH_CHIP_COLOURS[(len(str(amount)) + 1) % len(HIGH_CHIP_COLOURS)]
    return CHIP_COLOURS[max(value for value in CHIP_COLOURS if value <= amount)]


@lru_cache(maxsize=PICTURES_KEPT)  # QPixmapCache would keep a timer running
def _render(name: str, width: int, height: int) -> QPixmap:
    pixmap = blank_pixmap(width, height, ratio=1)
    is_chip = name.startswith("chips/")
    drop = round(height * SHADOW_DROP * (2 if is_chip else 1))
    side = drop / 2 if is_chip else 0
    face = QRectF(pixmap.rect()).adjusted(side, 0, -side, -drop)
    with smooth_painter(pixmap) as painter:
        fill(painter, face.translated(0, drop), face.height() * (0.5 if is_chip else CARD_CORNER), SHADOW)
        _drawing(name).render(painter, face)
    return pixmap
