"""What the drill pages are built from."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from blackjack_qt.game.cards import Card
from blackjack_qt.game.hands import total_of
from blackjack_qt.game.rules import Rules
from blackjack_qt.views import theme
from blackjack_qt.views.painting import CENTRE, RIGHT
from blackjack_qt.views.widgets.button import HotSpot
from blackjack_qt.views.widgets.figures import CardFan
from blackjack_qt.views.widgets.layouts import Item, column
from blackjack_qt.views.widgets.surfaces import Cloth
from blackjack_qt.views.widgets.text import LineLabel
from blackjack_qt.wording.game import total_name
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.tables import dealer_rule


def cloth(*rows: Item) -> QWidget:
    felt = Cloth()
    felt.setLayout(column(*rows, gap=6, margin=16))
    return felt


class TappableCloth(Cloth):
    """A tap anywhere on the felt turns a card. The keyboard has the button in the bar."""

    def __init__(self, on_tap: Callable[[], object], *rows: Item) -> None:
        super().__init__()
        self.setLayout(column(*rows, gap=6, margin=16))
        self.button = HotSpot("cards", on_tap, self)
        self.button.set_label(tr("Turn the next card"))
        self.button.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self.button.setGeometry(self.rect())


def place_label() -> LineLabel:
    return LineLabel("", 20, theme.GOLD, bold=True, align=RIGHT)


class HandPicture(QWidget):
    """The dealer's cards lie over the player's."""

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


class NamedFigure(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._name = LineLabel("", 22, theme.PALE_GOLD, align=CENTRE)
        self._figure = LineLabel(size=84, bold=True, align=CENTRE)
        self.setLayout(column(self._name, self._figure, gap=0))

    def show_figure(self, name: str, figure: str) -> None:
        self._name.set_text(name)
        self._figure.set_text(figure)
