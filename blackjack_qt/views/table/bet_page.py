"""The bet page: the same table, before the deal."""

from functools import partial

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLayout, QWidget

from blackjack_qt.game.moves import Move
from blackjack_qt.viewmodels.support.navigation import Navigator, PageId, Prompt
from blackjack_qt.viewmodels.table.bets import BetsViewModel
from blackjack_qt.viewmodels.table.count import CountViewModel
from blackjack_qt.viewmodels.table.next_shoe import NextShoeViewModel
from blackjack_qt.viewmodels.table.offers import OffersViewModel
from blackjack_qt.viewmodels.table.ramp_bets import RampBetsViewModel
from blackjack_qt.viewmodels.table.session import Session
from blackjack_qt.views import theme
from blackjack_qt.views.page import Page
from blackjack_qt.views.painting import CENTRE, LEFT, inset
from blackjack_qt.views.table.bet_controls import ChipRack, OfferCard, RampRack, TableButton
from blackjack_qt.views.table.felt.scene import FeltScene
from blackjack_qt.views.table.felt.view import Felt
from blackjack_qt.views.table.frame import around_felt, menu_button
from blackjack_qt.views.table.seat_controls import SeatControls
from blackjack_qt.views.theme import metrics, px
from blackjack_qt.views.widgets.button import Button, ButtonStyle
from blackjack_qt.views.widgets.icons import Icon
from blackjack_qt.views.widgets.layouts import Item, container, stretch_row
from blackjack_qt.views.widgets.page_parts import BAR_HEIGHT, CountButton, bar_button
from blackjack_qt.views.widgets.text import MessageLabel, announce
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.matches import progress
from blackjack_qt.wording.numbers import whole
from blackjack_qt.wording.side_bets import side_bet_name
from blackjack_qt.wording.tables import bet_range, table_name


