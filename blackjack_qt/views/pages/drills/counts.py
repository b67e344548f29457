"""The running-count and true-count drills."""

from collections.abc import Hashable
from functools import partial
from math import ceil

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLayout

from blackjack_qt.viewmodels.drills.running import BY_TAP
from blackjack_qt.viewmodels.drills.trays import Stage
from blackjack_qt.viewmodels.language import tr
from blackjack_qt.viewmodels.wording.counting import decks, signed, system_names
from blackjack_qt.views import theme
from blackjack_qt.views.pages.drills.parts import CountPad, cloth, counter
from blackjack_qt.views.pages.page import Page, bar_button
from blackjack_qt.views.painting import CENTRE
from blackjack_qt.views.widgets.button import Button, Look
from blackjack_qt.views.widgets.figures import CardFan, ProgressBar
from blackjack_qt.views.widgets.layouts import along, column, grid, holder, shares
from blackjack_qt.views.widgets.text import Caption, Notice, announce
from blackjack_qt.views.widgets.tray import TrayPicture

SIDE_BY_SIDE = 1.08
SHIFTS = (0, 22, 0, -22)
"""Each card lands a little apart from the last, or two alike would be seen as one."""


class RunningPage(Page):
    def connect_signals(self) -> None:
        self.running = self.game.drills.running
        self.running.changed.connect(self.refresh)
        self._pad: CountPad | None = None

    def arrive(self) -> None:
        self.forget_shape()

    def leave(self) -> None:
        self.running.stop()

    def shape(self) -> Hashable:
        return self.running.is_asking

    def build(self) -> QLayout:
        running = self.running
        header = self.header(tr("Running count"), counter(system_names()[running.system]))
        self._progress = ProgressBar()
        if running.is_asking:
            self._guess = Caption(size=120, bold=True, align=CENTRE)
            felt = cloth(1, Notice(30, 56, tr("What is the count?")), self._guess, 1)
            self._pad = CountPad(running.set_guess, running.answer, running.guess)
        else:
            self._cards = CardFan(380, spread=SIDE_BY_SIDE)
            felt, self._pad = cloth(1, (self._cards, 1000), 1), None
        # The bar stays, so that a finger tapping through the deck does not run on into the answer.
        self._turn = bar_button("turn", tr("That was the last card"), running.turn, Look.PRIMARY)
        self._turn.set_available(False)
        return column(header, self._progress, (felt, 1), self._pad, self._turn)

    def show_state(self) -> None:
        running = self.running
        self._progress.show_share(running.progress)
        if running.is_asking:
            self._guess.say(signed(running.guess))
            announce(self, tr("What is the count?") + " " + self._guess.text())
            return
        by_tap = running.speed == BY_TAP
        self._cards.show_cards(running.showing, SHIFTS[running.turns % len(SHIFTS)])
        self._turn.set_available(by_tap or not running.has_begun)
        self._turn.set_label(
            tr("Start at 0") if not running.has_begun else tr("Next") if by_tap else tr("Keep counting")
        )
        if running.has_begun:
            self.sounded.emit("card")
            announce(self, self._cards.accessibleName())

    def key_pressed(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and not self.running.is_asking:
            self._turn.click()
        elif not (self._pad and self._pad.takes(event)):
            super().key_pressed(event)


class TraysPage(Page):
    def connect_signals(self) -> None:
        self.trays = self.game.drills.trays
        self.trays.changed.connect(self.refresh)
        self._pad: CountPad | None = None

    def shape(self) -> Hashable:
        return self.trays.tray, self.trays.stage

    def build(self) -> QLayout:
        trays, judging = self.trays, self.trays.stage is Stage.JUDGING
        verdict, self._guess = Notice(26, 76), Caption(size=60, bold=True, align=CENTRE)
        verdict.say(trays.verdict, theme.TEXT if judging or trays.was_right else theme.PALE_GOLD)
        words = column(1, verdict, Notice(24, 100, trays.question), self._guess, 1, gap=0)
        felt = cloth(
            (
                along(
                    (TrayPicture(trays.tray, marked=not judging), 1),
                    (holder(words), 0 if theme.metrics.upright else 1),
                ),
                1,
            )
        )
        header = self.header(tr("True count"), counter(trays.place))
        return column(header, ProgressBar(trays.progress), (felt, 1), self._answers())

    def rebuilt(self) -> None:
        self.guard()
        announce(self, f"{self.trays.verdict} {self.trays.question}")

    def show_state(self) -> None:
        self._guess.say(self.trays.figure)
        announce(self, self._guess.text())

    def key_pressed(self, event: QKeyEvent) -> None:
        if not (self._pad and self._pad.takes(event)):
            super().key_pressed(event)

    def _answers(self) -> QLayout:
        trays, self._pad = self.trays, None
        if trays.stage is Stage.CONVERTING:
            self._pad = CountPad(trays.set_guess, trays.convert, trays.guess)
            return shares(self._pad)
        if trays.stage is Stage.SHOWN:
            return shares(bar_button("next", tr("Next"), trays.move_on, Look.PRIMARY))
        keys = [
            Button(f"halves_{2 * left}", decks(left), partial(trays.judge, left), height=64, text_size=26)
            for left in trays.estimates
        ]
        return grid(keys, ceil(len(keys) / 2), gap=8)
