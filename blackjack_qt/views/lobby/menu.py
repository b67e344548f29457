"""The menu."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QLayout

from blackjack_qt.viewmodels.lobby.editor import EditorViewModel
from blackjack_qt.viewmodels.support.navigation import Navigator, PageId
from blackjack_qt.viewmodels.table.session import Session
from blackjack_qt.viewmodels.wording.language import tr
from blackjack_qt.views.page import Page
from blackjack_qt.views.theme import metrics
from blackjack_qt.views.widgets.button import Button, ButtonStyle
from blackjack_qt.views.widgets.layouts import centred, column, stretch_row
from blackjack_qt.views.widgets.page_parts import bar_button
from blackjack_qt.views.widgets.surfaces import ScrollArea


class MenuPage(Page):
    """A tile for each other page."""

    def __init__(self, session: Session, editor: EditorViewModel, navigator: Navigator) -> None:
        super().__init__(navigator)
        self._session, self._editor = session, editor
        self.refresh_on(session.changed)

    def build(self) -> QLayout:
        editor = self._editor
        self._edit = self._tile("edit_table", tr("Edit table"), "", editor.open_current)
        between_rounds = [
            self._link(PageId.PLAYERS, tr("Players"), tr("Join, leave, sit out, rename")),
            self._tile(
                "new_table", tr("New table"), tr("Copy this table and change its rules"), editor.open_copy
            ),
        ]
        self._between_rounds = {tile: tile.caption for tile in between_rounds}
        tiles = [
            self._link(PageId.HELP, tr("How to play"), tr("The rules of this table")),
            self._link(PageId.STRATEGY, tr("Strategy"), tr("The best move for every hand")),
            self._link(PageId.CALCULATOR, tr("Calculator"), tr("What each move is worth")),
            self._link(PageId.COACH, tr("Coach"), tr("Learn from your mistakes")),
            self._link(PageId.DRILLS, tr("Drills"), tr("The chart and the count")),
            self._link(PageId.STATISTICS, tr("Statistics"), tr("Wins, losses and profit")),
            self._link(PageId.HISTORY, tr("History"), tr("Replay any round")),
            *between_rounds,
            self._edit,
            self._link(PageId.SETTINGS, tr("Settings"), tr("Pace, sound, language, backups")),
            self._tile(
                "full_screen", tr("Full screen"), tr("On or off (F11)"), self.navigator.toggle_full_screen
            ),
        ]
        leave = bar_button("quit", tr("Quit"), self.navigator.quit)
        play = bar_button("play", tr("Back to the game"), self.navigator.home, ButtonStyle.PRIMARY)
        across = 2 if metrics.upright else 4
        rows = [stretch_row(*tiles[first : first + across]) for first in range(0, len(tiles), across)]
        body = ScrollArea("menu", column(1, centred(column(*rows), 1200), 1, gap=0))
        return column(self.header(tr("Menu")), (body, 1), stretch_row((leave, 1), (play, 2)))

    def refresh(self) -> None:
        table, in_round = self._session.current_table, self._session.in_round
        self._edit.setVisible(table.custom)
        for tile, caption in (*self._between_rounds.items(), (self._edit, table.name)):
            tile.set_label(tile.label, tr("After this round") if in_round else caption)
            tile.set_available(not in_round)

    def _link(self, page: PageId, label: str, caption: str) -> Button:
        return self._tile(page, label, caption, partial(self.navigator.go, page))

    @staticmethod
    def _tile(name: str, label: str, caption: str, on_tap: Callable[[], object]) -> Button:
        return Button(name, label, on_tap, caption=caption, height=124, text_size=26)
