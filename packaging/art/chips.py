"""Chips seen from above. The middle is one flat colour, on which the app draws the amount."""

from typing import NamedTuple

from markup import around, disc, document, place, ring, shape

IVORY = "#f7f3e8"


class Clay(NamedTuple):
    body: str
    middle: str
    insert: str = IVORY
    accent: str = "#e9c46a"


CLAYS = {
    "white": Clay("#e9e4d6", "#fbf8f0", "#2a5fb0", "#e9e4d6"),
    "red": Clay("#cf2f39", "#a91f2a", accent="#cf2f39"),
    "blue": Clay("#2f72d0", "#1f529e", accent="#2f72d0"),
    "green": Clay("#2eab58", "#17733a", accent="#2eab58"),
    "black": Clay("#2c2d35", "#17181d", accent="#c99c3a"),
    "purple": Clay("#8a4cc7", "#63319a", accent="#8a4cc7"),
    "gold": Clay("#e3b23f", "#f5d888", "#4a2c12", IVORY),
    "orange": Clay("#ef7d22", "#ad480a", accent="#213a6b"),
    "teal": Clay("#1bb0bd", "#0a6d79", accent="#213a6b"),
}


def chip(clay: Clay) -> str:
    insert = shape("M-10.2-47.9A49 49 0 0 1 10.2-47.9L8.1-38.1A39 39 0 0 0-8.1-38.1Z", clay.insert)
    stripe = shape("M-2.2-49H2.2L1.8-38.8H-1.8Z", clay.accent)
    stud = shape("M0-46.2L2.3-43L0-39.8L-2.3-43Z", clay.insert)
    top = place(
        50,
        50,
        disc(0, 0, 49, clay.body),
        around(6, insert, stripe),
        around(6, stud, start=30),
        ring(47.9, "#ffffff", 1.4, stroke_opacity=0.35),
        ring(49.2, "#000000", 1.2, stroke_opacity=0.55),
        ring(35, "#000000", 2, stroke_opacity=0.22),
        disc(0, 0, 34, clay.middle),
        ring(33.4, clay.insert, 1.7),
    )
    return document(100, 100, top)
