"""The bet page: a choice of table, and a bet for each seat."""

from functools import partial

from PySide6.QtWidgets import QLayout

from blackjack_qt.viewmodels.lobby.lobby import LobbyViewModel
from blackjack_qt.viewmodels.support.chips import CHIP_VALUES
from blackjack_qt.viewmodels.support.navigation import Navigator, PageId
from blackjack_qt.viewmodels.support.preferences import Preferences
from blackjack_qt.viewmodels.table.bets import BetsViewModel
from blackjack_qt.viewmodels.table.count import CountViewModel
from blackjack_qt.viewmodels.table.next_shoe import NextShoeViewModel
from blackjack_qt.viewmodels.table.session import Session
from blackjack_qt.viewmodels.wording.language import tr
from blackjack_qt.viewmodels.wording.numbers import whole
from blackjack_qt.viewmodels.wording.tables import (
    balance_text,
    bet_range,
    starting_purse,
    table_name,
    table_summary,
)
from blackjack_qt.views import theme
from blackjack_qt.views.page import Page
from blackjack_qt.views.painting import CENTRE, RIGHT
from blackjack_qt.views.theme import metrics, px
from blackjack_qt.views.widgets.button import Button, ButtonStyle
from blackjack_qt.views.widgets.chips import BetCircle, ChipButton
from blackjack_qt.views.widgets.icons import Icon
from blackjack_qt.views.widgets.layouts import column, container, row, stretch_row
from blackjack_qt.views.widgets.page_parts import CountButton, bar_button
from blackjack_qt.views.widgets.repeater import ButtonGrid
from blackjack_qt.views.widgets.surfaces import Cloth, ScrollArea
from blackjack_qt.views.widgets.text import LineLabel, announce

TILES_IN_VIEW, TILES_ABREAST = 3, 3
TILE_HEIGHT = 96


