"""The indices that a player learns."""

import pytest

from blackjack_qt.advice.rows import INSURANCE, UP_CARDS, Cell, Section
from blackjack_qt.counting.method import FAB_4, ILLUSTRIOUS_18, TEN_SPLITS, IndexChoices, Preset, name_of
from blackjack_qt.counting.plays import USUAL_NUMBER, Indices, Play, ranked
from blackjack_qt.counting.systems import HI_LO, ZEN
from blackjack_qt.game.moves import Move
from blackjack_qt.services.planner.indices import index_set_key, learnt_indices
from blackjack_qt.storage.queries import erasing, purses
from blackjack_qt.storage.queries.methods import (
    method_of,
    read_choices,
    read_method,
    save_book_index,
    save_choices,
    write_method,
)
from blackjack_qt.storage.queries.tables import find_table
from tests.hosts import query, sit

CELLS = [Cell(Section.HARD, row, up) for row in (16, 15, 14) for up in UP_CARDS]
ALL = Indices(tuple(Play(cell, Move.STAND, Move.HIT, 4, 4.2, 0.01) for cell in CELLS))


@pytest.fixture
def ana(data_dir):
    sit("casino", "Ana", "Luc")
    player = purses.list_players()[0]
    key = index_set_key(player, find_table("casino"), HI_LO)
    save_choices(key, IndexChoices().most_valuable(2))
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


def made_up(name, gain, gain_with_ramp):
    cell, question = name
    return Play(cell, question, Move.HIT, 4, 4.2, gain, gain_with_ramp)


OTHERS = [(Cell(Section.SOFT, 19, up), Move.DOUBLE) for up in UP_CARDS]
TABLE = ranked(
    [made_up(name, 1 + place, 20 - place) for place, name in enumerate(OTHERS)]
    + [made_up(name, 0.1, 0.1) for name in sorted(ILLUSTRIOUS_18 | FAB_4)]
)
"""The published plays are worth least here, and the others rank the opposite way at flat bets."""
INSURE = (INSURANCE, Move.INSURE)


@pytest.mark.parametrize(
    ("preset", "expected"),
    [
        (Preset.USUAL, {*ILLUSTRIOUS_18, *OTHERS[:4]}),
        (Preset.ILLUSTRIOUS_18, ILLUSTRIOUS_18),
        (Preset.WITH_THE_FAB_4, ILLUSTRIOUS_18 | FAB_4),
        (Preset.ALL, {*ILLUSTRIOUS_18, *FAB_4, *OTHERS}),
        (Preset.NONE, set()),
        (Preset.MOST_VALUABLE, {INSURE, *OTHERS[:2]}),
        (Preset.MOST_VALUABLE_FLAT, {INSURE, *OTHERS[-2:]}),
    ],
)
@pytest.mark.parametrize("splits_tens", [True, False])
def test_presets_and_dropping_the_splits_of_tens(preset, expected, splits_tens):
    if preset is Preset.USUAL and not splits_tens:
        expected = {*expected, *OTHERS[:6]}
    choices = preset.applied(IndexChoices(3, splits_tens=splits_tens), TABLE)
    assert set(map(name_of, choices.learnt(TABLE).plays)) == expected - (set() if splits_tens else TEN_SPLITS)


def test_a_published_set_is_not_filled_up_at_a_table_that_lacks_some_of_it():
    lacking = Indices(tuple(play for play in TABLE.plays if name_of(play) not in FAB_4))
    assert (len(ILLUSTRIOUS_18), len(FAB_4)) == (18, 4)
    assert Preset.WITH_THE_FAB_4.applied(IndexChoices(), lacking).chosen(lacking) == ILLUSTRIOUS_18


def test_a_tick_changes_only_its_own_play():
    choices = IndexChoices(splits_tens=False)
    for play in TABLE.plays:
        assert choices.toggled(play, TABLE).chosen(TABLE) ^ choices.chosen(TABLE) == {name_of(play)}


@pytest.mark.parametrize(
    "choices",
    [
        IndexChoices(),
        IndexChoices(splits_tens=False).toggled(TABLE.plays[1], TABLE),
        IndexChoices().most_valuable(0),
    ],
)
def test_choices_are_kept_for_the_player_and_with_a_round(ana, choices):
    key = index_set_key(ana, find_table("vegas"), HI_LO)
    save_choices(key, choices)
    method = method_of(ana.id, find_table("vegas"))
    assert read_choices(key) == read_method(write_method(method)).choices == choices


def test_a_top_number_kept_with_a_round_of_format_3_is_still_the_best_at_flat_bets():
    choices = read_method('["hi_lo", "floor", 3, [], [[0, 10]]]').choices
    assert choices.chosen(TABLE) == {INSURE, *OTHERS[-2:]}
