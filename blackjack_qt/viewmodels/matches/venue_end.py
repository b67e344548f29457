"""How a visit to a venue ended: its stars, the decision to learn from, and what it opened."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from blackjack_qt.game.cards import Card
from blackjack_qt.game.career import Career
from blackjack_qt.game.prizes import Prize, opened_between
from blackjack_qt.game.profiles import Player
from blackjack_qt.game.venues import VENUES, Star, Venue
from blackjack_qt.services.coach.visits import VisitReport, report_on
from blackjack_qt.services.table.lobby import leave_match
from blackjack_qt.viewmodels.lobby.lobby import LobbyViewModel
from blackjack_qt.viewmodels.matches.podium import Place, places_of
from blackjack_qt.viewmodels.support.jobs import LatestJob, Worker
from blackjack_qt.viewmodels.support.navigation import Navigator, PageId
from blackjack_qt.viewmodels.support.preferences import Preferences
from blackjack_qt.viewmodels.table.session import Session
from blackjack_qt.wording import coach
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.reasons import reason
from blackjack_qt.wording.venues import star_goal, venue_name


class StarResult(NamedTuple):
    """One of the three stars, and what it is for."""

    goal: str
    is_earned: bool
    note: str


class Takeaway(NamedTuple):
    """The decision that is most worth learning from."""

    title: str
    verdict: str = ""
    reason: str = ""
    hand: tuple[Card, ...] = ()
    dealer: tuple[Card, ...] = ()


class VenueEndViewModel(QObject):
    """The visit that has just ended. After the last venue, it serves the finale too."""

    judged = Signal()
    map_requested = Signal(object)
    """This carries the `Player` whose career it is."""

    player: Player

    def __init__(
        self,
        lobby: LobbyViewModel,
        session: Session,
        preferences: Preferences,
        navigator: Navigator,
        grader: Worker,
    ) -> None:
        super().__init__()
        self._lobby, self._session = lobby, session
        self._preferences, self._navigator = preferences, navigator
        self._judging = LatestJob(grader, self)
        self._report: VisitReport | None = None
        self.venue = VENUES[0]
        self.places: list[Place] = []

    @property
    def tempo(self) -> float:
        return self._preferences.tempo

    @property
    def is_judged(self) -> bool:
        return self._report is not None

    @property
    def career(self) -> Career:
        return self._report.career if self._report else Career()

    @property
    def headline(self) -> str:
        if self._report is None:
            return venue_name(self.venue)
        verdicts = tr("No star this time"), tr("You earned a star!"), tr("Two stars!"), tr("All three stars!")
        return verdicts[len(self._report.stars)]

    @property
    def stars(self) -> list[StarResult]:
        earned = self._report.stars if self._report else ()
        return [StarResult(star_goal(star, self.venue), star in earned, self._note(star)) for star in Star]

    @property
    def takeaway(self) -> Takeaway:
        if self._report is None:
            return Takeaway(tr("The coach is counting…"))
        if not (stop := self._report.lesson) or not (verdict := stop.verdict):
            return Takeaway(tr("The cards left you nothing to decide."))
        grade, position, advice = verdict.grade, verdict.hint.position, verdict.hint.advice
        is_borne_out = advice.best is (grade.best if grade.mistake else grade.move)
        why = reason(position, advice) if is_borne_out else coach.detail(verdict)
        title = tr("One to remember") if grade.mistake or verdict.hinted else tr("Your hardest decision")
        dealer = tuple(card for card in stop.scenes[-1].dealer if card)
        return Takeaway(title, coach.headline(verdict), why, position.hand.cards, dealer)

    @property
    def opened(self) -> list[Venue | Prize]:
        """Return the venue and the prizes that this visit's stars have opened."""
        if (report := self._report) is None or not report.new_stars:
            return []
        is_first = report.new_stars == self.career.stars_at(self.venue)
        venues = [self.venue.following] if is_first and self.venue.following else []
        total = self.career.star_count
        return [*venues, *opened_between(total - len(report.new_stars), total)]

    @property
    def can_go_on(self) -> bool:
        return bool(self.career.stars_at(self.venue))

    @property
    def onward_label(self) -> tuple[str, str]:
        following = self.venue.following
        if self.is_judged and not self.can_go_on:
            return tr("Next"), tr("Any star opens the way")
        return (tr("Next"), venue_name(following)) if following else (tr("To the finale"), "")

    @property
    def finale_headline(self) -> str:
        is_champion = Star.WIN in self.career.stars_at(VENUES[-1])
        text = tr("{name}, champion of the island!") if is_champion else tr("{name} has crossed the island!")
        return text.format(name=self.player.name)

    def open(self) -> None:
        visit = self._lobby.state.match
        if visit and visit.table.venue:
            self.player = self._lobby.people[0]
            self.venue, self.places, self._report = visit.table.venue, places_of(visit), None
            self._judging.start(partial(report_on, visit, self.player), self._show)

    def again(self) -> None:
        self._session.play_venue(self.player, self.venue)

    def go_on(self) -> None:
        if following := self.venue.following:
            self._session.play_venue(self.player, following)
        else:
            self._navigator.go(PageId.FINALE)

    def to_map(self) -> None:
        self._leave(partial(self.map_requested.emit, self.player))

    def to_counting(self) -> None:
        self._leave(partial(self._navigator.go, PageId.COUNTING))

    def _leave(self, then: Callable[[], object]) -> None:
        def arrive() -> None:
            self._session.place_bets()
            then()

        if not self._lobby.is_changing:
            self._lobby.change(leave_match, arrive)

    def _note(self, star: Star) -> str:
        """Say that a star is new, that an earlier visit earned it, or what spoilt a faultless visit."""
        if (report := self._report) is None:
            return ""
        if star in report.stars:
            return tr("New!") if star in report.new_stars else ""
        if star in self.career.stars_at(self.venue):
            return tr("Yours already")
        if star is not Star.NO_MISTAKE or not any(report.faults):  # a reset may have erased its rounds
            return ""
        mistakes, hints = report.faults
        return coach.mistakes(mistakes) if mistakes else tr("%n hint(s)", None, hints)

    def _show(self, report: VisitReport) -> None:
        self._report = report
        self.judged.emit()
