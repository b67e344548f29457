from random import Random

import pytest

from blackjack_qt.advice.position import position_after
from blackjack_qt.advice.rows import INSURANCE, Cell, Section, best_of
from blackjack_qt.counting.systems import HI_LO
from blackjack_qt.game.cards import read_cards
from blackjack_qt.game.hands import Hand
from blackjack_qt.game.moves import Move
from blackjack_qt.services.drills.hands import HandsDrill, chart_progress
from blackjack_qt.services.drills.progress import finish, next_drill
from blackjack_qt.storage.queries import drills, erasing, purses
from blackjack_qt.storage.queries.drills import DrillKey
from blackjack_qt.storage.queries.statistics import Scope, habits
from blackjack_qt.training.grading import Mark
from blackjack_qt.training.records import Drill, DrillResult
from tests.hosts import grade_all, play, query, sit, sql

SIXTEEN = Cell(Section.HARD, 16, 10)
STANDS_ON_SIXTEEN = "10S 9H 6S KH stand"


@pytest.fixture
def table(data_dir):
    return sit("casino", "Ana")


def ana(table):
    return purses.seated_players(table)[0].player


def drill(table, which, first=None):
    """A faultless sitting. Returns the hands asked."""
    sitting = HandsDrill(chart_progress(ana(table).id, table.id), which, Random(1), first)
    while not sitting.is_over:
        drills.save_skill(ana(table).id, table.id, sitting.answer(best_of(sitting.question.values)))
        sitting.move_on()
    assert sitting.result == DrillResult(20, 20)
    return [cell for cell, _ in sitting.grades]


def test_a_mistake_at_the_table_is_asked_first_and_comes_back_after_it_was_learnt(table):
    play(table, STANDS_ON_SIXTEEN)
    grade_all()
    assert drill(table, Drill.HARD)[0] == SIXTEEN
    assert chart_progress(ana(table).id, table.id).learnt(Drill.MISTAKES) == 1
    play(table, STANDS_ON_SIXTEEN.replace("S ", "D "))
    grade_all()
    assert chart_progress(ana(table).id, table.id).learnt(Drill.MISTAKES) == 0
    assert drill(table, Drill.HARD)[0] == SIXTEEN


@pytest.mark.parametrize("cell", [SIXTEEN, INSURANCE, Cell(Section.PAIRS, 1, 1)])
def test_one_habit_is_drilled_among_other_hands(table, cell):
    asked = drill(table, Drill.MISTAKES, cell)
    assert asked[0] == cell
    assert len(set(asked)) >= 6


def test_a_mistake_one_card_short_of_a_charlie_is_graded_and_drilled(data_dir):
    party, cell = sit("party", "Ana"), Cell(Section.HARD_ONE_SHORT, 14, 5)
    play(party, "2S KH 3S 5H hit 4S hit 5S stand 10D")
    grade_all()
    assert chart_progress(ana(party).id, party.id).habits == (cell,)
    assert drill(party, Drill.HARD)[0] == cell
    assert len(set(drill(party, Drill.MISTAKES))) >= 6


def test_a_change_of_rules_brings_back_the_hands_whose_move_it_changed(table, data_dir):
    for cell, best in ((SIXTEEN, Move.SURRENDER), (Cell(Section.HARD, 13, 4), Move.STAND)):
        drills.save_skill(ana(table).id, table.id, drills.SavedSkill(*cell, best, 4, 1))
    assert chart_progress(ana(table).id, table.id).learnt(Drill.HARD) == 2
    sql(data_dir, "UPDATE tables SET rules = json_set(rules, '$.surrender', json('false'))")
    assert chart_progress(ana(table).id, table.id).learnt(Drill.HARD) == 1


def test_a_move_that_only_the_shoe_made_wrong_is_not_drilled_as_a_mistake(table):
    purses.set_coaching(ana(table), "yardstick", purses.Yardstick.EXACT)
    play(
        table, "4S 9H 4D KH hit 4H hit 4C hit KS"
    )  # 16 made of small cards should stand, though the chart hits
    grade_all()
    assert [(habit.move, habit.best) for habit in habits(Scope(ana(table).id))] == [(Move.HIT, Move.STAND)]
    assert chart_progress(ana(table).id, table.id).habits == ()


