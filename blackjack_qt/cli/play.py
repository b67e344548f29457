"""Opening the game, which is what happens when no command is given."""

import argparse
import gc
from typing import Any

from blackjack_qt.app.desktop import start_qt
from blackjack_qt.cli.output import abort, refuse
from blackjack_qt.dealing.urls import parse_address
from blackjack_qt.game.tables import PRACTICE
from blackjack_qt.services.table.startup import LaunchOptions
from blackjack_qt.storage.settings import Language, Pace, load_settings


def run(options: argparse.Namespace) -> int:
    gc.disable()  # until the first paint: start-up makes much that lasts, and little garbage
    if options.split_practice and (options.table or "solo").lower() != "solo":
        refuse("--split-practice is played at the Solo table: leave --table out")
    settings = _settings_for_this_run(options)
    start_qt(abort)
    from blackjack_qt.app import application  # only now is Qt known to load

    table = PRACTICE if options.split_practice else options.table
    launch = LaunchOptions(
        table, options.players, options.bets, options.computer_players, options.game_night, options.side_bets
    )
    return application.run(options.data_dir, launch, settings, options.windowed)


def _settings_for_this_run(options: argparse.Namespace) -> dict[str, Any]:
    settings: dict[str, Any] = {}
    if options.card_server is not None:
        settings.update(card_server=parse_address(options.card_server), card_api="main")
    elif options.card_api == "deckofcards" and not load_settings(options.data_dir).card_server:
        refuse("--card-api deckofcards needs --card-server")
    if options.card_api:
        settings["card_api"] = options.card_api
    if options.pace:
        settings["pace"] = Pace(options.pace)
    if options.language:
        settings["language"] = Language(options.language)
    return settings
