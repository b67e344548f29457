import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest

from blackjack_qt.counting.risk import lifetime_risk
from blackjack_qt.storage.queries.erasing import delete_player
from blackjack_qt.storage.schema.learning_models import PlanRow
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


def test_a_typed_bet_is_priced_checked_and_kept_for_its_player_and_table(launch):
    tablet = launch("casino", "Ana,Luc")
    planner = open_planner(tablet)
    tablet.tap("plan_settings", "others")
    enter(tablet, 1)
    tablet.tap("done")
    before = planner.forecast
    assert "Most players lose" in tablet.texts()
    type_bet(tablet, 0, 0)
    assert planner.forecast.rounds == before.rounds
    assert planner.forecast.mean > before.mean
    type_bet(tablet, 7, 501)
    assert "from 5 to 500" in tablet.texts()
    tablet.tap("back", "plan_settings", "rounds_an_hour")
    enter(tablet, 60)

    tablet = launch()
    editor = open_planner(tablet).editor
    assert (editor.plan.bets, editor.plan.rounds_an_hour) == ((0, 5, 5, 5, 10, 20, 40, 60, 60, 60), 60)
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
    assert accessible.text(QAccessible.Text.Name) == "Bet at a true count of 0"
    accessible.valueInterface().setCurrentValue(35)
    assert editor.plan.bets[3] == 35
    tablet.key(Qt.Key.Key_Return)
    assert tablet.page == "number"


def test_the_best_ramp_keeps_to_the_risk_or_says_why_not(launch):
    tablet = launch("casino")
    planner = open_planner(tablet, 3_000_000)
    tablet.tap("plan_settings", "bankroll")
    enter(tablet, 20000)
    tablet.tap("done", "best_ramp")
    assert max(planner.editor.plan.bets) > 60
    assert lifetime_risk(planner.forecast, 20000) == pytest.approx(0.04, abs=0.01)
    tablet.tap("plan_settings", "bankroll")
    enter(tablet, 100)
    tablet.tap("done", "best_ramp")
    assert "The bankroll is too small" in tablet.texts()
    tablet.tap("done", "plan_settings", "spread")
    enter(tablet, 1)
    tablet.tap("done", "best_ramp")
    assert "cannot be beaten with your spread" in tablet.texts()


def test_a_game_that_cannot_be_beaten_says_so_and_tables_are_compared(launch):
    tablet = launch("friends")
    open_planner(tablet)
    assert "This game cannot be beaten" in tablet.texts()
    tablet.tap("comparison")
    assert tablet.texts().count("\nSCORE ") == 7
    assert "Friends\nCannot be beaten" in tablet.texts()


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
