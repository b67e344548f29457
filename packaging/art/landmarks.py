"""The career's venues, in order. Each stands on the origin, and is up to 200 wide and 160 tall."""

from math import cos, sin, tau

from markup import around, box, disc, document, group, line, mirrored, number, place, shape
from palette import BLUE, CREAM, GOLD, INK, NAVY, PAPER, RED, STEEL, WINE
from portraits import PINK, cloud, dot, patch
from suits import pip

LAMP, WOOD, DARK_WOOD = "#ffe08a", "#b0713c", "#6e4226"
LEAF, PALE_LEAF, PINE, WATER = "#3f8f4a", "#6fbb58", "#246650", "#4fb0cf"
NEON, VIOLET = "#ff5fb0", "#4a2f86"


def outlined(*parts: str) -> str:
    return group(*parts, stroke=INK, stroke_width=2, stroke_linejoin="round", stroke_linecap="round")


def landmark(*parts: str) -> str:
    return document(200, 175, place(100, 160, outlined(*parts)))


def oval(x: float, y: float, across: float, down: float, fill: str, opacity: float = 1) -> str:
    arc = f"a{number(across)} {number(down)} 0 1 0"
    outline = f"M{number(x - across)} {number(y)}{arc} {number(2 * across)} 0{arc} {number(-2 * across)} 0"
    return shape(outline, fill, stroke="none", fill_opacity=opacity)


def shadow(across: float) -> str:
    return oval(0, 0, across, across / 8 + 2, INK, 0.22)


def tree(leaf: str = LEAF) -> str:
    crown = cloud(leaf, (-10, -23, 11), (10, -23, 11), (0, -35, 13))
    return shadow(16) + box(-3, -16, 6, 16, 1, fill=DARK_WOOD) + crown + oval(-4, -38, 6, 4, PAPER, 0.25)


def pine() -> str:
    boughs = shape("M0-54L12-35H7L17-20H11L21-6H-21L-11-20H-17L-7-35H-12Z", PINE)
    return shadow(17) + box(-3, -8, 6, 8, 1, fill=DARK_WOOD) + boughs + patch("M0-51L7-39L0-42L-7-39Z", PAPER)


def palm() -> str:
    fronds = shape("M0 0Q16-20 32 2Q16-6 0 0Z", LEAF) + shape("M0 0Q20-2 23 21Q12 7 0 0Z", PALE_LEAF)
    crown = mirrored(fronds) + shape("M0 0Q-6-18 10-24Q7-12 0 0Z", PALE_LEAF) + disc(0, 2, 3.5, DARK_WOOD)
    return shadow(14) + shape("M-5 0Q-6-30 2-56H7Q1-30 4 0Z", WOOD) + place(4, -57, crown)


def _window(x: float, y: float, side: float = 16) -> str:
    half = side / 2
    bars = line(f"M{-half} 0H{half}M0 {-half}V{half}", INK, 1.3)
    return place(x, y, box(-half, -half, side, side, 2, fill=LAMP), bars)


def _arch(x: float, y: float, scale: float = 1, fill: str = LAMP) -> str:
    return place(x, y, shape("M-10 0V-18A10 10 0 0 1 10-18V0Z", fill, stroke_width=2 / scale), scale=scale)


def _flag(x: float, y: float, fill: str = RED) -> str:
    return place(x, y, line("M0 0V-17", INK, 2), shape("M0-17Q8-18 17-12Q8-11 0-7Z", fill, stroke_width=1.5))


def _smoke(x: float, y: float) -> str:
    return place(
        x, y, oval(0, 0, 6, 5, PAPER, 0.9), oval(9, -9, 9, 6, PAPER, 0.7), oval(24, -15, 11, 7, PAPER, 0.5)
    )


