"""Today's ten: the calendar of days played, beside the family's scores."""

from calendar import Calendar
from collections.abc import Callable
from datetime import date
from functools import partial
from itertools import zip_longest

from PySide6.QtCore import QLocale, QRectF
from PySide6.QtGui import QPainter, QPen
from PySide6.QtWidgets import QLayout, QSizePolicy, QWidget

from blackjack_qt.game.faces import Look
from blackjack_qt.game.profiles import Player
from blackjack_qt.training.daily import HANDS_A_DAY
from blackjack_qt.viewmodels.learn.daily import DailyViewModel, DayScore, long_date
from blackjack_qt.viewmodels.support.navigation import Navigator
from blackjack_qt.views import art, theme
from blackjack_qt.views.page import Page
from blackjack_qt.views.painting import (
    CENTRE,
    LEFT,
    RIGHT,
    centred_on,
    fill,
    inset,
    one_line_or_two,
    outline,
    write,
)
from blackjack_qt.views.theme import metrics, px
from blackjack_qt.views.widgets.answer_dots import draw_answer_dots
from blackjack_qt.views.widgets.button import Button, ButtonStyle
from blackjack_qt.views.widgets.icons import Icon
from blackjack_qt.views.widgets.layouts import along, column, grid, keep_room_when_hidden, row
from blackjack_qt.views.widgets.page_parts import bar_button
from blackjack_qt.views.widgets.repeater import Repeater
from blackjack_qt.views.widgets.surfaces import Panel, ScrollArea
from blackjack_qt.views.widgets.text import LineLabel, MessageLabel, headline
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.numbers import out_of

WEEK, WEEKS = 7, 6


