"""Entering a count."""

from PySide6.QtCore import QObject, Signal

LONGEST_TYPED = 3


class CountEntry(QObject):
    """A count that is stepped up and down by touch, or typed."""

    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.value, self._typed = 0, ""

    def clear(self) -> None:
        self.value, self._typed = 0, ""

    def step(self, by: int) -> None:
        self.value, self._typed = self.value + by, ""
        self.changed.emit()

    def type(self, character: str) -> None:
        """Append a typed digit. A typed sign starts the count again."""
        self._set_typed((self._typed + character)[:LONGEST_TYPED] if character.isdecimal() else character)

    def erase(self) -> None:
        self._set_typed(self._typed[:-1])

    def _set_typed(self, typed: str) -> None:
        self.value, self._typed = int(typed) if typed.lstrip("+-") else 0, typed
        self.changed.emit()
