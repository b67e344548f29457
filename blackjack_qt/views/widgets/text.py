"""Labels. What a player or a server wrote is always shown as plain text."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QColor,
    QFont,
    QFontMetrics,
    QPaintEvent,
    QPalette,
)
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from blackjack_qt.views import theme
from blackjack_qt.views.painting import CENTRE, LEFT, isolated, smooth_painter, write
from blackjack_qt.views.theme import px, target

OVERHANG = 2
"""The hook of a J reaches to the left of its place."""


class Paragraph(QLabel):
    """A label that wraps over as many lines as it needs."""

    def __init__(
        self,
        text: str = "",
        size: int = 18,
        colour: QColor = theme.TEXT,
        *,
        bold: bool = False,
        align: Qt.AlignmentFlag = LEFT,
    ) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)
        self.setAlignment(align)
        self.setFont(theme.text_font(size, bold))
        self.setMinimumWidth(1)
        self.set_text(text, colour)

    def set_text(self, text: str, colour: QColor | None = None) -> None:
        self.setText(isolated(text))
        if colour is not None:
            palette = self.palette()
            palette.setColor(QPalette.ColorRole.WindowText, colour)
            self.setPalette(palette)


class LineLabel(Paragraph):
    """A label of one line, which shrinks to fit."""

    def sizeHint(self) -> QSize:
        return QSize(self.fontMetrics().horizontalAdvance(self.text()) + 4, self.fontMetrics().height())

    def minimumSizeHint(self) -> QSize:
        return QSize(1, self.fontMetrics().height())

    def hasHeightForWidth(self) -> bool:
        return False

    def paintEvent(self, _event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            colour = self.palette().windowText().color()
            room = QRectF(self.contentsRect()).adjusted(OVERHANG, 0, 0, 0)
            write(painter, room, self.text(), self.font(), colour, self.alignment())


class MessageLabel(Paragraph):
    """A message in a space of fixed height: the longer it is, the smaller its letters."""

    def __init__(self, size: int, height: int, text: str = "", align: Qt.AlignmentFlag = CENTRE) -> None:
        super().__init__(text, size, align=align)
        self.setFixedHeight(target(height))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def hasHeightForWidth(self) -> bool:
        return False

    def fits(self, font: QFont) -> bool:
        needed = QFontMetrics(font).boundingRect(self.rect(), self._flags(), self.text())
        return needed.height() <= self.height() and needed.width() <= self.width()

    def paintEvent(self, _event: QPaintEvent) -> None:
        font = self.font()
        while font.pixelSize() > theme.SMALLEST_TEXT and not self.fits(font):
            font = theme.font(font.pixelSize() - 1)
        with smooth_painter(self) as painter:
            painter.setFont(font)
            painter.drawText(self.rect(), self._flags(), self.text())

    def _flags(self) -> int:
        return self.alignment() | Qt.TextFlag.TextWordWrap


def heading(text: str) -> Paragraph:
    label = Paragraph(text, colour=theme.GOLD)
    label.setFont(theme.heading_font())
    return label


def headline(
    size: float = 28, text: str = "", colour: QColor = theme.PALE_GOLD, align: Qt.AlignmentFlag = LEFT
) -> LineLabel:
    """Return a line in the serif font. The default size is that of a page's title."""
    label = LineLabel(text, colour=colour, align=align)
    label.setFont(theme.serif(px(size)))
    return label


def announce(widget: QWidget, text: str) -> None:
    """Have a screen reader say a text."""
    if text and QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))
