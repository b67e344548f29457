"""Players' names: a field to type them, buttons to tap them, and their avatars."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from blackjack_qt.game.faces import Look
from blackjack_qt.viewmodels.lobby.names import NameEntry
from blackjack_qt.views import theme
from blackjack_qt.views.art import draw_face
from blackjack_qt.views.painting import LEFT, centred_on, fill, inset, write
from blackjack_qt.views.theme import px
from blackjack_qt.views.widgets.button import Button
from blackjack_qt.views.widgets.field import TextField
from blackjack_qt.views.widgets.icons import Icon, draw_icon
from blackjack_qt.views.widgets.layouts import column, row
from blackjack_qt.views.widgets.repeater import Repeater
from blackjack_qt.views.widgets.surfaces import Drawing
from blackjack_qt.views.widgets.text import Paragraph, announce
from blackjack_qt.wording.language import tr


class Avatar(Drawing):
    """A disc in a player's colour, with their face."""

    def __init__(self, size: int) -> None:
        super().__init__()
        self._look = Look()
        self.setFixedSize(px(size), px(size))

    def show_look(self, look: Look) -> None:
        self._look = look
        self.update()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        draw_face(painter, rect, self._look)


class FaceButton(Button):
    """A player's disc, which opens the choice of faces."""

    def __init__(self, name: str, on_tap: Callable[[], object]) -> None:
        super().__init__(name, "", on_tap, icon=Icon.PLUS)
        self._shown, self._is_faded = Look(), False

    def show_player(self, name: str, look: Look, dim: bool = False) -> None:
        self._shown, self._is_faded = look, dim
        self.set_label(tr("Face and colour: {name}").format(name=name))
        self.update()

    def paint_face(self, painter: QPainter, rect: QRectF) -> None:
        key = inset(self._paint_body(painter, rect), px(3))
        disc = centred_on(key.center(), key.height(), key.height())
        draw_face(painter, disc, self._shown, self._is_faded)


class NameButton(Button):
    """A name to tap, beside its face, or beside a plus if nobody has that name yet."""

    def __init__(self, pick: Callable[[str], object]) -> None:
        super().__init__("", "", lambda: pick(self.label), height=60)
        self._shown: Look | None = None
        self._is_faded = False

    def show_name(self, name: str, look: Look | None, dim: bool = False) -> None:
        self._shown, self._is_faded = look, dim
        self.setObjectName(f"name_{name}_button")
        self.set_label(name)
        self.update()

    def _paint_words(self, painter: QPainter, rect: QRectF) -> None:
        side = px(42)
        disc = QRectF(rect.left() + px(4), rect.center().y() - side / 2, side, side)
        if self._shown:
            draw_face(painter, disc, self._shown, self.dim or self._is_faded)
        else:
            fill(painter, disc, side / 2, theme.PANEL)
            draw_icon(painter, Icon.TICK if self.isChecked() else Icon.PLUS, disc, self._ink())
        words = rect.adjusted(side + px(10), 0, 0, 0)
        write(painter, words, self.label, self._label_font(), self._ink(), LEFT)


class NameGrid(QWidget):
    """Names to tap, under a title. It hides when there are none."""

    def __init__(self, title: str, pick: Callable[[str], object], columns: int) -> None:
        super().__init__()
        self._buttons = Repeater(lambda _place: NameButton(pick), columns, gap=8)
        self.setLayout(column(Paragraph(title, 17, theme.MUTED), self._buttons, gap=6))

    def show_names(self, looks: Mapping[str, Look | None], is_available: bool = True) -> None:
        for button, name in self._buttons.pair(looks):
            button.show_name(name, looks[name])
            button.set_available(is_available)
        self.setVisible(bool(looks))


class NameField(QWidget):
    """A field for names with its button, and a hint, a warning or a refusal right under it."""

    def __init__(
        self, field: TextField, entry: NameEntry, action: Button, avatar: Avatar | None = None
    ) -> None:
        super().__init__()
        self._field, self._entry, self._action = field, entry, action
        self._note = Paragraph(size=16)
        self._suggestion = Button("suggestion", "", self._use_suggestion)
        self.setLayout(column(row(avatar, (field, 1), action, gap=8), self._note, self._suggestion, gap=6))

    def set_available(self, available: bool) -> None:
        self._field.setEnabled(available)
        self._action.set_available(available)

    def refresh(self, hint: str, warning: str = "") -> None:
        error = self._entry.error_text
        self._field.set_text(self._entry.text)
        ink = theme.LOSS if error else theme.GOLD if warning else theme.MUTED
        self._note.set_text(error or warning or hint, ink)
        self._suggestion.set_label(self._entry.suggestion_label)
        self._suggestion.setVisible(bool(self._entry.suggestion))
        announce(self, error or warning)

    def _use_suggestion(self) -> None:
        self._entry.accept_suggestion()
        self._field.setFocus()
        self._action.click()
