"""The faces that people choose from. Each has its own outline and main colour, to be known when small."""

from markup import box, disc, line, mirrored, place, shape
from palette import BLUE, BRONZE, CREAM, GOLD, INK, NAVY, PAPER, RED, SKIN, STEEL, WINE
from portraits import PINK, SHOULDERS, cheeks, cloud, dot, eye, eyes, patch
from suits import pip

FAIR, PEACH, TAN, BROWN, DEEP = SKIN, "#f2c396", "#dda572", "#b97a4e", "#935c3a"
BLACK, CHESTNUT, GINGER, BLOND, SILVER = "#2b2530", "#6b3f26", "#d9622b", "#f3cf6b", "#e4e6ee"
GREEN, TEAL, PURPLE, LEATHER, TWEED = "#2f8a55", "#17858a", "#5b3a9e", "#8a5430", "#b98d54"

HEAD = "M-24 0C-24-30 24-30 24 0V6C24 22 13 32 0 32S-24 22-24 6Z"
SMILE = line("M-7.5 19.5Q0 26.5 7.5 19.5", INK, 2)
SMIRK = line("M-5 22Q3 25 9 18.5", INK, 2)
LIPS = shape("M-7 20Q-3 18.5 0 20Q3 18.5 7 20Q0 29-7 20Z", RED, stroke=WINE, stroke_width=1)
GRIN = shape("M-9 18.5Q0 20.5 9 18.5C7 29-7 29-9 18.5Z", PAPER, stroke_width=1.5)
LAUGH = shape("M-8 18.5Q0 20 8 18.5C7 30-7 30-8 18.5Z", WINE, stroke_width=1.5) + patch(
    "M-4.2 25Q0 21.5 4.2 25Q0 28-4.2 25Z", PINK
)
EYES = eyes(10.5, 6)
LASHES = EYES + mirrored(line("M13 4L16.5 2", INK, 1.6))
CLOSED_EYES = mirrored(line("M6.5 7Q10.5 1.5 14.5 7", INK, 2.3))
WINK = eye(-10.5, 6) + line("M6.5 7Q10.5 2 15 7", INK, 2.3)
FRECKLES = mirrored(*(dot(x, y, 0.85, LEATHER) for x, y in ((13, 13), (17, 12), (16, 15.5))))
SPECTACLES = mirrored(disc(11, 6, 8, PAPER, fill_opacity=0.45), line("M0 4.5L3 5M19 5L24 3", INK, 1.7))


def _body(cloth: str, *trim: str) -> str:
    return shape(SHOULDERS, cloth) + "".join(trim)


def _head(skin: str, *features: str, has_ears: bool = True) -> str:
    ears = mirrored(disc(24.5, 8, 5, skin)) if has_ears else ""
    nose = line("M-2.4 13Q0 15.4 2.4 13", INK, 1.4)
    brows = mirrored(line("M7 -1.5Q11-3.6 15-1.5", INK, 1.5))
    return "".join((ears, shape(HEAD, skin), cheeks(16, 15), nose, brows, *features))


def _moustache(hair: str) -> str:
    return mirrored(shape("M0 16C6 12 10 19 18 14C17 24 5 24 0 19.5Z", hair, stroke_width=1.3))


def _star(x: float, y: float, scale: float, fill: str = GOLD) -> str:
    return place(
        x,
        y,
        patch("M0-5L1.5-1.7L5-1.5L2.3 1L3.1 4.5L0 2.6L-3.1 4.5L-2.3 1L-5-1.5L-1.5-1.7Z", fill),
        scale=scale,
    )


def pirate() -> tuple[str, ...]:
    return (
        mirrored(shape("M10-12H27C33 2 30 12 35 22Q26 28 16 22Z", CHESTNUT)),
        _body(PAPER, line("M-25 35Q0 43 25 35M-18 43Q0 48 18 43", RED, 3.2)),
        _head(PEACH, eye(-10.5, 6), GRIN, line("M-14-9L24 9", INK, 1.8)),
        shape("M4 1H17.5C19 14 3 14 4 1Z", BLACK),
        disc(-26, 16, 3.6, "none", stroke=GOLD, stroke_width=2.2),
        shape("M-25-3Q0-12 25-3V-16H-25Z", RED),
        shape("M-43-13Q-29-18-25-31C-16-48 16-48 25-31Q29-18 43-13Q34-4 24-9Q0-18-24-9Q-34-4-43-13Z", BLACK),
        line("M-37-13Q-25-18-22-29C-14-43 14-43 22-29Q25-18 37-13", GOLD, 1.8),
        line("M-8-29L8-19M8-29L-8-19", PAPER, 2.2),
        dot(0, -28, 6.4, BLACK)
        + dot(0, -28.5, 5.2, PAPER)
        + box(-3, -26, 6, 5, 1, fill=PAPER, stroke="none"),
        mirrored(dot(2.1, -28, 1.4, BLACK)),
    )