class BetPage(Page):
    """The page on which the players bet, and on which the game opens."""

    face_tapped = Signal(object)

    def __init__(
        self,
        scene: FeltScene,
        bets: BetsViewModel,
        ramp: RampBetsViewModel,
        offers: OffersViewModel,
        session: Session,
        next_shoe: NextShoeViewModel,
        count: CountViewModel,
        navigator: Navigator,
    ) -> None:
        super().__init__(navigator, margin=0)
        self._scene, self._bets, self._offers, self._session = scene, bets, offers, session
        self._next_shoe, self._count, self._ramp = next_shoe, count, ramp
        self.entered.connect(ramp.open)
        self.left.connect(ramp.close)
        self.entered.connect(next_shoe.open)
        self.entered.connect(offers.load)
        self.left.connect(next_shoe.close)
        self.refresh_on(bets.changed, ramp.changed, offers.changed, next_shoe.changed, count.changed)
        self.while_open(scene.shuffling_changed, self._refresh_controls)

    def build(self) -> QLayout:
        self.setAccessibleName(tr("Place your bet"))
        felt = Felt(self._scene)
        self._rack = ChipRack(self._bets.drafts, felt)
        self._offer = OfferCard(self.guarded(self._offers.accept), felt)
        self._rack.chip_tapped.connect(self._add_chip)
        self._ramp_rack = RampRack(self._ramp, felt)
        self._seats = SeatControls(self._bets, self, felt)
        self._seats.face_tapped.connect(self.face_tapped)
        felt.arranged.connect(self._refresh_controls)
        self._tables = TableButton(self._choose_table)
        self._note = MessageLabel(17, 48, align=CENTRE if metrics.narrow else LEFT)
        self._note.setFixedHeight(max(42, px(48)))
        self._count_button = CountButton(self._count.toggle)
        rules = Button("rules", "?", lambda: self.navigator.explain(self._next_shoe.glossary), height=48)
        rules.setAccessibleName(tr("The rules in plain words"))
        rules.setFixedWidth(rules.minimumHeight())
        left: list[Item] = [menu_button(self.navigator), self._tables, rules]
        self._players = self.header_link(PageId.PLAYERS, tr("Players"))
        top = [*left, 1 if metrics.narrow else (self._note, 1), self._count_button, self._players]
        return around_felt(top, [(self._note, 1)], felt, self._bar())

    def refresh(self) -> None:
        bets, table = self._bets, self._session.current_table
        kind, name = tr("Table"), table_name(table)
        if bets.match:
            kind, name = tr("Game night"), progress(bets.match)
        warning, summary = bets.error_text or self._next_shoe.notice, self._next_shoe.summary
        if not self._next_shoe.is_detailed:
            warning = warning or bets.drafts.limit_note
        if table.venue:
            kind = table_name(table)
            summary = summary if self._next_shoe.is_detailed else f"{kind} · {bet_range(table.rules)}"
        self._players.setVisible(table.venue is None)
        is_brief = not (metrics.narrow or warning or self._next_shoe.is_detailed)
        self._tables.show_table(name, summary if is_brief else "")
        self._tables.setAccessibleName(f"{kind}: {name}")
        note = "" if is_brief else warning or summary
        self._note.set_text(note, theme.PALE_GOLD if warning else theme.MUTED)
        self._count_button.setVisible(self._count.is_shown_at(table))
        system = self._count.system_of(bets.selected.player)
        self._count_button.set_label(*self._count.words(table, self._next_shoe.unseen, system))
        self._scene.show_bets(bets.felt(self._next_shoe.shoe))
        self._refresh_controls()
        announce(self, bets.error_text or self._spoken_turn())

    def key_pressed(self, event: QKeyEvent) -> None:
        if event.text() == "?":
            self._hint.click()
        else:
            super().key_pressed(event)

    def _choose_table(self) -> None:
        if match := self._bets.match:
            self.navigator.go(PageId.CAREER if match.table.venue else PageId.GAME_NIGHT)
        else:
            self.navigator.go(PageId.TABLES)

    def _spoken_turn(self) -> str:
        """A match says whose turn it is, and keeps a secret bet from those within earshot."""
        bets, offer = self._bets, self._offers.offer
        if hint := self._offers.advice.hint:
            return f"{hint.options[0].label}. {hint.text}"
        amount = "" if bets.turns.must_lock or bets.turns.all_locked else self._amount.accessibleName()
        if not bets.match or bets.drafts.is_edited:
            return amount
        news = (offer.title, offer.text) if offer else ()
        name = "" if bets.turns.is_secret else bets.selected.player.name
        return "\n".join(filter(None, (name, *news, amount)))

    def _refresh_controls(self) -> None:
        """Nobody bets until the shuffle is over."""
        turns, drafts, can_bet = self._bets.turns, self._bets.drafts, not self._scene.is_shuffling
        amount = tr("Bet {amount}").format(amount=whole(drafts.amount))
        if drafts.circle:
            amount = f"{side_bet_name(drafts.circle)} {whole(drafts.amount)}"
        amount += ". " + tr("Tap to type")
        self._amount.setAccessibleName(tr("Type") if turns.all_locked else amount)
        self._amount.set_available(can_bet and turns.can_bet)
        self._undo.set_available(can_bet and drafts.is_edited)
        self._clear.set_available(can_bet and drafts.can_lower)
        self._double.set_available(can_bet and drafts.can_lower and drafts.can_raise)
        self._hint.setVisible(self._offers.advice.has_button)
        self._hint.set_available(can_bet and self._offers.advice.can_ask)
        self._refresh_ways_on(can_bet)
        has_rack = can_bet and not turns.all_locked
        self._rack.setVisible(has_rack and bool(drafts.circle or not self._ramp.is_offered))
        self._ramp_rack.setVisible(has_rack and bool(self._ramp.options) and not drafts.circle)
        self._place_on_felt(self._offers.offer if can_bet else None)

    def _refresh_ways_on(self, can_bet: bool) -> None:
        """In a match the gold button asks each person in turn, and only then deals."""
        bets, is_asking = self._bets, self._bets.turns.is_asking_round
        self._deal.setVisible(not bets.turns.must_lock)
        is_stuck = bets.needs_top_up and len(bets.spots) == 1
        self._deal.set_available(can_bet and not bets.turns.must_lock and not is_stuck)
        self._deal.set_look(ButtonStyle.PLAIN if bets.needs_top_up or is_asking else ButtonStyle.PRIMARY)
        self._lock.set_available(can_bet and bets.turns.must_lock and bets.turns.can_bet)
        self._lock.setVisible(bets.turns.must_lock)
        self._lock.set_label(tr("Lock my bet"), bets.selected.player.name)
        self._next_seat.setVisible(bets.turns.can_move_on)
        self._next_seat.set_label(tr("Next"), bets.turns.next_name)
        self._next_seat.set_look(ButtonStyle.PRIMARY if is_asking else ButtonStyle.PLAIN)
        is_due = bets.drafts.is_edited and bets.turns.next_seat is not None and not bets.match
        self._next_seat.colour = theme.MOVE_COLOURS[Move.HIT] if is_due else None
        self._next_seat.update()
        self._row.setStretchFactor(self._next_seat, 8 if bets.match and not metrics.narrow else 5)

    def _place_on_felt(self, offer: Prompt | None) -> None:
        layout, spots = self._scene.current, self._bets.spots
        if layout is None or not layout.state.betting or len(layout.state.seats) != len(spots):
            return
        self._rack.refresh(layout.places.rack)
        self._ramp_rack.refresh(layout.places.rack)
        self._seats.place(layout, is_usable=not self._scene.is_shuffling)
        covered = self._seats.actions_rect
        self._offer.setVisible(offer is not None)
        if offer:
            room = QRectF(layout.places.speech)
            if covered.intersects(room):
                room.setBottom(covered.top() - px(6))
            self._offer.show_offer(offer, room, self._bets.needs_top_up)
            covered = covered.united(inset(QRectF(self._offer.geometry()), -px(14)))
        if not self._scene.is_shuffling:
            self._scene.cover(covered.united(layout.places.side_bets) if len(spots) > 1 else covered)

    def _bar(self) -> QWidget:
        bets = self._bets
        button = partial(Button, height=BAR_HEIGHT, text_size=17 if metrics.narrow else 22)
        self._undo = button("undo", tr("Undo"), bets.drafts.undo)
        self._clear = button("clear", tr("Clear"), bets.drafts.clear)
        self._double = button("twice", "×2", bets.drafts.double)
        self._amount = button("amount", tr("Type"), lambda: self.navigator.ask_number(bets.question()))
        self._hint = button("bet_hint", tr("Hint"), self._offers.advice.ask)
        self._hint.label_icon = Icon.BULB
        self._next_seat = button("next_seat", "", self._move_on)
        self._lock = bar_button("lock_bet", "", self.guarded(bets.lock), ButtonStyle.PRIMARY)
        self._deal = bar_button("deal", tr("Deal"), self.guarded(self._session.deal), ButtonStyle.PRIMARY)
        small = [(each, 3) for each in (self._undo, self._clear, self._double, self._amount, self._hint)]
        large = [(each, 6 if metrics.narrow else 10) for each in (self._lock, self._deal)]
        self._row = stretch_row(*small, (self._next_seat, 5), *large, gap=6 if metrics.narrow else 12)
        return container(self._row)

    def _move_on(self) -> None:
        if self._bets.turns.is_asking_round:  # a double tap must not take someone's turn
            self.guard([self._next_seat, self._deal])
        self._bets.move_on()

    def _add_chip(self, value: int, clay: str, chip: QRectF) -> None:
        self._scene.toss(value, clay, chip)
        self._bets.drafts.add(value)
