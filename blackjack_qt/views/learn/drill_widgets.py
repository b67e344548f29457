"""What the drill pages are built from."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from blackjack_qt.advice.counting import System
from blackjack_qt.advice.rows import UP_CARDS
from blackjack_qt.game.cards import Card
from blackjack_qt.game.hands import total_of
from blackjack_qt.game.rules import Rules
from blackjack_qt.viewmodels.wording import counting
from blackjack_qt.viewmodels.wording.game import total_name, value_sign
from blackjack_qt.viewmodels.wording.tables import dealer_rule
from blackjack_qt.views import theme
from blackjack_qt.views.painting import CENTRE, RIGHT
from blackjack_qt.views.widgets.figures import CardFan
from blackjack_qt.views.widgets.layouts import Item, column, grid
from blackjack_qt.views.widgets.surfaces import Cloth
from blackjack_qt.views.widgets.text import LineLabel


def cloth(*rows: Item) -> QWidget:
    felt = Cloth()
    felt.setLayout(column(*rows, gap=6, margin=16))
    return felt


def counter() -> LineLabel:
    return LineLabel("", 20, theme.GOLD, bold=True, align=RIGHT)


class HandPicture(QWidget):
    """The dealer's cards over the player's."""

    def __init__(self) -> None:
        super().__init__()
        self._rule, self._total = (LineLabel("", 20, bold=True, align=CENTRE) for _ in range(2))
        self._dealer, self._hand = CardFan(210), CardFan(290)
        self.setLayout(
            column(25, self._rule, (self._dealer, 400), 35, (self._hand, 550), self._total, 25, gap=6)
        )

    def show_hand(self, up: Card, cards: Sequence[Card], rules: Rules) -> None:
        self._rule.set_text(dealer_rule(rules.dealer))
        self._dealer.show_cards([None, up] if rules.hole_card else [up])
        self._hand.show_cards(cards)
        self._total.set_text(total_name(total_of(cards)))


class TagStrip(QWidget):
    """What each card counts in a system."""

    def __init__(self) -> None:
        super().__init__()
        self._tags = [LineLabel("", 28, theme.PALE_GOLD, bold=True, align=CENTRE) for _ in UP_CARDS]
        signs = [LineLabel(value_sign(value), 28, bold=True, align=CENTRE) for value in UP_CARDS]
        self.setLayout(column(1, grid([*signs, *self._tags], len(UP_CARDS), gap=2), 1, gap=0))

    def show_system(self, system: System) -> None:
        for label, (_, tag) in zip(self._tags, counting.tags(system), strict=True):
            label.set_text(counting.signed(tag))
