"""The lesson on how counting works."""

from PySide6.QtWidgets import QLayout

from blackjack_qt.viewmodels.counting.lesson import LessonStep, LessonViewModel
from blackjack_qt.viewmodels.support.navigation import Navigator
from blackjack_qt.views import theme
from blackjack_qt.views.drills.widgets import cloth, place_label
from blackjack_qt.views.page import Page
from blackjack_qt.views.widgets.button import ButtonStyle
from blackjack_qt.views.widgets.figures import CardFan, ProgressBar
from blackjack_qt.views.widgets.layouts import along, column, stretch_row
from blackjack_qt.views.widgets.page_parts import bar_button, side_panel
from blackjack_qt.views.widgets.repeater import ButtonGrid
from blackjack_qt.views.widgets.tag_strip import TagStrip
from blackjack_qt.views.widgets.text import MessageLabel, Paragraph, announce
from blackjack_qt.views.widgets.tray import TrayPicture
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.numbers import out_of


class LessonPage(Page):
    def __init__(self, lesson: LessonViewModel, navigator: Navigator) -> None:
        super().__init__(navigator)
        self.lesson = lesson
        self.left.connect(lesson.close)
        self.refresh_on(lesson.changed)
        self.while_open(lesson.changed, self.guard)

    def build(self) -> QLayout:
        lesson = self.lesson
        self._place, self._progress, self._message = place_label(), ProgressBar(), MessageLabel(22, 64)
        self._title, self._text = Paragraph("", 27, theme.GOLD, bold=True), Paragraph(size=23)
        self._tray, self._cards = TrayPicture(), CardFan(260, spread=0.6)
        self._tags = TagStrip()
        self._tags.setFixedHeight(theme.px(112))
        self._answers = ButtonGrid(
            "answer_", lesson.answer, 3, gap=12, look=ButtonStyle.ON_FELT, height=72, text_size=26
        )
        felt = cloth(1, (self._tray, 1000), (self._cards, 1000), 1, self._message, self._answers)
        self._previous = bar_button("previous", tr("Previous"), lesson.previous)
        self._next = bar_button("next", tr("Next"), lesson.next, ButtonStyle.PRIMARY)
        self._done = bar_button("done", tr("Done"), self.navigator.back, ButtonStyle.PRIMARY)
        return column(
            self.header(tr("How counting works"), self._place),
            self._progress,
            (along(side_panel(self._title, self._text, 1), (felt, 1)), 1),
            self._tags,
            stretch_row(self._previous, (self._next, 2), (self._done, 2)),
        )

    def refresh(self) -> None:
        lesson, step = self.lesson, self.lesson.step
        self._place.set_text(out_of(lesson.place + 1, lesson.length))
        self._progress.show_share((lesson.place + 1) / lesson.length)
        self._title.set_text(step.title)
        self._text.set_text(step.text)
        is_wrong = lesson.chosen not in (None, step.right)
        self._message.set_text(lesson.message, theme.PALE_GOLD if is_wrong else theme.TEXT)
        self._show_picture(step)
        for place, button in self._answers.set_options(dict(enumerate(step.answers)), fill=True).items():
            button.set_chosen(lesson.chosen is not None and place == step.right)
            button.set_available(lesson.chosen is None or button.isChecked())
        self._previous.set_available(lesson.place > 0)
        self._next.setVisible(not lesson.is_last)
        self._done.setVisible(lesson.is_last)
        announce(self, f"{step.text} {lesson.message}" if lesson.chosen is None else lesson.message)

    def _show_picture(self, step: LessonStep) -> None:
        self._tray.setVisible(step.tray is not None)
        self._cards.setVisible(step.tray is None)
        self._tags.setVisible(step.tray is None)
        self._tags.show_system(self.lesson.system)
        self._cards.show_cards(step.cards)
        if step.tray:
            self._tray.show_tray(step.tray, marked=True)
