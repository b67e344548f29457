"""Turning what lies on the felt into sprites."""

from collections.abc import Sequence
from enum import IntEnum
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPixmap

from blackjack_qt.game.money import whole_chips
from blackjack_qt.game.settlement import INSURANCE_PAYS, Outcome
from blackjack_qt.viewmodels.table.felt import FeltState, HandState, InsuranceState, SeatState, ShoeState
from blackjack_qt.viewmodels.wording import numbers
from blackjack_qt.viewmodels.wording.language import tr
from blackjack_qt.viewmodels.wording.nights import rank_text
from blackjack_qt.viewmodels.wording.numbers import Tone, tone_of
from blackjack_qt.viewmodels.wording.tables import lettering
from blackjack_qt.views import theme
from blackjack_qt.views.art import SMALL_FACE_HEIGHT
from blackjack_qt.views.table.cloth import lettering_picture
from blackjack_qt.views.table.fans import SMALLEST_BADGE, HandPlace, HandShape
from blackjack_qt.views.table.furniture import (
    CardLook,
    circle_picture,
    cut_card_picture,
    glow_picture,
    lying_card,
    shoe_picture,
    stack_picture,
    tray_picture,
)
from blackjack_qt.views.table.geometry import SeatPlace, arrange, arrange_bets, shape_for
from blackjack_qt.views.table.labels import (
    headline_picture,
    pill_picture,
    pill_width,
    plate_picture,
    purse_texts,
)
from blackjack_qt.views.table.shape import TableShape
from blackjack_qt.views.table.spots import (
    bet_stack,
    circle_in,
    foot_of,
    insurance_stack,
    insurance_word,
    offered_stack,
    profit_foot_of,
    winnings_stack,
)
from blackjack_qt.views.table.sprites import Key, Sprite

DEALER = -1
"""The dealer's seat, in a key."""
TILTS = (-2.2, 0.8, 2.0, -0.6, 1.4)


class Layer(IntEnum):
    """What covers what."""

    GLOW = 0
    CLOTH = 1
    CARDS = 10
    CHIPS = 40
    LABELS = 50
    ABOVE_ALL = 60


