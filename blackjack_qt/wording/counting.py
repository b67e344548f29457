"""Counts and counting systems, in words."""

from fractions import Fraction

from blackjack_qt.advice.rows import UP_CARDS
from blackjack_qt.counting.systems import HALF, TAGS, Rounding, System, running_count, true_count
from blackjack_qt.game.shoe import Counts
from blackjack_qt.wording.game import value_sign
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.numbers import brief, fixed

QUARTERS = 4
TENTH = Fraction(1, 10)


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


def to_a_tenth(true: Fraction) -> Fraction:
    """Never onto a whole or a half that it is not, so that any rounding makes the same of it.

    >>> [float(to_a_tenth(Fraction(true))) for true in ("0.97", "-1.03", "2.46", "2.5", "2.26")]
    [0.9, -1.1, 2.4, 2.5, 2.3]
    """
    nearest = round(true, 1)
    if nearest == true or nearest % HALF:
        return nearest
    return nearest + TENTH if true > nearest else nearest - TENTH


def table_counts(system: System, unseen: Counts) -> tuple[str, str]:
    running = running_count(system, unseen)
    true = signed(to_a_tenth(true_count(running, sum(unseen))))
    return tr("Count {count}").format(count=signed(running)), tr("True {count}").format(count=true)
