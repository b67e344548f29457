"""The ace of spades and the back of the cards, both centred on the origin."""

from markup import around, box, disc, line, mirrored, place, ring, shape
from palette import BRONZE, GOLD, INK, PAPER, RED, WINE
from suits import pip

LEAF = "M0 0C-5-5-5-12 0-19C5-12 5-5 0 0Z"
TRELLIS = "#b5534a"
CELL_X, CELL_Y = 12, 16.2
COLUMNS, ROWS = 8, 9


def sparkle(reach: float, colour: str) -> str:
    return place(0, 0, shape("M0-10Q1-1 10 0Q1 1 0 10Q-1 1-10 0Q-1-1 0-10Z", colour), scale=reach / 10)


def star(reach: float, colour: str) -> str:
    points = "M0-10L2.4-3.2L9.5-3.1L3.8 1.2L5.9 8.1L0 4L-5.9 8.1L-3.8 1.2L-9.5-3.1L-2.4-3.2Z"
    return place(0, 0, shape(points, colour), scale=reach / 10)


def ace_of_spades() -> str:
    inlay = "M0-41C11-25 40-11 40 11C40 22 32 28 24 28C14 28 6 22 0 10C-6 22-14 28-24 28"
    inlay += "C-32 28-40 22-40 11C-40-11-11-25 0-41Z"
    scroll = "M0 9C4-3 13-8 22-5C33-1 35 12 30 18C25 24 16 21 16 14C16 9 22 7 24 12"
    filigree = mirrored(
        line(scroll, GOLD, 1.5, stroke_linecap="round"),
        disc(23.5, 13, 2, GOLD),
        place(2, -4, shape(LEAF, GOLD), scale=0.8, turn=38),
    )
    heart = place(0, -3, shape(LEAF, PAPER), scale=1.35)
    spade = place(0, -4, pip("S", 0, 0, 100), line(inlay, GOLD, 1.1), filigree, heart, scale=1.5)
    return spade + place(0, 90, _flourish()) + place(0, -98, _flourish(), scale=0.7, turn=180)


def _flourish() -> str:
    tendril = line("M8 0C20-8 30 8 44 4C52 1 50-8 44-7C40-6 41-2 44-2", BRONZE, 2, stroke_linecap="round")
    leaf = place(5, 7, shape(LEAF, BRONZE), turn=122)
    return mirrored(tendril, leaf) + place(0, 9, shape(LEAF, BRONZE), turn=180) + pip("D", 0, 0, 13, INK)


def back_pattern() -> str:
    half_width, half_height = CELL_X * COLUMNS, CELL_Y * ROWS
    corner = place(half_width, half_height, _corner_fan())
    return "".join(
        (
            box(-114, -164, 228, 328, 9, fill=WINE),
            _trellis(),
            box(-106, -156, 212, 312, 5, fill="none", stroke=GOLD, stroke_width=2.4),
            around(2, mirrored(corner)),
            box(
                -half_width,
                -half_height,
                2 * half_width,
                2 * half_height,
                0,
                fill="none",
                stroke=GOLD,
                stroke_width=1.2,
            ),
            _medallion(),
        )
    )


def _trellis() -> str:
    """Whole diamonds only, since QtSvg cannot clip."""
    cells = [
        (x * CELL_X, y * CELL_Y) for y in range(1 - ROWS, ROWS, 2) for x in range(1 - COLUMNS, COLUMNS, 2)
    ]
    mesh = f"l{CELL_X} {CELL_Y} {-CELL_X} {CELL_Y} {-CELL_X} {-CELL_Y}z"
    lattice = "".join(f"M{x:g} {y - CELL_Y:.1f}{mesh}" for x, y in cells)
    studs = "".join(f"M{x:g} {y - 4:.1f}l3 4-3 4-3-4z" for x, y in cells)
    return shape(lattice, "#921c2a", stroke=TRELLIS, stroke_width=1.2) + shape(studs, BRONZE)


def _corner_fan() -> str:
    leaves = (place(-4, -4, shape(LEAF, GOLD), scale=1.15, turn=turn) for turn in (-12, -45, -78))
    return shape("M0 0V-34A34 34 0 0 0-34 0Z", WINE, stroke=GOLD, stroke_width=1.2) + "".join(leaves)


def _medallion() -> str:
    return "".join(
        (
            shape("M0-97Q26-48 72 0Q26 48 0 97Q-26 48-72 0Q-26-48 0-97Z", WINE, stroke=GOLD, stroke_width=2),
            around(2, place(0, -56, shape(LEAF, GOLD), scale=1.3)),
            disc(0, 0, 50, WINE, stroke=GOLD, stroke_width=2.4),
            around(32, disc(0, -44, 1.5, GOLD)),
            ring(38, GOLD, 1.2),
            around(4, pip("S", 0, -21, 26, GOLD)),
            around(4, place(0, -19, shape(LEAF, PAPER), scale=0.75), start=45),
            disc(0, 0, 5, RED, stroke=GOLD, stroke_width=1.5),
        )
    )