class BetPage(Page):
    """Where the game opens."""

    def __init__(
        self,
        bets: BetsViewModel,
        tables: LobbyViewModel,
        session: Session,
        next_shoe: NextShoeViewModel,
        count: CountViewModel,
        preferences: Preferences,
        navigator: Navigator,
    ) -> None:
        super().__init__(navigator)
        self._bets, self._lobby, self._session = bets, tables, session
        self._next_shoe, self._count, self._preferences = next_shoe, count, preferences
        self.entered.connect(next_shoe.open)
        self.left.connect(next_shoe.close)
        self.refresh_on(bets.changed, next_shoe.changed, count.changed)

    def build(self) -> QLayout:
        self.setAccessibleName(tr("Place your bet"))
        self._purse = LineLabel(size=20, colour=theme.GOLD, bold=True, align=RIGHT)
        self._note = LineLabel(size=17, align=CENTRE)
        self._tables = ButtonGrid(
            "table_",
            self._lobby.choose_table,
            1 if metrics.upright else TILES_ABREAST,
            gap=12,
            look=ButtonStyle.ON_FELT,
            height=TILE_HEIGHT,
            text_size=23,
        )
        self._table_list = ScrollArea("tables", column(self._tables))
        self._seats = ButtonGrid(
            "seat_",
            self._bets.select,
            4 if metrics.upright else 8,
            look=ButtonStyle.ON_FELT,
            height=64,
            text_size=18,
        )
        self._chips = {value: ChipButton(value, partial(self._bets.add, value)) for value in CHIP_VALUES}
        chips = row(1, *self._chips.values(), 1, gap=12 if metrics.upright else 22)
        cloth = Cloth()
        cloth.setLayout(
            column(self._table_list, self._seats, 1, (self._stake(), 50), self._note, 1, chips, margin=18)
        )
        self._count_button = CountButton(self._count.toggle)
        title = LineLabel(tr("Place your bet"), 20, bold=True)
        return column(self.game_header(title, (self._purse, 1), self._count_button), (cloth, 1), self._bar())

    def refresh(self) -> None:
        bets, seated = self._bets, self._bets.selected
        self._purse.set_text(f"{seated.player.name}   {balance_text(seated)}")
        limits = "  ·  ".join(filter(None, (bet_range(bets.rules), self._next_shoe.edge)))
        warning = bets.error_text or self._preferences.notice
        self._note.set_text(warning or limits, theme.PALE_GOLD if warning else theme.TEXT)
        self._count_button.setVisible(self._count.is_shown_at(self._lobby.table))
        self._count_button.set_label(*self._count.words(self._next_shoe.unseen))
        self._refresh_tables()
        self._refresh_seats()
        self._refresh_stake()
        announce(self, bets.error_text or self._circle.label)

    def _refresh_tables(self) -> None:
        tables = {table.id: table for table in self._lobby.offered_tables}
        tiles = self._tables.set_options({key: table_name(table) for key, table in tables.items()}, fill=True)
        for key, tile in tiles.items():
            tile.set_label(tile.label, table_summary(tables[key]))
            tile.set_chosen(key == self._lobby.table.id)
        rows = TILES_IN_VIEW if metrics.upright else 1
        self._table_list.setFixedHeight(rows * (px(TILE_HEIGHT) + px(12)) - px(12))

    def _refresh_seats(self) -> None:
        bets, names = self._bets, self._lobby.names
        for seat, button in self._seats.set_options(
            dict(enumerate(names)) if len(names) > 1 else {}, fill=True
        ).items():
            seated = bets.seated_players[seat]
            button.set_label(
                button.label, tr("Sitting out") if seated.sitting_out else whole(bets.bet_of(seated))
            )
            button.set_chosen(seated == bets.selected)

    def _refresh_stake(self) -> None:
        bets, last = self._bets, self._bets.selected.last_bet
        self._circle.show_bet(bets.bet)
        self._betting.setVisible(bets.can_bet)
        self._top_up.set_label(tr("Top up to {chips}").format(chips=starting_purse(bets.rules)))
        self._top_up.setVisible(bets.needs_top_up)
        self._come_back.setVisible(bets.selected.sitting_out)
        for value, chip in self._chips.items():
            chip.setVisible(value in bets.chip_values)
        for button in (*self._chips.values(), self._more):
            button.set_available(bets.can_raise)
        for button in (self._less, self._clear):
            button.set_available(bets.can_lower)
        self._same.set_label(tr("Same as last"), whole(last) if last else "")
        self._same.set_available(bets.can_bet and bets.last_bet is not None)

    def _stake(self) -> QLayout:
        bets = self._bets
        self._circle = BetCircle(lambda: self.navigator.ask_number(bets.question()))
        self._less = Button(
            "less", tr("Less"), bets.lower_by_one, icon=Icon.MINUS, look=ButtonStyle.ON_FELT, height=80
        )
        self._more = Button(
            "more", tr("More"), bets.raise_by_one, icon=Icon.PLUS, look=ButtonStyle.ON_FELT, height=80
        )
        self._betting = container(row(self._less, self._circle, self._more, gap=20))
        self._top_up = bar_button("top_up", "", self.guarded(bets.top_up), ButtonStyle.PRIMARY)
        self._come_back = bar_button(
            "come_back", tr("Play again"), self.guarded(bets.sit_in), ButtonStyle.PRIMARY
        )
        return row(1, self._betting, self._top_up, self._come_back, 1)

    def _bar(self) -> QLayout:
        self._clear = bar_button("clear", tr("Clear"), self._bets.clear)
        self._same = bar_button("same_as_last", "", self._bets.repeat_last)
        players = bar_button("players", tr("Players"), partial(self.navigator.go, PageId.PLAYERS))
        deal = bar_button("deal", tr("Deal"), self.guarded(self._session.deal), ButtonStyle.PRIMARY)
        if metrics.upright:
            return column(stretch_row((self._clear, 4), (self._same, 5), (players, 4)), deal)
        return stretch_row((self._clear, 4), (self._same, 5), (players, 4), (deal, 9))