def star(x: float, y: float, radius: float) -> str:
    reaches = ((radius / (1 + step % 2 * 1.1), tau * step / 10) for step in range(10))
    corners = (f"{number(x + reach * sin(at))} {number(y - reach * cos(at))}" for reach, at in reaches)
    return shape(f"M{'L'.join(corners)}Z", LAMP, stroke_width=1.6)


def cottage() -> tuple[str, ...]:
    pad = shape("M0 0L9-3A10 5 0 1 0 9 3Z", PALE_LEAF, stroke_width=1.2)
    lily = shape("M0 0Q-9-1-9-8L-3-6L0-12L3-6L9-8Q9-1 0 0Z", PINK, stroke_width=1.2)
    thatch = "M-62-44C-58-84-42-102-26-102H26C42-102 58-84 62-44Q40-38 20-46Q0-62-20-46Q-40-38-62-44Z"
    house = (
        shadow(66) + box(22, -116, 15, 36, 2, fill="#b5533c") + _smoke(31, -125),
        box(-50, -58, 100, 58, 3, fill=CREAM) + shape(thatch, "#e0ac4f"),
        mirrored(line("M16-94L19-84M34-88L39-74M46-64L49-52M28-68L31-56", WOOD, 2), _window(31, -26)),
        disc(0, -75, 8, LAMP) + _arch(0, 0, 1.3, RED) + pip("H", 0, -22, 10, CREAM),
        mirrored(
            cloud(LEAF, (30, -4, 6), (42, -6, 8), (53, -3, 6)),
            dot(32, -5, 2.4, PINK),
            dot(45, -8, 2.4, PAPER),
        ),
    )
    pond = (
        shape("M-34 0C-34-17 34-17 34 0S-34 16-34 0Z", WATER) + place(-14, 2, pad) + place(13, 1, pad, lily)
    )
    return place(-66, -22, tree(PALE_LEAF), scale=1.25), place(16, -2, *house), place(-64, 0, pond)


def mill() -> tuple[str, ...]:
    sail = box(0, -60, 18, 46, 1, fill=PAPER) + line("M0-48H18M0-37H18M0-26H18M9-60V-14", WOOD, 1.2)
    hive = shape("M-16 0C-19-38 19-38 16 0Z", GOLD) + line("M-15-9H15M-12-18H12", WOOD, 1.6)
    bee = (
        oval(0, -5, 3, 4, PAPER)
        + box(-5, -3, 10, 7, 3.5, fill=LAMP, stroke_width=1.3)
        + line("M0-3V4", INK, 2)
    )
    return (
        shadow(80) + shape("M-36 0L-23-88H23L36 0Z", "#d9744a"),
        patch("M20-1L13-87H22L35-1Z", "#b5533c") + shape("M-28-86C-26-122 26-122 28-86Z", DARK_WOOD),
        box(-38, -40, 76, 7, 2, fill=CREAM) + _arch(0, 0) + _arch(0, -47, 0.6),
        place(0, -94, around(4, sail, line("M0 0V-62", DARK_WOOD, 3.5), start=38), disc(0, 0, 6, GOLD)),
        *(
            place(x, y, hive, _arch(0, 0, 0.35, INK), scale=size)
            for x, y, size in ((-62, 2, 1.1), (56, -3, 0.85), (79, 4, 1))
        ),
        place(-76, -46, bee, turn=-15) + place(74, -44, bee, turn=20),
    )


def oaks() -> tuple[str, ...]:
    crown = cloud(LEAF, (30, -112, 22), (52, -126, 25), (74, -106, 23), (52, -98, 24))
    light = cloud(PALE_LEAF, (44, -133, 7), (55, -136, 9)).replace('stroke-width="3.4"', 'stroke="none"')
    hut = box(-22, -30, 44, 30, 1, fill=WOOD) + shape("M-29-28L0-52L29-28Z", RED) + _window(0, -15)
    oak = (
        shape("M34 2Q45-8 44-70H62Q60-8 72 2Z", DARK_WOOD) + crown + light,
        place(53, -56, hut, box(-29, 0, 58, 6, 2, fill=GOLD)),
    )
    ladder = line("M47-50V0M59-50V0M47-40H59M47-30H59M47-20H59M47-10H59", CREAM, 2)
    bridge = line("M-25-53Q0-38 25-53", INK, 8) + line("M-25-53Q0-38 25-53", GOLD, 4.5)
    ropes = line("M-31-72Q0-54 31-72M-14-65V-50M0-63V-48M14-65V-50", CREAM, 1.8)
    return shadow(86), bridge, ropes, mirrored(*oak), ladder


