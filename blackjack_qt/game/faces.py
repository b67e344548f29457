"""The faces and colours by which players are told apart."""

from collections.abc import Sequence
from typing import NamedTuple

COLOURS = 8
PEOPLE = (
    *("pirate", "astronaut", "chef", "artist", "pilot", "musician", "detective", "sailor"),
    *("skater", "ranger", "dancer", "wizard", "queen", "king", "granny", "grandpa"),
)
"""New players are given these in order, so the faces that suit anyone come first."""
ANIMAL_COLOURS = {"tortoise": 5, "bear": 4, "hare": 2, "magpie": 7, "owl": 3, "fox": 6, "otter": 1}
ANIMALS = tuple(ANIMAL_COLOURS)


class Look(NamedTuple):
    """The name of a player's face, and the number of their colour."""

    face: str = PEOPLE[0]
    colour: int = 0


def animal_look(animal: str) -> Look:
    return Look(animal, ANIMAL_COLOURS[animal])


def new_look(taken: Sequence[Look]) -> Look:
    """Return the face and the colour that the fewest people have."""
    faces, colours = [look.face for look in taken], [look.colour for look in taken]
    return Look(min(PEOPLE, key=faces.count), min(range(COLOURS), key=colours.count))
