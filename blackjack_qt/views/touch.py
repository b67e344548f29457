"""Touch as mouse. Qt follows only the first finger, so a resting thumb would block every tap."""

from PySide6.QtCore import QEvent, QObject, QPointF, Qt
from PySide6.QtGui import QEventPoint, QInputDevice, QMouseEvent, QTouchEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QLineEdit, QScroller, QWidget

FAR_AWAY = QPointF(-1e6, -1e6)
TOUCH_EVENTS = (
    QEvent.Type.TouchBegin,
    QEvent.Type.TouchUpdate,
    QEvent.Type.TouchEnd,
    QEvent.Type.TouchCancel,
)
EXTERNAL_SCREEN = QInputDevice.Capability.Area | QInputDevice.Capability.MouseEmulation
"""Windows calls a touch screen that is not built in a touchpad with these. No real one has both."""


class TouchFilter(QObject):
    """An event filter for a window, which lets the newest finger drive the mouse."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._finger: int | None = None
        self._pressed_at = QPointF()

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        if event.type() not in TOUCH_EVENTS or not isinstance(event, QTouchEvent):
            return False
        if not _is_screen(event.device()):
            return False
        if event.type() == QEvent.Type.TouchCancel:
            self._let_go()
        for point in event.points():
            self._follow(point)
        event.accept()
        return True

    def _follow(self, point: QEventPoint) -> None:
        if point.state() == QEventPoint.State.Pressed:
            self._press(point)
        elif point.id() == self._finger and point.state() == QEventPoint.State.Updated:
            self._send(QEvent.Type.MouseMove, point.position())
        elif point.id() == self._finger and point.state() == QEventPoint.State.Released:
            self._finger = None
            self._send(QEvent.Type.MouseButtonRelease, point.position())

    def _press(self, point: QEventPoint) -> None:
        widget = self._window.childAt(point.position())
        is_busy = self._held_button() or any(not _scrolls(each, widget) for each in _dragged_scrollers())
        if is_busy and not isinstance(widget, QAbstractButton):
            return  # a thumb has come to rest in the middle of a tap, or beside a list that is being dragged
        self._let_go()
        self._finger, self._pressed_at = point.id(), point.position()
        if isinstance(widget, QLineEdit) and not widget.isReadOnly():
            widget.setFocus()  # Qt does so only for the system's own mouse events
        self._send(QEvent.Type.MouseButtonPress, point.position())

    def _held_button(self) -> bool:
        widget = self._window.childAt(self._pressed_at)
        return self._finger is not None and isinstance(widget, QAbstractButton) and widget.isDown()

    def _let_go(self) -> None:
        """End the press with neither a click nor a fling, so that its finger does nothing when it lifts."""
        if self._finger is not None:
            self._finger = None
            for scroller in _dragged_scrollers():
                scroller.stop()  # it would take the release as a last, very long drag
            self._send(QEvent.Type.MouseButtonRelease, FAR_AWAY)

    def _send(self, kind: QEvent.Type, position: QPointF) -> None:
        left, none = Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton
        button = none if kind == QEvent.Type.MouseMove else left
        held = none if kind == QEvent.Type.MouseButtonRelease else left
        on_screen = self._window.mapToGlobal(position)
        event = QMouseEvent(kind, position, on_screen, button, held, Qt.KeyboardModifier.NoModifier)
        QApplication.sendEvent(self._window.windowHandle(), event)


def _is_screen(device: QInputDevice) -> bool:
    return device.type() == QInputDevice.DeviceType.TouchScreen or EXTERNAL_SCREEN in device.capabilities()


def _dragged_scrollers() -> list[QScroller]:
    return [each for each in QScroller.activeScrollers() if each.state() == QScroller.State.Dragging]


def _scrolls(scroller: QScroller, widget: QWidget | None) -> bool:
    viewport = scroller.target()
    return widget is not None and isinstance(viewport, QWidget) and viewport.isAncestorOf(widget)
