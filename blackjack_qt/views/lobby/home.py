"""Home: a large tile for each part of the game."""

from functools import partial

from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QLayout

from blackjack_qt.viewmodels.lobby.home import HomeViewModel
from blackjack_qt.viewmodels.matches.career import CareerViewModel
from blackjack_qt.viewmodels.support.navigation import Navigator, PageId
from blackjack_qt.views import theme
from blackjack_qt.views.lobby import pictures
from blackjack_qt.views.lobby.hubs import TilePage
from blackjack_qt.views.theme import metrics
from blackjack_qt.views.widgets.button import Button, ButtonStyle
from blackjack_qt.views.widgets.layouts import Part, column, row, stretch_row
from blackjack_qt.views.widgets.page_parts import header_button
from blackjack_qt.views.widgets.text import headline
from blackjack_qt.views.widgets.tile import TILE_GAP, Tile, tile_rows
from blackjack_qt.wording.language import tr

CAREER_COLOUR = QColor("#24609a")
DAILY_COLOUR = QColor("#17647c")
NIGHT_COLOUR = QColor("#7a2f5c")
BAR_HEIGHT = 68


class HomePage(TilePage):
    """Play and the career come first. The table and the players are set in the bar."""

    def __init__(self, home: HomeViewModel, career: CareerViewModel, navigator: Navigator) -> None:
        super().__init__(home, navigator)
        self.career = career
        self.entered.connect(career.load)
        self.refresh_on(career.changed)

    def build(self) -> QLayout:
        navigator = self.navigator
        self.setAccessibleName(tr("Home"))
        title = headline(40, tr("Blackjack"))
        screen = header_button("full_screen", tr("Full screen"), navigator.toggle_full_screen)
        header = row((title, 1), screen, self.header_link(PageId.SETTINGS, tr("Settings")))
        leave = Button("quit", tr("Quit"), navigator.quit, height=BAR_HEIGHT, text_size=22)
        self._tables, self._players = (
            Button(page, label, partial(navigator.go, page), height=BAR_HEIGHT, text_size=22)
            for page, label in ((PageId.TABLES, tr("Tables")), (PageId.PLAYERS, tr("Players")))
        )
        bar = stretch_row(leave, (self._tables, 2), (self._players, 2), gap=TILE_GAP)
        return column(header, (self._tiles(), 1), bar, gap=TILE_GAP, margin=6)

    def refresh(self) -> None:
        home = self.home
        self._play.colour = theme.felt_colour(home.table)
        self._play.set_caption(home.play_caption)
        self._career.set_caption(self.career.caption)
        self._daily.set_caption(home.daily_caption)
        self._learn.set_caption(home.learn_caption)
        self._count.set_caption(home.count_caption)
        self._record.set_caption(home.record_caption)
        self._night.set_caption(home.night_caption)
        self._tables.set_label(self._tables.label, home.tables_caption)
        self._players.set_label(self._players.label, home.players_caption)
        for button in (self._night, self._tables, self._players):
            button.set_available(not home.in_round)
        self.update()

    def _tiles(self) -> QLayout:
        self._play = Tile("play", tr("Play"), self.navigator.home, pictures.play)
        self._play.set_look(ButtonStyle.PRIMARY)
        self._career = self.link(PageId.CAREER, tr("Career"), self._draw_career, colour=CAREER_COLOUR)
        self._night = self.link(PageId.GAME_NIGHT, tr("Game night"), self._draw_podium, colour=NIGHT_COLOUR)
        self._daily = self.link(PageId.DAILY, tr("Today's ten"), self._draw_daily, colour=DAILY_COLOUR)
        self._learn = self.link(PageId.LEARN, tr("Learn"), pictures.chart)
        self._count = self.link(PageId.COUNTING, tr("Count cards"), self.draw_tags)
        self._record = self.link(PageId.RECORD, tr("Your record"), self.draw_profit)
        games, study = [self._night, self._daily], [self._learn, self._count, self._record]
        rows: list[tuple[Part, int]]
        if metrics.tall:
            rows = [(self._play, 6), (self._career, 5), (tile_rows(games, 2), 4), (tile_rows(study, 3), 4)]
        else:
            first = stretch_row((self._play, 8), (self._career, 7), gap=TILE_GAP)
            rest = [games, study] if metrics.narrow else [games + study]
            rows = [(first, 3), *((tile_rows(tiles, len(tiles)), 2) for tiles in rest)]
        return column(*rows, gap=TILE_GAP)

    def _draw_career(self, painter: QPainter) -> None:
        pictures.career(painter, self.career.career)

    def _draw_podium(self, painter: QPainter) -> None:
        pictures.podium(painter, self.home.night_leaders)

    def _draw_daily(self, painter: QPainter) -> None:
        pictures.daily(painter, self.home.daily_answers)
