"""The faces of the rivals, each with the air of its habit."""

from markup import disc, line, mirrored, place, shape
from palette import BLUE, CREAM, GOLD, INK, NAVY, PAPER, RED, WINE
from portraits import PINK, SHOULDERS, cheeks, dot, eye, eyes, patch

MUZZLE_SMILE = "M0 0V4M-8 3Q-4 9 0 4Q4 9 8 3"


def _nose(y: float, scale: float = 1, fill: str = INK) -> str:
    nose = shape("M-5-2Q0-5 5-2Q4 3 0 4Q-4 3-5-2Z", fill, stroke_width=1.2)
    return place(0, y, nose, line("M-2-1.7H0.5", PAPER, 1.1), scale=scale)


def tortoise() -> tuple[str, ...]:
    skin, shell, rim = "#8fc965", "#7a5a2e", "#c99a48"
    plates = "M0-39V-28L14-22L25-29M14-22L30-6L41-9M30-6L32 12L43 16"
    return (
        shape("M-42 25C-52-60 52-60 42 25Z", shell),
        mirrored(line(plates, rim, 2.2)),
        shape("M-43 19Q0 8 43 19Q44 26 37 30H-37Q-44 26-43 19Z", rim),
        shape(SHOULDERS, CREAM) + line("M-22 40H22M0 40V48", rim, 1.6),
        shape("M-27 9C-27-30 27-30 27 9C31 38-31 38-27 9Z", skin),
        dot(-5, -13, 2.4, "#5fa047") + dot(3, -15, 1.7, "#5fa047") + dot(6, -10.5, 1.4, "#5fa047"),
        mirrored(disc(12, 3, 7, PAPER, stroke_width=1.3)) + eyes(11.5, 4.6, 4),
        mirrored(shape("M4.8 2C5-7 19-7 19.2 2Z", "#5fa047", stroke_width=1.4), dot(2.4, 13, 1, INK)),
        cheeks(20, 16) + line("M-13 18Q0 28 13 18", INK, 2),
    )


def bear() -> tuple[str, ...]:
    fur, pale = "#96592f", "#ebc896"
    return (
        shape(SHOULDERS, fur),
        mirrored(disc(25, -26, 12, fur), dot(25, -26, 6.5, pale)),
        shape("M-35 6C-35-44 35-44 35 6C35 42-35 42-35 6Z", fur),
        shape("M-16 15C-16-4 16-4 16 15C16 33-16 33-16 15Z", pale, stroke_width=1.2),
        eyes(15, -3, 4) + mirrored(line("M10-12Q15-15 20-12", INK, 2)) + cheeks(25, 10),
        place(0, 14, line(MUZZLE_SMILE, INK, 1.9)) + _nose(9, 1.35),
        mirrored(shape("M0 39L14 33V45Z", RED)) + disc(0, 39, 3.2, RED),
    )


def hare() -> tuple[str, ...]:
    fur = "#d8c3a5"
    ear = shape("M-5 0C-13-16-9-34 0-38C9-34 13-16 5 0Z", fur) + patch(
        "M0-4C-6-14-5-26 0-31C5-26 6-14 0-4Z", PINK
    )
    return (
        shape(SHOULDERS, BLUE),
        place(-10, -11, ear, turn=-14) + place(11, -10, ear, turn=27),
        shape(
            "M0-18C18-18 24-4 25 7L31 13L27 15L30 20C24 42-24 42-30 20L-27 15L-31 13L-25 7C-24-4-18-18 0-18Z",
            fur,
        ),
        patch("M0 11C22 8 22 34 0 35C-22 34-22 8 0 11Z", PAPER),
        mirrored(disc(11.5, 3, 7, PAPER, stroke_width=1.3)) + eyes(10.5, 3.4, 4.3),
        shape("M-4 22V28Q-4 30-2 30H2Q4 30 4 28V22M0 22V30", PAPER, stroke_width=1.4),
        place(0, 17, shape("M-9 3Q-4 9 0 4Q4 9 9 3", PAPER), line("M0 0V4", INK, 1.6)) + _nose(14, 0.8, PINK),
        mirrored(line("M17 18L37 15M17 22L36 25", INK, 1.1)),
    )


