import pytest

from blackjack_qt.services.table import nights
from blackjack_qt.services.table.nights import NightPlan
from blackjack_qt.storage.queries import statistics
from blackjack_qt.storage.queries.statistics import MATCHES, Scope
from blackjack_qt.viewmodels.records.reports import purse_series
from tests.hosts import LOSS, WIN, grade_all, play, sit

pytestmark = pytest.mark.usefixtures("english", "data_dir")


def win_a_night(table):
    play(nights.start(NightPlan(table, ("Ana",), 1)).table, WIN, bet=100)


def plot(table_id):
    series = purse_series(statistics.round_ranges(Scope(1, table_id)), one_table=True)
    return series.title, [amount / 10 for _, amount in series.points]


@pytest.mark.parametrize(("most_points", "purses"), [(120, [1000, 1050, 1030]), (1, [1000, 1030])])
def test_a_tables_purse_leaves_out_game_nights(monkeypatch, most_points, purses):
    monkeypatch.setattr(statistics, "MOST_POINTS", most_points)
    casino = sit("casino", "Ana")
    win_a_night(casino)
    play(casino, WIN, bet=50)
    win_a_night(casino)
    play(casino, LOSS, bet=20)
    win_a_night(casino)
    assert plot(casino.id) == ("Chips over time", purses)


def test_matches_plot_their_profit_apart_from_their_tables():
    friends = sit("friends", "Ana")
    play(friends, WIN, bet=10)
    win_a_night(friends)
    win_a_night(sit("casino", "Ana"))
    assert plot(friends.id) == ("Profit over time", [0, 10])
    assert plot(MATCHES) == ("Profit over time", [0, 100, 200])


def test_a_matchs_mistakes_are_listed_under_matches_and_not_its_table():
    casino = sit("casino", "Ana")
    play(nights.start(NightPlan(casino, ("Ana",), 1)).table, "10S 10H KS 8H hit 5C")
    grade_all()
    assert [len(statistics.habits(Scope(1, table))) for table in (casino.id, MATCHES, None)] == [0, 1, 1]
