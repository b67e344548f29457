"""Changing a custom table."""

from dataclasses import asdict, replace

from PySide6.QtCore import Qt

from blackjack_qt.game.rules import CASINO, EUROPE, TABLES
from blackjack_qt.game.shoe import Shoe
from blackjack_qt.game.tables import Table
from blackjack_qt.services.table import lobby
from blackjack_qt.storage.backups.backups import list_backups
from blackjack_qt.storage.connection import close_database, open_database, restore
from blackjack_qt.storage.queries.tables import last_table
from blackjack_qt.viewmodels.lobby.fields import fields
from blackjack_qt.viewmodels.lobby.tables import character
from tests.hosts import WIN, chips, play


def test_a_new_starting_purse_is_asked_about_and_can_be_undone(data_dir, launch):
    table = lobby.save_table("Mine", CASINO, None).table
    play(table, WIN)
    close_database()
    tablet = launch()
    editor = tablet.page_of("editor").editor
    editor.open_current()
    editor.set("purse", 500)
    tablet.tap("save")
    assert (tablet.page, "Reset everyone's chips?" in tablet.texts()) == ("prompt", True)
    tablet.tap("cancel")
    assert tablet.game.bets.selected.purse == 10100
    before = list_backups(data_dir)
    tablet.tap("save", "save")
    assert (tablet.page, tablet.game.bets.selected.purse) == ("bet", 5000)
    tablet.close()
    (backup,) = set(list_backups(data_dir)) - set(before)
    open_database(data_dir)
    restore(data_dir, backup.path)
    assert chips(table) == [1010]


def test_the_party_rules_are_saved_and_named_on_the_tables_card(launch):
    tablet = launch("casino")
    tablet.tap("menu", "new_table", "charlie_6", "side_bets_true", "save")
    assert tablet.game.bets.rules == replace(CASINO, charlie=6, side_bets=True)
    tablet.tap("tables")
    card = tablet.button(f"table_{tablet.game.lobby.table.id}").accessibleDescription()
    assert "Like Casino · Cards that win at once (Charlie): 6 · Side bets: Yes" in card
    tablet.tap("edit_table", "charlie_none", "save")
    assert tablet.game.bets.rules.charlie is None


def test_every_setting_has_a_control(english):
    assert {field.setting for group in fields().values() for field in group} == set(asdict(CASINO))


def test_each_table_says_what_sets_it_apart(english):
    assert len({character(Table(1, name, rules))[0] for name, rules in TABLES.items()}) == len(TABLES)
    assert character(Table(9, "Mine", CASINO, custom=True)) == ["The same rules as Casino"]
    mine = Table(9, "Mine", replace(EUROPE, decks=4, insurance=False, purse=None), custom=True)
    assert character(mine) == [
        "Like Europe · Insurance: No · Decks: 4 · Unlimited chips",
        "Like Europe · Insurance: No · Decks: 4 · …",
        "Like Europe · Insurance: No · …",
        "Insurance: No",
    ]


def test_the_cut_is_set_in_decks_or_cards(launch):
    tablet = launch("casino")
    tablet.tap("menu", "new_table", "decks_dealt_more", "decks_dealt_more")
    assert {"5 of 6", "83.3\u00a0%", "Cards dealt: 260"} <= set(tablet.texts().split("\n"))
    tablet.tap("cards_dealt")
    for key in (Qt.Key.Key_9, Qt.Key.Key_7, Qt.Key.Key_Return):
        tablet.key(key)
    tablet.tap("save")
    assert Shoe(6).until_shuffle(last_table().rules.penetration) == 97


def test_a_typed_shorthand_sets_the_rules_and_keeps_the_limits(launch):
    tablet = launch("vegas")
    tablet.tap("menu", "new_table")
    tablet.type("shorthand", "2d s17 h17")
    assert "“S17” and “H17” contradict" in tablet.texts()
    assert "save" not in tablet.offered()
    tablet.type("shorthand", "2d ndas 1.5/2")
    tablet.tap("insurance_false")
    assert tablet.find("shorthand_field").text() == "2D S17 NDAS NS NI 3:2 75%"
    tablet.tap("save")
    rules = tablet.game.bets.rules
    assert (rules.decks, rules.resplit_aces, rules.insurance, rules.min_bet) == (2, False, False, 25)
