"""The pages that stand in for dialogs: a prompt with its options, a number pad, and a list to pick from."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout

from blackjack_qt.viewmodels.language import tr
from blackjack_qt.viewmodels.navigation import Option
from blackjack_qt.viewmodels.wording.numbers import whole
from blackjack_qt.views import theme
from blackjack_qt.views.pages.page import Page, bar_button, sheet
from blackjack_qt.views.painting import CENTRE
from blackjack_qt.views.theme import px, target
from blackjack_qt.views.widgets.button import Button, Look
from blackjack_qt.views.widgets.field import TextField
from blackjack_qt.views.widgets.icons import Icon
from blackjack_qt.views.widgets.layouts import centred, column, grid, shares
from blackjack_qt.views.widgets.surfaces import Panel
from blackjack_qt.views.widgets.text import Notice, Paragraph, announce

MOST_DIGITS = 10


class PromptPage(Page):
    def build(self) -> QLayout:
        prompt = self.navigator.prompt
        buttons = [
            bar_button(option.name, option.label, partial(self._choose, option)) for option in prompt.options
        ]
        if buttons:
            buttons[-1].look = Look.PRIMARY
        title = Paragraph(prompt.title, 30, theme.GOLD, bold=True)
        panel = Panel(column(title, Paragraph(prompt.text, 21), shares(*buttons), gap=28, margin=36))
        announce(self, f"{prompt.title}. {prompt.text}")
        return column(1, centred(column(panel), 860), 1)

    def _choose(self, option: Option) -> None:
        self.guard()
        option.act()


class NumberPage(Page):
    def arrive(self) -> None:
        self._typed: str | None = None

    def build(self) -> QLayout:
        question = self.navigator.question
        self._field = TextField(
            "number", question.title, self._typed or whole(question.current), self._accept
        )
        self._field.setAttribute(
            Qt.WidgetAttribute.WA_InputMethodEnabled, False
        )  # no system keyboard over the pad
        self._field.setAlignment(CENTRE)
        self._field.setFont(theme.font(px(38), bold=True))
        self._field.setFixedHeight(target(76))
        self._field.textChanged.connect(self._remember)
        self._hint = Notice(size=19, height=48)
        self._hint.say(question.hint, theme.MUTED)
        keys = [self._key(digits) for digits in (*"123456789", "000", "0")]
        erase = Button("erase", tr("Erase"), self._erase, icon=Icon.ERASE, height=80)
        erase.setMaximumWidth(px(1000))
        done = bar_button("accept", tr("Done"), self._accept, Look.PRIMARY)
        pad = column(self._field, self._hint, grid([*keys, erase], 3), done)
        return column(self.header(question.title), 1, centred(pad, 520), 1)

    def rebuilt(self) -> None:
        self._field.setFocus()
        if self._typed is None:
            self._field.selectAll()

    def _key(self, digits: str) -> Button:
        return Button(f"digit_{digits}", digits, partial(self._type, digits), height=80, text_size=30)

    def _digits(self) -> str:
        """The amount that the page opened with is replaced by the first key."""
        return "".join(filter(str.isdecimal, self._typed or ""))

    def _type(self, digits: str) -> None:
        self._show_digits((self._digits() + digits).lstrip("0")[:MOST_DIGITS] or "0")

    def _erase(self) -> None:
        self._show_digits(self._digits()[:-1])

    def _show_digits(self, digits: str) -> None:
        self._typed = whole(int(digits)) if digits else ""
        self._field.setText(self._typed)

    def _remember(self, text: str) -> None:
        self._typed = text
        self._hint.say(self.navigator.question.hint, theme.MUTED)

    def _accept(self) -> None:
        if complaint := self.navigator.answer_number(self._field.text()):
            self._hint.say(complaint, theme.LOSS)
            announce(self, complaint)


class PickPage(Page):
    def build(self) -> QLayout:
        pick = self.navigator.pick
        buttons = [
            Button(f"pick_{value}", text, partial(self.navigator.answer_pick, value), height=72, text_size=21)
            for value, text in pick.options.items()
        ]
        for button, value in zip(buttons, pick.options, strict=True):
            button.set_chosen(value == pick.chosen)
        return column(self.header(pick.title), (sheet("pick", grid(buttons, 2)), 1))
