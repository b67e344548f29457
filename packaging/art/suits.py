"""The suit signs: 100 high and centred on the origin."""

from markup import place, shape
from palette import INK, RED

COLOURS = {"S": INK, "H": RED, "D": RED, "C": INK}
OUTLINES = {
    "S": "M0-51C10-31 45-14 45 11C45 25 35 33 24 33C15 33 8 29 4 22C5 35 9 44 18 50H-18"
    "C-9 44-5 35-4 22C-8 29-15 33-24 33C-35 33-45 25-45 11C-45-14-10-31 0-51Z",
    "H": "M0 49C-10 28-47 7-47-21C-47-37-36-47-24-47C-12-47-3-39 0-28C3-39 12-47 24-47"
    "C36-47 47-37 47-21C47 7 10 28 0 49Z",
    "D": "M0-52Q18-23 41 0Q18 23 0 52Q-18 23-41 0Q-18-23 0-52Z",
    "C": "M0-50C13-50 22-40 22-28C22-21 19-15 14-10C18-12 22-13 26-13C39-13 48-3 48 10S38 32 26 32"
    "C16 32 8 27 4 18C5 33 9 44 18 50H-18C-9 44-5 33-4 18C-8 27-16 32-26 32C-38 32-48 23-48 10"
    "S-39-13-26-13C-22-13-18-12-14-10C-19-15-22-21-22-28C-22-40-13-50 0-50Z",
}


def pip(suit: str, x: float, y: float, height: float, colour: str | None = None, turn: float = 0) -> str:
    sign = shape(OUTLINES[suit], colour or COLOURS[suit], stroke="none")
    return place(x, y, sign, scale=height / 100, turn=turn)
