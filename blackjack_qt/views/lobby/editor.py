"""The custom-table editor."""

from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from blackjack_qt.viewmodels.lobby.editor import EditorViewModel, Field, fields
from blackjack_qt.viewmodels.support.navigation import Navigator
from blackjack_qt.views import theme
from blackjack_qt.views.page import Page
from blackjack_qt.views.painting import RIGHT
from blackjack_qt.views.widgets.button import Button, ButtonStyle
from blackjack_qt.views.widgets.choices import Choice, Stepper, setting_row
from blackjack_qt.views.widgets.field import TextField
from blackjack_qt.views.widgets.layouts import Item, column, stretch_row
from blackjack_qt.views.widgets.page_parts import bar_button, scrolling_panel
from blackjack_qt.views.widgets.text import LineLabel, MessageLabel, announce, heading
from blackjack_qt.wording.language import tr


class EditorPage(Page):
    """A control for every setting of a table."""

    def __init__(self, editor: EditorViewModel, navigator: Navigator) -> None:
        super().__init__(navigator)
        self.editor = editor
        self.entered.connect(editor.work_out_edge)
        self.left.connect(editor.chart_job.cancel)
        self.refresh_on(editor.changed)

    def build(self) -> QLayout:
        editor = self.editor
        self._choices: dict[str, Choice | Stepper] = {}
        self._amounts: list[tuple[Field, Button]] = []
        self._name = TextField("table_name", tr("Name"), editor.set_name, self.window().setFocus)
        rows: list[Item] = [setting_row(tr("Name"), self._name)]
        for title, group in fields().items():
            rows += [heading(title), *(setting_row(field.label, self._control(field)) for field in group)]
        self._note = MessageLabel(size=19, height=48)
        self._save = bar_button("save", tr("Save"), self.guarded(editor.save), ButtonStyle.PRIMARY)
        self._delete = bar_button("delete", tr("Delete"), editor.ask_to_delete)
        self._edge = LineLabel(size=20, colour=theme.GOLD, bold=True, align=RIGHT)
        body, bar = scrolling_panel("editor", *rows), stretch_row(self._delete, (self._save, 2))
        return column(self.header("", (self._edge, 1)), (body, 1), self._note, bar, gap=8)

    def refresh(self) -> None:
        editor = self.editor
        note, tone = editor.note
        self.set_title(tr("Edit table") if editor.edited else tr("New table"))
        self._name.set_text(editor.name)
        for setting, choice in self._choices.items():
            choice.set_value(editor.draft[setting])
            if isinstance(choice, Choice):
                choice.set_available(editor.applies(setting))
        for field, amount in self._amounts:
            amount.set_label(editor.amount_text(field))
            amount.setAccessibleName(f"{field.label}: {amount.label}")
        self._purse.set_chosen(editor.draft["purse"] is not None)
        self._no_purse.set_chosen(editor.draft["purse"] is None)
        self._note.set_text(note, theme.TONES[tone])
        self._edge.set_text(editor.edge)
        self._delete.setVisible(editor.edited is not None)
        self._save.set_available(not editor.error_text)
        announce(self, note)

    def _control(self, field: Field) -> QWidget | QLayout:
        choose = partial(self.editor.set, field.setting)
        if field.choices:
            kind = Stepper if field.stepped else Choice
            self._choices[field.setting] = kind(field.setting, field.label, field.choices, choose)
            return self._choices[field.setting]
        amount = Button(field.setting, "", partial(self.editor.ask_amount, field))
        self._amounts.append((field, amount))
        if field.setting != "purse":
            return amount
        self._purse = amount
        self._no_purse = Button("no_purse", tr("Unlimited chips"), partial(choose, None), text_size=17)
        return stretch_row(self._no_purse, amount, gap=8)
