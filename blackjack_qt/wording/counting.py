"""Counts and counting systems are put into words here."""

from fractions import Fraction

from blackjack_qt.advice.rows import UP_CARDS
from blackjack_qt.counting.systems import (
    HALF,
    HALVES,
    HI_LO,
    HI_OPT_II,
    KO,
    OMEGA_II,
    RED_7,
    ZEN,
    Count,
    CountingSystem,
    Rounding,
)
from blackjack_qt.wording.game import value_sign
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.numbers import brief, fixed

QUARTERS = 4
TENTH = Fraction(1, 10)


def system_names() -> dict[CountingSystem, str]:
    return {
        HI_LO: tr("Hi-Lo"),
        KO: tr("KO"),
        RED_7: tr("Red 7"),
        HI_OPT_II: tr("Hi-Opt II"),
        OMEGA_II: tr("Omega II"),
        ZEN: tr("Zen"),
        HALVES: tr("Halves"),
    }


def rounding_names() -> dict[Rounding, str]:
    return {
        Rounding.FLOOR: tr("Floor"),
        Rounding.TRUNCATE: tr("Truncate"),
        Rounding.ROUND: tr("Round off"),
    }


def signed(count: Fraction | float) -> str:
    return brief(float(count), signed=True)


def decks(amount: Fraction) -> str:
    return fixed(float(amount), 2) if amount.denominator == QUARTERS else brief(float(amount))


def tags(system: CountingSystem) -> list[tuple[str, float]]:
    return [(value_sign(value), system.tags[value - 1]) for value in UP_CARDS]


def to_a_tenth(true: Fraction) -> Fraction:
    """Round a true count to a tenth, but never onto a whole or a half, which could change its rounding.

    >>> [float(to_a_tenth(Fraction(true))) for true in ("0.97", "-1.03", "2.46", "2.5", "2.26")]
    [0.9, -1.1, 2.4, 2.5, 2.3]
    """
    nearest = round(true, 1)
    if nearest == true or nearest % HALF:
        return nearest
    return nearest + TENTH if true > nearest else nearest - TENTH


def table_counts(count: Count) -> tuple[str, str]:
    running, true = signed(count.running), signed(to_a_tenth(count.true))
    return tr("Count {count}").format(count=running), tr("True {count}").format(count=true)
