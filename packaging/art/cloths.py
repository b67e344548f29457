"""The patterns that are printed faintly on the cloths. Each is a square that repeats."""

from itertools import product

from markup import around, box, disc, document, line, mirrored, place, ring, shape
from ornaments import sparkle, star
from palette import GOLD, PAPER

SIDE = 100
DARK = "#000000"
ROUND = {"stroke_linecap": "round", "stroke_linejoin": "round"}


def _repeated(x: float, y: float, motif: str, scale: float = 1, turn: float = 0) -> str:
    """Place a motif, and again beyond each side of the square that it may cross."""
    across, down = ([at, at + (SIDE if at < SIDE / 2 else -SIDE)] for at in (x, y))
    return "".join(place(*at, motif, scale=scale, turn=turn) for at in product(across, down))


def gingham() -> str:
    bands = (
        box(at, 0, 25, SIDE, 0, fill=PAPER, opacity=0.4) + box(0, at, SIDE, 25, 0, fill=PAPER, opacity=0.4)
        for at in (0, 50)
    )
    daisy = around(6, disc(0, -4.6, 2.4, PAPER)) + disc(0, 0, 2, GOLD)
    return "".join(bands) + place(37.5, 37.5, daisy) + place(87.5, 87.5, daisy)


def honeycomb() -> str:
    cell = "M0-31L23-15.5V15.5L0 31L-23 15.5V-15.5Z"
    wall = line(cell, GOLD, 1.6) + place(0, 0, shape(cell, DARK, opacity=0.7), scale=0.8)
    full = line(cell, GOLD, 1.6) + place(0, 0, shape(cell, GOLD, opacity=0.6), scale=0.8)
    empty = "".join(_repeated(x, y, wall) for x, y in ((0, 0), (50, 0), (75, 50)))
    return empty + place(25, 50, full)


def leaves() -> str:
    half = "M0 16C5 16 9 12 6 8C13 8 15 2 9-1C15-4 13-11 7-9C10-16 5-18 4-17C4-21 2-23 0-23Z"
    veins = mirrored(line("M0 12L4 9M0 5L9 2M0-2L8-6M0-9L4-13", DARK, 0.9, **ROUND))
    leaf = mirrored(shape(half, GOLD)) + veins + line("M0-17V16", DARK, 1) + line("M0 16V23", GOLD, 1.6)
    acorn = shape("M-5 0C-5 7-2 9 0 11C2 9 5 7 5 0Z", PAPER) + shape("M-7-1C-7-8 7-8 7-1Z", GOLD)
    acorn += line("M0-6L1-10", GOLD, 1.5, **ROUND)
    return "".join(
        (
            place(25, 25, leaf, turn=35),
            place(75, 75, leaf, turn=-125),
            place(76, 24, acorn, turn=-25),
            place(24, 76, acorn, turn=30),
        )
    )


def waves() -> str:
    swell = "M0 0C10 0 13-13 25-13C33-13 36-6 32-3C29-1 26-4 28-6M25-13C15-8 24 0 50 0"
    wave = line(swell, PAPER, 1.7, **ROUND) + line("M2 8Q14 4 26 8T50 8", DARK, 2.4, **ROUND)
    return "".join(place(x, 30 + 50 * (x // 25 % 2), wave) for x in range(-25, SIDE, 25))


def fireworks() -> str:
    burst = around(12, line("M0-7V-18", GOLD, 1.5, **ROUND), disc(0, -22, 1.4, PAPER))
    burst += around(12, line("M0-10V-14", PAPER, 1.1, **ROUND), start=15) + disc(0, 0, 2.2, PAPER)
    stars = place(78, 20, star(5, GOLD), turn=15) + place(20, 76, star(4, PAPER), turn=-20)
    return place(28, 28, burst) + place(74, 72, burst, scale=0.7, turn=15) + stars


def snowflakes() -> str:
    arm = line("M0-4V-21", PAPER, 1.5, **ROUND) + mirrored(
        line("M0-9L5-14M0-15L3.5-18.5", PAPER, 1.3, **ROUND)
    )
    flake = around(6, arm) + ring(4, PAPER, 1.2)
    snow = "".join(
        disc(x, y, 1.6, PAPER) for x, y in ((75, 25), (25, 75), (62, 8), (92, 44), (8, 60), (42, 92))
    )
    return place(25, 25, flake) + place(75, 75, flake, scale=0.68, turn=30) + snow


def fans() -> str:
    ribs = "M0 50Q-4 0-38-32M0 50Q-1 0-20-46"
    fan = line("M-50 0A50 50 0 0 1 50 0", GOLD, 2.2) + line("M-43 .5A43 43 0 0 1 43 .5", "#5fe0d2", 1.2)
    fan += mirrored(line(ribs, "#ff8fba", 1.1)) + line("M0 50V-50", "#ff8fba", 1.1)
    return _repeated(0, 0, fan) + place(50, 50, fan)


def stars() -> str:
    points = ((12, 62), (26, 84), (46, 74), (56, 92))
    figure = line("M" + "L".join(f"{x} {y}" for x, y in points), PAPER, 0.6)
    figure += "".join(disc(x, y, 1.7, PAPER) for x, y in points)
    moon = shape("M3-10A10.4 10.4 0 1 0 10 4A8.6 8.6 0 0 1 3-10Z", GOLD)
    dust = "".join(
        disc(x, y, 0.9, PAPER) for x, y in ((50, 10), (8, 40), (90, 46), (44, 48), (92, 92), (6, 8))
    )
    lights = (
        place(26, 24, sparkle(11, GOLD)) + place(78, 70, star(6, GOLD)) + place(58, 54, sparkle(4, PAPER))
    )
    return figure + place(74, 24, moon) + lights + dust


PATTERNS = {
    draw.__name__: document(SIDE, SIDE, draw())
    for draw in (gingham, honeycomb, leaves, waves, fireworks, snowflakes, fans, stars)
}
