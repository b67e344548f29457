"""Where the plates, the chips and the bet page's controls lie, and which faces the cards have."""

from itertools import combinations, pairwise

import pytest
from PySide6.QtCore import QRectF, QSize, QSizeF
from PySide6.QtGui import QPainterPath

from blackjack_qt.views import theme
from blackjack_qt.views.painting import centred_on, inset
from blackjack_qt.views.table.layout.bet_geometry import arrange_bets
from blackjack_qt.views.table.layout.fans import HandShape
from blackjack_qt.views.table.layout.geometry import arrange, shape_for
from blackjack_qt.views.table.layout.seating import PLATE_GAP, TIGHT_PLATE_GAP, WIDE_PLATE
from blackjack_qt.views.table.layout.shape import TableShape
from blackjack_qt.views.table.layout.side_seats import SPOT_GAP
from blackjack_qt.views.table.layout.spots import Spot, has_room_beside
from blackjack_qt.views.table.pictures.labels import plate_picture
from blackjack_qt.views.table.pictures.mats import mat_sprite
from tests.views.test_looks import FELTS

every_felt = pytest.mark.parametrize("size", [*FELTS, (800, 1034), (600, 780), (600, 690)])


@every_felt
@pytest.mark.parametrize("seats", range(1, 9))
def test_the_rack_is_at_the_players_edge_and_the_actions_by_the_chosen_circle(size, seats):
    felt = QRectF(0, 0, *size)
    for chosen in range(seats):
        places = arrange_bets(TableShape(QSize(*size)), seats, chosen)
        things = [places.rack, *(thing for seat in places.seats for thing in (seat.plate, *seat.spots))]
        things += [places.actions] if seats > 1 else []
        assert all(map(felt.contains, things))
        assert not any(one.intersects(other) for one, other in combinations(things, 2))
        assert places.rack.top() > max(seat.plate.bottom() for seat in places.seats)
        spot = places.seats[chosen].spots[0]
        assert places.actions.left() < spot.center().x() < places.actions.right()
        apart = max(spot.top() - places.actions.bottom(), places.actions.top() - spot.bottom())
        assert 0 < apart < places.actions.height() * 1.2


@every_felt
def test_plates_keep_apart(size):
    seats = arrange(TableShape(QSize(*size)), 2, [[HandShape(2)]] * 8, (3, 0)).seats
    gap = TIGHT_PLATE_GAP if size[0] < 720 else PLATE_GAP
    for one, other in pairwise(seats):
        assert not one.plate.adjusted(0, 0, gap - 0.1, 0).intersects(other.plate)


@pytest.mark.parametrize(
    ("size", "seats", "hands", "small"),
    [((1024, 470), 8, 4, True), ((1024, 470), 8, 1, False), ((640, 507), 1, 4, False)],
)
def test_the_waiting_hands_have_one_kind_of_face_whoever_is_to_play(size, seats, hands, small):
    for active in (None, (0, 0), (seats - 1, hands - 1)):
        places = arrange(TableShape(QSize(*size)), 2, [[HandShape(2)] * hands] * seats, active)
        waiting = [
            hand
            for at, seat in enumerate(places.seats)
            for index, hand in enumerate(seat.hands)
            if (at, index) != active
        ]
        assert {hand.small_faces for hand in waiting} == {small}


@pytest.mark.usefixtures("qapp")
@pytest.mark.parametrize("width", [40, 70, 100, 150])
def test_a_plate_of_any_width_has_an_avatar_or_a_name_in_its_players_colour(width):
    colour = theme.PLAYER_COLOURS[1]
    image = plate_picture(QSizeF(width, 34), "Maximilienne", ("965",), colour, is_active=False).toImage()
    inside = [image.pixelColor(x, y) for x in range(6, image.width() - 6) for y in range(3, 20)]
    assert sum(pixel.blue() > 180 and pixel.red() < 130 for pixel in inside) > 40


@pytest.mark.parametrize("size", [(1024, 470), (1280, 632), (1920, 1027)])
def test_eight_plates_side_by_side_all_have_room_for_an_avatar(size):
    for active in range(8):
        seats = arrange(TableShape(QSize(*size)), 2, [[HandShape(2)]] * 8, (active, 0)).seats
        assert len({seat.plate.height() for seat in seats}) == 1
        assert all(seat.plate.width() >= WIDE_PLATE * seat.plate.height() for seat in seats)


