"""What the players can see of a round. The hidden card is not in it until it is turned."""

from dataclasses import dataclass, replace

from blackjack_qt.game.cards import Card
from blackjack_qt.game.hands import Hand
from blackjack_qt.game.moves import Move
from blackjack_qt.game.round import Round, Seat
from blackjack_qt.game.rules import Rules
from blackjack_qt.game.settlement import Result
from blackjack_qt.game.shoe import Counts, Shoe


@dataclass(frozen=True)
class Scene:
    rules: Rules
    seats: tuple[Seat, ...]
    chips_left: tuple[int | None, ...]
    insurance: tuple[int, ...]
    hands: tuple[Hand, ...]
    dealer: tuple[Card | None, ...]
    unseen: Counts | None
    """None for a shoe that is not counted."""
    until_shuffle: int | None
    active: int | None = None
    moves: tuple[Move, ...] = ()
    result: Result | None = None


def scene_of(round_: Round, shoe: Shoe | None) -> Scene:
    still = _still(round_, shoe, turned=round_.turned)
    return replace(still, active=_active(round_), moves=round_.moves, result=round_.result)


def scenes_between(before: Round, after: Round, shoe: Shoe | None) -> list[Scene]:
    """What one input shows, in order: its own effect, the hidden card turning, then what follows."""
    scenes = [
        replace(_still(after, shoe, turned=before.turned), active=_active(before)),
        replace(_still(after, shoe, turned=after.turned), active=_active(after)),
        scene_of(after, shoe),
    ]
    return list(dict.fromkeys(scenes))


def _active(round_: Round) -> int | None:
    if round_.turn is None:
        return None
    return round_.turn.hand


def _still(round_: Round, shoe: Shoe | None, *, turned: bool) -> Scene:
    hidden = round_.dealer[: not turned]
    return Scene(
        rules=round_.rules,
        seats=round_.seats,
        chips_left=tuple(round_.chips_left(seat) for seat in range(len(round_.seats))),
        insurance=tuple(stake or 0 for stake in round_.insurance),
        hands=round_.hands,
        dealer=(None,) * len(hidden) + round_.dealer[len(hidden) :],
        unseen=shoe.unseen(hidden) if shoe else None,
        until_shuffle=shoe.until_shuffle(round_.rules.penetration) if shoe else None,
    )
