"""The career's island, with a button for each venue."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPainterPath, QPen, QPixmap, QResizeEvent
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QSizePolicy, QWidget

from blackjack_qt.game.faces import Look
from blackjack_qt.game.venues import VENUES, Venue
from blackjack_qt.viewmodels.matches.career import Stop
from blackjack_qt.views import art, theme
from blackjack_qt.views.painting import (
    blank_pixmap,
    centred_on,
    fill,
    fit,
    inset,
    one_line_or_two,
    outline,
    smooth_painter,
    write,
)
from blackjack_qt.views.theme import px
from blackjack_qt.views.widgets.button import Button
from blackjack_qt.views.widgets.celebration import draw_glow, draw_star
from blackjack_qt.views.widgets.surfaces import PANEL_CORNER, Cloth
from blackjack_qt.wording.venues import venue_name

SEA = QColor("#14506b")
DUSK = QColor(28, 48, 78, 125)
"""This veils a venue that is not open yet."""
SUNLIGHT = QColor(255, 250, 215, 240)
WIDTH, BESIDE, UNDER = 200, 26, 42
"""A drawing is this wide on the island, with room on each side and under it for its name and stars."""


class VenueButton(Button):
    """A venue's drawing over its name and stars. The player's face stands by the one that is chosen."""

    def __init__(self, venue: Venue, on_tap: Callable[[], object], parent: QWidget) -> None:
        super().__init__(f"venue_{venue.number}", venue_name(venue), on_tap)
        self.setParent(parent)
        self._stop, self._visitor = Stop(venue, False, ()), Look("", 0)

    def show_stop(self, stop: Stop, is_chosen: bool, visitor: Look) -> None:
        self._stop, self._visitor = stop, visitor
        self.set_label(self.label, stop.status)
        self.set_chosen(is_chosen)
        self.update()

    def paint_face(self, painter: QPainter, rect: QRectF) -> None:
        stop, unit = self._stop, rect.width() / (WIDTH + 2 * BESIDE)
        scene = rect.adjusted(BESIDE * unit, 0, -BESIDE * unit, -UNDER * unit)
        if self.isChecked() or self.isDown():
            draw_glow(painter, rect, SUNLIGHT)
        drawing = blank_pixmap(rect.width(), rect.height())
        with smooth_painter(drawing) as canvas:
            art.draw_venue(canvas, scene, stop.venue)
            if not stop.is_open:
                canvas.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
                canvas.fillRect(scene, DUSK)
        painter.drawPixmap(0, 0, drawing)
        plate = self._paint_name(painter, QPointF(scene.center().x(), scene.bottom()), unit)
        below = QPointF(plate.center().x(), min(plate.bottom() + 11 * unit, rect.bottom() - 16 * unit))
        if stop.is_open:
            draw_stars(painter, below, 32 * unit, stop.stars)
        else:
            _paint_padlock(painter, centred_on(below + QPointF(0, 5 * unit), 26 * unit, 20 * unit))
        if self.isChecked():
            _paint_pin(
                painter, QRectF(10 * unit, plate.top() - 74 * unit, 54 * unit, 54 * unit), self._visitor
            )

    def _paint_name(self, painter: QPainter, centre: QPointF, unit: float) -> QRectF:
        stop, font = self._stop, theme.font(19 * unit, bold=True)
        name = fit(one_line_or_two(self.label), font, self.width() - 6)
        height = name.font.pixelSize() * 1.6
        plate = centred_on(centre, min(self.width(), name.width + height * 0.8), height)
        plate.setTop(plate.top() - name.text.count("\n") * QFontMetricsF(name.font).height())
        fill(painter, plate, height / 2, theme.GOLD if self.isChecked() else theme.PILL)
        if stop.is_open:
            outline(painter, plate, height / 2, theme.PILL if self.isChecked() else theme.GOLD, 1.5)
        ink = theme.GROUND if self.isChecked() else theme.TEXT if stop.is_open else theme.MUTED
        write(painter, plate, name.text, name.font, ink)
        return plate


class CareerMap(Cloth):
    """The sea fills the widget, and the island is as large as fits."""

    def __init__(self, choose: Callable[[Venue], object]) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self._buttons = {venue: VenueButton(venue, partial(choose, venue), self) for venue in VENUES}

    def show_stops(self, stops: Sequence[Stop], chosen: Venue, visitor: Look) -> None:
        for stop in stops:
            self._buttons[stop.venue].show_stop(stop, stop.venue == chosen, visitor)

    def resizeEvent(self, _event: QResizeEvent) -> None:
        island, place = self._island()
        scale = place.width() / island.viewBoxF().width()
        for venue, button in self._buttons.items():
            box = island.boundsOnElement(f"venue_{venue.number}").adjusted(-BESIDE, 0, BESIDE, UNDER)
            button.setGeometry(QRectF(place.topLeft() + box.topLeft() * scale, box.size() * scale).toRect())

    def _island(self) -> tuple[QSvgRenderer, QRectF]:
        """Return the drawing that suits the widget's shape, and where it goes."""
        island = art.plain_drawing("career/wide" if self.width() > 1.1 * self.height() else "career/tall")
        size = island.viewBoxF().size().scaled(QSizeF(self.size()), Qt.AspectRatioMode.KeepAspectRatio)
        return island, centred_on(QRectF(self.rect()).center(), size.width(), size.height())

    def _weave(self) -> QPixmap:
        chart, (island, place) = blank_pixmap(self.width(), self.height()), self._island()
        chart.fill(SEA)
        corners = QPainterPath()
        corners.addRect(inset(QRectF(self.rect()), -1))
        corners.addRoundedRect(QRectF(self.rect()), px(PANEL_CORNER), px(PANEL_CORNER))
        with smooth_painter(chart) as painter:
            island.render(painter, place)
            painter.fillPath(corners, theme.GROUND)
        return chart


def draw_stars(painter: QPainter, centre: QPointF, side: float, stars: Sequence[bool]) -> None:
    for place, is_earned in enumerate(stars):
        draw_star(painter, centred_on(centre + QPointF((place - 1) * side, 0), side, side), is_earned)


def _paint_pin(painter: QPainter, disc: QRectF, look: Look) -> None:
    side = disc.width()
    tip = QPointF(disc.center().x() + side * 0.25, disc.bottom() + side * 0.36)
    painter.setPen(QPen(theme.PILL, 1.5))
    painter.setBrush(theme.TEXT)
    painter.drawPolygon(
        [disc.center() - QPointF(side * 0.35, -side * 0.2), tip, disc.center() + QPointF(side * 0.42, 0)]
    )
    painter.drawEllipse(disc)
    art.draw_face(painter, inset(disc, side * 0.07), look)


def _paint_padlock(painter: QPainter, body: QRectF) -> None:
    side = body.width()
    shackle = centred_on(QPointF(body.center().x(), body.top()), side * 0.72, side * 0.9)
    outline(painter, shackle, side * 0.36, theme.MUTED, side * 0.15)
    fill(painter, body, side * 0.16, theme.MUTED)
    outline(painter, body, side * 0.16, theme.PILL, 1.2)
    fill(painter, centred_on(body.center(), side * 0.18, side * 0.32), side * 0.09, theme.PILL)
