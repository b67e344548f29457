"""Picking one of a few values by touch, in place of combo and spin boxes."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from PySide6.QtWidgets import QLayout, QWidget

from blackjack_qt.viewmodels.language import tr
from blackjack_qt.views.painting import CENTRE, LEFT
from blackjack_qt.views.theme import metrics
from blackjack_qt.views.widgets.button import Button
from blackjack_qt.views.widgets.icons import Icon
from blackjack_qt.views.widgets.layouts import holder, row, shares
from blackjack_qt.views.widgets.text import Caption, Notice

OnChoice = Callable[[Any], object]


class Choice(QWidget):
    """A button for each value, side by side."""

    def __init__(
        self, name: str, label: str, options: Mapping[Any, str], chosen: object, choose: OnChoice
    ) -> None:
        super().__init__()
        self._choose = choose
        self._buttons = {
            value: Button(f"{name}_{str(value).lower()}", text, partial(self._tapped, value), text_size=17)
            for value, text in options.items()
        }
        for button in self._buttons.values():
            button.setAccessibleName(f"{label}: {button.label}")
        self.setLayout(shares(*self._buttons.values(), gap=8))
        self._mark(chosen)

    def _mark(self, chosen: object) -> None:
        for value, button in self._buttons.items():
            button.set_chosen(value == chosen)

    def _tapped(self, value: object) -> None:
        self._mark(value)
        self._choose(value)


class Stepper(QWidget):
    """Minus and plus, through values in rising order."""

    def __init__(
        self, name: str, label: str, options: Mapping[int, str], chosen: int, choose: OnChoice
    ) -> None:
        super().__init__()
        self._options, self._chosen, self._choose = options, chosen, choose
        self._less = Button(f"{name}_less", f"{label}: {tr('Less')}", self._step_down, icon=Icon.MINUS)
        self._more = Button(f"{name}_more", f"{label}: {tr('More')}", self._step_up, icon=Icon.PLUS)
        self._value = Caption(size=20, bold=True, align=CENTRE)
        self.setLayout(row(self._less, (self._value, 1), self._more))
        self._show()

    def _step_down(self) -> None:
        self._step(max(value for value in self._options if value < self._chosen))

    def _step_up(self) -> None:
        self._step(min(value for value in self._options if value > self._chosen))

    def _step(self, value: int) -> None:
        self._chosen = value
        self._show()
        self._choose(value)

    def _show(self) -> None:
        self._value.say(self._options.get(self._chosen, str(self._chosen)))
        self._less.set_available(self._chosen > min(self._options))
        self._more.set_available(self._chosen < max(self._options))


def setting_row(label: str, control: QWidget | QLayout, share: int = 4) -> QLayout:
    widget = holder(control) if isinstance(control, QLayout) else control
    return shares((Notice(19, 56, label, LEFT), share - metrics.upright * (share > 2)), (widget, 7))
