"""The next-card panel: ten rows with bars, and the chance of busting."""

from PySide6.QtCore import QRectF, QSize, Qt, Slot
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QFrame, QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from blackjack_qt.viewmodels.support.item_models import Index
from blackjack_qt.viewmodels.table.odds import Column, OddsModel, Role
from blackjack_qt.viewmodels.wording.language import tr
from blackjack_qt.views import theme
from blackjack_qt.views.painting import CENTRE, LEFT, RIGHT, fill, inset, outline, write
from blackjack_qt.views.theme import metrics, px
from blackjack_qt.views.widgets.layouts import column, container, row, stretch_row
from blackjack_qt.views.widgets.surfaces import Panel
from blackjack_qt.views.widgets.text import LineLabel, Paragraph


class OddsDelegate(QStyledItemDelegate):
    """Draws a whole row of the model as one item."""

    cell = QSize(1, 1)

    def sizeHint(self, _option: QStyleOptionViewItem, _index: Index) -> QSize:
        return self.cell

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        rect = inset(QRectF(option.rect), 0, option.rect.height() * 0.08)
        if option.state & QStyle.StateFlag.State_HasFocus:
            outline(painter, QRectF(option.rect), 6, theme.TEXT, 2)
        write(
            painter,
            QRectF(rect.left(), rect.top(), px(30), rect.height()),
            index.data(),
            theme.text_font(20, True),
        )
        body = rect.adjusted(px(40), 0, -px(28 if index.row() < 5 and metrics.upright else 2), 0)
        words = body.adjusted(0, 0, 0, -px(10))
        share = index.sibling(index.row(), Column.SHARE).data()
        taken = write(painter, words, share, theme.text_font(19, bold=True), theme.TEXT, RIGHT)
        write(
            painter,
            words.adjusted(0, 0, -taken - 4, 0),
            index.data(Role.DETAIL),
            theme.font(px(16)),
            theme.MUTED,
            LEFT,
        )
        bar = QRectF(body.left(), body.bottom() - px(8), body.width(), px(6))
        fill(painter, bar, px(3), theme.BUTTON)
        bar.setWidth(bar.width() * index.data(Role.BAR))
        fill(painter, bar, px(3), theme.LOSS if index.data(Role.BUSTS) else theme.WIN)


class OddsList(QListView):
    """One column of ten, or two of five when the window is upright."""

    def __init__(self, model: OddsModel) -> None:
        super().__init__()
        self._delegate = OddsDelegate(self)
        self.setObjectName("odds_table")
        self.setAccessibleName(tr("Next card"))
        self.setModel(model)
        self.setItemDelegate(self._delegate)
        self.setWrapping(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setSelectionMode(QListView.SelectionMode.NoSelection)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setAutoFillBackground(False)

    def keyboardSearch(self, _search: str) -> None:
        """Letters are moves."""

    def resizeEvent(self, event: QResizeEvent) -> None:
        columns = 2 if metrics.upright else 1
        rows = self.model().rowCount() // columns
        self._delegate.cell = QSize(event.size().width() // columns, (event.size().height() - 1) // rows)
        self.setGridSize(self._delegate.cell)
        super().resizeEvent(event)


class OddsPanel(Panel):
    """The odds of the next card, with the chance of busting."""

    def __init__(self, model: OddsModel) -> None:
        self._model = model
        self._unseen = LineLabel(size=16, colour=theme.MUTED, align=RIGHT)
        self._bust, self._shuffle = (LineLabel(size=20, bold=True, align=RIGHT) for _ in range(2))
        self._rows = OddsList(model)
        self._practice = Paragraph(
            tr("Counts do not apply: every card is the same."), 18, theme.MUTED, align=CENTRE
        )
        bust = container(row((LineLabel(tr("Bust if you hit"), 17, theme.MUTED), 1), self._bust, gap=6))
        self._until = container(
            row((LineLabel(tr("Until the shuffle"), 17, theme.MUTED), 1), self._shuffle, gap=6)
        )
        self._figures = container(
            stretch_row(bust, self._until, gap=36) if metrics.upright else column(bust, self._until, gap=4)
        )
        title = stretch_row((LineLabel(tr("Next card"), 21, bold=True), 4), (self._unseen, 3), gap=6)
        super().__init__(column(title, (self._rows, 1), (self._practice, 1), self._figures, gap=6, margin=16))
        if metrics.upright:
            self.setFixedHeight(px(292))
        else:
            self.setFixedWidth(px(290))
        model.dataChanged.connect(self._show_figures)
        self._show_figures()

    @Slot()
    def _show_figures(self) -> None:
        self._unseen.set_text(self._model.heading)
        self._bust.set_text(self._model.bust_chance)
        self._shuffle.set_text(self._model.until_shuffle)
        self._until.setVisible(self._model.shoe_lasts)
        self._practice.setVisible(not self._model.counted)
        self._rows.setVisible(self._model.counted)
        self._figures.setVisible(self._model.counted)
