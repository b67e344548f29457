"""Looks after the saved games: opening them, backing them up, and coming back from trouble."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QObject, Signal, Slot

from blackjack_qt.dealing.source import Cards
from blackjack_qt.game.refusals import RefusalError
from blackjack_qt.play.opening import Opening, Wishes, open_up
from blackjack_qt.storage import backups, files
from blackjack_qt.storage.backups import Backup, BackupKind
from blackjack_qt.storage.connection import close_database, restore
from blackjack_qt.storage.failures import StorageError, Trouble
from blackjack_qt.viewmodels.language import tr
from blackjack_qt.viewmodels.navigation import Navigator, Option, PageName, Prompt
from blackjack_qt.viewmodels.wording.numbers import moment
from blackjack_qt.viewmodels.wording.problems import Problem, explain
from blackjack_qt.viewmodels.worker import Worker


class Keeper(QObject):
    reopened = Signal(object)
    """An `Opening`, read afresh from the disk."""
    interrupted = Signal()
    backups_changed = Signal()

    def __init__(self, data_dir: Path, cards: Cards, navigator: Navigator, workers: Sequence[Worker]) -> None:
        super().__init__()
        self.data_dir = data_dir
        self.backups_folder = data_dir / files.BACKUPS
        self.backups: list[Backup] = []
        self._cards, self._navigator = cards, navigator
        self._workers = workers
        self._worker, self._desk, *_ = workers
        for worker in workers:
            worker.failed.connect(self.report)

    # Trouble

    @Slot(object)
    def report(self, problem: Problem) -> None:
        """Stop everything and say why. The way on is always to read the saved state again."""
        self._interrupt()
        if isinstance(problem, StorageError) and problem.trouble is Trouble.DAMAGED:
            close_database()  # this thread's, from the launch: Windows cannot move a file that is open
            for worker in self._workers:
                worker.run(close_database)
            self._desk.run(self._close_and_find_backup, self._offer_backup)
            return
        title = (
            tr("That could not be done")
            if isinstance(problem, RefusalError)
            else tr("Cannot use the saved games")
        )
        self._insist(
            title, f"{explain(problem)}\n\n{self.data_dir}", Option("try_again", tr("Try again"), self.reopen)
        )

    @Slot()
    def report_bug(self) -> None:
        self._interrupt()
        text = tr("Your round and your chips are saved. The details are in this file:")
        carry_on = Option("continue", tr("Continue"), self.reopen)
        self._insist(tr("Something went wrong"), f"{text}\n\n{self.data_dir / files.LOG}", carry_on)

    def reopen(self, first: Callable[[], object] = lambda: None) -> None:
        def job() -> Opening:
            first()
            return open_up(self.data_dir, Wishes(), self._cards)

        self._interrupt()
        if self._navigator.page is PageName.PROMPT:  # it is too late to cancel, and twice would be wrong
            self._navigator.insist(Prompt(tr("One moment…"), "", ()))
        self._worker.run(job, self.reopened.emit)

    def _interrupt(self) -> None:
        for worker in self._workers:
            worker.forget()
        self.interrupted.emit()

    def _insist(self, title: str, text: str, *options: Option) -> None:
        self._navigator.insist(
            Prompt(title, text, (Option("quit", tr("Quit"), self._navigator.quit), *options))
        )

    def _close_and_find_backup(self) -> Backup | None:
        close_database()
        return backups.last_good_backup(self.data_dir)

    def _offer_backup(self, backup: Backup | None) -> None:
        text = tr("The damaged file will be set aside in the data folder, not deleted.")
        options = [Option("start_afresh", tr("Start afresh"), lambda: self._replace_damaged(None))]
        if backup:
            found = tr("The last good backup is from {date}.").format(date=moment(backup.made_at))
            options.append(Option("restore", tr("Restore the backup"), lambda: self._replace_damaged(backup)))
        else:
            found = tr("There is no good backup.")
        self._insist(tr("The saved games are damaged"), f"{found} {text}\n\n{self.data_dir}", *options)

    def _replace_damaged(self, backup: Backup | None) -> None:
        def replace() -> None:
            close_database()
            backups.replace_damaged(self.data_dir, backup)

        self.reopen(first=replace)

    # Backups

    @Slot()
    def back_up_if_due(self) -> None:
        self._desk.run(lambda: backups.back_up_if_due(self.data_dir), failed=self._report_damage)

    def back_up_now(self) -> None:
        self._desk.run(lambda: backups.back_up(self.data_dir, BackupKind.MANUAL))
        self.list_backups()

    def list_backups(self) -> None:
        self._desk.run(lambda: backups.list_backups(self.data_dir), self._show_backups)

    def ask_to_restore(self, backup: Backup) -> None:
        self._desk.run(lambda: backups.is_good(backup), lambda good: self._confirm_restore(backup, good))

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

    def _confirm_restore(self, backup: Backup, good: bool) -> None:
        cancel = Option("cancel", tr("Cancel"), self._navigator.back)
        if not good:
            text = tr("This file is damaged, or is not a backup of this game. Nothing has changed.")
            self._navigator.ask(Prompt(tr("That could not be done"), text, (cancel,)))
            return
        text = tr("Players, purses and statistics go back to {date}. What is here now is backed up first.")
        go = Option(
            "restore", tr("Restore"), lambda: self.reopen(lambda: restore(self.data_dir, backup.path))
        )
        prompt = Prompt(tr("Restore this backup?"), text.format(date=moment(backup.made_at)), (go, cancel))
        self._navigator.ask(prompt)

    def _show_backups(self, found: list[Backup]) -> None:
        self.backups = found
        self.backups_changed.emit()

    def _report_damage(self, problem: Problem) -> None:
        """An automatic backup that merely failed is tried again after the next round."""
        if isinstance(problem, StorageError) and problem.trouble is Trouble.DAMAGED:
            self.report(problem)
