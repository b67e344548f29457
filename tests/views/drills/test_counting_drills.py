from blackjack_qt.game.rules import CASINO
from blackjack_qt.services.drills import indices
from blackjack_qt.training.records import Drill
from blackjack_qt.viewmodels.drills import base
from blackjack_qt.viewmodels.drills.base import DealingStage
from blackjack_qt.viewmodels.support.navigation import PageId
from tests.hosts import query
from tests.indices import seed_cache
from tests.learner import enter_count
from tests.tablet import wait_for

RESULTS = 'SELECT drill, "right", asked FROM drills'


def at_the_drills(launch, table, **settings):
    tablet = launch(table, counting_opened=True, **settings)
    seed_cache(tablet.data_dir, CASINO)
    drills = tablet.page_of("drills").drills
    drills.rng.seed(1)
    tablet.game.navigator.go(PageId.DRILLS)
    return tablet, drills


def test_a_deck_counted_wrong_is_stepped_through_to_a_card_that_explains_it(launch):
    tablet, drills = at_the_drills(launch, "casino", drill_pairs=True)
    tablet.tap("subject_running", "start", *["cards"] * 27)
    enter_count(tablet, drills.current.count + 1)
    tablet.tap("recount", "marked")
    assert ": −1. The count is " in tablet.texts()
    assert "Missing this card would give your answer." in tablet.texts()
    tablet.tap("back")
    assert ("Off by 1" in tablet.texts(), bool(tablet.ready("onward"))) == (True, True)
    assert query(tablet.data_dir, RESULTS) == [("running", 0, 1)]


def test_a_shoe_is_counted_on_from_the_right_count_after_a_wrong_check(launch, monkeypatch):
    monkeypatch.setattr(base, "MS_A_SECOND", 2)
    tablet, drills = at_the_drills(launch, "friends", drill_seconds=30)
    tablet.tap("subject_running", "start_shoe", "turn")
    wait_for(lambda: tablet.ready("answer"))
    enter_count(tablet, 15)
    (check,) = drills.current.drill_run.checks
    tablet.tap("recount")
    assert "You said +15" in tablet.texts()
    tablet.tap("back", "turn")
    wait_for(lambda: tablet.ready("answer"))
    assert drills.current.entry.value == check.count
    while tablet.page == "drill":
        wait_for(lambda: drills.current.stage is DealingStage.ASKING)
        tablet.tap("answer", "turn")
    assert query(tablet.data_dir, "SELECT drill, asked FROM drills") == [
        ("shoe", drills.current.drill_run.length)
    ]


def test_a_tap_on_the_shoes_cards_deals_the_next(launch):
    tablet, drills = at_the_drills(launch, "casino")
    tablet.tap("subject_running", "start_shoe", "turn", "cards", "cards")
    assert [len(hand.cards) for hand in drills.current.drill_run.newest[-1].scene.hands] == [1, 1, 1]


def test_one_deck_is_judged_in_quarters(launch):
    tablet, _ = at_the_drills(launch, "friends")
    tablet.tap("subject_true", "start")
    assert {"0.25", "0.5", "0.75"} <= set(tablet.texts().split("\n"))


def test_the_bet_drill_names_the_ramps_bet_and_is_saved(launch):
    tablet, drills = at_the_drills(launch, "casino")
    tablet.tap("subject_bets", "start")
    ramp = {0: 5, 1: 10, 2: 20, 3: 40, 4: 60}
    assert [bet.chips for bet in drills.current.offered] == list(ramp.values())

    def due():
        return ramp[min(max(drills.current.drill_run.question.true_count, 0), 4)]

    tablet.tap("bet_5" if due() > 5 else "bet_60")
    assert f"your ramp bets {due()}, not {5 if due() > 5 else 60}." in tablet.texts()
    tablet.tap("next")
    while tablet.page == "drill":
        tablet.tap(f"bet_{due()}")
    assert query(tablet.data_dir, RESULTS) == [("bets", 14, 15)]
    assert tablet.ready("onward").label == "Indices"


def test_the_index_drill_gives_the_rule_and_remembers_a_miss(launch, monkeypatch):
    monkeypatch.setattr(indices, "INDICES_A_DRILL", 4)
    tablet, drills = at_the_drills(launch, "casino")
    tablet.tap("subject_indices", "start")
    missed = drills.current.drill_run.question
    tablet.tap(f"answer_{next(move for move in missed.dealt.values if move is not missed.due)}")
    assert ".\nTrue " in drills.current.message
    tablet.tap("next")
    while tablet.page == "drill":
        tablet.tap(f"answer_{drills.current.drill_run.question.due}")
    assert query(tablet.data_dir, RESULTS) == [("indices", 3, 4)]

    tablet, drills = at_the_drills(launch, "casino")
    tablet.tap("subject_indices", "start")
    assert drills.current.drill_run.question.side == missed.side


def test_an_index_missed_at_the_table_leads_to_the_index_drill_and_comes_first(launch, server):
    tablet = launch("casino", counting_opened=True)
    seed_cache(tablet.data_dir, CASINO)
    drills = tablet.page_of("drills").drills
    tablet.tap("menu", "coach", "yardstick_0_count")
    tablet.game.navigator.home()
    server.cards += [
        "10S",
        "9H",
        "KS",
        "6H",
        "2D",
        "3D",
        "KD",
    ]  # splitting tens against a 6 needs a high count
    tablet.tap("deal", "split", "stand", "stand", "next_round", "menu", "statistics", "report_mistakes")
    habits = query(tablet.data_dir, 'SELECT DISTINCT section, "row", up, level FROM index_skills')
    assert ("pairs", 10, 6, 0) in habits
    tablet.tap("habit_0")
    assert (tablet.page, drills.current.setup.drill) == ("drill", Drill.INDICES)
    assert drills.current.drill_run.question.dealt.cell == ("pairs", 10, 6)
    drills.start(Drill.INDICES)
    tablet.settle()
    assert (*drills.current.drill_run.question.dealt.cell, 0) in habits
