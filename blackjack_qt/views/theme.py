"""Colours, sizes and durations, in one place."""

from dataclasses import dataclass

from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QFont

from blackjack_qt.game.moves import Move
from blackjack_qt.viewmodels.wording.numbers import Tone

GROUND = QColor("#0d1714")
PANEL = QColor("#14221e")
BUTTON = QColor("#22362f")
FELT_CENTRE = QColor("#1a6b4a")
FELT_EDGE = QColor("#0b3827")
TEXT = QColor("#f4f1e8")
MUTED = QColor("#a9bcb3")
DISABLED = QColor("#62776e")
GOLD = QColor("#e9c46a")
PALE_GOLD = QColor("#f6e2ab")
"""For small print on bare felt, where gold falls short of 4.5 to 1."""
WIN = QColor("#7fdca4")
LOSS = QColor("#ff9d8f")
COOL, HOT = QColor("#55322c"), QColor("#b3392c")
SHADE = QColor(5, 20, 14, 130)
DEEP_SHADE = QColor(5, 20, 14, 215)
GLOW = QColor(255, 255, 255, 18)
TONES = {Tone.PLAIN: TEXT, Tone.MUTED: MUTED, Tone.ACTIVE: GOLD, Tone.GOOD: WIN, Tone.BAD: LOSS}
MOVE_COLOURS = {
    Move.HIT: QColor("#2b4139"),
    Move.STAND: QColor("#1c6f4d"),
    Move.DOUBLE: QColor("#255a9c"),
    Move.SPLIT: QColor("#6a4399"),
    Move.SURRENDER: QColor("#96372f"),
}

# In milliseconds at the normal pace; the guard is the same at every pace.
GUARD_MS = 300
DEAL_MS = 280
DWELL_MS = 450
PAY_MS = 520
SHUFFLE_MS = 420

SMALLEST_TARGET = 48
SMALLEST_TEXT = 12
SMALLEST_WINDOW = QSize(600, 560)
SMALLEST_UNIT = 0.8
DRAWN_FOR = {False: QSize(1280, 800), True: QSize(720, 1200)}


@dataclass
class Metrics:
    """Sizes in the code are for a 1280x800 window; `unit` scales them to the real one."""

    unit: float = 1.0
    upright: bool = False

    def fit(self, window: QSize) -> bool:
        """Returns whether anything changed. The unit moves in tenths, so that pages are seldom rebuilt."""
        before = (self.unit, self.upright)
        self.upright = window.height() > window.width()
        drawn = DRAWN_FOR[self.upright]
        tenths = min(10 * window.width() // drawn.width(), 10 * window.height() // drawn.height())
        self.unit = max(SMALLEST_UNIT, tenths / 10)
        return before != (self.unit, self.upright)


metrics = Metrics()


def px(size: float) -> int:
    return round(size * metrics.unit)


def target(size: float) -> int:
    return max(SMALLEST_TARGET, px(size))


def font(pixels: float, bold: bool = False) -> QFont:
    chosen = QFont()
    chosen.setPixelSize(max(SMALLEST_TEXT, round(pixels)))
    chosen.setBold(bold)
    return chosen


def text_font(size: float, bold: bool = False) -> QFont:
    """Small text shrinks less than the rest, to stay readable on a small screen."""
    return font(max(px(size), min(size, 15)), bold)
