"""The timeline shows an exam's counts, bets and errors, round by round."""

from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPen

from blackjack_qt.training.exam_report import ExamReport
from blackjack_qt.training.grading import Mark
from blackjack_qt.views import theme
from blackjack_qt.views.painting import LEFT, RIGHT, centred_on, fill, inset, write
from blackjack_qt.views.theme import px
from blackjack_qt.views.widgets.plots import Plot
from blackjack_qt.wording.counting import count_name, signed
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.numbers import money

MARGIN, LINE = 52, 20
BET_COLOURS = {Mark.RIGHT: theme.WIN, Mark.CLOSE_CALL: theme.PALE_GOLD, Mark.MISTAKE: theme.LOSS}


class Timeline(Plot):
    """Each round is a column. A line across a bet shows the ramp's, where they differ."""

    round_tapped = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("timeline")
        self.setMinimumHeight(px(170))
        self._report: ExamReport | None = None

    def show_report(self, report: ExamReport | None) -> None:
        self._report = report
        rounds = (f"{signed(bet.true_count)}: {money(bet.bet)}" for bet in (report.bets if report else ()))
        self.setAccessibleName(", ".join((self._count_name, tr("Bets"), *rounds)))
        self.update()

    @property
    def _count_name(self) -> str:
        return count_name(self._report.bets[0].system) if self._report and self._report.bets else ""

    def column(self, number: int) -> QRectF:
        width = (self.width() - px(MARGIN)) / len(self._report.bets if self._report else " ")
        return QRectF(px(MARGIN) + number * width, 0, width, self.height())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        for number in range(len(self._report.bets) if self._report else 0):
            if self.column(number).contains(event.position()):
                self.round_tapped.emit(number)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        if self._report is None:
            return
        line = px(LINE)
        body = rect.adjusted(0, 0, 0, -line * 1.4)
        counts = QRectF(body.left(), line * 1.2, body.width(), body.height() * 0.52 - line * 1.7)
        bets = QRectF(QPointF(0, counts.bottom() + line * 1.6), body.bottomRight())
        self._paint_errors(painter, self._report, (counts, bets), rect.bottom() - line * 0.55)
        for title, area in ((self._count_name, counts), (tr("Bets; a white line is your ramp's"), bets)):
            above = QRectF(px(MARGIN), area.top() - line * 1.2, rect.width() - px(MARGIN), line)
            write(painter, above, title, theme.text_font(14), theme.MUTED, LEFT)
        self._paint_counts(painter, [bet.true_count for bet in self._report.bets], counts)
        self._paint_bets(painter, self._report, bets)

    def _paint_errors(
        self, painter: QPainter, report: ExamReport, plots: Sequence[QRectF], level: float
    ) -> None:
        wrong = {slip.round for slip in report.slips}
        for number in range(len(report.bets)):
            column, side = self.column(number), min(px(LINE), self.column(0).width())
            mark = centred_on(QPointF(column.center().x(), level), side, side)
            if number in wrong:
                for plot in plots:
                    fill(painter, inset(column, 1, 0) & plot, px(6), theme.translucent(theme.LOSS, 30))
                fill(painter, mark, side / 2, theme.LOSS)
                write(painter, mark, "!", theme.text_font(15, bold=True), theme.GROUND)
            elif not (number + 1) % 5 or not number:
                write(painter, inset(mark, -side / 2, 0), str(number + 1), theme.text_font(14), theme.MUTED)

    def _paint_counts(self, painter: QPainter, counts: list[int], area: QRectF) -> None:
        low, high = min(0, *counts), max(1, *counts)
        levels = {
            count: area.bottom() - area.height() * (count - low) / (high - low)
            for count in range(low, high + 1)
        }
        for count in (low, high):
            self._paint_level(painter, levels[count], signed(count))
        fill(painter, QRectF(px(MARGIN), levels[0], area.width(), 1), 0, theme.DISABLED)
        points = [
            QPointF(self.column(number).center().x(), levels[count]) for number, count in enumerate(counts)
        ]
        painter.setPen(QPen(theme.GOLD, px(3), c=Qt.PenCapStyle.RoundCap))
        painter.drawLines([QLineF(*ends) for ends in pairwise(points)])
        painter.setBrush(theme.GOLD)
        for point in points:
            painter.drawEllipse(point, px(2), px(2))

    def _paint_bets(self, painter: QPainter, report: ExamReport, area: QRectF) -> None:
        highest = max(1, *(max(bet.bet, bet.due) for bet in report.bets))
        self._paint_level(painter, area.top(), money(highest))
        for number, bet in enumerate(report.bets):
            column, height = self.column(number), max(2, area.height() * bet.bet / highest)
            bar = QRectF(column.left(), area.bottom() - height, column.width(), height)
            fill(painter, inset(bar, bar.width() * 0.2, 0), px(3), BET_COLOURS[bet.mark])
            if bet.bet != bet.due:
                level = area.bottom() - area.height() * bet.due / highest
                due = QRectF(column.left(), level - px(2), column.width(), px(4))
                fill(painter, inset(due, bar.width() * 0.08, 0), px(2), theme.TEXT)

    def _paint_level(self, painter: QPainter, level: float, text: str) -> None:
        fill(painter, QRectF(px(MARGIN), level, self.width(), 1), 0, theme.BUTTON)
        label = QRectF(0, level - px(LINE) / 2, px(MARGIN - 8), px(LINE))
        write(painter, label, text, theme.text_font(14), theme.MUTED, RIGHT)
