"""Backing up and restoring."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from blackjack_qt.viewmodels.settings.backups import BackupsViewModel
from blackjack_qt.viewmodels.support.navigation import Navigator
from blackjack_qt.viewmodels.wording.language import tr
from blackjack_qt.views import theme
from blackjack_qt.views.page import Page
from blackjack_qt.views.widgets.button import Button, ButtonStyle
from blackjack_qt.views.widgets.layouts import column, row
from blackjack_qt.views.widgets.page_parts import bar_button, scrolling_panel
from blackjack_qt.views.widgets.repeater import Repeater
from blackjack_qt.views.widgets.text import LineLabel, Paragraph


class BackupRow(QWidget):
    """When and why a backup was made, and its Restore button."""

    def __init__(self, restore: Callable[[int], object], place: int) -> None:
        super().__init__()
        self._when, self._why = LineLabel(size=19, bold=True), LineLabel("", 17, theme.MUTED)
        self._restore = Button(f"restore_{place}", tr("Restore"), partial(restore, place))
        self.setLayout(row((self._when, 1), self._why, self._restore, gap=20))

    def show_backup(self, when: str, why: str) -> None:
        self._when.set_text(when)
        self._why.set_text(why)
        self._restore.setAccessibleName(f"{self._restore.label}: {when}")


class BackupsPage(Page):
    """The list of backups."""

    def __init__(self, backups: BackupsViewModel, navigator: Navigator) -> None:
        super().__init__(navigator)
        self.backups = backups
        self.entered.connect(backups.load)
        self.left.connect(backups.close)
        self.refresh_on(backups.changed)

    def build(self) -> QLayout:
        self._rows = Repeater(partial(BackupRow, self.backups.ask_to_restore), gap=14)
        about = tr("A backup is made every ten minutes of play. Backups are files in this folder:")
        where = Paragraph(f"{about}\n{self.backups.folder}", 17, theme.MUTED)
        back_up = bar_button(
            "back_up", tr("Back up now"), self.guarded(self.backups.back_up_now), ButtonStyle.PRIMARY
        )
        return column(
            self.header(tr("Saved games")), (scrolling_panel("backups", where, self._rows), 1), back_up
        )

    def refresh(self) -> None:
        found = self.backups.backups
        for line, backup in zip(self._rows.set_count(len(found)), found, strict=True):
            line.show_backup(*self.backups.describe(backup))
