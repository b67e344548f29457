"""Home: a large tile for each part of the game."""

from collections import defaultdict
from collections.abc import Sequence

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QLayout

from blackjack_qt.viewmodels.support.navigation import PageId
from blackjack_qt.views import theme
from blackjack_qt.views.lobby import pictures
from blackjack_qt.views.lobby.hubs import TilePage
from blackjack_qt.views.theme import metrics, px
from blackjack_qt.views.widgets.button import Button, ButtonStyle
from blackjack_qt.views.widgets.layouts import column, grid, row, stretch_row
from blackjack_qt.views.widgets.text import LineLabel
from blackjack_qt.views.widgets.tile import TILE_GAP, Tile
from blackjack_qt.wording.language import tr

TABLES_COLOUR, PLAYERS_COLOUR = QColor("#24507f"), QColor("#523a80")
DAILY_COLOUR = QColor("#17647c")
NIGHT_COLOUR = QColor("#7a2f5c")

# Each row's share of the height, and the tile in each of its cells.
WIDE = (
    (5, "game game game_night daily"),
    (2, "learn counting record tables"),
    (2, "learn counting record players"),
)
NARROW = ((5, "game game game_night"), (4, "daily learn counting"), (4, "record tables players"))
UPRIGHT = (
    (13, "game game"),
    (9, "game_night daily"),
    (9, "learn counting"),
    (4, "record tables"),
    (4, "record players"),
)


class HomePage(TilePage):
    """The home page. To add a tile, list it in `_tiles()` and in the grids above."""

    def build(self) -> QLayout:
        navigator = self.navigator
        self.setAccessibleName(tr("Home"))
        title = LineLabel(tr("Blackjack"), colour=theme.PALE_GOLD)
        title.setFont(theme.serif(px(40)))
        screen = Button(
            "full_screen", tr("Full screen"), navigator.toggle_full_screen, height=48, text_size=17
        )
        header = row((title, 1), screen, self.header_link(PageId.SETTINGS, tr("Settings")))
        leave = Button("quit", tr("Quit"), navigator.quit, height=64, text_size=22)
        play = Button(
            "play", tr("Back to the table"), navigator.home, look=ButtonStyle.PRIMARY, height=64, text_size=22
        )
        bar = stretch_row(leave, (play, 2)) if metrics.narrow else row((leave, 1), 3, (play, 2))
        return column(header, (_arranged(self._tiles()), 1), bar, gap=TILE_GAP, margin=6)

    def refresh(self) -> None:
        home = self.home
        self._play.colour = theme.cloth_colour(home.table)
        self._play.set_caption(home.play_caption)
        self._tables.set_caption(home.tables_caption)
        self._players.set_caption(home.players_caption)
        self._daily.set_caption(home.daily_caption)
        self._learn.set_caption(home.learn_caption)
        self._count.set_caption(home.count_caption)
        self._record.set_caption(home.record_caption)
        self._night.set_caption(home.night_caption)
        for tile in (self._night, self._tables, self._players):
            tile.set_available(not home.in_round)
        self.update()

    def _tiles(self) -> list[Tile]:
        home = self.home
        self._play = Tile("game", tr("Play"), self.navigator.home, pictures.play)
        self._night = self.link(
            PageId.GAME_NIGHT,
            tr("Game night"),
            lambda painter: pictures.podium(painter, home.night_leaders),
            colour=NIGHT_COLOUR,
        )
        self._tables = self.link(
            PageId.TABLES,
            tr("Tables"),
            lambda painter: pictures.tables(painter, home.tables),
            colour=TABLES_COLOUR,
        )
        self._players = self.link(
            PageId.PLAYERS,
            tr("Players"),
            lambda painter: pictures.players(painter, home.players, home.table.rules.seats),
            colour=PLAYERS_COLOUR,
        )
        self._daily = self.link(
            PageId.DAILY,
            tr("Today's ten"),
            lambda painter: pictures.daily(painter, home.daily_answers),
            colour=DAILY_COLOUR,
        )
        self._learn = self.link(PageId.LEARN, tr("Learn"), pictures.chart)
        self._count = self.link(PageId.COUNTING, tr("Count cards"), self.draw_tags)
        self._record = self.link(PageId.RECORD, tr("Your record"), self.draw_profit)
        return [
            self._play,
            self._night,
            self._daily,
            self._learn,
            self._count,
            self._record,
            self._tables,
            self._players,
        ]


def _arranged(tiles: Sequence[Tile]) -> QLayout:
    layout, cells = grid([], 0, TILE_GAP), defaultdict(list)
    for line, (height, names) in enumerate(UPRIGHT if metrics.tall else NARROW if metrics.narrow else WIDE):
        layout.setRowStretch(line, height)
        for place, name in enumerate(names.split()):
            layout.setColumnStretch(place, 1)
            cells[f"{name}_button"].append((line, place))
    for tile in tiles:
        (top, left), (bottom, right) = min(cells[tile.objectName()]), max(cells[tile.objectName()])
        layout.addWidget(tile, top, left, bottom - top + 1, right - left + 1)
    return layout
