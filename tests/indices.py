"""A few real indices in the cache, since deriving them all would take too long."""

from functools import cache

from blackjack_qt.advice.rows import INSURANCE, Cell, Section
from blackjack_qt.counting.indices import PlayFinder
from blackjack_qt.counting.plays import ranked
from blackjack_qt.counting.systems import HI_LO, Rounding
from blackjack_qt.storage.cache import write_effects, write_indices

HARD = ((16, 10), (15, 10), (12, 3), (13, 2), (10, 10))
CELLS = (*(Cell(Section.HARD, row, up) for row, up in HARD), Cell(Section.PAIRS, 10, 6))
EFFECTS = tuple(each / 60_000 for each in (-61, 38, 44, 55, 69, 46, 28, 0, -18, -51))
"""Griffin's for one deck, shared among six."""


@cache
def few_indices(rules, system, rounding=Rounding.FLOOR):
    finder = PlayFinder(rules, system, rounding)
    return ranked(
        [play for cell in [INSURANCE] * rules.insurance + [*CELLS] for play in finder.plays_in(cell)]
    )


def seed_cache(data_dir, rules, system=HI_LO):
    for rounding in Rounding:
        write_indices(data_dir, rules, system, rounding, few_indices(rules, system))
    write_effects(data_dir, rules, EFFECTS)


def seed_indices(tablet):
    seed_cache(
        tablet.data_dir, tablet.game.session.current_table.rules, tablet.game.lobby.count_settings().system
    )
