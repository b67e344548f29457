"""Settings, help and the custom-table editor."""

import sys

from blackjack_qt.game.custom import DEFAULTS
from blackjack_qt.storage.settings import Pace
from blackjack_qt.viewmodels.lobby.fields import fields


def test_the_language_changes_in_the_middle_of_a_round_and_is_remembered(launch, server):
    server.cards += ["QH", "10S", "4D", "KC"]
    tablet = launch("casino")
    tablet.tap("deal", "menu", "settings", "language_fr", "back", "play")
    assert tablet.button("hit").text() == "Tirer"
    assert "dame de cœur" in tablet.texts()
    assert tablet.find("odds_table").model().index(0, 2).data() == "7,77\u00a0%"
    tablet = launch(language=None)
    assert tablet.button("hit").text() == "Tirer"


def test_the_command_line_does_not_overwrite_what_was_saved(launch):
    launch().tap("menu", "settings", "pace_slow")
    launch(pace=Pace.FAST).tap("menu", "settings", "show_odds_false")
    settings = launch(pace=None).game.preferences.settings
    assert (settings.pace, settings.show_odds) == (Pace.SLOW, False)


def test_the_odds_can_be_hidden(launch, server):
    server.cards += ["QH", "10S", "4D", "KC"]
    tablet = launch()
    tablet.tap("deal", "menu", "settings", "show_odds_false", "back", "play")
    assert tablet.find("odds_table") is None
    assert tablet.offered() == "hit stand"


def test_a_card_server_is_tested_and_then_used(launch, server):
    server.cards += ["QH", "10H", "10S", "9D", "9C"]
    tablet = launch(card_server="")
    tablet.tap("menu", "settings", "server", "test")
    assert "Type the server's address" in tablet.texts()
    tablet.type("address", f" {server.address.removeprefix('http://')}/getDeck ")
    tablet.tap("test")
    assert "It works. The server dealt: queen of hearts." in tablet.texts()
    tablet.tap("use", "back", "play", "deal")
    assert server.cards == []


def test_a_servers_verdict_goes_when_its_address_or_protocol_changes(launch, server):
    server.cards += ["QH", "KH"]
    tablet = launch()
    tablet.tap("menu", "settings", "server", "test")
    assert "It works." in tablet.texts()
    tablet.tap("protocol_deckofcards")
    assert "It works." not in tablet.texts()
    tablet.tap("protocol_main", "test")
    assert "It works." in tablet.texts()
    tablet.type("address", "127.0.0.1:1")
    assert "It works." not in tablet.texts()


def test_help_follows_the_tables_rules(launch):
    tablet = launch()
    tablet.tap("menu", "help")
    assert "only while below 16 and behind" in tablet.texts()
    assert "Insurance" not in tablet.texts()
    tablet.tap("back", "play", "table_3", "menu", "help")
    assert "up to 4 hands" in tablet.texts()
    assert "Insurance" in tablet.texts()


def test_the_editor_has_every_setting(english):
    assert sorted(field.setting for group in fields().values() for field in group) == sorted(DEFAULTS)


def test_a_custom_table_is_made_played_and_deleted(launch, server):
    server.cards += ["AH", "9S", "KD", "9C"]
    tablet = launch("casino")
    tablet.tap(
        "menu", "new_table", "blackjack_pays_6:5", "decks_less", "min_bet", "digit_1", "digit_000", "accept"
    )
    assert "The smallest bet, 1,000, is above the largest, 500." in tablet.texts()
    assert not tablet.ready("save")
    tablet.type("table_name", "Solo")
    tablet.tap("min_bet", "digit_5", "accept", "save")
    assert "belongs to another table" in tablet.texts()
    tablet.type("table_name", "Vegas & Co")
    tablet.tap("save")
    tablet = launch("vegas & co")
    tablet.tap("deal")
    assert "Alex +12" in tablet.texts()
    assert sum(tablet.unseen()) == 5 * 52 - 4
    tablet.tap("next_round", "menu", "edit_table", "delete", "delete")
    assert "Vegas" not in tablet.texts()


def test_no_audio_library_means_silence(launch, server, monkeypatch):
    monkeypatch.setitem(sys.modules, "PySide6.QtMultimedia", None)
    monkeypatch.delitem(sys.modules, "blackjack_qt.views.sounds", raising=False)
    server.cards += ["AH", "9S", "KD", "9C"]
    tablet = launch(sound=True)
    tablet.tap("deal")
    assert tablet.offered() == "next_round"


def test_the_about_page_shows_licences(launch):
    tablet = launch()
    tablet.tap("menu", "settings", "about", "licence_0")
    assert "Permission is hereby granted" in tablet.texts()
    tablet.tap("back")
    assert "peewee" in tablet.texts()


def test_a_table_saved_from_a_result_is_the_one_that_every_page_describes(launch, server):
    server.cards += ["10S", "10C", "KS", "8H"]
    tablet = launch("casino")
    tablet.tap("deal", "stand", "menu", "new_table", "save", "menu")
    for page in ("help", "strategy", "calculator"):
        tablet.tap(page)
        assert "· Table 1" in tablet.texts()
        tablet.tap("back")
