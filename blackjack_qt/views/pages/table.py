"""The table page: the felt, the odds beside it, and the moves along the bottom."""

from collections.abc import Hashable
from functools import partial

from PySide6.QtCore import Qt, Slot
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLayout, QStackedWidget, QWidget

from blackjack_qt.game.moves import Move
from blackjack_qt.viewmodels.felt import FeltView
from blackjack_qt.viewmodels.language import tr
from blackjack_qt.viewmodels.table import MOVE_KEYS
from blackjack_qt.viewmodels.wording.game import move_name
from blackjack_qt.views import theme
from blackjack_qt.views.pages.page import Page, bar_button, letter_of
from blackjack_qt.views.painting import RIGHT
from blackjack_qt.views.table.felt import Felt
from blackjack_qt.views.table.odds import OddsPanel
from blackjack_qt.views.theme import metrics, target
from blackjack_qt.views.widgets.button import ENTER_KEYS, Button, Look
from blackjack_qt.views.widgets.layouts import along, column, holder, shares
from blackjack_qt.views.widgets.text import Caption, Notice, announce

MAIN_MOVES = (Move.HIT, Move.STAND)
HINT_KEY = "?"
MODIFIER_KEYS = (Qt.Key.Key_Shift, Qt.Key.Key_Control, Qt.Key.Key_Alt, Qt.Key.Key_Meta, Qt.Key.Key_CapsLock)
SHORTCUT_MODIFIERS = (
    Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier
)


