"""Simulating in the background, for the planner and the comparison of tables."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from blackjack_qt.services.planner.simulating import Estimate, Game, Simulations
from blackjack_qt.viewmodels.support.jobs import LatestJob, Worker


class Estimates(QObject):
    """The newest estimate of each game. They last as long as the program, so coming back is instant."""

    changed = Signal()

    def __init__(self, data_dir: Path, worker: Worker, parent: QObject) -> None:
        super().__init__(parent)
        self._simulations = Simulations(data_dir)
        self._job = LatestJob(worker, self)
        self._job.running_changed.connect(self.changed)
        self._found: dict[Game, Estimate] = {}

    @property
    def is_running(self) -> bool:
        return self._job.is_running

    def of(self, game: Game) -> Estimate | None:
        return self._found.get(game)

    def start(self, games: Sequence[Game], rounds: int) -> None:
        self._job.stream(partial(self._simulations.estimates, games, rounds), self._keep)

    def stop(self) -> None:
        self._job.cancel()

    def _keep(self, estimate: Estimate) -> None:
        self._found[estimate.game] = estimate
        self.changed.emit()
