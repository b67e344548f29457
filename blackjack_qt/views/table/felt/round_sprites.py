"""Turns what lies on the felt into sprites."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QLineF, QPointF, QSizeF
from PySide6.QtGui import QPixmap

from blackjack_qt.game.settlement import Outcome
from blackjack_qt.game.side_bets import SideBet
from blackjack_qt.viewmodels.table.felt import (
    Ending,
    FeltState,
    HandState,
    SeatState,
    ShoeState,
    SideWin,
    Texts,
)
from blackjack_qt.views import theme
from blackjack_qt.views.art import Face
from blackjack_qt.views.painting import LEFT, centred_on, inset
from blackjack_qt.views.table.felt.bet_sprites import BetLayout
from blackjack_qt.views.table.felt.sprites import ENTERING_SCALE, Key, Layer, Sprite, drawn_in
from blackjack_qt.views.table.layout.bet_places import place_bets
from blackjack_qt.views.table.layout.fans import (
    CARD_HEIGHT,
    EASY_FAN,
    OPEN_FAN,
    SMALLEST_BADGE,
    HandPlace,
    HandShape,
    beside_the_dealer,
)
from blackjack_qt.views.table.layout.places import SeatPlace, place_round
from blackjack_qt.views.table.layout.shape import TableShape
from blackjack_qt.views.table.pictures.cloth import lettering_picture
from blackjack_qt.views.table.pictures.glows import AMBER, glow_picture, glow_sprite, rays_picture
from blackjack_qt.views.table.pictures.labels import (
    headline_picture,
    is_narrow,
    lone_plate_picture,
    pill_picture,
    pill_sprite,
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
CENTREPIECES = Key("lettering"), Key("headline"), Key("chip tray"), Key("side wins")
"""These lie in the middle of the table, and make way for whatever covers them."""
LETTERING, HEADLINE, CHIP_TRAY, SIDE_WINS = CENTREPIECES
FIRST = Key("first")
TILTS = (-2.2, 0.8, 2.0, -0.6, 1.4)
SMALLEST_TILTED = 80


class FeltLayout:
    """One state of the felt at one size: its sprites, and what a screen reader finds where."""

    def __init__(self, state: FeltState, shape: TableShape) -> None:
        if state.betting:
            chosen, side_bets = state.active[0] if state.active else None, len(SideBet) * state.has_circles
            self.places = place_bets(shape, len(state.seats), chosen, side_bets)
        else:
            hands = [[_shape_of(hand) for hand in seat.hands] for seat in state.seats]
            self.places = place_round(shape, len(state.dealer.cards), hands, state.active, state.has_chances)
        self.state, self.shape = state, shape
        self.largest_card = round(shape.arrangement.lone_card * CARD_HEIGHT * shape.scale)
        self._bets = BetLayout(state, shape, self.places)
        self.sprites = self._bets.sprites
        self.descriptions = [(", ".join(lettering(state.table.rules)), shape.lettering)]
        self._add_shoe_and_tray(state.shoe or ShoeState.of(state.table.rules, None))
        self._add_dealer()
        for number, (seat, place) in enumerate(zip(state.seats, self.places.seats, strict=True)):
            self._add_seat(number, seat, place)
        self._add_markers()
        if state.ending:
            self._add_headline(state.ending)
        elif wins := state.side_wins:  # they stay in the lettering's place while the hands are played
            centre = shape.lettering.center() + QPointF(0, shape.gap)
            self.sprites[SIDE_WINS] = self.side_wins(wins, 0.3)._replace(centre=centre)
            self.descriptions.append((". ".join(state.side_win_words(wins)), shape.band))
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

    def side_wins(self, wins: Sequence[SideWin], share: float) -> Sprite:
        """Return a headline for these wins, whose letters take this share of the band's height."""
        headline, line = self.state.side_win_words(wins)
        band = self.shape.band
        return drawn_in(band, Layer.LABELS, headline_picture, headline, line, theme.PALE_GOLD, share)

    def plate(self, number: int, counting: int | None = None) -> "partial[QPixmap]":
        """Return a seat's name plate, with `counting` in place of its purse while that is counted up."""
        seat, size = self.state.seats[number], self.places.seats[number].plate.size()
        notes = seat.note or (() if seat.purse is None else self._purse(seat.purse))
        if counting is not None:
            notes = self._purse(counting)
        elif self.state.ending and seat.purse is not None and is_narrow(size):
            notes = self._purse(seat.purse)
        if seat.is_computer and not self.state.table.policy.is_match:
            notes = (*(" · ".join((tr("Computer"), note)) for note in notes[:2]), *notes)
        if seat.rank:
            notes = (*(f"{rank_text(seat.rank)} · {note}" for note in notes), *notes[-1:])
        if len(self.state.seats) == 1 and notes:
            return partial(lone_plate_picture, size, seat.name, notes, seat.look)
        is_active = seat is self.state.active_seat
        return partial(plate_picture, size, seat.name, notes, seat.look, is_active, seat.sitting_out)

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
            self.sprites[Key("shade")] = glow_sprite(glow_picture, behind, shade, Layer.GLOW + 0.5)

    def _add_shoe_and_tray(self, shoe: ShoeState) -> None:
        shape, largest = self.shape, self.largest_card
        filled = max(0, shoe.dealt - len(self.state.cards)) / shoe.size
        self.sprites[Key("shoe")] = drawn_in(shape.shoe, Layer.CLOTH + 1, shoe_picture, shoe, largest)
        self.sprites[Key("tray")] = drawn_in(shape.tray, Layer.CLOTH, tray_picture, filled, largest)
        if shoe.is_cut:
            card = partial(cut_card_picture, max(56, shape.tray.width() * 0.85))
            centre = shape.tray.center() + QPointF(0, shape.tray.height() * 0.1)
            self.sprites[Key("cut card")] = Sprite(card, centre, Layer.CLOTH + 2, shape.shoe.center())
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
            pill = pill_sprite(room, texts, theme.TONES[tone], theme.PILL, LEFT)
            self.sprites[Key("badge", DEALER, 0, row)] = pill

    def _add_seat(self, number: int, seat: SeatState, place: SeatPlace) -> None:
        self.sprites[Key("plate", number)] = Sprite(self.plate(number), place.plate.center(), Layer.LABELS)
        rank = rank_text(seat.rank) if seat.rank else ""
        first = tr("plays first") if number == self.state.first else ""
        self.descriptions.append(("   ".join(filter(None, (seat.spoken, rank, first))), place.plate))
        for index, (hand, hand_place) in enumerate(zip(seat.hands, place.hands, strict=False)):
            self._add_cards(number, index, hand, hand_place)
            self._add_badge(number, index, hand, hand_place)
            self._add_glow(number, index, hand, hand_place)
        if len(place.spots) < len(place.hands):
            rect = inset(place.hand_bounds, 0, -self.shape.gap / 2).translated(0, self.shape.gap / 2)
            frame = drawn_in(rect, Layer.CLOTH, frame_picture, theme.PLAYER_COLOURS[seat.colour])
            self.sprites[Key("frame", number)] = frame._replace(size=rect.width())
        self.descriptions += self._bets.descriptions[number]

    def _add_markers(self) -> None:
        """Mark who plays first and, as the last round is paid, who leads. Both slide from seat to seat."""
        state, places = self.state, self.places.seats
        hides_chips = state.first is not None and not state.betting and state.seats[state.first].side_bets
        if state.first is not None and not state.is_paid and not hides_chips:
            plate = places[state.first].plate
            room = QSizeF(plate.width() * 0.4, max(20, plate.height() * 0.46))
            covers_bet = theme.metrics.narrow or any(hand.secret for hand in state.seats[state.first].hands)
            texts = ("►",) if covers_bet else (tr("Starts"), "►")
            marker = partial(pill_picture, room, texts, theme.GROUND, theme.TEXT, LEFT)
            centre = plate.topLeft() + QPointF(room.width() * 0.45, -room.height() * 0.28)
            self.sprites[FIRST] = Sprite(marker, centre, Layer.LABELS + 1)
        leaders = [place.meter for seat, place in zip(state.seats, places, strict=True) if seat.rank == 1]
        for number, meter in enumerate(leaders if state.has_chances and state.is_paid else ()):
            lead = pill_sprite(meter, (tr("In the lead"), rank_text(1)), theme.GROUND, theme.GOLD)
            self.sprites[Key("lead", position=number)] = lead._replace(layer=Layer.LABELS + 1)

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
        self.sprites[Key("glow", seat, index)] = glow_sprite(draw, rect, colour)

    def _add_cards(self, seat: int, index: int, hand: HandState, place: HandPlace) -> None:
        has_lost = seat != DEALER and (hand.is_out or bool(hand.result and hand.result.profit < 0))
        is_tilted = seat != DEALER and place.card_height >= SMALLEST_TILTED
        for position, (card, rect) in enumerate(zip(hand.cards, place.cards, strict=True)):
            angle = TILTS[position % len(TILTS)] if is_tilted else 0
            if is_sideways := rect.width() > rect.height():
                angle = 90
            face = Face.of(place.small_faces, position == len(hand.cards) - 1, is_sideways)
            look = CardLook(place.card_height, self.largest_card, angle, face, has_lost)
            self.sprites[Key("card", seat, index, position)] = Sprite(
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
        if not (texts := hand.badge):
            return
        if place.small_faces:  # they are all short of width
            texts = tuple(text.replace(" · ", "\N{HAIR SPACE}·\N{HAIR SPACE}") for text in texts)
            texts += (texts[-1].split()[0],)
        ink, face = theme.TONES[hand.tone], theme.PILL
        if hand.tone is Tone.ACTIVE:
            colour = theme.PLAYER_COLOURS[self.state.seats[seat].colour]
            ink, face = theme.GROUND, theme.GOLD if len(self.state.seats) == 1 else colour
        pill = pill_sprite(place.badge, texts, ink, face, place.badge_align)
        self.sprites[Key("badge", seat, index)] = pill


def _shape_of(hand: HandState) -> HandShape:
    return HandShape(len(hand.cards), hand.doubled, OPEN_FAN if hand.blackjack else EASY_FAN)
