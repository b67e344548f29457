"""The parts that all the players' faces share. They are drawn on a disc of radius 50 about the origin."""

from markup import disc, document, group, mirrored, place, shape
from palette import INK, PAPER

PINK = "#f0808a"
SHOULDERS = "M-33 36.6C-27 28-14 26 0 26S27 28 33 36.6A49.3 49.3 0 0 1-33 36.6Z"


def portrait(*parts: str) -> str:
    """The disc itself is left clear, since the game fills it with the player's colour."""
    drawing = group(*parts, stroke=INK, stroke_width=1.7, stroke_linejoin="round", stroke_linecap="round")
    return document(100, 100, place(50, 50, drawing))


def patch(outline: str, fill: str) -> str:
    return shape(outline, fill, stroke="none")


def dot(x: float, y: float, radius: float, fill: str) -> str:
    return disc(x, y, radius, fill, stroke="none")


def eye(x: float, y: float, radius: float = 3.6) -> str:
    return dot(x, y, radius, INK) + dot(x + radius * 0.3, y - radius * 0.35, radius * 0.36, PAPER)


def eyes(x: float, y: float, radius: float = 3.6) -> str:
    return eye(-x, y, radius) + eye(x, y, radius)


def cheeks(x: float, y: float) -> str:
    return mirrored(disc(x, y, 4.6, PINK, stroke="none", fill_opacity=0.5))


def cloud(fill: str, *puffs: tuple[float, float, float]) -> str:
    """Discs, each an x, a y and a radius, with one outline round them all."""
    outlines = (disc(*puff, fill, stroke_width=3.4) for puff in puffs)
    return "".join((*outlines, *(dot(*puff, fill) for puff in puffs)))