class FeltLayout:
    """One state of the felt at one size: its sprites, and what a screen reader finds where."""

    def __init__(self, state: FeltState, shape: TableShape) -> None:
        hands = [[HandShape(len(hand.cards), hand.doubled) for hand in seat.hands] for seat in state.seats]
        if state.betting:
            self.places = arrange_bets(shape, len(state.seats), state.active[0] if state.active else 0)
        else:
            shape = shape_for(shape, hands)
            self.places = arrange(shape, len(state.dealer.cards), hands, state.active)
        self.state, self.shape = state, shape
        self.largest_card = round(200 * shape.scale + shape.spare)
        self._bank = QPointF(shape.width / 2, -40 * shape.scale)
        self._insurance_words = self._place_insurance_words()
        self.sprites: dict[Key, Sprite] = {}
        self.descriptions: list[tuple[str, QRectF]] = [
            (", ".join(lettering(state.table.rules)), shape.lettering)
        ]
        self._add_shoe_and_tray(state.shoe or ShoeState.of(state.table.rules, None))
        self._add_dealer()
        for number, (seat, place) in enumerate(zip(state.seats, self.places.seats, strict=True)):
            self._add_seat(number, seat, place)
        if state.ending:
            self.descriptions.append(
                (f"{state.ending.headline}. {state.ending.why}. {state.ending.spoken}", shape.band)
            )

    @property
    def covers_lettering(self) -> bool:
        return any(seat.cell.intersects(self.shape.lettering) for seat in self.places.seats if seat.hands)

    def centrepiece(self) -> dict[Key, Sprite]:
        """The lettering, where the seats leave room for it, or after a round its headline."""
        shape, ending = self.shape, self.state.ending
        if ending is None and self.covers_lettering:
            return {}
        if ending is None:
            picture = partial(
                lettering_picture, shape.lettering.width(), shape.scale, lettering(self.state.table.rules)
            )
            return {("lettering", 0, 0, 0): Sprite(picture, shape.lettering.center(), Layer.CLOTH)}
        share = 0.36
        if ending.tone is Tone.GOOD:
            share = 0.5 if ending.outcome is Outcome.BLACKJACK else 0.44
        ink = theme.PALE_GOLD if ending.tone is Tone.GOOD or len(self.state.seats) > 1 else theme.TEXT
        room = QSizeF(shape.band.width(), shape.band.height())
        picture = partial(headline_picture, room, ending.headline, ending.why, ink, share)
        return {("headline", 0, 0, 0): Sprite(picture, shape.band.center(), Layer.LABELS)}

    def plate(self, number: int, counting: int | None = None) -> "partial[QPixmap]":
        """With `counting`, as it looks while its purse passes that amount."""
        seat, place = self.state.seats[number], self.places.seats[number]
        notes = seat.note or (() if seat.purse is None else purse_texts(seat.purse, place.plate.size()))
        if counting is not None:
            notes = purse_texts(counting, place.plate.size())
        elif seat.insurance and not seat.note and not self._insurance_words:
            notes = (*seat.insurance.words, *notes)
        if seat.is_computer:
            notes = (*(" · ".join((tr("Computer"), note)) for note in notes[:2]), *notes)
        if seat.rank:
            notes = (*(f"{rank_text(seat.rank)} · {note}" for note in notes), *notes[-1:])
        is_active = seat is self.state.active_seat and len(self.state.seats) > 1
        colour = theme.MUTED if seat.sitting_out else theme.PLAYER_COLOURS[seat.colour]
        return partial(
            plate_picture,
            place.plate.size(),
            seat.name,
            notes,
            colour,
            is_active,
            is_computer=seat.is_computer,
        )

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
            self.descriptions.append((tr("Last round of this shoe"), shape.tray))

    def _add_dealer(self) -> None:
        dealer, place, ending = self.state.dealer, self.places.dealer, self.state.ending
        self._add_cards(DEALER, 0, dealer, place)
        rows = [texts for texts in (dealer.badge, ending.dealer_profit if ending else ()) if texts]
        for row, texts in enumerate(rows):
            room = place.badge.translated(0, (row - (len(rows) - 1) / 2) * place.badge.height() * 1.2)
            picture = partial(pill_picture, texts, room.size(), theme.TEXT, theme.DEEP_SHADE, True)
            self.sprites["badge", DEALER, 0, row] = Sprite(
                picture, room.center(), Layer.LABELS, is_label=True
            )

    def _add_seat(self, number: int, seat: SeatState, place: SeatPlace) -> None:
        colour = theme.PLAYER_COLOURS[seat.colour]
        self.sprites["plate", number, 0, 0] = Sprite(self.plate(number), place.plate.center(), Layer.LABELS)
        self.descriptions.append((seat.spoken, place.plate))
        for index, (hand, hand_place) in enumerate(zip(seat.hands, place.hands, strict=False)):
            self._add_cards(number, index, hand, hand_place)
            self._add_badge(number, index, hand, hand_place)
            is_cheered = hand.result is not None and hand.result.profit > 0 and len(self.state.seats) == 1
            if is_cheered or (self.state.active == (number, index) and len(self.state.hands) > 2):
                size = hand_place.bounds.size() + QSizeF(1, 0.8) * hand_place.card_height * (
                    1.5 if is_cheered else 1
                )
                glow = partial(glow_picture, size, theme.GOLD if is_cheered else colour)
                self.sprites["glow", number, index, 0] = Sprite(
                    glow, hand_place.bounds.center(), Layer.GLOW, size=size.width()
                )
        groups = (
            [[hand] for hand in seat.hands] if len(place.spots) == len(seat.hands) else [list(seat.hands)]
        )
        for index, (hands, spot) in enumerate(zip(groups, place.spots, strict=True)):
            self._add_bet(number, index, hands, spot)
        if seat.insurance:
            self._add_insurance(number, seat.insurance, place.spots[0])

    def _add_cards(self, seat: int, index: int, hand: HandState, place: HandPlace) -> None:
        is_out = seat != DEALER and hand.is_out
        for position, (card, rect) in enumerate(zip(hand.cards, place.cards, strict=True)):
            angle = (
                0
                if seat == DEALER or place.card_height < 2 * SMALL_FACE_HEIGHT * 0.7
                else TILTS[position % len(TILTS)]
            )
            if rect.width() > rect.height():
                angle = 90
            look = CardLook(place.card_height, self.largest_card, angle, place.small_faces, is_out)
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
        ink, face, texts = theme.TONES[hand.tone], theme.DEEP_SHADE, hand.badge
        if hand.tone is Tone.ACTIVE:
            is_alone = len(self.state.seats) == 1
            ink, face = (
                theme.GROUND,
                theme.GOLD if is_alone else theme.PLAYER_COLOURS[self.state.seats[seat].colour],
            )
        if texts:
            picture = partial(pill_picture, texts, place.badge.size(), ink, face, place.badge_is_beside)
            self.sprites["badge", seat, index, 0] = Sprite(
                picture, place.badge.center(), Layer.LABELS, is_label=True
            )

    def _add_bet(self, seat: int, index: int, hands: Sequence[HandState], spot: QRectF) -> None:
        state, plate = self.state, self.places.seats[seat].plate.center()
        bet, won = sum(hand.bet for hand in hands), sum(hand.result.profit for hand in hands if hand.result)
        circle = circle_in(spot)
        is_chosen = state.betting and state.active == (seat, 0)
        ink = theme.GOLD if is_chosen else theme.translucent(theme.PALE_GOLD, 150)
        ring = partial(circle_picture, circle.size(), ink, (3 if is_chosen else 1.8) * self.shape.scale)
        self.sprites["circle", seat, index, 0] = Sprite(
            ring, circle.center(), Layer.CLOTH, size=circle.width()
        )
        neighbour, beside = None, QRectF(circle.topRight(), spot.bottomRight())
        if won > 0:
            neighbour = winnings_stack(spot)
            paid = max(1, whole_chips(won))
            winnings = partial(stack_picture, neighbour.width, paid, neighbour.rise, whole_chips(bet))
            self.sprites["winnings", seat, index, 0] = Sprite(
                winnings, neighbour.base, Layer.CHIPS + 1, self._bank, plate
            )
            beside.setLeft(neighbour.base.x() + neighbour.width * 0.6)
        elif index == 0 and (insurance := state.seats[seat].insurance) and insurance.tone is not Tone.BAD:
            neighbour = insurance_stack(spot)
        if kept := whole_chips(bet + min(won, 0)):
            stack = offered_stack(spot) if state.betting else bet_stack(spot, neighbour)
            self.sprites["bet", seat, index, 0] = Sprite(
                partial(stack_picture, stack.width, kept, stack.rise),
                stack.base,
                Layer.CHIPS,
                None if state.betting else plate,
                None if state.betting else self._bank,
                size=stack.width,
            )
        if not state.seats[seat].sitting_out:
            self._add_amount((seat, index), won if state.ending else bet, circle, beside)
            self.descriptions.append((f"{state.seats[seat].name}, {numbers.money(bet)}", circle))

    def _add_amount(self, owner: tuple[int, int], amount: int, circle: QRectF, beside: QRectF) -> None:
        """The bet, and afterwards its profit: beside the chips where there is room, or at their foot."""
        state, is_over = self.state, self.state.ending is not None
        ink, face = theme.TONES[tone_of(amount)] if is_over else theme.PALE_GOLD, theme.DEEP_SHADE
        if (is_over and amount > 0) or (state.betting and state.active == owner):
            ink, face = theme.GROUND, theme.GOLD
        texts, room = numbers.shortened(amount, signed=is_over), self.places.seats[owner[0]].spots[owner[1]]
        height = max(SMALLEST_BADGE + 1, room.height() * 0.4)
        is_crowded = len(state.seats) > 3 or len(state.seats[owner[0]].hands) > 1
        is_under = state.betting or (is_over and is_crowded)  # a win needs the room, and all look alike
        is_beside = not is_under and beside.width() > height * (1 + 0.33 * len(texts[0]))
        if is_beside and is_over and len(state.hands) == 2:
            height = room.height() * 0.66
        pill = profit_foot_of(room) if is_over else foot_of(room)
        if is_beside:
            pill = QRectF(
                beside.left() + 4,
                circle.center().y() - height / 2,
                min(beside.width() - 4, 8 * height),
                height,
            )
        picture = partial(pill_picture, texts, pill.size(), ink, face, is_beside)
        self.sprites[("profit" if is_over else "amount", *owner, int(is_beside))] = Sprite(
            picture, pill.center(), Layer.LABELS
        )

    def _add_insurance(self, seat: int, insurance: InsuranceState, spot: QRectF) -> None:
        if insurance.tone is not Tone.BAD:
            chips = whole_chips(insurance.stake * (1 + INSURANCE_PAYS if insurance.tone is Tone.GOOD else 1))
            stack, plate = insurance_stack(spot), self.places.seats[seat].plate.center()
            picture = partial(stack_picture, stack.width, max(1, chips), stack.rise)
            self.sprites["insurance", seat, 0, 0] = Sprite(
                picture, stack.base, Layer.CHIPS, plate, self._bank
            )
        if pill := self._insurance_words.get(seat):
            ink = theme.TONES[insurance.tone]
            picture = partial(pill_picture, insurance.words, pill.size(), ink, theme.DEEP_SHADE)
            self.sprites["insured", seat, 0, 0] = Sprite(picture, pill.center(), Layer.LABELS - 1)
        self.descriptions.append((insurance.words[0], spot))

    def _place_insurance_words(self) -> dict[int, QRectF]:
        """On the cloth, if there is room at every insured seat. Otherwise the name plates say them."""
        pills = {}
        for number, (seat, place) in enumerate(zip(self.state.seats, self.places.seats, strict=True)):
            if seat.insurance:
                chips = None if seat.insurance.tone is Tone.BAD else insurance_stack(place.spots[0])
                pills[number] = room = insurance_word(place.spots[0], place.cell.left(), chips)
                if (width := pill_width(seat.insurance.words[0], room.height())) > room.width():
                    return {}
                room.setLeft(room.right() - width)
        return pills
