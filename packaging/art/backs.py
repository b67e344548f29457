"""The card backs that stars open, centred on the origin. Each looks the same either way up."""

from collections.abc import Iterator

from markup import around, box, disc, line, mirrored, place, ring, shape
from ornaments import LEAF, back_pattern, sparkle, star
from palette import BLUE, BRONZE, CREAM, GOLD, INK, NAVY, PAPER, RED, WINE
from suits import pip

HALF_WIDTH, HALF_HEIGHT = 96, 146
PETAL = "M0 0C-13-14-12-36 0-54C12-36 13-14 0 0Z"


def _framed(ground: str, field: str, *ornament: str, metal: str = GOLD) -> str:
    """Lay a border over the field's ragged ends, since QtSvg cannot clip, and the ornament over both."""
    corner = place(
        HALF_WIDTH, HALF_HEIGHT, disc(0, 0, 9, ground, stroke=metal, stroke_width=1.4), sparkle(6, metal)
    )
    return "".join(
        (
            box(-114, -164, 228, 328, 9, fill=ground),
            field,
            box(-104, -154, 208, 308, 0, fill="none", stroke=ground, stroke_width=16),
            box(-106, -156, 212, 312, 5, fill="none", stroke=metal, stroke_width=2.4),
            box(-96, -146, 192, 292, 0, fill="none", stroke=metal, stroke_width=1.2),
            around(2, mirrored(corner)),
            *ornament,
        )
    )


def _staggered(across: float, down: float) -> Iterator[tuple[float, float]]:
    """Yield the points of a brick pattern that fills the field."""
    columns, rows = int(HALF_WIDTH / across), int(HALF_HEIGHT / down)
    for row in range(-rows, rows + 1):
        for column in range(-columns, columns + 1):
            if (row + column) % 2 == 0:
                yield round(column * across, 2), round(row * down, 2)


def _all_over(across: float, down: float, course: str) -> str:
    return "".join(f"M{x:g} {y:g}{course}" for x, y in _staggered(across, down))


def _rays(count: int, colour: str) -> str:
    """Draw wedges from the middle out to the field's sides."""
    steps = [step / count for step in range(-count, count, 2)]
    wide, tall = 2 * HALF_WIDTH / count / 2, 2 * HALF_HEIGHT / count / 2
    top = "".join(f"M0 0L{at * HALF_WIDTH + wide / 2:.1f} {-HALF_HEIGHT}h{wide:.1f}z" for at in steps)
    side = "".join(f"M0 0L{HALF_WIDTH} {at * HALF_HEIGHT + tall / 2:.1f}v{tall:.1f}z" for at in steps)
    return around(2, shape(top + side, colour))


def _roundel(radius: float, ground: str, metal: str = GOLD) -> str:
    beads = around(36, disc(0, 6 - radius, 1.5, metal))
    return disc(0, 0, radius, ground, stroke=metal, stroke_width=2.4) + beads + ring(radius - 12, metal, 1.2)


def lily() -> str:
    pond, pink = "#12555a", "#f2a3b8"
    ripples = line(_all_over(16, 9.7, "m-12 0q6-5 12 0t12 0"), "#2b8282", 1.4)
    pad = shape("M0 0L-6-24A25 25 0 1 0 6-24Z", "#4c9a5f", stroke="#a9d68a", stroke_width=1.3)
    pad += around(5, line("M0-3V-19", "#a9d68a", 0.9), start=36)
    petal, pale = (shape(PETAL, fill, stroke="#b84f75", stroke_width=1.1) for fill in (pink, "#fde3e8"))
    flower = around(8, petal, start=22.5) + place(0, 0, around(8, pale), scale=0.86)
    flower += place(0, 0, around(8, petal, start=22.5), scale=0.5) + disc(0, 0, 10, GOLD)
    flower += around(10, disc(0, -6.5, 1.3, BRONZE))
    pads = place(-48, -102, pad, turn=140, scale=1.15) + place(56, -84, pad, turn=-60, scale=0.8)
    bloom = place(12, -116, flower, scale=0.36)
    return _framed(pond, ripples, around(2, pads, bloom), _roundel(70, pond), flower)


def bee() -> str:
    wax, dark = "#d9952a", "#43260c"
    comb = shape(_all_over(12, 20.8, "m0-12.4l10.7 6.2v12.4l-10.7 6.2-10.7-6.2v-12.4z"), wax)
    wings = mirrored(
        place(5, -6, shape(PETAL, CREAM, stroke=BRONZE, stroke_width=1.6), scale=0.6, turn=122),
        place(5, -9, shape(PETAL, PAPER, stroke=BRONZE, stroke_width=1.3), scale=0.82, turn=84),
        line("M3-24Q6-36 14-35", GOLD, 1.6, stroke_linecap="round"),
        disc(14, -35, 2, GOLD),
    )
    body = shape("M0-4C17-2 16 22 0 36C-16 22-17-2 0-4Z", GOLD)
    body += line("M-12 6Q0 11 12 6M-12 15Q0 20 12 15M-8 24Q0 28 8 24", dark, 4)
    insect = wings + body + disc(0, -8, 10, BRONZE, stroke=dark, stroke_width=1.2) + disc(0, -21, 6.5, GOLD)
    cell = "M0-66L57-33V33L0 66L-57 33V-33Z"
    plate = shape(cell, dark, stroke=CREAM, stroke_width=2.4) + place(0, 0, line(cell, GOLD, 1.2), scale=0.9)
    return _framed(dark, comb, around(2, place(0, -68, plate, insect)))


