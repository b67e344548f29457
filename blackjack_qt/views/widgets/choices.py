"""Picking one of a few values by touch, in place of combo and spin boxes."""

from collections.abc import Callable, Mapping
from typing import Any

from PySide6.QtCore import QSignalBlocker, Slot
from PySide6.QtWidgets import QButtonGroup, QLayout, QWidget

from blackjack_qt.views.painting import CENTRE, LEFT
from blackjack_qt.views.theme import metrics
from blackjack_qt.views.widgets.button import Button
from blackjack_qt.views.widgets.icons import Icon
from blackjack_qt.views.widgets.layouts import container, row, stretch_row
from blackjack_qt.views.widgets.text import LineLabel, MessageLabel
from blackjack_qt.wording.language import tr

OnChoice = Callable[[Any], object]


class Choice(QWidget):
    """A button for each value, side by side, of which one is checked."""

    def __init__(self, name: str, label: str, options: Mapping[Any, str], choose: OnChoice) -> None:
        super().__init__()
        self._values, self._choose = list(options), choose
        self._group = QButtonGroup(self)
        buttons = [
            Button(f"{name}_{str(value).lower()}", text, text_size=17) for value, text in options.items()
        ]
        for place, button in enumerate(buttons):
            button.setCheckable(True)
            self._group.addButton(button, place)
        self.set_label(label)
        self.setLayout(stretch_row(*buttons, gap=8))
        self._group.idToggled.connect(self._report)

    def set_label(self, label: str) -> None:
        for button in self.findChildren(Button):
            button.setAccessibleName(f"{label}: {button.label}")

    def set_available(self, available: bool) -> None:
        for button in self.findChildren(Button):
            button.set_available(available)

    def set_listed(self, value: object, is_listed: bool) -> None:
        self._group.button(self._values.index(value)).setVisible(is_listed)

    def set_value(self, value: object) -> None:
        if value in self._values:
            with QSignalBlocker(self._group):
                self._group.button(self._values.index(value)).setChecked(True)

    @Slot(int, bool)
    def _report(self, place: int, checked: bool) -> None:
        if checked:
            self._choose(self._values[place])


class Stepper(QWidget):
    """Minus and plus, through values in rising order."""

    def __init__(self, name: str, label: str, options: Mapping[int, str], choose: OnChoice) -> None:
        super().__init__()
        self._options, self._chosen, self._choose = options, min(options), choose
        self._less = Button(f"{name}_less", f"{label}: {tr('Less')}", self._step_down, icon=Icon.MINUS)
        self._more = Button(f"{name}_more", f"{label}: {tr('More')}", self._step_up, icon=Icon.PLUS)
        self._value = LineLabel(size=20, bold=True, align=CENTRE)
        self.setLayout(row(self._less, (self._value, 1), self._more))

    def _step_down(self) -> None:
        self._choose(max(value for value in self._options if value < self._chosen))

    def _step_up(self) -> None:
        self._choose(min(value for value in self._options if value > self._chosen))

    def set_value(self, value: int, most: int | None = None, text: str = "") -> None:
        """Show a value, which may lie between two steps. `text` replaces the name of its option."""
        self._chosen = value
        self._value.set_text(text or self._options.get(self._chosen, str(self._chosen)))
        self._less.set_available(self._chosen > min(self._options))
        self._more.set_available(self._chosen < (max(self._options) if most is None else most))


def setting_row(label: str, control: QWidget | QLayout, share: int = 4) -> QLayout:
    widget = container(control) if isinstance(control, QLayout) else control
    if metrics.upright and share > 2:
        share -= 1
    return stretch_row((MessageLabel(19, 56, label, LEFT), share), (widget, 7))