@pytest.mark.parametrize(
    ("cards", "mark", "result"),
    [
        ("10S 2S 4S", Mark.RIGHT_FOR_THE_CARDS, (1, 1)),
        ("10S 3S 3H", Mark.CLOSE_CALL, (0, 0)),
        ("10S 6S", Mark.MISTAKE, (0, 1)),
    ],
)
def test_standing_on_sixteen_is_judged_by_its_cards(table, cards, mark, result):
    known = chart_progress(ana(table).id, table.id)
    sitting, hand = HandsDrill(known, Drill.HARD, Random(1), SIXTEEN), Hand(0, 0, read_cards(cards))
    legal = position_after(table.rules, hand, sitting.question.up, ()).moves
    sitting.question = sitting.question._replace(
        hand=hand, values={move: known.values[SIXTEEN][move] for move in legal}
    )
    assert sitting.answer(Move.STAND).missed == (mark is Mark.MISTAKE)
    assert (sitting.grades[0][1].mark, sitting.result[:2]) == (mark, result)


@pytest.mark.parametrize("which", [Drill.MIXED, Drill.TIMED])
def test_a_mixed_drill_has_hard_hands_soft_hands_and_pairs(table, which):
    assert {cell.section for cell in drill(table, which)} == {Section.HARD, Section.SOFT, Section.PAIRS}


def test_a_hand_missed_in_a_drill_is_among_my_mistakes_even_once_learnt(table):
    sitting = HandsDrill(chart_progress(ana(table).id, table.id), Drill.HARD, Random(1), SIXTEEN)
    drills.save_skill(ana(table).id, table.id, sitting.answer(Move.DOUBLE))
    assert SIXTEEN in drill(table, Drill.MISTAKES)
    known = chart_progress(ana(table).id, table.id)
    assert (known.cells(Drill.MISTAKES), known.learnt(Drill.MISTAKES)) == ([SIXTEEN], 1)


def test_a_missed_early_surrender_is_among_my_mistakes(table, data_dir):
    sql(data_dir, "UPDATE tables SET rules = json_set(rules, '$.surrender_when', 'early')")
    table = sit("casino", "Ana")
    play(table, "10S 9H 5S KH decline hit KS")
    grade_all()
    assert [habit[1:6] for habit in habits(Scope(ana(table).id))] == [
        ("hard", 15, 10, "decline", "surrender")
    ]
    assert drill(table, Drill.MISTAKES)[0] == ("hard", 15, 10)


@pytest.mark.parametrize(
    ("name", "up", "best"),
    [("europe", 10, Move.HIT), ("europe", 9, Move.DOUBLE), ("australia", 10, Move.DOUBLE)],
)
def test_eleven_is_drilled_by_what_a_late_blackjack_takes(data_dir, name, up, best):
    table = sit(name, "Ana")
    known = chart_progress(ana(table).id, table.id)
    sitting = HandsDrill(known, Drill.MIXED, Random(1), Cell(Section.HARD, 11, up))
    assert best_of(sitting.question.values) is best


def test_a_best_time_needs_a_faultless_run_of_the_same_kind(table):
    course = DrillKey(ana(table).id, Drill.RUNNING, "hi_lo 1")
    finish(course._replace(variant="hi_lo 2"), DrillResult(1, 1, 0, 10))
    runs = [
        DrillResult(0, 1, 2, 20),
        DrillResult(1, 1, 0, 41.5),
        DrillResult(1, 1, 0, 45),
        DrillResult(1, 1, 0, 30),
    ]
    reports = [finish(course, run) for run in runs]
    assert [report.record for report in reports] == [None, None, 41.5, 41.5]
    assert (reports[-1].results, drills.best_seconds(course)) == (runs, 30)


@pytest.mark.parametrize(
    ("done", "result", "suggested"),
    [
        (Drill.HARD, DrillResult(17, 20), Drill.HARD),
        (Drill.HARD, DrillResult(18, 20), Drill.SOFT),
        (Drill.RUNNING, DrillResult(0, 1, 1, 20), Drill.RUNNING),
        (Drill.RUNNING, DrillResult(1, 1, 0, 45), Drill.RUNNING),
        (Drill.RUNNING, DrillResult(1, 1, 0, 30), Drill.TRUE),
    ],
)
def test_what_to_practise_next(table, done, result, suggested):
    drill(table, Drill.HARD)
    assert next_drill(done, result, chart_progress(ana(table).id, table.id), HI_LO) is suggested


def test_progress_outlasts_a_reset_but_not_the_player(table, data_dir):
    drill(table, Drill.SOFT)
    finish(DrillKey(ana(table).id, Drill.TRUE), DrillResult(9, 20))
    kept = "SELECT (SELECT count(*) FROM skills), (SELECT count(*) FROM drills)"
    erasing.reset_statistics(data_dir, [ana(table)])
    assert query(data_dir, kept) == [(20, 1)]
    erasing.delete_player(data_dir, ana(table))
    assert query(data_dir, kept) == [(0, 0)]
