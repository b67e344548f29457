"""The bet page: a choice of table, and a bet for each seat."""

from collections.abc import Hashable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QWidget

from blackjack_qt.viewmodels.language import tr
from blackjack_qt.viewmodels.navigation import PageName
from blackjack_qt.viewmodels.wording.numbers import whole
from blackjack_qt.viewmodels.wording.tables import bet_range, starting_purse, table_name, table_summary
from blackjack_qt.views import theme
from blackjack_qt.views.pages.page import Page, bar_button
from blackjack_qt.views.painting import CENTRE, RIGHT
from blackjack_qt.views.theme import metrics, px
from blackjack_qt.views.widgets.button import Button, Look
from blackjack_qt.views.widgets.chips import BetCircle, ChipButton
from blackjack_qt.views.widgets.icons import Icon
from blackjack_qt.views.widgets.layouts import column, grid, holder, row, shares
from blackjack_qt.views.widgets.surfaces import Cloth, Scroller
from blackjack_qt.views.widgets.text import Caption, announce

TILES_IN_VIEW, TILES_ABREAST = 3, 4
TILE_HEIGHT = 96


class BetPage(Page):
    def connect_signals(self) -> None:
        self.bets, self.lobby = self.game.bets, self.game.lobby
        self.bets.changed.connect(self.refresh)
        self._edge_for: Hashable = None
        self._count_for: Hashable = None

    def leave(self) -> None:
        self._count_for = None
        if self._edge_for:
            self._edge_for = None
            self.game.next_round.abandon()

    def shape(self) -> Hashable:
        return (
            self.game.preferences.settings.show_count,
            self.lobby.table,
            *self.lobby.offered_tables,
            *self.lobby.names,
        )

    def build(self) -> QLayout:
        self.setAccessibleName(tr("Place your bet"))
        self._purse = Caption(size=20, colour=theme.GOLD, bold=True, align=RIGHT)
        self._note = Caption(size=17, align=CENTRE)
        self._chips = [ChipButton(value, partial(self.bets.add, value)) for value in self.bets.chip_values]
        cloth = Cloth()
        chips = row(1, *self._chips, 1, gap=12 if metrics.upright else 22)
        cloth.setLayout(
            column(self._tables(), self._seats(), 1, (self._stake(), 50), self._note, 1, chips, margin=18)
        )
        self._count = None if self.lobby.table.practice else self.count_button()
        header = self.game_header(Caption(tr("Place your bet"), 20, bold=True), (self._purse, 1), self._count)
        return column(header, (cloth, 1), self._bar())

    def show_state(self) -> None:
        bets, sitter = self.bets, self.bets.selected
        broke, playing = bets.is_broke(sitter), not sitter.sitting_out
        betting = playing and not broke
        self._purse.say(f"{sitter.player.name}   {self.lobby.balance(sitter)}")
        self._note.say(
            bets.complaint or bet_range(bets.rules) + self._edge(),
            theme.PALE_GOLD if bets.complaint else theme.TEXT,
        )
        self._circle.show_bet(bets.bet)
        self._betting.setVisible(betting)
        self._top_up.setVisible(playing and broke)
        self._come_back.setVisible(not playing)
        for button in (*self._chips, self._more):
            button.set_available(betting and bets.bet < bets.highest)
        for button in (self._less, self._clear):
            button.set_available(betting and bets.bet > 0)
        self._same.set_label(tr("Same as last"), whole(sitter.last_bet) if sitter.last_bet else "")
        self._same.set_available(betting and bets.last_bet is not None)
        for button, each in zip(self._seat_buttons, bets.sitters, strict=False):
            button.set_label(
                each.player.name, tr("Sitting out") if each.sitting_out else whole(bets.bet_of(each))
            )
            button.set_chosen(each == sitter)
        if self._count:
            self._count.set_label(*self._count_words())
        announce(self, bets.complaint or self._circle.label)

    def _count_words(self) -> tuple[str, str]:
        count = self.game.count
        if self.game.warm and self._count_for != self.lobby.table:
            self._count_for = self.lobby.table
            count.look_ahead(self.game.shoe_as_it_stands())
        return count.words(count.next_round)

    def _edge(self) -> str:
        game, table = self.game, self.lobby.table
        if not (game.warm and game.preferences.settings.show_edge) or table.practice:
            return ""
        if self._edge_for != table:
            self._edge_for = table
            game.next_round.start(table.rules, game.shoe_as_it_stands())
            game.next_round.changed.connect(self.refresh, Qt.ConnectionType.UniqueConnection)
        return f"  ·  {game.next_round.edge}"

    def _tables(self) -> QWidget | QLayout:
        tiles = []
        for table in self.lobby.offered_tables:
            choose = partial(self.lobby.choose_table, table)
            tile = Button(f"table_{table.id}", table_name(table), choose, caption=table_summary(table),
                          look=Look.ON_FELT, height=TILE_HEIGHT, text_size=23)  # fmt: skip
            tile.set_chosen(table == self.lobby.table)
            tiles.append(tile)
        self._chosen_tile = next(tile for tile in tiles if tile.isChecked())
        in_line = column(*tiles) if metrics.upright else shares(*tiles)
        if len(tiles) <= (TILES_IN_VIEW if metrics.upright else TILES_ABREAST):
            return in_line
        for tile in tiles:
            tile.setMinimumWidth(px(330))
        scroller = Scroller("tables", in_line, sideways=not metrics.upright)
        scroller.setFixedHeight(
            px((TILES_IN_VIEW + 0.8) * TILE_HEIGHT) if metrics.upright else px(TILE_HEIGHT) + 12
        )
        return scroller

    def rebuilt(self) -> None:
        for scroller in self.scrollers():
            scroller.ensureWidgetVisible(self._chosen_tile)

    def _seats(self) -> QLayout | None:
        count = len(self.lobby.names)
        self._seat_buttons = [
            Button(
                f"seat_{seat}",
                "",
                partial(self.bets.select, seat),
                look=Look.ON_FELT,
                height=64,
                text_size=18,
            )
            for seat in range(count if count > 1 else 0)
        ]
        return grid(self._seat_buttons, min(count, 4 if metrics.upright else 8), gap=8) if count > 1 else None

    def _stake(self) -> QLayout:
        self._circle = BetCircle(lambda: self.navigator.ask_number(self.bets.question()))
        self._less = Button(
            "less", tr("Less"), self.bets.lower_by_one, icon=Icon.MINUS, look=Look.ON_FELT, height=80
        )
        self._more = Button(
            "more", tr("More"), self.bets.raise_by_one, icon=Icon.PLUS, look=Look.ON_FELT, height=80
        )
        self._betting = holder(row(self._less, self._circle, self._more, gap=20))
        top_up = tr("Top up to {chips}").format(chips=starting_purse(self.bets.rules))
        self._top_up = bar_button("top_up", top_up, self._take_top_up, Look.PRIMARY)
        self._come_back = bar_button("come_back", tr("Play again"), self._sit_in, Look.PRIMARY)
        return row(1, self._betting, self._top_up, self._come_back, 1)

    def _bar(self) -> QLayout:
        self._clear = bar_button("clear", tr("Clear"), lambda: self.bets.set_bet(0))
        self._same = bar_button("same_as_last", "", lambda: self.bets.set_bet(self.bets.last_bet or 0))
        players = bar_button("players", tr("Players"), lambda: self.navigator.go(PageName.PLAYERS))
        deal = bar_button("deal", tr("Deal"), self._deal, Look.PRIMARY)
        if metrics.upright:
            return column(shares((self._clear, 4), (self._same, 5), (players, 4)), deal)
        return shares((self._clear, 4), (self._same, 5), (players, 4), (deal, 9))

    def _deal(self) -> None:
        self.guard()
        self.game.deal()

    def _take_top_up(self) -> None:
        self.guard()
        self.lobby.top_up(self.bets.selected.player)

    def _sit_in(self) -> None:
        self.guard()
        self.lobby.sit_out(self.bets.selected.player, False)
