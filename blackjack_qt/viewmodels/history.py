"""The list of finished rounds."""

from PySide6.QtCore import QObject, Signal

from blackjack_qt.storage import history
from blackjack_qt.storage.history import Entry, Wanted
from blackjack_qt.viewmodels.language import tr
from blackjack_qt.viewmodels.lobby import LobbyViewModel
from blackjack_qt.viewmodels.wording import coach
from blackjack_qt.viewmodels.wording.numbers import moment, profit, whole
from blackjack_qt.viewmodels.wording.tables import table_name
from blackjack_qt.viewmodels.worker import Worker


def round_name(number: int) -> str:
    return tr("Round {number}").format(number=whole(number))


class HistoryViewModel(QObject):
    changed = Signal()

    def __init__(self, lobby: LobbyViewModel, desk: Worker) -> None:
        super().__init__()
        self._lobby, self._desk = lobby, desk
        self._page_starts: list[int] = []
        self.player = 0
        """0 for everyone."""
        self.mistakes_only = False
        self.entries: list[Entry] | None = None
        self.has_older = False

    @property
    def has_newer(self) -> bool:
        return bool(self._page_starts)

    @property
    def page_number(self) -> int:
        return len(self._page_starts)

    def players(self) -> dict[int, str]:
        return {0: tr("Everyone")} | self._lobby.known_names

    @staticmethod
    def describe(entry: Entry) -> tuple[str, str, str]:
        """Which round, who won what, and the mistakes."""
        title = f"{round_name(entry.id)} · {table_name(entry.table)} · {moment(entry.played_at)}"
        results = "   ".join(f"{name} {profit(amount)}" for name, amount in entry.profits)
        return title, results, coach.mistakes(entry.mistakes) if entry.mistakes else ""

    def start_at_newest(self) -> None:
        self._page_starts, self.entries = [], None

    def choose_player(self, player: int) -> None:
        self.player, self._page_starts = player, []
        self.load()

    def choose_mistakes(self, only: bool) -> None:
        self.mistakes_only, self._page_starts = only, []
        self.load()

    def older(self) -> None:
        if self.entries:
            self._page_starts.append(self.entries[-1].id)
            self.load()

    def newer(self) -> None:
        del self._page_starts[-1:]
        self.load()

    def load(self) -> None:
        if self.player not in self.players():
            self.player = 0
        wanted = Wanted(
            self.player or None, self.mistakes_only, self._page_starts[-1] if self._page_starts else None
        )
        self._desk.run(lambda: history.page(wanted), self._show)

    def _show(self, page: tuple[list[Entry], bool]) -> None:
        self.entries, self.has_older = page
        self.changed.emit()
