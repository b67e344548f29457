"""The computer players, who are animals."""

from collections.abc import Sequence
from enum import StrEnum


class Rival(StrEnum):
    """A rival's value names its face. Saved data knows each by its place in this order."""

    TORTOISE = "tortoise"
    BEAR = "bear"
    HARE = "hare"
    MAGPIE = "magpie"
    OWL = "owl"
    FOX = "fox"
    OTTER = "otter"


RIVAL_NAMES = {
    Rival.FOX: "Mr Fox",
    Rival.HARE: "Ms Hare",
    Rival.TORTOISE: "Ms Tortoise",
    Rival.OWL: "Dr Owl",
    Rival.BEAR: "Mr Bear",
    Rival.MAGPIE: "Ms Magpie",
    Rival.OTTER: "Mr Otter",
}
"""In every language these names have a space, so no person can have one of them."""
LIVELIEST_FIRST = tuple(RIVAL_NAMES)


def so_many_rivals(count: int, preferred: Sequence[Rival] = LIVELIEST_FIRST) -> tuple[Rival, ...]:
    return tuple(dict.fromkeys([*preferred, *Rival]))[:count]


def rival_named(name: str) -> Rival | None:
    return next((rival for rival, theirs in RIVAL_NAMES.items() if theirs == name), None)
