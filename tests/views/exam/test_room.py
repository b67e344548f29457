"""The exam's discard tray, its clock and its history, by touch."""

from dataclasses import replace
from threading import Event

import pytest

from blackjack_qt.counting.method import CountSettings
from blackjack_qt.counting.systems import ZEN
from blackjack_qt.storage.queries import exams, tables
from blackjack_qt.training.exams import ExamScore
from blackjack_qt.views import theme
from blackjack_qt.views.widgets.tray import TrayPicture
from tests.examinee import Examinee, seeded_exam
from tests.hosts import query
from tests.indices import seed_indices
from tests.tablet import pause, wait_for


@pytest.fixture
def tablet(launch):
    tablet = launch("double-deck", "Ana", size=(640, 720))
    seed_indices(tablet)
    tablet.app.pages.exam_report.rounds = 1
    return tablet


@pytest.fixture
def timer(tablet):
    """Open an exam and return its clock's timer, which then ticks only when a test says so."""
    seeded_exam(tablet.game.lobby.table, 3)
    tablet.tap("menu", "counting", "exam")
    pace = tablet.page_of("exam")._pace
    pace.timer.setInterval(3_600_000)
    return pace.timer


def let_pass(timer, seconds):
    for _ in range(seconds):
        if timer.isActive():
            timer.timeout.emit()


def play_out(tablet):
    while (offered := wait_for(tablet.offered)) != "next_round":
        tablet.tap("stand" if "stand" in offered else "decline")


def test_the_tray_is_in_view_throughout_and_takes_the_cards_when_they_are_swept(tablet, timer):
    (tray,) = tablet.visible(TrayPicture)
    tablet.tap("bet_25")
    play_out(tablet)
    assert (tray.visibleRegion().boundingRect(), tray.height() > 300) == (tray.rect(), True)
    assert tray.accessibleName() == "A discard tray, 0\u00a0% full"
    share = 1 - sum(tablet.app.pages.exam.table.shown.scene.unseen) / 104
    tablet.tap("next_round")
    assert tray.isVisible()
    assert tray.accessibleName() == f"A discard tray, {100 * share:.0f}\u00a0% full"


def test_the_dealer_waits_for_a_late_answer_and_sweeps_a_finished_round(tablet, timer):
    assert (timer.isActive(), tablet.find("clock")) == (False, None)
    tablet.tap("dealers_pace")
    let_pass(timer, 60)
    assert (tablet.find("clock").text(), timer.isActive()) == ("Time up", False)
    tablet.tap("bet_25")
    play_out(tablet)
    ((timed, late),) = query(tablet.data_dir, "SELECT timed_answers, late_answers FROM exams")
    assert (timed > 1, late) == (True, 1)
    let_pass(timer, 4)
    assert not tablet.button("next_round")


def test_the_clock_stops_while_the_page_is_left(tablet, timer):
    tablet.tap("dealers_pace", "back")
    assert not timer.isActive()
    tablet.tap("exam")
    assert (timer.isActive(), query(tablet.data_dir, "SELECT timed_answers FROM exams")) == (True, [(0,)])
    tablet.tap("dealers_pace")
    assert not timer.isActive()


def test_a_pass_and_the_trend_belong_to_a_table_and_a_system(tablet):
    here, elsewhere = tablet.game.lobby.table, tables.find_table("casino")
    saved = seeded_exam(here, 1)
    exams.delete_exam(saved)
    for table, score in ((here, (0.9, False)), (here, (0.98, True)), (elsewhere, (0.5, False))):
        exams.save_score(exams.add_exam(replace(saved, table=table)), ExamScore(*score))
    tablet.tap("menu", "counting")
    assert "6. The exam, 98\u00a0%, Passed" in tablet.texts()
    tablet.tap("past_exams")
    assert [row.split(", ")[:2] for row in tablet.cells("exams_list")] == [
        ["Not passed", "50\u00a0%"],
        ["Exam passed", "98\u00a0%"],
        ["Not passed", "90\u00a0%"],
    ]
    assert "90\u00a0% → 98\u00a0%" in tablet.texts()
    tablet.game.lobby.set_count_settings(1, CountSettings(ZEN))
    tablet.tap("back")
    assert "6. The exam, Not tried" in tablet.texts()


def test_an_exam_ended_early_is_listed_as_such_and_leaves_the_pass_and_the_trend_alone(tablet):
    table = tablet.game.lobby.table
    exams.save_score(seeded_exam(table, 1), ExamScore(0.98, True))
    Examinee().sit(seeded_exam(table, 3), rounds=1)
    tablet.tap("menu", "counting", "exam", "end_exam", "confirm", "back")
    assert "6. The exam, 98\u00a0%, Passed" in tablet.texts()
    tablet.tap("past_exams")
    assert [row.split(", ")[0] for row in tablet.cells("exams_list")] == ["Exam ended early", "Exam passed"]
    assert "→ 100" not in tablet.texts()


def test_a_replay_that_is_slow_to_load_shows_neither_the_report_nor_the_last_replay(tablet):
    def open_slowly():
        loaded = Event()
        tablet.game.workers.advisor.run(lambda: loaded.wait(10))
        tablet.app.pages.exam_report.replay_round(0)
        pause(20)
        felt = tablet.find("felt")
        screen = tablet.window.screen().grabWindow(tablet.window.winId()).toImage()
        corner = felt.mapTo(tablet.window, felt.rect().topLeft())
        colours = {
            screen.pixel(corner.x() + x, corner.y() + y)
            for x in range(0, felt.width(), 20)
            for y in range(0, felt.height(), 20)
        }
        on_the_cloth = len(felt.felt_scene.items()) - 1
        loaded.set()
        tablet.settle()
        assert felt.felt_scene.current
        return colours, on_the_cloth

    Examinee().sit(seeded_exam(tablet.game.lobby.table, 3), rounds=1)
    tablet.tap("menu", "counting", "exam", "end_exam", "confirm")
    tablet.window.repaint()
    assert open_slowly()[0] == {theme.GROUND.rgb()}
    tablet.tap("next", "back")
    assert open_slowly()[1] == 0
