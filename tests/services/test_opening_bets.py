from dataclasses import replace

import pytest

from blackjack_qt.game.refusals import Reason, RefusalError
from blackjack_qt.game.rules import CASINO
from blackjack_qt.services.table.opening_bets import read_opening_bets

HIGH_STAKES = replace(CASINO, min_bet=1, max_bet=100_000)


@pytest.mark.parametrize(
    ("typed", "bets"),
    [
        ("10,100", (10, 100)),
        ("10, 100", (10, 100)),
        ("10 20", (10, 20)),
        ("10;20", (10, 20)),
        ("10，20", (10, 20)),
        ("1,000", (1000,)),
        ("1,500", (1500,)),
        ("10 100", (10100,)),
        ("1,000", (1000, 1000)),
        ("1 000", (1000, 1000)),
        ("1,000,2,000", (1000, 2000)),
        ("1 000 2 000", (1000, 2000)),
        ("1 500,2 500", (1500, 2500)),
        ("50 €", (50, 50)),
        ("2 k", (2000, 2000, 2000)),
    ],
)
def test_a_line_with_one_reading_for_these_players_is_taken(typed, bets):
    assert read_opening_bets(typed, HIGH_STAKES, len(bets)) == bets


@pytest.mark.parametrize("players", [2, 3])
@pytest.mark.parametrize("typed", ["10 100", "10\u202f100"])
def test_a_space_that_may_part_bets_or_thousands_is_refused_with_both_readings(typed, players):
    with pytest.raises(RefusalError) as refused:
        read_opening_bets(typed, HIGH_STAKES, players)
    assert refused.value.reason is Reason.AMBIGUOUS_BETS
    assert refused.value.facts == {"typed": "10 100", "joined": "10100", "apart": "10, 100"}


@pytest.mark.parametrize(("typed", "players"), [("10,100", 3), ("10,20", 1), ("10 20", 1)])
def test_a_wrong_number_of_bets_is_never_read_as_one_large_bet(typed, players):
    with pytest.raises(RefusalError) as refused:
        read_opening_bets(typed, HIGH_STAKES, players)
    assert refused.value.reason is Reason.BET_COUNT
