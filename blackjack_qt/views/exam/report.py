"""The report tells a player how their exam went."""

from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLayout

from blackjack_qt.training.exam_report import Skill
from blackjack_qt.viewmodels.exam.report import ExamReportViewModel
from blackjack_qt.viewmodels.support.navigation import Navigator
from blackjack_qt.views import theme
from blackjack_qt.views.counting.figures import FigureLabel
from blackjack_qt.views.exam.timeline import Timeline
from blackjack_qt.views.page import Page
from blackjack_qt.views.painting import CENTRE, LEFT, RIGHT, fill, inset, write
from blackjack_qt.views.theme import metrics, px
from blackjack_qt.views.widgets.button import Button, ButtonStyle
from blackjack_qt.views.widgets.figures import WaitBar
from blackjack_qt.views.widgets.layouts import column, stretch_row
from blackjack_qt.views.widgets.plots import TitledPanel
from blackjack_qt.views.widgets.repeater import Repeater
from blackjack_qt.views.widgets.surfaces import Panel, ScrollArea
from blackjack_qt.views.widgets.text import LineLabel, Paragraph
from blackjack_qt.wording import exams
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.planner import Figure


class SlipButton(Button):
    """This button stands for an error, and has room for a sentence about it."""

    def paint_face(self, painter: QPainter, rect: QRectF) -> None:
        fill(painter, rect, self.corner(), theme.BUTTON.lighter(115) if self.isDown() else theme.BUTTON)
        words = inset(rect, px(14), px(6))
        title = QRectF(words.left(), words.top(), words.width(), px(24))
        write(painter, title, self.label, theme.text_font(16, bold=True), theme.LOSS, LEFT)
        painter.setFont(theme.caption_font(15))
        painter.setPen(theme.TEXT)
        painter.drawText(words.adjusted(0, title.height(), 0, 0), Qt.TextFlag.TextWordWrap, self.caption)


class ExamReportPage(Page):
    def __init__(self, report: ExamReportViewModel, navigator: Navigator) -> None:
        super().__init__(navigator)
        self.report = report
        self.left.connect(report.close)
        self.refresh_on(report.changed)

    def build(self) -> QLayout:
        report, names = self.report, exams.skill_names()
        self._caption, self._wait = LineLabel("", 17, theme.MUTED, align=RIGHT), WaitBar()
        self._figures = {skill: FigureLabel(names[skill], 30) for skill in Skill}
        self._marks = {skill: LineLabel("", 15, theme.MUTED) for skill in Skill}
        self._scores = {
            skill: TitledPanel(names[skill], column(self._figures[skill], self._marks[skill], gap=0))
            for skill in Skill
        }
        scores = list(self._scores.values())
        self._timeline = Timeline()
        self._timeline.round_tapped.connect(report.replay_round)
        shoe = TitledPanel(tr("Tap a round to replay it"), (self._timeline, 1))
        self._slips = Repeater(self._slip_button, gap=8)
        self._flawless = Paragraph(tr("None. Well counted!"), 18, theme.WIN, align=CENTRE)
        header, bar = self.header("", (self._caption, 1)), self._bar()
        if metrics.narrow:
            errors = TitledPanel(tr("Errors"), self._flawless, self._slips)
            rows = stretch_row(*scores[:3]), stretch_row(*scores[3:]), (shoe, 1), errors
            body = ScrollArea("report", column(*rows))
            return column(header, self._wait, (body, 1), self._worth_panel(), bar)
        slips = ScrollArea("slips", column((self._flawless, 1), self._slips, 0))
        middle = stretch_row((shoe, 5), (TitledPanel(tr("Errors"), (slips, 1)), 3))
        return column(header, self._wait, stretch_row(*scores), (middle, 1), self._worth_panel(), bar)

    def refresh(self) -> None:
        review, slips = self.report.review, self.report.slips
        self._wait.set_waiting(review is None)
        self.set_title(exams.outcome(review.exam, review.report, review.worth) if review else tr("The exam"))
        self._caption.set_text(exams.exam_caption(review.exam) if review else "")
        self._scores[Skill.DECKS].setVisible(self.report.asks_for_decks)
        for skill, label in self._figures.items():
            label.show_figure(exams.skill_figure(review.report, skill, review.worth) if review else Figure())
            self._marks[skill].set_text(exams.pass_mark(review.report, skill) if review else "")
        self._timeline.show_report(review.report if review else None)
        for button, slip in self._slips.pair(slips):
            button.set_label(exams.slip_title(slip), exams.slip_text(slip))
        self._flawless.setVisible(review is not None and not slips)
        self._worth.set_text(exams.worth_sentence(review.worth if review else None))
        self._caveat.set_text(
            exams.caveat(review.worth, review.plan, review.exam.method.system) if review else ""
        )
        for onward in self._onward:
            onward.set_available(review is not None)

    def _slip_button(self, place: int) -> SlipButton:
        return SlipButton(f"slip_{place}", "", partial(self.report.show_slip, place), height=84)

    def _worth_panel(self) -> Panel:
        self._worth = Paragraph(colour=theme.PALE_GOLD, align=CENTRE)
        self._worth.setFont(theme.serif(px(24)))
        self._caveat = Paragraph("", 15, theme.MUTED, align=CENTRE)
        return Panel(column(self._worth, self._caveat, gap=4, margin=14))

    def _bar(self) -> QLayout:
        report, button = self.report, partial(Button, height=64)
        self._onward = [
            button("replay", tr("Replay the exam"), partial(report.replay_round, 0)),
            button("again", tr("Another exam"), report.retake, look=ButtonStyle.PRIMARY),
        ]
        return stretch_row(*self._onward)
