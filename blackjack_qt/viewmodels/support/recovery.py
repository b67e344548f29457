"""Keeping the saved games safe: automatic backups, and coming back from an error."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject, Signal, Slot

from blackjack_qt.dealing.source import CardProvider
from blackjack_qt.game.refusals import RefusalError
from blackjack_qt.services.table.startup import LaunchOptions, StartupState, start_up
from blackjack_qt.storage import files
from blackjack_qt.storage.backups import backups
from blackjack_qt.storage.backups.backups import Backup
from blackjack_qt.storage.connection import close_database, start_afresh
from blackjack_qt.storage.errors import StorageError, StorageErrorKind
from blackjack_qt.viewmodels.support.navigation import Navigator, Option, PageId, Prompt
from blackjack_qt.viewmodels.support.workers import Workers
from blackjack_qt.wording.errors import ExpectedError, explain
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.numbers import moment

BACKUP_TROUBLE = (StorageErrorKind.BACKUP_MISSING, StorageErrorKind.BACKUP_UNUSABLE)


class StorageRecovery(QObject):
    """Stops play after an error, says why, and opens the saved games again."""

    reopened = Signal(object)
    """This carries a `StartupState` that was read afresh from the disk."""
    interrupted = Signal()

    def __init__(self, data_dir: Path, cards: CardProvider, navigator: Navigator, workers: Workers) -> None:
        super().__init__()
        self.data_dir = data_dir
        self._cards, self._navigator, self._workers = cards, navigator, workers
        for worker in workers:
            worker.failed.connect(self.report)

    @Slot(object)
    def report(self, error: ExpectedError) -> None:
        """Stop everything and say why. The way on is always to read the saved state again."""
        self._interrupt()
        kind = error.kind if isinstance(error, StorageError) else None
        failure = tr("That could not be done")
        if kind is StorageErrorKind.DAMAGED:
            self._close_and_find_backup()
        elif kind in BACKUP_TROUBLE:
            carry_on = Option("continue", tr("Continue"), self.reopen)
            self._navigator.ask_modal(Prompt(failure, explain(error), (carry_on,)))
        else:
            title = failure if isinstance(error, RefusalError) else tr("Cannot use the saved games")
            again = Option("try_again", tr("Try again"), self.reopen)
            self._ask_or_quit(title, f"{explain(error)}\n\n{self.data_dir}", again)

    @Slot()
    def report_bug(self) -> None:
        self._interrupt()
        text = tr("Your round and your chips are saved. The details are in this file:")
        carry_on = Option("continue", tr("Continue"), self.reopen)
        self._ask_or_quit(tr("Something went wrong"), f"{text}\n\n{self.data_dir / files.LOG}", carry_on)

    def reopen(
        self, first: Callable[[], object] = lambda: None, then: Callable[[], object] = lambda: None
    ) -> None:
        """Run `first` on the play worker, read the saved game again, and call `then` on the UI thread."""

        def job() -> StartupState:
            first()
            return start_up(self.data_dir, LaunchOptions(), self._cards)

        def done(state: StartupState) -> None:
            self.reopened.emit(state)
            then()

        self._interrupt()
        if self._navigator.page is PageId.PROMPT:  # it is too late to cancel, and twice would be wrong
            self._navigator.ask_modal(Prompt(tr("One moment…"), "", ()))
        self._workers.play.run(job, done)

    def _interrupt(self) -> None:
        for worker in self._workers:
            worker.discard_results()
        self.interrupted.emit()

    def _ask_or_quit(self, title: str, text: str, *options: Option) -> None:
        leave = Option("quit", tr("Quit"), self._navigator.quit)
        self._navigator.ask_modal(Prompt(title, text, (leave, *options)))

    def _close_and_find_backup(self) -> None:
        close_database()  # this thread's, from the launch: Windows cannot move a file that is open
        for worker in self._workers:
            worker.run(close_database)
        self._navigator.ask_modal(Prompt(tr("One moment…"), tr("Looking for a good backup…"), ()))
        self._workers.storage.run(close_database, lambda _: self._find_backup())

    def _find_backup(self) -> None:
        self._workers.backups.run(lambda: backups.last_good_backup(self.data_dir), self._offer_backup)

    def _offer_backup(self, backup: Backup | None) -> None:
        if (self.data_dir / files.DATABASE).is_file():
            title = tr("The saved games are damaged")
            text = tr("The damaged file will be set aside in the data folder, not deleted.")
        else:
            title = tr("The saved games are missing")
            text = tr("Their file is no longer in the data folder.")
        options = [Option("start_afresh", tr("Start afresh"), lambda: self._replace_damaged(None))]
        if backup:
            found = tr("The last good backup is from {date}.").format(date=moment(backup.made_at))
            options.append(Option("restore", tr("Restore the backup"), lambda: self._replace_damaged(backup)))
        else:
            found = tr("There is no good backup.")
        self._ask_or_quit(title, f"{found} {text}\n\n{self.data_dir}", *options)

    def _replace_damaged(self, backup: Backup | None) -> None:
        def replace() -> None:
            close_database()
            if backup:
                backups.replace_damaged(self.data_dir, backup)
            else:
                start_afresh(self.data_dir)

        self.reopen(first=replace)

    @Slot()
    def back_up_if_due(self) -> None:
        self._workers.backups.run(lambda: backups.back_up_if_due(self.data_dir), failed=self._report_damage)

    def _report_damage(self, error: ExpectedError) -> None:
        """Report a damaged database. A backup that merely failed is tried again after the next round."""
        if isinstance(error, StorageError) and error.kind is StorageErrorKind.DAMAGED:
            self.report(error)
