"""Heads and headwear of the court figures. x = 0 is the middle of the face and y = 0 the top of the card."""

from costumes import Costume
from markup import disc, flipped, line, mirrored, place, shape
from palette import BLUSH, BRONZE, GOLD, INK, PAPER, RED, SKIN
from suits import pip

BROAD_FACE = "M-22 60V89C-22 105-11 116 0 116S22 105 22 89V60Z"
SLIM_FACE = "M-21 60V86C-21 102-8 114 0 114S21 102 21 86V60Z"

BEARDS = {
    "S": "C25 116 12 130 0 143C-12 130-25 116-23 88",
    "H": "C27 108 24 120 16 125C15 134 6 136 0 139C-6 136-15 134-16 125C-24 120-27 108-23 88",
    "D": "C26 112 22 130 10 141Q3 137 0 130Q-3 137-10 141C-22 130-26 112-23 88",
    "C": "C26 108 23 124 17 134Q0 140-17 134C-23 124-26 108-23 88",
}
CROWNS = {
    "S": "M-25 58L-35 29L-21 42L-17 27L-8 41L0 24L8 41L17 27L21 42L35 29L25 58Z",
    "H": "M-25 58L-34 31Q-15 56 0 26Q15 56 34 31L25 58Z",
    "D": "M-25 58L-35 31L-16 44L0 24L16 44L35 31L25 58Z",
    "C": "M-25 58L-34 30Q-22 50-17 29Q-8 50 0 25Q8 50 17 29Q22 50 34 30L25 58Z",
}
TIARAS = {
    "S": "M-23 60L-29 41L-17 48L-14 35L-7 43L0 27L7 43L14 35L17 48L29 41L23 60Q0 51-23 60Z",
    "H": "M-23 60L-29 42Q-22 38-15 45Q-14 33 0 28Q14 33 15 45Q22 38 29 42L23 60Q0 51-23 60Z",
    "D": "M-23 60L-29 40L-13 46L0 27L13 46L29 40L23 60Q0 51-23 60Z",
    "C": "M-23 60L-29 41Q-12 52 0 27Q12 52 29 41L23 60Q0 51-23 60Z",
}
CAPS = {
    "S": "M-25 60C-42 54-40 38-20 34C0 28 30 32 34 44Q35 53 25 60Z",
    "H": "M-25 60L-33 38Q0 26 31 38L25 60Z",
    "D": "M-25 60C-42 58-42 44-29 42C-28 31-14 29-8 33C2 26 16 30 19 36C34 36 38 52 25 60Z",
    "C": "M-25 60C-29 44-22 32-8 28C10 28 28 42 25 60Z",
}


def king(costume: Costume) -> str:
    hair = mirrored(
        shape("M0 60H25C33 74 31 88 36 101C42 116 24 124 18 112Z", costume.hair),
        line("M26 72C28 84 27 94 31 103C34 111 27 114 26 109", costume.strands, 1.2),
    )
    beard = f"M-23 88Q-18 100-9 99H9Q18 100 23 88{BEARDS[costume.suit]}Z"
    strands = line("M6 114Q7 123 4 129M13 111Q14 118 11 125M19 107Q19 112 17 117", costume.strands, 1.2)
    moustache = shape("M0 98C7 94 11 101 20 99C17 108 5 107 0 102Z", costume.hair, stroke_width=1.3)
    return _facing(
        costume,
        hair,
        shape(BROAD_FACE, SKIN),
        shape(beard, costume.hair),
        shape("M-8 101H8Q7 109.5 0 109.5T-8 101Z", SKIN, stroke_width=1),
        line("M-3.5 105.3Q0 106.8 3.5 105.3", RED, 1.8),
        mirrored(strands, moustache),
        _features(brow=2.4),
        _crown(costume),
    )


