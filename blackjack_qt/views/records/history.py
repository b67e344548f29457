"""Every round, newest first."""

from PySide6.QtWidgets import QLayout

from blackjack_qt.viewmodels.records.history import HistoryViewModel
from blackjack_qt.viewmodels.support.navigation import Navigator
from blackjack_qt.views.page import Page
from blackjack_qt.views.records.round_delegate import RoundDelegate
from blackjack_qt.views.widgets.choices import Choice
from blackjack_qt.views.widgets.figures import WaitBar
from blackjack_qt.views.widgets.layouts import column, stacked, stretch_row
from blackjack_qt.views.widgets.page_parts import Picker
from blackjack_qt.views.widgets.plots import EmptyPanel
from blackjack_qt.views.widgets.surfaces import RowList
from blackjack_qt.wording.language import tr


class HistoryPage(Page):
    def __init__(self, history: HistoryViewModel, navigator: Navigator) -> None:
        super().__init__(navigator)
        self.history = history
        self.entered.connect(lambda: history.open(navigator.has_returned))
        self.refresh_on(history.changed)

    def build(self) -> QLayout:
        history = self.history
        self._player = Picker("player", tr("Player"), self.navigator, history.choose_player)
        kinds = {False: tr("All rounds"), True: tr("With mistakes")}
        self._kind = Choice("mistakes", tr("Rounds"), kinds, history.choose_mistakes)
        self._empty, self._wait = EmptyPanel(), WaitBar()
        self._rounds = RowList("rounds", tr("Rounds"), history.rounds, self._open_row)
        self._rounds.setItemDelegate(RoundDelegate(self._rounds))
        self._body = stacked(self._empty, self._rounds)
        filters = stretch_row((self._player, 1), (self._kind, 2), gap=24)
        return column(self.header(tr("History")), filters, (self._body, 1), self._wait)

    def refresh(self) -> None:
        history, rounds = self.history, self.history.rounds
        self._player.set_options(history.players(), history.player)
        self._kind.set_value(history.mistakes_only)
        self._empty.set_text(
            tr("Finished rounds will appear here, ready to replay.") if rounds.is_loaded else ""
        )
        self._wait.set_waiting(rounds.is_loading)
        self._body.setCurrentWidget(self._rounds if rounds.entries else self._empty)

    def _open_row(self, place: int) -> None:
        if not self.is_guarded:
            self.history.replay(place)
