"""Choosing a drill, starting it, and the score that it ends with."""

from collections.abc import Callable
from enum import StrEnum, auto
from functools import partial
from random import Random

from PySide6.QtCore import QObject, Signal, Slot

from blackjack_qt.advice.rows import Cell
from blackjack_qt.play import drilling
from blackjack_qt.play.drilling import HandsDrill, Report, Syllabus
from blackjack_qt.storage.drills import Course, Drill, Result, best_seconds
from blackjack_qt.storage.tables import Table
from blackjack_qt.viewmodels.drills.hands import HandsViewModel
from blackjack_qt.viewmodels.drills.running import BY_TAP, SPEEDS, RunningViewModel
from blackjack_qt.viewmodels.drills.trays import TRAYS_A_DRILL, TraysViewModel
from blackjack_qt.viewmodels.language import tr
from blackjack_qt.viewmodels.lobby import LobbyViewModel
from blackjack_qt.viewmodels.navigation import Navigator, PageName
from blackjack_qt.viewmodels.preferences import Preferences
from blackjack_qt.viewmodels.wording import drills as wording
from blackjack_qt.viewmodels.wording.counting import signed
from blackjack_qt.viewmodels.worker import Worker

__all__ = ["STRATEGY_DRILLS", "Drill", "DrillsViewModel", "Subject"]

STRATEGY_DRILLS = (Drill.HARD, Drill.SOFT, Drill.PAIRS, Drill.MISTAKES)
PAGES = {Drill.RUNNING: PageName.RUNNING_DRILL, Drill.TRUE: PageName.TRAYS_DRILL}


class Subject(StrEnum):
    STRATEGY = auto()
    RUNNING = auto()
    TRUE = auto()


class DrillsViewModel(QObject):
    changed = Signal()

    def __init__(
        self,
        lobby: LobbyViewModel,
        navigator: Navigator,
        preferences: Preferences,
        desk: Worker,
        advisor: Worker,
    ) -> None:
        super().__init__()
        self._lobby, self._navigator, self._preferences = lobby, navigator, preferences
        self._desk, self._advisor = desk, advisor
        self._seated: tuple[int, int] | None = None
        self._loads = 0
        self.chance = Random()
        self.player = self.table_id = 0
        self.subject, self.drill = Subject.STRATEGY, Drill.HARD
        self.known: Syllabus | None = None
        self.best: float | None = None
        self.report: Report | None = None
        self.hands, self.running, self.trays = (
            HandsViewModel(desk, self),
            RunningViewModel(self),
            TraysViewModel(self),
        )
        for sitting in (self.hands, self.running, self.trays):
            sitting.finished.connect(self._finish)

    # Choosing

    @staticmethod
    def subjects() -> dict[Subject, str]:
        counts = {Subject(drill): wording.drill_name(drill) for drill in PAGES}
        return {Subject.STRATEGY: tr("Strategy"), **counts}

    @staticmethod
    def speeds() -> dict[int, str]:
        return {BY_TAP: tr("By tap")} | {speed: wording.seconds(speed) for speed in reversed(SPEEDS)}

    @property
    def speed(self) -> int:
        return next((speed for speed in SPEEDS if speed == self._preferences.settings.drill_seconds), BY_TAP)

    @property
    def table(self) -> Table:
        tables = [table for table in self._lobby.state.tables if not table.practice]
        return next((table for table in tables if table.id == self.table_id), tables[0])

    def standing(self, drill: Drill) -> str:
        if self.known is None:
            return tr("Working out the chart…")
        if not (hands := len(self.known.cells(drill))):
            return tr("None at this table so far")
        return tr("Learnt: {share}").format(share=wording.out_of(self.known.learnt(drill), hands))

    def open(self) -> None:
        """After a change of table or seats, start from those."""
        seated = (self._lobby.state.sitters[0].player.id, self._lobby.table.id)
        if seated != self._seated or self.player not in self._lobby.known_names:
            self._seated = self.player, self.table_id = seated
        self._load()

    def choose(self, what: str, value: object) -> None:
        setattr(self, what, value)
        self._load()

    def set_up_counting(self, setting: str, value: object) -> None:
        self._preferences.change(**{setting: value})
        self._load()

    # Starting

    def start(self, drill: Drill, first: Cell | None = None) -> None:
        self.drill = drill
        if drill is Drill.RUNNING:
            self.running.start(self._preferences.system, self.speed, self._at_once, self.chance)
        elif drill is Drill.TRUE:
            self.trays.start(self.table.rules.decks, self.chance)
        elif self.known:
            self.hands.start(HandsDrill(self.known, drill, self.chance, first))
        else:
            return
        from_score = self._navigator.page is PageName.SCORE
        (self._navigator.replace if from_score else self._navigator.go)(
            PAGES.get(drill, PageName.HANDS_DRILL)
        )

    def practise(self, player: int, table_id: int, cell: Cell) -> None:
        """One habit, by the rules of the table where it was formed."""
        self.player, self.table_id, page = player, table_id, self._navigator.page
        self._load(lambda: self.start(Drill.MISTAKES, cell) if self._navigator.page is page else None)

    # The score

    @property
    def remark(self) -> str:
        if self.drill is Drill.TRUE:
            return wording.trays_remark(sum(self.trays.judged), sum(self.trays.converted), TRAYS_A_DRILL)
        if self.drill is Drill.RUNNING:
            return wording.running_remark(self.report, signed(self.running.count)) if self.report else ""
        return wording.hands_remark(self.hands.sitting.missed)

    @property
    def result(self) -> Result:
        if self.drill in STRATEGY_DRILLS:
            return self.hands.sitting.result
        return self.running.result if self.drill is Drill.RUNNING else self.trays.result

    @property
    def next_drill(self) -> Drill | None:
        return drilling.next_drill(self.drill, self.result, self.known) if self.known else None

    @Slot()
    def _finish(self) -> None:
        def show(report: Report) -> None:
            self.report = report
            self._load()

        self.report = self.known = None
        self._desk.run(partial(drilling.finish, self._course(self.drill), self.result), show)
        self._navigator.replace(PageName.SCORE)

    @property
    def _at_once(self) -> int:
        return 1 + self._preferences.settings.drill_pairs

    def _course(self, drill: Drill) -> Course:
        variants = {Drill.RUNNING: f"{self._preferences.system} {self._at_once}", Drill.TRUE: ""}
        return Course(self.player, drill, variants.get(drill, str(self.table.id)))

    def _load(self, then: Callable[[], object] = lambda: None) -> None:
        """By way of the desk, so that every answer that it has still to save is counted."""
        self._loads = ticket = self._loads + 1
        player, table = self.player, self.table
        if self.known and (self.known.player, self.known.table) != (player, table):
            self.known = None

        def show_best(best: float | None) -> None:
            self.best = best
            self.changed.emit()
            self._advisor.run(partial(drilling.syllabus, player, table), show_known)

        def show_known(known: Syllabus) -> None:
            if ticket == self._loads:
                self.known = known
                self.changed.emit()
                then()

        self._desk.run(partial(best_seconds, self._course(Drill.RUNNING)), show_best)
