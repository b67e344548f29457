"""A sheet offers the published counting systems, and a field for a player's own tags."""

from PySide6.QtWidgets import QLayout

from blackjack_qt.counting.systems import SYSTEMS
from blackjack_qt.viewmodels.counting.system import SystemViewModel
from blackjack_qt.viewmodels.support.navigation import Navigator
from blackjack_qt.views import theme
from blackjack_qt.views.painting import LEFT
from blackjack_qt.views.sheet import Sheet
from blackjack_qt.views.widgets.button import Button
from blackjack_qt.views.widgets.field import TextField
from blackjack_qt.views.widgets.layouts import stretch_row
from blackjack_qt.views.widgets.repeater import ButtonGrid
from blackjack_qt.views.widgets.tag_strip import TagStrip
from blackjack_qt.views.widgets.text import LineLabel, MessageLabel, announce
from blackjack_qt.wording.counting import count_name, system_name
from blackjack_qt.wording.language import tr


class SystemPage(Sheet):
    """A tap on a system chooses it, and closes the sheet."""

    def __init__(self, choice: SystemViewModel, navigator: Navigator) -> None:
        super().__init__(navigator)
        self._choice = choice
        self.entered.connect(choice.open)
        self.refresh_on(choice.changed)

    def build(self) -> QLayout:
        choice, own = self._choice, tr("Or your own tags, from the ace to the ten")
        self._systems = ButtonGrid("count_system_", choice.choose, 4, height=64, text_size=20)
        self._field, self._tags = TextField("tags", own, choice.type, choice.accept), TagStrip()
        self._tags.setFixedHeight(theme.px(112))
        self._use = Button("own_tags", tr("Use these tags"), choice.accept, text_size=17)
        self._note = MessageLabel(17, 48, align=LEFT)
        return self.sheet(
            tr("Counting system"),
            self._systems,
            LineLabel(own, 19, theme.GOLD, bold=True),
            stretch_row((self._field, 5), (self._use, 2), gap=8),
            self._tags,
            self._note,
            Button("compare_systems", tr("Compare systems"), choice.compare, text_size=19),
            at_top=True,
        )

    def refresh(self) -> None:
        choice = self._choice
        for system, button in self._systems.set_options(dict.fromkeys(SYSTEMS.values(), "")).items():
            button.set_label(system_name(system), count_name(system))
            button.set_chosen(system == choice.chosen)
        self._field.set_text(choice.text)
        self._tags.show_system(choice.typed)
        self._note.set_text(choice.note, theme.LOSS if choice.fault else theme.MUTED)
        self._use.set_available(not choice.error)
        self._use.set_chosen(choice.typed == choice.chosen and not choice.error)
        announce(self, choice.fault)
