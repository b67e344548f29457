"""Each player's colour."""

from collections.abc import Sequence

from blackjack_qt.game.profiles import Player

COLOURS = 8


def colour_numbers(players: Sequence[Player]) -> list[int]:
    """A player keeps one colour, unless someone of longer standing at the same table has it too."""
    taken: dict[int, int] = {}
    for place in sorted(range(len(players)), key=lambda place: players[place].id):
        wanted = [(players[place].id - 1 + step) % COLOURS for step in range(COLOURS)]
        taken[place] = next((number for number in wanted if number not in taken.values()), wanted[0])
    return [taken[place] for place in range(len(players))]
