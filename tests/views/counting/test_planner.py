import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest

from blackjack_qt.counting.risk import lifetime_risk
from blackjack_qt.counting.systems import HI_LO, HI_OPT_II, OMEGA_II, ZEN, Rounding
from blackjack_qt.storage.queries.erasing import delete_player
from blackjack_qt.storage.schema.learning_models import PlanRow
from blackjack_qt.wording.planner import ace_note, planner_terms
from tests.planning import keep_short
from tests.tablet import finger, wait_for


def open_planner(tablet, rounds=200_000):
    planner = keep_short(tablet, rounds)
    tablet.tap("menu", "counting", "planner")
    return planner


def enter(tablet, number):
    tablet.tap(*(f"digit_{digit}" for digit in str(number)), "accept")


def type_bet(tablet, step, bet):
    tablet.touch(tablet.find(f"bet_{step}_slider"))
    enter(tablet, bet)


@pytest.mark.slow
def test_a_typed_bet_is_priced_checked_and_kept_for_its_player_and_table(launch):
    tablet = launch("casino", "Ana,Luc")
    planner = open_planner(tablet)
    tablet.tap("plan_settings", "others")
    enter(tablet, 1)
    tablet.tap("done")
    assert "Most players lose" in tablet.texts()
    type_bet(tablet, 0, 0)
    before = planner.forecast
    type_bet(tablet, 1, 500)
    assert planner.forecast.rounds == before.rounds
    assert planner.forecast.deviation > before.deviation
    type_bet(tablet, 7, 501)
    assert "from 5 to 500" in tablet.texts()
    tablet.tap("back", "plan_settings", "rounds_an_hour")
    enter(tablet, 60)

    tablet = launch()
    editor = open_planner(tablet).editor
    assert (editor.plan.bets, editor.plan.rounds_an_hour) == ((0, 500, 5, 5, 10, 20, 40, 60, 60, 60), 60)
    ana = editor.person
    tablet.tap("plan_table", "pick_5")
    assert editor.plan.bets[0] > 0
    tablet.tap("plan_table", "pick_3", "plan_settings", "plan_player", f"pick_{ana.id + 1}")
    assert editor.plan.bets[0] == 5
    delete_player(tablet.data_dir, ana)
    assert not PlanRow.select().exists()


def test_a_bet_follows_a_finger_the_keys_and_a_screen_reader(launch):
    tablet = launch("casino")
    editor, slider, window = open_planner(tablet).editor, tablet.find("bet_3_slider"), tablet.window
    start = slider.mapTo(window, slider.rect().center())
    QTest.touchEvent(window, finger()).press(0, start, window).commit()
    QTest.touchEvent(window, finger()).move(0, start - QPoint(0, 100), window).commit()
    dragged = editor.plan.bets[3]
    QTest.touchEvent(window, finger()).release(0, start - QPoint(0, 100), window).commit()
    tablet.settle()
    assert (tablet.page, dragged % 5, dragged > 10) == ("planner", 0, True)
    assert PlanRow.get().bets.split()[3] == str(dragged)
    slider.setFocus()
    for key, bet in ((Qt.Key.Key_Home, 5), (Qt.Key.Key_Up, 10), (Qt.Key.Key_Down, 5)):
        tablet.key(key)
        assert editor.plan.bets[3] == bet
    accessible = QAccessible.queryAccessibleInterface(slider)
    assert accessible.text(QAccessible.Text.Name) == "Bet at a count of 0"
    accessible.valueInterface().setCurrentValue(35)
    assert editor.plan.bets[3] == 35
    tablet.key(Qt.Key.Key_Return)
    assert tablet.page == "number"


