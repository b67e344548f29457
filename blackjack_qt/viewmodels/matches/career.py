"""One person's career: the venues on the map, and the one that is chosen."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from blackjack_qt.game.career import Career
from blackjack_qt.game.profiles import Player
from blackjack_qt.game.refusals import Reason, RefusalError
from blackjack_qt.game.venues import VENUES, Star, Venue
from blackjack_qt.storage.queries.career import career_of
from blackjack_qt.viewmodels.lobby.lobby import LobbyViewModel
from blackjack_qt.viewmodels.support.jobs import LatestJob, Worker
from blackjack_qt.viewmodels.support.navigation import Navigator, Option, PageId
from blackjack_qt.viewmodels.table.session import Session
from blackjack_qt.wording.errors import explain
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.matches import progress, rounds_text
from blackjack_qt.wording.venues import stars_text, venue_description, venue_name


class Stop(NamedTuple):
    """A venue as the map shows it."""

    venue: Venue
    is_open: bool
    stars: tuple[bool, ...]

    @property
    def status(self) -> str:
        return stars_text(sum(self.stars), len(Star)) if self.is_open else tr("Not open yet")


def stops_of(career: Career) -> list[Stop]:
    return [
        Stop(venue, career.is_open(venue), tuple(star in career.stars_at(venue) for star in Star))
        for venue in VENUES
    ]


class CareerViewModel(QObject):
    """The career of the person who was chosen last or, until one is, of the person in the first seat."""

    changed = Signal()

    def __init__(
        self, lobby: LobbyViewModel, session: Session, navigator: Navigator, storage: Worker
    ) -> None:
        super().__init__()
        self._lobby, self._session, self._navigator = lobby, session, navigator
        self._reading = LatestJob(storage, self)
        self._reading.running_changed.connect(self.changed)
        self._player_id = 0
        self._chosen: Venue | None = None
        self.career = Career()
        session.changed.connect(self.changed)

    @property
    def player(self) -> Player:
        people = self._lobby.people
        return next((person for person in people if person.id == self._player_id), people[0])

    @property
    def names(self) -> dict[int, str]:
        return {person.id: person.name for person in self._lobby.people}

    @property
    def venue(self) -> Venue:
        return self._chosen or self.career.next_venue

    @property
    def caption(self) -> str:
        """This is for the tile on the home page."""
        if not (self.career.stars or self.career.waiting):
            return tr("New to blackjack? Start here")
        whose = [self.player.name] if len(self.names) > 1 else []
        parts = [*whose, venue_name(self.career.next_venue), stars_text(self.career.star_count)]
        return " · ".join(part.replace(" ", "\u00a0") for part in parts)  # so that it breaks between them

    @property
    def description(self) -> str:
        if not self.career.is_open(self.venue):
            return explain(RefusalError(Reason.VENUE_LOCKED))
        return venue_description(self.venue)

    @property
    def can_play(self) -> bool:
        return self._session.in_round or (self.career.is_open(self.venue) and not self._reading.is_running)

    @property
    def can_restart(self) -> bool:
        visit = self.career.waiting.get(self.venue)
        return visit is not None and visit.played > 0 and not self._session.in_round

    @property
    def play_label(self) -> tuple[str, str]:
        """Return the label and the caption of the button that leads to a table."""
        if self._session.in_round:
            return tr("Back to the table"), tr("Your round is waiting")
        if not self.career.is_open(self.venue):
            return tr("Not open yet"), ""
        if visit := self.career.waiting.get(self.venue):
            return tr("Play on"), progress(visit)
        return tr("Play"), rounds_text(self.venue.rounds)

    def open(self) -> None:
        if not self._navigator.has_returned:
            self._chosen = None
        self.load()

    def load(self) -> None:
        self._reading.start(partial(career_of, self.player.id), self._show)

    def open_for(self, player: Player) -> None:
        self._player_id = player.id
        self._navigator.go(PageId.HOME)
        self._navigator.go(PageId.CAREER)

    def choose_player(self, player_id: int) -> None:
        self._player_id, self._chosen, self.career = player_id, None, Career()
        self.load()

    def choose(self, venue: Venue) -> None:
        self._chosen = venue
        self.changed.emit()

    def play(self) -> None:
        if self._session.in_round:
            self._navigator.home()
        else:
            self._session.play_venue(self.player, self.venue)

    def ask_to_restart(self) -> None:
        start = partial(self._session.play_venue, self.player, self.venue, afresh=True)
        text = tr("This match will be dropped. You keep your stars.")
        self._navigator.confirm(venue_name(self.venue), text, Option("restart", tr("Start again"), start))

    def _show(self, career: Career) -> None:
        self.career = career
        self.changed.emit()
