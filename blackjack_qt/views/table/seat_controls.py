"""The buttons that lie on and around the seats before the deal."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QObject, QPointF, QRectF, Signal
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QWidget

from blackjack_qt.game.rules import LIMITS
from blackjack_qt.game.side_bets import SideBet
from blackjack_qt.viewmodels.support.navigation import PageId
from blackjack_qt.viewmodels.table.bets import BetsViewModel
from blackjack_qt.views import theme
from blackjack_qt.views.page import Page
from blackjack_qt.views.painting import centred_on, dashed, fill, inset, on_two_lines, text_width, write
from blackjack_qt.views.table.felt.round_sprites import FeltLayout
from blackjack_qt.views.table.felt.view import Felt
from blackjack_qt.views.table.layout.places import SeatPlace
from blackjack_qt.views.table.layout.shape import TableShape
from blackjack_qt.views.table.layout.spots import SideCircle
from blackjack_qt.views.theme import metrics
from blackjack_qt.views.widgets.button import Button, HotSpot
from blackjack_qt.views.widgets.icons import Icon, draw_icon
from blackjack_qt.views.widgets.layouts import row
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.numbers import whole
from blackjack_qt.wording.seats import seat_name, secret_bet
from blackjack_qt.wording.side_bets import side_bet_name, wager_text

FREE = theme.translucent(theme.GROUND, 60)


class FreeSeat(Button):
    """A dashed circle that invites another player, or another hand."""

    def __init__(self, name: str, label: str, on_tap: Callable[[], object], felt: Felt) -> None:
        super().__init__(name, label, on_tap)
        self.setParent(felt)

    def paint_face(self, painter: QPainter, rect: QRectF) -> None:
        dashed(painter, theme.translucent(theme.PALE_GOLD, 170), theme.SHADE if self.isDown() else FREE)
        painter.drawEllipse(inset(rect, 2))
        plus = rect.adjusted(0, rect.height() * 0.14, 0, -rect.height() * 0.46)
        draw_icon(painter, Icon.PLUS, plus, theme.PALE_GOLD)
        words = inset(rect, rect.width() * 0.14, 0).adjusted(0, rect.height() * 0.42, 0, -rect.height() * 0.2)
        font = theme.text_font(15)
        text = self.label if text_width(self.label, font) <= words.width() else on_two_lines(self.label)
        write(painter, words, text, font, theme.PALE_GOLD)


class SeatAction(Button):
    """A button that looks like a free seat, with dashes in its player's colour."""

    sign = ""

    def corner(self) -> float:
        return self.height() / 2

    def paint_face(self, painter: QPainter, rect: QRectF) -> None:
        dashed(painter, self.colour or theme.PALE_GOLD, theme.SHADE if self.isDown() else FREE)
        painter.drawRoundedRect(inset(rect, 2), self.corner() - 2, self.corner() - 2)
        words = inset(rect, self.corner() * 0.75, 0)
        texts = [f"{self.sign} {self.label}".strip(), on_two_lines(self.label)]
        write(painter, words, texts, theme.text_font(16), theme.PALE_GOLD)


class SideBetLabel(Button):
    """A side bet's name, lettered on the cloth, above a word that says that a tap gives its odds."""

    def __init__(self, bet: SideBet, on_tap: Callable[[], object], felt: Felt) -> None:
        super().__init__(f"pay_table_{bet}", side_bet_name(bet), on_tap, caption=tr("Odds"))
        self.setParent(felt)
        self.setMinimumHeight(theme.SMALLEST_TARGET)
        self.setAccessibleName(f"{self.label}: {self.caption}")

    def paint_face(self, painter: QPainter, rect: QRectF) -> None:
        fill(painter, inset(rect, 2), self.corner(), theme.DEEP_SHADE if self.isDown() else FREE)
        name = inset(rect, 4, 0).adjusted(0, rect.height() * 0.1, 0, -rect.height() * 0.48)
        write(painter, name, self.label, theme.font(rect.height() * 0.3, bold=True), theme.PALE_GOLD)
        odds = name.translated(0, rect.height() * 0.38)
        write(painter, odds, f"{self.caption} »", theme.font(rect.height() * 0.27))


class SeatActions(QWidget):
    """The buttons above the selected circle, which add or remove a hand or sit the player out."""

    used = Signal()
    """Another of its buttons may now lie under the finger."""

    def __init__(self, bets: BetsViewModel, felt: Felt) -> None:
        super().__init__(felt)
        self._bets = bets
        on_felt = partial(SeatAction, height=48)
        self._add = on_felt("add_hand", tr("Add a hand"), bets.drafts.add_spot)
        self._remove = on_felt("remove_hand", tr("Remove this hand"), bets.drafts.remove_spot)
        self._watch = on_felt("watch", tr("Sit out and watch"), bets.watch)
        self._add.sign = "+"
        for button in (self._add, self._remove, self._watch):
            button.clicked.connect(self.used)
        self.setLayout(row((self._add, 1), (self._remove, 1), (self._watch, 1), gap=8))

    def refresh(self, room: QRectF, middle: float, colour: QColor) -> None:
        """A player who is alone on the felt has a free seat to tap instead."""
        bets = self._bets
        shown = {
            self._add: bets.drafts.can_add_spot and len(bets.spots) > 1,
            self._remove: bets.drafts.can_remove_spot,
            self._watch: bets.can_watch and not bets.drafts.can_remove_spot and not bets.turns.all_locked,
        }
        for button, is_shown in shown.items():
            button.colour = colour
            button.setVisible(is_shown)
            button.update()
        width = room.width() * sum(shown.values()) / 2
        left = max(room.left(), min(middle - width / 2, room.right() - width))
        self.setGeometry(QRectF(left, room.top(), width, room.height()).toRect())


