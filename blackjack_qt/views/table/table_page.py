"""The table page: the felt, the odds beside it, and the moves along the bottom."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLayout, QWidget

from blackjack_qt.game.moves import Move
from blackjack_qt.viewmodels.support.navigation import Navigator
from blackjack_qt.viewmodels.support.preferences import Preferences
from blackjack_qt.viewmodels.table.count import CountViewModel
from blackjack_qt.viewmodels.table.prompt import PromptViewModel
from blackjack_qt.viewmodels.table.session import Session
from blackjack_qt.viewmodels.table.table import TableState, TableViewModel
from blackjack_qt.viewmodels.wording.game import MOVE_KEYS, move_name
from blackjack_qt.viewmodels.wording.language import tr
from blackjack_qt.views import theme
from blackjack_qt.views.page import Page, letter_of
from blackjack_qt.views.painting import RIGHT
from blackjack_qt.views.table.felt import Felt
from blackjack_qt.views.table.odds import OddsPanel
from blackjack_qt.views.theme import metrics, target
from blackjack_qt.views.widgets.button import ENTER_KEYS, Button, ButtonStyle
from blackjack_qt.views.widgets.layouts import along, column, container, stacked, stretch_row
from blackjack_qt.views.widgets.page_parts import CountButton, bar_button
from blackjack_qt.views.widgets.text import LineLabel, MessageLabel, announce

MAIN_MOVES = (Move.HIT, Move.STAND)
HINT_KEY = "?"
MODIFIER_KEYS = (Qt.Key.Key_Shift, Qt.Key.Key_Control, Qt.Key.Key_Alt, Qt.Key.Key_Meta, Qt.Key.Key_CapsLock)
SHORTCUT_MODIFIERS = (
    Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier
)


class TablePage(Page):
    """The round in play."""

    def __init__(
        self,
        table: TableViewModel,
        prompt: PromptViewModel,
        session: Session,
        count: CountViewModel,
        preferences: Preferences,
        navigator: Navigator,
    ) -> None:
        super().__init__(navigator)
        self.table, self.prompt, self._session = table, prompt, session
        self._count, self._preferences = count, preferences
        self._felt = Felt(table.steps, self)
        self._felt.tapped.connect(table.skip)
        self._felt.sound_requested.connect(self.sound_requested)
        self.refresh_on(prompt.changed, session.changed, count.changed)
        prompt.announced.connect(partial(announce, self))

    def build(self) -> QLayout:
        self._felt.redraw()
        self._title = LineLabel(size=20, bold=True)
        self._purse = LineLabel(size=20, colour=theme.GOLD, bold=True, align=RIGHT)
        self._message = MessageLabel(size=22, height=56 if metrics.upright else 48)
        self._odds = OddsPanel(self.table.steps.odds)
        self._moves_bar, self._result_bar, self._failure_bar = self._moves(), self._result(), self._failure()
        self._bars = stacked(self._moves_bar, self._result_bar, self._failure_bar)
        self._count_button = CountButton(self._count.toggle)
        middle = along((self._felt, 1), self._odds)
        if metrics.upright:
            header = self.game_header(self._title, (self._purse, 1), self._count_button)
            return column(header, (middle, 1), self._message, self._bars)
        header = self.game_header(self._title, (self._message, 1), self._purse, self._count_button)
        return column(header, (middle, 1), self._bars)

    def refresh(self) -> None:
        table, prompt = self.table, self.prompt
        if table.latest is None:
            return
        self._title.set_text(table.title)
        self._purse.set_text(table.purse)
        self._message.set_text(prompt.message, theme.TONES[prompt.tone])
        self._odds.setVisible(self._preferences.settings.show_odds)
        self._count_button.setVisible(self._count.is_shown_at(table.latest.table))
        self._count_button.set_label(*self._count.words(table.steps.odds.unseen))
        self._refresh_moves()
        self._again.set_available(self._session.can_deal_again)
        self._review.setVisible(prompt.coach.offers_review)
        self._built_in.setVisible(table.can_fall_back)
        bars = {TableState.FAILED: self._failure_bar, TableState.FINISHED: self._result_bar}
        if (bar := bars.get(table.state, self._moves_bar)) is not self._bars.currentWidget():
            self._change_bar(bar)

    def _refresh_moves(self) -> None:
        table, hints = self.table, self.prompt.hints
        for move, button in self._move_buttons.items():
            button.setVisible(move in table.table_moves)
            button.set_available(move in table.moves, keep_look=table.is_between_moves)
            button.set_label(button.label, hints.worth(move) or MOVE_KEYS[move][0])
            button.set_look(ButtonStyle.PRIMARY if move is hints.best else ButtonStyle.PLAIN)
        self._hint.setVisible(hints.has_button)
        self._hint.set_available(hints.can_ask, keep_look=table.is_between_moves)

    def key_pressed(self, event: QKeyEvent) -> None:
        if event.key() in MODIFIER_KEYS or event.modifiers() & SHORTCUT_MODIFIERS:
            return
        if event.key() in ENTER_KEYS and self._bars.currentWidget() is not self._moves_bar:
            super().key_pressed(event)
            return
        if event.text() == HINT_KEY and self._hint.isVisible():
            self._hint.click()
            return
        if move := self.table.move_for_key(letter_of(event)):
            self._move_buttons[move].click()

    def _moves(self) -> QWidget:
        self._move_buttons = {move: self._move_button(move) for move in Move}
        main = [(self._move_buttons[move], 3) for move in MAIN_MOVES]
        others = [(button, 2) for move, button in self._move_buttons.items() if move not in MAIN_MOVES]
        self._hint = bar_button("hint", tr("Hint"), self.prompt.ask_for_hint)
        self._hint.set_label(tr("Hint"), HINT_KEY)
        self._hint.set_available(False)
        others.append((self._hint, 2))
        if metrics.upright:
            for button, _ in others:
                button.setMinimumHeight(target(72))
            return container(column(stretch_row(*others, gap=8), stretch_row(*main)))
        return container(stretch_row(*main, *others))

    def _move_button(self, move: Move) -> Button:
        button = bar_button(move, "", partial(self._play, move))
        button.set_label(move_name(move), MOVE_KEYS[move][0])
        button.set_available(False)
        return button

    def _result(self) -> QWidget:
        change = bar_button("next_round", tr("Change bet"), self._session.place_bets)
        self._again = bar_button(
            "deal_again", tr("Same bet, deal"), self.guarded(self._session.deal), ButtonStyle.PRIMARY
        )
        self._review = bar_button("review", tr("Review"), self.prompt.coach.request_review)
        return container(column(1, stretch_row((change, 4), (self._review, 3), (self._again, 6)), gap=0))

    def _failure(self) -> QWidget:
        retry = bar_button("retry", tr("Retry"), self.table.retry, ButtonStyle.PRIMARY)
        self._built_in = bar_button("built_in", tr("Continue with the built-in dealer"), self.table.fall_back)
        return container(column(1, stretch_row((self._built_in, 2), (retry, 1)), gap=0))

    def _play(self, move: Move) -> None:
        self.guard(self._move_buttons.values())
        self.prompt.play(move)

    def _change_bar(self, bar: QWidget) -> None:
        """Other buttons now lie under the finger."""
        if self._bars.isAncestorOf(self.window().focusWidget()):
            self.window().setFocus()
        self._bars.setCurrentWidget(bar)
        self.guard(self._bars.findChildren(Button))
