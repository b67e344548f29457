"""The strategy drill."""

from functools import partial

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLayout, QWidget

from blackjack_qt.game.moves import Move
from blackjack_qt.viewmodels.language import tr
from blackjack_qt.viewmodels.table import MOVE_KEYS
from blackjack_qt.viewmodels.wording import advice
from blackjack_qt.viewmodels.wording.game import move_name
from blackjack_qt.views import theme
from blackjack_qt.views.pages.drills.parts import cloth, counter, hand_against
from blackjack_qt.views.pages.page import Page, bar_button, letter_of, side_panel
from blackjack_qt.views.widgets.button import Button, Look
from blackjack_qt.views.widgets.figures import LineList, ProgressBar
from blackjack_qt.views.widgets.layouts import along, column, shares
from blackjack_qt.views.widgets.text import Caption, Notice, announce


class HandsPage(Page):
    def connect_signals(self) -> None:
        self.hands = self.game.drills.hands
        self.hands.changed.connect(self._show_next)
        self._moves: dict[Move, Button] = {}

    def build(self) -> QLayout:
        if self.hands.is_waiting:
            self._moves = {}
            return column(
                self.header(tr("Drills")), (cloth(1, Notice(22, 64, tr("Working out the chart…")), 1), 1)
            )
        hands, question = self.hands, self.hands.sitting.question
        message = Notice(22, 64)
        message.say(hands.message, theme.PALE_GOLD if hands.mistake else theme.TEXT)
        felt = cloth(
            (hand_against(question.up, question.hand.cards, hands.sitting.known.table.rules), 1), message
        )
        self._moves = {} if hands.mistake else {move: self._move_button(move) for move in hands.offered}
        buttons = self._moves.values() or [bar_button("next", tr("Next"), hands.move_on, Look.PRIMARY)]
        return column(
            self.header(hands.title, counter(hands.place)),
            ProgressBar(hands.progress),
            (along((felt, 1), self._values() if hands.mistake else None), 1),
            shares(*buttons, gap=8),
        )

    def show_state(self) -> None:
        if not self.hands.is_waiting:
            announce(self, self.hands.spoken)

    def key_pressed(self, event: QKeyEvent) -> None:
        pressed = [
            button for move, button in self._moves.items() if letter_of(event) in tuple(MOVE_KEYS[move])
        ]
        if pressed:
            pressed[0].click()
        else:
            super().key_pressed(event)

    def _show_next(self) -> None:
        self.refresh()
        self.guard()

    def _move_button(self, move: Move) -> Button:
        button = bar_button(f"answer_{move}", "", partial(self._answer, move))
        button.set_label(move_name(move), MOVE_KEYS[move][0])
        button.set_available(move in self.hands.sitting.question.values)
        return button

    def _answer(self, move: Move) -> None:
        self.hands.answer(move)
        self.sounded.emit("lose" if self.hands.mistake else "card")

    def _values(self) -> QWidget:
        lines = self.hands.lines
        return side_panel(
            Caption(advice.cell_name(self.hands.sitting.question.cell), 21, bold=True),
            Caption(advice.values_heading(), 15, theme.MUTED),
            LineList(len(lines), lines, mark_first=True),
            1,
        )
