"""What lies on the table at one moment."""

from collections.abc import Hashable

from PySide6.QtCore import QRectF, QSize, Signal
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from blackjack_qt.viewmodels.table.felt import FeltState
from blackjack_qt.views import theme
from blackjack_qt.views.table.felt.round_sprites import CENTREPIECES, HEADLINE, FeltLayout
from blackjack_qt.views.table.felt.sprites import SpriteItem, Sprites
from blackjack_qt.views.table.layout.shape import TableShape
from blackjack_qt.views.table.pictures.cloth import cloth_picture
from blackjack_qt.views.theme import metrics


class StillScene(QGraphicsScene):
    """Holds the cloth, and the sprites of one state of the felt. `FeltScene` adds the movement."""

    arranged = Signal()
    """Things lie in new places, or have new descriptions."""
    covered = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self._sprites, self._cloth = Sprites(self), QGraphicsPixmapItem()
        self.addItem(self._cloth)
        self._cloth.setZValue(-1)
        self._cloth.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self._cloth_for: Hashable = None
        self._state: FeltState | None = None
        self.shape = TableShape(QSize(1280, 632))
        self.current: FeltLayout | None = None
        self.covered_by = QRectF()

    @property
    def cards(self) -> list[SpriteItem]:
        return [item for key, item in self._sprites.items.items() if key.kind == "card"]

    def cover(self, rect: QRectF) -> None:
        """What is in the middle of the table makes way for a widget that lies over it."""
        self.covered_by = rect
        self._show_centrepiece()
        self.covered.emit()

    @property
    def shows_headline(self) -> bool:
        return HEADLINE in self._sprites.items and self._sprites.items[HEADLINE].isVisible()

    def _lay_out(self, state: FeltState) -> FeltLayout:
        self._state = state
        wanted = self.shape.size, state.table.records_id, theme.cloth_on(state.table), metrics.pixel_ratio
        if wanted != self._cloth_for:
            self._cloth_for = wanted
            self._cloth.setPixmap(cloth_picture(self.shape, state.table))
        return FeltLayout(state, self.shape)

    def _settle(self, layout: FeltLayout) -> None:
        self._sprites.jump_to(layout.sprites)
        self._describe(layout)

    def _describe(self, layout: FeltLayout) -> None:
        self.current = layout
        self._show_centrepiece()
        self.arranged.emit()

    def _show_centrepiece(self) -> None:
        for key in CENTREPIECES:
            if item := self._sprites.items.get(key):
                item.setVisible(not item.sceneBoundingRect().intersects(self.covered_by))