class TablePage(Page):
    def connect_signals(self) -> None:
        self.table, self.hints = self.game.table, self.game.hints
        self.coach = self.game.coach
        self.hints.changed.connect(self._show_advice)
        self.coach.changed.connect(self._show_advice)
        self._felt: Felt | None = None
        self.table.changed.connect(self.refresh)
        self.game.lobby.changed.connect(self.refresh)
        self.table.step_released.connect(self._show_step)
        self.table.announced.connect(self._announce)

    def shape(self) -> Hashable:
        if not self.table.table_moves and self._built_for:  # between one round and the next
            return self._built_for[0]
        settings = self.game.preferences.settings
        return self.table.table_moves, settings.show_odds, settings.show_count, self.hints.has_button

    def build(self) -> QLayout:
        self._felt = Felt()
        self._felt.shown.connect(self.table.step_shown)
        self._felt.tapped.connect(self.table.hurry)
        self._felt.sounded.connect(self.sounded)
        self._title = Caption(size=20, bold=True)
        self._purse = Caption(size=20, colour=theme.GOLD, bold=True, align=RIGHT)
        self._message = Notice(size=22, height=56 if metrics.upright else 48)
        self._odds = OddsPanel(self.table.odds) if self.game.preferences.settings.show_odds else None
        self._bars = QStackedWidget()
        self._moves_bar, self._result_bar, self._failure_bar = self._moves(), self._result(), self._failure()
        for bar in (self._moves_bar, self._result_bar, self._failure_bar):
            self._bars.addWidget(bar)
        self._count = self.count_button()
        middle = along((self._felt, 1), self._odds)
        if metrics.upright:
            header = self.game_header(self._title, (self._purse, 1), self._count)
            return column(header, (middle, 1), self._message, self._bars)
        header = self.game_header(self._title, (self._message, 1), self._purse, self._count)
        return column(header, (middle, 1), self._bars)

    def rebuilt(self) -> None:
        if self._felt and (view := self.table.view):
            self._felt.show_view(view, tempo=0)

    def show_state(self) -> None:
        table = self.table
        if table.latest is None:
            return
        self._title.say(table.title)
        self._purse.say(table.purse)
        message = table.failure or table.key_help or self.coach.message or self.hints.message or table.message
        self._message.say(message, theme.LOSS if table.failure or self.coach.is_correcting else theme.TEXT)
        between_moves = table.busy and not table.dealing
        for move, button in self._move_buttons.items():
            button.set_available(move in table.moves, keep_look=between_moves)
            button.set_label(button.label, self.hints.worth(move) or MOVE_KEYS[move][0])
            button.look = Look.PRIMARY if move is self.hints.best else Look.PLAIN
        if self._hint:
            self._hint.set_available(self.hints.can_ask, keep_look=between_moves)
        if self._count:
            self._count.setVisible(table.odds.counted)
            self._count.set_label(*self.game.count.words(table.odds.unseen))
        self._again.set_available(self.game.can_deal_again)
        self._review.setVisible(self.coach.offers_review)
        self._built_in.setVisible(table.can_fall_back)
        bar = self._failure_bar if table.failure else self._result_bar if table.finished else self._moves_bar
        if bar is not self._bars.currentWidget():
            self._change_bar(bar)

    def key_pressed(self, event: QKeyEvent) -> None:
        if event.key() in MODIFIER_KEYS or event.modifiers() & SHORTCUT_MODIFIERS:
            return
        if event.key() in ENTER_KEYS and self._bars.currentWidget() is not self._moves_bar:
            super().key_pressed(event)
            return
        if event.text() == HINT_KEY and self._hint:
            self._hint.click()
            return
        if move := self.table.move_for_key(letter_of(event)):
            self._move_buttons[move].click()

    def _moves(self) -> QWidget:
        self._move_buttons = {move: self._move_button(move) for move in self.table.table_moves}
        main = [(self._move_buttons[move], 3) for move in MAIN_MOVES if move in self._move_buttons]
        others = [(button, 2) for move, button in self._move_buttons.items() if move not in MAIN_MOVES]
        self._hint = bar_button("hint", tr("Hint"), self._ask_for_hint) if self.hints.has_button else None
        if self._hint:
            self._hint.set_label(tr("Hint"), HINT_KEY)
            self._hint.set_available(False)
            others.append((self._hint, 2))
        if metrics.upright and len(others) > 2:
            for button, _ in others:
                button.setMinimumHeight(target(72))
            return holder(column(shares(*others, gap=8), shares(*main)))
        return holder(shares(*main, *others))

    def _move_button(self, move: Move) -> Button:
        button = bar_button(move, "", partial(self._play, move))
        button.set_label(move_name(move), MOVE_KEYS[move][0])
        button.set_available(False)
        return button

    def _result(self) -> QWidget:
        change = bar_button("next_round", tr("Change bet"), self.game.place_bets)
        self._again = bar_button("deal_again", tr("Same bet, deal"), self._deal_again, Look.PRIMARY)
        self._review = bar_button("review", tr("Review"), self.game.review_round)
        return holder(column(1, shares((change, 4), (self._review, 3), (self._again, 6)), gap=0))

    def _failure(self) -> QWidget:
        retry = bar_button("retry", tr("Retry"), self.table.retry, Look.PRIMARY)
        self._built_in = bar_button("built_in", tr("Continue with the built-in dealer"), self.table.fall_back)
        return holder(column(1, shares((self._built_in, 2), (retry, 1)), gap=0))

    def _play(self, move: Move) -> None:
        self.guard(self._move_buttons.values())
        self.table.play(move, hinted=self.hints.best is not None)

    def _ask_for_hint(self) -> None:
        self.coach.dismiss()
        self.hints.ask()

    def _deal_again(self) -> None:
        self.guard()
        self.game.deal()

    def _change_bar(self, bar: QWidget) -> None:
        """Other buttons now lie under the finger."""
        if self._bars.isAncestorOf(self.window().focusWidget()):
            self.window().setFocus()
        self._bars.setCurrentWidget(bar)
        self.guard(self._bars.findChildren(Button))

    @Slot()
    def _show_advice(self) -> None:
        self.refresh()
        announce(self, self.coach.message or self.hints.message)

    @Slot(object)
    def _show_step(self, view: FeltView) -> None:
        if self._felt:
            self._felt.show_view(view, self.table.tempo if self.isVisible() else 0)

    @Slot(str)
    def _announce(self, text: str) -> None:
        announce(self, text)
