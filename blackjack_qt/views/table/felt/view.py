"""The widget that shows the table's scene."""

from PySide6.QtCore import QRectF, Qt, Signal, Slot
from PySide6.QtGui import QMouseEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QFrame, QGraphicsView, QLabel, QSizePolicy

from blackjack_qt.views import theme
from blackjack_qt.views.table.felt.scene import FeltScene


class Felt(QGraphicsView):
    """Shows the scene at its own size. Invisible labels tell a screen reader what lies where."""

    tapped = Signal()
    arranged = Signal()

    def __init__(self, scene: FeltScene) -> None:
        super().__init__(scene)
        self.felt_scene = scene
        self._labels: list[QLabel] = []
        self.setObjectName("felt")
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setInteractive(False)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setBackgroundBrush(theme.GROUND)  # or, until there is a cloth, the last page would show
        scene.arranged.connect(self._describe)

    def mousePressEvent(self, _event: QMouseEvent) -> None:
        if self.felt_scene.animator.can_skip:
            self.tapped.emit()
            self.felt_scene.animator.skip()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_scene()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.felt_scene.cover(QRectF())  # what covered the scene was on another page
        self._fit_scene()

    def _fit_scene(self) -> None:
        if self.isVisible():
            self.felt_scene.fit(self.size(), self.devicePixelRatio())
            self._describe()

    @Slot()
    def _describe(self) -> None:
        if not self.isVisible():
            return
        descriptions = self.felt_scene.current.descriptions if self.felt_scene.current else []
        while len(self._labels) < len(descriptions):
            self._labels.append(QLabel(self))
            self._labels[-1].setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
            self._labels[-1].lower()  # under the viewport, so that it is never painted
        for label, (text, rect) in zip(self._labels, descriptions, strict=False):
            label.setAccessibleName(text)
            label.setGeometry(rect.toRect())
        for place, label in enumerate(self._labels):
            label.setVisible(place < len(descriptions))
        if self.felt_scene.current:
            self.arranged.emit()
