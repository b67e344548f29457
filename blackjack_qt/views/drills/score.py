"""The score after a drill, its trend, and what to practise next."""

from PySide6.QtWidgets import QLayout

from blackjack_qt.viewmodels.drills.picker import DrillsViewModel
from blackjack_qt.viewmodels.support.navigation import Navigator
from blackjack_qt.views import theme
from blackjack_qt.views.drills.widgets import cloth
from blackjack_qt.views.page import Page
from blackjack_qt.views.painting import CENTRE, TOP
from blackjack_qt.views.widgets.button import ButtonStyle
from blackjack_qt.views.widgets.layouts import column, stacked, stretch_row
from blackjack_qt.views.widgets.page_parts import bar_button
from blackjack_qt.views.widgets.plots import EmptyPanel, SeriesPanel
from blackjack_qt.views.widgets.text import LineLabel, MessageLabel, announce
from blackjack_qt.wording import drills as wording
from blackjack_qt.wording.language import tr


class ScorePage(Page):
    def __init__(self, drills: DrillsViewModel, navigator: Navigator) -> None:
        super().__init__(navigator)
        self._drills, self._score = drills, drills.score
        self.entered.connect(drills.score.open)
        self.left.connect(drills.score.close)
        self.refresh_on(drills.score.changed)

    def build(self) -> QLayout:
        self._headline = LineLabel("", 54, theme.PALE_GOLD, bold=True, align=CENTRE)
        self._remark = MessageLabel(21, 270, align=TOP)
        self._plot, self._empty = SeriesPanel(), EmptyPanel()
        self._trend = stacked(self._empty, self._plot)
        felt = cloth(2, self._headline, self._remark, 1)
        body = column((felt, 1), (self._trend, 1)) if theme.metrics.tall else stretch_row(felt, self._trend)
        again = bar_button("again", tr("Again"), self._drills.again)
        self._onward = bar_button("onward", "", self._drills.move_on, ButtonStyle.PRIMARY)
        self._recount = bar_button("recount", tr("Card by card"), self._drills.step_through)
        done = bar_button("done", tr("Done"), self.navigator.back)
        bar = stretch_row((done, 2), (again, 2), (self._recount, 3), (self._onward, 4))
        return column(self.header(""), (body, 1), bar)

    def refresh(self) -> None:
        score, series, suggested = self._score, self._score.series, self._score.next_drill
        self.set_title(wording.drill_name(score.drill))
        self._headline.set_text(score.headline)
        self._remark.set_text(score.remark)
        if series and len(series.points) > 1:
            self._plot.show_series(series)
            self._trend.setCurrentWidget(self._plot)
        else:
            self._empty.set_text(tr("Do it again, and your trend will appear here.") if series else "")
            self._trend.setCurrentWidget(self._empty)
        self._onward.set_label(wording.drill_name(suggested) if suggested else "…", tr("Practise this next"))
        self._onward.set_available(suggested is not None)
        self._recount.setVisible(score.recount is not None)
        announce(self, score.headline)
