"""Choosing a drill and starting it."""

from collections.abc import Mapping
from functools import partial
from random import Random

from PySide6.QtCore import QObject, Signal, Slot

from blackjack_qt.counting.method import CountSettings
from blackjack_qt.counting.systems import Rounding
from blackjack_qt.services.drills.base import DrillSetup
from blackjack_qt.services.drills.hands import ChartProgress
from blackjack_qt.storage.queries.drills import DrillKey, best_seconds, was_by_index
from blackjack_qt.training.questions import SHOE_DECKS
from blackjack_qt.training.records import Drill, Habit
from blackjack_qt.viewmodels.drills.base import BY_TAP, DrillViewModel
from blackjack_qt.viewmodels.drills.hands import ProgressLoader
from blackjack_qt.viewmodels.drills.recount import RecountViewModel
from blackjack_qt.viewmodels.drills.running import running_variant
from blackjack_qt.viewmodels.drills.score import ScoreViewModel
from blackjack_qt.viewmodels.lobby.lobby import LobbyViewModel
from blackjack_qt.viewmodels.support.jobs import LatestJob
from blackjack_qt.viewmodels.support.navigation import Navigator, PageId
from blackjack_qt.viewmodels.support.preferences import Preferences
from blackjack_qt.viewmodels.support.workers import Workers
from blackjack_qt.wording import drills as wording
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.numbers import out_of

STRATEGY = "strategy"
"""The subject of the first tab. The subject of any other is its drill."""
SPEEDS = (20, 30, 45, 60, 90)
"""The times on offer for a deck, in seconds."""


class DrillsViewModel(QObject):
    """This holds the chosen player and table, their progress in the drills, and the running drill."""

    changed = Signal()
    started = Signal()
    # These pass on the signals of whichever drill is current.
    current_changed = Signal()
    stage_changed = Signal()
    place_changed = Signal()

    current: DrillViewModel

    def __init__(
        self,
        lobby: LobbyViewModel,
        navigator: Navigator,
        preferences: Preferences,
        workers: Workers,
        view_models: Mapping[Drill, type[DrillViewModel]],
    ) -> None:
        super().__init__()
        self._lobby, self._navigator, self._preferences = lobby, navigator, preferences
        self._workers, self._view_models = workers, view_models
        self._loader = ProgressLoader(workers, self)
        self._reading_best = LatestJob(workers.storage, self)
        self._reading_habit = LatestJob(workers.storage, self)
        self._seated: tuple[int, int] | None = None
        self.rng = Random()
        self.player = self.table_id = 0
        self.subject = STRATEGY
        self.known: ChartProgress | None = None
        self.best: float | None = None
        self.score = ScoreViewModel(workers, self)
        self.recounting = RecountViewModel(navigator, self)
        preferences.changed.connect(self.changed)
        navigator.moved.connect(self._reading_habit.cancel)

    # Choosing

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
        if self.subject == Drill.TRUE and not self.counting.system.is_balanced:
            self.subject = Drill.RUNNING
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
    def counting(self) -> CountSettings:
        return self._lobby.count_settings(self.player)

    @property
    def turns_pairs(self) -> bool:
        return self._preferences.settings.drill_pairs

    def open_at(self, subject: str) -> None:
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

    def choose_subject(self, subject: str) -> None:
        self.subject = subject
        self.changed.emit()

    def ask_system(self) -> None:
        self._navigator.ask_system(self.player)

    def choose_rounding(self, rounding: Rounding) -> None:
        self._lobby.set_count_settings(self.player, self.counting._replace(rounding=rounding))
        self.changed.emit()

    def choose_speed(self, seconds: int) -> None:
        self._preferences.change(drill_seconds=seconds)

    def choose_pairs(self, turns_pairs: bool) -> None:
        self._preferences.change(drill_pairs=turns_pairs)
        self._load()
        self.changed.emit()

    # Starting and finishing

    def start(self, drill: Drill, habit: Habit | None = None) -> None:
        earlier = self.findChildren(DrillViewModel)
        self.current = current = self._view_models[drill](self._setup(drill, habit), self._workers, self)
        for replaced in earlier:
            current.uses_keys |= replaced.uses_keys
            replaced.close()
            replaced.deleteLater()
        current.changed.connect(self.current_changed)
        current.stage_changed.connect(self.stage_changed)
        current.place_changed.connect(self.place_changed)
        current.recount_requested.connect(self.recounting.open)
        current.finished.connect(self._finish)
        self.started.emit()
        if self._navigator.page is PageId.SCORE:
            self._navigator.replace(PageId.DRILL)
        else:
            self._navigator.go(PageId.DRILL)

    def resume_current(self) -> None:
        self.current.resume()

    def close_current(self) -> None:
        self.current.close()

    def again(self) -> None:
        self.start(self.current.setup.drill, self.current.setup.habit)

    def move_on(self) -> None:
        if self.score.next_drill and self.score.next_drill is not self.current.setup.drill:
            self.start(self.score.next_drill)
        else:
            self.again()

    def step_through(self) -> None:
        if recount := self.score.recount:
            self.recounting.open(recount)

    def practise(self, player: int, habit: Habit) -> None:
        """Drill a habit at the table where it was formed: in the index drill if it was a missed index."""

        def begin(by_index: bool) -> None:
            self.player, self.table_id = player, habit.table
            self.start(Drill.INDICES if by_index else Drill.MISTAKES, habit)

        self._reading_habit.start(partial(was_by_index, player, habit), begin)

    def practise_ramp(self, player: int, table_id: int) -> None:
        self.start_for(player, table_id, Drill.BETS)

    @Slot()
    def _finish(self) -> None:
        self.score.save(self.current)
        self._navigator.replace(PageId.SCORE)

    def _follow_seats(self) -> None:
        """Choose the player and the table that are in play, if they have changed since last time."""
        lobby = self._lobby
        seated = (lobby.state.seated_players[0].player.id, lobby.table.records_id)
        if seated != self._seated or self.player not in lobby.known_names:
            self._seated = seated
            self.player, self.table_id = seated
        if self.table_id not in lobby.table_names:
            self.table_id = next(iter(lobby.table_names))

    def _setup(self, drill: Drill, habit: Habit | None = None) -> DrillSetup:
        decks = (table.rules.decks for table in self._lobby.state.tables if table.id == self.table_id)
        return DrillSetup(
            drill,
            self.player,
            self.table_id,
            decks=next(decks, SHOE_DECKS),
            counting=self.counting,
            seconds_a_deck=self.speed,
            cards_at_once=2 if self.turns_pairs else 1,
            rng=self.rng,
            habit=habit,
        )

    def _load(self) -> None:
        self.known = None
        key = DrillKey(self.player, Drill.RUNNING, running_variant(self._setup(Drill.RUNNING)))
        self._reading_best.start(partial(best_seconds, key), self._show_best)
        self._loader.start(self.player, self.table_id, self._show_known)

    def _show_best(self, best: float | None) -> None:
        self.best = best
        self.changed.emit()

    def _show_known(self, known: ChartProgress) -> None:
        self.known = known
        self.changed.emit()
