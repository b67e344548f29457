"""The list of backups: making one, saving a copy elsewhere, and restoring or deleting one."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QDate, QLocale, QObject, QStandardPaths, Signal, Slot

from blackjack_qt.storage import files
from blackjack_qt.storage.backups import backups, carried_settings
from blackjack_qt.storage.backups.backups import Backup, BackupKind
from blackjack_qt.storage.connection import restore
from blackjack_qt.storage.errors import StorageError, StorageErrorKind
from blackjack_qt.viewmodels.support.jobs import LatestJob
from blackjack_qt.viewmodels.support.navigation import Navigator, Option, Prompt
from blackjack_qt.viewmodels.support.preferences import Preferences
from blackjack_qt.viewmodels.support.recovery import StorageRecovery
from blackjack_qt.viewmodels.support.workers import Workers
from blackjack_qt.wording.errors import ExpectedError, explain
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.numbers import moment


class BackupsViewModel(QObject):
    changed = Signal()

    def __init__(
        self, recovery: StorageRecovery, preferences: Preferences, navigator: Navigator, workers: Workers
    ) -> None:
        super().__init__()
        self._recovery, self._navigator = recovery, navigator
        self._preferences = preferences
        self._data_dir = recovery.data_dir
        self._loading = LatestJob(workers.storage, self)
        self._checking = LatestJob(workers.backups, self)
        self._copying = LatestJob(workers.backups, self)
        self._deleting = LatestJob(workers.backups, self)
        for job in (self._loading, self._checking, self._copying, self._deleting):
            job.running_changed.connect(self.changed)
        self._outcome = ""
        self.folder = self._data_dir / files.BACKUPS
        self.backups: list[Backup] = []

    @property
    def is_busy(self) -> bool:
        return any(job.is_running for job in (self._checking, self._copying, self._deleting))

    @property
    def is_waiting(self) -> bool:
        return self.is_busy or self._loading.is_running

    @property
    def status(self) -> str:
        if self._copying.is_running:
            return tr("Copying the saved games…")
        return tr("Checking the backup…") if self._checking.is_running else self._outcome

    @property
    def about(self) -> str:
        return tr(
            "A backup is made every ten minutes of play, and before a risky change. The game keeps its last "
            "{count} of each kind within {size} GB. It never removes yours, nor the last copy of any play "
            "that you have not erased."
        ).format(count=backups.KEPT_OF_A_KIND, size=backups.MOST_GIGABYTES)

    @property
    def suggested_copy(self) -> Path:
        documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        return Path(documents, f"blackjack-{QDate.currentDate().toPython()}.sqlite3")

    @staticmethod
    def describe(backup: Backup) -> tuple[str, str]:
        kinds = {
            None: backup.path.name,
            BackupKind.AUTOMATIC: tr("Automatic"),
            BackupKind.MANUAL: tr("Made by you"),
            BackupKind.BEFORE_UPGRADE: tr("Before an upgrade"),
            BackupKind.BEFORE_RESTORE: tr("Before a restore"),
            BackupKind.BEFORE_DELETING: tr("Before deleting"),
        }
        size = QLocale().formattedDataSize(backup.size, 0, QLocale.DataSizeFormat.DataSizeSIFormat)
        return moment(backup.made_at), f"{kinds[backup.kind]}  ·  {size}"

    @Slot()
    def load(self) -> None:
        self._loading.start(partial(backups.list_backups, self._data_dir), self._show)

    def back_up_now(self) -> None:
        self._outcome = ""
        self._copying.start(
            partial(backups.back_up, self._data_dir, BackupKind.MANUAL), lambda _: self.load()
        )

    def save_copy(self, target: Path) -> None:
        def say_saved(_: None) -> None:
            self._outcome = tr("The copy is saved as {path}").format(path=target)

        self._outcome = ""
        self._copying.start(partial(backups.save_copy, self._data_dir, target), say_saved, self._refuse)

    def ask_to_restore(self, place: int) -> None:
        backup = self.backups[place]
        text = tr("Players, chips and statistics go back to {date}. What is here now is backed up first.")
        self._check_and_ask(backup.path, text.format(date=moment(backup.made_at)))

    def ask_to_restore_file(self, path: Path) -> None:
        text = tr(
            "Players, chips and statistics are replaced by those in “{name}”. "
            "What is here now is backed up first."
        )
        self._check_and_ask(path, text.format(name=path.name))

    def ask_to_delete(self, place: int) -> None:
        backup = self.backups[place]
        text = tr("The backup from {date} is deleted for good. The games in play do not change.")
        delete = Option("delete", tr("Delete"), partial(self._delete, backup))
        self._navigator.confirm(tr("Delete this backup?"), text.format(date=moment(backup.made_at)), delete)

    def close(self) -> None:
        """Stop listing and checking backups. A copy that has begun goes on."""
        self._outcome = ""
        self._loading.cancel()
        self._checking.cancel()

    def _delete(self, backup: Backup) -> None:
        self._navigator.back()
        self._deleting.start(partial(backups.delete_backup, backup), lambda _: self.load(), self._refuse)

    def _check_and_ask(self, path: Path, text: str) -> None:
        def check() -> dict[str, object]:
            backups.check_restorable(path)
            return carried_settings.changes(path, self._data_dir)

        self._checking.start(check, partial(self._ask, path, text), self._refuse)

    def _ask(self, path: Path, text: str, settings: dict[str, object]) -> None:
        apply_settings = partial(self._preferences.change, **settings)
        go = partial(self._recovery.reopen, partial(restore, self._data_dir, path), apply_settings)
        if settings:
            text += " " + tr("The copy's settings replace yours, except for the card server.")
        self._navigator.confirm(tr("Restore this backup?"), text, Option("restore", tr("Restore"), go))

    def _refuse(self, error: ExpectedError) -> None:
        if isinstance(error, StorageError) and error.kind is StorageErrorKind.DAMAGED:
            self._recovery.report(error)
            return
        back = Option("cancel", tr("Back"), self._navigator.back)
        self._navigator.ask(Prompt(tr("That could not be done"), explain(error), (back,)))

    def _show(self, found: list[Backup]) -> None:
        self.backups = found
        self.changed.emit()
