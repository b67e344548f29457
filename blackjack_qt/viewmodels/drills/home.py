"""Choosing a drill and starting it."""

from collections.abc import Callable
from enum import StrEnum, auto
from functools import partial
from random import Random

from PySide6.QtCore import QObject, Signal, Slot

from blackjack_qt.advice.questions import SHOE_DECKS
from blackjack_qt.game.rules import Rules
from blackjack_qt.play import drilling
from blackjack_qt.play.drilling import Syllabus
from blackjack_qt.storage.drills import Course, Drill, best_seconds
from blackjack_qt.storage.statistics import Habit
from blackjack_qt.viewmodels.drills.hands import HandsViewModel
from blackjack_qt.viewmodels.drills.running import BY_TAP, SPEEDS, RunningViewModel
from blackjack_qt.viewmodels.drills.score import ScoreViewModel, Sitting
from blackjack_qt.viewmodels.drills.trays import TraysViewModel
from blackjack_qt.viewmodels.language import tr
from blackjack_qt.viewmodels.lobby import LobbyViewModel
from blackjack_qt.viewmodels.navigation import Navigator, PageName
from blackjack_qt.viewmodels.preferences import Preferences
from blackjack_qt.viewmodels.wording import drills as wording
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
        self._drill = Drill.HARD
        self._habit: Habit | None = None
        self.chance = Random()
        self.player = self.table_id = 0
        self.subject = Subject.STRATEGY
        self.known: Syllabus | None = None
        self.best: float | None = None
        self.hands = HandsViewModel(desk, self)
        self.running = RunningViewModel(self)
        self.trays = TraysViewModel(self)
        self.score = ScoreViewModel(desk, advisor, self)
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

    def standing(self, drill: Drill) -> str:
        if self.known is None:
            return tr("Working out the chart…")
        if not (hands := len(self.known.cells(drill))):
            return tr("None at this table so far")
        return tr("Learnt: {share}").format(share=wording.out_of(self.known.learnt(drill), hands))

    def open(self) -> None:
        self._follow_seats()
        self._load()

    def prefer_table(self, rules: Rules) -> None:
        """For the next time that it opens."""
        self._follow_seats()
        self.table_id = next(table.id for table in self._lobby.state.tables if table.rules == rules)

    def choose_player(self, player: int) -> None:
        self.player = player

    def choose_table(self, table_id: int) -> None:
        self.table_id = table_id

    def choose_subject(self, subject: Subject) -> None:
        self.subject = subject
        self.changed.emit()

    def set_up_counting(self, setting: str, value: object) -> None:
        self._preferences.change(**{setting: value})
        self._load()
        self.changed.emit()

    # Starting and finishing

    def start(self, drill: Drill, habit: Habit | None = None) -> None:
        self._drill, self._habit = drill, habit
        if drill is Drill.RUNNING:
            self.running.start(self._preferences.system, self.speed, self._at_once, self.chance)
        elif drill is Drill.TRUE:
            decks = (table.rules.decks for table in self._lobby.state.tables if table.id == self.table_id)
            self.trays.start(next(decks, SHOE_DECKS), self.chance)
        else:
            self.hands.wait()
            self._load(lambda known: self.hands.start(known, drill, self.chance, habit))
        page = PAGES.get(drill, PageName.HANDS_DRILL)
        if self._navigator.page is PageName.SCORE:
            self._navigator.replace(page)
        else:
            self._navigator.go(page)

    def again(self) -> None:
        self.start(self._drill, self._habit)

    def move_on(self) -> None:
        drill = self.score.next_drill or self._drill
        self.start(drill, self._habit if drill is self._drill else None)

    def practise(self, player: int, habit: Habit) -> None:
        """By the rules of the table where the habit was formed."""
        self.player, self.table_id = player, habit.table
        self.start(Drill.MISTAKES, habit)

    @Slot(object)
    def _finish(self, sitting: Sitting) -> None:
        self.score.save(self._course(self._drill), self.table_id, sitting)
        self._navigator.replace(PageName.SCORE)

    @property
    def _at_once(self) -> int:
        return 2 if self._preferences.settings.drill_pairs else 1

    def _follow_seats(self) -> None:
        """After a change of table or seats, start from those."""
        lobby = self._lobby
        seated = (lobby.state.sitters[0].player.id, lobby.table.id)
        if seated != self._seated or self.player not in lobby.known_names:
            self._seated = seated
            self.player, self.table_id = seated
        if self.table_id not in lobby.table_names:
            self.table_id = next(iter(lobby.table_names))

    def _course(self, drill: Drill) -> Course:
        variants = {Drill.RUNNING: f"{self._preferences.system} {self._at_once}", Drill.TRUE: ""}
        return Course(self.player, drill, variants.get(drill, str(self.table_id)))

    def _load(self, then: Callable[[Syllabus], object] = lambda _known: None) -> None:
        """By way of the desk, so that every answer that it has still to save is counted."""
        self._loads += 1
        self.known = None
        ticket, read_syllabus = self._loads, partial(drilling.syllabus, self.player, self.table_id)

        def show_best(best: float | None) -> None:
            self.best = best
            self.changed.emit()
            self._advisor.run(read_syllabus, show_known)

        def show_known(known: Syllabus) -> None:
            if ticket == self._loads:
                self.known = known
                self.changed.emit()
                then(known)

        self._desk.run(partial(best_seconds, self._course(Drill.RUNNING)), show_best)