def compass() -> str:
    swell = line(_all_over(12, 9.7, "m-12 0a12 9 0 0 0 24 0"), BLUE, 1.1)

    def point(length: int, light: str, shade: str) -> str:
        return shape(f"M0 0L-11-13L0 {-length}Z", light) + shape(f"M0 0L11-13L0 {-length}Z", shade)

    rose = around(8, point(42, BLUE, "#31508c"), start=22.5) + around(4, point(56, PAPER, RED), start=45)
    rose += around(4, point(84, CREAM, BRONZE)) + disc(0, 0, 7, NAVY, stroke=GOLD, stroke_width=2)
    anchor = line("M0-13V17M-8-7H8M-15 5Q-13 17 0 17Q13 17 15 5", GOLD, 3, stroke_linecap="round")
    anchor += place(0, -17, ring(4, GOLD, 2.4)) + mirrored(shape("M16-1L20 8L10 6Z", GOLD))
    badge = place(
        0, -115, disc(0, 0, 25, NAVY, stroke=GOLD, stroke_width=1.2), place(0, 1, anchor, scale=0.85)
    )
    return _framed(NAVY, swell, around(2, badge), _roundel(70, NAVY), rose)


def carousel() -> str:
    teal = "#17748c"
    tent = box(-96, -146, 192, 292, 0, fill=CREAM) + _rays(5, RED)
    flags = "".join(
        place(
            x,
            -146,
            shape("M-16 0V12A16 16 0 0 0 16 12V0Z", fill, stroke=GOLD, stroke_width=1.6),
            disc(0, 13, 3, PAPER),
        )
        for x, fill in zip(range(-80, 81, 32), (teal, NAVY, teal, teal, NAVY, teal), strict=True)
    )
    wheel = disc(0, 0, 68, NAVY, stroke=GOLD, stroke_width=3) + around(20, disc(0, -59, 3.6, CREAM))
    wheel += disc(0, 0, 50, teal, stroke=GOLD, stroke_width=2) + around(
        8, line("M0 0V-50", GOLD, 1.2), start=22.5
    )
    wheel += around(4, pip("H", 0, -35, 19, PAPER)) + around(4, place(0, -35, star(10, GOLD)), start=45)
    hub = disc(0, 0, 19, RED, stroke=GOLD, stroke_width=2) + sparkle(15, GOLD)
    return _framed(WINE, tent + around(2, flags), wheel, hub)


def peacock() -> str:
    match, jade = "#2c1856", "#1c8a78"
    scales = line(_all_over(12, 12.1, "m-12 0a12 12 0 0 1 24 0"), "#54399a", 1.2)
    plume = shape(
        "M0 0C-6-40-19-66-17-86C-16-100-6-108 0-114C6-108 16-100 17-86C19-66 6-40 0 0Z",
        jade,
        stroke=GOLD,
        stroke_width=1.2,
    )
    plume += line("M0 0V-72", GOLD, 1) + place(0, -68, shape(PETAL, GOLD), scale=0.72)
    plume += disc(0, -85, 9, BRONZE) + disc(0, -85, 7, "#4fd0d6") + disc(0, -84, 4.2, NAVY)
    spread = ((-72, 0.78), (72, 0.78), (-48, 0.95), (48, 0.95), (-24, 1.12), (24, 1.12), (0, 1.22))
    tail = "".join(place(0, 0, plume, turn=turn, scale=scale) for turn, scale in spread)
    jewel = (
        _roundel(30, match) + around(8, place(0, -2, shape(LEAF, "#4fd0d6"), scale=0.8)) + disc(0, 0, 4, GOLD)
    )
    return _framed(match, scales, around(2, tail), jewel)


def crown() -> str:
    band = shape("M-31 14L-40-22L-19-4L0-32L19-4L40-22L31 14Z", GOLD, stroke=BRONZE, stroke_width=1.2)
    band = shape("M-30 0C-34-32 34-32 30 0Z", RED) + band + box(-33, 14, 66, 10, 3, fill=CREAM)
    band += mirrored(disc(40, -24, 4, PAPER), disc(20, 6, 3, BLUE), disc(20, 19, 1.6, INK))
    band += disc(0, -35, 4.5, PAPER) + pip("D", 0, 0, 18, RED) + disc(0, 19, 1.6, INK)
    sprig = (
        place(
            0,
            0,
            place(0, 56, shape(LEAF, GOLD), turn=58, scale=0.85),
            place(0, 56, shape(LEAF, BRONZE), turn=112, scale=0.85),
            turn=-turn,
        )
        for turn in range(14, 130, 16)
    )
    wreath = place(0, -74, disc(0, 0, 50, INK), mirrored(*sprig), place(0, 2, band, scale=0.92), scale=0.94)
    middle = place(0, 0, sparkle(15, PAPER)) + mirrored(
        place(40, 0, sparkle(10, GOLD)), place(70, 0, sparkle(7, GOLD))
    )
    return _framed(INK, _rays(9, "#3b3220"), around(2, wreath), middle)


BACKS = {"classic": back_pattern()} | {
    draw.__name__: draw() for draw in (lily, bee, compass, carousel, peacock, crown)
}
