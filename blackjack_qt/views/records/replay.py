"""A finished round, played again."""

from PySide6.QtWidgets import QLayout

from blackjack_qt.viewmodels.records.replay import ReplayViewModel
from blackjack_qt.viewmodels.support.navigation import Navigator
from blackjack_qt.viewmodels.table.odds import OddsDisplay
from blackjack_qt.views.page import Page
from blackjack_qt.views.table.felt.scene import FeltScene
from blackjack_qt.views.table.felt.speech import SpeechBubble
from blackjack_qt.views.table.felt.view import Felt
from blackjack_qt.views.table.frame import around_odds
from blackjack_qt.views.table.odds import OddsStrip
from blackjack_qt.views.widgets.button import ButtonStyle
from blackjack_qt.views.widgets.figures import WaitBar
from blackjack_qt.views.widgets.layouts import container, row, stretch_row
from blackjack_qt.views.widgets.page_parts import CountButton, bar_button
from blackjack_qt.views.widgets.text import announce
from blackjack_qt.wording.language import tr


class ReplayPage(Page):
    def __init__(self, replay: ReplayViewModel, navigator: Navigator) -> None:
        super().__init__(navigator, margin=0)
        self._replay = replay
        self._scene = FeltScene(replay.steps)
        self._scene.setParent(self)
        self._scene.sound_requested.connect(self.sound_requested)
        self.left.connect(replay.close)
        self.refresh_on(replay.changed)

    def build(self) -> QLayout:
        replay, felt = self._replay, Felt(self._scene)
        self._bubble, self._odds = SpeechBubble(felt), OddsStrip(replay.steps.odds, felt)
        self._wait, self._count = WaitBar(), CountButton(replay.toggle_count)
        self._previous = bar_button("previous", tr("Previous"), replay.previous)
        self._mistake = bar_button("mistake", tr("Next mistake"), replay.go_to_next_mistake)
        self._next = bar_button("next", "", self._go_on, ButtonStyle.PRIMARY)
        bar = container(stretch_row(self._previous, self._mistake, self._next))
        return around_odds([self.header("")], self._odds, row(self._count, self._wait), felt, bar)

    def refresh(self) -> None:
        replay = self._replay
        if not replay.is_loaded:
            self._scene.clear_table()
        self.set_title(replay.title)
        self._wait.set_waiting(replay.is_loading)
        self._odds.display(OddsDisplay(is_wanted=replay.is_loaded))
        self._count.setVisible(replay.count is not None)
        self._count.set_label(*replay.count or ("", ""))
        self._bubble.show_speech(replay.speech)
        self._previous.set_available(replay.has_previous)
        self._mistake.set_available(replay.next_mistake is not None)
        self._next.set_label(tr("Next") if replay.has_next else tr("Done"))
        self._next.set_available(replay.is_loaded)
        announce(self, replay.message)

    def _go_on(self) -> None:
        self._replay.next()
        if not self._replay.has_next:
            self.guard([self._next])  # it now says Done
