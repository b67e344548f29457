"""Choosing a drill and starting it."""

from enum import StrEnum, auto
from functools import partial
from random import Random

from PySide6.QtCore import QObject, Signal, Slot

from blackjack_qt.counting.method import CountSettings
from blackjack_qt.counting.systems import CountingSystem, Rounding
from blackjack_qt.game.rules import Rules
from blackjack_qt.services.drills.hands import ChartProgress
from blackjack_qt.storage.queries.drills import DrillKey, best_seconds, was_by_index
from blackjack_qt.storage.queries.index_choices import IndexSetKey
from blackjack_qt.training.questions import SHOE_DECKS
from blackjack_qt.training.records import Drill, Habit
from blackjack_qt.viewmodels.drills.bets import BetDrillViewModel
from blackjack_qt.viewmodels.drills.hands import HandsViewModel
from blackjack_qt.viewmodels.drills.indices import IndexDrillViewModel
from blackjack_qt.viewmodels.drills.progress_loader import ProgressLoader
from blackjack_qt.viewmodels.drills.recount import RecountViewModel
from blackjack_qt.viewmodels.drills.running import BY_TAP, SPEEDS, RunningViewModel
from blackjack_qt.viewmodels.drills.score import FinishedDrill, ScoreViewModel
from blackjack_qt.viewmodels.drills.shoe import ShoeViewModel
from blackjack_qt.viewmodels.drills.trays import TraysViewModel
from blackjack_qt.viewmodels.lobby.lobby import LobbyViewModel
from blackjack_qt.viewmodels.support.jobs import LatestJob
from blackjack_qt.viewmodels.support.navigation import Navigator, PageId
from blackjack_qt.viewmodels.support.preferences import Preferences
from blackjack_qt.viewmodels.support.workers import Workers
from blackjack_qt.wording import drills as wording
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.numbers import out_of

STRATEGY_DRILLS = (Drill.HARD, Drill.SOFT, Drill.PAIRS, Drill.MIXED, Drill.TIMED, Drill.MISTAKES)
PAGES = {
    Drill.RUNNING: PageId.RUNNING_DRILL,
    Drill.SHOE: PageId.SHOE_DRILL,
    Drill.TRUE: PageId.TRAYS_DRILL,
    Drill.BETS: PageId.BET_DRILL,
    Drill.INDICES: PageId.INDEX_DRILL,
}


class Subject(StrEnum):
    """A tab of the drills page."""

    STRATEGY = auto()
    RUNNING = auto()
    TRUE = auto()
    BETS = auto()
    INDICES = auto()


