"""The end of a game night."""

from PySide6.QtWidgets import QLayout

from blackjack_qt.viewmodels.matches.podium import Award, PodiumViewModel
from blackjack_qt.viewmodels.support.navigation import Navigator
from blackjack_qt.views import theme
from blackjack_qt.views.matches.figures import ChipsPlot, Podium
from blackjack_qt.views.page import Page
from blackjack_qt.views.painting import CENTRE
from blackjack_qt.views.theme import metrics, px
from blackjack_qt.views.widgets.button import ButtonStyle
from blackjack_qt.views.widgets.layouts import column, container, stretch_row
from blackjack_qt.views.widgets.page_parts import bar_button
from blackjack_qt.views.widgets.repeater import Repeater
from blackjack_qt.views.widgets.surfaces import Panel, ScrollArea
from blackjack_qt.views.widgets.text import LineLabel, announce, heading
from blackjack_qt.wording.language import tr


class AwardCard(Panel):
    """An award's title, over who earned it."""

    def __init__(self) -> None:
        title, text = LineLabel("", 16, theme.GOLD, bold=True), LineLabel(size=20)
        super().__init__(column(title, text, gap=2))
        self._title, self._text = title, text
        self.setContentsMargins(px(20), px(12), px(14), px(12))

    def show_award(self, award: Award) -> None:
        self._title.set_text(award.title)
        self._text.set_text(award.text)


class PodiumPage(Page):
    """The winner, the chips round by round, and the awards."""

    def __init__(self, podium: PodiumViewModel, navigator: Navigator) -> None:
        super().__init__(navigator)
        self.podium = podium
        self.entered.connect(podium.open)
        self.entered.connect(self._celebrate)
        self.refresh_on(podium.changed)

    def build(self) -> QLayout:
        self._headline = LineLabel(colour=theme.PALE_GOLD, align=CENTRE)
        self._headline.setFont(theme.serif(px(36 if metrics.small else 52)))
        self._steps, self._plot, self._rounds = Podium(), ChipsPlot(), heading("")
        self._awards = Repeater(lambda _place: AwardCard(), gap=10)
        plot = Panel(column(self._rounds, (self._plot, 1), gap=6, margin=18))
        stage = container(column(self._headline, (self._steps, 1), margin=8))
        self._done = bar_button("done", tr("Done"), self.guarded(self.podium.done))
        self._rematch = bar_button(
            "rematch", tr("Rematch"), self.guarded(self.podium.rematch), ButtonStyle.PRIMARY
        )
        if metrics.tall:
            body = column((stage, 5), (container(column((plot, 1), self._awards, gap=10)), 6))
        elif metrics.narrow:
            stage.setMinimumHeight(px(400))
            plot.setMinimumHeight(px(260))
            body = column(ScrollArea("podium", column(stage, self._awards, plot, gap=10)))
        else:
            body = stretch_row((stage, 7), (container(column((plot, 1), self._awards, gap=10)), 4))
        return column((body, 1), stretch_row((self._done, 4), (self._rematch, 9)))

    def refresh(self) -> None:
        podium = self.podium
        self.setAccessibleName(podium.headline)
        self._headline.set_text(podium.headline)
        self._rounds.set_text(podium.rounds)
        self._steps.show_places(podium.places)
        self._plot.show_places(podium.places)
        for card, award in zip(self._awards.set_count(len(podium.awards)), podium.awards, strict=True):
            card.show_award(award)
        self._rematch.setVisible(podium.can_rematch)

    def _celebrate(self) -> None:
        announce(self, self.podium.headline)
        if not self.podium.is_past:
            self.sound_requested.emit("blackjack")
