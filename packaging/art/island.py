"""The career's map, without its venues. Places are percentages, so that it can be drawn wide or tall."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from random import Random

from landmarks import (
    DARK_WOOD,
    LAMP,
    LEAF,
    PALE_LEAF,
    WATER,
    WOOD,
    mountain,
    outlined,
    oval,
    palm,
    pine,
    shadow,
    tree,
)
from markup import around, box, disc, document, line, number, place, shape
from palette import CREAM, NAVY, PAPER, RED
from portraits import PINK, dot

SIZES = {"wide": (1000, 760), "tall": (880, 980)}
SAND, GRASS, MEADOW, CLIFF = "#ecd29a", "#7cb95c", "#8fc768", "#8a6240"
VENUES = (18 + 82j, 47.5 + 84j, 78 + 83j, 81 + 54j, 50 + 55j, 19 + 53j, 45 + 26j, 74.5 + 25j)
ROAD = (
    *(18 + 81j, 32 + 85j, 46 + 83j, 62 + 80j, 78 + 82j, 90 + 78j, 91 + 67j, 81 + 62j, 67 + 60j),
    *(51 + 55j, 35 + 56j, 19 + 52j, 29 + 47j, 33 + 35j, 45 + 26j, 60 + 29j, 74.5 + 25j),
)
COAST = (
    *(5 + 80j, 7 + 66j, 4 + 52j, 6 + 36j, 12 + 24j, 22 + 17j, 30 + 9j, 45 + 8j, 56 + 14j, 67 + 9j, 83 + 10j),
    *(
        90 + 22j,
        88 + 33j,
        95 + 44j,
        95 + 60j,
        96 + 76j,
        90 + 89j,
        76 + 93j,
        63 + 90j,
        48 + 94j,
        31 + 92j,
        14 + 92j,
    ),
)
DESERT = (27 + 21j, 32 + 12j, 45 + 11j, 56 + 17j, 60 + 26j, 52 + 34j, 35 + 32j)
SNOW = (7 + 46j, 8 + 36j, 14 + 26j, 23 + 27j, 28 + 38j, 28 + 50j, 18 + 55j, 9 + 54j)
LAKE = (67 + 51j, 71 + 43j, 82 + 41j, 92 + 46j, 92 + 55j, 82 + 58j, 71 + 57j)
RIVER = (73 + 54j, 65 + 63j, 62 + 72j, 62 + 81j, 63 + 91j)


def island(width: int, height: int) -> str:
    """Draw the map. An unseen box named `venue_N` tells the game where each venue's drawing goes."""

    def at(point: complex) -> complex:
        return complex(point.real * width, point.imag * height) / 100

    def put(point: complex, *parts: str, scale: float = 1) -> str:
        return place(at(point).real, at(point).imag, *parts, scale=scale)

    coast, desert, snow, lake = (_curve([*map(at, each)], True) for each in (COAST, DESERT, SNOW, LAKE))
    road, river = (_curve([*map(at, each)], False) for each in (ROAD, RIVER))
    scenery = [
        *((14.5 + 35j, mountain(), 0.85), (22 + 32j, mountain(), 0.7)),
        *((30.5 + 23j, _cactus(), 1), (34 + 17j, _cactus(), 0.7), (58 + 25j, palm(), 0.6)),
        *((87.5 + 33j, _lighthouse(), 0.85), (6 + 14j, _sailing_boat(), 1), (96 + 96j, _sailing_boat(), 0.7)),
        *((point, _sheep(), 1) for point in (31 + 69j, 34.5 + 72j, 30.5 + 75j)),
        *_plants([*map(at, VENUES)], width, height),
    ]
    return document(
        width,
        height,
        *_waves(width, height),
        *(line(coast, WATER, reach, stroke_opacity=0.16) for reach in (96, 66, 40)),
        place(
            0,
            11,
            line(coast, PAPER, 24, stroke_opacity=0.7),
            shape(coast, CLIFF, stroke=CLIFF, stroke_width=16),
        ),
        shape(coast, GRASS, stroke=SAND, stroke_width=16),
        *(
            oval(at(point).real, at(point).imag - 10, 125, 58, MEADOW)
            for point in (*VENUES[1:3], VENUES[4], VENUES[7])
        ),
        shape(desert, "#e8b872", stroke=SAND, stroke_width=12),
        shape(snow, "#d3e3ee", stroke="#b2d3b4", stroke_width=12),
        shape(lake, SAND, stroke=SAND, stroke_width=12) + line(river, SAND, 32),
        shape(lake, WATER) + line(river, WATER, 21, stroke_linecap="round"),
        put(RIVER[-1], box(-10.5, 0, 21, 18, 0, fill=WATER), line("M-5 2V16M4 5V16", PAPER, 2)),
        put(RIVER[-1], *(dot(x, 20, 6.5 - abs(x) / 8, PAPER) for x in (-14, -5, 5, 14))),
        line(river, PAPER, 2, stroke_dasharray="9 26", stroke_opacity=0.6),
        line(road, WOOD, 21, stroke_linecap="round") + line(road, CREAM, 16, stroke_linecap="round"),
        line(road, WOOD, 3, stroke_dasharray="5 11", stroke_linecap="round"),
        *(put(point, outlined(_bridge())) for point in (62 + 80j, 67 + 60j)),
        *(
            put(point, outlined(part), scale=size)
            for point, part, size in sorted(scenery, key=lambda each: each[0].imag)
        ),
        put(95 + 7.5j, _compass()),
        *(
            box(point.real - 100, point.imag - 160, 200, 175, 0, id=f"venue_{count}", fill_opacity=0)
            for count, point in enumerate(map(at, VENUES), 1)
        ),
    )


