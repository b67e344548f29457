from dataclasses import replace

import pytest

from blackjack_qt.dealing.errors import DealingError
from blackjack_qt.dealing.source import BUILT_IN, CardApi
from blackjack_qt.game.cards import DECK, read_cards
from blackjack_qt.game.moves import Move
from blackjack_qt.game.rules import SOLO
from blackjack_qt.services.table import lobby
from blackjack_qt.services.table.driver import TableNotice
from blackjack_qt.services.table.live_round import LiveRound
from tests.hosts import LOSS, REMOTE, WIN, Stack, begin, play, sit

GONE = ("SHOE_EMPTY", "SHOE_UNKNOWN")


def notice(steps):
    return [step.notice for step in steps if step.notice]


def unseen(steps):
    return sum(steps[-1].scene.unseen)


def test_the_shoe_is_replaced_between_rounds_at_its_penetration():
    table = lobby.save_table("Thin", replace(SOLO, decks=1, penetration=15), None).table  # 8 cards
    rounds = (WIN, "10C 10D KC 8C stand", WIN)
    assert [unseen(play(table, script)) for script in rounds] == [48, 44, 48]


def test_friends_get_a_new_deck_for_every_round():
    stack = Stack()
    assert [unseen(play(sit("friends"), WIN, stack=stack)) for _ in range(2)] == [48, 48]
    assert stack.shoes == [(REMOTE, 1, ())] * 2


@pytest.mark.parametrize("other", [BUILT_IN, replace(REMOTE, api=CardApi.DECK_OF_CARDS)])
def test_a_change_of_source_starts_a_new_shoe(other):
    sources = (REMOTE, REMOTE, other, REMOTE)
    assert [unseen(play(sit("solo"), WIN, source=source)) for source in sources] == [360, 356, 360, 360]


def test_each_table_keeps_its_own_shoe():
    assert [unseen(play(sit(name), WIN)) for name in ("solo", "casino", "solo")] == [360, 308, 356]


@pytest.mark.parametrize("gone", GONE)
def test_a_shoe_gone_between_rounds_is_replaced_by_its_server(gone):
    stack = Stack()
    play(sit("solo"), WIN, stack=stack)
    steps = play(sit("solo"), f"{gone} {LOSS}", stack=stack)
    assert (notice(steps), unseen(steps)) == ([TableNotice.SHOE_REPLACED], 360)
    assert stack.shoes == [(REMOTE, 7, ())] * 2


@pytest.mark.parametrize("gone", GONE)
def test_a_shoe_gone_in_mid_round_is_finished_from_its_undealt_cards(gone):
    stack = Stack()
    play(sit("solo"), WIN, stack=stack)
    steps = play(sit("solo"), f"2S 10D 3S 9D hit {gone} 4S stand", stack=stack)
    assert (notice(steps), unseen(steps)) == ([TableNotice.TAKEN_OVER], 364 - 9)
    assert stack.shoes[-1] == (BUILT_IN, 7, read_cards("10S 10H KS 8H 2S 10D 3S 9D"))


@pytest.mark.parametrize("gone", GONE)
def test_a_new_shoe_that_is_already_gone_is_a_failure_not_a_loop(gone):
    stack = Stack(f"{gone} 10S 10H KS 8H")
    live = begin(sit("solo"), stack)
    with pytest.raises(DealingError, match=gone.lower()):
        list(live.advance())
    assert Move.STAND in list(live.advance())[-1].scene.moves
    assert stack.drawn_from[-1] == (REMOTE, "2")


def test_a_take_over_keeps_the_counts_and_outlasts_a_restart():
    stack = Stack("2S 10D 3S TIMEOUT 9D 4S")
    live = begin(sit("solo"), stack)
    with pytest.raises(DealingError):
        list(live.advance())
    before = live.now().scene
    assert next(live.take_over()).scene == before
    list(LiveRound.resume(stack).advance())
    assert stack.shoes[-1] == (BUILT_IN, 7, read_cards("2S 10D 3S"))
    assert stack.drawn_from[-1] == (BUILT_IN, "2")


def test_with_no_undealt_cards_a_new_shoe_lacks_those_on_the_table():
    rules = replace(SOLO, decks=1, penetration=94, purse=None, stand_on_21=False)
    table, stack = lobby.save_table("Deep", rules, None).table, Stack()
    low_last = sorted(DECK, key=lambda card: (card.value == 1, -card.value))
    stack.cards = [card.code for card in low_last] + ["KS", "KH", "KD", "KC", "QS"]
    steps = []
    while not notice(steps):
        live = begin(table, stack)
        steps = list(live.advance())
        while moves := steps[-1].scene.moves:
            steps += live.play(moves[0] if len(stack.cards) < 17 else Move.STAND)
    taken = next(step.scene for step in steps if step.notice is TableNotice.TAKEN_OVER)
    source, _, without = stack.shoes[-1]
    assert source == BUILT_IN
    assert len(without) == len(taken.dealer) + len(taken.hands[0].cards)
    assert set(taken.hands[0].cards) < set(without)


def test_an_eighth_copy_in_seven_decks_is_refused():
    stack = Stack("2S " * 8 + "3S")
    live = begin(sit("solo"), stack)
    list(live.advance())
    for _ in range(3):
        list(live.play(Move.HIT))
    with pytest.raises(DealingError, match="impossible_card: 2S"):
        list(live.play(Move.HIT))
    assert list(live.advance())[-1].scene.hands[0].cards == read_cards("2S 2S 2S 2S 2S 3S")
