"""Saved rounds at the tables from round the world."""

from dataclasses import replace

import pytest

from blackjack_qt.game.moves import Move
from blackjack_qt.game.rules import CASINO, SurrenderWhen
from blackjack_qt.services.table import lobby
from blackjack_qt.services.table.computers import computer_move
from blackjack_qt.services.table.driver import TableNotice
from tests.hosts import Stack, begin, chips, grade_all, play, sit


def test_the_built_in_dealer_finishes_a_round_with_no_hole_card():
    table = sit("europe", "Ana")
    steps = play(table, "10H 9S 10D stand SHOE_EMPTY 8C")
    assert TableNotice.TAKEN_OVER in [step.notice for step in steps]
    assert (chips(table), grade_all()) == ([5010], 1)
    assert not any(None in step.scene.dealer for step in steps)


@pytest.mark.parametrize("up", ["AS", "KS"])
@pytest.mark.parametrize(("second", "answer"), [("6D", Move.SURRENDER), ("KD", Move.DECLINE)])
def test_a_computer_player_answers_an_early_surrender(up, second, answer):
    table = lobby.save_table("Early", replace(CASINO, surrender_when=SurrenderWhen.EARLY), None).table
    *_, asked = begin(table, Stack(f"10H 9C {second} {up}")).advance()
    assert computer_move(asked.scene) is answer
