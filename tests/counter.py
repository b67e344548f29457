"""A counter at the real table."""

from functools import partial

from blackjack_qt.game.cards import read_cards
from blackjack_qt.game.shoe import Shoe
from blackjack_qt.play.shoe_supply import add_shoe
from tests.indices import seed_indices

RICH = "2S 3S 4S 5S 6S " * 5
"""With `FIFTEEN` on the table, Hi-Lo's true count for six decks is between +4 and +5."""
FIFTEEN = ["10H", "9D", "2H", "KD", "3H"]
"""After one hit, against a ten."""


def become_counter(tablet):
    """From the bet page, and back to it."""
    seed_indices(tablet)
    tablet.tap("menu", "settings", "counter_settings", "graded_0_true", "back", "back", "play")


def use_shoe(tablet, gone):
    game = tablet.game
    shoe = Shoe(game.lobby.table.rules.decks, read_cards(gone))
    game.workers.play.run(partial(add_shoe, game.lobby.table, game.preferences.source, shoe))
    tablet.tap("menu", "play")
