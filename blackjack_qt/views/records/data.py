"""Exporting and erasing."""

from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from blackjack_qt.game.profiles import Player
from blackjack_qt.viewmodels.lobby.lobby import LobbyViewModel
from blackjack_qt.viewmodels.records.data import DataViewModel
from blackjack_qt.viewmodels.support.navigation import Navigator
from blackjack_qt.viewmodels.table.session import Session
from blackjack_qt.viewmodels.wording.language import tr
from blackjack_qt.views import theme
from blackjack_qt.views.page import Page
from blackjack_qt.views.widgets.button import Button, ButtonStyle
from blackjack_qt.views.widgets.figures import ProgressBar
from blackjack_qt.views.widgets.layouts import column, container, row
from blackjack_qt.views.widgets.page_parts import scrolling_panel
from blackjack_qt.views.widgets.repeater import Repeater
from blackjack_qt.views.widgets.text import LineLabel, Paragraph, announce, heading


class PlayerDataRow(QWidget):
    """A player's name, with Reset and Delete."""

    def __init__(self, data: DataViewModel, place: int) -> None:
        super().__init__()
        self._name = LineLabel(size=19, bold=True)
        self._reset = Button(
            f"reset_{place}", tr("Reset"), lambda: data.ask_to_reset([self._player]), text_size=17
        )
        self._delete = Button(
            f"delete_{place}", tr("Delete"), lambda: data.ask_to_delete(self._player), text_size=17
        )
        self.setLayout(row((self._name, 1), self._reset, self._delete))

    def show_player(self, player: Player, available: bool) -> None:
        self._player = player
        self._name.set_text(player.name)
        for button in (self._reset, self._delete):
            button.setAccessibleName(f"{button.label}: {player.name}")
            button.set_available(available)


class DataPage(Page):
    """The export, and each player's Reset and Delete."""

    def __init__(
        self, data: DataViewModel, tables: LobbyViewModel, session: Session, navigator: Navigator
    ) -> None:
        super().__init__(navigator)
        self.data, self._lobby, self._session = data, tables, session
        self.refresh_on(data.changed, session.changed)

    def build(self) -> QLayout:
        self._export = Button("export", tr("Export"), self.data.export, look=ButtonStyle.PRIMARY)
        self._message, self._progress = Paragraph(size=17), ProgressBar()
        self._in_round = Paragraph(tr("Finish the round in play first."), 17, theme.MUTED)
        self._players = Repeater(partial(PlayerDataRow, self.data), gap=14)
        self._reset_all = Button(
            "reset_all",
            tr("Reset"),
            lambda: self.data.ask_to_reset(list(self._lobby.state.known)),
            text_size=17,
        )
        self._reset_all.setAccessibleName(f"{tr('Reset')}: {tr('Everyone')}")
        self._everyone = container(row((LineLabel(tr("Everyone"), 19), 1), self._reset_all))
        body = scrolling_panel(
            "data",
            row((self._message, 1), self._export),
            self._progress,
            heading(tr("Reset statistics or delete a player")),
            self._in_round,
            self._players,
            self._everyone,
        )
        return column(self.header(tr("Export or erase")), (body, 1))

    def refresh(self) -> None:
        data, known, in_round = self.data, self._lobby.state.known, self._session.in_round
        self._export.set_available(not data.is_exporting)
        self._progress.setVisible(data.is_exporting)
        self._progress.show_share(data.progress)
        self._message.set_text(data.export_message)
        self._in_round.setVisible(in_round)
        for line, player in zip(self._players.set_count(len(known)), known, strict=True):
            line.show_player(player, available=not in_round)
        self._everyone.setVisible(len(known) > 1)
        self._reset_all.set_available(not in_round)
        if not data.is_exporting:
            announce(self, data.export_message)
