"""Card faces, full and simplified. Pips and figures are drawn about the centre of the card."""

from courts import court
from letters import letter
from markup import around, box, document, place
from ornaments import ace_of_spades
from palette import EDGE, PAPER
from suits import COLOURS, pip

WIDTH, HEIGHT = 250, 350
RADIUS = 16
RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")

COLUMN, ROW = 33, 114
CORNERS = [(x, y) for y in (-ROW, ROW) for x in (-COLUMN, COLUMN)]
SIX = [*CORNERS, (-COLUMN, 0), (COLUMN, 0)]
EIGHT = [*CORNERS, *((x, y // 3) for x, y in CORNERS)]
LAYOUTS = {
    "2": [(0, -ROW), (0, ROW)],
    "3": [(0, -ROW), (0, 0), (0, ROW)],
    "4": CORNERS,
    "5": [*CORNERS, (0, 0)],
    "6": SIX,
    "7": [*SIX, (0, -ROW // 2)],
    "8": [*SIX, (0, -ROW // 2), (0, ROW // 2)],
    "9": [*EIGHT, (0, 0)],
    "10": [*EIGHT, (0, -ROW * 2 // 3), (0, ROW * 2 // 3)],
}
PIP_HEIGHTS = {"2": 62, "3": 62, "9": 43, "10": 43}
USUAL_PIP_HEIGHT = 45


def blank(edge: float = 2) -> str:
    inset = edge / 2
    size = WIDTH - edge, HEIGHT - edge
    return box(inset, inset, *size, RADIUS - inset, fill=PAPER, stroke=EDGE, stroke_width=edge)


def face(rank: str, suit: str) -> str:
    """A 6 and a 9 are underlined, since a double's card lies sideways."""
    sign, ink = place(0, 0, letter(rank, COLOURS[suit]), scale=0.54), COLOURS[suit]
    line = [box(-15, 57, 30, 4.5, 2, fill=ink)] if rank in {"6", "9"} else []
    index = place(-91, -160, sign, *line, pip(suit, 0, 83 + 5 * len(line), 39))
    return _card(_middle(rank, suit), around(2, index))


def small_face(rank: str, suit: str, middle: int) -> str:
    sign = place(middle, 42, letter(rank, COLOURS[suit]), scale=1.13)
    return document(WIDTH, HEIGHT, blank(edge=6), sign, pip(suit, middle, 246, 100))


def sideways_face(rank: str, suit: str) -> str:
    """It reads upright once the card is turned clockwise, so that a 9 is never taken for a 6."""
    sign = place(-68, -60, letter(rank, COLOURS[suit]), scale=1.2)
    both = place(WIDTH / 2, HEIGHT / 2, sign, pip(suit, 76, 0, 112), turn=-90)
    return document(WIDTH, HEIGHT, blank(edge=6), both)


def back(pattern: str) -> str:
    return _card(pattern)


def _card(*parts: str) -> str:
    return document(WIDTH, HEIGHT, blank(), place(WIDTH / 2, HEIGHT / 2, *parts))


def _middle(rank: str, suit: str) -> str:
    if rank == "A":
        return ace_of_spades() if suit == "S" else pip(suit, 0, 0, 112)
    if rank not in LAYOUTS:
        return court(rank, suit)
    height = PIP_HEIGHTS.get(rank, USUAL_PIP_HEIGHT)
    return "".join(pip(suit, x, y, height, turn=180 * (y > 0)) for x, y in LAYOUTS[rank])
