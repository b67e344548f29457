"""The export's count, moves and costs."""

import csv
import io

import pytest

from blackjack_qt.dealing.source import BUILT_IN
from blackjack_qt.game.cards import read_cards
from blackjack_qt.game.moves import Move
from blackjack_qt.game.profiles import Yardstick
from blackjack_qt.game.shoe import Shoe
from blackjack_qt.services.table import lobby, shoe_supply
from blackjack_qt.services.table.live_round import LiveRound
from blackjack_qt.storage.export import export
from blackjack_qt.storage.queries import erasing, purses
from tests.hosts import REMOTE, WIN, Stack, grade_all, play, player_totals, query, sit, sql
from tests.indices import seed_cache

pytestmark = pytest.mark.usefixtures("data_dir")

COUNT = "shoe cards_unseen running_count true_count"
BUST = "10S 5H 6S 4H hit KD"
"""The dealer's hidden five is never needed."""


def exported(columns):
    export.write_csv(output := io.StringIO())
    rows = csv.DictReader(io.StringIO(output.getvalue()))
    return [",".join(row[column] for column in columns.split()) for row in rows]


def test_the_count_is_that_of_the_tables_own_shoe_before_the_deal():
    casino = sit("casino", "Ana")
    play(casino, BUST)
    play(sit("solo", "Ana"), WIN)
    play(casino, WIN)
    play(casino, WIN)
    assert exported(COUNT) == ["1,312,0,0.00", "2,364,0,0.00", "1,307,1,0.17", "1,303,-2,-0.34"]


def test_a_shoe_that_is_lost_after_the_bets_leaves_the_count_that_they_were_placed_on():
    casino = sit("casino", "Ana")
    for script in (BUST, f"SHOE_UNKNOWN {WIN}", WIN):
        play(casino, script)
    assert exported(COUNT)[1:] == ["1,307,1,0.17", "2,308,-3,-0.51"]


def test_the_count_carries_on_in_a_shoe_that_is_taken_over():
    casino = sit("casino", "Ana")
    play(casino, BUST)
    play(casino, "10S 10H SHOE_UNKNOWN KS 8H stand")
    play(casino, WIN, source=BUILT_IN)
    assert exported(COUNT)[1:] == ["1,307,1,0.17", "2,303,-2,-0.34"]


def test_each_spot_and_split_hand_has_its_own_moves():
    casino = sit("casino", "Ana")
    cards = Stack("5S 8S 9H 4S 8H AD 2C 3D 3C 10C 9C")
    live = LiveRound.begin(casino, {purses.list_players()[0]: (10, 20)}, REMOTE, cards)
    list(live.advance())
    for move in ("decline", "insure", "hit", "hit", "stand", "split", "double", "stand"):
        list(live.play(Move(move)))
    assert exported("hand spot opening_bet bet moves") == [
        "1,1,10,10,decline hit hit stand",
        "2,2,20,40,insure split double",
        "3,2,20,20,stand",
    ]


def test_an_erased_players_moves_go_to_nobody_else(data_dir):
    play(sit("casino", "Ana", "Luc"), "2S 10S 9H 3S 9S 8H hit 10D stand stand")
    erasing.delete_player(data_dir, purses.list_players()[0], lambda *_: None)
    assert exported("player moves") == ["Luc,stand"]


def test_the_costs_add_up_to_the_statistics_with_a_counters_bets(data_dir):
    casino = sit("casino", "Ana")
    seed_cache(data_dir, casino.rules)
    lobby.set_coaching(casino, purses.list_players()[0], "yardstick", Yardstick.COUNT)
    shoe_supply.add_shoe(casino, REMOTE, Shoe(6, read_cards("2S 3S 4S 5S 6S " * 6)))
    play(casino, "8S 9H 8H 10D split KC 10C stand hit 9D")
    assert exported("mistakes_cost") == ["", ""]
    grade_all()
    ((bet_cost,),), costs = query(data_dir, "SELECT bet_cost FROM seats"), exported("mistakes_cost")
    assert 0 < float(costs[0]) == pytest.approx(bet_cost / 10, abs=1e-6)
    assert sum(map(float, costs)) == pytest.approx(player_totals()[0].cost / 10, abs=1e-5)
    list(export.export_to(data_dir / "fr.csv", export.CsvFormat(";", ",")))
    last = (data_dir / "fr.csv").read_text("utf-8-sig").splitlines()[-1]
    assert last.endswith(f";282;30;5,53;1;10;hit;{costs[1].replace('.', ',')};0")


@pytest.mark.parametrize(
    ("damage", "row"),
    [
        ("UPDATE shoes SET cards = 'XX'", "10,,stand"),
        ("UPDATE inputs SET move = 'dance' WHERE move = 'stand'", "10,0,"),
        ("UPDATE rounds SET rules = '{'", "10,0,"),
    ],
)
def test_a_damaged_round_loses_only_what_cannot_be_worked_out(data_dir, damage, row):
    play(sit("casino", "Ana"), WIN)
    sql(data_dir, damage)
    assert exported("profit running_count moves") == [row]


def test_a_bare_header_from_release_1_may_be_replaced(tmp_path):
    (tmp_path / "old.csv").write_text(",".join(export.FIRST_COLUMNS) + "\n", "utf-8-sig")
    assert not export.would_lose_data(tmp_path / "old.csv")
