"""The parts that pages are put together from."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from blackjack_qt.viewmodels.support.navigation import ListQuestion, Navigator
from blackjack_qt.views import theme
from blackjack_qt.views.painting import LEFT, text_width, write
from blackjack_qt.views.theme import px
from blackjack_qt.views.widgets.button import Button, ButtonStyle
from blackjack_qt.views.widgets.icons import Icon, draw_icon
from blackjack_qt.views.widgets.layouts import Item, centred, column
from blackjack_qt.views.widgets.surfaces import Panel, ScrollArea
from blackjack_qt.views.widgets.text import heading

BAR_HEIGHT = 84


def bar_button(
    name: str, label: str, on_tap: Callable[[], object], look: ButtonStyle = ButtonStyle.PLAIN
) -> Button:
    """Return a large button for the bottom of a page, under the thumbs."""
    return Button(name, label, on_tap, look=look, height=BAR_HEIGHT, text_size=25)


def header_button(name: str, label: str, on_tap: Callable[[], object]) -> Button:
    return Button(name, label, on_tap, height=48, text_size=17)


def scrolling_panel(name: str, *rows: Item) -> ScrollArea:
    """Return a panel of rows for the middle of a page, which scrolls when it is too tall."""
    return ScrollArea(name, centred(column(Panel(column(*rows, gap=14, margin=24)), 1, gap=0), 960))


def titled_panel(title: str, *rows: Item) -> Panel:
    """Return a panel with a title, for a group of settings."""
    return Panel(column(heading(title), *rows, gap=12, margin=20))


def side_panel(*rows: Item) -> Panel:
    """Return a panel that goes beside the main part of a page or, in a tall window, below it."""
    panel = Panel(column(*rows, gap=6, margin=16))
    if not theme.metrics.tall:
        panel.setFixedWidth(px(330 if theme.metrics.small else 370))
    return panel


class CountButton(Button):
    """A button that shows the running and true count. A tap covers or uncovers them."""

    def __init__(self, on_tap: Callable[[], object]) -> None:
        super().__init__("count", "", on_tap, height=48, text_size=17)
        self.setFixedWidth(px(130))

    def set_label(self, label: str, caption: str = "") -> None:
        """Widen for a long caption, and stay so, or the neighbours would shift with every card."""
        super().set_label(label, caption)
        needed = round(text_width(caption, theme.font(theme.SMALLEST_TEXT))) + 2 * px(7)
        if needed > self.maximumWidth():
            self.setFixedWidth(needed)


class Picker(Button):
    """A button that shows the chosen value, and opens the list to choose from."""

    def __init__(self, name: str, title: str, navigator: Navigator, accept: Callable[[int], object]) -> None:
        super().__init__(name, "", self._ask, text_size=17)
        self._navigator = navigator
        self._question = ListQuestion(title, {}, 0, accept)

    def set_options(self, options: Mapping[int, str], chosen: int) -> None:
        self._question = self._question._replace(options=options, chosen=chosen)
        self.set_label(options[chosen], self._question.title)
        self.setAccessibleName(f"{self._question.title}: {options[chosen]}")

    def _paint_words(self, painter: QPainter, rect: QRectF) -> None:
        """Paint one line: the title if there is room for it, the choice, and an arrow."""
        arrow = rect.adjusted(rect.width() - px(32), 0, 0, 0)
        draw_icon(painter, Icon.DOWN, arrow, theme.MUTED)
        words, font = rect.adjusted(px(10), 0, -arrow.width(), 0), self._caption_font()
        title = text_width(self.caption, font) + px(10)
        if title + text_width(self.label, self._label_font()) <= words.width():
            write(painter, words, self.caption, font, theme.MUTED, LEFT)
            words.setLeft(words.left() + title)
        write(painter, words, self.label, self._label_font(), self._ink(), LEFT)

    def _ask(self) -> None:
        self._navigator.ask_to_pick(self._question)
