from dataclasses import replace

import pytest

from blackjack_qt.game.rules import CASINO
from blackjack_qt.wording.match_bets import Race, lead_word, why_bet

LAST_ROUND = replace(CASINO, min_bet=50, max_bet=400)


@pytest.mark.parametrize(
    ("own", "other", "words"),
    [
        (1000, 1000, "You are level with Mia. Win a bet of 50 "),
        (1000, 1259.5, "Win a bet of 260 "),
        (1000, 1399, "Win a bet of 400 "),
        (1000, 1400, "not enough"),
        (200, 400, "not enough"),
        (1050, 1000, "Any loss"),
        (1050.5, 1000, "Bet up to 50 "),
        (2000, 1000, "Bet up to 400 "),
    ],
)
def test_the_word_on_the_lead_names_a_bet_that_can_be_made_and_avoids_a_tie(qapp, own, other, words):
    assert words in lead_word(Race(round(own * 10), "Mia", round(other * 10)), LAST_ROUND)


@pytest.mark.parametrize(
    ("bet", "other", "words"),
    [
        (50, 900, "Risking more"),
        (200, 900, "keep up"),
        (200, 1010, "well past"),
        (200, 1199, "take the lead"),
        (200, 1200, "the gap"),
    ],
)
def test_a_hint_gives_the_reason_that_fits_the_race(qapp, bet, other, words):
    assert words in why_bet(bet, 0.3, Race(10000, "Mia", other * 10), LAST_ROUND)
