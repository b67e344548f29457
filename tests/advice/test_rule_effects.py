"""What each rule is worth, against figures published at realonlinegambling.com and 21blackjack.net."""

import pytest

from blackjack_qt.advice.chart import chart
from blackjack_qt.game.custom import customise
from blackjack_qt.game.rules import Rules

BASE = Rules(decks=8, surrender=False, insurance=False)


@pytest.mark.parametrize(
    ("settings", "points"),
    [
        ({"surrender": True, "surrender_when": "early"}, 0.63),
        ({"surrender": True, "surrender_when": "early_not_ace"}, 0.24),
        ({"surrender": True}, 0.07),
        ({"hole_card": False}, -0.11),
        ({"hole_card": False, "blackjack_takes": "original_bets"}, 0),
        ({"double": "9-11"}, -0.09),
    ],
    ids=str,
)
def test_a_rule_moves_the_edge_as_published(settings, points):
    gain = chart(customise(BASE, settings)).player_edge - chart(BASE).player_edge
    assert 100 * gain == pytest.approx(points, abs=0.01)
