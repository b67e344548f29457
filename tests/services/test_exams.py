"""The exam, sat by a script."""

from collections import Counter
from dataclasses import replace

import pytest

from blackjack_qt.advice.rows import INSURANCE
from blackjack_qt.counting.method import IndexChoices
from blackjack_qt.counting.plans import Plan
from blackjack_qt.counting.ramps import Bet, CountResult, Ramp
from blackjack_qt.counting.systems import HI_LO, OMEGA_II, TRUE_COUNTS, ZEN
from blackjack_qt.game.cards import DECK, Card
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
from blackjack_qt.training.exam_report import Miscount, Skill, WrongMove, WrongShoe
from blackjack_qt.training.exam_worth import Played, Pricing, Value, Worth
from blackjack_qt.training.exams import FEWEST_ROUNDS, LEAVE, MOST_ROUNDS, Check, ExamScore
from blackjack_qt.wording.coach import bet_verdict
from blackjack_qt.wording.exams import caveat, outcome, skill_figure, worth_sentence
from tests.benchmarks.exam import BOLD, FLAWLESS, PLAYERS, SLIPPING, Hall, faults
from tests.examinee import Examinee, seeded_exam
from tests.hosts import chips, query, reopen, sit, sql
from tests.indices import seed_cache

SEED = 2


@pytest.fixture
def casino(data_dir):
    table = sit("casino", "Ana")
    seed_cache(data_dir, table.rules)
    return table


def review_of(table, examinee, rounds=None):
    *_, review = reviews(examinee.sit(seeded_exam(table, SEED), rounds).saved, 200_000)
    return review


def exam_with(table, **method):
    saved = seeded_exam(table, SEED)
    return exams.add_exam(replace(saved, method=replace(saved.method, **method)))


def own_slips(report):
    return [slip for slip in report.slips if not slip.is_knock_on]


def test_the_scripted_players_are_told_the_truth(data_dir):
    table = sit("double-deck", "Ana")
    seed_cache(data_dir, table.rules)
    hall = Hall(table, 2_000_000)
    with hall.unwatched():
        sittings = {player: hall.sit(player, SEED) for player in PLAYERS}
    assert [faults(player, [each], hall.long_run(player)) for player, each in sittings.items()] == [[]] * 5
    _, report, worth = sittings[BOLD]
    assert skill_figure(report, Skill.BETS, worth).detail.endswith("more risk")
    assert ["ace side count" in caveat(worth, hall.plan, each) for each in (HI_LO, OMEGA_II)] == [False, True]
    exam, report, _ = sittings[FLAWLESS]
    due = Counter(answer.due for answer in report.bet_answers)
    assert (sorted(due), min(due.values()) >= 3) == (hall.method.ramp.whole_bets(), True)
    assert (len(exam.rounds) >= 40, report.asked[Skill.INDICES] >= 12) == (True, True)
    assert len(report.departures) >= 6
    assert INSURANCE in [answer.play.cell for answer in report.departures]


def test_several_mistakes_that_happened_to_be_cheap_do_not_promise_a_win(casino):
    hall = Hall(casino, 2_000_000)
    with hall.unwatched():
        report = hall.sit(SLIPPING, SEED).report
    cheap = [each._replace(share=0.001) if isinstance(each, WrongMove) else each for each in report.answers]
    pricing = Pricing(replace(report, answers=tuple(cheap)), hall.method.ramp, TRUE_COUNTS)
    played = pricing.worth({run: hall.results(run) for run in pricing.runs}, hall.plan).played
    assert played.low < hall.long_run(SLIPPING) < 0


def test_a_pass_stands_alone_only_if_the_whole_range_wins(casino):
    exam = Examinee().sit(seeded_exam(casino, SEED))
    report, titles = mark(exam), []
    for hourly in (9, 3, 0, -9):
        worth = Worth(Value(hourly, 1), Played(Value(hourly, 1), hourly - 5, hourly + 5, {}))
        titles.append(outcome(exam.saved, report, worth))
        assert ("Even perfect play does not win" in worth_sentence(worth)) == (hourly <= 0)
    assert titles == ["Exam passed", *["Passed, but you may lose"] * 2, "Passed, but you would lose"]


def test_a_flawless_exam_keeps_each_shoes_cards_and_touches_nothing_else(data_dir):
    table = sit("europe", "Ana")
    seed_cache(data_dir, table.rules)
    before, review = chips(table), review_of(table, Examinee())
    assert (review.report.slips, exams.results(1)[0].score) == ((), (1, True))
    assert review.worth.played.value == pytest.approx(review.worth.perfect)
    shoes = []
    for record, *_ in LiveExam(review.exam).rounds:
        shoes += [] if record.shoes[0].gone else [Counter()]
        shoes[-1].update(given for given in record.saved.inputs if isinstance(given, Card))
    assert len(shoes) > 1
    assert all(dealt <= Counter(DECK * table.rules.decks) for dealt in shoes)
    assert chips(table) == before
    assert query(data_dir, "SELECT (SELECT count(*) FROM rounds), (SELECT count(*) FROM dealt)") == [(0, 0)]


