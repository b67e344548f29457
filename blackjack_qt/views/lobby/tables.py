"""The table picker."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, QTimer
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QLayout, QWidget

from blackjack_qt.game.rules import CASINO
from blackjack_qt.game.tables import Table
from blackjack_qt.viewmodels.lobby.editor import EditorViewModel
from blackjack_qt.viewmodels.lobby.tables import TableOffer, TablesViewModel
from blackjack_qt.viewmodels.support.navigation import Navigator
from blackjack_qt.views import theme
from blackjack_qt.views.art import draw_stack
from blackjack_qt.views.painting import (
    LEFT,
    RIGHT,
    centred_on,
    fill,
    font_for_all,
    inset,
    on_two_lines,
    one_line_or_two,
    outline,
    text_width,
    write,
)
from blackjack_qt.views.sheet import Sheet
from blackjack_qt.views.theme import px, target
from blackjack_qt.views.widgets.button import Button
from blackjack_qt.views.widgets.celebration import draw_confetti
from blackjack_qt.views.widgets.icons import Icon, draw_icon, draw_tick
from blackjack_qt.views.widgets.layouts import column, stretch_row
from blackjack_qt.views.widgets.repeater import Repeater
from blackjack_qt.views.widgets.surfaces import FittedScrollArea
from blackjack_qt.views.widgets.tile import paint_lit_cloth
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.tables import limits, payout_rule, seats_and_decks, table_name

CARD_HEIGHT, FOOT_HEIGHT, RULE_HEIGHT = 224, 56, 21
CORNER = 20
SAMPLE_STACK = 131
ROOM_FOR_THREE, ROOM_FOR_FOUR = 1000, 1240


class TableCard(Button):
    """A piece of a table's cloth, with its main rules and the player's purse there."""

    def __init__(self, choose: Callable[[int], object]) -> None:
        super().__init__("", "", lambda: choose(self.offer.table.id), height=CARD_HEIGHT)
        self.offer = TableOffer(Table(0, "casino", CASINO))

    def show_offer(self, offer: TableOffer) -> None:
        self.offer, rules = offer, offer.table.rules
        self._limits, self._rules = limits(rules), (seats_and_decks(rules), payout_rule(rules))
        self.setObjectName(f"table_{offer.table.id}_button")
        facts = (offer.character[0], self._limits, *self._rules, offer.edge, offer.purse, offer.seating)
        self.set_label(table_name(offer.table), ". ".join(filter(None, facts)))
        self.set_chosen(offer.is_current)

    def corner(self) -> float:
        return px(CORNER)

    def paint_face(self, painter: QPainter, rect: QRectF) -> None:
        offer = self.offer
        whole = rect.adjusted(0, 0, 0, 2 * self.corner())  # its foot is the button below
        paint_lit_cloth(painter, whole, theme.cloth_colour(offer.table), self)
        inner = inset(rect, px(20), px(8))
        title = QRectF(inner.left(), inner.top(), inner.width(), px(40))
        if offer.is_current:
            outline(painter, whole, self.corner(), theme.GOLD, px(3))
            draw_tick(painter, QRectF(title.right() - px(30), title.top() + px(5), px(30), px(30)))
        taken = write(painter, title.adjusted(0, 0, -px(36), 0), self.label, theme.serif(px(28)), align=LEFT)
        beside = title.adjusted(taken + px(16), px(4), -px(42), -px(6))
        if theme.has_confetti(offer.table) and beside.isValid():
            draw_confetti(painter, beside, px(9), gap=1.7)
        two_lines = QRectF(inner.left(), title.bottom(), inner.width(), px(2 * RULE_HEIGHT))
        texts = [text if "\n" in text else on_two_lines(text) for text in offer.character]
        write(painter, two_lines, texts, theme.caption_font(16, bold=True), align=LEFT)
        line = QRectF(inner.left(), two_lines.bottom() + px(4), inner.width(), px(RULE_HEIGHT))
        write(painter, line, self._limits, theme.font(max(14, px(17)), bold=True), theme.PALE_GOLD, LEFT)
        font = font_for_all(self._rules, theme.caption_font(15), line.width())
        for place, rule in enumerate(self._rules, 1):
            below = line.translated(0, place * line.height() + px(1))
            write(painter, below, rule, font, align=LEFT)
        foot = inset(rect, px(10), px(4))
        foot.setTop(foot.bottom() - px(FOOT_HEIGHT))
        self._paint_foot(painter, foot)

    def _paint_foot(self, painter: QPainter, rect: QRectF) -> None:
        """Paint the player's purse, and under it any note on who would sit here."""
        offer = self.offer
        inner = inset(rect, px(10), px(1))
        if offer.seating:
            fill(painter, rect, px(13), theme.DEEP_SHADE)
            upper = inner.adjusted(0, 0, 0, -inner.height() * 0.64) if offer.purse else QRectF()
            write(painter, upper, offer.purse, theme.text_font(16, bold=True), theme.GOLD, LEFT)
            words = one_line_or_two(offer.seating)
            lower = inner.adjusted(0, upper.height(), 0, 0)
            write(painter, lower, words, theme.font(px(14 if offer.purse else 16)), theme.LOSS, LEFT)
        elif offer.purse:
            base = QPointF(inner.left() + px(20), inner.center().y() + px(8))
            draw_stack(painter, base, px(38), SAMPLE_STACK)
            room = inner.adjusted(px(52), 0, 0, 0)
            write(painter, room, offer.purse, theme.text_font(22, bold=True), theme.PALE_GOLD, LEFT)


