"""A short choice is a sheet over the page that asked."""

from PySide6.QtCore import QRectF, QSizeF, Qt, Slot
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QLayout, QWidget

from blackjack_qt.viewmodels.support.navigation import Navigator
from blackjack_qt.views import theme
from blackjack_qt.views.page import Page
from blackjack_qt.views.painting import centred_on, outline, smooth_painter
from blackjack_qt.views.theme import px
from blackjack_qt.views.widgets.button import Button
from blackjack_qt.views.widgets.icons import Icon
from blackjack_qt.views.widgets.layouts import Item, centred, column, row
from blackjack_qt.views.widgets.surfaces import PANEL_CORNER, Panel
from blackjack_qt.views.widgets.text import headline
from blackjack_qt.wording.language import tr

BLUR = 4
"""The backdrop is kept this many times smaller than the page, which softens it and saves memory."""
DIMMING = QColor(0, 0, 0, 180)


class SheetPanel(Panel):
    """A panel with an edge, to lift it off the backdrop."""

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with smooth_painter(self) as painter:
            outline(painter, QRectF(self.rect()), px(PANEL_CORNER), theme.BUTTON.lighter(140), 1.5)


class Sheet(Page):
    """A panel over a dimmed picture of the page that asked. A subclass's `build()` returns `sheet(...)`."""

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        self.backdrop = QPixmap()
        self._pressed_outside = False
        self.left.connect(self._free_backdrop)

    def sheet(self, title: str, *rows: Item, widest: int = 760, at_top: bool = False) -> QLayout:
        """Lay out a panel to fit its rows. One to type into goes `at_top`, clear of the touch keyboard."""
        self._heading = headline()
        self.set_title(title)
        self._close = Button("back", tr("Back"), self.navigator.back, icon=Icon.CLOSE, height=48)
        self._panel = SheetPanel(column(row((self._heading, 1), self._close), *rows, gap=14, margin=24))
        return column(1, centred(column(self._panel), widest), 12 if at_top else 1, gap=0)

    def lay_over(self, page: Page) -> None:
        """Take a picture of a page as the backdrop. A sheet that follows another keeps its backdrop."""
        if isinstance(page, Sheet):
            self.backdrop = page.backdrop
        elif self.navigator.can_go_back and page.isVisible():
            self.backdrop = _dimmed_picture(page)

    def paintEvent(self, _event: QPaintEvent) -> None:
        if self.backdrop.isNull():
            return
        size = QSizeF(self.backdrop.size()).scaled(self.size(), Qt.AspectRatioMode.KeepAspectRatioByExpanding)
        covered = centred_on(QRectF(self.rect()).center(), size.width(), size.height())
        with smooth_painter(self) as painter:
            painter.drawPixmap(covered, self.backdrop, QRectF(self.backdrop.rect()))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed_outside = self._is_outside(event) and not self.is_guarded

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        was_outside, self._pressed_outside = self._pressed_outside, False
        if was_outside and self._is_outside(event):
            self.navigator.back()

    def _is_outside(self, event: QMouseEvent) -> bool:
        point = event.position().toPoint()
        is_on_panel = self._panel.rect().contains(self._panel.mapFrom(self, point))
        return self.rect().contains(point) and not is_on_panel

    def _bring_up_to_date(self) -> None:
        super()._bring_up_to_date()
        self._close.setVisible(self.navigator.can_go_back)
        for widget in reversed(self.findChildren(QWidget)):  # or the panel would grow over several frames
            if layout := widget.layout():
                layout.activate()
            widget.updateGeometry()

    @Slot()
    def _free_backdrop(self) -> None:
        self.backdrop = QPixmap()


def _dimmed_picture(page: QWidget) -> QPixmap:
    picture = page.grab().scaledToWidth(page.width() // BLUR, Qt.TransformationMode.SmoothTransformation)
    picture.setDevicePixelRatio(1)
    with QPainter(picture) as painter:
        painter.fillRect(picture.rect(), DIMMING)
    return picture
