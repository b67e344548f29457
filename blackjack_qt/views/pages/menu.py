"""The menu, and how to play."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QLayout

from blackjack_qt.viewmodels.language import tr
from blackjack_qt.viewmodels.navigation import PageName
from blackjack_qt.viewmodels.wording.help import how_to_play
from blackjack_qt.viewmodels.wording.tables import table_name
from blackjack_qt.views.pages.page import Page, bar_button
from blackjack_qt.views.theme import metrics
from blackjack_qt.views.widgets.button import Button, Look
from blackjack_qt.views.widgets.layouts import centred, column, shares
from blackjack_qt.views.widgets.surfaces import Panel, Scroller
from blackjack_qt.views.widgets.text import Paragraph, heading


class MenuPage(Page):
    def build(self) -> QLayout:
        table, editor = self.game.lobby.table, self.game.editor
        between_rounds = [
            self._link(PageName.PLAYERS, tr("Players"), tr("Join, leave, sit out, rename")),
            self._tile(
                "new_table", tr("New table"), tr("Copy this table and change its rules"), editor.open_copy
            ),
        ]
        if table.custom:
            between_rounds.append(self._tile("edit_table", tr("Edit table"), table.name, editor.open_current))
        for tile in between_rounds if self.game.table.in_round else ():
            tile.set_label(tile.label, tr("After this round"))
            tile.set_available(False)
        tiles = [
            self._link(PageName.HELP, tr("How to play"), tr("The rules of this table")),
            self._link(PageName.STRATEGY, tr("Strategy"), tr("The best move for every hand")),
            self._link(PageName.CALCULATOR, tr("Calculator"), tr("What each move is worth")),
            self._link(PageName.COACH, tr("Coach"), tr("Learn from your mistakes")),
            self._link(PageName.DRILLS, tr("Drills"), tr("The chart and the count")),
            self._link(PageName.STATISTICS, tr("Statistics"), tr("Wins, losses and profit")),
            self._link(PageName.HISTORY, tr("History"), tr("Replay any round")),
            *between_rounds,
            self._link(PageName.SETTINGS, tr("Settings"), tr("Pace, sound, language, backups")),
            self._tile(
                "full_screen", tr("Full screen"), tr("On or off (F11)"), self.navigator.toggle_full_screen
            ),
        ]
        leave = bar_button("quit", tr("Quit"), self.navigator.quit)
        play = bar_button("play", tr("Back to the game"), self.navigator.home, Look.PRIMARY)
        across = 2 if metrics.upright else 4
        rows = [shares(*tiles[first : first + across]) for first in range(0, len(tiles), across)]
        body = Scroller("menu", column(1, centred(column(*rows), 1200), 1, gap=0))
        return column(self.header(tr("Menu")), (body, 1), shares((leave, 1), (play, 2)))

    def _link(self, page: PageName, label: str, caption: str) -> Button:
        return self._tile(page, label, caption, partial(self.navigator.go, page))

    @staticmethod
    def _tile(name: str, label: str, caption: str, on_tap: Callable[[], object]) -> Button:
        return Button(name, label, on_tap, caption=caption, height=124, text_size=26)


class HelpPage(Page):
    def build(self) -> QLayout:
        table = self.game.current_table
        sections = [
            column(heading(title), Paragraph(text, 19), gap=4) for title, text in how_to_play(table.rules)
        ]
        body = Scroller("help", centred(column(Panel(column(*sections, gap=22, margin=28)), 1), 900))
        lesson = self.header_link(PageName.LESSON, tr("First lesson"))
        return column(self.header(f"{tr('How to play')} · {table_name(table)}", lesson), (body, 1))
