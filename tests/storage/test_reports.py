import csv
import io
from datetime import datetime

import pytest

from blackjack_qt.storage.export.export import write_csv
from blackjack_qt.storage.queries.statistics import Scope, leaderboard
from blackjack_qt.training.records import Totals
from tests.hosts import LOSS, WIN, play, sit

pytestmark = pytest.mark.usefixtures("data_dir")

INSURED_SPLIT = "8S 9H 8H AD insure split 3C 10C double 10D stand"


def exported():
    output = io.StringIO()
    write_csv(output)
    return list(csv.DictReader(io.StringIO(output.getvalue())))


def test_statistics_count_hands_but_each_round_and_its_profit_once():
    casino = sit("casino", "Ana")
    for script in (INSURED_SPLIT, "AS 9H KS 8H", "10S 10H 6S 9H surrender", "10S 10H 9S 9H stand"):
        play(casino, script)
    play(sit("solo", "Ana"), LOSS)
    play(sit("solo", "Luc"), WIN, bet=50)
    play(sit("solo"), "10S 10H 7S 9H")
    assert leaderboard(Scope(table=casino.id)) == [("Ana", Totals(4, 2, 2, 1, 1, 150))]
    assert leaderboard(Scope()) == [("Luc", Totals(1, 1, 0, 0, 0, 500)), ("Ana", Totals(5, 2, 3, 1, 1, 50))]


def test_the_export_has_a_row_for_each_finished_hand():
    play(sit("casino", "민지"), INSURED_SPLIT, bet=5)
    play(sit("solo"), "10S 10H 7S 9H")
    first, second = exported()
    assert datetime.fromisoformat(first.pop("played_at")).tzinfo
    assert first == {
        "round": "1",
        "table": "casino",
        "player": "민지",
        "hand": "1",
        "cards": "8S 3C 10D",
        "total": "21",
        "dealer_cards": "9H AD",
        "dealer_total": "20",
        "bet": "10",
        "outcome": "win",
        "profit": "10",
        "insurance": "-2.5",
        "shoe": "1",
        "cards_unseen": "312",
        "running_count": "0",
        "true_count": "0.00",
        "spot": "1",
        "opening_bet": "5",
        "moves": "insure split double",
        "mistakes_cost": "",
        "side_bets": "0",
    }
    assert [second[column] for column in ("hand", "outcome", "profit", "insurance")] == [
        "2",
        "lose",
        "-5",
        "0",
    ]


@pytest.mark.parametrize(
    ("name", "cell"), [("=1+1", "'=1+1"), ("+a", "'+a"), ("-a", "'-a"), ("@a", "'@a"), ('"<b>', '"<b>')]
)
def test_no_name_becomes_a_formula(name, cell):
    play(sit("solo", name), WIN)
    assert exported()[0]["player"] == cell


def test_large_amounts_are_exact_and_oldest_first():
    play(sit("friends"), "AS 9H KS 8H", bet=999_999_999)
    play(sit("friends"), LOSS, bet=1_000_000_000)
    assert [row["profit"] for row in exported()] == ["1499999998.5", "-1000000000"]
