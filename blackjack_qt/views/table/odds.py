"""The next-card odds, as a slim strip."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QRectF, QSize, Qt, Slot
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QFrame,
    QListView,
    QSizePolicy,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from blackjack_qt.game.cards import VALUES
from blackjack_qt.viewmodels.support.item_models import Index
from blackjack_qt.viewmodels.table.odds import Column, OddsDisplay, OddsModel, Role
from blackjack_qt.views import theme
from blackjack_qt.views.painting import CENTRE, LEFT, RIGHT, fill, fit, inset, outline, text_width, write
from blackjack_qt.views.theme import metrics, px
from blackjack_qt.views.widgets.button import Button
from blackjack_qt.views.widgets.layouts import column, container, stacked
from blackjack_qt.views.widgets.text import LineLabel
from blackjack_qt.wording.language import tr

STRIP_HEIGHT = 50
TENS_WIDTH = 1.2
"""The tens' tile is at least so many times as wide as another."""


class OddsDelegate(QStyledItemDelegate):
    """Draws a whole row of the model as one tile: the value, how many are unseen, and their share."""

    strip = QSize(1, 1)

    def sizeHint(self, _option: QStyleOptionViewItem, index: Index) -> QSize:
        """The last tile takes what the others leave, since the tens have a digit more in each figure."""
        others = len(VALUES) - 1
        width = int(self.strip.width() / (others + TENS_WIDTH))
        return QSize(
            width if index.row() < others else self.strip.width() - others * width, self.strip.height()
        )

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        tile, busts = inset(QRectF(option.rect), min(2, option.rect.width() / 32), 0), index.data(Role.BUSTS)
        fill(painter, tile, px(8), theme.COOL if busts else theme.PANEL.lighter(125))
        if option.state & QStyle.StateFlag.State_HasFocus:
            outline(painter, tile, px(8), theme.TEXT, 2)
        count, share = (index.sibling(index.row(), column).data() for column in (Column.UNSEEN, Column.SHARE))
        ink, sign = theme.LOSS if busts else theme.TEXT, index.data()
        large = theme.font(min(px(17), self.strip.width() / len(VALUES) * 0.24), bold=True)
        top = tile.adjusted(0, 3, 0, -tile.height() * 0.46)
        taken = text_width(sign, large) + min(px(4), tile.width() / 16)
        small = fit((f"×{count}", count), theme.font(px(13)), top.width() - taken)
        top.setLeft(top.center().x() - (taken + small.width) / 2)  # a count stays by its own value
        write(painter, top, sign, large, ink, LEFT)
        write(painter, top.adjusted(taken, 1, 0, 0), small.text, small.font, theme.MUTED, LEFT)
        below = tile.adjusted(0, tile.height() * 0.5, 0, -3)
        write(painter, below, (share, share.replace("\u00a0", ""), share.split()[0]), theme.font(px(14)))


class OddsList(QListView):
    """A list of the ten card values, side by side."""

    def __init__(self, model: OddsModel) -> None:
        super().__init__()
        self._delegate = OddsDelegate(self)
        self.setObjectName("odds_table")
        self.setAccessibleName(tr("Next card"))
        self.setModel(model)
        self.setItemDelegate(self._delegate)
        self.setFlow(QListView.Flow.LeftToRight)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setSelectionMode(QListView.SelectionMode.NoSelection)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.viewport().setAutoFillBackground(False)

    def keyboardSearch(self, _search: str) -> None:
        """Ignore typed letters, which are the keys of the moves."""

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._delegate.strip = event.size()
        self.scheduleDelayedItemsLayout()
        super().resizeEvent(event)


class OddsStrip(QObject):
    """The list of odds, with the number of unseen cards and the chance of a bust beside it.

    Where the list can be folded away, the chance of a bust is on the button that opens and folds it.
    """

    def __init__(
        self, model: OddsModel, parent: QObject, toggle: Callable[[], object] = lambda: None
    ) -> None:
        super().__init__(parent)
        self._model, self._display = model, OddsDisplay()
        before, side = (LEFT, RIGHT) if metrics.narrow else (RIGHT, LEFT)
        self._unseen = LineLabel("", 14, align=before)
        self._bust_title = LineLabel("", 14, theme.MUTED, align=side)
        self._bust = LineLabel("", 19, bold=True, align=side)
        for figure in (self._unseen, self._bust):  # so that the two titles share a line
            figure.setFixedHeight(self._bust.font().pixelSize() + 3)
        self._list = OddsList(model)
        self._note = LineLabel("", 17, theme.MUTED, align=CENTRE if metrics.narrow else LEFT)
        self.rows = stacked(self._list, self._note)
        self.unseen = container(
            column(1, LineLabel(tr("Next card"), 14, theme.MUTED, align=before), self._unseen, 1, gap=0)
        )
        self._figure = container(column(1, self._bust_title, self._bust, 1, gap=0))
        self._button = Button("odds", "", toggle, height=48, text_size=17)
        self.bust = stacked(self._figure, self._button)
        self.unseen.setContentsMargins(px(24) if metrics.narrow else 0, 0, 0, 0)  # apart from the title
        self.unseen.setFixedWidth(max(112, px(128)) + self.unseen.contentsMargins().left())
        self.bust.setFixedWidth(max(116, px(128)))
        model.dataChanged.connect(self._refresh)
        self._refresh()

    def display(self, display: OddsDisplay) -> None:
        self._display = display
        self._refresh()

    @Slot()
    def _refresh(self) -> None:
        model, (is_wanted, instead, is_folded, while_folded) = self._model, self._display
        self._unseen.set_text(model.heading)
        self._bust_title.set_text(tr("Bust if you hit") if model.bust_chance else "")
        self._bust.set_text(model.bust_chance, theme.LOSS if model.can_bust else theme.TEXT)
        has_list = model.unseen is not None and not instead
        if is_folded:
            self._note.set_text(while_folded if metrics.narrow else "")
        elif not has_list:
            self._note.set_text(instead or tr("Counts do not apply: every card is the same."))
        is_open = has_list and not is_folded
        self.rows.setCurrentWidget(self._list if is_open else self._note)
        self._button.set_label(model.bust_chance or tr("Card odds"), self._bust_title.text())
        self._button.set_chosen(is_folded is False)
        self.bust.setCurrentWidget(self._figure if is_folded is None else self._button)
        if self.rows.parentWidget():
            self.rows.setVisible(is_wanted)
            self.unseen.setVisible(is_wanted and is_open)
            self.bust.setVisible(is_wanted and has_list)
