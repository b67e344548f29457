"""The bet drill."""

from PySide6.QtWidgets import QLayout

from blackjack_qt.counting.plans import STEPS
from blackjack_qt.counting.ramps import Bet
from blackjack_qt.viewmodels.drills.bets import BetsViewModel
from blackjack_qt.views import theme
from blackjack_qt.views.drills.base import DrillTab, DrillView
from blackjack_qt.views.drills.widgets import NamedFigure, cloth
from blackjack_qt.views.theme import metrics
from blackjack_qt.views.widgets.button import ButtonStyle
from blackjack_qt.views.widgets.layouts import along, column, container, stacked, stretch_row
from blackjack_qt.views.widgets.page_parts import BAR_HEIGHT, bar_button
from blackjack_qt.views.widgets.repeater import ButtonGrid
from blackjack_qt.views.widgets.tag_strip import TagStrip
from blackjack_qt.views.widgets.text import MessageLabel, announce
from blackjack_qt.views.widgets.tray import TrayPicture
from blackjack_qt.wording.counting_drills import bet_clues
from blackjack_qt.wording.language import tr


class BetsTab(DrillTab):
    def build(self) -> QLayout:
        self._tags = TagStrip()
        self._pictures = stacked(TrayPicture(), self._tags)
        return self.arrange(self._pictures, "", self.start_button())

    def refresh(self) -> None:
        system = self.drills.counting.system
        about = tr("Fifteen running counts: pick the bet that your ramp makes at this table.")
        if system.is_balanced:
            about = tr(
                "Fifteen counts: pick the bet that your ramp makes at this table. First the true count is "
                "given, then the decks left, and then only the discard tray."
            )
        self._about.set_text(about)
        self._tags.show_system(system)
        self._pictures.setCurrentIndex(0 if system.is_balanced else 1)


class BetsView(DrillView[BetsViewModel]):
    def build(self) -> QLayout:
        self._tray = TrayPicture()
        self._figures, self._message = (NamedFigure(), NamedFigure()), MessageLabel(24, 140)
        words = container(column(1, stretch_row(*self._figures), self._message, 1))
        felt = cloth((along((self._tray, 3), (words, 2 if metrics.tall else 4)), 1))
        self._offered = ButtonGrid("bet_", self._answer, STEPS, height=BAR_HEIGHT, text_size=25)
        self._next = bar_button("next", tr("Next"), self.drill.move_on, ButtonStyle.PRIMARY)
        return column((felt, 1), self._offered, self._next)

    def refresh(self) -> None:
        bets = self.drill
        question = bets.drill_run.question if bets.has_question else None
        clues = bet_clues(question, bets.setup.counting.system) if question else []
        for place, figure in enumerate(self._figures):
            figure.setVisible(place < len(clues))
        for figure, clue in zip(self._figures, clues, strict=False):
            figure.show_figure(*clue)
        self._tray.setVisible(bets.shows_tray)
        if question and question.tray:
            self._tray.show_tray(question.tray, marked=bets.shows_verdict)
        self._message.set_text(bets.message, theme.PALE_GOLD if bets.shows_verdict else theme.TEXT)
        self._offered.set_options(bets.offered, fill=True)
        self._next.setVisible(bets.shows_verdict)
        announce(self, " ".join([bets.message, *map(" ".join, clues)]))

    def _answer(self, bet: Bet) -> None:
        self.drill.answer(bet)
        self.sound_requested.emit("lose" if self.drill.shows_verdict else "card")
