"""What the drill pages are built from."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLayout, QWidget

from blackjack_qt.advice.counting import System
from blackjack_qt.game.cards import Card
from blackjack_qt.game.hands import total_of
from blackjack_qt.game.rules import Rules
from blackjack_qt.viewmodels.language import tr
from blackjack_qt.viewmodels.wording import counting
from blackjack_qt.viewmodels.wording.game import total_name
from blackjack_qt.viewmodels.wording.tables import dealer_rule
from blackjack_qt.views import theme
from blackjack_qt.views.pages.page import bar_button
from blackjack_qt.views.painting import CENTRE, RIGHT
from blackjack_qt.views.widgets.button import Look
from blackjack_qt.views.widgets.figures import CardFan
from blackjack_qt.views.widgets.layouts import Item, column, holder, shares
from blackjack_qt.views.widgets.surfaces import Cloth
from blackjack_qt.views.widgets.text import Caption

STEPS = (-5, -1, 1, 5)
ARROWS = {Qt.Key.Key_Up: 1, Qt.Key.Key_Right: 1, Qt.Key.Key_Down: -1, Qt.Key.Key_Left: -1}
LONGEST_TYPED = 3


def cloth(*rows: Item) -> QWidget:
    felt = Cloth()
    felt.setLayout(column(*rows, gap=6, margin=16))
    return felt


def counter(text: str) -> QWidget:
    return Caption(text, 20, theme.GOLD, bold=True, align=RIGHT)


def hand_against(up: Card, cards: Sequence[Card], rules: Rules) -> QLayout:
    dealer, total = (
        Caption(text, 20, bold=True, align=CENTRE)
        for text in (dealer_rule(rules.dealer), total_name(total_of(cards)))
    )
    return column(
        25, dealer, (CardFan(210, [None, up]), 400), 35, (CardFan(290, cards), 550), total, 25, gap=6
    )


def tags_strip(system: System) -> QLayout:
    cells = [
        column(
            Caption(sign, 28, bold=True, align=CENTRE),
            Caption(counting.signed(tag), 28, theme.PALE_GOLD, bold=True, align=CENTRE),
            gap=2,
        )
        for sign, tag in counting.tags(system)
    ]
    return shares(*map(holder, cells), gap=0)


class CountPad(QWidget):
    """Steps up and down by touch. A count can also be typed."""

    def __init__(self, set_guess: Callable[[int], object], answer: Callable[[], object], guess: int) -> None:
        super().__init__()
        self._set_guess, self._guess, self._typed = set_guess, guess, ""
        keys = [
            bar_button(
                f"{'more' if by > 0 else 'less'}_{abs(by)}", counting.signed(by), partial(self._step, by)
            )
            for by in STEPS
        ]
        self.setLayout(shares(*keys, (bar_button("answer", tr("Answer"), answer, Look.PRIMARY), 2), gap=8))

    def takes(self, event: QKeyEvent) -> bool:
        if event.key() in ARROWS:
            self._step(ARROWS[Qt.Key(event.key())])
            return True
        if event.key() == Qt.Key.Key_Backspace:
            self._typed = self._typed[:-1]
        elif event.text() in ("-", "+"):
            self._typed = event.text()
        elif event.text().isdecimal():
            self._typed = (self._typed + event.text())[:LONGEST_TYPED]
        else:
            return False
        self._set(int(self._typed) if self._typed.lstrip("+-") else 0)
        return True

    def _step(self, by: int) -> None:
        self._typed = ""
        self._set(self._guess + by)

    def _set(self, guess: int) -> None:
        self._guess = guess
        self._set_guess(guess)
