"""The score after a drill, its trend, and what to practise next."""

from collections.abc import Hashable

from PySide6.QtWidgets import QLayout, QWidget

from blackjack_qt.viewmodels.language import tr
from blackjack_qt.viewmodels.wording import drills as wording
from blackjack_qt.views import theme
from blackjack_qt.views.pages import reports
from blackjack_qt.views.pages.drills.parts import cloth
from blackjack_qt.views.pages.page import Page, bar_button
from blackjack_qt.views.painting import CENTRE, TOP
from blackjack_qt.views.widgets.button import Look
from blackjack_qt.views.widgets.layouts import column, shares
from blackjack_qt.views.widgets.text import Caption, Notice, announce


class ScorePage(Page):
    def connect_signals(self) -> None:
        self.score = self.game.drills.score
        self.score.changed.connect(self.refresh)

    def arrive(self) -> None:
        self.forget_shape()
        announce(self, self.score.headline)

    def shape(self) -> Hashable:
        return self.score.remark

    def build(self) -> QLayout:
        score, drills = self.score, self.game.drills
        headline = Caption(score.headline, 54, theme.PALE_GOLD, bold=True, align=CENTRE)
        felt = cloth(2, headline, Notice(21, 270, score.remark, TOP), 1)
        trend = self._trend()
        body = column((felt, 1), (trend, 1)) if theme.metrics.upright else shares(felt, trend)
        again = bar_button("again", tr("Again"), drills.again)
        self._onward = bar_button("onward", "", drills.move_on, Look.PRIMARY)
        bar = shares(bar_button("done", tr("Done"), self.navigator.back), again, (self._onward, 2))
        return column(self.header(wording.drill_name(score.drill)), (body, 1), bar)

    def show_state(self) -> None:
        suggested = self.score.next_drill
        self._onward.set_label(wording.drill_name(suggested) if suggested else "…", tr("Practise this next"))
        self._onward.set_available(suggested is not None)

    def _trend(self) -> QWidget:
        if (series := self.score.series) is None:
            return reports.empty("")
        if len(series.points) == 1:
            return reports.empty(tr("Do it again, and your trend will appear here."))
        return reports.plot(series)
