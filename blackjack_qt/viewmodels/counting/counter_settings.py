"""A counter's settings are shown and changed here."""

from fractions import Fraction

from PySide6.QtCore import QObject, Signal

from blackjack_qt.counting.method import CountSettings
from blackjack_qt.counting.systems import Rounding, rounded_count
from blackjack_qt.game.profiles import Coaching, Player, Yardstick
from blackjack_qt.viewmodels.lobby.lobby import LobbyViewModel
from blackjack_qt.viewmodels.support.preferences import Preferences
from blackjack_qt.wording.counting import how_it_counts, signed

EXAMPLES = (Fraction("2.6"), Fraction("-1.4"))
"""No two roundings treat both of these true counts alike."""


class CounterSettingsViewModel(QObject):
    """Each player has their own system, rounding and grading. Showing the count is one setting for all."""

    changed = Signal()
    indices_requested = Signal(int)
    planner_requested = Signal(int)
    """Both signals carry the id of the player on show."""

    def __init__(self, lobby: LobbyViewModel, preferences: Preferences) -> None:
        super().__init__()
        self._lobby, self._preferences = lobby, preferences
        self._first_seated = self.player = 0
        """This player's system and rounding are on show."""
        lobby.changed.connect(self.changed)
        preferences.changed.connect(self.changed)

    @staticmethod
    def example(rounding: Rounding) -> str:
        return "\n".join(f"{signed(true)} → {signed(rounded_count(true, rounding))}" for true in EXAMPLES)

    @property
    def counting(self) -> CountSettings:
        return self._lobby.count_settings(self.player)

    @property
    def how_it_counts(self) -> str:
        return how_it_counts(self.counting.system, self._lobby.table.rules.decks)

    @property
    def shows_count(self) -> bool:
        return self._preferences.settings.show_count

    @property
    def players(self) -> list[Player]:
        return [seated.player for seated in self._lobby.state.seated_players]

    @property
    def known_names(self) -> dict[int, str]:
        return self._lobby.known_names

    def open(self) -> None:
        """Start from the person in the first seat, unless another was picked since they sat down."""
        first = self._lobby.people[0].id
        if first != self._first_seated or self.player not in self.known_names:
            self._first_seated = self.player = first
        self.changed.emit()

    def choose_player(self, player: int) -> None:
        self.player = player

    def choose_rounding(self, rounding: Rounding) -> None:
        self._lobby.set_count_settings(self.player, self.counting._replace(rounding=rounding))

    def open_indices(self) -> None:
        self.indices_requested.emit(self.player)

    def open_planner(self) -> None:
        self.planner_requested.emit(self.player)

    def show_count(self, is_shown: bool) -> None:
        self._preferences.change(show_count=is_shown)

    def grade_by_count(self, seat: int, is_wanted: bool) -> None:
        """Set whether a player is graded by their count. Asking for it also wakes a coach that is off."""
        player = self.players[seat]
        self._lobby.set_coaching(player, "yardstick", Yardstick.COUNT if is_wanted else Yardstick.CHART)
        if is_wanted and player.coaching is Coaching.OFF:
            self._lobby.set_coaching(player, "coaching", Coaching.AT_ONCE)
