"""Computer players and spots, with no window."""

from dataclasses import replace
from random import Random

import pytest

from blackjack_qt.advice.position import position_in
from blackjack_qt.game.cards import DECK
from blackjack_qt.game.moves import Move
from blackjack_qt.game.refusals import Reason, RefusalError
from blackjack_qt.game.rules import CASINO
from blackjack_qt.services.coach import coaching
from blackjack_qt.services.table import lobby
from blackjack_qt.services.table.live_round import LiveRound
from blackjack_qt.services.table.startup import LaunchOptions, start_up
from blackjack_qt.storage.connection import close_database
from blackjack_qt.storage.queries import erasing, history, purses
from tests.hosts import REMOTE, Stack, begin, chips, grade_all, play, player_totals, query, reopen, sit


def with_computers(table_name, count, *names):
    return lobby.set_computers(sit(table_name, *names), count).table


def small_table(purse):
    table = lobby.save_table("Small", replace(CASINO, purse=purse), None).table
    return lobby.seat(table, ["Ana"]).table


@pytest.mark.parametrize(
    ("deal", "moves"),
    [
        ("10S {} 6H 7D 4C", ["hit", "stand"]),
        ("10S {} 3H 2D", ["stand"]),
        ("10S {} 6H QD", ["surrender"]),
        ("10S {} 9H AD", ["decline", "stand"]),
    ],
)
def test_a_computers_move_never_depends_on_the_hidden_card(data_dir, deal, moves):
    table = with_computers("casino", 1, "Ana")
    for hidden in ("2C", "5C", "6C", "9C", "KC", "AC"):
        *_, last = LiveRound.begin(table, {}, REMOTE, Stack(deal.format(hidden) + " 8H 8D 8S")).advance()
        made = query(data_dir, f"SELECT move FROM inputs WHERE round_id = {last.round_id} AND card IS NULL")
        dealer_has_blackjack = (hidden, deal[-2:]) in (("KC", "AD"), ("AC", "QD"))
        expected = [move for move in moves if move == "decline" or not dealer_has_blackjack]
        assert [move for (move,) in made] == expected
        table = lobby.save_table(f"After {hidden}", CASINO, None).table  # for a full shoe
        lobby.set_computers(table, 1)


def test_a_round_stopped_on_a_computers_turn_goes_on_by_itself(data_dir):
    table = with_computers("casino", 1, "Ana")
    live = begin(table, Stack("10H 10C 10S 10D 2D 7C"))
    list(live.advance())
    next(step for step in live.play(Move.STAND) if step.is_computers_turn)
    reopen(data_dir)
    *_, last = LiveRound.resume(Stack("9H")).advance()
    assert [hand.profit for hand in last.scene.result.hands] == [100, 500]
    assert grade_all() == 1
    assert len(player_totals()) == 1
    assert [each.player.name for each in coaching.verdicts_in(coaching.replay(last.round_id))] == ["Ana"]
    erasing.delete_player(data_dir, last.players[0])
    assert query(data_dir, "SELECT count(*) FROM rounds") == [(0,)]


def test_a_computer_tops_itself_up(data_dir):
    table = lobby.set_computers(small_table(purse=5), 1).table
    play(table, "10H 10C 10S 7D 7H KC stand", bet=5)
    assert (chips(table), [each.purse for each in purses.seated_computers(table)]) == ([0], [50])


def test_a_computer_gives_its_seat_to_a_person_for_good(data_dir):
    table = with_computers("casino", 7, "Ana")
    assert len(lobby.seat(table, ["Ana", "Luc"]).computers) == 6
    assert len(lobby.seat(table, ["Ana"]).computers) == 6


def test_the_option_seats_computers_and_refuses_too_many(data_dir):
    def start(*options, **computers):
        close_database()
        return [
            each.player.name
            for each in start_up(data_dir, LaunchOptions(*options, **computers), Stack()).lobby.everyone
        ]

    assert start("friends", "Ana", "10", computer_players=2) == ["Ana", "Ms Tortoise", "Mr Bear"]
    with pytest.raises(RefusalError) as refusal:
        start("friends", "Ana,Luc", computer_players=7)
    assert (refusal.value.reason, refusal.value.facts) == (Reason.TOO_MANY_COMPUTERS, {"most": 6})
    assert start() == ["Ana", "Ms Tortoise", "Mr Bear"]
    assert start("friends", "Ana") == ["Ana"]


def test_what_one_spot_stakes_the_next_cannot(data_dir):
    live = begin(small_table(purse=30), Stack("6H 6C 10S 5H 5C 7D 9H"), bet=[10, 10])
    *_, first = live.advance()
    assert position_in(first.scene).spare_bets == 1
    *_, second = live.play(Move.DOUBLE)
    assert second.scene.moves == position_in(second.scene).moves == (Move.HIT, Move.STAND, Move.SURRENDER)
    list(live.play(Move.STAND))
    grade_all()
    scores = query(data_dir, "SELECT profit, purse, wins, losses, decisions, mistakes FROM scores")
    assert scores == [(100, 400, 1, 1, 2, 1)]
    (entry,), _ = history.page(history.HistoryFilter())
    assert [(each.profit, len(each.hands)) for each in entry.results] == [(100, 2)]


@pytest.mark.parametrize(
    ("table", "computers", "bets", "reason"),
    [
        ("casino", 0, [500, 500, 5], Reason.BET_BEYOND_PURSE),
        ("casino", 0, [5, 501], Reason.BET_RANGE),
        ("casino", 0, [5] * 4, Reason.TOO_MANY_SPOTS),
        ("casino", 7, [5, 5], Reason.TOO_MANY_SPOTS),
        ("friends", 0, [5, 5], Reason.TOO_MANY_SPOTS),
        ("solo", 0, [5, 5], Reason.TOO_MANY_SPOTS),
    ],
)
def test_spots_that_are_refused(data_dir, table, computers, bets, reason):
    with pytest.raises(RefusalError) as refusal:
        begin(with_computers(table, computers, "Ana"), Stack(), bets)
    assert refusal.value.reason is reason


@pytest.mark.parametrize(("table", "bets"), [("casino", [5, 10, 15]), ("friends", [5])])
def test_random_rounds_with_company_balance(data_dir, table, bets):
    table, chance, won = with_computers(table, 2, "Ana", "Luc"), Random(1), 0
    before = sum(each.balance for each in purses.everyone_seated(table))
    for _ in range(6):
        live = begin(table, Stack(" ".join(card.code for card in chance.sample(DECK, len(DECK)))), bets)
        *_, step = live.advance()
        while step.scene.moves:
            assert not step.is_computers_turn
            *_, step = live.play(chance.choice(step.scene.moves))
        won -= step.scene.result.dealer_profit
    assert sum(each.balance for each in purses.everyone_seated(table)) == before + won
    assert grade_all() == 6
