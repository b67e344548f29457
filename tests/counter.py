"""A counter at the real table."""

from functools import partial
from itertools import product

from blackjack_qt.advice.rows import ROWS, UP_CARDS
from blackjack_qt.game.cards import read_cards
from blackjack_qt.game.shoe import Shoe
from blackjack_qt.services.table.shoe_supply import add_shoe
from blackjack_qt.storage.queries.drills import DrillKey, SavedSkill, save_result, save_skill
from blackjack_qt.storage.transactions import writing
from blackjack_qt.training.records import DrillResult
from blackjack_qt.training.repetition import LEARNT
from tests.indices import seed_indices

RICH = "3S 4S 5S 6S 6H " * 5
"""With `FIFTEEN` dealt from six decks, the true count is +4, and the exact cards also say to stand."""
FIFTEEN = ["10H", "9D", "2H", "KD", "3H"]
"""After one hit, against a ten."""


def become_counter(tablet):
    """From the bet page, and back to it."""
    seed_indices(tablet)
    tablet.game.preferences.open_counting()
    tablet.tap("menu", "settings", "counter_settings", "graded_0_true", "back", "back", "play")


def use_shoe(tablet, gone):
    game = tablet.game
    shoe = Shoe(game.lobby.table.rules.decks, read_cards(gone))
    game.workers.play.run(partial(add_shoe, game.lobby.table, game.preferences.source, shoe))
    tablet.tap("menu", "play")


def practise(tablet, drill, variant, *results):
    key = DrillKey(tablet.game.lobby.people[0].id, drill, variant)
    for result in results:
        tablet.game.workers.storage.run(partial(save_result, key, DrillResult(*result)))


def learn_chart(tablet):
    table = tablet.game.lobby.table.id

    def learn():
        with writing():
            for section, rows in ROWS.items():
                for row, up in product(rows, UP_CARDS):
                    save_skill(1, table, SavedSkill(section, row, up, "hit", LEARNT, 0))

    tablet.game.workers.storage.run(learn)
