"""The indices that a player learns."""

import pytest

from blackjack_qt.advice.rows import UP_CARDS, Cell, Section
from blackjack_qt.counting.method import IndexChoices
from blackjack_qt.counting.plays import USUAL_NUMBER, Indices, Play
from blackjack_qt.counting.systems import HI_LO, ZEN
from blackjack_qt.game.moves import Move
from blackjack_qt.services.planner.indices import index_set_key, learnt_indices
from blackjack_qt.storage.queries import erasing, purses
from blackjack_qt.storage.queries.methods import save_book_index, save_number
from blackjack_qt.storage.queries.tables import find_table
from tests.hosts import query, sit

CELLS = [Cell(Section.HARD, row, up) for row in (16, 15, 14) for up in UP_CARDS]
ALL = Indices(tuple(Play(cell, Move.STAND, Move.HIT, 4, 4.2, 0.01) for cell in CELLS))


@pytest.fixture
def ana(data_dir):
    sit("casino", "Ana", "Luc")
    player = purses.list_players()[0]
    key = index_set_key(player, find_table("casino"), HI_LO)
    save_number(key, 2)
    save_book_index(key, CELLS[1], Move.STAND, -20)
    return player


def learnt(player, table="casino", system=HI_LO):
    return [play.index for play in learnt_indices(ALL, player, find_table(table), system).plays]


def test_choices_belong_to_one_player_table_and_system(ana):
    assert learnt(ana) == [4, -20]
    others = [
        learnt(purses.list_players()[1]),
        learnt(None),
        learnt(ana, "vegas"),
        learnt(ana, system=ZEN),
    ]
    assert others == [[4] * USUAL_NUMBER] * 4


def test_an_index_can_be_put_back(ana):
    save_book_index(index_set_key(ana, find_table("casino"), HI_LO), CELLS[1], Move.STAND, None)
    assert learnt(ana) == [4, 4]


def test_an_index_must_be_a_true_count():
    with pytest.raises(ValueError, match="from -20 to 20"):
        IndexChoices().with_index(ALL.plays[0], 21)


def test_they_go_with_a_deleted_player(data_dir, ana):
    erasing.delete_player(data_dir, ana)
    assert query(data_dir, "SELECT * FROM index_sets") == query(data_dir, "SELECT * FROM book_indices") == []
