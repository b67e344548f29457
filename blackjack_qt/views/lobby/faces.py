"""The sheet on which a person chooses a face and a colour."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter
from PySide6.QtWidgets import QLayout

from blackjack_qt.game.faces import COLOURS, PEOPLE, Look
from blackjack_qt.viewmodels.lobby.faces import FaceViewModel
from blackjack_qt.viewmodels.support.navigation import Navigator
from blackjack_qt.views import theme
from blackjack_qt.views.art import draw_face
from blackjack_qt.views.painting import centred_on, inset, outline, write
from blackjack_qt.views.sheet import Sheet
from blackjack_qt.views.theme import metrics, px
from blackjack_qt.views.widgets.button import Button, ButtonStyle
from blackjack_qt.views.widgets.icons import draw_tick
from blackjack_qt.views.widgets.layouts import grid
from blackjack_qt.wording.faces import colour_name, face_name
from blackjack_qt.wording.language import tr


class LookChoice(Button):
    """A disc to choose, over the names of the others who have it. The chosen one has a ring and a tick."""

    def __init__(self, name: str, label: str, on_tap: Callable[[], object], height: int) -> None:
        super().__init__(name, label, on_tap, height=height)
        self._shown = Look()

    def show_look(self, look: Look, is_chosen: bool, holders: list[str]) -> None:
        self._shown = look
        self.set_label(self.label, ", ".join(holders))
        self.set_chosen(is_chosen)
        self.update()

    def paint_face(self, painter: QPainter, rect: QRectF) -> None:
        font = theme.text_font(15)
        above = rect.adjusted(0, 0, 0, -font.pixelSize() * 1.3)
        side = min(above.width(), above.height())
        ring = centred_on(above.center(), side, side)
        draw_face(painter, inset(ring, px(8 if self.isDown() else 5)), self._shown)
        smallest = QFontMetricsF(theme.font(theme.SMALLEST_TEXT))
        holders = smallest.elidedText(self.caption, Qt.TextElideMode.ElideRight, rect.width())
        write(painter, rect.adjusted(0, ring.bottom(), 0, 0), holders, font, theme.MUTED)
        if self.isChecked():
            outline(painter, ring, side / 2, theme.GOLD, px(3))
            draw_tick(painter, QRectF(ring.right() - px(26), ring.bottom() - px(26), px(26), px(26)))


class FacePage(Sheet):
    """The faces, all on the player's colour, and the colours under them."""

    def __init__(self, faces: FaceViewModel, navigator: Navigator) -> None:
        super().__init__(navigator)
        self._faces = faces
        self.refresh_on(faces.changed)

    def build(self) -> QLayout:
        faces = self._faces
        columns, height = (4, 160) if metrics.tall else (6, 116) if metrics.narrow else (8, 140)
        self._people = {
            face: LookChoice(f"face_{face}", face_name(face), partial(faces.choose_face, face), height)
            for face in PEOPLE
        }
        self._colours = [
            LookChoice(f"colour_{colour}", colour_name(colour), partial(faces.choose_colour, colour), 88)
            for colour in range(COLOURS)
        ]
        done = Button("done", tr("Done"), self.navigator.back, look=ButtonStyle.PRIMARY, height=60)
        people = grid(list(self._people.values()), columns, gap=4)
        return self.sheet("", people, grid(self._colours, COLOURS, gap=4), done, widest=1060)

    def refresh(self) -> None:
        mine, others = self._faces.look, self._faces.others.items()
        self.set_title(tr("Choose your face, {name}").format(name=self._faces.player.name))
        for face, choice in self._people.items():
            holders = [player.name for player, look in others if look.face == face]
            choice.show_look(Look(face, mine.colour), face == mine.face, holders)
        for colour, choice in enumerate(self._colours):
            holders = [player.name for player, look in others if look.colour == colour]
            choice.show_look(Look("", colour), colour == mine.colour, holders)
