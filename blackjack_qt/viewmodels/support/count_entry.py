"""Entering a count."""

from PySide6.QtCore import QObject, Signal

LONGEST_TYPED = 3
HALF = "½"
SIGNS, POINTS = ("+", "-"), (".", ",", HALF)


class CountEntry(QObject):
    """A count that is stepped up and down by touch, or typed."""

    changed = Signal()

    def __init__(self, parent: QObject, has_halves: bool = False) -> None:
        super().__init__(parent)
        self.has_halves = has_halves
        self.value: float = 0
        self._typed = ""

    def clear(self) -> None:
        self.value, self._typed = 0, ""

    def step(self, by: float) -> None:
        self.value, self._typed = self.value + by, ""
        self.changed.emit()

    def type(self, character: str) -> None:
        """Append a typed digit. A sign starts the count again, and a decimal point adds a half."""
        if character in SIGNS:
            self._set_typed(character)
        elif character in POINTS:
            self._set_typed(self._typed.removesuffix(HALF) + HALF * self.has_halves)
        elif not self._typed.endswith(HALF):
            self._set_typed((self._typed + character)[:LONGEST_TYPED])

    def erase(self) -> None:
        self._set_typed(self._typed[:-1])

    def _set_typed(self, typed: str) -> None:
        number = typed.replace(HALF, ".5")
        self.value, self._typed = float(number) if number.lstrip("+-") else 0, typed
        self.changed.emit()
