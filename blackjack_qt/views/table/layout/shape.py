"""An arrangement, scaled to the felt: the table's outline and the places that never move."""

from math import cos, pi, sin

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF

from blackjack_qt.views.table.layout.arrangements import arrangement_for

RAIL_CURVE = 3.3
"""The rail is a superellipse with this exponent. An ellipse has 2."""

# In card widths:
RAIL, TRAY_TOP, SHOE_TOP, CORNER_MARGIN, GAP = 0.3, 0.18, 0.04, 0.14, 0.06
DEALERS_SIDE, BAND_WIDTH = 9.0, 7.4
CHIP_TRAY, LETTERING = QSizeF(4.2, 1.0), QSizeF(5.64, 0.84)

# In pixels, since text is never drawn below a legible size:
NARROWEST_BAND, NARROWEST_LETTERING, EDGE = 600, 524, 8


class TableShape:
    """The parts of the table that never move, in pixels. `scale` is the pixels in one card width."""

    def __init__(self, size: QSize) -> None:
        self.width, self.height = width, height = size.width(), size.height()
        self.size, self.rect = size, QRectF(0, 0, width, height)
        self.arrangement = plan = arrangement_for(size)
        self.scale = scale = min(width / plan.size.width(), height / plan.size.height())
        self.gap, self.rail, self.side_rail = GAP * scale, RAIL * scale, plan.side_rail * scale
        self._half_width = width / 2 - (self.side_rail or -self.rail / 4)
        self._foot, self._depth = height - self.rail * 1.3, plan.rail_depth * scale

        margin = max(CORNER_MARGIN * scale + self.side_rail, (width - DEALERS_SIDE * scale) * 0.3)
        self.tray = QRectF(QPointF(margin, TRAY_TOP * scale), plan.tray * scale)
        shoe = plan.shoe * scale
        self.shoe = QRectF(width - margin - shoe * 0.92, SHOE_TOP * scale, shoe, shoe)
        between = 2 * self.shoe.left() - width - EDGE
        self.dealer = self._centred(plan.dealer_top * scale, between, plan.dealer_height)
        band_width = max(NARROWEST_BAND, BAND_WIDTH * scale)
        self.band = self._centred(self.dealer.bottom() + self.gap, band_width, plan.band_height)
        lettering_width = max(NARROWEST_LETTERING, LETTERING.width() * scale)
        self.lettering = self._centred(self.dealer.bottom(), lettering_width, LETTERING.height())
        chips_width = min(CHIP_TRAY.width() * scale, between * 0.8)
        self.chip_tray = self._centred(self.tray.top(), chips_width, CHIP_TRAY.height())

    def rail_at(self, x: float) -> float:
        """Return the y of the cloth's edge at this x."""
        across = min(1, abs(x - self.width / 2) / self._half_width)
        rise: float = 1 - (1 - across**RAIL_CURVE) ** (1 / RAIL_CURVE)
        return self._foot - self._depth * rise

    def edge(self, outwards: float) -> list[QPointF]:
        """Return the outline of the cloth, moved outwards by so many pixels."""
        reach, depth = self._half_width + outwards, self._depth + outwards
        centre = QPointF(self.width / 2, self._foot - self._depth)
        angles = [pi / 2 * step / 40 for step in range(41)]
        curve = [
            (reach * abs(cos(at)) ** (2 / RAIL_CURVE), depth * sin(at) ** (2 / RAIL_CURVE)) for at in angles
        ]
        right = [(reach, -centre.y()), *curve]
        return [centre + QPointF(x, y) for x, y in (*right, *((-x, y) for x, y in reversed(right)))]

    def _centred(self, top: float, width: float, card_widths_tall: float) -> QRectF:
        width = min(width, self.width - 2 * (EDGE + self.side_rail))
        return QRectF((self.width - width) / 2, top, width, card_widths_tall * self.scale)
