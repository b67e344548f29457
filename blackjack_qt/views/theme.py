"""Colours, sizes and durations, in one place."""

from dataclasses import dataclass

from PySide6.QtCore import QLocale, QSize
from PySide6.QtGui import QColor, QFont

from blackjack_qt.game.moves import Move
from blackjack_qt.game.prizes import VENUE_CLOTHS, Back, Cloth
from blackjack_qt.game.tables import Table
from blackjack_qt.wording.numbers import Tone

GROUND = QColor("#0a110f")
PANEL = QColor("#14221e")
BUTTON = QColor("#243831")
FELT_CENTRE = QColor("#1a6b4a")
FELT_EDGE = QColor("#0b3827")
TEXT = QColor("#f4f1e8")
MUTED = QColor("#a9bcb3")
DISABLED = QColor("#62776e")
GOLD = QColor("#e9c46a")
PALE_GOLD = QColor("#f6e2ab")
"""Small print on bare felt needs this, since gold falls short of a contrast of 4.5 to 1."""
WIN = QColor("#7fdca4")
LOSS = QColor("#ff9d8f")
COOL, HOT = QColor("#55322c"), QColor("#b3392c")
SHADE = QColor(5, 20, 14, 130)
DEEP_SHADE = QColor(5, 20, 14, 215)
PILL = QColor("#0e1513")
GLOW = QColor(255, 255, 255, 18)
TONES = {Tone.PLAIN: TEXT, Tone.MUTED: MUTED, Tone.ACTIVE: GOLD, Tone.GOOD: WIN, Tone.BAD: LOSS}
MOVE_COLOURS = {
    Move.HIT: QColor("#1a7a4a"),
    Move.STAND: QColor("#b23a36"),
    Move.DOUBLE: QColor("#2b66b3"),
    Move.SPLIT: QColor("#7449ad"),
    Move.SURRENDER: QColor("#4b5a55"),
}
INK, PAPER_RULE = QColor("#000000"), QColor("#808080")
PAPER_MOVE_COLOURS = {
    Move.HIT: QColor("#ffffff"),
    Move.STAND: QColor("#f8dc8c"),
    Move.DOUBLE: QColor("#79aee8"),
    Move.SPLIT: QColor("#74489c"),
    Move.SURRENDER: QColor("#1c1c1c"),
}
"""Each colour is darker than the last, so that they differ in black and white too."""
CLOTHS = {
    "solo": QColor("#17647c"),
    "friends": QColor("#7f2c47"),
    "casino": QColor("#12714a"),
    "practice": QColor("#4d5b69"),
    "vegas": QColor("#6d2f7c"),
    "double-deck": QColor("#3d4650"),
    "europe": QColor("#263f85"),
    "australia": QColor("#8a3f1e"),
    "party": QColor("#a01a6c"),
}
CUSTOM_CLOTHS = tuple(map(QColor, ("#54409a", "#28549b", "#7a4a26", "#4f6423")))
PRIZE_CLOTHS = {
    Cloth.PLAIN: CLOTHS["casino"],
    Cloth.GINGHAM: QColor("#2f5f86"),
    Cloth.HONEYCOMB: QColor("#7d4c10"),
    Cloth.LEAVES: QColor("#3b6224"),
    Cloth.WAVES: QColor("#0e6468"),
    Cloth.FIREWORKS: QColor("#96223c"),
    Cloth.SNOWFLAKES: QColor("#44586e"),
    Cloth.FANS: QColor("#5c2482"),
    Cloth.STARS: QColor("#222c70"),
}
PLAYER_COLOURS = tuple(
    map(QColor, ("#ffb454", "#6cc4ff", "#ff8fba", "#b9a0ff", "#8be08b", "#ffe173", "#5fe0d2", "#ffa07d"))
)
SERIFS = ["Georgia", "Noto Serif", "DejaVu Serif", "Times New Roman"]

