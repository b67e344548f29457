"""The outline of the table, and the places on it that no player's turn changes.

Sizes are written for a felt of 1280x632, and multiplied by its `scale`.
"""

import math
from math import cos, pi, sin

from PySide6.QtCore import QPointF, QRectF, QSize

from blackjack_qt.views.painting import centred_on

RAIL_CURVE = 3.3
"""The exponent of the rail's superellipse: 2 would be an ellipse."""


class TableShape:
    """The parts of the table that do not move from turn to turn."""

    def __init__(self, size: QSize, is_crowded: bool = False) -> None:
        self.width, self.height = width, height = size.width(), size.height()
        self.scale = scale = min(height / 632, width / 690)
        self.is_upright = height > 1.28 * width
        self.is_wide = width > 1000 * scale
        self.spare = spare = min(70 * scale, (height - 632 * scale) * 0.2)
        """Extra height to share out on a tall table."""
        self.rail = 30 * scale
        self.side_rail = self.rail * 0.55 if self.is_upright else 0
        """How much of the rail shows up each side. Only an upright table has seats there."""
        self._half_width = width / 2 - (self.side_rail or -self.rail * 0.25)
        self._depth = min(330 * scale, width * (0.27 if width > 1.7 * height else 0.16))
        corner = min(138 * scale, width * 0.15)
        margin = max(14 * scale + self.side_rail, (width - 900 * scale) * 0.3)
        self.tray = QRectF(margin, 18 * scale, corner * 0.74, corner * 0.98)
        shoe = corner * (1.36 if width > 1.7 * height else 1.15)
        self.shoe = QRectF(width - margin - shoe * 0.92, 4 * scale, shoe, shoe)
        dealer_height, band_height = (112 if self.is_wide else 84, 106) if is_crowded else (136, 124)
        side = width - self.shoe.left() + 4
        top = 18 * scale + (spare / 2 if self.is_upright and not is_crowded else 0)  # labels clear the shoe
        self.dealer = QRectF(side, top, width - 2 * side, dealer_height * scale + spare * 0.25)
        self.chip_tray = centred_on(
            QPointF(width / 2, 66 * scale), min(420 * scale, self.dealer.width() * 0.8), 100 * scale
        )
        """The dealer's chips, which give way to the dealer's cards."""
        self.band = QRectF(
            0,
            self.dealer.bottom() + 6 * scale + spare * 0.06,
            min(width - 16 - 2 * self.side_rail, max(600, 760 * scale)),
            band_height * scale + spare * 0.2,
        )
        self.band.moveLeft((width - self.band.width()) / 2)
        """Between the dealer and the players: for the lettering, a headline or a hint."""
        self.headline_width = min(self.band.width(), 760 * scale)
        self.lettering = centred_on(
            QPointF(width / 2, self.band.top() + 36 * scale),
            min(self.band.width(), 24 + max(500, 540 * scale)),
            84 * scale,
        )

    def rail_at(self, x: float) -> float:
        """The height of the cloth's edge."""
        across = min(1, abs(x - self.width / 2) / self._half_width)
        return (
            self.height
            - self.rail * 1.3
            - self._depth * (1 - math.pow(1 - across**RAIL_CURVE, 1 / RAIL_CURVE))
        )

    def edge(self, outwards: float) -> list[QPointF]:
        """The outline of the cloth, or of a line so far beyond it."""
        reach, depth = self._half_width + outwards, self._depth + outwards
        centre = QPointF(self.width / 2, self.height - self.rail * 1.3 - self._depth)
        angles = [pi / 2 * step / 40 for step in range(41)]
        curve = [
            (reach * abs(cos(at)) ** (2 / RAIL_CURVE), depth * sin(at) ** (2 / RAIL_CURVE)) for at in angles
        ]
        right = [(reach, -centre.y()), *curve]
        return [centre + QPointF(x, y) for x, y in (*right, *((-x, y) for x, y in reversed(right)))]
