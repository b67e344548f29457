"""The page where a drill is chosen, and the page where it runs."""

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLayout

from blackjack_qt.training.records import Drill
from blackjack_qt.viewmodels.drills.picker import STRATEGY, DrillsViewModel
from blackjack_qt.viewmodels.support.navigation import Navigator
from blackjack_qt.views.drills.base import DrillTab
from blackjack_qt.views.drills.catalog import DRILLS
from blackjack_qt.views.drills.hands import StrategyTab
from blackjack_qt.views.drills.widgets import place_label
from blackjack_qt.views.page import Page
from blackjack_qt.views.widgets.choices import Choice
from blackjack_qt.views.widgets.figures import ProgressBar
from blackjack_qt.views.widgets.layouts import column, stacked, stretch_row
from blackjack_qt.views.widgets.page_parts import Picker
from blackjack_qt.wording.drills import drill_name
from blackjack_qt.wording.language import tr


class DrillsPage(Page):
    def __init__(self, drills: DrillsViewModel, navigator: Navigator) -> None:
        super().__init__(navigator)
        self.drills = drills
        self.entered.connect(drills.open)
        self.left.connect(drills.close)
        self.refresh_on(drills.changed)

    def build(self) -> QLayout:
        drills = self.drills
        self._player = Picker("player", tr("Player"), self.navigator, drills.choose_player)
        self._table = Picker("table", tr("Table"), self.navigator, drills.choose_table)
        self._tabs: dict[str, DrillTab] = {STRATEGY: StrategyTab(drills, Drill.MIXED)}
        names = {STRATEGY: tr("Strategy")}
        for drill, classes in DRILLS.items():
            if classes.tab:
                self._tabs[drill], names[drill] = classes.tab(drills, drill), drill_name(drill)
        self._body = stacked(*self._tabs.values())
        self._subject = Choice("subject", tr("Drills"), names, drills.choose_subject)
        pickers = stretch_row(self._player, self._table, gap=8)
        return column(self.header(tr("Drills")), pickers, (self._body, 1), self._subject, gap=10)

    def refresh(self) -> None:
        drills = self.drills
        self._player.set_options(drills.players(), drills.player)
        self._table.set_options(drills.tables(), drills.table_id)
        self._subject.set_value(drills.subject)
        self._subject.set_listed(Drill.TRUE, drills.counting.system.is_balanced)
        self._subject.setVisible(drills.offers_counting)
        self._body.setCurrentWidget(self._tabs[drills.subject])
        self._tabs[drills.subject].refresh()


class DrillPage(Page):
    """The page shows the running drill's title and progress, over that drill's own view."""

    def __init__(self, drills: DrillsViewModel, navigator: Navigator) -> None:
        super().__init__(navigator)
        self._drills = drills
        drills.started.connect(self.rebuild)
        self.entered.connect(drills.resume_current)
        self.left.connect(drills.close_current)
        self.refresh_on(drills.current_changed)
        self.while_open(drills.stage_changed, self.guard)
        self.while_open(drills.place_changed, self._show_place)

    def build(self) -> QLayout:
        drill = self._drills.current
        self._place, self._progress = place_label(), ProgressBar()
        self._view = DRILLS[drill.setup.drill].view(drill)
        self._view.sound_requested.connect(self.sound_requested)
        return column(self.header("", self._place), self._progress, (self._view, 1))

    def refresh(self) -> None:
        self.set_title(self._drills.current.title)
        self._show_place()
        self._progress.show_share(self._drills.current.progress)
        self._view.refresh()

    def key_pressed(self, event: QKeyEvent) -> None:
        if not self._view.takes(event):
            super().key_pressed(event)

    def _show_place(self) -> None:
        self._place.set_text(self._drills.current.place)
