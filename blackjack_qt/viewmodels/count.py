"""The running and true count at the table. They follow the next-card table, and so only the cards shown."""

from blackjack_qt.viewmodels.language import tr
from blackjack_qt.viewmodels.odds import OddsModel
from blackjack_qt.viewmodels.preferences import Preferences
from blackjack_qt.viewmodels.wording.counting import table_counts


class TableCount:
    """A tap covers it, so that a player can keep the count and then check it."""

    def __init__(self, odds: OddsModel, preferences: Preferences) -> None:
        self._odds, self._preferences = odds, preferences
        self._covered = False

    @property
    def words(self) -> tuple[str, str]:
        if self._covered or self._odds.unseen is None:
            return tr("Count {count}").format(count="?"), tr("Tap to show")
        return table_counts(self._preferences.system, self._odds.unseen)

    def toggle(self) -> None:
        self._covered = not self._covered
