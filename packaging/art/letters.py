"""Letterforms of the ranks: 100 high, centred on x = 0, with the top at y = 0."""

from markup import line, shape

WEIGHT = 18


def _oval(x: float, y: float, across: float, down: float) -> str:
    """A little squarer than an ellipse, which keeps the counter open at small sizes."""
    left, right, top, bottom = x - across, x + across, y - down, y + down
    pull_x, pull_y = across * 0.6, down * 0.6
    return (
        f"M{x:g} {top:g}C{x + pull_x:g} {top:g} {right:g} {y - pull_y:g} {right:g} {y:g}"
        f"S{x + pull_x:g} {bottom:g} {x:g} {bottom:g}S{left:g} {y + pull_y:g} {left:g} {y:g}"
        f"S{x - pull_x:g} {top:g} {x:g} {top:g}Z"
    )


# Curves are centre lines, so that their weight is even; they overshoot the flat letters by one unit.
STROKES = {
    "2": "M-24 34C-24 17-15 8 0 8S24 17 24 30C24 44 15 51 3 59C-12 69-24 78-24 96V100",
    "3": "M-24 31C-24 16-14 8 0 8S23 16 23 28C23 41 13 48-3 48H-8"
    "M-3 48C15 48 26 56 26 70S15 92 0 92S-26 84-26 69",
    "5": "M-21 52C-16 44-8 41 1 41C16 41 26 51 26 66S15 92 0 92C-14 92-24 85-25 72",
    "6": _oval(0.5, 66.5, 25, 25.5) + "M-24.5 67C-25.5 62-26 57-26 52C-26 24-17 8 2 8C14 8 22 14 24 26",
    "8": _oval(0, 27.5, 22.5, 19.5) + _oval(0, 69.5, 26, 22.5),
    "9": _oval(-0.5, 33.5, 25, 25.5) + "M24.5 33C25.5 38 26 43 26 48C26 76 17 92-2 92C-14 92-22 86-24 74",
    "10": "M20 8C32 8 38 19 38 38V62C38 81 32 92 20 92S2 81 2 62V38C2 19 8 8 20 8Z",
    "J": "M21 0V66C21 83 13 92-1 92S-23 83-23 68V63",
    "Q": _oval(-1, 50, 32, 42) + "M3 67L36 101",
}
# Straight parts and diagonals are outlines, so that they end level with the baseline.
SOLIDS = {
    "A": "M-11 0H11L43 100H23L16.5 78H-16.5L-23 100H-43ZM0 22L-11.7 62H11.7Z",
    "2": "M-24 83H33V100H-24Z",
    "4": "M5 0H27V62H38V79H27V100H9V79H-38V61ZM9 23L-19 62H9Z",
    "5": "M-23 0H30V17H-9.5L-13.5 42V56.8L-30.5 54.5Z",
    "7": "M-33 0H34V15C16 38 5 66 3 100H-17C-14 69-3 41 14 17H-33Z",
    "10": "M-17 0V100H-35V24L-46 30V13C-39 10-34 6-31 0Z",
    "K": "M-35 0H-16.5V41L14 0H37L4 42L40 100H18L-8.5 56L-16.5 66V100H-35Z",
}


def letter(rank: str, colour: str) -> str:
    stroke = line(STROKES[rank], colour, WEIGHT) if rank in STROKES else ""
    solid = shape(SOLIDS[rank], colour, fill_rule="evenodd") if rank in SOLIDS else ""
    return stroke + solid
