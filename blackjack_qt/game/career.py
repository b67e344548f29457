"""A person's way through the venues: the stars that a visit earns, and the venues that stars open."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from blackjack_qt.game.matches import Match
from blackjack_qt.game.venues import VENUES, Star, Venue


@dataclass(frozen=True)
class Career:
    """One person's stars, and their visits that are under way."""

    stars: Mapping[Venue, frozenset[Star]] = field(default_factory=dict)
    waiting: Mapping[Venue, Match] = field(default_factory=dict)
    """The visits are in the order in which they began."""

    @property
    def star_count(self) -> int:
        return sum(map(len, self.stars.values()))

    @property
    def is_complete(self) -> bool:
        return bool(self.stars_at(VENUES[-1]))

    @property
    def next_venue(self) -> Venue:
        """The venue to offer is the newest that waits, or else the furthest that is open."""
        return [*filter(self.is_open, VENUES), *self.waiting][-1]

    def stars_at(self, venue: Venue) -> frozenset[Star]:
        return self.stars.get(venue, frozenset())

    def is_open(self, venue: Venue) -> bool:
        return venue == VENUES[0] or any(each.following == venue for each in self.stars)


def stars_of(visit: Match, is_faultless: bool) -> frozenset[Star]:
    """Return the stars that a visit has earned. It earns none until its last round has been played."""
    venue = visit.table.venue
    own = next((each for each in visit.standings if not each.player.is_computer), None)
    if venue is None or own is None or visit.played < venue.rounds:
        return frozenset()
    host = next(each for each in visit.standings if each.player.rival is venue.host)
    earned = {Star.AHEAD_OF_HOST: own.chips > host.chips, Star.WIN: own.won, Star.NO_MISTAKE: is_faultless}
    return frozenset(star for star, is_earned in earned.items() if is_earned)
