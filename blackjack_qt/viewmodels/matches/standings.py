"""A night's standings, ready to be drawn."""

from typing import NamedTuple

from blackjack_qt.game.nights import Night
from blackjack_qt.viewmodels.support.player_colours import colour_numbers
from blackjack_qt.wording.numbers import chips


class Place(NamedTuple):
    """One player on the podium, and their line on the plot."""

    rank: int
    name: str
    colour: int
    chips: str
    is_computer: bool
    points: tuple[tuple[int, int], ...]
    """Rounds played, and their chips then."""


def places_of(night: Night) -> list[Place]:
    colours = colour_numbers([standing.player for standing in night.standings])
    return [
        Place(
            standing.rank,
            standing.player.name,
            colour,
            chips(standing.chips),
            standing.player.is_computer,
            tuple(enumerate(standing.stacks, start=standing.joined_after)),
        )
        for standing, colour in zip(night.standings, colours, strict=True)
    ]
