"""Exporting and erasing."""

from functools import partial

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QLayout, QWidget

from blackjack_qt.game.profiles import Player
from blackjack_qt.viewmodels.lobby.lobby import LobbyViewModel
from blackjack_qt.viewmodels.records.erasing import ErasingViewModel
from blackjack_qt.viewmodels.records.export import ExportViewModel
from blackjack_qt.viewmodels.support.navigation import Navigator
from blackjack_qt.viewmodels.table.session import Session
from blackjack_qt.views import theme
from blackjack_qt.views.page import Page
from blackjack_qt.views.widgets.button import Button, ButtonStyle
from blackjack_qt.views.widgets.figures import ProgressBar
from blackjack_qt.views.widgets.file_dialogs import ask_where_to_save
from blackjack_qt.views.widgets.layouts import column, container, row, stretch_row
from blackjack_qt.views.widgets.page_parts import scrolling_panel
from blackjack_qt.views.widgets.repeater import Repeater
from blackjack_qt.views.widgets.text import LineLabel, Paragraph, announce, heading
from blackjack_qt.wording.language import tr


class PlayerDataRow(QWidget):
    def __init__(self, erasing: ErasingViewModel, place: int) -> None:
        super().__init__()
        self._name = LineLabel(size=19, bold=True)
        self._reset = Button(
            f"reset_{place}", tr("Reset"), lambda: erasing.ask_to_reset([self._player]), text_size=17
        )
        self._delete = Button(
            f"delete_{place}", tr("Delete"), lambda: erasing.ask_to_delete(self._player), text_size=17
        )
        self.setLayout(row((self._name, 1), self._reset, self._delete))

    def show_player(self, player: Player, available: bool) -> None:
        self._player = player
        self._name.set_text(player.name)
        for button in (self._reset, self._delete):
            button.setAccessibleName(f"{button.label}: {player.name}")
            button.set_available(available)


class DataPage(Page):
    def __init__(
        self,
        export: ExportViewModel,
        erasing: ErasingViewModel,
        lobby: LobbyViewModel,
        session: Session,
        navigator: Navigator,
    ) -> None:
        super().__init__(navigator)
        self.export, self.erasing, self._lobby, self._session = export, erasing, lobby, session
        self.refresh_on(export.changed, session.changed)

    def build(self) -> QLayout:
        self._export = Button("export", tr("Export"), self.export.save, look=ButtonStyle.PRIMARY)
        self._save_as = Button("export_as", tr("Save as…"), self._choose_file)
        self._folder = Button("open_folder", tr("Open the folder"), self._open_folder)
        self._message, self._progress = Paragraph(size=17), ProgressBar()
        self._in_round = Paragraph(tr("Finish the round in play first."), 17, theme.MUTED)
        self._players = Repeater(partial(PlayerDataRow, self.erasing), gap=14)
        self._reset_all = Button("reset_all", tr("Reset"), self._reset_everyone, text_size=17)
        self._reset_all.setAccessibleName(f"{tr('Reset')}: {tr('Everyone')}")
        self._everyone = container(row((LineLabel(tr("Everyone"), 19), 1), self._reset_all))
        body = scrolling_panel(
            "data",
            self._message,
            stretch_row(self._folder, self._save_as, self._export),
            self._progress,
            heading(tr("Reset statistics or delete a player")),
            self._in_round,
            self._players,
            self._everyone,
        )
        return column(self.header(tr("Export or erase")), (body, 1))

    def refresh(self) -> None:
        export, known, in_round = self.export, self._lobby.state.known, self._session.in_round
        self._export.set_available(not export.is_running)
        self._save_as.set_available(not export.is_running)
        self._folder.set_available(export.saved_folder is not None)
        self._progress.setVisible(export.is_running)
        self._progress.show_share(export.progress)
        self._message.set_text(export.message)
        self._in_round.setVisible(in_round)
        for line, player in self._players.pair(known):
            line.show_player(player, available=not in_round)
        self._everyone.setVisible(len(known) > 1)
        self._reset_all.set_available(not in_round)
        if not export.is_running:
            announce(self, export.message)

    def _reset_everyone(self) -> None:
        self.erasing.ask_to_reset(list(self._lobby.state.known))

    def _choose_file(self) -> None:
        suggested = self.export.suggested_path()
        folder = next(folder for folder in suggested.parents if folder.exists())
        ask_where_to_save(self, tr("Export"), folder / suggested.name, "CSV (*.csv)", self.export.save_as)

    def _open_folder(self) -> None:
        if folder := self.export.saved_folder:
            QDesktopServices.openUrl(QUrl.fromLocalFile(folder))
