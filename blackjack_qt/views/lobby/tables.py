"""The table picker."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLayout

from blackjack_qt.viewmodels.lobby.editor import EditorViewModel
from blackjack_qt.viewmodels.lobby.tables import TableOffer, TablesViewModel
from blackjack_qt.viewmodels.support.navigation import Navigator
from blackjack_qt.viewmodels.wording.language import tr
from blackjack_qt.views import theme
from blackjack_qt.views.painting import LEFT, RIGHT, fill, inset, on_two_lines, outline, write
from blackjack_qt.views.sheet import Sheet
from blackjack_qt.views.theme import metrics, px
from blackjack_qt.views.widgets.button import Button
from blackjack_qt.views.widgets.icons import Icon, draw_icon
from blackjack_qt.views.widgets.layouts import column, stretch_row
from blackjack_qt.views.widgets.repeater import Repeater
from blackjack_qt.views.widgets.surfaces import ScrollArea
from blackjack_qt.views.widgets.tile import paint_lit_cloth

CARD_HEIGHT, FOOT_HEIGHT, RULE_HEIGHT = 292, 82, 27


class TableCard(Button):
    """A piece of a table's cloth, with its rules, its edge and the player's purse there."""

    def __init__(self, choose: Callable[[int], object]) -> None:
        super().__init__("", "", lambda: choose(self.offer.id), height=CARD_HEIGHT)
        self.offer = TableOffer(0, "", "", (), "", "", "", is_current=False)

    def show_offer(self, offer: TableOffer) -> None:
        self.offer = offer
        self.setObjectName(f"table_{offer.id}_button")
        facts = (offer.limits, *offer.rules, offer.edge, offer.purse, offer.seating)
        self.set_label(offer.name, ". ".join(filter(None, facts)))
        self.set_chosen(offer.is_current)

    def corner(self) -> float:
        return px(20)

    def paint_face(self, painter: QPainter, rect: QRectF) -> None:
        offer = self.offer
        paint_lit_cloth(painter, rect, theme.cloth_colour(offer.id), self)
        inner = inset(rect, px(18), px(14))
        title = QRectF(inner.left(), inner.top(), inner.width(), px(40))
        if offer.is_current:
            outline(painter, rect, self.corner(), theme.GOLD, px(3))
            tick = QRectF(title.right() - px(30), title.top() + px(5), px(30), px(30))
            fill(painter, tick, px(15), theme.GOLD)
            draw_icon(painter, Icon.TICK, inset(tick, -px(3)), theme.GROUND)
        write(painter, title.adjusted(0, 0, -px(36), 0), offer.name, theme.serif(px(30)), align=LEFT)
        line = QRectF(inner.left(), title.bottom(), inner.width(), px(RULE_HEIGHT))
        write(painter, line, offer.limits, theme.text_font(17, bold=True), theme.PALE_GOLD, LEFT)
        for place, rule in enumerate(offer.rules, 1):
            write(
                painter,
                line.translated(0, place * line.height() + px(4)),
                rule,
                theme.text_font(16),
                align=LEFT,
            )
        foot = inset(rect, px(9))
        foot.setTop(foot.bottom() - px(FOOT_HEIGHT))
        self._paint_foot(painter, foot)

    def _paint_foot(self, painter: QPainter, rect: QRectF) -> None:
        """The edge and the purse, or in the purse's place whoever would lose their seat."""
        offer, small = self.offer, theme.text_font(15)
        fill(painter, rect, px(13), theme.SHADE)
        inner = inset(rect, px(10), px(6))
        upper = inner.adjusted(0, 0, 0, -inner.height() * (0.62 if offer.seating else 0.45))
        lower = inner.adjusted(0, upper.height(), 0, 0)
        if offer.seating:
            room = upper.adjusted(upper.width() * 0.5, 0, 0, 0)
            taken = write(painter, room, offer.purse, theme.text_font(15, bold=True), theme.GOLD, RIGHT)
            write(painter, upper.adjusted(0, 0, -taken - px(6), 0), offer.edge, small, align=LEFT)
            write(painter, lower, [offer.seating, on_two_lines(offer.seating)], small, theme.LOSS, LEFT)
        else:
            write(painter, upper, offer.purse, theme.text_font(22, bold=True), theme.GOLD, LEFT)
            write(painter, lower, offer.edge, theme.text_font(16), align=LEFT)


class CardList(ScrollArea):
    """It asks for room for all its cards, and scrolls if it is given less."""

    def sizeHint(self) -> QSize:
        return self.viewportSizeHint()


class TablesPage(Sheet):
    """A card for each table. A tap goes there."""

    def __init__(self, tables: TablesViewModel, editor: EditorViewModel, navigator: Navigator) -> None:
        super().__init__(navigator)
        self.tables, self._editor = tables, editor
        self.entered.connect(tables.open)
        self.left.connect(tables.close)
        self.refresh_on(tables.changed)

    def build(self) -> QLayout:
        self._cards = Repeater(lambda _place: TableCard(self.tables.choose), 2 if metrics.narrow else 3)
        new = Button(
            "new_table",
            tr("New table"),
            self._editor.open_copy,
            caption=tr("Copy this table and change its rules"),
            height=68,
        )
        self._edit = Button("edit_table", tr("Edit table"), self._editor.open_current, height=68)
        self._list = CardList("tables", column(self._cards))
        return self.sheet(tr("Tables"), self._list, stretch_row(new, self._edit), widest=1160)

    def refresh(self) -> None:
        offers = self.tables.offers()
        for card, offer in zip(self._cards.set_count(len(offers)), offers, strict=True):
            card.show_offer(offer)
            if offer.is_current:
                self._edit.set_label(self._edit.label, offer.name)
        self._edit.setVisible(self.tables.can_edit)
        self._list.updateGeometry()
