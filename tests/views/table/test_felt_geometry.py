"""Where things lie on the felt: nothing collides, seats stay put, and cards stay legible."""

from functools import reduce
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QRectF, QSize, QSizeF

from blackjack_qt.game.faces import Look
from blackjack_qt.views.painting import inset
from blackjack_qt.views.table.layout.arrangements import COMPACT, UPRIGHT, WIDE
from blackjack_qt.views.table.layout.bet_places import place_bets
from blackjack_qt.views.table.layout.fans import (
    OPEN_FAN,
    SMALLEST_BADGE,
    TIGHTEST_FAN,
    HandShape,
    place_hands,
)
from blackjack_qt.views.table.layout.places import place_round
from blackjack_qt.views.table.layout.shape import TableShape
from blackjack_qt.views.table.pictures.labels import plate_picture

FELTS = {
    (1024, 470): WIDE,
    (1280, 632): WIDE,
    (1920, 1027): WIDE,
    (600, 367): WIDE,
    (800, 400): WIDE,
    (640, 507): COMPACT,
    (600, 690): COMPACT,
    (720, 1058): UPRIGHT,
    (800, 1034): UPRIGHT,
    (600, 780): UPRIGHT,
}
PAIR = HandShape(2)

every_felt = pytest.mark.parametrize("size", FELTS)
hands = st.lists(
    st.integers(2, 12).map(HandShape)
    | st.sampled_from([HandShape(3, doubled=True), HandShape(2, spread=OPEN_FAN)]),
    min_size=1,
    max_size=4,
)


def shape_of(size):
    return TableShape(QSize(*size))


def things_of(seat):
    parts = (part for spot in seat.spots for part in (spot.circle, spot.amount, *spot.side_bets))
    return [seat.plate, *parts]


def assert_apart_and_inside(things, size):
    assert all(thing.isValid() for thing in things)
    things = [inset(thing, 0.1) for thing in things]
    assert [thing for thing in things if not QRectF(0, 0, *size).contains(thing)] == []
    assert [(one, other) for one, other in combinations(things, 2) if one.intersects(other)] == []


@every_felt
def test_the_felts_shape_chooses_the_arrangement(size):
    assert shape_of(size).arrangement is FELTS[size]


@given(st.sampled_from(list(FELTS)), st.integers(2, 12), st.lists(hands, min_size=1, max_size=8), st.data())
def test_nothing_on_the_felt_collides(size, dealer, seats, data):
    seat = data.draw(st.integers(0, len(seats) - 1))
    hand = data.draw(st.integers(0, len(seats[seat]) - 1))
    shape = shape_of(size)
    places = place_round(shape, dealer, seats, data.draw(st.sampled_from([None, (seat, hand)])))
    every_hand = [places.dealer, *(place for each in places.seats for place in each.hands)]
    fans = [reduce(QRectF.united, place.cards) for place in every_hand]
    things = [shape.shoe, shape.tray, *fans, *(place.badge for place in every_hand)]
    assert_apart_and_inside([*things, *(thing for each in places.seats for thing in things_of(each))], size)
    assert not any(inset(places.speech, 0.1).intersects(fan) for fan in fans)
    for place in every_hand:
        first, second = place.cards[:2]
        assert second.left() - first.left() >= TIGHTEST_FAN * first.width() - 0.01
        assert place.badge.height() >= SMALLEST_BADGE


@every_felt
def test_nothing_collides_before_the_deal_and_the_chosen_circle_is_the_largest(size):
    for seats in range(1, 9):
        for chosen in range(seats):
            places = place_bets(shape_of(size), seats, chosen)
            things = [places.rack, *(thing for seat in places.seats for thing in things_of(seat))]
            assert_apart_and_inside([*things, *[places.actions] * (seats > 1)], size)
            assert_apart_and_inside([*things, places.speech], size)
            assert places.rack.top() > max(seat.plate.bottom() for seat in places.seats)
            circles = [seat.spots[0].circle for seat in places.seats]
            assert circles[chosen].width() >= max(map(QRectF.width, circles)) - 0.01
            assert places.actions.left() < circles[chosen].center().x() < places.actions.right()


@every_felt
def test_the_chosen_seats_side_bets_fit_a_finger_and_collide_with_nothing(size):
    for seats in range(1, 9):
        for chosen in range(seats):
            places = place_bets(shape_of(size), seats, chosen, side_bets=2)
            targets = [rect for each in places.side_circles for rect in each]
            assert [min(rect.width(), rect.height()) >= 48 for rect in targets] == [True] * 4
            parts = [(seat.plate, seat.spots[0].circle, seat.spots[0].amount) for seat in places.seats]
            things = [places.rack, *targets, *(part for each in parts for part in each)]
            assert_apart_and_inside([*things, *[places.actions] * (seats > 1)], size)
            assert_apart_and_inside([*things, places.speech], size)


