"""Cards and chips, rendered from SVG once for each size in physical pixels."""

from functools import cache, lru_cache

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from blackjack_qt.assets import RESOURCES
from blackjack_qt.game.cards import Card
from blackjack_qt.viewmodels.wording.numbers import chip_face
from blackjack_qt.views import theme
from blackjack_qt.views.painting import fill, inset, smooth_painter, write

PICTURES_KEPT = 96
CARD_ASPECT = 250 / 350
SMALL_FACE_HEIGHT = 56
CARD_CORNER = 16 / 350
SHADOW = QColor(0, 0, 0, 70)
SHADOW_DROP = 0.018
CHIP_COLOURS = {1: "white", 5: "red", 10: "blue", 25: "green", 100: "black", 500: "purple", 1000: "gold"}
HIGH_CHIP_COLOURS = ("orange", "teal")
LIGHT_CHIPS = ("white", "gold")


@cache
def _drawing(name: str) -> QSvgRenderer:
    return QSvgRenderer(str(RESOURCES / f"{name}.svg"))


def picture(name: str, size: QSize, ratio: float) -> QPixmap:
    """With its shadow baked in: a shadow effect on each card would cost several times the frame."""
    physical = (size * ratio).expandedTo(QSize(1, 1))
    return _render(name, physical.width(), physical.height())


def card_picture(card: Card | None, size: QSize, ratio: float, small: bool = False) -> QPixmap:
    """None is the back. A small face has only a large rank and suit."""
    if card is None:
        return picture("cards/back", size, ratio)
    return picture(f"cards/small/{card.code}" if small else f"cards/{card.code}", size, ratio)


def draw_chip(painter: QPainter, rect: QRectF, amount: int, numbered: bool = True) -> None:
    colour = chip_colour(amount)
    whole = rect.toRect()
    painter.drawPixmap(whole, picture(f"chips/{colour}", whole.size(), painter.device().devicePixelRatio()))
    if numbered:
        face = inset(rect, rect.width() * 0.2).translated(0, -rect.height() * SHADOW_DROP)
        ink = theme.GROUND if colour in LIGHT_CHIPS else QColor(Qt.GlobalColor.white)
        write(painter, face, chip_face(amount), theme.font(rect.height() * 0.29, bold=True), ink)


def chip_colour(amount: int) -> str:
    if amount >= 10 * max(CHIP_COLOURS):
        return HIGH_CHIP_COLOURS[(len(str(amount)) + 1) % len(HIGH_CHIP_COLOURS)]
    return CHIP_COLOURS[max(value for value in CHIP_COLOURS if value <= amount)]


@lru_cache(maxsize=PICTURES_KEPT)  # QPixmapCache would keep a timer running
def _render(name: str, width: int, height: int) -> QPixmap:
    size = QSize(width, height)
    pixmap = QPixmap(size)
    pixmap.fill(Qt.GlobalColor.transparent)
    is_chip = name.startswith("chips/")
    drop = round(size.height() * SHADOW_DROP * (2 if is_chip else 1))
    side = drop / 2 if is_chip else 0
    face = QRectF(pixmap.rect()).adjusted(side, 0, -side, -drop)
    with smooth_painter(pixmap) as painter:
        fill(painter, face.translated(0, drop), face.height() * (0.5 if is_chip else CARD_CORNER), SHADOW)
        _drawing(name).render(painter, face)
    return pixmap
