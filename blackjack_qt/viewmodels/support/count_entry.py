"""Entering a count."""

from PySide6.QtCore import QObject, Signal

MOST_DIGITS = 3
SIGNS, POINTS = ("+", "-"), (".", ",", "½")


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
        """Append a typed digit. A sign starts the count again, and a decimal point ends its whole part."""
        whole, point, tenths = self._typed.partition(".")
        if character in SIGNS:
            self._set_typed(character)
        elif character in POINTS:
            self._set_typed(f"{whole}.")
        elif not tenths and (point or len(whole.lstrip("+-")) < MOST_DIGITS):
            self._set_typed(self._typed + character)

    def erase(self) -> None:
        whole, point, _ = self._typed.partition(".")
        self._set_typed(whole if point else whole[:-1])

    def _set_typed(self, typed: str) -> None:
        """Read the text. Where there are halves, a point adds one unless a 0 follows it."""
        whole, point, tenths = typed.partition(".")
        number = f"{whole}.5" if self.has_halves and point and tenths != "0" else whole
        self.value, self._typed = float(number) if number.lstrip("+-") else 0, typed
        self.changed.emit()
