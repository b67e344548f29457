"""The bet page: the same table, before the deal."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLayout, QWidget

from blackjack_qt.game.moves import Move
from blackjack_qt.game.rules import LIMITS
from blackjack_qt.game.side_bets import SideBet
from blackjack_qt.viewmodels.support.navigation import Navigator, PageId, Prompt
from blackjack_qt.viewmodels.table.bets import BetsViewModel
from blackjack_qt.viewmodels.table.count import CountViewModel
from blackjack_qt.viewmodels.table.next_shoe import NextShoeViewModel
from blackjack_qt.viewmodels.table.offers import OffersViewModel
from blackjack_qt.viewmodels.table.ramp_bets import RampBetsViewModel
from blackjack_qt.viewmodels.table.session import Session
from blackjack_qt.views import theme
from blackjack_qt.views.page import Page
from blackjack_qt.views.painting import CENTRE, LEFT, centred_on, inset
from blackjack_qt.views.table.bet_controls import (
    ChipRack,
    FreeSeat,
    OfferCard,
    RampRack,
    SeatActions,
    SideBetLabel,
    TableButton,
)
from blackjack_qt.views.table.felt.scene import FeltScene
from blackjack_qt.views.table.felt.view import Felt
from blackjack_qt.views.table.frame import around_felt, menu_button
from blackjack_qt.views.table.layout.spots import SideCircle
from blackjack_qt.views.theme import metrics, px
from blackjack_qt.views.widgets.button import Button, ButtonStyle, HotSpot
from blackjack_qt.views.widgets.icons import Icon
from blackjack_qt.views.widgets.layouts import Item, container, stretch_row
from blackjack_qt.views.widgets.page_parts import BAR_HEIGHT, CountButton, bar_button
from blackjack_qt.views.widgets.text import MessageLabel, announce
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.matches import progress
from blackjack_qt.wording.numbers import whole
from blackjack_qt.wording.seats import seat_name, secret_bet
from blackjack_qt.wording.side_bets import side_bet_name, wager_text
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
        go, felt = self.navigator.go, Felt(self._scene)
        self._rack, self._offer = (
            ChipRack(self._bets, felt),
            OfferCard(self.guarded(self._offers.accept), felt),
        )
        self._rack.chip_tapped.connect(self._add_chip)
        self._ramp_rack = RampRack(self._ramp, felt)
        self._seats = [
            HotSpot(f"seat_{seat}", partial(self._tap_seat, seat), felt)
            for seat in range(LIMITS["seats"][-1])
        ]
        self._face = HotSpot("face", lambda: self.face_tapped.emit(self._bets.selected.player), felt)
        self._side_bets = {
            bet: (
                HotSpot(f"side_bet_{bet}", partial(self._tap_circle, bet), felt),
                SideBetLabel(bet, partial(self.navigator.show_pay_table, bet), felt),
            )
            for bet in SideBet
        }
        self._free_seat = FreeSeat("free_seat", tr("Add a player"), partial(go, PageId.PLAYERS), felt)
        self._free_spot = FreeSeat("add_hand", tr("Add a hand"), self._bets.add_spot, felt)
        self._actions = SeatActions(self._bets, felt)
        self._actions.used.connect(partial(self.guard, self._actions.findChildren(Button)))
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
        kind, name = (
            (tr("Game night"), progress(bets.match)) if bets.match else (tr("Table"), table_name(table))
        )
        warning, summary = bets.error_text or self._next_shoe.notice, self._next_shoe.summary
        if not self._next_shoe.is_detailed:
            warning = warning or bets.limit_note
        if table.venue:
            kind = table_name(table)
            summary = summary if self._next_shoe.is_detailed else f"{kind} · {bet_range(table.rules)}"
        self._players.setVisible(table.venue is None)
        is_brief = not (metrics.narrow or warning or self._next_shoe.is_detailed)
        self._tables.show_table(name, summary if is_brief else "")
        self._tables.setAccessibleName(f"{kind}: {name}")
        self._note.set_text(
            "" if is_brief else warning or summary, theme.PALE_GOLD if warning else theme.MUTED
        )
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
        if not bets.match or bets.is_edited:
            return amount
        news = (offer.title, offer.text) if offer else ()
        return "\n".join(
            filter(None, ("" if bets.turns.is_secret else bets.selected.player.name, *news, amount))
        )

    def _refresh_controls(self) -> None:
        """Nobody bets until the shuffle is over."""
        bets, can_bet = self._bets, not self._scene.is_shuffling
        amount = tr("Bet {amount}").format(amount=whole(bets.bet))
        if bets.circle:
            amount = f"{side_bet_name(bets.circle)} {whole(bets.amount)}"
        amount += ". " + tr("Tap to type")
        self._amount.setAccessibleName(tr("Type") if bets.turns.all_locked else amount)
        self._amount.set_available(can_bet and bets.can_bet)
        self._undo.set_available(can_bet and bets.is_edited)
        self._clear.set_available(can_bet and bets.can_lower)
        self._double.set_available(can_bet and bets.can_lower and bets.can_raise)
        self._hint.setVisible(self._offers.advice.has_button)
        self._hint.set_available(can_bet and self._offers.advice.can_ask)
        self._refresh_ways_on(can_bet)
        self._rack.setVisible(
            can_bet and not bets.turns.all_locked and bool(bets.circle or not self._ramp.is_offered)
        )
        self._ramp_rack.setVisible(
            can_bet and not bets.turns.all_locked and bool(self._ramp.options) and not bets.circle
        )
        self._place_on_felt(self._offers.offer if can_bet else None)

    def _refresh_ways_on(self, can_bet: bool) -> None:
        """In a match the gold button asks each person in turn, and only then deals."""
        bets, is_asking = self._bets, self._bets.turns.is_asking_round
        self._deal.setVisible(not bets.turns.must_lock)
        self._deal.set_available(
            can_bet and not bets.turns.must_lock and not (bets.needs_top_up and len(bets.spots) == 1)
        )
        self._deal.set_look(ButtonStyle.PLAIN if bets.needs_top_up or is_asking else ButtonStyle.PRIMARY)
        self._lock.set_available(can_bet and bets.turns.must_lock and bets.can_bet)
        self._lock.setVisible(bets.turns.must_lock)
        self._lock.set_label(tr("Lock my bet"), bets.selected.player.name)
        self._next_seat.setVisible(bets.turns.can_move_on)
        self._next_seat.set_label(tr("Next"), bets.turns.next_name)
        self._next_seat.set_look(ButtonStyle.PRIMARY if is_asking else ButtonStyle.PLAIN)
        is_due = bets.is_edited and bets.turns.next_seat is not None and not bets.match
        self._next_seat.colour = theme.MOVE_COLOURS[Move.HIT] if is_due else None
        self._next_seat.update()
        self._row.setStretchFactor(self._next_seat, 8 if bets.match and not metrics.narrow else 5)

    def _place_on_felt(self, offer: Prompt | None) -> None:
        layout, spots = self._scene.current, self._bets.spots
        if layout is None or not layout.state.betting or len(layout.state.seats) != len(spots):
            return
        self._rack.refresh(layout.places.rack)
        self._ramp_rack.refresh(layout.places.rack)
        self._actions.setVisible(not self._scene.is_shuffling)
        chosen = layout.places.seats[self._bets.turns.seat].spots[0].room
        colour = theme.PLAYER_COLOURS[layout.state.seats[self._bets.turns.seat].colour]
        self._actions.refresh(layout.places.actions, chosen.center().x(), colour)
        covered = QRectF(self._actions.geometry()) if self._actions.width() else QRectF()
        self._place_side_bets(layout.places.side_circles)
        self._offer.setVisible(offer is not None)
        if offer:
            room = QRectF(layout.places.speech)
            if covered.intersects(room):
                room.setBottom(covered.top() - px(6))
            self._offer.show_offer(offer, room, self._bets.needs_top_up)
            covered = covered.united(inset(QRectF(self._offer.geometry()), -px(14)))
        if not self._scene.is_shuffling:
            self._scene.cover(covered.united(layout.places.side_bets) if len(spots) > 1 else covered)
        own_seats, selected = self._bets.turns.own_seats, self._bets.turns.seat
        for seat, button in enumerate(self._seats):
            button.setVisible(seat in own_seats and not self._scene.is_shuffling)  # a tap then skips it
        self._face.setVisible(selected in own_seats and not self._scene.is_shuffling)
        for seat in own_seats:
            button, place, spot = self._seats[seat], layout.places.seats[seat], spots[seat]
            seated, number = spot.seated, spot.number
            circle, plate = place.spots[0].circle, place.plate
            if len(spots) == 1:  # that plate is wide, and reaches under the free seats
                plate = centred_on(plate.center(), circle.width(), plate.height())
            button.setGeometry(circle.united(plate).toRect())
            if seat == selected:
                self._place_face(place.plate, button)
            amount = (
                secret_bet(self._bets.turns.is_locked(seat))[0]
                if self._bets.turns.is_hidden(seat)
                else wager_text(spot.wager) or whole(0)
            )
            button.set_label(
                seat_name(seated.player, number), tr("Sitting out") if seated.sitting_out else amount
            )
            button.set_chosen(seat == selected and not self._bets.turns.all_locked)
        self._place_free_seats(layout.places.seats[0].spots[0].circle, layout.places.side_circles)

    def _place_side_bets(self, places: Sequence[SideCircle]) -> None:
        for number, (bet, (circle, label)) in enumerate(self._side_bets.items()):
            for button in (circle, label):
                button.setVisible(bool(places) and not self._scene.is_shuffling)
            if places:
                circle.setGeometry(places[number].room.toRect())
                circle.set_label(side_bet_name(bet), whole(self._bets.spot.side_stakes.on(bet)))
                circle.set_chosen(bet == self._bets.circle)
                label.setGeometry(places[number].label.toRect())

    def _place_face(self, plate: QRectF, seat: HotSpot) -> None:
        """Lay a button over the disc on the selected player's plate, and keep the seat's button above it."""
        side, name = max(plate.height(), theme.SMALLEST_TARGET), self._bets.selected.player.name
        left = min(plate.left(), plate.center().x() - side / 2)
        self._face.setGeometry(QRectF(left, plate.bottom() - side, side, side).toRect())
        if self._face.geometry().intersects(seat.geometry()):
            height = max(self._face.y() - seat.y(), theme.SMALLEST_TARGET)
            seat.setGeometry(seat.x(), self._face.y() - height, seat.width(), height)
        self._face.set_label(tr("Face and colour: {name}").format(name=name))

    def _place_free_seats(self, circle: QRectF, side_bets: Sequence[SideCircle]) -> None:
        is_alone = len(self._bets.spots) == 1 < self._bets.rules.seats
        self._free_seat.setVisible(is_alone)
        self._free_spot.setVisible(is_alone and self._bets.can_add_spot)
        width = max(136, circle.width() * (0.62 if metrics.narrow else 0.72))
        reach = circle.width() / 2 + width * (0.62 if metrics.narrow else 1)
        room, shape = centred_on(circle.center() + QPointF(reach, 0), width, width * 0.7), self._scene.shape
        if side_bets:  # beyond them if the cloth is wide enough, and otherwise above them
            taken, label = max(side_bets, key=lambda each: each.room.right())
            room.moveRight(min(taken.right() + 2 * shape.gap + width, shape.width - shape.side_rail - 2))
            room.moveBottom(min(room.bottom(), (taken if room.left() < taken.right() else label).top()))
        self._free_seat.setGeometry(room.toRect())
        self._free_spot.setGeometry(room.translated(2 * (circle.center() - room.center()).x(), 0).toRect())

    def _bar(self) -> QWidget:
        bets = self._bets
        self._undo = _small_button("undo", tr("Undo"), bets.undo)
        self._clear = _small_button("clear", tr("Clear"), bets.clear)
        self._double = _small_button("twice", "×2", bets.double)
        self._amount = _small_button("amount", tr("Type"), self._ask_amount)
        self._hint = _small_button("bet_hint", tr("Hint"), self._offers.advice.ask)
        self._hint.label_icon = Icon.BULB
        self._next_seat = _small_button("next_seat", "", self._move_on)
        self._lock = bar_button("lock_bet", "", self.guarded(bets.lock), ButtonStyle.PRIMARY)
        self._deal = bar_button("deal", tr("Deal"), self.guarded(self._session.deal), ButtonStyle.PRIMARY)
        small = [(button, 3) for button in (self._undo, self._clear, self._double, self._amount, self._hint)]
        large = [(button, 6 if metrics.narrow else 10) for button in (self._lock, self._deal)]
        self._row = stretch_row(*small, (self._next_seat, 5), *large, gap=6 if metrics.narrow else 12)
        return container(self._row)

    def _move_on(self) -> None:
        if self._bets.turns.is_asking_round:  # a double tap must not take someone's turn
            self.guard([self._next_seat, self._deal])
        self._bets.move_on()

    def _add_chip(self, value: int, clay: str, chip: QRectF) -> None:
        self._scene.toss(value, clay, chip)
        self._bets.add(value)

    def _tap_seat(self, seat: int) -> None:
        if seat == self._bets.turns.seat and self._bets.can_bet:
            self._tap_circle(None)
        else:
            self._bets.select(seat)
            self.guard([self._seats[seat], self._face])

    def _tap_circle(self, circle: SideBet | None) -> None:
        """A second tap opens the number pad."""
        if circle == self._bets.circle:
            self._ask_amount()
        else:
            self._bets.select_circle(circle)
            self.guard([self._side_bets[circle][0] if circle else self._seats[self._bets.turns.seat]])

    def _ask_amount(self) -> None:
        self.navigator.ask_number(self._bets.question())


def _small_button(name: str, label: str, on_tap: Callable[[], object]) -> Button:
    return Button(name, label, on_tap, height=BAR_HEIGHT, text_size=17 if metrics.narrow else 22)
