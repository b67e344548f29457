"""Which table is chosen and who sits at it."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QObject, Signal

from blackjack_qt.game.players import READY_MADE_NAMES, name_key, read_names
from blackjack_qt.game.refusals import RefusalError
from blackjack_qt.game.rules import SOLO
from blackjack_qt.play import lobby
from blackjack_qt.play.lobby import Lobby
from blackjack_qt.storage.purses import Coaching, Player, Sitter, Yardstick
from blackjack_qt.storage.tables import Table
from blackjack_qt.viewmodels.language import tr
from blackjack_qt.viewmodels.wording import numbers
from blackjack_qt.viewmodels.wording.problems import Problem, explain
from blackjack_qt.viewmodels.wording.tables import table_name
from blackjack_qt.viewmodels.worker import Worker

__all__ = ["LobbyViewModel", "Sitter"]

NOWHERE = Lobby(Table(0, "solo", SOLO), (), (), ())


def balance_text(balance: int, has_purse: bool) -> str:
    if has_purse:
        return numbers.chips(balance)
    return tr("Profit {amount}").format(amount=numbers.profit(balance))


class LobbyViewModel(QObject):
    changed = Signal()
    refused = Signal(str)

    def __init__(self, worker: Worker) -> None:
        super().__init__()
        self._worker = worker
        self.state = NOWHERE
        self.renaming = Player(0, "")

    @property
    def table(self) -> Table:
        return self.state.table

    @property
    def offered_tables(self) -> list[Table]:
        return [table for table in self.state.tables if not table.practice or table == self.table]

    @property
    def table_names(self) -> dict[int, str]:
        """Without split practice, which leaves no record."""
        return {table.id: table_name(table) for table in self.state.tables if not table.practice}

    @property
    def names(self) -> list[str]:
        return [sitter.player.name for sitter in self.state.sitters]

    @property
    def known_names(self) -> dict[int, str]:
        return {player.id: player.name for player in self.state.known}

    @property
    def unused_names(self) -> list[str]:
        known = {name_key(player.name) for player in self.state.known}
        return [name for name in READY_MADE_NAMES if name_key(name) not in known]

    @property
    def absent_names(self) -> list[str]:
        return [player.name for player in self.state.known if player.name not in self.names]

    def balance(self, sitter: Sitter) -> str:
        return balance_text(sitter.balance, sitter.purse is not None)

    def show(self, state: Lobby) -> None:
        differs, self.state = state != self.state, state
        if differs:
            self.changed.emit()

    def refresh(self) -> None:
        self.change(lobby.look)

    def choose_table(self, table: Table) -> None:
        if table != self.table:
            self.change(lambda _current: lobby.enter(table))

    def start_practice(self, then: Callable[[], object]) -> None:
        practice = next(table for table in self.state.tables if table.practice)
        self.change(lambda _current: lobby.enter(practice), then)

    def seat_line(self, line: str, then: Callable[[], object] = lambda: None) -> None:
        self.change(lambda table: lobby.seat(table, read_names(line, table.rules)), then)

    def join(self, name: str) -> None:
        """At a table for one, joining is taking the seat."""
        self._seat([name] if self.table.rules.seats == 1 else [*self.names, name])

    def leave(self, player: Player) -> None:
        self._seat([name for name in self.names if name != player.name])

    def sit_out(self, player: Player, out: bool) -> None:
        self.change(lambda table: lobby.sit_out(table, player, out))

    def rename(self, typed: str, then: Callable[[], object]) -> None:
        player = self.renaming
        self.change(lambda table: lobby.rename(table, player, typed), then)

    def set_coaching(self, player: Player, setting: str, value: Coaching | Yardstick) -> None:
        self.change(lambda table: lobby.set_coaching(table, player, setting, value))

    def top_up(self, player: Player) -> None:
        self.change(lambda table: lobby.top_up(table, player))

    def change(self, job: Callable[[Table], Lobby], then: Callable[[], object] = lambda: None) -> None:
        def done(state: Lobby) -> None:
            self.show(state)
            then()

        table = self.table
        self._worker.run(lambda: job(table), done, self._failed)

    def _seat(self, names: Sequence[str]) -> None:
        self.seat_line(",".join(names))

    def _failed(self, problem: Problem) -> None:
        if isinstance(problem, RefusalError):
            self.refused.emit(explain(problem))
        else:
            self._worker.failed.emit(problem)
