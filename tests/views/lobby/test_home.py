import threading

import pytest

from blackjack_qt.advice import chart
from blackjack_qt.game.rules import CASINO
from blackjack_qt.services.table import lobby
from blackjack_qt.storage.queries.drills import DrillKey, save_result
from blackjack_qt.training.records import Drill, DrillResult
from blackjack_qt.viewmodels.records.history import summary_of
from blackjack_qt.viewmodels.support.item_models import SUMMARY_ROLE
from blackjack_qt.views.records.leaderboard import COLUMN_SHARES
from tests.tablet import pause, wait_for

WIN_WITH_TWENTY = ["10S", "10C", "KS", "8H"]


def test_the_tiles_show_the_purse_and_the_latest_rounds(launch, server):
    server.cards += WIN_WITH_TWENTY
    tablet = launch("casino", "Ana", "25")
    tablet.tap("deal", "menu")
    assert tablet.button("play").caption == "Casino · Your round is waiting"
    assert (tablet.ready("tables"), tablet.button("tables").caption) == (None, "After this round")
    tablet.tap("play", "stand", "menu")
    assert tablet.button("play").caption == "Casino · 1,025 chips · Bets 5 to 500"
    assert tablet.button("record").caption == "Badges: 1 of 25"
    tablet.tap("record")
    assert tablet.button("statistics").caption == "+25 in one round"


def test_back_retraces_the_way_and_each_drill_opens_at_its_subject(launch):
    tablet = launch()
    tablet.tap("menu", "counting", "true_count")
    assert tablet.button("subject_true").isChecked()
    tablet.tap("back", "count_at_table")
    assert (tablet.page, tablet.game.preferences.settings.show_count) == ("counting", True)
    tablet.tap("back", "learn", "drills")
    assert tablet.button("subject_strategy").isChecked()
    tablet.tap("back")
    assert tablet.page == "learn"


def test_a_tables_card_has_its_rules_edge_and_purse_and_a_tap_goes_there(launch, server):
    server.cards += WIN_WITH_TWENTY
    tablet = launch("casino", "Ana", "25")
    tablet.tap("deal", "stand", "menu", "tables", "table_1")
    assert (tablet.page, tablet.game.lobby.table.name) == ("bet", "solo")
    tablet.tap("menu", "tables")
    for fact in ("Bets 5 to 500", "6 decks", "Blackjack pays 3 to 2", "0.33\u00a0%", "1,025 chips"):
        assert fact in tablet.button("table_3").caption
    assert tablet.button("table_1").isChecked()


def test_a_card_says_who_would_have_no_seat(launch):
    tablet = launch("casino", "Ana,Maximilienne")
    tablet.tap("menu", "tables")
    assert "One seat only: none for Maximilienne" in tablet.button("table_1").caption
    assert "No seat for Maximilienne: names have 5 letters at most" in tablet.button("table_2").caption
    assert "Maximilienne" not in tablet.button("table_3").caption


def test_a_card_names_the_others_who_sit_there(launch):
    launch("friends", "Luc,Zoé").settle()
    tablet = launch("casino", "Ana")
    tablet.tap("menu", "tables")
    assert tablet.button("table_2").offer.seating == "Seated here: Luc, Zoé"
    assert tablet.button("table_2").offer.purse == ""


def test_the_edges_stop_when_the_sheet_is_left(launch, monkeypatch):
    tablet, gate, begun = launch(), threading.Event(), []

    def slow_columns(_rules, _shoe):
        for up in range(10):
            begun.append(up)
            gate.wait()
            yield None

    tablet.tap("menu")
    monkeypatch.setattr(chart, "columns", slow_columns)
    tablet.touch(wait_for(lambda: tablet.ready("tables")))
    wait_for(lambda: begun)
    assert "Working out the edge" in tablet.button("table_1").caption
    tablet.touch(wait_for(lambda: tablet.ready("back")))
    gate.set()
    tablet.settle()
    assert begun == [0]


def test_twelve_tables_open_at_the_current_one(launch):
    tablet = launch(size=(600, 560))
    tablet.settle()
    for number in range(9):
        tablet.game.lobby.change(lambda _table, name=f"T{number}": lobby.save_table(name, CASINO, None))
    tablet.tap("menu", "tables")
    pause(10)
    card = tablet.button(f"table_{tablet.game.lobby.table.id}")
    assert card.label == "T8"
    assert card.visibleRegion().boundingRect() == card.rect()


