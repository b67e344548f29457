"""The exam is played at a table under casino conditions."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLayout, QWidget

from blackjack_qt.game.cards import DECK
from blackjack_qt.game.moves import Move
from blackjack_qt.training.questions import Tray
from blackjack_qt.viewmodels.exam.exam import ExamStage, ExamViewModel
from blackjack_qt.viewmodels.exam.pace import PaceViewModel
from blackjack_qt.viewmodels.support.navigation import Navigator
from blackjack_qt.viewmodels.table.prompt import Speech
from blackjack_qt.viewmodels.table.round_felt import spoken_round
from blackjack_qt.viewmodels.table.table import TableState
from blackjack_qt.views import theme
from blackjack_qt.views.page import Page, letter_of
from blackjack_qt.views.painting import CENTRE, RIGHT, on_two_lines, text_width
from blackjack_qt.views.table.felt.scene import FeltScene
from blackjack_qt.views.table.felt.speech import SpeechBubble
from blackjack_qt.views.table.felt.view import Felt
from blackjack_qt.views.table.frame import around_felt
from blackjack_qt.views.theme import metrics, px
from blackjack_qt.views.widgets.button import Button, ButtonStyle
from blackjack_qt.views.widgets.count_pad import CountPad
from blackjack_qt.views.widgets.layouts import column, container, row, stacked, stretch_row
from blackjack_qt.views.widgets.move_button import MoveBar
from blackjack_qt.views.widgets.page_parts import BAR_HEIGHT, bar_button, header_button
from blackjack_qt.views.widgets.repeater import ButtonGrid
from blackjack_qt.views.widgets.surfaces import Panel
from blackjack_qt.views.widgets.text import LineLabel, MessageLabel, announce
from blackjack_qt.views.widgets.tray import TrayPicture
from blackjack_qt.wording.language import tr

WIDEST_PANEL = 620
EMPTY_TRAY = Tray(1, len(DECK), 0)
TRAY_PANEL, NARROW_TRAY_PANEL = 150, 108


class TrayPanel(Panel):
    """This panel stands beside the felt throughout, with the discard tray and the dealer's clock."""

    def __init__(self, pace: PaceViewModel) -> None:
        self._pace, self.tray = pace, TrayPicture(scale_room=0)
        self._clock = LineLabel(size=34, bold=True, align=CENTRE)
        self._clock.setObjectName("clock")
        self._switch = Button("dealers_pace", tr("Dealer's pace"), pace.toggle, height=62, text_size=16)
        self._switch.setAccessibleDescription(tr("Put a clock on each answer"))
        super().__init__(column((self.tray, 1), self._clock, self._switch, gap=4, margin=6))
        words = text_width(on_two_lines(self._switch.label), theme.font(theme.SMALLEST_TEXT, bold=True))
        self.setFixedWidth(
            max(px(NARROW_TRAY_PANEL if metrics.narrow else TRAY_PANEL), round(words) + px(28))
        )

    def show_pace(self) -> None:
        self._switch.set_chosen(self._pace.is_on)
        self._clock.setVisible(self._pace.is_on)
        self._clock.set_text(self._pace.clock, theme.LOSS if self._pace.is_late else theme.GOLD)


class QuestionPanel(Panel):
    """Between rounds this panel covers the dealer's place with a question."""

    def __init__(self, felt: Felt) -> None:
        self.question = MessageLabel(24, 84)
        self.figure = LineLabel(size=44, colour=theme.GOLD, bold=True, align=CENTRE)
        super().__init__(column(1, self.question, self.figure, 1, gap=0, margin=12))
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

    def __init__(self, exam: ExamViewModel, pace: PaceViewModel, navigator: Navigator) -> None:
        super().__init__(navigator, margin=0)
        self._exam, self._table, self._pace = exam, exam.table, pace
        self._scene = FeltScene(exam.table.steps)
        self._scene.setParent(self)
        self._scene.sound_requested.connect(self.sound_requested)
        self.refresh_on(exam.changed)
        self.entered.connect(pace.resume)
        self.left.connect(pace.pause)
        self.while_open(pace.changed, lambda: self._side.show_pace())  # noqa: PLW0108 (it is rebuilt)
        self.while_open(pace.ran_out, lambda: announce(self, tr("The dealer is waiting.")))
        self.while_open(exam.stage_changed, self.guard)
        self.while_open(exam.table.question_changed, self.guard)
        exam.table.announced.connect(partial(announce, self))

    def build(self) -> QLayout:
        exam, self._felt = self._exam, Felt(self._scene)
        self._bubble, self._panel = SpeechBubble(self._felt), QuestionPanel(self._felt)
        self._side = TrayPanel(self._pace)
        table = container(row(self._side, (self._felt, 1), gap=6))
        table.setContentsMargins(px(9), 0, 0, 0)
        self._caption = LineLabel("", 17, theme.MUTED, align=CENTRE if metrics.narrow else RIGHT)
        self._stop = header_button("end_exam", tr("End the exam"), exam.stop)
        keys = partial(ButtonGrid, height=BAR_HEIGHT, text_size=25)
        self._bets, self._steps = keys("bet_", exam.bet, 8), keys("cards_", exam.step_estimate, 4)
        self._moves, self._pad = MoveBar(self._play), CountPad(exam.entry, exam.confirm)
        answer = bar_button("answer", tr("Answer"), exam.confirm, ButtonStyle.PRIMARY)
        self._estimates = container(stretch_row((self._steps, 2), answer, gap=8))
        next_round = bar_button("next_round", tr("Next round"), exam.move_on, ButtonStyle.PRIMARY)
        self._next = container(row(next_round))
        self._retry = container(row(bar_button("retry", tr("Retry"), self._table.retry, ButtonStyle.PRIMARY)))
        self._betting = container(row(self._bets))
        self._bars = stacked(self._moves, self._betting, self._pad, self._estimates, self._next, self._retry)
        if metrics.narrow:
            return around_felt([self.header(tr("The exam"), self._stop)], [self._caption], table, self._bars)
        header = self.header(tr("The exam"), (self._caption, 3), self._stop)
        return around_felt([header], [], table, self._bars)

    def refresh(self) -> None:
        exam, table, is_asking = self._exam, self._table, self._exam.is_asking
        self._caption.set_text(exam.caption)
        self._side.show_pace()
        if exam.stage is ExamStage.LOADING:
            self._scene.clear_table()
        self._side.tray.show_tray(EMPTY_TRAY if exam.stage is ExamStage.LOADING else exam.tray, marked=False)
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
        if exam.is_asking:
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
