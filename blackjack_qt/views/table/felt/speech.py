"""The bubble in which the table asks, hints and remarks."""

from collections.abc import Callable
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt, Slot
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPixmap

from blackjack_qt.viewmodels.table.prompt import Speech
from blackjack_qt.views import theme
from blackjack_qt.views.painting import fill, inset, isolated, on_two_lines, outline, text_width, write
from blackjack_qt.views.table.felt.round_sprites import FeltLayout
from blackjack_qt.views.table.felt.view import Felt
from blackjack_qt.views.table.layout.bubble import near_the_hand, over_the_badge
from blackjack_qt.views.table.pictures.labels import pill_picture
from blackjack_qt.views.theme import px
from blackjack_qt.views.widgets.button import HotSpot
from blackjack_qt.views.widgets.surfaces import Drawing

EASY_WIDTH, WIDEST = 580, 760
"""Lines are longer than is easy to read only where the room is low."""
LINK_MARGIN = 7
CLEARANCE = 18
"""The lettering on the cloth makes way for a bubble that comes closer than this."""
WRAPPED = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop | Qt.TextFlag.TextWordWrap


class Typesetting(NamedTuple):
    """One way to set a speech in type."""

    speech: Speech
    size: int
    width: float


class SpeechBubble(Drawing):
    """A bubble as large as its words, within the room that the felt leaves near the active hand."""

    def __init__(self, felt: Felt, on_tap: Callable[[], object] = lambda: None) -> None:
        super().__init__(felt)
        self._scene = felt.felt_scene
        self._speech = Speech()
        self._lines: list[tuple[QRectF, str, QFont, QColor]] = []
        self._colour, self._total = theme.GOLD, QPixmap()
        self._link_width, self._link_font = 0.0, QFont()
        self.button = HotSpot("values", on_tap, self)
        self.fits = True
        self.hide()
        felt.arranged.connect(self._place)

    def show_speech(self, speech: Speech) -> None:
        if speech == self._speech:
            return
        self._speech = speech
        self.setAccessibleName("\n".join(filter(None, (speech.title, speech.text))))
        self.button.set_label(speech.link)
        self.button.setVisible(bool(speech.link))
        self._place()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        corner = min(px(18), rect.height() / 2) if self._speech.text else rect.height() / 2
        fill(painter, rect, corner, theme.GROUND)
        outline(painter, rect, corner, self._colour, 2)
        painter.drawPixmap(0, 0, self._total)
        if self._link_width:
            face = inset(rect, LINK_MARGIN)
            face.setLeft(rect.right() - self._link_width)
            fill(painter, face, corner - LINK_MARGIN, theme.BUTTON.lighter(115))
            write(painter, face, on_two_lines(self._speech.link), self._link_font)
        for line, text, font, ink in self._lines:
            painter.setFont(font)
            painter.setPen(ink)
            painter.drawText(line, WRAPPED | Qt.TextFlag.TextDontClip, text)

    @Slot()
    def _place(self) -> None:
        layout, was_shown = self._scene.current, not self.isHidden()
        self.setVisible(layout is not None and bool(self._speech.title or self._speech.text))
        if layout is None or self.isHidden():
            if was_shown:
                self._scene.cover(QRectF())
            return
        seat = layout.state.active_seat if len(layout.state.seats) > 1 else None
        self._colour, self._total = theme.PLAYER_COLOURS[seat.colour] if seat else theme.GOLD, QPixmap()
        self._lay_out(
            self._speech._replace(title="") if self._speech.repeats_headline else self._speech, layout
        )
        if self._speech.repeats_headline and not self._scene.shows_headline:
            self._lay_out(self._speech, layout)

    def _lay_out(self, speech: Speech, layout: FeltLayout) -> None:
        size = self._fit(speech, layout.places.speech.size())
        joined = self._join_the_total(size, layout)
        rect = joined or near_the_hand(size, layout.active_hand, layout.places, layout.shape)
        self.setGeometry(rect.toRect())
        self.button.setGeometry(self.rect())
        self._scene.cover(inset(rect, -4, 0 if joined else -px(CLEARANCE)))
        self.update()

    def _join_the_total(self, size: QSizeF, layout: FeltLayout) -> QRectF | None:
        """A bare question shares one pill with the hand's total, in the badge's place, if that is free."""
        if self._speech.text or layout.state.betting or layout.state.active is None:
            return None
        seat, index = layout.state.active
        texts, place = layout.state.seats[seat].hands[index].badge, layout.places.seats[seat].hands[index]
        height = ceil(max(size.height(), place.badge.height() + 2))
        room = QSizeF(4 * height, height)
        total = pill_picture(room, texts, theme.GROUND, self._colour) if texts else QPixmap()
        shift = QPointF(max(0, total.deviceIndependentSize().width() - 3), (height - size.height()) / 2)
        rect = over_the_badge(QSizeF(size.width() + shift.x(), height), place, layout.places, layout.shape)
        if rect:
            self._total = total
            self._lines = [(line.translated(shift), text, font, ink) for line, text, font, ink in self._lines]
        return rect

    def _fit(self, whole: Speech, room: QSizeF) -> QSizeF:
        """A long speech gets a wider bubble, then smaller letters, and at last loses its link or title."""
        sizes = range(max(theme.SMALLEST_TEXT, px(19)), theme.SMALLEST_TEXT - 1, -1)
        large = [size for size in sizes if size >= max(15, px(16))]
        shorter = whole._replace(link="")
        shortest = shorter._replace(title="") if whole.text and not whole.link else shorter
        for setting in [
            *(Typesetting(whole, size, px(EASY_WIDTH)) for size in large),
            *(Typesetting(words, size, px(WIDEST)) for words in (whole, shorter, shortest) for size in sizes),
        ]:
            size = self._set_lines(setting._replace(width=min(room.width(), setting.width)))
            self.fits = size.height() <= room.height() + 1 and size.width() <= room.width() + 1
            if self.fits:
                break
        size = self._balance(setting, size)
        return size.expandedTo(QSizeF(1, 1) * theme.SMALLEST_TARGET) if whole.link else size

    def _balance(self, setting: Typesetting, size: QSizeF) -> QSizeF:
        """Narrow the bubble as far as adds no line, so that no word is left alone on the last."""
        if not setting.speech.text:
            return size
        while True:
            narrower = self._set_lines(setting._replace(width=size.width() * 0.94))
            if narrower.height() > size.height() or narrower.width() >= size.width():
                return self._set_lines(setting._replace(width=size.width() + 2))
            size = narrower

    def _set_lines(self, setting: Typesetting) -> QSizeF:
        """Break the speech into lines, leave the right end for its link, and return the size."""
        speech, size = setting.speech, setting.size
        side, end = size * 0.95, size * (0.7 if size > 15 else 0.6 if size > 13 else 0.35)
        self._link_font = theme.font(size * 0.88, bold=True)
        link = text_width(on_two_lines(speech.link), self._link_font) + 2 * size if speech.link else 0
        parts = (
            (speech.title, theme.font(size * (1.2 if speech.text else 1.05), bold=True), self._colour),
            (speech.text, theme.font(size), theme.TONES[speech.tone]),
        )
        top, self._lines = end if speech.text else end / 2, []
        for text, font, ink in parts:
            if text:
                room = QRectF(side, top, setting.width - link - 2 * side - 1, 1e4)
                line = QFontMetricsF(font).boundingRect(room, WRAPPED, isolated(text))
                self._lines.append((line.adjusted(0, 0, 1, 0), isolated(text), font, ink))
                top = line.bottom() + end / 4
        lines = [line for line, *_ in self._lines]
        self._link_width = link
        return QSizeF(max(map(QRectF.right, lines)) + side + link, lines[-1].bottom() + lines[0].top())
