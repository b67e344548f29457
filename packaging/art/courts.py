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
ROBE = "M-18 112C-40 124-82 130-92 162V175L92 188C92 140 62 124 18 112Z"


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
        _sash(worn),
        stroke=INK,
        stroke_width=1.7,
        stroke_linejoin="round",
        stroke_linecap="round",
    )
    return shape(PANEL, CREAM, stroke=BRONZE, stroke_width=1.5) + inked


def _mantle(worn: Costume) -> str:
    tail = shape("M0-3.5L2 2L0 4L-2 2Z", INK, stroke="none")
    tails = (place(x, y, tail) for x, y in ((31, 127), (43, 129), (36, 139), (25, 142), (25, 156)))
    ermine = shape("M18 112L55 125C52 146 36 150 31 175H14Z", PAPER)
    return (
        shape("M-16 120H16V175H-16Z", worn.lining)
        + mirrored(ermine, *tails)
        + _badge(worn)
        + pip(worn.suit, 0, 153, 14, GOLD)
    )


def _gown(worn: Costume) -> str:
    pearls = (disc(x, y, 2.1, PAPER, stroke_width=0.9) for x, y in ((10, 120), (7, 123.5), (3.5, 126)))
    return "".join(
        (
            mirrored(
                shape("M20 150L56 126Q58 106 44 92L10 110Z", PAPER),
                line("M30 125L50 103M32 131L54 115", BRONZE, 1.1),
            ),
            heads.queens_hair(worn),
            shape("M-30 136H30L18 176H-18Z", worn.lining),
            shape("M-34 128L-22 122H22L34 128Q28 149 0 149T-34 128Z", GOLD),
            shape("M-8 106V114Q-10 121-26 124Q-20 141 0 141T26 124Q10 121 8 114V106Z", SKIN),
            mirrored(*pearls),
            pip(worn.suit, 0, 132, 10),
            line("M-10 152L9 160M10 152L-9 160M-9 160L8 168M9 160L-8 168", GOLD, 1.4),
            _badge(worn),
        )
    )


def _doublet(worn: Costume) -> str:
    buttons = (disc(0, y, 2.2, GOLD, stroke="none") for y in (139, 148, 157))
    return "".join(
        (
            shape("M-30 118H30L20 176H-20Z", worn.lining),
            mirrored(shape("M28 116L40 120L28 176H18Z", GOLD)),
            *buttons,
            shape("M-10 108H10V122L0 130L-10 122Z", SKIN),
            mirrored(shape("M12 111L27 117L17 136L0 127Q10 121 12 111Z", PAPER)),
            _badge(worn),
        )
    )


def _badge(worn: Costume) -> str:
    return pip(worn.suit, -62, 146, 14, GOLD)


def _sash(worn: Costume) -> str:
    signs = (pip(worn.suit, x, 0, 10) for x in (-28, -46, -64, -82))
    band = shape("M-95-9H95V9H-95Z", GOLD)
    clasp = disc(0, 0, 15, worn.lining) + around(8, shape("M0-3L2.5-8L0-12L-2.5-8Z", GOLD, stroke="none"))
    return place(0, 0, band, around(2, *signs), clasp, disc(0, 0, 2.6, PAPER, stroke="none"), turn=8)
