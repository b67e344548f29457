"""What the court figures hold. x = 0 is the shaft and y = 0 the top of the card."""

from costumes import Costume
from markup import around, disc, line, mirrored, place, shape
from palette import BLUE, BRONZE, GOLD, INK, NAVY, PAPER, RED, SKIN, STEEL

GUARDS = {
    "S": "M-20 126H20V133H-20Z",
    "H": "M-20 120Q0 132 20 120V127Q0 139-20 127Z",
    "D": "M-20 126L0 123L20 126V132L0 135L-20 132Z",
    "C": "M-20 131Q0 119 20 131V138Q0 126-20 138Z",
}
GUARD_ENDS = {"S": 129.5, "H": 123, "D": 129, "C": 135}
AXES = {
    "S": "M0 62Q12 62 17 50C29 62 29 84 17 96Q12 82 0 82Z",
    "H": "M0 62Q12 63 25 52Q17 73 25 94Q12 81 0 82Z",
    "D": "M0 62L18 52L27 73L18 94L0 82Z",
    "C": "M0 62Q14 62 23 54C28 72 24 92 11 102Q14 82 0 80Z",
}


def sword(costume: Costume) -> str:
    return "".join(
        (
            shape("M-7 128V42L0 24L7 42V128Z", PAPER),
            shape("M0 128V24L7 42V128Z", STEEL, stroke_width=1.2),
            shape("M-4 130H4V164H-4Z", costume.lining),
            shape(GUARDS[costume.suit], GOLD),
            mirrored(disc(20, GUARD_ENDS[costume.suit], 4.5, GOLD)),
            disc(0, 129, 4.2, RED, stroke_width=1.3),
            disc(0, 165, 5, GOLD),
        )
    )


def halberd(costume: Costume) -> str:
    return "".join(
        (
            shape(AXES[costume.suit], STEEL),
            shape("M0 64Q-12 64-20 78Q-10 73 0 79Z", STEEL),
            disc(13, 72, 2.6, costume.robe, stroke="none"),
            shape("M-3 54H3V184H-3Z", BRONZE),
            shape("M0 22L7 45L0 58L-7 45Z", PAPER),
            shape("M0 22L7 45L0 58Z", STEEL, stroke_width=1.2),
            shape("M-4.5 56H4.5V88H-4.5Z", GOLD),
            shape("M-4 92H4L7 110H-7Z", RED),
            line("M-1.5 98L-2.5 110M1.5 98L2.5 110", INK, 1),
            disc(0, 91, 4.5, GOLD),
        )
    )


def flower(costume: Costume) -> str:
    leaf = shape("M0 0C2-12 10-19 20-20C20-9 12-1 0 0Z", NAVY, stroke_width=1.4)
    leaf += line("M4-4L14-14", GOLD, 1)
    stem = "M0 70C-4 100 3 120 0 184"
    bloom = {"S": _lily, "H": _rose, "D": _daisy, "C": _tulip}[costume.suit]()
    return "".join(
        (
            line(stem, INK, 4.6),
            line(stem, GOLD, 1.8),
            place(1, 116, leaf),
            place(-1, 108, leaf, turn=-78, scale=0.8),
            place(0, 64, bloom),
        )
    )


def hand(costume: Costume) -> str:
    """A fist around the shaft, with its sleeve."""
    return "".join(
        (
            shape("M-14 143C-30 142-44 154-48 178L-14 184Q-14 170-6 162Z", costume.lining),
            line("M-24 151Q-35 158-39 176M-21 160Q-27 167-28 178", GOLD, 1.4),
            shape("M-11 141L-20 143Q-21 159-12 168L-4 161Z", PAPER, stroke_width=1.4),
            shape(
                "M-11 144Q-8 138-1 139H6Q11 140 10 145Q12 150 10 154Q10 160 4 160H-4Q-13 157-11 144Z", SKIN
            ),
            line("M0 144.5H10M1 149.5H10.5M1 154.5H9.5", INK, 1),
        )
    )


def _rose() -> str:
    outer = shape("M0 0L-11-13C-13-25-2-24 0-21C2-24 13-25 11-13Z", RED, stroke_width=1.4)
    inner = shape("M0 0L-6-7C-7-15 7-15 6-7Z", PAPER, stroke_width=1.2)
    sepal = shape("M-5-14L0-26L5-14Z", NAVY, stroke_width=1.2)
    return around(5, sepal, start=36) + around(5, outer) + around(5, inner, start=36) + disc(0, 0, 4.5, GOLD)


def _daisy() -> str:
    petal = "M0 0C-7-10-6-18 0-24C6-18 7-10 0 0Z"
    behind = around(8, shape(petal, RED, stroke_width=1.2), start=22.5)
    return behind + around(8, shape(petal, GOLD, stroke_width=1.2)) + disc(0, 0, 6.5, NAVY)


def _tulip() -> str:
    side = shape("M0 20C18 20 20 2 18-18C6-13-2 2 0 20Z", RED) + line("M6 13Q13 6 13-7", GOLD, 1.3)
    return shape("M0-26C16-12 12 10 0 18C-12 10-16-12 0-26Z", GOLD) + mirrored(side)


def _lily() -> str:
    side = shape("M0 18C2 0 10-12 19-9C27-5 25 6 18 9C18 0 8 4 4 20Z", BLUE)
    middle = shape("M0-28C14-14 9 4 0 20C-9 4-14-14 0-28Z", PAPER) + line("M0-14V10", BRONZE, 1.4)
    return mirrored(side) + middle + shape("M-7 15H7L5 22H-5Z", GOLD)
