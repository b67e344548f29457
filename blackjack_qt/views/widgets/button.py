"""The one button. It can be disabled for a moment without dimming or losing the keyboard focus."""

from collections.abc import Callable
from enum import Enum, auto

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Slot
from PySide6.QtGui import QColor, QFont, QKeyEvent, QLinearGradient, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from blackjack_qt.views import theme
from blackjack_qt.views.painting import (
    centred_on,
    fill,
    inset,
    one_line_or_two,
    outline,
    smooth_painter,
    text_width,
    write,
)
from blackjack_qt.views.theme import px, target
from blackjack_qt.views.widgets.icons import Icon, draw_icon

ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
CAPTION_LINE = 1.4
LIP = 4


class ButtonStyle(Enum):
    """How much a button stands out."""

    PLAIN = auto()
    PRIMARY = auto()
    ON_FELT = auto()


FACES = {ButtonStyle.PLAIN: theme.BUTTON, ButtonStyle.PRIMARY: theme.GOLD}


class Button(QAbstractButton):
    """A button with a label, and a caption or an icon."""

    def __init__(
        self,
        name: str,
        label: str,
        on_tap: Callable[[], object] = lambda: None,
        *,
        caption: str = "",
        look: ButtonStyle = ButtonStyle.PLAIN,
        height: int = 56,
        text_size: int = 19,
        icon: Icon | None = None,
    ) -> None:
        super().__init__()
        self.look, self.label, self.caption = look, "", ""
        self._icon, self._text_size = icon, text_size
        self._available = True
        self.dim = self._held = self._owed_focus = self._chosen = False
        self.colour: QColor | None = None
        """A colour given here replaces that of the button's style."""
        self.label_icon: Icon | None = None
        self.setObjectName(f"{name}_button")
        self.set_label(label, caption)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.setMinimumSize(theme.SMALLEST_TARGET, target(height))
        if icon:
            self.setFixedSize(target(height), target(height))
        self.clicked.connect(lambda: on_tap())  # noqa: PLW0108 (the lambda drops `checked`)
        self.toggled.connect(self._ask_instead)

    def set_label(self, label: str, caption: str = "") -> None:
        if (label, caption) == (self.label, self.caption):
            return
        self.label, self.caption = label, caption
        self.setText(label.replace("&", "&&"))
        self.setAccessibleName(label)
        self.setAccessibleDescription(caption)
        self.updateGeometry()
        self.update()

    def set_look(self, look: ButtonStyle) -> None:
        if look is not self.look:
            self.look = look
            self.update()

    def set_chosen(self, chosen: bool) -> None:
        self._chosen = chosen
        self.setCheckable(True)
        self.setChecked(chosen)

    def set_available(self, available: bool, *, keep_look: bool = False) -> None:
        self._available = available
        if not keep_look and self.dim == available:
            self.dim = not available
            self.update()
        self._refresh()

    def set_held(self, held: bool) -> None:
        self._held = held
        self._refresh()

    def nextCheckState(self) -> None:
        """Outside a button group, the view-model says what is chosen; a tap only asks."""
        if self.group():
            super().nextCheckState()

    def sizeHint(self) -> QSize:
        widest = max(
            text_width(self.label, self._label_font()), text_width(self.caption, self._caption_font())
        )
        return QSize(round(widest) + px(44), self.minimumHeight())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER_KEYS:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()

    def paintEvent(self, _event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            self.paint_face(painter, QRectF(self.rect()))
            if self.hasFocus() or self._focus_is_parked():
                self._paint_focus(painter, QRectF(self.rect()))

    def corner(self) -> float:
        return min(px(16), self.height() / 4.5)

    def paint_face(self, painter: QPainter, rect: QRectF) -> None:
        face = self._paint_body(painter, rect)
        if self.isChecked() or (self.colour and self.look is ButtonStyle.PRIMARY):
            outline(painter, face, self.corner(), theme.GOLD, px(4 if self.colour else 3))
        if self._icon:
            draw_icon(painter, self._icon, face, self._ink())
        else:
            self._paint_words(painter, inset(face, px(6), 0))

    def _paint_body(self, painter: QPainter, rect: QRectF) -> QRectF:
        """Paint a key with a lip, which it sinks onto when it is pressed, and return its top face."""
        if self.look is ButtonStyle.ON_FELT:
            fill(painter, rect, self.corner(), theme.DEEP_SHADE if self.isDown() else theme.SHADE)
            return rect
        colour, face = self.colour or FACES[self.look], rect.adjusted(0, 0, 0, -px(LIP))
        if self.dim:
            fill(painter, rect, self.corner(), theme.PANEL)
            outline(painter, rect, self.corner(), theme.GLOW, 1)  # or it would have no shape on a panel
            return face
        if self.isDown():
            face, colour = face.translated(0, px(LIP)), colour.lighter(115)
        else:
            fill(painter, rect.adjusted(0, px(LIP), 0, 0), self.corner(), colour.darker(170))
        sheen = QLinearGradient(face.topLeft(), face.bottomLeft())
        sheen.setStops([(0, colour.lighter(114)), (0.4, colour)])
        fill(painter, face, self.corner(), sheen)
        return face

    def _paint_words(self, painter: QPainter, rect: QRectF) -> None:
        font, small, ink = self._label_font(), self._caption_font(), self._ink()
        if self.label_icon and self.caption and theme.metrics.narrow:
            write(painter, _above_label(rect), self.caption, small, ink)  # in the icon's place
            write(painter, _under_icon(rect), self.label, font, ink)
            return
        lines = self.caption.count("\n") + 1 if self.caption else 0
        label = rect.adjusted(0, 0, 0, -lines * small.pixelSize() * CAPTION_LINE)
        if self.label_icon:
            label = self._paint_label_icon(painter, self.label_icon, label)
        has_room = label.height() >= 2 * font.pixelSize() * CAPTION_LINE
        write(painter, label, one_line_or_two(self.label) if has_room else self.label, font, ink)
        if self.caption:
            is_plain = self.look is ButtonStyle.PLAIN and not (self.dim or self.colour or self.isChecked())
            caption = rect.adjusted(0, font.pixelSize() * 1.3, 0, 0)
            write(painter, caption, self.caption, small, theme.MUTED if is_plain else ink)

    def _paint_label_icon(self, painter: QPainter, icon: Icon, rect: QRectF) -> QRectF:
        """Paint the icon before the label if both fit, or else above it. Return the label's room."""
        size, words = self._label_font().pixelSize(), text_width(self.label, self._label_font())
        spare = rect.width() - words - 1.5 * size
        if spare >= 0 and not theme.metrics.narrow:
            centre = QPointF(rect.left() + spare / 2 + size * 0.55, rect.center().y())
            draw_icon(painter, icon, centred_on(centre, 2.2 * size, 2.2 * size), self._ink())
            return rect.adjusted(1.5 * size, 0, 0, 0)
        if self.caption:
            return rect
        side = rect.height() * 0.6
        draw_icon(painter, icon, centred_on(_above_label(rect).center(), side, side), self._ink())
        return _under_icon(rect)

    def _paint_focus(self, painter: QPainter, rect: QRectF) -> None:
        outline(painter, inset(rect, 2), self.corner() - 2, theme.GROUND, 4)
        outline(painter, rect, self.corner(), theme.TEXT, 3)

    def _ink(self) -> QColor:
        if self.dim:
            return theme.DISABLED
        if self.look is ButtonStyle.PRIMARY and not self.colour:
            return theme.GROUND
        return theme.GOLD if self.isChecked() else theme.TEXT

    def _label_font(self) -> QFont:
        return theme.text_font(self._text_size, bold=True)

    def _caption_font(self) -> QFont:
        return theme.caption_font(15, bold=self.label_icon is not None)

    @Slot(bool)
    def _ask_instead(self, checked: bool) -> None:
        """Treat a screen reader's Toggle, which sets the state without a click, as a tap."""
        if checked != self._chosen and not self.group():
            self.setChecked(self._chosen)
            self.click()

    def _focus_is_parked(self) -> bool:
        return self._owed_focus and self.window().focusWidget() is self.window().focusProxy()

    def _refresh(self) -> None:
        """Enable or disable the button, parking its focus on the page so that no neighbour takes it."""
        enabled = self._available and not self._held
        if not enabled and self.window().focusWidget() is self:
            self._owed_focus = True
            self.window().setFocus()
        self.setEnabled(enabled)
        if enabled and self._owed_focus:
            if self._focus_is_parked() and self.isVisible():
                self.setFocus()
            self._owed_focus = False


class HotSpot(Button):
    """A button that paints nothing but its focus, to lie over something that is drawn elsewhere."""

    def __init__(self, name: str, on_tap: Callable[[], object], parent: QWidget) -> None:
        super().__init__(name, "", on_tap)
        self.setParent(parent)
        self.setMinimumHeight(theme.SMALLEST_TARGET)

    def paint_face(self, painter: QPainter, rect: QRectF) -> None:
        if self.isDown():
            fill(painter, rect, self.corner(), theme.GLOW)


def _above_label(face: QRectF) -> QRectF:
    return face.adjusted(0, 0, 0, -face.height() * 0.36)


def _under_icon(face: QRectF) -> QRectF:
    return face.adjusted(0, face.height() * 0.48, 0, -face.height() * 0.06)
