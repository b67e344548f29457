"""The two best ramps are shown side by side."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QLayout

from blackjack_qt.viewmodels.counting.best_ramps import BestRampsViewModel, OfferedRamp
from blackjack_qt.viewmodels.support.navigation import Navigator
from blackjack_qt.views import theme
from blackjack_qt.views.counting.figures import FigureLabel, SimulationBar
from blackjack_qt.views.counting.ramp import RampPicture
from blackjack_qt.views.page import Page
from blackjack_qt.views.painting import CENTRE, LEFT
from blackjack_qt.views.theme import metrics
from blackjack_qt.views.widgets.button import Button, ButtonStyle
from blackjack_qt.views.widgets.layouts import column, container, stretch_row
from blackjack_qt.views.widgets.surfaces import Panel
from blackjack_qt.views.widgets.text import LineLabel, MessageLabel, Paragraph
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.planner import figure_titles


class OfferPanel(Panel):
    def __init__(self, name: str, title: str, adopt: Callable[[], object]) -> None:
        win, *_, risk = figure_titles()
        size = 22 if metrics.narrow else 30
        self._win, self._risk = FigureLabel(win, size), FigureLabel(risk, size)
        figures = (
            container(column(LineLabel(caption, 15, theme.MUTED), figure, gap=0))
            for caption, figure in ((win, self._win), (risk, self._risk))
        )
        self._bets, self._note = RampPicture(), MessageLabel(17, 66 if metrics.narrow else 48, align=LEFT)
        use = tr("Use this ramp")
        self._adopt = Button(name, use, adopt, look=ButtonStyle.PRIMARY, height=64, text_size=21)
        self._adopt.setAccessibleDescription(title)
        heading = LineLabel(title, 22, theme.GOLD, bold=True)
        parts = heading, stretch_row(*figures), self._note, (self._bets, 1), self._adopt
        super().__init__(column(*parts, gap=8, margin=14))

    def show_offer(self, offer: OfferedRamp, largest_bet: int) -> None:
        self._win.show_figure(offer.win)
        self._risk.show_figure(offer.risk)
        self._note.set_text(offer.note, theme.TONES[offer.tone])
        self._bets.show_bets(offer.bets, largest_bet)
        self._adopt.set_available(bool(offer.bets))


class BestRampsPage(Page):
    def __init__(self, best: BestRampsViewModel, navigator: Navigator) -> None:
        super().__init__(navigator)
        self.best = best
        self.entered.connect(best.open)
        self.left.connect(best.close)
        self.refresh_on(best.changed)

    def build(self) -> QLayout:
        adopt = self.best.adopt
        self._offers = {
            False: OfferPanel("every_round", tr("Playing every round"), partial(adopt, False)),
            True: OfferPanel("sitting_out", tr("Sitting out low counts"), partial(adopt, True)),
        }
        self._limits, self._progress = Paragraph("", 17, align=CENTRE), SimulationBar()
        self._status = LineLabel("", 15, theme.MUTED, align=CENTRE)
        notes = column(self._progress, self._limits, self._status, gap=2)
        offers = stretch_row(*self._offers.values())
        return column(self.header(tr("Best ramp for me")), (offers, 1), notes, gap=8)

    def refresh(self) -> None:
        for sits_out, panel in self._offers.items():
            panel.show_offer(self.best.offer(sits_out), self.best.largest_bet)
        self._limits.set_text(self.best.limits)
        self._status.set_text(self.best.status)
        self._progress.show_progress(self.best.progress, self.best.is_running)
