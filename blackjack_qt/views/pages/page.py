"""What every page shares. A page holds no state of its own, so it can be built again at any time."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal, Slot
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QBoxLayout, QLayout, QScrollArea, QWidget

from blackjack_qt.viewmodels.game import GameViewModel
from blackjack_qt.viewmodels.language import tr
from blackjack_qt.viewmodels.navigation import PageName, Pick
from blackjack_qt.views import theme
from blackjack_qt.views.widgets.button import ENTER_KEYS, Button, Look
from blackjack_qt.views.widgets.icons import Icon
from blackjack_qt.views.widgets.layouts import GAP, Item, centred, column, holder, row
from blackjack_qt.views.widgets.surfaces import Panel, Scroller
from blackjack_qt.views.widgets.text import Caption

SCROLL_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)


class Page(QWidget):
    sounded = Signal(str)

    def __init__(self, game: GameViewModel) -> None:
        super().__init__()
        self.game = game
        self.navigator = game.navigator
        self._content = QWidget(self)
        self._built_for: tuple[Hashable] | None = None
        self._guard = QTimer(
            self, singleShot=True, interval=theme.GUARD_MS, timerType=Qt.TimerType.PreciseTimer
        )
        self._guard.timeout.connect(self.lift_guard)
        self._box = column(self._content, margin=GAP)
        self.setLayout(self._box)
        self.connect_signals()

    # For each page to fill in

    def connect_signals(self) -> None:
        """Called once."""

    def build(self) -> QLayout:
        raise NotImplementedError

    def rebuilt(self) -> None:
        """The new widgets are in place and laid out."""

    def show_state(self) -> None:
        """Bring the widgets that are already built up to date."""

    def arrive(self) -> None:
        """The player has just come to this page."""

    def leave(self) -> None:
        """Another page has taken its place."""

    def shape(self) -> Hashable:
        """The page is built again whenever this changes; by default, every time."""
        return object()

    def key_pressed(self, event: QKeyEvent) -> None:
        """A key that the focused widget had no use for."""
        if event.key() in ENTER_KEYS:
            buttons = [
                each
                for each in self.buttons()
                if each.look is Look.PRIMARY and each.isVisible() and not each.dim
            ]
            for button in buttons[-1:]:
                button.click()
        elif event.key() in SCROLL_KEYS:
            for scroller in self.scrollers()[-1:]:
                QScrollArea.keyPressEvent(scroller, event)

    # For the window

    def enter(self) -> None:
        self.arrive()
        self._refresh()
        self.guard()

    def restyle(self) -> None:
        """The language, the scale or the orientation has changed."""
        self.forget_shape()
        self.refresh()

    def forget_shape(self) -> None:
        self._built_for = None

    @Slot()
    def refresh(self) -> None:
        if self.isVisible():
            self._refresh()

    @Slot()
    def revisit(self) -> None:
        """What it read on arrival is out of date."""
        if self.isVisible():
            self.arrive()

    def guard(self, buttons: Iterable[Button] = ()) -> None:
        """Make the second half of a double tap land on nothing: hold these buttons, or all, for a moment."""
        self._guard.start()
        for button in buttons or self.buttons():
            button.set_held(True)

    def buttons(self) -> list[Button]:
        return list(self._content.findChildren(Button))

    def scrollers(self) -> list[Scroller]:
        return list(self._content.findChildren(Scroller))

    # Parts that pages are built from

    def header(self, title: str, *rest: Item, on_back: Callable[[], object] | None = None) -> QBoxLayout:
        back = Button("back", tr("Back"), on_back or self.navigator.back, icon=Icon.BACK, height=48)
        self.setAccessibleName(title)
        return row(back, (Caption(title, 22, bold=True), 1), *rest, gap=16)

    def picker(
        self, name: str, title: str, options: Mapping[int, str], chosen: int, accept: Callable[[int], object]
    ) -> Button:
        """Shows what is chosen, and opens the list."""
        ask = partial(self.navigator.ask_to_pick, Pick(title, options, chosen, accept))
        button = Button(name, options[chosen], ask, caption=title, text_size=17)
        button.setAccessibleName(f"{title}: {options[chosen]}")
        return button

    def header_link(self, page: PageName, label: str) -> Button:
        return Button(page, label, partial(self.navigator.go, page), height=48, text_size=17)

    def count_button(self) -> Button | None:
        if not self.game.preferences.settings.show_count:
            return None
        self.game.count.changed.connect(self.refresh, Qt.ConnectionType.UniqueConnection)
        button = Button("count", "", self.game.count.toggle, height=48, text_size=17)
        button.setFixedWidth(theme.px(130))
        return button

    def game_header(self, *middle: Item) -> QBoxLayout:
        menu = Button("menu", tr("Menu"), lambda: self.navigator.go(PageName.MENU), icon=Icon.MENU, height=48)
        leave = Button("quit", tr("Quit"), self.navigator.quit, icon=Icon.CLOSE, height=48)
        return row(menu, *middle, leave, gap=16)

    def _refresh(self) -> None:
        if (shape := (self.shape(),)) != self._built_for:
            self._built_for = shape
            self._rebuild()
        self.show_state()

    def _rebuild(self) -> None:
        old, focused = self._content, self.window().focusWidget()
        scrolled = {each.objectName(): each.bar.value() for each in self.scrollers()}
        focus_name = focused.objectName() if focused and old.isAncestorOf(focused) else ""
        if focus_name:
            self.window().setFocus()
        self._content = holder(self.build())
        self._box.replaceWidget(old, self._content)
        old.hide()
        old.deleteLater()
        self._content.show()
        self._box.activate()
        for scroller in self.scrollers():
            scroller.bar.setValue(scrolled.get(scroller.objectName(), 0))
        if focus_name and (twin := self._content.findChild(QWidget, focus_name)):
            twin.setFocus()
        if self._guard.isActive():
            self.guard()
        self.rebuilt()

    @Slot()
    def lift_guard(self) -> None:
        for button in self.buttons():
            button.set_held(False)


def letter_of(event: QKeyEvent) -> str:
    """By key rather than by text, so that it works with a Korean keyboard too."""
    return chr(event.key()) if Qt.Key.Key_A <= event.key() <= Qt.Key.Key_Z else ""


def bar_button(name: str, label: str, on_tap: Callable[[], object], look: Look = Look.PLAIN) -> Button:
    """A large button for the bottom of a page, under the thumbs."""
    return Button(name, label, on_tap, look=look, height=92, text_size=26)


def sheet(name: str, *rows: Item) -> Scroller:
    """A panel of rows in the middle of the page, which scrolls when it is too tall."""
    return Scroller(name, centred(column(Panel(column(*rows, gap=14, margin=24)), 1, gap=0), 960))


def side_panel(*rows: Item) -> Panel:
    """Beside the main part of a page or, upright, below it."""
    panel = Panel(column(*rows, gap=6, margin=16))
    if not theme.metrics.upright:
        panel.setFixedWidth(theme.px(370))
    return panel
