"""Which table is chosen and who sits at it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Signal, Slot

from blackjack_qt.counting.method import USUAL_SETTINGS, CountSettings
from blackjack_qt.game.faces import Look
from blackjack_qt.game.profiles import Coaching, Player, Yardstick
from blackjack_qt.game.refusals import RefusalError
from blackjack_qt.game.rules import CASINO, SOLO
from blackjack_qt.game.tables import SPLIT_PRACTICE, Table
from blackjack_qt.services.table import lobby
from blackjack_qt.services.table.lobby import Lobby
from blackjack_qt.storage.queries.methods import save_count_settings
from blackjack_qt.viewmodels.support.jobs import Worker
from blackjack_qt.viewmodels.support.player_colours import looks_of
from blackjack_qt.wording.errors import ExpectedError, explain
from blackjack_qt.wording.tables import table_name

NOWHERE = Lobby(Table(0, "solo", SOLO), (), (), ())


class LobbyViewModel(QObject):
    """The chosen table and its seats. It changes them on the play worker."""

    changed = Signal()

    def __init__(self, worker: Worker) -> None:
        super().__init__()
        self._worker = worker
        self.state = NOWHERE
        self._pending = 0

    @property
    def table(self) -> Table:
        return self.state.table

    @property
    def is_changing(self) -> bool:
        """Return whether the table and seats on show are about to be replaced."""
        return self._pending > 0

    @property
    def offered_tables(self) -> list[Table]:
        return [table for table in self.state.tables if table.policy.keeps_records or table == self.table]

    @property
    def table_names(self) -> dict[int, str]:
        """Return the names of the tables that keep records, which split practice does not."""
        return {table.id: table_name(table) for table in self.state.tables if table.policy.keeps_records}

    @property
    def names(self) -> list[str]:
        return [seated.player.name for seated in self.state.seated_players]

    @property
    def people(self) -> list[Player]:
        """Return every person that the game knows, those at the table first."""
        seated = [each.player for each in self.state.seated_players]
        return list(dict.fromkeys([*seated, *self.state.known]))

    @property
    def known_names(self) -> dict[int, str]:
        return {player.id: player.name for player in self.state.known}

    def count_settings(self, player: int | None = None) -> CountSettings:
        """Return how a player counts: by default, the person in the first seat."""
        if player is None:
            player = next((person.id for person in self.people), 0)
        return self.state.count_settings.get(player, USUAL_SETTINGS)

    def looks_beside(self, player: Player) -> dict[Player, Look]:
        """Return how a player and the people with them look. One who is not seated is alone."""
        party = [seated.player for seated in self.state.seated_players]
        party = party if player in party else [player]
        return dict(zip(party, looks_of(party), strict=True))

    def show(self, state: Lobby) -> None:
        looks = [[player.look for player in each.known] for each in (state, self.state)]
        differs, self.state = state != self.state or looks[0] != looks[1], state
        if differs:
            self.changed.emit()

    def refresh(self) -> None:
        self._worker.run(partial(lobby.look, self.table), self._show_if_current)

    def look_up(self, read: Callable[[], Any], then: Callable[[Any], object]) -> None:
        """Read something from the database, in its turn among the changes, and hand it to `then`."""
        self._worker.run(read, then)

    def choose_table(self, table_id: int, then: Callable[[], object] = lambda: None) -> None:
        table = next(table for table in self.state.tables if table.id == table_id)
        self.change(lambda _current: lobby.enter(table), then)

    def choose_casino(self) -> None:
        casino = next(table for table in self.state.tables if table.rules == CASINO)
        self.choose_table(casino.id)

    def start_practice(self, then: Callable[[], object]) -> None:
        practice = next(table for table in self.state.tables if table.policy == SPLIT_PRACTICE)
        self.choose_table(practice.id, then)

    def sit_out(self, player: Player, out: bool) -> None:
        self.change(lambda table: lobby.sit_out(table, player, out))

    def set_coaching(self, player: Player, setting: str, value: Coaching | Yardstick) -> None:
        self.change(lambda table: lobby.set_coaching(table, player, setting, value))

    def set_count_settings(self, player: int, settings: CountSettings) -> None:
        """Show a player's new system and rounding at once, and save them."""
        self.show(replace(self.state, count_settings={**self.state.count_settings, player: settings}))
        self._worker.run(partial(save_count_settings, player, settings))
        self.refresh()  # so that a save that fails does not stay on show

    def top_up(self, player: Player) -> None:
        self.change(lambda table: lobby.top_up(table, player))

    def change(
        self,
        work: Callable[[Table], Lobby],
        then: Callable[[], object] = lambda: None,
        refused: Callable[[str], object] | None = None,
    ) -> None:
        """Queue a change of table or seats; none is dropped. `refused` gets any refusal in words."""

        def done(state: Lobby) -> None:
            self.show(state)
            then()

        def failed(error: ExpectedError) -> None:
            if refused and isinstance(error, RefusalError):
                refused(explain(error))
            else:
                self._worker.failed.emit(error)

        self._pending += 1
        self._worker.run(partial(work, self.table), done, failed).finished.connect(self._count_finished)

    def _show_if_current(self, state: Lobby) -> None:
        if state.table.id == self.table.id:
            self.show(state)

    @Slot()
    def _count_finished(self) -> None:
        self._pending -= 1
