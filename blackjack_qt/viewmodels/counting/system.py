"""A player picks a published counting system, or types tags of their own."""

from PySide6.QtCore import QObject, Signal

from blackjack_qt.counting.systems import HI_LO, SYSTEMS, CountingSystem, TagsError, read_tags
from blackjack_qt.viewmodels.lobby.lobby import LobbyViewModel
from blackjack_qt.viewmodels.support.navigation import Navigator
from blackjack_qt.viewmodels.support.preferences import Preferences
from blackjack_qt.wording.counting import how_it_counts, tags_error, tags_warning


class SystemViewModel(QObject):
    """Typed tags are shown as soon as they make a system, but are not used until they are accepted."""

    changed = Signal()
    comparison_requested = Signal(int)
    """The signal carries the id of the player who is choosing."""

    def __init__(self, lobby: LobbyViewModel, preferences: Preferences, navigator: Navigator) -> None:
        super().__init__()
        self._lobby, self._preferences, self._navigator = lobby, preferences, navigator
        self.text = self.error = ""
        self.typed = HI_LO
        """This is the last system that the text has made."""

    @property
    def chosen(self) -> CountingSystem:
        return self._lobby.count_settings(self._navigator.counter).system

    @property
    def note(self) -> str:
        return self.fault or how_it_counts(self.typed, self._lobby.table.rules.decks)

    @property
    def fault(self) -> str:
        """Say what is wrong with the typed tags. Those that only win little can still be used."""
        return self.error or tags_warning(self.typed)

    def open(self) -> None:
        if self._navigator.has_returned:
            return
        tags = self.chosen.name if self.chosen.is_own else self._preferences.settings.own_tags
        self.type(tags.replace(",", ", ") or ", ".join(map(str, HI_LO.tags)))

    def type(self, text: str) -> None:
        try:
            self.typed, self.error = read_tags(text), ""
        except TagsError as error:
            self.error = tags_error(error)
        self.text = text
        self.changed.emit()

    def choose(self, system: CountingSystem) -> None:
        player = self._navigator.counter
        self._lobby.set_count_settings(player, self._lobby.count_settings(player).with_system(system))
        self._navigator.back()

    def accept(self) -> None:
        """Use the typed tags. Those of a balanced, published system are that system, with its records."""
        if self.error:
            return
        self._preferences.change(own_tags=self.typed.name)
        alike = (each for each in SYSTEMS.values() if each.is_balanced and each.tags == self.typed.tags)
        self.choose(next(alike, self.typed))

    def compare(self) -> None:
        self.comparison_requested.emit(self._navigator.counter)