class DayButton(Button):
    """A day of the calendar: a gold disc once it is finished, and part of a ring until then."""

    def __init__(self, choose: Callable[[date], object]) -> None:
        super().__init__("", "", lambda: choose(self._day), height=48)
        self._day, self._answered, self._is_today = date.min, 0, False
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)

    def show_day(self, day: date, answered: int, is_today: bool) -> None:
        self._day, self._answered, self._is_today = day, answered, is_today
        self.setObjectName(f"day_{day.day}_button")
        self.set_label(long_date(day), out_of(answered, HANDS_A_DAY))
        self.update()

    def paint_face(self, painter: QPainter, rect: QRectF) -> None:
        if self.isChecked() or self.isDown():
            fill(painter, rect, self.corner(), theme.BUTTON.lighter(130))
        size = min(rect.width(), rect.height(), px(68)) * 0.78
        disc, ink = centred_on(rect.center(), size, size), theme.DISABLED if self.dim else theme.TEXT
        if self._answered == HANDS_A_DAY:
            fill(painter, disc, size / 2, theme.GOLD)
            ink = theme.GROUND
        elif self._answered or self._is_today:
            outline(painter, disc, size / 2, theme.DISABLED, 2)
            painter.setPen(QPen(theme.GOLD, 4))
            painter.drawArc(inset(disc, 1), 90 * 16, -360 * 16 * self._answered // HANDS_A_DAY)
        font = theme.text_font(20, bold=self._is_today or self._answered > 0)
        write(painter, disc, str(self._day.day), font, ink)


class ScoreButton(Button):
    """A person's answers and score. A tap makes it their turn."""

    def __init__(self, choose: Callable[[Player], object]) -> None:
        super().__init__("", "", lambda: choose(self._score.player), height=88)
        self._score = DayScore(Player(0, ""), Look(), [])

    def show_score(self, score: DayScore) -> None:
        self._score = score
        self.setObjectName(f"person_{score.player.id}_button")
        self.set_label(f"{score.player.name}: {score.figure}", score.verdict)
        self.update()

    def paint_face(self, painter: QPainter, rect: QRectF) -> None:
        score, inner = self._score, inset(rect, px(14), px(12))
        fill(painter, rect, self.corner(), theme.BUTTON if self.isChecked() or self.isDown() else theme.PANEL)
        if self.isChecked():
            outline(painter, rect, self.corner(), theme.GOLD, 2)
        if not metrics.small:
            avatar = QRectF(inner.left(), inner.top(), inner.height(), inner.height())
            art.draw_face(painter, avatar, score.look)
            inner.setLeft(avatar.right() + px(12))
        split, half = inner.width() * (0.6 if metrics.small else 0.72), inner.height() / 2
        name = QRectF(inner.left(), inner.top(), split, half)
        write(painter, name, score.player.name, theme.text_font(21, bold=True), align=LEFT)
        dots = QRectF(inner.left(), inner.top() + half + px(4), min(split, px(290)), half - px(4))
        draw_answer_dots(painter, dots, score.answers)
        font = theme.serif(px(36)) if score.is_finished else theme.text_font(17)
        ink = theme.GOLD if score.is_finished else theme.MUTED
        inner.adjust(split + px(6), 0, 0, 0)
        write(painter, inner, one_line_or_two(score.figure), font, ink, RIGHT)


class DailyPage(Page):
    """The page where a day is chosen, and whose turn it is."""

    def __init__(self, daily: DailyViewModel, navigator: Navigator) -> None:
        super().__init__(navigator)
        self.daily = daily
        self.entered.connect(daily.open)
        self.refresh_on(daily.changed)

    def build(self) -> QLayout:
        self._finished, self._date = LineLabel("", 17, theme.MUTED, align=RIGHT), headline(30)
        self._verdict = MessageLabel(24, 64 if metrics.small else 40, align=LEFT)
        rules = MessageLabel(17, 96 if metrics.small else 52, align=LEFT)
        about = tr(
            "Ten close hands at the Casino rules, the same for everyone. "
            "You start with 100, and each answer takes off what it costs."
        )
        rules.set_text(about, theme.MUTED)
        self._scores = Repeater(lambda _place: ScoreButton(self.daily.choose_player), gap=8)
        self._start = bar_button("start", "", self.daily.start, ButtonStyle.PRIMARY)
        people = ScrollArea("scores", column(self._scores, 1))
        scores = column(self._date, rules, self._verdict, (people, 1), self._start, gap=8)
        body = along((self._calendar(), 1), (scores, 1), gap=20)
        return column(self.header(tr("Today's ten"), self._finished), (body, 1))

    def refresh(self) -> None:
        daily = self.daily
        self._finished.set_text(" · ".join([daily.player.name, daily.days_finished]))
        self._date.set_text(daily.day_name)
        self._verdict.set_text(daily.verdict, theme.GOLD)
        self._verdict.setVisible(bool(daily.verdict))
        self._start.set_label(daily.start_label)
        for button, score in self._scores.pair(daily.scores):
            button.show_score(score)
            button.set_chosen(score.player == daily.player)
        self._refresh_calendar()

    def _calendar(self) -> QWidget:
        turn, locale = self.daily.turn_month, QLocale()
        self._earlier = Button(
            "earlier", tr("Earlier month"), partial(turn, -1), icon=Icon.PREVIOUS, height=48
        )
        self._later = Button("later", tr("Later month"), partial(turn, 1), icon=Icon.NEXT, height=48)
        self._month = LineLabel(size=22, bold=True, align=CENTRE)
        self._weeks = Calendar(locale.firstDayOfWeek().value - 1)
        names = [
            locale.dayName(day + 1, QLocale.FormatType.ShortFormat) for day in self._weeks.iterweekdays()
        ]
        weekdays = grid([LineLabel(name, 15, theme.MUTED, align=CENTRE) for name in names], WEEK, gap=0)
        self._days = [DayButton(self.daily.choose_day) for _ in range(WEEK * WEEKS)]
        days = grid(self._days, WEEK, gap=0)
        for button in self._days:
            keep_room_when_hidden(button)
        months = row(self._earlier, (self._month, 1), self._later)
        panel = Panel(column(months, weekdays, (days, 1), margin=14))
        panel.setMinimumWidth(WEEK * theme.SMALLEST_TARGET + 2 * px(14))
        return panel

    def _refresh_calendar(self) -> None:
        daily, month = self.daily, self.daily.month
        self._month.set_text(daily.month_name)
        self._earlier.set_available(daily.month_beside(-1) is not None)
        self._later.set_available(daily.month_beside(1) is not None)
        for button, number in zip_longest(self._days, self._weeks.itermonthdays(month.year, month.month)):
            button.setVisible(bool(number))
            if number:
                day = month.replace(day=number)
                button.show_day(day, daily.played.get(day, 0), day == daily.today)
                button.set_available(daily.can_choose(day))
                button.set_chosen(day == daily.day)
