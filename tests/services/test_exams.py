"""The exam, sat by a script."""

from dataclasses import replace
from random import Random

import pytest

from blackjack_qt.counting.plans import Plan
from blackjack_qt.counting.systems import HI_LO
from blackjack_qt.game.moves import Move
from blackjack_qt.game.round import IllegalInputError
from blackjack_qt.game.rules import CASINO
from blackjack_qt.services.exam.live_exam import LiveExam, exam_table
from blackjack_qt.services.exam.marking import as_shown, mark
from blackjack_qt.services.exam.review import exam_stops, first_stop_at, reviews
from blackjack_qt.services.table import lobby
from blackjack_qt.storage.errors import StorageError
from blackjack_qt.storage.queries import erasing, exams, purses, tables
from blackjack_qt.storage.queries.methods import save_plan
from blackjack_qt.storage.transactions import database
from blackjack_qt.training.exam_report import Miscount, Skill
from blackjack_qt.training.exams import Bet, Check, cards_at_high_counts, exam_shoe
from tests.examinee import Examinee, seeded_exam
from tests.hosts import chips, query, reopen, sit
from tests.indices import seed_cache

SEED = 2


@pytest.fixture
def casino(data_dir):
    table = sit("casino", "Ana")
    seed_cache(data_dir, table.rules)
    return table


def review_of(table, examinee, seed=SEED):
    *_, review = reviews(examinee.sit(seeded_exam(table, seed)).saved, 200_000)
    return review


def own_slips(report):
    return [slip for slip in report.slips if not slip.is_knock_on]


@pytest.mark.parametrize("name", ["casino", "europe"])
def test_a_flawless_counter_scores_a_hundred_at_no_cost_and_touches_nothing_else(data_dir, name):
    table = sit(name, "Ana")
    seed_cache(data_dir, table.rules)
    before, review = chips(table), review_of(table, Examinee())
    assert (review.report.slips, review.report.score) == ((), (1, True))
    assert min(review.report.asked.values()) >= 2
    assert review.worth.as_played == review.worth.perfect != 0
    assert exams.results(1)[0].score == (1, True)
    assert chips(table) == before
    assert query(data_dir, "SELECT (SELECT count(*) FROM rounds), (SELECT count(*) FROM dealt)") == [(0, 0)]


def test_a_missed_card_is_one_error_of_the_count_and_takes_the_blame_for_what_follows(casino):
    rounds = Examinee().sit(seeded_exam(casino, SEED), rounds=9).rounds
    cards = [card for played in rounds for card in as_shown(played.record)]
    missed = next(number for number in range(70, 80) if HI_LO.count_of([cards[number - 1]]) == 1)
    review = review_of(casino, Examinee(misses={missed: 1}))
    (slip,) = own_slips(review.report)
    assert isinstance(slip.what, Miscount)
    assert (slip.skill, slip.what.said - slip.what.actual) == (Skill.COUNT, -1)
    recount = slip.what.recount
    assert missed in [slip.card - len(recount.cards) + 1 + place for place in recount.suspects]
    assert missed in slip.what.cards
    assert len(slip.what.cards) <= len(recount.cards) < 52
    assert {each.skill for each in review.report.slips} == {Skill.COUNT}
    assert [skill for skill, cost in review.worth.costs.items() if cost] == [Skill.COUNT]
    assert not review.report.score.passed


def test_a_wrong_bet_is_found_in_its_round_and_priced(casino):
    review = review_of(casino, Examinee(bets={15: 5}))
    (slip,) = review.report.slips
    assert (slip.skill, slip.round, slip.what.bet, slip.what.due) == (Skill.BETS, 15, 50, 600)
    assert review.worth.perfect - review.worth.as_played == pytest.approx(review.worth.costs[Skill.BETS])
    assert review.worth.costs[Skill.BETS] > 0


def test_a_missed_index_is_found_at_its_card_and_the_replay_opens_there(casino):
    examinee = Examinee(forgets_indices=True)
    review = review_of(casino, examinee)
    slips, stops = review.report.slips, exam_stops(review)
    assert [(slip.skill, slip.round, slip.card) for slip in slips] == [
        (Skill.PLAYS, *where) for where in examinee.forgotten
    ]
    assert slips[0].what.grade.play is not None
    assert [first_stop_at(slip.round, slip.card, stops) for slip in slips] == [
        place for place, stop in enumerate(stops) if stop.is_mistake
    ]
    assert review.worth.costs[Skill.PLAYS] > 0


