"""The running and true count, at the table and on the bet page. They follow only the cards shown."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from blackjack_qt.game.shoe import Counts, full_counts
from blackjack_qt.viewmodels.language import tr
from blackjack_qt.viewmodels.preferences import Preferences
from blackjack_qt.viewmodels.wording.counting import table_counts
from blackjack_qt.viewmodels.worker import Worker


class TableCount(QObject):
    """A tap covers it, so that a player can keep the count and then check it."""

    changed = Signal()

    def __init__(self, preferences: Preferences, desk: Worker) -> None:
        super().__init__()
        self._preferences, self._desk = preferences, desk
        self._covered = False
        self.next_round: Counts | None = None

    def words(self, unseen: Counts | None) -> tuple[str, str]:
        if self._covered or unseen is None:
            return tr("Count {count}").format(count="?"), tr("Tap to show") if self._covered else ""
        return table_counts(self._preferences.system, unseen)

    def toggle(self) -> None:
        self._covered = not self._covered
        self.changed.emit()

    def look_ahead(self, shoe: Callable[[], Counts | None]) -> None:
        def show(unseen: Counts | None) -> None:
            self.next_round = unseen or full_counts(1)  # any new shoe counts 0
            self.changed.emit()

        self.next_round = None
        self._desk.run(shoe, show)
