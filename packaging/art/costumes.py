"""What each of the twelve court figures wears."""

from typing import NamedTuple

from palette import BRONZE, GOLD, NAVY, PAPER, RED, STEEL

DARK = "#3a3140"


class Costume(NamedTuple):
    suit: str
    robe: str
    lining: str
    hair: str

    @property
    def strands(self) -> str:
        """The colour of the lines drawn in the hair."""
        return {DARK: "#8a8194", GOLD: BRONZE, BRONZE: "#6f4c14"}.get(self.hair, "#7d8594")

    @property
    def looks_left(self) -> bool:
        return self.suit in "HC"


HAIR = {
    "K": {"S": STEEL, "H": PAPER, "D": BRONZE, "C": DARK},
    "Q": {"S": DARK, "H": GOLD, "D": DARK, "C": BRONZE},
    "J": {"S": BRONZE, "H": DARK, "D": GOLD, "C": GOLD},
}


def costume(rank: str, suit: str) -> Costume:
    robe, lining = (RED, NAVY) if suit in "HD" else (NAVY, RED)
    return Costume(suit, robe, lining, HAIR[rank][suit])