class RulesButton(Button):
    """The foot of a table's card: its edge and its shorthand. A tap gives every rule in plain words."""

    def __init__(self, card: TableCard, on_tap: Callable[[], object]) -> None:
        super().__init__("", "", on_tap)
        self._card = card

    def paint_face(self, painter: QPainter, rect: QRectF) -> None:
        offer, whole = self._card.offer, rect.adjusted(0, -2 * px(CORNER), 0, 0)
        cloth = theme.cloth_colour(offer.table)
        fill(painter, whole, px(CORNER), cloth.darker(130 if self.isDown() else 200))
        if offer.is_current:
            outline(painter, whole, px(CORNER), theme.GOLD, px(3))
        line, font = inset(rect, px(20), px(11)), theme.caption_font(15)
        if self.caption:
            below, terms = line.adjusted(0, line.height() * 0.54, 0, 0), self.caption.partition(" · ")[0]
            write(painter, below, (self.caption, terms), theme.font(px(13)), theme.MUTED, LEFT)
            line.setBottom(below.top())
        arrow = centred_on(QPointF(line.right() - px(4), line.center().y()), px(36), px(36))
        draw_icon(painter, Icon.NEXT, arrow, theme.PALE_GOLD)
        line.setRight(line.right() - px(16))
        taken = write(painter, line, tr("Rules"), theme.caption_font(15, bold=True), theme.PALE_GOLD, RIGHT)
        line.setRight(line.right() - taken - 16)
        edge = self.label if text_width(self.label, font) <= line.width() else offer.brief_edge
        write(painter, line, edge, font, align=LEFT)


class TableEntry(QWidget):
    """A table's card, and its foot."""

    def __init__(self, choose: Callable[[int], object], explain: Callable[[Table], object]) -> None:
        super().__init__()
        self.card = TableCard(choose)
        self._rules = RulesButton(self.card, lambda: explain(self.card.offer.table))
        self.setLayout(column(self.card, self._rules, gap=0))

    def show_offer(self, offer: TableOffer) -> None:
        self.card.show_offer(offer)
        self._rules.setObjectName(f"rules_{offer.table.id}_button")
        self._rules.set_label(offer.edge, offer.shorthand)
        self._rules.setFixedHeight(target(66 if offer.shorthand else 50))
        self._rules.update()
        self._rules.setAccessibleName(f"{self.card.label}: " + (offer.shorthand or tr("Rules")))


class TablesPage(Sheet):
    """A card for each table. A tap goes there."""

    def __init__(self, tables: TablesViewModel, editor: EditorViewModel, navigator: Navigator) -> None:
        super().__init__(navigator)
        self.tables, self._editor = tables, editor
        self._columns = 0
        self.entered.connect(tables.open)
        self.entered.connect(lambda: QTimer.singleShot(0, self, self._scroll_to_current))
        self.left.connect(tables.close)
        self.refresh_on(tables.changed)

    def build(self) -> QLayout:
        self._columns = self._fitting_columns()
        self._cards = Repeater(
            lambda _place: TableEntry(self.tables.choose, self._explain), self._columns, gap=14
        )
        new = Button("new_table", tr("New table"), self._editor.open_copy)
        self._edit = Button("edit_table", tr("Edit table"), self._editor.open_current)
        self._list = FittedScrollArea("tables", column(self._cards))
        return self.sheet(tr("Tables"), self._list, stretch_row(new, self._edit), widest=1256)

    def refresh(self) -> None:
        for card, offer in self._cards.pair(self.tables.offers()):
            card.show_offer(offer)
            if offer.is_current:
                self._edit.set_label(tr("Edit table") + f" · {table_name(offer.table)}")
        self._edit.setVisible(self.tables.can_edit)
        self._list.updateGeometry()

    def resizeEvent(self, _event: QResizeEvent) -> None:
        if self._columns != self._fitting_columns():
            self.rebuild()

    def _explain(self, table: Table) -> None:
        self.navigator.explain(self.tables.glossary(table))

    def _fitting_columns(self) -> int:
        width = self.window().width()
        if width >= max(ROOM_FOR_FOUR, px(ROOM_FOR_FOUR)):
            return 4
        return 3 if width >= px(ROOM_FOR_THREE) else 2

    def _scroll_to_current(self) -> None:
        """Scroll to the current table's card. The cards must have been laid out."""
        for entry in self._cards.findChildren(TableEntry):
            if entry.card.offer.is_current and entry.isVisible():
                self._list.ensureWidgetVisible(entry, 0, 0)
