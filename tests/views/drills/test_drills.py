import re
from fractions import Fraction
from functools import partial
from itertools import pairwise
from math import floor
from threading import Event

import pytest
from PySide6.QtCore import Qt

from blackjack_qt.advice.chart import chart
from blackjack_qt.advice.rows import best_of
from blackjack_qt.game.cards import DECK
from blackjack_qt.game.moves import Move
from blackjack_qt.game.rules import CASINO
from blackjack_qt.services.drills import hands
from blackjack_qt.viewmodels.drills import base, running
from blackjack_qt.viewmodels.support.navigation import PageId
from blackjack_qt.views import theme
from blackjack_qt.views.widgets.figures import CardFan
from blackjack_qt.wording.game import move_name
from tests.hosts import query
from tests.learner import answer_hand, enter_count, finish_hands
from tests.tablet import PATIENCE_SECONDS, pause, wait_for

MONEY = "SELECT balance, (SELECT count(*) FROM rounds), (SELECT count(*) FROM fundings) FROM purses"


def at_the_drills(launch, *launch_options):
    tablet = launch(*launch_options, counting_opened=True)
    tablet.page_of("drills").drills.rng.seed(1)
    tablet.tap("menu", "drills")
    return tablet


def hi_lo(tablet):
    (fan,) = tablet.visible(CardFan)
    return sum((2 <= card.value <= 6) - (card.value in (1, 10)) for card in fan.cards)


def test_the_strategy_drill_shows_values_keeps_progress_and_leaves_the_purse_alone(launch):
    tablet = at_the_drills(launch, "casino", "Ana,Luc")
    before = query(tablet.data_dir, MONEY)
    tablet.tap("pairs")
    missed = tablet.page_of("drills").drills.current.drill_run.question.cell
    answer_hand(tablet, right=False)
    assert "Average profit on a bet of 100" in tablet.texts()
    assert f"{move_name(best_of(chart(CASINO).cells[missed]))}, not " in tablet.texts()
    tablet.tap("next")
    finish_hands(tablet)
    assert [cell for cell, _ in tablet.page_of("drills").drills.current.drill_run.grades].count(missed) == 3
    assert "19 of 20 right" in tablet.texts()
    assert "These will come back soon:\nPair" in tablet.texts()
    assert tablet.ready("onward").label == "Hard hands"
    assert query(tablet.data_dir, MONEY) == before

    tablet = at_the_drills(launch)
    assert tablet.button("pairs").caption == "Learnt: 18 of 100"
    tablet.tap("player", "pick_" + str(max(tablet.game.lobby.known_names)))
    assert tablet.button("pairs").caption == "Learnt: 0 of 100"
    assert not tablet.ready("mistakes")


def test_the_timed_drill_stops_its_clock_for_a_verdict_and_keeps_only_a_faultless_time(launch, monkeypatch):
    monkeypatch.setattr(hands, "HANDS_A_DRILL", 2)
    tablet = at_the_drills(launch)
    drills = tablet.page_of("drills").drills
    tablet.tap("timed")
    assert drills.current.stopwatch.is_running
    answer_hand(tablet, right=False)
    assert not drills.current.stopwatch.is_running
    tablet.tap("next")
    finish_hands(tablet)
    assert ("1 of 2 right" in tablet.texts(), "Your time: " in tablet.texts()) == (True, True)
    tablet.tap("back")
    assert (tablet.button("timed").caption, bool(tablet.ready("mistakes"))) == ("No best time yet", True)
    tablet.tap("timed")
    finish_hands(tablet)
    assert "A personal best!" in tablet.texts()
    tablet.tap("back")
    assert tablet.button("timed").caption.startswith("Best time: ")
    tablet.tap("timed", "back")
    assert not drills.current.stopwatch.is_running


@pytest.mark.parametrize(("table", "hidden"), [("casino", 1), ("europe", 0)])
def test_a_drill_shows_a_hidden_card_only_where_one_is_dealt(launch, table, hidden):
    tablet = at_the_drills(launch, table)
    tablet.tap("mixed")
    assert sum(fan.cards.count(None) for fan in tablet.visible(CardFan)) == hidden