def riverboat() -> tuple[str, ...]:
    funnel = (
        box(-6, -44, 12, 44, 0, fill=NAVY)
        + box(-6, -34, 12, 6, 0, fill=GOLD)
        + shape("M-6-44L-10-52H10L6-44Z", GOLD)
    )
    wheel = (
        disc(0, 0, 29, WINE)
        + around(12, line("M0 0V-28", CREAM, 2))
        + disc(0, 0, 26, "none", stroke=RED, stroke_width=5)
    )
    return (
        place(-34, -72, funnel) + place(-12, -72, funnel) + _smoke(-9, -134),
        box(8, -96, 28, 24, 2, fill=PAPER) + _window(22, -85, 11) + box(3, -101, 38, 6, 3, fill=RED),
        box(-52, -72, 102, 26, 0, fill=PAPER) + box(-66, -46, 128, 28, 0, fill=PAPER),
        *(_arch(x, -52, 0.5) for x in range(-40, 45, 16)),
        *(_arch(x, -24, 0.55) for x in range(-54, 40, 17)),
        box(-59, -77, 116, 6, 3, fill=RED) + box(-73, -50, 140, 6, 3, fill=RED) + _flag(-88, -24, GOLD),
        shape("M-95-25Q-60-18 74-19V2H-70Q-86-4-95-25Z", NAVY) + line("M-84-15Q-60-11 40-11", GOLD, 2.5),
        place(65, -24, wheel, disc(0, 0, 7, GOLD)),
        line("M-84 4" + "q7.5-6 15 0" * 12, PAPER, 3.5),
    )


def funfair() -> tuple[str, ...]:
    colours = (RED, GOLD, WATER, NEON) * 2
    cabin = "M-9 0H9V5Q9 14 0 14T-9 5Z"
    cabins = (
        place(
            52 * sin(tau * at / 8),
            -52 * cos(tau * at / 8),
            shape(cabin, fill),
            disc(0, 0, 2.6, LAMP, stroke_width=1),
        )
        for at, fill in enumerate(colours)
    )
    rim = disc(0, 0, 52, "none", stroke_width=7) + disc(0, 0, 52, "none", stroke=PAPER, stroke_width=3.5)
    spokes = around(8, line("M0 0V-52", PAPER, 2.2)) + disc(0, 0, 28, "none", stroke=NEON, stroke_width=3)
    legs = shape("M-32 92L-3 0H3L32 92H23L0 18L-23 92Z", VIOLET)
    tent = (
        box(-44, -38, 88, 38, 0, fill=PAPER) + mirrored(shape("M16-38H30V0H16Z", RED)),
        shape("M-15 0Q-3-14 0-34Q3-14 15 0Z", LAMP) + _flag(0, -82, GOLD),
        shape("M-52-38Q-16-54 0-84Q16-54 52-38Z", RED)
        + mirrored(shape("M0-84Q5-54 10-38H31Q12-56 0-84Z", PAPER)),
        shape("M-52-38" + "a6.5 7 0 0 0 13 0" * 8 + "Z", GOLD),
    )
    return shadow(90), place(34, -96, spokes, rim, legs, *cabins, disc(0, 0, 7, GOLD)), place(-44, 3, *tent)