@pytest.mark.parametrize(("names", "report"), [("Ana", "progress"), ("Ana,Luc", "players")])
def test_statistics_open_on_progress_for_one_player(launch, names, report):
    tablet = launch("casino", names)
    tablet.tap("menu", "statistics")
    assert tablet.button(f"report_{report}").isChecked()


def test_the_profit_column_fits_the_smallest_window(launch, server):
    server.cards += ["9S", "10S", "10H", "7S", "KS", "8H"]
    tablet = launch("friends", "Ana,Luc", "10", size=(600, 560))
    tablet.tap("deal", "stand", "stand", "menu", "statistics")
    board = tablet.find("totals_list")
    assert sum(map(board.columnWidth, range(len(COLUMN_SHARES)))) <= board.viewport().width()


def test_a_history_row_has_every_hand_and_the_dealers_cards(launch, server):
    server.cards += ["8H", "10S", "8D", "9C", "10D", "3C"]
    tablet = launch("casino", "Ana", "10")
    tablet.tap("deal", "split", "stand", "stand", "menu", "history")
    row = tablet.find("rounds_list").model().index(0).data(SUMMARY_ROLE)
    hands = [[card.code for card in hand] for each in (*row.players, row.dealer) for hand in each.hands]
    assert hands == [["8H", "10D"], ["8D", "3C"], ["10S", "9C"]]
    assert "Ana −20: 8 of hearts, 10 of diamonds; 8 of diamonds, 3 of clubs" in tablet.texts()


def counting_on_show(tablet):
    """From home: whether the drills have a counter's tabs, and the settings a counter's rows."""
    tablet.tap("drills")
    has_tabs = bool(tablet.button("subject_running"))
    tablet.tap("back", "settings")
    has_rows = bool(tablet.button("counter_settings"))
    tablet.tap("back")
    return has_tabs, has_rows


def test_counting_is_out_of_sight_until_count_cards_is_opened(launch):
    tablet = launch()
    tablet.tap("menu")
    assert counting_on_show(tablet) == (False, False)
    tablet.tap("counting", "back")
    assert counting_on_show(tablet) == (True, True)


@pytest.mark.parametrize(("drill", "is_shown"), [(Drill.HARD, False), (Drill.TRUE, True)])
def test_an_earlier_counting_result_keeps_counting_in_sight(launch, drill, is_shown):
    tablet = launch()
    tablet.settle()
    key = DrillKey(tablet.game.lobby.people[0].id, drill)
    tablet.game.workers.storage.run(lambda: save_result(key, DrillResult(8, 10)))
    tablet.tap("menu")
    assert counting_on_show(tablet) == (is_shown, is_shown)


def test_turning_the_count_off_leaves_its_switch_in_sight(launch):
    tablet = launch(show_count=True)
    tablet.tap("menu", "settings", "show_count_false", "back")
    assert counting_on_show(tablet) == (True, True)


def test_the_history_names_a_surrender_a_blackjack_and_a_bust(launch, server):
    server.cards += ["6H", "9S", "QC", "KS", "AS", "9S", "KH", "QD", "10H", "9C", "10S", "7D", "6H"]
    tablet = launch("casino")
    tablet.tap("deal", "surrender", "deal_again", "deal_again", "stand", "next_round", "menu", "history")
    rows = map(summary_of, tablet.find("rounds_list").model().entries)
    totals = [(row.players[0].totals, row.dealer.totals) for row in rows]
    assert totals == [("20", "Bust 22"), ("Blackjack", "19"), ("Surrender", "19")]


def test_the_history_explains_a_round_that_insurance_made_even(launch, server):
    server.cards += ["9D", "KH", "9S", "AC"]
    tablet = launch("casino")
    tablet.tap("deal", "insure", "next_round", "menu", "history")
    (row,) = map(summary_of, tablet.find("rounds_list").model().entries)
    assert (row.dealer.totals, row.players[0].totals, row.players[0].profit) == (
        "Blackjack",
        "18 · Insured",
        "0",
    )
