"""The strategy drill."""

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLayout

from blackjack_qt.game.moves import Move
from blackjack_qt.viewmodels.drills.hands import HandsViewModel
from blackjack_qt.viewmodels.support.navigation import Navigator
from blackjack_qt.views import theme
from blackjack_qt.views.drills.widgets import AnswerBar, HandPicture, cloth, counter
from blackjack_qt.views.page import Page, letter_of
from blackjack_qt.views.widgets.figures import LineList, ProgressBar
from blackjack_qt.views.widgets.layouts import along, column
from blackjack_qt.views.widgets.page_parts import side_panel
from blackjack_qt.views.widgets.text import LineLabel, MessageLabel, announce
from blackjack_qt.wording import advice
from blackjack_qt.wording.game import move_for_key
from blackjack_qt.wording.language import tr


class HandsPage(Page):
    """A hand to play, and after a mistake what each move is worth."""

    def __init__(self, hands: HandsViewModel, navigator: Navigator) -> None:
        super().__init__(navigator)
        self._hands = hands
        self.entered.connect(hands.resume)
        self.while_open(hands.stopwatch.ticked, self._show_place)
        self.left.connect(hands.close)
        self.refresh_on(hands.changed)
        self.while_open(hands.changed, self.guard)

    def build(self) -> QLayout:
        self._place, self._progress = counter(), ProgressBar()
        self._picture, self._message = HandPicture(), MessageLabel(22, 64)
        self._cell, self._values = LineLabel(size=21, bold=True), LineList(1, mark_first=True)
        self._panel = side_panel(
            self._cell, LineLabel(advice.values_heading(), 15, theme.MUTED), self._values, 1
        )
        self._bar = AnswerBar(self._answer, self._hands.move_on)
        body = along((cloth((self._picture, 1), self._message), 1), self._panel)
        return column(self.header(tr("Drills"), self._place), self._progress, (body, 1), self._bar)

    def refresh(self) -> None:
        hands = self._hands
        self._message.set_text(hands.message, theme.PALE_GOLD if hands.is_wrong else theme.TEXT)
        self._bar.offer(hands.offered, shows_keys=hands.uses_keys, shows_next=hands.verdict is not None)
        self._panel.setVisible(hands.verdict is not None)
        for widget in (self._place, self._progress, self._picture):
            widget.setVisible(not hands.is_waiting)
        if not hands.is_waiting:
            self._show_question()

    def key_pressed(self, event: QKeyEvent) -> None:
        if letter_of(event) and not self._hands.uses_keys:
            self._hands.uses_keys = True
            self.refresh()
        if move := move_for_key(letter_of(event), self._hands.offered):
            self._bar.press(move)
        else:
            super().key_pressed(event)

    def _show_question(self) -> None:
        hands, question = self._hands, self._hands.drill_run.question
        self.set_title(hands.title)
        self._show_place()
        self._progress.show_share(hands.progress)
        self._picture.show_hand(question.up, question.hand.cards, hands.drill_run.known.table.rules)
        self._cell.set_text(advice.cell_name(question.cell))
        self._values.set_rows(len(hands.lines))
        self._values.show_lines(hands.lines)
        self._bar.allow(question.values)
        announce(self, hands.spoken)

    def _show_place(self) -> None:
        self._place.set_text("  ·  ".join(filter(None, (self._hands.time, self._hands.place))))

    def _answer(self, move: Move) -> None:
        self._hands.answer(move)
        self.sound_requested.emit("lose" if self._hands.is_wrong else "card")