def test_a_missed_card_is_one_error_of_the_count_and_takes_the_blame_for_what_follows(casino):
    rounds = Examinee().sit(seeded_exam(casino, SEED), rounds=8).rounds
    cards = [card for played in rounds for card in as_shown(played.record)]
    missed = next(number for number in range(60, 80) if HI_LO.count_of([cards[number - 1]]) == 1)
    report = review_of(casino, Examinee(misses={missed: 1})).report
    (slip,) = own_slips(report)
    assert isinstance(slip.what, Miscount)
    assert (slip.skill, slip.what.said - slip.what.actual) == (Skill.COUNT, -1)
    recount = slip.what.recount
    assert missed in [slip.card - len(recount.cards) + 1 + place for place in recount.suspects]
    assert missed in slip.what.cards
    assert {each.skill for each in report.slips} == {Skill.COUNT}
    assert not report.score.passed


def test_a_missed_index_is_found_at_its_card_and_the_replay_opens_there(casino):
    review = review_of(casino, Examinee(forgets_indices=True), rounds=30)
    slips, stops = review.report.slips, exam_stops(review)
    assert {slip.skill for slip in slips} == {Skill.INDICES}
    assert [first_stop_at(slip.round, slip.card, stops) for slip in slips] == [
        place for place, stop in enumerate(stops) if stop.is_mistake
    ]


def test_misjudging_the_tray_takes_the_blame_for_the_bets_that_follow(casino):
    review = review_of(casino, Examinee(misjudges_by=78))
    assert review.report.right(Skill.DECKS) == 0
    assert sum(slip.is_knock_on for slip in review.report.slips) > len(own_slips(review.report)) / 2
    assert review.worth.played.costs[Skill.DECKS] > 0


def test_a_bet_that_is_seldom_right_fails_though_nearly_all_bets_are(casino):
    report = mark(Examinee(bets={0: 60}).sit(seeded_exam(casino, SEED), rounds=1))
    assert not replace(report, asked={Skill.BETS: 100}).passes(Skill.BETS)


@pytest.mark.slow
def test_a_ramp_that_sits_out_and_leaves_is_asked_for_both_and_staying_costs(casino):
    save_plan(1, casino, Plan((60, 60, 0, 0, 10, 10, 60, 60, 60, 60), 5000, others=1, leaving_steps=2))
    saved = seeded_exam(casino, SEED)
    ramp, flawless = saved.method.ramp, mark(Examinee().sit(saved))
    assert flawless.score == (1, True)
    assert {answer.made for answer in flawless.bet_answers} == {LEAVE, Bet(0), Bet(10), Bet(60)}
    stays = Examinee(ramp=replace(ramp, leave_at=None)).sit(exam_with(casino, ramp=ramp))
    *_, review = reviews(stays.saved, 1_000_000)
    assert {type(slip.what) for slip in review.report.slips} == {WrongShoe}
    perfect, played = review.worth
    assert (review.report.score.passed, played.costs[Skill.BETS] > 0) == (False, True)
    assert perfect.hourly - played.value.hourly == pytest.approx(played.costs[Skill.BETS])


@pytest.mark.parametrize(
    ("leave_at", "bet", "said"),
    [
        (0, LEAVE, "Ana: the bet was right. True 0: your ramp leaves for a new shoe."),
        (0, Bet(0), "Ana · Leaving for a fresh shoe True 0: your ramp leaves for a new shoe."),
        (-1, LEAVE, "Ana · Leaving for a fresh shoe True 0: your ramp stays in this shoe."),
    ],
)
def test_the_replay_tells_leaving_from_sitting_out(casino, leave_at, bet, said):
    exam = Examinee(bets={0: bet.chips}).sit(exam_with(casino, ramp=Ramp(((0, 0), (1, 10)), leave_at)), 1)
    (verdict,) = exam_stops(next(reviews(exam.saved, 1)))[0].bets
    assert bet_verdict(verdict) == said


@pytest.mark.slow
def test_several_hands_are_asked_dealt_saved_and_priced(casino):
    save_plan(1, casino, Plan((5,) * 5 + (30,) * 5, 5000, hands=(1,) * 5 + (2, 2, 3, 3, 3)))
    exam = Examinee().sit(seeded_exam(casino, SEED))
    *_, review = reviews(exams.read_exam(exam.saved.id), 200_000)
    assert review.exam == exam.saved
    assert (review.report.score, set(review.worth.played.costs.values())) == ((1, True), {0})
    spots = {played.bet: [seat.spot for seat in played.record.saved.opening.seats] for played in exam.rounds}
    assert spots == {Bet(5): [1, 1, 1], Bet(30, 2): [1, 1, 2, 1], Bet(30, 3): [1, 1, 2, 3, 1]}
    ramp = exam.saved.method.ramp
    timid = Examinee(ramp=replace(ramp, hands=())).sit(exam_with(casino, ramp=ramp))
    *_, review = reviews(timid.saved, 1_000_000)
    assert review.report.unlearnt_bets == [Bet(30, 2), Bet(30, 3)]
    assert review.worth.played.value.hourly < review.worth.perfect.hourly


