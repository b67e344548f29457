"""A counter's settings."""

from fractions import Fraction

from PySide6.QtCore import QObject, Signal

from blackjack_qt.advice.counting import Rounding, System, rounded_count
from blackjack_qt.game.profiles import Coaching, Player, Yardstick
from blackjack_qt.viewmodels.lobby.lobby import LobbyViewModel
from blackjack_qt.viewmodels.support.preferences import Preferences
from blackjack_qt.viewmodels.wording.counting import signed

EXAMPLES = (Fraction("2.6"), Fraction("-1.4"))
"""Two true counts, which no two roundings treat alike."""


class CounterSettingsViewModel(QObject):
    """The system, the rounding and the count on show are the tablet's; the grading is each player's own."""

    changed = Signal()

    def __init__(self, lobby: LobbyViewModel, preferences: Preferences) -> None:
        super().__init__()
        self._lobby, self._preferences = lobby, preferences
        lobby.changed.connect(self.changed)
        preferences.changed.connect(self.changed)

    @staticmethod
    def example(rounding: Rounding) -> str:
        return "\n".join(f"{signed(true)} → {signed(rounded_count(true, rounding))}" for true in EXAMPLES)

    @property
    def system(self) -> System:
        return self._preferences.system

    @property
    def rounding(self) -> Rounding:
        return self._preferences.rounding

    @property
    def shows_count(self) -> bool:
        return self._preferences.settings.show_count

    @property
    def players(self) -> list[Player]:
        return [seated.player for seated in self._lobby.state.seated_players]

    def choose_system(self, system: System) -> None:
        self._preferences.change(count_system=system)

    def choose_rounding(self, rounding: Rounding) -> None:
        self._preferences.change(count_rounding=rounding)

    def show_count(self, is_shown: bool) -> None:
        self._preferences.change(show_count=is_shown)

    def grade_by_count(self, seat: int, is_wanted: bool) -> None:
        """Nobody asks to be graded in order to hear nothing, so it wakes a coach that is off."""
        player = self.players[seat]
        self._lobby.set_coaching(player, "yardstick", Yardstick.COUNT if is_wanted else Yardstick.CHART)
        if is_wanted and player.coaching is Coaching.OFF:
            self._lobby.set_coaching(player, "coaching", Coaching.AT_ONCE)
