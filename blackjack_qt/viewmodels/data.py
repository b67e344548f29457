"""A player's data is theirs: exporting it, resetting statistics and deleting a player."""

from collections.abc import Callable, Iterator
from datetime import datetime
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QStandardPaths, Signal

from blackjack_qt.storage import erasing, export, files
from blackjack_qt.storage.purses import Player
from blackjack_qt.viewmodels.keeper import Keeper
from blackjack_qt.viewmodels.language import tr
from blackjack_qt.viewmodels.navigation import Navigator, Option, Prompt
from blackjack_qt.viewmodels.wording.problems import Problem, explain
from blackjack_qt.viewmodels.worker import Worker


class DataViewModel(QObject):
    changed = Signal()

    def __init__(self, keeper: Keeper, navigator: Navigator, desk: Worker) -> None:
        super().__init__()
        self._keeper, self._navigator, self._desk = keeper, navigator, desk
        self.progress: float | None = None
        self._outcome: Path | Problem | None = None
        keeper.interrupted.connect(self._forget_export)

    @property
    def export_message(self) -> str:
        if self._outcome is None:
            return tr("Every finished hand, as a CSV file for a spreadsheet.")
        if isinstance(self._outcome, Path):
            return tr("Saved as {path}").format(path=self._outcome)
        return explain(self._outcome)

    def export(self) -> None:
        path = self._export_folder() / f"blackjack-{datetime.now().astimezone():%Y-%m-%d-%H%M%S}.csv"

        def work() -> Iterator[float | Path]:
            yield from export.export_to(path)
            yield path

        self._show(0.0)
        self._desk.stream(work, self._show, self._show)

    def ask_to_reset(self, players: list[Player]) -> None:
        names = players[0].name if len(players) == 1 else tr("Everyone")
        text = tr("{name}: rounds, grades and running profits are erased. Purses and drills are kept.")
        job = partial(erasing.reset_statistics, self._keeper.data_dir, players)
        self._confirm(tr("Reset statistics?"), text.format(name=names), tr("Reset"), job)

    def ask_to_delete(self, player: Player) -> None:
        text = tr("{name} is erased, with every purse and statistic. Shared rounds stay, without the name.")
        job = partial(erasing.delete_player, self._keeper.data_dir, player)
        self._confirm(tr("Delete this player?"), text.format(name=player.name), tr("Delete"), job)

    def _confirm(self, title: str, text: str, label: str, job: Callable[[], None]) -> None:
        erase = Option("erase", label, lambda: self._keeper.reopen(job))
        cancel = Option("cancel", tr("Cancel"), self._navigator.back)
        self._navigator.ask(Prompt(title, text + " " + tr("A backup is made first."), (erase, cancel)))

    def _export_folder(self) -> Path:
        """Documents, where people look, unless they asked for everything to be kept in one folder."""
        documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        data_dir = self._keeper.data_dir
        return Path(documents) if documents and data_dir == files.user_data_dir() else data_dir / "exports"

    def _show(self, news: float | Path | Problem) -> None:
        self.progress, self._outcome = (news, None) if isinstance(news, float) else (None, news)
        self.changed.emit()

    def _forget_export(self) -> None:
        self.progress = self._outcome = None
