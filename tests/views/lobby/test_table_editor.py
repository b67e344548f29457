"""Changing a custom table."""

from dataclasses import asdict, replace

from blackjack_qt.game.rules import CASINO, EUROPE, TABLES
from blackjack_qt.game.tables import Table
from blackjack_qt.services.table import lobby
from blackjack_qt.storage.backups.backups import list_backups
from blackjack_qt.storage.connection import close_database, open_database, restore
from blackjack_qt.viewmodels.lobby.editor import fields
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
        "Like Europe · Insurance: No · Decks: 4 · No purse",
        "Like Europe · Insurance: No · Decks: 4 · …",
        "Like Europe · Insurance: No · …",
        "Insurance: No",
    ]
