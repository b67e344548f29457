"""The running-count drill."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLayout

from blackjack_qt.viewmodels.drills.running import RunningViewModel
from blackjack_qt.viewmodels.support.navigation import Navigator
from blackjack_qt.views.drills.widgets import TappableCloth, cloth, counter
from blackjack_qt.views.page import Page
from blackjack_qt.views.painting import CENTRE
from blackjack_qt.views.widgets.button import ButtonStyle
from blackjack_qt.views.widgets.count_pad import CountPad
from blackjack_qt.views.widgets.figures import CardFan, ProgressBar
from blackjack_qt.views.widgets.layouts import column, stacked
from blackjack_qt.views.widgets.page_parts import bar_button
from blackjack_qt.views.widgets.text import LineLabel, MessageLabel, announce
from blackjack_qt.wording.counting import signed, system_names
from blackjack_qt.wording.language import tr

SIDE_BY_SIDE = 1.08
SHIFTS = (0, 22, 0, -22)
"""Each card lands a little apart from the last, or two alike would be seen as one."""


class RunningPage(Page):
    """Cards to count, and then the question."""

    def __init__(self, running: RunningViewModel, navigator: Navigator) -> None:
        super().__init__(navigator)
        self._running = running
        self.left.connect(running.stop)
        self.refresh_on(running.changed)
        self.while_open(running.asked, self.guard)

    def build(self) -> QLayout:
        running = self._running
        self._system, self._progress = counter(), ProgressBar()
        self._guess, self._cards = (
            LineLabel(size=120, bold=True, align=CENTRE),
            CardFan(380, spread=SIDE_BY_SIDE),
        )
        self._question = cloth(1, MessageLabel(30, 56, tr("What is the count?")), self._guess, 1)
        self._dealing = TappableCloth(running.turn, 1, (self._cards, 1000), 1)
        self._felt = stacked(self._dealing, self._question)
        self._pad = CountPad(running.entry, running.answer)
        # The bar stays, so that a finger tapping through the deck does not run on into the answer.
        self._turn = bar_button("turn", "", running.turn, ButtonStyle.PRIMARY)
        header = self.header(tr("Running count"), self._system)
        return column(header, self._progress, (self._felt, 1), self._pad, self._turn)

    def refresh(self) -> None:
        running = self._running
        self._system.set_text(system_names()[running.system])
        self._progress.show_share(running.progress)
        self._felt.setCurrentWidget(self._question if running.is_asking else self._dealing)
        self._pad.setVisible(running.is_asking)
        self._turn.set_label(running.turn_label)
        for button in (self._turn, self._dealing.button):
            button.set_available(running.can_turn)
        if running.is_asking:
            self._guess.set_text(signed(running.guess))
            announce(self, tr("What is the count?") + " " + self._guess.text())
            return
        self._cards.show_cards(running.showing, SHIFTS[running.turns % len(SHIFTS)])
        if running.has_begun:
            self.sound_requested.emit("card")
            announce(self, self._cards.accessibleName())

    def key_pressed(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            self._turn.click()
        elif not self._pad.takes(event):
            super().key_pressed(event)