@pytest.mark.parametrize("seats", range(5, 9))
def test_on_an_upright_table_a_hint_has_room_just_above_the_active_seats_row(seats):
    for active in range(seats):
        hands = [[HandShape(2)]] * seats
        places = arrange(shape_for(TableShape(QSize(720, 1058)), hands), 2, hands, (active, 0))
        assert places.speech.height() >= 100
        assert 0 < places.seats[active].hands[0].bounds.top() - places.speech.bottom() < 100
        things = [thing for seat in places.seats for thing in (seat.plate, *seat.spots, seat.hands[0].bounds)]
        assert not any(map(places.speech.intersects, things))


@pytest.mark.parametrize("active", [None, (2, 0)])
def test_waiting_hands_on_half_a_tablet_have_cards_of_about_one_size(active):
    seats = [[HandShape(cards)] for cards in (2, 3, 4, 2, 2)]
    places = arrange(TableShape(QSize(640, 507)), 2, seats, active).seats
    heights = [place.hands[0].card_height for seat, place in enumerate(places) if (seat, 0) != active]
    assert min(heights) >= 0.93 * max(heights)


def test_a_longer_hand_does_not_move_a_side_seat_out_of_its_column():
    seats = [[HandShape(2)], [HandShape(4)], *[[HandShape(2)]] * 6]
    first, second = arrange(shape_for(TableShape(QSize(720, 1058)), seats), 2, seats, None).seats[:2]
    assert (first.plate.left(), first.spots[0].left()) == (second.plate.left(), second.spots[0].left())


def test_a_third_card_does_not_shrink_a_hand_at_a_full_table():
    shape, others = TableShape(QSize(1280, 632)), [[HandShape(2)]] * 7
    for active in (None, (7, 0)):
        two, three = (arrange(shape, 2, [*others, [HandShape(cards)]], active).seats[7] for cards in (2, 3))
        assert two.hands[0].card_height == three.hands[0].card_height


@every_felt
@pytest.mark.parametrize("seats", [1, 2, 5, 8])
def test_chips_and_amounts_cover_neither_the_cards_nor_each_other(size, seats):
    for seat in arrange(TableShape(QSize(*size)), 2, [[HandShape(2)]] * seats, (0, 0)).seats:
        room = seat.spots[0]
        for spot in (Spot(room, wide, has_two_stacks=True) for wide in {False, has_room_beside(room, 4)}):
            second = spot.second_stack
            things = [inset(thing, 0.1) for thing in (spot.bet.bounds, second.bounds, spot.amount())]
            assert all(map(room.contains, things))
            assert not any(one.intersects(other) for one, other in combinations(things, 2))


@pytest.mark.parametrize("size", [(1024, 470), (1280, 632), (1920, 1027)])
@pytest.mark.parametrize("seats", range(2, 9))
def test_circles_stay_on_the_cloth_and_in_line_with_their_plates(size, seats):
    shape = TableShape(QSize(*size))
    for active in (None, *((seat, 0) for seat in range(seats))):
        for seat in arrange(shape, 2, [[HandShape(2)]] * seats, active).seats:
            circle = Spot(seat.spots[0], has_two_stacks=active is None).circle
            assert circle.center().x() == pytest.approx(seat.plate.center().x())
            assert circle.center().y() < min(shape.rail_at(circle.left()), shape.rail_at(circle.right()))


@every_felt
@pytest.mark.parametrize("seats", [2, 5, 8])
def test_a_tapped_seat_has_the_largest_circle_and_stays_under_the_finger(size, seats):
    choices = [arrange_bets(TableShape(QSize(*size)), seats, chosen).seats for chosen in range(seats)]
    for chosen, places in enumerate(choices):
        assert places[chosen].spots[0].height() == max(place.spots[0].height() for place in places)
        plate = places[chosen].plate
        assert all(plate.left() < before[chosen].plate.center().x() < plate.right() for before in choices)


def test_winning_does_not_shrink_the_chips_at_a_full_table():
    for seat in arrange(TableShape(QSize(1280, 632)), 2, [[HandShape(2)]] * 8, None).seats:
        assert Spot(seat.spots[0], has_two_stacks=True).second_stack.width == Spot(seat.spots[0]).bet.width


def test_a_lone_hand_has_full_sized_cards_and_its_badge_beside_them():
    hand = arrange(TableShape(QSize(1280, 632)), 2, [[HandShape(2)]], (0, 0)).seats[0].hands[0]
    assert hand.card_height == 200
    assert hand.badge.left() > hand.cards[-1].right()


@pytest.mark.parametrize("active", [None, (7, 2)])
def test_thirty_two_hands_can_be_read_on_half_a_tablet(active):
    seats = [[HandShape(2)] * 4] * 8
    places = arrange(shape_for(TableShape(QSize(640, 507)), seats), 2, seats, active)
    assert min(hand.card_height for seat in places.seats for hand in seat.hands) >= 30
    assert len({hand.card_height for seat in places.seats[:7] for hand in seat.hands}) == 1


