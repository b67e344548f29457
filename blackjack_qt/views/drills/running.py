"""The running-count drill."""

from functools import partial

from PySide6.QtWidgets import QLayout

from blackjack_qt.training.records import Drill
from blackjack_qt.viewmodels.drills.base import DealingStage
from blackjack_qt.viewmodels.drills.running import RunningViewModel
from blackjack_qt.views.drills.base import DealingView, DrillTab
from blackjack_qt.views.widgets.button import Button
from blackjack_qt.views.widgets.choices import Choice, setting_row
from blackjack_qt.views.widgets.figures import CardFan
from blackjack_qt.views.widgets.layouts import stretch_row
from blackjack_qt.views.widgets.tag_strip import TagStrip
from blackjack_qt.wording.counting import system_name
from blackjack_qt.wording.drills import drill_name, record
from blackjack_qt.wording.language import tr

SIDE_BY_SIDE = 1.08
SHIFTS = (0, 22, 0, -22)
"""Each card lands a little apart from the last, or two alike would be seen as one."""


class RunningTab(DrillTab):
    """This tab sets up and starts both the one-deck drill and the whole-shoe drill."""

    def build(self) -> QLayout:
        drills, self._tags = self.drills, TagStrip()
        _, speed, pairs = labels = tr("Counting system"), tr("Time for a deck"), tr("Cards at a time")
        self._system = Button("system", "", drills.ask_system, text_size=17)
        self._speed = Choice("drill_seconds", speed, drills.speeds(), drills.choose_speed)
        self._pairs = Choice("drill_pairs", pairs, {False: tr("One"), True: tr("Two")}, drills.choose_pairs)
        rows = map(partial(setting_row, share=2), labels, (self._system, self._speed, self._pairs))
        start_shoe = partial(drills.start, Drill.SHOE)
        shoe = Button("start_shoe", drill_name(Drill.SHOE), start_shoe, height=72, text_size=26)
        starts = stretch_row(shoe, self.start_button(tr("One deck")), gap=8)
        return self.arrange(self._tags, "", *rows, starts)

    def refresh(self) -> None:
        drills = self.drills
        self._tags.show_system(drills.counting.system)
        self._about.set_text(record(drills.best))
        self._system.set_label(system_name(drills.counting.system), tr("Tap to change"))
        self._speed.set_value(drills.speed)
        self._pairs.set_value(drills.turns_pairs)


class RunningView(DealingView[RunningViewModel]):
    def build(self) -> QLayout:
        self._cards = CardFan(380, spread=SIDE_BY_SIDE)
        return self.arrange([1, (self._cards, 1000), 1])

    def refresh(self) -> None:
        super().refresh()
        if self.drill.stage is DealingStage.ASKING:
            self.show_words()
            return
        self._cards.show_cards(self.drill.showing, SHIFTS[self.drill.turns % len(SHIFTS)])
        self.show_cards(self._cards.accessibleName() if self.drill.turns else "")
