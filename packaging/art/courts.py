"""The court cards: one figure and its copy turned by 180 degrees, joined under a slanting sash."""

import heads
import regalia
from costumes import Costume, costume
from markup import around, disc, group, line, mirrored, place, shape
from palette import BRONZE, CREAM, GOLD, INK, PAPER, SKIN
from suits import pip

MIDDLE = 175
SHAFT = 78
# The panel steps around the two indices.
PANEL = (
    "M-47-163H103Q113-163 113-153V34Q113 44 103 44H77Q57 44 57 64V153Q57 163 47 163"
    "H-103Q-113 163-113 153V-34Q-113-44-103-44H-77Q-57-44-57-64V-153Q-57-163-47-163Z"
)
ROBE = "M-18 113C-40 123-62 130-78 138Q-96 146-100 161L100 189C104 162 96 146 78 138C62 130 40 123 18 113Z"
SLANT = 8


def court(rank: str, suit: str) -> str:
    worn = costume(rank, suit)
    dress, head, held = {
        "K": (_mantle, heads.king, regalia.sword),
        "Q": (_gown, heads.queen, regalia.flower),
        "J": (_doublet, heads.jack, regalia.halberd),
    }[rank]
    figure = place(0, -MIDDLE, dress(worn), head(worn), place(SHAFT, 0, held(worn), regalia.hand(worn)))
    robe = place(0, -MIDDLE, shape(ROBE, worn.robe))
    inked = group(
        around(2, robe),
        around(2, figure),
        _sash(worn, rank),
        stroke=INK,
        stroke_width=1.7,
        stroke_linejoin="round",
        stroke_linecap="round",
    )
    return shape(PANEL, CREAM) + inked + line(PANEL, BRONZE, 1.6)


def _mantle(worn: Costume) -> str:
    tail = shape("M0-3.5L2 2L0 4L-2 2Z", INK, stroke="none")
    tails = (place(x, y, tail) for x, y in ((32, 128), (43, 133), (35, 143), (24, 141), (25, 156)))
    ermine = shape("M18 112L53 127C50 146 36 150 31 175H14Z", PAPER)
    braid = shape("M52 126.5L60 130C57 150 44 154 39 175H30Z", GOLD)
    return "".join(
        (
            shape("M-16 120H16V175H-16Z", worn.lining),
            mirrored(braid, ermine, *tails),
            line("M-69 139Q-66 150-58 158M-81 144Q-78 151-73 157", GOLD, 1.4),
            pip(worn.suit, 0, 151.5, 11, GOLD),
        )
    )


def _gown(worn: Costume) -> str:
    pearls = (disc(x, y, 2.1, PAPER, stroke_width=0.9) for x, y in ((10, 120), (7, 123.5), (3.5, 126)))
    lace = shape("M20 146L50 127Q54 121 50 117Q53 110 48 107Q49 99 42 96L10 110Z", PAPER, stroke_width=1.4)
    dots = (disc(x, y, 1.6, PAPER, stroke="none") for x, y in ((-47, 142), (-36, 150), (-48, 153)))
    return "".join(
        (
            mirrored(lace, line("M30 125L47 107M32 129L49 117", BRONZE, 1.1)),
            mirrored(shape("M54 128.5L62 131.5Q68 148 62 174H54Q60 148 54 128.5Z", GOLD, stroke_width=1.3)),
            heads.queens_hair(worn),
            shape("M-30 136H30L18 176H-18Z", worn.lining),
            shape("M-34 128L-22 122H22L34 128Q28 149 0 149T-34 128Z", GOLD),
            shape("M-8 106V114Q-10 121-26 124Q-20 141 0 141T26 124Q10 121 8 114V106Z", SKIN),
            mirrored(*pearls),
            pip(worn.suit, 0, 132, 10),
            line("M-11 152L10 160M11 152L-10 160", GOLD, 1.4),
            *dots,
            pip(worn.suit, -76, 147.5, 10, GOLD),
        )
    )


def _doublet(worn: Costume) -> str:
    slash = shape("M0-9Q5 0 0 9Q-5 0 0-9Z", PAPER, stroke_width=1)
    slashes = (
        place(x, y, slash, turn=turn) for x, y, turn in ((-49, 143, 8), (-62, 146, 16), (-75, 150, 26))
    )
    frogs = line("M-11 139H11M-10 147H10M-9 155H9", GOLD, 2)
    buttons = (disc(0, y, 2.4, GOLD, stroke_width=1) for y in (139, 147, 155))
    ruff = "M0 104H20Q31 106 28 114Q32 122 22 124Q21 132 11 129Q6 135 0 131Q-6 135-11 129"
    ruff += "Q-21 132-22 124Q-32 122-28 114Q-31 106-20 104Z"
    return "".join(
        (
            shape("M-30 118H30L20 176H-20Z", worn.lining),
            mirrored(shape("M28 118L40 122.5L28 176H18Z", GOLD)),
            *slashes,
            frogs,
            *buttons,
            shape(ruff, PAPER, stroke_width=1.4),
            mirrored(line("M0 119V130M7 117L11 128M14 113L22 123M19 110L27 114", BRONZE, 1.1)),
        )
    )


def _sash(worn: Costume, rank: str) -> str:
    """It runs from one side of the panel to the other, so its ends are sheared to the upright."""
    band = shape("M-113-26L113 6V26L-113-6Z", GOLD)
    piping = line("M-112-22.9L112 8.9M-112-8.9L112 22.9", BRONZE, 0.9)
    signs = (pip(worn.suit, x, 0, 10) for x in range(-29, -110, -18))
    points = {"K": 8, "Q": 6, "J": 4}[rank]
    star = around(
        points, shape(f"M0-2L{20 / points:.1f}-7L0-12.5L{-20 / points:.1f}-7Z", GOLD, stroke="none")
    )
    clasp = disc(0, 0, 15, worn.robe) + star + disc(0, 0, 2.6, PAPER, stroke="none")
    return band + piping + place(0, 0, around(2, *signs), turn=SLANT) + clasp
