"""A player's badges, and the news of fresh ones at the table."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal, Slot

from blackjack_qt.game.profiles import Player
from blackjack_qt.storage.queries.badges import award, mark_announced, unannounced
from blackjack_qt.training.badges import Badge, BadgeProgress
from blackjack_qt.viewmodels.lobby.lobby import LobbyViewModel
from blackjack_qt.viewmodels.support.jobs import LatestJob, Worker
from blackjack_qt.viewmodels.table.table import TableViewModel
from blackjack_qt.wording import badges as wording
from blackjack_qt.wording.errors import ExpectedError


class BadgesViewModel(QObject):
    """How near one person is to each badge."""

    changed = Signal()

    def __init__(self, lobby: LobbyViewModel, storage: Worker) -> None:
        super().__init__()
        self._lobby = lobby
        self._loading = LatestJob(storage, self)
        self.player = 0
        self.standings: list[BadgeProgress] = []

    @property
    def people(self) -> dict[int, str]:
        return {player.id: player.name for player in self._lobby.people}

    @property
    def summary(self) -> str:
        return wording.badges_earned(sum(each.is_earned for each in self.standings))

    def open(self) -> None:
        if self.player not in self.people:
            self.player = self._lobby.people[0].id
        self.standings = []
        self.load()

    def choose_player(self, player: int) -> None:
        self.player = player

    def load(self) -> None:
        self._loading.start(partial(award, self.player), self._show)

    def _show(self, standings: list[BadgeProgress]) -> None:
        self.standings = standings
        self.changed.emit()


class News(NamedTuple):
    """The badges that one player has not been told of."""

    player: Player
    badges: list[Badge]


class BadgeAnnouncer(QObject):
    """Tells of one player's new badges at a time. The others' news keeps."""

    news_changed = Signal(str)
    """This carries the announcement, or an empty text once it is over."""

    def __init__(self, grader: Worker, parent: QObject) -> None:
        """Take the grader's worker, so that a round is graded before its badges are looked for."""
        super().__init__(parent)
        self._worker, self._looking = grader, LatestJob(grader, self)

    def look_for(self, players: Sequence[Player]) -> None:
        self._looking.start(partial(_first_news, players), self._announce, self._leave_for_later)

    def drop(self) -> None:
        self._looking.cancel()
        self.news_changed.emit("")

    def _announce(self, news: News | None) -> None:
        if news:
            self.news_changed.emit(wording.news(news.player.name, news.badges))
            self._worker.run(
                partial(mark_announced, news.player.id, news.badges), failed=self._leave_for_later
            )

    def _leave_for_later(self, _error: ExpectedError) -> None:
        """Leave the news for the next round. Play itself reports a disk that is in trouble."""


class RoundAnnouncer(BadgeAnnouncer):
    """Tells of new badges while a round's result is showing."""

    def __init__(self, table: TableViewModel, grader: Worker, parent: QObject) -> None:
        super().__init__(grader, parent)
        self._table, self._was_finished = table, False
        table.changed.connect(self._follow_table)

    @Slot()
    def _follow_table(self) -> None:
        if self._table.finished == self._was_finished:
            return
        self._was_finished, step = self._table.finished, self._table.shown
        is_before_podium = step and step.match and step.match.is_last_round  # a badge would name the winner
        if self._was_finished and step and step.guided_hand is None and not is_before_podium:
            self.look_for(step.players)
        else:
            self.drop()


def _first_news(players: Sequence[Player]) -> News | None:
    for player in dict.fromkeys(players):
        if award(player.id) and (badges := unannounced(player.id)):
            return News(player, badges)
    return None
