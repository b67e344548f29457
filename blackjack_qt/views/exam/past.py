"""The page of past exams shows the trend of a player's scores, and a row for each exam."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLayout, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from blackjack_qt.viewmodels.exam.past import PastExamsViewModel
from blackjack_qt.viewmodels.support.item_models import SUMMARY_ROLE, Index
from blackjack_qt.viewmodels.support.navigation import Navigator
from blackjack_qt.views import theme
from blackjack_qt.views.page import Page
from blackjack_qt.views.painting import LEFT, RIGHT, fill, inset, outline, write
from blackjack_qt.views.theme import metrics, px
from blackjack_qt.views.widgets.layouts import column, stretch_row
from blackjack_qt.views.widgets.plots import SeriesPanel
from blackjack_qt.views.widgets.surfaces import RowList
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.past_exams import ExamSummary

ROW_HEIGHT, ROW_GAP, CORNER, SHARE_WIDTH = 104, 6, 16, 100


class ExamDelegate(QStyledItemDelegate):
    def sizeHint(self, _option: QStyleOptionViewItem, _index: Index) -> QSize:
        return QSize(1, px(ROW_HEIGHT) + px(ROW_GAP))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        summary: ExamSummary = index.data(SUMMARY_ROLE)
        tile, ink = QRectF(option.rect).adjusted(0, 0, 0, -px(ROW_GAP)), theme.TONES[summary.tone]
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        fill(painter, tile, px(CORNER), theme.PANEL)
        if option.state & QStyle.StateFlag.State_HasFocus:
            outline(painter, tile, px(CORNER), theme.TEXT, 3)
        inner = inset(tile, px(18), px(10))
        write(painter, inner, summary.share, theme.text_font(26, bold=True), ink, RIGHT)
        details = [f"{summary.game} · {summary.when}", *filter(None, [summary.note])]
        line = QRectF(inner.left(), 0, inner.width() - px(SHARE_WIDTH), inner.height() / 3)
        line.moveTop(inner.center().y() - line.height() * (1 + len(details)) / 2)
        write(painter, line, summary.verdict, theme.text_font(20, bold=True), ink, LEFT)
        for text in details:
            line.translate(0, line.height())
            write(painter, line, text, theme.text_font(17), theme.MUTED, LEFT)


class PastExamsPage(Page):
    """This page lists the past exams, and a tap on one opens its report."""

    def __init__(self, past: PastExamsViewModel, navigator: Navigator) -> None:
        super().__init__(navigator)
        self._past = past
        self.entered.connect(past.load)
        self.left.connect(past.close)
        self.refresh_on(past.changed)

    def build(self) -> QLayout:
        self._trend = SeriesPanel()
        exams = RowList("exams", tr("Past exams"), self._past.exams, self._open_row)
        exams.setItemDelegate(ExamDelegate(exams))
        if metrics.narrow or metrics.upright:
            return column(self.header(""), (self._trend, 1), (exams, 2))
        return column(self.header(""), (stretch_row(self._trend, exams), 1))

    def refresh(self) -> None:
        self.set_title(self._past.title)
        self._trend.show_series(self._past.trend)

    def _open_row(self, place: int) -> None:
        if not self.is_guarded:
            self._past.open_report(place)
