"""The custom-table editor."""

from functools import partial

from PySide6.QtCore import Slot
from PySide6.QtWidgets import QLayout, QWidget

from blackjack_qt.viewmodels.editor import Field, fields
from blackjack_qt.viewmodels.language import tr
from blackjack_qt.views import theme
from blackjack_qt.views.pages.page import Page, bar_button, sheet
from blackjack_qt.views.painting import RIGHT
from blackjack_qt.views.widgets.button import Button, Look
from blackjack_qt.views.widgets.choices import Choice, Stepper, setting_row
from blackjack_qt.views.widgets.field import TextField
from blackjack_qt.views.widgets.layouts import Item, column, shares
from blackjack_qt.views.widgets.text import Caption, Notice, announce, heading


class EditorPage(Page):
    def connect_signals(self) -> None:
        self.editor = self.game.editor
        self.editor.changed.connect(self._draft_changed)
        self.game.lobby.refused.connect(self._complain)

    def rebuilt(self) -> None:
        self.editor.work_out_edge()

    def leave(self) -> None:
        self.editor.study.abandon()

    def build(self) -> QLayout:
        editor, self._refusal = self.editor, ""
        name = TextField("table_name", tr("Name"), editor.name, self.window().setFocus)
        name.textEdited.connect(partial(setattr, editor, "name"))
        rows: list[Item] = [setting_row(tr("Name"), name)]
        for title, group in fields().items():
            rows += [heading(title), *(setting_row(field.label, self._control(field)) for field in group)]
        self._note = Notice(size=19, height=48)
        self._save = bar_button("save", tr("Save"), self._save_draft, Look.PRIMARY)
        delete = [(bar_button("delete", tr("Delete"), editor.ask_to_delete), 1)] if editor.edited else []
        self._edge = Caption(size=20, colour=theme.GOLD, bold=True, align=RIGHT)
        header = self.header(tr("Edit table") if editor.edited else tr("New table"), (self._edge, 1))
        return column(
            header, (sheet("editor", *rows), 1), self._note, shares(*delete, (self._save, 2)), gap=8
        )

    def show_state(self) -> None:
        complaint = self.editor.complaint
        refusal = complaint or self._refusal
        self._note.say(refusal or self.editor.warning, theme.LOSS if refusal else theme.GOLD)
        self._edge.say("" if complaint else self.editor.study.edge)
        self._save.set_available(not complaint)
        announce(self, complaint)

    def _control(self, field: Field) -> QWidget | QLayout:
        editor = self.editor
        if field.choices:
            kind = Stepper if field.stepped else Choice
            choose = partial(editor.set, field.setting)
            return kind(field.setting, field.label, field.choices, editor.draft[field.setting], choose)
        amount = Button(field.setting, editor.amount_text(field), partial(editor.ask_amount, field))
        amount.setAccessibleName(f"{field.label}: {amount.label}")
        if field.setting != "purse":
            return amount
        none = Button("no_purse", tr("No purse"), self._remove_purse, text_size=17)
        none.set_chosen(editor.draft["purse"] is None)
        amount.set_chosen(not none.isChecked())
        return shares(none, amount, gap=8)

    def _remove_purse(self) -> None:
        self.editor.set("purse", None)
        self.refresh()

    def _save_draft(self) -> None:
        self.guard()
        self.editor.save()

    @Slot()
    def _draft_changed(self) -> None:
        if self.isVisible():
            self.show_state()

    @Slot(str)
    def _complain(self, complaint: str) -> None:
        if self.isVisible():
            self._refusal = complaint
            self.show_state()
            announce(self, complaint)
