"""The table page: the odds above the felt, and the moves below it."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QBoxLayout, QLayout, QWidget

from blackjack_qt.game.moves import Move
from blackjack_qt.viewmodels.support.navigation import Navigator
from blackjack_qt.viewmodels.table.count import CountViewModel
from blackjack_qt.viewmodels.table.prompt import PromptViewModel
from blackjack_qt.viewmodels.table.round_felt import spoken_round
from blackjack_qt.viewmodels.table.session import Session
from blackjack_qt.viewmodels.table.table import TableState, TableViewModel
from blackjack_qt.views import theme
from blackjack_qt.views.page import Page, letter_of
from blackjack_qt.views.painting import CENTRE
from blackjack_qt.views.table.felt.commentary import Commentary
from blackjack_qt.views.table.felt.scene import FeltScene
from blackjack_qt.views.table.felt.speech import SpeechBubble
from blackjack_qt.views.table.felt.view import Felt
from blackjack_qt.views.table.frame import around_odds, menu_button
from blackjack_qt.views.table.odds import OddsStrip
from blackjack_qt.views.theme import metrics, px
from blackjack_qt.views.widgets.button import ENTER_KEYS, Button, ButtonStyle
from blackjack_qt.views.widgets.icons import Icon
from blackjack_qt.views.widgets.layouts import container, stacked, stretch_row
from blackjack_qt.views.widgets.move_button import COLOURS, MoveBar
from blackjack_qt.views.widgets.page_parts import BAR_HEIGHT, CountButton, bar_button
from blackjack_qt.views.widgets.text import LineLabel, announce
from blackjack_qt.wording.game import MOVE_KEYS
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.rounds import round_title

HINT_KEY = "?"
MODIFIER_KEYS = (Qt.Key.Key_Shift, Qt.Key.Key_Control, Qt.Key.Key_Alt, Qt.Key.Key_Meta, Qt.Key.Key_CapsLock)
SHORTCUT_MODIFIERS = (
    Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier
)


class TablePage(Page):
    """The page on which a round is played."""

    def __init__(
        self,
        scene: FeltScene,
        table: TableViewModel,
        prompt: PromptViewModel,
        session: Session,
        count: CountViewModel,
        navigator: Navigator,
    ) -> None:
        super().__init__(navigator, margin=0)
        self.table, self.prompt, self._session = table, prompt, session
        self._scene, self._count = scene, count
        self.commentary = Commentary(scene, prompt.commentary, self)
        self.refresh_on(prompt.changed, count.changed, prompt.commentary.estimated)
        self.while_open(session.changed, self._refresh_result)
        self.while_open(table.question_changed, self._guard_the_bar)
        prompt.announced.connect(partial(announce, self))

    def build(self) -> QLayout:
        self.setAccessibleName(tr("Table"))
        felt = Felt(self._scene)
        felt.tapped.connect(self.table.skip)
        self.bubble = SpeechBubble(felt, self.prompt.hints.toggle_values)
        self._title = LineLabel(size=20, bold=True)
        self._title.setMaximumWidth(px(170))
        self._odds = OddsStrip(self.table.steps.odds, felt, self.table.toggle_odds)
        self._count_button = CountButton(self._count.toggle)
        self._moves_bar, self._result_bar, self._failure_bar = self._moves(), self._result(), self._failure()
        self._skip_note = LineLabel(tr("Tap the table to skip"), 19, theme.MUTED, align=CENTRE)
        self._bars = stacked(self._moves_bar, self._skip_note, self._result_bar, self._failure_bar)
        left = [menu_button(self.navigator), self._title]
        return around_odds(left, self._odds, self._count_button, felt, self._bars)

    def refresh(self) -> None:
        table = self.table
        if table.latest is None:
            return
        self._title.set_text(round_title(table.latest))
        self.bubble.show_speech(self.prompt.speech)
        self._odds.display(table.odds_display)
        self._count_button.setVisible(self._count.is_shown_at(table.latest.table))
        system = self._count.system_of(table.latest.player_to_act)
        count = self._count.words(table.latest.table, table.steps.odds.unseen, system, table.needs_shuffle)
        self._count_button.set_label(*count)
        self._refresh_moves()
        self._refresh_result()
        self._built_in.setVisible(table.can_fall_back)
        bars = {TableState.FAILED: self._failure_bar, TableState.FINISHED: self._result_bar}
        bar = self._skip_note if table.is_paying else bars.get(table.state, self._moves_bar)
        if bar is not self._bars.currentWidget():
            if self._bars.isAncestorOf(self.window().focusWidget()):
                self.window().setFocus()
            self._bars.setCurrentWidget(bar)
            self._guard_the_bar()

    def spoken_summary(self) -> str:
        if self.table.busy and self.table.shown:  # nothing runs ahead of a card
            return self.focus_anchor.accessibleName() or self.accessibleName()
        felt, speech = None if self.table.busy else self.table.steps.felt, self.prompt.speech
        chances = self.prompt.commentary.spoken_chances
        return spoken_round(felt, speech.title, speech.text, chances) or self.accessibleName()

    def key_pressed(self, event: QKeyEvent) -> None:
        if event.key() in MODIFIER_KEYS or event.modifiers() & SHORTCUT_MODIFIERS:
            return
        if event.key() in ENTER_KEYS and self._bars.currentWidget() is not self._moves_bar:
            super().key_pressed(event)
        elif event.text() == HINT_KEY:
            (self.bubble.button if self.prompt.hints.best else self._hint).click()
        elif move := self.table.move_for_key(letter_of(event)):
            self._moves_bar.buttons[move].click()

    def _refresh_moves(self) -> None:
        table, hints = self.table, self.prompt.hints
        self._moves_bar.offer(table.shown_moves, table.moves, table.is_between_moves)
        for move, button in self._moves_bar.buttons.items():
            key = MOVE_KEYS[move][0] if table.uses_keys else ""
            button.set_label(button.label, hints.worth(move) or key)
            button.set_look(ButtonStyle.PRIMARY if move is hints.best else ButtonStyle.PLAIN)
        self._decline_all.setVisible(table.offers_decline_all)
        self._decline_all.set_available(Move.DECLINE in table.moves)
        self._skip_lesson.setVisible(table.guided_hand is not None)
        self._skip_lesson.set_available(table.guided_hand is not None)
        self._hint.setVisible(hints.has_button)
        self._hint.set_label(self._hint.label, HINT_KEY if table.uses_keys else "")
        self._hint.set_available(hints.can_ask, keep_look=table.is_between_moves)

    def _refresh_result(self) -> None:
        if not self.table.finished:
            return
        onward, again = self._session.onward_labels
        self._next.set_label(onward)
        if again and not self._session.suggests_same_bet:
            self._put_forward(self._next, self._again, QBoxLayout.Direction.RightToLeft)
        else:
            self._put_forward(self._again, self._next, QBoxLayout.Direction.LeftToRight)
        if not again:
            self._next.set_look(ButtonStyle.PRIMARY)
        self._again.set_label(again)
        self._again.setVisible(bool(again))
        self._review.setVisible(self.prompt.coach.offers_review)

    def _put_forward(self, main: Button, other: Button, direction: QBoxLayout.Direction) -> None:
        """The main button is the large gold one under the right thumb."""
        self._result_row.setDirection(direction)
        for button, look, stretch in ((main, ButtonStyle.PRIMARY, 8), (other, ButtonStyle.PLAIN, 4)):
            button.set_look(look)
            self._result_row.setStretchFactor(button, stretch)

    def _moves(self) -> MoveBar:
        button = partial(Button, height=BAR_HEIGHT, text_size=17 if metrics.narrow else 21)
        self._hint = button("hint", tr("Hint"), self.prompt.ask_for_hint)
        self._hint.label_icon = Icon.BULB
        self._decline_all = button("decline_all", tr("Decline for all"), self._decline_for_all)
        self._decline_all.colour = COLOURS[Move.DECLINE]
        self._skip_lesson = button("skip_lesson", tr("Skip lesson"), self._session.place_bets)
        return MoveBar(self._play, self._hint, self._skip_lesson, self._decline_all)

    def _result(self) -> QWidget:
        self._next = bar_button("next_round", "", self._session.place_bets)
        self._again = bar_button("deal_again", "", self.guarded(self._session.deal_again))
        self._review = bar_button("review", tr("Review"), self.prompt.coach.request_review)
        self._result_row = stretch_row((self._next, 4), (self._review, 3), (self._again, 8))
        return container(self._result_row)

    def _failure(self) -> QWidget:
        retry = bar_button("retry", tr("Retry"), self.table.retry, ButtonStyle.PRIMARY)
        self._built_in = bar_button("built_in", tr("Continue with the built-in dealer"), self.table.fall_back)
        return container(stretch_row((self._built_in, 2), (retry, 1)))

    def _play(self, move: Move) -> None:
        self.guard(self._moves_bar.buttons.values())
        if move is Move.HIT:
            self._scene.draw_next_card()
        self.prompt.play(move)

    def _decline_for_all(self) -> None:
        self._guard_the_bar()
        self.table.decline_for_all(hinted=self.prompt.hints.best is not None)

    def _guard_the_bar(self) -> None:
        """Ignore taps for a moment, since other buttons, or another player's, now lie under the finger."""
        self.guard(self._bars.findChildren(Button))
