"""The true-count drill."""

from fractions import Fraction

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLayout

from blackjack_qt.training.questions import SHOE_DECKS
from blackjack_qt.viewmodels.drills.trays import TrayStage, TraysViewModel
from blackjack_qt.views import theme
from blackjack_qt.views.drills.base import DrillTab, DrillView
from blackjack_qt.views.drills.widgets import cloth
from blackjack_qt.views.painting import CENTRE
from blackjack_qt.views.theme import metrics
from blackjack_qt.views.widgets.button import ButtonStyle
from blackjack_qt.views.widgets.choices import Choice, setting_row
from blackjack_qt.views.widgets.count_pad import CountPad
from blackjack_qt.views.widgets.layouts import along, column, container
from blackjack_qt.views.widgets.page_parts import bar_button
from blackjack_qt.views.widgets.repeater import ButtonGrid
from blackjack_qt.views.widgets.text import LineLabel, MessageLabel, announce
from blackjack_qt.views.widgets.tray import TrayPicture
from blackjack_qt.wording.counting import decks, rounding_names
from blackjack_qt.wording.language import tr


class TraysTab(DrillTab):
    def build(self) -> QLayout:
        about = tr(
            "Ten discard trays of this table. Judge how many decks are left, then divide the running count "
            "by that: +4 with 2 decks left is +2. Round the way that you do at the table."
        )
        label = tr("Rounding")
        self._rounding = Choice("count_rounding", label, rounding_names(), self.drills.choose_rounding)
        rounding = setting_row(label, self._rounding, share=2)
        return self.arrange(TrayPicture(), about, rounding, self.start_button())

    def refresh(self) -> None:
        self._rounding.set_value(self.drills.counting.rounding)


class TraysView(DrillView[TraysViewModel]):
    def build(self) -> QLayout:
        trays, self._picture = self.drill, TrayPicture()
        self._verdict, self._question = MessageLabel(26, 76), MessageLabel(24, 100)
        self._guess = LineLabel(size=60, bold=True, align=CENTRE)
        words = container(column(1, self._verdict, self._question, self._guess, 1, gap=0))
        felt = cloth((along((self._picture, 1), (words, 0 if metrics.tall else 1)), 1))
        self._estimates = ButtonGrid(
            "halves_", lambda halves: trays.judge(Fraction(halves, 2)), SHOE_DECKS, height=64, text_size=26
        )
        self._pad = CountPad(trays.entry, trays.convert)
        self._next = bar_button("next", tr("Next"), trays.move_on, ButtonStyle.PRIMARY)
        return column((felt, 1), self._estimates, self._pad, self._next)

    def refresh(self) -> None:
        trays, judging = self.drill, self.drill.stage is TrayStage.JUDGING
        self._picture.show_tray(trays.tray, marked=not judging)
        self._verdict.set_text(trays.verdict, theme.TEXT if judging or trays.was_right else theme.PALE_GOLD)
        self._question.set_text(trays.question)
        self._guess.set_text(trays.figure)
        estimates = {2 * left: decks(left) for left in trays.estimates}
        self._estimates.set_options(estimates if judging else {}, fill=True)
        self._pad.setVisible(trays.stage is TrayStage.CONVERTING)
        self._next.setVisible(trays.stage is TrayStage.SHOWN)
        announce(self, f"{trays.verdict} {trays.question} {trays.figure}")

    def takes(self, event: QKeyEvent, /) -> bool:
        return self._pad.takes(event)
