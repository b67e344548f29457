"""The three ways to arrange the table. Every length is in card widths."""

from dataclasses import dataclass, replace

from PySide6.QtCore import QSize, QSizeF


@dataclass(frozen=True)
class Arrangement:
    """The proportions of the table in windows of one shape."""

    least_aspect: float
    """It is used on a felt whose width is at least so many times its height."""
    size: QSizeF
    """The table is scaled until this fits the felt. Whatever is left over goes to the seats."""
    rail_depth: float
    """The rail curves up by this much at the two ends."""
    side_rail: float
    """This much of the rail shows up each side."""
    seat_margin: float
    tray: QSizeF
    shoe: float
    dealer_top: float = 0.18
    dealer_height: float = 1.36
    band_height: float = 1.24
    """The band lies between the dealer and the seats, and holds the lettering, a headline or a hint."""
    rack_height: float = 0.96
    seats_on_the_rail: int = 8
    """With more seats than this, the first and the last go up the two sides."""
    seat_width: float = 4.0
    side_seat_width: float = 2.9
    plate: tuple[float, float] = (1.72, 0.46)
    spot_height: float = 0.72
    """A spot is this tall during a round. Before the deal it is `betting_spot` tall, or more if chosen."""
    betting_spot: float = 0.96
    chosen_spot: float = 1.36
    card: float = 0.94
    """A waiting hand's cards are no wider than this."""
    active_scale: float = 1.38
    split_scale: float = 0.82
    """Once a seat has split, waiting hands use only this much of their width, to leave it room."""
    lone_card: float = 1.43
    lone_scale: float = 1.2
    """A seat that has the table to itself has its spot and its split hands so many times as large."""
    has_badge_beside: bool = True
    """Whether a lone hand's badge is beside its cards, which then have all the height."""


WIDE = Arrangement(
    least_aspect=1.58,
    size=QSizeF(10, 6.32),
    rail_depth=2.6,
    side_rail=0,
    seat_margin=0.22,
    tray=QSizeF(1.02, 1.35),
    shoe=1.8,
    rack_height=1.04,
)
COMPACT = replace(
    WIDE,
    least_aspect=0.78,
    size=QSizeF(6.9, 6.32),
    rail_depth=1.25,
    seat_margin=0.06,
    tray=QSizeF(0.84, 1.12),
    shoe=1.3,
    rack_height=0.96,
    card=1.0,
    lone_card=1.2,
)
UPRIGHT = replace(
    COMPACT,
    least_aspect=0,
    size=QSizeF(6.9, 8.8),
    side_rail=0.165,
    seat_margin=0.22,
    tray=QSizeF(0.76, 1.02),
    shoe=1.2,
    dealer_top=0.4,
    dealer_height=1.46,
    band_height=1.3,
    seats_on_the_rail=4,
    chosen_spot=1.8,
    spot_height=0.84,
    card=1.2,
    lone_card=1.85,
    has_badge_beside=False,
)


def arrangement_for(felt: QSize) -> Arrangement:
    aspect = felt.width() / felt.height()
    return next(each for each in (WIDE, COMPACT, UPRIGHT) if aspect >= each.least_aspect)