@pytest.mark.slow
def test_sitting_out_takes_company_and_is_provisional_until_it_has_its_own_run(launch):
    tablet = launch("casino")
    planner = open_planner(tablet)
    type_bet(tablet, 0, 0)
    assert "from 5 to 500" in tablet.texts()
    assert planner.editor.plan.bets[0] == 5
    tablet.tap("back", "plan_settings", "others")
    enter(tablet, 3)
    tablet.tap("done")
    before = planner.forecast
    planner.editor.drag_bet(0, 0)
    assert planner.forecast.rounds == before.rounds
    assert planner.forecast.mean > before.mean
    wait_for(lambda: "Provisional" in tablet.texts())
    planner.editor.save()
    tablet.settle()
    assert "Provisional" not in tablet.texts()
    assert planner.estimate.game.ramp.sits_out
    tablet.tap("leave", "pick_2")
    assert planner.estimate.game.ramp.leave_at == -2
    assert [step.leaves for step in planner.steps[:3]] == [True, True, False]


@pytest.mark.slow
def test_the_two_best_ramps_are_offered_priced_as_the_planner_does_and_undone(launch):
    tablet = launch("casino")
    planner = open_planner(tablet, 1_000_000)
    planner.most_rounds, editor = 5_000_000, planner.editor
    before = editor.plan
    tablet.tap("best_ramp")
    offer = tablet.page_of("best_ramps").best.offer(sits_out=True)
    assert tablet.texts().count("The bankroll is too small") == 1
    assert (editor.plan, offer.note) == (before, "With 1 other player.")
    planner.most_rounds = 1_000_000
    tablet.tap("sitting_out")
    assert (tablet.page, editor.plan.bets[0], editor.plan.others) == ("planner", 0, 1)
    assert (planner.figures[0], planner.figures[-1]) == (offer.win, offer.risk)
    assert lifetime_risk(planner.forecast, 1000) <= 0.05
    tablet.tap("undo")
    assert (editor.plan, tablet.ready("undo")) == (before, None)
    assert PlanRow.get().others == 0


@pytest.mark.slow
def test_a_game_that_cannot_be_beaten_says_so_and_is_not_compared(launch):
    tablet = launch("friends")
    open_planner(tablet, 50_000)
    assert "This game cannot be beaten" in tablet.texts()
    tablet.tap("comparison")
    assert tablet.texts().count("\nSCORE ") == 7
    assert "Friends" not in tablet.texts()
    tablet.tap("back", "plan_table", "pick_5", "comparison")
    assert tablet.page_of("comparison").comparison.rows[0].name.amount == "Vegas"


def test_the_words_follow_the_players_system_and_rounding():
    assert [bool(ace_note(system)) for system in (HI_LO, HI_OPT_II, OMEGA_II, ZEN)] == [
        False,
        True,
        True,
        False,
    ]
    assert ["rounded down" in str(planner_terms(HI_LO, each)) for each in Rounding] == [True, False, False]


def test_leaving_stops_the_simulation_and_coming_back_is_instant(launch):
    tablet = launch("casino")
    planner = keep_short(tablet, 10**12)
    tablet.tap("menu", "counting")
    tablet.touch(tablet.button("planner"))
    wait_for(lambda: planner.estimate)
    tablet.game.navigator.back()
    tablet.settle()
    rounds = planner.estimate.rounds
    tablet.touch(tablet.button("planner"))
    assert " an hour" in tablet.texts()
    wait_for(lambda: planner.estimate.rounds > rounds)
    tablet.game.navigator.back()


def test_a_bar_is_given_hands_on_the_number_pad_and_keeps_them(launch):
    tablet = launch("casino", "Ana", "10")
    editor = open_planner(tablet).editor
    tablet.touch(tablet.find("bet_9_slider"))
    tablet.tap("hands_2")
    enter(tablet, 45)
    assert PlanRow.get().bets.split()[8:] == ["60", "2x45"]
    tablet.touch(tablet.find("bet_9_slider"))
    tablet.tap("digit_5", "digit_0", "accept", "back", "planner")
    assert (editor.plan.bets[9], editor.plan.hands[9]) == (50, 2)
