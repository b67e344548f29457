"""Past nights, and how many each player has won."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal, Slot

from blackjack_qt.game.faces import Look
from blackjack_qt.game.matches import Match
from blackjack_qt.game.tables import Table
from blackjack_qt.storage.queries.matches import past_nights, wins_by_player
from blackjack_qt.viewmodels.lobby.lobby import LobbyViewModel
from blackjack_qt.viewmodels.matches.podium import Place, places_of
from blackjack_qt.viewmodels.support.item_models import Index, SummaryModel
from blackjack_qt.viewmodels.support.jobs import LatestJob, Worker
from blackjack_qt.wording.matches import headline, rounds_text
from blackjack_qt.wording.numbers import moment, whole
from blackjack_qt.wording.tables import table_name

NIGHTS_AT_A_TIME = 20


class Tally(NamedTuple):
    """One player's wins."""

    name: str
    look: Look
    wins: str
    share: float
    """These wins are given as a share of the most that anyone has."""


class NightSummary(NamedTuple):
    """One row of the list, in words."""

    headline: str
    table: Table
    when: str
    places: list[Place]

    def spoken(self) -> str:
        places = ", ".join(place.spoken() for place in self.places)
        return f"{self.headline}. {table_name(self.table)} · {self.when}. {places}"


class NightsModel(SummaryModel[Match]):
    """Finished nights, the latest first. Older ones are read as the view scrolls to them."""

    loaded = Signal()

    def __init__(self, storage: Worker, parent: QObject | None = None) -> None:
        super().__init__(summary_of, parent)
        self._reading = LatestJob(storage, self)
        self._wanted = NIGHTS_AT_A_TIME
        self._has_older = False

    def load(self) -> None:
        self._has_older = False  # until these have come
        self._reading.start(partial(past_nights, self._wanted + 1), self._show)

    def canFetchMore(self, parent: Index) -> bool:
        return self._has_older and not parent.isValid()

    def fetchMore(self, parent: Index) -> None:
        if self.canFetchMore(parent):
            self._wanted += NIGHTS_AT_A_TIME
            self.load()

    def _show(self, found: list[Match]) -> None:
        self.set_entries(found[: self._wanted])
        self._has_older = len(found) > self._wanted
        self.loaded.emit()


class PastNightsViewModel(QObject):
    """The list of nights, and each player's wins."""

    changed = Signal()
    podium_requested = Signal(object)

    def __init__(self, tables: LobbyViewModel, storage: Worker) -> None:
        super().__init__()
        self._lobby = tables
        self._reading = LatestJob(storage, self)
        self._wins: dict[int, int] = {}
        self.nights = NightsModel(storage, self)
        self.nights.loaded.connect(self._show_nights)
        self.is_empty = False

    @property
    def tallies(self) -> list[Tally]:
        wins, most = self._wins, max([1, *self._wins.values()])
        players = [player for player in self._lobby.state.known if player.id in wins]
        players.sort(key=lambda player: -wins[player.id])
        return [Tally(each.name, each.look, whole(wins[each.id]), wins[each.id] / most) for each in players]

    def load(self) -> None:
        self._reading.start(wins_by_player, self._show_wins)
        self.nights.load()

    def show_night(self, row: int) -> None:
        self.podium_requested.emit(self.nights.entries[row])

    def _show_wins(self, wins: dict[int, int]) -> None:
        self._wins = wins
        self.changed.emit()

    @Slot()
    def _show_nights(self) -> None:
        self.is_empty = not self.nights.entries
        self.changed.emit()


def summary_of(night: Match) -> NightSummary:
    when = f"{moment(night.started_at)} · {rounds_text(night.played)}"
    return NightSummary(headline(night), night.table, when, places_of(night))