def astronaut() -> tuple[str, ...]:
    visor = "M-28 2C-28-31 28-31 28 2C28 38-28 38-28 2Z"
    return (
        _body(PAPER, dot(-9, 43, 2.4, RED), dot(0, 44, 2.4, GOLD), dot(9, 43, 2.4, BLUE)),
        line("M36-8V-27", INK, 1.8) + disc(36, -29, 3.2, RED),
        mirrored(box(31, -9, 10, 22, 4, fill=BLUE)),
        disc(0, 0, 36.5, PAPER),
        shape(visor, NAVY),
        place(
            0,
            -1,
            _head(BROWN, EYES, LAUGH, has_ears=False),
            shape("M-24 2C-27-32 27-32 24 2Q19-4 18-11Q0-5-18-11Q-19-4-24 2Z", BLACK),
            scale=0.92,
        ),
        line(visor, STEEL, 3),
        line("M-21-8Q-18-16-10-18.5", PAPER, 2.2),
        _star(0, -30, 0.9, RED),
    )


def chef() -> tuple[str, ...]:
    return (
        _body(PAPER, shape("M-15 28Q0 35 15 28L0 45Z", RED)),
        mirrored(cloud(GINGER, (23, -5, 6), (27, 1, 4))),
        _head(FAIR, CLOSED_EYES, LAUGH),
        cloud(PAPER, (-21, -27, 11), (-9, -35, 12), (9, -35, 12), (21, -27, 11), (0, -24, 12)),
        line("M-11-20Q-15-26-13-32M0-21V-33M11-20Q15-26 13-32", STEEL, 2),
        shape("M-23-18Q0-23 23-18L24-6Q0-11-24-6Z", PAPER),
    )


def artist() -> tuple[str, ...]:
    return (
        mirrored(shape("M0-24C28-26 33-4 33 20Q30 30 14 27H0", BLACK)),
        _body(PAPER, line("M-25 35Q0 43 25 35M-18 43Q0 48 18 43", NAVY, 3)),
        _head(PEACH, EYES, SMILE, has_ears=False),
        shape("M-25 6C-30-30 30-30 25 6L20-5H-8L-11-10L-12-5H-20Z", BLACK),
        line("M14 15L19 13", BLUE, 3.2),
        place(
            -2,
            -23,
            line("M0-14L1-20", INK, 3.4),
            shape("M-24 8C-46 2-30-16 0-16S44 0 24 8Q0 2-24 8Z", RED),
            line("M-21 4Q0-2 21 4", WINE, 1.8),
            turn=-11,
        ),
    )


def pilot() -> tuple[str, ...]:
    cap = "M0-34C22-34 30-18 30 2V17Q27 26 21 19V0Q20-9 0-9Z"
    return (
        _body(LEATHER, shape("M12 30Q28 20 42 25L37 29L40 34Q26 31 16 38Z", PAPER)),
        shape("M-19 26Q0 35 19 26L20 35Q0 46-20 35Z", PAPER),
        _head(FAIR, EYES, FRECKLES, GRIN, has_ears=False),
        mirrored(shape(cap, LEATHER), dot(25.5, 15, 1.7, GOLD)),
        shape("M-25-22H25Q28-17 29-12H-29Q-28-17-25-22Z", CHESTNUT),
        mirrored(disc(11.5, -19, 10.5, GOLD), disc(11.5, -19, 7, "#a8e2f7", stroke_width=1.2)),
        line("M-15.5-19L-11.5-23M7.5-19L11.5-23", PAPER, 1.8),
    )


def musician() -> tuple[str, ...]:
    curls = ((-28, -2, 10), (-28, -17, 11), (-18, -29, 11), (0, -33, 12), (18, -29, 11), (28, -17, 11))
    return (
        cloud(BLACK, *curls, (28, -2, 10), (0, -14, 22)),
        _body(TEAL, line("M-13 33Q0 48 13 33", GOLD, 2.2)),
        _head(DEEP, CLOSED_EYES, GRIN, has_ears=False),
        *(dot(x, y, 7, BLACK) for x, y in ((-20, -12), (-11, -17), (0, -19), (11, -17), (20, -12))),
        line("M-29 0C-32-40 32-40 29 0", PAPER, 4),
        mirrored(box(26, -1, 10, 16, 5, fill=GOLD), box(22, -4, 8, 22, 4, fill=RED)),
    )


