"""Adding players, and nobody losing a seat without being told."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from blackjack_qt.game.rules import CASINO
from blackjack_qt.services.table import lobby, nights
from blackjack_qt.services.table.nights import NightPlan
from blackjack_qt.storage.queries import tables
from blackjack_qt.viewmodels.support.navigation import PageId


def at_players(launch, table, names):
    tablet = launch(table, names)
    tablet.settle()
    tablet.game.navigator.go(PageId.PLAYERS)
    return tablet


def type_and_enter(tablet, text):
    tablet.page_of(tablet.page).lift_guard()
    QTest.keyClicks(tablet.window.focusWidget(), text)
    tablet.key(Qt.Key.Key_Return)
    tablet.settle()


def names_at(tablet, table_id):
    tablet.game.lobby.choose_table(table_id)
    tablet.settle()
    return tablet.game.lobby.names


def test_the_page_opens_ready_to_add_one_player_after_another(launch):
    tablet = at_players(launch, "casino", "Ana")
    for name in ("Bo", "Cy", ""):
        type_and_enter(tablet, name)
    assert (tablet.game.lobby.names, tablet.page) == (["Ana", "Bo", "Cy"], "bet")


def test_done_seats_a_name_that_was_typed_but_not_added(launch):
    tablet = at_players(launch, "casino", "Ana")
    tablet.type("new_name", "Bo")
    tablet.tap("done")
    assert (tablet.game.lobby.names, tablet.page) == (["Ana", "Bo"], "bet")


def compose_as_windows_does(field, typed, syllable):
    """Leave a syllable in composition, which is committed when `setText` resets the input method."""
    commit, set_text = QInputMethodEvent("", []), field.setText
    commit.setCommitString(syllable)

    def reset_and_set_text(text):
        del field.setText
        QApplication.sendEvent(field, commit)
        set_text(text)

    composing = QInputMethodEvent(syllable, [])
    composing.setCommitString(typed)
    QApplication.sendEvent(field, composing)
    field.setText = reset_and_set_text


def test_a_name_added_in_the_middle_of_a_syllable_is_added_once(launch):
    tablet = at_players(launch, "casino", "Ana")
    compose_as_windows_does(tablet.find("new_name_field"), "민", "지")
    tablet.tap("add", "done")
    assert (tablet.game.lobby.names, tablet.page) == (["Ana", "민지"], "bet")


@pytest.mark.parametrize(
    ("way", "field", "action", "party"),
    [((), "new_name", "add", ["Ana", "GrandmaJo"]), (("rename_0",), "names", "save", ["GrandmaJo"])],
)
def test_a_name_with_a_space_is_offered_without_it(launch, way, field, action, party):
    tablet = at_players(launch, "casino", "Ana")
    tablet.tap(*way)
    tablet.type(field, "Grandma Jo")
    tablet.tap(action)
    assert "A name has no spaces." in tablet.texts()
    assert "separate names" not in tablet.texts()
    assert tablet.button("suggestion").label == "Use “GrandmaJo”"
    tablet.tap("suggestion")
    assert (tablet.game.lobby.names, tablet.page, tablet.button("suggestion")) == (party, "players", None)


def test_a_look_alike_of_a_known_name_seats_that_player(launch):
    tablet = at_players(launch, "casino", "Ana,O'Neil")
    tablet.tap("leave_1")
    tablet.type("new_name", "O’Neil")
    tablet.tap("add")
    assert (tablet.game.lobby.names, len(tablet.game.lobby.people)) == (["Ana", "O'Neil"], 2)


def pause_a_night(tablet, *names):
    def start_and_leave(table):
        nights.start(NightPlan(tables.find_table("friends"), names))
        return lobby.enter(table)

    tablet.game.lobby.change(start_and_leave)
    tablet.settle()


def test_a_new_name_that_costs_a_seat_in_a_paused_night_is_asked_about(launch):
    tablet = at_players(launch, "casino", "Max")
    pause_a_night(tablet, "Max")
    tablet.tap("rename_0")
    type_and_enter(tablet, "Maxime")
    assert "In the paused game night a name has at most 5 characters" in tablet.texts()
    tablet.tap("rename")
    assert (tablet.game.lobby.names, tablet.game.lobby.state.latest_night.is_over) == (["Maxime"], True)


def test_deleting_the_only_person_of_a_night_says_that_it_ends(launch):
    tablet = at_players(launch, "casino", "Max")
    pause_a_night(tablet, "Max")
    tablet.game.navigator.go(PageId.DATA)
    tablet.tap("delete_0")
    assert "The game night under way ends" in tablet.texts()


def test_one_new_name_typed_over_the_line_joins_the_others(launch):
    tablet = at_players(launch, "casino", "Ana,Luc")
    tablet.type("names", "Bo")
    assert "Bo will join the others." in tablet.texts()
    tablet.tap("done")
    assert tablet.game.lobby.names == ["Ana", "Luc", "Bo"]


def test_a_line_that_drops_players_says_so_before_and_after_and_can_be_undone(launch):
    tablet = at_players(launch, "casino", "Ana,Luc,Max")
    tablet.type("names", "ana, Bo")
    assert "Luc, Max will leave the table." in tablet.texts()
    tablet.tap("done")
    assert "Luc, Max left the table." in tablet.texts()
    tablet.tap("undo")
    assert (tablet.game.lobby.names, tablet.button("undo")) == (["Ana", "Luc", "Max"], None)


def test_taking_the_one_seat_says_who_gave_it_up(launch):
    tablet = at_players(launch, "solo", "Ana")
    assert "Ana will give it up" in tablet.texts()
    tablet.tap("name_Luc")
    assert "Ana left the table." in tablet.texts()


def test_a_name_too_long_says_which_tables_take_it(launch):
    tablet = at_players(launch, "friends", "Ana")
    type_and_enter(tablet, "Maximilienne")
    assert (
        "Tables that take it: Solo, Casino, Vegas, Double deck, Europe, Australia, Party." in tablet.texts()
    )
    assert tablet.find("new_name_field").text() == "Maximilienne"


def test_a_new_name_that_costs_a_seat_elsewhere_is_asked_about(launch):
    launch("friends", "Ana,Luc").settle()
    tablet = at_players(launch, "casino", "Ana,Luc")
    tablet.tap("rename_0")
    assert tablet.window.focusWidget().selectedText() == "Ana"
    type_and_enter(tablet, "Anastasia")
    assert "At Friends a name has at most 5 characters" in tablet.texts()
    tablet.tap("cancel")
    assert (tablet.page, tablet.game.lobby.names) == ("rename", ["Ana", "Luc"])
    tablet.tap("save", "rename")
    assert (tablet.page, tablet.game.lobby.names) == ("players", ["Anastasia", "Luc"])
    assert names_at(tablet, 2) == ["Luc"]


def test_editing_a_table_asks_before_it_unseats_anyone(launch):
    tablet = at_players(launch, "casino", "Ana,Maximilienne,Luc,Max")
    tablet.game.lobby.change(lambda _table: lobby.save_table("Mine", CASINO, None))
    tablet.settle()
    editor = tablet.page_of("editor").editor
    editor.open_current()
    editor.set("seats", 2)
    editor.set("longest_name", 5)
    tablet.tap("save")
    assert (tablet.page, "Maximilienne, Max will leave the table." in tablet.texts()) == ("prompt", True)
    tablet.tap("save")
    assert (tablet.page, tablet.game.lobby.names) == ("bet", ["Ana", "Luc"])
    tablet.game.lobby.change(lambda table: lobby.save_table("Mine", CASINO, table))
    tablet.settle()
    assert tablet.game.lobby.names == ["Ana", "Luc"]


def test_a_table_for_one_offers_a_table_for_several(launch):
    tablet = at_players(launch, "solo", "Ana")
    tablet.type("new_name", "Luc")
    tablet.tap("play_together", "add")
    assert (tablet.game.lobby.table.rules, tablet.game.lobby.names) == (CASINO, ["Ana", "Luc"])
    assert tablet.button("play_together") is None


def test_the_line_of_names_waits_behind_a_button_and_opens_focused(launch):
    tablet = launch("casino", "Ana,Luc")
    tablet.tap("players")
    assert tablet.find("names_field") is None
    tablet.tap("name_list")
    assert (tablet.window.focusWidget().objectName(), tablet.find("names_field").text()) == (
        "names_field",
        "Ana, Luc",
    )


def test_a_full_table_invites_nobody_until_someone_leaves(launch):
    tablet = at_players(launch, "casino", "Ana,Bo,Cy,Di,Ed,Flo,Gus,Hal")
    field = tablet.find("new_name_field")
    assert (field.isEnabled(), field.hasFocus(), tablet.ready("add")) == (False, False, None)
    assert "Every seat is taken" in tablet.texts()
    assert not tablet.button("name_Max")
    tablet.tap("leave_7", "name_Max")
    assert tablet.game.lobby.names[-1] == "Max"
    assert tablet.button("name_Hal")
    assert not tablet.ready("name_Hal")


def test_a_name_half_typed_when_the_table_fills_can_still_be_erased(launch):
    tablet = at_players(launch, "casino", "Ana,Bo,Cy,Di,Ed,Flo,Gus")
    tablet.type("new_name", "Hal")
    tablet.tap("name_Max", "done")
    assert (tablet.page, tablet.find("new_name_field").isEnabled()) == ("players", True)
    tablet.type("new_name", "")
    tablet.tap("done")
    assert (tablet.page, len(tablet.game.lobby.names)) == ("bet", 8)
