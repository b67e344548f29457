"""The shoe that the next round will be dealt from, for the bet page."""

from functools import partial

from PySide6.QtCore import QObject, Signal, Slot

from blackjack_qt.game.rules import FRIENDS, SOLO
from blackjack_qt.game.shoe import Counts, full_counts
from blackjack_qt.game.tables import Table
from blackjack_qt.services.table.shoe_supply import counts_for_next_round
from blackjack_qt.viewmodels.lobby.lobby import LobbyViewModel
from blackjack_qt.viewmodels.support.chart_job import ChartJob
from blackjack_qt.viewmodels.support.jobs import LatestJob
from blackjack_qt.viewmodels.support.navigation import Glossary
from blackjack_qt.viewmodels.support.preferences import Preferences
from blackjack_qt.viewmodels.support.workers import Workers
from blackjack_qt.viewmodels.table.felt import ShoeState
from blackjack_qt.wording.shorthand import shorthand, terms
from blackjack_qt.wording.tables import decks, limits, table_name


class NextShoeViewModel(QObject):
    """The next round's unseen cards and edge, which are followed only while the bet page is open."""

    changed = Signal()

    def __init__(self, lobby: LobbyViewModel, preferences: Preferences, workers: Workers) -> None:
        super().__init__()
        self._lobby, self._preferences = lobby, preferences
        self._loading = LatestJob(workers.storage, self)
        self._chart_job = ChartJob(workers.charts, self)
        self._chart_job.changed.connect(self.changed)
        self._table: Table | None = None
        self.unseen: Counts | None = None
        lobby.changed.connect(self._follow_table)

    @property
    def is_detailed(self) -> bool:
        """Whether the summary has more than the decks and the limits."""
        return self._shows_edge or self._uses_shorthand

    @property
    def summary(self) -> str:
        rules = self._lobby.table.rules
        if self._uses_shorthand:
            parts = [shorthand(rules, self._chart_job.chart), limits(rules)]
        else:
            parts = [decks(rules), limits(rules), self._chart_job.edge if self._shows_edge else ""]
        return " · ".join(filter(None, parts))

    @property
    def glossary(self) -> Glossary:
        table = self._lobby.table
        return Glossary(table_name(table), terms(table.rules, self._chart_job.chart))

    @property
    def notice(self) -> str:
        return self._preferences.notice

    @property
    def shoe(self) -> ShoeState | None:
        return ShoeState.of(self._lobby.table.rules, sum(self.unseen)) if self.unseen else None

    def open(self) -> None:
        self.close()
        self._table = table = self._lobby.table
        read_shoe = partial(counts_for_next_round, table, self._preferences.source)
        self._loading.start(read_shoe, self._show)
        if self._shows_edge:
            self._chart_job.start(table.rules, read_shoe)

    def close(self) -> None:
        self._table = self.unseen = None
        self._loading.cancel()
        self._chart_job.cancel()

    @property
    def _shows_edge(self) -> bool:
        return self._preferences.settings.show_edge and self._lobby.table.policy.counts_cards

    @property
    def _uses_shorthand(self) -> bool:
        return self._preferences.wants_shorthand and self._lobby.table.rules not in (SOLO, FRIENDS)

    @Slot()
    def _follow_table(self) -> None:
        if self._table not in (None, self._lobby.table):
            self.open()
            self.changed.emit()

    def _show(self, unseen: Counts | None) -> None:
        self.unseen = unseen or full_counts(self._lobby.table.rules.decks)
        self.changed.emit()