class SeatControls(QObject):
    """Lays buttons over the seats, circles and face that the felt draws, and handles their taps."""

    face_tapped = Signal(object)

    def __init__(self, bets: BetsViewModel, page: Page, felt: Felt) -> None:
        super().__init__(felt)
        self._bets, self._page, navigator = bets, page, page.navigator
        seats = range(LIMITS["seats"][-1])
        self._seats = [HotSpot(f"seat_{seat}", partial(self._tap_seat, seat), felt) for seat in seats]
        self._face = HotSpot("face", lambda: self.face_tapped.emit(bets.selected.player), felt)
        self._side_bets = {
            bet: (
                HotSpot(f"side_bet_{bet}", partial(self._tap_circle, bet), felt),
                SideBetLabel(bet, partial(navigator.show_pay_table, bet), felt),
            )
            for bet in SideBet
        }
        add_player = partial(navigator.go, PageId.PLAYERS)
        self._free_seat = FreeSeat("free_seat", tr("Add a player"), add_player, felt)
        self._free_spot = FreeSeat("add_hand", tr("Add a hand"), bets.drafts.add_spot, felt)
        self._actions = SeatActions(bets, felt)
        self._actions.used.connect(partial(page.guard, self._actions.findChildren(Button)))

    @property
    def actions_rect(self) -> QRectF:
        return QRectF(self._actions.geometry()) if self._actions.width() else QRectF()

    def place(self, layout: FeltLayout, is_usable: bool) -> None:
        """The buttons are hidden while they cannot be used, so that a tap skips the shuffle."""
        turns, places = self._bets.turns, layout.places
        own_seats, selected = turns.own_seats, turns.seat
        colour = theme.PLAYER_COLOURS[layout.state.seats[selected].colour]
        self._actions.setVisible(is_usable)
        self._actions.refresh(places.actions, places.seats[selected].spots[0].room.center().x(), colour)
        self._place_side_bets(places.side_circles if is_usable else ())
        for seat, button in enumerate(self._seats):
            button.setVisible(is_usable and seat in own_seats)
        for seat in own_seats:
            self._place_seat(seat, places.seats[seat])
        self._face.setVisible(is_usable and selected in own_seats)
        self._place_face(places.seats[selected].plate, self._seats[selected])
        self._place_free_seats(places.seats[0].spots[0].circle, places.side_circles, layout.shape)

    def _place_seat(self, seat: int, place: SeatPlace) -> None:
        turns, button = self._bets.turns, self._seats[seat]
        spot, circle, plate = turns.spots[seat], place.spots[0].circle, place.plate
        if len(turns.spots) == 1:  # that plate is wide, and reaches under the free seats
            plate = centred_on(plate.center(), circle.width(), plate.height())
        button.setGeometry(circle.united(plate).toRect())
        amount = wager_text(spot.wager) or whole(0)
        if spot.seated.sitting_out:
            amount = tr("Sitting out")
        elif turns.is_hidden(seat):
            amount = secret_bet(turns.is_locked(seat))[0]
        button.set_label(seat_name(spot.seated.player, spot.number), amount)
        button.set_chosen(seat == turns.seat and not turns.all_locked)

    def _place_side_bets(self, places: Sequence[SideCircle]) -> None:
        for number, (bet, (circle, label)) in enumerate(self._side_bets.items()):
            for button in (circle, label):
                button.setVisible(bool(places))
            if places:
                circle.setGeometry(places[number].room.toRect())
                circle.set_label(side_bet_name(bet), whole(self._bets.turns.spot.side_stakes.on(bet)))
                circle.set_chosen(bet == self._bets.drafts.circle)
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

    def _place_free_seats(self, circle: QRectF, side_bets: Sequence[SideCircle], shape: TableShape) -> None:
        is_alone = len(self._bets.spots) == 1 < self._bets.rules.seats
        self._free_seat.setVisible(is_alone)
        self._free_spot.setVisible(is_alone and self._bets.drafts.can_add_spot)
        width = max(136, circle.width() * (0.62 if metrics.narrow else 0.72))
        reach = circle.width() / 2 + width * (0.62 if metrics.narrow else 1)
        room = centred_on(circle.center() + QPointF(reach, 0), width, width * 0.7)
        if side_bets:  # beyond them if the cloth is wide enough, and otherwise above them
            taken, label = max(side_bets, key=lambda each: each.room.right())
            room.moveRight(min(taken.right() + 2 * shape.gap + width, shape.width - shape.side_rail - 2))
            room.moveBottom(min(room.bottom(), (taken if room.left() < taken.right() else label).top()))
        self._free_seat.setGeometry(room.toRect())
        self._free_spot.setGeometry(room.translated(2 * (circle.center() - room.center()).x(), 0).toRect())

    def _tap_seat(self, seat: int) -> None:
        if seat == self._bets.turns.seat and self._bets.turns.can_bet:
            self._tap_circle(None)
        else:
            self._bets.select(seat)
            self._page.guard([self._seats[seat], self._face])

    def _tap_circle(self, circle: SideBet | None) -> None:
        """A second tap opens the number pad."""
        if circle == self._bets.drafts.circle:
            self._page.navigator.ask_number(self._bets.question())
        else:
            self._bets.drafts.select_circle(circle)
            button = self._side_bets[circle][0] if circle else self._seats[self._bets.turns.seat]
            self._page.guard([button])