def detective() -> tuple[str, ...]:
    return (
        _body(TWEED, mirrored(shape("M0 38L23 21L27 33L12 44Z", CREAM))),
        mirrored(shape("M14-12H27L28 4H14Z", CHESTNUT)),
        _head(TAN, eye(-10.5, 6), SMIRK),
        shape("M-26-11C-28-46 28-46 26-11Z", TWEED),
        line("M-10-35Q-16-24-14-12M10-35Q16-24 14-12M0-36V-12M-20-28H20M-24-20H24", LEATHER, 1.4),
        mirrored(shape("M0-38C8-48 16-39 0-37Z", CHESTNUT)),
        shape("M-34-6Q-26-16 0-16T34-6Q0-11-34-6Z", LEATHER),
        line("M21 16L33 31", INK, 7) + line("M21 16L33 31", RED, 3.8),
        disc(12.5, 6, 12.5, GOLD) + disc(12.5, 6, 9.5, "#dff3fb", stroke_width=1.2),
        eye(12, 6, 5.8),
    )


def sailor() -> tuple[str, ...]:
    return (
        _body(NAVY, mirrored(line("M22 32L3 43", PAPER, 2.4)), disc(0, 43, 3.4, RED)),
        _head(TAN, WINK, GRIN),
        shape("M-25 3L-26-16H26L25 3L20-8Q12-3 7-9Q-2-2-8-9Q-14-4-20-8Z", BLACK),
        place(
            1,
            -18,
            disc(0, -20, 5.5, RED),
            shape("M-24 0C-48-10-26-18 0-18S48-10 24 0Z", PAPER),
            shape("M-26-3Q0-9 26-3V7Q0 1-26 7Z", NAVY),
            _star(0, -1.2, 0.8),
            turn=6,
        ),
    )


def skater() -> tuple[str, ...]:
    return (
        _body(RED, mirrored(line("M7 36V44", PAPER, 2))),
        mirrored(shape("M18-14H27L35-1L29-2L32 8L20 4Z", BLOND)),
        _head(FAIR, EYES, FRECKLES, SMIRK),
        shape("M-24-12H24L22-1L15-7L9-3L3-8L-5-3L-10-8L-22-1Z", BLOND),
        disc(0, -37, 2.8, GOLD),
        shape("M-27-10C-28-45 28-45 27-10Q0-15-27-10Z", GREEN),
        shape("M-14-13C-15-40 15-40 14-13Z", PAPER, stroke_width=1.2),
        patch("M3-31L-6-21H-1L-3-15L6-25H1Z", RED),
        shape("M-8-12Q22-23 44-14Q43-5 32-6Q14-12-8-12Z", GOLD),
    )


def ranger() -> tuple[str, ...]:
    return (
        _body(BLUE, shape("M-19 27Q0 35 19 27Q14 40 0 47Q-14 40-19 27Z", RED), dot(0, 39, 1.6, PAPER)),
        mirrored(shape("M14-12H28L29 14H14Z", BLACK), cloud(BLACK, (26, 17, 4), (27, 24, 4), (27, 31, 3))),
        _head(BROWN, LASHES, GRIN, has_ears=False),
        shape("M-22-14L-18-38Q-13-47 0-40Q13-47 18-38L22-14Z", CREAM),
        shape("M-21-24Q0-19 21-24L22-12H-22Z", LEATHER),
        shape("M-44-24Q-34-14 0-14T44-24C44-6 24-5 0-5S-44-6-44-24Z", CREAM),
        _star(0, -29, 1.15, BRONZE),
    )


def dancer() -> tuple[str, ...]:
    petals = ((0, -5, 3.4), (5, -1.5, 3.4), (3, 4, 3.4), (-3, 4, 3.4), (-5, -1.5, 3.4))
    return (
        mirrored(cloud(BLACK, (25, -26, 12), (32, -20, 7), (19, -33, 7), (31, -32, 7))),
        _body("#e2508c", *(dot(x, 41 - x * x / 40, 2.2, PAPER) for x in range(-15, 16, 5))),
        _head(DEEP, LASHES, GRIN),
        mirrored(
            shape("M0-28C20-28 28-14 25 3Q20-10 0-14Z", BLACK), disc(25.5, 14, 2.4, GOLD, stroke_width=1)
        ),
        mirrored(place(19, -20, cloud(PINK, *petals), dot(0, 0, 2.8, GOLD), scale=0.9)),
    )


def wizard() -> tuple[str, ...]:
    beard = "M-24 6Q-18 18-8 16H8Q18 18 24 6C30 28 14 42 0 49C-14 42-30 28-24 6Z"
    return (
        _body(PURPLE),
        mirrored(shape("M14-10H27C32 4 30 12 35 20Q30 30 14 24Z", SILVER)),
        _head(PEACH, EYES, has_ears=False),
        shape(beard, PAPER) + line("M-8 32Q-7 38-4 41M8 32Q7 38 4 41", STEEL, 1.6),
        shape("M-5 21H5C4 29-4 29-5 21Z", WINE, stroke_width=1.2) + _moustache(PAPER),
        disc(0, 13, 3.8, PEACH, stroke_width=1.3),
        shape("M-23-12C-14-28-10-46 8-48Q24-48 31-35Q20-40 15-36L24-12Z", PURPLE),
        shape("M-41-5Q-30-17 0-17T41-5Q20-3 0-6Q-20-3-41-5Z", PURPLE),
        _star(-2, -26, 1.3) + _star(6, -39, 0.7) + _star(13, -22, 0.7) + disc(32, -33, 2.8, GOLD),
    )


