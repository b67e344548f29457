"""A player's data is theirs: exporting it, resetting statistics and deleting a player."""

from collections.abc import Callable, Iterator
from datetime import datetime
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QStandardPaths, Signal

from blackjack_qt.game.profiles import Player
from blackjack_qt.storage import erasing, export, files
from blackjack_qt.viewmodels.support.jobs import LatestJob, Worker
from blackjack_qt.viewmodels.support.navigation import Navigator, Option, Prompt
from blackjack_qt.viewmodels.support.recovery import StorageRecovery
from blackjack_qt.viewmodels.wording.errors import ExpectedError, explain
from blackjack_qt.viewmodels.wording.language import tr


class DataViewModel(QObject):
    """Runs the export, and asks before erasing."""

    changed = Signal()

    def __init__(self, recovery: StorageRecovery, navigator: Navigator, storage: Worker) -> None:
        super().__init__()
        self._recovery, self._navigator = recovery, navigator
        self._exporting = LatestJob(storage, self)
        self._exporting.running_changed.connect(self.changed)
        self.progress = 0.0
        self._outcome: Path | ExpectedError | None = None

    @property
    def export_message(self) -> str:
        if self._outcome is None:
            return tr("Every finished hand, as a CSV file for a spreadsheet.")
        if isinstance(self._outcome, Path):
            return tr("Saved as {path}").format(path=self._outcome)
        return explain(self._outcome)

    @property
    def is_exporting(self) -> bool:
        return self._exporting.is_running

    def export(self) -> None:
        path = self._export_folder() / f"blackjack-{datetime.now().astimezone():%Y-%m-%d-%H%M%S}.csv"

        def work() -> Iterator[float | Path]:
            yield from export.export_to(path)
            yield path

        self._show(0.0)
        self._exporting.stream(work, self._show, self._show)

    def ask_to_reset(self, players: list[Player]) -> None:
        names = players[0].name if len(players) == 1 else tr("Everyone")
        text = tr("{name}: rounds, grades and running profits are erased. Purses and drills are kept.")
        job = partial(erasing.reset_statistics, self._recovery.data_dir, players)
        self._confirm(tr("Reset statistics?"), text.format(name=names), tr("Reset"), job)

    def ask_to_delete(self, player: Player) -> None:
        text = tr("{name} is erased, with every purse and statistic. Shared rounds stay, without the name.")
        job = partial(erasing.delete_player, self._recovery.data_dir, player)
        self._confirm(tr("Delete this player?"), text.format(name=player.name), tr("Delete"), job)

    def _confirm(self, title: str, text: str, label: str, job: Callable[[], None]) -> None:
        erase = Option("erase", label, lambda: self._recovery.reopen(job))
        cancel = Option("cancel", tr("Cancel"), self._navigator.back)
        self._navigator.ask(Prompt(title, text + " " + tr("A backup is made first."), (erase, cancel)))

    def _export_folder(self) -> Path:
        """Documents, where people look, unless they asked for everything to be kept in one folder."""
        documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        data_dir = self._recovery.data_dir
        return Path(documents) if documents and data_dir == files.user_data_dir() else data_dir / "exports"

    def _show(self, update: float | Path | ExpectedError) -> None:
        if isinstance(update, float):
            self.progress, self._outcome = update, None
        else:
            self._outcome = update
        self.changed.emit()