def magpie() -> tuple[str, ...]:
    black = "#262a3d"
    return (
        shape(SHOULDERS, "#2f7fd0") + shape("M-19 28H19Q21 40 14 47.3Q0 51-14 47.3Q-21 40-19 28Z", PAPER),
        shape("M-8-28Q-20-33-20-41Q-10-39-5-34Q-9-42-5-47Q3-41 5-30Z", black),
        shape(
            "M-32 2C-34-42 28-42 29-2C30 14 26 24 19 31L11 28L4 34L-4 29L-13 34L-17 28L-26 29Q-32 16-32 2Z",
            black,
        ),
        line("M-25-8Q-22-22-8-25", BLUE, 3) + line("M-26 8Q-25 16-21 21", "#2fb5a8", 2.6),
        dot(-8, -5, 8.5, PAPER) + dot(15, -7, 7, PAPER) + eye(-6, -5, 4.8) + eye(16, -7, 4.1),
        disc(30, 18, 7, "none", stroke_width=6) + disc(30, 18, 7, "none", stroke=GOLD, stroke_width=3.4),
        shape("M2 10Q14 22 34 13Z", "#7d879c") + shape("M1 10C2-4 26-2 44 13Q20 11 1 10Z", "#aab3c5"),
        place(27, 26, shape("M-4-2H4L6 1L0 7L-6 1Z", RED, stroke_width=1.3), turn=20),
        patch("M41-16L42.5-9.5L48-8L42.5-6.5L41 0L39.5-6.5L34-8L39.5-9.5Z", PAPER),
    )


def owl() -> tuple[str, ...]:
    feathers, dark = "#a87b4f", "#6b4528"
    head = (
        "M0-28Q14-29 22-25L36-37Q38-24 33-15C44 14 28 33 0 33S-44 14-33-15Q-38-24-36-37L-22-25Q-14-29 0-28Z"
    )
    return (
        shape(SHOULDERS, dark) + shape("M-19 28H19Q21 40 14 47.3Q0 51-14 47.3Q-21 40-19 28Z", CREAM),
        line("M-12 37Q-8 42-4 37M4 37Q8 42 12 37M-4 42Q0 47 4 42", dark, 1.5),
        shape(head, feathers),
        mirrored(dot(15, 2, 18, CREAM), disc(15, 1, 12, GOLD, stroke_width=2.6), line("M0-1H3", INK, 2.4)),
        eyes(14.5, 1, 7),
        mirrored(shape("M0-9Q10-24 33-29Q24-16 14-15Q6-14 0-9Z", dark, stroke_width=1.2)),
        shape("M-5.5 12Q0 6 5.5 12Q4 20 0 24Q-4 20-5.5 12Z", "#f08a2c"),
    )


def fox() -> tuple[str, ...]:
    fur = "#ea6f24"
    head = (
        "M0-24C20-24 29-12 31-1L41 10L34 12L37 17C24 22 12 34 0 34"
        "S-24 22-37 17L-34 12L-41 10L-31-1C-29-12-20-24 0-24Z"
    )
    return (
        shape(SHOULDERS, NAVY) + shape("M-14 28H14L0 47Z", PAPER),
        mirrored(shape("M7-22Q18-39 33-43Q38-24 29-6Z", fur), patch("M16-21Q21-31 29-35Q31-25 27-14Z", WINE)),
        patch(head, fur),
        mirrored(patch("M0 21C6 21 8 6 22 6Q32 6 41 10L34 12L37 17C24 22 12 34 0 34H-1Z", PAPER)),
        shape(head, "none"),
        mirrored(shape("M7 2Q11-7 22-4Q20 5 7 2Z", PAPER, stroke_width=1.3)),
        eye(-12.5, -0.8, 3.3) + eye(16, -1.2, 3.3) + mirrored(line("M7 2Q11-7 23-4", INK, 2.3)),
        line("M-20-11L-9-9M9-12Q14-18 21-14", INK, 1.8),
        line("M-7 25Q5 30 14 20", INK, 1.8) + _nose(18),
    )


def otter() -> tuple[str, ...]:
    fur, pale = "#74564a", "#f3e2c7"
    head = "M-36 5C-36-40 36-40 36 5C36 39-36 39-36 5Z"
    shell = shape("M0 8L-11-2C-10-12 10-12 11-2Z", "#ffc2c9") + line("M0 6V-8M0 6L-6-6M0 6L6-6", PINK, 1.2)
    return (
        shape(SHOULDERS, fur),
        mirrored(disc(32, -15, 6.5, fur), dot(33, -16, 2.8, INK)),
        patch(head, fur),
        patch("M-36 5C-28-14-10-12 0-4C10-12 28-14 36 5C36 39-36 39-36 5Z", pale),
        shape(head, "none"),
        eyes(16, 0, 4.2) + cheeks(25, 10) + mirrored(dot(12, -16, 2.6, pale)),
        shape("M-6 15H6C6 27-6 27-6 15Z", PINK, stroke_width=1.4),
        mirrored(shape("M0 6V13C3 20 14 19 14 11", PAPER, stroke_width=1.5)) + _nose(6, 1.3),
        mirrored(line("M18 12L43 9M18 15L42 19", INK, 1.1)),
        place(0, 39, shell) + mirrored(disc(13, 39, 5, fur)),
    )


ANIMALS = (tortoise, bear, hare, magpie, owl, fox, otter)
