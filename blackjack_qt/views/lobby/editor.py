"""The custom-table editor."""

from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from blackjack_qt.viewmodels.lobby.editor import CUTS_BY_DECKS, EditorViewModel
from blackjack_qt.viewmodels.lobby.fields import Field, fields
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
        self._choices: list[tuple[Field, Choice | Stepper]] = []
        self._amounts: list[tuple[Field, Button]] = []
        self._name = TextField("table_name", tr("Name"), editor.set_name, self.window().setFocus)
        self._shorthand = TextField(
            "shorthand", tr("Shorthand"), editor.type_shorthand, self.window().setFocus
        )
        rows: list[Item] = [
            setting_row(tr("Name"), self._name),
            setting_row(tr("Shorthand"), self._shorthand),
        ]
        for title, group in fields().items():
            rows += [heading(title), *(setting_row(field.label, self._control(field)) for field in group)]
            if group[-1].setting == "penetration":
                rows += self._cut_rows()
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
        self._shorthand.set_text(editor.shorthand)
        for field, choice in self._choices:
            value = editor.draft[field.setting]
            if isinstance(choice, Choice):
                choice.set_value(value)
                choice.set_available(editor.applies(field.setting))
            else:
                choice.set_value(value, text=field.text_of(value))
        self._decks_dealt.set_value(editor.cards_dealt, editor.deepest_by_decks, editor.decks_dealt)
        self._cards_dealt.set_label(str(editor.cards_dealt))
        self._cards_dealt.setAccessibleName(f"{tr('Cards dealt')}: {editor.cards_dealt}")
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

    def _cut_rows(self) -> list[QLayout]:
        """Return two more ways to set the penetration."""
        decks, cards = tr("Decks dealt"), tr("Cards dealt")
        self._decks_dealt = Stepper(
            "decks_dealt", decks, dict.fromkeys(CUTS_BY_DECKS, ""), self.editor.cut_at
        )
        self._cards_dealt = Button("cards_dealt", "", partial(self.editor.ask_cut, cards))
        return [setting_row(decks, self._decks_dealt), setting_row(cards, self._cards_dealt)]

    def _control(self, field: Field) -> QWidget | QLayout:
        choose = partial(self.editor.set, field.setting)
        if field.choices:
            kind = Stepper if field.stepped else Choice
            choice = kind(field.setting, field.label, field.choices, choose)
            self._choices.append((field, choice))
            return choice
        amount = Button(field.setting, "", partial(self.editor.ask_amount, field))
        self._amounts.append((field, amount))
        if field.setting != "purse":
            return amount
        self._purse = amount
        self._no_purse = Button("no_purse", tr("Unlimited chips"), partial(choose, None), text_size=17)
        return stretch_row(self._no_purse, amount, gap=8)
