"""The end of a game night."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QLayout, QWidget

from blackjack_qt.game.faces import Look
from blackjack_qt.viewmodels.matches.podium import Award, PodiumViewModel
from blackjack_qt.viewmodels.support.navigation import Navigator
from blackjack_qt.views import theme
from blackjack_qt.views.art import draw_face
from blackjack_qt.views.matches.ceremony import Ceremony
from blackjack_qt.views.matches.figures import ChipsPlot, Podium
from blackjack_qt.views.page import Page
from blackjack_qt.views.painting import CENTRE, smooth_painter
from blackjack_qt.views.theme import metrics, px
from blackjack_qt.views.widgets.button import ButtonStyle
from blackjack_qt.views.widgets.celebration import Confetti
from blackjack_qt.views.widgets.layouts import column, container, row, stretch_row
from blackjack_qt.views.widgets.page_parts import bar_button
from blackjack_qt.views.widgets.repeater import Repeater
from blackjack_qt.views.widgets.surfaces import Panel, ScrollArea
from blackjack_qt.views.widgets.text import LineLabel, heading
from blackjack_qt.wording.language import tr


class Holders(QWidget):
    """The face of an award's holder, or smaller faces along a diagonal if several share it."""

    def __init__(self) -> None:
        super().__init__()
        self.looks: tuple[Look, ...] = ()
        self.setFixedSize(px(52), px(52))

    def paintEvent(self, _event: QPaintEvent) -> None:
        shown = self.looks[:3] or (Look("", 0),)
        side = self.width() / len(shown) ** 0.5
        step = (self.width() - side) / max(1, len(shown) - 1)
        with smooth_painter(self) as painter:
            for number, look in enumerate(shown):
                draw_face(painter, QRectF(number * step, number * step, side, side), look, dim=not self.looks)


class AwardCard(Panel):
    """An award's title, over who earned it."""

    def __init__(self) -> None:
        holders, title, text = Holders(), LineLabel("", 16, theme.GOLD, bold=True), LineLabel(size=19)
        super().__init__(row(holders, (column(title, text, gap=0), 1)))
        self._holders, self._title, self._text = holders, title, text
        self.setContentsMargins(px(12), px(9), px(14), px(9))

    def show_award(self, award: Award) -> None:
        self._holders.looks = award.looks
        self._title.set_text(award.title)
        self._text.set_text(award.text)
        self.update()


class PodiumPage(Page):
    """The winner, the chips round by round, and the awards."""

    def __init__(self, podium: PodiumViewModel, navigator: Navigator) -> None:
        super().__init__(navigator)
        self.podium = podium
        self.ceremony, self._confetti = Ceremony(self), Confetti(self)
        self.ceremony.sound_requested.connect(self.sound_requested)
        self.ceremony.moved.connect(lambda: self._confetti.show_at(self.ceremony.confetti))
        self.entered.connect(self._begin)
        self.left.connect(self.ceremony.stop)
        self.refresh_on(podium.changed, self.ceremony.decided)

    def build(self) -> QLayout:
        self._headline = LineLabel(colour=theme.PALE_GOLD, align=CENTRE)
        self._headline.setFont(theme.serif(px(36 if metrics.small else 52)))
        self._steps, self._plot, self._rounds = Podium(self.ceremony), ChipsPlot(self.ceremony), heading("")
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
        podium, is_decided = self.podium, self.ceremony.is_decided
        headline = podium.headline if is_decided else tr("And the night goes to…")
        self.setAccessibleName(headline)
        self._headline.set_text(headline)
        self._rounds.set_text(podium.rounds)
        self._steps.show_places(podium.places)
        self._plot.show_places(podium.places)
        awards = podium.awards
        for card, award in zip(self._awards.set_count(len(awards)), awards, strict=True):
            card.show_award(award if is_decided else Award(award.title, "…"))
        self._rematch.setVisible(podium.can_rematch)

    def mousePressEvent(self, _event: QMouseEvent) -> None:
        if not self.is_guarded:
            self.ceremony.skip()

    def key_pressed(self, event: QKeyEvent) -> None:
        if self.ceremony.is_playing:
            self.ceremony.skip()
            self.guard()
        else:
            super().key_pressed(event)

    def _begin(self) -> None:
        self.podium.open()
        self.ceremony.play(self.podium.places, self.podium.tempo, is_silent=self.podium.is_past)
