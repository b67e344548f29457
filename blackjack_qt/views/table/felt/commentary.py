"""Shows the chances under the name plates, and a rival's remark near its cards."""

from PySide6.QtCore import QObject, QRectF, Slot

from blackjack_qt.viewmodels.table.commentary import CommentaryViewModel, Remark, chance_text
from blackjack_qt.views import theme
from blackjack_qt.views.table.felt.round_sprites import FeltLayout
from blackjack_qt.views.table.felt.scene import FeltScene
from blackjack_qt.views.table.felt.sprites import Key, Layer, Sprite, Sprites, drawn_in
from blackjack_qt.views.table.layout.bubble import nearest_free_place, taken_places
from blackjack_qt.views.table.pictures.labels import meter_picture, remark_picture, remark_sizes
from blackjack_qt.wording.language import tr


class Commentary(QObject):
    """It has sprites of its own, which change at once whatever else is moving, and hold nothing up."""

    def __init__(self, scene: FeltScene, commentary: CommentaryViewModel, parent: QObject) -> None:
        super().__init__(parent)
        self._scene, self._commentary, self.sprites = scene, commentary, Sprites(scene)
        self._drawn_for: object = None
        self._bubble = QRectF()
        for signal in (scene.arranged, scene.covered, commentary.changed):
            signal.connect(self._show)

    @Slot()
    def _show(self) -> None:
        layout, sprites = self._scene.current, {}
        if self._drawn_for is not self._scene.shape:  # a new size, screen or language
            self._drawn_for, self._bubble = self._scene.shape, QRectF()
            self.sprites.clear()
        if layout and not layout.state.betting:
            sprites = self._meters(layout) | self._remark(layout, self._commentary.remark)
        self.sprites.jump_to(sprites)

    def _meters(self, layout: FeltLayout) -> dict[Key, Sprite]:
        sprites = {}
        for place, chance in () if layout.state.is_paid else self._commentary.chances.items():
            room, text = layout.places.seats[place].meter, chance_text(chance)
            texts = tr("Wins match: {chance}").format(chance=text), text
            share, colour = round(chance, 2), theme.PLAYER_COLOURS[layout.state.seats[place].colour]
            sprites[Key("meter", place)] = drawn_in(room, Layer.LABELS, meter_picture, texts, share, colour)
        return sprites

    def _remark(self, layout: FeltLayout, remark: Remark | None) -> dict[Key, Sprite]:
        """A remark stays where it is while that is free. It lies under any card that flies over it."""
        if remark is None:
            self._bubble = QRectF()
            return {}
        taken = [*taken_places(layout.places, layout.shape), *(room for _, room in layout.descriptions)]
        if self._scene.covered_by != layout.shape.band:  # a banner soon passes, but a question stays
            taken.append(self._scene.covered_by)
        sizes = remark_sizes(remark.words)
        if self._bubble.size() not in sizes or any(map(self._bubble.intersects, taken)):
            speaker = layout.places.seats[remark.place].hand_bounds.center()
            self._bubble = nearest_free_place(sizes, speaker, taken, layout.shape)
        if self._bubble.isEmpty():
            return {}
        look = layout.state.seats[remark.place].look
        bubble = drawn_in(self._bubble, Layer.CARDS - 1, remark_picture, remark.words, look)
        return {Key("remark", remark.place): bubble}
