"""The text field."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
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
        )
        self._on_enter = on_enter
        self.textEdited.connect(on_edit)

    def set_text(self, text: str) -> None:
        """Leaves the cursor where it is, unless the text differs."""
        if text != self.text():
            self.setText(text)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER_KEYS:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self._on_enter()
