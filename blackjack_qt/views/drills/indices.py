"""The index drill."""

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLayout

from blackjack_qt.game.moves import Move
from blackjack_qt.viewmodels.drills.indices import IndexDrillViewModel
from blackjack_qt.viewmodels.support.navigation import Navigator
from blackjack_qt.views import theme
from blackjack_qt.views.drills.widgets import AnswerBar, HandPicture, NamedFigure, cloth, counter
from blackjack_qt.views.page import Page, letter_of
from blackjack_qt.views.widgets.figures import ProgressBar
from blackjack_qt.views.widgets.layouts import along, column, container
from blackjack_qt.views.widgets.text import MessageLabel, announce
from blackjack_qt.wording.advice import cell_name
from blackjack_qt.wording.counting import signed
from blackjack_qt.wording.game import move_for_key
from blackjack_qt.wording.language import tr


class IndexDrillPage(Page):
    """A hand beside its true count, and after a mistake the index."""

    def __init__(self, indices: IndexDrillViewModel, navigator: Navigator) -> None:
        super().__init__(navigator)
        self._indices = indices
        self.left.connect(indices.close)
        self.refresh_on(indices.changed)
        self.while_open(indices.changed, self._guard_answers)

    def build(self) -> QLayout:
        self._place, self._progress, self._picture = counter(), ProgressBar(), HandPicture()
        self._count, self._message = NamedFigure(), MessageLabel(24, 130)
        words = container(column(1, self._count, self._message, 1))
        felt = cloth((along((self._picture, 3), (words, 1 if theme.metrics.tall else 3)), 1))
        self._bar = AnswerBar(self._answer, self._indices.move_on)
        return column(self.header("", self._place), self._progress, (felt, 1), self._bar)

    def refresh(self) -> None:
        indices = self._indices
        self.set_title(indices.title)
        self._place.set_text(indices.place)
        self._progress.show_share(indices.progress)
        self._message.set_text(indices.message, theme.PALE_GOLD if indices.is_wrong else theme.TEXT)
        self._bar.offer(indices.offered, shows_keys=indices.uses_keys, shows_next=indices.is_wrong)
        for widget in (self._picture, self._count):
            widget.setVisible(indices.has_question)
        if indices.has_question:
            self._show_question()

    def key_pressed(self, event: QKeyEvent) -> None:
        if letter_of(event) and not self._indices.uses_keys:
            self._indices.uses_keys = True
            self.refresh()
        if move := move_for_key(letter_of(event), self._indices.offered):
            self._bar.press(move)
        else:
            super().key_pressed(event)

    def _show_question(self) -> None:
        side, dealt, _ = self._indices.drill_run.question
        self._picture.show_hand(dealt.up, dealt.hand.cards, self._indices.drill_run.known.table.rules)
        self._count.show_figure(tr("True count"), signed(side.true_count))
        self._bar.allow(dealt.values)
        true = tr("True {count}").format(count=signed(side.true_count))
        announce(self, f"{self._indices.message} {cell_name(dealt.cell)}. {true}")

    def _guard_answers(self) -> None:
        """Back stays free while the indices are worked out."""
        if self._indices.has_question:
            self.guard()

    def _answer(self, move: Move) -> None:
        self._indices.answer(move)
        self.sound_requested.emit("lose" if self._indices.is_wrong else "card")
