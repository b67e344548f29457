"""A finished round, played again."""

from PySide6.QtWidgets import QLayout

from blackjack_qt.viewmodels.records.replay import ReplayViewModel
from blackjack_qt.viewmodels.support.navigation import Navigator
from blackjack_qt.viewmodels.wording.language import tr
from blackjack_qt.views import theme
from blackjack_qt.views.page import Page
from blackjack_qt.views.table.felt import Felt
from blackjack_qt.views.table.odds import OddsPanel
from blackjack_qt.views.theme import metrics
from blackjack_qt.views.widgets.button import ButtonStyle
from blackjack_qt.views.widgets.layouts import along, column, stretch_row
from blackjack_qt.views.widgets.page_parts import bar_button
from blackjack_qt.views.widgets.text import MessageLabel, announce
from blackjack_qt.views.widgets.wait_bar import WaitBar


class ReplayPage(Page):
    """The felt, with the coach's verdict on each decision."""

    def __init__(self, replay: ReplayViewModel, navigator: Navigator) -> None:
        super().__init__(navigator)
        self._replay = replay
        self._felt = Felt(replay.steps, self)
        self._felt.sound_requested.connect(self.sound_requested)
        self.left.connect(replay.close)
        self.refresh_on(replay.changed)

    def build(self) -> QLayout:
        replay = self._replay
        self._felt.redraw()
        self._odds = OddsPanel(replay.steps.odds)
        self._message = MessageLabel(size=21, height=60 if metrics.upright else 48)
        self._worths = MessageLabel(size=18, height=48)
        self._previous = bar_button("previous", tr("Previous"), replay.previous)
        self._mistake = bar_button("mistake", tr("Next mistake"), replay.go_to_next_mistake)
        self._next = bar_button("next", "", self._go_on, ButtonStyle.PRIMARY)
        self._wait = WaitBar()
        middle = (along((self._felt, 1), self._odds), 1)
        if metrics.upright:
            bar = stretch_row(self._previous, self._mistake, self._next)
            return column(self.header(""), self._wait, middle, self._message, self._worths, bar, gap=8)
        bar = stretch_row((self._worths, 4), (self._previous, 2), (self._mistake, 3), (self._next, 2))
        return column(self.header("", (self._message, 6)), self._wait, middle, bar)

    def refresh(self) -> None:
        replay = self._replay
        self.set_title(replay.title)
        self._wait.set_waiting(replay.is_loading)
        self._odds.setVisible(replay.is_loaded)
        self._message.set_text(replay.message, theme.LOSS if replay.is_mistake else theme.TEXT)
        self._worths.set_text(replay.worths)
        self._previous.set_available(replay.has_previous)
        self._mistake.set_available(replay.next_mistake is not None)
        self._next.set_label(tr("Next") if replay.has_next else tr("Done"))
        self._next.set_available(replay.is_loaded)
        announce(self, replay.message)

    def _go_on(self) -> None:
        self._replay.next()
        if not self._replay.has_next:
            self.guard([self._next])  # it now says Done
