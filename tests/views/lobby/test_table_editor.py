"""Changing a custom table."""

from blackjack_qt.game.rules import CASINO
from blackjack_qt.services.table import lobby
from blackjack_qt.storage.backups.backups import list_backups
from blackjack_qt.storage.connection import close_database, open_database, restore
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
    assert (tablet.page, "Start every purse again?" in tablet.texts()) == ("prompt", True)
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
