"""Counts and counting systems are put into words here."""

from fractions import Fraction

from blackjack_qt.counting.systems import (
    HALF,
    HALVES,
    HI_LO,
    HI_OPT_II,
    KO,
    LARGEST_TAG,
    OMEGA_II,
    RED_7,
    ZEN,
    Count,
    CountingSystem,
    Rounding,
    TagFault,
    TagsError,
)
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.numbers import brief, fixed

QUARTERS = 4
TENTH = Fraction(1, 10)


def system_name(system: CountingSystem) -> str:
    return {
        HI_LO: tr("Hi-Lo"),
        KO: tr("KO"),
        RED_7: tr("Red 7"),
        HI_OPT_II: tr("Hi-Opt II"),
        OMEGA_II: tr("Omega II"),
        ZEN: tr("Zen"),
        HALVES: tr("Halves"),
    }.get(system) or tr("Own tags")


def count_name(system: CountingSystem) -> str:
    """Name the count that a system bets and plays by."""
    return tr("True count") if system.is_balanced else tr("Running count")


def named_count(count: int, system: CountingSystem) -> str:
    """Write a count that a system bets and plays by, as in "True +4"."""
    return (tr("True {count}") if system.is_balanced else tr("Count {count}")).format(count=signed(count))


def how_it_counts(system: CountingSystem, decks_in_shoe: int) -> str:
    if system.is_balanced:
        return tr("Start at 0. Divide by the decks left, and bet and play by that true count.")
    text = tr("With %n deck(s), start at {count}. Bet and play by the running count.", None, decks_in_shoe)
    return text.format(count=signed(system.starting_count(decks_in_shoe)))


def tags_warning(system: CountingSystem) -> str:
    """Say why some tags will win little or nothing. Sound tags need no warning."""
    if system.is_backwards:
        return tr("These tags are backwards: a high count is bad for you. Swap + and −.")
    if system.imbalance < 0:
        return tr("This count drifts down, so a good shoe looks like a fresh one. It will win little.")
    return ""


def tags_error(error: TagsError) -> str:
    text = {
        TagFault.NUMBER: tr("Give ten tags, from the ace to the ten, not {found}."),
        TagFault.TAG: tr("“{found}” is not a tag. Give whole numbers or halves, from −{most} to +{most}."),
        TagFault.ALIKE: tr("Tags that are all the same count nothing."),
    }[error.fault]
    return text.format(found=error.found, most=LARGEST_TAG)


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


def to_a_tenth(true: Fraction) -> Fraction:
    """Round a true count to a tenth, but never onto a whole or a half, which could change its rounding.

    >>> [float(to_a_tenth(Fraction(true))) for true in ("0.97", "-1.03", "2.46", "2.5", "2.26")]
    [0.9, -1.1, 2.4, 2.5, 2.3]
    """
    nearest = round(true, 1)
    if nearest == true or nearest % HALF:
        return nearest
    return nearest + TENTH if true > nearest else nearest - TENTH


def table_counts(count: Count, system: CountingSystem) -> tuple[str, str]:
    """Write the running count and the true count. An unbalanced system has its name in place of that."""
    running = tr("Count {count}").format(count=signed(count.running))
    if not system.is_balanced:
        return running, system_name(system)
    return running, tr("True {count}").format(count=signed(to_a_tenth(count.true)))
