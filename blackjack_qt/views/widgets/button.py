"""The one button. It can be disabled for a moment without dimming or losing the keyboard focus."""

from collections.abc import Callable
from enum import Enum, auto

from PySide6.QtCore import QRectF, QSize, Qt, Slot
from PySide6.QtGui import QColor, QFont, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from blackjack_qt.views import theme
from blackjack_qt.views.painting import fill, inset, on_two_lines, outline, smooth_painter, text_width, write
from blackjack_qt.views.theme import px, target
from blackjack_qt.views.widgets.icons import Icon, draw_icon

ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
CAPTION_LINE = 1.4


class ButtonStyle(Enum):
    """How much a button stands out."""

    PLAIN = auto()
    PRIMARY = auto()
    ON_FELT = auto()


FACES = {ButtonStyle.PLAIN: theme.BUTTON, ButtonStyle.PRIMARY: theme.GOLD, ButtonStyle.ON_FELT: theme.SHADE}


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
        self._available, self._held, self._dim, self._owed_focus = True, False, False, False
        self._chosen = False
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
        if not keep_look and self._dim == available:
            self._dim = not available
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

    @property
    def dim(self) -> bool:
        return self._dim

    def paint_face(self, painter: QPainter, rect: QRectF) -> None:
        face = theme.PANEL if self._dim and self.look is not ButtonStyle.ON_FELT else FACES[self.look]
        fill(painter, rect, self.corner(), face)
        if self.isDown():
            fill(painter, rect, self.corner(), QColor(255, 255, 255, 45))
        if self.isChecked():
            outline(painter, rect, self.corner(), theme.GOLD, px(3))
        if self._icon:
            draw_icon(painter, self._icon, rect, self._ink())
        else:
            self._paint_words(painter, inset(rect, px(8), 0))

    def _paint_words(self, painter: QPainter, rect: QRectF) -> None:
        lines = self.caption.count("\n") + 1 if self.caption else 0
        below = lines * self._caption_font().pixelSize() * CAPTION_LINE
        has_room = rect.height() - below >= 2 * self._label_font().pixelSize() * CAPTION_LINE
        labels = [self.label, on_two_lines(self.label)] if has_room else [self.label]
        write(painter, rect.adjusted(0, 0, 0, -below), labels, self._label_font(), self._ink())
        if self.caption:
            above = self._label_font().pixelSize() * 1.3
            ink = self._ink() if self._dim or self.look is ButtonStyle.PRIMARY else theme.MUTED
            ink = theme.TEXT if self.look is ButtonStyle.ON_FELT else ink
            write(painter, rect.adjusted(0, above, 0, 0), self.caption, self._caption_font(), ink)

    def _paint_focus(self, painter: QPainter, rect: QRectF) -> None:
        outline(painter, inset(rect, 2), self.corner() - 2, theme.GROUND, 4)
        outline(painter, rect, self.corner(), theme.TEXT, 3)

    def _ink(self) -> QColor:
        if self._dim:
            return theme.DISABLED
        if self.look is ButtonStyle.PRIMARY:
            return theme.GROUND
        return theme.GOLD if self.isChecked() else theme.TEXT

    def _label_font(self) -> QFont:
        return theme.text_font(self._text_size, bold=True)

    def _caption_font(self) -> QFont:
        return theme.font(max(13, px(15)))

    @Slot(bool)
    def _ask_instead(self, checked: bool) -> None:
        """A screen reader's Toggle sets the state without a click."""
        if checked != self._chosen and not self.group():
            self.setChecked(self._chosen)
            self.click()

    def _focus_is_parked(self) -> bool:
        return self._owed_focus and self.window().focusWidget() is self.window()

    def _refresh(self) -> None:
        """Qt hands a disabled button's focus to its neighbour, so it waits on the window instead."""
        enabled = self._available and not self._held
        if not enabled and self.window().focusWidget() is self:
            self._owed_focus = True
            self.window().setFocus()
        self.setEnabled(enabled)
        if enabled and self._owed_focus:
            if self._focus_is_parked() and self.isVisible():
                self.setFocus()
            self._owed_focus = False