@pytest.mark.parametrize("size", [(1024, 452), (1024, 470), (1280, 632), (1920, 1027), (720, 1058)])
def test_a_seats_buttons_keep_off_the_shoe_and_the_tray(size):
    shape = shape_of(size)
    for seats in range(2, 9):
        for chosen in range(seats):
            actions = place_bets(shape, seats, chosen, side_bets=2).actions
            assert_apart_and_inside([actions, shape.shoe, shape.tray], size)


@every_felt
def test_a_seat_stays_put_through_a_round_and_in_its_column_before_the_deal(size):
    shape = shape_of(size)
    for seats in range(1, 9):
        dealt = place_round(shape, 2, [[PAIR]] * seats, None).seats
        for turn in range(seats):
            playing = place_round(shape, 2, [[PAIR]] * seats, (turn, 0)).seats
            assert [(seat.plate, seat.spots) for seat in playing] == [
                (seat.plate, seat.spots) for seat in dealt
            ]
            split = [[HandShape(5), PAIR] if seat == turn else [PAIR] for seat in range(seats)]
            assert [seat.plate for seat in place_round(shape, 2, split, (turn, 1)).seats] == [
                seat.plate for seat in dealt
            ]
            betting = place_bets(shape, seats, turn).seats
            assert [seat.plate.left() for seat in betting] == [seat.plate.left() for seat in dealt]


@every_felt
@pytest.mark.parametrize("seats", [2, 5, 8])
def test_the_active_hand_grows_over_its_own_circle(size, seats):
    shape, pairs = shape_of(size), [[PAIR]] * seats
    for turn, waiting in enumerate(place_round(shape, 2, pairs, None).seats):
        (active,) = place_round(shape, 2, pairs, (turn, 0)).seats[turn].hands
        assert active.card_height >= waiting.hands[0].card_height
        assert active.cell.left() < waiting.plate.center().x() < active.cell.right()


def test_a_hand_closes_its_fan_before_it_shrinks():
    places = [place_hands([QRectF(0, 0, 230, 300)], 115, [HandShape(cards)], 100)[0] for cards in range(2, 8)]
    steps = [round(place.cards[1].left() - place.cards[0].left()) for place in places]
    assert [place.card_height for place in places[:3]] == [140] * 3
    assert steps[0] > steps[2] > 100 * TIGHTEST_FAN
    assert places[2].card_height > places[4].card_height > places[5].card_height


@every_felt
def test_two_stacks_of_chips_keep_to_their_spot_and_off_its_amount(size):
    for seats in (1, 2, 5, 8):
        for seat in place_round(shape_of(size), 2, [[PAIR]] * seats, None).seats:
            (spot,) = seat.spots
            stacks = [stack.bounds for stack in spot.stacks(2)]
            assert all(inset(spot.room, -0.1).contains(stack) for stack in stacks)
            assert_apart_and_inside([*stacks, spot.amount, *spot.side_bets], size)


@every_felt
def test_circles_lie_on_the_cloth(size):
    shape = shape_of(size)
    for seats in range(1, 9):
        for seat in place_round(shape, 2, [[PAIR]] * seats, None).seats:
            circle = seat.spots[0].circle
            assert circle.center().y() < min(shape.rail_at(circle.left()), shape.rail_at(circle.right()))


@pytest.mark.parametrize("active", [None, (7, 2)])
def test_thirty_two_hands_can_be_read_on_half_a_tablet(active):
    seats = place_round(shape_of((640, 507)), 2, [[PAIR] * 4] * 8, active).seats
    assert all(hand.small_faces and hand.card_height >= 27 for seat in seats for hand in seat.hands)


@pytest.mark.usefixtures("qapp")
@pytest.mark.parametrize("width", [40, 70, 100, 150])
def test_a_plate_of_any_width_has_an_avatar_or_a_name_in_its_players_colour(width):
    look = Look("", 1)
    image = plate_picture(QSizeF(width, 34), "Maximilienne", ("965",), look, is_active=False).toImage()
    inside = [image.pixelColor(x, y) for x in range(6, image.width() - 6) for y in range(3, 20)]
    assert sum(pixel.blue() > 180 and pixel.red() < 130 for pixel in inside) > 40
