"""The running and true count, at the table and on the bet page. They follow only the cards shown."""

from PySide6.QtCore import QObject, Signal

from blackjack_qt.counting.systems import CountingSystem
from blackjack_qt.game.profiles import Player
from blackjack_qt.game.shoe import Counts
from blackjack_qt.game.tables import Table
from blackjack_qt.viewmodels.lobby.lobby import LobbyViewModel
from blackjack_qt.viewmodels.support.preferences import Preferences
from blackjack_qt.wording.counting import signed, system_name, table_counts
from blackjack_qt.wording.language import tr


class CountViewModel(QObject):
    """The count in words. A tap covers it, so that a player can keep the count and then check it."""

    changed = Signal()

    def __init__(self, lobby: LobbyViewModel, preferences: Preferences) -> None:
        super().__init__()
        self._lobby, self._preferences = lobby, preferences
        self._covered = False

    def is_shown_at(self, table: Table) -> bool:
        return self._preferences.settings.show_count and table.policy.counts_cards

    def system_of(self, player: Player | None) -> CountingSystem:
        """Return a person's counting system or, for anyone else, that of the person in the first seat."""
        person = player.id if player and player in self._lobby.people else None
        return self._lobby.count_settings(person).system

    def words(
        self, table: Table, unseen: Counts | None, system: CountingSystem, is_spent: bool = False
    ) -> tuple[str, str]:
        """Return the running and the true count. Name the system if someone seated uses another."""
        count = tr("Count {count}")
        if is_spent:  # nobody may take this shoe's count for the next one's
            return count.format(count=signed(system.starting_count(table.rules.decks))), tr("New shoe")
        if self._covered or unseen is None:
            return count.format(count="?"), tr("Tap to show") if self._covered else ""
        running, true = table_counts(system.count(table.rules.decks, unseen), system)
        systems = {self.system_of(seated.player) for seated in self._lobby.state.seated_players}
        if systems <= {system} or not system.is_balanced:
            return running, true
        return running, f"{true} · {system_name(system)}"

    def toggle(self) -> None:
        self._covered = not self._covered
        self.changed.emit()
