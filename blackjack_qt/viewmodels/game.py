"""The whole game as the window sees it: every view-model, and what passes between them."""

from collections.abc import Callable, Mapping
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, Slot

from blackjack_qt.dealing.source import Cards
from blackjack_qt.play.opening import Opening
from blackjack_qt.storage.tables import Table
from blackjack_qt.viewmodels.bets import BetsViewModel
from blackjack_qt.viewmodels.grader import Grader
from blackjack_qt.viewmodels.keeper import Keeper
from blackjack_qt.viewmodels.lobby import LobbyViewModel
from blackjack_qt.viewmodels.navigation import Navigator, PageName
from blackjack_qt.viewmodels.preferences import Preferences
from blackjack_qt.viewmodels.worker import Worker

if TYPE_CHECKING:
    from blackjack_qt.game.shoe import Counts
    from blackjack_qt.viewmodels.calculator import CalculatorViewModel
    from blackjack_qt.viewmodels.coach import CoachViewModel
    from blackjack_qt.viewmodels.count import TableCount
    from blackjack_qt.viewmodels.data import DataViewModel
    from blackjack_qt.viewmodels.drills.home import DrillsViewModel
    from blackjack_qt.viewmodels.drills.lesson import LessonViewModel
    from blackjack_qt.viewmodels.editor import EditorViewModel
    from blackjack_qt.viewmodels.hints import HintViewModel
    from blackjack_qt.viewmodels.history import HistoryViewModel
    from blackjack_qt.viewmodels.replay import ReplayViewModel
    from blackjack_qt.viewmodels.server import ServerViewModel
    from blackjack_qt.viewmodels.statistics import StatisticsViewModel
    from blackjack_qt.viewmodels.strategy import StrategyViewModel
    from blackjack_qt.viewmodels.study import Study
    from blackjack_qt.viewmodels.table import TableViewModel

CLOSING_PATIENCE_SECONDS = 0.25