@pytest.mark.parametrize(
    ("lowest_bet", "hands", "seated_since", "priced_with"), [(0, 1, 0, 1), (5, 3, 7, 5), (0, 3, 2, 2)]
)
def test_it_is_priced_in_company_that_suits_its_own_ramp(
    casino, lowest_bet, hands, seated_since, priced_with
):
    plan = Plan((lowest_bet,) * 3 + (30,) * 7, 5000, 240, hands=(1,) * 3 + (hands,) * 7)
    save_plan(1, casino, plan.with_others(priced_with))
    saved = Examinee().sit(seeded_exam(casino, SEED), rounds=1).saved
    *_, at_first = reviews(saved, 100_000)
    save_plan(1, casino, plan.with_others(seated_since))
    *_, later = reviews(saved, 100_000)
    assert later.plan.others == priced_with
    assert later.worth.perfect == pytest.approx(at_first.worth.perfect, rel=0.02)


def test_with_a_flat_ramp_and_no_indices_it_ends_after_the_fewest_rounds(casino):
    exam = Examinee().sit(exam_with(casino, ramp=Ramp(((0, 5),)), choices=IndexChoices(0)))
    report = mark(exam)
    assert (len(exam.rounds), report.asked[Skill.INDICES], report.score) == (FEWEST_ROUNDS, 0, (1, True))


def test_it_ends_for_a_player_who_never_plays_a_hand(casino):
    exam = Examinee(ramp=Ramp(((0, 0),))).sit(seeded_exam(casino, SEED))
    *_, review = reviews(exam.saved, 1)
    assert (len(exam.rounds), review.report.score.passed) == (MOST_ROUNDS, False)
    assert review.worth.played.value.hourly == pytest.approx(0, abs=1e-6)
    pricing = Pricing(review.report, exam.saved.method.ramp, TRUE_COUNTS)
    for profit in range(1, 20):  # each leaves another rounding error
        results = tuple(CountResult(count, 997, profit * count / 7, 1300) for count in range(6))
        assert pricing.worth(dict.fromkeys(pricing.runs, results), review.plan).played.value == (0, 0)


def test_one_deck_that_runs_out_in_a_level_two_system_with_no_insurance(data_dir):
    deep = lobby.save_table("Deep", replace(CASINO, decks=1, penetration=94, insurance=False), None).table
    seed_cache(data_dir, deep.rules, ZEN)
    exam = Examinee().sit(exam_with(deep, system=ZEN, ramp=Ramp(((0, 5), (4, 20), (8, 60)))))
    assert any(len(played.record.shoes[-1].gone) < len(played.record.shoes[0].gone) for played in exam.rounds)
    assert (mark(exam).score, exam.coverage.missing) == ((1, True), Counter())


def test_it_carries_on_from_the_disk_and_if_ended_early_is_neither_passed_nor_priced(casino, data_dir):
    exam = Examinee().sit(seeded_exam(casino, SEED), rounds=23)
    reopen(data_dir)
    again = LiveExam(exams.latest_exam(1, finished=False))
    list(again.driver.advance())
    assert (again.driver.now(), again.rounds) == (exam.driver.now(), exam.rounds)
    assert (again.coverage.missing, again.dealt) == (exam.coverage.missing, exam.dealt)
    *_, review = reviews(again.saved, 1)
    assert (review.report.score, review.worth.played) == ((1, False), None)


def test_an_old_exam_ends_with_its_shoe_and_keeps_the_score_that_it_was_given(casino, data_dir):
    saved = seeded_exam(casino, SEED)
    sql(data_dir, "UPDATE exams SET one_shoe = 1")
    exam = Examinee().sit(exams.read_exam(saved.id))
    assert (len(exam.rounds) < FEWEST_ROUNDS, mark(exam).score) == (True, (1, False))
    exams.save_score(saved, ExamScore(0.97, True))
    next(reviews(exam.saved, 1))
    assert exams.results(1)[0].score == (0.97, True)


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


@pytest.mark.parametrize(("name", "used"), [("solo", "casino"), ("friends", "casino"), ("vegas", "vegas")])
def test_a_table_with_no_cut_card_or_no_company_gives_way_to_casino(data_dir, name, used):
    assert exam_table(tables.find_table(name)).name == used


def test_deleting_a_player_deletes_their_tests(casino, data_dir):
    LiveExam(seeded_exam(casino, SEED)).answer(Bet(5))
    erasing.delete_player(data_dir, purses.list_players()[0])
    assert query(data_dir, "SELECT * FROM exams") == []
