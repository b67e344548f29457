"""Choosing a face and a colour."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from blackjack_qt.game.faces import Look
from blackjack_qt.game.profiles import Player
from blackjack_qt.services.table import lobby
from blackjack_qt.viewmodels.lobby.lobby import LobbyViewModel
from blackjack_qt.viewmodels.support.navigation import Navigator, PageId


class FaceViewModel(QObject):
    """One person's face and colour. Each choice is saved at once."""

    changed = Signal()

    def __init__(self, tables: LobbyViewModel, navigator: Navigator) -> None:
        super().__init__()
        self._lobby, self._navigator = tables, navigator
        self.player = Player(0, "")
        self._looks = {self.player: Look()}

    @property
    def look(self) -> Look:
        return self._looks[self.player]

    @property
    def others(self) -> dict[Player, Look]:
        """Return how the other people at the table look."""
        return {player: look for player, look in self._looks.items() if player != self.player}

    def open(self, player: Player) -> None:
        self.player, self._looks = player, self._lobby.looks_beside(player)
        self._navigator.go(PageId.FACE)

    def choose_face(self, face: str) -> None:
        self._save({self.player: self.look._replace(face=face)})

    def choose_colour(self, colour: int) -> None:
        """Take a colour. Anyone at the table who had it gets this player's in exchange."""
        holders = {player: look for player, look in self.others.items() if look.colour == colour}
        swapped = {player: look._replace(colour=self.look.colour) for player, look in holders.items()}
        self._save(swapped | {self.player: self.look._replace(colour=colour)})

    def _save(self, changes: dict[Player, Look]) -> None:
        """Save everyone's look as it is shown, so that nobody who was given a spare colour takes this one."""
        self._looks = self._looks | changes
        self._lobby.change(partial(lobby.set_looks, looks=self._looks))
        self.changed.emit()
