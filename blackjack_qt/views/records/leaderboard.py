"""The leaderboard."""

from itertools import accumulate, pairwise

from PySide6.QtCore import QRect, QRectF, Qt, Slot
from PySide6.QtGui import QColor, QFont, QPainter, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from blackjack_qt.viewmodels.records.leaderboard import LEADER_ROLE, TONE_ROLE, Leader, LeaderboardModel
from blackjack_qt.viewmodels.support.item_models import Index
from blackjack_qt.views import theme
from blackjack_qt.views.art import draw_face
from blackjack_qt.views.painting import LEFT, RIGHT, write
from blackjack_qt.views.theme import metrics, px
from blackjack_qt.views.widgets.surfaces import style_item_view
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.numbers import whole

COLUMN_SHARES = (20, 7, 7, 7, 7, 8, 9, 9)
SHARES_WHEN_SMALL = (20, 8, 7, 7, 0, 0, 9, 9)
"""Pushes and blackjacks give way; the Progress report has them too."""


class LeaderboardDelegate(QStyledItemDelegate):
    """Draws striped rows with the player at the left and the figures at the right, shrunk to fit."""

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        if index.row() % 2 == 0:
            painter.fillRect(option.rect, theme.SHADE)
        font = theme.text_font(
            18 if metrics.upright else 20, bold=index.column() in (0, len(COLUMN_SHARES) - 1)
        )
        if index.column() == 0:
            _draw_leader(painter, QRectF(option.rect), index.data(LEADER_ROLE), font)
        else:
            ink = theme.TONES[index.data(TONE_ROLE)]
            _write_cell(painter, option.rect, index.column(), index.data(), font, ink)


class LeaderboardHeader(QHeaderView):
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


def _draw_leader(painter: QPainter, rect: QRectF, leader: Leader, font: QFont) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    numeral = QRectF(rect.left() + px(4), rect.top(), px(26), rect.height())
    write(painter, numeral, whole(leader.rank), theme.serif(px(22)), theme.GOLD)
    disc = QRectF(numeral.right() + px(4), rect.center().y() - px(18), px(36), px(36))
    draw_face(painter, disc, leader.look)
    write(painter, rect.adjusted(disc.right() + px(8) - rect.left(), 0, 0, 0), leader.name, font, align=LEFT)


def _write_cell(painter: QPainter, rect: QRect, place: int, text: str, font: QFont, ink: QColor) -> None:
    left, right = 3 if place else 12, 10 if place == len(COLUMN_SHARES) - 1 else 3
    write(
        painter, QRectF(rect).adjusted(px(left), 0, -px(right), 0), text, font, ink, RIGHT if place else LEFT
    )
