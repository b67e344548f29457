"""A player as the game knows them from one round to the next."""

from dataclasses import dataclass, field
from enum import StrEnum

from blackjack_qt.game.faces import Look
from blackjack_qt.game.rivals import Rival, rival_named
from blackjack_qt.game.side_bets import SideStakes


class Coaching(StrEnum):
    """When the coach speaks to a player."""

    OFF = "off"
    REVIEW = "review"
    AT_ONCE = "at_once"


class Yardstick(StrEnum):
    """What a player's moves are graded against."""

    CHART = "chart"
    EXACT = "exact"
    COUNT = "count"


class PlayerKind(StrEnum):
    """Who makes a player's moves."""

    PERSON = "person"
    COMPUTER = "computer"


@dataclass(frozen=True)
class Player:
    """A person or a computer player, who is the same at every table."""

    id: int
    name: str
    coaching: Coaching = field(default=Coaching.OFF, compare=False)
    yardstick: Yardstick = field(default=Yardstick.CHART, compare=False)
    kind: PlayerKind = field(default=PlayerKind.PERSON, compare=False)
    look: Look = field(default=Look(), compare=False)

    @property
    def is_computer(self) -> bool:
        return self.kind is PlayerKind.COMPUTER

    @property
    def rival(self) -> Rival | None:
        return rival_named(self.name)


@dataclass(frozen=True)
class SeatedPlayer:
    """A player seated at a table."""

    player: Player
    balance: int
    """The balance is the purse or, at a table that has none, the running profit."""
    purse: int | None
    last_bet: int | None
    sitting_out: bool
    other_bets: tuple[int, ...] = ()
    """These are the player's last bets on their second and third spots."""
    seat: int = 0
    """Players with lower seat numbers play first."""
    lifeline: int = 0
    """In a match, the lifeline is what a player who cannot afford the smallest bet is given at the deal."""
    side_stakes: tuple[SideStakes, ...] = ()
    """These are the last side bets of the player's spots, where the table still has side bets."""
