"""Pictures in a graphics scene, which move from one list of sprites to the next.

Each is a plain pixmap item, so a frame runs no Python but the tweens. A picture is drawn when it changes.
"""

from collections.abc import Callable, Container, Mapping
from enum import IntEnum
from functools import cache, partial
from math import cos, pi
from typing import Concatenate, NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPixmap, QTransform
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from blackjack_qt.views.painting import Details
from blackjack_qt.views.table.felt.animation import Tween
from blackjack_qt.views.theme import metrics

ENTERING_SCALE = 0.6


class Key(NamedTuple):
    """The name by which a sprite is followed from one state of the felt to the next."""

    kind: str
    seat: int = 0
    hand: int = 0
    position: int = 0


class Layer(IntEnum):
    """A sprite covers those in lower layers."""

    GLOW = 0
    CLOTH = 1
    CARDS = 10
    CHIPS = 40
    LIFTED_CARDS = 45
    LABELS = 50
    ABOVE_ALL = 60


class Sprite(NamedTuple):
    """A picture, and where it lies."""

    picture: "partial[QPixmap]"
    centre: QPointF
    layer: float
    comes_from: QPointF | None = None
    """A sprite that comes from nowhere fades in."""
    goes_to: QPointF | None = None
    back: "partial[QPixmap] | None" = None
    """A card that is face up turns over from this picture."""
    size: float = 0
    """A picture grows and shrinks gradually if this gives any measure of how large it is drawn."""
    magnification: int = 1
    """A large picture with no detail is drawn small, to save memory."""


def drawn_in(
    room: QRectF,
    layer: float,
    draw: Callable[Concatenate[QSizeF, Details], QPixmap],
    *details: Details.args,
    **named: Details.kwargs,
) -> Sprite:
    """Return a sprite whose picture is drawn for the size of a room, and lies in its middle."""
    return Sprite(partial(draw, room.size(), *details, **named), room.center(), layer)


class SpriteItem(QGraphicsPixmapItem):
    """The item that shows a sprite."""

    def __init__(self, sprite: Sprite, scene: QGraphicsScene) -> None:
        super().__init__()
        self.sprite, self._scene = sprite, scene
        scene.addItem(self)
        self.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
        self.setZValue(sprite.layer)
        self.setTransform(QTransform.fromScale(sprite.magnification, sprite.magnification))
        self.show_pixmap((sprite.back or sprite.picture)())
        self.place(sprite.centre)

    def show_pixmap(self, pixmap: QPixmap) -> None:
        self.setPixmap(pixmap)
        self.setOffset(-QPointF(pixmap.width() // 2, pixmap.height() // 2) / pixmap.devicePixelRatio())

    def place(self, centre: QPointF) -> None:
        """Centre the item on a whole pixel, where a picture is copied rather than resampled."""
        ratio = metrics.pixel_ratio
        self.setPos(round(centre.x() * ratio) / ratio, round(centre.y() * ratio) / ratio)

    def slide(self, to: QPointF) -> Tween:
        start = self.pos()
        return lambda progress: self.place(start + (to - start) * progress)

    def zoom(self, start: float, end: float = 1) -> Tween:
        return lambda progress: self.setScale(start + (end - start) * progress)

    def fade_out(self) -> Tween:
        """Fade in the first half of a movement, so that old words never show through new ones."""
        return lambda progress: self.setOpacity(max(0, 1 - 2 * progress))

    def fade_in(self) -> Tween:
        """Appear in the second half of a movement."""
        return lambda progress: self.setOpacity(max(0, 2 * progress - 1))

    def resize(self, factor: float) -> Tween:
        """The old picture is stretched, and the new one is drawn only when the movement ends."""
        picture = cache(self.sprite.picture)

        def tween(progress: float) -> None:
            self.setScale(1 if progress == 1 else 1 + (factor - 1) * progress)
            if progress == 1:
                self.show_pixmap(picture())

        return tween

    def turn_over(self) -> Tween:
        """Flip to the sprite's picture, which is drawn only when it comes into view."""
        back, face = self.pixmap(), cache(self.sprite.picture)

        def tween(progress: float) -> None:
            self.show_pixmap(face() if progress > 0.5 else back)
            self.setTransform(QTransform.fromScale(max(0.02, abs(cos(pi * progress))), 1))

        return tween

    def removal(self) -> Tween:
        """Take the item out of the scene when its movement ends."""
        is_gone = False

        def tween(progress: float) -> None:
            nonlocal is_gone
            if progress == 1 and not is_gone:
                is_gone = True
                self._scene.removeItem(self)

        return tween

    def exit_to(self, point: QPointF, scale: float) -> list[Tween]:
        return [self.slide(point), self.zoom(1, scale), self.removal()]


class Sprites:
    """The sprites that a scene shows now, by key."""

    def __init__(self, scene: QGraphicsScene) -> None:
        self._scene = scene
        self.items: dict[Key, SpriteItem] = {}

    def add(self, sprite: Sprite) -> SpriteItem:
        """Add a sprite that has no key. The caller removes it."""
        return SpriteItem(sprite, self._scene)

    def put(self, key: Key, sprite: Sprite) -> list[Tween]:
        """Add a sprite that stays until the next `move_to`."""
        self.items[key] = self.add(sprite)
        return _enter(self.items[key])

    def remove(self, key: Key) -> None:
        self._scene.removeItem(self.items.pop(key))

    def rekey(self, new_key: Callable[[Key], Key]) -> None:
        self.items = {new_key(key): item for key, item in self.items.items()}

    def move_to(self, sprites: Mapping[Key, Sprite], held: Container[str] = ()) -> list[Tween]:
        """Return the movements to these sprites. Those of the `held` kinds keep their pictures for now."""
        tweens = []
        for key in self.items.keys() - sprites.keys():
            tweens += _leave(self.items.pop(key))
        for key, sprite in sprites.items():
            is_held = key.kind in held
            if item := self.items.get(key):
                tweens += _change(item, sprite._replace(picture=item.sprite.picture) if is_held else sprite)
            elif not is_held:
                tweens += self.put(key, sprite)
        return tweens

    def jump_to(self, sprites: Mapping[Key, Sprite]) -> None:
        for tween in self.move_to(sprites):
            tween(1)

    def clear(self) -> None:
        for key in list(self.items):
            self.remove(key)


def _enter(item: SpriteItem) -> list[Tween]:
    sprite = item.sprite
    if sprite.comes_from is None:
        item.setOpacity(0)
        return [item.fade_in()]
    item.place(sprite.comes_from)
    item.setScale(ENTERING_SCALE)
    tweens = [item.slide(sprite.centre), item.zoom(ENTERING_SCALE)]
    return [*tweens, item.turn_over()] if sprite.back else tweens


def _leave(item: SpriteItem) -> list[Tween]:
    if item.sprite.goes_to is None:
        return [item.fade_out(), item.removal()]
    return item.exit_to(item.sprite.goes_to, 0.55)


def _change(item: SpriteItem, sprite: Sprite) -> list[Tween]:
    before, item.sprite, tweens = item.sprite, sprite, []
    if before.layer != sprite.layer:
        item.setZValue(sprite.layer)
    if (before.picture.func, before.picture.args) != (sprite.picture.func, sprite.picture.args):
        if sprite.size != before.size:
            tweens.append(item.resize(sprite.size / before.size))
        if sprite.back and not before.back:
            tweens.append(item.turn_over())
        if not tweens:
            item.show_pixmap(sprite.picture())
    if before.centre != sprite.centre:
        tweens.append(item.slide(sprite.centre))
    return tweens