def test_a_costly_habit_is_one_tap_from_its_drill(launch, server):
    server.cards += ["10S", "9H", "6S", "KH"]
    tablet = launch("casino")
    tablet.tap("deal", "stand", "next_round", "table_1", "menu", "statistics", "table", "pick_3")
    tablet.tap("report_mistakes", "habit_0")
    assert "My mistakes · Casino" in tablet.texts()
    assert tablet.page_of("drills").drills.current.drill_run.question.cell == ("hard", 16, 10)
    tablet.key(Qt.Key.Key_R)
    assert "Right!" in tablet.texts()
    tablet.tap("back")
    assert tablet.page == "statistics"


def test_a_double_tap_answers_one_hand(launch):
    tablet = at_the_drills(launch)
    tablet.tap("hard")
    right = f"answer_{best_of(tablet.page_of('drills').drills.current.drill_run.question.values)}"
    wait_for(lambda: tablet.ready(right))
    tablet.window.page(tablet.game.navigator.page)._guard.setInterval(60_000)
    tablet.touch(tablet.button(right))
    tablet.touch(tablet.button(right))
    assert len(tablet.page_of("drills").drills.current.drill_run.grades) == 1


@pytest.mark.parametrize(("pairs", "turns"), [("false", 52), ("true", 26)])
def test_the_running_count_by_tap(launch, pairs, turns):
    tablet = at_the_drills(launch)
    tablet.tap("subject_running")
    assert {"Counting system", "Time for a deck", "Cards at a time"} <= set(tablet.texts().split("\n"))
    tablet.tap(f"drill_pairs_{pairs}", "start")
    count = 0
    for _ in range(turns):
        tablet.tap("turn")
        count += hi_lo(tablet)
    bar = tablet.button("turn").geometry()
    tablet.tap("turn")
    assert (tablet.button("turn").geometry(), tablet.ready("turn")) == (bar, None)
    enter_count(tablet, count)
    assert "Right, in " in tablet.texts()
    assert "A personal best!" in tablet.texts()
    tablet.tap("back")
    assert "Your best: " in tablet.texts()
    tablet.tap("system", "count_system_zen")
    assert "Your best: " not in tablet.texts()


def test_timed_cards_turn_themselves_and_stop_when_the_page_is_left(launch, monkeypatch):
    monkeypatch.setattr(base, "MS_A_SECOND", 2)
    tablet = at_the_drills(launch)
    tablet.tap("subject_running", "drill_seconds_30", "start", "turn")
    wait_for(lambda: tablet.ready("answer"))
    enter_count(tablet, tablet.page_of("drills").drills.current.count + 2)
    assert "Off by 2" in tablet.texts()
    assert query(tablet.data_dir, "SELECT error, seconds FROM drills") == [(2, 30)]
    monkeypatch.setattr(base, "MS_A_SECOND", 100)
    tablet.tap("onward")
    tablet.touch(wait_for(lambda: tablet.ready("turn")))
    tablet.key(Qt.Key.Key_Escape)
    pause(200)
    assert tablet.page_of("drills").drills.current.progress == 1 / 52


def test_the_true_count_drill(launch):
    tablet = at_the_drills(launch, "casino")
    tablet.tap("subject_true", "start")
    for tray in range(10):
        full = int(re.search(r"(\d+)\s% full", tablet.texts())[1])
        halves = round(12 * (1 - full / 100))
        tablet.tap(f"halves_{halves + (tray == 0)}")
        assert ("Right." in tablet.texts()) == (tray > 0)
        count = int(re.search(r"count is (.\d+)", tablet.texts())[1].replace("−", "-"))
        enter_count(tablet, floor(count / Fraction(halves, 2)) + 2 * (tray < 3))
        tablet.tap("next")
    assert "16 of 20 right" in tablet.texts()
    assert "Trays judged right: 9 of 10. Counts converted right: 7 of 10." in tablet.texts()


