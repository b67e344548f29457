"""One of Today's ten, and the reason for its best move."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QLayout

from blackjack_qt.game.moves import INSURANCE_MOVES
from blackjack_qt.game.rules import CASINO
from blackjack_qt.viewmodels.learn.daily import DailyHandViewModel
from blackjack_qt.viewmodels.support.navigation import Navigator
from blackjack_qt.views import theme
from blackjack_qt.views.drills.widgets import HandPicture, cloth, place_label
from blackjack_qt.views.page import Page, letter_of
from blackjack_qt.views.theme import px
from blackjack_qt.views.widgets.answer_dots import draw_answer_dots
from blackjack_qt.views.widgets.button import ButtonStyle
from blackjack_qt.views.widgets.figures import LineList
from blackjack_qt.views.widgets.layouts import along, column, stretch_row
from blackjack_qt.views.widgets.move_button import MOVE_ORDER, MoveButton
from blackjack_qt.views.widgets.page_parts import bar_button, side_panel
from blackjack_qt.views.widgets.surfaces import Drawing
from blackjack_qt.views.widgets.text import LineLabel, MessageLabel, announce, headline
from blackjack_qt.wording import advice
from blackjack_qt.wording.game import MOVE_KEYS, move_for_key, move_name
from blackjack_qt.wording.language import tr

MOVES = tuple(move for move in MOVE_ORDER if move not in INSURANCE_MOVES)


class AnswerDots(Drawing):
    """A row of dots that shows how the day's ten hands have gone so far."""

    def __init__(self, hand: DailyHandViewModel) -> None:
        super().__init__()
        self._hand = hand
        self.setFixedSize(px(260), px(28))

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        draw_answer_dots(painter, rect, self._hand.answers)


class DailyHandPage(Page):
    """A hand to play and then, right or wrong, what each move is worth and why."""

    def __init__(self, hand: DailyHandViewModel, navigator: Navigator) -> None:
        super().__init__(navigator)
        self.hand = hand
        self.refresh_on(hand.changed)
        self.while_open(hand.changed, self.guard)

    def build(self) -> QLayout:
        self._place, self._dots, self._picture = place_label(), AnswerDots(self.hand), HandPicture()
        self._verdict, self._reason = MessageLabel(24, 40), MessageLabel(19, 56)
        self._name, self._values = LineLabel(size=21, bold=True), LineList(len(MOVES), mark_first=True)
        self._score = headline(30, colour=theme.GOLD)
        heading = LineLabel(advice.values_heading(), 15, theme.MUTED)
        self._panel = side_panel(self._name, heading, self._values, 1, self._score)
        self._moves = {
            move: MoveButton(f"answer_{move}", move, self.guarded(partial(self.hand.answer, move)))
            for move in MOVES
        }
        self._next = bar_button("next", "", self.hand.move_on, ButtonStyle.PRIMARY)
        body = along((cloth((self._picture, 1), self._verdict, self._reason), 1), self._panel)
        bar = stretch_row(*((button, button.stretch) for button in self._moves.values()), self._next, gap=8)
        return column(self.header(tr("Today's ten"), self._dots, self._place), (body, 1), bar)

    def refresh(self) -> None:
        hand, question, given = self.hand, self.hand.question, self.hand.given
        self.set_title(hand.title)
        self._place.set_text(hand.place)
        self._dots.update()
        self._picture.setVisible(question is not None)
        if question:
            self._picture.show_hand(question.hand.up, question.hand.cards, CASINO)
        self._verdict.set_text(hand.verdict, theme.PALE_GOLD if given and given.cost else theme.TEXT)
        self._reason.set_text(hand.reason)
        self._name.set_text(hand.hand_name)
        self._values.show_lines(hand.lines)
        self._score.set_text(hand.score)
        self._panel.setVisible(given is not None)
        self._next.setVisible(given is not None)
        self._next.set_label(hand.onward_label)
        for move, button in self._moves.items():
            button.setVisible(given is None)
            button.set_available(question is not None and move in question.advice.values)
            button.set_label(move_name(move), MOVE_KEYS[move][0] if hand.uses_keys else "")
        announce(self, hand.spoken)

    def key_pressed(self, event: QKeyEvent) -> None:
        if letter_of(event) and not self.hand.uses_keys:
            self.hand.uses_keys = True
            self.refresh()
        if move := move_for_key(letter_of(event), MOVES):
            self._moves[move].click()
        else:
            super().key_pressed(event)
