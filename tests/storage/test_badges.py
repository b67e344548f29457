"""Badges, from what is stored."""

from datetime import date

import pytest

from blackjack_qt.advice.chart import chart
from blackjack_qt.advice.rows import Section
from blackjack_qt.game.moves import Move
from blackjack_qt.game.profiles import Player, PlayerKind
from blackjack_qt.game.rules import CASINO
from blackjack_qt.storage.connection import open_database
from blackjack_qt.storage.queries.badges import award, mark_announced, unannounced
from blackjack_qt.storage.queries.daily import answers_on, save_answer
from blackjack_qt.storage.queries.drills import DrillKey, SavedSkill, save_result, save_skill, unlearn
from blackjack_qt.storage.queries.erasing import delete_player
from blackjack_qt.storage.schema.models import EntrantRow, MatchRow, PlayerRow, TableRow
from blackjack_qt.storage.transactions import writing
from blackjack_qt.training.badges import GOALS, Badge, Runs, Topic
from blackjack_qt.training.daily import Answer
from blackjack_qt.training.records import Drill, DrillResult
from tests.storage.test_released import folder  # noqa: F401 (a fixture)

RIGHT = ("hard", 16, "hit", "hit", False)


@pytest.fixture
def ana(data_dir):
    return PlayerRow.create(name="Ana", key="ana").id


def earned(player):
    return {each.badge for each in award(player) if each.is_earned}


@pytest.mark.parametrize("folder", [1], indirect=True)
def test_the_first_releases_players_get_theirs(folder):  # noqa: F811
    open_database(folder)
    assert earned(1) >= {Badge.DECK_COUNTED, Badge.DECK_IN_30, Badge.DECK_IN_20, Badge.LEVEL_TWO}
    bests = {each.badge: each.best for each in award(1)}
    assert (bests[Badge.PERFECT_DRILL], bests[Badge.PAIR_RUN], bests[Badge.SOFT_LEARNT]) == (19, 1, 18)
    assert award(1) == award(1)


@pytest.mark.parametrize("slip", [("hard", 16, "stand", "hit", False), ("hard", 16, "hit", "hit", True)])
def test_a_mistake_or_a_hint_ends_a_run(slip):
    runs = Runs({}, {})
    runs.follow([RIGHT] * 3 + [slip] + [RIGHT] * 2)
    assert (runs.longest[Topic.ANY], runs.present[Topic.STIFF]) == (3, 2)


def test_a_missed_double_ends_the_run_of_doubles_but_not_that_of_stiff_hands():
    runs = Runs({}, {})
    runs.follow([RIGHT, ("hard", 11, "double", "double", False), ("soft", 16, "hit", "double", False)])
    assert (runs.present[Topic.DOUBLE], runs.longest[Topic.DOUBLE], runs.present[Topic.STIFF]) == (0, 1, 1)


@pytest.mark.parametrize(
    ("drill", "result", "badges"),
    [
        (Drill.RUNNING, DrillResult(0, 1, 1, 10), set()),
        (Drill.RUNNING, DrillResult(1, 1, 0, 30.1), {Badge.DECK_COUNTED}),
        (Drill.RUNNING, DrillResult(1, 1, 0, 30), {Badge.DECK_COUNTED, Badge.DECK_IN_30}),
        (Drill.HARD, DrillResult(19, 20), set()),
        (Drill.HARD, DrillResult(20, 20), {Badge.PERFECT_DRILL}),
        (Drill.TRUE, DrillResult(20, 20), {Badge.TRUE_COUNT}),
    ],
)
def test_drills(ana, drill, result, badges):
    save_result(DrillKey(ana, drill, "hi_lo 1"), result)
    assert earned(ana) == badges


def test_hands_learnt_earn_a_badge_that_stays_and_is_announced_once(ana):
    cells, table = chart(CASINO).cells, TableRow.select().first().id
    assert GOALS[Badge.CHART_LEARNT] == len(cells)
    with writing():
        for cell in (cell for cell in cells if cell.section is Section.SOFT):
            save_skill(ana, table, SavedSkill(*cell, "hit", 2, 1))
    assert earned(ana) == set(unannounced(ana)) == {Badge.SOFT_LEARNT}
    mark_announced(ana, [Badge.SOFT_LEARNT])
    unlearn(ana, table, "soft", 18, 2)
    assert (earned(ana), unannounced(ana)) == ({Badge.SOFT_LEARNT}, [])


def test_a_perfect_ten_is_of_one_day_and_goes_with_its_player(ana, data_dir):
    day = date(2027, 5, 19)
    save_answer(ana, date(2027, 5, 18), 0, Answer(Move.HIT, 0))
    for number in range(10):
        assert not earned(ana)
        save_answer(ana, day, number, Answer(Move.HIT, 0))
    assert earned(ana) == {Badge.PERFECT_TEN}
    delete_player(data_dir, Player(ana, "Ana"))
    assert (answers_on(day), unannounced(ana), award(ana)) == ({}, [], [])


def test_a_night_won(ana):
    table = TableRow.select().first()
    night = MatchRow.create(table=table, came_from=table, rounds=5)
    EntrantRow.create(match=night, player=ana, joined_after=0, stacks="[]")
    assert not earned(ana)
    EntrantRow.update(won=True, rank=1).execute()
    assert earned(ana) == {Badge.NIGHT_WON}


def test_a_computer_has_none(data_dir):
    assert award(PlayerRow.create(name="Ada", key="ada", kind=PlayerKind.COMPUTER).id) == []
