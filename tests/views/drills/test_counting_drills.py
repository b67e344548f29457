from blackjack_qt.game.rules import CASINO
from blackjack_qt.services.drills import indices
from blackjack_qt.training.records import Drill
from blackjack_qt.viewmodels.drills import shoe
from blackjack_qt.viewmodels.drills.shoe import ShoeStage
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
    drills.chance.seed(1)
    tablet.game.navigator.go(PageId.DRILLS)
    return tablet, drills


def test_a_deck_counted_wrong_is_stepped_through_to_a_card_that_explains_it(launch):
    tablet, drills = at_the_drills(launch, "casino", drill_pairs=True)
    tablet.tap("subject_running", "start", *["cards"] * 27)
    enter_count(tablet, drills.running.count + 1)
    tablet.tap("recount", "marked")
    assert ": −1. The count is " in tablet.texts()
    assert "Missing this card would give your answer." in tablet.texts()
    tablet.tap("back")
    assert ("Off by 1" in tablet.texts(), bool(tablet.ready("onward"))) == (True, True)
    assert query(tablet.data_dir, RESULTS) == [("running", 0, 1)]


def test_a_shoe_is_counted_on_from_the_right_count_after_a_wrong_check(launch, monkeypatch):
    monkeypatch.setattr(shoe, "MS_A_SECOND", 2)
    tablet, drills = at_the_drills(launch, "friends", drill_seconds=30)
    tablet.tap("subject_running", "start_shoe", "turn")
    wait_for(lambda: tablet.ready("answer"))
    enter_count(tablet, 15)
    (check,) = drills.shoe.drill_run.checks
    tablet.tap("recount")
    assert "You said +15" in tablet.texts()
    tablet.tap("back", "turn")
    wait_for(lambda: tablet.ready("answer"))
    assert drills.shoe.entry.value == check.count
    while tablet.page == "shoe_drill":
        wait_for(lambda: drills.shoe.stage is ShoeStage.ASKING)
        tablet.tap("answer", "turn")
    assert query(tablet.data_dir, "SELECT drill, asked FROM drills") == [
        ("shoe", drills.shoe.drill_run.length)
    ]


def test_a_tap_on_the_shoes_cards_deals_the_next(launch):
    tablet, drills = at_the_drills(launch, "casino")
    tablet.tap("subject_running", "start_shoe", "turn", "cards", "cards")
    assert [len(hand.cards) for hand in drills.shoe.drill_run.newest[-1].scene.hands] == [1, 1, 1]


def test_one_deck_is_judged_in_quarters(launch):
    tablet, _ = at_the_drills(launch, "friends")
    tablet.tap("subject_true", "start")
    assert {"0.25", "0.5", "0.75"} <= set(tablet.texts().split("\n"))


def test_the_bet_drill_names_the_ramps_bet_and_is_saved(launch):
    tablet, drills = at_the_drills(launch, "casino")
    tablet.tap("subject_bets", "start")
    ramp = {0: 5, 1: 10, 2: 20, 3: 40, 4: 60}
    assert list(drills.bets.offered) == list(ramp.values())

    def due():
        return ramp[min(max(drills.bets.drill_run.question.true_count, 0), 4)]

    tablet.tap("bet_5" if due() > 5 else "bet_60")
    assert f"your ramp bets {due()}, not {5 if due() > 5 else 60}." in tablet.texts()
    tablet.tap("next")
    while tablet.page == "bet_drill":
        tablet.tap(f"bet_{due()}")
    assert query(tablet.data_dir, RESULTS) == [("bets", 14, 15)]
    assert tablet.ready("onward").label == "Indices"


def test_the_index_drill_gives_the_rule_and_remembers_a_miss(launch, monkeypatch):
    monkeypatch.setattr(indices, "INDICES_A_DRILL", 4)
    tablet, drills = at_the_drills(launch, "casino")
    tablet.tap("subject_indices", "start")
    missed = drills.indices.drill_run.question
    tablet.tap(f"answer_{next(move for move in missed.dealt.values if move is not missed.due)}")
    assert ".\nTrue " in drills.indices.message
    tablet.tap("next")
    while tablet.page == "index_drill":
        tablet.tap(f"answer_{drills.indices.drill_run.question.due}")
    assert query(tablet.data_dir, RESULTS) == [("indices", 3, 4)]

    tablet, drills = at_the_drills(launch, "casino")
    tablet.tap("subject_indices", "start")
    assert drills.indices.drill_run.question.side == missed.side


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
    assert tablet.page == "index_drill"
    assert drills.indices.drill_run.question.dealt.cell == ("pairs", 10, 6)
    drills.start(Drill.INDICES)
    tablet.settle()
    assert (*drills.indices.drill_run.question.dealt.cell, 0) in habits
