"""What other widgets lie on: panels, the felt's cloth, and lists that scroll by finger."""

from collections.abc import Callable

from PySide6.QtCore import QAbstractListModel, QEvent, QRectF, QSize, Qt, Slot
from PySide6.QtGui import (
    QHideEvent,
    QKeyEvent,
    QLinearGradient,
    QPainter,
    QPaintEvent,
    QPixmap,
    QRadialGradient,
    QResizeEvent,
)
from PySide6.QtWidgets import (
    QAbstractItemView,
    QAbstractScrollArea,
    QFrame,
    QLabel,
    QLayout,
    QListView,
    QScrollArea,
    QScroller,
    QScrollerProperties,
    QWidget,
)

from blackjack_qt.views import theme
from blackjack_qt.views.painting import fill, smooth_painter
from blackjack_qt.views.theme import px
from blackjack_qt.views.widgets.button import ENTER_KEYS
from blackjack_qt.views.widgets.layouts import container

SCROLL_BAR = 12
FADE = 30
PANEL_CORNER = 20


class Drawing(QLabel):
    """A widget that a subclass draws in `paint()`. As a label, it has its accessible name read out."""

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        raise NotImplementedError

    def paintEvent(self, _event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            self.paint(painter, QRectF(self.rect()))


class Panel(QWidget):
    """A rounded background for a layout."""

    def __init__(self, layout: QLayout) -> None:
        super().__init__()
        self.setLayout(layout)

    def paintEvent(self, _event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            fill(painter, QRectF(self.rect()), px(PANEL_CORNER), theme.PANEL)


class Cloth(QWidget):
    """Green felt, drawn once for each size, since every moving card repaints a piece of it."""

    def __init__(self) -> None:
        super().__init__()
        self._cloth = QPixmap()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def paintEvent(self, _event: QPaintEvent) -> None:
        if self._cloth.size() != self.size() * self.devicePixelRatio():
            self._cloth = self._weave()
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._cloth)

    def hideEvent(self, _event: QHideEvent) -> None:
        self._cloth = QPixmap()  # frees its megabytes

    def _weave(self) -> QPixmap:
        cloth = QPixmap(self.size() * self.devicePixelRatio())
        cloth.setDevicePixelRatio(self.devicePixelRatio())
        cloth.fill(theme.GROUND)
        rect = QRectF(self.rect())
        light = QRadialGradient(rect.center(), max(rect.width(), rect.height()) * 0.66)
        light.setStops([(0, theme.FELT_CENTRE), (1, theme.FELT_EDGE)])
        with smooth_painter(cloth) as painter:
            fill(painter, rect, px(24), light)
        return cloth


class Fade(QWidget):
    """Lets a list run out softly into what lies behind it, where there is more below."""

    def paintEvent(self, _event: QPaintEvent) -> None:
        is_on_a_panel = any(panel.isAncestorOf(self) for panel in self.window().findChildren(Panel))
        ground = theme.PANEL if is_on_a_panel else theme.GROUND
        shade = QLinearGradient(0, 0, 0, self.height())
        shade.setStops([(0, theme.translucent(ground, 0)), (1, ground)])
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), shade)


class ScrollArea(QScrollArea):
    """A layout that scrolls by finger."""

    def __init__(self, name: str, layout: QLayout, *, keep_bar: bool = False) -> None:
        super().__init__()
        self.setObjectName(f"{name}_list")
        self.setWidgetResizable(True)
        content = container(layout)
        self.setWidget(content)
        content.setAutoFillBackground(False)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        if keep_bar:
            self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.bar = self.verticalScrollBar()
        _scroll_by_finger(self)
        self._fade = Fade(self)
        self._fade.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.bar.valueChanged.connect(self._place_fade)
        self.bar.rangeChanged.connect(self._place_fade)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._place_fade()

    @Slot()
    def _place_fade(self) -> None:
        self._fade.setGeometry(0, self.height() - px(FADE), self.viewport().width(), px(FADE))
        self._fade.setVisible(self.bar.value() < self.bar.maximum())


class FittedScrollArea(ScrollArea):
    """A scroll area as tall as what it holds, which scrolls only when the window is too small."""

    def __init__(self, name: str, layout: QLayout) -> None:
        super().__init__(name, layout)
        self._layout = layout

    def sizeHint(self) -> QSize:
        return self._layout.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return QSize(1, theme.SMALLEST_TARGET)

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.updateGeometry()
        return super().viewportEvent(event)


def _style_scroll_bar(bar: QWidget) -> None:
    bar.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
    bar.setStyleSheet(
        "QScrollBar { background: transparent; }"
        f"QScrollBar:vertical {{ width: {SCROLL_BAR}px; margin-left: 6px; }}"
        "QScrollBar::handle:disabled { background: none; }"
        f"QScrollBar::handle {{ background: {theme.DISABLED.name()}; border-radius: 3px; }}"
        "QScrollBar::handle:vertical { min-height: 48px; }"
        "QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }"
        "QScrollBar::add-page, QScrollBar::sub-page { background: none; }"
    )


def _scroll_by_finger(area: QAbstractScrollArea) -> None:
    """Take away an area's frame and background, and make it scroll up and down by finger."""
    viewport = area.viewport()
    viewport.setAutoFillBackground(False)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    _style_scroll_bar(area.verticalScrollBar())
    # TouchGesture would also click the button under a drag.
    QScroller.grabGesture(viewport, QScroller.ScrollerGestureType.LeftMouseButtonGesture)
    scroller = QScroller.scroller(viewport)
    properties = scroller.scrollerProperties()
    never = QScrollerProperties.OvershootPolicy.OvershootAlwaysOff
    properties.setScrollMetric(QScrollerProperties.ScrollMetric.HorizontalOvershootPolicy, never)
    scroller.setScrollerProperties(properties)


def style_item_view(view: QAbstractItemView) -> None:
    """Take away a list's frame and selection, and make it scroll smoothly by finger."""
    view.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
    view.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
    view.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    view.setTabKeyNavigation(False)
    _scroll_by_finger(view)


class RowList(QListView):
    """Rows of one height. A tap, Enter or Space opens one."""

    def __init__(
        self, name: str, title: str, model: QAbstractListModel, open_row: Callable[[int], object]
    ) -> None:
        super().__init__()
        self.setObjectName(f"{name}_list")
        self.setAccessibleName(title)
        self.setUniformItemSizes(True)
        self.setModel(model)
        style_item_view(self)
        self.clicked.connect(lambda index: open_row(index.row()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (*ENTER_KEYS, Qt.Key.Key_Space) and self.currentIndex().isValid():
            self.clicked.emit(self.currentIndex())
        else:
            super().keyPressEvent(event)
