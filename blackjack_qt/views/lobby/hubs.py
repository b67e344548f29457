"""The pages of tiles that home leads to."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QLayout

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

    def __init__(self, home: HomeViewModel, navigator: Navigator) -> None:
        super().__init__(navigator)
        self.home = home
        self.entered.connect(home.open)
        self.refresh_on(home.changed)

    def link(
        self, page: PageId, title: str, picture: Picture, caption: str = "", colour: QColor = theme.PANEL
    ) -> Tile:
        return Tile(page, title, partial(self.navigator.go, page), picture, caption=caption, colour=colour)

    def draw_tags(self, painter: QPainter) -> None:
        pictures.tagged_cards(painter, self.home.system)

    def draw_profit(self, painter: QPainter) -> None:
        pictures.profit_line(painter, self.home.recent_profit)


class LearnPage(TilePage):
    """The hub of the pages that teach, from the rules to the exact value of a move."""

    drills_requested = Signal()

    def build(self) -> QLayout:
        link, open_drills = self.link, self.drills_requested.emit
        self._drills = Tile("drills", tr("Drills"), open_drills, pictures.question, colour=theme.FELT_CENTRE)
        tiles = [
            link(PageId.HELP, tr("How to play"), pictures.twenty_one, tr("The rules of this table")),
            link(PageId.STRATEGY, tr("Basic strategy"), pictures.chart, tr("The best move for every hand")),
            self._drills,
            link(PageId.COACH, tr("Coach"), pictures.remark, tr("Learn from your mistakes")),
            link(PageId.CALCULATOR, tr("Calculator"), pictures.move_values, tr("What each move is worth")),
        ]
        return column(self.header(tr("Learn")), (tile_rows(tiles, 2 if metrics.upright else 3), 1))

    def refresh(self) -> None:
        self._drills.set_caption(self.home.drills_caption)


class RecordPage(TilePage):
    """The hub of the statistics, the history, the badges and the prizes."""

    def build(self) -> QLayout:
        link = self.link
        self._statistics = link(PageId.STATISTICS, tr("Statistics"), self.draw_profit)
        self._badges = link(PageId.BADGES, tr("Badges"), self._draw_badges)
        tiles = [
            self._statistics,
            self._badges,
            link(PageId.HISTORY, tr("History"), pictures.rounds, tr("Replay any round"), theme.FELT_CENTRE),
            link(PageId.PRIZES, tr("Cards and cloths"), pictures.prizes, tr("Earned in the career")),
        ]
        header = self.header(tr("Your record"), self.header_link(PageId.DATA, tr("Export or erase")))
        return column(header, (tile_rows(tiles, 2), 1))

    def refresh(self) -> None:
        self._statistics.set_caption(self.home.statistics_caption)
        self._badges.set_caption(self.home.badges_caption)
        self.update()

    def _draw_badges(self, painter: QPainter) -> None:
        pictures.badges(painter, self.home.badges)
