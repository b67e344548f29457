"""Choosing a face and a colour."""

from itertools import combinations

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage

from blackjack_qt.game.faces import ANIMALS, COLOURS, PEOPLE, Look, new_look
from blackjack_qt.viewmodels.support.navigation import PageId
from blackjack_qt.views.art import draw_face
from blackjack_qt.views.painting import smooth_painter


def on_the_felt(tablet):
    tablet.settle()
    return [seat.look for seat in tablet.game.felt.current.state.seats]


def small_picture(face):
    image = QImage(24, 24, QImage.Format.Format_RGB32)
    image.fill(0)
    with smooth_painter(image) as painter:
        draw_face(painter, QRectF(image.rect()), Look(face, 0))
    return [image.pixelColor(x, y).getRgb() for x in range(24) for y in range(24)]


def test_a_new_player_gets_the_face_and_colour_that_the_fewest_have():
    taken = [Look("pirate", 1), Look("chef", 0)]
    assert new_look(taken) == Look("astronaut", 2)
    while len(taken) < len(PEOPLE):
        taken.append(new_look(taken))
    assert {look.face for look in taken} == set(PEOPLE)
    assert sorted(look.colour for look in taken) == sorted([*range(COLOURS)] * 2)


@pytest.mark.usefixtures("qapp")
def test_any_two_faces_differ_plainly_in_a_fifth_of_their_pixels_at_24_px():
    pictures = {face: small_picture(face) for face in PEOPLE + ANIMALS}
    for one, other in combinations(pictures, 2):
        pixels = zip(pictures[one], pictures[other], strict=True)
        unlike = sum(max(abs(a - b) for a, b in zip(*pair, strict=True)) > 48 for pair in pixels)
        assert unlike > 24 * 24 / 5, (one, other)


def test_a_tap_on_your_disc_changes_your_face_for_good_and_keeps_your_bet(launch):
    tablet = launch("casino", "Mia,Max,Mo")
    assert on_the_felt(tablet) == [Look("pirate", 0), Look("astronaut", 1), Look("chef", 2)]
    tablet.tap("seat_1", "chip_25")
    bets = [spot.bet for spot in tablet.game.bets.spots]
    tablet.tap("face", "face_wizard", "colour_5")
    assert tablet.button("face_wizard").isChecked()
    assert tablet.button("face_pirate").accessibleDescription() == "Mia"
    tablet.tap("done")
    chosen = [Look("pirate", 0), Look("wizard", 5), Look("chef", 2)]
    assert on_the_felt(tablet) == chosen
    assert [spot.bet for spot in tablet.game.bets.spots] == bets
    tablet.close()
    assert on_the_felt(launch("casino", "Mia,Max,Mo")) == chosen


def test_taking_a_neighbours_colour_swaps_it_for_yours(launch):
    tablet = launch("casino", "Mia,Max,Mo")
    tablet.tap("players", "face_2", "colour_0", "done")
    assert tablet.page == PageId.PLAYERS
    tablet.tap("done")
    assert [look.colour for look in on_the_felt(tablet)] == [2, 1, 0]