class DrillsViewModel(QObject):
    """Whose drills they are, at which table, and how far they have come."""

    changed = Signal()

    def __init__(
        self,
        lobby: LobbyViewModel,
        navigator: Navigator,
        preferences: Preferences,
        workers: Workers,
    ) -> None:
        super().__init__()
        self._lobby, self._navigator, self._preferences = lobby, navigator, preferences
        self._loader = ProgressLoader(workers, self)
        self._reading_best = LatestJob(workers.storage, self)
        self._reading_habit = LatestJob(workers.storage, self)
        self._seated: tuple[int, int] | None = None
        self._drill = Drill.HARD
        self._habit: Habit | None = None
        self.rng = Random()
        self.player = self.table_id = 0
        self.subject = Subject.STRATEGY
        self.known: ChartProgress | None = None
        self.best: float | None = None
        self.hands = HandsViewModel(workers, self)
        self.running = RunningViewModel(self)
        self.trays = TraysViewModel(self)
        self.shoe = ShoeViewModel(workers.charts, self)
        self.bets = BetDrillViewModel(workers.storage, self)
        self.indices = IndexDrillViewModel(workers, self)
        self.score = ScoreViewModel(workers, self)
        self.recounting = RecountViewModel(navigator, self)
        for each in (self.hands, self.running, self.shoe, self.trays, self.bets, self.indices):
            each.finished.connect(self._finish)
        self.shoe.recount_requested.connect(self.recounting.open)
        self.score.recount_requested.connect(self.recounting.open)
        self.score.again_requested.connect(self.again)
        self.score.next_requested.connect(self.move_on)
        preferences.changed.connect(self.changed)

    # Choosing

    @staticmethod
    def subjects() -> dict[Subject, str]:
        return {
            each: tr("Strategy") if each is Subject.STRATEGY else wording.drill_name(Drill(each))
            for each in Subject
        }

    @property
    def offers_counting(self) -> bool:
        return self._preferences.offers_counting

    @staticmethod
    def speeds() -> dict[int, str]:
        return {BY_TAP: tr("By tap")} | {speed: wording.seconds(speed) for speed in reversed(SPEEDS)}

    @property
    def speed(self) -> int:
        return next((speed for speed in SPEEDS if speed == self._preferences.settings.drill_seconds), BY_TAP)

    def standing(self, drill: Drill) -> str:
        if self.known is None:
            return tr("Working out the chart…")
        if drill is Drill.TIMED:
            return wording.best_time(self.known.best_time)
        if not (hands := len(self.known.cells(drill))):
            return tr("None at this table so far")
        return tr("Learnt: {share}").format(share=out_of(self.known.learnt(drill), hands))

    def open(self) -> None:
        self._follow_seats()
        self._load()

    def close(self) -> None:
        self._loader.cancel()
        self._reading_best.cancel()

    def players(self) -> dict[int, str]:
        return self._lobby.known_names

    def tables(self) -> dict[int, str]:
        return self._lobby.table_names

    def can_start(self, drill: Drill) -> bool:
        return drill is not Drill.MISTAKES or bool(self.known and self.known.cells(drill))

    @property
    def system(self) -> CountingSystem:
        return self._count_settings.system

    @property
    def rounding(self) -> Rounding:
        return self._count_settings.rounding

    @property
    def turns_pairs(self) -> bool:
        return self._preferences.settings.drill_pairs

    def open_for(self, rules: Rules) -> None:
        """Open the page at the table with these rules."""
        self._follow_seats()
        self.table_id = next(table.id for table in self._lobby.state.tables if table.rules == rules)
        self._navigator.replace(PageId.DRILLS)

    def open_at(self, subject: Subject) -> None:
        self.subject = subject
        self._navigator.go(PageId.DRILLS)

    def start_for(self, player: int, table_id: int, drill: Drill) -> None:
        """Start a drill from another page, to which Back returns."""
        self._follow_seats()
        self.player, self.table_id = player, table_id
        self.start(drill)

    def choose_player(self, player: int) -> None:
        self.player = player

    def choose_table(self, table_id: int) -> None:
        self.table_id = table_id

    def choose_subject(self, subject: Subject) -> None:
        self.subject = subject
        self.changed.emit()

    def choose_system(self, system: CountingSystem) -> None:
        self._lobby.set_count_settings(self.player, self._count_settings._replace(system=system))
        self._load()
        self.changed.emit()

    def choose_rounding(self, rounding: Rounding) -> None:
        self._lobby.set_count_settings(self.player, self._count_settings._replace(rounding=rounding))
        self.changed.emit()

    def set_up_counting(self, setting: str, value: object) -> None:
        self._preferences.change(**{setting: value})
        self._load()
        self.changed.emit()

    # Starting and finishing

    def start(self, drill: Drill, habit: Habit | None = None) -> None:
        self._drill, self._habit = drill, habit
        if drill is Drill.RUNNING:
            self.running.start(self.system, self.speed, self._at_once, self.rng)
        elif drill is Drill.SHOE:
            self.shoe.start(self.table_id, self.system, self.speed, self._at_once, self.rng)
        elif drill is Drill.BETS:
            self.bets.start(self.player, self.table_id, self._count_settings, self.rng)
        elif drill is Drill.INDICES:
            self.indices.start(IndexSetKey(self.player, self.table_id, self.system), self.rng, habit)
        elif drill is Drill.TRUE:
            decks = (table.rules.decks for table in self._lobby.state.tables if table.id == self.table_id)
            self.trays.start(next(decks, SHOE_DECKS), self.rounding, self.rng)
        else:
            self.hands.start(self.player, self.table_id, drill, self.rng, habit)
        page = PAGES.get(drill, PageId.HANDS_DRILL)
        if self._navigator.page is PageId.SCORE:
            self._navigator.replace(page)
        else:
            self._navigator.go(page)

    def again(self) -> None:
        self.start(self._drill, self._habit)

    def move_on(self) -> None:
        drill = self.score.next_drill or self._drill
        self.start(drill, self._habit if drill is self._drill else None)

    def practise(self, player: int, habit: Habit) -> None:
        """By the rules of the table where the habit was formed. The chart would unteach a missed index."""

        def begin(by_index: bool) -> None:
            self.player, self.table_id = player, habit.table
            self.start(Drill.INDICES if by_index else Drill.MISTAKES, habit)

        self._reading_habit.start(partial(was_by_index, player, habit), begin)

    def practise_ramp(self, player: int, table_id: int) -> None:
        self.start_for(player, table_id, Drill.BETS)

    @Slot(object)
    def _finish(self, finished_drill: FinishedDrill) -> None:
        is_miscounted = self._drill is Drill.RUNNING and finished_drill.result.error > 0
        recount = self.running.recount if is_miscounted else None
        self.score.save(self._key(self._drill), self.table_id, finished_drill, recount)
        self._navigator.replace(PageId.SCORE)

    @property
    def _count_settings(self) -> CountSettings:
        return self._lobby.count_settings(self.player)

    @property
    def _at_once(self) -> int:
        return 2 if self._preferences.settings.drill_pairs else 1

    def _follow_seats(self) -> None:
        """After a change of table or seats, start from those."""
        lobby = self._lobby
        seated = (lobby.state.seated_players[0].player.id, lobby.table.records_id)
        if seated != self._seated or self.player not in lobby.known_names:
            self._seated = seated
            self.player, self.table_id = seated
        if self.table_id not in lobby.table_names:
            self.table_id = next(iter(lobby.table_names))

    def _key(self, drill: Drill) -> DrillKey:
        variants = {Drill.RUNNING: f"{self.system} {self._at_once}", Drill.TRUE: ""}
        return DrillKey(self.player, drill, variants.get(drill, str(self.table_id)))

    def _load(self) -> None:
        self.known = None
        self._reading_best.start(partial(best_seconds, self._key(Drill.RUNNING)), self._show_best)
        self._loader.start(self.player, self.table_id, self._show_known)

    def _show_best(self, best: float | None) -> None:
        self.best = best
        self.changed.emit()

    def _show_known(self, known: ChartProgress) -> None:
        self.known = known
        self.changed.emit()
