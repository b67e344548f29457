"""The sheets that stand in for dialogs: a prompt, a number pad, a list to pick from and a glossary."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QLayout, QWidget

from blackjack_qt.game.rules import MOST_SPOTS
from blackjack_qt.viewmodels.support.navigation import Navigator
from blackjack_qt.viewmodels.support.number_pad import NumberPadViewModel
from blackjack_qt.views import theme
from blackjack_qt.views.painting import CENTRE, LEFT, text_width
from blackjack_qt.views.sheet import Sheet
from blackjack_qt.views.theme import px, target
from blackjack_qt.views.widgets.button import Button, ButtonStyle
from blackjack_qt.views.widgets.choices import Choice
from blackjack_qt.views.widgets.field import TextField
from blackjack_qt.views.widgets.figures import WaitBar
from blackjack_qt.views.widgets.icons import Icon
from blackjack_qt.views.widgets.layouts import column, grid, row
from blackjack_qt.views.widgets.repeater import ButtonGrid, Repeater
from blackjack_qt.views.widgets.surfaces import FittedScrollArea
from blackjack_qt.views.widgets.text import LineLabel, MessageLabel, Paragraph, announce
from blackjack_qt.wording.language import tr

MOST_OPTIONS = 3
KEY_HEIGHT = 68


class PromptPage(Sheet):
    """A title, a text and a button for each option. With no option, a progress bar."""

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        self.refresh_on(navigator.progressed)
        self.left.connect(lambda: self._wait.set_waiting(False))

    def build(self) -> QLayout:
        self._text = Paragraph(size=21)
        self._options = ButtonGrid(
            "", self.guarded(self.navigator.answer_prompt), MOST_OPTIONS, gap=12, height=76, text_size=24
        )
        self._wait = WaitBar()
        return self.sheet("", column(self._text, self._wait, self._options, gap=26))

    def refresh(self) -> None:
        prompt = self.navigator.prompt
        self.set_title(prompt.title)
        self._text.set_text(prompt.text)
        self._wait.set_waiting(prompt.is_waiting, prompt.share_done)
        self._options.setVisible(not prompt.is_waiting)
        labels = {option.name: option.label for option in prompt.options}
        for name, button in self._options.set_options(labels, fill=True).items():
            button.set_look(ButtonStyle.PRIMARY if name == prompt.options[-1].name else ButtonStyle.PLAIN)

    def spoken_summary(self) -> str:
        prompt = self.navigator.prompt
        if prompt.share_done:  # its text changes at every step of the bar
            return prompt.title
        return f"{prompt.title}. {prompt.text}"


class NumberPage(Sheet):
    """The number pad."""

    def __init__(self, pad: NumberPadViewModel, navigator: Navigator) -> None:
        super().__init__(navigator)
        self.pad = pad
        self.entered.connect(pad.open)
        self.refresh_on(pad.changed)

    def build(self) -> QLayout:
        self._field = TextField("number", "", self.pad.set_text, self.pad.accept)
        self._field.setReadOnly(True)  # Windows opens its touch keyboard over any field that is editable
        self._field.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._field.setAlignment(CENTRE)
        self._field.setFont(theme.font(px(38), bold=True))
        self._field.setFixedHeight(target(68))
        self._hint = MessageLabel(size=19, height=48)
        options = {hands: tr("%n hand(s)", None, hands) for hands in range(1, MOST_SPOTS + 1)}
        self._hands = Choice("hands", tr("Hands to play"), options, self.pad.set_hands)
        keys = [self._key(digits) for digits in (*"123456789", "000", "0")]
        erase = Button("erase", tr("Erase"), self.pad.erase, icon=Icon.ERASE, height=KEY_HEIGHT)
        erase.setMaximumWidth(px(1000))
        done = Button(
            "accept", tr("Done"), self.pad.accept, look=ButtonStyle.PRIMARY, height=72, text_size=25
        )
        pad = column(self._hands, self._field, self._hint, grid([*keys, erase], 3, gap=8), done, gap=8)
        return self.sheet("", pad, widest=520)

    def refresh(self) -> None:
        pad = self.pad
        self.set_title(pad.question.title)
        self._field.setAccessibleName(pad.question.title)
        self._field.set_text(pad.text)
        self._hands.setVisible(pad.question.most_hands > 1)
        self._hands.set_listed(MOST_SPOTS, pad.question.most_hands == MOST_SPOTS)
        self._hands.set_value(pad.hands)
        ink = theme.LOSS if pad.error_text else theme.MUTED
        self._hint.set_text(pad.error_text or pad.question.hint, ink)
        self._field.setSelection(0, len(pad.text) if pad.is_untouched else 0)
        announce(self, pad.error_text)

    def key_pressed(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Paste):
            self.pad.insert(QApplication.clipboard().text())
        elif event.key() == Qt.Key.Key_Backspace:
            self.pad.erase()
        elif event.text() and event.text().isprintable():
            self.pad.insert(event.text())
        else:
            super().key_pressed(event)

    def _key(self, digits: str) -> Button:
        type_them = partial(self.pad.type, digits)
        return Button(f"digit_{digits}", digits, type_them, height=KEY_HEIGHT, text_size=30)


class PickPage(Sheet):
    """A short list to choose from."""

    def build(self) -> QLayout:
        self._options = ButtonGrid("pick_", self.navigator.answer_pick, 2, gap=12, height=72, text_size=21)
        return self.sheet("", FittedScrollArea("pick", column(self._options)))

    def refresh(self) -> None:
        question = self.navigator.pick
        self.set_title(question.title)
        for value, button in self._options.set_options(question.options).items():
            button.set_chosen(value == question.chosen)


class TermRow(QWidget):
    """An abbreviation beside its meaning."""

    def __init__(self) -> None:
        super().__init__()
        self.sign = LineLabel(size=19, colour=theme.GOLD, bold=True)
        self.meaning = MessageLabel(19, 48, align=LEFT)
        self.meaning.setFixedHeight(max(36, px(40)))
        self.setLayout(row(self.sign, (self.meaning, 1)))


class GlossaryPage(Sheet):
    """A line for each part of the shorthand. The meanings line up after the longest abbreviation."""

    def build(self) -> QLayout:
        self._rows = Repeater(lambda _place: TermRow(), gap=0)
        return self.sheet("", FittedScrollArea("glossary", column(self._rows)), widest=860)

    def refresh(self) -> None:
        title, terms = self.navigator.glossary
        self.set_title(title)
        font = theme.caption_font(15, bold=True)
        widest = max([px(190), *(round(text_width(term.sign, font)) + px(8) for term in terms)])
        for line, term in self._rows.pair(terms):
            line.sign.setFixedWidth(widest)
            line.sign.set_text(term.sign)
            line.meaning.set_text(term.meaning)
