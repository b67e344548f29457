"""The text field."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QInputMethodEvent, QKeyEvent
from PySide6.QtWidgets import QLineEdit

from blackjack_qt.views import theme
from blackjack_qt.views.theme import px, target
from blackjack_qt.views.widgets.button import ENTER_KEYS

LONGEST_LINE = 300


class TextField(QLineEdit):
    """A line edit in the game's look."""

    def __init__(
        self, name: str, label: str, on_edit: Callable[[str], object], on_enter: Callable[[], object]
    ) -> None:
        super().__init__()
        self.setObjectName(f"{name}_field")
        self.setAccessibleName(label)
        self.setMaxLength(LONGEST_LINE)
        self.setFont(theme.text_font(22))
        self.setFixedHeight(target(60))
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setInputMethodHints(Qt.InputMethodHint.ImhNoPredictiveText)
        self.setStyleSheet(
            f"QLineEdit {{ color: {theme.TEXT.name()}; background: {theme.GROUND.name()};"
            f" placeholder-text-color: {theme.MUTED.name()}; padding: 0 {px(14)}px;"
            f" selection-color: {theme.GROUND.name()}; selection-background-color: {theme.GOLD.name()};"
            f" border: 2px solid {theme.DISABLED.name()}; border-radius: {px(12)}px; }}"
            f"QLineEdit:focus {{ border-color: {theme.GOLD.name()}; }}"
            f"QLineEdit:disabled {{ background: transparent; border-color: {theme.BUTTON.name()};"
            f" placeholder-text-color: {theme.DISABLED.name()}; }}"
        )
        self._on_edit, self._on_enter = on_edit, on_enter
        self._composing = ""
        self._is_setting_text = False
        self.textEdited.connect(self._report_edit)

    @property
    def typed(self) -> str:
        """Return the text with the syllable that is still being composed, which `text()` leaves out."""
        text = self.text()
        before = text.encode("utf-16-le")[: 2 * self.cursorPosition()].decode("utf-16-le")
        return before + self._composing + text[len(before) :]

    def set_text(self, text: str) -> None:
        """Set the text only if it differs, so that the cursor otherwise stays where it is."""
        if text != self.typed:
            self._is_setting_text = True  # on Windows, setText first commits the syllable being composed
            self.setText(text)
            self._is_setting_text, self._composing = False, ""

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        self._composing = event.preeditString()
        super().inputMethodEvent(event)
        self._report_edit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER_KEYS:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self._on_enter()

    def _report_edit(self) -> None:
        if not self._is_setting_text:
            self._on_edit(self.typed)
