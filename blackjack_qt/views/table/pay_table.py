"""The sheet that shows what a side bet pays, and how likely that is."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLayout

from blackjack_qt.game.cards import read_cards
from blackjack_qt.game.side_bets import PAY_TABLES, PayLine
from blackjack_qt.viewmodels.support.navigation import Navigator
from blackjack_qt.viewmodels.table.pay_table import PayTableViewModel
from blackjack_qt.views import theme
from blackjack_qt.views.painting import LEFT, RIGHT, fill, inset, one_line_or_two, write
from blackjack_qt.views.sheet import Sheet
from blackjack_qt.views.theme import px
from blackjack_qt.views.widgets.figures import draw_cards
from blackjack_qt.views.widgets.layouts import column
from blackjack_qt.views.widgets.repeater import Repeater
from blackjack_qt.views.widgets.surfaces import Drawing, FittedScrollArea
from blackjack_qt.views.widgets.text import MessageLabel
from blackjack_qt.wording.side_bets import pays, side_bet_name, side_bet_rule, win_name

EXAMPLES = {
    "perfect_pair": "8H 8H",
    "coloured_pair": "8H 8D",
    "mixed_pair": "8H 8S",
    "suited_three_of_a_kind": "7H 7H 7H",
    "straight_flush": "6S 7S 8S",
    "three_of_a_kind": "7H 7S 7D",
    "straight": "6C 7H 8S",
    "flush": "2D 7D KD",
}
ROW_HEIGHT = 70
CARDS, NAME, PAYS, CHANCE = (0, 0.21), (0.24, 0.37), (0.62, 0.17), (0.81, 0.19)
"""Each column has a left edge and a width, as shares of the row."""


class PayRow(Drawing):
    """One line of a pay table: an example, its name, what it pays and its chance."""

    def __init__(self) -> None:
        super().__init__()
        self.setFixedHeight(px(ROW_HEIGHT))

    def show_line(self, line: PayLine, chance: str) -> None:
        self._line, self._chance = line, chance
        self.setAccessibleName(", ".join([win_name(line), pays(line), *chance.splitlines()]))
        self.update()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        room, title = inset(rect, px(12), px(7)), win_name(self._line)
        cards, name, paid, chance = (
            QRectF(room.left() + left * room.width(), room.top(), width * room.width(), room.height())
            for left, width in (CARDS, NAME, PAYS, CHANCE)
        )
        fill(painter, rect, px(12), theme.GLOW)
        draw_cards(painter, cards, read_cards(EXAMPLES[self._line.name]), 1.05)
        write(painter, name, one_line_or_two(title), theme.text_font(20), align=LEFT)
        write(painter, paid, pays(self._line), theme.text_font(21, bold=True), theme.GOLD, RIGHT)
        write(painter, chance, self._chance, theme.text_font(17), align=RIGHT)


class PayTablePage(Sheet):
    """The pay table of the side bet that the navigator names."""

    def __init__(self, pay_table: PayTableViewModel, navigator: Navigator) -> None:
        super().__init__(navigator)
        self._pay_table = pay_table
        self.entered.connect(lambda: pay_table.open(navigator.side_bet))
        self.left.connect(pay_table.close)
        self.refresh_on(pay_table.changed)

    def build(self) -> QLayout:
        self._rule, self._cost, self._basis = (MessageLabel(size, 48, align=LEFT) for size in (18, 21, 16))
        self._rows = Repeater(lambda _place: PayRow(), gap=6)
        lines = column(self._rule, self._rows, self._cost, self._basis, gap=8)
        return self.sheet("", FittedScrollArea("pay_table", lines))

    def refresh(self) -> None:
        bet, (cost, tone) = self.navigator.side_bet, self._pay_table.cost
        lines = PAY_TABLES[bet].lines
        self.set_title(side_bet_name(bet))
        self._rule.set_text(side_bet_rule(bet))
        for row, line in self._rows.pair(lines):
            row.show_line(line, self._pay_table.chance(line))
        self._cost.set_text(cost, theme.TONES[tone])
        self._basis.set_text(self._pay_table.basis, theme.MUTED)

    def spoken_summary(self) -> str:
        rows = [row.accessibleName() for row in self._rows.findChildren(PayRow) if not row.isHidden()]
        return "\n".join([self.accessibleName(), self._rule.text(), self._cost.text(), *rows])