@pytest.mark.parametrize("cards", [3, 4])
def test_a_longer_hand_at_a_narrow_seat_keeps_its_size(cards):
    seats = [[HandShape(2)]] * 3 + [[HandShape(cards)]] + [[HandShape(2)]] * 4
    short, long = (seat.hands[0] for seat in arrange(TableShape(QSize(640, 507)), 2, seats, None).seats[2:4])
    assert long.card_height >= 0.9 * short.card_height


@pytest.mark.parametrize("seats", range(5, 9))
def test_the_seats_up_the_sides_stay_still_from_the_bottom_rows_turns_to_the_result(seats):
    hands = [[HandShape(2)]] * seats
    shape = shape_for(TableShape(QSize(720, 1058)), hands)
    playing, over = (arrange(shape, 2, hands, active).seats for active in ((seats // 2, 0), None))
    assert (playing[0].plate, playing[-1].plate) == (over[0].plate, over[-1].plate)


@every_felt
def test_two_seats_stay_still_and_end_with_cards_of_one_size(size):
    shape, seats = TableShape(QSize(*size)), [[HandShape(2)], [HandShape(3)]]
    turns = [arrange(shape, 2, seats, active).seats for active in ((0, 0), (1, 0), None)]
    assert len({tuple(seat.plate.center().x() for seat in turn) for turn in turns}) == 1
    assert len({seat.hands[0].card_height for seat in turns[-1]}) == 1


def test_a_side_seats_bet_stays_by_its_plate_when_its_turn_comes():
    seats = [[HandShape(2)]] * 8
    shape = shape_for(TableShape(QSize(720, 1058)), seats)
    waiting, active = (arrange(shape, 2, seats, (turn, 0)).seats[7] for turn in (3, 7))
    assert active.plate.left() - active.spots[0].right() == pytest.approx(SPOT_GAP)
    assert active.plate.right() == pytest.approx(waiting.plate.right())


@pytest.mark.parametrize("seats", range(5, 9))
def test_a_side_seat_is_in_one_place_before_the_deal_and_after_it(seats):
    hands = [[HandShape(2)]] * seats
    shape = shape_for(TableShape(QSize(720, 1058)), hands)
    before, after = arrange_bets(shape, seats, 2).seats[0], arrange(shape, 2, hands, (2, 0)).seats[0]
    assert before.plate.bottomLeft() == after.plate.bottomLeft()
    assert before.spots[0].bottomLeft() == after.spots[0].bottomLeft()


@every_felt
@pytest.mark.parametrize("seats", range(1, 9))
def test_before_the_deal_no_plate_touches_the_rail(size, seats):
    shape = TableShape(QSize(*size))
    cloth = QPainterPath()
    cloth.addPolygon(shape.edge(-2))
    for seat in arrange_bets(shape, seats, 0).seats:
        plate = QPainterPath()
        plate.addRoundedRect(seat.plate, seat.plate.height() / 2, seat.plate.height() / 2)
        assert cloth.contains(plate)


@every_felt
def test_the_dealers_first_three_cards_stay_in_the_middle(size):
    cards = arrange(TableShape(QSize(*size)), 3, [[HandShape(2)]], None).dealer.cards
    assert (cards[0].left() + cards[-1].right()) / 2 == pytest.approx(size[0] / 2, abs=1)


@pytest.mark.parametrize("size", [(1024, 470), (640, 507), (1280, 632)])
def test_a_split_hand_that_steps_out_of_its_row_leaves_the_others_in_their_places(size):
    seats = [[HandShape(2)] * 4] * 8
    shape = shape_for(TableShape(QSize(*size)), seats)
    second, third = (arrange(shape, 2, seats, (7, hand)).seats[7].hands for hand in (1, 2))
    assert (second[0], second[3]) == (third[0], third[3])
    assert second[1].cell.center().x() < third[2].cell.center().x()
    assert (second[1].gap, third[2].gap) == (third[1].bounds, second[2].bounds)


@pytest.mark.parametrize(
    ("size", "hands", "small"),
    [
        ((640, 507), 1, (False, False)),
        ((640, 507), 2, (False, True)),
        ((640, 507), 4, (True, True)),
        ((1024, 470), 2, (False, False)),
        ((1024, 470), 4, (True, True)),
        ((720, 1058), 2, (False, False)),
        ((720, 1058), 4, (True, True)),
        ((1280, 632), 4, (False, False)),
    ],
)
def test_the_dealer_and_the_active_hand_keep_their_pictures_while_they_have_room(size, hands, small):
    seats = [[HandShape(2)] * hands] * 8
    for turn in range(8):
        places = arrange(shape_for(TableShape(QSize(*size)), seats), 2, seats, (turn, 0))
        assert (places.dealer.small_faces, places.seats[turn].hands[0].small_faces) == small


@pytest.mark.parametrize("active", [None, (7, 2)])
def test_split_hands_up_the_sides_keep_to_their_own_half_of_the_table(active):
    seats = [[HandShape(2)] * 4] * 8
    places = arrange(shape_for(TableShape(QSize(720, 1058)), seats), 2, seats, active).seats
    assert places[0].hands[-1].bounds.right() + 30 < 360 < places[7].hands[0].bounds.left()


@pytest.mark.parametrize("seats", range(1, 9))
def test_an_upright_table_has_its_rail_up_the_sides_and_every_card_inside_it(seats):
    hands = [[HandShape(3)]] * seats
    shape = shape_for(TableShape(QSize(720, 1058)), hands)
    left, right = (choose(point.x() for point in shape.edge(0)) for choose in (min, max))
    assert left == pytest.approx(720 - right)
    assert left > 12
    for active in (None, *((seat, 0) for seat in range(seats))):
        cards = [card for seat in arrange(shape, 2, hands, active).seats for card in seat.hands[0].cards]
        assert all(left < card.left() and card.right() < right for card in cards)


@pytest.mark.parametrize("size", [(1024, 470), (1280, 632), (640, 507)])
def test_a_split_pair_at_a_full_table_ends_nearly_as_large_as_its_neighbours(size):
    seats = [[HandShape(2)], [HandShape(3, doubled=True), HandShape(2)], *[[HandShape(2)]] * 6]
    pair, single = arrange(shape_for(TableShape(QSize(*size)), seats), 2, seats, None).seats[1:3]
    assert min(hand.card_height for hand in pair.hands) >= 0.75 * single.hands[0].card_height


def test_a_split_pair_up_the_side_ends_nearly_as_large_as_the_hand_opposite():
    seats = [[HandShape(2)], [HandShape(3, doubled=True), HandShape(2)], *[[HandShape(2)]] * 6]
    places = arrange(shape_for(TableShape(QSize(720, 1058)), seats), 2, seats, None).seats
    (height,) = {hand.card_height for hand in places[1].hands}
    assert height >= 0.85 * places[6].hands[0].card_height


@pytest.mark.parametrize("hands", [1, 2])
def test_the_active_seat_leaves_the_others_room_for_their_names_on_half_a_tablet(hands):
    seats = [[HandShape(2)], [HandShape(2)] * hands, *[[HandShape(2)]] * 6]
    places = arrange(shape_for(TableShape(QSize(640, 507)), seats), 2, seats, (1, 0)).seats
    assert min(place.plate.width() for place in places) >= 58


@pytest.mark.parametrize("active", [None, (1, 0), (1, 1)])
def test_a_plate_reaches_under_all_of_its_seats_circles(active):
    seats = [[HandShape(2)], [HandShape(2)] * 2, *[[HandShape(2)]] * 6]
    seat = arrange(TableShape(QSize(1024, 470)), 2, seats, active).seats[1]
    first, last = (Spot(spot).circle for spot in seat.spots)
    assert seat.plate.left() <= first.left() < last.right() <= seat.plate.right() + 0.01


def test_a_side_seats_badge_is_nearer_to_its_own_bet_than_to_the_one_above():
    seats = [[HandShape(2)]] * 8
    above, seat = arrange(shape_for(TableShape(QSize(720, 1058)), seats), 2, seats, None).seats[:2]
    badge = seat.hands[0].badge
    assert badge.top() - above.spots[0].bottom() > 2 * badge.height() > seat.spots[0].top() - badge.bottom()


@pytest.mark.parametrize(("hands", "turn"), [(2, 1), (2, 7), (4, 0), (4, 6)])
def test_a_side_seats_frame_holds_the_active_cards_and_clears_their_question(hands, turn):
    seats = [[HandShape(2)] * (hands if hands > 2 or seat == turn else 1) for seat in range(8)]
    seat = arrange(shape_for(TableShape(QSize(720, 1058)), seats), 2, seats, (turn, 0)).seats[turn]
    mat = mat_sprite(seat, 0, theme.GOLD)
    frame = centred_on(mat.centre, *mat.picture.args[0].toTuple())
    assert all(frame.contains(card) for hand in seat.hands for card in hand.cards)
    assert frame.top() - seat.hands[0].badge.bottom() > 4
