"""The leaderboard."""

from itertools import accumulate, pairwise

from PySide6.QtCore import QRect, QRectF, Qt, Slot
from PySide6.QtGui import QColor, QFont, QPainter, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from blackjack_qt.viewmodels.records.leaderboard import TONE_ROLE, LeaderboardModel
from blackjack_qt.viewmodels.support.item_models import Index
from blackjack_qt.viewmodels.wording.language import tr
from blackjack_qt.views import theme
from blackjack_qt.views.painting import LEFT, RIGHT, inset, write
from blackjack_qt.views.theme import metrics, px
from blackjack_qt.views.widgets.surfaces import style_item_view

COLUMN_SHARES = (14, 7, 7, 7, 7, 8, 9, 9)
SHARES_WHEN_SMALL = (14, 8, 7, 7, 0, 0, 9, 9)
"""Pushes and blackjacks give way; the Progress report has them too."""


class LeaderboardDelegate(QStyledItemDelegate):
    """The name at the left and the figures at the right, each shrunk to fit."""

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        font = theme.text_font(
            18 if metrics.upright else 20, bold=index.column() in (0, len(COLUMN_SHARES) - 1)
        )
        _write_cell(
            painter, option.rect, index.column(), index.data(), font, theme.TONES[index.data(TONE_ROLE)]
        )


class LeaderboardHeader(QHeaderView):
    """Plain muted headings."""

    def paintSection(self, painter: QPainter, rect: QRect, section: int) -> None:
        text = self.model().headerData(section, self.orientation())
        _write_cell(painter, rect, section, text, theme.text_font(15), theme.MUTED)


class LeaderboardView(QTableView):
    """A table whose columns share the width."""

    def __init__(self, model: LeaderboardModel) -> None:
        super().__init__()
        header = LeaderboardHeader(Qt.Orientation.Horizontal, self)
        header.setFixedHeight(px(50))
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header.setMinimumSectionSize(0)
        header.viewport().setAutoFillBackground(False)
        self.setObjectName("totals_list")
        self.setAccessibleName(tr("Leaderboard"))
        self.setHorizontalHeader(header)
        self.setModel(model)
        self.setItemDelegate(LeaderboardDelegate(self))
        self.setShowGrid(False)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(px(50))
        style_item_view(self)
        model.modelReset.connect(self._share_width)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._share_width()

    @Slot()
    def _share_width(self) -> None:
        width, shares = self.viewport().width(), SHARES_WHEN_SMALL if metrics.small else COLUMN_SHARES
        edges = [width * so_far // sum(shares) for so_far in accumulate(shares, initial=0)]
        for place, (left, right) in enumerate(pairwise(edges)):
            self.setColumnHidden(place, left == right)
            self.setColumnWidth(place, right - left)


def _write_cell(painter: QPainter, rect: QRect, place: int, text: str, font: QFont, ink: QColor) -> None:
    write(painter, inset(QRectF(rect), px(3), 0), text, font, ink, RIGHT if place else LEFT)
