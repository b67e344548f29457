"""The tour's stops in the career."""

from blackjack_qt.game.venues import VENUES
from tests.visitor import finish_visit


def career(tablet, _server):
    tablet.tap("menu", "career", "venue_5")
    yield "career-locked"
    finish_visit(tablet, VENUES[0], ["10S QH JD KS 7H 8D stand"] * 5)
    yield "venue-end"
    finish_visit(tablet, VENUES[0], ["6S QH JD 5S KH 8D stand"] * 5)
    yield "venue-end-mistake"
    finish_visit(tablet, VENUES[-1])
    tablet.tap("next_venue")
    yield "finale"
    tablet.tap("done")
    yield "career"
    tablet.tap("venue_2", "play_venue", "skip_lesson", "menu")
    yield "home-career"
    tablet.tap("career")
    yield "career-waiting"
    tablet.tap("back", "play")
