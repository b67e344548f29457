"""The main window."""

from collections.abc import Callable

from PySide6.QtCore import Qt, QTimer, Signal, Slot
from PySide6.QtGui import QKeyEvent, QPaintEvent, QPalette, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QSizePolicy, QStackedWidget, QWidget

from blackjack_qt.viewmodels.support.navigation import Navigator, PageId
from blackjack_qt.views import theme
from blackjack_qt.views.page import SCROLL_KEYS, Page
from blackjack_qt.views.sheet import Sheet
from blackjack_qt.views.touch import TouchFilter
from blackjack_qt.views.widgets.layouts import column


class Window(QWidget):
    """A stack of pages, each made when it is first needed."""

    first_painted = Signal()
    sound_requested = Signal(str)

    def __init__(self, navigator: Navigator, make_page: Callable[[PageId], Page]) -> None:
        super().__init__()
        self._navigator, self._make_page = navigator, make_page
        self._pages: dict[PageId, Page] = {}
        self._shown: Page | None = None
        self._painted = False
        self._touch = TouchFilter(self)
        self._stack = QStackedWidget()
        self._stack.setObjectName("pages")
        # Otherwise the window could never be smaller than its largest page, even a hidden one.
        self._stack.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setLayout(column(self._stack))
        self.setMinimumSize(theme.SMALLEST_WINDOW)
        self.setWindowTitle("Blackjack")
        self.setPalette(QPalette(theme.BUTTON, theme.GROUND))
        navigator.moved.connect(self._show_page)
        navigator.quit_requested.connect(self.close)
        navigator.full_screen_requested.connect(self._toggle_full_screen)

    def page(self, name: PageId) -> Page:
        if name not in self._pages:
            page = self._pages[name] = self._make_page(name)
            page.setObjectName(f"{name}_page")
            page.sound_requested.connect(self.sound_requested)
            self._stack.addWidget(page)
        return self._pages[name]

    @Slot()
    def come_forward(self) -> None:
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()

    def showEvent(self, _event: QShowEvent) -> None:
        theme.metrics.pixel_ratio = self.devicePixelRatio()
        self.windowHandle().installEventFilter(self._touch)

    def paintEvent(self, _event: QPaintEvent) -> None:
        if not self._painted:
            self._painted = True
            if self._shown:  # the tap that launched the game is long past
                self._shown.lift_guard()
            QTimer.singleShot(0, self, self.first_painted.emit)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if theme.metrics.fit(event.size()):
            self.rebuild_pages()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        navigator = self._navigator
        if event.isAutoRepeat() and event.key() not in SCROLL_KEYS:
            return
        if event.key() == Qt.Key.Key_F11:
            self._toggle_full_screen()
        elif event.key() != Qt.Key.Key_Escape:
            self.page(navigator.page).key_pressed(event)
        elif navigator.page in (PageId.BET, PageId.TABLE):
            navigator.go(PageId.HOME)
        else:
            navigator.back()

    @Slot()
    def _show_page(self) -> None:
        page = self.page(self._navigator.page)
        previous, self._shown = self._shown, page
        if page is not previous:
            self.setFocusProxy(page.focus_anchor)
            self.setFocus()  # before the stack can hand the focus to one of the page's buttons
            if previous and isinstance(page, Sheet):
                page.lay_over(previous)
            if previous:
                previous.dismiss()
        self._stack.setCurrentWidget(page)
        page.open()
        field = page.focusProxy()  # of a page that is there to type into
        if field and field.isEnabled():
            field.setAccessibleDescription(page.accessibleName())
            field.setFocus()

    @Slot()
    def rebuild_pages(self) -> None:
        for page in self._pages.values():
            page.rebuild()

    @Slot()
    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)
