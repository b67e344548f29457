"""Each player's colour."""

from collections.abc import Sequence

from blackjack_qt.game.faces import COLOURS, Look
from blackjack_qt.game.profiles import Player


def colour_numbers(players: Sequence[Player]) -> list[int]:
    """Return each player's usual colour, or the next free one. People, oldest profile first, choose first."""
    taken: dict[int, int] = {}
    for player in sorted(dict.fromkeys(players), key=lambda player: (player.is_computer, player.id)):
        wanted = [(player.look.colour + step) % COLOURS for step in range(COLOURS)]
        taken[player.id] = next((number for number in wanted if number not in taken.values()), wanted[0])
    return [taken[player.id] for player in players]


def looks_of(players: Sequence[Player]) -> list[Look]:
    """Return how these players look together, where no two share a colour."""
    return list(map(Look, (player.look.face for player in players), colour_numbers(players)))
