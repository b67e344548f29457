"""The list of finished rounds."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from blackjack_qt.game.cards import Card
from blackjack_qt.game.hands import Total, is_blackjack, total_of
from blackjack_qt.game.settlement import Outcome
from blackjack_qt.storage.queries import history
from blackjack_qt.storage.queries.history import HistoryEntry, HistoryFilter, PlayerResult
from blackjack_qt.viewmodels.lobby.lobby import LobbyViewModel
from blackjack_qt.viewmodels.support.item_models import Index, SummaryModel
from blackjack_qt.viewmodels.support.jobs import LatestJob, Worker
from blackjack_qt.viewmodels.support.preferences import Preferences
from blackjack_qt.wording import coach
from blackjack_qt.wording.counting import system_name, table_counts
from blackjack_qt.wording.game import card_name, outcome_name, round_name, total_name
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.numbers import Tone, moment, profit, tone_of
from blackjack_qt.wording.tables import table_name


class HandsSummary(NamedTuple):
    """Someone's cards and their totals and, for a player, the profit."""

    name: str
    hands: tuple[tuple[Card, ...], ...]
    totals: str
    profit: str = ""
    tone: Tone = Tone.PLAIN
    side_bets: str = ""

    @property
    def heading(self) -> str:
        return f"{self.name} · {self.side_bets}" if self.side_bets else self.name

    def spoken(self) -> str:
        cards = "; ".join(", ".join(map(card_name, hand)) for hand in self.hands)
        said = f"{self.name} {self.profit or self.totals}: {cards}"
        return f"{said}; {self.side_bets}" if self.side_bets else said


class RoundSummary(NamedTuple):
    titles: tuple[str, ...]
    """The title is given in full, and then ever more briefly for a narrow window."""
    players: tuple[HandsSummary, ...]
    dealer: HandsSummary
    mistakes: str

    def spoken(self) -> str:
        hands = [each.spoken() for each in (*self.players, self.dealer)]
        return ". ".join(filter(None, (self.titles[0], *hands, self.mistakes)))


class HistoryModel(SummaryModel[HistoryEntry]):
    """Finished rounds, newest first. Older ones are read as the view scrolls to them."""

    loading_changed = Signal()

    def __init__(self, storage: Worker, parent: QObject | None = None) -> None:
        super().__init__(summary_of, parent)
        self._loading = LatestJob(storage, self)
        self._loading.running_changed.connect(self.loading_changed)
        self._filter = HistoryFilter()
        self._has_older = False
        self.is_loaded = False

    @property
    def is_loading(self) -> bool:
        return self._loading.is_running

    def reload(self, wanted: HistoryFilter) -> None:
        self._filter = wanted
        self._has_older = self.is_loaded = False
        self.set_entries([])
        self._loading.start(partial(history.page, wanted), self._append)

    def canFetchMore(self, parent: Index) -> bool:
        return self._has_older and not parent.isValid()

    def fetchMore(self, parent: Index) -> None:
        if self.canFetchMore(parent):
            self._has_older = False  # until this page has come
            older = self._filter._replace(before=self.entries[-1].id)
            self._loading.start(partial(history.page, older), self._append)

    def _append(self, page: tuple[list[HistoryEntry], bool]) -> None:
        entries, has_older = page
        self.set_entries([*self.entries, *entries])
        self._has_older, self.is_loaded = has_older, True


class HistoryViewModel(QObject):
    changed = Signal()
    replay_requested = Signal(object, bool)
    """This carries a round's id, and whether to start at its first mistake."""

    def __init__(self, lobby: LobbyViewModel, preferences: Preferences, storage: Worker) -> None:
        super().__init__()
        self._lobby, self._preferences = lobby, preferences
        self._keeps_place = False
        self.rounds = HistoryModel(storage, self)
        self.rounds.loading_changed.connect(self.changed)
        self.player = 0
        """The filter is a player's id, or 0 for everyone."""
        self.mistakes_only = False

    def players(self) -> dict[int, str]:
        return {0: tr("Everyone")} | self._lobby.known_names

    def open(self, has_returned: bool) -> None:
        """Show the newest rounds, unless the player is coming back from a replay."""
        if not (has_returned and self._keeps_place):
            self.load()
        self._keeps_place = False

    def choose_player(self, player: int) -> None:
        self.player = player

    def choose_mistakes(self, only: bool) -> None:
        self.mistakes_only = only
        self.load()

    def replay(self, row: int) -> None:
        self._keeps_place = True
        self.replay_requested.emit(self.rounds.entries[row].id, self.mistakes_only)

    def load(self) -> None:
        if self.player not in self.players():
            self.player = 0
        theirs = self._lobby.count_settings(self.player or None)
        system = theirs.system if self._preferences.settings.show_count else None
        self.rounds.reload(HistoryFilter(self.player or None, self.mistakes_only, system=system))
        self.changed.emit()


def _titles(entry: HistoryEntry) -> tuple[str, ...]:
    name, table, when = round_name(entry.id), table_name(entry.table), moment(entry.played_at)
    if entry.bet_count is None:
        return (f"{name} · {table} · {when}",)
    running, true = table_counts(entry.bet_count.before_deal, entry.bet_count.system)
    count, system = f"{running} · {true}", entry.bet_count.system
    named = f"{count} ({system_name(system)})" if system.is_balanced else count
    return (
        f"{name} · {table} · {when} · {named}",
        f"{name} · {table} · {when} · {count}",
        f"{name} · {table} · {count}",
        f"{name} · {count}",
    )


def _hands_summary(result: PlayerResult) -> HandsSummary:
    totals = f"{_totals(result)} · {tr('Insured')}" if result.is_insured else _totals(result)
    side_bets = "" if result.side_profit is None else f"{tr('Side bets')} {profit(result.side_profit)}"
    return HandsSummary(
        result.name, result.hands, totals, profit(result.profit), tone_of(result.profit), side_bets
    )


def _totals(result: PlayerResult) -> str:
    """Return a player's totals, or the word for a lone blackjack, Charlie or surrender."""
    totals = [total_of(hand) for hand in result.hands]
    if result.outcomes in ((Outcome.BLACKJACK,), (Outcome.SURRENDER,)):
        return outcome_name(result.outcomes[0])
    if result.outcomes == (Outcome.WIN,) and len(result.hands[0]) == result.charlie:
        return tr("Charlie")
    return _points(totals[0]) if len(totals) == 1 else " · ".join(str(total.points) for total in totals)


def _points(total: Total) -> str:
    return total_name(total) if total.bust else str(total.points)


def summary_of(entry: HistoryEntry) -> RoundSummary:
    players = tuple(map(_hands_summary, entry.results))
    total = outcome_name(Outcome.BLACKJACK) if is_blackjack(entry.dealer) else _points(total_of(entry.dealer))
    dealer = HandsSummary(tr("Dealer"), (entry.dealer,), total)
    return RoundSummary(
        _titles(entry), players, dealer, coach.mistakes(entry.mistakes) if entry.mistakes else ""
    )
