"""Backing up and restoring."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from blackjack_qt.viewmodels.settings.backups import BackupsViewModel
from blackjack_qt.viewmodels.support.navigation import Navigator
from blackjack_qt.views import theme
from blackjack_qt.views.page import Page
from blackjack_qt.views.widgets.button import Button, ButtonStyle
from blackjack_qt.views.widgets.figures import ProgressBar
from blackjack_qt.views.widgets.file_dialogs import ask_what_to_open, ask_where_to_save
from blackjack_qt.views.widgets.layouts import column, keep_room_when_hidden, row
from blackjack_qt.views.widgets.page_parts import bar_button, scrolling_panel
from blackjack_qt.views.widgets.repeater import Repeater
from blackjack_qt.views.widgets.text import LineLabel, MessageLabel, Paragraph, announce
from blackjack_qt.wording.language import tr


class BackupRow(QWidget):
    """When and why a backup was made, and its Restore and Delete buttons."""

    def __init__(self, restore: Callable[[int], object], delete: Callable[[int], object], place: int) -> None:
        super().__init__()
        self._when, self._why = LineLabel(size=19, bold=True), LineLabel("", 17, theme.MUTED)
        self._restore = Button(f"restore_{place}", tr("Restore"), partial(restore, place))
        self._delete = Button(f"delete_{place}", tr("Delete"), partial(delete, place))
        self.setLayout(row((column(self._when, self._why, gap=0), 1), self._delete, self._restore, gap=20))

    def show_backup(self, when: str, why: str, available: bool) -> None:
        self._when.set_text(when)
        self._why.set_text(why)
        for button in (self._restore, self._delete):
            button.setAccessibleName(f"{button.label}: {when}")
            button.set_available(available)


class BackupsPage(Page):
    def __init__(self, backups: BackupsViewModel, navigator: Navigator) -> None:
        super().__init__(navigator)
        self.backups = backups
        self.entered.connect(backups.load)
        self.left.connect(backups.close)
        self.refresh_on(backups.changed)

    def build(self) -> QLayout:
        self._rows = Repeater(
            partial(BackupRow, self.backups.ask_to_restore, self.backups.ask_to_delete), gap=14
        )
        about = Paragraph(f"{self.backups.about}\n{self.backups.folder}", 17, theme.MUTED)
        self._status, self._progress = MessageLabel(size=17, height=40), ProgressBar()
        self._progress.setRange(0, 0)
        keep_room_when_hidden(self._progress)
        save = Button("save_copy", tr("Save a copy…"), self._choose_target, height=92)
        load = Button("restore_file", tr("Restore from a file…"), self._choose_source, height=92)
        back_up = bar_button(
            "back_up", tr("Back up now"), self.guarded(self.backups.back_up_now), ButtonStyle.PRIMARY
        )
        self._actions = (save, load, back_up)
        if theme.metrics.upright:
            bar = column(row((save, 1), (load, 1)), back_up)
        else:
            bar = row((save, 1), (load, 1), (back_up, 1))
        listing = scrolling_panel("backups", about, self._rows)
        return column(
            self.header(tr("Saved games")), (listing, 1), column(self._status, self._progress, gap=0), bar
        )

    def refresh(self) -> None:
        found, is_free = self.backups.backups, not self.backups.is_busy
        for line, backup in self._rows.pair(found):
            line.show_backup(*self.backups.describe(backup), available=is_free)
        for button in self._actions:
            button.set_available(is_free)
        self._progress.setVisible(self.backups.is_waiting)
        if self._status.text() != self.backups.status:
            self._status.set_text(self.backups.status)
            announce(self, self.backups.status)

    def _choose_target(self) -> None:
        backups = self.backups
        ask_where_to_save(self, tr("Save a copy…"), backups.suggested_copy, _file_kinds(), backups.save_copy)

    def _choose_source(self) -> None:
        folder, restore = self.backups.suggested_copy.parent, self.backups.ask_to_restore_file
        ask_what_to_open(self, tr("Restore from a file…"), folder, _file_kinds(), restore)


def _file_kinds() -> str:
    return tr("Saved games") + " (*.sqlite3);;" + tr("All files") + " (*)"
