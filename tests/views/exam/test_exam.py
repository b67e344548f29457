"""The exam, by touch."""

import re
from dataclasses import replace
from functools import partial
from threading import Event

import pytest
from PySide6.QtCore import Qt

from blackjack_qt.counting.method import CountSettings
from blackjack_qt.counting.plans import usual_plan
from blackjack_qt.counting.ramps import Bet
from blackjack_qt.counting.systems import Rounding
from blackjack_qt.game.money import whole_chips
from blackjack_qt.services.exam.review import reviews
from blackjack_qt.storage.queries import exams
from blackjack_qt.storage.queries.methods import save_count_settings, save_plan
from blackjack_qt.training.exams import Stack
from blackjack_qt.viewmodels.exam.exam import ExamStage
from tests.examinee import Examinee, seeded_exam
from tests.hosts import query
from tests.indices import seed_indices
from tests.processes import running, tell
from tests.tablet import PATIENCE_SECONDS, settle, wait_for


@pytest.fixture
def tablet(launch):
    tablet = launch("double-deck", "Ana", show_count=True)
    seed_indices(tablet)
    tablet.app.pages.exam_report.rounds = 200_000
    return tablet


def step_to(tablet, wanted, now, buttons):
    while distance := wanted - now():
        tablet.tap(buttons[distance > 0])


def sit_by_touch(tablet, examinee):
    sitting = tablet.app.pages.exam
    while tablet.page == "exam":
        if sitting.stage is ExamStage.BET:
            tablet.tap(f"bet_{examinee.bet(sitting._exam)}")
        elif sitting.stage is ExamStage.COUNT:
            said = examinee.check(sitting._exam)
            step_to(tablet, said.running, lambda: sitting.entry.value, ("less_1", "more_1"))
            tablet.tap("answer")
            step_to(tablet, said.unseen, lambda: 52 * float(sitting.figure), ("cards_-13", "cards_13"))
            tablet.tap("answer")
        elif wait_for(tablet.offered) == "next_round":
            tablet.tap("next_round")
        else:
            tablet.tap(examinee.move(sitting._exam, sitting.table.shown))


def test_the_last_round_by_touch_ends_in_the_report_and_its_replay(tablet):
    saved, purse = seeded_exam(tablet.game.lobby.table, 3), tablet.game.bets.selected.purse
    examinee = Examinee(bets={0: 12 * saved.table.rules.min_bet})
    entries = examinee.sit(saved).saved.entries
    last_round = max(place for place, entry in enumerate(entries) if isinstance(entry, Stack))
    exams.with_entry(replace(saved, entries=entries[: last_round - 1]), entries[last_round - 1])
    tablet.tap("menu", "counting", "exam")
    sit_by_touch(tablet, examinee)
    texts, bets = tablet.texts(), tablet.page_of("exam_report").report.review.report.bets
    assert f"Bets\n\n{len(bets) - 1} of {len(bets)}\n−" in texts
    assert len(set(re.findall(r"(\S+) chips an hour, risk of ruin (\S+)", texts))) == 2
    assert "In the long run your own figure is likely to be from" in texts
    assert "The low end allows for slips" in texts
    timeline = tablet.find("timeline")
    tablet.touch(timeline, timeline.column(0).center().toPoint())
    tablet.settle()
    assert (
        f"True 0: your ramp bets {whole_chips(bets[0].due)}, not {whole_chips(bets[0].bet)}."
        in tablet.texts()
    )
    tablet.tap("back", "again")
    assert (tablet.page, tablet.game.bets.selected.purse) == ("exam", purse)
    assert "The dealer may reorder the undealt cards" in tablet.texts()


def test_a_new_shoe_is_announced_with_an_empty_tray(tablet):
    exam = Examinee().sit(seeded_exam(tablet.game.lobby.table, 3), rounds=1)
    while not exam.is_new_shoe:
        exam = Examinee().sit(exam.saved, until_check=True)
        exam.answer(Examinee().check(exam))
    tablet.tap("menu", "counting", "exam")
    assert "A new shoe: the count starts again at 0." in tablet.texts()
    assert "A discard tray, 0\u00a0% full" in tablet.texts()


def test_it_shows_no_totals_odds_count_or_hints(tablet):
    saved = seeded_exam(tablet.game.lobby.table, 3)
    tablet.tap("menu", "counting", "exam", f"bet_{saved.table.rules.min_bet}")
    felt = tablet.find("felt").felt_scene.current.state
    assert [seat.is_computer for seat in felt.seats] == [True, False, True]
    assert [(len(hand.cards) > 1, hand.badge) for hand in felt.hands] == [(True, ())] * 4
    assert [tablet.find(name) for name in ("odds_table", "count_button", "hint_button")] == [None] * 3


def test_a_wrong_count_is_stepped_through_card_by_card(tablet):
    Examinee(misses={5: 1}).sit(seeded_exam(tablet.game.lobby.table, 3), rounds=6)
    tablet.tap("menu", "counting", "exam", "end_exam", "confirm")
    slips = tablet.page_of("exam_report").report.slips
    tablet.tap(f"slip_{next(place for place, slip in enumerate(slips) if not slip.is_knock_on)}", "marked")
    assert "Missing this card would give your answer." in tablet.texts()


def test_ending_it_early_asks_first_and_a_test_not_begun_leaves_no_trace(tablet):
    tablet.tap("menu", "counting", "exam")
    assert not tablet.button("end_exam").dim
    tablet.tap("end_exam")
    assert (tablet.page, exams.has_unfinished(1)) == ("counting", False)
    Examinee().sit(seeded_exam(tablet.game.lobby.table, 3), rounds=1)
    tablet.tap("exam", "end_exam", "cancel")
    assert tablet.page == "exam"
    tablet.tap("end_exam", "confirm")
    assert "Exam ended early" in tablet.texts()
    tablet.tap("back")
    assert (tablet.page, exams.results(1)[0].score) == ("counting", (1, False))


