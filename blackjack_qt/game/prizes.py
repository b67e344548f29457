"""The card backs and cloths that a career's stars open."""

from enum import StrEnum, auto


class Back(StrEnum):
    """The backs of the cards. A value is saved, so it must never change."""

    CLASSIC = auto()
    LILY = auto()
    BEE = auto()
    COMPASS = auto()
    CAROUSEL = auto()
    PEACOCK = auto()
    CROWN = auto()


class Cloth(StrEnum):
    """The cloths of the tables. A value is saved, so it must never change."""

    PLAIN = auto()
    """Each table keeps its own colour."""
    GINGHAM = auto()
    HONEYCOMB = auto()
    LEAVES = auto()
    WAVES = auto()
    FIREWORKS = auto()
    SNOWFLAKES = auto()
    FANS = auto()
    STARS = auto()


Prize = Back | Cloth
VENUE_CLOTHS = tuple(cloth for cloth in Cloth if cloth is not Cloth.PLAIN)
"""Each venue has one of these, in order."""
STARS_NEEDED: dict[Prize, int] = {
    Back.CLASSIC: 0,
    Cloth.PLAIN: 0,
    Back.LILY: 1,
    Cloth.GINGHAM: 2,
    Back.BEE: 3,
    Cloth.HONEYCOMB: 4,
    Cloth.LEAVES: 6,
    Back.COMPASS: 8,
    Cloth.WAVES: 10,
    Back.CAROUSEL: 12,
    Cloth.FIREWORKS: 14,
    Cloth.SNOWFLAKES: 16,
    Back.PEACOCK: 18,
    Cloth.FANS: 20,
    Cloth.STARS: 22,
    Back.CROWN: 24,
}


def opened_between(before: int, after: int) -> list[Prize]:
    """Return the prizes that open as a career's stars rise from one total to another.

    >>> [str(prize) for prize in opened_between(1, 3)]
    ['gingham', 'bee']
    """
    return [prize for prize, stars in STARS_NEEDED.items() if before < stars <= after]
