"""The exam, by touch."""

import re

import pytest

from blackjack_qt.game.money import whole_chips
from blackjack_qt.game.shoe import full_counts
from blackjack_qt.storage.queries import exams
from blackjack_qt.viewmodels.exam.exam import ExamStage
from tests.examinee import Examinee, seeded_exam
from tests.hosts import query
from tests.indices import seed_indices
from tests.processes import running, tell
from tests.tablet import wait_for


@pytest.fixture
def tablet(launch):
    tablet = launch("double-deck", "Ana", show_count=True)
    seed_indices(tablet)
    tablet.app.pages.exam_report.rounds = 200_000
    return tablet


def step_to(tablet, wanted, now, buttons):
    while distance := wanted - now():
        tablet.tap(buttons[distance > 0])


def sit_by_touch(tablet, examinee, saved):
    sitting, rounds = tablet.app.pages.exam, 0
    unseen = full_counts(saved.table.rules.decks)
    while tablet.page == "exam":
        if sitting.stage is ExamStage.BET:
            tablet.tap(f"bet_{examinee.bet(saved, unseen, rounds).chips}")
            rounds += 1
        elif sitting.stage is ExamStage.COUNT:
            said = examinee.check(saved, unseen)
            step_to(tablet, said.running, lambda: sitting.entry.value, ("less_1", "more_1"))
            tablet.tap("answer")
            step_to(tablet, said.unseen, lambda: 52 * float(sitting.figure), ("cards_-13", "cards_13"))
            tablet.tap("answer")
        elif wait_for(tablet.offered) == "next_round":
            unseen = sitting.table.shown.scene.unseen
            tablet.tap("next_round")
        else:
            tablet.tap(examinee.move(saved, sitting.table.shown))


def test_a_whole_shoe_by_touch_ends_in_the_report_and_its_replay(tablet):
    saved, purse = seeded_exam(tablet.game.lobby.table, 3), tablet.game.bets.selected.purse
    tablet.tap("menu", "counting", "exam")
    assert "A shoe picked for its high counts" in tablet.texts()
    sit_by_touch(tablet, Examinee(bets={0: 12 * saved.table.rules.min_bet}), saved)
    texts, bets = tablet.texts(), tablet.page_of("exam_report").report.review.report.bets
    assert f"Bets\n\n{len(bets) - 1} of {len(bets)}\n−" in texts
    perfect, played = re.search(
        r"worth (\S+) chips an hour played perfectly, and (\S+) as you", texts
    ).groups()
    assert float(played.replace("−", "-")) < float(perfect.replace("−", "-"))
    assert "One shoe shows little" in texts
    timeline = tablet.find("timeline")
    tablet.touch(timeline, timeline.column(0).center().toPoint())
    tablet.settle()
    assert (
        f"True 0: your ramp bets {whole_chips(bets[0].due)}, not {whole_chips(bets[0].bet)}."
        in tablet.texts()
    )
    tablet.tap("back", "again")
    assert (tablet.page, tablet.game.bets.selected.purse) == ("exam", purse)
    assert "picked" not in tablet.texts()


def test_it_shows_no_totals_odds_count_or_hints(tablet):
    saved = seeded_exam(tablet.game.lobby.table, 3)
    tablet.tap("menu", "counting", "exam", f"bet_{saved.table.rules.min_bet}")
    felt = tablet.find("felt").felt_scene.current.state
    assert [seat.is_computer for seat in felt.seats] == [True, False, True]
    assert [(len(hand.cards) > 1, hand.badge) for hand in felt.hands] == [(True, ())] * 4
    assert [tablet.find(name) for name in ("odds_table", "count_button", "hint_button")] == [None] * 3


def test_a_wrong_count_is_stepped_through_card_by_card(tablet):
    Examinee(misses={5: 1}).sit(seeded_exam(tablet.game.lobby.table, 3))
    tablet.tap("menu", "counting", "exam")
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
    assert step.scene.hands[1].cards == (saved.cards[1], saved.cards[5])