def _curve(points: Sequence[complex], is_closed: bool) -> str:
    """Return a smooth path through the points."""
    padded = [points[-1], *points, *points[:2]] if is_closed else [points[0], *points, points[-1]]
    bends = (
        _written(start + (end - before) / 6, end - (after - start) / 6, end)
        for before, start, end, after in zip(padded, padded[1:], padded[2:], padded[3:], strict=False)
    )
    return f"M{_written(points[0])}C{'C'.join(bends)}{'Z' * is_closed}"


def _written(*points: complex) -> str:
    return " ".join(f"{number(point.real)} {number(point.imag)}" for point in points)


def _is_inside(point: complex, corners: Sequence[complex]) -> bool:
    edges = [
        (a, b) for a, b in pairwise([*corners, corners[0]]) if (a.imag > point.imag) != (b.imag > point.imag)
    ]
    crossings = (a.real + (b - a).real * (point - a).imag / (b - a).imag for a, b in edges)
    return sum(x > point.real for x in crossings) % 2 == 1


def _plants(venues: Sequence[complex], width: int, height: int) -> Iterator[tuple[complex, str, float]]:
    """Scatter trees and flowers over the free grass."""
    random = Random(4)
    ways = [a + (b - a) * step / 4 for way in (ROAD, RIVER) for a, b in pairwise(way) for step in range(5)]
    taken = [31 + 69j, 34 + 71j, 31 + 74j, 33 + 76j, 87 + 33j, 87 + 30j]
    for _ in range(900):
        point, chance = complex(random.random(), random.random()) * 100, random.random()
        offsets = (complex(point.real * width, point.imag * height) / 100 - venue for venue in venues)
        if (
            not all(_is_inside(point + step, COAST) for step in (-2, 2, 2j, -2j))
            or any(
                _is_inside(point + step, area) for area in (DESERT, LAKE, SNOW) for step in (-2, 2, -4j, 2j)
            )
            or any(abs(offset.real) < 104 and -135 < offset.imag < 72 for offset in offsets)
            or any(abs(point - 1.5j - way) < 3.8 for way in ways)
            or any(abs(point - other) < 3 for other in taken)
        ):
            continue
        taken.append(point)
        if point.real < 34 and point.imag < 62:
            yield point, pine(), 0.6 + chance / 4
        elif chance < 0.3:
            yield point, _flowers(PINK if chance < 0.15 else PAPER), 1
        else:
            yield point, tree(PINK if chance > 0.9 else LEAF if chance > 0.5 else PALE_LEAF), 0.5 + chance / 3


def _waves(width: int, height: int) -> Iterator[str]:
    """The waves run on beyond the drawing, to fill a window of another shape."""
    random = Random(2)
    for y in range(-200, height + 200, 60):
        for x in range(-400, width + 400, 130):
            start = f"M{round(x + 110 * random.random())} {round(y + 40 * random.random())}"
            yield line(f"{start}q7 7 14 0q7 7 14 0", WATER, 2.5, stroke_opacity=0.45, stroke_linecap="round")


def _flowers(colour: str) -> str:
    flower = around(5, dot(0, -2.8, 2, colour)) + dot(0, 0, 1.6, LAMP)
    return place(-8, -4, flower) + place(3, -11, flower) + place(8, 0, flower)


def _sheep() -> str:
    fleece = box(-12, -19, 24, 15, 7.5, fill=PAPER, stroke_width=1.5)
    return shadow(12) + line("M-6-5V0M6-5V0", NAVY, 2.5) + fleece + oval(12, -16, 5, 4, NAVY)


def _cactus() -> str:
    arms = "M0 0V-32M0-11Q-11-11-11-23M0-15Q11-15 11-27"
    return shadow(12) + line(arms, NAVY, 10) + line(arms, PALE_LEAF, 6.5)


def _lighthouse() -> str:
    tower = shape("M-14 0L-9-54H9L14 0Z", PAPER) + shape(
        "M-13-12L-11.6-26H11.6L13-12ZM-10.4-39L-9-54H9L10.4-39Z", RED
    )
    lantern = box(-7, -66, 14, 12, 0, fill=LAMP) + shape("M-11-66L0-77L11-66Z", RED)
    return oval(0, -60, 22, 22, LAMP, 0.25) + shadow(18) + tower + lantern


def _sailing_boat() -> str:
    sails = shape("M2-14V-62Q26-40 28-14Z", PAPER) + shape("M-3-14V-52L-24-14Z", RED)
    return sails + shape("M-28-9H32L22 4H-19Z", WOOD) + line("M-34 5" + "q6-5 12 0" * 6, PAPER, 2.5)


def _bridge() -> str:
    planks = line("".join(f"M{x}-12V12" for x in range(-15, 16, 10)), DARK_WOOD, 1.4)
    return (
        box(-25, -12, 50, 24, 2, fill=WOOD)
        + planks
        + line("M-26-12Q0-19 26-12M-26 12Q0 6 26 12", DARK_WOOD, 4.5)
    )


def _compass() -> str:
    needle = shape("M0-34L7-7L0 0Z", CREAM) + shape("M0-34L-7-7L0 0Z", WOOD)
    return (
        disc(0, 0, 23, "none", stroke=CREAM, stroke_width=2)
        + place(0, 0, around(4, needle), scale=0.6, turn=45)
        + around(4, needle)
    )
