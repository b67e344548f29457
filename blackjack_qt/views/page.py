"""What every page shares. A page keeps no state of its own, so it can be built again at any time."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal, SignalInstance, Slot
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QAbstractScrollArea,
    QBoxLayout,
    QLayout,
    QScrollArea,
    QScroller,
    QWidget,
)

from blackjack_qt.viewmodels.support.navigation import Navigator, PageId
from blackjack_qt.views import theme
from blackjack_qt.views.widgets.button import ENTER_KEYS, Button, ButtonStyle
from blackjack_qt.views.widgets.icons import Icon
from blackjack_qt.views.widgets.layouts import GAP, Item, column, container, row
from blackjack_qt.views.widgets.page_parts import header_button
from blackjack_qt.views.widgets.text import headline
from blackjack_qt.wording.language import tr

SCROLL_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)


class Page(QWidget):
    """One screen. A subclass fills in `build()` and `refresh()`, and `key_pressed()` if it has keys."""

    entered = Signal()
    left = Signal()
    sound_requested = Signal(str)

    def __init__(self, navigator: Navigator, margin: int = GAP) -> None:
        super().__init__()
        self.navigator = navigator
        self.focus_anchor = QWidget(self, focusPolicy=Qt.FocusPolicy.ClickFocus)
        """This unseen widget holds the focus while no control does. Its name is `spoken_summary()`."""
        self.focus_anchor.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._content = QWidget(self)
        self._is_open = self._is_built = False
        self._guard = QTimer(
            self, singleShot=True, interval=theme.GUARD_MS, timerType=Qt.TimerType.PreciseTimer
        )
        self._guard.timeout.connect(self.lift_guard)
        self._box = column(self._content, margin=margin)
        self.setLayout(self._box)

    def build(self) -> QLayout:
        """Make the widgets. It runs again only for a new language, scale or orientation."""
        raise NotImplementedError

    def refresh(self) -> None:
        """Copy the view-models into the widgets."""

    def spoken_summary(self) -> str:
        """Return what a screen reader says when the page opens, and again whenever it changes."""
        return self.accessibleName()

    def key_pressed(self, event: QKeyEvent) -> None:
        """Handle a key that the focused widget had no use for."""
        offered = [button for button in self.buttons() if button.isVisible() and not button.dim]
        primary = [button for button in offered if button.look is ButtonStyle.PRIMARY]
        areas = [area for area in self._content.findChildren(QAbstractScrollArea) if area.isVisible()]
        if event.key() in ENTER_KEYS and primary:
            primary[-1].click()
        elif event.key() in SCROLL_KEYS and areas:
            QAbstractScrollArea.keyPressEvent(areas[-1], event)

    # For the subclasses

    def while_open(self, signal: SignalInstance, slot: Callable[[], object]) -> None:
        """Connect a signal of the UI thread to a slot that runs only while this page is showing."""
        signal.connect(lambda: slot() if self._is_open else None)

    def refresh_on(self, *signals: SignalInstance) -> None:
        for signal in signals:
            self.while_open(signal, self._refresh_and_summarise)

    def guard(self, buttons: Iterable[Button] = ()) -> None:
        """Make the second half of a double tap land on nothing: hold these buttons, or all, for a moment."""
        self._guard.start()
        for button in buttons or self.buttons():
            button.set_held(True)

    @property
    def is_guarded(self) -> bool:
        return self._guard.isActive()

    def guarded(self, action: Callable[..., object]) -> Callable[..., None]:
        """Wrap an action in `guard()`, for a button whose tap changes what lies under the finger."""

        def act(*arguments: object) -> None:
            self.guard()
            action(*arguments)

        return act

    def buttons(self) -> list[Button]:
        return list(self._content.findChildren(Button))

    def header(self, title: str, *rest: Item, on_back: Callable[[], object] | None = None) -> QBoxLayout:
        back = Button("back", tr("Back"), on_back or self.navigator.back, icon=Icon.BACK, height=48)
        self._heading = headline()
        self.set_title(title)
        return row(back, (self._heading, 1), *rest, gap=16)

    def set_title(self, title: str) -> None:
        self.setAccessibleName(title)
        self._heading.set_text(title)

    def header_link(self, page: PageId, label: str) -> Button:
        return header_button(page, label, partial(self.navigator.go, page))

    # For the window

    def open(self) -> None:
        if not self.navigator.has_returned:
            self._scroll_to_top()
        self._is_open = False  # the view-models may change several times as they open
        self.entered.emit()
        self._is_open = True
        self._bring_up_to_date()
        self.guard()

    def dismiss(self) -> None:
        self._is_open = False
        self.focus_anchor.setAccessibleName("")
        self.left.emit()

    def rebuild(self) -> None:
        """Build the widgets again: now if the page is showing, and otherwise when it next opens."""
        self._is_built = False
        if self._is_open:
            self._bring_up_to_date()

    @Slot()
    def lift_guard(self) -> None:
        self._guard.stop()
        for button in self.buttons():
            button.set_held(False)

    def _scroll_to_top(self) -> None:
        for area in (*self.findChildren(QScrollArea), *self.findChildren(QAbstractItemView)):
            QScroller.scroller(area.viewport()).stop()
            area.verticalScrollBar().setValue(0)

    def _bring_up_to_date(self) -> None:
        if not self._is_built:
            self._replace_content()
        self._refresh_and_summarise()

    def _refresh_and_summarise(self) -> None:
        self.refresh()
        if (summary := self.spoken_summary()) != self.focus_anchor.accessibleName():
            self.focus_anchor.setAccessibleName(summary)

    def _replace_content(self) -> None:
        old, focused = self._content, self.window().focusWidget()
        focus_name = focused.objectName() if focused and old.isAncestorOf(focused) else ""
        if focus_name:
            self.window().setFocus()
        was_open, self._is_open = self._is_open, False  # nothing may refresh widgets that are half made
        self._content = container(self.build())
        self._box.replaceWidget(old, self._content)
        old.hide()
        old.deleteLater()
        self._content.show()
        self._box.activate()
        self._is_open, self._is_built = was_open, True
        if focus_name and (twin := self._content.findChild(QWidget, focus_name)):
            twin.setFocus()
        if self.is_guarded:
            self.guard()


def letter_of(event: QKeyEvent) -> str:
    """Return the letter on the pressed key, not its text, so that a Korean keyboard works too."""
    return chr(event.key()) if Qt.Key.Key_A <= event.key() <= Qt.Key.Key_Z else ""
