"""Seats, the editor and the card server, with no window."""

from blackjack_qt.viewmodels.lobby.editor import EditorViewModel
from blackjack_qt.viewmodels.lobby.names import RenameViewModel
from blackjack_qt.viewmodels.lobby.players import PlayersViewModel
from blackjack_qt.viewmodels.settings.server import ServerViewModel
from blackjack_qt.viewmodels.support.navigation import Navigator
from blackjack_qt.wording.numbers import Tone
from tests.hosts import Stack
from tests.tablet import settle


def test_a_refused_line_stays_with_its_reason(tables, workers):
    players = PlayersViewModel(tables)
    players.set_text("Ana Luc")
    players.accept()
    settle(workers)
    assert (players.text, tables.names) == ("Ana Luc", ["Ana", "Luc"])
    assert "separate names with commas" in players.error_text


def test_joining_and_leaving_rewrite_the_line(tables, workers):
    players = PlayersViewModel(tables)
    players.join("Zoé")
    settle(workers)
    players.leave(0)
    settle(workers)
    assert (players.text, [player.name for player in players.absent]) == ("Luc, Zoé", ["Ana"])


def test_a_name_that_is_taken_is_refused(tables, workers):
    renaming = RenameViewModel(tables, Navigator())
    renaming.open(tables.state.known[0])
    renaming.rename("luc")
    settle(workers)
    assert renaming.error_text == "Another player is already called “luc”."


def test_the_editor_says_why_it_cannot_save(tables, workers):
    editor = EditorViewModel(tables, Navigator(), workers.charts)
    editor.open_copy()
    editor.set_name("Solo")
    editor.save()
    settle(workers)
    assert editor.note == ("The name “Solo” belongs to another table.", Tone.BAD)


def test_a_card_server_is_tried_with_the_tables_decks(preferences, workers):
    cards = Stack("QH")
    server = ServerViewModel(workers.network, cards, preferences, Navigator(), lambda: 2)
    server.set_address("cards.invalid")
    server.test()
    settle(workers)
    assert (server.verdict, cards.shoes[0][1]) == ("It works. The server dealt: queen of hearts.", 2)
