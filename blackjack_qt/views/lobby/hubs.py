"""The pages of tiles that home leads to."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QLayout

from blackjack_qt.viewmodels.drills.picker import STRATEGY
from blackjack_qt.viewmodels.lobby.home import HomeViewModel
from blackjack_qt.viewmodels.support.navigation import Navigator, PageId
from blackjack_qt.views import theme
from blackjack_qt.views.lobby import pictures
from blackjack_qt.views.page import Page
from blackjack_qt.views.theme import metrics
from blackjack_qt.views.widgets.layouts import column
from blackjack_qt.views.widgets.tile import Picture, Tile, tile_rows
from blackjack_qt.wording.language import tr


class TilePage(Page):
    """A page of tiles: the base of home and its hubs."""

    drills_requested = Signal(object)
    """This carries the `Subject` to open the drills at."""

    def __init__(self, home: HomeViewModel, navigator: Navigator) -> None:
        super().__init__(navigator)
        self.home = home
        self.entered.connect(home.open)
        self.refresh_on(home.changed)

    def link(
        self, page: PageId, title: str, picture: Picture, caption: str = "", colour: QColor = theme.PANEL
    ) -> Tile:
        return Tile(page, title, partial(self.navigator.go, page), picture, caption=caption, colour=colour)

    def drill_link(self, name: str, title: str, picture: Picture, subject: str) -> Tile:
        open_drills = partial(self.drills_requested.emit, subject)
        return Tile(name, title, open_drills, picture, colour=theme.FELT_CENTRE)

    def hub(self, title: str, tiles: list[Tile], across: int) -> QLayout:
        return column(self.header(title), (tile_rows(tiles, across), 1))

    def draw_tags(self, painter: QPainter) -> None:
        pictures.tagged_cards(painter, self.home.system)

    def draw_profit(self, painter: QPainter) -> None:
        pictures.profit_line(painter, self.home.recent_profit)


class LearnPage(TilePage):
    """The hub of the pages that teach, from the rules to the exact value of a move."""

    def build(self) -> QLayout:
        link = self.link
        self._drills = self.drill_link("drills", tr("Drills"), pictures.question, STRATEGY)
        tiles = [
            link(PageId.HELP, tr("How to play"), pictures.twenty_one, tr("The rules of this table")),
            link(PageId.STRATEGY, tr("Basic strategy"), pictures.chart, tr("The best move for every hand")),
            self._drills,
            link(PageId.COACH, tr("Coach"), pictures.remark, tr("Learn from your mistakes")),
            link(PageId.CALCULATOR, tr("Calculator"), pictures.move_values, tr("What each move is worth")),
        ]
        return self.hub(tr("Learn"), tiles, 2 if metrics.upright else 3)

    def refresh(self) -> None:
        self._drills.set_caption(self.home.drills_caption)


class RecordPage(TilePage):
    """The hub of the statistics, the history, the badges and the prizes."""

    def build(self) -> QLayout:
        self._statistics = self.link(PageId.STATISTICS, tr("Statistics"), self.draw_profit)
        self._badges = self.link(
            PageId.BADGES, tr("Badges"), lambda painter: pictures.badges(painter, self.home.badges)
        )
        tiles = [
            self._statistics,
            self._badges,
            self.link(
                PageId.HISTORY, tr("History"), pictures.rounds, tr("Replay any round"), theme.FELT_CENTRE
            ),
            self.link(PageId.PRIZES, tr("Cards and cloths"), pictures.prizes, tr("Earned in the career")),
        ]
        header = self.header(tr("Your record"), self.header_link(PageId.DATA, tr("Export or erase")))
        return column(header, (tile_rows(tiles, 2), 1))

    def refresh(self) -> None:
        self._statistics.set_caption(self.home.statistics_caption)
        self._badges.set_caption(self.home.badges_caption)
        self.update()