def queen(costume: Costume) -> str:
    fringe = mirrored(
        shape("M0 52C14 50 29 60 26 88C16 80 18 70 0 62Z", costume.hair),
        line("M7 60Q19 64 22 76", costume.strands, 1.1),
        disc(23, 98, 3, PAPER, stroke_width=1.1),
    )
    lips = "M-6 102.5Q-3 99 0 100.8Q3 99 6 102.5Q0 109-6 102.5Z"
    return _facing(
        costume,
        shape(SLIM_FACE, SKIN),
        mirrored(disc(12.5, 94, 4.2, BLUSH, stroke="none"), line("M15 81L18 78.5", INK, 1.3)),
        _features(brow=1.2),
        shape(lips, RED, stroke="none"),
        fringe,
        shape(TIARAS[costume.suit], GOLD),
        line("M-23 54Q0 46 23 54", BRONZE, 1.2),
        mirrored(disc(29, 39, 3, PAPER, stroke_width=1.2)),
        disc(0, 25, 3.4, PAPER, stroke_width=1.2),
        pip(costume.suit, 0, 42, 11),
    )


def queens_hair(costume: Costume) -> str:
    """Drawn before the neck and the face."""
    locks = "M0 46C26 46 33 66 32 84C32 98 42 104 40 117C38 130 22 132 16 122L0 110"
    strands = line("M28 90C28 102 37 108 34 119M23 104C25 110 30 114 27 122", costume.strands, 1.2)
    return mirrored(shape(locks, costume.hair), strands)


def jack(costume: Costume) -> str:
    hair = mirrored(
        shape("M0 58H25C31 70 29 82 33 92C37 106 22 111 16 102Z", costume.hair),
        line("M25 72C26 82 26 88 28 94C30 100 25 103 24 99", costume.strands, 1.2),
    )
    moustache = mirrored(
        shape("M0 98C6 96 9 101 16 96C14 103 5 103 0 100.5Z", costume.hair, stroke_width=0.8)
    )
    return _facing(
        costume,
        hair,
        shape(BROAD_FACE, SKIN),
        _features(brow=1.9),
        moustache if costume.suit in "SH" else "",
        shape("M-5 104.5H5Q0 110-5 104.5Z", RED, stroke="none"),
        line("M-6.5 103.5Q0 105.5 7 103", INK, 1.2),
        place(0, 60, place(0, -60, _cap(costume)), turn=-7),
    )


def _facing(costume: Costume, *parts: str) -> str:
    return flipped(*parts) if costume.looks_left else "".join(parts)


def _features(brow: float) -> str:
    eye = shape("M4.5 82Q10 76.5 16 81.5Q10 85.5 4.5 82Z", PAPER, stroke_width=0.8)
    pupils = (disc(x, 81.2, 2.5, INK, stroke="none") for x in (-9, 11.5))
    lid = line("M4.5 82Q10 76.5 16 81.5", INK, 1.6)
    nose = line("M2 80Q2.5 87 5 93Q2 96-2 94.5", INK, 1.2)
    return mirrored(eye, lid, line("M4.5 74.5Q11 71 17 74.5", INK, brow)) + "".join(pupils) + nose


def _crown(costume: Costume) -> str:
    return "".join(
        (
            shape("M-26 54C-30 24 30 24 26 54Z", costume.lining),
            shape(CROWNS[costume.suit], GOLD),
            mirrored(disc(34.5, 29, 3.2, PAPER, stroke_width=1.2)),
            disc(0, 24, 3.6, PAPER, stroke_width=1.2),
            pip(costume.suit, 0, 45, 11),
            shape("M-27 56Q0 51 27 56L26 66Q0 61-26 66Z", GOLD),
            mirrored(
                disc(10, 59, 2.3, costume.lining, stroke="none"),
                disc(20, 60, 2.3, costume.robe, stroke="none"),
            ),
            disc(0, 58.6, 2.3, costume.robe, stroke="none"),
        )
    )


def _cap(costume: Costume) -> str:
    feather = "M12 58C8 38 22 20 48 27Q46 32 41 34L44 36Q40 42 33 43L36 46Q28 54 12 58Z"
    return "".join(
        (
            shape(CAPS[costume.suit], costume.lining),
            line("M-16 54Q-21 46-17 39M-5 53Q-8 44-5 36M6 53Q6 44 7 37", GOLD, 1.3),
            shape(feather, PAPER, stroke_width=1.4),
            line("M13 56Q22 35 40 29", BRONZE, 1.2),
            shape("M-27 57Q0 51 27 57L26 66Q0 61-26 66Z", GOLD),
            disc(14, 58, 5, costume.robe, stroke_width=1.4),
        )
    )
