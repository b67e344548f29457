"""Past nights, and how many each player has won."""

from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from blackjack_qt.game.nights import Night
from blackjack_qt.storage.nights import past_nights, wins_by_player
from blackjack_qt.viewmodels.lobby.lobby import LobbyViewModel
from blackjack_qt.viewmodels.support.jobs import LatestJob, Worker
from blackjack_qt.viewmodels.support.player_colours import COLOURS
from blackjack_qt.viewmodels.wording.nights import headline, rounds_text
from blackjack_qt.viewmodels.wording.numbers import moment, whole
from blackjack_qt.viewmodels.wording.tables import table_name

NIGHTS_AT_A_TIME = 20


class Tally(NamedTuple):
    """One player's wins."""

    name: str
    colour: int
    wins: str


class PastNightsViewModel(QObject):
    """The latest nights first, and older ones on request."""

    changed = Signal()
    podium_requested = Signal(object)

    def __init__(self, tables: LobbyViewModel, storage: Worker) -> None:
        super().__init__()
        self._lobby = tables
        self._reading = LatestJob(storage, self)
        self._nights: list[Night] = []
        self._wins: dict[int, int] = {}
        self._listed = NIGHTS_AT_A_TIME
        self.is_empty = False

    @property
    def has_older(self) -> bool:
        return len(self._nights) > self._listed

    @property
    def lines(self) -> list[tuple[str, str]]:
        """Who won each night; and when, by which rules and over how many rounds."""
        return [
            (
                headline(night),
                " · ".join([moment(night.started_at), table_name(night.table), rounds_text(night.played)]),
            )
            for night in self._nights[: self._listed]
        ]

    @property
    def tallies(self) -> list[Tally]:
        players = [player for player in self._lobby.state.known if player.id in self._wins]
        return [
            Tally(player.name, (player.id - 1) % COLOURS, whole(self._wins[player.id]))
            for player in sorted(players, key=lambda player: -self._wins[player.id])
        ]

    def load(self) -> None:
        wanted = self._listed + 1
        self._reading.start(lambda: (past_nights(wanted), wins_by_player()), self._show)

    def show_older(self) -> None:
        self._listed += NIGHTS_AT_A_TIME
        self.load()

    def show_night(self, place: int) -> None:
        self.podium_requested.emit(self._nights[place])

    def _show(self, found: tuple[list[Night], dict[int, int]]) -> None:
        self._nights, self._wins = found
        self.is_empty = not self._nights
        self.changed.emit()
