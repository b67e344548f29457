"""The hand calculator."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLayout, QSizePolicy

from blackjack_qt.game.cards import VALUES, Card
from blackjack_qt.viewmodels.learn.calculator import CalculatorViewModel, Pile
from blackjack_qt.viewmodels.support.navigation import Navigator
from blackjack_qt.viewmodels.table.session import Session
from blackjack_qt.views import theme
from blackjack_qt.views.page import Page
from blackjack_qt.views.painting import fill, inset, one_line_or_two, outline, write
from blackjack_qt.views.theme import metrics, px
from blackjack_qt.views.widgets.button import Button
from blackjack_qt.views.widgets.figures import LineList, draw_cards
from blackjack_qt.views.widgets.layouts import along, column, grid, stretch_row
from blackjack_qt.views.widgets.page_parts import side_panel
from blackjack_qt.views.widgets.surfaces import Cloth
from blackjack_qt.views.widgets.text import LineLabel, MessageLabel, announce
from blackjack_qt.wording import advice
from blackjack_qt.wording.game import card_name, value_sign
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.tables import table_name

MOST_CARDS_DRAWN = 8


class PileButton(Button):
    """A place on the cloth. The chosen one gets the next card that is tapped."""

    def __init__(self, pile: Pile, title: str, on_tap: Callable[[], object]) -> None:
        super().__init__(f"pile_{pile}", title, on_tap)
        self._cards: Sequence[Card] = ()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)

    def show_cards(self, cards: Sequence[Card]) -> None:
        self._cards = cards
        self.setAccessibleName(f"{self.label}: {', '.join(map(card_name, cards))}")
        self.update()

    def paint_face(self, painter: QPainter, rect: QRectF) -> None:
        fill(painter, rect, self.corner(), theme.SHADE)
        if self.isChecked():
            outline(painter, rect, self.corner(), theme.GOLD, px(3))
        inner = inset(rect, px(10))
        title = f"{self.label} ({len(self._cards)})" if len(self._cards) > MOST_CARDS_DRAWN else self.label
        if metrics.small:
            line = QRectF(inner.left(), inner.top(), px(110), inner.height())
            room = inner.adjusted(px(116), 0, 0, 0)
        else:
            line = QRectF(inner.left(), inner.top(), inner.width(), px(32))
            room = inner.adjusted(0, px(38), 0, 0)
        ink = theme.GOLD if self.isChecked() else theme.TEXT
        titles = one_line_or_two(title) if metrics.small else title
        write(painter, line, titles, theme.text_font(19, True), ink)
        spare = max(0, room.height() - min(px(190), room.width() * 0.9)) / 2
        draw_cards(painter, inset(room, 0, spare), self._cards[-MOST_CARDS_DRAWN:])


class CalculatorPage(Page):
    """Three piles of cards, a key for each card, and what each move is worth."""

    def __init__(self, calculator: CalculatorViewModel, session: Session, navigator: Navigator) -> None:
        super().__init__(navigator)
        self.calculator, self._session = calculator, session
        self.entered.connect(lambda: calculator.open(session.current_table.rules))
        self.refresh_on(calculator.changed)

    def build(self) -> QLayout:
        calculator = self.calculator
        names = calculator.pile_names()
        self._piles = {pile: PileButton(pile, names[pile], partial(calculator.choose, pile)) for pile in Pile}
        self._message = MessageLabel(size=19, height=64)
        cloth, buttons = Cloth(), self._piles.values()
        piles = column(*buttons, gap=8) if metrics.small else stretch_row(*buttons)
        cloth.setLayout(column((piles, 1), self._message, gap=8, margin=14))
        keys = list(map(self._key, VALUES))
        self._undo = Button("undo", tr("Undo"), calculator.undo, height=72)
        self._clear = Button("clear", tr("Clear"), calculator.clear, height=72)
        self._values, self._endings = LineList(5, mark_first=True), LineList(4, columns=2)
        panel = side_panel(
            LineLabel(advice.values_heading(), 15, theme.MUTED),
            self._values,
            LineLabel(tr("How the dealer ends if you stand"), 15, theme.MUTED),
            self._endings,
            1,
        )
        pad = grid([*keys[:5], self._undo, *keys[5:], self._clear], 6, gap=8)
        return column(self.header(""), (along((cloth, 1), panel), 1), pad)

    def refresh(self) -> None:
        self.set_title(f"{tr('Calculator')} · {table_name(self._session.current_table)}")
        calculator, hint = self.calculator, self.calculator.hint
        for pile, button in self._piles.items():
            button.show_cards(calculator.cards(pile))
            button.set_chosen(pile is calculator.pile)
        for eraser in (self._undo, self._clear):
            eraser.set_available(not calculator.is_empty)
        self._message.set_text(calculator.message, theme.PALE_GOLD if calculator.refused else theme.TEXT)
        self._values.show_lines(advice.value_lines(hint.advice.values, hint.advice.estimates) if hint else ())
        self._endings.show_lines(advice.ending_lines(hint.advice) if hint else ())
        announce(self, calculator.message)

    def _key(self, value: int) -> Button:
        add = partial(self.calculator.add, value)
        return Button(f"card_{value}", value_sign(value), add, height=72, text_size=28)
