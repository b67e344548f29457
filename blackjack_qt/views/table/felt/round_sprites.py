"""Turns what lies on the felt into sprites."""

from functools import partial

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF
from PySide6.QtGui import QPixmap

from blackjack_qt.game.settlement import Outcome
from blackjack_qt.game.side_bets import SideBet
from blackjack_qt.viewmodels.table.felt import Ending, FeltState, HandState, SeatState, ShoeState, Texts
from blackjack_qt.views import theme
from blackjack_qt.views.art import Face
from blackjack_qt.views.painting import LEFT, centred_on, inset
from blackjack_qt.views.table.felt.bet_sprites import BetLayout
from blackjack_qt.views.table.felt.sprites import ENTERING_SCALE, Key, Layer, Sprite
from blackjack_qt.views.table.layout.fans import (
    CARD_HEIGHT,
    EASY_FAN,
    OPEN_FAN,
    SMALLEST_BADGE,
    HandPlace,
    HandShape,
    beside_the_dealer,
)
from blackjack_qt.views.table.layout.places import SeatPlace, place_bets, place_round
from blackjack_qt.views.table.layout.shape import TableShape
from blackjack_qt.views.table.pictures.cloth import lettering_picture
from blackjack_qt.views.table.pictures.glows import AMBER, glow_picture, glow_sprite, rays_picture
from blackjack_qt.views.table.pictures.labels import (
    headline_picture,
    is_narrow,
    lone_plate_picture,
    pill_picture,
    plate_picture,
)
from blackjack_qt.views.table.pictures.pieces import (
    CardLook,
    chip_tray_picture,
    cut_card_picture,
    frame_picture,
    lying_card,
    shoe_picture,
    tray_picture,
)
from blackjack_qt.wording import numbers
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.matches import rank_text
from blackjack_qt.wording.numbers import Tone
from blackjack_qt.wording.tables import lettering

DEALER = -1
"""A sprite's key has this for the dealer's seat."""
LETTERING, HEADLINE, CHIP_TRAY = ("lettering", 0, 0, 0), ("headline", 0, 0, 0), ("chip tray", 0, 0, 0)
FIRST, SIDE_WINS = ("first", 0, 0, 0), ("side wins", 0, 0, 0)
TILTS = (-2.2, 0.8, 2.0, -0.6, 1.4)
SMALLEST_TILTED = 80


