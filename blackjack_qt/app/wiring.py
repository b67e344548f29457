"""Makes what the first paint needs: the workers, the view-models that last, and the bet page."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from blackjack_qt.counting.method import Method
from blackjack_qt.dealing.source import CardProvider
from blackjack_qt.game.profiles import Player
from blackjack_qt.game.rules import Rules
from blackjack_qt.viewmodels.lobby.lobby import LobbyViewModel
from blackjack_qt.viewmodels.records.grader import Grader
from blackjack_qt.viewmodels.support.navigation import Navigator
from blackjack_qt.viewmodels.support.preferences import Preferences
from blackjack_qt.viewmodels.support.recovery import StorageRecovery
from blackjack_qt.viewmodels.support.workers import Workers
from blackjack_qt.viewmodels.table.bet_hint import BetHintViewModel
from blackjack_qt.viewmodels.table.bets import BetsViewModel
from blackjack_qt.viewmodels.table.count import CountViewModel
from blackjack_qt.viewmodels.table.next_shoe import NextShoeViewModel
from blackjack_qt.viewmodels.table.offers import OffersViewModel
from blackjack_qt.viewmodels.table.ramp_bets import RampBetsViewModel
from blackjack_qt.viewmodels.table.session import Session
from blackjack_qt.viewmodels.table.table import TableViewModel
from blackjack_qt.views import theme
from blackjack_qt.views.table.bet_page import BetPage
from blackjack_qt.views.table.felt.scene import FeltScene


class Wiring:
    """Makes and connects the lasting view-models. A page is handed just those that it uses, never this."""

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
        self.grader = Grader(workers.grader)
        self.felt = FeltScene(self.table.steps)
        """The bet page and the table page are two views of this one scene."""

        self._use_prizes()
        self.preferences.changed.connect(self._use_prizes)
        self.recovery.interrupted.connect(self.table.reset)
        self.recovery.reopened.connect(self.session.open)
        self.recovery.reopened.connect(self.grader.catch_up)
        self.table.settled.connect(self.grader.catch_up)
        self.table.outdated.connect(self.recovery.reopen)
        self.table.settled.connect(self.recovery.back_up_if_due)
        self.table.settled.connect(self.preferences.drop_notice)

    def bet_page(self, rename: Callable[[Player], None], choose_face: Callable[[Player], None]) -> BetPage:
        next_shoe = NextShoeViewModel(self.lobby, self.preferences, self.workers)
        advice = BetHintViewModel(self.lobby, self.bets, self.preferences, self.workers.advisor)
        offers = OffersViewModel(self.lobby, self.bets, self.session, advice, self.workers.storage)
        self.grader.caught_up.connect(offers.load)
        offers.rename_requested.connect(rename)
        ramp = RampBetsViewModel(self.lobby, self.bets, self.workers, prepare_coach)
        page = BetPage(
            self.felt, self.bets, ramp, offers, self.session, next_shoe, self.count, self.navigator
        )
        page.face_tapped.connect(choose_face)
        return page

    def _use_prizes(self) -> None:
        settings = self.preferences.settings
        theme.in_use.back, theme.in_use.cloth = settings.card_back, settings.cloth


def prepare_coach(rules: Rules, method: Method) -> None:
    """Work out the indices that the coach grades a counter by. This loads NumPy, so call it on a worker."""
    from blackjack_qt.services.coach.counters import card_counter

    card_counter(rules, method)
