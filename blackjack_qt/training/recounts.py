"""Going back over the cards of a running count that came out wrong."""

from dataclasses import dataclass

from blackjack_qt.counting.systems import CountingSystem
from blackjack_qt.game.cards import Card


@dataclass(frozen=True)
class Recount:
    """A recount has the cards since a count was last known, and what the player made of them."""

    system: CountingSystem
    start: float
    cards: tuple[Card, ...]
    guess: float
    among: range | None = None
    """The places where the slip can have been, if more is known than the two counts."""

    @property
    def count(self) -> float:
        return self.count_after(len(self.cards))

    @property
    def error(self) -> float:
        """The error is above 0 if the guess was too high."""
        return self.guess - self.count

    @property
    def suspects(self) -> list[int]:
        """The places of the cards that would each explain the whole error."""
        places = self.among or range(len(self.cards))
        return [place for place in places if self.if_missed(place) or self.if_reversed(place)]

    def count_after(self, cards: int) -> float:
        return self.start + self.system.count_of(self.cards[:cards])

    def tag(self, place: int) -> float:
        return self.system.tag(self.cards[place])

    def if_missed(self, place: int) -> bool:
        """Return whether leaving this card out gives the wrong guess."""
        return self.error != 0 and self.error == -self.tag(place)

    def if_reversed(self, place: int) -> bool:
        """Return whether counting this card with the other sign gives the wrong guess."""
        return self.error != 0 and self.error == -2 * self.tag(place)
