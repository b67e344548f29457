"""The first lesson."""

from functools import partial

from PySide6.QtWidgets import QLayout

from blackjack_qt.game.rules import CASINO
from blackjack_qt.viewmodels.language import tr
from blackjack_qt.viewmodels.navigation import PageName
from blackjack_qt.viewmodels.wording.drills import out_of
from blackjack_qt.views import theme
from blackjack_qt.views.pages.drills.parts import cloth, counter, hand_against
from blackjack_qt.views.pages.page import Page, bar_button, side_panel
from blackjack_qt.views.widgets.button import Button, Look
from blackjack_qt.views.widgets.figures import CardFan, ProgressBar
from blackjack_qt.views.widgets.layouts import along, column, shares
from blackjack_qt.views.widgets.text import Notice, Paragraph, announce
from blackjack_qt.views.widgets.tray import TrayPicture


class LessonPage(Page):
    def connect_signals(self) -> None:
        self.lesson = self.game.lesson
        self.lesson.changed.connect(self.enter)

    def leave(self) -> None:
        self.lesson.close()

    def build(self) -> QLayout:
        lesson, step = self.lesson, self.lesson.step
        answers = [self._answer(place, text) for place, text in enumerate(step.answers)]
        message = Notice(22, 64)
        message.say(lesson.message, theme.TEXT if lesson.chosen in (None, step.right) else theme.PALE_GOLD)
        felt = cloth((self._picture(), 1), message, shares(*answers))
        words = side_panel(Paragraph(step.title, 27, theme.GOLD, bold=True), Paragraph(step.text, 23), 1)
        return column(
            self.header(tr("First lesson"), counter(out_of(lesson.place + 1, lesson.length))),
            ProgressBar((lesson.place + 1) / lesson.length),
            (along(words, (felt, 1)), 1),
            self._bar(),
        )

    def show_state(self) -> None:
        if self.lesson.chosen is None:
            announce(self, self.lesson.step.text)
        announce(self, self.lesson.message)

    def _picture(self) -> QLayout:
        step = self.lesson.step
        if step.up:
            return hand_against(step.up, step.cards, CASINO)
        return column(
            1, (TrayPicture(step.tray, marked=True) if step.tray else CardFan(260, step.cards, 0.6), 1000), 1
        )

    def _answer(self, place: int, text: str) -> Button:
        tap = partial(self.lesson.answer, place)
        button = Button(f"answer_{place}", text, tap, look=Look.ON_FELT, height=72, text_size=26)
        button.set_chosen(self.lesson.chosen is not None and place == self.lesson.step.right)
        button.set_available(self.lesson.chosen is None or button.isChecked())
        return button

    def _bar(self) -> QLayout:
        lesson = self.lesson
        before = bar_button("previous", tr("Previous"), partial(lesson.go_to, lesson.place - 1))
        before.set_available(lesson.place > 0)
        if not lesson.is_last:
            return shares(
                (before, 1),
                (bar_button("next", tr("Next"), partial(lesson.go_to, lesson.place + 1), Look.PRIMARY), 2),
            )
        drills = bar_button("drills", tr("Drills"), self._to_drills)
        return shares(before, drills, bar_button("play", tr("Play"), self.navigator.home, Look.PRIMARY))

    def _to_drills(self) -> None:
        self.game.drills.prefer_table(CASINO)  # whose moves the lesson taught
        self.navigator.replace(PageName.DRILLS)
