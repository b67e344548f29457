"""A new name for one player."""

from PySide6.QtWidgets import QLayout

from blackjack_qt.viewmodels.lobby.names import RenameViewModel
from blackjack_qt.viewmodels.support.navigation import Navigator
from blackjack_qt.views import theme
from blackjack_qt.views.lobby.name_widgets import Avatar, NameField, NameGrid
from blackjack_qt.views.sheet import Sheet
from blackjack_qt.views.widgets.button import Button, ButtonStyle
from blackjack_qt.views.widgets.field import TextField
from blackjack_qt.wording.language import tr


class RenamePage(Sheet):
    """The old name is selected, so that typing replaces it."""

    def __init__(self, renaming: RenameViewModel, navigator: Navigator) -> None:
        super().__init__(navigator)
        self._renaming = renaming
        self.refresh_on(renaming.changed, renaming.edited)

    def build(self) -> QLayout:
        renaming, rename = self._renaming, self.guarded(self._renaming.rename)
        save = Button("save", tr("Save"), lambda: rename(renaming.text), look=ButtonStyle.PRIMARY, height=60)
        self._field, self._avatar = (
            TextField("names", tr("New name"), renaming.set_text, save.click),
            Avatar(56),
        )
        self._entry = NameField(self._field, renaming, save, self._avatar)
        self._names = NameGrid(tr("Or tap a name"), rename, 4)
        self.setFocusProxy(self._field)
        return self.sheet(tr("What shall we call you?"), self._entry, self._names, at_top=True)

    def refresh(self) -> None:
        renaming = self._renaming
        colour = theme.PLAYER_COLOURS[renaming.colour_of(renaming.player)]
        self._avatar.show_player(renaming.text.strip(), colour)
        hint = tr("Until now, {name}. Purses and statistics stay with you.")
        self._entry.refresh(hint.format(name=renaming.player.name))
        self._names.show_names(dict.fromkeys(renaming.unused_names, colour))

    def open(self) -> None:
        super().open()
        self._field.selectAll()