class GameViewModel(QObject):
    def __init__(self, data_dir: Path, cards: Cards, for_this_run: Mapping[str, Any]) -> None:
        super().__init__()
        self.worker = Worker("play", self)
        self.desk = Worker("desk", self)
        """For reading and backing up, which must not queue behind a slow card server."""
        self.advisor = Worker("advisor", self)
        grading = Worker("grader", self)
        self.grader = Grader(grading, self)
        self.workers = (self.worker, self.desk, self.advisor, grading)
        self.warm = False
        """Whether the first page has been painted, so that slow things may start."""
        self.navigator = Navigator(self)
        self.preferences = Preferences(data_dir, for_this_run, self.desk)
        self.keeper = Keeper(data_dir, cards, self.navigator, self.workers)
        self.lobby = LobbyViewModel(self.worker)
        self.bets = BetsViewModel(self.lobby)
        self._cards = cards
        self.keeper.reopened.connect(self.open)
        self.keeper.reopened.connect(self.grader.catch_up)

    # The bet page needs none of these, so each is imported and made only when it is first asked for.

    @cached_property
    def table(self) -> "TableViewModel":
        from blackjack_qt.viewmodels.table import TableViewModel

        table = TableViewModel(self.worker, self._cards, self.preferences)
        table.opened.connect(self._go_to_table)
        table.settled.connect(self.lobby.refresh)
        table.settled.connect(self.keeper.back_up_if_due)
        table.settled.connect(self.grader.catch_up)
        table.outdated.connect(self.keeper.reopen)
        self.keeper.interrupted.connect(table.reset)
        return table

    @cached_property
    def editor(self) -> "EditorViewModel":
        from blackjack_qt.viewmodels.editor import EditorViewModel

        return EditorViewModel(self.lobby, self.navigator, self.advisor)

    @cached_property
    def server(self) -> "ServerViewModel":
        from blackjack_qt.viewmodels.server import ServerViewModel

        return ServerViewModel(self.worker, self._cards, self.preferences)

    @cached_property
    def statistics(self) -> "StatisticsViewModel":
        from blackjack_qt.viewmodels.statistics import StatisticsViewModel

        return StatisticsViewModel(self.lobby, self.desk)

    @cached_property
    def hints(self) -> "HintViewModel":
        from blackjack_qt.viewmodels.hints import HintViewModel

        return HintViewModel(self.table, self.preferences, self.advisor)

    @cached_property
    def count(self) -> "TableCount":
        from blackjack_qt.viewmodels.count import TableCount

        return TableCount(self.preferences, self.desk)

    @cached_property
    def next_round(self) -> "Study":
        """The edge for the bet page."""
        from blackjack_qt.viewmodels.study import Study

        return Study(self.advisor, self)

    @cached_property
    def strategy(self) -> "StrategyViewModel":
        from blackjack_qt.viewmodels.strategy import StrategyViewModel

        return StrategyViewModel(self.advisor)

    @cached_property
    def calculator(self) -> "CalculatorViewModel":
        from blackjack_qt.viewmodels.calculator import CalculatorViewModel

        return CalculatorViewModel(self.advisor)

    @cached_property
    def coach(self) -> "CoachViewModel":
        from blackjack_qt.viewmodels.coach import CoachViewModel

        return CoachViewModel(self.table, self.lobby, self.advisor)

    @cached_property
    def history(self) -> "HistoryViewModel":
        from blackjack_qt.viewmodels.history import HistoryViewModel

        return HistoryViewModel(self.lobby, self.desk)

    @cached_property
    def replay(self) -> "ReplayViewModel":
        from blackjack_qt.viewmodels.replay import ReplayViewModel

        return ReplayViewModel(self.advisor)

    @cached_property
    def data(self) -> "DataViewModel":
        from blackjack_qt.viewmodels.data import DataViewModel

        return DataViewModel(self.keeper, self.navigator, self.desk)

    @cached_property
    def drills(self) -> "DrillsViewModel":
        from blackjack_qt.viewmodels.drills.home import DrillsViewModel

        return DrillsViewModel(self.lobby, self.navigator, self.preferences, self.desk, self.advisor)

    @cached_property
    def lesson(self) -> "LessonViewModel":
        from blackjack_qt.viewmodels.drills.lesson import LessonViewModel

        return LessonViewModel()

    def show_replay(self, round_id: int, at_first_mistake: bool) -> None:
        self.replay.open(round_id, at_first_mistake)
        self.navigator.go(PageName.REPLAY)

    def review_round(self) -> None:
        if self.table.shown:
            self.show_replay(self.table.shown.round_id, at_first_mistake=True)

    def shoe_as_it_stands(self) -> Callable[[], "Counts | None"]:
        """To be called on a worker. In a round it is what the players have not seen, hidden card and all."""
        from blackjack_qt.play.supply import counts_for_next_round

        if self.table.in_round and (step := self.table.shown):
            return lambda: step.scene.unseen
        return partial(counts_for_next_round, self.current_table, self.preferences.source)

    @Slot(object)
    def open(self, opening: Opening) -> None:
        self.lobby.show(opening.lobby)
        self.bets.open_with(opening.bets)
        if opening.unfinished:
            self.table.resume(opening.unfinished)
        else:
            self.navigator.start_at(PageName.BET)

    def place_bets(self) -> None:
        if not self.table.busy:
            self.table.reset()
            self.navigator.start_at(PageName.BET)

    def deal(self) -> None:
        if not self.table.busy and not self.table.in_round and (bets := self.bets.take_bets()):
            self.table.deal(self.lobby.table, bets)

    @property
    def current_table(self) -> Table:
        """A resumed round may be at another table than the one chosen."""
        return self.table.latest.table if self.table.latest and self.table.in_round else self.lobby.table

    @property
    def can_deal_again(self) -> bool:
        shown = self.table.shown
        return bool(shown and shown.table == self.lobby.table) and self.bets.can_repeat()

    def close(self) -> None:
        for worker in self.workers:
            worker.stop()
        for worker in (self.worker, self.desk):  # the others hold nothing that a player would miss
            worker.has_stopped(CLOSING_PATIENCE_SECONDS)
        self.preferences.translation.remove()

    @Slot()
    def _go_to_table(self) -> None:
        self.navigator.start_at(PageName.TABLE)