def test_misjudging_the_tray_takes_the_blame_for_the_bets_that_follow(casino):
    review = review_of(casino, Examinee(misjudges_by=78))
    assert review.report.right(Skill.DECKS) == 0
    assert {slip.skill for slip in review.report.slips} == {Skill.DECKS}
    assert review.worth.costs[Skill.DECKS] > 0


def test_a_slip_weighs_as_its_count_comes_up_in_the_long_run(casino):
    """The same slip, at a count that is rare, however often this shoe had it."""
    review = review_of(casino, Examinee(bets={21: 5}))
    (slip,) = review.report.slips
    as_in_this_shoe = slip.cost / 10 / len(review.report.bets) * review.rounds_an_hour
    assert 0 < review.worth.costs[Skill.BETS] < as_in_this_shoe / 5


def test_a_ramp_that_sits_out_the_low_counts(casino):
    save_plan(1, casino, Plan((0, 0, 0, 0, 10, 20, 40, 60, 60, 60), 5000, others=1))
    review = review_of(casino, Examinee())
    assert review.report.bets[0].bet == 0
    assert review.report.score == (1, True)
    assert exam_stops(review)[0].bets[0].grade.due == 0


def test_a_test_carries_on_from_the_disk_and_ending_it_early_does_not_pass(casino, data_dir):
    exam = Examinee().sit(seeded_exam(casino, SEED), rounds=5)
    reopen(data_dir)
    again = LiveExam(exams.latest_exam(1, finished=False))
    list(again.driver.advance())
    assert (again.driver.now(), again.rounds) == (exam.driver.now(), exam.rounds)
    assert mark(again).score == (1, False)


def test_a_move_that_could_not_be_saved_is_the_one_that_a_retry_saves(casino):
    exam = LiveExam(seeded_exam(casino, SEED))
    exam.answer(Bet(5))
    list(exam.driver.advance())
    before, move = exam.saved.entries, exam.driver.now().scene.moves[0]
    database.pragma("query_only", "on")
    with pytest.raises(StorageError):
        list(exam.driver.play(move))
    database.pragma("query_only", "off")
    next(exam.driver.advance())
    assert exams.latest_exam(1, finished=False).entries == (*before, move)


@pytest.mark.parametrize("entry", [Move.HIT, Check(0, 312)])
def test_an_answer_out_of_turn_is_refused_and_not_saved(casino, entry):
    with pytest.raises(IllegalInputError):
        LiveExam(seeded_exam(casino, SEED)).answer(entry)
    assert exams.latest_exam(1, finished=False).entries == ()


def test_a_shoe_that_runs_out_in_mid_round_ends_the_exam(data_dir):
    deep = lobby.save_table("Deep", replace(CASINO, decks=1, penetration=90), None).table
    seed_cache(data_dir, deep.rules)
    sittings = [Examinee().sit(seeded_exam(deep, seed, high_counts=False)) for seed in range(4)]
    assert any(exam.dealt > 52 for exam in sittings)
    assert all(mark(exam).score == (1, True) for exam in sittings)


def test_a_picked_shoe_is_a_whole_one_that_stays_high_for_longer():
    plain, picked = (exam_shoe(CASINO, Random(1), system) for system in (None, HI_LO))
    assert sorted(plain, key=str) == sorted(picked, key=str)
    assert cards_at_high_counts(picked, CASINO, HI_LO) > 2 * cards_at_high_counts(plain, CASINO, HI_LO) + 50


@pytest.mark.parametrize(("name", "used"), [("solo", "casino"), ("friends", "casino"), ("vegas", "vegas")])
def test_a_table_with_no_cut_card_or_no_company_gives_way_to_casino(data_dir, name, used):
    assert exam_table(tables.find_table(name)).name == used


def test_deleting_a_player_deletes_their_tests(casino, data_dir):
    LiveExam(seeded_exam(casino, SEED)).answer(Bet(5))
    erasing.delete_player(data_dir, purses.list_players()[0])
    assert query(data_dir, "SELECT * FROM exams") == []