class FeltLayout:
    """One state of the felt at one size: its sprites, and what a screen reader finds where."""

    def __init__(self, state: FeltState, shape: TableShape) -> None:
        hands = [
            [
                HandShape(len(hand.cards), hand.doubled, OPEN_FAN if hand.blackjack else EASY_FAN)
                for hand in seat.hands
            ]
            for seat in state.seats
        ]
        if state.betting:
            chosen, side_bets = state.active[0] if state.active else None, len(SideBet) * state.has_circles
            self.places = place_bets(shape, len(state.seats), chosen, side_bets)
        else:
            self.places = place_round(shape, len(state.dealer.cards), hands, state.active, state.has_chances)
        self.state, self.shape = state, shape
        self.largest_card = round(shape.arrangement.lone_card * CARD_HEIGHT * shape.scale)
        self._bets = BetLayout(state, shape, self.places)
        self.sprites: dict[Key, Sprite] = self._bets.sprites
        self.descriptions: list[tuple[str, QRectF]] = [
            (", ".join(lettering(state.table.rules)), shape.lettering)
        ]
        self._add_shoe_and_tray(state.shoe or ShoeState.of(state.table.rules, None))
        self._add_dealer()
        for number, (seat, place) in enumerate(zip(state.seats, self.places.seats, strict=True)):
            self._add_seat(number, seat, place)
        self._add_markers()
        if state.ending:
            self._add_headline(state.ending)
        elif state.side_wins:
            self._add_side_wins()
        else:
            self._add_lettering()

    @property
    def active_hand(self) -> HandPlace | None:
        if self.state.betting or self.state.active is None:
            return None
        seat, index = self.state.active
        return self.places.seats[seat].hands[index]

    def next_card(self, seat: int, index: int) -> Sprite:
        """Return a face-down card that lies a little way from the shoe towards a hand."""
        shoe, hand = self.shape.shoe.center(), self.places.seats[seat].hands[index]
        way = QLineF(shoe, hand.bounds.center())
        way.setLength(self.shape.shoe.width() * 0.6)
        look = CardLook(hand.card_height * ENTERING_SCALE, self.largest_card)
        return Sprite(partial(lying_card, None, look), way.p2(), Layer.CARDS, shoe, shoe)

    def plate(self, number: int, counting: int | None = None) -> "partial[QPixmap]":
        """Return a seat's name plate, with `counting` in place of its purse while that is counted up."""
        seat, place = self.state.seats[number], self.places.seats[number]
        notes = seat.note or (() if seat.purse is None else self._purse(seat.purse))
        if counting is not None:
            notes = self._purse(counting)
        elif self.state.ending and seat.purse is not None and is_narrow(place.plate.size()):
            notes = self._purse(seat.purse)
        if seat.is_computer and not self.state.table.policy.is_match:
            notes = (*(" · ".join((tr("Computer"), note)) for note in notes[:2]), *notes)
        if seat.rank:
            notes = (*(f"{rank_text(seat.rank)} · {note}" for note in notes), *notes[-1:])
        if len(self.state.seats) == 1 and notes:
            return partial(lone_plate_picture, place.plate.size(), seat.name, notes, seat.look)
        is_active = seat is self.state.active_seat
        return partial(
            plate_picture, place.plate.size(), seat.name, notes, seat.look, is_active, seat.sitting_out
        )

    def _purse(self, purse: int) -> Texts:
        """Among several plates none has the unit, since some would have no room for it."""
        figures = numbers.shortened(purse)
        return (numbers.chips(purse), *figures) if len(self.state.seats) == 1 else figures

    def _add_lettering(self) -> None:
        """Before the deal the dealer's chips lie where the cards will, and the lettering just below them."""
        shape, centre = self.shape, self.shape.lettering.center()
        if self.state.betting:
            tray, beyond = shape.chip_tray, QPointF(shape.width / 2, -shape.chip_tray.height())
            chips = partial(chip_tray_picture, tray.size())
            self.sprites[CHIP_TRAY] = Sprite(chips, tray.center(), Layer.CLOTH, beyond, beyond)
            centre.setY(tray.bottom() + shape.gap + shape.lettering.height() / 2)
        rules = partial(lettering_picture, shape.lettering.size(), lettering(self.state.table.rules))
        self.sprites[LETTERING] = Sprite(rules, centre, Layer.CLOTH)

    def _add_side_wins(self) -> None:
        """What side bets have won stays in the lettering's place while the hands are played."""
        room, words = self.shape.band, self.state.side_win_words(self.state.side_wins)
        picture = partial(headline_picture, room.size(), *words, theme.PALE_GOLD, 0.3)
        self.sprites[SIDE_WINS] = Sprite(picture, room.center(), Layer.LABELS)
        self.descriptions.append((". ".join(words), room))

    def _add_headline(self, ending: Ending) -> None:
        room, seats = self.places.headline, len(self.state.seats)
        ink, share = theme.TEXT, 0.36
        if ending.tone is Tone.GOOD:
            ink, share = theme.PALE_GOLD, 0.53 if seats == 1 and ending.outcome is Outcome.BLACKJACK else 0.44
        picture = partial(headline_picture, room.size(), ending.headline, ending.why, ink, share)
        self.sprites[HEADLINE] = Sprite(picture, room.center() - QPointF(0, self.shape.gap), Layer.LABELS)
        self.descriptions.append((f"{ending.headline}. {ending.why}. {ending.spoken}", room))
        if ending.tone is Tone.GOOD and seats <= 2:  # their large glows would pale the words
            behind = room.adjusted(0, -0.1 * room.height(), 0, 0.4 * room.height())
            shade = theme.felt_colour(self.state.table).darker(150)
            self.sprites["shade", 0, 0, 0] = glow_sprite(glow_picture, behind, shade, Layer.GLOW + 0.5)

    def _add_shoe_and_tray(self, shoe: ShoeState) -> None:
        shape = self.shape
        filled = max(0, shoe.dealt - len(self.state.cards)) / shoe.size
        self.sprites["shoe", 0, 0, 0] = Sprite(
            partial(shoe_picture, shape.shoe.width(), shoe, self.largest_card),
            shape.shoe.center(),
            Layer.CLOTH + 1,
            is_label=True,
        )
        tray = partial(tray_picture, shape.tray.size(), filled, self.largest_card)
        self.sprites["tray", 0, 0, 0] = Sprite(tray, shape.tray.center(), Layer.CLOTH, is_label=True)
        if shoe.is_cut:
            height = max(56, shape.tray.width() * 0.85)
            centre = shape.tray.center() + QPointF(0, shape.tray.height() * 0.1)
            self.sprites["cut card", 0, 0, 0] = Sprite(
                partial(cut_card_picture, height), centre, Layer.CLOTH + 2, shape.shoe.center()
            )
            self.descriptions.append((tr("Last round before the shuffle"), shape.tray))

    def _add_dealer(self) -> None:
        """Add the dealer's cards and, beside them, their total, the insurance and the house's profit."""
        state, shape, place = self.state, self.shape, self.places.dealer
        self._add_cards(DEALER, 0, state.dealer, place)
        tall, low = place.badge.height(), max(SMALLEST_BADGE, place.badge.height() * 0.86)
        rows = [(state.dealer.badge, Tone.PLAIN, tall), (*state.insurance, low)]
        if state.ending:
            rows.append((state.ending.dealer_profit, Tone.ACTIVE, low))
        rows = [row for row in rows if row[0]]
        rooms = beside_the_dealer(place, shape.shoe, [height for *_, height in rows])
        for row, ((texts, tone, _), room) in enumerate(zip(rows, rooms, strict=True)):
            picture = partial(pill_picture, texts, room.size(), theme.TONES[tone], theme.PILL, LEFT)
            self.sprites["badge", DEALER, 0, row] = Sprite(
                picture, room.center(), Layer.LABELS, is_label=True
            )

    def _add_seat(self, number: int, seat: SeatState, place: SeatPlace) -> None:
        self.sprites["plate", number, 0, 0] = Sprite(self.plate(number), place.plate.center(), Layer.LABELS)
        rank, first = (
            rank_text(seat.rank) if seat.rank else "",
            tr("plays first") if number == self.state.first else "",
        )
        self.descriptions.append(("   ".join(filter(None, (seat.spoken, rank, first))), place.plate))
        for index, (hand, hand_place) in enumerate(zip(seat.hands, place.hands, strict=False)):
            self._add_cards(number, index, hand, hand_place)
            self._add_badge(number, index, hand, hand_place)
            self._add_glow(number, index, hand, hand_place)
        if len(place.spots) < len(place.hands):
            rect = inset(place.hand_bounds, 0, -self.shape.gap / 2).translated(0, self.shape.gap / 2)
            frame = partial(frame_picture, rect.size(), theme.PLAYER_COLOURS[seat.colour])
            self.sprites["frame", number, 0, 0] = Sprite(frame, rect.center(), Layer.CLOTH, size=rect.width())
        self.descriptions += self._bets.descriptions[number]

    def _add_markers(self) -> None:
        """Mark who plays first and, as the last round is paid, who leads. Both slide from seat to seat."""
        state, places = self.state, self.places.seats
        hides_chips = state.first is not None and not state.betting and state.seats[state.first].side_bets
        if state.first is not None and not state.is_paid and not hides_chips:
            plate = places[state.first].plate
            room = QSizeF(plate.width() * 0.4, max(20, plate.height() * 0.46))
            texts = ("►",) if theme.metrics.narrow else (tr("Starts"), "►")  # the word would cover the bet
            marker = partial(pill_picture, texts, room, theme.GROUND, theme.TEXT, LEFT)
            centre = plate.topLeft() + QPointF(room.width() * 0.45, -room.height() * 0.28)
            self.sprites[FIRST] = Sprite(marker, centre, Layer.LABELS + 1)
        leaders = [place.meter for seat, place in zip(state.seats, places, strict=True) if seat.rank == 1]
        for number, meter in enumerate(leaders if state.has_chances and state.is_paid else ()):
            lead = partial(
                pill_picture, (tr("In the lead"), rank_text(1)), meter.size(), theme.GROUND, theme.GOLD
            )
            self.sprites["lead", 0, 0, number] = Sprite(lead, meter.center(), Layer.LABELS + 1)

    def _add_glow(self, seat: int, index: int, hand: HandState, place: HandPlace) -> None:
        """A win glows gold, a blackjack or a Charlie has rays, and the active hand its player's colour."""
        is_alone = len(self.state.seats) == 1
        if hand.is_paid_blackjack or (hand.charlie and hand.tone is Tone.GOOD):
            draw, colour, reach = rays_picture, AMBER, 2.6 if is_alone else 1.3
        elif hand.result and hand.result.profit > 0:
            draw, colour, reach = glow_picture, theme.GOLD, 1.5 if is_alone else 1
        elif self.state.active == (seat, index) and len(self.state.hands) > 2:
            draw, colour, reach = glow_picture, theme.PLAYER_COLOURS[self.state.seats[seat].colour], 1
        else:
            return
        centre, size = place.bounds.center(), place.bounds.size() + QSizeF(1, 0.8) * place.card_height * reach
        cloth = QSizeF(self.shape.width - 2 * self.shape.side_rail, 2 * (self.shape.height - centre.y()))
        rect = centred_on(centre, min(size.width(), cloth.width()), min(size.height(), cloth.height()))
        self.sprites["glow", seat, index, 0] = glow_sprite(draw, rect, colour)

    def _add_cards(self, seat: int, index: int, hand: HandState, place: HandPlace) -> None:
        has_lost = seat != DEALER and (hand.is_out or bool(hand.result and hand.result.profit < 0))
        for position, (card, rect) in enumerate(zip(hand.cards, place.cards, strict=True)):
            angle = (
                0 if seat == DEALER or place.card_height < SMALLEST_TILTED else TILTS[position % len(TILTS)]
            )
            if is_sideways := rect.width() > rect.height():
                angle = 90
            face = Face.of(place.small_faces, position == len(hand.cards) - 1, is_sideways)
            look = CardLook(place.card_height, self.largest_card, angle, face, has_lost)
            self.sprites["card", seat, index, position] = Sprite(
                partial(lying_card, card, look),
                rect.center(),
                Layer.CARDS + position,
                self.shape.shoe.center(),
                self.shape.tray.center(),
                partial(lying_card, None, look) if card else None,
                size=look.height,
            )
        if hand.cards:
            self.descriptions.append((hand.spoken, place.bounds))

    def _add_badge(self, seat: int, index: int, hand: HandState, place: HandPlace) -> None:
        ink, face, texts = theme.TONES[hand.tone], theme.PILL, hand.badge
        if hand.tone is Tone.ACTIVE:
            is_alone = len(self.state.seats) == 1
            ink, face = (
                theme.GROUND,
                theme.GOLD if is_alone else theme.PLAYER_COLOURS[self.state.seats[seat].colour],
            )
        if texts:
            if place.small_faces:  # they are all short of width
                texts = tuple(text.replace(" · ", "\N{HAIR SPACE}·\N{HAIR SPACE}") for text in texts)
                texts += (texts[-1].split()[0],)
            picture = partial(pill_picture, texts, place.badge.size(), ink, face, place.badge_align)
            self.sprites["badge", seat, index, 0] = Sprite(
                picture, place.badge.center(), Layer.LABELS, is_label=True
            )
