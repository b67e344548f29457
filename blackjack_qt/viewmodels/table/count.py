"""The running and true count, at the table and on the bet page. They follow only the cards shown."""

from PySide6.QtCore import QObject, Signal

from blackjack_qt.advice.counting import System
from blackjack_qt.game.shoe import Counts
from blackjack_qt.game.tables import Table
from blackjack_qt.viewmodels.support.preferences import Preferences
from blackjack_qt.viewmodels.wording.counting import table_counts
from blackjack_qt.viewmodels.wording.language import tr


class CountViewModel(QObject):
    """The count in words. A tap covers it, so that a player can keep the count and then check it."""

    changed = Signal()

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self._preferences = preferences
        self._covered = False

    def is_shown_at(self, table: Table) -> bool:
        return self._preferences.settings.show_count and table.policy.counts_cards

    def words(
        self, unseen: Counts | None, is_spent: bool = False, system: System | None = None
    ) -> tuple[str, str]:
        if is_spent:  # nobody may take this shoe's count for the next one's
            return tr("Count {count}").format(count=0), tr("New shoe")
        if self._covered or unseen is None:
            return tr("Count {count}").format(count="?"), tr("Tap to show") if self._covered else ""
        return table_counts(system or self._preferences.system, unseen)

    def toggle(self) -> None:
        self._covered = not self._covered
        self.changed.emit()
