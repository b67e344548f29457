"""Typing a name, and renaming a player."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject, Signal

from blackjack_qt.game.faces import Look
from blackjack_qt.game.players import (
    READY_MADE_NAMES,
    has_spaces,
    known_spelling,
    name_key,
    printable,
    read_name,
    read_names,
)
from blackjack_qt.game.profiles import Player
from blackjack_qt.game.refusals import Reason, RefusalError
from blackjack_qt.game.rules import Rules
from blackjack_qt.game.tables import Table
from blackjack_qt.services.table import lobby
from blackjack_qt.viewmodels.lobby.lobby import LobbyViewModel
from blackjack_qt.viewmodels.support.navigation import Navigator, Option, PageId
from blackjack_qt.wording import seats as wording
from blackjack_qt.wording.errors import explain
from blackjack_qt.wording.language import tr


class NameEntry(QObject):
    """Text being typed into a field for names, and why it was refused."""

    changed = Signal()
    edited = Signal()

    def __init__(self, tables: LobbyViewModel) -> None:
        super().__init__()
        self._lobby = tables
        self.text = self.error_text = ""
        self._has_spaces = False

    @property
    def suggestion(self) -> str:
        """Return the text without its spaces if it was refused for them, and otherwise nothing."""
        return "".join(self.text.split()) if self.error_text and self._has_spaces else ""

    @property
    def suggestion_label(self) -> str:
        return tr("Use “{name}”").format(name=printable(self.suggestion))

    @property
    def unused_names(self) -> list[str]:
        known = list(self._lobby.known_names.values())
        keys = set(map(name_key, known))
        return [name for name in READY_MADE_NAMES if name_key(known_spelling(name, known)) not in keys]

    def read(self, typed: str, rules: Rules) -> tuple[str, ...]:
        return read_names(typed, rules, list(self._lobby.known_names.values()))

    def look_of(self, player: Player) -> Look:
        return self._lobby.looks_beside(player)[player]

    def set_text(self, text: str) -> None:
        if text != self.text:
            self.text, self.error_text = text, ""
            self.edited.emit()

    def start_from(self, text: str) -> None:
        self.text, self.error_text = text, ""
        self.changed.emit()

    def accept_suggestion(self) -> None:
        self.set_text(self.suggestion or self.text)

    def refuse(self, refusal: RefusalError) -> None:
        """Say why the text is refused. A name with a space in it is offered without."""
        if refusal.reason is Reason.NAME_SEPARATOR and has_spaces(self.text):
            self.error_text, self._has_spaces = tr("A name has no spaces."), True
            self.changed.emit()
            return
        reason = explain(refusal)
        if refusal.reason is Reason.NAME_TOO_LONG:
            reason += wording.tables_that_take(str(refusal.facts["name"]), self._lobby.state.tables)
        self.show_error(reason)

    def show_error(self, reason: str) -> None:
        self.error_text, self._has_spaces = reason, False
        self.changed.emit()


class RenameViewModel(NameEntry):
    """A new name for one player. It asks first if the name would cost them a seat at another table."""

    def __init__(self, tables: LobbyViewModel, navigator: Navigator) -> None:
        super().__init__(tables)
        self._navigator = navigator
        self.player = Player(0, "")

    def open(self, player: Player) -> None:
        self.player = player
        self.start_from(player.name)
        self._navigator.go(PageId.RENAME)

    def rename(self, typed: str) -> None:
        try:
            name = read_name(typed, self._lobby.table.rules)
        except RefusalError as refusal:
            self.refuse(refusal)
        else:
            self._lobby.look_up(partial(lobby.seats_lost, self.player, name), partial(self._weigh, name))

    def _weigh(self, name: str, lost: Sequence[Table]) -> None:
        if not lost:
            self._save(name)
        elif self._navigator.page is PageId.RENAME:
            rename = Option("rename", tr("Rename anyway"), partial(self._save_anyway, name))
            self._navigator.confirm(tr("Give up a seat?"), wording.name_costs_seats(name, lost), rename)

    def _save_anyway(self, name: str) -> None:
        self._navigator.back()
        self._save(name)

    def _save(self, name: str) -> None:
        rename = partial(lobby.rename, player=self.player, typed=name)
        self._lobby.change(rename, self._close, self.show_error)

    def _close(self) -> None:
        if self._navigator.page is PageId.RENAME:
            self._navigator.back()
