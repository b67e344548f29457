"""The number pad: what has been typed, and why it is refused."""

from PySide6.QtCore import QLocale, QObject, Signal

from blackjack_qt.game.bets import TIMES
from blackjack_qt.game.refusals import RefusalError
from blackjack_qt.viewmodels.support.navigation import Navigator, NumberQuestion
from blackjack_qt.wording.errors import explain
from blackjack_qt.wording.numbers import whole

MOST_DIGITS = 10
LONGEST_TEXT = 30


class NumberPadViewModel(QObject):
    """Answers the navigator's `NumberQuestion`."""

    changed = Signal()

    def __init__(self, navigator: Navigator) -> None:
        super().__init__()
        self._navigator = navigator
        self.text = self.error_text = ""
        self.hands = 1
        self.is_untouched = True
        """The amount that the pad opened with is replaced by the first key."""

    @property
    def question(self) -> NumberQuestion:
        return self._navigator.question

    def open(self) -> None:
        self.text, self.error_text, self.is_untouched = whole(self.question.current), "", True
        self.hands = self.question.hands

    def set_hands(self, hands: int) -> None:
        self.hands = hands
        self.changed.emit()

    def set_text(self, text: str) -> None:
        self.text, self.error_text, self.is_untouched = text, "", False
        self.changed.emit()

    def insert(self, text: str) -> None:
        """Add text from a keyboard, exactly as it was typed."""
        before = self._ungrouped() if text.isdecimal() else self.text
        self.set_text((text if self.is_untouched else before + text)[:LONGEST_TEXT])

    def type(self, digits: str) -> None:
        self._set_grouped(digits if self.is_untouched else self._ungrouped() + digits)

    def erase(self) -> None:
        self._set_grouped("" if self.is_untouched else self._ungrouped()[:-1])

    def accept(self) -> None:
        """Answer the question with the typed number, or show why it is refused."""
        typed = self._ungrouped()
        if self.hands > 1 and not TIMES.search(typed):
            typed = f"{self.hands}x{typed}"
        try:
            self.question.accept(typed)
        except RefusalError as refusal:
            self.error_text = explain(refusal)
            self.changed.emit()
        else:
            self._navigator.back()

    def _ungrouped(self) -> str:
        """Return the text, without its thousands separators if it is a plain number."""
        number, is_plain = QLocale().toLongLong(self.text)
        return str(number) if is_plain else self.text

    def _set_grouped(self, text: str) -> None:
        """Show digits with thousands separators. Other text, such as "2.5k", stays as it was typed."""
        if text.isdecimal():
            text = whole(int(text.lstrip("0")[:MOST_DIGITS] or "0"))
        self.set_text(text[:LONGEST_TEXT])