@pytest.mark.slow
def test_it_goes_on_after_a_kill(tablet, launch):
    saved = seeded_exam(tablet.game.lobby.table, 3)
    tablet.close()
    with running("tests.puppet", "obey", "--data-dir", tablet.data_dir) as process:
        tell(process, f"menu counting exam bet_{saved.table.rules.min_bet} stand")
        wait_for(lambda: query(tablet.data_dir, "SELECT 1 FROM exams WHERE entries LIKE '%stand%stand%'"))
    tablet = launch()
    tablet.tap("menu", "counting", "exam")
    step = tablet.app.pages.exam.table.shown
    assert (step.round_id, tablet.offered()) == (1, "next_round")
    assert step.scene.hands[1].cards == exams.read_exam(saved.id).entries[0].cards[1:6:4]


@pytest.mark.parametrize("is_marked", [False, True])
def test_going_back_from_the_report_keeps_the_score_and_frees_the_simulator(tablet, monkeypatch, is_marked):
    Examinee().sit(seeded_exam(tablet.game.lobby.table, 3), rounds=1)
    tablet.tap("menu", "counting", "exam", "end_exam")
    report, has_left, priced = tablet.app.pages.exam_report, Event(), []

    def slow_reviews(exam, rounds):
        for step, review in enumerate(reviews(exam, rounds)):
            priced.append(review.worth)
            yield review
            if not step:
                has_left.wait(PATIENCE_SECONDS)

    monkeypatch.setattr("blackjack_qt.viewmodels.exam.report.reviews", slow_reviews)
    may_mark = Event()
    tablet.game.workers.simulator.run(partial(may_mark.wait, PATIENCE_SECONDS))
    tablet.touch(tablet.button("confirm"))
    if not is_marked:
        tablet.game.navigator.back()
    may_mark.set()
    wait_for(lambda: report.review)
    if is_marked:
        tablet.game.navigator.back()
    has_left.set()
    tablet.settle()
    assert (tablet.page, exams.has_unfinished(1), any(priced)) == ("counting", False, False)


def test_an_exam_that_was_ended_is_not_carried_on_while_it_waits_to_be_marked(tablet):
    Examinee().sit(seeded_exam(tablet.game.lobby.table, 3), rounds=1)
    tablet.tap("menu", "counting", "exam", "end_exam")
    workers, may_mark = tablet.game.workers, Event()
    workers.simulator.run(partial(may_mark.wait, PATIENCE_SECONDS))
    tablet.touch(tablet.button("confirm"))
    tablet.game.navigator.back()
    tablet.app.pages.exam.start()
    settle([workers.storage, workers.charts])
    may_mark.set()
    tablet.settle()
    assert (tablet.page, "Exam ended early" in tablet.texts()) == ("exam_report", True)
    tablet.tap("again")
    assert "The dealer may reorder the undealt cards" in tablet.texts()


def test_a_report_is_still_priced_behind_its_replay(tablet):
    Examinee().sit(seeded_exam(tablet.game.lobby.table, 3), rounds=1)
    tablet.tap("menu", "counting", "exam", "end_exam")
    report = tablet.app.pages.exam_report
    report.changed.connect(partial(report.replay_round, 0), Qt.ConnectionType.SingleShotConnection)
    tablet.tap("confirm")
    tablet.settle()
    assert (tablet.page, report.review.worth is not None) == ("replay", True)


def test_a_pass_with_a_losing_plan_is_not_taken_for_a_win(tablet):
    table = tablet.game.lobby.table
    backwards = (table.rules.max_bet,) * 4 + (table.rules.min_bet,) * 6
    save_plan(1, table, replace(usual_plan(table.rules), bets=backwards))
    Examinee().sit(seeded_exam(table, 3))
    tablet.tap("menu", "counting", "exam")
    tablet.settle()
    assert "Played perfectly: −" in tablet.texts()
    assert "Passed, but you would lose" in tablet.texts()
    assert "Even perfect play does not win with this plan at this table." in tablet.texts()
    assert exams.results(1)[0].score.passed


@pytest.mark.parametrize(("rounds", "top_bet"), [(0, 75), (1, 300)])
def test_an_exam_keeps_its_method_only_once_it_has_begun(tablet, rounds, top_bet):
    table = tablet.game.lobby.table
    Examinee().sit(seeded_exam(table, 3), rounds)
    save_plan(1, table, replace(usual_plan(table.rules), bets=(25,) * 5 + (75,) * 5))
    tablet.tap("menu", "counting", "exam")
    assert max(tablet.app.pages.exam.bets).chips == top_bet
    assert query(tablet.data_dir, "SELECT count(*) FROM exams") == [(1,)]


def test_an_exam_says_when_it_began_with_another_rounding(tablet):
    table = tablet.game.lobby.table
    save_plan(1, table, replace(usual_plan(table.rules), leaving_steps=1).with_bet(9, Bet(150, hands=2)))
    Examinee().sit(seeded_exam(table, 3), 1)
    tablet.tap("menu", "counting", "exam")
    assert tablet.page == "exam"
    tablet.game.navigator.back()
    save_count_settings(1, CountSettings(rounding=Rounding.TRUNCATE))
    tablet.tap("exam")
    assert "Your way of counting has changed" in tablet.texts()
    tablet.tap("continue", "next_round")
    assert tablet.page == "exam"
