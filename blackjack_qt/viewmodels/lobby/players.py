"""Who plays: adding a player, the line of names, and who has just left."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Signal, Slot

from blackjack_qt.game.players import check_party, name_key
from blackjack_qt.game.profiles import Player, SeatedPlayer
from blackjack_qt.game.refusals import Reason, RefusalError
from blackjack_qt.game.tables import Table
from blackjack_qt.services.table import lobby
from blackjack_qt.viewmodels.lobby.lobby import LobbyViewModel
from blackjack_qt.viewmodels.lobby.names import NameEntry
from blackjack_qt.wording import seats as wording
from blackjack_qt.wording.errors import explain
from blackjack_qt.wording.language import tr


class PlayersViewModel(NameEntry):
    """The seats of the chosen table. Its own text is the line of all their names."""

    accepted = Signal()
    """This is emitted when the typed names are seated and the page can close."""
    rename_requested = Signal(object)
    face_requested = Signal(object)

    def __init__(self, tables: LobbyViewModel) -> None:
        super().__init__(tables)
        self.newcomer = NameEntry(tables)
        self.newcomer.changed.connect(self.changed)
        self.newcomer.edited.connect(self.edited)
        self.notice = ""
        """The notice says who has just lost their seat."""
        self.shows_line = False
        """The line of all the names waits behind a button, so that there is one obvious field."""
        self._before: Sequence[str] = ()
        tables.changed.connect(self._rewrite_line)

    @property
    def table(self) -> Table:
        return self._lobby.table

    @property
    def seated(self) -> tuple[SeatedPlayer, ...]:
        return self._lobby.state.seated_players

    @property
    def computers(self) -> tuple[SeatedPlayer, ...]:
        return self._lobby.state.computers

    @property
    def seats_taken(self) -> int:
        return len(self._lobby.state.everyone)

    @property
    def can_sit_out(self) -> bool:
        return self._lobby.state.allows_sitting_out

    @property
    def is_full(self) -> bool:
        """Return whether people hold every seat. A table for one is never full: a newcomer takes over."""
        return len(self.seated) == self.table.rules.seats > 1

    @property
    def absent(self) -> list[Player]:
        return [player for player in self._lobby.state.known if player.name not in self._lobby.names]

    @property
    def line_warning(self) -> str:
        """Return what seating the typed line of names would do to those at the table."""
        try:
            party = self._party_of_line()
        except RefusalError:
            return ""
        if leaving := _missing(self._lobby.names, party):
            return wording.will_leave(leaving)
        is_lone_name = len(party) > len(self.read(self.text, self.table.rules))
        return tr("{name} will join the others.").format(name=party[-1]) if is_lone_name else ""

    def open(self) -> None:
        """Open on the table in use. Nobody can join a venue, so its visit waits and the usual table shows."""
        if self.table.venue:
            self._lobby.change(lobby.leave_match)
        self.notice, self.shows_line = "", False
        self.newcomer.start_from("")
        self._rewrite_line()

    def refuse(self, refusal: RefusalError) -> None:
        """Show a refusal. A space here is probably a missing comma, so no joined name is suggested."""
        if refusal.reason is Reason.NAME_SEPARATOR:
            self.show_error(explain(refusal))
        else:
            super().refuse(refusal)

    def show_line(self) -> None:
        self.shows_line = True
        self.changed.emit()

    def seat_typed(self) -> None:
        if party := self._read(self, self._party_of_line):
            self._change(party)

    def add_typed(self) -> None:
        self.join(self.newcomer.text, partial(self.newcomer.start_from, ""))

    def accept(self) -> None:
        """Seat the names in both fields. If that breaks up a party, the page stays open to say so."""
        was_party = len(self.seated) > 1

        def finish(left: Sequence[str]) -> None:
            self.newcomer.start_from("")
            if not (left and was_party):
                self.accepted.emit()

        party = self._read(self, self._party_of_line)
        if party and self.newcomer.text.strip():
            party = self._read(self.newcomer, partial(self._party_with, self.newcomer.text, party))
        if party:
            self._change(party, partial(finish, _missing(self._lobby.names, party)))

    def join(self, name: str, then: Callable[[], object] = lambda: None) -> None:
        if party := self._read(self.newcomer, partial(self._party_with, name, self._lobby.names)):
            self._change(party, then)

    def move_to_casino(self) -> None:
        """Leave a table for one. A half-typed name comes along, but the offer to undo does not."""
        self.notice = ""
        self._lobby.choose_casino()

    def leave(self, seat: int) -> None:
        names = self._lobby.names
        self._change(names[:seat] + names[seat + 1 :])

    def add_computers(self, count: int) -> None:
        """Seat more computer players or, for a negative count, fewer."""
        change = partial(lobby.set_computers, count=max(0, len(self.computers) + count))
        self._lobby.change(change, refused=self.show_error)

    def undo(self) -> None:
        """Seat again those whom the notice is about."""
        self._change(self._before, self.open)

    def toggle_sitting_out(self, seat: int) -> None:
        self._lobby.sit_out(self.seated[seat].player, not self.seated[seat].sitting_out)

    def choose_face(self, seat: int) -> None:
        self.face_requested.emit(self.seated[seat].player)

    def rename(self, seat: int) -> None:
        self.rename_requested.emit(self.seated[seat].player)

    @Slot()
    def _rewrite_line(self) -> None:
        self.start_from(", ".join(self._lobby.names))

    def _party_of_line(self) -> Sequence[str]:
        """Return who the typed line would seat. A single new name joins the others."""
        names, seated = self.read(self.text, self.table.rules), self._lobby.names
        is_newcomer = len(names) == 1 and _missing(names, seated)
        return self._party_with(names[0], seated) if is_newcomer else names

    def _party_with(self, typed: str, party: Sequence[str]) -> Sequence[str]:
        """Return the party with the typed names added. At a table for one they replace it."""
        rules = self.table.rules
        names = [*(party if rules.seats > 1 else ()), *self.read(typed, rules)]
        check_party(names, rules)
        return names

    def _read(self, entry: NameEntry, read: Callable[[], Sequence[str]]) -> Sequence[str]:
        """Return the names that `read` gives. If it refuses, show why beside the entry and return none."""
        try:
            return read()
        except RefusalError as refusal:
            entry.refuse(refusal)
            return ()

    def _change(self, party: Sequence[str], then: Callable[[], object] = lambda: None) -> None:
        before = self._lobby.names

        def done() -> None:
            left = _missing(before, party)
            self.notice, self._before = wording.have_left(left) if left else "", before
            self.newcomer.error_text = ""
            self._rewrite_line()
            then()

        self._lobby.change(partial(lobby.seat, names=party), done, self.show_error)


def _missing(names: Sequence[str], party: Sequence[str]) -> list[str]:
    return [name for name in names if name_key(name) not in map(name_key, party)]
