"""Counts and counting systems, in words."""

from fractions import Fraction

from blackjack_qt.advice.counting import TAGS, Rounding, System, running_count, true_count
from blackjack_qt.advice.rows import UP_CARDS
from blackjack_qt.game.shoe import Counts
from blackjack_qt.viewmodels.wording.game import value_sign
from blackjack_qt.viewmodels.wording.language import tr
from blackjack_qt.viewmodels.wording.numbers import brief, fixed

QUARTERS = 4


def system_names() -> dict[System, str]:
    return {
        System.HI_LO: tr("Hi-Lo"),
        System.HI_OPT_II: tr("Hi-Opt II"),
        System.OMEGA_II: tr("Omega II"),
        System.ZEN: tr("Zen"),
    }


def rounding_names() -> dict[Rounding, str]:
    return {
        Rounding.FLOOR: tr("Floor"),
        Rounding.TRUNCATE: tr("Truncate"),
        Rounding.ROUND: tr("Round off"),
    }


def signed(count: Fraction | int) -> str:
    return brief(float(count), signed=True)


def decks(amount: Fraction) -> str:
    return fixed(float(amount), 2) if amount.denominator == QUARTERS else brief(float(amount))


def tags(system: System) -> list[tuple[str, int]]:
    return [(value_sign(value), TAGS[system][value - 1]) for value in UP_CARDS]


def table_counts(system: System, unseen: Counts) -> tuple[str, str]:
    running = running_count(system, unseen)
    true = signed(true_count(running, sum(unseen)))
    return tr("Count {count}").format(count=signed(running)), tr("True {count}").format(count=true)
