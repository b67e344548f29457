"""The bet drill."""

from PySide6.QtWidgets import QLayout

from blackjack_qt.counting.plans import STEPS
from blackjack_qt.viewmodels.drills.bets import BetDrillViewModel
from blackjack_qt.viewmodels.support.navigation import Navigator
from blackjack_qt.views import theme
from blackjack_qt.views.drills.widgets import NamedFigure, cloth, counter
from blackjack_qt.views.page import Page
from blackjack_qt.views.theme import metrics
from blackjack_qt.views.widgets.button import ButtonStyle
from blackjack_qt.views.widgets.figures import ProgressBar
from blackjack_qt.views.widgets.layouts import along, column, container, stretch_row
from blackjack_qt.views.widgets.page_parts import BAR_HEIGHT, bar_button
from blackjack_qt.views.widgets.repeater import ButtonGrid
from blackjack_qt.views.widgets.text import MessageLabel, announce
from blackjack_qt.views.widgets.tray import TrayPicture
from blackjack_qt.wording.counting_drills import bet_clues
from blackjack_qt.wording.language import tr


class BetDrillPage(Page):
    """A count, and the bets of the player's ramp to choose from."""

    def __init__(self, bets: BetDrillViewModel, navigator: Navigator) -> None:
        super().__init__(navigator)
        self._bets = bets
        self.left.connect(bets.close)
        self.refresh_on(bets.changed)
        self.while_open(bets.changed, self.guard)

    def build(self) -> QLayout:
        self._place, self._progress, self._tray = counter(), ProgressBar(), TrayPicture()
        self._figures, self._message = (NamedFigure(), NamedFigure()), MessageLabel(24, 140)
        words = container(column(1, stretch_row(*self._figures), self._message, 1))
        felt = cloth((along((self._tray, 3), (words, 2 if metrics.tall else 4)), 1))
        self._offered = ButtonGrid("bet_", self._answer, STEPS, height=BAR_HEIGHT, text_size=25)
        self._next = bar_button("next", tr("Next"), self._bets.move_on, ButtonStyle.PRIMARY)
        return column(self.header("", self._place), self._progress, (felt, 1), self._offered, self._next)

    def refresh(self) -> None:
        bets = self._bets
        question = bets.drill_run.question if bets.has_question else None
        clues = bet_clues(question) if question else []
        self.set_title(bets.title)
        self._place.set_text(bets.place if question else "")
        self._progress.show_share(bets.progress if question else 0)
        for place, figure in enumerate(self._figures):
            figure.setVisible(place < len(clues))
        for figure, clue in zip(self._figures, clues, strict=False):
            figure.show_figure(*clue)
        self._tray.setVisible(bets.shows_tray)
        if question and question.tray:
            self._tray.show_tray(question.tray, marked=bets.verdict is not None)
        self._message.set_text(bets.message, theme.PALE_GOLD if bets.verdict else theme.TEXT)
        self._offered.set_options(bets.offered, fill=True)
        self._next.setVisible(bets.verdict is not None)
        announce(self, " ".join([bets.message, *map(" ".join, clues)]))

    def _answer(self, bet: int) -> None:
        self._bets.answer(bet)
        self.sound_requested.emit("lose" if self._bets.verdict else "card")
