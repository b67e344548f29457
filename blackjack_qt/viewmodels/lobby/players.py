"""Who plays: the line of names, joining and leaving, and renaming a player."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal, Slot

from blackjack_qt.game.players import READY_MADE_NAMES, name_key, read_names
from blackjack_qt.game.profiles import Player, SeatedPlayer
from blackjack_qt.game.tables import Table
from blackjack_qt.play import lobby
from blackjack_qt.viewmodels.lobby.lobby import LobbyViewModel
from blackjack_qt.viewmodels.support.navigation import Navigator, PageId


class NameEntry(QObject):
    """Text being typed into a field for names, and why it was refused."""

    changed = Signal()

    def __init__(self, tables: LobbyViewModel) -> None:
        super().__init__()
        self._lobby = tables
        self.text = self.error_text = ""

    @property
    def unused_names(self) -> list[str]:
        known = {name_key(player.name) for player in self._lobby.state.known}
        return [name for name in READY_MADE_NAMES if name_key(name) not in known]

    def set_text(self, text: str) -> None:
        self.text = text

    def _start_from(self, text: str) -> None:
        self.text, self.error_text = text, ""
        self.changed.emit()

    def _refuse(self, reason: str) -> None:
        self.error_text = reason
        self.changed.emit()


class PlayersViewModel(NameEntry):
    """The seats of the chosen table."""

    accepted = Signal()
    """The typed line is seated, and the player is done."""
    rename_requested = Signal(object)

    def __init__(self, tables: LobbyViewModel) -> None:
        super().__init__(tables)
        tables.changed.connect(self.open)

    @property
    def table(self) -> Table:
        return self._lobby.table

    @property
    def seated(self) -> tuple[SeatedPlayer, ...]:
        return self._lobby.state.seated_players

    @property
    def absent_names(self) -> list[str]:
        return [player.name for player in self._lobby.state.known if player.name not in self._lobby.names]

    @Slot()
    def open(self) -> None:
        self._start_from(", ".join(self._lobby.names))

    def seat_typed(self) -> None:
        self._seat(self.text, self.open)

    def accept(self) -> None:
        self._seat(self.text, self.accepted.emit)

    def join(self, name: str) -> None:
        """At a table for one, joining is taking the seat."""
        self._seat(name if self.table.rules.seats == 1 else ",".join([*self._lobby.names, name]), self.open)

    def leave(self, seat: int) -> None:
        names = self._lobby.names
        self._seat(",".join(names[:seat] + names[seat + 1 :]), self.open)

    def toggle_sitting_out(self, seat: int) -> None:
        self._lobby.sit_out(self.seated[seat].player, not self.seated[seat].sitting_out)

    def rename(self, seat: int) -> None:
        self.rename_requested.emit(self.seated[seat].player)

    def _seat(self, line: str, then: Callable[[], object]) -> None:
        self._lobby.change(lambda table: lobby.seat(table, read_names(line, table.rules)), then, self._refuse)


class RenameViewModel(NameEntry):
    """A new name for one player."""

    def __init__(self, tables: LobbyViewModel, navigator: Navigator) -> None:
        super().__init__(tables)
        self._navigator = navigator
        self.player = Player(0, "")

    def open(self, player: Player) -> None:
        self.player = player
        self._start_from(player.name)
        self._navigator.go(PageId.RENAME)

    def rename(self, typed: str) -> None:
        work = partial(lobby.rename, player=self.player, typed=typed)
        self._lobby.change(work, self._navigator.back, self._refuse)