# In milliseconds at the normal pace; the guard is the same at every pace.
GUARD_MS = 300
DEAL_MS = 280
CHIP_MS = 240
THINK_MS = 650
DWELL_MS = 450
BUST_MS = 420
HANDOVER_MS = 800
CELEBRATION_MS = 1100
PAY_MS = 520
SHUFFLE_MS = 420

SMALLEST_TARGET = 48
SMALLEST_TEXT = 12
SMALLEST_WINDOW = QSize(600, 560)
SMALLEST_UNIT = 0.8
NARROWEST_WIDE = 1200
SMALL_BELOW = {False: 900, True: 840}
DRAWN_FOR = {False: QSize(1280, 800), True: QSize(720, 1200)}


@dataclass
class Metrics:
    """Sizes in the code are for a 1280x800 window; `unit` scales them to the real one."""

    unit: float = 1.0
    upright: bool = False
    narrow: bool = False
    """A narrow window, upright or not, lacks room for what lies side by side at 1280x800."""
    small: bool = False
    """A small window is about half a tablet: neither wide nor tall."""
    pixel_ratio: float = 1.0

    @property
    def tall(self) -> bool:
        """Return whether a panel fits under the main part of a page, rather than beside it."""
        return self.upright and not self.small

    def fit(self, window: QSize) -> bool:
        """Fit a window, in steps so that pages are seldom rebuilt. Return whether anything changed."""
        before = (self.unit, self.upright, self.narrow, self.small)
        self.upright = window.height() > window.width()
        drawn = DRAWN_FOR[self.upright]
        tenths = min(10 * window.width() // drawn.width(), 10 * window.height() // drawn.height())
        self.unit = max(SMALLEST_UNIT, tenths / 10)
        self.narrow = window.width() < NARROWEST_WIDE * self.unit
        self.small = max(window.width(), window.height()) < SMALL_BELOW[self.upright]
        return before != (self.unit, self.upright, self.narrow, self.small)


metrics = Metrics()


@dataclass
class InUse:
    """The card back and the cloth that the settings ask for."""

    back: Back = Back.CLASSIC
    cloth: Cloth = Cloth.PLAIN


in_use = InUse()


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
    """Return a font that shrinks less than the rest, so that it stays readable on a small screen."""
    return font(max(px(size), min(size, 15)), bold)


def caption_font(size: float, bold: bool = False) -> QFont:
    """Return a font for small print, which shrinks with the window but stays readable."""
    return font(max(13, px(size)), bold)


def serif(pixels: float) -> QFont:
    """Return the font of headlines and of the lettering on the cloth."""
    chosen = font(pixels, bold=True)
    if QLocale().language() == QLocale.Language.Korean:  # a system's Korean serif seldom has a real bold
        return chosen
    chosen.setFamilies(SERIFS)
    chosen.setStyleHint(QFont.StyleHint.Serif)
    return chosen


def heading_font() -> QFont:
    """Return the font of a panel's heading, which is smaller than a page's title."""
    return serif(max(17, px(22)))


def cloth_colour(table: Table) -> QColor:
    if table.standard_name:
        return CLOTHS[table.standard_name]
    return CUSTOM_CLOTHS[(table.records_id - 1) % len(CUSTOM_CLOTHS)]


def cloth_on(table: Table) -> Cloth:
    return VENUE_CLOTHS[table.venue.number - 1] if table.venue else in_use.cloth


def felt_colour(table: Table) -> QColor:
    """Return the colour of the cloth that is laid on a table, which may be a prize rather than its own."""
    cloth = cloth_on(table)
    return cloth_colour(table) if cloth is Cloth.PLAIN else PRIZE_CLOTHS[cloth]


def has_confetti(table: Table) -> bool:
    return table.standard_name == "party"


def blend(first: QColor, second: QColor, share: float) -> QColor:
    ends = ((colour.redF(), colour.greenF(), colour.blueF()) for colour in (first, second))
    return QColor.fromRgbF(*(one + (other - one) * share for one, other in zip(*ends, strict=True)))


def translucent(colour: QColor, alpha: int) -> QColor:
    return QColor(colour.red(), colour.green(), colour.blue(), alpha)
