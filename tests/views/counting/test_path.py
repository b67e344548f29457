"""The counter's path, by touch."""

from blackjack_qt.storage.queries.exams import latest_exam
from blackjack_qt.training.records import Drill
from tests.counter import learn_chart, practise
from tests.examinee import Examinee, seeded_exam
from tests.indices import seed_indices
from tests.tablet import wait_for


def test_the_next_step_follows_the_saved_drills(launch):
    tablet = launch("casino", "Ana")
    tablet.tap("menu", "counting")
    assert tablet.button("next_step").label == "Next: Basic strategy"
    tablet.tap("next_step")
    assert tablet.button("subject_strategy").isChecked()
    learn_chart(tablet)
    practise(tablet, Drill.RUNNING, "zen 1", *[(1, 1, 0, 20)] * 3)
    practise(tablet, Drill.RUNNING, "hi_lo 1", (1, 1, 0, 20), (1, 1, 0, 28))
    practise(tablet, Drill.TRUE, "", (17, 20), (19, 20))
    tablet.tap("back")
    for line in ("1. Basic strategy, 340 of 340, Passed", "2. Running count, 2 of 3", "4. Bets, Not tried"):
        assert line in tablet.texts()
    tablet.tap("next_step")
    assert tablet.button("subject_running").isChecked()
    practise(tablet, Drill.RUNNING, "hi_lo 2", (1, 1, 0, 25))
    practise(tablet, Drill.TRUE, "", (18, 20))
    tablet.tap("back")
    assert "3. True count, 90\u00a0%, Passed" in tablet.texts()
    assert tablet.button("next_step").label == "Next: Bets"


def test_the_coach_lists_my_count_once_the_path_has_been_opened(launch):
    tablet = launch("casino", "Ana")
    tablet.tap("menu", "coach")
    assert "My count" not in tablet.texts()
    tablet.tap("back", "counting")
    tablet = launch()
    tablet.tap("menu", "coach")
    assert tablet.ready("yardstick_0_count")


def test_the_test_starts_in_one_tap_and_an_unfinished_one_comes_next(launch):
    tablet = launch("casino", "Ana")
    tablet.tap("menu", "counting")
    seed_indices(tablet)
    tablet.tap("exam")
    assert tablet.page == "exam"
    tablet = launch()
    tablet.tap("menu", "counting")
    assert "6. The exam, Unfinished" in tablet.texts()
    assert tablet.button("next_step").label == "Next: The exam"
    tablet.tap("exam")
    saved = []
    tablet.game.workers.storage.run(lambda: latest_exam(1, finished=False), saved.append)
    tablet.settle()
    assert (tablet.page, saved[0].id) == ("exam", 1)


def test_a_report_can_be_opened_again(launch):
    tablet = launch("casino", "Ana")
    seed_indices(tablet)
    tablet.app.pages.exam_report.rounds = 1
    tablet.tap("menu", "counting")
    assert not tablet.button("past_exams")
    Examinee(bets={0: 60}).sit(seeded_exam(tablet.game.lobby.table, 2), rounds=1)
    tablet.tap("exam", "end_exam", "confirm")
    report = tablet.texts()
    tablet.tap("back", "past_exams")
    wait_for(lambda: not tablet.page_of("past_exams").is_guarded)
    tablet.tap_row("exams_list", 0)
    assert (tablet.page, tablet.texts()) == ("exam_report", report)
    tablet.tap("back", "back", "whole_shoe")
    assert (tablet.page, "A whole shoe" in tablet.texts()) == ("drill", True)


def test_each_step_opens_its_drill_and_the_tools_are_one_tap_away(launch):
    tablet = launch("casino", "Ana")
    tablet.tap("menu", "counting")
    seed_indices(tablet)
    for step, subject in (("running_count", "running"), ("bet_sizing", "bets"), ("index_plays", "indices")):
        tablet.tap(step)
        assert tablet.button(f"subject_{subject}").isChecked()
        tablet.tap("back")
    tablet.tap("counter_settings", "indices")
    assert tablet.page == "indices"
