"""The list of backups: making one, and restoring one."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from blackjack_qt.storage import backups, files
from blackjack_qt.storage.backups import Backup, BackupKind
from blackjack_qt.storage.connection import restore
from blackjack_qt.viewmodels.support.jobs import LatestJob, Worker
from blackjack_qt.viewmodels.support.navigation import Navigator, Option, Prompt
from blackjack_qt.viewmodels.support.recovery import StorageRecovery
from blackjack_qt.viewmodels.wording.language import tr
from blackjack_qt.viewmodels.wording.numbers import moment


class BackupsViewModel(QObject):
    """The backups in the data folder, newest first."""

    changed = Signal()

    def __init__(self, recovery: StorageRecovery, navigator: Navigator, storage: Worker) -> None:
        super().__init__()
        self._recovery, self._navigator, self._storage = recovery, navigator, storage
        self._data_dir = recovery.data_dir
        self._loading = LatestJob(storage, self)
        self.folder = self._data_dir / files.BACKUPS
        self.backups: list[Backup] = []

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
        return moment(backup.made_at), kinds[backup.kind]

    def load(self) -> None:
        self._loading.start(partial(backups.list_backups, self._data_dir), self._show)

    def back_up_now(self) -> None:
        self._storage.run(partial(backups.back_up, self._data_dir, BackupKind.MANUAL))
        self.load()

    def ask_to_restore(self, place: int) -> None:
        backup = self.backups[place]
        self._loading.start(partial(backups.is_good, backup), partial(self._confirm_restore, backup))

    def close(self) -> None:
        self._loading.cancel()

    def _confirm_restore(self, backup: Backup, good: bool) -> None:
        cancel = Option("cancel", tr("Cancel"), self._navigator.back)
        if not good:
            text = tr("This file is damaged, or is not a backup of this game. Nothing has changed.")
            self._navigator.ask(Prompt(tr("That could not be done"), text, (cancel,)))
            return
        text = tr("Players, purses and statistics go back to {date}. What is here now is backed up first.")
        go = Option(
            "restore",
            tr("Restore"),
            lambda: self._recovery.reopen(lambda: restore(self._data_dir, backup.path)),
        )
        prompt = Prompt(tr("Restore this backup?"), text.format(date=moment(backup.made_at)), (go, cancel))
        self._navigator.ask(prompt)

    def _show(self, found: list[Backup]) -> None:
        self.backups = found
        self.changed.emit()
