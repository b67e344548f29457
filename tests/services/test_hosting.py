from contextlib import closing

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from blackjack_qt.dealing.client.repository import CardRepository
from blackjack_qt.dealing.source import BUILT_IN
from blackjack_qt.game.moves import Move
from blackjack_qt.game.refusals import RefusalError
from blackjack_qt.game.round import IllegalInputError
from blackjack_qt.services.table.live_round import LiveRound
from blackjack_qt.services.table.startup import LaunchOptions, start_up
from tests.audit import audit
from tests.hosts import LOSS, WIN, Stack, begin, chips, play, player_totals, query, reopen, sit


def test_purses_seats_and_counts_are_there_after_reopening(data_dir):
    casino = sit("casino", "Ana", "민지")
    last = play(casino, "AS 10S 10H KS 7S 9H stand", bet=5)[-1]
    reopen(data_dir)
    opening = start_up(data_dir, LaunchOptions(), Stack())
    seated = [(each.player.name, each.purse, each.last_bet) for each in opening.lobby.seated_players]
    assert (opening.lobby.table, opening.unfinished) == (casino, None)
    assert seated == [("Ana", 10075, 5), ("민지", 9950, 5)]
    assert begin(casino, Stack()).now().scene.unseen == last.scene.unseen
    assert sum(last.scene.unseen) == 312 - 6


def test_a_round_resumes_after_every_input_and_is_paid_once(data_dir):
    stack = Stack("8S 9H 8H AD 3C 10C 9C")
    live = begin(sit("casino", "Ana"), stack)
    list(live.advance())
    for move in (Move.INSURE, Move.SPLIT, Move.DOUBLE, Move.STAND):
        left = live.now()
        reopen(data_dir)
        live = LiveRound.resume(stack)
        assert live.now() == left
        assert left.scene.dealer[0] is None
        next(live.play(move))  # the program dies before the move's cards come
        live = LiveRound.resume(stack)
        if live:
            list(live.advance())
    assert LiveRound.resume(stack) is None
    assert chips(sit("casino")) == [1000 - 5 + 0 - 10]


def test_no_round_begins_while_another_is_unfinished():
    play(sit("solo"), "10S 10H 7S 9H")
    with pytest.raises(RefusalError, match="ROUND_UNFINISHED"):
        begin(sit("casino"), Stack())


def test_a_bet_beyond_the_purse_leaves_no_trace(data_dir):
    play(sit("solo"), LOSS)
    with pytest.raises(RefusalError, match="BET_BEYOND_PURSE"):
        begin(sit("solo"), Stack(), bet=91)
    assert len(audit(data_dir).rounds) == 1


def test_an_illegal_move_is_not_saved(data_dir):
    live = begin(sit("solo"), Stack("10S 10H 7S 9H"))
    before = list(live.advance())[-1]
    with pytest.raises(IllegalInputError):
        list(live.play(Move.SPLIT))
    assert list(live.advance()) == []
    assert LiveRound.resume(Stack()).now() == before


def test_split_practice_records_nothing(data_dir):
    stack = Stack()
    steps = play(sit("practice"), "6H 6H 6H 6H split 6H 6H hit 6H stand stand 6H", stack=stack)
    play(sit("solo"), WIN)
    assert steps[-1].scene.result
    assert {step.scene.unseen for step in steps} == {None}
    assert (stack.shoes, {shoe for _, shoe in stack.drawn_from}) == ([], {"0"})
    assert (
        query(data_dir, "SELECT count(*) FROM rounds UNION ALL SELECT count(*) FROM fundings") == [(1,)] * 2
    )
    assert [(totals.rounds, totals.profit) for totals in player_totals()] == [(1, 100)]
    assert chips(sit("practice")) == [100]


def test_a_practice_purse_is_not_refilled_under_an_unfinished_round(data_dir):
    practice = sit("practice")
    play(practice, WIN, bet=100)
    play(practice, "6H 10S 6H 9S split 6H 6H stand", bet=100)
    opening = start_up(data_dir, LaunchOptions("practice"), Stack())
    list(opening.unfinished.play(Move.STAND))
    assert chips(practice) == [0]


@pytest.fixture
def built_in(data_dir):
    with closing(CardRepository(data_dir)) as cards:
        yield cards


@settings(max_examples=15, suppress_health_check=list(HealthCheck))
@given(players=st.integers(1, 8), hits=st.lists(st.booleans(), min_size=40, max_size=40))
def test_no_card_comes_twice_in_a_friends_round(built_in, players, hits):
    live = begin(sit("friends", *"abcdefgh"[:players]), built_in, source=BUILT_IN)
    steps, choices = list(live.advance()), iter(hits)
    while not steps[-1].scene.result:
        steps += live.play(Move.HIT if next(choices, False) else Move.STAND)
    end = steps[-1].scene
    cards = [*end.dealer, *(card for hand in end.hands for card in hand.cards)]
    assert len(set(cards)) == len(cards) == 52 - sum(end.unseen)
