"""The view-models that live as long as the game does, and every connection between them."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, Self, TypeVar, cast

from blackjack_qt.dealing.source import CardProvider
from blackjack_qt.viewmodels.lobby.lobby import LobbyViewModel
from blackjack_qt.viewmodels.support.navigation import Navigator
from blackjack_qt.viewmodels.support.preferences import Preferences
from blackjack_qt.viewmodels.support.recovery import StorageRecovery
from blackjack_qt.viewmodels.support.workers import Workers
from blackjack_qt.viewmodels.table.bets import BetsViewModel
from blackjack_qt.viewmodels.table.count import CountViewModel
from blackjack_qt.viewmodels.table.session import Session
from blackjack_qt.viewmodels.table.table import TableViewModel
from blackjack_qt.views.table.felt.scene import FeltScene

Shared = TypeVar("Shared")


class Wiring:
    """Made once. Only the page factories see it; a page gets just the view-models that it uses."""

    def __init__(self, data_dir: Path, cards: CardProvider, settings: Mapping[str, Any]) -> None:
        self.cards = cards
        self.workers = workers = Workers()
        self.navigator = Navigator()
        self.preferences = Preferences(data_dir, settings, workers.settings)
        self.recovery = StorageRecovery(data_dir, cards, self.navigator, workers)
        self.lobby = LobbyViewModel(workers.play)
        self.bets = BetsViewModel(self.lobby)
        self.count = CountViewModel(self.lobby, self.preferences)
        self.table = TableViewModel(workers.play, cards, self.preferences)
        self.session = Session(self.lobby, self.bets, self.table, self.preferences, self.navigator)
        self.felt = FeltScene(self.table.steps)
        """The bet page and the table page are two views of it."""
        self._shared: dict[object, Any] = {}

        self.recovery.interrupted.connect(self.table.reset)
        self.recovery.reopened.connect(self.session.open)
        self.table.outdated.connect(self.recovery.reopen)
        self.table.settled.connect(self.recovery.back_up_if_due)
        self.table.settled.connect(self.preferences.drop_notice)

    def shared(self, factory: Callable[[Self], Shared]) -> Shared:
        """A view-model that several pages use, made when the first of them needs it."""
        if factory not in self._shared:
            self._shared[factory] = factory(self)
        return cast(Shared, self._shared[factory])