def test_the_count_at_the_table_follows_only_the_cards_shown(launch, server):
    server.cards += ["2S", "KH", "3S", "6H", "AD"]
    tablet = launch("friends")
    tablet.tap("deal")
    assert tablet.button("count") is None
    tablet.tap("menu", "counting", "back", "settings", "show_count_true", "back", "play")
    assert (tablet.button("count").label, tablet.button("count").caption) == ("Count +3", "True +3.2")
    tablet.tap("count")
    assert tablet.button("count").label == "Count ?"
    tablet.tap("count", "stand")
    assert (tablet.button("count").label, tablet.button("count").caption) == ("Count 0", "New shoe")


def test_the_bet_page_has_the_count_of_the_shoe_that_will_be_dealt(launch, server):
    server.cards += ["10S", "KH", "10D", "QH"]
    tablet = launch("casino", show_count=True)
    tablet.tap("deal", "stand", "next_round")
    assert (tablet.button("count").label, tablet.button("count").caption) == ("Count −4", "True −0.7")
    tablet.tap("table_1")
    assert tablet.button("count").label == "Count 0"


@pytest.mark.parametrize(("keys", "count"), [("-3", -3), ("12", 12), ("4-", 0), ("+7", 7), ("-1\b2", -2)])
def test_a_count_can_be_typed(launch, keys, count):
    tablet = at_the_drills(launch)
    tablet.tap("subject_true", "start", "halves_4")
    for key in keys:
        tablet.key(Qt.Key.Key_Backspace if key == "\b" else key)
    assert tablet.page_of("drills").drills.current.guess == count


def test_count_cards_explains_the_running_and_the_true_count(launch):
    tablet = launch()
    tablet.tap("menu", "counting", "lesson", "answer_0")
    assert "The answer is: +2." in tablet.texts()
    tablet.tap("next", "answer_0")
    assert "Right." in tablet.texts()
    tablet.tap("done")
    assert tablet.page == "counting"
    tablet.tap("lesson")
    assert "1 of 2" in tablet.texts()


def test_two_cards_alike_are_seen_as_two(launch, monkeypatch):
    monkeypatch.setattr(running, "cards_to_count", lambda _chance: [DECK[0]] * 52)
    tablet, pictures = at_the_drills(launch), []
    tablet.tap("subject_running", "start")
    for _ in range(5):
        tablet.tap("turn")
        pictures.append(tablet.visible(CardFan)[0].grab().toImage())
    assert all(one != other for one, other in pairwise(pictures))


def test_a_habits_drill_does_not_start_once_the_player_has_left(launch, server):
    server.cards += ["10S", "9H", "6S", "KH"]
    tablet = launch("casino")
    tablet.tap("deal", "stand", "next_round", "menu", "statistics", "report_mistakes")
    has_left = Event()
    tablet.game.workers.storage.run(partial(has_left.wait, PATIENCE_SECONDS))
    tablet.reveal(tablet.button("habit_0"))
    tablet.touch(tablet.button("habit_0"))
    tablet.game.navigator.home()
    has_left.set()
    tablet.settle()
    assert tablet.page == "bet"


def test_a_habit_of_a_deleted_table_is_drilled_by_that_tables_rules(launch, server):
    server.cards += ["10S", "9H", "6S", "KH"]
    tablet = launch("casino")
    tablet.tap(
        "menu", "new_table", "save", "deal", "stand", "next_round", "menu", "edit_table", "delete", "delete"
    )
    tablet.tap("menu", "statistics", "report_mistakes", "habit_0", "answer_surrender")
    assert "Right!" in tablet.texts()


def test_hit_and_stand_are_at_the_ends_and_show_their_keys_once_one_is_used(launch):
    tablet = launch("casino")
    tablet.game.navigator.go(PageId.DRILLS)
    tablet.tap("soft")
    hit, double, stand = (
        wait_for(partial(tablet.button, f"answer_{move}")) for move in ("hit", "double", "stand")
    )
    pause(5)
    assert (hit.x() < double.x() < stand.x(), hit.colour, double.caption) == (
        True,
        theme.MOVE_COLOURS[Move.HIT],
        "",
    )
    tablet.key(Qt.Key.Key_Q)
    assert double.caption == "D"