def mountain() -> str:
    return (
        shape("M-70 0L-26-78L-16-70L4-112L70 0Z", "#8494b5")
        + patch("M4-109L68-1H22L8-44L16-70Z", "#63739a")
        + shape("M-16-70L4-112L29-69L16-75L8-62L-3-76Z", PAPER, stroke_width=1.6)
    )


def lodge() -> tuple[str, ...]:
    balcony = box(-36, -42, 72, 11, 1, fill=DARK_WOOD) + "".join(
        dot(x, -43, 3, RED) for x in range(-30, 31, 10)
    )
    return (
        place(16, -16, mountain(), scale=1.17) + oval(0, -4, 98, 17, "#e8f1f7"),
        shape("M-46 0V-50L0-88L46-50V0Z", WOOD) + box(-46, -28, 92, 28, 0, fill=CREAM),
        mirrored(_window(12, -54, 14), _window(28, -15, 14)) + balcony + _arch(0, 0, 0.85, RED),
        shape("M-60-38L0-88L60-38V-47L0-98L-60-47Z", WINE),
        shape("M-62-45Q-66-52-58-57L0-106L58-57Q66-52 62-45L0-96Z", PAPER),
        place(-76, -2, pine(), scale=1.1) + place(78, 4, pine(), scale=0.9),
    )


def oasis() -> tuple[str, ...]:
    lights = (
        line(f"M{x}-92V-44", colour, 3, stroke_dasharray="3 6")
        for x, colour in ((-14, WATER), (0, LAMP), (14, WATER))
    )
    wing = shape("M24 0V-80L54-62V0Z", "#6a45ad") + line("M31-64L47-55M31-52L47-45", NEON, 3)
    bulbs = (dot(x, -31, 2.2, PAPER) for x in range(-42, 43, 12))
    return (
        mirrored(shape("M30-60L54-158H92Z", LAMP, stroke="none", fill_opacity=0.4)),
        shadow(84) + mirrored(wing) + box(-26, -106, 52, 106, 4, fill=VIOLET),
        *lights,
        disc(0, -123, 27, NAVY)
        + disc(0, -123, 22, "none", stroke=NEON, stroke_width=4)
        + pip("D", 0, -123, 29, LAMP),
        box(-34, -26, 68, 26, 0, fill=LAMP) + line("M-17-26V0M0-26V0M17-26V0", INK, 1.6),
        box(-50, -38, 100, 14, 7, fill=NEON),
        *bulbs,
        mirrored(place(65, 4, palm(), scale=0.95)),
    )


def castle() -> tuple[str, ...]:
    def tower(x: float, height: float, half: float) -> str:
        roof = shape(f"M{-half - 5} 0Q-6-16 0-36Q6-16 {half + 5} 0Z", BLUE)
        wall = box(-half, 0, 2 * half, height, 0, fill=CREAM) + box(
            half - 7, 1, 6, height - 2, 0, fill="#dccba4", stroke="none"
        )
        return place(
            x, -height, wall, roof, box(-half - 5, -2, 2 * half + 10, 5, 2, fill=GOLD), _arch(0, 26, 0.55)
        )

    wall = shape("M-65 0V-52" + "h10v8h10v-8" * 6 + "h10V0Z", STEEL)
    banner = shape("M31-36H49V-14L40-8L31-14Z", RED, stroke_width=1.5) + pip("S", 40, -24, 12, GOLD)
    return (
        oval(0, -136, 24, 24, LAMP, 0.25) + shadow(96),
        mirrored(tower(38, 84, 13)) + tower(0, 98, 20) + star(0, -141, 18) + wall,
        mirrored(tower(76, 62, 15), banner) + _flag(76, -97) + _flag(-76, -97),
        _arch(0, 0, 1.75, GOLD) + _arch(0, 0, 1.35) + shape("M-13 0H13L20 12H-20Z", RED),
    )


LANDMARKS = (cottage, mill, oaks, riverboat, funfair, lodge, oasis, castle)
