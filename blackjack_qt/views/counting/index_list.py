"""The ranked list of index plays."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from blackjack_qt.viewmodels.counting.index_list import PLAY_ROLE, PlaySummary
from blackjack_qt.viewmodels.support.item_models import Index
from blackjack_qt.views import theme
from blackjack_qt.views.painting import LEFT, RIGHT, fill, inset, outline, write
from blackjack_qt.views.theme import px, target

ROW_HEIGHT, ROW_GAP = 66, 5
RANK_WIDTH, INDEX_WIDTH = 52, 64


class PlayDelegate(QStyledItemDelegate):
    """Draws a play as a tile, which is filled if the player learns it."""

    def sizeHint(self, _option: QStyleOptionViewItem, _index: Index) -> QSize:
        return QSize(1, target(ROW_HEIGHT) + px(ROW_GAP))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        play: PlaySummary = index.data(PLAY_ROLE)
        rect = QRectF(option.rect).adjusted(0, 0, 0, -px(ROW_GAP))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if play.is_learnt:
            fill(painter, rect, px(14), theme.BUTTON)
        else:
            outline(painter, rect, px(14), theme.BUTTON, 1)
        if option.state & QStyle.StateFlag.State_HasFocus:
            outline(painter, rect, px(14), theme.TEXT, 3)
        _draw_play(painter, inset(rect, px(14), px(7)), play)


def _draw_play(painter: QPainter, rect: QRectF, play: PlaySummary) -> None:
    ink, accent = (theme.TEXT, theme.GOLD) if play.is_learnt else (theme.MUTED, theme.MUTED)
    write(painter, rect, play.rank, theme.text_font(17), theme.MUTED, LEFT)
    write(painter, rect, play.true_count, theme.text_font(26, bold=True), accent, RIGHT)
    words = rect.adjusted(px(RANK_WIDTH), 0, -px(INDEX_WIDTH), 0)
    top, bottom = words.adjusted(0, 0, 0, -words.height() / 2), words.adjusted(0, words.height() / 2, 0, 0)
    aside = " · ".join(filter(None, (play.remark, play.share)))
    taken = write(painter, top, aside, theme.text_font(15), theme.GOLD if play.remark else theme.MUTED, RIGHT)
    write(
        painter, top.adjusted(0, 0, -taken - px(8), 0), play.hand, theme.text_font(19, bold=True), ink, LEFT
    )
    write(painter, bottom, play.sentence, theme.text_font(16), ink, LEFT)
