"""The statistics' periods, when the clock was not always right."""

import time

import pytest

from blackjack_qt.storage.queries import statistics
from blackjack_qt.storage.queries.statistics import Scope
from blackjack_qt.storage.schema.models import hour_of
from tests.hosts import WIN, grade_all, play, sit, sql

YEAR = 365 * 24
CASES = {
    "a right clock": ([-900, -800, -2, 0], [3, 4]),
    "nothing lately": ([-900, -800], []),
    "a year ahead, long ago": ([YEAR, -900, -800, 0], [4]),
    "ahead, and that date has come": ([-1, -900, -800, 0], [1, 4]),
    "nine hours ahead today": ([-900, 9, 0, 0], [3, 4]),
    "years behind today": ([-900, -2, -20 * YEAR, 0], [2, 4]),
    "behind for longer than it was right": ([-2, -YEAR, -YEAR, 0], [1, 4]),
}


@pytest.mark.parametrize(("hours", "counted"), CASES.values(), ids=CASES)
def test_a_wrong_date_misplaces_no_other_round(data_dir, hours, counted):
    table, now = sit("friends", "Ana"), hour_of(time.time())
    for number, hour in enumerate(hours, start=1):
        play(table, WIN, bet=10**number)
        sql(data_dir, f"UPDATE rounds SET hour = {now + hour} WHERE id = {number}")
    grade_all()
    day = Scope(player=1, since_hour=now - 24)
    profits = [10 * 10**number for number in counted]
    assert [each.totals.profit for each in statistics.round_ranges(day)] == profits
    assert sum(totals.profit for _, totals in statistics.leaderboard(day)) == sum(profits)
    assert sum(statistics.cards_dealt(day)[0]) == 4 * len(counted)
    assert sum(statistics.cards_dealt(Scope())[0]) == 4 * len(hours)
