"""Large buttons with a picture, and the rows that they are laid out in."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QRadialGradient
from PySide6.QtWidgets import QLayout, QSizePolicy

from blackjack_qt.views import theme
from blackjack_qt.views.painting import (
    LEFT,
    blank_pixmap,
    centred_on,
    fill,
    inset,
    on_two_lines,
    outline,
    smooth_painter,
    text_width,
    write,
)
from blackjack_qt.views.theme import metrics, px
from blackjack_qt.views.widgets.button import Button
from blackjack_qt.views.widgets.layouts import column, stretch_row

Picture = Callable[[QPainter], None]
"""A picture draws on `CANVAS`, which the tile scales to its room."""

CANVAS = QRectF(0, 0, 360, 200)
LARGEST_PICTURE = 1.7
LONG = 2.2
"""A tile this many times as wide as it is tall has its picture beside the words."""
TILE_GAP = 14
CAPTION_SIZE = 16


class Tile(Button):
    """A picture over a title and a caption. It takes all the room that it is given."""

    def __init__(
        self,
        name: str,
        title: str,
        on_tap: Callable[[], object],
        picture: Picture,
        *,
        caption: str = "",
        colour: QColor = theme.PANEL,
    ) -> None:
        super().__init__(name, title, on_tap, caption=caption)
        self._picture, self.colour = picture, colour
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)

    def set_caption(self, caption: str) -> None:
        self.set_label(self.label, caption)
        self.window().update()  # its neighbours' titles may move with its own

    def corner(self) -> float:
        return px(22)

    def paint_face(self, painter: QPainter, rect: QRectF) -> None:
        paint_lit_cloth(painter, rect, self.colour or theme.PANEL, self)
        inner = self._inner()
        if self._is_long():
            self._paint_text(painter, inner.adjusted(0, 0, -inner.width() * 0.55, 0))
            self._paint_picture(painter, inner.adjusted(inner.width() * 0.46, 0, 0, 0))
        else:
            title = self._paint_text(painter, inner)
            above = QRectF(inner.topLeft(), QPointF(inner.right(), title.top() - px(6)))
            left = max(title.right() + px(6), inner.left() + inner.width() * 0.2)
            beside = QRectF(QPointF(left, inner.top()), QPointF(inner.right(), title.bottom() - px(4)))
            self._paint_picture(painter, beside if _scale_in(beside) > 1.15 * _scale_in(above) else above)

    def _inner(self) -> QRectF:
        return inset(QRectF(self.rect()), px(16 if metrics.narrow else 18), min(px(18), self.height() * 0.07))

    def _is_long(self) -> bool:
        return self.width() > LONG * self.height()

    def _wrapped_caption(self) -> str:
        """Break a long caption over two lines, rather than write it smaller than its neighbours'."""
        room = self._inner().width() * (0.45 if self._is_long() else 1)
        if text_width(self.caption, theme.caption_font(CAPTION_SIZE)) <= room:
            return self.caption
        return on_two_lines(self.caption).replace("\n· ", "\n").replace(" ·\n", "\n")

    def _caption_lines(self) -> int:
        """Return the most lines of caption that a tile in this row has, so that the titles line up."""
        neighbours = (self.parentWidget() or self).findChildren(Tile)
        in_its_row = [tile for tile in neighbours if (tile.y(), tile.height()) == (self.y(), self.height())]
        return max(tile._wrapped_caption().count("\n") + 1 for tile in (self, *in_its_row))

    def _paint_text(self, painter: QPainter, rect: QRectF) -> QRectF:
        """Paint the words at the bottom or, on a long tile, halfway up. Return what the title covers."""
        title_size = 40 if rect.width() > px(500) and self.height() > px(240) else 28
        large, small = theme.serif(px(title_size)), theme.caption_font(CAPTION_SIZE)
        caption, lines = self._wrapped_caption(), self._caption_lines()
        below, above = lines * small.pixelSize() * 1.4, large.pixelSize() * 1.4
        title = QRectF(rect.left(), rect.bottom() - below - above, rect.width(), above)
        if self._is_long():
            title.moveTop(rect.center().y() - (above + below) / 2)
        width = write(painter, title, self.label, large, theme.MUTED if self.dim else theme.TEXT, LEFT)
        ink = theme.MUTED if self.colour == theme.PANEL else theme.TEXT
        under = QRectF(rect.left(), title.bottom(), rect.width(), below)
        write(painter, under, caption, small, ink, Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        return QRectF(title.left(), title.top(), width, above)

    def _paint_picture(self, painter: QPainter, room: QRectF) -> None:
        """Paint the picture through a pixmap of its final density, so that cards and chips are sharp."""
        scale = _scale_in(room)
        if scale <= 0:
            return
        pixmap = blank_pixmap(CANVAS.width(), CANVAS.height(), max(1, scale * self.devicePixelRatio()))
        with smooth_painter(pixmap) as canvas:
            self._picture(canvas)
        place = centred_on(room.center(), CANVAS.width() * scale, CANVAS.height() * scale)
        size = (place.size() * self.devicePixelRatio()).toSize()
        pixmap = pixmap.scaled(size, mode=Qt.TransformationMode.SmoothTransformation)
        pixmap.setDevicePixelRatio(self.devicePixelRatio())
        painter.setOpacity(0.35 if self.dim else 1)
        painter.drawPixmap(place.topLeft().toPoint(), pixmap)
        painter.setOpacity(1)


def _scale_in(room: QRectF) -> float:
    return min(room.width() / CANVAS.width(), room.height() / CANVAS.height(), LARGEST_PICTURE * metrics.unit)


def paint_lit_cloth(painter: QPainter, rect: QRectF, colour: QColor, button: Button) -> None:
    """Paint a button's face as cloth that is lit from above, and brighter under a finger."""
    colour = theme.PANEL if button.dim else colour.lighter(125 if button.isDown() else 100)
    centre = QPointF(rect.center().x(), rect.top() + rect.height() * 0.35)
    light = QRadialGradient(centre, max(rect.width(), rect.height()) * 0.75)
    lighter, darker = (150, 100) if colour.value() < theme.BUTTON.value() else (105, 175)
    light.setStops([(0, colour.lighter(lighter)), (1, colour.darker(darker))])
    fill(painter, rect, button.corner(), light)
    outline(painter, rect, button.corner(), theme.GLOW, 1)


def tile_rows(tiles: Sequence[Tile], across: int) -> QLayout:
    """Lay out tiles in rows, and stretch a short row to the full width."""
    rows = (tiles[first : first + across] for first in range(0, len(tiles), across))
    return column(*((stretch_row(*each, gap=TILE_GAP), 1) for each in rows), gap=TILE_GAP)
