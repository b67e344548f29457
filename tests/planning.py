"""Keeping the planner's work short."""

from blackjack_qt.advice.rows import INSURANCE
from blackjack_qt.counting.plays import Indices, Play
from blackjack_qt.counting.systems import SYSTEMS
from blackjack_qt.game.moves import Move
from blackjack_qt.storage.cache import read_indices, write_indices

ONLY_INSURANCE = Indices((Play(INSURANCE, Move.INSURE, Move.DECLINE, 3, 3.0, 0.03),))


def keep_short(tablet, rounds=200_000):
    """No table has indices left to derive, and the simulation stops early."""
    settings = tablet.game.lobby.count_settings()
    for table in tablet.game.lobby.state.tables:
        if read_indices(tablet.data_dir, table.rules, *settings) is None:
            write_indices(
                tablet.data_dir,
                table.rules,
                *settings,
                ONLY_INSURANCE if table.rules.insurance else Indices(),
            )
    planner = tablet.page_of("planner").planner
    planner.most_rounds = rounds
    return planner


def keep_systems_short(tablet):
    rules, (_, rounding) = (
        tablet.page_of("planner").planner.editor.table.rules,
        tablet.game.lobby.count_settings(),
    )
    for system in SYSTEMS.values():
        if read_indices(tablet.data_dir, rules, system, rounding) is None:
            write_indices(tablet.data_dir, rules, system, rounding, ONLY_INSURANCE)
