"""The exam is played at a table under casino conditions."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLayout, QWidget

from blackjack_qt.game.moves import Move
from blackjack_qt.viewmodels.exam.exam import ExamStage, ExamViewModel
from blackjack_qt.viewmodels.support.navigation import Navigator
from blackjack_qt.viewmodels.table.prompt import Speech
from blackjack_qt.viewmodels.table.round_felt import spoken_round
from blackjack_qt.viewmodels.table.table import TableState
from blackjack_qt.views import theme
from blackjack_qt.views.page import Page, letter_of
from blackjack_qt.views.painting import CENTRE, RIGHT
from blackjack_qt.views.table.felt.scene import FeltScene
from blackjack_qt.views.table.felt.speech import SpeechBubble
from blackjack_qt.views.table.felt.view import Felt
from blackjack_qt.views.table.frame import around_felt
from blackjack_qt.views.theme import metrics, px
from blackjack_qt.views.widgets.button import Button, ButtonStyle
from blackjack_qt.views.widgets.count_pad import CountPad
from blackjack_qt.views.widgets.layouts import column, container, row, stacked, stretch_row
from blackjack_qt.views.widgets.move_button import MoveBar
from blackjack_qt.views.widgets.page_parts import BAR_HEIGHT, bar_button
from blackjack_qt.views.widgets.repeater import ButtonGrid
from blackjack_qt.views.widgets.surfaces import Panel
from blackjack_qt.views.widgets.text import LineLabel, MessageLabel, announce
from blackjack_qt.views.widgets.tray import TrayPicture
from blackjack_qt.wording.language import tr

WIDEST_PANEL = 620


class TrayPanel(Panel):
    """Between rounds this panel covers the dealer's place, with the discard tray and a question."""

    def __init__(self, felt: Felt) -> None:
        self.tray, self.question = TrayPicture(scale_room=0), MessageLabel(24, 84)
        self.figure = LineLabel(size=44, colour=theme.GOLD, bold=True, align=CENTRE)
        super().__init__(row((self.tray, 2), (column(1, self.question, self.figure, 1, gap=0), 3), margin=12))
        self.setParent(felt)
        self._scene = felt.felt_scene
        felt.arranged.connect(self.place)

    def place(self) -> None:
        if not self.isHidden():
            shape = self._scene.shape
            room = QRectF(0, shape.dealer.top(), min(px(WIDEST_PANEL), shape.dealer.width()), 0)
            room.setBottom(shape.band.bottom())
            room.moveLeft((shape.width - room.width()) / 2)
            self.setGeometry(room.toRect())
            self._scene.cover(room)


class ExamPage(Page):
    """This page shows the table with no totals, odds, count or hints."""

    def __init__(self, exam: ExamViewModel, navigator: Navigator) -> None:
        super().__init__(navigator, margin=0)
        self._exam, self._table = exam, exam.table
        self._scene = FeltScene(exam.table.steps)
        self._scene.setParent(self)
        self._scene.sound_requested.connect(self.sound_requested)
        self.refresh_on(exam.changed)
        self.while_open(exam.stage_changed, self.guard)
        self.while_open(exam.table.question_changed, self.guard)
        exam.table.announced.connect(partial(announce, self))

    def build(self) -> QLayout:
        exam, self._felt = self._exam, Felt(self._scene)
        self._bubble, self._panel = SpeechBubble(self._felt), TrayPanel(self._felt)
        self._caption = LineLabel("", 17, theme.MUTED, align=CENTRE if metrics.narrow else RIGHT)
        self._stop = Button("end_exam", tr("End the exam"), exam.stop, height=48, text_size=17)
        keys = partial(ButtonGrid, height=BAR_HEIGHT, text_size=25)
        self._bets, self._steps = keys("bet_", exam.bet, 8), keys("cards_", exam.step_estimate, 4)
        self._moves, self._pad = MoveBar(self._play), CountPad(exam.entry, exam.confirm)
        answer = bar_button("answer", tr("Answer"), exam.confirm, ButtonStyle.PRIMARY)
        self._estimates = container(stretch_row((self._steps, 2), answer, gap=8))
        self._next = container(
            row(bar_button("next_round", tr("Next round"), exam.move_on, ButtonStyle.PRIMARY))
        )
        self._retry = container(row(bar_button("retry", tr("Retry"), self._table.retry, ButtonStyle.PRIMARY)))
        self._betting = container(row(self._bets))
        self._bars = stacked(self._moves, self._betting, self._pad, self._estimates, self._next, self._retry)
        if metrics.narrow:
            return around_felt(
                [self.header(tr("The exam"), self._stop)], [self._caption], self._felt, self._bars
            )
        return around_felt(
            [self.header(tr("The exam"), (self._caption, 3), self._stop)], [], self._felt, self._bars
        )

    def refresh(self) -> None:
        exam, table = self._exam, self._table
        is_asking = exam.stage not in (ExamStage.LOADING, ExamStage.ROUND)
        self._caption.set_text(exam.caption)
        self._stop.set_available(exam.is_ready or table.finished, keep_look=is_asking and not exam.is_ready)
        self._bubble.show_speech(Speech(table.question, table.failure))
        self._moves.offer(table.shown_moves, table.moves, table.is_between_moves)
        if self._panel.isHidden() == is_asking:
            self._scene.cover(QRectF())
            self._panel.setVisible(is_asking)
        if is_asking:
            self._ask()
        if (bar := self._bar()) is not self._bars.currentWidget():
            self.window().setFocus()
            self._bars.setCurrentWidget(bar)
            self.guard()

    def spoken_summary(self) -> str:
        exam, table = self._exam, self._table
        if exam.stage not in (ExamStage.LOADING, ExamStage.ROUND):
            return f"{exam.question} {exam.figure}"
        if exam.stage is ExamStage.LOADING or table.busy:  # nothing runs ahead of a card
            return self.focus_anchor.accessibleName() or self.accessibleName()
        return spoken_round(table.steps.felt, table.question, table.failure) or self.accessibleName()

    def key_pressed(self, event: QKeyEvent) -> None:
        if self._table.moves and (move := self._table.move_for_key(letter_of(event))):
            self._moves.buttons[move].click()
        elif not self._pad.takes(event):
            super().key_pressed(event)

    def _ask(self) -> None:
        exam = self._exam
        self._scene.show_bets(exam.felt)
        self._panel.tray.show_tray(exam.tray, marked=False)
        self._panel.question.set_text(exam.question)
        self._panel.figure.set_text(exam.figure)
        self._panel.figure.setVisible(bool(exam.figure))
        self._panel.place()
        self._bets.set_options(exam.bets, fill=True)
        self._steps.set_options(exam.estimate_steps)
        announce(self, f"{exam.question} {exam.figure}")

    def _bar(self) -> QWidget:
        between = {ExamStage.BET: self._betting, ExamStage.COUNT: self._pad, ExamStage.DECKS: self._estimates}
        during = {TableState.FINISHED: self._next, TableState.FAILED: self._retry}
        return between.get(self._exam.stage) or during.get(self._table.state, self._moves)

    def _play(self, move: Move) -> None:
        self.guard(self._moves.buttons.values())
        self._table.play(move)
