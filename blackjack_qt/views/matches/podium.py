"""The end of a game night."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLayout

from blackjack_qt.game.faces import Look
from blackjack_qt.viewmodels.matches.podium import Award, Place, PodiumViewModel
from blackjack_qt.viewmodels.support.navigation import Navigator
from blackjack_qt.views import theme
from blackjack_qt.views.art import draw_face
from blackjack_qt.views.matches.ceremony import DRUM_ROLL_MS, PAUSE_MS, Ceremony, CeremonyPage
from blackjack_qt.views.matches.figures import ChipsPlot, Painted, Podium
from blackjack_qt.views.painting import CENTRE
from blackjack_qt.views.table.felt.animation import AnimationStep
from blackjack_qt.views.theme import metrics, px
from blackjack_qt.views.widgets.button import ButtonStyle
from blackjack_qt.views.widgets.layouts import column, container, row, stretch_row
from blackjack_qt.views.widgets.page_parts import bar_button
from blackjack_qt.views.widgets.repeater import Repeater
from blackjack_qt.views.widgets.surfaces import Panel, ScrollArea
from blackjack_qt.views.widgets.text import LineLabel, Paragraph, heading, headline
from blackjack_qt.wording.language import tr


class AwardCard(Panel):
    """An award's title, over who earned it."""

    def __init__(self) -> None:
        self._looks: Sequence[Look] = ()
        self._title, self._text = LineLabel("", 16, theme.GOLD, bold=True), LineLabel(size=19)
        super().__init__(row(Painted(self._paint_holders, 52), (column(self._title, self._text, gap=0), 1)))
        self.setContentsMargins(px(12), px(9), px(14), px(9))

    def show_award(self, award: Award) -> None:
        self._looks = award.looks
        self._title.set_text(award.title)
        self._text.set_text(award.text)
        self.update()

    def _paint_holders(self, painter: QPainter, rect: QRectF) -> None:
        """Paint the holder's face, or smaller faces along a diagonal if several share the award."""
        shown = self._looks[:3] or (Look("", 0),)
        side = rect.width() / len(shown) ** 0.5
        step = (rect.width() - side) / max(1, len(shown) - 1)
        for number, look in enumerate(shown):
            draw_face(painter, QRectF(number * step, number * step, side, side), look, dim=not self._looks)


class PodiumPage(CeremonyPage):
    """The winner, the chips round by round, and the awards."""

    def __init__(self, podium: PodiumViewModel, navigator: Navigator) -> None:
        super().__init__(navigator)
        self.podium = podium
        self.entered.connect(self._begin)
        self.refresh_on(podium.changed, self.ceremony.decided)

    def build(self) -> QLayout:
        self._headline = headline(36 if metrics.small else 52, align=CENTRE)
        self._steps, self._plot, self._rounds = Podium(self.ceremony), ChipsPlot(self.ceremony), heading("")
        self._news = Paragraph(size=19, align=CENTRE)
        self._awards = Repeater(lambda _place: AwardCard(), gap=10)
        plot = Panel(column(self._rounds, (self._plot, 1), gap=6, margin=18))
        stage = container(column(self._headline, self._news, (self._steps, 1), margin=8))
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
        title = podium.headline if is_decided else tr("And the night goes to…")
        self.setAccessibleName(title)
        self._headline.set_text(title)
        self._news.set_text(self.news if is_decided else "", theme.GOLD)
        self._rounds.set_text(podium.rounds)
        self._steps.show_places(podium.places)
        self._plot.show_places(podium.places)
        for card, award in self._awards.pair(podium.awards):
            card.show_award(award if is_decided else Award(award.title, "…"))
        self._rematch.setVisible(podium.can_rematch)

    def spoken_summary(self) -> str:
        news = self.news if self.ceremony.is_decided else ""
        return ". ".join(filter(None, (self.accessibleName(), news)))

    def _begin(self) -> None:
        podium = self.podium
        podium.open()
        self.ceremony.play(reveal_ranks(self.ceremony, podium.places), podium.tempo, is_silent=podium.is_past)


def reveal_ranks(ceremony: Ceremony, places: Sequence[Place]) -> Iterator[AnimationStep]:
    """Reveal the ranks from last to first, and then give any winner the trophy."""
    *others, first = sorted({place.rank for place in places}, reverse=True) or [1]
    for rank in others:
        yield ceremony.reveal(rank, "turn")
        yield AnimationStep(PAUSE_MS)
    has_winner = any(place.has_won for place in places)
    if has_winner:
        yield ceremony.reveal("suspense", "drum_roll", DRUM_ROLL_MS)
    ceremony.decide("fanfare" if has_winner else "win")
    yield ceremony.reveal(first)
    if has_winner:
        yield ceremony.confetti()
