"""A few widgets whose number changes. Long lists are item views instead."""

from collections.abc import Callable, Collection, Mapping
from typing import Any, Generic, TypeVar

from PySide6.QtWidgets import QSizePolicy, QWidget

from blackjack_qt.views.widgets.button import Button, ButtonStyle
from blackjack_qt.views.widgets.layouts import GAP, grid

Repeated = TypeVar("Repeated", bound=QWidget)
Shown = TypeVar("Shown")


class Repeater(QWidget, Generic[Repeated]):
    """A grid of like widgets. It makes more as they are needed, and hides those left over."""

    def __init__(self, make: Callable[[int], Repeated], columns: int = 1, gap: int = GAP) -> None:
        super().__init__()
        self._make, self._columns = make, columns
        self._widgets: list[Repeated] = []
        self._grid = grid([], 0, gap)
        self.setLayout(self._grid)

    def set_count(self, count: int, fill: bool = False) -> list[Repeated]:
        """Show so many widgets and return them. With `fill`, a single short row takes the whole width."""
        while len(self._widgets) < count:
            widget = self._make(len(self._widgets))
            widget.setSizePolicy(QSizePolicy.Policy.Ignored, widget.sizePolicy().verticalPolicy())
            self._grid.addWidget(widget, *divmod(len(self._widgets), self._columns))
            self._widgets.append(widget)
        for place, widget in enumerate(self._widgets):
            widget.setVisible(place < count)
        for place in range(self._columns):
            self._grid.setColumnStretch(place, 0 if fill and place >= count else 1)
        self.setVisible(count > 0)
        return self._widgets[:count]

    def pair(self, items: Collection[Shown], fill: bool = False) -> list[tuple[Repeated, Shown]]:
        """Show a widget for each item, and return each beside its item."""
        return list(zip(self.set_count(len(items), fill), items, strict=True))


class ButtonGrid(Repeater[Button]):
    """A button for each of some values, named `<prefix><value>_button`."""

    def __init__(
        self,
        prefix: str,
        choose: Callable[[Any], object],
        columns: int,
        *,
        gap: int = 8,
        look: ButtonStyle = ButtonStyle.PLAIN,
        height: int = 56,
        text_size: int = 19,
    ) -> None:
        def make(place: int) -> Button:
            return Button(
                "", "", lambda: choose(self._values[place]), look=look, height=height, text_size=text_size
            )

        super().__init__(make, columns, gap)
        self._prefix = prefix
        self._values: list[object] = []

    def set_options(self, options: Mapping[Any, str], fill: bool = False) -> dict[Any, Button]:
        self._values = list(options)
        buttons = dict(zip(options, self.set_count(len(options), fill), strict=True))
        for value, button in buttons.items():
            button.setObjectName(f"{self._prefix}{value}_button")
            button.set_label(options[value], button.caption)
        return buttons