def queen() -> tuple[str, ...]:
    locks = "M0-27C28-27 33-8 32 6C32 14 40 20 36 29Q30 38 16 33L0 26"
    return (
        mirrored(shape(locks, GINGER), line("M28 8Q28 16 32 24", WINE, 1.2)),
        _body(GREEN, line("M-13 33Q0 46 13 33", GOLD, 2.2), disc(0, 41, 3, RED, stroke_width=1.2)),
        _head(FAIR, LASHES, LIPS, has_ears=False),
        mirrored(shape("M0-24C18-26 29-12 26 10C19 2 18-9 0-14Z", GINGER)),
        shape("M-20-19L-25-36L-11-29L0-43L11-29L25-36L20-19Q0-26-20-19Z", GOLD),
        mirrored(disc(25, -37, 3, PAPER, stroke_width=1.2)) + disc(0, -44, 3.2, PAPER, stroke_width=1.2),
        pip("H", 0, -30, 9),
    )


def king() -> tuple[str, ...]:
    beard = "M-24 6Q-19 19-9 16H9Q19 19 24 6C27 28 14 40 0 40S-27 28-24 6Z"
    return (
        _body(RED, shape("M-26 30Q0 22 26 30Q20 47 0 47T-26 30Z", PAPER), mirrored(dot(18, 36, 1.4, INK))),
        mirrored(shape("M14-14H27L28 4H14Z", BLACK)),
        _head(BROWN, EYES, shape(beard, BLACK), place(0, 2, GRIN)),
        shape("M-22-18C-26-46 26-46 22-18Z", RED),
        shape("M-24-14L-31-36L-14-26L0-42L14-26L31-36L24-14Z", GOLD),
        mirrored(disc(31, -37, 3, PAPER, stroke_width=1.2)) + disc(0, -43, 3.4, PAPER, stroke_width=1.2),
        shape("M-26-16Q0-21 26-16L25-7Q0-12-25-7Z", GOLD),
        mirrored(dot(14, -13, 2.2, BLUE)) + dot(0, -14, 2.4, RED) + pip("S", 0, -27, 9),
    )


def granny() -> tuple[str, ...]:
    return (
        _body(PURPLE, mirrored(shape("M0 33L17 27C21 42 4 45 0 33Z", PAPER))),
        line("M-17-39L18-32", BRONZE, 2.2) + disc(-17, -39, 2.4, RED),
        disc(0, -34, 12, SILVER) + line("M-6-36Q0-43 6-36", "#a9aebf", 1.4),
        _head(TAN, SPECTACLES, CLOSED_EYES, LIPS),
        mirrored(shape("M0-28C20-30 32-14 26 3Q20-1 19-8Q6-7 0-17Z", SILVER)),
        mirrored(line("M7-21Q16-20 22-12", "#a9aebf", 1.4), disc(25.5, 15, 2.8, PAPER, stroke_width=1.1)),
    )


def grandpa() -> tuple[str, ...]:
    return (
        _body(GREEN, mirrored(shape("M0 40L12 34V46Z", RED)), disc(0, 40, 2.8, RED)),
        mirrored(cloud(PAPER, (25, -12, 6), (29, -4, 6))),
        shape("M-24 0C-26-42 26-42 24 0", PEACH),
        mirrored(disc(24.5, 8, 5, PEACH)) + shape("M-24-1V6C-24 22-13 32 0 32S24 22 24 6V-1", PEACH),
        line("M-9-18Q0-21 9-18M-6-13.5Q0-15.5 6-13.5", BROWN, 1.3)
        + line("M-2-31Q-7-39 0-40M2-31Q3-37 9-37", INK, 1.3),
        cheeks(18, 13) + SPECTACLES + eyes(11, 6, 3.1),
        mirrored(shape("M4-5Q11-13 20-5Q12-4 4-5Z", PAPER, stroke_width=1.2)),
        place(0, 2.5, LAUGH) + _moustache(PAPER) + disc(0, 13, 4, PEACH, stroke_width=1.3),
    )


PEOPLE = (
    *(pirate, astronaut, chef, artist, pilot, musician, detective, sailor),
    *(skater, ranger, dancer, wizard, queen, king, granny, grandpa),
)
